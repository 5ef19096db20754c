"""Playing Cadoo again: who starts, and how the rounds are counted."""

from random import Random

import pytest

from tests.page.games.cadoo.games import BEN_HAS_THREE
from tests.page.phone import Phone
from tests.page.playing import new_game, play_to_a_win, resume
from tests.page.saves import cadoo, drawing, stored


def test_the_ending_counts_the_winners_rounds_across_rematches_and_reloads():
    phone, winners = new_game("cadoo"), []
    for seed in range(3):
        play_to_a_win(phone, Random(seed))
        winners += phone.match.view(None).winners
        phone.reload()
        assert (f"{winners.count(winners[-1])} out of {seed + 1} rounds" in phone.text) == (seed > 0)
        phone.tap("rematch")
        assert f"Round {seed + 2}! The last one went to {phone.match.names[winners[-1]]}." in phone.text


def test_the_tokens_keep_their_colours_in_a_rematch():
    phone = new_game("cadoo", tokens=[2, 0])
    play_to_a_win(phone, Random(1))
    phone.tap("rematch")
    assert phone.device.canvases["board"].tokens == (2, 0)


@pytest.mark.parametrize(("size", "label"), [(3, "Play again"), (5, "Round 2, so all get a go")])
def test_the_ending_asks_for_another_game_if_some_of_a_team_had_no_turn(size, label):
    teams = [[f"{side}{member}" for member in range(size)] for side in "AB"]
    turns = ("a1", "-", "b1", "-", "c1", "-", "d1")
    assert label in resume(cadoo(turns, names=["Owl", "Bee"], teams=teams, ages=[[2] * size] * 2)).text


def test_round_two_begins_with_somebody_who_had_no_turn():
    teams = [["Al", "Bo"], ["Cy", "Di"], ["Ed", "Flo", "Gil", "Hal"]]
    turns = ("a1", "-", "-", "b1", "-", "-", "c1", "-", "-", "d1")
    phone = resume(cadoo(turns, names=["Owl", "Bee", "Bat"], teams=teams, ages=[[2] * len(t) for t in teams]))
    phone.tap("rematch")
    assert phone.match.view(None).leader.name == "Hal"


def test_a_rematch_is_one_tap_with_the_same_table_and_a_clean_pad():
    match = cadoo((*BEN_HAS_THREE, "-", "d4"), levels=[1, 2, 3, 1], teams=[["A", "B"], [], [], []])
    storage = stored(match)
    storage.update(drawing(0))
    phone = Phone(storage, "?game=cadoo")
    phone.tap("rematch")
    view = phone.match.view(None)
    assert (view.sides, view.turns) == (match.view(None).sides, ())
    assert not drawing(0).keys() & storage.keys()


def test_a_rematch_carries_on_each_teams_order_and_the_winners_do_not_start():
    teams, ages = [["Al", "Bo", "Cy"], ["Di", "Ed"]], [[3, 2, 1], [3, 1]]
    won = cadoo(("a1", "-", "b1", "-", "c1", "-", "d1"), names=("Reds", "Blues"), teams=teams, ages=ages)
    phone = resume(won)
    phone.tap("rematch")
    view = phone.match.view(None)
    assert [(each.name, each.level) for each in view.people] == [
        ("Bo", 2),
        ("Cy", 1),
        ("Al", 3),
        ("Ed", 1),
        ("Di", 3),
    ]
    assert view.leader.name == "Ed"
