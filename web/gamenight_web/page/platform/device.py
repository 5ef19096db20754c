"""Everything that the page needs from the outside world, and how that world calls the page."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from random import Random
from typing import Literal, NamedTuple, Protocol

from gamenight_web.page.platform.canvas import Painter

Task = Callable[[], None]
Sharing = Literal["shared", "copied", "cancelled", "refused"]
LARGEST_FILE = 20_000_000  # bytes; Chromium stores five million characters, of up to three bytes each


class StorageFull(OSError):
    pass


class Storage(Protocol):
    """Each method raises OSError where storage is denied, and `set` raises StorageFull."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Note(NamedTuple):
    wave: Literal["sine", "triangle", "noise"]
    hertz: float
    start: float
    seconds: float
    volume: float = 0.2


class Status(NamedTuple):
    framed: bool = False  # inside someone else's page
    offline: bool = False  # every file is on the device
    update: bool = False  # a new release is waiting
    wide: bool = False  # there is room for two things side by side
    hidden: bool = False  # another tab or app is in front
    can_speak: bool = False
    can_fill_screen: bool = False
    forgetful: bool = False  # a Safari tab, whose storage is cleared after a week away
    by_remote: bool = False  # arrow keys have moved the focus since the last touch or click


class Frame(NamedTuple):
    """All that is shown at one moment."""

    markup: str
    canvases: Mapping[str, Painter]
    focus: str | None  # a selector to move the focus to; None leaves it
    styles: tuple[str, ...]  # the games whose style sheets apply
    still: bool
    taps: bool  # a tap does what a hold does
    muted: bool
    awake: bool
    closable: bool  # the back button has something to close


class Device(Protocol):
    storage: Storage
    rng: Random

    def now(self) -> float:
        """Seconds on a clock that runs on through reloads."""

    def today(self, hours_ago: float = 0) -> date:
        """The date where the device is."""

    def share_picture(self, name: str, painter: Painter, width: int, height: int) -> None:
        """Through the device's share sheet or, failing that, as a download. Only during a tap."""

    def share_text(self, text: str, done: Callable[[Sharing], None]) -> None:
        """Through the device's share sheet or, failing that, the clipboard."""

    def after(self, seconds: float, task: Task) -> Task:
        """Run `task` later, and not before the next paint. Returns the way to cancel it."""

    def speak(self, text: str) -> None:
        """Stops whatever was being said."""

    def go(self, suffix: str, *, replace: bool) -> None:
        """Show the query and fragment `suffix` in the address bar."""

    def load(self, pack: str, loaded: Task, failed: Task) -> None:
        """Fetch a pack's code, cards and pictures, and import them between taps."""

    def qr_code(self, text: str, done: Callable[[Sequence[str]], None]) -> None:
        """`done` gets its rows, in which "1" is a dark square; or none, if it could not be made."""

    def status(self) -> Status: ...
    def show(self, frame: Frame) -> None: ...
    def announce(self, text: str) -> None: ...
    def play(self, notes: Sequence[Note]) -> None: ...
    def celebrate(self) -> None: ...
    def address(self) -> str: ...
    def remember(self, screens: Mapping[str, str]) -> None:
        """Markup by the end of its address, to be shown on the next visit while Python starts."""

    def baked_cards(self) -> str: ...
    def apply_update(self) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def download_picture(self, name: str, painter: Painter, size: int) -> None: ...
    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...
    def open_tab(self, url: str) -> bool: ...
    def fill_screen(self) -> None: ...
    def print(self) -> None: ...
    def report(self, details: str) -> None: ...


class Listener(Protocol):
    """The app, as a device sees it."""

    def echo_seconds(self, action: str) -> float | None:
        """How long after a tap in the same place it is ignored. None if nothing now takes the action."""

    def back(self) -> bool:
        """Close whatever is on top. Returns whether there was something."""

    def tap(self, action: str) -> None: ...
    def change(self, field: str, value: str | bytes) -> None: ...
    def type(self, field: str, text: str) -> None: ...
    def refresh(self) -> None: ...
    def look_away(self) -> None: ...
    def arrive(self) -> None: ...
    def guard(self, task: Task) -> None: ...
    def tell(self, text: str) -> None: ...


def storable(typed: str) -> str:
    """A field may hold half an emoji, which cannot be stored."""
    return typed.encode(errors="ignore").decode()
