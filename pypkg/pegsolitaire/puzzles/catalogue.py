"""The fixed puzzles with their measurements."""

import json
from pathlib import Path

from ..wire import Data, game_data
from .designs import CHAPTERS, FIGURES, Design

MEASUREMENTS = Path(__file__).with_name("measurements.json")


def catalogue() -> Data:
    """A chapter's `marks` are the holes that show its idea in its first puzzle."""
    measured = json.loads(MEASUREMENTS.read_text(encoding="utf-8"))

    def puzzle(design: Design, chapter: str = "") -> Data:
        own = {"id": design.id, "game": game_data(design.game), "chapter": chapter}
        return {**own, **measured[design.id]}

    return {
        "figures": list(map(puzzle, FIGURES)),
        "course": [puzzle(each, name) for name, designs in CHAPTERS.items() for each in designs],
        "chapters": [
            {"id": name, "marks": measured[designs[0].id].get("marks", [])}
            for name, designs in CHAPTERS.items()
        ],
    }
