"""The map's canvas, and the pins that lie over it."""

from collections.abc import Mapping, Sequence

from gamenight.clueno.cards import NAMES, REGIONS
from gamenight.clueno.events import Event
from gamenight.clueno.view import View
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.map_painter import MapPainter
from gamenight_web.page.games.clueno.screens.cards import SHORTEST_NAMES
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node

_PIN_NAMES = {**SHORTEST_NAMES, "leeds-castle": "Leeds Castle"}  # which is nowhere near the city


def map_of(names: Sequence[str], markers: Sequence[str], buttons: Mapping[str, Node] | None = None) -> Node:
    holders = dict(zip(markers, names, strict=True))
    return h.div(".map.art-map", role="group", aria_label="The map")[
        h.canvas("#map", aria_hidden="true"),
        ((buttons or {}).get(place) or _pin(place, holders.get(place, "")) for place in REGIONS),
    ]


@w.rendered_once
def pin_head(place: str) -> Node:
    region = REGIONS[place]
    return [w.art(place), h.span(".pin-label")[h.i(class_=region)[region], _PIN_NAMES[place]]]


@w.rendered_once
def _pin(place: str, holder: str) -> Node:
    described = f"{NAMES[place]}, {REGIONS[place]}{holder and f': {holder}'}"
    return h.span(".pin", data_spot=place, role="img", aria_label=described)[pin_head(place)]


def markers_after(events: Sequence[Event], turn: int) -> tuple[str, ...]:
    markers: dict[int, str] = {}
    for event in events:
        if event.turn <= turn and event.kind in ("placed", "moved"):
            markers[event.seat] = event.cards[0]
            if event.other is not None:
                markers[event.other] = event.cards[1]
    return tuple(markers.values())


def painter(view: View, cast: Cast, moved_at: float = 0) -> MapPainter:
    """Markers that this turn has moved glide to their places."""
    before = markers_after(view.events, view.turn - 1) if moved_at else view.markers
    since = moved_at if before != view.markers else 0
    return MapPainter(view.markers, view.markers[view.player], before, since=since, cast=cast)
