"""Every mode at every size: the board and the main action are in view, and nothing is covered."""

import re

import pytest
from playwright.sync_api import expect

from pegsolitaire.lessons import LESSONS
from pegsolitaire.rules.link import write_link
from tests.browser import pseudo
from tests.browser.player import (
    DEAD_END,
    ENGLISH,
    SCREENS,
    button,
    change_board,
    choose,
    hears,
    hole,
    open_link,
    open_screen,
    press,
    status,
    tap,
)

# Width, height and the size of text.
SIZES = [
    (390, 800, 16),
    (360, 560, 16),
    (320, 568, 16),
    (740, 330, 16),
    (422, 195, 16),
    (512, 384, 16),
    (1280, 800, 16),
    (390, 664, 32),
    (844, 390, 32),
]

FAULTS = """async ([font, action]) => {
  document.documentElement.style.fontSize = `${font}px`;
  scrollTo(0, 0);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const faults = [];
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => each.textContent.trim().slice(0, 30) || each.className;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => box(each).width > 1 && !each.closest(".unseen, .icon-only span, svg"));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  const main = all("button").filter((each) => each.textContent.trim() === action);
  if (action && main.length === 0) faults.push(`there is no ${action}`);
  for (const each of action ? [...all(".board"), ...main] : []) {
    const { top, left, right, bottom } = box(each);
    if (Math.min(top, left, innerWidth - right, innerHeight - bottom) < -0.5) {
      faults.push(`out of view: ${name(each)}`);
    }
  }
  const buttons = all(".button, .solution li button");
  for (const each of buttons) {
    if (Math.min(box(each).width, box(each).height) < 43.5) faults.push(`small: ${name(each)}`);
  }
  const parts = all("h1, h2, .steady, .counts, .gauge, .lane header p, .speaking, .hole");
  const solid = [...parts, ...buttons].filter((each) => !each.closest(".close-up"));
  for (const [index, one] of solid.entries()) {
    for (const other of solid.slice(0, index)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isBoard = one.closest("peg-board") && other.closest("peg-board");
      if (across > 1 && down > 1 && !isBoard && !other.contains(one)) {
        faults.push(`${name(one)} covers ${name(other)}`);
      }
    }
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || box(parent).width <= 1 || parent.closest("svg, noscript")) continue;
    const least = parent.closest(".task, .beats, .play > .status") ? 18 : 12;
    if (parseFloat(getComputedStyle(parent).fontSize) < least) faults.push(`tiny: ${data}`);
    if (!action || !parent.closest("h1, h2, .button")) continue;
    for (const word of data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  return faults;
}"""


def each_mode(page, say):
    """Goes through the modes, and yields each one's name and main action."""

    def push(*names):
        press(page, *map(say, names))

    def enter(screen, *titles):
        open_screen(page, screen, say)
        for title in titles:
            choose(page, say(title))

    yield "first", "Hint"
    push("Solve", "Step forward")
    yield "solution", "Step forward"
    push("Close solution")
    tap(page, *DEAD_END)
    yield "lost", "Undo"
    enter("Lessons", "Three in a line")
    page.get_by_text(say("Home"), exact=True).wait_for()
    yield "lesson", "Hint"
    tap(page, *map(str, LESSONS["three"][0].game.jumps))
    yield "lesson-won", "Next step"
    enter("Lessons", "With arrows")
    page.get_by_role("heading", name=say("Win with arrows")).wait_for()
    yield "round", "Hint"
    enter("Puzzles", "Cross")
    yield "puzzle", "Hint"
    tap(page, "d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4")
    yield "puzzle-won", "Next puzzle"
    enter("Play together", "Race")
    page.get_by_role("textbox").first.fill("Großmutter")
    push("Continue", "Start")
    page.locator(".count").first.wait_for(state="detached")
    yield "race", "Stop"
    page.go_back()
    enter("Play together", "Beat the target")
    page.get_by_role("textbox").first.fill("Großmutter")
    push("Continue", "Start turn")
    yield "targets", "End turn"


