"""One moment of a game, as the whole table may know it. Screens, speech and lessons are made from this."""

from typing import Literal, NamedTuple

from gamenight.cadoo.cards import COMBO, Card
from gamenight.cadoo.state import Person
from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo.cast import Cast
from gamenight_web.page.games.cadoo.phrases import BY_TOUCH, Phrases
from gamenight_web.page.games.cadoo.play import Pause, TurnState, last_played, waits_for_go
from gamenight_web.page.games.cadoo.timer import Countdown

PRE_READER = 1

Step = (
    Pause
    | Literal["roll", "face-down", "hint", "challenge", "craft", "tiles", "band", "eyes-shut"]
    | Literal["guesser", "place", "over", "welcome-back"]
)


class Moment(NamedTuple):
    view: View  # an onlooker's, with the moves of whoever is playing
    step: Step
    cast: Cast
    timer: Countdown | None = None
    picked: str = ""  # a spot or a choice: tapped, but not yet confirmed
    answered: int | None = None
    written: str = ""  # a spelling that was built, and was none of its card's choices
    moved_at: float = 0
    can_undo: bool = False
    peeked: bool = False  # somebody has just looked at the secret
    waiting: bool = False  # for the band to finish, or the mascot to make up his mind
    can_speak: bool = False
    muted: bool = False
    wide: bool = False
    phrases: Phrases = BY_TOUCH
    earlier: tuple[int | None, ...] = ()  # who won the rounds before a rematch
    lesson: str = ""  # the mascot's line about a rule that has not mattered before

    @property
    def card(self) -> Card:
        """The one in play, or else the one just played."""
        card = self.view.card or last_played(self.view)
        assert card
        return card

    @property
    def player(self) -> Person:
        """Whose card this is, or who is about to roll."""
        view = self.view
        if view.card is None and self.step != "roll" and self.step != "reply":
            turn = view.turns[-1]
            return view.credits[-1].player or self.cast.of_seat(turn.side)[0]
        return view.player or view.people[0]

    @property
    def peeker(self) -> Person:
        """A COMBO's performer, or whoever checks a SOLO: the player themselves if only they can read."""
        player = self.player
        others = (person for person in self.view.people if person.seat != player.seat)
        checker = max(others, key=lambda person: person.level)
        is_only_reader = checker.level == PRE_READER < player.level
        return player if self.card.deck == COMBO or is_only_reader else checker

    @property
    def whisperer(self) -> Person | None:
        """A team-mate who reads out a COMBO's secret, if the card was passed to somebody who cannot."""
        reader = max(self.cast.of_seat(self.player.seat), key=lambda person: person.level)
        is_too_hard = self.card.deck == COMBO and self.player.level == PRE_READER != self.card.level
        return reader if is_too_hard and reader.level > PRE_READER else None

    @property
    def helper(self) -> Person | None:
        """In Together, a child who cannot read has jobs in a reader's SOLO: the flip, and the spot."""
        if not self.view.together or self.step not in ("face-down", "place") or self.card.deck == COMBO:
            return None
        children = [person for person in self.view.people if person.level == PRE_READER]
        is_needed = children and self.player.level != PRE_READER
        return children[len(self.view.turns) % len(children)] if is_needed else None

    @property
    def checks_alone(self) -> bool:
        """Nobody else can read this SOLO's answer, so nobody need shut their eyes."""
        return self.card.deck != COMBO and self.peeker == self.player

    @property
    def in_a_team(self) -> bool:
        return len(self.view.sides[self.view.side].team) > 1

    @property
    def is_getting_ready(self) -> bool:
        timer = self.timer
        is_unstarted = timer is not None and not timer.running and timer.left == timer.total
        return is_unstarted and self.step == "challenge" and waits_for_go(self.view)

    @property
    def time_is_up(self) -> bool:
        return self.timer is not None and self.timer.left == 0

    @property
    def needs_reading(self) -> bool:
        """Whether somebody who must follow this step cannot read it."""
        view = self.view
        is_for_all = self.step in ("reply", "over", "eyes-shut") or (
            self.step != "roll" and self.card.deck == COMBO
        )
        return any(person.level == PRE_READER for person in (view.people if is_for_all else [self.player]))

    @property
    def has_a_pre_reader(self) -> bool:
        return any(person.level == PRE_READER for person in self.view.people)

    @property
    def is_spoken(self) -> bool:
        # After a peek, whoever was told to shut their eyes must be told to open them.
        is_wanted = self.needs_reading or self.helper is not None or (self.peeked and self.has_a_pre_reader)
        is_wanted |= self.step == "challenge" and any(
            person.level == PRE_READER and (self.view.together or person.seat == self.player.seat)
            for person in self.view.people
        )  # A SOLO is for the whole side, and in Together that is everybody.
        return self.can_speak and not self.muted and is_wanted

    @property
    def needs_a_grown_up(self) -> bool:
        return self.needs_reading and not self.is_spoken


def step_of(view: View, state: TurnState, *, crafting: bool, peeking: bool) -> Step:
    if state.pause:
        return state.pause
    if peeking:
        return "eyes-shut"
    if view.phase == "card":
        return "face-down" if view.face_down else "studying" if view.study else "hint"
    if view.phase == "challenge":
        return "craft" if crafting else "tiles" if view.reveal else "band" if view.band else "challenge"
    return view.phase
