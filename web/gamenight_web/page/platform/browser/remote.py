"""Arrow keys move the focus, and Enter flips a switch, so that a television's remote can play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gamenight_web.page.platform.arrows import ARROWS, Direction, neighbour
from gamenight_web.page.platform.browser.window import document
from gamenight_web.page.platform.canvas import Box
from gamenight_web.page.platform.device import Task
from gamenight_web.page.platform.gestures import HARMLESS

_CONTROLS = "button, a[href], input, select, textarea, summary"
_STOPS = f"#app :is({_CONTROLS}, [tabindex='0']):not(:disabled, [tabindex='-1'], [inert], [inert] *)"
_FIRST_CHOICES = (
    "canvas, [data-comes-first]",
    ".main, [data-flick]",
    ":not(.bar *, .sheet-top *, [role=img])",
    "*",
)
# The bar's two ends may be a whole screen apart, and whoever leaves the pad has a timer running.
_SIDEWAYS_FIRST = {".bar *": ".bar *", "canvas": ".main"}
_NO_CONTROL = "body, h1, h2"
_SCROLL_SHARE = 0.6


class Remote:
    """After Enter on a control that the arrows chose, the focus goes on to the next thing to press.

    Those who came by Tab or a screen reader keep a new screen's heading, to read on from.
    """

    def __init__(self, after: Callable[[float, Task], Task], used: Task) -> None:
        self._after, self._used = after, used
        self._chosen: Any = None
        self._cancel: Task = lambda: None
        self._lead: Task | None = None  # while Enter is down on the chosen control

    def key_down(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends key events without one
        if key == "Enter":
            self._enter(event)
        elif key in ARROWS and not _is_spoken_for(event, ARROWS[key]):
            self._cancel()
            if self._choose(_towards(event.target, ARROWS[key])):
                event.preventDefault()

    def key_up(self, event: Any) -> None:
        """A button that is held, such as a peek's, may do its work only now."""
        if getattr(event, "key", "") == "Enter" and self._lead:
            self._lead_soon(self._lead)
            self._lead = None

    def put_down(self) -> None:
        """A finger or a mouse has taken over, so the focus is led no further."""
        self._cancel()

    def _enter(self, event: Any) -> None:
        target = event.target
        if target.localName == "body" and not (self._chosen or event.repeat):
            # A remote's first press may be OK. It shows where the focus is, and presses nothing.
            if self._choose(_first_choice(_stops())):
                event.preventDefault()
            return
        if target.matches("[type=checkbox], [type=radio]") and not event.repeat:
            target.click()
        if self._chosen and (target == self._chosen or target.matches(_NO_CONTROL)):
            # A choice that is made already still leads to the button that confirms it.
            before = "" if target.matches("[aria-pressed=true]") else _main_action()
            self._lead = partial(self._lead_on, before)
            self._lead_soon(self._lead)

    def _lead_soon(self, lead: Task) -> None:
        """It waits, so that a double press or a key that is still down presses nothing else."""
        self._cancel()
        self._cancel = self._after(HARMLESS, lead)

    def _lead_on(self, main_before: str) -> None:
        """From a control that has gone, or from a choice to the button that confirms it."""
        if document.activeElement.matches("[data-keeps-focus]:enabled"):
            return
        is_lost = document.activeElement.matches(_NO_CONTROL)
        if document.querySelector("#app [aria-busy]"):
            self._lead_soon(partial(self._lead_on, main_before))
        elif document.hasFocus() and (is_lost or _main_action() not in ("", main_before)):
            # Never to the bar, where the next press would leave a screen that is only loading.
            self._choose(_first_choice([each for each in _stops() if not each.closest(".bar")]))

    def _choose(self, control: Any) -> bool:
        if control:
            self._chosen = control
            control.focus()
            self._used()
        return bool(control)


def _main_action() -> str:
    main = document.querySelector("#app .main[data-do]:not(:disabled, [inert] *)")
    return str(main.dataset.do) if main else ""


def _is_spoken_for(event: Any, direction: Direction) -> bool:
    """By the browser, a canvas, a row of radio buttons, or a caret that has room to move."""
    modified = event.altKey or event.ctrlKey or event.metaKey or event.shiftKey
    if modified or event.defaultPrevented or event.isComposing:
        return True
    field = event.target
    if field.matches("textarea:read-write, [type=text]" if direction[0] else "textarea:read-write"):
        length = len(field.value.encode("utf-16-le", "surrogatepass")) // 2
        return bool(field.selectionEnd if sum(direction) < 0 else field.selectionStart < length)
    return bool(direction[0] and field.matches("[type=radio], [type=range]"))


def _towards(focused: Any, direction: Direction) -> Any:
    """On a new screen the heading has the focus, and any arrow leads to the main action."""
    stops = _stops()
    return _next(focused, direction, stops) if focused in stops else _first_choice(stops)


def _stops() -> list[Any]:
    return [each for each in document.querySelectorAll(_STOPS) if _is_a_stop(each)]


def _first_choice(stops: list[Any]) -> Any:
    return next((each for kind in _FIRST_CHOICES for each in stops if each.matches(kind)), None)


def _next(focused: Any, direction: Direction, stops: list[Any]) -> Any:
    """A list is read to its end before the focus leaves it."""
    here, own = _box(focused), focused.closest(".scroller")
    boxes = {place: _box(each) for place, each in enumerate(stops) if each != focused}
    if direction[0] and focused.matches(".main"):  # One press too many must not lose the big button.
        boxes = {place: box for place, box in boxes.items() if not stops[place].matches(".bar *")}
    for start, wanted in _SIDEWAYS_FIRST.items():
        if direction[0] and focused.matches(start):
            preferred = {place: box for place, box in boxes.items() if stops[place].matches(wanted)}
            if (place := neighbour(here, direction, preferred)) is not None:
                return stops[place]
    within = {place: box for place, box in boxes.items() if own and own.contains(stops[place])}
    if own and direction[1]:
        if (place := neighbour(here, direction, within)) is not None:
            return stops[place]
        before = own.scrollTop
        own.scrollTop += direction[1] * _SCROLL_SHARE * own.clientHeight
        if own.scrollTop != before:
            return focused
        here = _nearest_in(_box(own), here)
    seen = {place: box for place, box in boxes.items() if place in within or _is_in_view(stops[place], box)}
    place = neighbour(here, direction, seen)
    return None if place is None else stops[place]


def _is_a_stop(element: Any) -> bool:
    """A list is one only if it scrolls and holds no control."""
    if not element.getClientRects().length:
        return False
    if not element.matches(".scroller"):
        return True
    return element.scrollHeight > element.clientHeight and not element.querySelector(_CONTROLS)


def _is_in_view(element: Any, box: Box) -> bool:
    view = (scroller := element.closest(".scroller")) and _box(scroller)
    return not view or (view.y < box.y + box.height and box.y < view.y + view.height)


def _nearest_in(view: Box, box: Box) -> Box:
    """Where a control that has scrolled out of view would be, if it had stopped at the edge."""
    return box._replace(y=max(view.y, min(box.y, view.y + view.height - box.height)))


def _box(element: Any) -> Box:
    edges = (element.closest("label") or element).getBoundingClientRect()
    return Box(edges.left, edges.top, edges.width, edges.height)
