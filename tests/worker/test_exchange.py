import json
from itertools import count

import pytest

from pegsolitaire import Game, Goal, check
from pegsolitaire.wire import game_data
from pegsolitaire.worker.scheduler import Scheduler

ENDLESS = {"op": "solve", "game": game_data(Game.named("wiegleb")), "fewest_moves": True}
QUICK = {"op": "check", "game": game_data(Game.named("triangle"))}


def send(scheduler, *requests):
    return json.loads(scheduler.exchange(json.dumps(requests)))


def replies(scheduler, *requests):
    result = send(scheduler, *requests)
    yield from result["replies"]
    while result["busy"]:
        result = send(scheduler)
        yield from result["replies"]


def ask(op, game):
    *_, last = replies(Scheduler(), {"id": 1, "op": op, "game": game_data(game), "seconds": 600})
    assert last["type"] == "done", last
    return last["value"]


def test_a_long_search_reports_progress_and_stops_on_cancel():
    scheduler = Scheduler()
    first = next(replies(scheduler, {"id": 1, **ENDLESS}))
    assert (first["type"], first["value"]["fewest_moves_proven"]) == ("progress", False)
    assert send(scheduler, {"id": 1, "op": "cancel"}) == {"replies": [], "busy": False}


def test_an_urgent_request_goes_before_a_newer_one():
    both = replies(Scheduler(), {"id": 1, "priority": 2, **QUICK}, {"id": 2, **ENDLESS})
    assert next(reply["id"] for reply in both if reply["type"] == "done") == 1


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"op": "solve", "game": {"start": "oo?"}}, "invalid"),
        ({"op": "solve", "game": {"start": "oo.", "jumps": ["c1-a1"]}}, "illegal-jump"),
        ({**QUICK, "seconds": 10**6}, "limit"),
        ({**QUICK, "op": "dance"}, "invalid"),
        ({"op": "solve"}, "internal"),
    ],
)
def test_a_bad_request_gets_an_error_and_spoils_no_other(request_, code):
    by_id = {r["id"]: r for r in replies(Scheduler(), {"id": 1, **QUICK}, {"id": 2, **request_})}
    assert by_id[2]["code"] == code
    assert by_id[1]["value"]["verdict"] == "reachable"


def test_judge_tells_safe_jumps_from_losing_ones():
    game = Game.named().play("d2-d4", "d5-d3", "b4-d4")
    verdicts = ask("judge", game)["judge"]
    assert set(verdicts) == set(map(str, game.position.legal_jumps()))
    assert [jump for jump in verdicts if verdicts[jump] != "reachable"] == ["d3-d5"]


def test_review_finds_the_first_losing_jump_and_one_that_wins():
    game = Game.named("triangle")
    while legal := game.position.legal_jumps():
        game = game.play(legal[-1])
    truth = [check(Game(position)).verdict for position in game.positions]
    review = ask("review", game)
    assert review["verdicts"] == truth
    first = review["mistakes"][0]
    assert (first["jump"], first["loses_goal"]) == (truth.index("impossible"), True)
    assert len(game.positions[first["jump"] - 1].play(first["line"]).pegs) == 1


def test_review_of_a_game_that_could_never_be_won_blames_no_jump():
    review = ask("review", Game(Game.named().start, Goal.on("c1")).play("d2-d4"))
    assert (review["verdicts"], review["mistakes"]) == (["impossible"] * 2, [])


def test_finishes_and_complements_cover_every_hole():
    finishes, complements = (
        ask(op, Game.named("triangle"))[op] for op in ("finishes", "complements")
    )
    assert {hole for hole in finishes if finishes[hole] != "impossible"} == {"1", "7", "10", "13"}
    assert {hole for hole in complements if complements[hole] != "reachable"} == {"5", "8", "9"}


def test_a_job_that_has_to_start_again_keeps_only_the_time_it_had_left():
    clock = count(0, 0.005).__next__
    scheduler = Scheduler(clock)
    send(scheduler, {"id": 1, **ENDLESS, "seconds": 2})
    while clock() < 1.8:
        send(scheduler)
    urgent = {"id": 2, **ENDLESS, "seconds": 1.2, "priority": 1}
    done = {r["id"]: (clock(), r) for r in replies(scheduler, urgent) if r["type"] == "done"}
    assert done[1][0] - done[2][0] < 1.2
    assert done[1][1]["value"]["stopped"] == "time"


def test_every_proof_has_its_kind():
    stuck = ask("check", Game.named().play("d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"))
    by_class = ask("check", Game(Game.named().start, Goal.on("c1")))["proof"]
    assert stuck["proof"] == {"kind": "stuck", "values": {}}
    assert (by_class["kind"], len(by_class["values"]["colours"])) == ("class", 33)
    assert ask("check", Game.named("triangle"))["proof"] is None


def test_put_back_gives_backward_jumps_or_the_reason_why_none_can_help():
    found = ask("put-back", Game("o/../.../..../o.o.."))
    assert (len(found["back"]), len(found["jumps"]), found["fewest_back_proven"]) == (3, 5, True)
    assert ask("put-back", Game.named("european", "d4")) == {
        "back": None,
        "jumps": [],
        "fewest_back_proven": False,
        "reason": "class",
        "stopped": None,
        "searched": 0,
    }
