"""Together: the whole family against the mascot, first to two boards.

A save records the mascot's luck and not his spots, so how he uses that luck is a rule: it cannot change.
"""

from typing import Literal, NamedTuple

from gamenight.cadoo.board import LINES, SPOTS, Board, Line
from gamenight.chance import Chance

FAMILY, MASCOT = SIDES = (0, 1)  # what the board holds in place of seats
BOARDS_TO_WIN = 2
_PIPS = ("1", "2", "3", "4", "5", "6")


class Mood(NamedTuple):
    wakes: int  # how many times in six he places after a success
    blocks: bool
    builds: int  # how many times in six he adds to his best line, rather than hop anywhere


MOODS = {
    "sleepy": Mood(wakes=3, blocks=False, builds=3),
    "playful": Mood(wakes=4, blocks=True, builds=0),
    "crafty": Mood(wakes=5, blocks=True, builds=0),
}


class Luck(NamedTuple):
    """All the chance in his next reply. It is drawn with the roll, so that undo cannot draw it again."""

    waking: int = 0
    building: int = 0
    fancies: tuple[str, ...] = ()  # every spot, in the order that he likes them

    @classmethod
    def draw(cls, chance: Chance) -> "Luck":
        return cls(int(chance.pick(_PIPS)), int(chance.pick(_PIPS)), chance.shuffled(SPOTS))


class Reply(NamedTuple):
    """What the mascot did after a turn."""

    deed: Literal["dozed", "placed", "blocked"]
    spot: str | None = None


class FinishedBoard(NamedTuple):
    board: Board
    winner: int  # FAMILY or MASCOT
    lines: tuple[Line, ...]  # empty if the board was won on the count


class Together(NamedTuple):
    """How the match stands. Everyone knows all of it."""

    mood: str
    boards: tuple[FinishedBoard, ...] = ()
    reply: Reply | None = None  # to the last turn; None if the family's token ended the board
    just_finished: FinishedBoard | None = None  # the board that the last turn ended
    may_stop: bool = False  # the family may end the match early, once a board is finished
    stopped: bool = False
    steady_die: bool = False  # it never falls the same way three times running

    @property
    def wins(self) -> tuple[int, int]:
        """Boards won by the family, and by the mascot."""
        family = sum(each.winner == FAMILY for each in self.boards)
        return family, len(self.boards) - family

    @property
    def winner(self) -> int | None:
        if self.stopped:
            return MASCOT if self.wins[FAMILY] < self.wins[MASCOT] else FAMILY
        return next((side for side in SIDES if self.wins[side] == BOARDS_TO_WIN), None)


def after_turn(match: Together, board: Board, luck: Luck, *, missed: bool) -> tuple[Together, Board]:
    """The mascot replies to the family's turn. A finished board is cleared, unless it ends the match."""
    reply = None
    if not _finished(board):
        reply = _reply(MOODS[match.mood], board, luck, missed)
        if reply.spot:
            board = board.placed(reply.spot, (MASCOT,))
    finished = _finished(board)
    boards = (*match.boards, finished) if finished else match.boards
    match = match._replace(boards=boards, reply=reply, just_finished=finished)
    return match, Board() if finished and match.winner is None else board


def _finished(board: Board) -> FinishedBoard | None:
    for side in SIDES:
        if lines := tuple(filter(board.spots_of(side).issuperset, LINES)):
            return FinishedBoard(board, side, lines)
    if board.open_spots():
        return None
    behind = len(board.spots_of(FAMILY)) < len(board.spots_of(MASCOT))
    return FinishedBoard(board, MASCOT if behind else FAMILY, ())


def _reply(mood: Mood, board: Board, luck: Luck, missed: bool) -> Reply:
    if not missed and luck.waking > mood.wakes:
        return Reply("dozed")
    spots = [spot for spot in luck.fancies if not board.at(spot)]
    winning = [spot for spot in spots if board.lines_completed(spot, MASCOT)]
    blocking = [spot for spot in spots if board.lines_completed(spot, FAMILY)]
    if winning:
        return Reply("placed", winning[0])
    harmless = [spot for spot in spots if spot not in blocking]
    if blocking and (mood.blocks or not harmless):
        return Reply("blocked", blocking[0])
    if luck.building > mood.builds:
        return Reply("placed", harmless[0])
    return Reply("placed", max(harmless, key=lambda spot: board.promise(spot, MASCOT, FAMILY)))
