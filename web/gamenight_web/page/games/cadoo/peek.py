"""Looking at a secret on a screen that everyone is watching: first they shut their eyes."""

from collections.abc import Callable

from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.platform.gestures import HOLD_SECONDS
from gamenight_web.page.ui.actions import HARMLESS, on
from gamenight_web.page.ui.page import Page, Shell

TAP_SECONDS = 6  # how long a tap, rather than a hold, shows the secret


class Peek(Page):
    """A part of the table's page. `done` is told whether the secret was seen."""

    def __init__(self, shell: Shell, done: Callable[[bool], None]) -> None:
        super().__init__(shell)
        self.showing = False
        self.holding = False
        self.short_taps = 0
        self.timed_out = False
        self._done = done

    @on(do.DECODE)
    def decode(self, how: str) -> None:
        self.cancel("show")
        if how == "on":
            self.holding = True
            self.later("show", HOLD_SECONDS, self._show)
        elif self.showing:
            self.finish()
        elif how == "toggle":
            self._show()
            self.later("hide", TAP_SECONDS, self._time_out)
        else:
            self.holding, self.short_taps = False, self.short_taps + 1

    @on(do.EYES_OPEN, HARMLESS)
    def finish(self) -> None:
        self._done(self.showing or self.timed_out)

    def _show(self) -> None:
        self.showing = True

    def _time_out(self) -> None:
        """The screen stays, or a late tap to hide the secret would land on the card's own buttons."""
        self.showing, self.short_taps, self.timed_out = False, 0, True
