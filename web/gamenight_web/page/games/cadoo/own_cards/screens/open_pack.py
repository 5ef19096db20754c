"""A pack's list. A secret, and its picture, are not in the markup until they are asked for."""

from gamenight.cadoo.cards import KINDS, Card, Tile
from gamenight.english import counted, listed
from gamenight_web.page.games.cadoo.own_cards.modes import ONLY
from gamenight_web.page.games.cadoo.own_cards.packs import BAKED, Pack
from gamenight_web.page.games.cadoo.own_cards.screens import pieces
from gamenight_web.page.games.cadoo.own_cards.screens.pieces import ADD_TO, SHARE
from gamenight_web.page.games.cadoo.own_cards.spelling import could_be_spellings
from gamenight_web.page.ui import markup as h
from gamenight_web.page.ui import widgets as w
from gamenight_web.page.ui.actions import Action
from gamenight_web.page.ui.markup import Node
from gamenight_web.page.ui.page import Screen
from gamenight_web.page.ui.sheets import sheet

UNCOVER_ALL, MAKE_SPELLINGS = Action("uncover-all"), Action("make-spellings")
UNCOVER, EDIT, DELETE, DELETE_PACK = map(Action, ("uncover", "edit-card", "delete-card", "delete-pack"))
RENAME, NEW_NAME, SAVE_NAME = map(Action, ("rename", "new-name", "save-name"))
PER_PAGE = 12

_WHO = "Children who cannot read yet get the cards marked for them, and the words that we have a picture of."


def open_pack(pack: Pack, number: int, page: int, uncovered: frozenset[str], undoable: str) -> Screen:
    size, is_ours = len(pack.cards), pack.id != BAKED
    page = min(page, max(0, size - 1) // PER_PAGE)
    places = range(size)[page * PER_PAGE :][:PER_PAGE]
    rows = [_row(at, pack.cards[at], pack.cards[at].id in uncovered, is_ours) for at in places]
    tools = [
        w.button(RENAME, "Rename", "pencil", "plain"),
        w.button(DELETE_PACK, "Delete", "trash-2", "plain"),
    ]
    about = h.div(".own-about")[
        h.div(".own-top")[
            pieces.box(number, pack.name, ONLY),
            h.div[h.h2[counted(size, "card")], is_ours and h.div(".own-tools")[tools]],
        ],
        pieces.reach(pack),
        h.p[_WHO],
    ]
    show_all = any(card.answer for card in pack.cards) and (
        w.button(UNCOVER_ALL, "Hide all", "eye-off", "plain")
        if uncovered
        else w.button(UNCOVER_ALL, "Show all", "eye", "plain")
    )
    respell = (
        is_ours
        and could_be_spellings(pack.cards)
        and w.button(MAKE_SPELLINGS, "Make spellings", "pencil", "plain")
    )
    leafing = h.div(".own-leafing")[w.pager(pieces.PAGE, page, PER_PAGE, size), respell, show_all]
    cards = h.div(".own-list")[leafing, h.ul[rows]]
    body: Node = [
        pieces.bar(pack.name),
        h.div(".stage")[
            w.scroller("Its cards", h.div(".own-open")[about, cards]), pieces.undo_strip(undoable)
        ],
        w.actions(
            bool(size) and w.button(SHARE(pack.id), "Share", "share", "side" if is_ours else "main"),
            is_ours and w.button(ADD_TO(pack.id), "Add cards", "plus"),
        ),
    ]
    return Screen("own-pack", "cadoo own", body, undoable)


@w.rendered_once
def _row(place: int, card: Card, is_uncovered: bool, is_ours: bool) -> Node:
    name = f"card {place + 1}"
    secret: Node = [card.picture and w.picture(card.picture), h.b(dir="auto")[card.answer]]
    cover: Node = [w.icon("eye"), h.b["Show"], w.unseen(f" the secret of {name}")]
    wrong = [Tile.read(choice).text for at, choice in enumerate(card.choices) if not card.is_right(at)]
    return h.li(class_=f"paper {card.deck}")[
        h.p[
            pieces.kind_picture(card.kind),
            h.b[KINDS[card.kind].name],
            h.small[pieces.ages_of(card)],
        ],
        (hint := pieces.as_played(card)) and h.p(dir="auto")[hint],
        is_uncovered and bool(wrong) and h.p(dir="auto")[h.small[f"Not {listed(wrong, 'or')}"]],
        h.div[
            card.answer
            and w.choice(UNCOVER(place), is_uncovered, "own-secret", secret if is_uncovered else cover),
            is_ours and w.round_button(EDIT(place), f"Edit {name}", "pencil"),
            is_ours and w.round_button(DELETE(place), f"Delete {name}", "trash-2"),
        ],
    ]


def renaming(name: str, problem: str) -> Screen:
    form = h.div(".stack", data_enter=SAVE_NAME)[
        pieces.name_field(NEW_NAME, name),
        pieces.problem_line(problem),
        w.button(SAVE_NAME, "Rename it", "check"),
    ]
    return sheet("rename", "Rename the pack", form)
