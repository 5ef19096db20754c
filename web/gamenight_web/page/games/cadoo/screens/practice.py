"""The spellings that were missed in a game: a note on the washing line, and the list that it opens."""

from gamenight.cadoo.state import Person
from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet


def missed_words(view: View) -> dict[Person, list[str]]:
    missed: dict[Person, list[str]] = {}
    for turn, credit in zip(view.turns, view.credits, strict=True):
        if credit.player and turn.result == "missed" and is_spelling(turn.card):
            missed.setdefault(credit.player, []).append(turn.card.answer)
    return missed


def note() -> Node:
    return w.tappable(do.PRACTISE, "practice-note")[w.icon("pencil"), "Words to practise"]


def word_list(view: View) -> Screen:
    lists = [
        [h.h3[person.name], h.p(".practice-words", dir="auto")[", ".join(dict.fromkeys(words))]]
        for person, words in missed_words(view).items()
    ]
    return sheet("practice", "Words to practise", lists)
