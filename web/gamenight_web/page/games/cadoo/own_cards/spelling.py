"""A spelling list as questions: each word stands among slips that a child might make in writing it."""

import re
from collections.abc import Sequence

from gamenight.cadoo import family
from gamenight.cadoo.cards import COMBO, LONGEST_ANSWER, LONGEST_TEXT, QUESTION, Card
from gamenight_web.page.games.cadoo.own_cards.gaps import filled
from gamenight_web.page.games.cadoo.own_cards.real_words import REAL_WORDS
from gamenight_web.page.games.cadoo.own_cards.slips import slips
from gamenight_web.page.games.cadoo.own_cards.sound_alike import SOUND_ALIKE

SPELL = "spell"  # in place of a kind
ASKED = "Which is spelled right?"
WRONG_CHOICES = 2
LONGEST_BUILT = 14  # letters
KEYS = 12
LONGEST_LIST = 100  # words that are turned into spellings at one tap
_HINT = "Hint: "
_SPARE_LETTERS = "eaioustlrnck"
_FROM_SCHOOL = re.compile(r"spelling|phonics|homework|\bweek \d", re.IGNORECASE)


def is_for_spelling(name: str) -> bool:
    return bool(_FROM_SCHOOL.search(name))


def could_be_spellings(cards: Sequence[Card]) -> bool:
    """A short list of single words, which was added to be acted or drawn."""
    return 0 < len(cards) <= LONGEST_LIST and all(
        card.deck == COMBO and " " not in card.answer for card in cards
    )


def is_spelling(card: Card) -> bool:
    return card.text.startswith(ASKED)


def are_spellings(cards: Sequence[Card]) -> bool:
    return bool(cards) and all(map(is_spelling, cards))


def hint_of(card: Card) -> str:
    return card.text.removeprefix(ASKED).strip()


def dictation(card: Card) -> str:
    hint = filled(hint_of(card).removeprefix(_HINT), card.answer)
    return f"Spell the word: {card.answer}. {hint}".strip()


def wrong_choices(card: Card) -> list[str]:
    return [choice for choice in card.choices if choice.lower() != card.answer.lower()]


def can_be_built(card: Card) -> bool:
    """From letters, with some to spare. Only a hint could tell "whole" from "hole" by ear."""
    word = card.answer.lower()
    fits = all(map(_is_a_key, word)) and len(word) <= LONGEST_BUILT and len(set(word)) < KEYS
    is_clear = word.replace("’", "'") not in SOUND_ALIKE or bool(hint_of(card))
    return fits and is_clear and card.answer in card.choices and bool(wrong_choices(card))


def letters_for(card: Card) -> str:
    """Those of the word and its slips, and others to make up the number. Each can be used again and again."""
    wanted = "".join(map(str.lower, [card.answer, *wrong_choices(card), _SPARE_LETTERS]))
    return "".join(sorted([*dict.fromkeys(filter(_is_a_key, wanted))][:KEYS]))


def _is_a_key(character: str) -> bool:
    return character.isalpha() or character in "'’"


def question(card: Card) -> Card:
    """From a card with a secret word."""
    hinted = f"{ASKED} {_HINT}{card.text}"
    text = ASKED if card.text == family.NO_HINT or len(hinted) > LONGEST_TEXT else hinted
    wrong = misspellings(card.answer)
    return family.make(QUESTION, text, card.answer, card.level, wrong) if wrong else card


def misspellings(word: str) -> list[str]:
    """Those of a rare word, or of one in another language, may by chance be real words."""
    wrong: list[str] = []
    for slip in slips(word):
        if slip.casefold() == word.casefold() or slip in wrong or len(slip) > LONGEST_ANSWER:
            continue
        if slip.casefold() not in REAL_WORDS and not family.picture_for(slip):
            wrong.append(slip)
        if len(wrong) == WRONG_CHOICES:
            break
    return wrong
