"""The solver's client and its real worker, on a page that holds nothing else."""

import pytest

from pegsolitaire import Game
from tests.browser.drivers import wait_for
from tests.build.source import build_changed

pytestmark = pytest.mark.pyodide

TRIANGLE = {"start": "./oo/ooo/oooo/ooooo"}
# Proving the fewest moves on a 9 by 9 board outlasts any test.
ENDLESS = {
    "game": {"start": "/".join(["o" * 9] * 4 + ["oooo.oooo"] + ["o" * 9] * 4), "goal": {"pegs": 9}},
    "fewest_moves": True,
    "seconds": 600,
}

PROBE = """
import { solver } from "./solver/client.js";
const states = [];
solver.subscribe((state) => states.push(state));
const outcome = (answer) =>
  answer.then((value) => value.verdict, (error) => `${error.name} ${error.code}`);
const until = (isMet) => new Promise((resolve) => {
  if (isMet(solver.state)) resolve();
  solver.subscribe((state) => isMet(state) && resolve());
});
/** Resolves once the search has reported progress. */
const beginSearch = (args) => new Promise((onProgress) => {
  window.stopper = new AbortController();
  window.search = outcome(solver.request("solve", args, { signal: stopper.signal, onProgress }));
});
Object.assign(window, { solver, states, outcome, until, beginSearch });
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    def change(source):
        (source / "js/probe.js").write_text(PROBE)
        (source / "index.html").write_text('<script type="module" src="js/probe.js"></script>')

    return build_changed(tmp_path_factory, "probe", change)


@pytest.fixture
def page(new_profile, server):
    """The page's clock moves only when a test says so."""
    page = new_profile().new_page()
    page.clock.install(time=0)
    page.goto(server.url)
    page.clock.pause_at(3600)
    return page


def check(page, game=TRIANGLE):
    return page.evaluate("game => outcome(solver.request('check', {game}, {priority: 1}))", game)


def state(page):
    return page.evaluate("[solver.state.phase, solver.state.cause]")


def steps(page):
    return page.evaluate("[...new Set(states.map((state) => state.waitingFor))]")


