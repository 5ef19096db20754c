"""A case that is being solved: the file, the grid, the porter's hints and the clock."""

from collections.abc import Callable

from gamenight.clueno.cases import Case, Step, hint
from gamenight.clueno.notebook import Mark
from gamenight.clueno.wording import KIND_OF
from gamenight_web.page.games.clueno.case import actions as do
from gamenight_web.page.games.clueno.case import pencil, records, words
from gamenight_web.page.games.clueno.case.accusation import Accusation
from gamenight_web.page.games.clueno.case.pencil import Cell, Marks
from gamenight_web.page.games.clueno.case.records import Attempt, Result
from gamenight_web.page.games.clueno.case.screens import desk
from gamenight_web.page.games.clueno.case.screens.view import Desk, Speech
from gamenight_web.page.games.clueno.case.stopwatch import BEAT_SECONDS, Stopwatch
from gamenight_web.page.games.clueno.case.which import LESSON, Which, route_to
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell

LESSON_PAUSE = 1.0  # to see a mark, or tap again, before the porter moves on


class Sitting(Page):
    """It keeps no marks of its own, and so follows another tab's."""

    def __init__(self, shell: Shell, which: Which, case: Case, solved: Callable[[Result], None]) -> None:
        super().__init__(shell)
        self._which, self._case, self._solved = which, case, solved
        self._stopwatch = Stopwatch()
        self._today = shell.device.today()
        self._on_grid = self._attempt.is_begun
        self._tab = "suspect"
        self._step: Step | None = None  # the hint
        self._step_for = ""  # the strokes that it holds for
        self._explained = self._thinking = False
        self._keep(self._attempt)
        if self._on_grid and self._attempt.on_its_day:
            self._say_the_day()

    @property
    def _attempt(self) -> Attempt:
        return records.attempt_at(self.shell.store, self._which) or Attempt()

    @property
    def _marks(self) -> Marks:
        return pencil.shown(self._case, self._attempt.strokes)

    def screen(self) -> Screen:
        attempt, which = self._attempt, self._which
        view = Desk(
            which,
            self._case,
            words.heading(which, self._today),
            self._marks,
            self._tab,
            attempt.in_hand % len(self._case.clues),
            attempt.ticked,
            self._step,
            self._speech(),
            note=words.about_the_day(which, attempt, self._today),
            can_undo=bool(attempt.strokes),
            can_show=bool(self._step and self._step.cells and not self._explained),
            thinking=self._thinking,
            is_new=not records.casebook(self.shell.store).taught,
        )
        if self.shell.device.status().wide:
            return desk.spread(view)
        return desk.grid(view) if self._on_grid else desk.file(view)

    def menu(self) -> Node:
        return w.button(do.WIPE, "Rub out every mark", "eraser", "plain", off=not self._marks)

    def settle(self, *, watched: bool) -> None:
        """The clock runs on under a sheet, but not while the page is hidden."""
        self._seconds()
        if self.shell.device.status().hidden:
            self.cancel("beat")
        else:
            self.later("beat", BEAT_SECONDS, self._keep_time, draw=False)
        if self._step_for != self._attempt.strokes:
            self._step = None
        if self._which == LESSON and not self._step:
            self.later("hint", 0, self._give_hint)
        if (today := self.shell.device.today()) != self._today:
            self._today = today
            self.later("midnight", 0, self._say_the_day)

    def hide(self) -> None:
        self._keep_time()

    def way_back(self) -> Callable[[], None] | None:
        is_over_the_file = self._on_grid and not self.shell.device.status().wide
        return (lambda: self.turn_to("file")) if is_over_the_file else None

    @on(do.PANE, HARMLESS)
    def turn_to(self, pane: str) -> None:
        self._on_grid = pane == "grid"

    @on(do.TAB, REPEATS)
    def turn_tab(self, kind: str) -> None:
        self._tab = kind

    @on(do.TAKE, REPEATS)
    def take(self, clue: str) -> None:
        self._on_grid, self._step = True, None
        self._keep(self._attempt._replace(in_hand=int(clue)))

    @on(do.TICK, HARMLESS)
    def tick_off(self, number: str) -> None:
        """A plain clue is marked on the grid. If it was in hand, the next unticked one takes its place."""
        attempt, clue, count = self._attempt, int(number), len(self._case.clues)
        self._step = None if self._explained else self._step
        ticked, in_hand = attempt.ticked ^ 1 << clue, attempt.in_hand
        if in_hand == clue and not self._step:
            onward = (each % count for each in range(clue, clue + count))
            in_hand = next((each for each in onward if not ticked >> each & 1), clue)
        self._keep(attempt._replace(ticked=ticked, in_hand=in_hand))
        cells, mark = pencil.spelt_out(self._case, self._case.clues[clue], self._marks)
        if ticked >> clue & 1 and cells:
            self._draw(cells, mark)
        else:
            self.shell.sound("tick")

    @on(do.MARK, REPEATS)
    def mark(self, card: str, place: str) -> None:
        cell, step = (card, int(place)), self._step
        self._draw([cell], pencil.NEXT[self._marks.get(cell, "unknown")])
        if step is None or self._explained:
            return
        # The way to a tick is through a cross, so a hint stays until it has been followed.
        left = [each for each in step.cells if self._marks.get(each, "unknown") != step.mark]
        if self._which == LESSON:
            self._step_for = self._attempt.strokes
            self.cancel("hint")
            if cell not in left:
                self.later("hint", LESSON_PAUSE, self._give_hint)
        elif left and cell in step.cells:
            self._step_for = self._attempt.strokes

    @on(do.UNDO, REPEATS)
    def undo(self) -> None:
        if self._attempt.strokes:
            strokes, (card, _) = pencil.undone(self._attempt.strokes)
            self._tab = KIND_OF[card]
            self._keep(self._attempt._replace(strokes=strokes))

    @on(do.WIPE)
    def wipe(self) -> None:
        self.shell.close()
        self._draw(list(pencil.made(self._attempt.strokes)), "unknown")
        self.shell.tell("The grid is clean. Undo brings your marks back.")

    @on(do.HINT)
    def ask_for_hint(self) -> None:
        self._thinking = True
        self.later("hint", 0, self._give_hint)

    @on(do.SHOW)
    def show_me(self) -> None:
        if (step := self._step) and self._step_for == self._attempt.strokes:
            self._draw(list(step.cells), step.mark)
            self._step_for, self._explained = self._attempt.strokes, self._which != LESSON
            self._tab = KIND_OF[step.cells[0][0]]
            if self._which == LESSON:
                self.later("hint", LESSON_PAUSE, self._give_hint)

    @on(do.THANK, HARMLESS)
    def put_hint_away(self) -> None:
        self._step = None

    @on(do.SKIP)
    def skip_lesson(self) -> None:
        records.mark_taught(self.shell.store)
        self.shell.go(route_to())

    @on(do.ACCUSE, HARMLESS)
    def accuse(self) -> None:
        sheet = Accusation(self.shell, self._case, self._marks, lambda: self._attempt.accused, self._judge)
        self.shell.ask(sheet)

    def _judge(self, letters: str, is_right: bool) -> None:
        attempt = self._attempt._replace(seconds=self._seconds())
        if is_right:
            records.close(self.shell.store, self._which, attempt, self.shell.device.today())
            self._solved(attempt.result)
        elif letters not in attempt.accused.split():
            self._keep(attempt._replace(accused=f"{attempt.accused} {letters}".strip()))

    def _give_hint(self) -> None:
        attempt, step = self._attempt, hint(self._case, self._marks)
        self._step, self._step_for = step, attempt.strokes
        self._explained = self._thinking = False
        if not step.cells:
            return
        self._tab = KIND_OF[step.cells[0][0]]
        if step.clue is not None:
            attempt = attempt._replace(in_hand=step.clue)
        if self._which != LESSON and (about := pencil.stroke(step.cells[:1], step.mark)) != attempt.last_hint:
            hinted = attempt.hinted | (0 if step.clue is None else 1 << step.clue)
            attempt = attempt._replace(hints=attempt.hints + 1, hinted=hinted, last_hint=about)
        self._keep(attempt)

    def _speech(self) -> Speech | None:
        if not (step := self._step):
            return None
        if self._which == LESSON:
            return Speech(*words.teaching(self._case, step))
        if not step.cells:
            return Speech(step.nudge, step.sentence)
        if self._explained:
            return Speech("Here’s why.", step.sentence)
        first, stop, rest = step.nudge.partition(". ")
        return Speech(first + stop.strip(), rest or "One mark there can’t stay.")

    def _draw(self, cells: list[Cell], mark: Mark) -> None:
        before = pencil.answers(self._marks)
        self._keep(
            self._attempt._replace(strokes=pencil.drawn(self._attempt.strokes, pencil.stroke(cells, mark)))
        )
        self.shell.sound("chime" if pencil.answers(self._marks).keys() - before.keys() else "scratch")

    def _say_the_day(self) -> None:
        if note := words.about_the_day(self._which, self._attempt, self._today):
            self.shell.tell(note)

    def _seconds(self) -> int:
        device = self.shell.device
        return self._stopwatch.read(device.now(), self._attempt.seconds, running=not device.status().hidden)

    def _keep_time(self) -> None:
        self._keep(self._attempt)

    def _keep(self, attempt: Attempt) -> None:
        kept = attempt._replace(
            seconds=self._seconds(),
            on_its_day=attempt.on_its_day or self._which.day == self._today,
            last_open=max(int(self.shell.device.now()), 0),
        )
        records.keep(self.shell.store, self._which, kept)
