"""A plain model of the game that shares no code with the wheel, to check it against."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def read_cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


class Model:
    """A board read from rows. Positions are frozensets of hole names."""

    def __init__(self, rows, grid):
        self.names = {}
        pegs = set()
        for y, row in enumerate(rows.split("/")):
            for x, cell in enumerate(row):
                if cell != "-":
                    number = str(len(self.names) + 1)
                    self.names[x, y] = number if grid == "triangle" else f"{chr(97 + x)}{y + 1}"
                    if cell == "o":
                        pegs.add(self.names[x, y])
        self.start = frozenset(pegs)
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        if grid == "triangle":
            steps += [(1, 1), (-1, -1)]
        if grid == "diagonal":
            steps += [(1, 1), (-1, -1), (1, -1), (-1, 1)]
        self.over = {}
        for x, y in self.names:
            for dx, dy in steps:
                line = [self.names.get((x + n * dx, y + n * dy)) for n in range(3)]
                if all(line):
                    self.over[line[0], line[2]] = line[1]

    def options(self, pegs):
        """Each legal jump as (from, to), with the position that it leads to."""
        return {
            (source, to): pegs - {source, over} | {to}
            for (source, to), over in self.over.items()
            if source in pegs and over in pegs and to not in pegs
        }

    def undoings(self, pegs):
        """Each jump that could have been the last, with the position before it."""
        return {
            (source, to): pegs - {to} | {source, over}
            for (source, to), over in self.over.items()
            if to in pegs and source not in pegs and over not in pegs
        }

    def undo(self, jumps):
        pegs = self.start
        for jump in jumps:
            pegs = self.undoings(pegs)[tuple(str(jump).split("-"))]
        return pegs

    def replay(self, jumps):
        pegs = self.start
        for jump in jumps:
            pegs = self.options(pegs)[tuple(str(jump).split("-"))]
        return pegs

    def fewest_moves(self):
        """Every position that can be reached, with the fewest moves that reach it."""
        fewest = {}
        level = {(self.start, None): 0}
        while level:
            following = {}
            for (pegs, last), moves in level.items():
                fewest[pegs] = min(moves, fewest.get(pegs, moves))
                for (source, to), after in self.options(pegs).items():
                    count = moves + (source != last)
                    following[after, to] = min(count, following.get((after, to), count))
            level = following
        return fewest


def count_moves(jumps):
    ends = [str(jump).split("-") for jump in jumps]
    return sum(n == 0 or ends[n - 1][1] != ends[n][0] for n in range(len(ends)))


def replayed(game, jumps):
    """The pegs left when `jumps` are played on the model from the game's position."""
    return Model(game.position.rows(), game.position.board.grid).replay(jumps)
