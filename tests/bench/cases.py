"""The benchmark's groups of cases."""

from itertools import chain, islice

from pegsolitaire import Game, Goal, Position
from tests.bench.case import case_of
from tests.bench.random_games import (
    after,
    each_position,
    first_doubtful,
    first_lost,
    games_to_review,
    last_winnable,
    losing_jump,
    lost_games,
    lost_positions,
    lost_with_few_pegs,
    some_lost,
    standard_games,
    whole_games,
    with_history,
)
from tests.model import read_cases

ENGLISH = ("english", "central")
CLASSIC = (*ENGLISH, "european", "triangle")
CROSSES = ("english", "european")
FULL_9_BY_9 = "/".join(["o" * 9] * 2 + ["oo.oooooo"] + ["o" * 9] * 6)
SCATTERED_9_BY_9 = (
    "oooo.o.o./o...o..oo/..o..o.oo/.oooo..oo/.ooooo.../..o...oo./.o..ooooo/.o.....o./o...oo.oo"
)


def rectangle(grid, goal, empty):
    """128 holes, the most that a board may have."""
    rows = "/".join("".join("o."[(x, y) in empty] for x in range(16)) for y in range(8))
    return Game(Position.from_rows(rows, grid), goal)


def widest_boards():
    scattered = {(x, y) for x in range(16) for y in range(8) if (7 * x + y * y + x * y) % 5 < 2}
    apart = Goal.on("a1", "p1", "a8", "p8", "h4", "c7")
    triangle = "/".join(
        ["-" * n for n in (1, 2, 3)] + ["-oo-", "o.ooo"] + ["o" * n for n in range(6, 17)]
    )
    return [
        case_of(rectangle("square", Goal.at_most(1), scattered | {(0, 7)})),
        case_of(rectangle("diagonal", apart, {(3, 3)}), fewest_moves=True),
        case_of(Game(Position.from_rows(triangle)), fewest_moves=True),
    ]


def from_file(path):
    """The groups that a file of cases can stand in for."""
    cases = read_cases(path)
    rest = [case for case in cases if not case["reachable"]]
    return {
        "winnable": lambda: [
            case for case in cases if case["reachable"] and case["board"] in CLASSIC
        ],
        "lost-english": lambda: [case for case in rest if case["board"] in ENGLISH],
        "lost-other": lambda: [case for case in rest if case["board"] in ("european", "drawn")],
    }


def groups(data_file, seed):
    """By name, a function that makes the group's cases. The seed is for the random games."""
    # Far harder than the rest, so that they run into the limits.
    endless = [
        case_of(Game(Position.from_rows(SCATTERED_9_BY_9))),
        case_of(Game(Position.from_rows(FULL_9_BY_9)), fewest_moves=True),
        case_of(Game(Game.named("wiegleb", "e1").start, Goal.on("e1"))),
        *widest_boards(),
    ]

    def games(board, share_to_any, count):
        return islice(lost_games(board, share_to_any, seed), count)

    def standard(count):
        return islice(standard_games(seed), count)

    def each(boards, count):
        return chain.from_iterable(games(board, 0.25, count) for board in boards)

    made = {
        "problems": lambda: read_cases("problems.jsonl"),
        "winnable": lambda: map(last_winnable, each(("english", "european", "triangle"), 20)),
        "lost-english": lambda: some_lost(games("english", 0.25, 80), seed),
        "lost-other": lambda: some_lost(each(("european", "asymmetric", "square36"), 14), seed),
        "best-result": lambda: (
            {**c, "work": "best", "seconds": 20} for c in made["lost-english"]()
        ),
        "games": lambda: whole_games(["english"] * 4 + ["european", "triangle"], "hint", seed),
        "judge": lambda: whole_games(["english"] * 8, "judge", seed),
        "large-boards": lambda: [
            case_of(Game.named(name), reachable=True)
            for name in ("wiegleb", "diamond", "triangle21")
        ],
        "first-lost-english": lambda: map(first_lost, games("english", 0.25, 500)),
        "first-lost-european-hole": lambda: map(first_lost, games("european", 0, 200)),
        "first-lost-european-any": lambda: map(first_lost, games("european", 1, 200)),
        "review": lambda: islice(games_to_review("english", seed), 200),
        "put-back": lambda: islice(lost_positions("english", seed), 200),
        "review-european": lambda: islice(games_to_review("european", seed), 100),
        "standard-winnable": lambda: (
            with_history(after(g, losing_jump(g) - 1), reachable=True) for g in standard(60)
        ),
        "standard-first-lost": lambda: (
            with_history(after(g, losing_jump(g))) for g in standard(60)
        ),
        "standard-review": lambda: (with_history(g, work="review") for g in standard(60)),
        "standard-judge": lambda: (c for g in standard(4) for c in each_position(g, "judge")),
        "plans": lambda: [{**case, "work": "plan"} for case in read_cases("problems.jsonl")],
        "plans-random": lambda: (last_winnable(g, work="plan") for g in each(CROSSES, 30)),
        "traps": lambda: (c for g in each(CROSSES, 100) for c in lost_with_few_pegs(g)),
        "diamond": lambda: [case_of(Game.named("diamond"), reachable=True)] * 9,
        "last-classics": lambda: [
            case_of(Game.named(*problem), seconds=120, reachable=False)
            for problem in [("wiegleb", "e1", "e1"), ("diamond", "d2", "f8")]
        ],
        "hard": lambda: islice(first_doubtful(seed), 20),
        "time-limit": lambda: [
            {**c, "work": "limit", "seconds": s} for c in endless for s in (1, 10)
        ],
        "memory": lambda: [{**case, "work": "limit", "seconds": 86_400} for case in endless],
    }
    if data_file:
        made |= from_file(data_file)
    return made
