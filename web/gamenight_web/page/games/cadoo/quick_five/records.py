"""What Quick five stores: the round in hand, and each person's best."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gamenight import shapes
from gamenight.cadoo.cards import LEVELS
from gamenight.cadoo.quick import LENGTH, Round
from gamenight_web.page.household.person import Person
from gamenight_web.page.storage.documents import Data, Document

ANYONE = ""  # the id of whoever plays without saying who they are
MOST_BESTS = 600
LONGEST_ROUND_MS = 24 * 60 * 60 * 1000


class Score(NamedTuple):
    right: int
    milliseconds: int

    @property
    def rank(self) -> tuple[int, int]:
        """More right is better, and time settles a draw."""
        return self.right, -self.milliseconds


class Attempt(NamedTuple):
    round: Round
    person: str = ANYONE
    milliseconds: int = 0  # spent on its puzzles so far
    beat_best: bool = False  # set when the round ends

    @property
    def score(self) -> Score:
        return Score(self.round.score, self.milliseconds)


# By person and level: a child who has moved up does not have to beat an easier round.
Bests = Mapping[tuple[str, int], Score]


def ids_of(person: Person | None) -> tuple[str, ...]:
    """A person from joined households has several, and plays under the first."""
    return (person.id, *person.also) if person else (ANYONE,)


def best_of(bests: Bests, ids: Iterable[str], level: int) -> Score | None:
    scores = (bests[key] for id_ in ids if (key := (id_, level)) in bests)
    return max(scores, key=lambda score: score.rank, default=None)


def joined(earlier: Bests, later: Bests) -> Bests:
    """The better of each pair. Past the limit, those that were set longest ago give way."""
    bests = dict(earlier)
    for key, score in later.items():
        bests[key] = max(bests.pop(key, score), score, key=lambda each: each.rank)
    return dict(list(bests.items())[-MOST_BESTS:])


def _milliseconds(data: Data) -> int:
    return shapes.whole(data.get("milliseconds"), "its time", 0, LONGEST_ROUND_MS)


def _person(data: Data) -> str:
    return shapes.text(data.get("person"), "its player", 80)


def _read_attempt(data: Data) -> Attempt:
    beat_best = shapes.flag(data.get("beat_best"), "whether it was a best")
    return Attempt(Round.from_data(data.get("round")), _person(data), _milliseconds(data), beat_best)


def _read_bests(data: Data) -> Bests:
    rows = [
        shapes.record(row, "a score") for row in shapes.items(data.get("bests"), "its scores", 0, MOST_BESTS)
    ]
    return {
        (_person(row), shapes.one_of(row.get("level"), "a score's level", LEVELS)): Score(
            shapes.whole(row.get("right"), "a score", 0, LENGTH), _milliseconds(row)
        )
        for row in rows
    }


def _write_bests(bests: Bests) -> Data:
    return {"bests": [{"person": id_, "level": level, **s._asdict()} for (id_, level), s in bests.items()]}


ATTEMPT = Document[Attempt](
    "cadoo.five",
    "round of Quick five",
    _read_attempt,
    lambda attempt: {**attempt._asdict(), "round": attempt.round.to_data()},
)
BESTS = Document[Bests](
    "cadoo.bests",
    "list of best scores",
    _read_bests,
    _write_bests,
    merge=lambda mine, theirs: joined(theirs, mine),
)
