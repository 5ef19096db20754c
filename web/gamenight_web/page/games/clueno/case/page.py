"""What `#case` and the words after it open."""

from collections.abc import Callable
from datetime import date, timedelta

from gamenight.clueno.cases import FIRST_DAY, HARDEST, Case
from gamenight_web.page.games.clueno.case import records
from gamenight_web.page.games.clueno.case.days import Days, day_of, unfinished_practice
from gamenight_web.page.games.clueno.case.helpful import Helpful
from gamenight_web.page.games.clueno.case.records import Result
from gamenight_web.page.games.clueno.case.screens.notices import making, notice
from gamenight_web.page.games.clueno.case.sitting import Sitting
from gamenight_web.page.games.clueno.case.solved import Solved
from gamenight_web.page.games.clueno.case.which import DAYS, LESSON, PRACTICE, Which, opening, route_to
from gamenight_web.page.games.clueno.case.words import full_date, heading
from gamenight_web.page.games.clueno.stepping import in_steps
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell

MID_CASE_SECONDS = 3600  # after a longer break, "today's case" is the new day's
PRACTICE_NUMBERS = 999_999


def case_page(shell: Shell) -> Page:
    today, key = shell.device.today(), "/".join(shell.route.rest)
    if key == DAYS:
        return Days(shell)
    for difficulty in range(1, HARDEST + 1):
        if key == f"{PRACTICE}/{difficulty}":
            return Forward(shell, _practice(shell, difficulty))
    try:
        which = Which.read(key) if key else _current(shell, today)
    except ValueError:
        return Notice(
            shell, "No such case", "This link names no day and no practice case. It may be cut short."
        )
    now = f"By this device, today is {full_date(today)}."
    match which.day and (which.day, day_of(shell.store, which.day, today).state):
        case _, "none":
            return Notice(shell, "Before the first case", f"Cases began on {full_date(FIRST_DAY)}. {now}")
        case date() as day, "locked":
            abroad = " It may be that day already where the link came from." * ((day - today).days == 1)
            return Notice(shell, "Still sealed", f"This case opens on {full_date(day)}. {now}{abroad}")
    return CasePage(shell, which)


def _current(shell: Shell, today: date) -> Which:
    """Today's, but for a first-timer, or someone whom midnight found in mid-case."""
    book, yesterday = records.casebook(shell.store), Which(today - timedelta(1))
    if not book.taught and book.open.keys() <= {LESSON.key}:
        return LESSON
    if list(book.open)[-1:] == [yesterday.key] and not records.result_of(shell.store, Which(today)):
        last = book.open[yesterday.key]
        if last.is_begun and last.on_its_day and abs(shell.device.now() - last.last_open) < MID_CASE_SECONDS:
            return yesterday
    return Which(today)


def _practice(shell: Shell, difficulty: int) -> Which:
    """The one that was left unfinished, or else a new one."""
    unfinished = unfinished_practice(shell.store, difficulty)
    return unfinished or Which(None, difficulty, shell.device.rng.randint(1, PRACTICE_NUMBERS))


class Notice(Helpful):
    def __init__(self, shell: Shell, title: str, text: str) -> None:
        super().__init__(shell)
        self._title, self._text = title, text

    def screen(self) -> Screen:
        return notice(self._title, self._text, has_today=self.shell.device.today() >= FIRST_DAY)


class Forward(Helpful):
    """Gives a practice case its own address, so that a reload finds the same one."""

    def __init__(self, shell: Shell, which: Which) -> None:
        super().__init__(shell)
        self.later("go", 0, lambda: shell.go(route_to(which.key), replace=True))

    def screen(self) -> Screen:
        return making("Practice")


class CasePage(Helpful):
    """Makes its case between taps, and then shows it as a sitting or as solved."""

    def __init__(self, shell: Shell, which: Which) -> None:
        super().__init__(shell)
        self._which, self._making = which, which.making()

    def screen(self) -> Screen:
        return self.part.screen() if self.part else making(heading(self._which, self.shell.device.today()))

    def settle(self, *, watched: bool) -> None:
        if self.part:
            self.part.settle(watched=watched)
        else:
            in_steps(self, "make", self._making, self._show)

    def menu(self) -> Node:
        more = w.button(opening(DAYS), "Other days and practice", "calendar-days", "plain")
        return [more, self.part.menu() if self.part else None]

    def is_stale(self) -> bool:
        return isinstance(self.part, Sitting) and records.result_of(self.shell.store, self._which) is not None

    def hide(self) -> None:
        if self.part:
            self.part.hide()

    def way_back(self) -> Callable[[], None] | None:
        return self.part.way_back() if self.part else None

    def _show(self, case: Case) -> None:
        def solved(result: Result) -> None:
            self.show_part(Solved(self.shell, self._which, case, result))
            self.shell.sound("whistle")
            self.shell.device.celebrate()

        if result := records.result_of(self.shell.store, self._which):
            self.show_part(Solved(self.shell, self._which, case, result))
        else:
            self.show_part(Sitting(self.shell, self._which, case, solved))
