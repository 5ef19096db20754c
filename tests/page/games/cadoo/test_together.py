"""The family against the mascot, on the page."""

from random import Random

import pytest

from gamenight.cadoo.together import MASCOT
from gamenight_web.page.games.cadoo.cover.sofa import Sofa, line_up
from gamenight_web.page.games.cadoo.screens import words
from gamenight_web.page.household.person import Household, Person
from tests.cadoo.table import SPOTS, STUNT, Table
from tests.lengths import long
from tests.page.games.cadoo.games import THREE_HEARTS, one_board_won, together
from tests.page.phone import Phone
from tests.page.playing import new_game, resume, steps_to_a_win
from tests.page.saves import card_of, stored


def about_to_miss(turns=()):
    match = together(turns)
    match.play(("roll",), supply=lambda want, rng: card_of("stunt"))
    match.play(("start",))
    return resume(match)


def his_spots(phone):
    return phone.device.canvases["board"].board.spots_of(MASCOT)


@pytest.mark.parametrize("taps", [["play stop"], ["onward", "menu", "play stop"]])
def test_a_family_can_finish_after_one_board_with_a_party_and_a_page_in_the_scrapbook(taps):
    phone = resume(one_board_won(), pause="reply")
    phone.tap(*taps)
    phone.wait(2)
    assert ("You all win!" in phone.text, "rematch" in phone.actions) == (True, True)
    phone.reload()
    phone.tap(*phone.offers("home"), "scrapbook")
    assert "beat the mascot" in phone.text


def test_a_child_who_cannot_read_flips_a_readers_solo_and_chooses_its_spot():
    table = Table(together="sleepy", ages=[[1], [3]], youngest=1)
    phone = Phone(
        stored(table.record(["roll", "solo", STUNT, "6", "6", " ".join(SPOTS)]).match),
        "?game=cadoo",
        can_speak=True,
    )
    phone.tap(*phone.offers("carry-on"))
    assert "Ada, press the big button to flip Ben’s card" in phone.asked("speak")[-1][0]
    phone.tap("play start", "play got-it")
    assert ("Ada, pick a spot!" in phone.text, "Ada, you tap" in phone.asked("speak")[-1][0]) == (True, True)


@pytest.mark.parametrize(
    ("age", "chosen", "mood"), [(1, "", "sleepy"), (2, "", "playful"), (1, "crafty", "crafty")]
)
def test_until_a_mood_is_chosen_he_is_gentlest_with_the_youngest(age, chosen, mood):
    home = Household((Person("ada", "Ada", "fox", age), Person("mum", "Mum", "lion", 3)))
    assert line_up(Sofa(("ada", "mum"), mood=chosen), home).plan().options["together"] == mood


def test_in_a_crowd_the_next_match_begins_with_whoever_had_no_turn():
    phone = resume(one_board_won([f"P{seat}" for seat in range(12)]), pause="reply")
    taken = len(phone.match.view(None).turns)
    phone.tap("play stop")
    assert "Play again, so all get a go" in phone.text
    phone.tap("rematch")
    assert phone.match.view(None).leader.name == f"P{taken}"


def test_he_thinks_and_then_places_and_says_where():
    phone = about_to_miss()
    phone.tap("play miss")
    assert ("mascot-think" in phone.markup, his_spots(phone)) == (True, set())
    phone.wait(1.2)
    (spot,) = his_spots(phone)
    assert words.where(spot).lower() in phone.asked("announce")[-1][0]
    phone.reload()
    assert his_spots(phone) == {spot}
    phone.tap("onward")
    assert "Ben, your turn!" in phone.text


def test_undo_takes_his_move_back_too_and_he_makes_the_same_one_again():
    phone = about_to_miss()
    phone.tap("play miss")
    phone.wait(2)
    first = his_spots(phone)
    phone.tap("undo")
    assert not phone.match.view(None).board.spots_of(MASCOT)
    phone.tap("play miss")
    phone.wait(2)
    assert his_spots(phone) == first


def test_he_gloats_when_he_blocks():
    phone = about_to_miss(THREE_HEARTS)
    assert phone.match.view(None).together.reply.deed == "dozed"
    phone.tap("play miss")
    phone.wait(2)
    assert "Hee hee! Blocked!" in phone.text


def test_he_dozes_with_the_familys_line_in_plain_sight():
    phone = resume(together(THREE_HEARTS), pause="reply")
    assert "mascot-sleep" in phone.markup
    phone.tap("onward")
    assert "The family needs one more!" in phone.asked("announce")[-1][0]


def test_a_won_board_is_shown_before_it_is_cleared():
    phone = about_to_miss(THREE_HEARTS)
    phone.tap("play got-it", "pick place d2", "play place d2")
    phone.wait(2)
    assert phone.device.canvases["board"].winning == (("a2", "b2", "c2", "d2"),)
    assert "Your board!" in phone.text
    assert "1 of 2 boards won" in phone.markup
    phone.tap("onward")
    assert len(phone.device.canvases["board"].board.open_spots()) == 16


@pytest.mark.parametrize(
    ("turns", "said"),
    [(None, ("You all win!", "Well played!")), ("-" * 40, ("The mascot wins!", "That was fun!"))],
)
def test_the_finish_shows_every_board_and_he_is_kind_either_way(turns, said):
    match = together(turns)
    phone = resume(match)
    assert all(each in phone.text for each in said)
    boards = [painter.board for name, painter in phone.device.canvases.items() if name.startswith("board")]
    assert boards == [each.board for each in match.view(None).together.boards]


@pytest.mark.parametrize("seed", [1, *(long(n) for n in range(2, 8))])
def test_a_match_is_played_out_and_reopens_at_the_same_step(seed):
    phone = new_game("cadoo", ages=[[1], [3]], together="sleepy", phone={"seed": seed, "can_speak": True})
    for step, _ in enumerate(steps_to_a_win(phone, Random(seed))):
        if step % 13 == 0:
            actions = phone.actions
            phone.reload()
            assert phone.actions == actions
    assert phone.match.over


def test_a_guessed_secret_is_told_as_soon_as_its_heart_is_down():
    match = together(THREE_HEARTS)
    told = f"It was “{match.view(None).turns[-1].card.answer}”"
    phone = Phone(stored(match, pause="reply"), "?game=cadoo")
    assert told in phone.text
    phone.tap("onward")
    assert told not in phone.text
