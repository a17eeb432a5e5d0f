"""The fixed puzzles: an id, a start, and the hole to finish on, if it matters.

Players' records use the id, so an id stays with its start for good. Titles are among the page's
messages.
"""

from typing import NamedTuple

from ..rules.game import Game
from ..rules.goal import ONE_PEG, Goal
from ..rules.position import Position


class Design(NamedTuple):
    id: str
    rows: str
    finish: str | None = None

    @property
    def game(self) -> Game:
        return Game(Position.from_rows(self.rows), Goal.on(self.finish) if self.finish else ONE_PEG)


FIGURES = (
    Design("cross", "--...--/--.o.--/..ooo../...o.../...o.../--...--/--...--", "d4"),
    Design("plus", "--...--/--.o.--/...o.../.ooooo./...o.../--.o.--/--...--", "d4"),
    Design("fireplace", "--ooo--/--ooo--/..ooo../..o.o../......./--...--/--...--", "d4"),
    Design("pyramid", "--...--/--.o.--/..ooo../.ooooo./ooooooo/--...--/--...--", "d4"),
    Design("arrow", "--.o.--/--ooo--/.ooooo./...o.../...o.../--ooo--/--ooo--", "d4"),
    Design("diamond", "--.o.--/--ooo--/.ooooo./ooo.ooo/.ooooo./--ooo--/--.o.--", "d4"),
)

