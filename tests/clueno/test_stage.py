"""The stage's script and the rivals' remarks."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from gamenight.clueno import RULES, patter
from gamenight.clueno.bots import LEVELS
from gamenight.clueno.characters import RIVALS, last_word, remark, remarks
from gamenight.clueno.review import as_of
from gamenight.clueno.stage import BeatKind, beats, latest_turn, script
from tests.clueno.games import lively
from tests.clueno.table import ADA, BEN, RIGHT, WRONG, Table
from tests.clueno.test_secrecy import every_secret, games

IDS = list(RIVALS)
SEEDS = range(30)


def sentences(table, turn=1):
    return [beat.sentence for beat in beats(table.view(), turn)]


def cast_for(view, seed):
    """Rivals in all seats but one, or in only one."""
    seats = range(1, len(view.names)) if seed % 2 else [1]
    return {seat: IDS[(seed // 2 + seat) % len(IDS)] for seat in seats}


def test_a_suggestion_is_answered_seat_by_seat():
    table = Table().play("suggest white airliner").play("show white")
    assert sentences(table) == [
        "Ada asks about White, the Airliner and Stonehenge.",
        "Ben has nothing to show.",
        "Cy shows Ada a card.",
    ]
    assert beats(table.view(), 1)[0].speech == "Have you got White, the Airliner or Stonehenge?"
    assert [beat.cards for beat in beats(table.view(), 1)[1:]] == [(), ()]


def test_a_question_that_nobody_answers_gets_a_beat_of_its_own():
    assert (
        sentences(Table().play("suggest plum seaplane"))[-1] == "Nobody can show one! But Ada may hold some."
    )


def test_a_journey_says_who_is_displaced_and_what_comes_next():
    assert sentences(Table("travel").play("travel york-minster")) == [
        "Ada goes to York Minster, and sends Ben to Stonehenge.",
        "Ada will ask about York Minster next turn.",
    ]
    assert len(sentences(Table("travel", boxed=True).play("travel york-minster"))) == 1


def test_an_accusation_shows_its_cards_only_when_it_is_right():
    wrong, right = beats(Table().play(WRONG, "travel").view(), 1), beats(Table().play(RIGHT).view(), 1)
    assert wrong[0] == right[0]
    assert [(beat.kind, beat.cards) for beat in wrong] == [("accuse", ()), ("wrong", ())]
    assert right[1].sentence == "Ada is right! It was Plum, by seaplane, to Stonehenge."


def test_every_turn_has_beats_and_every_kind_of_beat_is_played():
    kinds = set()
    for _, onlooker in map(lively, SEEDS):
        assert list(script(onlooker)) == list(range(1, onlooker.turn + 1))
        assert latest_turn(onlooker) == onlooker.turn
        kinds |= {beat.kind for turn in script(onlooker).values() for beat in turn}
    assert kinds == set(get_args(BeatKind))
    assert (latest_turn(Table().view()), beats(Table().view(), 1)) == (0, ())


@every_secret
def test_twin_games_give_the_same_beats_and_remarks(secret):
    rng, differing = Random(0), 0
    for game in games():
        twin = secret(game, None, rng)
        state, other = list(zip(game.states, twin.states, strict=False))[-1]
        one, two = RULES.view(state, None), RULES.view(other, None)
        assert script(one) == script(two)
        assert remarks(one, cast_for(one, 1)) == remarks(two, cast_for(two, 1))
        differing += state != other
    assert differing


@pytest.mark.parametrize("call", [script, latest_turn, lambda view: remarks(view, {})])
def test_a_seats_view_is_refused(call):
    with pytest.raises(ValueError, match="onlooker"):
        call(Table().view(ADA))


def test_there_are_two_rivals_at_each_level():
    assert [rival.level for rival in RIVALS.values()] == [level for level in LEVELS for _ in range(2)]


def test_only_rivals_speak_and_never_the_same_words_twice_in_a_game():
    own_turns = spoken = 0
    for seed in SEEDS:
        _, onlooker = lively(seed)
        cast, told = cast_for(onlooker, seed), script(onlooker)
        said = remarks(onlooker, cast)
        assert len({each.words for each in said.values()}) == len(said)
        for turn, (seat, words, beat) in said.items():
            assert seat in cast
            assert 0 <= beat < len(told[turn])
            assert words[0].isupper()
        turns = [turn for turn in told if told[turn][0].seat in cast and turn <= 30]
        own_turns += len(turns)
        spoken += len(said.keys() & turns)
    assert spoken > 0.9 * own_turns > 200


def test_a_remark_stays_the_same_as_the_game_goes_on():
    _, onlooker = lively(5)
    cast = cast_for(onlooker, 5)
    for turn in range(1, onlooker.turn):
        then = replace(as_of(onlooker, turn), phase="choose", winner=None)
        assert remark(then, cast, turn) == remark(onlooker, cast, turn)


CARD_BLANKS = ("suspect", "vehicle", "destination")
BLANKS = {
    **dict.fromkeys(["all-snoop", "nobody", "wrong", "won", "escaped"], ()),
    **dict.fromkeys(["snoop", "tip", "yes", "no", "lost", "their-nobody", "their-wrong"], ("who",)),
    **dict.fromkeys(["my-snoop", "my-tip", "my-yes", "my-no"], ("who",)),
    **dict.fromkeys(["swap", "my-swap"], ("who", "destination")),
    "ask": CARD_BLANKS,
    "their-ask": ("who", *CARD_BLANKS),
    "move": ("destination",),
    "sleuth": ("topic",),
}


@pytest.mark.parametrize("rival", IDS)
def test_a_rival_has_short_lines_for_every_occasion_with_only_its_blanks(rival):
    for occasion, blanks in BLANKS.items():
        lines = patter.lines_for(rival, occasion)
        assert lines
        words = {form: "Ada" for blank in blanks for form in (blank, blank.title())}
        assert all(len(line.format(**words)) <= 64 for line in lines)


def test_a_rival_has_a_last_word_for_winning_and_losing():
    end, cast = Table().play(RIGHT).view(), {ADA: "cog", BEN: "rivet"}
    assert last_word(end, cast, ADA) in patter.lines_for("cog", "won")
    assert last_word(end, cast, BEN) in [line.format(who="Ada") for line in patter.lines_for("rivet", "lost")]
    with pytest.raises(ValueError, match="once the game is over"):
        last_word(Table().view(), cast, ADA)


@pytest.mark.parametrize(("cast", "cause"), [({9: "cog"}, "no seat 9"), ({0: "zed"}, "no rival 'zed'")])
def test_a_bad_cast_names_its_cause(cast, cause):
    with pytest.raises(ValueError, match=cause):
        remarks(Table().view(), cast)
