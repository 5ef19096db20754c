"""Cadoo as it is played on the page."""

import json
from itertools import pairwise
from random import Random

import pytest

from gamenight.cadoo.cards import FIRST_KINDS
from gamenight_web.page.games.cadoo import off_screen
from tests.page.games.cadoo.games import BEN_HAS_THREE
from tests.page.games.cadoo.running import ACT, running
from tests.page.phone import Phone
from tests.page.playing import new_game, play_to_a_win, resume
from tests.page.saves import cadoo, card_of, drawing, stored


def test_each_side_has_its_own_level_and_timer():
    phone = new_game("cadoo", levels=[1, 3], timers=[None, 30])
    assert [side[2:4] for side in phone.match.view(None).sides] == [(1, None), (3, 30)]
    play_to_a_win(phone, Random(1))
    assert {(turn.side, turn.card.level) for turn in phone.match.view(None).turns} == {(0, 1), (1, 3)}


def test_a_team_picks_its_performer_who_alone_may_look():
    phone = resume(cadoo(card=ACT, teams=[["Al", "Bo"], [], [], []]))
    phone.tap("eyes-shut")
    assert "Only Al looks" in phone.text
    phone.tap("eyes-open", "performer 1", "eyes-shut")
    assert "Only Bo looks" in phone.text


@pytest.mark.parametrize(("level", "said"), [(1, "Only Bo looks"), (3, "Al whispers it to Bo")])
def test_a_team_mate_whispers_a_secret_that_the_performer_cannot_read(level, said):
    teams = {"teams": [["Al", "Bo"], [], [], []], "ages": [[3, 1], [3], [3], [3]]}
    phone = resume(cadoo(card=card_of("act", level), **teams))
    phone.tap("performer 1", "eyes-shut")
    assert said in phone.text


@pytest.mark.parametrize("kind", ["act", "draw", "sculpt", "sound", "two-meanings"])
def test_the_secret_is_in_the_page_only_while_it_is_held_behind_shut_eyes(kind):
    card = card_of(kind, 2, lambda card: card.picture and not card.choices and card.picture != "amphora")
    phone = running(card)

    def shown():
        return {card.answer in phone.markup, f"picture-{card.picture}" in phone.markup}

    assert (shown(), phone.offers("decode")) == ({False}, [])
    phone.tap("eyes-shut")
    phone.app.tap("decode on")
    phone.wait(0.6)
    assert (shown(), "Eyes shut!" in phone.text) == ({False}, True)
    phone.wait(0.2)
    assert shown() == {True}
    phone.app.tap("decode off")
    assert (shown(), "play got-it" in phone.actions) == ({False}, True)


def test_a_short_tap_shows_no_secret():
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    phone.app.tap("decode on")
    phone.app.tap("decode off")
    phone.wait(2)
    assert ACT.answer not in phone.text
    assert "wiggle" in phone.markup


def test_after_a_short_tap_the_secret_can_be_seen_without_holding():
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    assert "decode toggle" not in phone.actions
    phone.app.tap("decode on")
    phone.app.tap("decode off")
    phone.tap("decode toggle")
    assert ACT.answer in phone.text
    phone.wait(7)
    assert (ACT.answer in phone.text, phone.offers("play")) == (False, [])
    phone.tap("eyes-open")
    assert "Start acting" in phone.text


def test_a_card_left_in_a_save_with_no_date_comes_back_by_way_of_the_board():
    phone = Phone(stored(cadoo(card=ACT)))
    phone.tap("open cadoo")
    assert ("Welcome back!" in phone.text, phone.offers("play")) == (True, [])
    phone.tap("carry-on", "play start", "home", "open cadoo")
    assert "play got-it" in phone.actions


def test_rivals_hear_what_they_stand_to_gain_before_they_guess():
    phone = resume(cadoo(card=ACT, teams=[["Al", "Bo"], [], [], []]))
    assert "The first rival to guess shares your spot." in phone.text


@pytest.mark.parametrize(
    "leave",
    [
        lambda phone: phone.wait(7),
        lambda phone: phone.app.look_away(),
        lambda phone: phone.app.back(),
        Phone.reload,
    ],
)
def test_a_secret_shown_by_a_tap_hides_itself(leave):
    phone = resume(cadoo(card=ACT))
    phone.tap("eyes-shut")
    phone.app.tap("decode toggle")
    assert ACT.answer in phone.text
    leave(phone)
    assert ACT.answer not in phone.text


