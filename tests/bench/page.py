"""What a player waits for, measured on the built site in Chromium."""

import gzip
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from pegsolitaire import BOARD_NAMES, Game, to_link, wire
from pegsolitaire.rules.named import named_start
from sitebuild.browsers import system_browser
from sitebuild.project import PYODIDE
from tests.browser.harness import PATIENCE_MS, launch_chromium, wait_until_offline_ready
from tests.browser.server import SUB_PATH, Server

_WORKERS = 3
_LATER_VISITS = 5
# No lesson or table has this position, so Python must answer.
_OFF_THE_LINES = ["d2", "d4", "d5", "d3"]
_UNKNOWN = to_link(Game.named().play("d2-d4 d5-d3"))
_KNOWN_STARTS = [
    *map(Game.named, BOARD_NAMES),
    Game.named("english", "c1", "c1"),
    Game.named("english", "d2"),
    Game.named("european", "c1", "e1"),
    Game.named("european", "d4"),
    Game.named("triangle", 5),
]
_FEWEST_SHOWN = "proved to be the fewest|The shortest way takes"
_TEN_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 1.25e6,
    "uploadThroughput": 1.25e6,
}
_STOCK_PATH = "/stock/"

# Taps any holes in `window.holes` and then Solve, the moment that they are there, and notes the
# time from the opening of the page to the solution.
_SOLVE_AT_ONCE = """window.solved = new Promise((resolve) => {
  let isPressed = false;
  new MutationObserver(async () => {
    if (document.querySelector("[aria-label=Solution] li")) resolve(performance.now() / 1000);
    const buttons = isPressed ? [] : [...document.querySelectorAll("button")];
    const solve = buttons.find((button) => button.textContent.trim() === "Solve");
    if (!solve) return;
    isPressed = true;
    for (const hole of window.holes ?? []) {
      document.querySelector(`[data-hole=${hole}]`).click();
      await new Promise(requestAnimationFrame);
    }
    solve.click();
  }).observe(document, { childList: true, subtree: true });
})"""

_TIME_A_PRESS = """([label, words]) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (document.body.textContent.match(words)) resolve((performance.now() - began) / 1000);
  }).observe(document, { childList: true, characterData: true, subtree: true });
  [...document.querySelectorAll("button")].find((each) => each.textContent.includes(label)).click();
})"""

_TIME_STOCK_PYODIDE = """(folder) => new Promise((resolve) => {
  const source = `import { loadPyodide } from "${folder}pyodide.mjs";
    await loadPyodide({ indexURL: "${folder}" });
    postMessage(null);`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const began = performance.now();
  new Worker(script, { type: "module" }).onmessage = () =>
    resolve((performance.now() - began) / 1000);
})"""

# The warm-up solves another board, so that no answer for the English one can be remembered.
_TIME_A_WORKER = """async ([script, warmUp, game]) => {
  const began = performance.now();
  const worker = new Worker(script, { type: "module" });
  const next = (pick) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "failed") reject(new Error(data.detail));
      if (pick(data)) resolve(pick(data));
    };
  });
  const solve = async (id, game) => {
    const asked = performance.now();
    worker.postMessage({ id, op: "solve", game, seconds: 20 });
    const reply = await next((data) => data.replies?.find(({ type }) => type !== "progress"));
    return { seconds: (performance.now() - asked) / 1000, answer: reply.value };
  };
  await next((data) => data.type === "ready");
  const start = (performance.now() - began) / 1000;
  await next((data) => data.type === "downloaded");
  await solve(1, warmUp);
  const solved = await solve(2, game);
  worker.terminate();
  return { start, ...solved };
}"""


def measure(dist):
    """Gzipped bytes until the first jump, the first answer and in all; and median seconds."""
    dist = Path(dist)
    server = Server(dist)
    try:
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            first_jump = _files_before_the_first_jump(browser, server)
            runs = [_time_a_worker(browser, server, dist) for _ in range(_WORKERS)]
            first_answer = _files_until_the_first_answer(browser, server)
            known = _known_answers(browser, server, dist)
    finally:
        server.stop()
    return {
        "first_jump_bytes": _gzipped(dist / name for name in first_jump),
        "first_answer_bytes": _gzipped(dist / name for name in first_answer),
        **known,
        "site_bytes": _gzipped(path for path in dist.rglob("*") if path.is_file()),
        "worker_start_seconds": statistics.median(run["start"] for run in runs),
        "warm_solve_seconds": statistics.median(run["seconds"] for run in runs),
    }


