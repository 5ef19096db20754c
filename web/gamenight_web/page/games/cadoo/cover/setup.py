"""Setting up Cadoo."""

from collections.abc import Sequence

from gamenight.limits import CADOO_PEOPLE
from gamenight_web.page.games.cadoo.cover import screen as room
from gamenight_web.page.games.cadoo.cover.sofa import (
    RACE,
    SOFA,
    TOGETHER,
    Lineup,
    Sofa,
    balanced,
    line_up,
    sofa_of,
)
from gamenight_web.page.household.person import Person
from gamenight_web.page.household.setup import OPTIONS, Setup
from gamenight_web.page.play.slot import Plan
from gamenight_web.page.ui.actions import on
from gamenight_web.page.ui.page import Page, Screen
from gamenight_web.page.ui.route import Route

TRIES_TO_MIX = 20


class CadooSetup(Setup):
    @property
    def sofa(self) -> Sofa:
        return sofa_of(self.shell.store)

    @property
    def lineup(self) -> Lineup:
        return line_up(self.sofa, self.home)

    def keep(self, sofa: Sofa) -> None:
        self.shell.store.put(SOFA, sofa)

    def screen(self) -> Screen:
        return room.setup_screen(self.lineup, self.home)

    def seated(self) -> Sequence[Person]:
        return self.lineup.people

    def sit(self, people: Sequence[Person]) -> None:
        """With different people, the youngest goes first again."""
        if len(people) > CADOO_PEOPLE:
            return self.shell.tell(f"The sofa is full: it holds {CADOO_PEOPLE}.")
        first = self.sofa.first if tuple(people) == self.seated() else ""
        way_before = self.lineup.way
        self.keep(self.sofa._replace(seated=tuple(each.id for each in people), first=first))
        if (way_before, self.lineup.way) == (TOGETHER, RACE):
            self.shell.tell("Three make it a Race. Tap Together to stay on one side.")
        return None

    def jumper(self, person: Person) -> int | str:
        lineup = self.lineup
        seats = (seat for seat, side in enumerate(lineup.sides) if any(each.id == person.id for each in side))
        return room.jumper_of(lineup, next(seats, len(lineup.sides)))

    def plan(self) -> Plan:
        return self.lineup.plan()

    def start(self) -> None:
        if len(self.seated()) > 1:  # A tap made while Python loaded could not be refused.
            super().start()

    @on(room.WAY)
    def choose_way(self, way: str) -> None:
        self.keep(self.sofa._replace(way=way))

    @on(room.FIRST)
    def pass_the_first_turn(self) -> None:
        if sides := self.lineup.sides:
            self.keep(self.sofa._replace(first=sides[(self.lineup.first + 1) % len(sides)][0].id))

    @on(room.MIX)
    def mix(self) -> None:
        """Other teams that are as fair, if there are any."""
        people, old = list(self.seated()), self.lineup.sides
        for _ in range(TRIES_TO_MIX):
            self.shell.device.rng.shuffle(people)
            sides = balanced(people, [()] * len(old))
            if set(map(frozenset, sides)) != set(map(frozenset, old)):
                self.keep(self.sofa._replace(first="").with_teams(sides))
                return self.shell.sound("rattle")
        return self.shell.tell("These are the fairest teams. Tap one to change it.")

    @on(room.SHELF)
    def open_own_cards(self) -> None:
        self.shell.go(Route(self.cover.name, room.OWN_CARDS.page))

    def options(self) -> Page:
        return self._sheet(OPTIONS)

    @on(room.SEE_TEAMS)
    def open_teams(self) -> None:
        self._open(room.SEE_TEAMS)

    @on(room.SEE_MOODS)
    def open_moods(self) -> None:
        self._open(room.SEE_MOODS)

    def _open(self, name: str) -> None:
        self.shell.load([self.cover.name], lambda: self.shell.ask(self._sheet(name)))

    def _sheet(self, name: str) -> Page:
        from gamenight_web.page.games.cadoo.cover.sheets import SHEETS

        return SHEETS[name](self.shell)
