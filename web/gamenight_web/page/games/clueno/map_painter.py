"""What moves on the map. The land and the pins' pictures lie under the canvas, as they are slow to paint."""

from math import pi, sin, tau
from typing import NamedTuple

from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.household.faces import FACES, asset
from gamenight_web.page.platform.canvas import Box, Surface, progress
from gamenight_web.page.ui.tokens import paint_token

GLIDE_SECONDS = 0.9
GETAWAY_SECONDS = 3.5
MAP_SIZE = complex(366, 356)
# Where each destination is in art/map.svg.
PLACES = {
    "loch-ness": 147.2 + 65.8j,
    "york-minster": 231.5 + 189.4j,
    "blackpool-tower": 184.8 + 195.3j,
    "alton-towers": 211.2 + 225.3j,
    "giants-causeway": 96 + 144.6j,
    "leeds-castle": 274.2 + 290.8j,
    "natural-history-museum": 254 + 279.7j,
    "stonehenge": 212.8 + 292.2j,
    "caernarfon-castle": 153.5 + 220.5j,
}


class MapPainter(NamedTuple):
    markers: tuple[str, ...]
    lit: str = ""  # a destination that glows
    before: tuple[str, ...] = ()  # where the markers glide from
    getaway: str = ""  # a vehicle that crosses the map to the lit destination
    since: float = 0
    cast: Cast = ()

    def paint(self, surface: Surface) -> bool:
        pins = surface.boxes()
        surface.pen.clearRect(0, 0, surface.width, surface.height)
        _threads(surface, pins)
        if self.lit:
            _glow(surface, pins[self.lit])
        done = progress(surface, self.since, GETAWAY_SECONDS if self.getaway else GLIDE_SECONDS)
        eased = done * done * (3 - 2 * done)
        for seat, (old, new) in enumerate(zip(self.before or self.markers, self.markers, strict=True)):
            at = _corner(pins[old]) * (1 - eased) + _corner(pins[new]) * eased
            _marker(surface, seat, self.cast[seat], at, pins[new].width * 0.33)
        if self.getaway:
            _getaway(surface, self.getaway, pins[self.lit], eased)
        return done < 1


def _corner(pin: Box) -> complex:
    return complex(pin.x + pin.width * 1.02, pin.y + pin.height * 0.24)


def _marker(surface: Surface, seat: int, likeness: str, centre: complex, radius: float) -> None:
    _disc(surface, asset(likeness) if likeness in FACES else likeness, centre, radius, lit=False)
    paint_token(surface, (seat,), centre + radius * (0.85 + 0.6j), radius * 0.6)


def _threads(surface: Surface, pins: dict[str, Box]) -> None:
    """From each pin to its place on the land."""
    pen = surface.pen
    scale = min(surface.width / MAP_SIZE.real, surface.height / MAP_SIZE.imag)
    origin = (complex(surface.width, surface.height) - MAP_SIZE * scale) / 2
    threads = holes = ""
    for place, pin in pins.items():
        (x, y), dot, radius = pin.centre, origin + PLACES[place] * scale, pin.width / 2
        threads += f"M{x} {y}L{dot.real} {dot.imag}"
        holes += f"M{x - radius} {y}a1 1 0 0 0 {pin.width} 0a1 1 0 0 0 {-pin.width} 0"
    pen.strokeStyle, pen.lineWidth = surface.colour("cream"), 1.25
    pen.stroke(surface.path(threads))
    pen.globalCompositeOperation = "destination-out"  # so that no thread crosses a picture
    pen.fill(surface.path(holes))
    pen.globalCompositeOperation = "source-over"


def _glow(surface: Surface, pin: Box) -> None:
    pen = surface.pen
    for colour, reach in (("brass", 6), ("navy", 2.5)):
        pen.strokeStyle, pen.lineWidth = surface.colour(colour), reach
        pen.beginPath()
        pen.arc(*pin.centre, (pin.width + reach) / 2, 0, tau)
        pen.stroke()


def _disc(surface: Surface, card: str, centre: complex, radius: float, *, lit: bool) -> None:
    pen, x, y = surface.pen, centre.real, centre.imag
    rings = [("brass", 6), ("navy", 2.5)] if lit else [("navy", 1.5)]
    for colour, reach in (*rings, ("cream", 0)):
        pen.fillStyle = surface.colour(colour)
        pen.beginPath()
        pen.arc(x, y, radius + reach, 0, tau)
        pen.fill()
    if picture := surface.image(card):
        pen.save()
        pen.beginPath()
        pen.arc(x, y, radius - 2, 0, tau)
        pen.clip()
        pen.drawImage(picture, x - radius, y - radius, radius * 2, radius * 2)
        pen.restore()


def _getaway(surface: Surface, vehicle: str, pin: Box, done: float) -> None:
    """From the far corner, along a winding trail."""
    x, y = pin.centre
    start = complex(
        surface.width * (0.9 if x < surface.width / 2 else 0.1),
        surface.height * (0.9 if y < surface.height / 2 else 0.1),
    )
    # It stops on the pin's shoulder, clear of the label beneath.
    way = complex(x + pin.width * (0.75 if start.real > x else -0.75), y - pin.width * 0.15) - start

    def along(share: float) -> complex:
        return start + way * (share + 0.14j * sin(share * 2 * pi))

    surface.pen.fillStyle = surface.colour("signal")
    for step in range(int(done * 24)):
        dot = along(step / 24)
        surface.pen.beginPath()
        surface.pen.arc(dot.real, dot.imag, 3.5, 0, tau)
        surface.pen.fill()
    _disc(surface, vehicle, along(done), pin.width * 0.46, lit=True)
