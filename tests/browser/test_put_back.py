"""A solution that first puts pegs back, and the late script that shows every solution."""

import json

from playwright.sync_api import expect

from .player import FIXTURES, button, copied_link, hears, holes_with, open_link, press, solution

PUT_BACK = json.loads((FIXTURES / "put-back-link-1.json").read_text("utf-8"))
WATCH_FIRST_DRAWING = """new MutationObserver(() => {
  const main = document.querySelector("main");
  if (main) window.firstHadList ??= main.querySelector(".solution") !== null;
}).observe(document, { childList: true, subtree: true })"""


def test_pegs_are_put_back_through_a_reload_a_link_and_the_sheet(open_page):
    page = open_page(solver=False)
    open_link(page, PUT_BACK["link"])
    expect(solution(page)).to_contain_text(PUT_BACK["back"] + PUT_BACK["jumps"])
    assert holes_with(page, "put a peg here") == {"d3"}
    expect(button(page, "Easy to remember").or_(button(page, "Fewest moves"))).to_have_count(0)
    press(page, "Step forward")
    page.add_init_script(WATCH_FIRST_DRAWING)
    page.reload()
    hears(page, "Move the peg on d5 back to d7")
    assert page.evaluate("window.firstHadList")
    assert copied_link(page).endswith(PUT_BACK["link"])
    press(page, "Print")
    diagrams = page.get_by_role("list", name="Diagrams").get_by_role("listitem")
    expect(diagrams).to_contain_text(["1. e3 back to c3", "2. d5 back to d7", "3. g5-e5"])


def test_a_hint_that_cannot_be_fetched_is_reported_and_can_be_asked_for_again(open_page, server):
    server.fail("*/solving-*")
    page = open_page(solver=False, service_workers="block")
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_contain_text("Hints and solutions could not be fetched")
    server.mend()
    press(page, "Hint")
    hears(page, "Follow the arrow")
    expect(page.get_by_text("could not be fetched")).to_have_count(0)
