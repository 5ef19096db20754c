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
                _gap(newest=tile == reveal.lifted[-1])
                if tile in reveal.lifted
                else _tile(tile, reveal.size, reveal.left > 0)
                for tile in range(reveal.size**2)
            ),
        ]
    ]


@w.rendered_once
def _tile(tile: int, size: int, can_lift: bool) -> Node:
    row, column = divmod(tile, size)
    return w.tappable(
        PLAY("lift", tile),
        "flap",
        aria_label=f"Lift row {row + 1}, column {column + 1}",
        disabled=not can_lift,
        data_comes_first=True,
    )["?"]


@w.rendered_once
def _gap(*, newest: bool) -> Node:
    return h.span(class_="flying" if newest else None)


@w.rendered_once
def lifts(left: int, used: int) -> Node:
    return h.p(".lifts")[[w.picture(POINTING_HAND)] * left, [h.i] * used, h.b[f"{left} left"]]
