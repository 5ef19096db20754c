"""Slow reveal: a picture under tiles."""

from gamenight.cadoo.attempt import Reveal
from gamenight_web.page.games.cadoo.screens.pieces import POINTING_HAND
from gamenight_web.page.play.seat import PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


def covered(reveal: Reveal) -> Node:
    return h.div(".cover-stage")[
        h.div(class_=f"cover across-{reveal.size}", role="group", aria_label="A picture under tiles")[
            w.picture(reveal.picture) if reveal.picture else h.span(".picture"),
            (
                _gap(tile, reveal.size, reveal.left > 0, newest=tile == reveal.lifted[-1])
                if tile in reveal.lifted
                else _tile(tile, reveal.size, reveal.left > 0)
                for tile in range(reveal.size**2)
            ),
        ]
    ]


@w.rendered_once
def _tile(tile: int, size: int, can_lift: bool) -> Node:
    return w.tappable(
        PLAY("lift", tile),
        "flap",
        aria_label=f"Lift {_place(tile, size)}",
        disabled=not can_lift,
        data_comes_first=tile == size // 2 * (size + 1),
        data_keeps_focus=True,
    )["?"]


@w.rendered_once
def _gap(tile: int, size: int, can_lift: bool, *, newest: bool) -> Node:
    """Still a button, so that the focus stays where the tile was and the arrows count every square."""
    return h.button(
        class_=["gap", {"flying": newest}],
        type="button",
        aria_label=f"Lifted: {_place(tile, size)}",
        aria_disabled="true",
        disabled=not can_lift,
        data_keeps_focus=True,
    )


def _place(tile: int, size: int) -> str:
    row, column = divmod(tile, size)
    return f"row {row + 1}, column {column + 1}"


@w.rendered_once
def lifts(left: int, used: int) -> Node:
    return h.p(".lifts")[[w.picture(POINTING_HAND)] * left, [h.i] * used, h.b[f"{left} left"]]
