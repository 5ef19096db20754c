"""The first game teaches itself: the mascot says each rule as it first matters, once for each household."""

from collections.abc import Callable
from typing import NamedTuple

from gamenight import shapes
from gamenight.cadoo import standing
from gamenight_web.page.games.cadoo.moment import Moment, Step
from gamenight_web.page.games.cadoo.screens import words
from gamenight_web.page.storage.documents import Document
from gamenight_web.page.storage.store import Store

MOST_LESSONS = 200  # with room for those of later releases, which are kept

TAUGHT = Document[frozenset[str]](
    "cadoo.taught",
    "list of rules already explained",
    lambda data: frozenset(
        shapes.text(each, "a rule", 40)
        for each in shapes.items(data.get("ids"), "its rules", 0, MOST_LESSONS)
    ),
    lambda ids: {"ids": sorted(ids)[:MOST_LESSONS]},
    merge=frozenset.union,
)


class Lesson(NamedTuple):
    id: str  # permanent
    step: Step
    line: str
    matters: Callable[[Moment], object] = lambda now: True


def _race(now: Moment) -> bool:
    return now.view.together is None


def _missed(now: Moment) -> bool:
    return now.view.turns[-1].result == "missed"


def _board_won(now: Moment) -> bool:
    return bool(now.view.together and now.view.together.just_finished)


# Where several matter at once, the first is said, and the others wait for their next chance.
LESSONS = (
    Lesson("goal", "roll", "Get four in a row to win!", _race),
    Lesson(
        "together",
        "roll",
        "All of you against me! Four hearts in a row wins a board. Win two!",
        lambda now: not _race(now),
    ),
    Lesson(
        "three",
        "roll",
        "The dashed row needs one more token. Only a SOLO can finish it.",
        lambda now: _race(now) and standing.threats(now.view),
    ),
    Lesson(
        "full",
        "roll",
        "Nearly full! With no four in a row, the most tokens wins.",
        lambda now: standing.last_spots(now.view),
    ),
    Lesson(
        "undo",
        "roll",
        "A slip? Undo takes it back, until you roll.",
        lambda now: now.can_undo and not words.still_to_tell(now.view),
    ),
    Lesson(
        "solo",
        "face-down",
        "A SOLO is all yours. Get it right to win a spot.",
        lambda now: not now.in_a_team,
    ),
    Lesson(
        "team-solo",
        "face-down",
        "A SOLO is just for your team. You can all help!",
        lambda now: now.in_a_team,
    ),
    Lesson(
        "swap",
        "face-down",
        "Not keen? You can swap once, before you flip.",
        lambda now: ("swap",) in now.view.moves,
    ),
    Lesson(
        "combo",
        "hint",
        "In a COMBO only you see the secret. The others guess it.",
        lambda now: not now.in_a_team,
    ),
    Lesson(
        "team-combo",
        "hint",
        "Team-mates, no guessing! The first rival to guess shares your spot.",
        lambda now: now.in_a_team,
    ),
    Lesson("time", "challenge", "The timer never fails anyone. You all decide.", lambda now: now.time_is_up),
    Lesson(
        "check",
        "challenge",
        "Say your answer out loud. Then have it checked.",
        lambda now: (
            now.view.decoder not in (None, now.view.side)
            and not (now.time_is_up or now.checks_alone or now.peeked)
        ),
    ),
    Lesson("guesser", "guesser", "The first to guess shares the spot.", _race),
    Lesson(
        "share",
        "place",
        "A shared spot counts for both of you.",
        lambda now: _race(now) and now.view.guesser is not None and not now.view.locks,
    ),
    Lesson(
        "spot",
        "place",
        "Any open spot will do. Rows go across, down or corner to corner.",
        lambda now: not now.view.locks,
    ),
    Lesson("boards", "reply", "The first to win two boards wins the match.", _board_won),
    Lesson("mascot-miss", "reply", "When you miss, I always get a go.", _missed),
    Lesson(
        "mascot",
        "reply",
        "When you score, I only sometimes get a go.",
        lambda now: not (_missed(now) or words.still_to_tell(now.view)),
    ),
)


def due(now: Moment, store: Store) -> str:
    """The line to say now, if there is one."""
    taught = store.get(TAUGHT, frozenset())
    new = (each for each in LESSONS if each.step == now.step and each.id not in taught)
    return next((each.line for each in new if each.matters(now)), "")


def learn(now: Moment, store: Store) -> None:
    """As a moment is left, so that a reload before then does not take its lesson away."""
    if said := {each.id for each in LESSONS if each.line == now.lesson}:
        store.put(TAUGHT, store.get(TAUGHT, frozenset()) | said)
