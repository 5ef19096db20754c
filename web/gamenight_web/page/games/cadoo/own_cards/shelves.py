"""Own cards: the shelves of packs, and the way to each thing that can be done with one."""

from functools import partial

from gamenight.cadoo.cards import Card
from gamenight.cadoo.family import DeckError, Preview
from gamenight_web.page.games.cadoo.own_cards import links, modes, packs, ways
from gamenight_web.page.games.cadoo.own_cards.adding import Adding
from gamenight_web.page.games.cadoo.own_cards.card_form import CardForm
from gamenight_web.page.games.cadoo.own_cards.checking import Checking
from gamenight_web.page.games.cadoo.own_cards.editor import Editor, Target
from gamenight_web.page.games.cadoo.own_cards.in_play import every_pack, in_play
from gamenight_web.page.games.cadoo.own_cards.open_pack import OpenPack
from gamenight_web.page.games.cadoo.own_cards.packs import Pack, Packs
from gamenight_web.page.games.cadoo.own_cards.screens import shelves as screens
from gamenight_web.page.games.cadoo.own_cards.screens.adding import WRITE
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import ADD_TO, BACK, SHARE, UNDO
from gamenight_web.page.games.cadoo.own_cards.sharing import Share
from gamenight_web.page.games.cadoo.own_cards.spelling import are_spellings
from gamenight_web.page.household.people import household
from gamenight_web.page.platform.device import Task
from gamenight_web.page.ui.actions import HARMLESS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.route import Route
from gamenight_web.page.ui.sheets import Question

_READERS = (2, 3)  # the ages to forecast for, until we know who lives here


