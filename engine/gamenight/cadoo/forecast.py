"""Before a game of only a family's own cards: are there enough, and what happens if not?"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from gamenight.cadoo import own
from gamenight.cadoo.cards import COMBO, LEVELS, SOLO, Card
from gamenight.cadoo.dealer import Dealer
from gamenight.english import counted

GAME = 24  # cards in a longer game: most take about twenty
_AGES = {1: "children who cannot read yet", 2: "ages 7 to 10", 3: "ages 11 and up"}


class Forecast(NamedTuple):
    enough: bool
    usable: int  # different cards that somebody at this table can be dealt
    short: tuple[int, ...]  # the levels that will need some of ours
    sentences: tuple[str, ...]  # to show


def forecast(
    cards: Sequence[Card],
    levels: Sequence[int],
    *,
    sitting: bool = False,
    quiet: bool = False,
    again: bool = False,
) -> Forecast:
    """What `Dealer(cards, only=True)` would make of a game. `levels` has one for each person."""
    needs = _needs(levels)
    allowed = list(filter(Dealer(sitting=sitting, quiet=quiet).allows, cards))
    secrets = {level: {own.secret(card) for card in allowed if own.reaches(card, level)} for level in needs}
    usable = len(set().union(*secrets.values()))
    short = tuple(level for level in needs if not secrets[level]) if again else _short(needs, secrets)

    sentences = [f"{counted(usable, 'card')} to play with, and a game takes up to about {GAME}."]
    if again and not short:
        sentences.append("When they run out, they come round again.")
    elif not short:
        sentences.append("That is enough. If a long game uses them all, ours take over.")
    elif usable < GAME and not again:
        sentences.append("When they run out, ours take over, so that no secret comes twice.")
    else:
        sentences.append(f"Too few suit {_AGES[short[0]]}, so some of ours will fill in.")
    if 1 in short and len(secrets[1]) < usable:
        sentences.append("Ages 4 to 6 get a card only if it has a picture or is marked for them.")
    decks = {card.deck for card in allowed}
    if usable and decks == {COMBO}:
        sentences.append("For a SOLO, one of your words becomes a puzzle.")
    elif usable and decks == {SOLO} and not (again and short):
        sentences.append("There are no words to act or draw, so every turn is a SOLO.")
    return Forecast(not short, usable, short, tuple(sentences))


def _needs(levels: Sequence[int]) -> dict[int, float]:
    """How many of a game's cards are wanted at each level. A COMBO is at the lower of two people's."""
    if len(levels) < 2 or not set(levels) <= set(LEVELS):
        raise ValueError("a forecast needs a level of 1, 2 or 3 for each of two or more people")
    solos, combos = Counter(levels), Counter(map(min, permutations(levels, 2)))
    return {
        level: GAME / 2 * (solos[level] / solos.total() + combos[level] / combos.total())
        for level in sorted(solos)
    }


def _short(needs: dict[int, float], secrets: dict[int, set[str]]) -> tuple[int, ...]:
    """The smallest group of levels that together want more cards than reach them."""
    for size in range(1, len(needs) + 1):
        for group in combinations(needs, size):
            if len(set().union(*(secrets[level] for level in group))) < round(
                sum(map(needs.__getitem__, group))
            ):
                return group
    return ()
