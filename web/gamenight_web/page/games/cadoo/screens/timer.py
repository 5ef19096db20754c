"""The sand timer's face."""

from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.timer import Countdown
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node

TICKING_SECONDS = 5
_GLASS = "M9 6h22c0 12-2 15-9 22 7 7 9 10 9 22H9c0-12 2-15 9-22C11 21 9 18 9 6z"


def hourglass(timer: Countdown) -> Node:
    return _hourglass(round(36 * timer.left / timer.total) / 2, timer.running)


@w.rendered_once
def _hourglass(top: float, running: bool) -> Node:
    return h.svg(".hourglass", viewBox="0 0 40 56", aria_hidden="true")[
        _glass(),
        h.g(".sand", clip_path="url(#glass)")[
            h.path(d=f"M0 28h40v-{top}H0zM0 50h40v-{14 - top * 14 / 18:.1f}H0z"),
            running and h.path(d="M19.3 27h1.4v23h-1.4z"),
        ],
        _frame(),
    ]


@w.rendered_once
def _glass() -> Node:
    return [h.clippath(id="glass")[h.path(d=_GLASS)], h.path(".glass", d=_GLASS)]


@w.rendered_once
def _frame() -> Node:
    return [h.path(".rim", d=_GLASS), h.path(".caps", d="M6 4h28M6 52h28")]


@w.rendered_once
def waiting(timer: Countdown | None) -> Node:
    if timer is None:
        return h.p(".timer-line")["No timer. Take your time!"]
    return h.p(".timer-line")[hourglass(timer), h.b[timer.total], " seconds"]


@w.rendered_once
def countdown(timer: Countdown, dial: bool = False) -> Node:
    """It is the same size once time is up, so that nothing moves under a finger."""
    ring = (
        dial
        and h.svg(".ring", viewBox="0 0 100 100", aria_hidden="true")[
            h.circle(
                cx=50, cy=50, r=45, pathLength=timer.total, stroke_dasharray=f"{timer.left} {timer.total}"
            )
        ]
    )
    looks = {"dial": dial, "rung": timer.left == 0, "hurry": 0 < timer.left <= TICKING_SECONDS}
    if timer.left == 0:
        return h.div(class_=["countdown", looks])[ring, hourglass(timer), h.b["Time!"]]
    looks["paused"] = not timer.running
    return h.button(class_=["countdown", looks], type="button", data_do=do.TIMER)[
        ring,
        hourglass(timer),
        h.b[timer.left],
        w.icon("pause" if timer.running else "play"),
        w.unseen(f"seconds. {'Pause' if timer.running else 'Carry on'} the timer"),
    ]
