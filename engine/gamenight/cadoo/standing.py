"""How the race stands, for a screen. A side here is what the board holds: a seat, or FAMILY or MASCOT."""

from typing import NamedTuple

from gamenight.cadoo import together
from gamenight.cadoo.board import LINES, Line
from gamenight.cadoo.view import View

FEW = 3  # open spots, from when a screen counts them down


class Threat(NamedTuple):
    """`side` needs only `spot` to complete `line`."""

    spot: str
    side: int
    line: Line


def counts(view: View) -> tuple[int, ...]:
    """Each side's spots. A shared one counts for both."""
    return tuple(len(view.board.spots_of(side)) for side in _sides(view))


def threats(view: View) -> tuple[Threat, ...]:
    """The lines that need one more token."""
    return () if view.phase == "over" else tuple(Threat(*lock) for lock in view.board.locks(_sides(view)))


def last_spots(view: View) -> tuple[str, ...]:
    """The open spots, once only a few are left."""
    spots = view.board.open_spots()
    return spots if len(spots) <= FEW and view.phase != "over" else ()


def is_down_to_the_count(view: View) -> bool:
    """Whether the people playing have no line left to complete, so that only the most tokens can win."""
    empty, sides = set(view.board.open_spots()), (together.FAMILY,) if view.together else _sides(view)
    reach = [empty | view.board.spots_of(side) for side in sides]
    return view.phase != "over" and not any(spots.issuperset(line) for spots in reach for line in LINES)


def _sides(view: View) -> tuple[int, ...]:
    return together.SIDES if view.together else tuple(range(len(view.sides)))
