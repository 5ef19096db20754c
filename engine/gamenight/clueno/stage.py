"""The stage's script: the public part of a turn, beat by beat, from the onlooker's view alone."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gamenight.clueno.cards import describe
from gamenight.clueno.events import Event
from gamenight.clueno.view import View
from gamenight.clueno.wording import IN_TURN_ORDER, all_called, called, getaway

BeatKind = Literal[
    "move",  # `seat` takes the free marker cards[0], and leaves cards[1]
    "swap",  # `seat` takes the marker cards[0] from `other`, who gets cards[1]
    "plan",  # `seat` will ask about cards[0] next turn
    "ask",  # `seat` lays down the three `cards`
    "sleuth",  # `seat` asks everyone for `topic`, which is any of `cards`
    "no",  # `seat` has nothing for `other`
    "yes",  # `seat` slides a card to `other`, face down
    "nobody",  # no seat had a card for `seat`
    "snoop",  # `seat` peeks at a card of `other`'s
    "all-snoop",  # `seat` has everyone peek towards `topic`, "left" or "right"
    "tip",  # `seat` whispers with `other`
    "accuse",  # `seat` looks in the envelope; a page that opens it card by card stops here
    "wrong",  # `seat` is out
    "right",  # `seat` wins, naming `cards`
    "escape",  # `seat` was the last to go out
]


class Beat(NamedTuple):
    kind: BeatKind
    seat: int
    sentence: str  # what a narrator says
    other: int | None = None
    cards: tuple[str, ...] = ()
    topic: str = ""
    speech: str = ""  # what `seat` says, if anything


def beats(onlooker: View, turn: int) -> tuple[Beat, ...]:
    """What the table saw of a turn. Nothing, if it has not happened yet."""
    return script(onlooker).get(turn, ())


def latest_turn(onlooker: View) -> int:
    """The last turn in which the table saw anything happen; 0 before the first."""
    return max(_public_events(onlooker), default=0)


def script(onlooker: View) -> dict[int, tuple[Beat, ...]]:
    """The beats of every turn so far, in order."""
    told = {turn: tuple(_beats(onlooker, events)) for turn, events in _public_events(onlooker).items()}
    if onlooker.phase == "over" and onlooker.winner is None:
        last = max(told)
        told[last] += (
            Beat("escape", told[last][-1].seat, "Nobody is left on the case. The culprit escapes!"),
        )
    return told


def _public_events(onlooker: View) -> dict[int, list[Event]]:
    if onlooker.seat is not None:
        raise ValueError("The stage is for everyone, so it takes the onlooker’s view and never a seat’s.")
    turns: dict[int, list[Event]] = {}
    for event in onlooker.events:
        if event.turn:
            turns.setdefault(event.turn, []).append(event)
    return turns


def _beats(onlooker: View, events: Sequence[Event]) -> Iterator[Beat]:
    names, noes = onlooker.names, 0
    for _, kind, seat, other, cards, topic, _ in events:
        who, whom = names[seat], "" if other is None else names[other]
        match kind:
            case "moved" if other is None:
                yield Beat("move", seat, f"{who} goes to {called(cards[0])}.", None, cards)
            case "moved":
                words = f"{who} goes to {called(cards[0])}, and sends {whom} to {called(cards[1])}."
                yield Beat("swap", seat, words, other, cards)
            case "planned" if not onlooker.boxed:  # under boxed rules the question follows at once
                yield Beat("plan", seat, f"{who} will ask about {called(cards[0])} next turn.", None, cards)
            case "suggested":
                speech = f"Have you got {all_called(cards, 'or')}?"
                yield Beat("ask", seat, f"{who} asks about {all_called(cards)}.", None, cards, speech=speech)
            case "sleuthed":
                words, speech = (
                    f"{who} asks everyone for a {describe(topic)}.",
                    f"Who has a {describe(topic)}?",
                )
                yield Beat("sleuth", seat, words, None, cards, topic, speech)
            case "passed":
                yield Beat("no", seat, f"{who} has nothing to show.", other, speech="No")
                noes += 1
                if noes == len(names) - 1 and other is not None:
                    yield Beat("nobody", other, f"Nobody can show one! But {whom} may hold some.")
            case "answered":
                yield Beat("yes", seat, f"{who} shows {whom} a card.", other, speech="Yes")
            case "snooped":
                yield Beat("snoop", seat, f"{who} peeks at one of {whom}’s cards.", other)
            case "all-snooped":
                way = IN_TURN_ORDER[topic]
                words = f"{who} calls All Snoop. Each player peeks at one card of the player {way} them."
                yield Beat("all-snoop", seat, words, topic=topic, speech="Everybody snoop!")
            case "tipped":
                yield Beat("tip", seat, f"{who} whispers a question to {whom}.", other, speech="Psst!")
            case "accused-wrongly" | "accused-rightly":
                yield Beat("accuse", seat, f"{who} makes an accusation!", speech="I know who did it!")
                if kind == "accused-wrongly":
                    yield Beat("wrong", seat, f"It is wrong. {who} is out, but still answers questions.")
                else:
                    yield Beat("right", seat, f"{who} is right! It was {getaway(cards)}.", None, cards)
