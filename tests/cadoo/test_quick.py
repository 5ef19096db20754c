"""Quick five."""

import json
from itertools import pairwise
from random import Random

import pytest

from gamenight import IllegalMove
from gamenight.cadoo.cards import BAND, LEVELS, Tile
from gamenight.cadoo.quick import WRITTEN, Round
from tests.cadoo.table import STUNT


def right_move(round_):
    card = round_.card
    if round_.phase != "puzzle":
        return round_.moves[0]
    if card.kind == BAND:
        return "note", card.answer.split()[len(round_.band.played)]
    return "answer", str(next(filter(card.is_right, range(len(card.choices)))))


@pytest.mark.parametrize("quiet", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_round_is_five_varied_puzzles_at_the_level_that_mark_themselves(level, quiet):
    for seed in range(15):
        cards = Round.deal(level, Random(seed), quiet=quiet).cards
        assert [card.level for card in cards] == [level] * 5
        assert len({card.id for card in cards}) == 5
        assert len({card.kind for card in cards}) >= 3
        assert sum(card.kind == BAND for card in cards) == (not quiet)
        assert all(card.choices or card.kind == BAND for card in cards)


@pytest.mark.parametrize("quiet", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_round_opens_with_a_written_card_and_never_tests_memory_twice_running(level, quiet):
    for seed in range(40):
        cards = Round.deal(level, Random(seed), quiet=quiet).cards
        assert cards[0].kind in WRITTEN
        assert (cards[-1].kind == BAND) != quiet
        assert (True, True) not in pairwise(bool(card.preview) or card.kind == BAND for card in cards)


def test_a_pre_readers_choices_are_all_pictures():
    cards = [card for seed in range(30) for card in Round.deal(1, Random(seed)).cards]
    assert all(Tile.read(choice).picture for card in cards for choice in card.choices)


def test_rounds_do_not_repeat_what_has_been_seen():
    rng, seen = Random(0), []
    for _ in range(8):
        seen += [card.id for card in Round.deal(2, rng, seen).cards]
    assert len(set(seen)) == 40


@pytest.mark.parametrize("level", LEVELS)
def test_right_answers_score_five_and_every_step_can_be_saved(level):
    phases = set()
    for seed in range(6):
        round_ = Round.deal(level, Random(seed))
        while round_.moves:
            phases.add(round_.phase)
            round_ = round_.play(right_move(round_))
            assert Round.from_data(json.loads(json.dumps(round_.to_data()))) == round_
        assert (round_.phase, round_.score) == ("over", 5)
    assert phases >= {"puzzle", "marked"}


def test_a_wrong_answer_or_a_pass_scores_nothing_and_cannot_be_claimed():
    round_ = Round.deal(2, Random(1))
    while round_.moves:
        with pytest.raises(IllegalMove):
            round_.play(("got-it",))
        wrong = [move for move in round_.moves if move != right_move(round_)]
        round_ = round_.play((wrong or round_.moves)[0 if round_.at % 2 else -1])
    assert round_.results == (False,) * 5


def test_a_memory_card_is_studied_before_it_can_be_answered():
    rounds = (Round.deal(1, Random(seed)) for seed in range(500))
    round_ = next(each for each in rounds if each.cards[1].preview).play(("miss",)).play(("next",))
    assert (round_.phase, round_.moves, round_.play(("start",)).phase) == ("study", (("start",),), "puzzle")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"level": 4}, "level must be one of"),
        ({"cards": []}, "must number 5"),
        ({"cards": [STUNT] * 5}, "must mark themselves"),
        ({"log": ["next"]}, "cannot be played now"),
    ],
)
def test_a_damaged_round_is_refused_with_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Round.from_data({**Round.deal(1, Random(0)).to_data(), **change})


@pytest.mark.parametrize("quiet", [False, True])
def test_a_wordless_round_asks_and_answers_in_pictures(quiet):
    for seed in range(15):
        dealt = Round.wordless(Random(seed), quiet=quiet)
        assert Round.from_data(dealt.to_data()) == dealt
        assert len({card.text for card in dealt.cards}) == 5
        assert all(card.scene and card.level == 1 for card in dealt.cards)
        assert all(Tile.read(choice).picture for card in dealt.cards for choice in card.choices)
        assert any(card.noisy for card in dealt.cards) != quiet