def test_the_card_is_read_aloud_but_never_its_secret():
    phone = Phone(stored(cadoo(card=ACT)), "?game=cadoo", can_speak=True)
    phone.tap("speak", "play start", "speak", "eyes-shut")
    phone.app.tap("decode toggle")
    phone.tap("speak")
    assert sum(ACT.text in text for (text,) in phone.asked("speak")) == 2
    assert not any(ACT.answer in text for (text,) in phone.asked("speak") + phone.asked("announce"))


def test_a_pre_readers_choices_are_read_aloud():
    card = card_of("most-or-least", 1)
    phone = Phone(stored(cadoo(card=card, moves=["start"])), "?game=cadoo", can_speak=True)
    phone.tap("speak")
    assert all(choice.rpartition(": ")[2] in phone.asked("speak")[-1][0] for choice in card.choices)


def test_without_a_voice_there_is_no_button_to_read_aloud():
    assert "speak" not in resume(cadoo(card=ACT)).actions


def test_muting_silences_everything():
    phone = Phone()
    phone.tap("sound", "open cadoo new", "start")
    play_to_a_win(phone, Random(1))
    assert not phone.asked("play")


def test_a_spot_a_guesser_and_a_got_it_are_undone_with_the_same_card():
    phone = running()
    phone.wait(10)
    before = phone.match.dumps()
    phone.tap("play got-it", "play guessed 2", "pick place b2", "play place b2", "undo", "undo", "undo")
    assert phone.match.dumps() == before
    assert "50seconds" in phone.text


def test_a_locked_spot_says_why_and_cannot_be_taken():
    phone = resume(cadoo(BEN_HAS_THREE, ACT, ["start", "got-it", "guessed 1"]))
    phone.tap("pick place d4")
    assert "Locked! It would make four for Ben." in phone.text
    assert phone.device.canvases["board"].threatened == (("a4", "b4", "c4", "d4"),)
    assert not phone.offers("play")


def test_a_free_spot_is_not_called_locked():
    phone = resume(cadoo(BEN_HAS_THREE, ACT, ["start", "got-it", "guessed 1"]))
    phone.tap(next(pick for pick in phone.offers("pick place") if pick != "pick place d4"))
    assert "A locked spot would make four for Ben." in phone.text


@pytest.mark.parametrize(("right", "verdict"), [(True, "That’s right!"), (False, "Not this time!")])
def test_a_tapped_answer_is_marked_before_play_goes_on(right, verdict):
    card = card_of("most-or-least")
    phone = running(card)
    choice = next(n for n in range(len(card.choices)) if card.is_right(n) == right)
    phone.tap(f"pick answer {choice}", f"play answer {choice}")
    phone.reload()
    assert all(words in phone.text for words in (verdict, f"{card.answer}is right", card.fact))
    phone.tap("onward")
    assert ("Ada, pick a spot!" if right else "Ben, your turn!") in phone.text


@pytest.mark.parametrize(("kind", "switch"), [("sculpt", "real_clay"), ("draw", "real_paper")])
def test_real_clay_or_paper_leaves_the_screens_in_the_box(kind, switch):
    phone = resume(cadoo(card=card_of(kind)))
    phone.fill(f"switch {switch}", "on")
    phone.tap("play start")
    assert not phone.device.canvases
    assert "craft" in running(card_of(kind)).device.canvases


@pytest.mark.parametrize("level", [1, 2])
def test_the_youngest_may_answer_by_tapping_the_puzzles_own_picture(level):
    card = card_of("sharp-eyes", 1, lambda card: not card.preview)._replace(
        scene=((":cat-face:", ":frog:"),), choices=(":pig-face: Pig", ":frog: Frog"), answer="Frog"
    )
    phone = resume(cadoo(card=card, moves=["start"], levels=[level] * 4))
    phone.tap(*phone.offers("carry-on"))
    assert phone.offers("point") == ["point 1"] * (level == 1)
    phone.tap(*phone.offers("point"))
    assert ("play answer 1" in phone.actions) == (level == 1)