def faults_at(page, sizes, action=None):
    found = {}
    for width, height, font in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height, font] = page.evaluate(FAULTS, [font, action])
    page.set_viewport_size({"width": 390, "height": 800})
    page.evaluate(FAULTS, [16, None])
    return {size: faults for size, faults in found.items() if faults}


@pytest.mark.parametrize("language", ["en", pseudo.CODE])
def test_every_mode_fits_every_size(open_page, server, pseudo_dist, language):
    server.deploy(pseudo_dist)
    page = open_page(locale=language, reduced_motion="reduce")
    say = str if language == "en" else pseudo.pseudo
    faults = {}
    for mode, action in each_mode(page, say):
        button(page, say(action)).first.wait_for()
        faults[mode] = faults_at(page, SIZES, say(action))
    assert not any(faults.values()), "\n".join(f"{m}: {f}" for m, f in faults.items() if f)


def test_no_secondary_screen_scrolls_sideways_or_overlaps_with_large_text(open_page):
    page = open_page(solver=False, reduced_motion="reduce")
    faults = {}
    for title in SCREENS:
        open_screen(page, title)
        sizes = [(390, 800, 16), (390, 664, 32), (422, 195, 16), (195, 422, 16)]
        faults[title] = faults_at(page, sizes)
        page.go_back()
    assert {title: found for title, found in faults.items() if found} == {}


@pytest.mark.parametrize(("width", "height"), [(422, 195), (195, 422)])
def test_a_tiny_window_shows_the_end_of_a_game_and_an_alert(open_page, width, height):
    page = open_page(solver=False, viewport={"width": width, "height": height})
    tap(page, *DEAD_END)
    for part in [page.locator(".headline"), button(page, "Undo")]:
        expect(part).to_be_in_viewport(ratio=0.98)
    open_link(page, "#1.cut")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.98)


def test_the_longest_name_leaves_the_counts_in_view(open_page):
    page = open_page(write_link(ENGLISH, "W" * 40), solver=False)
    expect(page.get_by_role("heading", name="W" * 40)).to_be_visible()
    for width, height in [(320, 568), (740, 330), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".counts")).to_be_in_viewport(ratio=0.98)


def test_the_english_solution_prints_on_one_sheet_in_the_wordiest_language(open_page):
    page = open_page("pt-BR/solutions/english.html", solver=False)
    for paper in ["A4", "Letter"]:
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_lesson_shows_its_task_above_large_holes_and_nothing_that_it_does_not_need(open_page):
    page = open_page(solver=False, viewport={"width": 320, "height": 568})
    open_screen(page, "Lessons")
    choose(page, "Three in a line")
    task = page.locator(".task").get_by_text("The peg with a diamond").bounding_box()
    centre = hole(page, "d4").bounding_box()
    assert task["y"] < centre["y"]
    assert centre["width"] >= 27
    assert page.locator(".tools button").all_inner_texts() == ["Undo", "Restart", "Hint"]
    expect(page.get_by_role("definition")).to_have_count(0)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_one_status_region_serves_every_screen_and_a_new_board_is_named(open_page):
    page = open_page(solver=False)
    region = status(page).element_handle()
    change_board(page, "Triangle 15")
    hears(page, "Triangle 15.")
    assert status(page).evaluate("(now, first) => now === first", region)
    expect(page).to_have_title("Triangle 15 · Peg Solitaire")
    expect(page.get_by_role("group", name="Board: Triangle 15")).to_be_visible()


def test_a_newcomer_is_shown_how_to_win_without_the_solver(open_page):
    page = open_page(solver=False)
    press(page, "Show me how to win")
    expect(page.get_by_role("heading", name="Win with arrows")).to_be_visible()
    expect(page.locator(".board .arrow")).to_be_visible()


def test_hint_and_solve_answer_on_a_finished_game(page):
    tap(page, *DEAD_END)
    press(page, "Hint")
    hears(page, "For a hint, first undo")
    press(page, "Solve")
    hears(page, "this is from its start")
    expect(page.locator("[aria-current=step]")).to_have_text(
        page.locator(".task").inner_text().split()[-1]
    )
    press(page, "Close solution")
    hears(page, "26 pegs left")
