"""A hint that uses its own secret, as an example sentence does, has a gap in its place."""

import re

from gamenight.cadoo import family
from gamenight.cadoo.cards import LONGEST_TEXT, Card

GAP = "_____"
_ANY_GAP = re.compile("_{3,}")
_WORD = re.compile(r"\w+(?:['’]\w+)*|.")


def with_gaps(card: Card) -> Card:
    """From a card with a secret word."""
    if card.text == family.NO_HINT or card.answer.casefold() not in card.text.casefold():
        return card
    words, secret = _WORD.findall(card.text), _WORD.findall(card.answer.casefold())
    for at in range(len(words)):
        if [word.casefold() for word in words[at : at + len(secret)]] == secret:
            words[at : at + len(secret)] = [GAP]
    return family.make(card.kind, "".join(words)[:LONGEST_TEXT], card.answer, card.level)


def filled(hint: str, word: str) -> str:
    return word.join(_ANY_GAP.split(hint))