def _files_before_the_first_jump(browser, server):
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(server.url)
        page.wait_for_selector("[data-hole]")
        # Nothing more arrives, which shows that the jump needs no more.
        server.hold("*")
        sent = {path.removeprefix(SUB_PATH) or "index.html" for path in server.sent}
        page.click("[data-hole=d2]")
        page.click("[data-hole=d4]")
        expect(page.get_by_label("d4, peg")).to_be_visible()
    server.mend()
    return sent


def _known_answers(browser, server, dist):
    """The worst of some first visits over a slow line: Solve, then Fewest moves, then Analyse."""
    sizes, solved, fewest = [], [], []
    for game in _KNOWN_STARTS:
        server.sent.clear()
        with browser.new_context() as profile:
            page = profile.new_page()
            devtools = profile.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _TEN_MEGABITS)
            page.add_init_script(_SOLVE_AT_ONCE)
            page.goto(server.url + to_link(game))
            solved.append(page.evaluate("solved"))
            sent = [path.removeprefix(SUB_PATH) or "index.html" for path in server.sent]
            sizes.append(_gzipped(dist / name for name in sent))
            if game.goal.finish and len(game.start.board.holes) in (33, 37):
                fewest.append(page.evaluate(_TIME_A_PRESS, ["Fewest moves", _FEWEST_SHOWN]))
            if game == Game.named():
                page.get_by_role("button", name="Menu").click()
                page.get_by_text("Analyse").wait_for()
                count = page.evaluate(_TIME_A_PRESS, ["Analyse", "40,861,647"])
    return {
        "known_answer_bytes": max(sizes),
        "known_answer_seconds": max(solved),
        "fewest_moves_seconds": max(fewest),
        "count_seconds": count,
    }


def _files_until_the_first_answer(browser, server):
    """All that the server has sent, to the page and both workers, when the solution shows."""
    server.sent.clear()
    with browser.new_context() as profile:
        page = profile.new_page()
        page.add_init_script(_SOLVE_AT_ONCE)
        page.goto(server.url + _UNKNOWN)
        page.wait_for_selector("[aria-label=Solution] li", timeout=PATIENCE_MS)
        return [path.removeprefix(SUB_PATH) or "index.html" for path in server.sent]


def later_visits(dist):
    """Seconds for each later visit that jumps and solves, and each start of npm's own Pyodide.

    They take turns in one profile on disk.
    """
    server = Server(Path(dist))
    server.deploy(PYODIDE, _STOCK_PATH)
    stock_folder = server.origin + _STOCK_PATH
    later, stock = [], []
    with (
        ExitStack() as stack,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=system_browser("chromium"), args=["--disable-gpu"]
        ) as profile,
    ):
        stack.callback(server.stop)
        for _ in range(1 + _LATER_VISITS):
            with profile.new_page() as page:
                # Without the last visit's game, which the page would show again.
                page.add_init_script(
                    f"localStorage.clear(); window.holes = {_OFF_THE_LINES}; {_SOLVE_AT_ONCE}"
                )
                page.goto(server.url)
                later.append(page.evaluate("solved"))
                wait_until_offline_ready(page)
            with profile.new_page() as page:
                page.goto(stock_folder + "package.json")
                stock.append(page.evaluate(_TIME_STOCK_PYODIDE, stock_folder))
    return later[1:], stock


def _time_a_worker(browser, server, dist):
    script = next(dist.glob("assets/app-*/worker.js")).relative_to(dist).as_posix()
    warm_up, english = (Game(*named_start(name)) for name in ("european", "english"))
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(server.url + "notices.txt")
        run = page.evaluate(_TIME_A_WORKER, [script, *map(wire.game_data, (warm_up, english))])
    if english.play(*run["answer"]["jumps"]).position.pegs != {"d4"}:
        raise AssertionError(f"the worker did not solve the English start: {run['answer']}")
    return run


def _gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)