def test_a_whole_team_is_told_aloud_to_shut_its_eyes_for_a_check_and_then_to_open_them():
    card = card_of("two-meanings", 3, lambda card: not card.choices)
    table = {"names": ["Owls", "Gus"], "teams": [["Mum", "Ada"], []], "ages": [[3, 1], [3]]}
    phone = Phone(stored(cadoo(card=card, moves=["start"], **table)), "?game=cadoo", can_speak=True)
    phone.tap(*phone.offers("carry-on"), "eyes-shut")
    assert phone.asked("speak")[-1][0].startswith("Eyes shut, Owls!")
    for how in ("on", "off"):
        phone.app.change("decode", how)
    assert phone.asked("speak")[-1][0].startswith("Keep your finger down")
    phone.app.change("decode", "toggle")
    phone.wait(7)
    phone.tap("eyes-open")
    assert phone.asked("speak")[-1][0].startswith("Eyes open!")


@pytest.mark.parametrize("kind", ["draw", "sculpt"])
@pytest.mark.parametrize("reply", [0, 1])
def test_with_a_remote_the_table_is_asked_once_whether_to_use_the_screen(kind, reply):
    phone = Phone(stored(cadoo(card=card_of(kind))), "?game=cadoo", by_remote=True)
    phone.tap(*phone.offers("carry-on"), "play start")
    assert phone.match.view(None).phase == "card"
    phone.tap(f"reply {reply}")
    assert (phone.match.view(None).phase, bool(phone.device.canvases)) == ("challenge", bool(reply))
    assert not off_screen.ask_first(phone.app, phone.match.view(None), lambda: None)


def test_the_switches_leave_out_cards_that_would_not_work():
    phone = new_game("cadoo", 4, switches={"sitting": True, "quiet": True})
    play_to_a_win(phone, Random(2))
    assert not any(turn.card.moving or turn.card.noisy for turn in phone.match.view(None).turns)


def test_five_games_in_a_row_repeat_no_card_and_seldom_a_kind():
    phone, cards = new_game("cadoo", 4), []
    for game in range(5):
        play_to_a_win(phone, Random(game))
        cards += [turn.card for turn in phone.match.view(None).turns]
        phone.reload()
        phone.tap("rematch")
    assert len({card.id for card in cards}) == len(cards) > 60
    assert {card.kind for card in cards} == set(FIRST_KINDS)
    assert sum(one.kind == other.kind for one, other in pairwise(cards)) < len(cards) / 20


def test_the_win_is_celebrated_and_the_gallery_saves_each_drawing():
    storage = stored(cadoo((*BEN_HAS_THREE, "d1+2"), card_of("stunt"), ["start", "got-it"]))
    storage.update(drawing(12))
    phone = Phone(storage, "?game=cadoo")
    phone.tap("pick place d4", "play place d4")
    assert "Ben wins!" in phone.text
    assert phone.asked("celebrate")
    assert phone.device.canvases["board"].winning == (("a4", "b4", "c4", "d4"),)
    phone.tap("gallery 0", "keep")
    ((name, picture),) = phone.asked("picture")
    assert name.endswith("-by-ada.png")
    assert {"format": 1, **picture.work.to_data()} == json.loads(*drawing(12).values())


def test_the_die_tumbles_only_when_it_is_rolled():
    phone = resume(cadoo())
    phone.tap("play roll")
    assert 'id="rolling"' in phone.markup
    phone.wait(2)
    phone.tap("home", "open cadoo")
    assert 'id="rolling"' not in phone.markup


def test_real_clay_can_be_switched_off_again_in_the_game():
    phone = resume(cadoo(card=card_of("sculpt")))
    phone.fill("switch real_clay", "on")
    phone.tap("play start", "menu")
    phone.fill("switch real_clay", "")
    assert "craft" in phone.device.canvases


@pytest.mark.parametrize(("days", "welcomed"), [(0, False), (30, True)])
def test_a_card_left_on_another_day_is_met_with_the_board_first(days, welcomed):
    phone = resume(cadoo(card=card_of("sculpt")))
    phone.tap("play start", "timer", "home")
    phone.device.clock += days * 86400
    phone.tap("open cadoo")
    assert ("Ada was in the middle of “Sculpt it”" in phone.text) == welcomed
    assert ("board" in phone.device.canvases) == welcomed
    if welcomed:
        phone.tap("carry-on")
    assert phone.offers("play got-it")
