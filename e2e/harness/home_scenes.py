"""Home with a ribbon, Quick five and the Studio, each as what is stored, the address and the taps."""

import json
from itertools import count
from random import Random

from gamenight.cadoo.cards import BAND
from gamenight.cadoo.quick import Round
from gamenight_web.page.games.cadoo.quick_five.records import ANYONE, ATTEMPT, BESTS, Attempt, Score
from gamenight_web.page.games.cadoo.studio.desk import ideas
from tests.page.pastimes import FIVE, STUDIO, family
from tests.page.playing import new_game
from tests.page.saves import drawing


def home_scenes(names):
    people = {**family(names), "gamenight:cadoo.bests": BESTS.text({("ben", 2): Score(4, 83_000)})}

    def five(level, wanted, *taps, marked=2, person=None):
        """The third puzzle is the one that is wanted, and `marked` puzzles have been played."""
        rounds = (Round.deal(level, Random(seed)) for seed in count())
        dealt, third = next((each, card) for each in rounds for card in each.cards if wanted(card))
        others = [card for card in dealt.cards if card != third]
        dealt = dealt._replace(cards=(*others[:2], third, *others[2:]))
        while len(dealt.results) < marked:
            dealt = dealt.play(_move(dealt, right=dealt.at != 1))
        attempt = Attempt(dealt, ("ada", "ben", "mum")[level - 1] if person is None else person, 95_000)
        taps = ("resume", "play next", *taps)
        return {**people, "gamenight:cadoo.five": ATTEMPT.text(attempt)}, FIVE, taps

    def is_big(card):
        return len(card.scene) > 3 and not card.preview

    fish = {
        "format": 1,
        "work": json.loads(*drawing(0).values()),
        **max(ideas("draw"), key=lambda idea: len(idea.word))._asdict(),
    }
    pad = {**people, "gamenight:studio.draw": json.dumps(fish)}
    playing = new_game("cadoo", list(names[:3])).device.storage
    return {
        "home-ribbon": ({key: text for key, text in playing.items() if key.startswith("gamenight:")}, "", ()),
        "five-who": (five(2, is_big)[0], FIVE, ()),
        "five-puzzle": five(3, is_big),
        "five-pictures": five(1, lambda card: card.kind == "most-or-least"),
        "five-picked": five(1, lambda card: card.scene and not card.preview, "pick answer 1"),
        "five-study": five(2, lambda card: card.preview),
        "five-band": five(3, lambda card: card.kind == BAND),
        "five-marked": five(3, is_big, "play answer 1"),
        "five-skipped": five(3, lambda card: len(card.text) > 120 and not card.scene, "play miss"),
        "five-result": five(2, is_big, marked=5),
        "five-too-easy": five(2, is_big, marked=5, person=ANYONE),
        "five-help": ({}, FIVE, ("help",)),
        "studio": (pad, STUDIO, ()),
        "studio-clay": ({}, STUDIO, ("medium sculpt",)),
        "studio-keep": (pad, STUDIO, ("keep", "maker ben")),
    }


def _move(dealt, *, right):
    card = dealt.card
    if dealt.phase != "puzzle":
        return dealt.moves[0]
    if not right:
        return ("miss",)
    if card.kind == BAND:
        return "note", card.answer.split()[len(dealt.band.played)]
    return "answer", str(next(filter(card.is_right, range(len(card.choices)))))
