from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import pseudo
from tests.browser.harness import DESKTOP, PATIENCE_MS, launch_chromium
from tests.browser.server import Server
from tests.build.source import build_changed

_STAND_IN = Path(__file__).with_name("stand-in.js").read_text("utf-8")
# A worker that never answers, as if Pyodide were still on its way.
_NO_SOLVER = """window.Worker = class extends EventTarget {
  constructor() {
    super();
    const data = { type: "loading", step: "download", fraction: 0 };
    setInterval(() => this.onmessage?.({ data }), 5000);
  }
  postMessage() {}
  terminate() {}
}"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Pyodide's WebAssembly in each new profile costs more than a short test gains.
    chromium = launch_chromium(playwright, "--js-flags=--no-wasm-dynamic-tiering,--no-wasm-tier-up")
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def pseudo_dist(tmp_path_factory):
    """The site, with a pseudo-language whose words are longer than any real one's."""
    return build_changed(tmp_path_factory, "pseudo", pseudo.add_to)


@pytest.fixture
def server(dist):
    running = Server(dist)
    yield running
    running.stop()


@pytest.fixture
def new_profile(browser, server, request):
    """Makes clean browser profiles. A page error or a request to another origin fails the test.

    Native Python answers for the solver, unless the test is marked `pyodide`. With `solver=False`
    nothing answers. Other options are Playwright's.
    """
    profiles, faults = [], []
    has_pyodide = request.node.get_closest_marker("pyodide")
    # Drawing the frames of animations doubles the cost of a jump.
    motion = "no-preference" if request.node.get_closest_marker("motion") else "reduce"
    patience = PATIENCE_MS / (2 if has_pyodide else 5)
    expect.set_options(timeout=patience)

    def check_origin(request):
        if not request.url.removeprefix("blob:").startswith((f"{server.origin}/", "data:")):
            faults.append(f"request to {request.url}")

    def make(*, solver=True, **options):
        profile = browser.new_context(**DESKTOP | {"reduced_motion": motion} | options)
        profile.set_default_timeout(patience)
        profile.on("weberror", lambda error: faults.append(error.error.stack or error.error))
        profile.on("request", check_origin)
        if not solver:
            profile.add_init_script(_NO_SOLVER)
        elif not has_pyodide:
            profile.add_init_script(_STAND_IN)
        profiles.append(profile)
        return profile

    yield make
    for profile in profiles:
        profile.close()
    assert faults == []


@pytest.fixture
def open_page(new_profile, server):
    """Opens the site in a clean profile; `address` is a fragment, a file's name or a whole URL."""

    def open_(address="", **options):
        page = new_profile(**options).new_page()
        page.goto(address if "://" in address else server.url + address)
        return page

    return open_


@pytest.fixture
def page(open_page):
    return open_page()
