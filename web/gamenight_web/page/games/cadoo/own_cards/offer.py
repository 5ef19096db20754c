"""Opening a link to somebody's pack. Nothing is kept until the family chooses."""

from gamenight import SaveError
from gamenight.cadoo.family import DeckError, Preview
from gamenight_web.page.games.cadoo.cover.screen import OWN_CARDS
from gamenight_web.page.games.cadoo.own_cards import links, modes, packs, ways
from gamenight_web.page.games.cadoo.own_cards.editor import Editor, Target
from gamenight_web.page.games.cadoo.own_cards.in_play import InPlay, every_pack
from gamenight_web.page.games.cadoo.own_cards.packs import Pack
from gamenight_web.page.games.cadoo.own_cards.screens import offer as screens
from gamenight_web.page.games.cadoo.own_cards.screens.fan import TURN
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import BACK, say_no_room
from gamenight_web.page.games.cadoo.own_cards.stepping import work_through
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.route import Route
from gamenight_web.page.ui.sheets import PlainSheet


class Offer(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pack: Pack | None = None
        self._problem = ""
        self._at = self._left_out = 0
        self.later("open", 0, self._open)

    def screen(self) -> Screen:
        if not self._pack:
            return screens.unopened(self._problem)
        return screens.offer(self._pack, self._twin(self._pack), self._left_out)

    @on(screens.LOOK)
    def look(self) -> None:
        if pack := self._pack:
            self.shell.ask(PlainSheet(self.shell, lambda: screens.looking(pack, self._at)))

    @on(TURN, REPEATS)
    def turn(self, by: str) -> None:
        self._at += int(by)

    @on(screens.PLAY, HARMLESS)
    def play(self) -> None:
        if self._pack:
            title = InPlay((self._pack,), only=True).title
            ways.ask(self.shell, title, self._pack.cards, lambda route: self._keep(modes.ONLY, route), None)

    @on(screens.TAKE)
    def take(self, mode: str) -> None:
        self._keep(mode, None)

    def _keep(self, mode: str, onward: Route | None) -> None:
        shell = self.shell
        if not self._pack:
            return None
        try:
            pack = Editor(shell.store).add(Target(name=self._pack.name), self._pack.cards, "")
        except DeckError as error:
            return say_no_room(shell, error)
        modes.choose(shell.store, every_pack(shell.store, shell.device.baked_cards()), pack.id, mode)
        shell.tell(f"“{pack.name}” is in the game.")
        return shell.go(onward, replace=True) if onward else self.leave()

    @on(BACK, HARMLESS)
    def leave(self) -> None:
        """A blog's reader came to play."""
        page = "" if self.shell.device.status().framed else OWN_CARDS.page
        self.shell.go(Route("cadoo", page), replace=True)

    def _open(self) -> None:
        try:
            name, found = links.opened("/".join(self.shell.route.rest))
        except (SaveError, DeckError) as error:
            self._problem = str(error)
        else:
            work_through(self, found.making(), lambda: self._show(name, found))

    def _show(self, name: str, found: Preview) -> None:
        if not found.cards:
            self._problem = "This link has no cards in it."
            return
        self._pack, self._left_out = Pack.of(name, found.cards), len(found.problems)
        ours = self._twin(self._pack)
        # A post asks its reader once, and not at each visit.
        if self.shell.device.status().framed and ours and not ours.lacks(found.cards):
            self.leave()

    def _twin(self, pack: Pack) -> Pack | None:
        return packs.twin(self.shell.store.get(packs.PACKS, ()), pack)
