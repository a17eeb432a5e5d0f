import json

import pytest

from pegsolitaire import InputError
from pegsolitaire.messages.english import say as say_rule
from pegsolitaire.messages.reading import say
from pegsolitaire.wire import error_data
from pegsolitaire.worker import text_ops
from tests.wording import ROOT, given_values, page_values, template_values


def sent_values():
    """A call with `**line.cited` gives the line's number and its text."""
    given = given_values(say)
    return {kind: v - {None} | {"line", "text"} if None in v else v for kind, v in given.items()}


def test_every_kind_is_used_with_the_values_that_both_front_ends_name():
    sent, python, page = sent_values(), template_values(say), page_values("reading")
    assert sent.keys() == python.keys() == page.keys()
    assert [kind for kind in sent if not python[kind] | page[kind] <= sent[kind]] == []


def test_no_kind_is_also_one_of_the_rules():
    assert say.templates.keys().isdisjoint(say_rule.templates)


def test_the_page_names_no_flag():
    words = (ROOT / "site/messages/en/reading.json").read_text("utf-8")
    assert "--" not in words
    assert "jumps=" not in words


def test_notes_cross_to_the_page_with_no_english():
    notes = text_ops.read({"text": "oo.#\nEasy\n1-3"})["notes"]
    key = {"kind": "symbols", "values": {"peg": "o", "empty": ".", "gap": "#"}}
    diagram = {"board": "drawn", "holes": 3, "pegs": 2, "rows": "placed", "key": key}
    assert json.loads(json.dumps(notes[0]))["values"]["diagram"]["values"] == diagram
    assert [note["kind"] for note in notes] == ["read-diagram", "played", "skipped-line"]


def test_an_illegal_jump_crosses_as_it_was_written():
    with pytest.raises(InputError, match="5-17, that is d2-d4") as caught:
        text_ops.read({"text": "5-17 12-10 5-17"})
    values = json.loads(json.dumps(error_data(caught.value)))["values"]
    assert (values["number"], values["jump"], values["why"]["kind"]) == (
        3,
        "5-17",
        "why-in-notation",
    )
