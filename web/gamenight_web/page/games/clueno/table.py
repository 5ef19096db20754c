"""A game of Clueno being played: the stage, the curtain, each person's private turn, and the ending."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import cast

from gamenight.clueno import bots
from gamenight.clueno.view import View
from gamenight.rules import Move
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno import deeds, play, sounds
from gamenight_web.page.games.clueno.cast import cast_of, rivals_in
from gamenight_web.page.games.clueno.cover.switches import STAGE
from gamenight_web.page.games.clueno.ending import Ending
from gamenight_web.page.games.clueno.notebook import Notebook
from gamenight_web.page.games.clueno.play import CluenoSession, Passing, is_alone, turns_over, wanted
from gamenight_web.page.games.clueno.private_turn import Manner, PrivateTurn
from gamenight_web.page.games.clueno.screens import curtain, menu
from gamenight_web.page.games.clueno.screens.front_page import Edition
from gamenight_web.page.games.clueno.show import Show, show_of, waiting_for
from gamenight_web.page.games.clueno.stage import Interval, Stage
from gamenight_web.page.games.clueno.stepping import in_steps
from gamenight_web.page.household.members import members_of
from gamenight_web.page.platform.device import Task
from gamenight_web.page.play.slot import Plan
from gamenight_web.page.play.table import TablePage
from gamenight_web.page.ui.actions import FINAL, HARMLESS, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet, Question
from gamenight_web.page.ui.switches import TAPS, set_switch, settings

KNOWS_CLUENO = "knows-clueno"  # among the settings, once a game has been played to its end


class CluenoTable(TablePage[View, Passing, Notebook]):
    """Everything private is in the PrivateTurn, so bringing the curtain down is dropping that.

    A rival plays its turn unseen while the one before is on the stage, which hides how long it thinks.
    """

    def __init__(self, shell: Shell, session: CluenoSession) -> None:
        super().__init__(shell, session)
        self._cast = cast_of(session.saved, shell.store)
        # The last turn that the stage has begun, or passed over.
        self._staged = turns_over(session) - play.is_mistaken(session)
        self._skipping = self._repeating = self._curtain_falling = False
        self._saw_all = False  # the stage has played every turn since the last private one
        # Who has yet to be reminded where they were. Last night may be only a minute ago.
        is_old = (shell.device.today() - self._day()).days > 1
        may_be_old = not session.saved.evening and shell.came_from != shell.route  # format 1 kept no date
        self._returning = set(session.people if is_old or may_be_old else ())

    def screen(self) -> Screen:
        onlooker = self.session.view(None)
        if isinstance(self.part, PrivateTurn):
            return self.part.screen()._replace(news=deeds.latest(onlooker))
        if self.part:
            return self.part.screen()
        seat = wanted(self.session)
        assert seat is not None
        can_repeat = onlooker.turn > 1 and not play.is_mistaken(self.session)
        return curtain.curtain(onlooker, self._cast, seat, again=can_repeat, live=not self._curtain_falling)

    def menu(self) -> Node:
        people, match = self.session.people, self.session.match
        may_leave = people if len(people) > 1 and not match.over else []
        return menu.menu(
            may_leave, match.names, self._cast, settings(self.shell.store), self.shell.device.status()
        )

    def settle(self, *, watched: bool) -> None:
        session = self.session
        if isinstance(self.part, PrivateTurn) and self.part.seat.number != wanted(session):
            if not is_alone(session):
                session.hand_to(None)
            self._saw_all = True
            self._go_on()
        elif isinstance(self.part, PrivateTurn) and not play.is_mistaken(session):
            self._staged = turns_over(session)  # the last player standing keeps the device
        elif not self.part:
            self.show_part(self._next_part())
        if isinstance(self.part, Interval) and not self._rival_may_move():
            self.part.end_on_a_tick()
        if self.part:
            self.part.settle(watched=watched)
        if watched and self._rival_may_move():
            in_steps(self, "rival", self._rival_thinks(), self._rival_moves, draw=False)
        else:
            self.cancel("rival")

    def way_back(self) -> Task | None:
        is_covered = isinstance(self.part, PrivateTurn) and not is_alone(self.session)
        return (self.part and self.part.way_back()) or (self.hide if is_covered else None)

    def plan_again(self) -> Plan:
        saved = self.session.saved
        notes = [{"help": notebook.help, "porter": notebook.porter} for notebook in saved.notes]
        plan = super().plan_again()._replace(table={"by_hand": saved.table.by_hand}, notes=notes)
        return play.with_the_next_person_first(plan)

    @on(do.HIDE, HARMLESS)
    def hide(self) -> None:
        if isinstance(self.part, PrivateTurn) and not is_alone(self.session):
            self.show_part(None)

    @on(do.LIFT)
    def lift_curtain(self) -> None:
        if not self.part and (seat := wanted(self.session)) is not None:
            self.session.hand_to(seat)
            self.show_part(self._private_turn(seat))
            self.shell.sound("slide")

    @on(do.SKIP)
    def skip(self) -> None:
        if not self._skipping and isinstance(self.part, Stage | Interval):
            self._saw_all &= isinstance(self.part, Stage) and self.part.is_held
            self._skipping = True
            self._go_on()

    @on(do.AGAIN, HARMLESS)
    def repeat(self) -> None:
        """From the curtain: the last person's turn, and the rivals' turns since."""
        onlooker = self.session.view(None)
        finished = (deeds.last_turn_of(onlooker, seat, before=onlooker.turn) for seat in self.session.people)
        self._staged, self._repeating = max(1, *finished) - 1, True

    @on(do.BLANK_NOTES, HARMLESS)
    def show_blank_notes(self) -> None:
        self.shell.ask(PlainSheet(self.shell, partial(menu.blank_notes, self.session.match.names)))

    @on(do.PRINT)
    def print(self) -> None:
        self.shell.device.print()

    @on(do.LEAVE, HARMLESS)
    def offer_a_bot(self, seat: str) -> None:
        def take_over(level: str) -> None:
            self.shell.close(everything=True)
            self.show_part(None)
            self.session.leave(int(seat), level)
            play.answer_for_others(self.session, self.shell.device.rng)

        title = f"A robot takes over from {self.session.match.names[int(seat)]}"
        text = "It plays their cards for the rest of this game. How good should it be?"
        answers = ((f"{level.title()} robot", partial(take_over, level)) for level in bots.LEVELS)
        self.shell.ask(Question(self.shell, title, text, *answers))

    # What comes next

    def _go_on(self) -> None:
        self.show_part(None)
        self.show_part(self._next_part())
        if not self.part:
            self.shell.sound("chime")

    def _stage_ends(self) -> None:
        """A finger may be on its way to Skip, where one tap can now open the curtain."""
        self._go_on()
        if not self.part and TAPS.is_on(settings(self.shell.store)) and not self._curtain_falling:
            self._curtain_falling = True
            self.later("curtain", FINAL, partial(setattr, self, "_curtain_falling", False))

    def _next_part(self) -> Page | None:
        """None is the curtain."""
        session, seat = self.session, wanted(self.session)
        if not play.is_mistaken(session) and self._staged < turns_over(session):
            if self._is_watching():
                self._staged += 1
                return self._stage(show_of(session.view(None), self._cast, self._staged))
            self._staged, self._saw_all = turns_over(session), False
        if seat is None and not session.match.over:
            return self._interval()
        self._skipping = self._repeating = False
        if seat is None:
            return self._ending()
        return self._private_turn(seat) if is_alone(session) else None

    def _is_watching(self) -> bool:
        return not self._skipping and (self._repeating or STAGE.is_on(settings(self.shell.store)))

    def _stage(self, show: Show) -> Stage:
        session = self.session
        accuses = any(beat.kind == "accuse" for beat in show.cues[-1].beats)
        following = play.following(session, show.player, show.out | ({show.player} if accuses else set()))
        is_last = session.match.over and show.turn == turns_over(session)
        # With no curtain, a turn that opened by itself could take a tap that was meant for Skip.
        hold = is_alone(session) and following[:1] == session.people and not is_last
        onward = "Skip ahead" if accuses else self._skip_label(following)  # there may be no next turn
        stage = Stage(self.shell, show, onward, self._stage_ends, "My turn" * hold)
        if is_alone(session) and show.player in session.people:  # who has just seen it all
            stage.go_to(len(show.cues) - 1)
        return stage

    def _interval(self) -> Interval:
        onlooker, hurried = self.session.view(None), not self._is_watching()
        caption = "Hurrying along…" if hurried else f"It is {onlooker.names[onlooker.player]}’s turn."
        label = self._skip_label(play.following(self.session, onlooker.player, onlooker.out))
        show = waiting_for(onlooker, self._cast, caption)
        return Interval(self.shell, show, label, self._stage_ends, hurried=hurried)

    def _skip_label(self, following: list[int]) -> str:
        seat = next((seat for seat in following if seat in self.session.people), None)
        if seat is None:
            return "Skip to the end"
        name = self.session.match.names[seat]
        return f"Skip to {name}’s turn" if len(name) <= 10 else "Skip ahead"

    def _private_turn(self, number: int) -> PrivateTurn:
        session, store = self.session, self.shell.store
        (member,) = members_of(session.saved, store)[number]
        manner = Manner(
            self._cast,
            member.id,
            alone=is_alone(session),
            by_hand=session.saved.table.by_hand,
            guided=not settings(store).get(KNOWS_CLUENO),
            age=member.age,
            saw_all=self._saw_all,
            returning=number in self._returning,
        )
        self._returning.discard(number)
        return PrivateTurn(self.shell, session.seat(number, self._person_moved), manner)

    def _ending(self) -> Ending:
        session = self.session

        def opened() -> None:
            session.set_table(session.saved.table._replace(opened=True))
            set_switch(self.shell.store, KNOWS_CLUENO, True)
            sounds.make(self.shell, sounds.SLAP)
            self.shell.sound("whistle")
            if session.view(None).winner not in (None, *rivals_in(self._cast)):
                self.shell.device.celebrate()

        views = [*map(session.view, session.seats)]
        on_opening = None if session.saved.table.opened or session.reopened else opened
        return Ending(
            self.shell,
            session.view(None),
            views,
            self._cast,
            Edition(self._day(), session.reopened),
            on_opening,
        )

    def _day(self) -> date:
        try:
            return date.fromisoformat(self.session.saved.evening)
        except ValueError:  # format 1 kept no date
            return self.shell.device.today()

    # Moves

    def _person_moved(self) -> None:
        play.answer_for_others(self.session, self.shell.device.rng)
        self.shell.sound("slide")

    def _rival_may_move(self) -> bool:
        """It runs no more than one turn ahead of the stage."""
        session = self.session
        is_due = wanted(session) is None and not session.match.over
        return is_due and (turns_over(session) <= self._staged or not self._is_watching())

    def _rival_thinks(self) -> Iterator[Move | None]:
        session, seat = self.session, cast("int", self.session.match.seat)
        level = session.saved.players[seat].bot
        yield (yield from bots.think(level, session.view(seat), self.shell.device.rng))

    def _rival_moves(self, move: Move) -> None:
        self.session.play(move)
        play.answer_for_others(self.session, self.shell.device.rng)
