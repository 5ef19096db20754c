"""Quick five, played through its controls."""

import json
from pathlib import Path
from random import Random

import pytest

from gamenight.cadoo.cards import BAND, Tile
from gamenight_web.page.games.cadoo.own_cards.dealing import SEEN
from gamenight_web.page.games.cadoo.own_cards.spelling import question
from gamenight_web.page.games.cadoo.quick_five.actions import CHOOSE
from gamenight_web.page.games.cadoo.quick_five.marks import MARKS
from gamenight_web.page.games.cadoo.quick_five.records import ATTEMPT, BESTS, MOST_BESTS, Score, joined
from gamenight_web.page.platform.headless import MemoryStorage
from tests.page.games.cadoo.own_cards.keeping import holding, pack_of
from tests.page.pastimes import FIVE, family, finish, round_of, solve
from tests.page.phone import Phone
from tests.page.saves import cadoo, documents, drawing, stored
from tests.page.storages import Denied

FROZEN = Path(__file__).parents[3] / "saves/quick-five.json"


def at_the_band(**status):
    phone = Phone(family(), FIVE, **status)
    phone.tap("player ada")
    while round_of(phone).card.kind != BAND:
        solve(phone)
        phone.tap("play next")
    return phone


@pytest.mark.parametrize(("person", "level"), [("ada", 1), ("ben", 2), ("mum", 3)])
def test_two_taps_from_home_deal_five_puzzles_at_the_players_level(person, level):
    phone = Phone(family(), can_speak=True)
    phone.tap("open cadoo five", f"player {person}")
    assert [card.level for card in round_of(phone).cards] == [level] * 5
    finish(phone)
    assert "5 of 5" in phone.text


def test_the_youngest_may_change_their_mind_before_the_tick():
    phone = Phone(family(), FIVE, can_speak=True)
    phone.tap("player ada")
    assert not phone.offers("play answer")
    phone.tap("pick answer 0", "pick answer 1")
    assert (phone.offers("play answer"), round_of(phone).results) == (["play answer 1"], ())
    assert "press the tick" in str(phone.device.asked[-1])


def test_a_best_belongs_to_one_person_and_is_beaten_by_more_stars_or_less_time():
    phone = Phone(family(), FIVE)
    phone.tap("player ben")
    for right, thinking, is_best in [
        (3, 20, True),
        (2, 1, False),
        (3, 30, False),
        (3, 5, True),
        (4, 60, True),
    ]:
        finish(phone, right, thinking)
        assert ("A new best!" in phone.text) == is_best
        phone.tap("again")
    phone.tap("home", "open cadoo five", "player mum")
    finish(phone, 1)
    assert "A new best!" in phone.text
    bests = phone.app.store.get(BESTS, {})
    assert {key: score.right for key, score in bests.items()} == {("ben", 2): 4, ("mum", 3): 1}


@pytest.mark.parametrize(("right", "harder"), [(3, []), (4, ["level 3"])])
def test_a_reader_of_a_blog_is_told_the_level_and_offered_the_next(right, harder):
    phone = Phone(suffix=FIVE, framed=True)
    assert "Age 11+" in phone.text
    phone.tap(CHOOSE, "level 2")
    phone.tap(*phone.offers("reply 0"))
    finish(phone, right)
    assert phone.offers("level") == harder


def test_the_clock_counts_only_while_a_puzzle_can_be_seen():
    phone = Phone(family(), FIVE)
    phone.tap("player ben")
    phone.wait(4)
    phone.tap("menu")
    phone.wait(60)
    phone.tap("close")
    phone.wait(3)
    phone.tap("help")
    assert phone.app.store.get(ATTEMPT, None).milliseconds == 7000


def test_a_reload_at_any_step_returns_to_it():
    phone, rng = Phone(family(), FIVE), Random(0)
    phone.tap("level 3")
    while round_of(phone).phase != "over":
        phone.wait(12)
        phone.tap(rng.choice(phone.offers("play") + phone.offers("tune")))
        before, text = round_of(phone), phone.text
        phone.reload()
        assert round_of(phone) == before
        assert phone.text == text or before.card.kind == BAND


def test_another_persons_round_is_offered_again_and_never_ended_unasked():
    phone = Phone(family(), FIVE)
    phone.tap("player ben")
    solve(phone)
    bens = round_of(phone)
    phone.tap("home", "open cadoo five", "player ada", "reply 1")
    assert "Carry on with Ben’s round" in phone.text
    phone.tap("player ben")
    assert (round_of(phone), phone.offers("play")) == (bens, ["play next"])


def test_the_youngest_hear_every_card_and_verdict_without_asking():
    phone = Phone(family(), FIVE, can_speak=True)
    phone.tap("player ada")
    for card in round_of(phone).cards:
        if card.preview:
            phone.tap("play start")
        (said,) = phone.asked("speak")[-1]
        assert all(words in said for words in (card.text, *(Tile.read(each).text for each in card.choices)))
        solve(phone)
        assert phone.asked("speak")[-1][0].startswith("That’s right!")
        phone.tap("play next")


def test_with_no_voice_the_youngest_get_puzzles_that_need_no_words():
    phone = Phone(family(), FIVE)
    phone.tap("player ada")
    assert all(card.scene for card in round_of(phone).cards)


