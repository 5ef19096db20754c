"""Games of Cadoo with chosen cards, for tests with a browser and without."""

import json

from gamenight import Match
from gamenight.cadoo.cards import COMBO, Card
from gamenight.cadoo.together import FAMILY, MASCOT
from tests.page.saves import cadoo, card_of

BAND = Card(
    "band-test",
    "copy-the-band",
    1,
    "Watch the band, then play the same.",
    "drum banjo trumpet maracas",
    scene=(("drum", "banjo", "trumpet", "maracas"),),
)
THREE_HEARTS = ("a2", "b2", "c2")
BEN_HAS_THREE = ("a1", "a4", "-", "-", "-", "b4", "-", "-", "-", "c4", "-", "-")


def _deal(want, rng):
    return card_of("draw" if want.deck == COMBO else "stunt", 1)


def together(turns, names=("Ada", "Ben"), mood="playful"):
    """`turns` are the family's spots, with "-" for a miss. With None, they play well until they have won."""
    for seed in range(100):
        ages = [[1], *[[3]] * (len(names) - 1)]
        match = Match.start("cadoo", names, seed=seed, together=mood, may_stop=True, ages=ages)
        for spot in ["best"] * 40 if turns is None else turns:
            if match.over or not _take_turn(match, spot):
                break
        else:
            return match
        if match.over and (turns is not None or match.view(None).winners):
            return match
    raise AssertionError("No seeded match went that way.")


def one_board_won(names=("Ada", "Ben")):
    match = together((), names, "sleepy")
    while not match.view(None).together.boards:
        _take_turn(match, "best")
    return match


def won_after_missing(card):
    """Ada misses `card` and all that follow, and Ben wins."""
    match = cadoo((), card, ["start", "miss"], ["Ada", "Ben"], ages=[[2], [2]])
    saved = json.loads(match.dumps())
    roll = [["roll", "solo", card_of("stunt").to_data()], ["start"]]
    for spot in ("a1", "b1", "c1", "d1"):
        saved["log"] += [*roll, ["got-it"], [f"place {spot}"], *[*roll, ["miss"]] * (spot != "d1")]
    return Match.loads(json.dumps(saved))


def _take_turn(match, spot):
    """False if the mascot has taken the spot."""
    board = match.view(None).board
    if spot == "best":
        spot = max(board.open_spots(), key=lambda each: board.promise(each, FAMILY, MASCOT))
    if spot != "-" and board.at(spot):
        return False
    match.play(("roll",), supply=_deal)
    match.play(("start",))
    match.play(("miss",) if spot == "-" else ("got-it",))
    while match.view(None).phase in ("guesser", "place"):
        moves = match.view(match.seat).moves
        match.play(("place", spot) if ("place", spot) in moves else moves[0])
    return True
