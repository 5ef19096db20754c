"""A hand of cards to leaf through, the top one face up."""

from collections.abc import Sequence

from gamenight.cadoo.cards import COMBO, KINDS, Card, Tile
from gamenight_web.page.games.cadoo.own_cards import spelling
from gamenight_web.page.games.cadoo.own_cards.screens import pieces
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node

TURN = Action("turn-card")


def fan(cards: Sequence[Card], at: int, *, complete: bool = True) -> Node:
    at, is_alone = at % len(cards), len(cards) == 1
    place = f"Card {at + 1:,}" + f" of {len(cards):,}" * complete
    return h.div(".own-fan", data_swipes=True)[
        h.div(class_=f"own-hand {cards[at].deck}")[
            w.arrow(None if is_alone else TURN(-1), "Previous card", "left"),
            _face(cards[at]),
            w.arrow(None if is_alone else TURN(1), "Next card", "right"),
        ],
        h.p(role="status")[f"{place} · {pieces.ages_of(cards[at])}"],
    ]


@w.rendered_once
def _face(card: Card) -> Node:
    if card.choices:
        said = [(Tile.read(tile).text, card.is_right(at)) for at, tile in enumerate(card.choices)]
    else:
        said = [(card.answer, True)] if card.answer else []
    if card.deck == COMBO:
        inside: Node = h.div(".own-word")[
            w.picture(card.picture) if card.picture else pieces.kind_picture(card.kind),
            h.b(dir="auto")[w.unseen("The secret: "), card.answer],
            (hint := pieces.hint_of(card)) and h.p(dir="auto")[h.small["Hint: "], hint],
        ]
    elif spelling.is_spelling(card) and spelling.can_be_built(card):
        inside = [
            h.p(dir="auto")[pieces.as_played(card)],
            h.ul[_choice(card.answer, True), h.li[" ".join(spelling.letters_for(card))]],
        ]
    else:
        inside = [h.p(dir="auto")[card.text], h.ul[(_choice(*each) for each in said)]]
    return h.div(".own-card")[
        h.div(".own-head")[h.b[KINDS[card.kind].name], h.small[card.deck.upper()]], inside
    ]


def _choice(words: str, is_right: bool) -> Node:
    tick = [w.icon("check"), w.unseen(" (right)")]
    return h.li(class_="right" if is_right else None)[h.span(dir="auto")[words], is_right and tick]
