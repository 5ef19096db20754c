"""A card as a thing: its back, its face and its words."""

from gamenight.cadoo.cards import COMBO, KINDS, Card, Scene
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.screens import words
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

LONG_TEXT = 90  # letters
TALL_PUZZLE = 3  # rows


@w.rendered_once
def deck_tag(deck: str) -> Node:
    return h.span(class_=f"deck-tag {deck}")[w.icon("users" if deck == COMBO else "user"), deck.upper()]


@w.rendered_once
def die(deck: str) -> Node:
    return h.span(class_=f"die {deck}")[w.icon("users" if deck == COMBO else "user"), deck.upper()]


@w.rendered_once
def face_down(kind: str, action: Action) -> Node:
    deck, name = KINDS[kind]
    return h.div(".stage.pile")[
        w.tappable(action, f"card-back {deck}")[deck_tag(deck), _emblem(kind), h.b[name]]
    ]


def face_up(kind: str, inside: Node, puzzle: Scene = ()) -> Node:
    """Where there is more width than height, a `puzzle` that is inside stands beside the words."""
    looks = {"with-puzzle": bool(puzzle), "tall": len(puzzle) >= TALL_PUZZLE}
    return h.div(class_=f"stage card {KINDS[kind].deck}")[
        _head(kind), h.div(class_=["card-body", looks])[inside]
    ]


@w.rendered_once
def _head(kind: str) -> Node:
    return h.div(".card-head")[_emblem(kind), h.h2[KINDS[kind].name], deck_tag(KINDS[kind].deck)]


def _emblem(kind: str) -> Node:
    return h.span(".card-badge")[w.picture(words.STYLES[kind].picture)]


def text_of(now: Moment) -> Node:
    """With no voice to read it to a child, it asks a grown-up to."""
    what = "hint" if now.card.deck == COMBO else "card"
    if now.needs_a_grown_up:
        return text(words.asked(now.card), f"Grown-up, read out this {what}")
    if now.step == "hint" and not now.is_spoken:
        return text(now.card.text, "Read out this hint")
    return text(words.asked(now.card), "Hint" if now.card.deck == COMBO else "")


@w.rendered_once
def text(sentence: str, prompt: str = "") -> Node:
    return h.div(class_=["card-text", {"long": len(sentence) > LONG_TEXT}])[
        prompt and h.small[w.icon("speech"), prompt], h.p(dir="auto")[sentence]
    ]


def illustration(card: Card) -> Node:
    return h.div(".illustration")[w.picture(card.picture or words.STYLES[card.kind].picture)]


def picture_or_mascot(card: Card, pose: str) -> Node:
    """For a card with an answer. A child would take the emblem of its kind for that, or for a clue."""
    return illustration(card) if card.picture else h.div(".illustration")[w.art(f"mascot-{pose}")]
