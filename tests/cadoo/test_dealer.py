from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from gamenight import Match
from gamenight.cadoo.cards import COMBO, FIRST_KINDS, KINDS, LEVELS, SOLO
from gamenight.cadoo.dealer import MEMORY, Dealer, Want
from gamenight.cadoo.deck import written
from gamenight.cadoo.family import make

SWITCHES = {"sitting": True, "quiet": True}
every_table = pytest.mark.parametrize(
    ("level", "switched"), [(level, switched) for level in LEVELS for switched in (False, True)]
)


def deal(dealer, decks, level=2, seed=0):
    rng, played = Random(seed), ()
    for deck in decks:
        played += (dealer(Want(deck, level, played), rng),)
    return played


def pool(deck, level, switched=False):
    cards = [card for kind in KINDS for card in written(kind) if (card.deck, card.level) == (deck, level)]
    return [card for card in cards if not (switched and (card.moving or card.noisy))]


@cache
def five_long_games(level, switched):
    """Sixteen cards fill a board; these take 40, or 32 with the switches. Only `seen` is carried over."""
    seen, cards = [], []
    for game in range(5):
        dealer = Dealer(seen=seen, **(SWITCHES if switched else {}))
        decks = [SOLO, COMBO] * (16 if switched else 20)
        Random(game).shuffle(decks)
        cards += deal(dealer, decks, level, seed=game)
        seen = dealer.seen
    return cards


@every_table
def test_five_long_games_at_one_level_repeat_no_card(level, switched):
    cards = five_long_games(level, switched)
    assert len({card.id for card in cards}) == len(cards) >= 160


@every_table
def test_one_kind_rarely_comes_twice_running(level, switched):
    cards = five_long_games(level, switched)
    assert sum(first.kind == second.kind for first, second in pairwise(cards)) < len(cards) / 25


@every_table
def test_cards_suit_the_level_and_the_switches(level, switched):
    cards = five_long_games(level, switched)
    assert {card.level for card in cards} == {level}
    assert any(card.moving or card.noisy for card in cards) != switched


@pytest.mark.parametrize("level", LEVELS)
def test_every_kind_comes_up_and_generated_cards_mix_with_written_ones(level):
    cards = five_long_games(level, False)
    assert {card.kind for card in cards} >= set(FIRST_KINDS)
    for kind in ("crack-the-code", "sharp-eyes"):
        assert {card in written(kind) for card in cards if card.kind == kind} == {True, False}


def test_five_real_games_of_four_sides_repeat_no_card():
    dealer, rng, drawn = Dealer(), Random(0), []

    def supply(want, chance):
        drawn.append(dealer(want, chance))
        return drawn[-1]

    for game in range(5):
        match = Match.start("cadoo", ["Ada", "Ben", "Cy", "Di"], seed=game, levels=[2] * 4)
        match.supply = supply
        while not match.over:
            match.play(rng.choice([move for move in match.view(match.seat).moves if move != ("swap",)]))
    assert len({card.id for card in drawn}) == len(drawn) > 100


@pytest.mark.parametrize(("levels", "is_dealt"), [([3, 1], False), ([3, 1, 1], False), ([3, 1, 2], True)])
def test_a_card_that_the_others_must_read_is_dealt_only_if_one_of_them_can(levels, is_dealt):
    dealer, names = Dealer(kinds=("go-find", "act")), ["Mum", "Ada", "Ben"][: len(levels)]
    others = [card.id for card in written("go-find") if not card.for_readers and card.level == 3]
    dealt = []
    for seed in range(20):
        match = Match.start("cadoo", names, seed=seed, levels=levels)
        dealer.seen = others[5:]
        match.supply = lambda want, rng: dealt.append(card := dealer(want, rng)) or card
        match.play(("roll",))
    assert any(card.for_readers for card in dealt) == is_dealt


def test_each_switch_leaves_out_only_its_own_cards():
    sitting = deal(Dealer(sitting=True), [SOLO, COMBO] * 40)
    quiet = deal(Dealer(quiet=True), [SOLO, COMBO] * 40)
    assert (any(card.moving for card in sitting), any(card.noisy for card in sitting)) == (False, True)
    assert (any(card.moving for card in quiet), any(card.noisy for card in quiet)) == (True, False)


