"""The finish, as a part of the table's page: its awards, its pictures and its mascot can all be tapped."""

from functools import partial

from gamenight.cadoo.awards import awards
from gamenight.cadoo.view import View
from gamenight_web.page.games.cadoo import actions as do
from gamenight_web.page.games.cadoo import drawings, tunes
from gamenight_web.page.games.cadoo.crafts import Replay
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.screens import finish, practice
from gamenight_web.page.household.scrapbook.viewer import Exhibit, Viewer
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet

AWARD_SECONDS = 5  # for each row of awards, when there are several


class Party(Page):
    def __init__(self, shell: Shell, view: View, *, reopened: bool) -> None:
        super().__init__(shell)
        self._view, self._reopened = view, reopened
        self._awards = awards(view)
        self._row = 0
        self._pictures = [
            finish.Picture(work, f"“{turn.card.answer}” by {turn.performer}", credit.player)
            for number, (turn, credit) in enumerate(zip(view.turns, view.credits, strict=True))
            if (work := drawings.work_of(shell.store, number)) and credit.player
        ]

    def celebrate(self) -> None:
        self.shell.sound("fanfare")
        self.shell.device.celebrate()
        self._show_in_turn()

    def finish(self, now: Moment) -> Screen:
        ending = finish.Ending(self._awards, self._row, self._pictures, self._reopened)
        return finish.finish(now._replace(can_undo=now.can_undo and not self._reopened), ending)

    @on(do.AWARD, HARMLESS)
    def read_out(self, number: str) -> None:
        self.cancel("awards")
        award = self._awards[int(number)]
        self.shell.tell(award.sentence)
        tunes.play(self.shell, tunes.pop(7))
        tunes.say(self.shell, f"{award.title}! {award.sentence}")

    @on(do.MORE_AWARDS, HARMLESS)
    def more_awards(self) -> None:
        self.cancel("awards")
        self._row += 1

    @on(do.PRACTISE, HARMLESS)
    def list_missed_words(self) -> None:
        missed = [(person.name, words) for person, words in practice.missed_words(self._view).items()]
        self.shell.ask(PlainSheet(self.shell, partial(practice.word_list, missed)))

    @on(do.POKE, REPEATS)
    def poke(self) -> None:
        tunes.play(self.shell, tunes.GIGGLE)

    @on(do.GALLERY, HARMLESS)
    def open_gallery(self, number: str) -> None:
        gallery = Viewer(
            self.shell, [Exhibit(each.title, partial(Replay, each.work)) for each in self._pictures]
        )
        gallery.show(number)
        self.shell.ask(gallery)

    def _show_in_turn(self) -> None:
        """Once through, so that everybody's is seen without a tap."""

        def onward() -> None:
            self._row += 1
            tunes.play(self.shell, tunes.pop(7))
            self._show_in_turn()

        if self._row + 1 < finish.rows_of(self._awards):
            self.later("awards", AWARD_SECONDS, onward)
