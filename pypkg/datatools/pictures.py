"""Draws the icons from `icon.svg`, and the link preview and the README's picture from the page."""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

from pegsolitaire import Game, to_link
from pegsolitaire.lessons import METHODS
from sitebuild.assemble import build_site
from sitebuild.browsers import install_browsers, system_browser
from sitebuild.project import ROOT, SITE
from sitebuild.serve import HOST, SiteHandler, SiteServer

# Each icon's size in pixels, and the share of it that the board fills. One that has a margin is
# opaque, since a phone cuts it to a shape of its own.
ICONS = {
    "icon-192": (192, 1.0),
    "icon-512": (512, 1.0),
    "apple-touch-icon": (180, 0.8),
    "maskable-512": (512, 0.8),
}
_PAPER = "#f6efe3"
# The preview has no words, so that it serves every language. The board is in the middle, where a
# square crop keeps it whole.
_BOARD_ALONE = """.stage {
  position: fixed !important; inset: 0 !important; z-index: 99;
  height: auto !important; background: var(--paper);
}
peg-board { inset: 32px 0 !important; }
.board-tools { display: none !important; }"""


def draw_icons(browser: Browser, folder: Path) -> None:
    svg = (SITE / "icons/icon.svg").read_text("utf-8")
    for name, (size, share) in ICONS.items():
        page = browser.new_page(viewport={"width": size, "height": size})
        paper = _PAPER if share < 1 else "none"
        style = f"body {{margin: 0; background: {paper}}} svg {{display: block; scale: {share}}}"
        page.set_content(f"<style>{style}</style>{svg}")
        page.screenshot(path=folder / f"{name}.png", omit_background=True)
        page.close()


def draw_page(browser: Browser, url: str, root: Path) -> None:
    # The English lesson of two by three blocks has the clearest map.
    method = next(m for m in METHODS if any(step.pattern.name == "six" for step in m.steps))
    lesson = [jump for step in method.steps for jump in step.game.jumps]

    def opened(height: int) -> Page:
        page = browser.new_page(
            viewport={"width": 1200, "height": height}, bypass_csp=True, reduced_motion="reduce"
        )
        page.goto(url + to_link(Game.named().play(lesson[:6])))
        page.locator("[data-hole]").first.wait_for()
        return page

    page = opened(630)
    page.add_style_tag(content=_BOARD_ALONE)
    page.screenshot(path=root / "site/preview.jpg", quality=88)
    page = opened(760)
    page.get_by_role("button", name="Solve", exact=True).click()
    page.locator("figcaption").wait_for()
    page.mouse.move(0, 0)
    page.screenshot(path=root / "docs/screenshot.png")


def main() -> None:
    parser = argparse.ArgumentParser("build.py data pictures", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT, help="a folder in place of the checkout")
    root = parser.parse_args().into
    install_browsers("chromium")
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        build_site(Path(site))
        server = SiteServer((HOST, 0), partial(SiteHandler, directory=site))
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=system_browser("chromium"))
        draw_icons(browser, root / "site/icons")
        draw_page(browser, f"http://{HOST}:{server.server_port}/", root)


if __name__ == "__main__":
    main()
