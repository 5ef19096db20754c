"""A notebook as its owner sees it: their own marks laid over those of their chosen help."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from gamenight.clueno.cards import KINDS
from gamenight.clueno.notebook import Sheet, clerk
from gamenight.clueno.view import View
from gamenight_web.page.games.clueno.notebook import Notebook


class Cell(NamedTuple):
    own: str  # "has", "hasnt", "maybe" or nothing
    given: str  # "has", "hasnt", "one-of" or nothing

    @property
    def mark(self) -> str:
        return self.own or self.given


class Row(NamedTuple):
    card: str
    cells: tuple[Cell, ...]
    holder: int | None  # as marked, by the player or by their help
    percent: int | None  # of the deals that fit, how many have it in the envelope
    is_helped: bool  # else it has only what the player has marked
    # "envelope" and "hunch" are the one card of its kind left: by the clues, and only by the player's marks.
    verdict: Literal["open", "ruled-out", "hunch", "envelope"] = "open"


def rows(view: View, notebook: Notebook, deduced: Sheet | None) -> dict[str, Row]:
    """Until the detective has `deduced`, the clerk stands in."""
    sheet = None if notebook.help == "pencil" else (notebook.help == "detective" and deduced) or clerk(view)
    kinds = ([_row(view, notebook, sheet, card) for card in cards] for cards in KINDS.values())
    return {row.card: row for kind in kinds for row in _judged(kind)}


def left_by_the_clerk(view: View) -> set[str]:
    """The cards that its marks alone leave for the envelope."""
    blank = Notebook("clerk", {}, "", (), 0, mistaken=False, porter=None)
    return {card for card, row in rows(view, blank, None).items() if row.verdict != "ruled-out"}


def _judged(kind: list[Row]) -> Iterator[Row]:
    """The tabs and the pickers both read these verdicts, so they cannot disagree."""
    proved = _left(kind, lambda cell: cell.given)
    marked = _left([row for row in kind if row in proved], lambda cell: cell.mark)
    for row in kind:
        if proved == [row]:
            yield row._replace(verdict="envelope")
        elif row not in marked:
            yield row._replace(verdict="ruled-out")
        else:
            yield row._replace(verdict="hunch") if marked == [row] else row


def _left(kind: list[Row], mark: Callable[[Cell], str]) -> list[Row]:
    """The cards that these marks leave for the envelope."""
    marks = [(row, set(map(mark, row.cells))) for row in kind if row.percent != 0]
    unheld = [row for row, each in marks if each == {"hasnt"}]
    return unheld or [row for row, each in marks if "has" not in each]


def _row(view: View, notebook: Notebook, sheet: Sheet | None, card: str) -> Row:
    cells = tuple(
        Cell(notebook.marks.get(f"{card} {seat}", ""), _given(view, sheet, card, seat))
        for seat in range(len(view.names))
    )
    marks = [cell.mark for cell in cells]
    holder = marks.index("has") if "has" in marks else None
    share = sheet.share(card) if sheet else None
    return Row(card, cells, holder, None if share is None else _percent(share), sheet is not None)


def _percent(share: float) -> int:
    """Rounding must not make a possibility look like a certainty."""
    percent = round(share * 100)
    return percent if share in (0, 1) else min(99, max(1, percent))


def _given(view: View, sheet: Sheet | None, card: str, seat: int) -> str:
    if seat == view.seat:
        return "has" if card in view.hand else "hasnt"
    if sheet is None:
        return ""
    mark = sheet.mark(card, seat)
    return mark if mark != "unknown" else "one-of" if sheet.showed_one_of(card, seat) else ""
