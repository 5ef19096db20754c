"""The sheet of options over the train. It comes with the game's pack."""

from gamenight.clueno.characters import RIVALS, Rival
from gamenight_web.page.games.clueno.cover.carriage import carriage_of
from gamenight_web.page.games.clueno.cover.screen import BOXED, BY_HAND
from gamenight_web.page.games.clueno.cover.switches import STAGE
from gamenight_web.page.household.everyone import people_to_change
from gamenight_web.page.household.people import household
from gamenight_web.page.household.scrapbook.summary import Record, summary
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import parts, sheet
from gamenight_web.page.ui.switches import settings


def options(store: Store) -> Screen:
    carriage, records = carriage_of(store), summary(store).rivals
    by_hand = "Pass the device to whoever must show a card. Off, the app shows it for them"
    boxed = "Quicker: you suggest straight after travelling, and some Private Tips show more cards"
    switches = h.div(".plates")[
        w.switch_plate(BY_HAND, "Answer by hand", carriage.by_hand, "hand", by_hand),
        w.switch_plate(BOXED, "Boxed rules", carriage.boxed, "box", boxed),
        STAGE.plate(settings(store)),
    ]
    notes = (_note(rival, records.get(rival.id, Record())) for rival in RIVALS.values())
    rivals = [h.h3["Meet the rivals"], h.ul(".rival-notes")[notes]]
    content = parts(switches, people_to_change(household(store)), rivals)
    return sheet("options", "Options", content, classes="of-people roomy")


def _note(rival: Rival, record: Record) -> Node:
    standing = f"{rival.level.capitalize()}. {record.words}."
    return h.li[w.art(rival.id), h.div[h.b[rival.name], h.p[rival.manner], h.small[standing]]]
