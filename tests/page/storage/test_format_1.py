"""All that format 1 stored opens whole. The frozen files were written by that page, and are never edited."""

import json
from pathlib import Path
from random import Random

import pytest

from gamenight import Match
from gamenight_web.page.games.cadoo import drawings
from gamenight_web.page.games.cadoo.own_cards.dealing import SEEN
from gamenight_web.page.platform.headless import MemoryStorage
from gamenight_web.page.storage import backup
from gamenight_web.page.ui.switches import settings
from tests.page.phone import Phone
from tests.page.playing import new_game, play_to_a_win
from tests.page.saves import documents
from tests.page.storages import Small

SAVES = Path(__file__).parents[2] / "saves"
EVENING, FINISHED = (
    json.loads((SAVES / f"page-format-1/{name}.json").read_bytes()) for name in ("evening", "finished")
)


def from_backup(path):
    phone = Phone()
    phone.tap("menu")
    phone.fill("backup", (SAVES / path).read_bytes())
    phone.tap("reply 0")
    return phone


def frozen(storage, name):
    return json.loads(storage[f"gamenight.{name}"])


def assert_cadoo_is_whole(phone, storage):
    assert phone.match.dumps() == frozen(storage, "cadoo")["match"]
    turns = [int(key[-4:]) for key in storage if ".drawing." in key]
    works = [{"format": 1, **drawings.work_of(phone.app.store, turn).to_data()} for turn in turns]
    assert works == [frozen(storage, f"drawing.cadoo.{turn:04}") for turn in turns]
    assert {work["kind"] for work in works} == {"draw", "sculpt"}


@pytest.mark.parametrize(
    "opening",
    [lambda: Phone(MemoryStorage(EVENING)), lambda: from_backup("page-format-1/backup.json")],
    ids=["stored", "backup"],
)
def test_an_evening_opens_whole_and_both_games_are_played_out(opening):
    phone = opening()
    assert {"format": 1, **settings(phone.app.store)} == frozen(EVENING, "settings")
    assert phone.app.store.get(SEEN, ()) == tuple(frozen(EVENING, "cadoo.seen")["ids"].split())
    phone.tap("open cadoo", "carry-on")
    assert_cadoo_is_whole(phone, EVENING)
    assert "59seconds" in phone.text
    assert phone.device.canvases["craft"].work.kind == "sculpt"
    play_to_a_win(phone, Random(1))
    phone.tap("menu", "open cadoo cards", "open-pack family", "uncover 0", "uncover 1")
    assert all(words in phone.text for words in ("Grandad’s sneeze", "Our cat", "Hop round the sofa twice."))
    phone.tap("back", "back", "home", "open cadoo new")
    lineup = phone.app.page.lineup
    assert [[(each.name, each.age, each.timer) for each in side] for side in lineup.sides] == [
        [("Mum", 3, 90)],
        [("Ada", 2, 60), ("Zoë", 2, 60)],
        [("Ben", 1, None)],
    ]
    assert lineup.first == 2
    phone.tap("home", "open clueno", "menu", "open clueno new")
    people, rivals = phone.app.page.aboard
    helps = [book["help"] for book in frozen(EVENING, "clueno")["table"]["notebooks"]]
    assert [(each.name, each.help) for each in people] == list(
        zip(("Mum", "Ada", "Zoë"), helps, strict=False)
    )
    assert rivals == ("widget",)
    phone.tap("home", "open clueno", "lift")
    was = frozen(EVENING, "clueno")
    assert phone.match.dumps() == was["match"]
    assert [player.bot for player in phone.saved.players] == was["table"]["bots"]
    assert [[book.help, book.marks, book.note, list(book.order)] for book in phone.saved.notes] == [
        list(book.values()) for book in was["table"]["notebooks"]
    ]
    phone.tap("briefed")
    assert "pick accuse plum car" in phone.actions
    phone.tap("pick")
    play_to_a_win(phone, Random(1))
    assert not phone.app.store.problems


def test_finished_games_open_at_their_endings():
    phone = Phone(MemoryStorage(FINISHED), "?game=cadoo")
    assert_cadoo_is_whole(phone, FINISHED)
    phone.tap("gallery 10", "exhibit 11")
    assert "1 of 11" in phone.text
    clueno = Phone(phone.device.storage, "?game=clueno")
    (winner,) = Match.loads(frozen(FINISHED, "clueno")["match"]).outcome.winners
    assert f"{clueno.match.names[winner]} wins" in clueno.text


def test_a_link_opens_whole():
    phone = Phone(suffix=(SAVES / "page-format-1/link.txt").read_text().strip())
    phone.tap("reply 0")
    assert_cadoo_is_whole(phone, EVENING)


def test_a_backup_with_every_switch_and_a_half_picked_move_opens_whole():
    phone = from_backup("format-1-backup.json")
    assert list(settings(phone.app.store).values()) == [False, True, True, True, False, True]
    phone.tap("open cadoo", "carry-on")
    assert "Bo is drawing" in phone.text
    assert "48seconds" in phone.text
    assert len(phone.device.canvases["craft"].work.marks) == 7
    phone.tap("home", "open clueno", "lift")
    phone.tap("briefed")
    assert "pick accuse plum car" in phone.actions
    assert phone.saved.notes[0][:3] == ("pencil", {"white 1": "hasnt"}, "Ben blinked")


def test_everything_moves_in_even_when_storage_is_full():
    storage = Small(EVENING)
    storage.fill()
    Phone(storage)
    assert documents(storage) == {key.removeprefix("gamenight."): text for key, text in EVENING.items()}


def test_a_tab_that_still_runs_format_1_can_reach_nothing_and_is_told_to_update():
    storage = MemoryStorage(EVENING)
    play_to_a_win(Phone(storage, "?game=cadoo"), Random(1))
    # That page reads, writes and removes only keys with this beginning.
    reachable = {key: json.loads(text) for key, text in storage.items() if key.startswith("gamenight.")}
    assert reachable == {"gamenight.cadoo": {"format": 2}, "gamenight.clueno": {"format": 2}}


@pytest.mark.parametrize(("answer", "is_taken"), [("reply 0", False), ("reply 1", True)])
def test_what_such_a_tab_saves_later_is_offered_once(answer, is_taken):
    storage = new_game("clueno").device.storage
    ours = storage["gamenight:clueno"]
    storage.update({key: EVENING[key] for key in ("gamenight.clueno", "gamenight.cadoo.family")})
    phone = Phone(storage)
    assert "A tab with an older Game Night saved" in phone.text
    assert storage["gamenight:clueno"] == ours
    phone.tap(answer)
    assert (storage["gamenight:clueno"] != ours) == is_taken
    assert "Our cat" in backup.dumps(documents(storage))
    assert "older Game Night" not in Phone(storage).text
