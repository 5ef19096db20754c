"""The form for one card."""

from typing import NamedTuple

from gamenight.cadoo import family
from gamenight.cadoo.cards import COMBO, KINDS, LONGEST_ANSWER, LONGEST_TEXT, QUESTION, TASKS
from gamenight_web.page.games.cadoo.own_cards.screens import pieces
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import text_field
from gamenight_web.page.household.person import AGE_BANDS
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import parts, sheet

FIELD, WRONG, KIND, SAVE = map(Action, ("card", "wrong-choice", "card-kind", "save-card"))
MORE_KINDS, MORE_CHOICES = Action("more-kinds"), Action("more-choices")
USUAL_KINDS = ("act", "draw", "sculpt", "sound", QUESTION)

_AGES = {"": "Any", **{str(level): ages for level, ages in AGE_BANDS.items()}}


class Draft(NamedTuple):
    kind: str = "act"
    text: str = ""
    answer: str = ""
    level: str = ""
    wrong: tuple[str, ...] = ("", "")  # a question's other choices
    every_kind: bool = False  # the rarer kinds are showing


def card_form(draft: Draft, problem: str, written: int, *, new: bool) -> Screen:
    ages = h.div(".field")["For ages", w.segments(FIELD("level"), "For ages", _AGES, draft.level)]
    writing: Node = [
        _words(draft),
        pieces.problem_line(problem),
        h.div(".own-buttons")[
            new and w.button(SAVE("another"), "Save and next", look="side"), w.button(SAVE, "Save", "check")
        ],
    ]
    form = h.div(data_enter=SAVE)[parts([_kinds(draft.kind, draft.every_kind), ages], writing)]
    title = "Edit the card" if not new else "Saved! And the next?" if written else "Write a card"
    # Each card is a new scene, which empties the field that has the focus.
    return sheet(f"card-form-{written}", title, form, classes="roomy")


@w.rendered_once
def _kinds(chosen: str, every_kind: bool) -> Node:
    kinds = dict.fromkeys((*USUAL_KINDS, *(family.OWN_KINDS if every_kind else (chosen,))))
    return h.div(".own-tiles", role="group", aria_label="Kind of card")[
        (
            w.choice(KIND(kind), kind == chosen, "", pieces.kind_picture(kind), KINDS[kind].name)
            for kind in kinds
        ),
        not every_kind and w.tappable(MORE_KINDS)[w.icon("plus"), "More kinds"],
    ]


def _words(draft: Draft) -> Node:
    def text(label: str, example: str = "") -> Node:
        return text_field(FIELD("text"), label, draft.text, LONGEST_TEXT, example)

    def answer(label: str, example: str = "") -> Node:
        return text_field(FIELD("answer"), label, draft.answer, LONGEST_ANSWER, example)

    if KINDS[draft.kind].deck == COMBO:
        return [answer("The secret", "Our cat"), text("A hint, if you like", "It purrs")]
    if draft.kind in TASKS:
        return [text("The task"), answer("An answer, if it has one")]
    return [
        text("The question"),
        answer("The right answer"),
        draft.kind == QUESTION and _choices(draft.wrong),
    ]


def _choices(wrong: tuple[str, ...]) -> Node:
    return h.div(".pairs")[
        (
            text_field(WRONG(place), f"Wrong choice {place + 1}", words, LONGEST_ANSWER, "If you like")
            for place, words in enumerate(wrong)
        ),
        len(wrong) < family.MAX_CHOICES - 1 and w.button(MORE_CHOICES, "Another choice", "plus", "plain"),
    ]
