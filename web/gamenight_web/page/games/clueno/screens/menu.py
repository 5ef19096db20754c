"""Clueno's part of the menu, and the notes to print."""

from collections.abc import Sequence

from gamenight.clueno.cards import KINDS, NAMES
from gamenight_web.page.games.clueno import actions as do
from gamenight_web.page.games.clueno.cast import Cast
from gamenight_web.page.games.clueno.cover.switches import STAGE
from gamenight_web.page.games.clueno.screens.cameos import cameo
from gamenight_web.page.games.clueno.screens.cards import tag
from gamenight_web.page.games.clueno.sounds import VOICE
from gamenight_web.page.platform.device import Status
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet
from gamenight_web.page.ui.switches import Settings


def menu(
    may_leave: Sequence[int], names: Sequence[str], cast: Cast, chosen: Settings, status: Status
) -> Node:
    leavers = (
        w.tappable(do.LEAVE(seat))[cameo(seat, cast[seat]), h.b(".one-line")[names[seat]]]
        for seat in may_leave
    )
    return [
        h.div(".plates")[STAGE.plate(chosen), status.can_speak and VOICE.plate(chosen)],
        h.div(".pairs")[w.button(do.BLANK_NOTES, "Print blank notes", "printer", "plain")],
        bool(may_leave) and h.h3["Leaving early? A robot can take over from"],
        bool(may_leave) and h.div(".leavers")[leavers],
    ]


def blank_notes(names: Sequence[str]) -> Screen:
    blanks = [h.td for _ in names]
    table = h.table(".blank-notes")[
        h.thead[h.tr[h.th(scope="col")["Clueno"], (h.th(scope="col")[h.span[name]] for name in names)]],
        (
            h.tbody[(h.tr[h.th(scope="row")[NAMES[card], " ", h.small[tag(card)]], blanks] for card in cards)]
            for cards in KINDS.values()
        ),
    ]
    return sheet(
        "blank-notes", "Blank notes", w.button(do.PRINT, "Print", "printer"), table, classes="printable"
    )
