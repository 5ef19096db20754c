"""Quick five: five puzzles for one, which mark themselves."""

from collections.abc import Sequence
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from gamenight import shapes
from gamenight.cadoo import attempt, deck, generators
from gamenight.cadoo.attempt import Attempt, Band
from gamenight.cadoo.cards import BAND, LEVELS, QUESTION, Card
from gamenight.rules import IllegalMove, Move

LENGTH = 5
WRITTEN = ("most-or-least", "two-meanings", QUESTION)
# The youngest's puzzles whose pictures ask the question by themselves.
_WORDLESS = (
    *(("crack-the-code", variety) for variety in ("repeat", "mirror", "square", "add-up", "trail")),
    *(("sharp-eyes", variety) for variety in ("odd-one-out", "boxes")),
)
_MOST_MOVES = 2000


class Round(NamedTuple):
    """A round, frozen: `play` gives the next one. Its cards hold their answers, so a screen must not tell."""

    level: int
    cards: tuple[Card, ...]
    log: tuple[Move, ...] = ()
    results: tuple[bool, ...] = ()  # one for each card that has been marked
    at: int = 0  # the card in hand
    studied: bool = False  # its preview has been put away
    tried: Attempt = Attempt(0)

    @classmethod
    def deal(cls, level: int, rng: Random, seen: Sequence[str] = (), *, quiet: bool = False) -> "Round":
        """Five different puzzles. `seen` is as the dealer's: written cards in it are the last to be dealt."""
        shapes.one_of(level, "a level", LEVELS)
        cards: list[Card] = []
        pools = [pool for kind in WRITTEN if (pool := [c for c in deck.at_level(kind, level) if c.choices])]
        when_seen = {id_: place for place, id_ in enumerate(seen)}
        for pool in rng.sample(pools, min(2, len(pools))):
            cards.append(min(pool, key=lambda card: when_seen.get(card.id, -1) + rng.random()))
        written = len(cards)
        kinds = [*([] if quiet else [BAND]), *rng.sample(generators.KINDS, 2) * 3]
        for kind in kinds[: LENGTH - written]:
            cards.append(_generated(kind, level, rng, seen, cards))
        return cls(level, _running_order(cards[:written], cards[written:]), tried=Attempt(level))

    @classmethod
    def wordless(cls, rng: Random, *, quiet: bool = False) -> "Round":
        """A round at level 1 for a child who has nobody, and no voice, to read the cards out."""
        cards = [] if quiet else [generators.generate(BAND, 1, rng)]
        cards += [generators.make(*each, 1, rng) for each in rng.sample(_WORDLESS, LENGTH - len(cards))]
        rng.shuffle(cards)
        return cls(1, tuple(cards), tried=Attempt(1))

    @property
    def phase(self) -> str:
        """Each card goes through "study" if it has a preview, "puzzle" and "marked". Then it is "over"."""
        if self.at == len(self.cards):
            return "over"
        if self.at < len(self.results):
            return "marked"
        return "study" if self.card.preview and not self.studied else "puzzle"

    @property
    def card(self) -> Card:
        return self.cards[min(self.at, len(self.cards) - 1)]

    @property
    def band(self) -> Band | None:
        return attempt.band(self.card, self.tried)

    @property
    def score(self) -> int:
        return sum(self.results)

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.phase == "puzzle":  # there is no table to say that the player got it
            return tuple(move for move in attempt.moves(self.card, self.tried) if move != ("got-it",))
        return {"study": (("start",),), "marked": (("next",),)}.get(self.phase, ())

    def play(self, move: Sequence[str]) -> "Round":
        if (words := tuple(move)) not in self.moves:
            raise IllegalMove(f"{words!r} cannot be played now.")
        after = self._replace(log=(*self.log, words))
        if words == ("start",):
            return after._replace(studied=True)
        if words == ("next",):
            return after._replace(at=self.at + 1, studied=False, tried=Attempt(self.level))
        tried = attempt.play(self.card, self.tried, words)
        results = self.results if tried.verdict is None else (*self.results, tried.verdict)
        return after._replace(tried=tried, results=results)

    def to_data(self) -> dict[str, Any]:
        cards = [card.to_data() for card in self.cards]
        return {"level": self.level, "cards": cards, "log": [" ".join(move) for move in self.log]}

    @classmethod
    def from_data(cls, value: object) -> "Round":
        """Raises ValueError, naming the cause, for anything but what `to_data` gave."""
        data = shapes.record(value, "a round", ("level", "cards", "log"))
        level = shapes.one_of(data.get("level"), "a round's level", LEVELS)
        cards = tuple(map(Card.from_data, shapes.items(data.get("cards"), "a round's cards", LENGTH, LENGTH)))
        if not all(map(attempt.is_self_marking, cards)):
            raise ValueError("a round's cards must mark themselves")
        opened = cls(level, cards, tried=Attempt(level))
        for move in shapes.items(data.get("log"), "a round's moves", 0, _MOST_MOVES):
            opened = opened.play(shapes.text(move, "a move", 40).split())
        return opened


def _running_order(written: Sequence[Card], made: Sequence[Card]) -> tuple[Card, ...]:
    """Words and pictures by turns, with the band last and pictures to remember well before it."""
    made = sorted(made, key=lambda card: (card.kind == BAND, not card.preview))
    return tuple(card for pair in zip_longest(written, made) for card in pair if card)


def _generated(kind: str, level: int, rng: Random, seen: Sequence[str], beside: Sequence[Card]) -> Card:
    """A card that marks itself, of a variety and with an answer that the round does not have yet."""
    passed = [*seen, *(card.id for card in beside)]
    while True:
        card = generators.generate(kind, level, rng, passed)
        is_new = all(card.secret != other.secret and card.text != other.text for other in beside)
        if is_new and attempt.is_self_marking(card):
            return card
        passed.append(card.id)