class Shelves(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._editor = Editor(shell.store)
        # Sheets are kept by pack and card, so that closing one loses nothing that was typed.
        self._lists: dict[str, Adding] = {}
        self._forms: dict[tuple[str, Card | None], CardForm] = {}

    @property
    def _packs(self) -> Packs:
        return every_pack(self.shell.store, self.shell.device.baked_cards())

    def screen(self) -> Screen:
        if self.part:
            return self.part.screen()
        store, every = self.shell.store, self._packs
        playing = in_play(store, self.shell.device.baked_cards())
        ages = [person.age for person in household(store).people]
        ahead = playing.forecast(store, ages if len(ages) > 1 else _READERS) if playing.only else None
        return screens.shelves(every, modes.of(store, every), ahead, self._editor.undoable)

    def settle(self, *, watched: bool) -> None:
        if self.part:
            self.part.settle(watched=watched)

    def hide(self) -> None:
        if self.part:
            self.part.hide()

    def way_back(self) -> Task | None:
        return self.part.way_back() if self.part else None

    @on(BACK, HARMLESS)
    def go_back(self) -> None:
        """The way in, unless that was this page's own address or a link to a pack."""
        came_from = self.shell.came_from
        is_spent = came_from == self.shell.route or came_from.page.startswith(f"{links.PAGE}/")
        self.shell.go(Route("cadoo") if is_spent else came_from, replace=True)

    @on(screens.MODE, HARMLESS)
    def choose(self, pack_id: str, mode: str) -> None:
        modes.choose(self.shell.store, self._packs, pack_id, mode)
        self.shell.sound("slide")

    @on(screens.PLAY_THESE, HARMLESS)
    def play(self) -> None:
        store, every = self.shell.store, self._packs
        if not (overlooked := modes.overlooked(store, every)):
            return self._ask_how()
        new, old = overlooked[-1], in_play(store, self.shell.device.baked_cards())

        def set_modes(of_new: str, of_old: str) -> None:
            self._set_modes(new, of_new, of_old)
            self._ask_how()

        answers = (
            (f"Only “{new.name}”", partial(set_modes, modes.ONLY, modes.OFF)),
            (old.title, partial(set_modes, modes.OFF, modes.ONLY)),
            ("The new and the old", partial(set_modes, modes.ONLY, modes.ONLY)),
        )
        text = f"“{new.name}” is new, and is not in the game yet."
        return self.shell.ask(Question(self.shell, "Which cards?", text, *answers))

    def _ask_how(self) -> None:
        shell = self.shell
        playing = in_play(shell.store, shell.device.baked_cards())

        def only(route: Route) -> None:
            for pack in playing.packs:
                modes.choose(shell.store, self._packs, pack.id, modes.ONLY)
            shell.go(route)

        if playing.only and not ways.suit_one(playing.cards):
            shell.go(ways.TOGETHER)
        else:
            mixed = None if playing.only else partial(shell.go, ways.TOGETHER)
            ways.ask(shell, playing.title, playing.cards, only, mixed)

    @on(screens.OPEN_PACK, HARMLESS)
    def open_pack(self, pack_id: str) -> None:
        if pack := packs.find(self._packs, pack_id):
            self.show_part(OpenPack(self.shell, self._editor, pack, lambda: self.show_part(None), self._edit))

    @on(SHARE, HARMLESS)
    def share(self, pack_id: str) -> None:
        if pack := packs.find(self._packs, pack_id):
            self.shell.ask(Share(self.shell, pack))

    @on(UNDO)
    def undo(self) -> None:
        try:
            self._editor.undo()
        except DeckError as error:
            self.shell.tell(str(error))

    @on(ADD_TO, HARMLESS)
    def add_to(self, pack_id: str = "") -> None:
        """With no id, a new pack."""
        self.shell.ask(self._list_for(pack_id))

    @on(WRITE, HARMLESS)
    def write(self, pack_id: str = "") -> None:
        self._open_form(self._list_for(pack_id).target, None)

    def _list_for(self, pack_id: str) -> Adding:
        if pack_id not in self._lists:
            self._lists[pack_id] = Adding(self.shell, partial(self._check, pack_id))
        if pack := self._editor.find(pack_id):
            self._lists[pack_id].target = Target(pack.id, pack.name)
        return self._lists[pack_id]

    def _replace_last_weeks_list(self, new: Pack) -> None:
        store, every = self.shell.store, self._packs
        old = in_play(store, self.shell.device.baked_cards())
        if old.again and are_spellings(new.cards) and new in modes.overlooked(store, every):
            self._set_modes(new, modes.ONLY, modes.OFF)

    def _set_modes(self, new: Pack, of_new: str, of_old: str) -> None:
        """The old are those that are in play."""
        store, every = self.shell.store, self._packs
        old = in_play(store, self.shell.device.baked_cards())
        modes.choose(store, every, new.id, of_new)
        for pack in old.packs:
            modes.choose(store, every, pack.id, of_old)

    def _edit(self, pack: Pack, card: Card) -> None:
        self._open_form(Target(pack.id, pack.name), card)

    def _open_form(self, target: Target, card: Card | None) -> None:
        key = target.id, card
        form = self._forms.setdefault(key, CardForm(self.shell, self._editor, self._written, card))
        form.target = target
        self.shell.ask(form)

    def _written(self, pack: Pack) -> None:
        # A form that has made a new pack belongs to that pack from now on.
        if (form := self._forms.get(("", None))) and form.target.id == pack.id:
            self._forms[pack.id, None] = self._forms.pop(("", None))
            self._list_for("").set_name("")
        if not self.part:
            self.open_pack(pack.id)

    def _check(self, pack_id: str, found: Preview, pasted: bool) -> None:
        sheet, was_open = self._lists[pack_id], self.part is not None

        def leave() -> None:
            self.show_part(None)
            if was_open:
                self.open_pack(pack_id)

        def back() -> None:
            leave()
            self.add_to(pack_id)

        def added(pack: Pack, whole: bool) -> None:
            leave()
            self.shell.sound("rising")
            self._replace_last_weeks_list(pack)
            del self._lists[pack_id]
            if pasted and not whole:  # so that its bad lines can be mended
                self._list_for(pack.id).set_text(sheet.text)

        self.show_part(
            Checking(self.shell, self._editor, sheet.target, found, back=back, added=added, pasted=pasted)
        )
