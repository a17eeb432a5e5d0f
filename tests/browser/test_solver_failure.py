"""What a player sees when the solver's download fails, or its worker dies."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import button, solution, tap

pytestmark = pytest.mark.pyodide


def test_play_goes_on_after_a_failed_or_hung_download_and_retry_works(new_profile, server):
    server.fail("*.wasm")
    page = new_profile().new_page()
    page.clock.install()
    # Or the page would notice the host's return, and retry before the player can.
    page.route("**/*.wasm", lambda r: r.abort() if r.request.method == "HEAD" else r.continue_())
    page.goto(server.url)
    expect(button(page, "Retry")).to_be_visible()
    tap(page, "d2-d4")

    server.hold("*.wasm")
    button(page, "Retry").click()
    expect(button(page, "Retry")).to_be_hidden()
    for _ in range(10):
        page.clock.run_for(20_000)
    expect(button(page, "Retry")).to_be_visible()

    server.mend()
    button(page, "Retry").click()
    tap(page, "d5-d3")
    button(page, "Solve").click()
    expect(solution(page)).to_have_count(29)


def test_a_worker_killed_in_mid_search_ends_in_a_message_and_a_working_retry(page):
    tap(page, "d2-d4", "d5-d3")
    button(page, "Solve").click()
    button(page, "Fewest moves").click()
    expect(button(page, "Cancel")).to_be_visible()
    page.workers[-1].evaluate("setTimeout(close)")
    expect(page.get_by_role("alert")).to_contain_text("solver")
    button(page, "Retry").click()
    expect(solution(page)).to_have_count(29)
    expect(button(page, "Retry")).to_be_hidden()
