import re
import shlex

import pytest

from pegsolitaire.cli.commands import COMMANDS


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([], "command"),
        (["play"], "'play'"),
        (["solve", "--bored", "english"], "--bored"),
        (["solve", "--board", "round"], "'round'"),
        (["solve", "--board", ""], "no board"),
        (["solve", "--board", "english", "--board", "diamond"], "twice"),
        (["solve", "--board", "english", "--position", "oo."], "not allowed"),
        (["solve", "--position", "oo.", "--empty", "a1"], "--empty"),
        (["solve", "--empty", "a1"], "no hole 'a1'"),
        (["solve", "--grid", "triangle"], "grid is square"),
        (["solve", "--grid", "hex"], "'hex'"),
        (["solve", "--position"], "expected one argument"),
        (["solve", "--position", "--json"], "expected one argument"),
        (["solve", "--position", ""], "no holes"),
        (["solve", "--position", "--"], "no holes"),
        (["solve", "--position=--"], "no holes"),
        (["solve", "--position", "ooo/oo"], "row 2"),
        (["solve", "--position", "o\udcff"], "no meaning"),
        (["solve", "--position", "o" * 17], "16 by 16"),
        (["solve", "--position", "o" * 70_000], "64 KiB"),
        (["solve", "--jumps", "d2-d4 " * 12_000], "64 KiB"),
        (["solve", "--jumps", "d2-d4 d2-d4"], "jump 2 (d2-d4) is illegal: there is no peg on d2"),
        (["solve", "--jumps", "banana"], "banana"),
        (["solve", "--jumps", "d2-d4", "--reading", "xy"], "jumps="),
        (["solve", "--jumps", "d2-d4", "--reading", "jumps=morse"], "'morse'"),
        (["show", "--jumps", "d2-d4", "--reading", "peg="], "a choice is missing"),
        (["show", "--jumps", "d2-d4", "--reading", "jumps=own,peg="], "a choice is missing"),
        (["solve", "--svg"], "goes with export"),
        (["solve", "--link", "#1.english.cut"], "cut short"),
        (["solve", "--link", "#2.english.later"], "later release"),
        (["solve", "--finish", "z9"], "no hole 'z9'"),
        (["solve", "--finish", ","], "--finish"),
        (["solve", "--finish", "d4", "--pegs", "2"], "not allowed"),
        (["solve", "--pegs", "0"], "at least 1"),
        (["solve", "--pegs", "-1"], "at least 1"),
        (["solve", "--pegs", "1.5"], "--pegs"),
        (["solve", "--pegs", "9" * 5000], "--pegs"),
        (["solve", "--seconds", "nan"], "more than 0"),
        (["solve", "--seconds", "-inf"], "more than 0"),
        (["solve", "--seconds", "0"], "more than 0"),
        (["solve", "--seconds", "inf"], "86,400"),
        (["check", "--seconds", "86401"], "86,400"),
        (["daily", "--seconds", "5"], "--seconds: does not go with daily"),
        (["daily", "--date", "2027-02-29"], "the calendar has no day 2027-02-29"),
        (["daily", "--date", "29.2.2028"], "not a date written YYYY-MM-DD"),
        (["show", "--seconds", "5"], "--seconds: does not go with show"),
        (["count", "--fewest-moves"], "--fewest-moves: does not go with count"),
        (["export", "--seconds", "5"], "without --svg"),
        (["finishes", "--finish", "d4"], "without --json"),
        (["show", "--reading", "peg=x"], "goes with --file or --jumps"),
        (["solve", "--file", "no-such-file"], "No such file"),
        (["solve", "--file", "."], "cannot read"),
        (["solve", "--file", "a\0b"], "cannot read"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_bad_input_exits_2_with_its_cause_and_prints_no_answer(run, argv, cause):
    status, out, err = run(*argv)
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err) < 500


def test_a_file_is_read_up_to_the_limit_and_refused_past_it(run, tmp_path):
    path = tmp_path / "padded.txt"
    path.write_bytes(b"oo.".ljust(64 * 1024, b"\n"))
    assert run("show", "--file", path).status == 0
    path.write_bytes(b"oo.".ljust(64 * 1024 + 1, b"\n"))
    assert "64 KiB" in run("show", "--file", path).err


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_has_its_own_flags_and_an_example_that_runs(run, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        run(command, "--help")
    text = capsys.readouterr().out
    assert {*re.findall(r"^  --([a-z-]+)", text, re.M)} == {*COMMANDS[command].flags}
    assert run(*shlex.split(text.partition("example:")[2])[1:]).status == 0
