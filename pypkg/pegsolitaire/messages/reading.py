"""The English for each kind of error, note and choice in reading text.

The page words the same kinds for players, in `site/messages/*/reading.json`.
"""

from typing import Self

from .message import Wording

_LINE = "line {line} ({text!r})"
_ONE_DIAGRAM = "Write a row to a line, like oo.o, with nothing beside it"
_FORMS = "Write jumps like d2-d4, 4-1 or '4 over 2'"

say = Wording(
    {
        # The text as a whole
        "lost-characters": "the text has lost characters: save it again as UTF-8",
        "control-characters": "this is not plain text: it holds control characters",
        "bad-encoding": "this is not plain text: it is not valid {encoding}",
        "nothing-to-read": "the text holds no position, jumps or link",
        "several-positions": "the text holds more than one position: give one at a time",
        "second-field": _LINE + " disagrees with the rest of the text on its {field}",
        "other-grid": "the text says that its grid is {stated}, not {grid}",
        "unread-goal": "the goal {text!r} in line {line} is not holes of this board, 'anywhere' or "
        "'at most 3 pegs'",
        "unread-grid": "the grid {text!r} in line {line} is not square, diagonal or triangle",
        "unread-empty": _LINE + " does not name holes of this board that start empty",
        "unread-legend": _LINE + " is unclear about the symbols: write 'x = peg, o = empty'",
        "game-id-cell": "a game ID's cells are P, H and O, not {symbol!r}",
        "game-id-size": "a game ID of {width} by {height} has {needed:#cell}, not {cells}",
        "save-damaged": "the saved game is cut short, or is not one of Simon Tatham's Pegs",
        # Diagrams
        "too-many-rows": "a square grid is at most {most} by {most} and a triangle at most {most} "
        "rows, but the diagram has over {rows} rows",
        "too-many-symbols": "the diagram has {count} different symbols ({symbols}), but there are "
        "only three meanings: a peg, an empty hole and no hole",
        "legend-misfit": "the diagram does not fit what the text says of its symbols",
        "reading-misfit": "the reading {reading!r} does not fit the diagram",
        "ragged-rows": "the rows do not line up: " + _LINE + " has {cells:#cell}, and another has "
        "{usual}. " + _ONE_DIAGRAM,
        "not-a-triangle": "a triangle's rows have 1, 2, 3, … cells",
        "point-down": "a triangle is written with its point at the top, unless the grid is square",
        "damaged-row": _LINE + " looks like a row of the diagram, but has other text in it",
        "second-diagram": _LINE + " starts a second diagram: give one at a time. " + _ONE_DIAGRAM,
        "split-diagram": _LINE + " seems to start a second diagram: give one, with no blank line "
        "in it",
        "diagram-not-reached": "the jumps do not lead to the diagram at " + _LINE,
        "key-misfit": "the names of the holes at " + _LINE + " do not fit the board",
        # Jumps
        "jump-above": _LINE + " has a jump above the diagram: put the jumps after their start",
        "no-jumps": _LINE + " is not a list of jumps: write one like d2-d4 or 4-1",
        "jump-place": "jump {item} ({jump}) in line {line}",
        "item-place": "item {item} ({jump}) in line {line}",
        "unread-jump": "{place} cannot be read: {why}. " + _FORMS,
        "illegal-item": "{place} is illegal: {why}",
        "unread-list": "the text could not be read: {why}. " + _FORMS,
        "no-reading": "its jumps do not all play, and it is unclear which is at fault",
        "out-of-place": "{stray!r} is out of place",
        "in-doubt": "{word!r} leaves it in doubt what was played",
        "ends-mid-jump": "it ends in the middle",
        "half-a-jump": "it has half a jump, {hole!r}",
        "holes-not-in-line": "its holes do not lie side by side in one line",
        "no-room": "the board has no room for a jump that way from {hole}",
        "why-in-notation": "{why} (read as {notation})",
        "why-on-board": "{why}, on {start}",
        "why-but-legal-on": "{why}. The list is legal on {start}: pick that with {reading}",
        "why-but-legal-as": "{why}. The list is legal as {notation}: pick that with {reading}",
        # Notations
        "notation-algebraic": "column letter and row number",
        "notation-bottom": "rows counted from the bottom",
        "notation-row-letters": "row letter and column number",
        "notation-numbers": "holes {first} to {last}",
        "notation-digits": "two digits, column and row",
        "notation-digits-rc": "two digits, row and column",
        "notation-letters": "Wikipedia's letters",
        "notation-alphabet": "holes lettered from A",
        "notation-xy": "x,y from {first}",
        "notation-rc": "row,column from {first}",
        "notation-key": "the text's own names for the holes",
        # Choices, and the parts of notes
        "ambiguous": "the text is ambiguous",
        "diagram": "{board} with {pegs:#peg}{rows}: {key}",
        "symbols": "{peg!r} is a peg, {empty!r} is an empty hole{gap}",
        "symbols-of-pegs": "{peg!r} is a peg{gap}",
        "symbols-of-holes": "{empty!r} is an empty hole{gap}",
        "symbols-with-blank": "{peg!r} is a peg, a blank is an empty hole{gap}",
        "jump-list": "{count:#jump} written as {notation}{first}",
        "start": "{board} with {hole} empty",
        "play-from-here": "play them on from the present position",
        "play-from-start": "play them from the start of the game",
        # Notes
        "read-diagram": "Read as {diagram}.",
        "read-labels": "Read as {board} with {pegs:#peg}, each drawn as its hole's name.",
        "read-link": "Read as a link to {board}, {count:#jump} in.",
        "read-game-id": "Read as a game ID from Simon Tatham's Pegs.",
        "read-save": "Read as a saved game from Simon Tatham's Pegs, {count:#jump} in.",
        "read-named": "Read as {board} with {hole} empty.",
        "played": "Played {jumps}.",
        "played-diagrams": "Played {count:#jump}, from each diagram to the next.",
        "went-from-here": "The text has no position, so its jumps go on from the present position.",
        "went-from-start": "The text has no position, so its jumps go from the start of the game.",
        "jumps-solve": "The text has no position, but its jumps solve {start}.",
        "jumps-fit": "The text has no position, but its jumps fit {start}.",
        "rival": "It could also be {label}: pick that with {reading}.",
        "skipped-line": "Skipped " + _LINE + ", as no position or jump.",
        "skipped-lines": "Skipped " + _LINE + " and {more:#more line}, as no position or jump.",
    }
)


class Term(str):
    """A value that the page is sent as it is, and that an English template shows as `words`."""

    words: str

    def __new__(cls, value: str, words: str = "") -> Self:
        term = super().__new__(cls, value)
        term.words = words
        return term

    def __format__(self, spec: str) -> str:
        return self.words
