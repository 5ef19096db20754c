"""A list as it is being read: the family's corrections so far, and the question that is open."""

from typing import NamedTuple

from gamenight.cadoo.cards import COMBO, Card
from gamenight.cadoo.family import MIX, Doubt, Preview, Settings
from gamenight_web.page.games.cadoo.own_cards.gaps import with_gaps
from gamenight_web.page.games.cadoo.own_cards.spelling import SPELL, question


class Reading(NamedTuple):
    """A correction that would make too many cards raises DeckError."""

    found: Preview
    kind: str = MIX  # of plain words. It is applied last, so that it settles no question unasked
    asked: Preview | None = None  # the one whose doubt is showing; it stays while answers are compared
    ticked: int = 0

    @classmethod
    def of(cls, found: Preview, kind: str = MIX) -> "Reading":
        return cls(found, kind, found, found.doubt.guess) if found.doubt else cls(found, kind)

    @property
    def doubt(self) -> Doubt | None:
        return self.asked.doubt if self.asked else None

    @property
    def can_swap(self) -> bool:
        return sum(part in ("hint", "secret", "question", "answer") for part in self.found.parts) == 2

    def dealt(self) -> Preview:
        found = self.found
        kind = MIX if self.kind == SPELL else self.kind
        return found.settled(Settings(kind, found.parts)) if found.is_words else found

    def finish(self, card: Card) -> Card:
        """One of the cards of `dealt`, as it will be kept."""
        if not (self.found.is_words and card.deck == COMBO):
            return card
        return question(with_gaps(card)) if self.kind == SPELL else with_gaps(card)

    def answered(self, number: int) -> "Reading":
        """Choosing what is already ticked closes the question."""
        if not (self.asked and self.doubt):
            return self
        found = self.asked.choose(self.doubt.options[number])
        if found.doubt or number == self.ticked:
            return self.corrected(found)
        return self._replace(found=found, ticked=number)

    def corrected(self, found: Preview) -> "Reading":
        return Reading.of(found, self.kind)
