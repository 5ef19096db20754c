"""Switches that belong to the device. The shell and each game declare their own."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight import shapes
from gamenight_web.page.storage.documents import Data, Document
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import SWITCH
from gamenight_web.page.ui.icons import Icon
from gamenight_web.page.ui.markup import Node

Settings = Mapping[str, bool]


def _read(data: Data) -> Settings:
    names = shapes.items([name for name in data if name != "format"], "its switches", 0, 100)
    return {shapes.text(name, "a switch", 40): shapes.flag(data[name], name) for name in names}


SETTINGS = Document[Settings]("settings", "list of settings", _read, dict, merge=lambda a, b: {**b, **a})


def settings(store: Store) -> Settings:
    return store.get(SETTINGS, {})


def set_switch(store: Store, name: str, is_on: bool) -> None:
    chosen: Settings = {**settings(store), name: is_on}
    store.put(SETTINGS, chosen)


class Switch(NamedTuple):
    name: str
    label: str
    detail: str = ""
    default: bool = False
    symbol: Icon = "check"

    def is_on(self, chosen: Settings) -> bool:
        return chosen.get(self.name, self.default)

    def control(self, chosen: Settings) -> Node:
        return w.switch(SWITCH(self.name), self.label, self.is_on(chosen), self.detail)

    def plate(self, chosen: Settings) -> Node:
        return w.switch_plate(SWITCH(self.name), self.label, self.is_on(chosen), self.symbol, self.detail)


SOUND = Switch("sound", "Sound", default=True, symbol="volume-2")
MOTION = Switch("motion", "Motion", default=True, symbol="party-popper")
TAPS = Switch("taps", "Tap instead of hold", symbol="pointer")
