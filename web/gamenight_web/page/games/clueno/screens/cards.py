"""Clue cards and action cards, and what each is called."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.clueno.cards import REGIONS, SUSPECTS, TOPICS, describe
from gamenight.clueno.view import View
from gamenight.clueno.wording import SHORT_NAMES, called
from gamenight_web.page.games.clueno.deeds import asked_for
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node

QUESTIONS = ("Who?", "How?", "Where?")
SHORTEST_NAMES = {**SHORT_NAMES, "york-minster": "York", "alton-towers": "Alton", "leeds-castle": "Leeds"}

_REGION_NAMES = {"NE": "North-east", "NW": "North-west", "SE": "South-east", "SW": "South-west"}


class ActionCard(NamedTuple):
    name: str
    symbol: Icon
    effect: str


def tag(card: str) -> str:
    """What a Super Sleuth or a Private Tip could ask about it."""
    if card in REGIONS:
        return _REGION_NAMES[REGIONS[card]]
    if card in SUSPECTS:
        return "Female" if card in TOPICS["female"] else "Male"
    colour = "Red" if card in TOPICS["red"] else "Blue"
    return f"{colour} · {'Flying' if card in TOPICS['flying'] else 'Ground'}"


@w.rendered_once
def face(card: str) -> Node:
    return billed(card, tag(card))


@w.rendered_once
def billed(card: str, billing: Node = None) -> Node:
    return h.span(".clue")[w.art(card), h.b[SHORT_NAMES[card]], billing and h.small[billing]]


@w.rendered_once
def held(hand: tuple[str, ...]) -> Node:
    """A whole hand, in little room."""
    named = (h.span(".clue")[w.art(card), h.b[SHORTEST_NAMES[card]]] for card in hand)
    return h.span(class_=f"held-cards of-{len(hand)}")[named]


@w.rendered_once
def trio(cards: tuple[str, ...]) -> Node:
    """A suspect, a vehicle and a destination, with a gap for each that is still to come."""
    gaps = (h.div(".gap")[h.b["?"], h.small[question]] for question in QUESTIONS[len(cards) :])
    return h.div(".trio.whole")[map(billed, cards, QUESTIONS), gaps]


def faces(cards: Sequence[str], look: str = "") -> Node:
    return h.div(class_=f"clues {look}")[map(face, cards)]


@w.rendered_once
def thumbnails(cards: tuple[str, ...]) -> Node:
    return h.span(".thumbnails")[map(w.art, cards)]


@w.rendered_once
def envelope(*, empty: bool = False) -> Node:
    return h.span(".letter")[
        w.art("envelope-back"), not empty and h.span(".card-back"), w.art("envelope-front")
    ]


def action(card: str, view: View) -> ActionCard:
    verb, _, detail = card.partition(":")
    match verb:
        case "suggest":
            here = called(view.markers[view.player])
            return ActionCard("Suggest", "message-circle-question", f"Ask about {here}, or move")
        case "travel":
            when = "at once" if view.boxed else "next turn"
            return ActionCard("Travel", "map-pin", f"Go anywhere, and suggest there {when}")
        case "snoop":
            return ActionCard("Snoop", "search", "Peek at one card in anyone’s hand")
        case "all-snoop":
            whom = view.names[view.neighbour(view.player, detail)]
            return ActionCard("All Snoop", "binoculars", f"Everyone peeks. You peek at {whom}")
        case "sleuth":
            return ActionCard("Super Sleuth", "users", f"Ask everyone to show you a {describe(detail)}")
    return ActionCard("Private Tip", "ear", f"Secretly ask someone for {asked_for(detail, boxed=view.boxed)}")


@w.rendered_once
def action_face(card: str, about: ActionCard) -> Node:
    return [
        h.span(class_=f"action-head {card.partition(':')[0]}")[w.icon(about.symbol), h.b[about.name]],
        h.span(".action-effect")[about.effect],
    ]
