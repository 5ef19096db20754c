"""Looking through the scrapbook."""

import re
from collections import Counter
from random import Random

import pytest

from gamenight_web.page.household.faces import FACES, face
from gamenight_web.page.household.people import PEOPLE
from gamenight_web.page.household.person import Household, Person
from gamenight_web.page.household.scrapbook.scores import slate
from gamenight_web.page.household.scrapbook.summary import summary
from gamenight_web.page.household.scrapbook.tally import Score
from gamenight_web.page.platform.headless import MemoryStorage
from gamenight_web.page.play.memories import Who
from tests.page import saves
from tests.page.phone import Phone
from tests.page.playing import new_game
from tests.page.saves import documents
from tests.page.scrapbooks import drawing, evening, open_book, pages, weeks, work_of

LATEST, LAST_WEEK = "2026-12-18", "2026-12-11"
EVERYONE = (Person("ada", "Ada", "fox"), Person("ben", "Ben", "panda"), Person("mum", "Mum", "lion"))


def with_people(storage, *people):
    storage["gamenight:people"] = PEOPLE.text(Household(people))
    return storage


@pytest.fixture
def phone():
    return open_book(with_people(weeks([evening(2), evening(1)]), *EVERYONE))


def test_a_page_has_its_date_games_awards_and_every_picture_with_its_word_and_maker(phone):
    games, pictures = evening(1)
    assert "Friday 18 December" in phone.text
    assert all(game.result.headline in phone.text for game in games)
    assert all(part.award + part.who.name in phone.text for game in games for part in game.result.parts)
    assert all(picture.title in phone.text for picture in pictures)
    assert len(phone.device.canvases) == len(pictures) == 8
    phone.tap(f"leaf {LAST_WEEK}")
    assert "Friday 11 December" in phone.text


@pytest.mark.parametrize(("people", "faces", "more"), [(3, 3, ""), (4, 4, ""), (5, 5, ""), (7, 5, "+2")])
def test_the_slate_leaves_nobody_out(people, faces, more):
    scores = [Score(Who(id_, id_, id_), 1, 0, Counter(["Actor"])) for id_ in list(FACES)[:people]]
    markup = str(slate(scores, 3))
    assert (sum(str(face(each)) in markup for each in FACES), "".join(re.findall(r"\+\d", markup))) == (
        faces,
        more,
    )


def test_a_picture_replays_and_is_saved_as_it_was_made(phone):
    phone.tap(phone.offers("look-at")[1])
    made = work_of(evening(1).pictures[1])
    assert phone.device.canvases["exhibit"] == (made, phone.device.now())
    phone.tap("keep")
    assert [painter for _, painter in phone.asked("picture")] == [(made, 0)]


def test_a_long_evening_runs_on_to_more_leaves():
    rng = Random(1)
    long = evening(1, works=tuple(drawing(rng, 1) for _ in range(11)))
    phone = open_book(weeks([long]))
    first = phone.offers("look-at")
    phone.tap(f"leaf {LATEST} 1")
    assert (len(first), len({*first, *phone.offers("look-at")})) == (8, 11)


def test_the_list_of_evenings_reaches_every_page():
    phone = open_book(weeks([evening(1)] * 12))
    phone.tap("contents", "skip-to 1", "leaf 2026-10-02")
    assert "Friday 2 October" in phone.text
    assert not phone.app.sheets


@pytest.mark.parametrize("number", [0, 1], ids=["cadoo", "clueno"])
def test_an_ending_reopens_and_cannot_touch_the_game_in_progress(number):
    game, storage = evening(1).games[number], weeks([evening(1), evening(2)])
    new_game(game.game, phone={"storage": storage})
    phone, before = open_book(storage), documents(storage)
    phone.tap(f"leaf {LAST_WEEK}", f"reopen {game.id}-0")
    phone.reload()
    assert phone.app.page.part.session.match.over
    assert phone.app.route.game == game.game
    assert not {"undo", "rematch"} & {*phone.actions}
    assert not phone.asked("celebrate")
    phone.tap("scrapbook")
    assert "Friday 11 December" in phone.text
    assert documents(storage) == before


def test_a_reopened_ending_has_its_own_pictures(phone):
    phone.tap(phone.offers("reopen")[0], "gallery 7")
    assert phone.device.canvases["exhibit"].work == work_of(evening(1).pictures[7])


@pytest.mark.parametrize("rest", ["", "/x", "/2026-12-18/gone", "/../%/" + "9" * 99])
def test_an_address_of_nothing_leads_to_the_scrapbook(phone, rest):
    assert "December" in Phone(phone.device.storage, f"?game=cadoo#scrapbook{rest}").text


