"""The screens on which a case is solved. A phone shows the file or the grid, and a wide screen both."""

from gamenight.clueno.cards import KINDS
from gamenight_web.page.games.clueno.case import actions as do
from gamenight_web.page.games.clueno.case import pencil
from gamenight_web.page.games.clueno.case.screens.file import folder, in_hand, lesson_button, short_cut, story
from gamenight_web.page.games.clueno.case.screens.grid import key, table, tabs
from gamenight_web.page.games.clueno.case.screens.pieces import LOOK, bar, rule
from gamenight_web.page.games.clueno.case.screens.view import Desk, Speech
from gamenight_web.page.games.clueno.case.which import DAYS, LESSON, opening
from gamenight_web.page.games.clueno.screens.cameos import framed
from gamenight_web.page.games.clueno.screens.cards import held
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen


def file(desk: Desk) -> Screen:
    buttons = w.actions(_elsewhere(desk), w.button(do.PANE("grid"), "Open the grid", "grid-3x3"))
    return Screen("case-file", f"{LOOK} case-filed", [bar(desk.heading), folder(desk, whole=True), buttons])


def grid(desk: Desk) -> Screen:
    clues, undo = w.button(do.PANE("file"), "Clues", "folder-open", "side"), _undo(desk)
    if _is_ready(desk):
        buttons = [clues, undo, _accuse("main"), _hint(desk, "side")]
    else:
        buttons = [clues, undo, _hint(desk, "main" if desk.can_show else "plain"), _accuse("side")]
    return _narrow("case-grid", desk, buttons)


def spread(desk: Desk) -> Screen:
    buttons = [_elsewhere(desk), _undo(desk), _accuse("main")]
    return _wide("case-spread", desk, _hint(desk, "plain"), buttons)


def replay(desk: Desk, at: int, count: int, *, wide: bool) -> Screen:
    buttons = [
        w.button(do.RESULT, "Ticket", "x", "side"),
        w.button(do.STEP(at - 1), "Back", "chevron-left", "side", off=at == 0),
        w.button(do.STEP(at + 1), "Next step", "chevron-right")
        if at + 1 < count
        else w.button(do.RESULT, "Case closed", "check"),
    ]
    return _wide("case-steps", desk, None, buttons) if wide else _narrow("case-steps", desk, buttons)


def _narrow(scene: str, desk: Desk, buttons: Node) -> Screen:
    slip = desk.clue is not None and in_hand(desk, desk.clue)
    if desk.speech:
        aside = h.div(".case-porter")[_speech(desk.speech, desk.is_live and desk.which != LESSON), slip]
    else:
        aside = h.div(".case-in-hand")[slip, _leafing(desk)]
    notes = h.div(".case-notes")[tabs(desk), table(desk, desk.tab, corner="Who has it?")]
    body: Node = [bar(desk.heading), notes, aside, w.actions(buttons)]
    return Screen(scene, _look(desk, "case-narrow"), body, _news(desk))


def _wide(scene: str, desk: Desk, hint: Node, buttons: Node) -> Screen:
    told = _speech(desk.speech) if desk.speech else h.div(".case-speech")[story(desk)]
    offers = [not desk.speech and lesson_button(desk, "New? Try a tiny case"), hint]
    middle = w.scroller(
        "The porter and your hand",
        h.div(".case-porter")[told, any(offers) and h.div(".case-offers")[offers]],
        h.div(".case-held")[rule("Your hand"), held(desk.case.hand)],
        key(),
        not desk.ticked and short_cut(desk),
    )
    body: Node = [
        bar(desk.heading),
        folder(desk, whole=False),
        h.div(".case-middle")[table(desk, "suspect"), middle],
        h.div(".case-right")[table(desk, "vehicle", "destination"), w.actions(buttons)],
    ]
    return Screen(scene, _look(desk, "case-wide"), body, _news(desk))


def _look(desk: Desk, layout: str) -> str:
    return f"{LOOK} {layout}" + " busy" * desk.thinking


def _news(desk: Desk) -> str:
    if desk.speech:
        return " ".join(desk.speech)
    return "" if desk.clue is None else f"Clue {desk.clue + 1}. {desk.case.clues[desk.clue].sentence}"


@w.rendered_once
def _speech(speech: Speech, can_leave: bool = False) -> Node:
    leave = can_leave and w.round_button(do.THANK, "Put the hint away", "x")
    return h.div(".case-speech")[framed("porter"), h.p[h.b[f"{speech.title} "], speech.text], leave]


def _leafing(desk: Desk) -> Node:
    at, count = desk.in_hand or 0, len(desk.case.clues)
    return [
        w.round_button(do.TAKE((at - 1) % count), "The clue before", "chevron-left"),
        w.round_button(do.TAKE((at + 1) % count), "The next clue", "chevron-right"),
    ]


def _is_ready(desk: Desk) -> bool:
    """To accuse. But a hint that is half given comes first."""
    return len(pencil.answers(desk.marks)) == len(KINDS) and not desk.can_show


def _elsewhere(desk: Desk) -> Node:
    if desk.which == LESSON:
        return w.button(do.SKIP, "Skip", "skip-forward", "side")
    return w.button(opening(DAYS), "More", "calendar-days", "side")


def _hint(desk: Desk, look: str) -> Node:
    action, label = (do.SHOW, "Show me") if desk.can_show else (do.HINT, "Hint")
    return w.button(action, label, "lightbulb", look)


def _undo(desk: Desk) -> Node:
    return w.button(do.UNDO, "Undo", "undo-2", "side", off=not desk.can_undo)


def _accuse(look: str) -> Node:
    return w.button(do.ACCUSE, "Accuse", "gavel", look)
