"""A game of Cadoo being played: actions become moves, and each moment is shown, sounded and said."""

from dataclasses import replace

from gamenight.cadoo.cards import KINDS, Card
from gamenight.cadoo.view import View
from gamenight.rules import Move
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo import drawings, lessons, off_screen, play, script, tunes
from gamenight_web.page.games.cadoo.cast import Cast
from gamenight_web.page.games.cadoo.conductor import Conductor
from gamenight_web.page.games.cadoo.cover.screen import QUIET, SITTING
from gamenight_web.page.games.cadoo.decks_ahead import read_decks_ahead
from gamenight_web.page.games.cadoo.moment import PRE_READER, Moment, Step, step_of
from gamenight_web.page.games.cadoo.narrator import Narrator
from gamenight_web.page.games.cadoo.off_screen import OFF_SCREEN
from gamenight_web.page.games.cadoo.own_cards import dealing
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.games.cadoo.party import Party
from gamenight_web.page.games.cadoo.peek import Peek
from gamenight_web.page.games.cadoo.phrases import BY_REMOTE, BY_TOUCH
from gamenight_web.page.games.cadoo.play import CadooSession, TurnState
from gamenight_web.page.games.cadoo.rematch import in_a_fair_order, winners_so_far
from gamenight_web.page.games.cadoo.screens import at_the_board, turn, verdict
from gamenight_web.page.games.cadoo.screens.eyes_shut import eyes_shut
from gamenight_web.page.games.cadoo.speller import Speller, speller_for
from gamenight_web.page.games.cadoo.timekeeper import Timekeeper
from gamenight_web.page.household.members import members_of
from gamenight_web.page.household.scrapbook.evenings import tonight
from gamenight_web.page.platform.device import Task
from gamenight_web.page.play.seat import PICK, PLAY
from gamenight_web.page.play.slot import Plan
from gamenight_web.page.play.table import TablePage
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import HARMLESS, HOME, REPEATS, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen, Shell
from gamenight_web.page.ui.route import Route
from gamenight_web.page.ui.switches import SOUND, settings

ROLL_SECONDS = 1.2  # as in die.css
THINK_SECONDS = 1.1  # the family's token lands, and then the mascot thinks
_PLAIN_SCREENS = {
    "welcome-back": at_the_board.welcoming,
    "studying": turn.studying,
    "challenge": turn.challenge,
    "tiles": turn.lifting,
    "marked": verdict.marked,
    "guesser": verdict.guessing,
}
_SCREENS_WITH_WORK = {  # They also show what was drawn or sculpted for the card just played.
    "roll": at_the_board.rolling,
    "place": at_the_board.placing,
    "reply": at_the_board.replying,
    "missed": verdict.missed,
    "told": verdict.told,
}


def _has_shown_a_spelling(view: View, step: Step) -> bool:
    """After a miss. An Undo would let the speller copy it, and would wipe it off the words to practise."""
    last = view.turns[-1] if view.turns and view.card is None else None
    return bool(last and last.result == "missed" and is_spelling(last.card) and step != "missed")


