"""Chooses the next card: an unseen one, at the wanted level, and of another kind than the last."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from gamenight.cadoo import deck, generators, own
from gamenight.cadoo.cards import COMBO, CRAFTS, FIRST_KINDS, KINDS, SOLO, Card

MEMORY = 3000  # how many ids `seen` keeps: two games a week for a year. A card that it forgets is new again
REST = 250  # how many other cards pass before one of a family's own is mixed in again
ENDLESS = 14  # a generator comes up as often as this many unseen cards
FAMILY_SHARE = 0.4  # how often a family card comes up, while one is due
OLDEST = 4  # with no card unseen, how many of the oldest may be searched for a change of kind
_HANDFUL = 50  # cards to try first, so that a pack of thousands deals as quickly as a small one


class Want(NamedTuple):
    """What the rules ask the dealer for."""

    deck: str
    level: int
    played: tuple[Card, ...]  # the cards already drawn in this game, oldest first
    craft: bool = False  # the performer is due their first go with the pad or the clay
    solo_level: int | None = None  # the level of a SOLO that stands in for this COMBO
    classic: bool = False  # the game has only the first release's kinds, and nothing stands in
    their_last: str = ""  # the kind of this performer's last COMBO
    lone_reader: bool = False  # nobody else at the table can read


class Dealer:
    """Deals for one device. `seen` holds card ids, least recent first, and is worth keeping between games.

    A family's own cards are mixed in, or with `only` they make the whole game for as long as they last.
    With `again` too, they come round again when they run out, which suits cards that are for practice.
    """

    def __init__(
        self,
        family: Sequence[Card] = (),
        seen: Sequence[str] = (),
        *,
        sitting: bool = False,
        quiet: bool = False,
        kinds: Collection[str] = KINDS,
        only: bool = False,
        again: bool = False,
    ) -> None:
        self.family = tuple(family)
        self.seen = list(seen)[-MEMORY:]
        self.sitting = sitting
        self.quiet = quiet
        self.kinds = kinds
        self.only = only
        self.again = again

    def __call__(self, want: Want, rng: Random) -> Card:
        history = _History(self.seen, want, rng)
        card = self._only_own(want, history, rng) if self.only else self._mixed_own(want, history, rng)
        card = own.shuffled(card, rng) if card else self._built_in(want, history, rng)
        self.seen = [*(id_ for id_ in self.seen if id_ != card.id), card.id][-MEMORY:]
        return card

    def allows(self, card: Card) -> bool:
        return card.kind in self.kinds and not ((card.moving and self.sitting) or (card.noisy and self.quiet))

    def _mixed_own(self, want: Want, history: "_History", rng: Random) -> Card | None:
        if not self.family or rng.random() >= FAMILY_SHARE:
            return None
        kinds = history.best_kinds(_kinds_of(want.deck))
        suited = (card for card in self.family if card.kind in kinds and own.suits(card, want.level))
        return history.oldest(card for card in suited if self.allows(card) and history.is_rested(card))

    def _only_own(self, want: Want, history: "_History", rng: Random) -> Card | None:
        unseen = [card for card in self.family if card.id not in history.order]
        for cards in (rng.sample(unseen, min(len(unseen), _HANDFUL)), unseen, self.family):
            if card := self._from_pack(list(filter(self.allows, cards)), want, history, rng):
                return card
        if self.again and want.played:
            afresh = want._replace(played=())
            return self._only_own(afresh, _History(history.ids, afresh, rng), rng)
        return None

    def _from_pack(self, pack: list[Card], want: Want, history: "_History", rng: Random) -> Card | None:
        """A pack of words has its SOLOs made from them, and a pack of questions has SOLOs for COMBOs."""

        def of(wanted: str, level: int) -> list[Card]:
            return [card for card in pack if card.deck == wanted and own.reaches(card, level)]

        if card := history.oldest(of(want.deck, want.level)):
            return card
        if want.deck == COMBO:
            return None if want.classic else history.oldest(of(SOLO, want.solo_level or want.level))
        pictured = not want.classic and own.PICTURED in self.kinds
        word = history.oldest(
            card for card in of(COMBO, want.level) if own.can_puzzle(card, want.level, pictured)
        )
        return word and own.as_puzzle(word, want.level, pictured, rng)

    def _built_in(self, want: Want, history: "_History", rng: Random) -> Card:
        known = FIRST_KINDS if want.classic else KINDS
        kinds = [kind for kind in _kinds_of(want.deck) if kind in known and kind in self.kinds]
        best = history.best_kinds(kinds)
        if want.deck == COMBO and not want.craft:
            # Everybody is given a craft early on, so the other kinds count double to keep up with them.
            best += [kind for kind in best if kind not in CRAFTS]
        for some in (best, [kind for kind in kinds if want.craft and kind in CRAFTS], kinds):
            if card := self._unseen_or_generated(some, want.level, history, rng):
                return card
        # Only a pre-reader's COMBOs can run out, since no generator makes them.
        cards = [card for kind in kinds for card in deck.at_level(kind, want.level) if self.allows(card)]
        if not cards:
            raise ValueError(f"the dealer's kinds and switches leave no {want.deck.upper()} card")
        return history.oldest(cards) or min(cards, key=history.when_seen)

    def _unseen_or_generated(
        self, kinds: Sequence[str], level: int, history: "_History", rng: Random
    ) -> Card | None:
        """An unseen card or a generated one. Weighing kinds by what they have left makes all last as long."""
        unseen = (
            card for kind in kinds for card in deck.at_level(kind, level) if card.id not in history.order
        )
        endless = [kind for kind in kinds if generators.makes(kind, level, quiet=self.quiet)]
        lots: list[Card | str] = [*filter(self.allows, unseen), *endless * ENDLESS]
        while lots:
            lot = lots.pop(rng.randrange(len(lots)))
            card = generators.generate(lot, level, rng, history.ids) if isinstance(lot, str) else lot
            if self.allows(card) and history.suits_the_table(card) and history.is_fresh(card, card.secret):
                return card
        return None


class _History:
    """How long ago each card was dealt. This game's cards count as the latest, even if `seen` was lost."""

    def __init__(self, seen: Sequence[str], want: Want, rng: Random) -> None:
        self.ids = [*seen, *(card.id for card in want.played)]
        self.order = {id_: place for place, id_ in enumerate(self.ids)}
        self._played = {card.id for card in want.played}
        self._rested_before = len(seen) - REST
        self._secrets = {each for card in want.played for each in (card.secret, own.secret(card))}
        last = next((card.kind for card in reversed(want.played) if card.deck == want.deck), None)
        self._stale = (last, want.their_last)
        self._craft, self._lone_reader = want.craft, want.lone_reader
        self._rng = rng

    def best_kinds(self, kinds: Iterable[str]) -> list[str]:
        """Not the last kind that the table or the performer had, and only a craft if one is due."""
        return [kind for kind in kinds if kind not in self._stale and (kind in CRAFTS or not self._craft)]

    def suits_the_table(self, card: Card) -> bool:
        return not (card.for_readers and self._lone_reader)

    def is_rested(self, card: Card) -> bool:
        return card.id not in self.order or self.order[card.id] < self._rested_before

    def is_fresh(self, card: Card, secret: str) -> bool:
        """Neither the card nor its secret has come up in this game."""
        return card.id not in self._played and secret not in self._secrets

    def when_seen(self, card: Card) -> int:
        return self.order.get(card.id, -1)

    def oldest(self, cards: Iterable[Card]) -> Card | None:
        """The least recently seen that is fresh, or one of a better kind that is about as old."""
        by_age = sorted(cards, key=lambda card: self.when_seen(card) + self._rng.random())
        oldest = list(islice((card for card in by_age if self.is_fresh(card, own.secret(card))), _HANDFUL))
        near = [card for card in oldest if card.id not in self.order] or oldest[:OLDEST]
        best = self.best_kinds(KINDS)
        return next((card for card in near if card.kind in best), near[0]) if near else None


def _kinds_of(wanted: str) -> list[str]:
    return [kind for kind in KINDS if KINDS[kind].deck == wanted]
