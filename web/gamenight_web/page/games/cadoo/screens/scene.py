"""A card's pictures: the puzzle, and the choices."""

from collections.abc import Sequence
from itertools import permutations, takewhile
from math import ceil
from operator import eq

from gamenight.cadoo.cards import Card, Scene, Tile
from gamenight_web.page.games.cadoo.actions import POINT
from gamenight_web.page.games.cadoo.own_cards.spelling import is_spelling
from gamenight_web.page.play.seat import PLAY
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

LETTERS_PER_TILE = 2.4
MOST_COLUMNS = 8  # as in answers.css
_GAPS = ("?", ":red-question-mark:")


@w.rendered_once
def puzzle(scene: Scene, answer: Tile | None = None, choices: tuple[str, ...] = ()) -> Node:
    """With `answer`, that takes the place of its question mark.

    A tap on a picture that is also one of `choices` picks that choice, as a small child expects.
    """
    numbers = {Tile.read(choice).picture: number for number, choice in enumerate(choices)}
    rows = [[answer if answer and tile in _GAPS else Tile.read(tile) for tile in row] for row in scene]
    columns = min(MOST_COLUMNS, ceil(max(sum(map(_width, row)) for row in rows)))
    captioned = sum(any(tile.picture and tile.text for tile in row) for row in rows)
    height = min(MOST_COLUMNS, ceil(len(rows) + captioned * 0.45))
    return h.div(class_=f"scene columns-{columns} rows-{height}")[
        (
            h.div(".scene-row")[(_tile(tile, tile is answer, numbers.get(tile.picture)) for tile in row)]
            for row in rows
        )
    ]


def solved(card: Card) -> Node:
    """The pictures that were to be remembered, or else the puzzle with its gap filled."""
    if card.preview:
        return puzzle(card.preview)
    right = next(tile for tile in map(Tile.read, card.choices) if tile.text == card.answer)
    return card.scene and puzzle(card.scene, right._replace(text="") if right.picture else right)


def choices(tiles: Sequence[str], action: Action = PLAY, picked: str | None = None) -> Node:
    """With `picked`, which is a choice's number or empty, a tap only picks one."""
    read = [Tile.read(tile) for tile in tiles]
    looks = {
        "pictured": all(tile.picture for tile in read),
        "wordy": sum(len(tile.text) for tile in read) > 90,
    }
    return h.div(class_=[f"choices of-{len(read)}", looks], role="group", aria_label="Tap your answer")[
        (
            _choice(tile, action("answer", number), None if picked is None else picked == str(number))
            for number, tile in enumerate(read)
        )
    ]


@w.rendered_once
def _choice(tile: Tile, action: Action, chosen: bool | None) -> Node:
    is_a_numeral = tile.picture.startswith("keycap")  # whose label would only repeat it
    return w.tappable(action, aria_pressed=None if chosen is None else str(chosen).lower())[
        tile.picture and w.picture(tile.picture),
        w.unseen(tile.text) if is_a_numeral else h.span(dir="auto")[tile.text],
    ]


def marked(card: Card, answered: int | None) -> Node:
    """The right choice ticked, beside a wrong one that was given."""
    shown = [number for number in range(len(card.choices)) if number == answered or card.is_right(number)]
    tiles = [Tile.read(card.choices[number]) for number in shown]
    labels: list[Node] = [tile.text for tile in tiles]
    if is_spelling(card) and len(tiles) == 2:
        labels = [_beside(one.text, other.text) for one, other in permutations(tiles)]
    looks = {"pictured": all(tile.picture for tile in tiles), "spellings": is_spelling(card)}
    return h.div(class_=["choices", looks])[
        (
            _marked(tile, label, right=card.is_right(number))
            for tile, label, number in zip(tiles, labels, shown, strict=True)
        )
    ]


def _beside(word: str, other: str) -> Node:
    """With the letters marked in which it differs from another spelling."""
    start = _alike_for(word, other)
    end = len(word) - _alike_for(word[start:][::-1], other[start:][::-1])
    return [word[:start], start < end and h.mark[word[start:end]], word[end:]]


def _alike_for(word: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, word, other)))


def _marked(tile: Tile, label: Node, *, right: bool) -> Node:
    return h.p(class_="right" if right else "wrong")[
        tile.picture and w.picture(tile.picture),
        h.span[label],
        h.i(".choice-mark")[w.icon("check" if right else "x")],
        w.unseen("is right" if right else "is wrong"),
    ]


def _width(tile: Tile) -> float:
    return 1 if tile.picture else max(1, len(tile.text) / LETTERS_PER_TILE)


@w.rendered_once
def _tile(tile: Tile, filled_in: bool, choice: int | None) -> Node:
    looks = {"filled-in": filled_in}
    if not tile.picture:
        return h.span(class_=["tile", looks])[tile.text]
    box = h.span(class_=["tile", looks], data_do=None if choice is None else POINT(choice))
    return box[w.picture(tile.picture, described=True), tile.text and h.small[tile.text]]
