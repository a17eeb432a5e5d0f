import json
import subprocess
from pathlib import Path

import pytest

from pegsolitaire import from_link
from pegsolitaire.wire import board_data
from sitebuild.bundle import bundle_for_node
from sitebuild.generated import page_data
from sitebuild.project import ROOT, SITE, program

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def data():
    return page_data(SITE) | {"runtime": [], "test-tables": tables()}


def tables():
    """What the wheel would send for the board of each link among the fixtures."""
    paths = (HERE.parent / "fixtures").glob("links*.json")
    links = [vector["link"] for path in paths for vector in json.loads(path.read_bytes())["good"]]
    return {link: board_data(from_link(link).start.board) for link in links}


@pytest.fixture
def run_under_node(data, tmp_path):
    """Bundles a script of this folder as the page is bundled, and gives what it prints."""

    def run(name, text=""):
        script = tmp_path / "script.mjs"
        script.write_bytes(bundle_for_node(SITE, HERE / name, data))
        command = [program("node"), "--test-reporter=tap", script]
        done = subprocess.run(command, cwd=ROOT, input=text, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
