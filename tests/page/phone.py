"""The whole app without a browser, worked only through the controls that its markup offers."""

import re
from functools import lru_cache
from html.parser import HTMLParser
from inspect import signature

from gamenight_web.page.platform.headless import Headless
from gamenight_web.page.shell import early
from gamenight_web.page.shell.app import App
from gamenight_web.page.shell.games import COVERS
from gamenight_web.page.shell.trouble import Crash

SITE = "http://localhost/"


class Markup(HTMLParser):
    """The text of a screen, and the controls that can be reached."""

    def __init__(self, markup):
        super().__init__()
        self.words, self.actions, self.fields, self.presses, self.tags = [], [], [], [], set()
        self._inert = False
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.add(tag)
        self._inert |= "inert" in attrs and tag != "iframe"
        if not self._inert and "disabled" not in attrs:
            self.actions += [attrs[name] for name in ("data-do", "data-hold", "data-press") if name in attrs]
            self.presses += [attrs["data-press"]] if "data-press" in attrs else []
            self.fields += [attrs["data-field"]] if "data-field" in attrs else []

    def handle_endtag(self, tag):
        self._inert &= tag != "main"

    def handle_data(self, data):
        self.words.append(data)


read = lru_cache(maxsize=4)(Markup)
_signature = lru_cache(maxsize=None)(signature)


class Phone:
    def __init__(self, storage=None, suffix="", seed=0, early_steps=(), covers=COVERS, **status):
        self._covers = covers
        self.device = Headless(storage, SITE + suffix, seed)
        self.device.state = self.device.state._replace(**status)
        self._start(early_steps)

    def _start(self, early_steps=()):
        self.app = App(self.device, self._covers)
        early.start(self.app, early_steps)
        self.wait(0)

    def reload(self):
        old = self.device
        self.device = Headless(old.storage, old.url)
        self.device.rng, self.device.clock, self.device.state = old.rng, old.clock, old.state
        self.device.zone = old.zone
        self._start()

    @property
    def markup(self):
        return self.device.markup

    @property
    def text(self):
        return "".join(read(self.markup).words)

    @property
    def actions(self):
        return read(self.markup).actions

    @property
    def main_action(self):
        return re.search(r'"button main"[^>]*data-do="([^"]*)"', self.markup)[1]

    @property
    def match(self):
        return self.app.page.session.match

    @property
    def saved(self):
        return self.app.page.session.saved

    def offers(self, start):
        return [action for action in self.actions if f"{action} ".startswith(f"{start} ")]

    def tap(self, *actions):
        for action in actions:
            assert action in self.actions, f"{action!r} is not among {self.actions}"
            self.app.tap(action)
            self.wait(0)

    def fill(self, field, value):
        assert field in read(self.markup).fields
        self.app.change(field, value)
        self.wait(0)

    def wait(self, seconds):
        self.device.wait(seconds)
        assert not isinstance(self.app.page, Crash), self.app.page.text()
        self._check_controls()

    def _check_controls(self):
        """Whatever screen a test reaches, each control on it has a handler that takes its words."""
        markup = read(self.markup)
        for action in {*markup.actions, *markup.fields}:
            handler = self.app.handler(action)
            assert handler, f"Nothing takes {action!r}."
            values = [None] * (action in markup.fields or action in markup.presses)
            _signature(handler.call.func.__func__).bind(None, *handler.call.args, *values)

    def asked(self, kind):
        return [details for what, *details in self.device.asked if what == kind]
