"""How long each kind of tap takes to show, on a phone's screen with the CPU slowed four times."""

import json
import random
from collections import defaultdict

from playwright.sync_api import sync_playwright

from pegsolitaire import Game, to_link
from tests.browser import player
from tests.browser.harness import PHONE, launch_chromium, wait_until_offline_ready
from tests.browser.server import Server

_SLOWDOWN = 4
# Between taps. It outlasts the shield against double taps.
_PAUSE_MS = 360

# From the finger's lifting to the end of the first frame that follows. A screen whose code is
# still on its way has not shown yet.
_TIME_TAPS = """addEventListener("pointerup", ({ timeStamp }) => {
  window.shown = new Promise(async (resolve) => {
    do await new Promise(requestAnimationFrame);
    while (document.getElementById("page").inert);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve((performance.now() - timeStamp) / 1000);
    port2.postMessage(null);
  });
}, true)"""

_CENTRE = """(control) => {
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class _Finger:
    def __init__(self, page):
        self.page = page
        self.seconds = defaultdict(list)

    def tap(self, kind, control, pause=_PAUSE_MS):
        self.page.mouse.click(*control.first.evaluate(_CENTRE))
        self.seconds[kind].append(self.page.evaluate("shown"))
        self.page.wait_for_timeout(pause)

    def press(self, name, kind=None):
        self.tap(kind or name, player.button(self.page, name))

    def choose(self, title):
        self.tap(title, self.page.get_by_text(title, exact=True))

    def jump(self, kind, jumps):
        for jump in jumps:
            origin, landing = str(jump).split("-")
            self.tap("picking up a peg", player.hole(self.page, origin), 100)
            self.tap(kind, player.hole(self.page, landing))

    def open(self, game):
        player.open_link(self.page, to_link(game))
        player.sees(self.page, game)
        self.page.wait_for_timeout(_PAUSE_MS)


def measure(dist, saves):
    """Seconds for each tap, by its kind, on a later visit with so many saved games."""
    server = Server(dist)
    try:
        with sync_playwright() as playwright:
            page = launch_chromium(playwright).new_page(**PHONE)
            page.add_init_script(_TIME_TAPS)
            page.goto(server.url)
            wait_until_offline_ready(page)
            player.store(page, _saved_games(page, saves))
            page.reload()
            page.wait_for_timeout(2000)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
            finger = _Finger(page)
            for tour in (_play, _open_screens, _end_and_review, _play_large, _edit):
                tour(finger)
            return finger.seconds
    finally:
        server.stop()


def _random_game(game, chance):
    while jumps := game.position.legal_jumps():
        game = game.play(chance.choice(jumps))
    return game


def _saved_games(page, count):
    """Different games, each played to its end, an hour apart."""
    save = next(json.loads(text) for key, text in player.stored(page).items() if ":game:" in key)
    chance = random.Random(1)
    return {
        f"pegsolitaire:game:{n}": json.dumps(
            save
            | {
                "link": to_link(_random_game(player.ENGLISH, chance)),
                "updated": save["updated"] - 3_600_000 * (n + 1),
            }
        )
        for n in range(count)
    }


def _play(finger):
    finger.jump("a jump", player.ENGLISH_WIN[:6])
    for name in ("Undo", "Undo", "Redo", "Hint", "Solve"):
        finger.press(name)
    for name in ("Step forward", "Step forward", "Step back"):
        finger.press(name, "a solution's step")
    finger.press("Close solution")
    finger.press("Restart")


def _open_screens(finger):
    for name in ("Learn", "Puzzles", "Boards", "Menu"):
        finger.press(name)
        if name != "Menu":
            finger.press("Back")
    finger.choose("Your games")
    finger.choose("Your progress")
    finger.press("Close", "Back")
    finger.press("Daily")


def _end_and_review(finger):
    for line in (player.ENGLISH_WIN, player.DEAD_END):
        finger.open(player.ENGLISH.play(*line[:-1]))
        finger.jump("the last jump", line[-1:])
    finger.press("Review")
    mistakes = finger.page.get_by_role("list", name="Mistakes").get_by_role("button")
    finger.tap("a mistake", mistakes)


def _play_large(finger):
    game = Game.named("wiegleb")
    finger.open(game)
    finger.jump("a jump on a large board", _random_game(game, random.Random(1)).jumps[:4])


def _edit(finger):
    for title in ("Solve my board", "Draw board"):
        finger.press("Boards")
        finger.choose(title)
        for index in (10, 11, 16):
            finger.tap("a hole in an editor", finger.page.locator("[data-hole]").nth(index))
        finger.press("Close", "Back")
