"""The whole family against the mascot."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from e2e.benchmarks import together as benchmark
from gamenight import Match
from gamenight.cadoo import standing
from gamenight.cadoo.board import LINES, Board
from gamenight.cadoo.together import FAMILY, MASCOT, MOODS, Luck, Together, after_turn
from tests.cadoo.household import TOGETHER, blank, finished, play_turn
from tests.cadoo.table import MIME, SPOTS, STUNT, Table

LAST_FIRST = tuple(reversed(SPOTS))


def board_of(picture):
    return Board(tuple({".": (), "F": (FAMILY,), "M": (MASCOT,)}[mark] for mark in picture.replace(" ", "")))


def reply(mood, picture, waking=1, missed=False):
    return after_turn(Together(mood), board_of(picture), Luck(waking, 6, LAST_FIRST), missed=missed)[0]


def roll(table, card=STUNT, waking="6"):
    """With a 6 he dozes after a success. When he does place, he fills the board from the bottom right."""
    die = ["combo", f"{(table.match.seat + 1) % 2} 0"] if card is MIME else ["solo"]
    return table.record(["roll", *die, card, waking, "6", " ".join(LAST_FIRST)]).play("start")


def win(table, *spots):
    for spot in spots:
        roll(table).play("got-it", f"place {spot}")
    return table


def lose_a_board(table):
    for _ in range(4):
        roll(table).play("miss")
    return table


@pytest.mark.parametrize("people", [2, 5, 16])
def test_two_to_sixteen_people_take_turns_each_at_their_own_level(people):
    ages = [[1 + seat % 3] for seat in range(people)]
    table = {"names": [f"P{seat}" for seat in range(people)], "ages": ages, "together": "crafty"}
    turns = finished(table, people, blank).view(None).turns
    assert [turn.side for turn in turns] == [number % people for number in range(len(turns))]
    assert all([turn.card.level] == ages[turn.side] for turn in turns if turn.card.deck == "solo")


@pytest.mark.parametrize(
    ("people", "options", "cause"),
    [
        (1, {}, "must number 2 to 16, not 1"),
        (17, {}, "must number 2 to 16, not 17"),
        (2, {"together": "grumpy"}, "mood must be one of: sleepy, playful, crafty"),
        (2, {"teams": [["Cy", "Di"], []]}, "Together has no teams"),
        (2, {"tokens": [1, 2]}, "Together has no teams or tokens"),
    ],
)
def test_a_table_that_cannot_play_together_is_refused_with_the_cause(people, options, cause):
    with pytest.raises(ValueError, match=cause):
        Match.start("cadoo", ["Ada"] * people, **{"together": "sleepy", **options})


@pytest.mark.parametrize("option", ["may_stop", "steady_die"])
def test_a_race_has_none_of_togethers_options(option):
    with pytest.raises(ValueError, match="only for a game of Together"):
        Match.start("cadoo", ["Ada", "Ben"], **{option: True})


@pytest.mark.parametrize("is_steady", [False, True])
def test_a_steady_die_is_fair_but_never_falls_one_way_three_times(is_steady):
    table = {"names": ["Ada", "Ben"], "together": "crafty", "steady_die": is_steady}
    games = [finished(table, seed, blank).view(None).turns for seed in range(30)]
    rolls = " ".join("".join(turn.card.deck[0] for turn in turns) for turns in games)
    assert ("sss" in rolls, "ccc" in rolls) == (not is_steady, not is_steady)
    assert rolls.count("s") == pytest.approx(rolls.count("c"), rel=0.2)


@pytest.mark.parametrize("may_stop", [False, True])
def test_a_family_may_stop_once_a_board_is_finished_if_the_match_was_begun_that_way(may_stop):
    table = win(Table(together="sleepy", may_stop=may_stop), "a1", "b1", "c1")
    assert table.moves == ["roll"]
    assert win(table, "d1").moves == ["roll", *["stop"] * may_stop]


@pytest.mark.parametrize(("won", "lost", "winners"), [(1, 0, (0, 1)), (1, 1, (0, 1)), (0, 1, ())])
def test_a_stopped_match_goes_by_its_finished_boards_and_the_family_wins_a_tie(won, lost, winners):
    table = win(Table(together="sleepy", may_stop=True), *("a1", "b1", "c1", "d1") * won)
    if lost:
        lose_a_board(table)
    view = win(table, "b2").play("stop").view()
    assert (view.phase, view.winners, view.together.wins) == ("over", winners, (won, lost))
    assert view.board == view.together.boards[-1].board
    assert Match.loads(table.match.dumps()).view(None) == view
    table.match.undo()
    assert table.view().board == board_of(".... .F.. .... ....")


@pytest.mark.parametrize(
    ("picture", "is_down"),
    [("M... ..M. ...M .M..", True), ("F... ..M. ...M .M..", False), (".... .... .... ....", False)],
)
def test_a_board_is_down_to_the_count_once_the_family_has_no_line_left(picture, is_down):
    view = replace(Table(together="sleepy").view(), board=board_of(picture))
    assert standing.is_down_to_the_count(view) == is_down


def test_everybodys_tokens_are_the_familys_and_a_combo_can_win_a_board():
    table = roll(win(Table(together="sleepy"), "a1", "b1", "c1"), MIME).play("got-it")
    assert (table.view().locks, table.view().guessed_by.name) == ((), "Ada")
    together = table.play("place d1").view().together
    assert together.just_finished == (board_of("FFFF .... .... ...."), FAMILY, (("a1", "b1", "c1", "d1"),))
    assert (together.wins, together.reply, table.view().board) == ((1, 0), None, Board())
    assert win(table, "a1").view().together.just_finished is None


def test_the_family_wins_with_two_boards_and_every_seat_is_a_winner():
    table = lose_a_board(win(Table(together="sleepy"), "a1", "b1", "c1", "d1"))
    assert (table.view().together.wins, table.match.over) == ((1, 1), False)
    view = win(table, "a1", "a2", "a3", "a4").view()
    assert (table.match.outcome.winners, view.lines) == ((0, 1), (("a1", "a2", "a3", "a4"),))
    assert view.board == view.together.boards[-1].board


def test_nobody_is_a_winner_when_the_mascot_takes_two_boards():
    table = lose_a_board(lose_a_board(Table(together="playful")))
    assert (table.view().together.wins, table.match.outcome.winners) == ((0, 2), ())


@pytest.mark.parametrize(("mood", "sixths"), [("sleepy", 3), ("playful", 4), ("crafty", 5)])
def test_he_places_after_every_miss_and_after_a_success_as_often_as_his_mood_says(mood, sixths):
    def deeds(missed):
        return [reply(mood, "F... .... .... ....", pips, missed).reply.deed for pips in range(1, 7)]

    assert deeds(missed=True) == ["placed"] * 6
    assert deeds(missed=False) == ["placed"] * sixths + ["dozed"] * (6 - sixths)


def test_he_blocks_unless_he_is_sleepy():
    replies = [reply(mood, ".... .... .... FFF.").reply for mood in MOODS]
    assert replies == [("placed", "d3"), ("blocked", "d4"), ("blocked", "d4")]


@pytest.mark.parametrize("mood", MOODS)
def test_he_would_rather_win_than_block(mood):
    together = reply(mood, "MMM. .... .... FFF.")
    assert (together.reply, together.just_finished.winner) == (("placed", "d1"), MASCOT)


@pytest.mark.parametrize(
    ("picture", "winner"),
    [("FFMM MMFF FFMM MMFF", FAMILY), ("FFMM MMFF FFMM MMF.", MASCOT), ("FFMM MMFF FFFM MMF.", FAMILY)],
)
def test_a_full_board_goes_to_most_tokens_and_the_family_wins_a_tie(picture, winner):
    assert reply("crafty", picture).just_finished[1:] == (winner, ())


@pytest.mark.parametrize("seed", range(8))
def test_undo_takes_back_his_token_and_cannot_roll_his_luck_again(seed):
    match, rng = Match.start("cadoo", seed=seed, **TOGETHER), Random(seed)
    match.supply = blank
    while not match.over:
        play_turn(match, rng)
        after, move = match.view(None), match._log[-1].move
        match.undo()
        assert len(match.view(None).turns) == len(after.turns) - 1
        match.play(move)
        assert match.view(None) == after


def test_no_view_shows_his_luck_before_he_replies():
    dozing, awake = (roll(Table(together="crafty"), waking=pips).play("got-it") for pips in "61")
    assert [dozing.view(seat) for seat in (0, 1, None)] == [awake.view(seat) for seat in (0, 1, None)]
    assert [table.play("place a1").view().together.reply.deed for table in (dozing, awake)] == [
        "dozed",
        "placed",
    ]


@pytest.mark.parametrize("mood", MOODS)
def test_any_match_is_saved_whole_and_its_boards_are_rightly_judged(mood):
    for seed in range(6):
        match = finished({**TOGETHER, "together": mood}, seed, blank)
        view = match.view(None)
        assert Match.loads(match.dumps()).view(None) == view
        assert sorted(view.together.wins) in ([0, 2], [1, 2])
        for board, winner, lines in view.together.boards:
            assert not any(map(board.spots_of(1 - winner).issuperset, LINES))
            assert all(map(board.spots_of(winner).issuperset, lines))
            assert lines or (not board.open_spots() and len(board.spots_of(winner)) >= 8)


def test_the_standing_counts_the_family_and_the_mascot():
    table = win(Table(3, together="sleepy"), "a1", "b1", "c1")
    view = roll(table).play("miss").view()
    assert standing.counts(view) == (3, 1)
    assert standing.threats(view) == (("d1", FAMILY, ("a1", "b1", "c1", "d1")),)


def test_a_careless_family_beats_him_far_more_often_when_he_is_sleepy_than_crafty():
    sleepy, crafty = (
        sum(bool(benchmark.play(mood, "careless", seed).winners) for seed in range(20))
        for mood in ("sleepy", "crafty")
    )
    assert sleepy >= 17 > 13 >= crafty > 0


@pytest.mark.parametrize("mood", MOODS)
def test_he_uses_his_luck_as_he_did_in_every_earlier_release(mood):
    """Families have saves like these, so they are never edited."""
    frozen = json.loads((Path(__file__).parent / "saves" / f"{mood}.json").read_text("utf-8"))
    boards = Match.loads(json.dumps(frozen["save"])).view(None).together.boards
    assert [each.board for each in boards] == list(map(board_of, frozen["boards"]))
