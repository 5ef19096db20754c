"""Chooses a round's five puzzles."""

from random import Random
from typing import NamedTuple

from gamenight.cadoo import own
from gamenight.cadoo.cards import LEVELS, Card
from gamenight.cadoo.dealer import MEMORY, Dealer
from gamenight.cadoo.quick import LENGTH, Round
from gamenight_web.page.games.cadoo.moment import PRE_READER
from gamenight_web.page.games.cadoo.own_cards import dealing
from gamenight_web.page.games.cadoo.own_cards.in_play import in_play
from gamenight_web.page.games.cadoo.quick_five.marks import Progress
from gamenight_web.page.ui.page import Shell

_OWN_FROM = {1: "for everyone who can hear or read them", 2: "from age 7", 3: "from age 11"}


def deal(shell: Shell, level: int, spellings: Progress, *, has_voice: bool) -> Round:
    """Its cards count as seen, so that an evening's game does not ask them again soon."""
    dealer, rng = dealing.dealer(shell.store, shell.device.baked_cards()), shell.device.rng
    quiet = dealer.quiet or shell.device.status().framed  # A blog's reader may be on a bus.
    if level == PRE_READER and not has_voice:
        dealt = Round.wordless(rng, quiet=quiet)
    else:
        dealt = Round.deal(level, rng, dealer.seen, quiet=quiet)
        dealt = dealt._replace(cards=(*_next_five(dealer, level, spellings, rng), *dealt.cards)[:LENGTH])
    ids = [card.id for card in dealt.cards]
    shell.store.put(dealing.SEEN, (*(id_ for id_ in dealer.seen if id_ not in ids), *ids)[-MEMORY:])
    return dealt


class OwnQuestions(NamedTuple):
    """What becomes of the packs that are set to "Only these"."""

    by_level: dict[int, list[Card]]
    note: str


def own_questions(shell: Shell) -> OwnQuestions:
    dealer = dealing.dealer(shell.store, shell.device.baked_cards())
    by_level = {level: _own_questions(dealer, level) for level in LEVELS}
    if youngest := next(filter(by_level.get, LEVELS), None):
        packs = in_play(shell.store, shell.device.baked_cards()).packs
        source = f"The questions in “{packs[0].name}”" if len(packs) == 1 else "Your own questions"
        return OwnQuestions(by_level, f"{source} come first, {_OWN_FROM[youngest]}.")
    return OwnQuestions(by_level, "Your own cards need a group, so you get other puzzles here." * dealer.only)


def _own_questions(dealer: Dealer, level: int) -> list[Card]:
    """From a pack set to "Only these": those that the page can mark."""
    cards = dealer.family if dealer.only else ()
    return [card for card in cards if card.choices and own.reaches(card, level) and dealer.allows(card)]


def _next_five(dealer: Dealer, level: int, spellings: Progress, rng: Random) -> list[Card]:
    """Untried spellings come before missed ones, and those before right ones. Then the longest unseen."""
    when_seen = {id_: place for place, id_ in enumerate(dealer.seen)}
    rank = dict.fromkeys(spellings.missed, 1) | dict.fromkeys(spellings.right, 2)
    cards = sorted(
        _own_questions(dealer, level),
        key=lambda card: (rank.get(card.answer, 0), when_seen.get(card.id, -1) + rng.random()),
    )
    return [own.shuffled(card, rng) for card in cards[:LENGTH]]
