"""An open notebook: its tab, its marks, and the detective's work, which no tap waits for."""

from collections.abc import Callable
from functools import cache, partial

from gamenight.clueno import notebook
from gamenight.clueno.explain import explain, ring_reason
from gamenight.clueno.notebook import Sheet
from gamenight.clueno.view import View
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.notebook import LONGEST_NOTE, OWN_MARKS, Notebook
from gamenight_web.page.games.clueno.notebook_rows import Row, rows
from gamenight_web.page.games.clueno.screens.notebook import Why, notebook_page
from gamenight_web.page.household import people
from gamenight_web.page.play.seat import Seat
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Shell

_TAKEN = {
    "clerk": "Your notebook now fills in what you see and hear.",
    "detective": "Your notebook now puts clues together for you.",
}


class OpenNotebook(Page):
    rows: Callable[[], dict[str, Row]]  # worked out when first wanted

    def __init__(
        self, shell: Shell, seat: Seat[View, Notebook], cast: Cast, person: str, *, porter: bool
    ) -> None:
        """`person` is its owner's id. `porter` is whether he proposes every move, until the player says."""
        super().__init__(shell)
        self._seat, self._cast, self._person, self._porter = seat, cast, person, porter
        self._tab = "suspect"
        self._why: Why | None = None
        self._deduced: tuple[int, Sheet | None] = 0, None  # with how many events it covers
        self._rows_for: object = None

    @property
    def has_porter(self) -> bool:
        return self._porter if self._seat.notes.porter is None else self._seat.notes.porter

    def markup(self) -> Node:
        book = self._seat.notes._replace(porter=self.has_porter)
        return notebook_page(self._seat.view, self._cast, book, self.rows(), self._tab, self._why)

    def settle(self, *, watched: bool) -> None:
        view, book = self._seat.view, self._seat.notes
        deduced = self._deduced[1] if self._deduced[0] == len(view.events) else None
        if book.help == "detective" and not deduced:
            self.later("deduce", 0, self._deduce)  # the clerk stands in meanwhile
        if (key := (len(view.events), book.help, book.marks, deduced)) != self._rows_for:
            self.rows, self._rows_for = cache(partial(rows, view, book, deduced)), key

    def _deduce(self) -> None:
        self._deduced = len(self._seat.view.events), notebook.detective(self._seat.view)

    @on(do.TAB, HARMLESS)
    def turn_to(self, tab: str) -> None:
        self._tab, self._why = tab, None

    @on(do.CELL, REPEATS)
    def tap_cell(self, card: str, seat: str) -> None:
        """A mark that the help made says why. Any other cell steps through the player's own marks."""
        self.shell.sound("scratch")
        cell = self.rows()[card].cells[int(seat)]
        self._why = None
        if cell.given:
            self.ask_why(card, seat)
        else:
            cycle = ("", *OWN_MARKS, "")
            self.mark(card, seat, cycle[cycle.index(cell.own) + 1])

    @on(do.WHY, HARMLESS)
    def ask_why(self, card: str, place: str) -> None:
        self._why = Why(card, int(place), "")
        self.later("explain", 0, self._explain)

    def _explain(self) -> None:
        if self._why:
            card, place, _ = self._why
            view = self._seat.view
            sheet = notebook.detective(view) if self._seat.notes.help == "detective" else notebook.clerk(view)
            is_ring = place != notebook.ENVELOPE and sheet.showed_one_of(card, place)
            words = ring_reason(view, sheet, card, place).words if is_ring else explain(view, card, place)
            self._why = Why(card, place, words)

    @on(do.CLOSE_WHY, HARMLESS)
    def close_why(self) -> None:
        self._why = None

    @on(do.MARK, HARMLESS)
    def mark(self, card: str, seat: str, mark: str = "") -> None:
        marks = {**self._seat.notes.marks, f"{card} {seat}": mark}
        self._seat.notes = self._seat.notes._replace(
            marks={cell: each for cell, each in marks.items() if each}
        )

    @on(do.FIRST)
    def put_first(self, card: str) -> None:
        book = self._seat.notes
        self._seat.notes = book._replace(order=tuple(sorted(book.order, key=card.__ne__)))

    @on(do.NOTEBOOK_HELP)
    def set_help(self, level: str) -> None:
        self._seat.notes, self._why = self._seat.notes._replace(help=level), None
        people.update(self.shell.store, self._person, self.shell.device.now(), help=level)

    @on(do.TAKE_HELP)
    def take_help(self, level: str) -> None:
        """Offered while the notebook is out of sight, so the change is put into words."""
        self.set_help(level)
        self.shell.tell(_TAKEN[level])

    @on(do.PORTER)
    def set_porter(self, value: str) -> None:
        self._seat.notes = self._seat.notes._replace(porter=bool(value))

    @on(do.NOTE, HARMLESS)
    def set_note(self, text: str) -> None:
        self._seat.notes = self._seat.notes._replace(note=text[:LONGEST_NOTE])
