"""Solved: the three cards, the figures, a ticket to share and the week so far."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from gamenight.clueno.cases import HARDEST, Case
from gamenight.clueno.wording import getaway
from gamenight_web.page.games.clueno.case import words
from gamenight_web.page.games.clueno.case.actions import SHARE, STEP
from gamenight_web.page.games.clueno.case.records import Result
from gamenight_web.page.games.clueno.case.screens.calendar import Day, week
from gamenight_web.page.games.clueno.case.screens.pieces import LOOK, bar, rule
from gamenight_web.page.games.clueno.case.which import DAYS, LESSON, PRACTICE, Which, opening
from gamenight_web.page.games.clueno.screens.cameos import framed
from gamenight_web.page.games.clueno.screens.cards import billed
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

GENTLE = 2  # the hardest case that should follow the lesson


class Outcome(NamedTuple):
    which: Which
    case: Case
    heading: str
    result: Result
    streak: int
    week: Sequence[Day]
    today: date
    can_step: bool


def outcome(view: Outcome) -> Screen:
    case, result = view.case, view.result
    third = (view.streak, "Day in a row" if view.streak == 1 else "Days in a row")
    figures = h.div(".case-figures")[
        _figure("timer", words.clock(result.seconds), "Time"),
        _figure("lightbulb", result.hints, "Hint" if result.hints == 1 else "Hints"),
        _figure("flame", *third) if view.which.day else _figure("gavel", result.wrong, "Wrong"),
    ]
    answer = h.div(".case-answer-cards")[
        h.div(".case-trio")[map(billed, case.solution)],
        h.h2(".case-banner")["Solved!"],
        view.which != LESSON and [h.p(".case-ending")[words.ending(case)], figures],
    ]
    rest = [_ticket(view), rule("This week"), week(view.week, view.today), h.p[_outlook(view)]]
    more = h.div(".case-record")[_learnt() if view.which == LESSON else rest]
    body = [bar(view.heading), w.scroller("The result", answer, more), w.actions(_buttons(view))]
    news = f"Solved! It was {getaway(case.solution)}. {words.summary(result)}"
    return Screen("case-solved", f"{LOOK} case-result" + " busy" * (not view.can_step), body, news)


def _buttons(view: Outcome) -> Node:
    steps = w.button(STEP(0), "Steps", "search", "side", off=not view.can_step)
    if view.which == LESSON:
        return [steps, _after_the_lesson(view.today)]
    if view.which.day:
        return [
            steps,
            w.button(SHARE, "Share my ticket", "share"),
            w.button(opening(DAYS), "More", "calendar-days", "side"),
        ]
    another = opening(PRACTICE, view.which.difficulty)
    if _todays_is_waiting(view):
        todays = w.button(opening(), "Today’s case")
        return [steps, todays, w.button(another, "Another", "folder-open", "side"), _share()]
    return [steps, w.button(another, "Another case", "folder-open"), _share()]


def _share() -> Node:
    return w.button(SHARE, "Share", "share", "side")


def _todays_is_waiting(view: Outcome) -> bool:
    return view.week[view.today.weekday()].state in ("open", "begun")


def _after_the_lesson(today: date) -> Node:
    if today.isoweekday() <= GENTLE:
        return w.button(opening(), "Today’s case", "folder-open")
    return [
        w.button(opening(PRACTICE, 1), "An easy case", "folder-open"),
        w.button(opening(), "Today’s", "calendar-days", "side"),
    ]


def _figure(symbol: Icon, value: int | str, label: str) -> Node:
    return h.p[h.b[w.icon(symbol), value], f" {label}"]


def _ticket(view: Outcome) -> Node:
    squares = (
        h.i(".case-bulb")[w.icon("lightbulb")] if view.result.hinted >> clue & 1 else h.i
        for clue in range(len(view.case.clues))
    )
    return h.div(".case-ticket")[
        h.div[
            h.h3[f"Clueno {words.serial(view.which, view.case)}"],
            h.div(".case-squares")[squares],
            h.p[words.summary(view.result)],
        ],
        h.p(".case-stub")[w.icon("eye-off"), "No spoilers"],
    ]


def _outlook(view: Outcome) -> str:
    if _todays_is_waiting(view):
        return "Today’s case is waiting."
    return (
        "Tomorrow starts a gentle new week."
        if view.today.isoweekday() == HARDEST
        else "Tomorrow’s case is harder."
    )


def _learnt() -> Node:
    return h.div(".case-porter")[
        h.div(".case-speech")[
            framed("porter"),
            h.p[
                h.b["My biscuits! Thank you. "],
                "Every case has the same three kinds of clue. ",
                "There’s a new case every day, gentle on Monday and hardest on Sunday.",
            ],
        ]
    ]
