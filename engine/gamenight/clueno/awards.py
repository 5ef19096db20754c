"""Something true and kind to say about every player of a finished game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gamenight.clueno.events import EventKind
from gamenight.clueno.hindsight import Hindsight
from gamenight.clueno.wording import counted
from gamenight.prizes import share_out

# The ids are permanent, because scrapbooks keep them. The grandest come first.
TITLES = {
    "solved-it": "Solved it",
    "knew-first": "Knew first",
    "so-close": "So close",
    "hot-on-the-trail": "Hot on the trail",
    "stumper": "Stumped the table",
    "big-leap": "Biggest leap",
    "collector": "Card collector",
    "questioner": "Full of questions",
    "bluffer": "Crafty question",
    "traveller": "Great traveller",
    "snoop": "Sharpest eyes",
    "helper": "Star witness",
    "brave": "Brave guess",
    "tight-lipped": "Hard to crack",
    "narrowed": "Closing in",
    "keeper": "Keeper of secrets",
}
_HOT = 4  # answers left, at most


class Award(NamedTuple):
    seat: int
    id: str
    title: str
    sentence: str


def awards_for(game: Hindsight) -> tuple[Award, ...]:
    """One for each seat, in order. Two seats share a kind only when there is no way round it."""
    earned = [dict(_earned(game, seat)) for seat in game.seats]
    ranks = list(TITLES)
    order = sorted(game.seats, key=lambda seat: ranks.index(next(iter(earned[seat]))))
    given = share_out([list(theirs) for theirs in earned], order)
    return tuple(Award(seat, id_, TITLES[id_], earned[seat][id_]) for seat, id_ in enumerate(given) if id_)


def _earned(game: Hindsight, seat: int) -> Iterator[tuple[str, str]]:
    """Every award that is true of the seat, in the order of TITLES. The last is true of everyone."""
    who, view = game.names[seat], game.views[seat]
    accusation, knew = game.accusation(seat), game.first_to_know()
    leap, left = game.leap(seat), game.left(seat)

    def most(measure: Callable[[Hindsight, int], float]) -> int:
        """The seat's score if nobody beat it and somebody fell short of it, else 0."""
        scores = [measure(game, other) for other in game.seats]
        return int(scores[seat]) if min(scores) < scores[seat] == max(scores) else 0

    if seat == game.winner:
        yield "solved-it", f"{who} named all three cards on turn {view.turn}."
    if knew and seat in knew[1]:
        yield (
            "knew-first",
            f"{who} had the clues to solve it after turn {knew[0]}, and nobody had them sooner.",
        )
    if game.cards_right(seat) == 2:
        yield "so-close", f"{who} got two of the three cards right."
    if left <= _HOT:
        yield "hot-on-the-trail", f"{who}’s clues left just {counted(left, 'possible answer')}."
    if turns := _unanswered(game, seat):
        yield "stumper", f"On turn {turns[0]}, {who} asked a question that nobody could answer."
    if leap and most(_leap_size):
        yield "big-leap", f"In one turn, {who} went from {leap.before} possible answers to {leap.after}."
    if score := most(_cards_seen):
        yield "collector", f"{who} got to see {counted(score, 'card')}, and nobody saw more."
    if score := most(_tally("suggested", "sleuthed", "tipped")):
        yield "questioner", f"{who} asked {counted(score, 'question')}, and nobody asked more."
    if bluffs := [event for event in game.own(seat, "suggested") if set(event.cards[:2]) & set(view.hand)]:
        yield "bluffer", f"On turn {bluffs[0].turn}, {who} asked for a card while holding it all along."
    if score := most(_tally("moved")):
        yield "traveller", f"{who} made {counted(score, 'journey')}, and nobody made more."
    if score := most(_tally("peeked")):
        yield "snoop", f"{who} had {counted(score, 'peek')} at other hands, and nobody had more."
    if score := most(_tally("answered")):
        yield "helper", f"{who} helped with {counted(score, 'question')}, and nobody helped with more."
    if accusation and seat != game.winner:
        yield "brave", f"{who} dared to accuse on turn {accusation.turn}."
    if score := most(_tally("passed")):
        yield "tight-lipped", f"{who} said no to {counted(score, 'question')}, and nobody said it more."
    if (ruled_out := game.progress[seat][0].solutions - left) > 0:
        yield "narrowed", f"{who} found clues that ruled out {counted(ruled_out, 'wrong answer')}."
    yield "keeper", f"{who} looked after {len(view.hand)} of the case’s cards from start to finish."


def _tally(*kinds: EventKind) -> Callable[[Hindsight, int], float]:
    return lambda game, seat: len(game.own(seat, *kinds))


def _leap_size(game: Hindsight, seat: int) -> float:
    leap = game.leap(seat)
    return leap.size if leap else 0


def _cards_seen(game: Hindsight, seat: int) -> int:
    view = game.views[seat]
    seen = {card for event in view.events if event.kind in ("showed", "peeked") for card in event.cards}
    return len(seen - set(view.hand))


def _unanswered(game: Hindsight, seat: int) -> list[int]:
    answered = {event.turn for event in game.views[seat].events if event.kind == "answered"}
    return [event.turn for event in game.own(seat, "suggested") if event.turn not in answered]
