"""Cards and numbers as people say them across a table."""

from collections.abc import Iterable

from gamenight.clueno.cards import KINDS, NAMES, SUSPECTS, VEHICLES
from gamenight.english import counted as counted
from gamenight.english import listed

KIND_OF = {card: kind for kind, cards in KINDS.items() for card in cards}
SHORT_NAMES = {
    **NAMES,
    **{suspect: suspect.title() for suspect in SUSPECTS},
    "hot-air-balloon": "Balloon",
    "blackpool-tower": "Blackpool",
    "giants-causeway": "Causeway",
    "natural-history-museum": "Museum",
    "caernarfon-castle": "Caernarfon",
}
IN_TURN_ORDER = {"left": "after", "right": "before"}  # where an All Snoop looks
_TAKES_THE = (*VEHICLES, "giants-causeway", "natural-history-museum")


def called(card: str, names: dict[str, str] = SHORT_NAMES) -> str:
    """As in "Plum" and "the Train"."""
    return f"{'the ' * (card in _TAKES_THE)}{names[card]}"


def all_called(cards: Iterable[str], word: str = "and") -> str:
    return listed(map(called, cards), word)


def getaway(cards: Iterable[str]) -> str:
    """A suspect, vehicle and destination, as in "Plum, by train, to Loch Ness"."""
    suspect, vehicle, destination = cards
    return f"{called(suspect)}, by {SHORT_NAMES[vehicle].lower()}, to {called(destination)}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
