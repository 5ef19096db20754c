"""The porter sees one seat's view, proposes a move and says why, in words for a child of seven."""

from typing import Literal, NamedTuple

from gamenight.clueno.cards import CARDS, DESTINATIONS, SUSPECTS, TOPICS, VEHICLES, describe
from gamenight.clueno.notebook import ENVELOPE, Sheet, detective
from gamenight.clueno.quick import quick_answer, shown_before
from gamenight.clueno.review import as_of
from gamenight.clueno.view import View
from gamenight.clueno.wording import all_called, called, capital, getaway
from gamenight.rules import Move

Standing = Literal[
    "yours",
    "find-out",  # it may or may not be in the envelope
    "envelope",
    "crossed-off",  # another player has it
]
READY = "You know enough to accuse! Work it out from your clues, or ask me."
_LITTLE_USE = "This won’t tell you much, but you may draw a better card soon."


class Advice(NamedTuple):
    move: Move  # one of `view.moves`
    title: str
    sentence: str
    cards: tuple[tuple[str, Standing], ...] = ()  # pictures to go with it

    @property
    def ready(self) -> bool:
        """Time to accuse. Only `move` then names the cards, so show it only to a player who asks."""
        return self.move[0] == "accuse"


class Lesson(NamedTuple):
    sentence: str
    crossed_off: tuple[str, ...]  # cards that this turn has ruled out of the envelope
    ready: bool  # the player now knows enough to accuse


def advise(view: View) -> Advice:
    """What to do next, in any phase."""
    if not view.moves:
        raise ValueError("The porter needs the view of the seat that moves next, and this view has no moves.")
    if view.phase == "answer":
        return _answer(view)
    sheet = detective(view)
    if sheet.solution:
        return Advice(("accuse", *sheet.solution), "You can solve it!", READY)
    if view.phase == "finish":
        return Advice(("end",), "End your turn", "It is too soon to be sure, so don’t accuse yet.")
    porter = _Porter(view, sheet)
    moves = [move for move in view.moves if move == porter.suggestion or move[0] not in ("suggest", "accuse")]
    return porter.advice(max(moves, key=porter.worth))


def reveal(view: View) -> str | None:
    """The answer, for a player who asks. None until the seat's clues prove it."""
    solution = detective(view).solution
    return f"It was {getaway(solution)}." if solution else None


def lesson(view: View) -> Lesson | None:
    """What the seat's own question or snoop taught it this turn. None if there has been no answer."""
    now = [event for event in view.events if event.turn == view.turn]
    seen = [card for event in now if event.kind in ("showed", "peeked") for card in event.cards]
    passed = [event.seat for event in now if event.kind == "passed"]
    if view.seat != view.player or view.phase != "finish" or not (seen or passed):
        return None
    before, after = detective(as_of(view, view.turn - 1)), detective(view)
    news = {card: after.mark(card, ENVELOPE) for card in CARDS if before.mark(card, ENVELOPE) == "unknown"}
    crossed_off = tuple(card for card, mark in news.items() if mark == "hasnt")
    fresh = [card for card in seen if card in crossed_off]
    if fresh:
        words = [f"You saw {all_called(fresh)}, so {_they_are(fresh)} not in the envelope."]
    elif seen:
        words = [f"You saw {all_called(seen)}, but you already knew {_they_are(seen)} not in the envelope."]
    else:
        words = [f"{view.names[passed[0]] + ' had no' if len(passed) == 1 else 'Nobody had a'} card to show."]
    if after.solution:
        words.append(READY)
    elif found := [card for card, mark in news.items() if mark == "has"]:
        words.append(f"Now you know that {all_called(found)} must be in the envelope!")
    elif also := [card for card in crossed_off if card not in fresh]:
        words.append(f"With your other clues, that rules out {all_called(also)}.")
    return Lesson(" ".join(words), crossed_off, after.solution is not None)


def _they_are(cards: list[str]) -> str:
    return "it is" if len(cards) == 1 else "they are"


def _answer(view: View) -> Advice:
    move, asker = quick_answer(view, view.hand), view.names[view.player]
    if move[0] == "pass":
        return Advice(move, "Say no", f"You have none of the cards that {asker} asked for.")
    if len(move) > 2:
        why = f"You must show {asker} every card that fits."
    elif len(view.moves) == 1:
        why = f"It is your only card that fits, so you must show it to {asker}."
    elif move[1] in shown_before(view):
        why = f"{asker} has seen it before, so your other cards stay hidden."
    else:
        why = f"You only have to show {asker} one card, so keep the rest hidden."
    return Advice(move, f"Show {all_called(move[1:])}", why, tuple((card, "yours") for card in move[1:]))