@pytest.mark.parametrize("switched", [False, True])
def test_a_pre_readers_combos_repeat_only_when_all_have_been_seen_and_then_oldest_first(switched):
    size, dealer, cards = len(pool(COMBO, 1, switched)), Dealer(**(SWITCHES if switched else {})), []
    while len(cards) < size + 20:
        cards += deal(dealer, [COMBO], 1, seed=len(cards))
    assert len(set(cards[:size])) == size
    assert set(cards[size:]) <= set(cards[:40])


@pytest.mark.parametrize("switched", [False, True])
@pytest.mark.parametrize(("deck", "level"), [(SOLO, 1), (SOLO, 2), (SOLO, 3), (COMBO, 2), (COMBO, 3)])
def test_generators_fill_in_once_every_written_card_is_seen_and_no_kind_takes_over(deck, level, switched):
    written_ids = [card.id for card in pool(deck, level)]
    dealer = Dealer(seen=written_ids, **(SWITCHES if switched else {}))
    cards = [card for game in range(5) for card in deal(dealer, [deck] * 12, level, seed=game)]
    assert len({card.id for card in cards} - set(written_ids)) == 60
    assert max(Counter(card.kind for card in cards).values()) <= 30
    assert not (switched and any(card.moving or card.noisy for card in cards))


def test_unseen_cards_go_before_any_that_was_seen_however_long_ago():
    unseen = set(Random(0).sample(list({card.secret: card for card in pool(COMBO, 1)}.values()), 20))
    seen = [card.id for card in pool(COMBO, 1) if card not in unseen] + [f"other-{n}" for n in range(1500)]
    assert set(deal(Dealer(seen=seen), [COMBO] * 20, level=1)) == unseen


def test_written_cards_are_new_again_once_forgotten():
    seen = [card.id for card in pool(SOLO, 2)] + [f"other-{n}" for n in range(MEMORY)]
    assert len(set(deal(Dealer(seen=seen), [SOLO] * 30)) & set(pool(SOLO, 2))) > 15


def test_a_game_repeats_no_card_even_if_the_device_forgets():
    rng, played = Random(0), ()
    for _ in range(80):
        played += (Dealer()(Want(COMBO, 2, played), rng),)
    assert len(set(played)) == 80


def test_seen_is_bounded_and_ends_with_the_latest_card():
    before = [f"other-{n}" for n in range(MEMORY + 5)]
    dealer = Dealer(seen=before)
    first, second = deal(dealer, [SOLO, COMBO])
    assert dealer.seen == [*before[7:], first.id, second.id]


def test_a_card_dealt_again_moves_to_the_end_of_seen():
    before = [card.id for card in pool(COMBO, 1)]
    dealer = Dealer(seen=before)
    deal(dealer, [COMBO], level=1)
    assert dealer.seen == [*before[1:], before[0]]


def test_a_few_family_cards_come_up_soon_and_only_once():
    family = [make(kind, "", f"Our {kind}") for kind in ("act", "draw", "sculpt")]
    cards = deal(Dealer(family), [COMBO] * 80)
    assert set(family) <= set(cards[:24])
    assert sum(card in family for card in cards) == 3


def test_a_big_family_deck_comes_up_often_and_shares_the_game():
    family = [make("act", "", f"word {n}") for n in range(200)]
    cards = deal(Dealer(family), [COMBO] * 100)
    assert 20 <= sum(card in family for card in cards) <= 50
    assert all(first.kind != second.kind for first, second in pairwise(cards))


@pytest.mark.parametrize(("level", "marked"), [(1, {1}), (2, {2, None}), (3, {3, None})])
def test_a_family_card_without_a_level_is_for_readers_only(level, marked):
    family = [make("draw", "", f"Cat {mark}", mark) for mark in (None, *LEVELS)]
    cards = deal(Dealer(family), [COMBO] * 40, level)
    assert {card.level for card in cards if card in family} == marked


def test_family_cards_obey_the_die_and_the_switches():
    family = [make("sound", "", "Our doorbell"), make("stunt", "Hop", "")]
    assert set(deal(Dealer(family), [SOLO] * 30)) & set(family) == {family[1]}
    assert not set(deal(Dealer(family, **SWITCHES), [SOLO, COMBO] * 30)) & set(family)


def test_a_dealer_keeps_to_the_kinds_that_it_is_given():
    dealer = Dealer([make("sound", "", "Our doorbell")], kinds=("stunt", "act", "draw"))
    assert {card.kind for card in deal(dealer, [SOLO, COMBO] * 20)} == {"stunt", "act", "draw"}
