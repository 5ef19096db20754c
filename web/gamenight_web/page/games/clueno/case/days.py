"""The calendar of cases, with the way to practice and to the lesson."""

from datetime import date, timedelta

from gamenight.clueno.cases import FIRST_DAY, HARDEST
from gamenight_web.page.games.clueno.case import records
from gamenight_web.page.games.clueno.case.actions import MONTH
from gamenight_web.page.games.clueno.case.helpful import Helpful
from gamenight_web.page.games.clueno.case.screens.calendar import Day, State, calendar
from gamenight_web.page.games.clueno.case.which import Which
from gamenight_web.page.games.clueno.cover.streak import standing
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui.actions import REPEATS, on
from gamenight_web.page.ui.page import Screen, Shell


def day_of(store: Store, day: date, today: date) -> Day:
    """A case that has been opened stays open, whatever the clock says later."""
    if result := records.result_of(store, Which(day)):
        return Day(day, "solved", result.seconds)
    if attempt := records.attempt_at(store, Which(day)):
        return Day(day, "begun" if attempt.is_begun else "open")
    return Day(day, "none" if day < FIRST_DAY else "open" if day <= today else "locked")


def unfinished_practice(store: Store, difficulty: int) -> Which | None:
    opened = map(Which.read, reversed(list(records.casebook(store).open)))
    unsolved = (
        each for each in opened if each.difficulty == difficulty and not records.result_of(store, each)
    )
    return next(unsolved, None)


def _practice_state(store: Store, difficulty: int) -> State:
    which = unfinished_practice(store, difficulty)
    attempt = which and records.attempt_at(store, which)
    return "begun" if attempt and attempt.is_begun else "open"


class Days(Helpful):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first = max(shell.device.today(), FIRST_DAY).replace(day=1)

    def screen(self) -> Screen:
        store, today = self.shell.store, self.shell.device.today()
        dates = (self._first + timedelta(days) for days in range(31))
        days = [day_of(store, day, today) for day in dates if day.month == self._first.month]
        practice = [_practice_state(store, difficulty) for difficulty in range(1, HARDEST + 1)]
        return calendar(days, today, standing(store, today).streak, practice)

    @on(MONTH, REPEATS)
    def turn_to(self, day: str) -> None:
        self._first = date.fromisoformat(day).replace(day=1)
