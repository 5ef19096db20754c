"""Screens that nothing stored can bring about, as the markup that a page with no browser makes."""

from gamenight_web.page.platform.headless import MemoryStorage
from gamenight_web.page.shell.own_tab import Link
from tests.page.phone import SITE, Phone
from tests.page.saves import cadoo, card_of, stored
from tests.page.scrapbooks import evening, weeks
from tests.page.storages import Denied


def unstaged_screens():
    crashed, blocked = Phone(), Phone(framed=True)
    crashed.app.run(lambda: 1 / 0)
    blocked.tap("menu")
    blocked.app.run(lambda: blocked.app.ask(Link(blocked.app, SITE)))
    returning = MemoryStorage({**weeks([evening(2, works=())]), **stored(cadoo(["a1"]))})
    television = Phone(stored(cadoo(card=card_of("sculpt"))), "?game=cadoo", by_remote=True)
    television.tap(*television.offers("carry-on"), "play start")
    phones = {
        "what-will-you-use": television,
        "frame-home": Phone(framed=True),
        "frame-home-again": Phone(returning, framed=True),
        "cannot-save": Phone(Denied(), framed=True),
        "cannot-open-a-tab": blocked,
        "crash": crashed,
    }
    return {name: phone.markup for name, phone in phones.items()}


def show_markup(page, markup):
    """The page is of no more use afterwards."""
    page.evaluate("(markup) => document.getElementById('app').innerHTML = markup", markup)