def before_the_worker(page, script):
    """Runs a script in the worker, ahead of the worker's own."""

    def prepend(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{script};{response.text()}")

    page.context.route("**/worker.js", prepend)


def wait_for_the_kept_start(page):
    address = page.workers[-1].url.replace("worker.js", "kept-start")
    wait_for(lambda: page.evaluate("async (url) => !!(await caches.match(url))", address), address)
    return address


def test_a_request_waits_for_loading_whose_progress_only_rises(page):
    assert check(page) == "reachable"
    progress = page.evaluate("states.map((state) => state.progress)")
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(set(progress)) > 3
    assert steps(page) == ["download", "python", "install", None]

    assert check(page, {"start": "oo.", "jumps": ["c1-a1"]}).startswith("SolverError")
    error = page.evaluate(
        """solver.request("check", {game: {start: "oo.", goal: {finish: ["z9"]}}})
             .catch(({kind, values}) => ({kind, values}))"""
    )
    assert (error["kind"], error["values"]["hole"]) == ("no-such-hole", "z9")
    page.clock.run_for(600_000)
    assert state(page) == ["ready", None], "neither bad input nor idleness is a failure"


def test_a_long_search_lets_other_requests_in_and_can_be_cancelled(page):
    page.evaluate("beginSearch", ENDLESS)
    assert check(page) == "reachable"
    assert page.evaluate("stopper.abort(), search").startswith("AbortError")
    assert check(page) == "reachable"


def test_a_bad_download_fails_the_load_until_it_is_retried(page, server):
    faults = [
        (server.fail, "*/worker.js", "network"),
        (server.fail, "*.wasm", "network"),
        (server.damage, "*.wasm", "damaged"),
    ]
    for spoil, files, fault in faults:
        spoil(files)
        page.evaluate("solver.retry()")
        assert check(page) == "SolverError load"
        assert page.evaluate("solver.state.fault") == fault
        server.mend()
    assert check(page) == "SolverError load"
    page.evaluate("solver.retry()")
    assert check(page) == "reachable"


def test_a_download_that_stalls_at_once_still_shows_that_it_began(page, server):
    before_the_worker(page, "performance.now = () => 0")
    server.hold("*.wasm")
    page.evaluate("solver.start()")
    wait_for(lambda: page.evaluate("solver.state.progress > 0"), "the first progress")


def test_a_download_that_hangs_fails_but_only_after_a_long_silence(page, server):
    server.hold("*.wasm")
    page.evaluate("solver.start(), until((state) => state.progress > 0)")
    page.clock.run_for(15_000)
    assert state(page) == ["loading", None]
    # The files that do arrive restart the count, but they come to an end.
    for _ in range(10):
        page.clock.run_for(20_000)
    assert state(page) == ["failed", "load"]
    server.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    assert check(page) == "reachable"


def test_a_worker_killed_in_mid_search_fails_it_and_one_killed_at_rest_is_replaced(page):
    page.evaluate("beginSearch", ENDLESS)
    page.workers[-1].evaluate("setTimeout(close)")
    assert page.evaluate("search") == "SolverError crashed"
    assert state(page) == ["failed", "crashed"]
    page.evaluate("solver.retry()")
    assert check(page) == "reachable"

    page.workers[-1].evaluate("setTimeout(close)")
    page.evaluate("until((state) => state.phase === 'idle')")
    assert check(page) == "reachable"


def test_a_worker_that_hangs_in_mid_search_fails_it(page):
    page.evaluate("beginSearch", ENDLESS)
    with page.expect_console_message(lambda message: message.text == "hanging"):
        page.workers[-1].evaluate("setTimeout(() => { console.log('hanging'); for (;;); })")
    page.clock.run_for(40_000)
    assert page.evaluate("search") == "SolverError crashed"


def test_a_later_visit_installs_nothing_and_a_damaged_copy_gives_a_clean_start(page):
    assert check(page) == "reachable"
    address = wait_for_the_kept_start(page)
    page.reload()
    assert check(page) == "reachable"
    assert steps(page) == ["download", "python", None]
    # This one imports modules that the first visit did not.
    assert page.evaluate("game => solver.request('export', {game})", TRIANGLE)["text"]

    page.evaluate(
        """async (url) => {
          const name = (await caches.keys()).find((each) => each.includes(" app-"));
          const cache = await caches.open(name);
          const kept = await cache.match(url);
          const bytes = new Uint8Array(await kept.arrayBuffer());
          bytes[bytes.length >> 1] ^= 1;
          await cache.put(url, new Response(bytes, {headers: kept.headers}));
        }""",
        address,
    )
    page.reload()
    assert check(page) == "reachable"
    assert "install" in steps(page)


def test_the_standard_game_is_solved_without_its_table_which_is_used_once_it_arrives(page, server):
    server.hold("*/assets/tables-*")
    english = {"start": str(Game.named().start), "goal": {"finish": ["d4"]}}
    assert check(page, english) == "reachable"
    assert page.evaluate("solver.state.downloaded") is False
    server.mend()
    page.evaluate("until((state) => state.downloaded)")
    lost = english | {"jumps": ["d2-d4", "d5-d3", "b4-d4", "d3-d5"]}
    assert page.evaluate("game => solver.request('check', {game})", lost)["reason"] == "table"


def test_a_failed_fetch_clears_by_itself_when_the_host_is_back(page, server):
    server.fail("*.wasm")
    assert check(page) == "SolverError load"
    with page.expect_response("**/*.wasm"):
        page.clock.run_for(10_000)
    assert state(page) == ["failed", "load"]
    server.mend()
    page.clock.run_for(10_000)
    page.evaluate("until((state) => state.waitingFor === 'python')")


@pytest.mark.parametrize(
    "sabotage",
    [
        "delete self.WebAssembly",
        "WebAssembly.compile = async () => { throw new WebAssembly.CompileError(); }",
        "WebAssembly.instantiate = async () => { throw new RangeError(); }",
        """{ const { instantiate } = WebAssembly;
          WebAssembly.instantiate = (module, imports) => instantiate(module, imports && {}); }""",
    ],
)
def test_wasm_that_cannot_start_fails_with_no_time_passing(page, sabotage):
    before_the_worker(page, sabotage)
    assert check(page) == "SolverError load"
    assert page.evaluate("solver.state.fault") == "start"


def test_an_ipad_that_calls_itself_a_mac_is_spared_the_wasm_that_crashes_it(new_profile, server):
    agent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15"
    page = new_profile(user_agent=agent).new_page()
    page.add_init_script(
        """Object.defineProperty(navigator, "platform", {value: "MacIntel"});
        Object.defineProperty(navigator, "maxTouchPoints", {value: 5})"""
    )
    # Pyodide compiles a small module that uses wasm-gc, unless it knows that it is on iOS.
    before_the_worker(
        page,
        """self.sizes = [];
        { const { compile } = WebAssembly;
          WebAssembly.compile = (bytes) => (sizes.push(bytes.byteLength), compile(bytes)); }""",
    )
    page.goto(server.url)
    assert check(page) == "reachable"
    assert [size > 1_000_000 for size in page.workers[-1].evaluate("sizes")] == [True]


def test_the_worker_hides_no_rejection_once_python_has_started(page):
    assert check(page) == "reachable"
    assert page.workers[-1].evaluate("self.onunhandledrejection === null")
