"""One person's time with the device, from the curtain opening to its coming down."""

from typing import NamedTuple

from gamenight.clueno.view import View
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno import deeds, sounds
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.counsel import Counsel, counselling
from gamenight_web.page.games.clueno.notebook import Notebook
from gamenight_web.page.games.clueno.open_notebook import OpenNotebook
from gamenight_web.page.games.clueno.screens import pickers, private, turn
from gamenight_web.page.games.clueno.screens.panel import Layout, Panel, lay_out
from gamenight_web.page.games.clueno.screens.porter import Visit
from gamenight_web.page.games.clueno.stepping import in_steps
from gamenight_web.page.platform.device import Task
from gamenight_web.page.play.seat import PICK, PLAY, Seat
from gamenight_web.page.ui.actions import HARMLESS, on
from gamenight_web.page.ui.page import Page, Screen, Shell

UNDER_EIGHT, UNDER_ELEVEN = 1, 2


class Manner(NamedTuple):
    """How this turn is played. None of it is secret."""

    cast: Cast
    person: str  # the player's id in the household
    alone: bool
    by_hand: bool
    guided: bool  # it is the household's first game
    age: int  # one of AGES
    saw_all: bool  # the stage has shown every turn since this player's last
    returning: bool  # the game was left days ago, and this player has not seen it since


class Looking(NamedTuple):
    action: int = 0  # which of the two action cards is chosen
    pane: str = ""  # "notes", "history" or "hand", opened over whatever else
    peeking: bool = False
    moved_at: float = 0  # while the last move has yet to be seen played out
    porter: bool | None = None  # called, or sent away
    told: bool = False  # the porter has been asked for the answer