def test_older_players_are_read_to_only_when_they_ask():
    phone = Phone(family(), FIVE, can_speak=True)
    phone.tap("player mum")
    solve(phone)
    assert not any(said for (said,) in phone.asked("speak"))
    phone.tap("speak")
    assert phone.asked("speak")[-1][0].startswith("That’s right!")


def test_the_band_ignores_taps_while_it_plays_and_plays_again_after_a_slip():
    phone = at_the_band()
    run = round_of(phone).card.run
    phone.tap("tune again", f"tune note {run[0]}")
    assert round_of(phone).band.played == ()
    phone.wait(12)
    phone.tap(next(note for note in phone.offers("tune note") if not note.endswith(run[0])))
    assert "Listen!" in phone.text
    phone.wait(12)
    phone.tap("tune again")
    assert "Listen!" in phone.text


@pytest.mark.parametrize("storage", [MemoryStorage, Denied])
def test_a_reader_is_in_a_puzzle_with_one_tap_and_plays_it_out(storage):
    phone = Phone(storage(), framed=True, early_steps=[["do", "open cadoo five"]])
    assert "puzzle 1 of 5" in phone.text
    finish(phone)
    assert "A new best!" in phone.text
    phone.tap("home", "open cadoo five")
    assert "puzzle 1 of 5" in phone.text


def test_an_evenings_game_is_left_as_it_was_and_will_not_repeat_the_cards_soon():
    evening = {**stored(cadoo(["a1+1"])), **drawing(0)}
    phone = Phone(MemoryStorage({**evening, **family()}), FIVE)
    phone.tap("player ben")
    finish(phone)
    assert evening.items() <= phone.device.storage.items()
    assert {card.id for card in round_of(phone).cards} <= set(phone.app.store.get(SEEN, ()))


def test_a_tap_on_a_puzzle_that_another_tab_has_answered_is_dropped():
    phone = Phone(family(), FIVE)
    phone.tap("player ben")
    other = Phone(phone.device.storage, FIVE)
    solve(phone)
    other.tap((other.offers("play") + other.offers("tune"))[0])
    assert round_of(other) == round_of(phone)


def test_two_devices_bests_join_to_the_better_of_each():
    mine = {("ada", 1): Score(4, 9000), ("ben", 2): Score(5, 50_000)}
    theirs = {("ada", 1): Score(4, 8000), ("ben", 2): Score(4, 1000), ("", 3): Score(1, 1)}
    wanted = {("ada", 1): Score(4, 8000), ("ben", 2): Score(5, 50_000), ("", 3): Score(1, 1)}
    assert BESTS.merge(mine, theirs) == BESTS.merge(theirs, mine) == wanted


def test_however_many_bests_are_joined_they_can_be_opened_again():
    many = joined({(str(n), 1): Score(1, 1) for n in range(MOST_BESTS)}, {("new", 2): Score(5, 1)})
    assert ("new", 2) in BESTS.parse(BESTS.text(many))


def test_the_frozen_round_and_bests_open_whole():
    phone = Phone(MemoryStorage(json.loads(FROZEN.read_text("utf-8"))), FIVE)
    assert "puzzle 3 of 5, with 1 right" in phone.text
    assert phone.app.store.get(BESTS, {})["ben", 2].right == 4
    assert phone.app.store.get(MARKS, {}) == {("ben", "island"): False}
    finish(phone)
    assert "4 of 5" in phone.text


@pytest.mark.parametrize("name", ["cadoo.five", "cadoo.bests"])
def test_a_damaged_record_is_set_aside_and_play_goes_on(name):
    phone = Phone(MemoryStorage({f"gamenight:{name}": '{"format":1,"round":7}'}), FIVE)
    phone.tap("level 2")
    finish(phone)
    assert documents(phone.device.storage)[f"kept.{name}.1"] == '{"format":1,"round":7}'


def test_the_band_waits_to_be_asked_and_can_be_skipped():
    phone = at_the_band()
    phone.wait(12)
    assert "Ready?" in phone.text
    phone.tap("tune note drum")
    assert round_of(phone).band.played == ()
    assert round_of(phone).tried.slips == 0
    phone.tap("tune again", "play miss")
    sounded = len(phone.asked("play"))
    phone.wait(12)
    assert "The tune was" in phone.text
    assert len(phone.asked("play")) == sounded


@pytest.mark.parametrize(("mode", "rounds"), [("only", [5, 5]), ("off", [0, 0])])
def test_a_pack_of_spellings_can_be_practised_alone(mode, rounds):
    words = pack_of("Spellings", "believe", "because", "knowledge", "island", "answer", "minute", "enough")
    pack = words._replace(cards=tuple(map(question, words.cards)))
    phone = Phone(holding(pack, spellings=mode), FIVE)
    assert ("“Spellings” come first, from age 7." in phone.text) == (mode == "only")
    phone.tap("level 2")
    asked = []
    for _ in rounds:
        phone.reload()
        asked.append({card.id for card in round_of(phone).cards} & {card.id for card in pack.cards})
        finish(phone)
        phone.tap("again")
    assert list(map(len, asked)) == rounds
    assert len(set.union(*asked)) == (7 if mode == "only" else 0)


def test_a_blogs_reader_is_not_asked_to_copy_the_band():
    assert BAND not in {card.kind for card in round_of(Phone(suffix=FIVE, framed=True)).cards}
