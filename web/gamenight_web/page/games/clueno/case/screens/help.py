"""How to solve a case."""

from gamenight_web.page.games.clueno.case.screens.pieces import sign
from gamenight_web.page.games.clueno.case.which import LESSON, opening
from gamenight_web.page.games.clueno.case.words import GOAL
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet


def how_to_solve() -> Screen:
    lessons = h.ol(".lessons")[
        w.lesson(w.icon("mail"), "Find the answer", GOAL, " Your own cards have no rows."),
        w.lesson(
            sign("hasnt"),
            "Has none of",
            "Cross off all three cards for that witness. Tap each square, or tick off the clue.",
        ),
        w.lesson(
            sign("has"),
            "Was seen with",
            "The witness has that card. Tap its square twice, or tick off the clue. "
            "The rest of its row is crossed for you.",
        ),
        w.lesson(
            w.icon("search"),
            "Showed one of",
            "The witness has at least one of the three. When two are ruled out, tick the third. "
            "A small hand marks a card of yours.",
        ),
        w.lesson(w.icon("layers"), "Count the cards", "At weekends, look for a witness whose hand is full."),
        w.lesson(
            w.icon("gavel"),
            "Accuse",
            "You never need to guess. If you are wrong you carry on, and your ticket says so.",
        ),
    ]
    lesson = w.button(opening(LESSON.key), "Try a tiny case", "lightbulb", "plain")
    return sheet("case-help", "How to solve a case", lessons, lesson, classes="roomy for-clueno")
