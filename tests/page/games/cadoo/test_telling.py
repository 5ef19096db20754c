"""What the page tells the table: whose turn it is, what to press, how the race stands, and the rules."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from e2e.harness.cadoo_scenes import BUSY_BOARD, TAUGHT, TIED_BOARD
from gamenight import Match
from gamenight.cadoo.awards import TITLES, awards
from gamenight.cadoo.cards import COMBO, KINDS
from gamenight_web.page.games.cadoo import lessons
from gamenight_web.page.games.cadoo.screens.finish import MEDALS
from gamenight_web.page.games.cadoo.screens.words import STYLES
from gamenight_web.page.platform.headless import MemoryStorage
from tests.page.phone import Phone
from tests.page.playing import new_game, play_to_a_win, resume, steps_to_a_win
from tests.page.saves import cadoo, card_of, stored

SAVES = Path(__file__).parents[3] / "saves"
CHILD_FIRST = {"names": ("Ada", "Mum"), "ages": [[1], [3]]}


def spoken(phone):
    return [text for (text,) in phone.asked("speak") if text]


def experienced(match):
    return Phone(MemoryStorage({**stored(match), **TAUGHT}), "?game=cadoo")


def test_every_step_of_a_small_childs_turn_is_spoken_unasked():
    phone = Phone(stored(cadoo(card=card_of("draw", 1), **CHILD_FIRST)), "?game=cadoo", can_speak=True)
    phone.tap("eyes-shut")
    phone.app.tap("decode toggle")
    phone.wait(7)
    phone.tap("eyes-open")
    phone.tap("play start", "play got-it", "pick place a1")
    phone.wait(3)
    starts = ("Draw it!", "Eyes shut,", "It’s hidden", "Eyes open!", "Go, Ada!", "Mum guessed", "Press the")
    assert [line.startswith(start) for line, start in zip(spoken(phone), starts, strict=True)] == [True] * 7


def test_a_child_is_called_by_their_face_and_a_reader_is_not_read_to():
    phone = new_game("cadoo", ["Ada", "Mum"], ages=[[1], [3]], phone={"can_speak": True})
    assert spoken(phone)[0].startswith("Ada the fox, your turn!")
    assert "art-face-fox" in phone.markup.partition("turn-banner")[2].partition("<h1")[0]
    reader = Phone(stored(cadoo(("-",), card_of("stunt"), **CHILD_FIRST)), "?game=cadoo", can_speak=True)
    reader.tap("play start")
    assert not spoken(reader)


@pytest.mark.parametrize("muted", [False, True])
def test_with_no_voice_or_no_sound_a_grown_up_is_asked_to_read_and_is_shown_no_answer(muted):
    card = card_of("slow-reveal", 1)
    storage = stored(cadoo(card=card, **CHILD_FIRST))
    storage["gamenight:settings"] = json.dumps({"format": 1, "sound": not muted})
    phone = Phone(storage, "?game=cadoo", can_speak=muted)
    phone.tap("play start")
    assert f"Grown-up, read out this card{card.text}" in phone.text
    assert card.answer not in phone.text
    assert not spoken(phone)


def test_the_guesser_is_picked_by_face_even_in_a_team():
    options = {"names": ("Ada", "Reds"), "teams": [[], ["Al", "Bo"]], "ages": [[1], [2, 3]]}
    phone = resume(cadoo(card=card_of("act"), moves=("start", "got-it"), **options))
    assert phone.markup.count("art-face-") == 2
    phone.tap("play guessed 1 1")
    assert "Bo guessed it!" in phone.asked("announce")[-1][0]


def test_a_teams_chip_names_it_and_its_people():
    phone = resume(cadoo(names=("Reds", "Cy"), teams=[["Al", "Bo"], []]))
    assert "Reds: Al and Bo0 tokensCy0 tokens" in phone.text


@pytest.mark.parametrize("kind", ["act", "draw"])
def test_a_teams_combo_always_says_who_may_guess(kind):
    phone = experienced(cadoo(card=card_of(kind), names=("Reds", "Cy"), teams=[["Al", "Bo"], []]))
    assert "Only Cy may guess." in phone.text
    phone.tap("play start")
    assert "Only Cy may guess." in phone.text


def test_the_race_shows_each_count_and_a_line_that_needs_one_more():
    phone = experienced(cadoo(BUSY_BOARD))
    assert "Ada3 tokensBen3 tokensMum3 tokensGus2 tokensBen needs one more!" in phone.text
    assert phone.device.canvases["board"].wanted == (("d4", 1),)
    assert "Row 4, column 4: open, wins for Ben" in phone.markup


def test_the_last_open_spots_stand_out():
    phone = experienced(cadoo(TIED_BOARD[:-2], names=("Ada", "Ben")))
    assert "2 spots left!" in phone.text
    assert phone.device.canvases["board"].open == {"c4", "d4"}


def test_a_full_board_ends_with_the_count():
    phone = resume(cadoo(TIED_BOARD, names=("Ada", "Ben")))
    assert all(each in phone.text for each in ("A shared win!", "Ada: 8 tokensBen: 8 tokens"))


def test_everyones_award_is_shown_in_turn_and_a_tap_tells_why():
    teams = [["Al", "Bo", "Cy"], ["Di", "Ed"], [], []]
    match = cadoo((*BUSY_BOARD, "-"), card_of("stunt"), ("start", "got-it"), teams=teams)
    phone, seen = resume(match), ""
    phone.tap("pick place d4", "play place d4")
    for _ in range(3):
        seen += phone.text
        phone.wait(5)
    given = awards(phone.match.view(None))
    assert all(f"{award.person.name} {award.title}" in seen for award in given)
    phone.tap("more-awards", "award 0")
    assert phone.asked("announce")[-1] == [given[0].sentence]


def test_every_award_has_a_medal():
    assert MEDALS.keys() == TITLES.keys()


def lessons_of_a_game(phone):
    said = []
    for _ in steps_to_a_win(phone, Random(1)):
        said += [each.id for each in lessons.LESSONS if each.line in phone.text and each.id not in said[-1:]]
    return said


def test_the_first_game_teaches_each_rule_once_and_the_next_does_not_repeat_them():
    phone = new_game("cadoo", 3, ages=[[2]] * 3)
    phone.reload()
    first = lessons_of_a_game(phone)
    assert first[0] == "goal"
    assert {"solo", "combo", "swap", "undo", "spot", "share", "guesser", "three"} <= set(first)
    phone.reload()
    phone.tap("rematch")
    both = first + lessons_of_a_game(phone)
    assert len(set(both)) == len(both)


def test_what_was_taught_on_two_devices_adds_up():
    frozen = lessons.TAUGHT.parse((SAVES / "cadoo/taught.json").read_text())
    assert lessons.TAUGHT.merge(frozen, frozenset({"three"})) == {"goal", "solo", "undo", "three"}


def test_a_game_saved_while_the_mascot_replies_opens_there():
    phone = Phone(MemoryStorage(json.loads((SAVES / "cadoo/together.json").read_text())), "?game=cadoo")
    assert "Zzz…" in phone.text


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(
            path.name, marks=() if "locked" in path.name or "team-card" in path.name else pytest.mark.long
        )
        for path in sorted(SAVES.glob("format-1/cadoo-*.json"))
        if ".views" not in path.name
    ],
)
def test_a_first_release_game_plays_to_the_end(name):
    phone = resume(Match.loads((SAVES / "format-1" / name).read_text("utf-8")))
    play_to_a_win(phone, Random(1))
    assert phone.match.over


def test_every_kind_of_card_has_a_style_and_every_combo_a_rule():
    assert STYLES.keys() == KINDS.keys()
    ruled = {kind for kind, style in STYLES.items() if style.rule and style.start}
    assert ruled == {kind for kind in KINDS if KINDS[kind].deck == COMBO}


def test_a_child_who_flips_a_readers_card_hears_it_and_is_told_of_a_timer_only_if_there_is_one():
    said = {}
    for kind in ("slow-reveal", "question"):
        match = Match.start("cadoo", ["Mum", "Ada"], seed=1, together="sleepy", ages=[[3], [1]], youngest=0)
        match.supply = lambda want, rng, kind=kind: card_of(kind, 3)
        match.play(("roll",))
        phone = Phone(stored(match), "?game=cadoo", can_speak=True)
        phone.tap(*phone.offers("carry-on"))
        assert spoken(phone)[-1].startswith("Ada, press the big button to flip")
        said[kind] = "watch the timer" in spoken(phone)[-1]
    assert said == {"slow-reveal": False, "question": True}
    phone.tap(phone.main_action)
    assert card_of("question", 3).text in spoken(phone)[-1]  # so that she knows what Mum is trying


def test_a_teams_solo_is_read_to_a_member_who_cannot_read():
    card = card_of("stunt", 3)
    table = {"names": ["Owls", "Gus"], "teams": [["Mum", "Ada"], []], "ages": [[3, 1], [3]], "youngest": 0}
    phone = Phone(stored(cadoo(card=card, moves=["start"], **table)), "?game=cadoo", can_speak=True)
    phone.tap(*phone.offers("carry-on"))
    assert phone.match.view(None).leader.name != "Ada"
    assert card.text in phone.asked("speak")[-1][0]


def test_those_with_a_remote_are_told_which_key_to_hold():
    storage = stored(cadoo(card=card_of("act", 1), **CHILD_FIRST))
    television = Phone(storage, "?game=cadoo", can_speak=True, by_remote=True)
    television.tap(*television.offers("carry-on"), "eyes-shut")
    assert "hold down OK" in television.asked("speak")[-1][0]


def test_those_with_a_remote_are_not_told_to_drag_the_clay():
    storage = stored(cadoo(card=card_of("sculpt", 1), **CHILD_FIRST))
    television = Phone(storage, "?game=cadoo", can_speak=True, by_remote=True)
    television.tap(*television.offers("carry-on"), "play start", "reply 1")
    said = television.asked("speak")[-1][0]
    assert ("press OK again to stop" in said, "Drag" in said) == (True, False)


@pytest.mark.parametrize("options", [{}, {"together": "sleepy"}])
def test_the_voice_never_asks_those_with_a_remote_to_touch_the_screen(options):
    def touches(**status):
        phone = new_game("cadoo", ages=[[1], [3]], phone={"can_speak": True, **status}, **options)
        play_to_a_win(phone, Random(1))
        said = " ".join(line for line, *_ in phone.asked("speak"))
        return re.findall(r"(?i)\b(?:tap (?:the|a|your)\w* \w+|drag for|finger down|down the red)", said)

    assert touches()
    assert touches(by_remote=True) == []


def test_a_child_hears_when_there_is_a_winning_spot():
    def said(turns):
        match = cadoo(turns, card_of("stunt", 1), ("start", "got-it"), **CHILD_FIRST)
        return Phone(stored(match), "?game=cadoo", can_speak=True).asked("speak")[-1][0]

    assert "winning spot" in said(("a1", "-", "b1", "-", "c1", "-"))
    assert "winning spot" not in said(("a1", "-", "b1", "-"))


def test_a_picture_that_has_been_uncovered_is_not_hidden_again():
    card = card_of("slow-reveal", 2)
    phone = Phone(stored(cadoo(card=card, moves=["start"])), "?game=cadoo")
    phone.tap(*phone.offers("carry-on"), "uncover", "play miss")
    assert card.answer in phone.text
