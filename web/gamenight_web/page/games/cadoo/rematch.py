"""Play again: the same people, in an order that gives everyone their go."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo.play import MOST_ROUNDS
from gamenight_web.page.play.slot import Plan

T = TypeVar("T")


def in_a_fair_order(plan: Plan, ended: View) -> Plan:
    """Each team carries on from whoever was next. A loser goes first: one with somebody left out, if any."""
    seats = range(len(ended.sides))
    taken = [sum(turn.side == seat for turn in ended.turns) for seat in seats]
    options = dict(plan.options)
    for name in {"teams", "ages", "timers"} & options.keys():
        by_side = zip(cast("Sequence[Any]", options[name]), taken, strict=True)
        options[name] = [
            _from(each, turns) if isinstance(each, list | tuple) else each for each, turns in by_side
        ]
    if not ended.together:
        onward = _from(seats, ended.turns[0].side)
        waiting = [seat for seat in onward if taken[seat] < len(ended.sides[seat].team)]
        losers = [seat for seat in onward if seat not in ended.winners]
        options["youngest"] = ([seat for seat in losers if seat in waiting] or losers or onward)[0]
    elif 0 in taken:  # so many played Together that some had no turn
        options["youngest"] = (ended.turns[-1].side + 1) % len(seats)
    players = [
        each._replace(members=tuple(_from(each.members, turns)))
        for each, turns in zip(plan.players, taken, strict=True)
    ]
    return plan._replace(options=options, players=players)


def winners_so_far(earlier: Sequence[int | None], ended: View) -> list[int | None]:
    """The count starts afresh once it is too long to store. Together keeps its own score."""
    if ended.together or len(earlier) == MOST_ROUNDS:
        return []
    return [*earlier, ended.winners[0] if len(ended.winners) == 1 else None]


def some_had_no_turn(ended: View) -> bool:
    """Format 1 did not record who led a team's SOLO."""
    players = {credit.player for credit in ended.credits}
    return not (None in players or players.issuperset(ended.people))


def _from(circle: Sequence[T], start: int) -> list[T]:
    return [circle[(start + step) % len(circle)] for step in range(len(circle))]
