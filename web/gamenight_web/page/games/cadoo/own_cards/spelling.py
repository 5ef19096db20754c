"""A spelling list as questions: each word stands among slips that a child might make in writing it."""

from collections.abc import Sequence

from gamenight.cadoo import family
from gamenight.cadoo.cards import LONGEST_ANSWER, LONGEST_TEXT, QUESTION, Card
from gamenight_web.page.games.cadoo.own_cards.real_words import REAL_WORDS
from gamenight_web.page.games.cadoo.own_cards.slips import slips

SPELL = "spell"  # in place of a kind
ASKED = "Which is spelled right?"
WRONG_CHOICES = 2


def is_for_spelling(name: str) -> bool:
    return "spelling" in name.casefold()


def are_spellings(cards: Sequence[Card]) -> bool:
    return bool(cards) and all(card.text.startswith(ASKED) for card in cards)


def question(card: Card) -> Card:
    """From a card with a secret word."""
    hinted = f"{ASKED} Hint: {card.text}"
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
