"""A spelling being built from letters, in place of being chosen from three."""

from collections.abc import Callable

from gamenight.cadoo.cards import Card
from gamenight.rules import Move
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo import tunes
from gamenight_web.page.games.cadoo.own_cards import spelling
from gamenight_web.page.games.cadoo.own_cards.in_play import every_pack
from gamenight_web.page.games.cadoo.screens.letters import Slate
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.page import Page, Shell

HandIn = Callable[[Move, str], None]


class Speller(Page):
    """A part of the page that shows `card`. `hand_in` is given the word and the move that it means."""

    def __init__(self, shell: Shell, card: Card, hand_in: HandIn) -> None:
        super().__init__(shell)
        self._card, self._hand_in = card, hand_in
        self._written = ""
        self._was_said = self._cannot_hear = False

    @property
    def dictation(self) -> str:
        return spelling.dictation(self._card)

    def slate(self) -> Slate:
        """Whoever cannot hear the word is shown a misspelling to put right."""
        card, has_voice = self._card, tunes.has_voice(self.shell)
        slip = "" if has_voice and not self._cannot_hear else spelling.wrong_choices(card)[0]
        shown = self._written.capitalize() if card.answer.istitle() else self._written
        return Slate(spelling.letters_for(card), shown, slip, spelling.hint_of(card), has_voice)

    def settle(self, *, watched: bool) -> None:
        if watched and tunes.has_voice(self.shell) and not self._was_said:
            self.say_the_word()

    @on(do.HEAR, HARMLESS)
    def say_the_word(self) -> None:
        self._was_said = True
        self.shell.device.speak(self.dictation)

    @on(do.CANNOT_HEAR, HARMLESS)
    def show_a_slip(self) -> None:
        self._cannot_hear = True

    @on(do.LETTER, REPEATS)
    def write(self, letter: str) -> None:
        self._written = (self._written + letter)[: spelling.LONGEST_BUILT + 1]

    @on(do.RUB_OUT, REPEATS)
    def rub_out(self) -> None:
        self._written = self._written[:-1]

    @on(do.SPELT)
    def check(self) -> None:
        choices = [choice.lower() for choice in self._card.choices]
        if self._written == self._card.answer.lower():
            move: Move = "answer", str(self._card.choices.index(self._card.answer))
        else:
            move = ("answer", str(choices.index(self._written))) if self._written in choices else ("miss",)
        self._hand_in(move, self.slate().written)


def speller_for(shell: Shell, dealt: Card, hand_in: HandIn) -> Speller | None:
    card = dealt._replace(answer=word_of(shell, dealt))
    return Speller(shell, card, hand_in) if spelling.can_be_built(card) else None


def word_of(shell: Shell, dealt: Card) -> str:
    """Empty unless it is a spelling. No view says which choice is right, but the card's pack does."""
    if not spelling.is_spelling(dealt):
        return ""
    own = (card for pack in every_pack(shell.store, shell.device.baked_cards()) for card in pack.cards)
    return next((card.answer for card in own if set(card.choices) == set(dealt.choices)), "")
