"""The drawing or sculpture of each turn, kept in step with storage."""

from gamenight_web.page.games.cadoo.crafts import Work, open_craft, read_work
from gamenight_web.page.platform.device import Task
from gamenight_web.page.storage.documents import Document
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui.page import Shell

DRAWINGS = Document("drawing.cadoo.*", "picture", read_work, Work.to_data, part_of="cadoo", bulky=True)


def of_turn(turn: int) -> Document[Work]:
    return DRAWINGS.each(f"{turn:04}")


def work_of(store: Store, turn: int) -> Work | None:
    work = store.get(of_turn(turn), None)
    return None if work is None or work.empty else work


class OpenWork:
    def __init__(self, shell: Shell, turn: int, kind: str, after_a_stroke: Task) -> None:
        def stroked() -> None:
            self.save()
            after_a_stroke()

        self._store, self._turn, self._document = shell.store, turn, of_turn(turn)
        self._stored = shell.store.get(self._document, None)
        self.craft = open_craft(kind, work_of(shell.store, turn), lambda: shell.run(stroked))
        self._work = self.craft.work

    def is_for(self, turn: int) -> bool:
        """Not once another tab has drawn on it."""
        return turn == self._turn and self._store.get(self._document, None) == self._stored

    def save(self) -> None:
        if (work := self.craft.work) != self._work:
            self._work = self._stored = work
            self._store.put(self._document, work)
