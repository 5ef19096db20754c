"""Each kind of card on the page, and when its answer may be seen."""

from random import Random

import pytest

from e2e.harness.cadoo_scenes import FISH, TAUGHT
from gamenight.cadoo import deck, generators
from gamenight.cadoo.cards import LEVELS, Tile
from gamenight_web.page.games.cadoo import tunes
from gamenight_web.page.games.cadoo.conductor import LEAD_IN_SECONDS, NOTE_SECONDS
from gamenight_web.page.games.cadoo.screens import words
from gamenight_web.page.platform.headless import MemoryStorage
from tests.page.games.cadoo.games import BAND
from tests.page.phone import Phone
from tests.page.playing import resume
from tests.page.saves import cadoo, card_of, drawing, stored

MEMORY = card_of("sharp-eyes", 1, lambda card: card.preview)
LION = card_of("slow-reveal", 1)
OPEN_QUESTION = card_of("question", 3, lambda card: card.also and len(card.answer) > 4)
FAMILY = {"names": ("Ada", "Ben", "Mum"), "ages": [[1], [2], [3]], "youngest": 0}


def dealt(card, *taps, **options):
    phone = resume(cadoo(card=card, **{**FAMILY, **options}))
    phone.tap(*taps)
    return phone


@pytest.mark.parametrize("card", [card_of("go-find"), card_of("two-meanings"), OPEN_QUESTION, LION, MEMORY])
@pytest.mark.parametrize("flip", ["flip", "play"])
def test_a_solo_can_be_neither_read_nor_heard_until_it_is_flipped(card, flip):
    phone = Phone(stored(cadoo(card=card, **FAMILY)), "?game=cadoo", can_speak=True)
    phone.tap("speak")
    assert card.text not in phone.text + str(phone.device.asked)
    assert not any(f"picture-{name}" in phone.markup for name in card.pictures() - {"flashlight"})
    phone.tap(phone.offers(flip)[-1])
    assert ("Remember " if card.preview else card.text) in phone.text
    phone.tap(*phone.offers("go"))
    assert phone.device.awake == (card is not LION)


def test_each_memory_card_says_what_to_look_for_first_and_asks_afterwards():
    made = (generators.generate("sharp-eyes", level, Random(seed)) for level in LEVELS for seed in range(20))
    cards = [card for card in (*deck.written("sharp-eyes"), *made) if card.preview]
    assert len({words.to_remember(card) for card in cards}) > 10
    for card in cards:
        assert card.text.startswith(words.to_remember(card)[:-1])
        assert "?" not in words.to_remember(card)
        assert words.asked(card).endswith("?")
        assert "Remember" not in words.asked(card)


def test_going_home_stops_the_sand_on_a_memory_card_that_says_what_to_look_for():
    phone = resume(cadoo(card=MEMORY._replace(text="Remember where these are. Which has moved?"), **FAMILY))
    phone.tap("play look", "home")
    phone.wait(60)
    phone.tap("open cadoo")
    assert "Remember where these are!" in phone.text
    assert "Carry on the timer" in phone.text


def test_each_person_in_a_team_has_their_own_timer():
    options = {"names": ("Reds", "Cy"), "teams": [["Al", "Bo"], []], "ages": [[1, 3], [2]]}
    phone = dealt(card_of("act"), timers=[[90, 30], 60], **options)
    assert "90 seconds" in phone.text
    phone.tap("performer 1", "play start")
    assert "30seconds" in phone.text


@pytest.mark.parametrize("options", [FAMILY, {}], ids=["with-ages", "first-release"])
def test_flipping_a_memory_card_shows_its_pictures_until_their_time_is_up(options):
    phone = resume(cadoo(card=MEMORY, **options))
    phone.tap("play look")
    phone.reload()
    phone.wait(5)
    assert "Remember " in phone.text
    assert not phone.offers("play swap")
    phone.wait(11)
    assert phone.offers("pick answer")
    assert "Remember " not in phone.text
    assert phone.device.awake


def test_someone_with_no_timer_studies_for_as_long_as_they_like():
    phone = dealt(MEMORY, "play look", timers=[None, 60, 60])
    phone.wait(500)
    phone.tap("play start")
    assert phone.offers("pick answer")


def test_six_tiles_can_be_lifted_and_the_picture_is_not_named_until_they_know_it():
    phone = dealt(LION, "play start")
    assert f"picture-{LION.picture}" not in phone.markup
    phone.tap(*(f"play lift {tile}" for tile in range(6)))
    assert not phone.offers("play lift")
    assert f"picture-{LION.picture}" in phone.markup
    assert LION.answer.lower() not in phone.markup.replace(f"picture-{LION.picture}", "").lower()
    phone.tap("uncover")
    phone.reload()
    assert LION.answer in phone.text
    phone.tap("play got-it")
    assert phone.offers("pick place")


def lit(phone):
    return phone.markup.partition(' playing"')[2].partition('data-do="play note ')[2].partition('"')[0]


def test_the_band_is_seen_as_well_as_heard_and_taps_wait_for_it():
    phone, seen = dealt(BAND, "play start", "play note drum"), []
    assert phone.match.view(None).band.played == ()
    phone.wait(LEAD_IN_SECONDS + 0.1)
    for _ in BAND.run:
        seen.append(lit(phone))
        phone.wait(NOTE_SECONDS)
    assert tuple(seen) == BAND.run
    assert [notes for (notes,) in phone.asked("play")] == [tunes.MUSICIANS[each] for each in BAND.run]
    assert "Now you!" in phone.text
    assert any(", ".join(BAND.run) in text for (text,) in phone.asked("announce"))