class PrivateTurn(Page):
    def __init__(self, shell: Shell, seat: Seat[View, Notebook], manner: Manner) -> None:
        super().__init__(shell)
        self.seat, self._manner = seat, manner
        usual = manner.age <= UNDER_EIGHT
        self.part = self._notebook = OpenNotebook(shell, seat, manner.cast, manner.person, porter=usual)
        self._looking = Looking()
        self._counsel: Counsel | None = None
        self._must_remind = manner.returning and not self._is_new()

    def screen(self) -> Screen:
        view, pane, manner = self.seat.view, self._looking.pane, self._manner
        beside = self._notebook.markup() if self.shell.device.status().wide else None
        if beside and pane == "notes":  # the device has been turned, and the notebook is open anyway
            pane = "history"
        panel = self._pane_panel(view, pane) if pane else self._news_first(view) or self._panel(view)
        return lay_out(view, panel, Layout(manner.cast, not manner.alone, self.seat.notes.order, beside))

    def settle(self, *, watched: bool) -> None:
        self._notebook.settle(watched=watched)
        view = self.seat.view
        if not self._counsel and view.moves and self._visit() and not self._news_first(view):
            in_steps(self, "porter", counselling(view), self._hear_porter)

    def way_back(self) -> Task | None:
        """With others about, a half-picked move waits behind the curtain."""
        if self._looking.pane:
            return self.open_pane
        return self.pick if self.seat.pending and self._manner.alone else None

    def _visit(self) -> Visit | None:
        """A learner has him at their side, but once they know the ropes he leaves the choosing to them."""
        manner, proposes = self._manner, self._looking.porter
        is_learner = self.seat.notes.porter is None and (manner.guided or manner.age <= UNDER_ELEVEN)
        if proposes is None:
            proposes = self._notebook.has_porter or (is_learner and not deeds.knows_the_ropes(self.seat.view))
        if proposes or is_learner:
            has_clerk = self.seat.notes.help == "clerk"
            return Visit(self._counsel, proposes, self._looking.told, manner.guided, has_clerk)
        return None

    def _news_first(self, view: View) -> Panel | None:
        """What must be read before anything is decided."""
        book, manner = self.seat.notes, self._manner
        if book.mistaken:
            return private.verdict(view, peeking=self._looking.peeking, secret=not manner.alone)
        if self._must_remind:
            last_round = deeds.since(view, view.turn - len(view.names) - 1)[::-1]
            return private.reminder(
                last_round, manner.cast, self.seat.pending, in_pencil=book.help == "pencil"
            )
        if view.phase == "answer" or book.briefed >= view.turn or self.seat.pending or deeds.has_acted(view):
            return None
        told = self._recap()
        if self._is_new():
            by_porter = self._visit() is not None
            return private.briefing(book, has_news=bool(told), by_hand=manner.by_hand, by_porter=by_porter)
        if told:
            title = "Just for you" if manner.saw_all or not manner.alone else "Since your last turn"
            return private.recap(title, told, manner.cast)
        return None

    def _is_new(self) -> bool:
        return not self.seat.notes.briefed and not deeds.has_played(self.seat.view)

    def _recap(self) -> list[deeds.Deed]:
        return deeds.recap(self.seat.view, everything=self._manner.alone and not self._manner.saw_all)

    def _panel(self, view: View) -> Panel:
        cast, pending, visit = self._manner.cast, self.seat.pending, self._visit()
        if view.phase == "answer":
            return private.answering(view, pending, visit)
        proposal = visit if visit and visit.proposes else None
        if pending or (view.phase == "suggest" and not proposal):
            rows, too_soon = self._notebook.rows(), bool(visit and visit.counsel and not visit.is_ready)
            return pickers.picker(
                view, cast, pending or ("suggest",), rows, alone=self._manner.alone, too_soon=too_soon
            )
        if view.phase == "finish":
            return turn.outcome(view, cast, self._looking.moved_at, visit)
        if proposal:
            return turn.advised(view, cast, proposal)
        return turn.choosing(view, cast, self._looking.action, is_ready=bool(visit and visit.is_ready))

    def _pane_panel(self, view: View, pane: str) -> Panel:
        if pane == "notes":
            return private.notes(view, self._notebook.markup())
        if pane == "history":
            return private.history(view, self._manner.cast)
        return private.hand(self.seat.notes.order)

    def _hear_porter(self, counsel: Counsel) -> None:
        self._counsel = counsel
        self._let_porter_speak()

    def _let_porter_speak(self) -> None:
        """He is spoken aloud only where there is nobody to overhear."""
        visit, is_choosing = self._visit(), self.seat.view.phase in ("choose", "suggest")
        if not visit or not (counsel := visit.counsel) or (is_choosing and not visit.proposes):
            return
        if is_choosing:
            sounds.make(self.shell, sounds.TOOT)
        if self._manner.alone and sounds.is_voiced(self.shell):
            self.shell.device.speak(counsel.lesson or f"{counsel.advice.title}. {counsel.advice.sentence}")

    @on(PLAY)
    def play(self, *move: str) -> None:
        # Once called, he stays to say what the answer taught.
        is_called = move[0] != "end" and self._looking.porter
        self._looking = Looking(moved_at=self.shell.device.now(), porter=is_called or None)
        self._counsel = None
        self.cancel("porter")
        self.seat.play(move)
        if move[0] == "accuse" and self.seat.view.phase != "over":
            self.seat.notes = self.seat.notes._replace(mistaken=True)

    @on(PICK, HARMLESS)
    def pick(self, *words: str) -> None:
        self._must_remind = False
        self.open_pane()
        self.seat.pick(words)
        if kind := pickers.kind_wanted(words):
            self._notebook.turn_to(kind)

    @on(do.BRIEFED)
    def put_recap_away(self) -> None:
        self._must_remind = False
        is_half_read = self._is_new() and bool(self._recap())  # the welcome is, but not what follows it
        self.seat.notes = self.seat.notes._replace(briefed=self.seat.view.turn - is_half_read)

    @on(do.UNDERSTOOD)
    def put_envelope_away(self) -> None:
        self.seat.notes = self.seat.notes._replace(mistaken=False)

    @on(do.PEEK)
    def peek(self, how: str) -> None:
        self._looking = self._looking._replace(
            peeking=not self._looking.peeking if how == "toggle" else how == "on"
        )

    @on(do.ACTION, HARMLESS)
    def choose_action(self, number: str) -> None:
        if (visit := self._visit()) and visit.proposes and turn.ticked(self.seat.view, visit) != int(number):
            self.send_porter_away()
        self._looking = self._looking._replace(action=int(number))

    @on(do.PANE, HARMLESS)
    def open_pane(self, pane: str = "") -> None:
        self._looking = self._looking._replace(pane=pane, moved_at=0)

    @on(do.ASK_PORTER, HARMLESS)
    def call_porter(self) -> None:
        self._looking = self._looking._replace(porter=True)
        self._let_porter_speak()
        if self.seat.view.phase == "suggest":
            self.seat.pick(())

    @on(do.NO_THANKS, HARMLESS)
    def send_porter_away(self) -> None:
        """The card that he chose stays chosen."""
        visit = self._visit()
        his = turn.ticked(self.seat.view, visit) if visit and self.seat.view.phase == "choose" else None
        self._looking = self._looking._replace(porter=False, action=his or 0)

    @on(do.TELL_ME)
    def ask_for_the_answer(self) -> None:
        self._looking = self._looking._replace(told=True)
