"""Building a spelling from letters, at the table and in Quick five."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.cadoo import family
from gamenight_web.page.games.cadoo.own_cards import spelling
from gamenight_web.page.games.cadoo.own_cards.packs import Pack
from gamenight_web.page.games.cadoo.quick_five.records import ATTEMPT
from tests.page.games.cadoo.games import won_after_missing
from tests.page.games.cadoo.own_cards.keeping import holding
from tests.page.games.cadoo.own_cards.test_spelling import LIST, added
from tests.page.phone import Phone
from tests.page.playing import resume
from tests.page.saves import cadoo, card_of, stored


def card_for(word):
    return spelling.question(family.make("act", "", word))


def at_the_table(word="Rabbit", is_kept=True, **status):
    card = card_for(word)
    match = cadoo((), card, ["start"])
    storage = holding(Pack("s", "Spellings", (card,) if is_kept else ()))
    storage.update(stored(match))
    phone = Phone(storage, "?game=cadoo", **status)
    phone.tap(*phone.offers("carry-on"))
    return phone


def write(phone, letters):
    phone.tap(*(f"letter {letter}" for letter in letters))


@pytest.mark.parametrize("word", ["ice cream", "it’s", "whole"])
def test_some_words_are_only_chosen(word):
    phone = at_the_table(word)
    assert (phone.offers("letter"), len(phone.offers("pick answer"))) == ([], 3)


def test_the_voice_says_which_word_is_to_be_chosen():
    phone = at_the_table("Whole", can_speak=True)
    phone.tap("speak")
    assert phone.asked("speak")[-1][0].startswith("Which one spells Whole?")
    assert "Whole" not in str(phone.asked("announce"))


def test_a_word_that_is_mended_and_then_right_wins_a_spot():
    phone = at_the_table()
    assert "spelt" not in phone.actions
    write(phone, "rabi")
    phone.tap("rub-out")
    write(phone, "bit")
    assert ">Rabbit<" in phone.markup
    phone.tap("spelt")
    assert ("That’s right!" in phone.text, phone.match.view(None).phase) == (True, "place")


def test_an_apostrophe_is_one_of_the_letters():
    phone = at_the_table("didn't")
    write(phone, "didn't")
    phone.tap("spelt")
    assert "That’s right!" in phone.text


def test_a_card_that_has_left_its_pack_is_chosen():
    assert len(at_the_table(is_kept=False).offers("pick answer")) == 3


@pytest.mark.parametrize("letters", ["rabit", "rat"])
def test_a_wrong_word_is_a_miss_and_is_shown_beside_the_right_one(letters):
    phone = at_the_table()
    write(phone, letters)
    phone.tap("spelt")
    assert phone.match.view(None).turns[-1].result == "missed"
    assert (f"{letters.title()}is wrong" in phone.text, "Rabbitis right" in phone.text) == (True, True)
    assert "undo" not in phone.actions
    phone.tap("onward")
    assert ("play roll" in phone.actions, "undo" in phone.actions) == (True, False)


def test_giving_up_on_a_word_can_be_undone_until_it_has_been_shown():
    phone = at_the_table()
    phone.tap("play miss", "undo", "play miss", "onward")
    assert ("Rabbit" in phone.text, "undo" in phone.actions) == (True, False)


def test_the_ending_lists_the_words_that_each_player_missed():
    phone = resume(won_after_missing(card_for("Rabbit")))
    phone.tap("practise")
    assert phone.text.endswith("Words to practiseAdaRabbit")
    assert "practise" not in resume(won_after_missing(card_of("stunt"))).actions


def test_the_word_is_said_once_and_never_written_and_a_slip_helps_whoever_asks_again():
    phone = at_the_table(can_speak=True)
    write(phone, "r")
    assert phone.asked("speak").count(["Spell the word: Rabbit."]) == 1
    assert "abit" not in phone.markup
    phone.tap("hear")
    assert "abit" not in phone.markup
    phone.tap("cannot-hear")
    assert "Somebody wrote “Rabit”" in phone.text
    assert "rabbit" not in f"{phone.markup} {phone.asked('announce')}".lower()


def test_with_no_voice_a_slip_says_which_word_it_is():
    phone = at_the_table()
    assert ("Somebody wrote “Rabit”" in phone.text, "hear" in phone.actions) == (True, False)


@given(st.text(st.characters(categories=["Lu", "Ll"], max_codepoint=0x4FF), min_size=2, max_size=16))
def test_the_letters_can_always_make_the_word(word):
    card = card_for(word)
    if spelling.can_be_built(card):
        letters = spelling.letters_for(card)
        assert (len(letters), set(card.answer.lower()) < set(letters)) == (spelling.KEYS, True)


def test_quick_five_has_every_word_built_unless_another_sounds_like_it():
    phone, _ = added(LIST)
    phone.tap("play-these", "reply 1", "level 2")
    built, cards = [], phone.app.store.get(ATTEMPT, None).round.cards
    for card in cards:
        if phone.offers("letter"):
            write(phone, card.answer.lower())
            phone.tap("spelt")
            built.append(card)
        else:
            phone.tap(f"play answer {card.choices.index(card.answer)}")
        phone.tap("play next")
    assert built == [card for card in cards if spelling.can_be_built(card)] != []
    assert "5 of 5" in phone.text
    assert ("To practise" in phone.text, phone.offers("level")) == (False, [])
