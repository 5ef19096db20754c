"""Check your cards: the question, the first rows as they were read, and the cards that they make."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.cadoo.cards import Card
from gamenight.cadoo.family import MIX, Column
from gamenight.english import counted
from gamenight_web.page.games.cadoo.own_cards.reading import Reading
from gamenight_web.page.games.cadoo.own_cards.screens import pieces
from gamenight_web.page.games.cadoo.own_cards.screens.corrections import PARTS, shortened
from gamenight_web.page.games.cadoo.own_cards.screens.fan import fan
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import BACK
from gamenight_web.page.games.cadoo.own_cards.spelling import SPELL
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

ANSWER, COLUMN, SWAP, DEAL_AS = map(Action, ("answer", "column", "swap-columns", "deal-as"))
LEFT_OUT, ADD = Action("left-out"), Action("add-cards")
MOST_COLUMNS = 40

_KINDS = {MIX: "A mix", SPELL: "Spell", "act": "Act", "draw": "Draw", "sculpt": "Sculpt", "sound": "Sound"}
_EXPLAINED = {
    MIX: "Players will act, draw and sculpt these words. For a spelling list, choose Spell.",
    SPELL: "Players hear a word and build it. If it sounds like another, add a hint: “eight - I am eight”.",
}


class Tally(NamedTuple):
    new: int
    home: str  # the name of the pack that they would join, or make
    left_out: int
    has_problems: bool


def checking(
    reading: Reading, cards: Sequence[Card], at: int, tally: Tally | None, *, pasted: bool
) -> Screen:
    doubt = reading.doubt
    question = doubt and h.div(".own-ask")[w.art("mascot"), h.h2(dir="auto")[doubt.question]]
    rows = h.div(".own-rows")[question, _table(reading), _answers(reading), _tools(reading, tally)]
    nothing = h.div(".own-nothing")[
        w.art("mascot"), h.h2["No cards here yet" if tally else "Making the cards…"]
    ]
    known = len(cards) - tally.new if tally else 0
    hand = h.div(".own-dealt")[
        fan(cards, at, complete=bool(tally)) if cards else nothing,
        tally and bool(known) and h.p(dir="auto")[f"“{tally.home}” already has {known:,} of these."],
        tally and bool(cards) and not known and h.small(dir="auto")[f"For the pack “{tally.home}”"],
    ]
    body: Node = [
        pieces.bar("Check your cards"),
        h.div(".stage")[w.scroller("Your list, and its cards", h.div(".own-check")[rows, hand])],
        w.actions(_main_button(tally, pasted)),
    ]
    return Screen("own-check", "cadoo own", body, doubt.question if doubt else "")


def _main_button(tally: Tally | None, pasted: bool) -> Node:
    if not tally:
        return w.button(ADD, "Making the cards…", off=True)
    if tally.new:
        return w.button(ADD, f"Add {counted(tally.new, 'card')}", "check")
    return w.button(BACK, "Paste again" if pasted else "Choose another file", "arrow-left")


def _answers(reading: Reading) -> Node:
    """Those that are not given by tapping a column."""
    options = reading.doubt.options if reading.doubt else ()
    buttons = [
        w.choice(ANSWER(at), at == reading.ticked, "", at == reading.ticked and w.icon("check"), option.label)
        for at, option in enumerate(options)
        if option.column is None or option.column >= MOST_COLUMNS
    ]
    return bool(buttons) and h.div(".own-answers", role="group", aria_label="Answers")[buttons]


def _table(reading: Reading) -> Node:
    columns, options = reading.found.columns, reading.doubt.options if reading.doubt else ()
    answers = {option.column: at for at, option in enumerate(options)}
    shown = [
        _column(
            place, column, _name(reading, column), answers.get(place), answers.get(place) == reading.ticked
        )
        for place, column in enumerate(columns[:MOST_COLUMNS])
    ]
    more = len(columns) - len(shown)
    return h.div(".own-table", role="group", aria_label="The first rows")[
        shown, more > 0 and h.p(".one-line")[f"and {more:,} more"]
    ]


def _name(reading: Reading, column: Column) -> str:
    return "Word to spell" if (reading.kind, column.part) == (SPELL, "secret") else PARTS[column.part].name


@w.rendered_once
def _column(place: int, column: Column, name: str, answer: int | None, is_ticked: bool) -> Node:
    cells = [h.span[h.span(dir="auto")[shortened(cell)]] for cell in column.cells]
    look = f"{column.part}{' long' * any(len(cell) > 14 for cell in column.cells)}"
    if answer is None:
        top = h.b[name, w.icon("chevron-right")]
        return w.tappable(COLUMN(place), f"own-column is-{look}", aria_haspopup="dialog")[top, cells]
    top = h.b[[name, h.em[w.icon("check")]] if is_ticked else h.i]
    return w.choice(ANSWER(answer), is_ticked, f"own-column own-option is-{look}", top, cells)


def _tools(reading: Reading, tally: Tally | None) -> Node:
    pair = "hint and secret" if "secret" in reading.found.parts else "question and answer"
    buttons = [
        reading.can_swap
        and not reading.doubt
        and w.button(SWAP, f"Swap {pair}", "arrow-left-right", "plain"),
        tally
        and bool(tally.left_out)
        and w.button(
            LEFT_OUT,
            f"{counted(tally.left_out, 'line')} left out",
            "triangle-alert" if tally.has_problems else "search",
            "plain",
        ),
    ]
    return [
        reading.found.is_words and w.segments(DEAL_AS, "Deal the words as", _KINDS, reading.kind),
        reading.found.is_words and reading.kind in _EXPLAINED and h.small[_EXPLAINED[reading.kind]],
        any(buttons) and h.div(".own-tools")[buttons],
    ]
