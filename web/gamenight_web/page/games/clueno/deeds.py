"""Events told as sentences. What is told is only ever what the view holds."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from gamenight.clueno.cards import KINDS, NAMES, describe
from gamenight.clueno.events import Event
from gamenight.clueno.view import View
from gamenight.clueno.wording import IN_TURN_ORDER, SHORT_NAMES
from gamenight.english import listed

_OPENINGS = {
    "moved",
    "suggested",
    "snooped",
    "all-snooped",
    "sleuthed",
    "tipped",
    "accused-wrongly",
    "accused-rightly",
}


class Line(NamedTuple):
    seat: int
    text: str
    cards: tuple[str, ...] = ()
    private: bool = False
    passed: bool = False


class Deed(NamedTuple):
    """Something that a player did, and what came of it."""

    turn: int
    opening: Line
    replies: tuple[Line, ...]


def told_of(view: View, events: Iterable[Event]) -> list[Deed]:
    told: list[Deed] = []
    accusation: tuple[str, ...] = ()
    for event in events:
        if event.kind == "accused":
            accusation = event.cards
        elif event.kind == "accused-wrongly":
            told.append(Deed(event.turn, _line(view, event._replace(cards=accusation)), ()))
            accusation = ()
        elif event.kind in _OPENINGS:
            told.append(Deed(event.turn, _line(view, event), ()))
        elif event.kind != "placed":
            # Seeing the card says more than seeing that one was shown.
            earlier = told[-1].replies[:-1] if event.kind == "showed" else told[-1].replies
            told[-1] = told[-1]._replace(replies=(*earlier, _line(view, event)))
    return told


def this_turn(view: View) -> list[Deed]:
    return since(view, view.turn - 1)


def since(view: View, turn: int) -> list[Deed]:
    return told_of(view, (event for event in view.events if event.turn > turn))


def last_turn_of(view: View, seat: int | None, before: float = inf) -> int:
    turns = (e.turn for e in reversed(view.events) if e.seat == seat and e.kind in _OPENINGS)
    return next((turn for turn in turns if turn < before), 0)


def has_played(view: View) -> bool:
    return last_turn_of(view, view.seat) > 0


def knows_the_ropes(view: View) -> bool:
    """They have made a suggestion, which is the heart of the game, or have had three turns without one."""
    own = [event for event in view.events if event.seat == view.seat and event.kind in _OPENINGS]
    return any(event.kind == "suggested" for event in own) or len({event.turn for event in own}) >= 3


def has_acted(view: View) -> bool:
    return last_turn_of(view, view.seat) == view.turn


def recap(view: View, *, everything: bool) -> list[Deed]:
    """What this seat showed or saw since its last turn. The curtain has told the rest."""
    missed = since(view, last_turn_of(view, view.seat))
    return [deed for deed in missed if everything or any(reply.private for reply in deed.replies)]


def latest(onlooker: View) -> str:
    return spoken(this_turn(onlooker))


def spoken(told: Iterable[Deed]) -> str:
    return " ".join(line.text for deed in told for line in (deed.opening, *deed.replies))


def asked_for(topic: str, *, boxed: bool) -> str:
    return f"every {topic}" if boxed and topic in KINDS else f"a {describe(topic)}"


def _line(view: View, event: Event) -> Line:
    who = "You" if event.seat == view.seat else view.names[event.seat]
    whom = "" if event.other is None else "you" if event.other == view.seat else view.names[event.other]
    cards = event.cards
    short = ", ".join(SHORT_NAMES[card] for card in cards)
    match event.kind:
        case "moved":
            swap = f", swapping with {whom}" if whom else ""
            text, cards = f"{who} moved to {NAMES[cards[0]]}{swap}.", cards[:1]
        case "planned":
            plan = f"will ask about it {'now' if view.boxed else 'next turn'}"
            text, cards = f"{who} {'meant to ask about it' if event.seat in view.out else plan}.", ()
        case "suggested":
            text = f"{who} suggested {short}."
        case "snooped":
            text = f"{who} snooped on {whom}."
        case "all-snooped":
            text = f"{who} had everyone snoop on the player {IN_TURN_ORDER[event.topic]} them."
        case "sleuthed":
            text, cards = f"{who} asked everyone for a {describe(event.topic)}.", ()
        case "tipped":
            text = f"{who} asked {whom} for a private tip."
        case "tip-asked":
            text, cards = f"{who} wanted {asked_for(event.topic, boxed=view.boxed)}.", ()
        case "passed":
            text, cards = f"{who} had none.", ()
        case "answered":
            text, cards = f"{who} showed one.", ()
        case "showed":
            text = f"{who} showed {listed(NAMES[card] for card in cards)} to {whom}."
        case "peeked":
            text = f"{who} saw that {whom} has {NAMES[cards[0]]}."
        case "accused-wrongly":
            outcome = "you are" if event.seat == view.seat else f"{who} is"
            text = f"{who} accused{short and f' {short}'}. It wasn’t the answer, so {outcome} out."
        case _:
            text = f"{who} solved it: {short}!"
    return Line(event.seat, text, cards, event.seen_by is not None, event.kind == "passed")
