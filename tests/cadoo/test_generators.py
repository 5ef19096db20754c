from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from gamenight.cadoo import generators
from gamenight.cadoo.cards import LEVELS, Card, Tile
from gamenight.cadoo.generators.art import BLANK, FACES, INITIALS, THINGS
from gamenight.cadoo.generators.words import TOPICS
from tests.cadoo.solvers import anagrams, solve, spoken

VARIETIES = [
    (kind, variety, level)
    for kind, varieties in generators.VARIETIES.items()
    for variety, (_, levels) in varieties.items()
    for level in levels
]
RUDE = """
    anal anus arse ass cock crap cum cunt dick fag fuck kkk nazi nig piss porn rape
    sex shit slut tit twat wank
"""
SLOW_TO_SOLVE = ("picture-sums", "square")
every_variety = pytest.mark.parametrize(("kind", "variety", "level"), VARIETIES)


@cache
def sample(kind, variety, level):
    rng = Random(f"{variety} {level}")
    return [
        generators.make(kind, variety, level, rng) for _ in range(24 if variety in SLOW_TO_SOLVE else 120)
    ]


def every_card():
    return [card for variety in VARIETIES for card in sample(*variety)]


@every_variety
def test_a_generated_card_has_exactly_one_answer(kind, variety, level):
    for card in sample(kind, variety, level):
        assert solve(variety, card) == [card.answer.lower()], card


def test_generated_cards_survive_a_save():
    for card in every_card()[::10]:
        assert Card.from_data(card.to_data()) == card


def test_generated_cards_fit_a_narrow_phone():
    for card in every_card():
        assert card.scene
        assert len(card.choices) in (0, 3, 4)
        for scene in (card.preview, card.scene):
            assert len(scene) <= 5, card
            assert all(1 <= len(row) <= 6 for row in scene), card


def test_choices_differ_and_one_is_right():
    for card in every_card():
        choices = [Tile.read(choice) for choice in card.choices]
        captions = [choice.text for choice in choices]
        assert len(set(captions)) == len(captions), card
        assert not choices or captions.count(card.answer) == 1, card
        for picture, caption in choices:
            assert not picture or spoken(picture) in (caption.lower(), f"keycap {caption[-1]}"), card


@every_variety
def test_always_guessing_the_same_does_not_pay(kind, variety, level):
    cards = sample(kind, variety, level)
    places = Counter(place for card in cards for place in range(len(card.choices)) if card.is_right(place))
    answers = Counter(card.answer for card in cards)
    assert max((places + answers).values()) < len(cards) / 2


def shown(scene):
    return {Tile.read(tile).picture for row in scene for tile in row}


def test_every_picture_on_offer_is_in_the_puzzle_unless_the_question_is_which_is_not():
    for card in every_card():
        offered = {picture for picture in shown([card.choices]) if picture and "keycap" not in picture}
        absent = {card.picture} if card.id.startswith("absent.") else set()
        assert offered - shown(card.preview + card.scene) == absent, card


def test_a_memory_card_cannot_be_solved_by_ruling_out_what_is_on_show():
    for card in every_card():
        if card.preview and card.choices:
            assert len(shown([card.choices]) & shown(card.scene)) in (0, len(card.choices)), card


def test_a_pre_reader_is_told_little_enough_to_hold_in_mind():
    assert max(len(card.text.split()) for card in every_card() if card.level == 1) <= 14


def test_the_hardest_square_needs_more_than_the_gaps_row_and_column():
    for card in sample("crack-the-code", "square", 3):
        (line,) = (line for line in card.scene if ":red-question-mark:" in line)
        column = [other[line.index(":red-question-mark:")] for other in card.scene]
        assert not shown([card.choices]) & shown([line, column])


@pytest.mark.parametrize("level", LEVELS)
def test_a_squares_explanation_is_true(level):
    for card in sample("crack-the-code", "square", level):
        (line,) = (line for line in card.scene if ":red-question-mark:" in line)
        columns = list(zip(*card.scene, strict=True))
        if "columns have one already" in card.fact:
            gaps = [column for column, tile in zip(columns, line, strict=True) if tile == f":{BLANK}:"]
            assert gaps
            assert all(card.picture in shown([column]) for column in gaps), card
        else:
            crossing = shown([line, columns[line.index(":red-question-mark:")]])
            assert shown(card.scene) - crossing - {BLANK} == {card.picture}, card


def test_no_line_of_the_hardest_sums_can_be_solved_alone():
    for card in sample("crack-the-code", "picture-sums", 3):
        assert all(line[0] != line[2] for line in card.scene)


def test_a_pre_readers_puzzles_need_no_reading():
    for card in every_card():
        if card.level == 1:
            assert card.choices
            assert all(Tile.read(choice).picture for choice in card.choices), card
            assert not any(
                Tile.read(tile).text.isalnum() for row in card.preview + card.scene for tile in row
            )


def test_the_build_ships_every_picture_that_a_puzzle_uses():
    assert set().union(*(card.pictures() for card in every_card())) <= generators.pictures()


def test_no_two_pictures_in_a_crowd_share_a_name():
    for names in (THINGS, FACES):
        assert len(set(names.values())) == len(names)


def test_first_letter_pictures_start_with_their_letter():
    for letter, pictures in INITIALS.items():
        assert {spoken(picture)[0] for picture in pictures} == {letter}


def test_no_hidden_word_has_an_english_anagram():
    assert anagrams("lemon") >= {"lemon", "melon"}
    assert [word for word in TOPICS if anagrams(word) != {word}] == []


def test_no_jumble_or_shift_can_spell_something_rude():
    for word in TOPICS:
        shifts = " ".join("".join(chr(ord(letter) + shift) for letter in word) for shift in (-2, -1, 1, 2, 3))
        for rude in RUDE.split():
            assert Counter(rude) - Counter(word), word
            assert rude not in shifts, word


def test_a_code_never_shows_or_says_its_word():
    codes = [card for card in every_card() if "The word is" in card.text]
    assert codes
    for card in codes:
        assert card.answer.lower() not in f"{card.text} {card.scene}", card
        assert card.answer.upper() != "".join(tile for row in card.scene for tile in row), card


def test_the_same_puzzle_always_has_the_same_id():
    for card in sample("sharp-eyes", "odd-one-out", 1):
        for other in sample("sharp-eyes", "odd-one-out", 1):
            assert (card.id == other.id) == (card.scene == other.scene)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", generators.KINDS)
def test_varieties_take_turns_and_no_puzzle_or_word_returns(kind, level):
    rng, cards = Random(level), []
    for _ in range(100):
        cards.append(generators.generate(kind, level, rng, [card.id for card in cards]))
    varieties = [card.id.partition(".")[0] for card in cards]
    words = [card.answer for card in cards if "The word is" in card.text]
    assert len(set(varieties)) >= 5
    assert all(first != second for first, second in pairwise(varieties))
    assert len({(card.preview, card.scene) for card in cards}) == len(cards)
    assert len(set(words)) == len(words)


def test_puzzles_keep_coming_after_every_word_has_been_seen():
    rng, seen = Random(0), []
    for _ in range(600):
        seen.append(generators.generate("crack-the-code", 2, rng, seen).id)
    assert len({id_.partition(".")[2] for id_ in seen[-60:]}) == 60
