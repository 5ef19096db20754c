"""Stored games at chosen moments, for tests with a browser and without."""

import json
from cmath import exp, tau
from random import Random

from gamenight import Match
from gamenight.cadoo import deck
from gamenight.cadoo.cards import KINDS
from gamenight.clueno import bots
from gamenight_web.page.games.cadoo.crafts.work import Trace, Work
from gamenight_web.page.games.clueno.counsel import counselling
from gamenight_web.page.platform.headless import MemoryStorage
from gamenight_web.page.storage import disk

NAMES = ("Ada", "Ben", "Mum", "Gus", "Ivy", "Dad")


def stored(match, *, bots=(), notebooks=(), briefed=0, **table):
    """One person among bots is holding the device. The porter comes only to a notebook that asks."""
    people = [seat for seat, level in enumerate(bots) if not level]
    document = {
        "format": 2 if match.game == "clueno" else 1,
        "over": match.over,
        "match": match.dumps(),
        "players": [{"bot": level} for level in bots],
        "table": table,
        "notes": [
            {"porter": False, **book, "briefed": briefed} for book in notebooks or [{}] * len(match.names)
        ],
        "holder": people[0] if len(people) == 1 else None,
    }
    return MemoryStorage({disk.PREFIX + match.game: json.dumps(document, separators=(",", ":"))})


def documents(storage):
    """Each stored text by its name."""
    return {name: storage.get(disk.PREFIX + name) for name in disk.names(storage)}


def written_by_another_tab(storage, texts):
    storage.update(texts)
    disk.restamp(storage)


def drawing(turn):
    """A fish, stored as the drawing of a turn."""

    def oval(x, y, wide, high):
        return [(x + wide * (z := exp(1j * tau * n / 40)).real, y + high * z.imag) for n in range(42)]

    strokes = [
        ("orange", oval(-40, 20, 250, 160)),
        ("orange", [(205, 20), (210, 15), (380, -120), (385, -115), (385, 150), (380, 155), (205, 25)]),
        ("black", oval(-170, -20, 14, 14)),
        ("purple", oval(-120, 20, 80, 130)[33:] + oval(-120, 20, 80, 130)[2:8]),
        ("blue", oval(-350, -170, 30, 30)),
        ("blue", oval(-290, -290, 42, 42)),
        ("green", [(-400 + 20 * n, 350 + 28 * exp(0.8j * n).imag) for n in range(41)]),
    ]
    marks = (
        Trace("crayon", colour, [(int(x), int(y), 10) for x, y in line]).mark() for colour, line in strokes
    )
    document = {"format": 1, **Work("draw", tuple(marks)).to_data()}
    return {f"gamenight:drawing.cadoo.{turn:04}": json.dumps(document)}


def card_of(kind, level=2, where=lambda card: True):
    return next(card for card in deck.written(kind) if card.level == level and where(card))


def cadoo(turns=(), card=None, moves=(), names=NAMES[:4], **options):
    """`turns` are spots taken in turn: "a1" by a SOLO, "a1+2" shared with side 2, "-" a miss.

    Then `card` is rolled, if there is one, and `moves` are played.
    """
    log = []
    for turn in turns:
        spot, _, guesser = turn.partition("+")
        log += [_roll(card_of("act" if guesser else "stunt")), ["start"]]
        named = [[f"guessed {guesser}"]] if guesser and len(names) > 2 else []
        log += [["miss"]] if spot == "-" else [["got-it"], *named, [f"place {spot}"]]
    log += [_roll(card)] if card else []
    if card and card.deck == "combo" and "ages" in options:  # chance also picks whom it must suit
        log[-1].insert(2, f"{(len(turns) + 1) % len(names)} 0")
    log += [[move] for move in moves]
    fresh = json.loads(Match.start("cadoo", names, **options).dumps())
    return Match.loads(json.dumps({**fresh, "log": log}))


def _roll(card):
    return ["roll", KINDS[card.kind].deck, card.to_data()]


def has_a_deep_lesson(view):
    """The porter has put together what the clerk cannot."""
    return view.phase == "finish" and [*counselling(view)][-1].is_deep


def clueno(until, names=NAMES[:4], **options):
    """Middle bots play seeded games until `until` holds for the view of the seat that moves next."""
    for seed in range(200):
        match, rng = Match.start("clueno", names, seed=seed, **options), Random(seed)
        while not until(view := match.view(match.seat)) and not match.over:
            match.play(bots.choose("middle", view, rng))
        if until(view):
            return match
    raise AssertionError("No seeded game reached that moment.")
