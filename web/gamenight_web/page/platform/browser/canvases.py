"""Keeps each canvas sharp and painted: at most once a frame, and only when something has changed."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import create_proxy

from gamenight_web.page.platform.arrows import ARROWS
from gamenight_web.page.platform.browser.window import document, host, listen, window
from gamenight_web.page.platform.canvas import Box, Painter, Pointer, Touchable
from gamenight_web.page.platform.device import Task

_colours: dict[str, str] = {}
_images: dict[str, Any] = {}

_KEY_STEPS = 14  # across a canvas's shorter side


class Pen:
    """A 2D context that remembers its methods, since looking one up costs more than calling it."""

    def __init__(self, element: Any) -> None:
        vars(self)["_context"] = element.getContext("2d")

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._context, name)
        if callable(found):
            vars(self)[name] = found
        return found

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._context, name, value)


class Offscreen:
    """The Layer that painters get."""

    def __init__(self, width: int, height: int, living: set["Offscreen"]) -> None:
        self.element: Any = document.createElement("canvas")
        self.element.width, self.element.height = width, height
        self.pen: Any = Pen(self.element)
        self._living = living
        living.add(self)

    def free(self) -> None:
        self.element.width = 0  # iOS frees a canvas's memory only so
        self._living.discard(self)


class Canvas:
    """The Surface that painters get."""

    def __init__(self, element: Any, repaint: Task) -> None:
        self.element = element
        self.pen: Any = Pen(element)
        self.width = self.height = self.now = 0.0
        self.still = False
        self.ratio = 0.0
        self.memo: object = None
        self.spots: dict[str, Box] | None = None  # until the markup or the size changes
        self._layers: set[Offscreen] = set()
        self._repaint = repaint

    def resize(self, width: float, height: float, ratio: float) -> None:
        if (width, height, ratio) != (self.width, self.height, self.ratio):
            self.width, self.height, self.ratio = width, height, ratio
            self.element.width, self.element.height = round(width * ratio), round(height * ratio)
            self.pen.scale(ratio, ratio)
            self._forget()

    def free(self) -> None:
        self.width = self.height = self.element.width = 0
        self._forget()

    def layer(self, width: int, height: int) -> Offscreen:
        return Offscreen(width, height, self._layers)

    def _forget(self) -> None:
        self.memo = self.spots = None
        for layer in list(self._layers):
            layer.free()

    def colour(self, token: str) -> str:
        if token not in _colours:
            _colours[token] = window.getComputedStyle(document.body).getPropertyValue(f"--{token}").strip()
        return _colours[token]

    def path(self, outline: str) -> Any:
        return window.Path2D.new(outline)

    def image(self, asset: str) -> Any | None:
        if asset not in _images:
            _images[asset] = window.Image.new()
            listen(_images[asset], "load", _repainter(self._repaint))
            _images[asset].src = host.picture(f"art-{asset}")
        image = _images[asset]
        return image if image.complete and image.naturalWidth else None

    def boxes(self) -> dict[str, Box]:
        if self.spots is None:
            self.spots = {spot: Box(*box) for spot, box in json.loads(host.spots(self.element)).items()}
        return self.spots


def _repainter(repaint: Task) -> Callable[[Any], None]:
    return lambda _: repaint()


class KeyPointer:
    """Arrows move a pointer over the focused canvas; Space or Enter lowers and lifts it. CSS shows it."""

    def __init__(self) -> None:
        self._across = self._down = 0.5  # as shares of the canvas
        self._pressed: Pointer | None = None
        self._run = "", 0  # the last key, and how many times running it has been pressed

    def press(self, canvas: Canvas, event: Any) -> Pointer | None:
        key = event.key
        if key not in (*ARROWS, " ", "Enter") or event.altKey or event.metaKey or not canvas.width:
            return None
        if key in ARROWS and self._is_at_edge(key) and not event.repeat:
            return None  # so the focus moves on to the next control
        event.preventDefault()
        self._run = key, 1 + self._run[1] * (key == self._run[0])
        if key in ARROWS:
            # Lifted, it gathers speed, so that the edge is only a few presses away.
            strides = 1 if self._pressed else max(1, 2 * self._run[1] - 3)
            step = strides * min(canvas.width, canvas.height) / _KEY_STEPS
            self._across = max(0, min(1, self._across + ARROWS[key][0] * step / canvas.width))
            self._down = max(0, min(1, self._down + ARROWS[key][1] * step / canvas.height))
        elif event.repeat:
            return None
        elif self._pressed:
            return self.lift(canvas.element)
        x, y = self._across * canvas.width, self._down * canvas.height
        if self._pressed or key not in ARROWS:
            self._pressed = Pointer("move" if self._pressed else "down", -1, "keys", x, y, 0.5, 1)
        self._show(canvas.element)
        return self._pressed

    def _is_at_edge(self, key: str) -> bool:
        across, down = ARROWS[key]
        return (self._across if across else self._down) == max(across, down, 0)

    def lift(self, element: Any) -> Pointer | None:
        pressed, self._pressed = self._pressed, None
        if pressed is None:
            return None
        self._show(element)
        return pressed._replace(stage="up")

    def _show(self, element: Any) -> None:
        style = element.parentElement.style
        style.setProperty("--pointer-x", f"{self._across:.2%}")
        style.setProperty("--pointer-y", f"{self._down:.2%}")
        style.setProperty("--pointer-down", int(self._pressed is not None))


class Canvases:
    def __init__(self) -> None:
        self.still = False
        self.guard: Callable[[Task], None] = lambda task: task()  # catches a painter's errors
        self._shown: dict[str, tuple[Canvas, Painter]] = {}
        self._due: set[str] = set()
        self._asked = False
        self._on_frame = create_proxy(lambda _: self.guard(self._paint))
        self._sizes = window.ResizeObserver.new(create_proxy(lambda *_: self.repaint()))
        self._keys = KeyPointer()
        # Chromium would take a quick stroke for a fling, and the next tap for stopping it.
        self._no_gesture = create_proxy(lambda event: event.cancelable and event.preventDefault())
        self._on_key = create_proxy(lambda event: self.guard(lambda: self._key(event)))
        self._on_blur = create_proxy(lambda event: self.guard(lambda: self._leave(event)))
        # A phone short of memory may wipe the canvases of a hidden tab.
        listen(document, "contextrestored", lambda _: self._start_afresh(), capture=True)

    def show(self, painters: Mapping[str, Painter]) -> None:
        before, self._shown = self._shown, {}
        for name, painter in painters.items():
            element = document.getElementById(name)
            canvas, last = before.get(name, (None, None))
            if canvas is None or canvas.element != element:
                canvas, last = Canvas(element, self.repaint), None
                self._sizes.observe(element)
                if isinstance(painter, Touchable):
                    self._keys = KeyPointer()  # back in the middle
                    element.addEventListener("touchmove", self._no_gesture)
                    element.addEventListener("keydown", self._on_key)
                    element.addEventListener("blur", self._on_blur)
            else:
                del before[name]
            self._shown[name] = canvas, painter
            canvas.spots = None
            if painter != last or isinstance(painter, Touchable):
                self._ask(name)
        for canvas, _ in before.values():
            self._sizes.unobserve(canvas.element)
            canvas.free()

    def repaint(self) -> None:
        for name in self._shown:
            self._ask(name)

    def touch(self, name: str, event: Any, stage: Any) -> None:
        if name in self._shown:
            box = self._shown[name][0].element.getBoundingClientRect()
            x, y = event.clientX - box.left, event.clientY - box.top
            size = max(event.width, event.height)
            self._point(name, Pointer(stage, event.pointerId, event.pointerType, x, y, event.pressure, size))

    def _key(self, event: Any) -> None:
        name = event.target.id
        if name in self._shown and (pointer := self._keys.press(self._shown[name][0], event)):
            self._point(name, pointer)

    def _leave(self, event: Any) -> None:
        if pointer := self._keys.lift(event.target):
            self._point(event.target.id, pointer)

    def _point(self, name: str, pointer: Pointer) -> None:
        canvas, painter = self._shown.get(name, (None, None))
        if canvas and canvas.width and isinstance(painter, Touchable):
            canvas.now = time.time()
            painter.touch(canvas, pointer)
            self._ask(name)

    def _start_afresh(self) -> None:
        for canvas, _ in self._shown.values():
            canvas.free()
        self.repaint()

    def _ask(self, name: str) -> None:
        self._due.add(name)
        if not self._asked:
            self._asked = True
            window.requestAnimationFrame(self._on_frame)

    def _paint(self) -> None:
        due, self._due, self._asked = self._due & self._shown.keys(), set(), False
        for name in due:
            canvas, painter = self._shown[name]
            # What is painted under a moving finger trades a little sharpness for speed.
            ratio = min(window.devicePixelRatio, 2 if isinstance(painter, Touchable) else 4)
            canvas.resize(canvas.element.clientWidth, canvas.element.clientHeight, ratio)
            canvas.now, canvas.still = time.time(), self.still
            if canvas.width and canvas.height and painter.paint(canvas):
                self._ask(name)


def picture_of(painter: Painter, width: int, height: int) -> str:
    """The finished painting as a PNG's address."""
    canvas = Canvas(document.createElement("canvas"), lambda: None)
    canvas.resize(width, height, 1)
    canvas.still = True
    while painter.paint(canvas):
        pass  # a large sculpture takes several goes
    address = str(canvas.element.toDataURL("image/png"))
    canvas.free()
    return address
