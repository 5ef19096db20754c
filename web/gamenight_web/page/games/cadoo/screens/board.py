"""The board, and the sides beside it with their counts."""

from collections.abc import Sequence

from gamenight.cadoo import standing
from gamenight.cadoo.board import SPOTS, Board
from gamenight.cadoo.together import BOARDS_TO_WIN, FAMILY, SIDES
from gamenight.cadoo.view import View
from gamenight.english import listed
from gamenight_web.page.games.cadoo.board_painter import BoardPainter
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.screens import words
from gamenight_web.page.play.seat import PICK
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


def painter_of(view: View) -> BoardPainter:
    return BoardPainter(view.board, () if view.together else tuple(side.token for side in view.sides))


def with_threats(view: View) -> BoardPainter:
    threats = standing.threats(view)
    return painter_of(view)._replace(
        threatened=tuple(dict.fromkeys(threat.line for threat in threats)),
        wanted=tuple((threat.spot, threat.side) for threat in threats),
    )


def board(view: View, shown: Board, picked: str | None = None, canvas: str = "board") -> Node:
    """With `picked`, which is a spot or empty, its open spots can be tapped."""
    notes = {
        threat.spot: f"open, wins for {words.side_name(view, threat.side)}"
        for threat in standing.threats(view)
    }
    notes |= {lock.spot: f"locked, four for {view.sides[lock.side].name}" for lock in view.locks}
    first = picked == "" and next((spot for spot in SPOTS if ("place", spot) in view.moves), None)
    spots = []
    for spot, owners in zip(SPOTS, shown.tokens, strict=True):
        state = listed(words.side_name(view, side) for side in owners) if owners else notes.get(spot, "open")
        label = f"{words.where(spot)}: {state}"
        if owners or picked is None:
            spots.append(_spot(spot, label, is_a_stop=picked is not None))
        else:
            spots.append(_open_spot(spot, label, chosen=spot == picked, comes_first=spot == first))
    return h.div(".board-stage")[
        h.div(".board", role="group", aria_label="The board")[h.canvas(id=canvas, aria_hidden="true"), spots]
    ]


@w.rendered_once
def _spot(spot: str, label: str, *, is_a_stop: bool) -> Node:
    """A taken spot can be a stop for the arrow keys, so that each press moves by one square."""
    return h.span(role="img", aria_label=label, data_spot=spot, tabindex="0" if is_a_stop else None)


@w.rendered_once
def _open_spot(spot: str, label: str, *, chosen: bool, comes_first: bool) -> Node:
    return w.tappable(
        PICK("place", spot),
        aria_label=label,
        aria_pressed=str(chosen).lower(),
        data_spot=spot,
        data_comes_first=comes_first,
    )


def sides(now: Moment) -> Node:
    view = now.view
    if view.together:
        return match_score(view.board, view.together.wins)
    return h.ul(class_=["sides", {"with-words": len(view.sides) < 4}])[
        (
            _side(
                now.cast.huddle(now.cast.of_seat(seat)),
                side.name,
                listed(side.team) if side.team else "",
                side.token,
                count,
                seat == view.side,
            )
            for seat, (side, count) in enumerate(zip(view.sides, standing.counts(view), strict=True))
        )
    ]


@w.rendered_once
def _side(faces: str, name: str, members: str, token: int, count: int, current: bool) -> Node:
    return h.li(aria_current=current and "true")[
        faces, h.b(".name")[name], members and w.unseen(f": {members}"), tally(w.token(token), count)
    ]


def tally(token: Node, count: int) -> Node:
    return h.span(".count")[token, count, h.small(".visually-hidden")[" token" if count == 1 else " tokens"]]


def match_score(shown: Board, wins: Sequence[int]) -> Node:
    return h.ul(".sides.match.with-words")[
        (_rival(side, len(shown.spots_of(side)), wins[side]) for side in SIDES)
    ]


@w.rendered_once
def _rival(side: int, count: int, wins: int) -> Node:
    name, token, cup = (
        ("All of you", "heart", "trophy-heart") if side == FAMILY else ("Mascot", "pips", "trophy")
    )
    return h.li[
        h.b(".name")[name],
        tally(w.art(f"token-{token}"), count),
        h.span(".cups", role="img", aria_label=f"{wins} of {BOARDS_TO_WIN} boards won")[
            (w.art(cup if number < wins else "trophy-empty") for number in range(BOARDS_TO_WIN))
        ],
    ]
