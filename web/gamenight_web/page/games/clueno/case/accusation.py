"""The sheet on which the player names a suspect, a vehicle and a destination."""

from collections.abc import Callable

from gamenight.clueno.cards import KINDS
from gamenight.clueno.cases import Case
from gamenight.clueno.wording import KIND_OF, counted, getaway
from gamenight_web.page.games.clueno.case.actions import CHARGE, NAME
from gamenight_web.page.games.clueno.case.pencil import LETTERS, Marks, answers, ruled_out
from gamenight_web.page.games.clueno.screens.cards import QUESTIONS, billed
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import CLOSE, HARMLESS, on
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import sheet

_QUESTION_OF = dict(zip(KINDS, QUESTIONS, strict=True))


class Accusation(Page):
    """It starts from the grid's ticks, and asks for the rest one kind at a time."""

    def __init__(
        self,
        shell: Shell,
        case: Case,
        marks: Marks,
        accused: Callable[[], str],
        judge: Callable[[str, bool], None],
    ) -> None:
        super().__init__(shell)
        self._case, self._accused, self._judge = case, accused, judge
        self._named, self._ruled_out = answers(marks), ruled_out(marks)

    @property
    def _cards(self) -> tuple[str, ...]:
        return tuple(self._named[kind] for kind in KINDS if kind in self._named)

    @property
    def _letters(self) -> str:
        return "".join(LETTERS[card] for card in self._cards)

    def screen(self) -> Screen:
        slots = h.div(".case-slots")[(self._slot(kind) for kind in KINDS)]
        asking = next((kind for kind in KINDS if kind not in self._named), None)
        rest = self._choices(asking) if asking else self._verdict()
        return sheet("case-accuse", "Accuse", slots, rest, classes="clueno case-sheet")

    def _slot(self, kind: str) -> Node:
        if card := self._named.get(kind):
            return w.tappable(NAME(kind))[w.unseen("Change "), billed(card)]
        return h.span(".case-slot")[_QUESTION_OF[kind]]

    def _choices(self, kind: str) -> Node:
        cards = (self._choice(kind, card) for card in KINDS[kind] if card not in self._case.hand)
        return [
            h.p(".case-verdict", role="status")[h.b[_QUESTION_OF[kind]]],
            h.div(".case-choices")[cards],
        ]

    def _choice(self, kind: str, card: str) -> Node:
        is_out = card in self._ruled_out
        return w.tappable(NAME(kind, card), "ruled-out" * is_out)[
            billed(card), is_out and w.unseen(", ruled out")
        ]

    def _verdict(self) -> Node:
        wrong = self._accused().split()
        if self._letters in wrong:
            said = "Not those three.", f"That makes {counted(len(wrong), 'wrong accusation')}. Keep going!"
            button = w.button(CLOSE, "Back to the case", "arrow-left")
        else:
            said = f"{getaway(self._cards)}?", "Tap a card to change it. If it’s wrong, you can carry on."
            button = w.button(CHARGE, "Open the envelope", "mail-open")
        return [h.p(".case-verdict", role="status")[h.b[said[0]], said[1]], button]

    @on(NAME, HARMLESS)
    def name(self, kind: str, *card: str) -> None:
        others = (each for each in self._cards if KIND_OF[each] != kind)
        self._named = {KIND_OF[each]: each for each in (*others, *card)}

    @on(CHARGE)
    def charge(self) -> None:
        if is_right := self._cards == self._case.solution:
            self.shell.close()
        else:
            self.shell.sound("falling")
        self._judge(self._letters, is_right)
