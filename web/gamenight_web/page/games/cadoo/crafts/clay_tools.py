"""The clay mat."""

from math import dist

from gamenight_web.page.games.cadoo.crafts import controls
from gamenight_web.page.games.cadoo.crafts.clay import Clay
from gamenight_web.page.games.cadoo.crafts.craft import Craft
from gamenight_web.page.games.cadoo.crafts.view import View
from gamenight_web.page.games.cadoo.crafts.work import Point, Trace
from gamenight_web.page.platform.canvas import Pointer, Surface
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.widgets import rendered_once

PEA, BIGGEST = 26, 260
GROWS_AFTER = 0.2  # seconds, so that a tap gives a pea
GROWTH = 170  # units a second
STILL_PIXELS = 9
STEP_PIXELS = 3

TOOLS: dict[str, tuple[Icon, str]] = {
    "add": ("plus", "Hold to grow a ball. Drag to roll a snake."),
    "stretch": ("move-diagonal", "Pull the clay to make legs, necks and tails."),
    "squash": ("fold-vertical", "Push down to flatten, sideways to slim."),
    "move": ("hand", "Drag a lump. Lumps that touch stick together."),
}


class ClayTools(Craft):
    kind = "sculpt"
    colours = ("orange", "red", "yellow", "green", "blue", "brown", "white", "black")
    first_colour = "orange"
    medium = Clay
    _pressed = 0.0

    def markup(self, caption: Node) -> Node:
        hint = "The mat is full. Undo makes room." if self.full else TOOLS[self.tool][1]
        return controls.craft(
            "mat",
            controls.canvas("Clay mat", hint, for_fingers=not self.full),
            caption,
            _tools(self.tool, bool(self._marks)),
            controls.colours(self.colours, "clay", self.colour),
        )

    def act(self, *words: str) -> None:
        super().act(*words)
        if words == ("undo",) and not self._marks:
            self.tool = "add"  # the others have nothing to work on

    def paint(self, surface: Surface) -> bool:
        growing = self._grow(surface.now)
        return super().paint(surface) or growing

    def _grow(self, now: float) -> bool:
        """A ball swells for as long as it is held still."""
        trace = self._trace
        if not trace or trace.tool != "add" or not _is_still(trace):
            return False
        x, y, radius = trace.points[-1]
        wanted = min(BIGGEST, round(PEA + GROWTH * (now - self._pressed - GROWS_AFTER)))
        if wanted > radius:
            self._extend(trace, (x, y, wanted))
        return wanted < BIGGEST

    def _first_point(self, surface: Surface, view: View, pointer: Pointer) -> Point:
        self._pressed = surface.now
        return view.point(surface, pointer.x, pointer.y, PEA, PEA)

    def _next_point(self, surface: Surface, view: View, pointer: Pointer, trace: Trace) -> Point | None:
        *last, radius = trace.points[-1]
        point = view.point(surface, pointer.x, pointer.y, radius, PEA)
        moved = dist(last, point[:2]) * view.scale
        return point if moved >= (STILL_PIXELS if _is_still(trace) else STEP_PIXELS) else None


def _is_still(trace: Trace) -> bool:
    first, last = trace.points[0], trace.points[-1]
    return first[:2] == last[:2] and (len(trace.points) == 1 or trace.points[-2][:2] == first[:2])


@rendered_once
def _tools(chosen: str, can_undo: bool) -> Node:
    buttons = [controls.tool(name, symbol, name == chosen) for name, (symbol, _) in TOOLS.items()]
    return controls.tools(*buttons, can_undo=can_undo)
