"""A spelling list, from the paste to the game."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight.cadoo import family
from gamenight.cadoo.cards import LONGEST_ANSWER
from gamenight_web.page.games.cadoo.own_cards import links, ways
from gamenight_web.page.games.cadoo.own_cards.dealing import dealer
from gamenight_web.page.games.cadoo.own_cards.gaps import with_gaps
from gamenight_web.page.games.cadoo.own_cards.in_play import in_play
from gamenight_web.page.games.cadoo.own_cards.packs import PACKS
from gamenight_web.page.games.cadoo.own_cards.slips import slips
from gamenight_web.page.games.cadoo.own_cards.spelling import are_spellings, question
from gamenight_web.page.games.cadoo.quick_five.records import ATTEMPT
from gamenight_web.page.household.people import PEOPLE
from gamenight_web.page.household.person import Household, Person
from tests.cadoo.household import drawn
from tests.page.games.cadoo.own_cards.keeping import SHELVES, bring_in, check, kept
from tests.page.phone import Phone
from tests.page.playing import steps_to_a_win

WORDS = "because friend necessary February island separate believe caught eighth knowledge library through"
LIST = "\n".join(["# Spellings", *WORDS.split()])


def added(text):
    phone = Phone(suffix=SHELVES)
    phone.tap("add-to")
    phone.fill("pasted", text)
    phone.tap("check-cards")
    phone.wait(1)
    phone.tap("add-cards")
    return phone, phone.app.store.get(PACKS, ())[0]


@pytest.mark.parametrize(
    "choices",
    [
        ("believe", "beleive", "bellieve"),
        ("necessary", "necesary", "nesessary"),
        ("island", "iland", "islend"),
        ("didn't", "didnt", "did'nt"),
        ("knight", "nyte", "knite"),
        ("Wednesday", "Wensday", "Wednseday"),
        ("said", "sed", "siad"),
        ("hopping", "hopipng", "hoppingg"),
    ],
)
def test_a_word_stands_among_likely_slips(choices):
    assert question(family.make("act", "", choices[0])).choices == choices


def test_a_slip_that_is_a_real_word_is_passed_over():
    assert "ring" in slips("wring")
    assert "ring" not in question(family.make("act", "", "wring")).choices


@given(st.text("abeisEß1 '", min_size=1, max_size=LONGEST_ANSWER).filter(str.strip))
def test_any_word_keeps_its_answer_and_has_one_right_choice(word):
    card = question(family.make("act", "", word))
    assert card.answer == family.tidy(word)
    assert sum(map(card.is_right, range(len(card.choices)))) == bool(card.choices)


@pytest.mark.parametrize(
    ("heading", "is_spelled"), [("Spellings", True), ("Week 3", True), ("Weekend", False)]
)
def test_a_list_is_for_spelling_if_its_heading_says_so(heading, is_spelled):
    _, pack = added(f"# {heading}\nbelieve\nbecause")
    assert [(card.answer, bool(card.choices)) for card in pack.cards] == [
        ("believe", is_spelled),
        ("because", is_spelled),
    ]


@pytest.mark.parametrize(
    ("word", "task"), [("believe", "spell it from letters"), ("whole", "Which is spelled")]
)
def test_the_check_shows_a_word_as_it_will_be_played(word, task):
    phone = Phone(suffix=SHELVES)
    phone.tap("add-to")
    phone.fill("pasted", f"# Spellings\n{word}")
    phone.tap("check-cards")
    assert (task in phone.text, "Word to spell" in phone.text) == (True, True)


def test_the_words_can_be_proofread_in_order_and_then_played():
    phone, pack = added("believe\nbecause\nknowledge")
    phone.tap(f"open-pack {pack.id}", "uncover-all")
    assert phone.text.index("believe") < phone.text.index("because") < phone.text.index("knowledge")
    assert all(choice in phone.text for card in pack.cards for choice in card.choices)
    phone.tap("uncover-all")
    assert "believe" not in phone.markup
    phone.tap("back", "play-these", "reply 0")
    assert "start" in phone.actions


def test_play_these_deals_the_spellings_and_nothing_else():
    phone, _ = added(LIST)
    phone.tap("play-these", "reply 0", "start", "reply 0")
    for _ in steps_to_a_win(phone, Random(1)):
        pass
    asked = [card.answer for card in drawn(phone.match)]
    assert (set(asked) <= set(WORDS.split()), len(set(asked[:4]))) == (True, 4)


def test_a_short_list_comes_round_again_and_says_so_beforehand():
    phone, pack = added("# Spellings\nknee\nisland\nsaid")
    phone.tap("play-these", "reply 0", "start")
    assert "they come round again" in phone.text
    phone.tap("reply 0")
    for _ in steps_to_a_win(phone, Random(1)):
        pass
    dealt = [card.id for card in drawn(phone.match)]
    assert len(dealt) > 2 * len(pack.cards)
    assert set(dealt) == set(dealt[:3]) == set(dealt[3:6]) == {card.id for card in pack.cards}


@pytest.mark.parametrize(("reply", "words"), [(0, {"knee"}), (1, {"said"}), (2, {"knee", "said"})])
def test_play_these_asks_about_a_list_that_is_newer_than_the_one_in_play(reply, words):
    phone, old = added("# Owls\nsaid")
    phone.tap(f"pack-mode {old.id} only")
    bring_in(phone, "# New spellings\nknee").tap("play-these", f"reply {reply}")
    phone.tap(*phone.offers("reply 0"))
    playing = in_play(phone.app.store, "[]")
    assert ({card.answer for card in playing.cards}, playing.only) == (words, True)
    assert "start" in phone.actions


def test_a_new_spelling_list_takes_the_place_of_the_one_in_play():
    phone, old = added("# Week 1\nsaid")
    phone.tap(f"pack-mode {old.id} only")
    bring_in(phone, "# Week 2\nknee").tap("play-these")
    assert in_play(phone.app.store, "[]").title == "Only “Week 2”"
    assert "Only “Week 2”?" in phone.text


def test_the_youngest_can_be_given_the_spellings_as_the_game_starts():
    phone, pack = added("# Spellings\nknee\nisland\nsaid")
    children = (Person("ada", "Ada", "fox", 1), Person("ben", "Ben", "panda", 2))
    phone.app.run(lambda: phone.app.store.put(PEOPLE, Household(children)))
    phone.tap("play-these", "reply 0", "start")
    assert "can spell these too" in phone.text
    phone.tap("reply 1")
    phone.reload()
    for _ in steps_to_a_win(phone, Random(1)):
        pass
    assert {card.id for card in drawn(phone.match)} == {card.id for card in pack.cards}
    assert phone.app.store.get(PACKS, ()) == (pack,)


def test_play_these_can_leave_the_pack_mixed_in():
    phone, _ = added(LIST)
    phone.tap("play-these", "reply 2")
    assert ("start" in phone.actions, dealer(phone.app.store, "[]").only) == (True, False)


@pytest.mark.parametrize("framed", [False, True])
def test_a_pupil_alone_gets_five_of_the_words_from_the_link(framed):
    pupil = Phone(suffix=f"?game=cadoo#{links.fragment_of(added(LIST)[1])}", framed=framed)
    pupil.wait(1)
    pupil.tap("play-pack", "reply 1")
    pupil.tap(*pupil.offers("level 2"))
    dealt = pupil.app.store.get(ATTEMPT, None).round.cards
    assert len({card.answer for card in dealt} & {*WORDS.split()}) == 5
    assert pupil.offers("letter")


def test_an_example_sentence_is_dictated_whole_and_shown_with_a_gap():
    phone, _ = added("# Spellings\nthere - There it is!\nhear - I hear you.\nits - It’s its own.")
    phone.tap("play-these", "reply 1")
    pupil = Phone(phone.device.storage, "?game=cadoo#five", can_speak=True)
    pupil.tap("level 2")
    shown = []
    for _ in range(3):
        shown.append(pupil.text.partition("Hint: ")[2][:11])
        pupil.tap("play miss", "play next")
    assert sorted(shown) == ["I _____ you", "It’s _____ ", "_____ it is"]
    assert ["Spell the word: hear. I hear you."] in pupil.asked("speak")


@pytest.mark.parametrize(
    ("hint", "secret", "shown"),
    [
        ("I like Ice cream, and ice.", "ice cream", "I like _____, and ice."),
        ("A cat in a catalogue", "Cat", "A _____ in a catalogue"),
        ("One of our own words", "words", "One of our own words"),
    ],
)
def test_a_hint_never_shows_its_own_secret(hint, secret, shown):
    assert with_gaps(family.make("draw", hint, secret)).text == shown


def test_the_next_list_is_expected_to_be_like_the_last():
    phone, _ = added("# Spellings\nsaid")
    assert are_spellings(kept(bring_in(phone, "knee\nisland", "Owls"))["Owls"].cards)
    check(phone, "cat\ndog", "Pets").fill("deal-as", "draw")
    phone.tap("add-cards")
    assert not any(card.choices for card in kept(bring_in(phone, "cow\npig", "Farm"))["Farm"].cards)
    assert are_spellings(kept(bring_in(phone, "believe", into="Owls"))["Owls"].cards)


def test_words_that_were_added_to_be_drawn_can_be_made_spellings_and_put_back():
    phone, pack = added("# Owls\nknee\nisland\nsaid")
    phone.tap(f"open-pack {pack.id}", "make-spellings")
    cards = kept(phone)["Owls"].cards
    assert (are_spellings(cards), [card.answer for card in cards]) == (True, ["knee", "island", "said"])
    assert "make-spellings" not in phone.actions
    phone.tap("undo-cards")
    assert kept(phone)["Owls"] == pack


def test_quick_five_says_why_it_does_not_deal_words_to_draw():
    phone, pack = added("# Owls\nknee\nisland")
    phone.tap(f"pack-mode {pack.id} only")
    assert "Your own cards need a group" in Phone(phone.device.storage, ways.ALONE.suffix).text
