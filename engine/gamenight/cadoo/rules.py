"""A turn: roll, take on the card, place tokens. And the endings."""

from typing import Any

from gamenight import shapes
from gamenight.cadoo import attempt, together
from gamenight.cadoo.attempt import Attempt
from gamenight.cadoo.board import Lock
from gamenight.cadoo.cards import COMBO, CRAFTS, LEVELS, SOLO, Card
from gamenight.cadoo.dealer import Dealer, Want
from gamenight.cadoo.sides import read_table
from gamenight.cadoo.state import Credit, Person, Result, State, Turn
from gamenight.cadoo.together import FAMILY, MASCOT, MOODS, Luck, Together
from gamenight.chance import Chance
from gamenight.rules import Move

DIE = (SOLO, COMBO)
# None of these involves chance or uncovers anything, so taking one back keeps the roll and the card.
UNDOABLE = frozenset({"got-it", "answer", "note", "miss", "guessed", "place", "stop"})
_TOGETHERS_OPTIONS = ("may_stop", "steady_die")
_OPTIONS = ("teams", "levels", "ages", "timers", "tokens", "youngest", "together", *_TOGETHERS_OPTIONS)


def start(names: tuple[str, ...], options: dict[str, Any], chance: Chance) -> State:
    shapes.record(options, "Cadoo's options", _OPTIONS)
    match = _together(options)
    sides, people = read_table(names, options)
    youngest = min(people, key=lambda person: person.level).seat if "ages" in options else 0
    first = shapes.whole(options.get("youngest", youngest), "the youngest side", 0, len(sides) - 1)
    classic = match is None and "ages" not in options
    return State(sides, first, performers=(0,) * len(sides), people=people, classic=classic, together=match)


def _together(options: dict[str, Any]) -> Together | None:
    may_stop, steady_die = (shapes.flag(options.get(name, False), name) for name in _TOGETHERS_OPTIONS)
    if (mood := options.get("together")) is not None:
        return Together(
            shapes.one_of(mood, "the mascot's mood", MOODS), may_stop=may_stop, steady_die=steady_die
        )
    if may_stop or steady_die:
        raise ValueError("may_stop and steady_die are only for a game of Together")
    return None


def seat(state: State) -> int | None:
    return None if state.phase == "over" else state.side


def moves(state: State) -> tuple[Move, ...]:
    match state.phase:
        case "roll":
            match = state.together
            return (("roll",), ("stop",)) if match and match.may_stop and match.boards else (("roll",),)
        case "card":
            look = [("look",)] if state.card.preview and not (state.classic or state.looked) else []
            swap = [] if state.swapped or state.looked else [("swap",)]
            team = state.sides[state.side].team if state.card.deck == COMBO else ()
            return (("start",), *look, *swap, *(("performer", str(member)) for member in range(len(team))))
        case "challenge":
            return attempt.moves(state.card, state.attempt)
        case "guesser":
            sides: list[Move] = [("guessed", str(side)) for side in rivals(state)]
            members = [] if state.classic else [one for one in guessers(state) if state.sides[one.seat].team]
            return (*sides, *(("guessed", str(one.seat), str(one.member)) for one in members))
        case "place":
            locked = {lock.spot for lock in locks(state)}
            return tuple(("place", spot) for spot in state.board.open_spots() if spot not in locked)
    return ()


def play(state: State, move: Move, chance: Chance) -> State:
    match move:
        case ("roll",):
            return _roll(state, chance)
        case ("stop",):
            return _stop(state)
        case ("swap",):
            return _draw(state, state.card.deck, chance)._replace(swapped=True)
        case ("performer", member):
            return state._replace(picked=int(member))
        case ("look",):
            return state._replace(looked=True)
        case ("start",):
            return state._replace(phase="challenge")
        case ("guessed", side):
            return _share_with(state, int(side))
        case ("guessed", side, member):
            return _share_with(state, int(side), int(member))
        case ("place", spot):
            return _place(state, spot)
    state = state._replace(attempt=attempt.play(state.card, state.attempt, move))
    if state.attempt.verdict is None:
        return state
    return _succeed(state) if state.attempt.verdict else _end_turn(state, "missed")


def locks(state: State) -> tuple[Lock, ...]:
    """In a Race, a COMBO may complete no line, for the performer or the guesser."""
    if state.guesser is None or state.together:
        return ()
    return state.board.locks((state.side, state.guesser))


def performer(state: State) -> str:
    """Who takes on the card in play: a team does a SOLO together, and picks one member for a COMBO."""
    return state.player.name if state.card.deck == COMBO else state.sides[state.side].name


def rivals(state: State) -> list[int]:
    """The seats that guess this turn's COMBO, or check its SOLO."""
    return [side for side in range(len(state.sides)) if side != state.side]


def guessers(state: State) -> list[Person]:
    return [person for person in state.people if person.seat != state.side]


def _roll(state: State, chance: Chance) -> State:
    deck = chance.pick(_faces(state))
    if deck == COMBO and not state.classic:
        people = {f"{person.seat} {person.member}": person for person in guessers(state)}
        state = state._replace(audience=people[chance.pick(list(people))])
    state = _draw(state, deck, chance)._replace(phase="card")
    return state._replace(luck=Luck.draw(chance)) if state.together else state


