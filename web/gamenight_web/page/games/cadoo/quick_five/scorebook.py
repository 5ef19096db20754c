"""What Quick five remembers of each player: their best round, and how they did on each spelling."""

from collections.abc import Sequence

from gamenight.cadoo.cards import Card
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.games.cadoo.quick_five import marks
from gamenight_web.page.games.cadoo.quick_five.marks import MARKS, Progress
from gamenight_web.page.games.cadoo.quick_five.records import (
    ANYONE,
    BESTS,
    Attempt,
    Score,
    best_of,
    ids_of,
    joined,
)
from gamenight_web.page.household.people import Person, household
from gamenight_web.page.storage.store import Store


class Scorebook:
    """A person of None is whoever gave no name."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def best(self, person: Person | None, level: int) -> Score | None:
        return best_of(self._store.get(BESTS, {}), ids_of(person), level)

    def spellings(self, person: Person | None, cards: Sequence[Card]) -> Progress:
        return marks.progress(self._store.get(MARKS, {}), ids_of(person), cards)

    def mark(self, attempt: Attempt) -> None:
        """The puzzle that has just been answered."""
        dealt = attempt.round
        if is_spelling(dealt.card):
            latest = {(attempt.person, dealt.card.answer): dealt.results[-1]}
            self._store.put(MARKS, marks.joined(self._store.get(MARKS, {}), latest))

    def forget_nameless_marks(self) -> None:
        if kept := self._store.get(MARKS, {}):
            self._store.put(MARKS, marks.without(kept, ANYONE))

    def keep_if_best(self, attempt: Attempt) -> bool:
        store, level = self._store, attempt.round.level
        best = self.best(household(store).find(attempt.person), level)
        is_best = attempt.score.right > 0 and (best is None or attempt.score.rank > best.rank)
        if is_best:
            store.put(BESTS, joined(store.get(BESTS, {}), {(attempt.person, level): attempt.score}))
        return is_best
