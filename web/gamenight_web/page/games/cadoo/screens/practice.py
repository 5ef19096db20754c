"""The spellings that were missed: a note, and the list that it opens."""

from collections.abc import Iterable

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


def word_list(missed: Iterable[tuple[str, list[str]]]) -> Screen:
    """`missed` has each player's name and words."""
    lists = [
        [h.h3[name], h.p(".practice-words", dir="auto")[", ".join(dict.fromkeys(words))]]
        for name, words in missed
        if words
    ]
    return sheet("practice", "Words to practise", lists)
