"""A spelling's slate, and the letters that are tapped to write on it."""

from typing import NamedTuple

from gamenight.cadoo.cards import QUESTION
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo.screens import card
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.markup import Node


class Slate(NamedTuple):
    letters: str
    written: str
    slip: str  # a misspelling to put right, unless the word is only heard
    hint: str
    has_voice: bool

    @property
    def asked(self) -> str:
        task = (
            f"Somebody wrote “{self.slip}”. Put it right!" if self.slip else "Spell the word that you hear!"
        )
        return f"{task} {self.hint}".strip()

    @property
    def news(self) -> str:
        return " ".join(self.written) or self.asked


def stage(slate: Slate) -> Node:
    line = h.div(".spelling-line")[
        slate.has_voice and w.round_button(do.HEAR, "Hear the word again", "ear"),
        h.p(".spelling-slate", dir="auto")[slate.written],
        w.round_button(do.RUB_OUT, "Rub out a letter", "eraser"),
    ]
    return card.face_up(QUESTION, [card.text(slate.asked), line, _keys(slate.letters)])


def buttons(slate: Slate) -> Node:
    return [
        slate.has_voice and w.button(do.CANNOT_HEAR, "Can’t hear", "volume-x", "side", off=bool(slate.slip)),
        w.button(do.SPELT, "Check", None if slate.has_voice else "check", off=not slate.written),
    ]


@w.rendered_once
def _keys(letters: str) -> Node:
    return h.div(".letter-keys", role="group", aria_label="Letters")[
        (w.tappable(do.LETTER(letter))[letter] for letter in letters)
    ]
