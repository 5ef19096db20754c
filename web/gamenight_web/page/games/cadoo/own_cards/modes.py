"""Whether each pack is Off, Mixed in or Only these. It is kept apart, so that a tap rewrites no cards."""

from collections.abc import Mapping, Sequence

from gamenight import shapes
from gamenight_web.page.games.cadoo.own_cards.packs import MOST_PACKS, Pack
from gamenight_web.page.storage.documents import Data, Document
from gamenight_web.page.storage.store import Store

OFF, MIXED, ONLY = "off", "mixed", "only"
NAMES = {OFF: "Off", MIXED: "Mixed in", ONLY: "Only these"}
_MOST = 4 * MOST_PACKS

Modes = Mapping[str, str]  # by pack id


def _read(data: Data) -> Modes:
    chosen = shapes.record(data.get("packs"), "its packs")
    return {
        shapes.text(pack_id, "a pack's id", 16): shapes.one_of(chosen[pack_id], "a choice", NAMES)
        for pack_id in shapes.items(list(chosen), "its packs", 0, _MOST)
    }


def _joined(mine: Modes, theirs: Modes) -> Modes:
    """Their "Only these" would switch ours off."""
    new = {
        pack_id: MIXED if mode == ONLY else mode for pack_id, mode in theirs.items() if pack_id not in mine
    }
    return dict([*mine.items(), *new.items()][:_MOST])


MODES = Document[Modes](
    "cadoo.modes", "choice of packs", _read, lambda chosen: {"packs": chosen}, merge=_joined
)


def of(store: Store, packs: Sequence[Pack]) -> Modes:
    """A new pack is mixed in, but nothing is while any pack is Only these."""
    stored: Modes = store.get(MODES, {})
    chosen = {pack.id: stored.get(pack.id, MIXED) for pack in packs}
    return _turned(chosen, MIXED, OFF) if ONLY in chosen.values() else chosen


def overlooked(store: Store, packs: Sequence[Pack]) -> list[Pack]:
    """New packs that are Off only because an older one is Only these."""
    stored: Modes = store.get(MODES, {})
    chosen = of(store, packs)
    return [pack for pack in packs if pack.cards and pack.id not in stored and chosen[pack.id] == OFF]


def choose(store: Store, packs: Sequence[Pack], pack_id: str, mode: str) -> None:
    others = of(store, packs)
    if mode != OFF:
        others = _turned(others, MIXED, OFF) if mode == ONLY else _turned(others, ONLY, MIXED)
    chosen: Modes = {**others, pack_id: mode}
    store.put(MODES, chosen)


def _turned(chosen: Modes, old: str, new: str) -> Modes:
    return {pack_id: new if mode == old else mode for pack_id, mode in chosen.items()}
