"""The player's marks, kept as the strokes that made them, so that undo outlasts a reload.

"f1x f1o b2xc2x" is three strokes. Each mark is a card's letter, a place and a sign.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from gamenight.clueno.cards import CARDS, KINDS
from gamenight.clueno.cases import Case, Clue
from gamenight.clueno.notebook import ENVELOPE, Mark
from gamenight.clueno.wording import KIND_OF

Cell = tuple[str, int]
Marks = Mapping[Cell, Mark]

MOST_UNDOS = 100
LONGEST = 30_000
LETTERS = dict(zip(CARDS, "abcdefghijklmnopqrstu", strict=True))
STROKES = re.compile("(?:(?:[a-u][123e][xo-])++ ?)*+")
NEXT: dict[Mark, Mark] = {"unknown": "hasnt", "hasnt": "has", "has": "unknown"}
_PLACES = {1: "1", 2: "2", 3: "3", ENVELOPE: "e"}
_SIGNS: dict[Mark, str] = {"hasnt": "x", "has": "o", "unknown": "-"}
_CELLS = {LETTERS[card] + _PLACES[place]: (card, place) for card in CARDS for place in _PLACES}
_MARKS = {sign: mark for mark, sign in _SIGNS.items()}


def stroke(cells: Iterable[Cell], mark: Mark) -> str:
    return "".join(LETTERS[card] + _PLACES[place] + _SIGNS[mark] for card, place in cells)


def drawn(strokes: str, new: str) -> str:
    """Past the limit the oldest two become one, so no mark is lost."""
    every = [*strokes.split(), new]
    if len(every) > MOST_UNDOS:
        every[:2] = ["".join(stroke([cell], mark) for cell, mark in made(every[0] + every[1]).items())]
    return " ".join(every).strip()


def undone(strokes: str) -> tuple[str, Cell]:
    """What is left, and where the last stroke began."""
    *rest, last = strokes.split()
    return " ".join(rest), _CELLS[last[:2]]


def made(strokes: str) -> dict[Cell, Mark]:
    text = strokes.replace(" ", "")
    marks = {_CELLS[text[at : at + 2]]: _MARKS[text[at + 2]] for at in range(0, len(text), 3)}
    return {cell: mark for cell, mark in marks.items() if mark != "unknown"}


@lru_cache(maxsize=2)
def shown(case: Case, strokes: str) -> Marks:
    """A tick crosses off the rest of its row and, in the envelope, of its kind, for as long as it stays."""
    rows, columns = case.rows, case.columns
    own = {cell: mark for cell, mark in made(strokes).items() if cell[0] in rows and cell[1] in columns}
    follows: dict[Cell, Mark] = {}
    for (card, place), mark in own.items():
        if mark == "has":
            follows.update({(card, other): "hasnt" for other in columns})
            if place == ENVELOPE:
                follows.update({(other, place): "hasnt" for other in KINDS[KIND_OF[card]] if other in rows})
    return follows | own


def spelt_out(case: Case, clue: Clue, marks: Marks) -> tuple[list[Cell], Mark]:
    """The marks still to be made that a clue gives with no thought. "Showed one of" gives none."""
    mark: Mark = "has" if clue.kind == "seen" else "hasnt"
    cells = ((card, clue.seat) for card in clue.cards if card in case.rows and clue.kind != "showed")
    return [cell for cell in cells if marks.get(cell) != mark], mark


def ruled_out(marks: Marks) -> set[str]:
    return {card for (card, at), mark in marks.items() if at == ENVELOPE and mark == "hasnt"}


def answers(marks: Marks) -> dict[str, str]:
    """The card of each kind that is ticked in the envelope."""
    return {KIND_OF[card]: card for (card, at), mark in marks.items() if at == ENVELOPE and mark == "has"}
