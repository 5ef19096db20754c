"""Keeps the timer of the card in play running, and rings it."""

from collections.abc import Callable
from math import ceil

from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo.play import CadooSession
from gamenight_web.page.games.cadoo.screens.timer import TICKING_SECONDS
from gamenight_web.page.games.cadoo.timer import Countdown, Timer
from gamenight_web.page.ui.page import Page


class Timekeeper:
    def __init__(self, page: Page, session: CadooSession, studied: Callable[[], None]) -> None:
        """`studied` is called in place of the bell, when the time to remember pictures is over."""
        self._page, self._session, self._studied = page, session, studied
        self.now = (self._timer.since or 0) / 1000
        self._held = False

    @property
    def running(self) -> bool:
        return self._timer.since is not None

    @property
    def _timer(self) -> Timer:
        return self._session.saved.table.timer

    @property
    def _studying(self) -> bool:
        return self._session.saved.table.pause == "studying"

    def countdown(self, view: View) -> Countdown | None:
        if view.timer is None or view.phase not in ("card", "challenge"):
            return None
        total = view.study if self._studying else view.timer
        if (view.phase == "card" and not self._studying) or self._timer.turn != len(view.turns):
            return Countdown(total, total, running=False)
        return Countdown(total, min(ceil(self._timer.seconds(self.now)), total), self.running)

    def settle(self, *, held: bool) -> None:
        """While it is `held` the sand stands still. Afterwards it runs only if it was running before."""
        if held and self.running and self._timer.seconds(self._page.shell.device.now()):
            self._held = True
            self.pause_or_carry_on()
        elif self._held and not held:
            self._held = False
            if self._session.view(None).phase in ("card", "challenge"):  # A sheet may have ended the card.
                self.pause_or_carry_on()
        before, self.now = self.now, self._page.shell.device.now()
        if not self.running:
            self._page.cancel("tick")
            return
        if self.now < before - 0.001:  # the clock has been set back
            self._set(self._timer.paused(before).started(self.now))
        self._page.later("tick", self._timer.until_next_second(self.now), self._tick)

    def pause_or_carry_on(self) -> None:
        now = self._page.shell.device.now()
        self._set(self._timer.paused(now) if self.running else self._timer.started(now))

    def pause(self) -> None:
        if self.running:
            self.pause_or_carry_on()

    def carry_on(self) -> None:
        """If this turn's timer is paused with time left."""
        is_this_turns = self._timer.turn == len(self._session.view(None).turns)
        if is_this_turns and self._timer.left and not (self.running or self._held):
            self.pause_or_carry_on()

    def _set(self, timer: Timer) -> None:
        self._session.set_table(self._session.saved.table._replace(timer=timer))
        self._page.cancel("tick")

    def _tick(self) -> None:
        shell = self._page.shell
        left = self._timer.seconds(shell.device.now())
        if left == 0 and self._studying:
            self._studied()
        elif left == 0:
            self.pause_or_carry_on()
            shell.sound("ring")
        elif left <= TICKING_SECONDS:
            shell.sound("tick")