def test_the_poster_is_handed_over_within_the_tap(phone):
    phone.tap("poster")
    phone.app.tap("share-poster")
    ((name, poster),) = phone.asked("share-picture")
    assert name == "game-night-2026-12-18.png"
    assert (poster.date, poster.evening) == ("Friday 18 December 2026", pages(phone.device.storage)[LATEST])


def test_the_tally_counts_games_wins_and_awards_under_todays_names_and_shows_no_nought(phone):
    with_people(phone.device.storage, Person("new", "Adaline", "cat", also=("ada",)), *EVERYONE[1:])
    phone.reload()
    phone.tap("tally")
    wins = sum(game.result.parts[0].won for seed in (1, 2) for game in evening(seed).games)
    assert f"Adaline4 games · {f'{wins} win' * bool(wins)}" in phone.text
    assert "4 awards" in phone.text
    assert " 0 " not in phone.text
    assert f"Rivet{summary(phone.app.store).rivals['rivet'].words} · 2 games" in phone.text


def test_a_removed_persons_pages_stay_whole(phone):
    before = pages(phone.device.storage)
    with_people(phone.device.storage, *EVERYONE[1:])
    phone.reload()
    assert "Ada" in phone.text
    assert "art-face-fox" in phone.markup
    assert pages(phone.device.storage) == before


def test_deleting_a_picture_asks_first(phone):
    look, *others = phone.offers("look-at")
    phone.tap(look, "discard", "reply 0")
    assert len(pages(phone.device.storage)[LATEST].pictures) == 8
    phone.tap("discard", "reply 1")
    assert phone.offers("look-at") == others


def test_deleting_a_page_asks_first_and_leaves_what_there_would_have_been_without_it(phone):
    phone.tap(f"remove-page {LATEST}", "reply 0")
    assert len(pages(phone.device.storage)) == 2
    phone.tap(f"remove-page {LATEST}", "reply 1")
    assert "Friday 11 December" in phone.text
    assert summary(phone.app.store) == summary(open_book(weeks([evening(2)])).app.store)


def test_a_damaged_picture_or_game_spoils_nothing_else():
    games, pictures = evening(1)
    damaged = evening(1)._replace(
        games=(games[0]._replace(packed="é"), games[1]),
        pictures=(*pictures[:7], pictures[7]._replace(packed=pictures[7].packed[:-40])),
    )
    phone = open_book(weeks([damaged]))
    phone.tap(phone.offers("reopen")[0])
    assert "ending is damaged" in phone.text
    phone.tap(phone.offers("look-at")[7])
    assert "picture is damaged" in phone.text
    phone.tap("exhibit 8", "keep")
    assert phone.asked("picture")


def test_a_damaged_page_says_so_and_a_lost_tally_is_counted_again(phone):
    storage, whole = phone.device.storage, summary(phone.app.store)
    del storage["gamenight:scrapbook"]
    assert summary(open_book(storage).app.store) == whole
    storage[f"gamenight:scrapbook.page.{LATEST}"] = '{"format":1,"ga'
    phone.reload()
    assert "This scrapbook page is damaged" in phone.text
    phone.tap(f"leaf {LAST_WEEK}")
    assert len(phone.offers("look-at")) == 8


def test_names_and_words_stay_text():
    phone = open_book(weeks([evening(1, ("Ada<i>", "Ben", "Mum"), ())]))
    assert "<i>" in phone.text
    assert "<i>" not in phone.markup


class Watched(MemoryStorage):
    def get(self, key):
        self.read.add(key)
        return super().get(key)


@pytest.mark.parametrize(("suffix", "most"), [("", 0), ("?game=cadoo", 0), ("#scrapbook", 1)])
def test_no_page_is_read_but_the_one_that_is_shown(suffix, most):
    storage = Watched(weeks([evening(1)] * 5))
    storage.read = set()
    Phone(storage, suffix)
    assert sum(".page." in key for key in storage.read) == most


def test_the_pictures_of_an_unfinished_game_are_shown_without_being_filed():
    match = saves.cadoo(["a1+1"], saves.card_of("draw"), ["start"])
    phone = open_book(MemoryStorage({**saves.stored(match), **saves.drawing(0), **saves.drawing(1)}))
    assert "Still playing" in phone.text
    assert f"{match.view(None).turns[0].card.answer} by Ada" in phone.text
    (picture,) = (action for action in phone.actions if action.startswith("look-at"))  # not the one under way
    assert not phone.offers("remove-page")
    phone.tap(picture)
    assert not phone.offers("discard")
    phone.tap("close", "poster")
    assert pages(phone.device.storage) == {}


def test_the_book_opens_at_the_last_evening_if_an_unfinished_game_is_older():
    storage = weeks([evening(2, works=())])
    storage.update({**saves.stored(saves.cadoo(["a1+1"])), **saves.drawing(0)})
    phone = open_book(storage)
    assert "Friday 18 December" in phone.text
    phone.tap("leaf playing")
    assert "Still playing" in phone.text