def _faces(state: State) -> tuple[str, ...]:
    last_two = [turn.card.deck for turn in state.turns[-2:]]
    is_steady = state.together and state.together.steady_die
    return tuple(deck for deck in DIE if not (is_steady and last_two == [deck, deck]))


def _draw(state: State, deck: str, chance: Chance) -> State:
    player = state.player
    level = min(player.level, state.audience.level) if deck == COMBO and state.audience else player.level
    combos = [
        (credit.player, turn.card.kind)
        for turn, credit in zip(state.turns, state.credits, strict=True)
        if deck == turn.card.deck == COMBO
    ]
    theirs = [kind for performer, kind in combos if performer == player]
    # A first COMBO waits if a craft has just been done, or a big party would see nothing else for a round.
    may_wait = not theirs and bool(combos) and combos[-1][1] in CRAFTS
    craft = deck == COMBO and not may_wait and set(theirs).isdisjoint(CRAFTS)
    lone_reader = all(person.level == min(LEVELS) for person in state.people if person != player)
    their_last = theirs[-1] if theirs else ""
    want = Want(deck, level, state.drawn, craft, player.level, state.classic, their_last, lone_reader)
    card = Card.from_data(chance.take(want, Dealer))
    if card.deck != deck:
        if state.classic or deck == SOLO:
            raise ValueError("a card does not match the roll of the die")
        # A pack of questions has no COMBOs, so a SOLO may stand in for one.
        state, level = state._replace(picked=None), player.level
    return state._replace(drawn=(*state.drawn, card), attempt=Attempt(level))


def _succeed(state: State) -> State:
    if state.card.deck == SOLO:
        return state._replace(phase="place")
    only_one_could = len(rivals(state) if state.classic else guessers(state)) == 1
    return _share_with(state, rivals(state)[0]) if only_one_could else state._replace(phase="guesser")


def _share_with(state: State, guesser: int, member: int | None = None) -> State:
    members = state.members(guesser)
    person = members[member or 0] if member is not None or len(members) == 1 else None
    state = state._replace(phase="place", guesser=guesser, guessed_by=person)
    return state if moves(state) else _end_turn(state, "locked")


def _place(state: State, spot: str) -> State:
    owners: tuple[int, ...]
    if state.together:
        owners, others = (FAMILY,), [MASCOT]
    else:
        owners = (state.side,) if state.guesser is None else (state.side, state.guesser)
        others = rivals(state)
    lines = state.board.lines_completed(spot, owners[0])
    blocked = any(state.board.lines_completed(spot, side) for side in others)
    board = state.board.placed(spot, owners)
    after = _end_turn(state._replace(board=board, lines=lines), "placed", spot, blocked)
    if state.together:
        return after
    if lines:
        return after._replace(phase="over", winners=(state.side,))
    if board.open_spots():
        return after
    counts = [len(board.spots_of(side)) for side in range(len(state.sides))]
    return after._replace(phase="over", winners=tuple(s for s, n in enumerate(counts) if n == max(counts)))


def _end_turn(state: State, result: Result, spot: str | None = None, blocked: bool = False) -> State:
    turn = Turn(state.side, performer(state), state.card, result, state.guesser, spot)
    nobody_led = state.classic and state.card.deck == SOLO and len(state.members(state.side)) > 1
    credit = Credit(None if nobody_led else state.player, state.guessed_by, blocked, state.lines)
    after = state._replace(
        side=(state.side + 1) % len(state.sides),
        performers=_next_leaders(state),
        phase="roll",
        swapped=False,
        looked=False,
        picked=None,
        audience=None,
        guesser=None,
        guessed_by=None,
        turns=(*state.turns, turn),
        credits=(*state.credits, credit),
    )
    return _let_mascot_reply(after, state.together, result) if state.together else after


def _next_leaders(state: State) -> tuple[int, ...]:
    """The lead passes along a team every turn; without ages, only after a COMBO, from its performer."""
    leaders = list(state.performers)
    if not state.classic or state.card.deck == COMBO:
        last = state.player if state.classic else state.leader
        leaders[state.side] = (last.member + 1) % len(state.members(state.side))
    return tuple(leaders)


def _let_mascot_reply(state: State, match: Together, result: Result) -> State:
    match, board = together.after_turn(match, state.board, state.luck, missed=result == "missed")
    return _end_if_won(state._replace(board=board, lines=()), match)


def _stop(state: State) -> State:
    """Only finished boards count, so one that is under way is put aside."""
    assert state.together
    match = state.together._replace(stopped=True, reply=None, just_finished=None)
    return _end_if_won(state._replace(board=match.boards[-1].board), match)


def _end_if_won(state: State, match: Together) -> State:
    state = state._replace(together=match)
    if match.winner is None:
        return state
    winners = tuple(range(len(state.sides))) if match.winner == FAMILY else ()
    return state._replace(phase="over", winners=winners, lines=match.boards[-1].lines)
