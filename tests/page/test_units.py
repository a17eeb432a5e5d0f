"""Runs each `*.test.js` here under Node, in a process of its own."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
SUITES = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))


@pytest.mark.parametrize("suite", SUITES)
def test_the_pages_logic_holds_without_a_browser(suite, run_under_node):
    assert "\n# pass 0\n" not in run_under_node(suite)
