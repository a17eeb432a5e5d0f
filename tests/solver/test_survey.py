from itertools import count

from pegsolitaire import Game, check
from pegsolitaire.solver.questions.review import Reviewing
from pegsolitaire.solver.questions.survey import Judge
from pegsolitaire.solver.steps import run_to_end
from pegsolitaire.solver.verdict import decide, front


def test_a_review_cut_short_gives_a_true_range_that_narrows_with_time():
    game = Game.named("english", "c3")
    while legal := game.position.legal_jumps():
        game = game.play(legal[-1])
    truth = [check(Game(position), seconds=600).verdict for position in game.positions]
    unknown = []
    for looks_at_the_clock in [10, 300, 1000, 10**9]:
        clock = count(0, 0.0001).__next__
        verdicts = run_to_end(
            Reviewing(game).run(min(looks_at_the_clock * 0.0001, 86_400), clock)
        ).verdicts
        assert all(said in (true, "undecided") for said, true in zip(verdicts, truth, strict=True))
        unknown.append(verdicts.count("undecided"))
    assert unknown == sorted(unknown, reverse=True)
    assert (0 < unknown[1] < len(truth), unknown[-1]) == (True, 0)


def test_a_survey_ends_when_all_that_is_open_has_met_its_caps(monkeypatch):
    monkeypatch.setattr(front, "MOST_IN_LEVEL", 1)
    monkeypatch.setattr(decide, "most_width", lambda layout: 1)
    monkeypatch.setattr(decide, "_FIRST_WIDTHS", ())
    monkeypatch.setattr("pegsolitaire.solver.questions.review._GLIMPSE_WIDTH", 1)
    game = Game.named("european").play("e1-c1")
    judge, review = Judge(game), Reviewing(game)
    assert set(run_to_end(judge.run(1, lambda: 0)).values()) == {"undecided"}
    assert run_to_end(review.run(1, lambda: 0)).verdicts == ("undecided",) * 2
    assert judge.stopped == review.stopped == "caps"
