"""Seeded random games from a random vacancy to a goal that could be reached, as cases."""

import random
from itertools import cycle

from pegsolitaire import Game, Goal, Position, check, plan
from pegsolitaire.solver.questions.problems import allowed
from tests.bench.case import case_of

SECONDS, DOUBT = 60, 5


def random_game(rng, game, careful_jumps):
    """A seeded player who makes no mistake for a while, and then plays anything."""
    while legal := list(game.position.legal_jumps()):
        rng.shuffle(legal)
        if len(game.jumps) < careful_jumps:
            legal = (jump for jump in legal if check(game.play(jump)).verdict == "reachable")
        game = game.play(next(iter(legal)))
    return game


def careful_game(rng, game):
    """A model of a person, who keeps the pegs central and leaves none alone, with some noise."""
    board = game.start.board
    at = {hole: complex(*place) for hole, place in board.places.items()}
    centre = sum(at.values()) / len(at)
    near = {hole: {jump.over for jump in board.jumps if jump.origin == hole} for hole in at}

    def cost(jump):
        pegs = game.position.play([jump]).pegs
        far = sum(abs(at[hole] - centre) for hole in sorted(pegs))
        return far + 2 * sum(not near[hole] & pegs for hole in pegs) + rng.gauss(0, 1)

    while legal := game.position.legal_jumps():
        game = game.play(min(legal, key=cost))
    return game


def games_to_review(board, seed):
    """Whole games from any vacancy, in turn careful and random. One in four is for a named hole."""
    rng = random.Random(f"review {seed}")
    holes = list(Game.named(board).start.board.holes)
    for is_careful in cycle([True, False]):
        game = Game.named(board, rng.choice(holes))
        if rng.random() < 0.25:
            ends = [end for end in holes if check(Game(game.start, end)).verdict == "reachable"]
            game = Game(game.start, rng.choice(ends or holes))
        game = careful_game(rng, game) if is_careful else random_game(rng, game, 0)
        yield with_history(game, work="review", seconds=20)


def lost_positions(board, seed):
    """Up to 14 pegs, in turn from careful and random games, for d4 or one peg anywhere."""
    rng = random.Random(f"put back {seed}")
    holes = list(Game.named(board).start.board.holes)
    for is_careful in cycle([True, False]):
        is_central = board == "english" and rng.random() < 0.5
        game = Game.named(board) if is_central else Game.named(board, rng.choice(holes))
        if check(game).verdict == "reachable":
            game = careful_game(rng, game) if is_careful else random_game(rng, game, 0)
            few = [Game(each, game.goal) for each in game.positions if len(each.pegs) <= 14]
            if lost := [each for each in few if check(each).verdict == "impossible"]:
                yield case_of(rng.choice(lost), work="put-back", seconds=20)


def whole_games(boards, work, seed):
    """Each position of some games, with its history. Memory is kept from one to the next."""
    rng = random.Random(seed)
    for number, board in enumerate(boards):
        yield from each_position(random_game(rng, Game.named(board), 0 if number % 2 else 10), work)


def each_position(game, work):
    for played in range(len(game.jumps)):
        yield with_history(after(game, played), work=work, continues=played > 0)


def after(game, played):
    return Game(game.start, game.goal, game.jumps[:played])


def standard_games(seed):
    """Lost standard games without end, each with no mistake in its first 0 to 20 jumps."""
    rng = random.Random(seed)
    while True:
        game = random_game(rng, Game.named(), rng.randint(0, 20))
        if not game.goal.is_met(game.position):
            yield game


def with_history(game, **more):
    return case_of(game, start=game.start.rows(), jumps=list(map(str, game.jumps)), **more)


def lost_games(board, share_to_any, seed):
    """Games without end. That share of them are for one peg anywhere, the rest for a named hole."""
    rng = random.Random(seed)
    holes = list(Game.named(board).start.board.holes)
    verdicts = {}
    while True:
        to_any = rng.random() < share_to_any
        start = None
        while verdicts.get(start) != "reachable":
            goal = Goal.at_most(1) if to_any else Goal.on(rng.choice(holes))
            start = Game(Game.named(board, rng.choice(holes)).start, goal)
            verdicts[start] = verdicts.get(start) or check(start, seconds=SECONDS).verdict
        game = random_game(rng, start, 0)
        if not game.goal.is_met(game.position):
            yield game


def losing_jump(game):
    """The number of the jump after which the game is no longer shown winnable."""
    won, lost = 0, len(game.jumps)
    while won + 1 < lost:
        middle = (won + lost) // 2
        if check(after(game, middle), seconds=SECONDS).verdict == "reachable":
            won = middle
        else:
            lost = middle
    return lost


def first_lost(game):
    """The first position that is not shown winnable, without its history."""
    return case_of(after(game, losing_jump(game)))


def last_winnable(game, **more):
    return case_of(after(game, losing_jump(game) - 1), reachable=True, **more)


def some_lost(games, seed):
    """Of each game, a position from the losing jump on that still has a jump."""
    rng = random.Random(f"lost {seed}")
    for game in games:
        if later := range(losing_jump(game), len(game.jumps)):
            yield case_of(after(game, rng.choice(later[:4] if rng.random() < 0.5 else later)))


def lost_with_few_pegs(game):
    """The game's first lost position of at most 15 pegs, if it has one."""
    played = max(losing_jump(game), len(game.start.pegs) - 15)
    return [case_of(after(game, played), work="explain")] if played <= len(game.jumps) else []


def first_doubtful(seed):
    """Of random games on large boards, the first position that is not shown won in its time."""
    rng = random.Random(f"hard {seed}")
    square = Position.from_rows("/".join(["o" * 8] * 8)).board
    for board in cycle([Game.named("wiegleb").start.board, square]):
        game = Game(Position(board, board.holes.keys() - {rng.choice(allowed(board))[0]}))
        while game.position.legal_jumps() and check(game, seconds=DOUBT).verdict == "reachable":
            game = Game(game.position.play(rng.choice(game.position.legal_jumps())))
        yield case_of(game, seconds=DOUBT)


def twenty_pegs(seed):
    """Won English positions of 20 to 22 pegs: half from careless play, and half from careful."""
    rng = random.Random(f"counts {seed}")
    holes = list(Game.named().start.board.holes)
    for is_careful in cycle([False, True]):
        hole, pegs = rng.choice(holes), rng.randint(20, 22)
        game = Game.named("english", hole, rng.choice([[hole], "any"]))
        if is_careful:
            game = game.play(plan(game).jumps[: 32 - pegs])
        while len(game.position.pegs) > pegs and game.position.legal_jumps():
            game = game.play(rng.choice(game.position.legal_jumps()))
        if check(game).verdict == "reachable":
            yield case_of(game, work="count", seconds=60)


def scattered(seed):
    """English positions of 17 pegs, from careless play, that can come down to three pegs."""
    for lost in lost_games("english", 1, seed):
        game = Game(after(lost, 15).position, Goal.at_most(3))
        if len(game.start.pegs) == 17 and check(game).verdict == "reachable":
            yield case_of(game, work="fewest-moves", seconds=60, pegs=3)