class CadooTable(TablePage[View, TurnState, None]):
    def __init__(self, shell: Shell, session: CadooSession) -> None:
        super().__init__(shell, session)
        self._cast = Cast.of(session.view(None), members_of(session.saved, shell.store))
        self._timekeeper = Timekeeper(self, session, lambda: self.play_move("start"))
        self._band = Conductor(self)
        self._peeked = self._thinking = False
        self._welcoming = self._is_left_from_another_day() and shell.came_from != shell.route
        self._narrator = Narrator(self)
        self._written = ""
        self._open_work: drawings.OpenWork | None = None
        read_decks_ahead(self, tuple(KINDS))
        self._open_the_party()

    @property
    def view(self) -> View:
        """What everyone may know, with the moves of the side that is playing."""
        return replace(self.session.view(None), moves=self.session.view(self.session.match.seat).moves)

    def moment(self) -> Moment:
        view, saved, status = self.view, self.session.saved, self.shell.device.status()
        step = step_of(view, saved.table, crafting=bool(self._open_work), peeking=isinstance(self.part, Peek))
        now = Moment(
            view,
            "welcome-back" if self._welcoming else step,
            self._cast,
            self._timekeeper.countdown(view),
            picked="".join(saved.pending[1:]),
            answered=saved.table.answered,
            moved_at=self.moved_at,
            can_undo=saved.match.can_undo and not _has_shown_a_spelling(view, step),
            peeked=self._peeked,
            written=self._written,
            waiting=self._thinking or self._band.listening,
            can_speak=status.can_speak,
            muted=not SOUND.is_on(settings(self.shell.store)),
            wide=status.wide,
            phrases=BY_REMOTE if status.by_remote else BY_TOUCH,
            earlier=saved.table.earlier,
        )
        return now._replace(lesson=lessons.due(now, self.shell.store))

    def screen(self) -> Screen:
        now = self.moment()
        screen = self._screen(now)
        classes = f"cadoo in-play {screen.classes}"
        news = self.part.slate().news if isinstance(self.part, Speller) else script.news(now)
        return screen._replace(classes=classes, news=news, awake=self._timekeeper.running)

    def _screen(self, now: Moment) -> Screen:
        if isinstance(self.part, Party):
            return self.part.finish(now)
        if isinstance(peek := self.part, Peek):
            secret = self._secret() if peek.showing else None
            return eyes_shut(
                now, secret, holding=peek.holding, short_taps=peek.short_taps, is_over=peek.timed_out
            )
        if isinstance(self.part, Speller):
            return turn.spelling(now, self.part.slate())
        if now.step in _SCREENS_WITH_WORK:
            played = len(now.view.turns) - (now.step != "place")
            return _SCREENS_WITH_WORK[now.step](now, drawings.work_of(self.shell.store, played))
        rolled = self._timekeeper.now - self.moved_at < ROLL_SECONDS and not self._peeked
        if now.step == "face-down":
            return turn.face_down(now, rolled=rolled)
        if now.step == "hint":
            real = OFF_SCREEN.get(now.card.kind)
            return turn.hint(now, real and real.control(settings(self.shell.store)), rolled=rolled)
        if now.step == "uncovered":
            return turn.uncovered(now, self._secret())
        if now.step == "band":
            return turn.copying(now, self._band.lit)
        if now.step == "craft" and self._open_work:
            return turn.crafting(now, self._open_work.craft)
        return _PLAIN_SCREENS[now.step](now)

    def _secret(self) -> Card:
        card = self.session.view(self.session.view(None).decoder).card
        assert card
        return card

    def plan_again(self) -> Plan:
        ended = self.session.view(None)
        plan = in_a_fair_order(super().plan_again(), ended)
        return plan._replace(table={"earlier": winners_so_far(self.session.saved.table.earlier, ended)})

    def menu(self) -> Node:
        switches = (SITTING, QUIET, *OFF_SCREEN.values())
        return [
            self.view.band and w.button(PLAY("got-it"), "Count this tune as copied", "check", "plain"),
            ("stop",) in self.view.moves
            and w.button(PLAY("stop"), "Finish for today", "party-popper", "plain"),
            h.div(".plates")[(switch.plate(settings(self.shell.store)) for switch in switches)],
        ]

    def settle(self, *, watched: bool) -> None:
        is_covered = not watched and not self.shell.device.status().hidden  # by a sheet
        self._timekeeper.settle(held=is_covered or self._welcoming or isinstance(self.part, Peek))
        self._open_the_work(self.session.view(None))
        self._open_the_speller(self.session.view(None), watched=watched)
        if watched and any(person.level == PRE_READER for person in self.session.view(None).people):
            self._narrator.say_if_new(self.moment())

    def hide(self) -> None:
        if isinstance(self.part, Peek):
            self.part.finish()
        if self._open_work:
            self._open_work.save()  # with any stroke that is under way

    def way_back(self) -> Task | None:
        return self.part.finish if isinstance(self.part, Peek) else None

    # Moves

    @on(PLAY)
    def play_move(self, *move: str) -> None:
        if move[0] == "note" and self._band.listening:
            return
        if move == ("start",) and off_screen.ask_first(
            self.shell, self.view, lambda: self.play_move("start")
        ):
            return
        shell, deals = self.shell, move[0] in ("roll", "swap")
        dealer = dealing.dealer(shell.store, shell.device.baked_cards()) if deals else None
        self._leave_the_moment(shell.device.now())
        play.play(self.session, move, dealer, self.moved_at)
        if dealer:
            shell.store.put(dealing.SEEN, tuple(dealer.seen))
        if move[0] in ("got-it", "stop"):  # these can come from the menu
            shell.close(everything=True)
        self._sound(move, self.session.view(None))
        self._arrive()

    @on(do.FLIP)
    def flip(self) -> None:
        self.play_move("look" if self.view.study else "start")

    @on(PICK, HARMLESS)
    def pick(self, *words: str) -> None:
        self.session.pick(words)

    @on(do.POINT, HARMLESS)
    def point_at(self, choice: str) -> None:
        self.pick("answer", choice)

    @on(do.PERFORMER)
    def set_performer(self, member: str) -> None:
        self.play_move("performer", member)
        self.moved_at = 0

    @on(do.UNCOVER)
    def uncover(self) -> None:
        self._timekeeper.pause()
        self.session.set_table(self.session.saved.table._replace(pause="uncovered"))
        self.shell.sound("chime")

    @on(do.UNDO)
    def undo(self) -> None:
        self._leave_the_moment(0)
        self.session.undo()
        self.session.set_table(self.session.saved.table._replace(answered=None, pause=None))

    @on(do.ONWARD)
    def go_on(self) -> None:
        self._leave_the_moment(self.shell.device.now())
        play.go_on(self.session)
        self._arrive()

    def _leave_the_moment(self, moved_at: float) -> None:
        lessons.learn(self.moment(), self.shell.store)
        self.hide()
        self.show_part(None)
        self.moved_at, self._peeked, self._thinking, self._written = moved_at, False, False, ""
        self._band.stop()
        self.cancel("tick")
        self.cancel("think")
        self._narrator.hush()

    def _sound(self, move: Move, after: View) -> None:
        if move[0] == "note":
            self._band.echo(move[1])
        if after.band and not after.band.played:  # at the start, after a slip, or on request
            self._band.perform(after.band.run)
            if move[0] == "note":
                self.shell.sound("falling")
        else:
            tunes.play_move(self.shell, move, after)

    def _arrive(self) -> None:
        """Starts whatever greets a new step. None of it happens again after a reload."""
        view, pause = self.session.view(None), self.session.saved.table.pause
        if pause == "reply":
            self._thinking = True
            self.later("think", THINK_SECONDS, self._let_him_place)
        elif party := self._open_the_party():
            party.celebrate()
        elif view.leader and view.phase == "roll" and not pause:
            tunes.play(self.shell, tunes.signature(view.people.index(view.leader)))

    def _let_him_place(self) -> None:
        self._thinking, self.moved_at = False, self.shell.device.now()
        match = self.session.view(None).together
        if reply := match and match.reply:
            tunes.play(self.shell, tunes.REPLIES[reply.deed])

    def _open_the_party(self) -> Party | None:
        reopened = self.session.reopened
        if not self.session.match.over or (self.session.saved.table.pause and not reopened):
            return None
        self.show_part(party := Party(self.shell, self.session.view(None), reopened=reopened))
        return party

    # Around the card

    @on(do.CARRY_ON)
    def carry_on(self) -> None:
        self._welcoming = False

    def _is_left_from_another_day(self) -> bool:
        """In the middle of a card, which says nothing of the board or the score. Format 1 kept no date."""
        in_a_card = self.session.view(None).phase in ("card", "challenge")
        return in_a_card and self.session.saved.evening != tonight(self.shell.device)

    @on(do.EYES_SHUT, HARMLESS)
    def shut_eyes(self) -> None:
        self.hide()
        self.moved_at = 0
        self.show_part(Peek(self.shell, self._open_eyes))
        tunes.play(self.shell, tunes.SHH)

    def _open_eyes(self, seen: bool) -> None:
        self.show_part(None)
        if seen:
            self._peeked = True
            self.shell.sound("chime")

    @on(do.SPEAK, HARMLESS)
    def speak(self) -> None:
        self._narrator.say(self.moment())

    @on(do.GO)
    def go(self) -> None:
        self._timekeeper.pause_or_carry_on()

    @on(do.TIMER, HARMLESS)
    def pause_or_carry_on(self) -> None:
        self._timekeeper.pause_or_carry_on()

    @on(HOME, HARMLESS)
    def go_home(self) -> None:
        """A small hand may have slipped, and that should not cost the card."""
        self._timekeeper.pause()
        self.shell.go(Route())

    def _open_the_speller(self, view: View, *, watched: bool) -> None:
        if view.card and view.phase == "challenge" and not (self._welcoming or self.part):
            self.part = speller_for(self.shell, view.card, self._hand_in)
        if isinstance(self.part, Speller):
            self.part.settle(watched=watched)

    def _hand_in(self, move: Move, written: str) -> None:
        self.play_move(*move)
        if move == ("miss",):  # The page has judged it, so the answer need not wait for a second tap.
            play.go_on(self.session)
            self._written = written

    # Drawings and sculptures

    @on(do.CRAFT, REPEATS)
    def use_tool(self, *words: str) -> None:
        if self._open_work:
            self._open_work.craft.act(*words)
            self._open_work.save()

    def _open_the_work(self, view: View) -> None:
        kind, turn = view.card.kind if view.card and view.phase == "challenge" else "", len(view.turns)
        if kind not in OFF_SCREEN or OFF_SCREEN[kind].is_on(settings(self.shell.store)):
            self._open_work = None
        elif not (self._open_work and self._open_work.is_for(turn)):
            self._open_work = drawings.OpenWork(self.shell, turn, kind, self._timekeeper.carry_on)