class _Porter:
    def __init__(self, view: View, sheet: Sheet) -> None:
        self.view, self.sheet = view, sheet
        self.standing = {card: self._standing(card) for card in CARDS}
        self.here = view.plans[view.player] or view.markers[view.player]
        self.others = [seat for seat in range(len(view.names)) if seat != view.player]
        self.suggestion = ("suggest", self._best(SUSPECTS, view.player), self._best(VEHICLES, view.turn))

    def worth(self, move: Move) -> float:
        """A rule of thumb for how many doubts the move clears up in a turn."""
        match move:
            case ("suggest", _, _):
                return self._asking_from(self.here)
            case ("travel", place):
                return self._asking_from(place) / (1 if self.view.boxed else 1.8)
            case ("move", place):
                return (self._asking_from(place) - self._asking_from(self.here)) / 3
            case ("snoop", seat):
                return self._chance_of_news(int(seat), CARDS)
            case ("all-snoop", direction):
                return (
                    self._chance_of_news(self.view.neighbour(self.view.player, direction), CARDS) / 1.5
                )  # the others look too
            case ("sleuth", topic):
                return sum(self._chance_of_news(seat, TOPICS[topic]) for seat in self.others)
        return self._chance_of_news(int(move[2]), TOPICS[move[1]])

    def advice(self, move: Move) -> Advice:
        names = self.view.names
        match move:
            case ("suggest", suspect, vehicle):
                cards = (suspect, vehicle, self.here)
                return Advice(move, "Try these three", self._why_ask(cards), self._pictures(cards))
            case ("travel" | "move", place):
                return Advice(move, f"Go to {called(place)}", self._why_go(place), self._pictures((place,)))
            case ("snoop", seat):
                return Advice(move, f"Snoop on {names[int(seat)]}", self._why_look(int(seat)))
            case ("all-snoop", direction):
                return Advice(
                    move,
                    "Let everyone snoop",
                    self._why_look(self.view.neighbour(self.view.player, direction)),
                )
        topic, asked = move[1], self.others if move[0] == "sleuth" else [int(move[2])]
        who = "everyone" if move[0] == "sleuth" else names[asked[0]]
        wanted = self._hoped_for(asked, TOPICS[topic])
        if not wanted:
            why = _LITTLE_USE
        elif len(wanted) > 3:
            why = f"You still have {len(wanted)} of that sort to find out about, such as these."
        else:
            why = f"You might be shown {all_called(wanted, 'or')}, and then you could cross it off."
        return Advice(move, f"Ask {who} for a {describe(topic)}", why, self._pictures(tuple(wanted[:3])))

    def _standing(self, card: str) -> Standing:
        if card in self.view.hand:
            return "yours"
        mark = self.sheet.mark(card, ENVELOPE)
        return "find-out" if mark == "unknown" else "envelope" if mark == "has" else "crossed-off"

    def _share(self, card: str, place: int = ENVELOPE) -> float:
        return self.sheet.share(card, place) or 0

    def _best(self, cards: tuple[str, ...], offset: int) -> str:
        """Ties go by things that everyone knows, so that he does not give the whole table one question."""
        first = (DESTINATIONS.index(self.here) + offset) % len(cards)
        return max(cards[first:] + cards[:first], key=self._appeal)

    def _appeal(self, card: str) -> tuple[bool, bool, float]:
        """The likeliest card in doubt; else one that nobody can show, the player's own first."""
        return self.standing[card] == "find-out", self.standing[card] == "yours", self._share(card)

    def _asking_from(self, place: str) -> float:
        if self.standing[place] == "find-out":
            return 1.1 + self._share(place)
        if all(self.standing[card] != "find-out" for card in self.suggestion[1:]):
            return 0
        if self.standing[place] == "crossed-off":
            return 0.4
        # There are more destinations than anything else, and only a marker can ask about one.
        return 0.9 if any(self.standing[card] == "find-out" for card in DESTINATIONS) else 1.2

    def _hoped_for(self, seats: list[int], cards: tuple[str, ...]) -> list[str]:
        doubts = (card for card in cards if self.standing[card] == "find-out")
        return [card for card in doubts if any(self._share(card, seat) for seat in seats)]

    def _chance_of_news(self, seat: int, cards: tuple[str, ...]) -> float:
        """Roughly, that the one card of these which the seat lets us see is still in doubt."""
        fresh = sum(self._share(card, seat) for card in self._hoped_for([seat], cards))
        return fresh / max(1, sum(self._share(card, seat) for card in cards))

    def _pictures(self, cards: tuple[str, ...]) -> tuple[tuple[str, Standing], ...]:
        return tuple((card, self.standing[card]) for card in cards)

    def _why_ask(self, cards: tuple[str, ...]) -> str:
        doubts = [card for card in cards if self.standing[card] == "find-out"]
        rest = [card for card in cards if card not in doubts]
        if not rest:
            return "Each of these could be in the envelope, so any answer will help."
        if not doubts:
            return _LITTLE_USE
        wanted = all_called(doubts, "or")
        if any(self.standing[card] == "crossed-off" for card in rest):
            return f"Somebody has {called(self.here)}, but you might find out about {wanted}."
        if all(self.standing[card] == "yours" for card in rest):
            safe = "Two are yours" if len(rest) == 2 else f"{capital(called(rest[0]))} is yours"
        else:
            safe = f"Nobody else has {all_called(rest, 'or')}"
        return f"{safe}, so any card you are shown must be {wanted}."

    def _why_go(self, place: str) -> str:
        name = capital(called(place))
        if self.standing[place] == "find-out":
            return f"{name} could be in the envelope, and you have to be there to ask about it."
        if self.standing[place] == "crossed-off":
            return _LITTLE_USE
        return f"Nobody else has {called(place)}, so from there you can only be shown a suspect or a vehicle."

    def _why_look(self, seat: int) -> str:
        name = self.view.names[seat]
        if self._hoped_for([seat], CARDS):
            return f"You get to peek at one of {name}’s cards, and it might be one you can cross off."
        return _LITTLE_USE
