"""What Cadoo says about each kind of card, and about what has just happened."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gamenight.cadoo import standing
from gamenight.cadoo.board import Lock
from gamenight.cadoo.cards import BAND, COMBO, KINDS, Card, Tile
from gamenight.cadoo.state import Person, Turn
from gamenight.cadoo.together import FAMILY
from gamenight.cadoo.view import View
from gamenight.english import listed
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.games.cadoo.rematch import some_had_no_turn

_IN_TWO_HALVES = re.compile(r"(.*?Remember .+?)(?:, then start[^.]*)?\. (.+)")


class Style(NamedTuple):
    """How a kind of card is presented. Only a COMBO has a rule, and its own words on the start button."""

    picture: str
    rule: str = ""
    start: str = ""


STYLES = {
    "two-meanings": Style("puzzle-piece"),
    "most-or-least": Style("balance-scale"),
    "go-find": Style("flashlight"),
    "crack-the-code": Style("old-key"),
    "sharp-eyes": Style("eyes"),
    "stunt": Style("person-juggling"),
    "slow-reveal": Style("framed-picture"),
    "copy-the-band": Style("drum"),
    "question": Style("light-bulb"),
    "act": Style("performing-arts", "Act out the secret. No talking or sounds!", "Start acting"),
    "draw": Style("pencil", "Draw the secret. No letters or talking!", "Start drawing"),
    "sculpt": Style("amphora", "Make the secret from clay. No talking!", "Start sculpting"),
    "sound": Style("musical-notes", "Make the secret’s sound. No words!", "Start the sound"),
}


def question(card: Card) -> str:
    """A card that has been turned up, with its choices. A voice would give misspellings away."""
    options = [] if is_spelling(card) else [Tile.read(choice).text for choice in card.choices]
    return f"{asked(card)} {listed(options, 'or')}?" if options else asked(card)


def to_remember(card: Card) -> str:
    """While a memory card's pictures are on show."""
    halves = _IN_TWO_HALVES.fullmatch(card.text)
    return f"{halves[1]}!" if halves else "Remember these!"


def asked(card: Card) -> str:
    """Its text, less what a memory card said while its pictures were on show."""
    halves = card.kind == "sharp-eyes" and _IN_TWO_HALVES.fullmatch(card.text)
    return halves[2] if halves else card.text


def answer(card: Card) -> str:
    return f"It was “{card.answer}”." if card.answer and card.kind != BAND else ""


def still_to_tell(view: View) -> Card | None:
    """The last card, if it was won on the table's word. Told any sooner, a slip could not be undone."""
    last = view.turns[-1] if view.turns else None
    if not last or last.result == "missed" or last.card.choices or not answer(last.card):
        return None
    return last.card


def who_guesses(view: View) -> str:
    """A team's COMBO is for the other sides alone, which nobody expects."""
    if len(view.sides[view.side].team) < 2:
        return "The others guess."
    rivals = [side.name for seat, side in enumerate(view.sides) if seat != view.side]
    return f"Only {rivals[0]} may guess." if len(rivals) == 1 else "Only the other teams guess."


def winning_spot(view: View) -> str:
    """While a token is being placed, if it could win."""
    side = FAMILY if view.together else view.side
    can_win = any(each.side == side and ("place", each.spot) in view.moves for each in standing.threats(view))
    return "Can you see the winning spot?" * can_win


def locked(view: View, locks: Sequence[Lock], *, is_picked: bool) -> str:
    sides = listed(dict.fromkeys(view.sides[lock.side].name for lock in locks), "or")
    return f"{'Locked! It' if is_picked else 'A locked spot'} would make four for {sides}."


def where_we_were(card: Card, player: Person) -> str:
    reminder = " Peek if you have forgotten the secret." * (card.deck == COMBO)
    return f"Welcome back! {player.name} was in the middle of “{KINDS[card.kind].name}”.{reminder}"


def are_you_sure(card: Card, choice: int) -> str:
    return f"{Tile.read(card.choices[choice]).text}? If you’re sure, press the tick."


def ruling(right: bool) -> str:
    return "That’s right!" if right else "Not this time!"


def also(card: Card) -> str:
    return f"Also right: {listed(card.also, 'or')}" if card.also else ""


def side_name(view: View, side: int) -> str:
    """Of whoever holds spots on the board."""
    return ("the family", "the mascot")[side] if view.together else view.sides[side].name


def where(spot: str) -> str:
    return f"Row {spot[1]}, column {'abcd'.index(spot[0]) + 1}"


def outcome(view: View, turn: Turn) -> str:
    name = view.sides[turn.side].name
    guesser = None if turn.guesser is None else view.sides[turn.guesser].name
    if turn.result == "locked":
        return f"{guesser} guessed it, but every spot was locked: only a SOLO can make four."
    if turn.result == "missed":
        return "Nobody guessed it." if turn.card.deck == COMBO else f"Good try, {name}!"
    return f"{name} and {guesser} share a spot." if guesser and not view.together else f"{name} took a spot."


def at_stake(view: View) -> str:
    """Who needs one more, and how few spots are left. Empty until either matters."""
    close = list(dict.fromkeys(side_name(view, threat.side) for threat in standing.threats(view)))
    left = len(standing.last_spots(view))
    who = listed(close) if close else ""
    if view.together:
        who = who.capitalize()
    needs = who and f"{who} {'needs' if len(close) == 1 else 'need'} one more!"
    spots = f"{left} spots left!" if left > 1 else "One spot left!" if left else ""
    aim = (
        "You have no row left: get the most hearts!"
        if view.together
        else "No row is left: get the most tokens!"
    )
    aim *= standing.is_down_to_the_count(view)
    return f"{needs or aim} {spots}".strip()


def new_round(view: View, earlier: Sequence[int | None]) -> str:
    """At the first roll of a rematch."""
    if view.turns or not earlier:
        return ""
    last = "was shared" if earlier[-1] is None else f"went to {view.sides[earlier[-1]].name}"
    return f"Round {len(earlier) + 1}! The last one {last}."


def ending(view: View, earlier: Sequence[int | None] = ()) -> tuple[str, str]:
    """The headline of the ending, and how it came about. `earlier` has the winners of earlier rounds."""
    if view.together:
        family, mascot = view.together.wins
        boards = f"{family} board{'' if family == 1 else 's'} to {mascot}."
        if family == mascot:
            boards = "One board each, and a tie goes to you."
        return "You all win!" if view.winners else "The mascot wins!", boards
    winners = [view.sides[side].name for side in view.winners]
    if len(winners) != 1:
        return "A shared win!", f"{listed(winners)} have the most tokens."
    how = "Four in a row!" if view.lines else "The most tokens wins."
    if earlier:
        how += f" That’s {earlier.count(view.winners[0]) + 1} out of {len(earlier) + 1} rounds."
    elif some_had_no_turn(view):
        return f"Round 1 to {winners[0]}!", how
    return f"{winners[0]} wins!", how