# By chapter. All but the last two are named after their check in `datatools/ideas.py`.
CHAPTERS = {
    "straggler": (
        Design("two-hops", "--...--/--...--/......./...o.../......./--.o.--/--.o.--"),
        Design("staircase", "--o..--/--o..--/...o.../....o../......./--...--/--...--"),
        Design("straggler-3", "--...--/--...--/.o.oo../...o.../......./--.o.--/--...--", "d4"),
        Design("straggler-4", "--...--/--..o--/...o.../.ooo.../..o..../--...--/--...--", "d4"),
        Design("straggler-5", "--.o.--/--..o--/....oo./...ooo./....o../--.o.--/--...--", "d4"),
    ),
    "helper": (
        Design("helping-hand", "--...--/--...--/...o.../...o.../..oo.../--...--/--...--", "c5"),
        Design("tee", "--...--/--...--/......./..ooo../...o.../--.o.--/--...--", "d4"),
        Design("dagger", "--...--/--...--/...o.../..ooo../...o.../--.o.--/--...--", "d5"),
        Design("ring", "./oo/o.o/.oo./....."),
        Design("anvil", "--...--/--...--/......./..ooo../...o.../--ooo--/--ooo--", "d5"),
        Design("candle", "--...--/--.o.--/...o.../..ooo../..ooo../--ooo--/--...--", "d4"),
    ),
    "outside-in": (
        Design("outside-in-1", "--...--/--...--/oo...../.oo..../......./--o..--/--...--", "d4"),
        Design("bell", "--...--/--...--/......./...o.../..ooo../--ooo--/--...--", "d4"),
        Design("bottle", "--...--/--...--/......./...o.../...o.../--ooo--/--ooo--", "d3"),
        Design("outside-in-4", "--...--/--o.o--/...o.../.oo.oo./..ooo../--...--/--...--", "d1"),
    ),
    "last-peg": (
        Design("tent", "./oo/ooo/..../....."),
        Design("last-peg-2", "--...--/--...--/..o..../..o..../...o.o./--.o.--/--...--", "d4"),
        Design("last-peg-3", "--...--/--...--/.o...../ooo..../o....../--.oo--/--...--", "d4"),
        Design("last-peg-4", "--...--/--...--/......./.oo.oo./o.ooo../--.o.--/--...--", "d4"),
    ),
    "block": (
        Design("flask", "--...--/--...--/......./.ooooo./.ooooo./--...--/--...--", "d3"),
        Design("padlock", "--...--/--...--/..ooo../.oo.oo./.ooooo./--...--/--...--", "d5"),
        Design("bowl", "--...--/--...--/......./.ooooo./.oo.oo./--ooo--/--...--", "d4"),
        Design("octopus", "--...--/--...--/..ooo../.ooooo./..ooo../--o.o--/--...--", "d5"),
        Design("butterfly", "--...--/--...--/.oo.oo./.ooooo./.oo.oo./--...--/--...--", "d4"),
        Design("mask", "--...--/--...--/.ooooo./.oo.oo./..ooo../--ooo--/--...--", "d3"),
    ),
    "long-run": (
        Design("boat", "--...--/--...--/......./......./.ooooo./--ooo--/--...--", "d5"),
        Design("cup", "--...--/--...--/..o.o../..ooo../..ooo../--...--/--...--", "d3"),
        Design("stag", "--...--/--...--/......./.oo.oo./..ooo../--.o.--/--.o.--", "d5"),
        Design("tree", "--...--/--.o.--/..ooo../..ooo../...o.../--.o.--/--.o.--", "d5"),
        Design("barrel", "--...--/--.o.--/..ooo../..ooo../..ooo../--.o.--/--...--", "d4"),
        Design("top-hat", "--...--/--...--/..o.o../.ooooo./..ooo../--.o.--/--...--", "d4"),
    ),
    "together": (
        Design("square", "--...--/--...--/..oo.../..oo.../......./--...--/--...--"),
        Design("mallet", "--...--/--...--/..ooo../..ooo../...o.../--.o.--/--...--", "d4"),
        Design("restaurant-table", "./oo/ooo/oooo/ooooo"),
        Design("spinning-top", "--...--/--...--/...o.../.ooooo./.ooooo./--ooo--/--.o.--", "d4"),
        Design("pear", "--...--/--.o.--/..ooo../.ooooo./.ooooo./--ooo--/--...--", "d4"),
        Design("lantern", "--...--/--.o.--/..ooo../.ooooo./..ooo../--ooo--/--.o.--", "d5"),
        Design("bead", "--.o.--/--ooo--/..ooo../..o.o../..ooo../--ooo--/--.o.--", "d4"),
        Design("tower", "--o.o--/--ooo--/..ooo../..o.o../..ooo../--ooo--/--o.o--", "d4"),
        Design("spool", "--...--/--.o.--/.ooooo./.ooooo./.ooooo./--.o.--/--...--", "d4"),
        Design("owl", "--...--/--ooo--/.ooooo./.o.o.o./.ooooo./--ooo--/--...--", "d4"),
        Design("egg", "--.o.--/--ooo--/..ooo../.ooooo./..ooo../--ooo--/--.o.--", "d4"),
        Design("star", "--.o.--/--ooo--/..ooo../ooooooo/..ooo../--ooo--/--.o.--", "d4"),
        Design("banner", "--...--/--.o.--/ooooooo/ooooooo/ooooooo/--.o.--/--...--", "d4"),
    ),
    "full-board": (
        Design("bull", "--...--/--...--/ooo.ooo/ooooooo/.ooooo./--ooo--/--ooo--", "d3"),
        Design("beetle", "--o.o--/--ooo--/..ooo../ooooooo/ooooooo/--ooo--/--ooo--", "d5"),
        Design("eye", "--...--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--...--", "d4"),
        Design("crab", "--...--/--o.o--/ooooooo/ooooooo/ooooooo/--ooo--/--.o.--", "d3"),
        Design("kite", "--.o.--/--ooo--/.ooooo./ooooooo/.ooooo./--ooo--/--ooo--", "d4"),
        Design("airship", "--...--/--ooo--/ooooooo/ooooooo/ooooooo/--.o.--/--ooo--", "d3"),
        Design("aeroplane", "--ooo--/--ooo--/..ooo../ooooooo/ooooooo/--ooo--/--ooo--", "d3"),
        Design("scarab", "--o.o--/--ooo--/.ooooo./ooooooo/.ooooo./--ooo--/--ooo--", "d4"),
        Design("compass", "--.o.--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--.o.--", "d4"),
        Design("tortoise", "--.o.--/--ooo--/ooooooo/ooooooo/ooooooo/--ooo--/--ooo--", "d4"),
        Design("head-start", "--oo.--/--o..--/ooo..oo/ooooooo/ooooooo/--ooo--/--ooo--", "d4"),
        Design("the-full-board", "--ooo--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--ooo--", "d4"),
    ),
}
COURSE = tuple(design for designs in CHAPTERS.values() for design in designs)
