"""Hands the browser's events to the app. Every listener is on the document, so none comes or goes."""

from typing import Any

from pyodide.ffi import create_proxy

from gamenight_web.page.platform.browser.device import Browser
from gamenight_web.page.platform.browser.presses import Presses
from gamenight_web.page.platform.browser.remote import Remote
from gamenight_web.page.platform.browser.swipes import Swipes
from gamenight_web.page.platform.browser.window import document, host, listen, settle, window
from gamenight_web.page.platform.device import LARGEST_FILE, Listener, storable

_TYPED = "input[type=text][data-field], textarea[data-field]"
_CHOSEN = "select[data-field], input[data-field]:not([type=text])"


class Events:
    def __init__(self, app: Listener, browser: Browser) -> None:
        self._app, self._browser = app, browser
        self._presses = Presses(app, browser)
        self._swipes = Swipes()
        self._touching: dict[int, str] = {}  # the canvas under each pointer
        self._on_move = create_proxy(self._pointer_move)
        browser.canvases.guard = app.guard
        host.onchange = create_proxy(self._refresh)
        self._remote = Remote(browser.after, lambda: browser.set_by_remote(by_remote=True))
        for kind, listener in {
            "pointerdown": self._pointer_down,
            "pointerup": lambda event: self._pointer_up(event, "up"),
            "pointercancel": lambda event: self._pointer_up(event, "cancel"),
            "keydown": self._remote.key_down,
            "keyup": self._remote.key_up,
            "input": self._input,
            "change": self._change,
            "visibilitychange": lambda _: self._look_away() if document.hidden else self._refresh(),
        }.items():
            listen(document, kind, listener)
        listen(window, "pagehide", lambda _: self._look_away())
        listen(window, "blur", lambda _: self._look_away())
        listen(window, "storage", lambda _: app.refresh())
        listen(window, "popstate", lambda _: browser.history.travelled(app.back, app.arrive))
        listen(browser.wide, "change", lambda _: self._refresh())
        browser.after(0, self._find_voices)

    def _refresh(self) -> None:
        self._browser.read_status()
        self._app.refresh()

    def _find_voices(self) -> None:
        def look(_: object = None) -> None:
            self._browser.speech.find_voice()
            if self._browser.speech.voice:
                self._refresh()

        look()
        if hasattr(getattr(window, "speechSynthesis", None), "addEventListener"):
            listen(window.speechSynthesis, "voiceschanged", look)

    def _look_away(self) -> None:
        self._presses.let_go()
        self._browser.read_status()
        self._app.look_away()

    def _pointer_down(self, event: Any) -> None:
        self._remote.put_down()
        self._browser.set_by_remote(by_remote=False)
        self._swipes.down(event)
        if event.target.localName == "canvas" and event.button <= 0:
            if not self._touching:
                document.addEventListener("pointermove", self._on_move)
            self._touching[event.pointerId] = event.target.id
            self._touch(event, "down")

    def _pointer_move(self, event: Any) -> None:
        if event.buttons or event.pointerType == "touch":
            self._touch(event, "move")
        else:
            self._pointer_up(event, "cancel")  # it was let go where we could not see

    def _pointer_up(self, event: Any, stage: str) -> None:
        if stage == "up":
            self._swipes.up(event)
        if not self._touching:
            return
        self._touch(event, stage)
        if self._touching.pop(event.pointerId, None) is not None and not self._touching:
            document.removeEventListener("pointermove", self._on_move)

    def _touch(self, event: Any, stage: str) -> None:
        if name := self._touching.get(event.pointerId):
            self._browser.canvases.guard(lambda: self._browser.canvases.touch(name, event, stage))

    def _input(self, event: Any) -> None:
        if event.target.matches(_TYPED):
            self._app.type(event.target.dataset.field, storable(event.target.value))

    def _change(self, event: Any) -> None:
        field = event.target
        if not field.matches(_CHOSEN):
            return
        name = field.dataset.field
        if field.type != "file":
            self._app.change(name, "" if field.type == "checkbox" and not field.checked else field.value)
        elif field.files.length:
            # One byte over the limit is enough for a reader to refuse it.
            settle(
                field.files.item(0).slice(0, LARGEST_FILE + 1).arrayBuffer(),
                lambda data: self._app.change(name, data.to_bytes()),
                lambda: self._app.tell("The browser could not read that file."),
            )
            field.value = ""
