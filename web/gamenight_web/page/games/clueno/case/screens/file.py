"""The case file: its title, its story, the player's hand and a slip for each clue."""

from gamenight.clueno.cases import Case, Clue
from gamenight.clueno.notebook import Mark
from gamenight.clueno.wording import SHORT_NAMES, called
from gamenight.english import listed
from gamenight_web.page.games.clueno.case import words
from gamenight_web.page.games.clueno.case.actions import TAKE, TICK
from gamenight_web.page.games.clueno.case.screens.pieces import diamonds, sign
from gamenight_web.page.games.clueno.case.screens.view import Desk
from gamenight_web.page.games.clueno.case.which import LESSON, opening
from gamenight_web.page.games.clueno.screens.cameos import framed
from gamenight_web.page.games.clueno.screens.cards import held
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node

_UNMARKED: tuple[Mark, ...] = ("unknown",) * 3


def folder(desk: Desk, *, whole: bool) -> Node:
    """Unless it is `whole`, the story and the hand are somewhere else on the screen."""
    case, day = desk.case, desk.which.day
    grade: Node = [f"{day:%A}" if day else None, diamonds(case.difficulty)] if case.difficulty else None
    top = h.div(".case-folder-top")[
        h.h2[f"{words.serial(desk.which, case)}: {case.title}"], h.p(".case-grade")[grade]
    ]
    hand = h.div(".case-witness")[h.h3["Your hand"], held(case.hand)]
    witnesses = (_witness(desk, seat, whole) for seat in range(1, len(case.hand_sizes)))
    inside = w.scroller(
        "Clues",
        (whole or desk.which == LESSON) and story(desk, lesson_button(desk)),
        whole and [hand, short_cut(desk)],
        witnesses,
    )
    return h.section(".case-folder")[top, inside]


def story(desk: Desk, button: Node = None) -> Node:
    is_lesson = desk.which == LESSON
    return h.div(".case-story")[
        h.p[" ".join(desk.case.story)],
        (desk.is_new or is_lesson) and h.p[h.b[words.GOAL]],
        desk.note and h.p(".case-note")[w.icon("calendar-days"), desk.note],
        button,
    ]


def lesson_button(desk: Desk, label: str = "New? Try a tiny case first") -> Node:
    return desk.is_new and desk.which != LESSON and w.button(opening(LESSON.key), label, look="plain")


def short_cut(desk: Desk) -> Node:
    """The lesson has enough to teach without it."""
    count = h.b[f"There are {len(desk.case.clues)} clues. "]
    advice = "Tick off a “has none of” or a “was seen with”, and it is marked for you."
    return desk.is_live and desk.which != LESSON and h.p(".case-short-cut")[count, advice]


def in_hand(desk: Desk, number: int) -> Node:
    """Its pictures wear the grid's marks, since a phone shows only one of their three tabs."""
    clue = desk.case.clues[number]
    marks = tuple(desk.marks.get((card, clue.seat), "unknown") for card in clue.cards)
    ticked = bool(desk.ticked >> number & 1)
    return _slip_in_hand(number, clue, desk.case.hand, marks, ticked, desk.is_live)


def _witness(desk: Desk, seat: int, whole: bool) -> Node:
    # A file that has just been opened shows its story first.
    case, chosen = desk.case, desk.clue if desk.marks or not whole else None
    slips = (
        _slip(number, clue, case.hand, bool(desk.ticked >> number & 1), number == chosen, desk.is_live)
        for number, clue in enumerate(case.clues)
        if clue.seat == seat
    )
    return h.div(".case-witness")[_name_plate(case, seat), h.ul[slips]]


@w.rendered_once
def _name_plate(case: Case, seat: int) -> Node:
    return h.h3[
        framed(case.witnesses[seat - 1]), case.names[seat], h.small[f" {case.hand_sizes[seat]} cards"]
    ]


@w.rendered_once
def _slip(number: int, clue: Clue, hand: tuple[str, ...], ticked: bool, chosen: bool, live: bool) -> Node:
    content = _content(number, clue, hand, _UNMARKED)
    return h.li(
        class_=["case-slip", ticked and "case-done", chosen and "case-chosen"],
        data_in_sight=chosen and f"clue {number}",
    )[
        w.tappable(TAKE(number), "case-words")[content] if live else h.div(".case-words")[content],
        live and _box(number, ticked),
    ]


@w.rendered_once
def _slip_in_hand(
    number: int, clue: Clue, hand: tuple[str, ...], marks: tuple[Mark, ...], ticked: bool, live: bool
) -> Node:
    content = _content(number, clue, hand, marks)
    return h.div(".case-slip.case-chosen")[h.div(".case-words")[content], live and _box(number, ticked)]


def _content(number: int, clue: Clue, hand: tuple[str, ...], marks: tuple[Mark, ...]) -> Node:
    pictures = (
        h.span(class_=f"art art-{card}")[
            h.span(".case-yours")[w.icon("hand")] if card in hand else sign(mark)
        ]
        for card, mark in zip(clue.cards, marks, strict=False)
    )
    yours = [SHORT_NAMES[card] for card in clue.cards if card in hand]
    return [
        h.span(".case-number")[f"{number + 1} "],
        h.span(".case-pictures")[pictures],
        h.span(".case-sentence")[
            h.b(class_=f"case-{clue.kind}")[f"{clue.witness} {clue.phrase} "],
            listed(map(SHORT_NAMES.__getitem__, clue.cards), "or")
            if clue.cards[1:]
            else called(clue.cards[0]),
            bool(yours) and w.unseen(f". You hold {listed(yours)}."),
        ],
    ]


def _box(number: int, ticked: bool) -> Node:
    label = f"Done with clue {number + 1}"
    return w.tappable(TICK(number), "case-box", aria_label=label, aria_pressed=str(ticked).lower())[
        h.span[ticked and w.icon("check")]
    ]
