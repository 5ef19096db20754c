"""Fingers, mice, keys and screen readers on the page's controls."""

from math import dist, inf
from typing import Any

from gamenight_web.page.platform.browser.device import Browser
from gamenight_web.page.platform.browser.window import document, host, listen, window
from gamenight_web.page.platform.device import Listener
from gamenight_web.page.platform.gestures import HARMLESS, SAME_PLACE_PIXELS, Control, Gestures, Press

_KEYBOARD = -1  # stands for a pointer's id
_KEY_CLICK_MS = 100  # a key's click follows it at once
_CONTROLS = "[data-do], [data-hold], [data-press]"


class Presses:
    def __init__(self, app: Listener, browser: Browser) -> None:
        self._app, self._browser = app, browser
        self._gestures = Gestures(app, browser.after, _show_holding)
        self._show_pressed = host.showPressed
        self._down: dict[int, Press] = {}
        self._crowded = False  # several fingers have been down together
        self._virtual = False  # the last press was a screen reader's
        self._last: Press | None = None
        self._key_time = -inf  # when a key last did what makes a browser click
        for kind, listener in {
            "pointerdown": self._pointer_down,
            "pointerup": self._pointer_up,
            "pointercancel": self._pointer_up,
            "keydown": self._key_down,
            "keyup": self._key_up,
            "click": self._click,
            "contextmenu": _no_menu_on_holds,
        }.items():
            listen(document, kind, listener)

    def let_go(self) -> None:
        self._down = {}
        self._show_pressed(None)
        self._gestures.up()

    def _press(self, target: Any, press: Press) -> None:
        self._show_pressed(target.closest(_CONTROLS))
        self._gestures.taps = self._browser.frame.taps
        self._gestures.down(_control(target), press)

    def _pointer_down(self, event: Any) -> None:
        self._virtual, self._key_time = _is_virtual(event), -inf
        if event.button > 0 or self._virtual:
            return
        press = self._last = Press(event.timeStamp / 1000, (event.clientX, event.clientY), event.pointerId)
        if event.isPrimary:
            self._down = {}  # whose ends were lost
        self._crowded = bool(self._down)
        self._down[press.pointer] = press
        if (target := event.target).localName != "canvas":
            self._press(target, press)

    def _pointer_up(self, event: Any) -> None:
        if not (press := self._down.pop(event.pointerId, None)):
            return
        self._show_pressed(None)
        place = (event.clientX, event.clientY) if event.type == "pointerup" else None
        self._gestures.lift(Press(event.timeStamp / 1000, place, press.pointer))
        # While another finger rests on the glass, browsers send no click.
        if self._crowded and event.type == "pointerup" and press is self._last and press.place:
            is_tap = dist(press.place, (event.clientX, event.clientY)) < SAME_PLACE_PIXELS
            if is_tap and (control := _control(event.target)):
                self._gestures.click(control, event.timeStamp / 1000, pressed=True)

    def _key_down(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends key events without one
        if key not in ("Escape", "Enter", " ") or event.isComposing or event.keyCode == 229:
            return  # Those keys belong to the keyboard while it puts a word together.
        target = event.target
        if key == "Escape":
            self._app.back()
        elif target.localName == "button":
            self._key_time, self._virtual, self._last = event.timeStamp, False, None
            if event.repeat:
                event.preventDefault()
            else:
                self._press(target, Press(event.timeStamp / 1000, None, _KEYBOARD))
        elif key == "Enter" and target.matches("[type=text]") and (form := target.closest("[data-enter]")):
            event.preventDefault()
            self._app.tap(form.dataset.enter)

    def _key_up(self, event: Any) -> None:
        key = getattr(event, "key", "")
        if key == " ":  # Enter has clicked already, on its way down.
            self._key_time = event.timeStamp
        if key in ("Enter", " "):
            self._show_pressed(None)
            self._gestures.up(_KEYBOARD)

    def _click(self, event: Any) -> None:
        if not self._browser.frame.muted:
            self._browser.synthesiser.wake()
        time, target = event.timeStamp, event.target
        # TalkBack's click counts itself as a mouse's does, but says that the button is still down.
        by_pointer = event.detail > 0 and not self._virtual and not event.buttons
        by_key = abs(time - self._key_time) < _KEY_CLICK_MS
        self._virtual = False
        if control := _control(target):
            self._gestures.click(control, time / 1000, pressed=by_pointer or by_key)
            if by_pointer:
                self._browser.after(0, self._show_waiting)
        elif (
            by_pointer and self._last and self._gestures.wait_left(Control("do", _field(target)), self._last)
        ):
            event.preventDefault()  # a switch has come under the finger

    def _show_waiting(self) -> None:
        """A control that has come under the finger looks unready for as long as it would ignore it."""
        press = self._last
        target = press and press.place and document.elementFromPoint(*press.place)
        if press and target and (element := target.closest("[data-do]")):
            now = press._replace(time=window.performance.now() / 1000)
            if (seconds := self._gestures.wait_left(Control("do", element.dataset.do), now)) > HARMLESS:
                element.setAttribute("data-waiting", "")
                self._browser.after(seconds, lambda: element.removeAttribute("data-waiting"))


def _is_virtual(event: Any) -> bool:
    """VoiceOver's pointer has no size, and TalkBack's is a mouse that presses with no pressure."""
    if event.pressure:
        return False
    return bool(event.width < 1 or (event.width == 1 and event.pointerType == "mouse" and not event.buttons))


def _control(target: Any) -> Control | None:
    element = target.closest(_CONTROLS)
    if not element:
        return Control("do", "close") if target.id == "backdrop" else None
    if element.matches(":disabled"):  # Only a button has `disabled`, and a puzzle's picture is none.
        return None
    if action := element.getAttribute("data-do"):
        return Control("do", action, element.hasAttribute("data-flick"))
    if action := element.getAttribute("data-hold"):
        return Control("hold", action)
    return Control("press", element.dataset.press)


def _field(target: Any) -> str:
    label = target.closest("label")
    field = label and label.querySelector("[data-field]")
    return str(field.dataset.field) if field else ""


def _show_holding(holding: bool) -> None:
    document.documentElement.toggleAttribute("data-holding", holding)


def _no_menu_on_holds(event: Any) -> None:
    if event.target.closest("[data-hold], [data-press], canvas"):
        event.preventDefault()
