"""Days as tickets: a week of them, or a month."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from gamenight.clueno.cases import FIRST_DAY
from gamenight.clueno.wording import counted
from gamenight_web.page.games.clueno.case.actions import MONTH
from gamenight_web.page.games.clueno.case.screens.pieces import LOOK, bar, rule
from gamenight_web.page.games.clueno.case.which import LESSON, PRACTICE, opening
from gamenight_web.page.games.clueno.case.words import WEEKDAYS, clock, full_date
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen

State = Literal["none", "locked", "open", "begun", "solved"]
STATES: dict[State, tuple[Icon, str]] = {
    "none": ("x", "None"),
    "locked": ("lock", "Soon"),
    "open": ("play", "Play"),
    "begun": ("pencil", "Begun"),
    "solved": ("check", "Solved"),
}


class Day(NamedTuple):
    day: date
    state: State
    seconds: int = 0


def week(days: Sequence[Day], today: date) -> Node:
    return h.div(".case-days")[(_ticket(each, each.day == today, in_week=True) for each in days)]


def calendar(days: Sequence[Day], today: date, streak: int, practice: Sequence[State]) -> Screen:
    """`practice` has a state for each difficulty."""
    first, last = days[0].day, days[-1].day
    solved = sum(each.state == "solved" for each in days)
    month = h.section(".case-month")[
        h.div(".stepper")[
            w.round_button(
                MONTH(first - timedelta(1)), "The month before", "chevron-left", first <= FIRST_DAY
            ),
            h.div[h.h2[f"{first:%B} {first.year}"], h.small[f"{solved} solved"]],
            w.round_button(MONTH(last + timedelta(1)), "The next month", "chevron-right", last >= today),
        ],
        h.div(".case-days")[
            (h.small(aria_hidden="true")[name[:3]] for name in WEEKDAYS),
            (h.span for _ in range(first.weekday())),
            (_ticket(each, each.day == today, in_week=False) for each in days),
        ],
    ]
    grades = (_grade(difficulty, state) for difficulty, state in enumerate(practice, 1))
    more = h.section(".case-practice")[
        h.p(".case-streak")[
            w.icon("flame"), f"{counted(streak, 'day')} in a row" if streak else "Start a streak today"
        ],
        rule("Endless practice"),
        h.div(".case-days")[grades],
        h.p["1 is as gentle as a Monday, and 7 as hard as a Sunday."],
    ]
    buttons = w.actions(
        w.button(opening(LESSON.key), "Lesson", "lightbulb", "side"),
        w.button(opening(today), "Today’s case", "folder-open", off=today < FIRST_DAY),
    )
    body = [bar("All the cases"), w.scroller("Cases", month, more), buttons]
    return Screen("case-days", f"{LOOK} case-calendar", body)


def _grade(difficulty: int, state: State) -> Node:
    label = f"Practise at difficulty {difficulty}" + ", begun" * (state == "begun")
    return w.tappable(opening(PRACTICE, difficulty), f"case-day case-{state}", aria_label=label)[
        h.b[difficulty], w.icon(STATES[state][0])
    ]


@w.rendered_once
def _ticket(each: Day, is_today: bool, *, in_week: bool) -> Node:
    symbol, word = STATES[each.state]
    time = clock(each.seconds) if each.state == "solved" else ""
    shown = time or word if in_week else ""
    unshown = f" {full_date(each.day)}{', today' * is_today}" + f", {word}" * (shown != word)
    look = f"case-day case-{each.state}" + " case-today" * is_today
    name = f"{each.day:%a}" if in_week else each.day.day
    return w.tappable(opening(each.day), look, disabled=each.state in ("none", "locked"))[
        h.b[f"{name} "], w.icon(symbol), shown and h.small[shown], w.unseen(unshown)
    ]
