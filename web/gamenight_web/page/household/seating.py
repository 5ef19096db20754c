"""What a set-up and the sheets over it both know."""

from collections.abc import Sequence
from typing import Protocol

from gamenight_web.page.household.people import household
from gamenight_web.page.household.person import Household, Person
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

SEAT, CHANGE, NEWCOMER = map(Action, ("seat", "person", "newcomer"))


class Seating(Protocol):
    @property
    def home(self) -> Household: ...
    def seated(self) -> Sequence[Person]: ...
    def sit(self, people: Sequence[Person]) -> None: ...
    def jumper(self, person: Person) -> int | str: ...


class NoSeats:
    """For making a person away from any table."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def home(self) -> Household:
        return household(self._store)

    def seated(self) -> Sequence[Person]:
        return ()

    def sit(self, people: Sequence[Person]) -> None:
        pass

    def jumper(self, person: Person) -> int:
        return 0


@w.rendered_once
def newcomer(is_full: bool) -> Node:
    label = "Full: all 16 faces are taken" if is_full else "New person"
    return w.tappable(NEWCOMER, "one-of-us newcomer", disabled=is_full, aria_label=label)[
        h.span(".face-disc")[w.icon("lock" if is_full else "plus")], "Full" if is_full else "New"
    ]
