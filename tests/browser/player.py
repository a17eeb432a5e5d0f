"""What a player does and sees on the page, in the contract's words."""

import json
from pathlib import Path

from playwright.sync_api import expect

from pegsolitaire import Game, from_link

FIXTURES = Path(__file__).parent.parent / "fixtures"

_jumps = str.split

ENGLISH = Game.named("english")
TRIANGLE = Game.named("triangle")
ENGLISH_WIN = _jumps(
    "d2-d4 b3-d3 c1-c3 c4-c2 e1-c1 c1-c3 c6-c4 a5-c5 d5-b5 f5-d5 a3-a5 a5-c5 e7-e5 e4-e6 "
    "e2-e4 g3-e3 e3-e5 d5-f5 c4-c6 c7-c5 g4-e4 e4-c4 c4-c6 g5-e5 e5-e7 e7-c7 c7-c5 d3-b3 "
    "b3-b5 b5-d5 d6-d4"
)
DEAD_END = _jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
TRIANGLE_LOSS = _jumps("4-1 13-4 10-8 7-9 6-13 1-6")
TRIANGLE_WIN = _jumps("4-1 6-4 1-6 7-2 13-4 2-7 10-8 7-9 15-13 12-14 6-13 14-12 11-13")

# Each screen's title, with the button of the top bar and then the entries that lead to it.
SCREENS = {
    "Analyse": ["Menu", "Analyse"],
    "Settings": ["Menu", "Settings"],
    "Found a problem?": ["Menu", "Settings", "Found a problem?"],
    "Your games": ["Menu", "Your games"],
    "Your progress": ["Menu", "Your games", "Your progress"],
    "Boards": ["Boards"],
    "Pick empty hole": ["Boards", "Pick empty hole"],
    "Solve my board": ["Boards", "Solve my board"],
    "Classic problems": ["Boards", "Classic problems"],
    "Draw board": ["Boards", "Draw board"],
    "Puzzles": ["Puzzles"],
    "Worksheet": ["Puzzles", "Worksheet"],
    "Lessons": ["Learn"],
    "Cheat sheet": ["Learn", "Cheat sheet"],
    "Play together": ["Menu", "Play together"],
    "Race": ["Menu", "Play together", "Race"],
    "Beat the target": ["Menu", "Play together", "Beat the target"],
    "Paste a game": ["Menu", "Paste a game"],
    "Text and print": ["Menu", "Text and print"],
}

# A new board fits itself to its box just before it is first painted, so it is measured after that.
_CENTRE = """async (name) => {
  const board = document.querySelector(`[data-hole="${name}"]`)?.closest("peg-board");
  if (board && !board.wasPainted) {
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
    board.wasPainted = true;
  }
  const hole = document.querySelector(`[data-hole="${name}"]`);
  hole?.scrollIntoView({block: "nearest"});
  const box = hole?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_HOLES = """() => Object.fromEntries([...document.querySelectorAll("[data-hole]")].map(
  (hole) => [hole.dataset.hole, hole.getAttribute("aria-label")]))"""


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def hole(page, name):
    return page.locator(f'[data-hole="{name}"]')


def tap(page, *texts):
    """Taps holes, and both ends of jumps: `tap(page, "d2-d4", "b3")`."""
    for text in texts:
        for name in text.split("-"):
            page.mouse.click(*centre(page, name))


def centre(page, name):
    """One round trip where the hole is there already, since a locator takes several."""
    if found := page.evaluate(_CENTRE, name):
        return found
    hole(page, name).wait_for()
    return page.evaluate(_CENTRE, name)


def drag(page, origin, *path):
    page.mouse.move(*centre(page, origin))
    page.mouse.down()
    for name in path:
        page.mouse.move(*centre(page, name), steps=2)
    page.mouse.up()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def double_tap(page, control, *, by_touch=False):
    """Taps, lets the page show what follows, and taps the same spot again.

    Animations stand still meanwhile, so that a slow machine cannot make two single taps of it.
    """
    control.click(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tap_at, slip = (page.touchscreen.tap, 12) if by_touch else (page.mouse.click, 2)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    tap_at(x, y)
    expect(page.locator("#page[inert]")).to_have_count(0)
    tap_at(x + slip, y)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def choose(page, title):
    """Picks the entry or tile of a list that has this title."""
    page.get_by_role("button").filter(has=page.get_by_text(title, exact=True)).first.click()


def open_screen(page, title, say=str):
    """`say` gives an English text in the page's language."""
    door, *entries = map(say, SCREENS[title])
    press(page, door)
    for entry in entries:
        choose(page, entry)
    expect(page.get_by_role("heading", name=say(title), level=1)).to_be_visible()


def open_backup(page):
    open_screen(page, "Your games")
    choose(page, "Export and import")


def change_board(page, title):
    press(page, "Boards")
    choose(page, title)
    expect(button(page, "Menu")).to_be_visible()


def switch_on(page, setting):
    press(page, "Menu")
    if setting != "Coach":
        choose(page, "Settings")
    page.get_by_label(setting).check()
    press(page, "Back" if setting == "Coach" else "Close")


def open_link(page, fragment):
    """As if the fragment were typed into the address bar of the open tab."""
    page.goto(page.url.partition("#")[0] + fragment)


def status(page):
    return page.get_by_role("status")


def hears(page, text):
    expect(status(page)).to_contain_text(text)


def solution(page):
    return page.get_by_role("list", name="Solution").get_by_role("listitem")


def labels(page):
    """Each hole's accessible name."""
    page.locator("[data-hole]").first.wait_for()
    return page.evaluate(_HOLES)


def holes_with(page, trait):
    return {name for name, label in labels(page).items() if trait in label.split(", ")[1:]}


def sees(page, game):
    """Waits until the board shows this game's position, and no other."""
    position = game.position
    expected = [f"{h}, {'peg' if h in position.pegs else 'empty'}" for h in position.board.holes]
    shown = page.evaluate(
        """async (expected) => {
          const read = () => [...document.querySelectorAll("[data-hole]")].map(
            (hole) => hole.getAttribute("aria-label").split(", ").slice(0, 2).join(", "));
          for (let tries = 0; tries < 600 && `${read()}` !== `${expected}`; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
          return read();
        }""",
        expected,
    )
    assert shown == expected


def counts(page):
    return [int(text) for text in page.get_by_role("definition").all_inner_texts()]


def copied_link(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.bring_to_front()
    page.evaluate("navigator.clipboard.writeText('')")
    press(page, "Copy link")
    hears(page, "Link copied")
    return page.evaluate("navigator.clipboard.readText()")


def game_on_view(page):
    """For a mode with no Copy link, from its save."""
    save = page.evaluate("localStorage[`pegsolitaire:game:${history.state.desk.id}`]")
    return from_link(json.loads(save)["link"])


def stored(page):
    return page.evaluate("({...localStorage})")


def store(page, items):
    page.evaluate(
        "(items) => Object.entries(items).forEach(([k, v]) => localStorage.setItem(k, v))", items
    )
