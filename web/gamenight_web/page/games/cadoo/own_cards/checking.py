"""Check your cards: a list is shown as the cards that it will become, and nothing is saved until Add."""

from collections.abc import Callable, Iterator

from gamenight.cadoo.cards import Card
from gamenight.cadoo.family import MIX, DeckError, Preview, merge
from gamenight.english import counted
from gamenight_web.page.games.cadoo.own_cards.editor import Editor, Target
from gamenight_web.page.games.cadoo.own_cards.packs import UNNAMED, Pack, tidy_name
from gamenight_web.page.games.cadoo.own_cards.reading import Reading
from gamenight_web.page.games.cadoo.own_cards.screens import checking as screens
from gamenight_web.page.games.cadoo.own_cards.screens import corrections
from gamenight_web.page.games.cadoo.own_cards.screens.checking import Tally
from gamenight_web.page.games.cadoo.own_cards.screens.fan import TURN
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import BACK, PAGE, say_no_room
from gamenight_web.page.games.cadoo.own_cards.spelling import SPELL, are_spellings, is_for_spelling
from gamenight_web.page.games.cadoo.own_cards.stepping import work_through
from gamenight_web.page.platform.device import Task
from gamenight_web.page.ui.actions import HARMLESS, REPEATS, on
from gamenight_web.page.ui.page import Page, Screen, Shell
from gamenight_web.page.ui.sheets import PlainSheet

CARDS_A_STEP = 200


class Checking(Page):
    def __init__(
        self,
        shell: Shell,
        editor: Editor,
        target: Target,
        found: Preview,
        *,
        back: Task,
        added: Callable[[Pack, bool], None],
        pasted: bool,
    ) -> None:
        """`added` is given the pack, and whether every line was understood."""
        super().__init__(shell)
        self._editor, self._named = editor, target
        self._back, self._added, self._pasted = back, added, pasted
        self._at = self._page = 0
        self._deal(Reading.of(found, SPELL if self._expects_spellings(found.title) else MIX))

    def _expects_spellings(self, title: str) -> bool:
        """By its name, or by the pack that it joins. A new pack is taken to be like the one before it."""
        like = self._editor.find(self._named.id) or next(iter(self._editor.packs), None)
        return is_for_spelling(f"{self._named.name} {title}") or bool(like and are_spellings(like.cards))

    @property
    def _target(self) -> Target:
        return self._named._replace(name=self._named.name.strip() or self._dealt.title)

    def screen(self) -> Screen:
        return screens.checking(self._reading, self._cards, self._at, self._tally, pasted=self._pasted)

    def way_back(self) -> Task:
        return self._back

    @on(BACK, HARMLESS)
    def go_back(self) -> None:
        self._back()

    @on(TURN, REPEATS)
    def turn(self, by: str) -> None:
        self._at = (self._at + int(by)) % max(len(self._cards), 1)

    # Corrections

    @on(screens.ANSWER, HARMLESS)
    def answer(self, number: str) -> None:
        self._correct(lambda reading: reading.answered(int(number)))

    @on(screens.SWAP, HARMLESS)
    def swap(self) -> None:
        self._correct(lambda reading: reading.corrected(reading.found.swapped()))

    @on(screens.DEAL_AS, HARMLESS)
    def deal_as(self, kind: str) -> None:
        self._correct(lambda reading: reading._replace(kind=kind))

    @on(screens.COLUMN, HARMLESS)
    def ask_about(self, column: str) -> None:
        self.shell.ask(PlainSheet(self.shell, lambda: corrections.column(self._reading.found, int(column))))

    @on(corrections.PART, HARMLESS)
    def set_part(self, column: str, part: str) -> None:
        self.shell.close()
        self._correct(lambda reading: reading.corrected(reading.found.with_part(int(column), part)))

    @on(corrections.HEADER, HARMLESS)
    def set_header(self, is_on: str) -> None:
        self.shell.close()
        self._correct(lambda reading: reading.corrected(reading.found.with_header(bool(is_on))))

    @on(screens.LEFT_OUT, HARMLESS)
    def show_left_out(self) -> None:
        lines, self._page = self._dealt.left_out, 0
        self.shell.ask(PlainSheet(self.shell, lambda: corrections.left_out(lines, self._page)))

    @on(PAGE, REPEATS)
    def turn_to(self, page: str) -> None:
        self._page = int(page)

    @on(screens.ADD)
    def add(self) -> None:
        """It accepts the ticked answer, unless another question was waiting behind that one."""
        if not self._tally:
            return
        try:
            if (settled := self._reading.answered(self._reading.ticked)).doubt:
                self._deal(settled)
                return
            pack = self._editor.add(self._target, self._cards, f"Added {counted(self._tally.new, 'card')}.")
        except DeckError as error:
            say_no_room(self.shell, error)
        else:
            self._added(pack, not self._dealt.problems)

    def _correct(self, correction: Callable[[Reading], Reading]) -> None:
        try:
            self._deal(correction(self._reading))
        except DeckError as error:
            say_no_room(self.shell, error)

    def _deal(self, reading: Reading) -> None:
        self._dealt, self._reading = reading.dealt(), reading
        self._cards = tuple(map(reading.finish, self._dealt.first_cards()))
        self._tally: Tally | None = None  # until every card has been made
        work_through(self, self._making(), self._count)

    def _making(self) -> Iterator[None]:
        yield from self._dealt.making()
        finished: list[Card] = []
        for card in self._dealt.cards:
            finished.append(self._reading.finish(card))
            if len(finished) % CARDS_A_STEP == 0:
                yield
        self._cards = merge(finished, ())

    def _count(self) -> None:
        dealt, cards = self._dealt, self._cards
        home = self._editor.home_for(self._target, cards)
        new = len(home.lacks(cards) if home else cards)
        name = home.name if home else tidy_name(self._target.name) or UNNAMED
        self._tally = Tally(new, name, len(dealt.left_out), bool(dealt.problems))
