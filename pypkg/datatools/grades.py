"""Writes `measurements.json`: the fixed puzzles' grades and pars, and the holes of ideas."""

import argparse
import json

from pegsolitaire.puzzles.catalogue import MEASUREMENTS
from pegsolitaire.puzzles.designs import CHAPTERS, COURSE, FIGURES, Design
from pegsolitaire.puzzles.grading import grade_of, points
from pegsolitaire.puzzles.making import won_in_par
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.wire import Data

from .ideas import IDEAS


def measured(design: Design) -> Data:
    """Only the puzzle that opens a chapter has `marks`."""
    game = design.game
    won = run_to_end(won_in_par(game))
    data: Data = {"grade": grade_of(run_to_end(points(game))), "par": won and won.moves}
    idea = next((IDEAS[name] for name in IDEAS if CHAPTERS[name][0] == design), None)
    return data | {"marks": list(idea(game))} if idea else data


if __name__ == "__main__":
    argparse.ArgumentParser("build.py data grades", description=__doc__).parse_args()
    lines = (f'  "{design.id}": {json.dumps(measured(design))}' for design in FIGURES + COURSE)
    MEASUREMENTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
