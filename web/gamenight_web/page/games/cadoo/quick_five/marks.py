"""How each person last did on each spelling, so that a list can be practised until it is learnt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamenight import shapes
from gamenight.cadoo.cards import LONGEST_ANSWER, Card
from gamenight.english import counted
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.storage.documents import Data, Document

MOST_MARKS = 1000

# By person and word: whether it was right.
Marks = Mapping[tuple[str, str], bool]


class Progress(NamedTuple):
    """One person's way through a spelling list."""

    right: list[str]
    missed: list[str]
    untried: list[str]

    @property
    def summary(self) -> str:
        if not (self.right or self.missed):
            return ""
        tried = counted(len(self.right) + len(self.missed), "word")
        return f"{len(self.right)} of {tried} right" + f", {len(self.untried)} to try" * bool(self.untried)


def progress(marks: Marks, ids: Sequence[str], cards: Sequence[Card]) -> Progress:
    found = Progress([], [], [])
    for word in dict.fromkeys(card.answer for card in cards if is_spelling(card)):
        mark = next((marks[id_, word] for id_ in ids if (id_, word) in marks), None)
        (found.untried if mark is None else found.right if mark else found.missed).append(word)
    return found


def without(marks: Marks, person: str) -> Marks:
    return {key: right for key, right in marks.items() if key[0] != person}


def joined(earlier: Marks, later: Marks) -> Marks:
    """Past the limit, the oldest give way."""
    kept = [each for each in earlier.items() if each[0] not in later]
    return dict([*kept, *later.items()][-MOST_MARKS:])


def _read(data: Data) -> Marks:
    rows = [
        shapes.record(row, "a mark") for row in shapes.items(data.get("marks"), "its marks", 0, MOST_MARKS)
    ]
    return {
        (
            shapes.text(row.get("person"), "a mark's player", 80),
            shapes.text(row.get("word"), "a mark's word", LONGEST_ANSWER),
        ): shapes.flag(row.get("right"), "a mark")
        for row in rows
    }


def _write(marks: Marks) -> Data:
    return {"marks": [{"person": id_, "word": word, "right": right} for (id_, word), right in marks.items()]}


MARKS = Document[Marks](
    "cadoo.marks", "list of spellings tried", _read, _write, merge=lambda mine, theirs: joined(theirs, mine)
)
