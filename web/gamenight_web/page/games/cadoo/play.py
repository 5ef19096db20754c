"""A game of Cadoo on one device: what is saved beside its match, and how a move changes that."""

from typing import Literal, NamedTuple

from gamenight import shapes
from gamenight.cadoo.cards import BAND, LEVELS, SOLO, TASKS, Card
from gamenight.cadoo.dealer import Dealer
from gamenight.cadoo.view import View
from gamenight.rules import Move
from gamenight_web.page.games.cadoo.drawings import DRAWINGS
from gamenight_web.page.games.cadoo.timer import Timer
from gamenight_web.page.play.session import Session
from gamenight_web.page.play.slot import Slot, nothing
from gamenight_web.page.storage.documents import Data

# Where the table stops to look at something, though the rules are ready to go on.
Pause = Literal[
    "studying",  # a memory card's pictures
    "uncovered",  # a Slow reveal's whole picture, or the answer of someone who checks their own
    "marked",  # whether an answer, or a copy of the band, was right
    "missed",  # no luck, with the answer still hidden in case that was a slip
    "told",  # the answer that was missed
    "reply",  # the mascot's move
]
LOOK = ("look",)
MOST_ROUNDS = 99
_WITHIN_A_CARD = ("lift", "note", "again")


class TurnState(NamedTuple):
    timer: Timer
    answered: int | None = None  # the choice that is being marked
    pause: Pause | None = None
    earlier: tuple[int | None, ...] = ()  # who won each Race that this is a rematch of; None if it was shared

    def to_data(self) -> object:
        data = {**self.timer._asdict(), "answered": self.answered, "pause": self.pause}
        return {**data, "earlier": self.earlier} if self.earlier else data


def _read_turn(data: Data, view: View) -> TurnState:
    card = last_played(view)
    choices = range(len(card.choices) if card else 0)
    answered = shapes.one_of(data.get("answered"), "the answer", (None, *choices))
    pause = data.get("pause") if answered is None else "marked"
    allowed = (None, *_pauses(view, answered))
    earlier = tuple(
        shapes.one_of(seat, "an earlier winner", (None, *range(len(view.sides))))
        for seat in shapes.items(data.get("earlier", []), "the earlier winners", 0, MOST_ROUNDS)
    )
    return TurnState(Timer.from_data(data), answered, shapes.one_of(pause, "the pause", allowed), earlier)


def _pauses(view: View, answered: int | None) -> list[Pause]:
    card = last_played(view)
    is_between_turns = bool(view.turns) and view.card is None
    possible: dict[Pause, object] = {
        "studying": view.study,
        "uncovered": view.phase == "challenge"
        and view.card
        and view.card.deck == SOLO
        and view.decoder is not None,
        "marked": answered is not None or (card and card.kind == BAND),
        "missed": is_between_turns,
        "told": is_between_turns,
        "reply": _reply(view),
    }
    return [pause for pause, can_be in possible.items() if can_be]


SLOT = Slot("cadoo", "game of Cadoo", _read_turn, nothing, parts=[DRAWINGS])
CadooSession = Session[View, TurnState, None]


def play(session: CadooSession, move: Move, dealer: Dealer | None, now: float) -> None:
    before = session.view(session.match.seat)
    # A first-release game has no move for turning up a memory card, so there it is only a pause.
    if not (move == LOOK and before.study and move not in before.moves):
        session.play(move, dealer)
    after, timer = session.view(None), session.saved.table.timer
    if move[0] in ("start", "look"):
        seconds = before.timer and (before.study if move == LOOK else before.timer)
        timer = Timer(len(before.turns), seconds * 1000) if seconds else Timer()
        timer = timer.started(now) if seconds and not waits_for_go(after) else timer
    elif move[0] not in _WITHIN_A_CARD or after.phase != "challenge":
        timer = timer.paused(now)
    pause = _pause(move, after)
    if pause == "missed" and session.saved.table.pause == "uncovered":  # There is no secret left to keep.
        pause = "told"
    answered = int(move[1]) if move[0] == "answer" else None
    session.set_table(session.saved.table._replace(timer=timer, answered=answered, pause=pause))
    session.hand_to(session.match.seat)


def waits_for_go(view: View) -> bool:
    """The youngest must hear a task out, and get ready for it, before their timer starts."""
    return view.card is not None and view.card.kind in TASKS and view.level == min(LEVELS)


def _pause(move: Move, after: View) -> Pause | None:
    card = last_played(after)
    if move == LOOK:
        return "studying"
    if card and move[0] in ("answer", "note"):
        return "marked"
    if card and move[0] == "miss" and card.answer and card.kind != BAND:
        return "missed"
    return _reply(after)


def _reply(view: View) -> Pause | None:
    """A match that the family's token has won needs none: the finish shows that board."""
    match = view.together
    if match and view.card is None and (match.reply or (match.just_finished and view.phase != "over")):
        return "reply"
    return None


def go_on(session: CadooSession) -> None:
    """Ends a pause, which may lead to another."""
    state = session.saved.table
    pause: Pause | None = "told" if state.pause == "missed" else _reply(session.view(None))
    session.set_table(state._replace(answered=None, pause=None if state.pause == "reply" else pause))


def last_played(view: View) -> Card | None:
    """The card whose challenge has just ended."""
    if view.phase in ("card", "challenge"):
        return None
    return view.card or (view.turns[-1].card if view.turns else None)
