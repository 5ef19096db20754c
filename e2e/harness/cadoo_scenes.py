"""Cadoo's screens in play."""

import json

from gamenight.cadoo import deck
from gamenight.cadoo.cards import Card
from gamenight_web.page.games.cadoo.lessons import LESSONS
from tests.page.games.cadoo.games import BAND, THREE_HEARTS, one_board_won, together
from tests.page.saves import cadoo, card_of, drawing, stored

BUSY_BOARD = ("d1", "a4", "a1", "b4+1", "a3", "c4", "b2+0", "c2", "-", "-", "d3", "-")
TIED_BOARD = ("a1", "b1", "b2", "a2", "d1", "c1", "c2", "d2", "a3", "b3", "b4", "a4", "d3", "c3", "c4", "d4")
FIRST_SEVEN = ("a1", "-", "b1", "-", "c1", "-", "d1")
FISH = Card("draw-fish", "draw", 1, "It lives in the water.", "Fish", "fish")
FRUIT = Card(
    "code-fruit",
    "crack-the-code",
    2,
    "What comes next?",
    "Strawberry",
    scene=((":strawberry:", ":watermelon:", ":strawberry:", ":watermelon:", "?"),),
    choices=(":strawberry: Strawberry", ":watermelon: Watermelon", ":pineapple: Pineapple", ":lemon: Lemon"),
)
ODD_ONE = Card(
    "eyes-odd-one",
    "sharp-eyes",
    1,
    "Which one is different?",
    "Frog",
    scene=((":pig-face:", ":pig-face:"), (":frog:", ":pig-face:")),
    choices=(":pig-face: Pig", ":frog: Frog"),
)
TAUGHT = {"gamenight:cadoo.taught": json.dumps({"format": 1, "ids": [each.id for each in LESSONS]})}


