"""The notebook: a tab for each kind of card, and one for the player's note and choice of help."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight.clueno.cards import KINDS, NAMES, REGIONS
from gamenight.clueno.notebook import ENVELOPE
from gamenight.clueno.view import View
from gamenight.clueno.wording import SHORT_NAMES
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.notebook import LONGEST_NOTE, OWN_MARKS, Notebook
from gamenight_web.page.games.clueno.notebook_rows import Cell, Row
from gamenight_web.page.games.clueno.screens.cameos import cameo
from gamenight_web.page.games.clueno.screens.cards import tag
from gamenight_web.page.games.clueno.screens.marks import mark
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node

_MEANINGS = {"has": "Has it", "hasnt": "Hasn’t", "maybe": "Maybe", "one-of": "May have shown it", "": "Blank"}
_HELPS = {
    "pencil": "You make every mark yourself.",
    "clerk": "Fills in what you see and hear.",
    "detective": "Works out all that follows, and each card’s chance of being in the envelope.",
}


class Why(NamedTuple):
    card: str
    place: int
    reason: str  # empty while it is being worked out


def notebook_page(
    view: View, cast: Cast, book: Notebook, rows: Mapping[str, Row], tab: str, why: Why | None
) -> Node:
    tabs = [
        _tab(kind, kind == tab, *_progress([rows[card] for card in cards])) for kind, cards in KINDS.items()
    ]
    more = w.choice(do.TAB("more"), tab == "more", "tab more", w.icon("pencil"), w.unseen("Help and my note"))
    if tab in KINDS:
        names = tuple("You" if seat == view.seat else name for seat, name in enumerate(view.names))
        lines = (_line(rows[card], names, view.seat) for card in KINDS[tab])
        # With an id for each kind, a new tab's table goes in whole, which is quicker than changing every row.
        page: Node = h.table(id=f"ledger-{tab}")[_heads(names, cast, view.seat), h.tbody[lines]]
    else:
        page = _more(view, cast, book)
    has_guesses = any(cell.own for card in KINDS.get(tab, ()) for cell in rows[card].cells)
    return h.div(class_=f"notebook for-{len(view.names)}")[
        h.div(".tabs")[tabs, more],
        h.div(".ledger")[w.scroller("Notebook", page)],
        _why(rows, why) if why else tab in KINDS and _key(book.help, has_guesses=has_guesses),
    ]


def _progress(rows: list[Row]) -> tuple[str, str]:
    """The one card that is left, if so, and a word on how things stand."""
    left = [row for row in rows if row.verdict != "ruled-out"]
    if len(left) != 1:
        return "", f"{len(left)} left"
    return left[0].card, "Solved" if left[0].verdict == "envelope" else "Hunch"


@w.rendered_once
def _tab(kind: str, chosen: bool, found: str, progress: str) -> Node:
    state = w.art(found) if found else h.span(".empty", aria_hidden="true")["?"], progress
    return w.choice(
        do.TAB(kind),
        chosen,
        "tab",
        h.b["Places" if kind == "destination" else f"{kind.title()}s"],
        h.span[state],
    )


@w.rendered_once
def _heads(names: tuple[str, ...], cast: Cast, me: int | None) -> Node:
    heads = (
        h.th(scope="col", class_={"me": seat == me})[cameo(seat, cast[seat]), h.span[name]]
        for seat, name in enumerate(names)
    )
    return h.thead[h.tr[h.th(scope="col")["Who has it?"], heads]]


@w.rendered_once
def _line(row: Row, names: tuple[str, ...], me: int | None) -> Node:
    card = row.card
    detail: Node = [
        h.i(class_=REGIONS.get(card))[REGIONS.get(card) or tag(card)],
        row.holder == me and h.em["Yours"],
        bool(row.percent) and h.strong[f"{row.percent}% likely"],
    ]
    title: Node = [
        w.art(card),
        h.span[h.b[SHORT_NAMES[card]], h.small[detail]],
    ]
    if row.percent in (0, 100):
        title = w.tappable(do.WHY(card, ENVELOPE))[title]
    return h.tr(class_={"held": row.verdict == "ruled-out", "found": row.verdict == "envelope"})[
        h.th(scope="row")[h.div[title]],
        (_cell(card, seat, names[seat], cell, seat == me) for seat, cell in enumerate(row.cells)),
    ]


@w.rendered_once
def _cell(card: str, seat: int, name: str, cell: Cell, mine: bool) -> Node:
    if mine:
        return h.td(".me")[mark(cell.given), w.unseen(_MEANINGS[cell.given])]
    differs = bool(cell.own) and cell.given in ("has", "hasnt") and cell.given != cell.own
    label = f"{NAMES[card]}, {name}: {_MEANINGS[cell.mark]}"
    return h.td[
        w.tappable(
            do.CELL(card, seat),
            cell.own and "own",
            aria_label=f"{label}, but the clues say: {_MEANINGS[cell.given]}" if differs else label,
        )[cell.mark and mark(cell.mark), differs and mark(cell.given)]
    ]


def _more(view: View, cast: Cast, book: Notebook) -> Node:
    seats = (
        h.li[cameo(seat, cast[seat]), f"{name}: {view.hand_sizes[seat]} cards", seat in view.out and ", out"]
        for seat, name in enumerate(view.names)
    )
    return h.div(".notebook-more")[
        w.segments(do.NOTEBOOK_HELP, "Your help", {level: level.title() for level in _HELPS}, book.help),
        h.p(".help-note")[_HELPS[book.help]],
        w.switch(do.PORTER, "The porter proposes every move", bool(book.porter)),
        h.label(".field")[
            "My note",
            h.textarea("#note", data_field=do.NOTE, rows=3, maxlength=LONGEST_NOTE, dir="auto")[book.note],
        ],
        h.ul(".roster")[seats],
        w.button(do.PANE("history"), "Read the history", "history", "plain"),
    ]


@w.rendered_once
def _key(level: str, *, has_guesses: bool) -> Node:
    kinds = (*OWN_MARKS, *(["one-of"] if level != "pencil" else []))
    advice = "Tap a box to mark it" + ("." if level == "pencil" else ", or a mark to ask why.")
    if has_guesses and level != "pencil":
        advice = "A mark in a blue frame is your own guess."
    return h.div(".key")[h.p[(h.span(".entry")[mark(kind), _MEANINGS[kind]] for kind in kinds)], h.p[advice]]


def _why(rows: Mapping[str, Row], why: Why) -> Node:
    marks = None
    if why.place != ENVELOPE:
        own = rows[why.card].cells[why.place].own
        marks = h.div(".own-marks")[
            h.span["My own mark"],
            (
                w.choice(
                    do.MARK(why.card, why.place, "" if kind == own else kind),
                    kind == own,
                    "round",
                    mark(kind),
                    w.unseen(_MEANINGS[kind]),
                )
                for kind in OWN_MARKS
            ),
        ]
    return h.div(".why")[
        h.p[why.reason or "Let’s see…"], w.round_button(do.CLOSE_WHY, "Close the reason", "x"), marks
    ]
