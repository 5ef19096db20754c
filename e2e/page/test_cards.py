"""The wordiest and the most crowded cards of each kind, on the smallest phone."""

from random import Random

import pytest

from e2e.harness.scenes import Scene
from e2e.page.test_screens import faults_in
from gamenight.cadoo import deck, generators
from gamenight.cadoo.cards import KINDS, SOLO
from tests.page.saves import cadoo, stored

MEASURES = (
    lambda card: len(card.text) + 60 * len(card.scene) + len("".join(card.choices)),
    lambda card: max(map(len, card.scene), default=0),
    lambda card: max(map(len, card.choices), default=0),
)


@pytest.mark.long
@pytest.mark.parametrize("kind", [kind for kind in KINDS if KINDS[kind].deck == SOLO and deck.written(kind)])
def test_the_largest_cards_fit(still, kind):
    cards = [card for measure in MEASURES for card in sorted(deck.written(kind), key=measure)[-4:]]
    scenes = {card.id: Scene(stored(cadoo((), card, ("start",))), "?game=cadoo") for card in cards}
    assert faults_in(still, scenes, (320, 568)) == []


@pytest.mark.long
@pytest.mark.parametrize("size", [(320, 568), (740, 340)], ids=str)
def test_a_generated_puzzle_fits_with_its_explanation(still, size):
    cards = [
        generators.make(kind, variety, level, Random(0))
        for kind, varieties in generators.VARIETIES.items()
        for variety, (_, levels) in varieties.items()
        for level in levels
    ]
    scenes = {
        card.id: Scene(stored(cadoo((), card, ("start",))), "?game=cadoo", ("pick answer 0", "play answer 0"))
        for card in cards
        if card.fact and card.choices
    }
    assert scenes
    assert faults_in(still, scenes, size) == []
