"""What several of these screens share."""

import re
from collections import Counter
from functools import lru_cache

from gamenight.cadoo import family
from gamenight.cadoo.cards import LEVELS, Card
from gamenight_web.page.games.cadoo.own_cards import spelling
from gamenight_web.page.games.cadoo.own_cards.packs import LONGEST_NAME, Pack, Packs
from gamenight_web.page.games.cadoo.screens.words import STYLES
from gamenight_web.page.household.person import AGE_BANDS
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.sheets import Question

BACK, PAGE, UNDO, ADD_TO, SHARE = map(Action, ("back", "page", "undo-cards", "add-to", "share-pack"))

_COLOURS = 4
_STICKERS = ("star", "balloon", "rainbow", "kite", "rocket", "crown", "teddy-bear", "sunflower")
_THEMES = {
    "christmas": "christmas-tree",
    "halloween": "jack-o-lantern",
    "birthday": "birthday-cake",
    "holiday": "desert-island",
    "seaside": "spiral-shell",
    "family": "house",
    "animal": "paw-prints",
    "farm": "tractor",
    "space": "ringed-planet",
    "school": "backpack",
    "class": "backpack",
    "spelling": "input-latin-letters",
    "math": "abacus",
    "science": "microscope",
    "quiz": "red-question-mark",
}
PICTURES = frozenset((*_STICKERS, *_THEMES.values()))


def hint_of(card: Card) -> str:
    return "" if card.text == family.NO_HINT else card.text


def as_played(card: Card) -> str:
    """Most spellings are dictated, though their card asks a question."""
    if spelling.is_spelling(card) and spelling.can_be_built(card):
        return f"Hear it, and spell it from letters. {spelling.hint_of(card)}".strip()
    return hint_of(card)


def kind_picture(kind: str) -> Node:
    return w.picture(STYLES[kind].picture)


def ages_of(card: Card) -> str:
    levels = family.levels(card)
    if len(levels) == 1:
        return f"Ages {AGE_BANDS[levels[0]]}"
    return "All ages" if 1 in levels else "Ages 7+" if levels else "Never dealt"


@lru_cache(maxsize=2)
def _reached(cards: tuple[Card, ...]) -> Counter[int]:
    return Counter(level for card in cards for level in family.levels(card))


def reach(pack: Pack) -> Node:
    """How many of its cards each age can be dealt."""
    reached = _reached(pack.cards)
    return h.ul(".own-reach", aria_label="Cards for each age")[
        (
            h.li[h.small[f"Ages {AGE_BANDS[level]}"], h.b[f"{reached[level]:,} of {len(pack.cards):,}"]]
            for level in LEVELS
        )
    ]


def number_of(packs: Packs, pack: Pack) -> int:
    """For its box's colour. New packs go on top, so counting from the bottom changes no other's."""
    return [each.id for each in reversed(packs)].index(pack.id)


@w.rendered_once
def box(number: int, name: str, mode: str) -> Node:
    """Its sticker goes by its name, since one from its cards would give a secret away."""
    words = re.findall(r"\w{3,}", name.casefold())
    named = (_THEMES.get(word) or _THEMES.get(word[:-1]) or family.picture_for(word) for word in words)
    sticker = next(filter(None, named), _STICKERS[number % len(_STICKERS)])
    return h.span(class_=f"own-box {mode} colour-{number % _COLOURS}", aria_hidden="true")[
        h.i, h.i, h.i, h.span[w.picture(sticker)]
    ]


@w.rendered_once
def bar(title: str) -> Node:
    return w.bar(w.heading(h.span(dir="auto")[title]), w.round_button(BACK, "Back", "arrow-left"))


def undo_strip(words: str) -> Node:
    return (
        words
        and h.div("#own-undo.own-undo")[h.p(dir="auto")[words], w.button(UNDO, "Undo", "undo-2", "plain")]
    )


def text_field(field: Action, label: str, value: str, longest: int, example: str = "") -> Node:
    return h.label(".field")[
        label,
        h.input(
            {"type": "text", "dir": "auto", "autocomplete": "off"},
            data_field=field,
            value=value,
            maxlength=longest,
            placeholder=example or None,
        ),
    ]


def name_field(field: Action, name: str) -> Node:
    return text_field(field, "The pack’s name", name, LONGEST_NAME, "Our holiday")


def problem_line(problem: str) -> Node:
    return problem and h.p(".problem", role="alert")[problem]


def say_no_room(shell: Shell, error: family.DeckError) -> None:
    shell.ask(Question(shell, "They do not fit", f"{error} Your cards are as they were."))
