"""What the table sees and hears of Cadoo is the same for two cards that differ only in their secret."""

from random import Random

import pytest

from gamenight import Match
from gamenight.cadoo import family
from gamenight.cadoo.cards import BAND, KINDS, LEVELS, SLOW_REVEAL, Tile
from gamenight.cadoo.quick import Round
from gamenight_web.page.games.cadoo.quick_five.records import ANYONE, ATTEMPT, Attempt
from gamenight_web.page.platform.headless import MemoryStorage
from tests.lengths import long
from tests.page.pastimes import FIVE
from tests.page.phone import Phone
from tests.page.playing import resume
from tests.page.saves import NAMES, card_of

WAYS = {
    "race": {"ages": [[3], [3]]},
    "teams": {"ages": [[3, 3], [3, 3]], "teams": [["Al", "Bo"], ["Cy", "Di"]]},
    "together": {"ages": [[3], [3]], "together": "playful"},
}
# The band's run is heard by all, and the other two have no answer.
WITH_A_SECRET = [kind for kind in KINDS if kind not in (BAND, "stunt", "go-find")]
PUBLIC = ("play start", "play look", "play lift", "flip", "pick", "speak", "eyes-", "timer", "performer")


def twin_of(card):
    """A Slow reveal's picture is on the page, under its tiles."""
    if card.choices:
        wrong = next(each for number, each in enumerate(card.choices) if not card.is_right(number))
        return card._replace(id="twin", answer=Tile.read(wrong).text)
    picture = card.picture if card.kind == SLOW_REVEAL else "volcano"
    return card._replace(id="twin", answer="Volcano", picture=picture, fact="It is hot.", also=())


def dealt(card, options):
    """The die is rolled until it asks for this card's deck."""
    for seed in range(50):
        match = Match.start("cadoo", NAMES[:2], seed=seed, **options)
        match.play(("roll",), supply=lambda want, _: card if want.deck == card.deck else _any(want.deck))
        if match.view(None).card.kind == card.kind and card.id in match.dumps():
            return resume(match)
    raise AssertionError("No seed rolled that deck.")


def _any(deck):
    return card_of("act" if deck == "combo" else "stunt")._replace(id="another")


def observed(card, options, taps=PUBLIC):
    phone, rng, seen = dealt(card, options), Random(1), []
    for _ in range(12):
        phone.tap(rng.choice([action for action in phone.actions if action.startswith(taps)] or ["menu"]))
        phone.tap(*phone.offers("close")[:1])
        phone.wait(1)
        seen.append((phone.markup, list(phone.device.asked)))
    return seen


@pytest.mark.parametrize("way", ["together", *(long(w) for w in ("race", "teams"))])
@pytest.mark.parametrize("kind", [*WITH_A_SECRET, "own"])
def test_until_the_verdict_twin_cards_look_and_sound_the_same(kind, way):
    card = family.make("act", "", "Otter") if kind == "own" else card_of(kind, 3)
    assert observed(card, WAYS[way]) == observed(twin_of(card), WAYS[way])


def test_the_twins_differ_once_a_verdict_tells_the_secret():
    card, taps = card_of("act", 3), ("play start", "play miss", "onward")
    assert observed(card, WAYS["race"], taps) != observed(twin_of(card), WAYS["race"], taps)


def puzzling(dealt, card):
    """All that a phone shows and says of a round's first puzzle, before it is answered."""
    attempt = Attempt(dealt._replace(cards=(card, *dealt.cards[1:])), ANYONE)
    storage = MemoryStorage({f"gamenight:{ATTEMPT.name}": ATTEMPT.text(attempt)})
    phone, seen = Phone(storage, FIVE, can_speak=True), []
    for action in ("resume", "speak", "play start", "speak", "pick answer 0"):
        phone.tap(*phone.offers(action))
        seen.append((phone.markup, list(phone.device.asked)))
    phone.tap("play answer 0")
    return seen, phone.markup


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_of_quick_five_looks_and_sounds_like_its_twin_until_it_is_answered(level):
    dealt = Round.deal(level, Random(level), quiet=True)
    for card in dealt.cards:
        (before, marked), (twin_before, twin_marked) = puzzling(dealt, card), puzzling(dealt, twin_of(card))
        assert before == twin_before
        assert marked != twin_marked
