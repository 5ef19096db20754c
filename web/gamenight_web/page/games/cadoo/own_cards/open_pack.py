"""One pack's cards, with each secret covered until it is asked for."""

from collections.abc import Callable

from gamenight.cadoo.cards import Card
from gamenight.cadoo.family import merge
from gamenight.english import counted
from gamenight_web.page.games.cadoo.own_cards import packs
from gamenight_web.page.games.cadoo.own_cards.editor import Editor
from gamenight_web.page.games.cadoo.own_cards.in_play import every_pack
from gamenight_web.page.games.cadoo.own_cards.packs import Pack
from gamenight_web.page.games.cadoo.own_cards.screens import open_pack as screens
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import BACK, PAGE, number_of
from gamenight_web.page.games.cadoo.own_cards.spelling import question
from gamenight_web.page.platform.device import Task
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet, Question


class OpenPack(Page):
    def __init__(
        self, shell: Shell, editor: Editor, pack: Pack, back: Task, edit: Callable[[Pack, Card], None]
    ) -> None:
        super().__init__(shell)
        self._editor, self._back, self._edit = editor, back, edit
        self._pack = pack
        self._page = self._number = 0
        self._uncovered: frozenset[str] = frozenset()  # card ids
        self._name, self._problem = pack.name, ""

    def screen(self) -> Screen:
        return screens.open_pack(self._pack, self._number, self._page, self._uncovered, self._editor.undoable)

    def settle(self, *, watched: bool) -> None:
        """Follows each change, whether it was made here, undone, or made in another tab."""
        every = every_pack(self.shell.store, self.shell.device.baked_cards())
        if pack := packs.find(every, self._pack.id):
            self._pack, self._number = pack, number_of(every, pack)
        else:
            self._back()

    def hide(self) -> None:
        self._uncovered = frozenset()

    def way_back(self) -> Task:
        return self._back

    @on(BACK, HARMLESS)
    def go_back(self) -> None:
        self._back()

    @on(PAGE, REPEATS)
    def turn_to(self, page: str) -> None:
        self._page = int(page)

    @on(screens.UNCOVER_ALL)
    def uncover_all(self) -> None:
        self._uncovered = frozenset(() if self._uncovered else (card.id for card in self._pack.cards))

    @on(screens.UNCOVER)
    def uncover(self, place: str) -> None:
        self._uncovered ^= {self._pack.cards[int(place)].id}

    @on(screens.EDIT)
    def edit(self, place: str) -> None:
        self._edit(self._pack, self._pack.cards[int(place)])

    @on(screens.DELETE)
    def delete(self, place: str) -> None:
        card = self._pack.cards[int(place)]
        if pack := self._editor.find(self._pack.id):
            others = tuple(each for each in pack.cards if each != card)
            self._editor.change(pack.id, pack._replace(cards=others), "Deleted a card.")

    @on(screens.MAKE_SPELLINGS)
    def make_spellings(self) -> None:
        if pack := self._editor.find(self._pack.id):
            cards = merge((), [question(card) for card in pack.cards])
            self._editor.change(pack.id, pack._replace(cards=cards), "Made the words into spellings.")

    @on(screens.DELETE_PACK, HARMLESS)
    def delete_pack(self) -> None:
        pack = self._pack
        delete = "Delete the pack", lambda: self._editor.change(pack.id, None, f"Deleted “{pack.name}”.")
        size = counted(len(pack.cards), "card")
        text = f"“{pack.name}” has {size}. To only leave them out of the game, choose Off."
        self.shell.ask(Question(self.shell, "Delete this pack?", text, ("Keep it", None), delete))

    @on(screens.RENAME, HARMLESS)
    def ask_for_a_name(self) -> None:
        self._problem = ""
        self.shell.ask(PlainSheet(self.shell, lambda: screens.renaming(self._name, self._problem)))

    @on(screens.NEW_NAME, HARMLESS)
    def set_name(self, name: str) -> None:
        self._name = name

    @on(screens.SAVE_NAME)
    def rename(self) -> None:
        name, others = packs.tidy_name(self._name), (p for p in self._editor.packs if p.id != self._pack.id)
        if not name:
            self._problem = "A pack needs a name."
        elif name.casefold() in {pack.name.casefold() for pack in others}:
            self._problem = "Another pack has that name."
        elif pack := self._editor.find(self._pack.id):
            self._editor.change(pack.id, pack._replace(name=name), "Renamed the pack.")
            self.shell.close()