def cadoo_scenes(names):
    """Each as its storage, its address and its taps."""

    def of(match, taps=(), more=(), **table):
        return {**stored(match, **table), **dict(more)}, "?game=cadoo", taps

    def scene(card=None, moves=(), taps=(), turns=BUSY_BOARD, more=(), **options):
        return of(cadoo(turns, card, moves, names, **options), taps, more)

    def longest(kind, level):
        cards = (card for card in deck.written(kind) if card.level == level)
        return max(cards, key=lambda card: len(card.text) + 60 * len(card.scene) + len("".join(card.choices)))

    def right_of(card):
        number = next(filter(card.is_right, range(len(card.choices))))
        return f"pick answer {number}", f"play answer {number}"

    start, peek, won = ("play start",), ("eyes-shut", "decode"), (*BUSY_BOARD, "-", "d4")
    teams, family = [names[:3], names[:2], [], []], names[:3]
    fives = [[f"{side} {each}" for each in range(1, 6)] for side in ("Owl", "Bee")]
    ages = {"ages": [[1], [2], [3], [3]], "turns": ()}
    pictures = {**drawing(3), **drawing(6)}
    pictured = card_of("most-or-least", 1)
    drawn = {**TAUGHT, **drawing(0)}
    return {
        "roll-first": scene(turns=()),
        "roll": scene(more=TAUGHT),
        "roll-rematch": of(cadoo(names=names), more=TAUGHT, earlier=[0]),
        "roll-told": scene(longest("crack-the-code", 3), ("start", "got-it", "place b3"), more=TAUGHT),
        "roll-drawn": scene(FISH, ("start", "got-it", "guessed 1", "place b1"), turns=(), more=drawn),
        "roll-teams": scene(teams=teams),
        "welcome-back": (left_long_ago(scene(FISH, ("start",))[0]), "", ("open cadoo",)),
        "solo-card": scene(longest("stunt", 2)),
        "combo-card": scene(FISH),
        "team-card": scene(card_of("sculpt"), teams=teams),
        "eyes-shut": scene(FISH, taps=peek[:1], teams=[names[:2]] * 4),
        "whispered": scene(
            card_of("act", 3),
            taps=("performer 1", *peek[:1]),
            teams=[names[:2], [], [], []],
            **{**ages, "ages": [[3, 1], [3], [3], [3]]},
        ),
        "decoded": scene(FISH, taps=peek),
        "memory-card": scene(card_of("sharp-eyes", where=lambda card: card.preview), taps=("play look",)),
        "acting": scene(card_of("act"), taps=start),
        "stunt": scene(longest("stunt", 3), taps=start),
        "stunt-ready": scene(longest("stunt", 1), taps=start, **ages),
        "paused": scene(longest("stunt", 3), taps=(*start, "timer")),
        "cadoo-menu": scene(taps=("menu",)),
        "choices": scene(longest("most-or-least", 1), taps=(*start, "pick answer 1"), **ages),
        "choices-marked": scene(pictured, taps=(*start, *right_of(pictured)), **ages),
        "question": scene(longest("question", 3), taps=start, **ages),
        "puzzle": scene(longest("sharp-eyes", 3), taps=start),
        "pointing": scene(ODD_ONE, taps=start, **ages),
        "long-words": scene(FRUIT, taps=start),
        "marked": scene(longest("sharp-eyes", 3), taps=(*start, "pick answer 1", "play answer 1")),
        "rebus": scene(longest("crack-the-code", 3), taps=start),
        "checking": scene(card_of("question", 3, lambda card: card.also), ("start",), peek, **ages),
        "tiles": scene(card_of("slow-reveal", 1), ("start", "lift 5", "lift 8", "lift 10"), **ages),
        "small-tiles": scene(card_of("slow-reveal", 3), ("start", "lift 14"), turns=(), ages=[[3]] * 4),
        "uncovered": scene(card_of("slow-reveal", 1), ("start",), ("uncover",), **ages),
        "band": scene(BAND, ("start", "note drum", "note banjo"), **ages),
        "pad": scene(FISH, taps=start, more=drawing(12)),
        "team-pad": scene(longest("draw", 3), taps=start, teams=teams),
        "peeking": scene(card_of("draw", 3, lambda card: len(card.answer) > 20), taps=(*start, *peek)),
        "clay": scene(card_of("sculpt"), taps=start),
        "missed": scene(card_of("act"), taps=(*start, "play miss")),
        "told": scene(FISH, taps=(*start, "play miss", "onward"), more=drawing(12)),
        "guesser": scene(FISH, ("start", "got-it")),
        "guesser-teams": scene(FISH, ("start", "got-it"), teams=[[], ["Al", "Bo"], [], ["Cy", "Di", "Ed"]]),
        "place": scene(FISH, ("start", "got-it", "guessed 1"), ("pick place b3",), more=drawing(12)),
        "locked": scene(FISH, ("start", "got-it", "guessed 1")),
        "together-roll": of(together(THREE_HEARTS, family), more=TAUGHT),
        "together-reply": of(together(THREE_HEARTS, family), pause="reply"),
        "together-board": of(one_board_won(family), pause="reply"),
        "together-won": of(together(None, family), more=drawing(1)),
        "together-lost": of(together("-" * 40, family)),
        "cadoo-won": scene(turns=won, more=pictures),
        "rematch-won": of(cadoo(won, names=names), more=pictures, earlier=[0, 1, None]),
        "team-won": scene(turns=won, teams=[names[:2], names, [], []]),
        "play-on": of(cadoo(FIRST_SEVEN, names=names[:2], teams=fives, ages=[[2] * 5] * 2)),
        "cadoo-tie": of(cadoo(TIED_BOARD, names=names[:2])),
        "gallery": scene(turns=won, taps=("gallery 0",), more=pictures),
    }


def left_long_ago(storage):
    save = {**json.loads(storage["gamenight:cadoo"]), "evening": "2020-01-03"}
    return {**storage, "gamenight:cadoo": json.dumps(save)}