def test_a_slip_replays_the_band_and_a_true_copy_wins_a_spot():
    phone = dealt(BAND, "play start")
    phone.wait(5)
    phone.tap("play note drum", "play note maracas")
    assert "Listen! 2 tries" in phone.text
    phone.wait(5)
    assert "50seconds" in phone.text
    phone.tap(*(f"play note {each}" for each in BAND.run))
    phone.reload()
    assert "That’s right!" in phone.text
    phone.tap("onward")
    assert phone.offers("pick place")


def test_the_table_can_count_a_tune_from_the_menu():
    assert dealt(BAND, "play start", "menu", "play got-it").offers("pick place")


def test_an_open_question_is_checked_by_a_reader_who_sees_every_answer_that_counts():
    phone = dealt(OPEN_QUESTION, "play start", "eyes-shut", ages=[[3], [1], [2]])
    assert "Mum checks the answer" in phone.text
    phone.app.tap("decode toggle")
    assert all(answer in phone.text for answer in (OPEN_QUESTION.answer, *OPEN_QUESTION.also))


@pytest.mark.parametrize("verdict", ["play miss", "play got-it"])
@pytest.mark.parametrize("card", [card_of("act", 1), card_of("draw", 1), OPEN_QUESTION])
def test_a_mistaken_verdict_can_be_undone_with_the_secret_still_kept(card, verdict):
    phone = Phone(
        stored(cadoo(card=card, names=("Ada", "Ben"), ages=[[1], [3]])), "?game=cadoo", can_speak=True
    )
    phone.tap("play start", verdict, "speak")
    assert card.answer not in phone.markup + str(phone.device.asked)
    phone.reload()
    assert card.answer not in phone.markup
    phone.tap("undo")
    assert verdict in phone.actions


def test_an_answer_that_won_is_explained_once_its_token_is_down():
    phone = Phone(MemoryStorage({**stored(cadoo(card=OPEN_QUESTION)), **TAUGHT}), "?game=cadoo")
    phone.tap("play start", "play got-it", "pick place a1")
    assert OPEN_QUESTION.answer not in phone.text
    phone.tap("play place a1")
    assert f"It was “{OPEN_QUESTION.answer}”. {OPEN_QUESTION.fact}" in phone.text


def test_a_missed_answer_is_told_on_request():
    phone = dealt(OPEN_QUESTION, "play start", "play miss", "onward")
    assert OPEN_QUESTION.answer in phone.text
    phone.tap("onward")
    assert "Ben, your turn!" in phone.text


def test_the_only_reader_checks_their_own_answer_with_no_eyes_shut():
    phone = dealt(OPEN_QUESTION, "play start", names=("Dad", "Mia"), ages=[[3], [1]])
    assert not phone.offers("eyes-shut")
    assert OPEN_QUESTION.answer not in phone.text
    phone.tap("uncover")
    phone.reload()
    assert OPEN_QUESTION.answer in phone.text
    assert not phone.device.awake
    phone.tap("play got-it")
    assert phone.offers("pick place")


@pytest.mark.parametrize(("taps", "left"), [((), 55), (("timer",), 60)], ids=["running", "paused"])
@pytest.mark.parametrize(("away", "back"), [("eyes-shut", "eyes-open"), ("menu", "close")])
def test_the_sand_stands_still_while_the_card_is_out_of_sight(taps, left, away, back):
    phone = dealt(card_of("act"), "play start", *taps, away)
    phone.wait(20)
    phone.tap(back)
    phone.wait(5)
    assert f"{left}seconds" in phone.text


def test_a_marked_puzzle_has_its_answer_in_the_gap():
    rhyme = card_of("crack-the-code", 1, lambda card: card.choices and "?" in card.scene[-1])
    phone = dealt(rhyme, "play start")
    assert "filled-in" not in phone.markup
    phone.tap("pick answer 0", "play answer 0")
    right = next(tile for tile in map(Tile.read, rhyme.choices) if tile.text == rhyme.answer)
    assert right.picture in phone.markup.partition("filled-in")[2].partition("</span>")[0]


def test_a_guessed_drawing_stays_in_sight_and_is_then_shown_with_its_answer():
    match = cadoo(card=FISH, moves=("start", "got-it", "guessed 1"), **FAMILY)
    phone = Phone(MemoryStorage({**stored(match), **drawing(0), **TAUGHT}), "?game=cadoo")
    assert "work" in phone.device.canvases
    assert "Fish" not in phone.text
    phone.tap("pick place a1", "play place a1")
    assert "work" in phone.device.canvases
    assert "It was “Fish”" in phone.text


@pytest.mark.parametrize("taught", [{}, TAUGHT], ids=["first-game", "later"])
def test_a_missed_drawing_is_not_painted_on_the_next_turn(taught):
    match = cadoo(card=FISH, moves=("start", "miss"), **FAMILY)
    phone = Phone(MemoryStorage({**stored(match), **drawing(0), **taught}), "?game=cadoo")
    assert phone.device.canvases.keys() == {"board"}
