"""What the porter has to say to one seat. It takes exact counts, so it comes in steps."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.clueno import porter
from gamenight.clueno.cards import KINDS
from gamenight.clueno.notebook import ENVELOPE, detective
from gamenight.clueno.review import as_of
from gamenight.clueno.view import View
from gamenight_web.page.games.clueno.notebook_rows import left_by_the_clerk

# The rule behind each kind of move, and the event that shows a seat to have met it.
_RULES = {
    "suggest": ("suggested", "Ask about three cards. The first player who has one shows it only to you."),
    "move": ("moved", "You can only ask about the place where you are, so moving matters."),
    "travel": ("planned", "Travel takes you anywhere. You ask about that place {when}."),
    "snoop": ("snooped", "A Snoop lets you see one card, picked by chance."),
    "all-snoop": ("all-snooped", "In an All Snoop, everyone sees one of a neighbour’s cards."),
    "sleuth": ("sleuthed", "Everyone who has one must show it to you."),
    "tip": ("tipped", "One player shows you a card of that sort, if they have one."),
    "accuse": ("accused", "You get one accusation. Name all three cards to win."),
}


class Counsel(NamedTuple):
    advice: porter.Advice
    lesson: str  # what this turn's answer taught, if there was one
    answer: str  # for a player who knows enough, and asks
    rule: str  # for a player who has yet to make such a move
    is_deep: bool  # the lesson says more than the clerk's marks show


def counselling(view: View) -> Iterator[Counsel | None]:
    # The engine remembers its last counts, so each is done in a step of its own.
    if view.phase == "finish":
        detective(as_of(view, view.turn - 1))
        yield None
    detective(view)
    yield None
    advice, lesson = porter.advise(view), porter.lesson(view)
    kind, rule = _RULES.get(advice.move[0], ("", ""))
    is_known = any(event.kind == kind and event.seat == view.seat for event in view.events)
    rule = "" if is_known else rule.format(when="at once" if view.boxed else "on your next turn")
    answer = advice.ready and porter.reveal(view)
    is_deep = bool(lesson and not advice.ready and _is_beyond_the_clerk(view, lesson))
    yield Counsel(advice, lesson.sentence if lesson else "", answer or "", rule, is_deep)


def _is_beyond_the_clerk(view: View, lesson: porter.Lesson) -> bool:
    """It rules out a card that the clerk leaves open, or solves a kind that the clerk has not."""
    sheet, left = detective(view), left_by_the_clerk(view)
    solved = (kind for kind in KINDS.values() if any(sheet.mark(card, ENVELOPE) == "has" for card in kind))
    return not left.isdisjoint(lesson.crossed_off) or any(
        len(left.intersection(kind)) > 1 for kind in solved if set(kind) & set(lesson.crossed_off)
    )
