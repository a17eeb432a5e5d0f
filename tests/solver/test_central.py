"""The standard game's table. Its entries all win and number as published, so none is missing."""

import random
from collections import Counter

import pytest

from pegsolitaire import Game, Goal, Position, check
from pegsolitaire.solver.bits.sums import ByteSums, pack
from pegsolitaire.solver.bits.symmetry import Mirror, symmetries
from pegsolitaire.solver.verdict import central
from tests.model import replayed

LAYOUT = central.standard_task().layout


@pytest.fixture(scope="module")
def keys():
    return list(central.table().keys())


def test_the_table_is_at_most_2_mb():
    assert central.FILE.stat().st_size <= 2_000_000


def test_the_table_has_the_published_numbers_of_positions(keys):
    packed = pack(keys, LAYOUT.width)
    kept_by = Counter()
    for symmetry in symmetries(LAYOUT):
        images = ByteSums(symmetry).sums(packed)
        kept_by.update(key for key, image in zip(keys, images, strict=True) if key == image)
    assert 2 * len(set(keys)) == 1_679_072
    assert 2 * sum(8 // count for count in kept_by.values()) == 13_428_122


def test_sampled_entries_lie_on_a_line_from_the_start_to_d4(keys):
    sample = random.Random(1).sample(keys, 150)
    assert Mirror(LAYOUT, symmetries(LAYOUT)).least(sample) == sample
    for pegs in sample + [LAYOUT.full ^ key for key in sample]:
        for jump in central.table().line_from(pegs):
            assert pegs & LAYOUT.flips[jump] == LAYOUT.needs[jump]
            pegs ^= LAYOUT.flips[jump]
        assert pegs == LAYOUT.bits(["d4"])


def test_the_table_agrees_with_search_on_every_jump_of_random_games(monkeypatch):
    rng, verdicts = random.Random(2), {}
    for _ in range(4):
        game = Game.named()
        while len(game.jumps) < 31:
            options = {game.play(jump): None for jump in game.position.legal_jumps()}
            options = {option: check(option).verdict for option in options}
            game = rng.choice([option for option in options if options[option] == "reachable"])
            verdicts |= options if len(game.jumps) > 13 else {}
    monkeypatch.setattr(central, "covers", lambda task: False)
    assert {game: check(game).verdict for game in verdicts} == verdicts
    assert min(Counter(verdicts.values()).values()) > 80


def test_a_winnable_position_that_the_standard_start_cannot_reach_is_not_called_lost():
    rng, outside = random.Random(3), 0
    while outside < 25:
        pegs = LAYOUT.bits(["d4"])
        for _ in range(rng.randint(15, 24)):
            if undo := LAYOUT.legal(LAYOUT.full ^ pegs):
                pegs ^= LAYOUT.flips[rng.choice(undo)]
        if not central.table().wins(pegs):
            outside += 1
            holes = {name for name, hole in LAYOUT.index.items() if pegs >> hole & 1}
            game = Game(Position(LAYOUT.board, holes), Goal.on("d4"))
            assert replayed(game, check(game).jumps) == {"d4"}


def test_a_lost_position_of_the_game_is_known_without_its_history():
    lost = Game.named().play("d2-d4", "d5-d3", "b4-d4", "d3-d5")
    assert check(lost).reason == check(Game(lost.position, lost.goal)).reason == "table"


def test_the_solver_is_right_without_the_table_and_uses_it_once_it_arrives(monkeypatch, tmp_path):
    data = central.FILE.read_bytes()
    monkeypatch.setattr(central, "FILE", tmp_path / "central.bin")
    lost = Game.named().play("d2-d4", "d5-d3", "b4-d4", "d3-d5")
    assert replayed(Game.named(), check(Game.named()).jumps) == {"d4"}
    assert check(lost, seconds=600).reason in ("pagoda", "exhausted")
    central.FILE.write_bytes(data)
    assert check(lost).reason == "table"
