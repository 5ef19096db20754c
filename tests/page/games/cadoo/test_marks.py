"""Practising a spelling list alone, five words at a time."""

import re

import pytest

from gamenight_web.page.games.cadoo.quick_five import marks
from gamenight_web.page.games.cadoo.quick_five.marks import MARKS
from tests.page.games.cadoo.own_cards.test_spelling import added
from tests.page.pastimes import round_of

WORDS = "because friend necessary February island separate believe knowledge library people"


def pupil(*taps):
    phone, _ = added(f"# Spellings\n{WORDS.replace(' ', chr(10))}")
    phone.tap("play-these", "reply 1", *taps)
    return phone


def play_round(phone, misses=0):
    """Returns the words that were missed, which are the round's first."""
    words = [card.answer for card in round_of(phone).cards]
    phone.tap(*["play miss", "play next"] * misses)
    for word in words[misses:]:
        phone.tap(*(f"letter {letter}" for letter in word.lower()), "spelt", "play next")
    return set(words[:misses])


def test_the_whole_list_is_marked_and_then_the_missed_words_come_back():
    phone = pupil("level 2")
    missed = play_round(phone, 2)
    assert "3 of 5 words right, 5 to try." in phone.text
    phone.reload()
    phone.tap("again")
    missed |= play_round(phone, 2)
    score, _, listed = phone.text.partition(" To practise:")
    assert score.endswith("6 of 10 words right.")
    assert {word for word in WORDS.split() if word in listed} == missed
    phone.tap("again")
    assert {card.answer for card in round_of(phone).cards[:4]} == missed
    play_round(phone)
    assert ("10 of 10 words right." in phone.text, "To practise" in phone.text) == (True, False)


def test_a_new_pupil_keeps_their_own_marks_and_a_nameless_one_starts_afresh():
    phone = pupil("newcomer")
    phone.fill("name", "Priya")
    phone.tap("thats-me")
    phone.tap(phone.offers("player")[-1])
    (missed,) = play_round(phone, 1)
    for _ in range(2):
        phone.tap("choose", "level 2")
        play_round(phone)
        assert "5 of 5 words right, 5 to try." in phone.text
    phone.tap("choose")
    assert "Priya4 of 5 words right, 5 to try" in phone.text
    phone.tap("practise")
    assert phone.text.rpartition("Words to practise")[2].split("Priya")[1].strip() == missed


@pytest.mark.parametrize(
    ("written", "marked"),
    [
        ("libary", ["lib<mark>r</mark>ary"]),
        ("librrary", ["libr<mark>r</mark>ary"]),
        ("lirbary", ["li<mark>rb</mark>ary", "li<mark>br</mark>ary"]),
        ("lib", ["lib<mark>rary</mark>"]),
    ],
)
def test_a_wrong_spelling_is_shown_with_the_letters_that_differ(written, marked):
    phone, _ = added("# Spellings\nlibrary")
    phone.tap("play-these", "reply 1", "level 2", *(f"letter {letter}" for letter in written), "spelt")
    assert sorted(re.findall(r"\w*<mark>\w*</mark>\w*", phone.markup)) == sorted(marked)


def test_the_oldest_marks_give_way_and_a_devices_own_win_a_merge():
    full = {("ada", str(number)): True for number in range(marks.MOST_MARKS)}
    merged = MARKS.parse(MARKS.text(MARKS.merge({("ada", "0"): False, ("ben", "cat"): True}, full)))
    assert (len(merged), merged["ada", "0"], ("ada", "1") in merged) == (marks.MOST_MARKS, False, False)
