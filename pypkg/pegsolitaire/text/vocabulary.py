"""The few words that matter in a line of jumps, in English, German, French, Spanish and Portuguese.

A jump is fixed by the holes that its line names, so most lines need none of them.
"""

import re

from ..rules.grid import Point

_KINDS = {
    # Between two holes, as a dash is: `4 to 1`, `4 nach 1`.
    "to": r"(?:in)?to\s(?:the\s)?(?:now\s)?(?:empty|vacant) to into onto nach vers "
    "hacia hasta para até",
    # Before the hole that is jumped over: `4 over 2`, `4 über 2`.
    "over": "over über ueber dessus sobre encima por.cima par.dessus",
    # Before either that hole or the landing: `4 jumps 2`, `4 takes 2`.
    "takes": "jumps takes captures",
    # Before the origin, which matters when it comes last: `into 1 from 4`.
    "from": "from with von mit depuis avec desde",
    # Between two jumps: `4-1, then 6-4`.
    "then": "then and dann und puis et luego depois",
    # Words that leave a line a bare list of jumps: `Move peg 4 - hole 1`.
    "idle": "moves? moved jump jumped jumping play pegs? marble holes? position the at in",
    # What is said of a game's start or end, or of holes at rest: `The last peg is on d4`.
    "about": r"start\w* begin\w* empty bare vaca\w+ finish\w* ends? ending goal final last ok "
    r"after remain\w* leav\w+ one solved solutions? problem complement board puzzle time score "
    r"leer frei ziel ende letzte\w? lösung vide départ fin derni\w+ "
    r"nothing sure see done (?:have|are)\spegs pegs\sare "
    "vací[oa] vazi[oa] últim[oa] solución solução",
    # A jump beside one of these may not be meant to be played: `not f3-d3`, `f3-d3 or b3-d3`.
    "doubt": r"not \w+n't dont cannot never nor or instead rather except but without avoid skip "
    r"omit ignore if unless could would alternativ\w+ nicht nie kein\w* statt oder pas jamais "
    "ou sauf nunca não",
    # These take a jump back, even from a line of their own.
    "undo": r"undo\w* backtrack\w* (?:takes?|go|step)\s(?:\w+\s)?back retract\w* cancel\w* oops "
    r"wrong illegal invalid mistake zurück\w* rückgängig annul\w+ deshac\w+ desfa\w+",
}
# Each as a step across and down the page: `c5 down`, `c5 nach unten`.
_DIRECTIONS = {
    (0, -1): "upwards? up north oben hoch aufwärts haut arriba cima",
    (0, 1): "downwards? down south unten runter abwärts bas abajo baixo",
    (-1, 0): "left west links gauche izquierda esquerda",
    (1, 0): "right east rechts droite derecha direita",
}
# The same as signs: `c5 D`, `c5 ↓`, `4 NE`.
_SIGNS = {(0, -1): "un^↑↖↗", (0, 1): "dsv↓↙↘", (-1, 0): "lw<←↖↙", (1, 0): "re>↗↘"}
_DIRECTION = re.compile("|".join(f"({'|'.join(words.split())})" for words in _DIRECTIONS.values()))

WORD = re.compile(
    "(?:"
    + "".join(f"(?P<{kind}>{'|'.join(words.split())})|" for kind, words in _KINDS.items())
    + rf"(?P<direction>(?:{_DIRECTION.pattern}){{1,2}}))(?![^\W\d_]|'t)",
    re.IGNORECASE,
)
"""Any of these words, in a group that is named for its kind."""

VACANT = re.compile(
    r"\b(?:empty|vaca[nt]\w+|remov(?:e|ed|ing)(?! all| pegs)|take (?:\w+ ){0,3}out|no peg"
    r"|(?:(?<=[0-9] )|(?<=is )|(?<=hole ))(?:open|free|blank|missing)"
    r"|(?:open|free|blank) (?:hole|spot|space|position)|except(?= (?:\w+ )?\W?\w?[0-9]| the)"
    r"|(?:holes?|all) but(?! (?:one|1 peg))|leer\w*|frei\w*|entfern\w+|außer|vide|libre"
    r"|retir\w+|enl[eè]v\w+|sauf|vacío|vacía|quita\w*|excepto|vazi[oa]|livre|tire|exceto)\b",
    re.IGNORECASE,
)
"""What says of a hole that it starts empty."""
NUMBERING = re.compile(
    r"\b(?:number(?! ?#?[0-9])|label|holes|pegs|positions|rows?\b|n[uú]m[ée]r[aeo][a-z]|nummeri"
    r"|löcher|trous|agujeros|casas)",
    re.IGNORECASE,
)
"""What tells how the holes are numbered."""
RANGE = r"\b[012] ?(?:-|to|through|bis|à|a|al) ?[1-4][0-9]\b"

# A pair that names its axes: `row 3 column 1`, `x=3, y=1`, `"x": 3, "y": 1`, `r3c1`.
_ROW = "rows?|r|y|zeile|reihe|ligne|fila|linha"
_COLUMN = "col(?:umn|onne|umna|una)?|c|x|spalte"
AXES = (
    rf"\b(?:(?P<row>{_ROW})|{_COLUMN})[ =:\"']{{0,4}}[0-9]{{1,2}}[ ,;\"']{{0,4}}"
    rf"(?(row)(?:{_COLUMN})|(?:{_ROW}))[ =:\"']{{0,4}}[0-9]{{1,2}}\b"
)

# A number that names no hole: `31 jumps in 18 moves`, `1 peg left`, `0.5 s`, `page 5`, a date.
# `4 jumps over 2`, `6 jumps left` and `1 Peg 4 to 1` are not counts, so these nouns need the right
# word after them.
COUNT = (
    r"(?<![\w,>-])[0-9]{1,9}(?:[.,][0-9]+)?(?:-(?:move|jump|hole|peg)\b"
    r"| (?:jumps?|moves?|peg|marble)(?=\s*(?:$|[,:;.!)]|in\b|and\b|with\b|to (?:win|solve)"
    r"|(?<!jumps )left|remain|made|total|solution))"
    r"| ?(?:pegs|marbles|holes|rows|steps|solutions?|seconds?|ms|z[üu]gen?|sprüngen?|steinen?|sauts"
    r"|coups|pions|billes|saltos|movim(?:i)?entos|jugadas|jogadas|fichas|peças|pinos)\b)"
    r"(?: (?:left|remain\w*))?|\bpegs? (?:left|remaining)\b(?:: ?[0-9]+)?"
    r"|\b(?:time|took|zeit|temps|tiempo|tempo)\W{0,3}[0-9][0-9.,:]* ?s\b|[0-9]\.[0-9]+ ?s\b"
    r"|\b(?:numbered(?: from)?|level|pages?|figure|version|no\.) [0-9]+(?:(?:[-.]| to )[0-9]+)?\b"
    r"|\b(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4})\b(?: [0-9:]{5,8})?"
)


def worded_directions(word: str) -> list[Point]:
    """One step for `down`, and two for `northeast`."""
    steps = list(_DIRECTIONS)
    return [steps[(found.lastindex or 0) - 1] for found in _DIRECTION.finditer(word.lower())]


def signed_directions(text: str) -> list[Point]:
    """The steps of `D`, `NE` or `↓`, or none if the text holds anything else."""
    steps = [[step for step, signs in _SIGNS.items() if sign in signs] for sign in text.lower()]
    is_signs = all(steps) and re.fullmatch(r".|[nsud][ewlr]|\W{2,4}", text.lower())
    return [step for some in steps for step in some] if is_signs else []
