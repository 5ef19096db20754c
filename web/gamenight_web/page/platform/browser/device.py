"""The Device, made of the browser's own parts."""

import json
import time
from binascii import a2b_base64
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from random import Random

from gamenight_web.page.platform.browser.audio import Speech, Synthesiser, WakeLock
from gamenight_web.page.platform.browser.canvases import Canvases, picture_of
from gamenight_web.page.platform.browser.history import History
from gamenight_web.page.platform.browser.storage import LocalStorage
from gamenight_web.page.platform.browser.window import (
    Refusal,
    Timers,
    document,
    host,
    plain,
    settle,
    window,
)
from gamenight_web.page.platform.canvas import Painter
from gamenight_web.page.platform.device import Frame, Note, Sharing, Status, Storage, Task

WIDE = "(min-width: 56.25em) and (min-height: 37.5em) and (min-aspect-ratio: 6/5)"
# An iPhone adds ".txt" to the name of any plain text, and then would not offer a backup for opening.
_FILE_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}


class Browser:
    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self.rng = Random()
        self.canvases = Canvases()
        self.synthesiser = Synthesiser()
        self.speech = Speech()
        self.wide = window.matchMedia(WIDE)
        self.history = History()
        self._timers = Timers()
        self._wake_lock = WakeLock()
        self.reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.frame = Frame("", {}, None, (), still=False, taps=False, muted=True, awake=False, closable=False)
        self._blob = ""
        self._status = Status()
        self.read_status()

    def status(self) -> Status:
        return self._status

    def read_status(self) -> None:
        """Only when the browser says that something has changed, which spares every tap the asking."""
        self._status = Status(
            framed=host.framed,
            offline=host.offline,
            update=host.update,
            wide=self.wide.matches,
            hidden=document.hidden,
            can_speak=self.speech.voice is not None,
            can_fill_screen=bool(getattr(document, "fullscreenEnabled", False)),
            forgetful=_is_a_safari_tab(),
            by_remote=self._status.by_remote,
        )

    def set_by_remote(self, *, by_remote: bool) -> None:
        self._status = self._status._replace(by_remote=by_remote)

    def now(self) -> float:
        return time.time()

    def today(self, hours_ago: float = 0) -> date:
        """From the browser, because a Python restored from a snapshot may remember another time zone."""
        now = window.Date.new(window.Date.now() - hours_ago * 3_600_000)
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def after(self, seconds: float, task: Task) -> Task:
        return self._timers.after(seconds, task)

    def show(self, frame: Frame) -> None:
        before, self.frame = self.frame, frame
        if frame.styles != before.styles:
            host.useStyles(plain(frame.styles))
        if (frame.still, frame.taps) != (before.still, before.taps):
            document.documentElement.toggleAttribute("data-still", frame.still)
            document.documentElement.toggleAttribute("data-taps", frame.taps)
        if frame.markup != before.markup:
            host.show(frame.markup, frame.focus)
        self.canvases.still = frame.still or self.reduced_motion.matches
        self.canvases.show(frame.canvases)
        self._wake_lock.keep(frame.awake)
        if (rings := frame.awake and not frame.muted) != (before.awake and not before.muted):
            self.synthesiser.ring_through(rings)
        if before.muted and not frame.muted:
            self.after(0, self.synthesiser.prepare)
        if frame.closable:
            self.history.make_room()

    def announce(self, text: str) -> None:
        document.getElementById("announcer").textContent = text

    def play(self, notes: Sequence[Note]) -> None:
        self.after(0, lambda: self.synthesiser.play(notes))

    def speak(self, text: str) -> None:
        self.speech.say(text)

    def celebrate(self) -> None:
        if not self.canvases.still:
            host.confetti(plain({"particleCount": 140, "spread": 100, "origin": {"y": 0.55}}))

    def address(self) -> str:
        return str(window.location.href)

    def go(self, suffix: str, *, replace: bool) -> None:
        self.history.go(suffix, replace=replace)

    def load(self, pack: str, loaded: Task, failed: Task) -> None:
        settle(host.load(pack), lambda _: loaded(), failed)

    def qr_code(self, text: str, done: Callable[[Sequence[str]], None]) -> None:
        settle(host.qrCode(text), lambda rows: done(rows.split()), lambda: done(()))

    def remember(self, screens: Mapping[str, str]) -> None:
        host.remember(json.dumps(screens))

    def baked_cards(self) -> str:
        return str(host.bakedCards())

    def apply_update(self) -> None:
        host.applyUpdate()

    def download(self, name: str, text: str) -> None:
        window.URL.revokeObjectURL(self._blob)
        options = plain({"type": _FILE_TYPES[name.rpartition(".")[2]]})
        self._blob = window.URL.createObjectURL(window.Blob.new(plain([text]), options))
        _save_as(name, self._blob)

    def download_picture(self, name: str, painter: Painter, size: int) -> None:
        _save_as(name, picture_of(painter, size, size))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        def by_selecting() -> None:
            done(_copy_by_selecting(text))

        if hasattr(window.navigator, "clipboard"):
            settle(window.navigator.clipboard.writeText(text), lambda _: done(True), by_selecting)
        else:
            self.after(0, by_selecting)

    def share_picture(self, name: str, painter: Painter, width: int, height: int) -> None:
        """Nothing here waits, because a browser opens its share sheet only while the tap is being handled."""
        address, navigator = picture_of(painter, width, height), window.navigator
        data = plain([a2b_base64(address.partition(",")[2])])
        shared = plain({"files": [window.File.new(data, name, plain({"type": "image/png"}))]})
        if not (hasattr(navigator, "canShare") and navigator.canShare(shared)):
            _save_as(name, address)
            return
        # The family cancelled it, or a second tap found the sheet already open.
        harmless = ("AbortError", "InvalidStateError")
        navigator.share(shared).then(
            bool, lambda error: None if error.name in harmless else _save_as(name, address)
        )

    def share_text(self, text: str, done: Callable[[Sharing], None]) -> None:
        def copy() -> None:
            self.copy(text, lambda copied: done("copied" if copied else "refused"))

        if not hasattr(window.navigator, "share"):
            return copy()
        window.navigator.share(plain({"text": text})).then(
            lambda _: done("shared"),
            lambda error: done("cancelled") if error.name == "AbortError" else copy(),
        )
        return None

    def open_tab(self, url: str) -> bool:
        try:
            return bool(window.open(url, "_blank"))
        except Refusal:
            return False

    def fill_screen(self) -> None:
        leaving = bool(document.fullscreenElement)
        settle(document.exitFullscreen() if leaving else document.documentElement.requestFullscreen(), bool)

    def print(self) -> None:
        self.after(0, window.print)

    def report(self, details: str) -> None:
        window.console.error(details)


def _is_a_safari_tab() -> bool:
    """Every browser on an iPhone is Safari within. Only an app on the Home Screen is spared the clearing."""
    is_apple = str(getattr(window.navigator, "vendor", "")).startswith("Apple")
    return (
        is_apple and not window.matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches
    )


def _copy_by_selecting(text: str) -> bool:
    """The old way, which still works in a frame whose blog has stripped its `allow` attribute."""
    focused, box = document.activeElement, document.createElement("textarea")
    box.value, box.readOnly, box.className = text, True, "visually-hidden"
    document.body.append(box)
    box.select()
    copied = bool(document.execCommand("copy"))
    box.remove()
    focused.focus(plain({"preventScroll": True}))
    return copied


def _save_as(name: str, address: str) -> None:
    link = document.createElement("a")
    link.href, link.download = address, name
    link.click()
