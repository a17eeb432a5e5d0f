"""The command as a process: pipes, signals, encodings, and Pyodide."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pegsolitaire import daily_puzzle, make_puzzle

ROOT = Path(__file__).parents[2]
IN_PYODIDE = """
import json, runpy
for argv in (["solve", "--board", "triangle", "--json"], ["solve", "--pegs", "0"]):
    sys.argv = ["pegsolitaire", *argv]
    try:
        runpy.run_module("pegsolitaire", run_name="__main__")
    except SystemExit as exit:
        print(exit.code)

from pegsolitaire import daily_puzzle, make_puzzle
from pegsolitaire.text import read_text
print(json.dumps([daily_puzzle("2026-01-01").data(), make_puzzle(1).data()]))
print(json.dumps(read_text("\u00b7 \u00b7 o".encode("cp1252")).game.start.rows()))
"""
# Ctrl-C arrives at the first import that is not the way in.
INTERRUPTED_LOAD = """
import runpy, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] not in ("pegsolitaire", "pegsolitaire.cli"):
        if "pegsolitaire" in sys.modules:
            raise KeyboardInterrupt
sys.addaudithook(interrupt)
runpy.run_module("pegsolitaire", run_name="__main__")
"""


def start(*argv, encoding="utf-8", **streams):
    return subprocess.Popen(
        [sys.executable, "-m", "pegsolitaire", *argv],
        env={**os.environ, "PYTHONPATH": str(ROOT / "pypkg"), "PYTHONIOENCODING": encoding},
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with start("show", stdout=writer) as process:
        os.close(writer)
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_gives_the_answer_so_far():
    with start("solve", "--board", "wiegleb", "--fewest-moves", "--json") as process:
        assert any(b"Found a line" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, json.loads(out)["verdict"]) == (130, "reachable")
    assert b"interrupted" in err
    assert b"Traceback" not in err


@pytest.mark.parametrize(("text", "status"), [("●●○", 0), ("●●○\n▲▲■", 2)])
def test_a_terminal_without_unicode_still_gets_the_message(text, status):
    with start("show", "--file", "-", encoding="ascii", stdin=subprocess.PIPE) as process:
        _, err = process.communicate(text.encode())
    assert process.returncode == status
    assert rb"'\u25cf'" in err


def test_the_command_runs_inside_pyodide_and_the_daily_puzzle_is_the_same_there():
    runtime = ROOT / "site/node_modules/pyodide"
    node = ["node", Path(__file__).with_name("pyodide.mjs"), runtime, ROOT / "pypkg", IN_PYODIDE]
    result = subprocess.run(node, capture_output=True, text=True, check=True)
    answer, status, refusal, daily, rows = map(json.loads, result.stdout.splitlines())
    assert (answer["verdict"], len(answer["jumps"]), status, refusal) == ("reachable", 13, 0, 2)
    assert "at least 1 peg" in result.stderr
    assert (daily, rows) == ([daily_puzzle("2026-01-01").data(), make_puzzle(1).data()], "oo.")


def test_ctrl_c_while_the_command_is_loading_prints_no_traceback():
    env = {**os.environ, "PYTHONPATH": str(ROOT / "pypkg")}
    command = [sys.executable, "-c", INTERRUPTED_LOAD]
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "pegsolitaire: interrupted\n")


@pytest.mark.parametrize("argument", ["--help", "--version", "show"])
def test_output_that_cannot_be_written_is_a_failure(argument):
    with open(os.devnull, "rb") as unwritable, start(argument, stdout=unwritable) as process:
        assert b"cannot write the output" in process.stderr.read()
        assert process.wait() == 1
