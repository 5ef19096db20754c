"""The board, painted under the buttons that lie on its spots."""

from math import pi, sin
from typing import NamedTuple

from gamenight.cadoo.board import SPOTS, Board, Line
from gamenight.cadoo.together import FAMILY
from gamenight_web.page.platform.canvas import Box, Surface, progress
from gamenight_web.page.ui.tokens import paint_token

DROP_SECONDS = 0.45
CHEER_SECONDS = 2.4
_SHACKLE = "M-.12-.03V-.13a.12 .12 0 0 1 .24 0V-.03"
_STRIPES = "".join(f"M{step / 5 - 1.5} -.5l1 1" for step in range(11))


class BoardPainter(NamedTuple):
    board: Board
    tokens: tuple[int, ...]  # each side's colour; none in Together, which has hearts and pips
    open: frozenset[str] = frozenset()
    locked: frozenset[str] = frozenset()
    threatened: tuple[Line, ...] = ()
    chosen: tuple[str, tuple[int, ...]] | None = None  # a spot, and whose tokens hover over it
    dropped: str | None = None
    winning: tuple[Line, ...] = ()
    since: float = 0
    wanted: tuple[tuple[str, int], ...] = ()  # a spot, and the side that needs it for a line
    lit: frozenset[str] = frozenset()  # where the mascot has just been

    def paint(self, surface: Surface) -> bool:
        boxes = surface.boxes()
        surface.pen.clearRect(0, 0, surface.width, surface.height)
        _tray(surface)
        self._wells(surface, boxes)
        for line in self.threatened:
            _outline(surface, boxes[line[0]], boxes[line[-1]], solid=False)
        for line in self.winning:
            _outline(surface, boxes[line[0]], boxes[line[-1]], solid=True)
        drop = progress(surface, self.since, DROP_SECONDS) if self.dropped else 1
        cheer = progress(surface, self.since, CHEER_SECONDS) if self.winning else 1
        for spot, sides in zip(SPOTS, self.board.tokens, strict=True):
            if sides:
                self._token(surface, sides, boxes[spot], *self._bounce(spot, drop, cheer))
        for spot in dict(self.wanted):
            sides = tuple(dict.fromkeys(side for at, side in self.wanted if at == spot))[:2]
            surface.pen.globalAlpha = 0.45
            self._token(surface, sides, boxes[spot], lift=0, squash=0, size=0.26)
            surface.pen.globalAlpha = 1
        if self.chosen:
            self._token(surface, self.chosen[1], boxes[self.chosen[0]], lift=0.1, squash=0)
        return min(drop, cheer) < 1

    def _token(
        self,
        surface: Surface,
        sides: tuple[int, ...],
        box: Box,
        lift: float,
        squash: float,
        size: float = 0.41,
    ) -> None:
        centre = complex(*box.centre) - 1j * box.height * (lift + 0.02 - squash * 0.4)
        radius = box.width * size
        if self.tokens:
            paint_token(surface, tuple(self.tokens[side] for side in sides), centre, radius, squash)
        elif image := surface.image("token-heart" if sides[0] == FAMILY else "token-pips"):
            wide, high = radius * 1.1 * (1 + squash), radius * 1.12 * (1 - squash)
            surface.pen.drawImage(image, centre.real - wide, centre.imag - high * 0.94, 2 * wide, 2 * high)

    def _bounce(self, spot: str, drop: float, cheer: float) -> tuple[float, float]:
        if spot == self.dropped and drop < 1:
            falling = drop < 0.45
            return (
                (0.35 * (1 - (drop / 0.45) ** 2), 0) if falling else (0, 0.2 * sin((drop - 0.45) / 0.55 * pi))
            )
        place = next((line.index(spot) for line in self.winning if spot in line), None)
        if place is None:
            return 0, 0
        return 0.2 * max(0, sin(cheer * 8 * pi - place * 0.8)) * sin(cheer * pi), 0

    def _wells(self, surface: Surface, boxes: dict[str, Box]) -> None:
        """All those of one colour at a time: each call to the pen is a trip from Python."""
        pen, chosen = surface.pen, self.lit | ({self.chosen[0]} if self.chosen else set())
        plain = boxes.keys() - self.open - self.locked - chosen
        for spots, colour, shadow in (
            (plain, "grape-deep", "#3a1b7c"),
            (self.open - chosen, "combo-light", "#b9abdb"),
            (self.locked, "ink", "#1d1136"),
            (chosen, "sun-light", "#fff"),
        ):
            for style, sunk in ((shadow, 0), (surface.colour(colour), 0.06)) if spots else ():
                pen.fillStyle = style
                pen.beginPath()
                for x, y, width, height in map(boxes.__getitem__, spots):
                    pen.roundRect(x, y + height * sunk, width, height * (1 - sunk), width * 0.29)
                pen.fill()
        arm = boxes["a1"].width * 0.13
        centres = (boxes[spot].centre for spot in self.open - chosen - dict(self.wanted).keys())
        pluses = "".join(f"M{x - arm} {y}h{2 * arm}M{x} {y - arm}v{2 * arm}" for x, y in centres)
        pen.strokeStyle, pen.lineWidth, pen.lineCap = surface.colour("grape"), arm * 0.38, "round"
        pen.stroke(surface.path(pluses))
        for spot in self.locked:
            _padlock(surface, boxes[spot])


def _tray(surface: Surface) -> None:
    pen, size = surface.pen, surface.width
    for colour, top in (("grape-edge", surface.height - size), ("grape", 0)):
        pen.fillStyle = surface.colour(colour)
        pen.beginPath()
        pen.roundRect(0, top, size, size, size * 0.09)
        pen.fill()


def _padlock(surface: Surface, box: Box) -> None:
    pen = surface.pen
    pen.save()
    pen.transform(box.width, 0, 0, box.height, *box.centre)
    pen.beginPath()
    pen.roundRect(-0.5, -0.44, 1, 0.94, 0.29)
    pen.clip()
    pen.strokeStyle, pen.lineWidth = "#40296f", 0.07
    pen.stroke(surface.path(_STRIPES))
    pen.strokeStyle = "#fff"
    pen.stroke(surface.path(_SHACKLE))
    for colour, shape in (
        ("sun", (-0.2, -0.05, 0.4, 0.32, 0.07)),
        ("ink", (-0.035, 0.04, 0.07, 0.14, 0.035)),
    ):
        pen.fillStyle = surface.colour(colour)
        pen.beginPath()
        pen.roundRect(*shape)
        pen.fill()
    pen.restore()


def _outline(surface: Surface, first: Box, last: Box, *, solid: bool) -> None:
    """A capsule round a line of spots, straight or slanting."""
    pen, radius = surface.pen, first.width * 0.54
    along = complex(*last.centre) - complex(*first.centre)
    turn = along / abs(along)
    pen.save()
    pen.transform(turn.real, turn.imag, -turn.imag, turn.real, *first.centre)
    pen.beginPath()
    pen.roundRect(
        -radius, -radius, abs(along) + 2 * radius, 2 * radius, radius * (1 if turn.real * turn.imag else 0.6)
    )
    pen.lineWidth = radius * 0.06
    pen.strokeStyle = "#fff" if solid else surface.colour("sun")
    if solid:
        pen.fillStyle = surface.colour("sun")
        pen.fill()
    else:
        pen.setLineDash([radius * 0.16, radius * 0.12])
    pen.stroke()
    pen.restore()
