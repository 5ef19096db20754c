"""The dealer for this device: it knows the packs in play, and which cards have been seen."""

from gamenight import shapes
from gamenight.cadoo.dealer import MEMORY, Dealer
from gamenight_web.page.games.cadoo.cover.screen import QUIET, SITTING
from gamenight_web.page.games.cadoo.own_cards.in_play import YOUNG_SPELLERS, in_play
from gamenight_web.page.storage.documents import LONGEST_DOCUMENT, Document
from gamenight_web.page.storage.store import Store
from gamenight_web.page.ui.switches import settings

SEEN = Document[tuple[str, ...]](
    "cadoo.seen",
    "list of cards already seen",
    lambda data: tuple(shapes.text(data.get("ids"), "its cards", LONGEST_DOCUMENT).split()),
    lambda ids: {"ids": " ".join(ids)},
    merge=lambda mine, theirs: tuple(dict.fromkeys((*theirs, *mine)[::-1]))[:MEMORY][::-1],
)


def dealer(store: Store, baked: str) -> Dealer:
    """It changes nothing that is stored: whoever plays the move keeps its `seen`."""
    own, chosen = in_play(store, baked), settings(store)
    is_for_all = own.again and YOUNG_SPELLERS.is_on(chosen)
    return Dealer(
        [card._replace(level=1) for card in own.cards] if is_for_all else own.cards,
        store.get(SEEN, ()),
        only=own.only,
        again=own.again,
        sitting=SITTING.is_on(chosen),
        quiet=QUIET.is_on(chosen),
    )
