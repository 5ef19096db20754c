"""One family card from what somebody typed."""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby

from gamenight.cadoo.cards import COMBO, FIRST_KINDS, KINDS, LONGEST_ANSWER, LONGEST_TEXT, TASKS, Card
from gamenight.cadoo.family.pictures import picture_for

MAX_BYTES = 1_000_000
MAX_CARDS = 5_000
MAX_CHOICES = 6

OWN_KINDS = (*FIRST_KINDS, "question")  # the kinds that can be made of words alone
NO_HINT = "One of our own words"

_COLOUR_CODE = r"\x1b\[[\d;]*m"  # in text copied from a terminal
_INVISIBLE = re.compile(
    f"{_COLOUR_CODE}|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\ufeff]"
)
_BROKEN = re.compile("[\ud800-\udfff\ufffd]")
_MANY_MARKS = re.compile(r"[^\w\s\x00-\xff]{32,}")
_LEVEL = re.compile(r"(?:level ?)?([123])(?:[.,]0*)?(?:e\+00)?", re.IGNORECASE)
_USUAL_LEVELS: dict[object, int | None] = {None: None, "": None, "1": 1, "2": 2, "3": 3}


class DeckError(ValueError):
    """A card or a whole file was refused. The message is for the family to read."""


def make(
    kind: str, text: str, answer: str, level: int | str | None = None, choices: Iterable[str] = ()
) -> Card:
    """A family card. The same content always gets the same id, whatever its capitals.

    Only a question has `choices`. Its answer is put first among them, unless it is there already.
    """
    return of_tidy_words(kind, tidy(text), tidy(answer), level, [tidy(choice) for choice in choices])


def of_tidy_words(kind: str, text: str, answer: str, level: int | str | None, choices: list[str]) -> Card:
    """`make`, for words that have been through `tidy`."""
    kind, picture = known_kind(kind), ""
    if KINDS[kind].deck == COMBO:
        if not answer:
            raise DeckError(f"{KINDS[kind].name} needs an answer: the secret word.")
        text, picture = text or NO_HINT, picture_for(answer)
    elif not text:
        raise DeckError(f"{KINDS[kind].name} needs a text: the {'task' if kind in TASKS else 'question'}.")
    elif not answer and kind not in TASKS:
        raise DeckError(f"{KINDS[kind].name} needs an answer as well as a question.")
    _check("text", text, LONGEST_TEXT)
    _check("answer", answer, LONGEST_ANSWER)
    number = _USUAL_LEVELS[level] if level in _USUAL_LEVELS else _level(level)
    content = f"{kind}\n{text}\n{answer}\n{number}"
    if kind == "question" and any(choices):
        answer, choices = _with_answer(answer, choices)
        if len(choices) > 1:
            content = "\n".join((content, *sorted(map(str.casefold, choices))))
            return Card(_id(content), kind, number, text, answer, choices=tuple(map(_tile, choices)))
    return Card(
        _id(content), kind, number, text, answer, picture, moving=kind in TASKS, noisy=kind == "sound"
    )


def tidy(words: str) -> str:
    """One line with single spaces, and nothing in it that cannot be seen."""
    if not (words.isascii() and words.isprintable()):
        words = unicodedata.normalize("NFC", _MANY_MARKS.sub(_sorted_accents, _INVISIBLE.sub("", words)))
    return " ".join(words.split())


def plain(name: str) -> str:
    """A name without its capitals, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


# A kind that needs our own pictures or sounds is only a question when words are all that it has.
_OWN_KIND = {kind: kind if kind in OWN_KINDS else "question" for kind in KINDS}
_KIND_NAMES = {plain(name): _OWN_KIND[kind] for kind in KINDS for name in (kind, KINDS[kind].name)} | {
    "acting": "act",
    "drawing": "draw",
    "sculpting": "sculpt",
    "sounds": "sound",
    "stunts": "stunt",
}


def is_kind(name: str) -> bool:
    return plain(name) in _KIND_NAMES


def is_level(name: str) -> bool:
    return bool(_LEVEL.fullmatch(name))


def known_kind(name: str) -> str:
    if kind := _OWN_KIND.get(name) or _KIND_NAMES.get(plain(name)):
        return kind
    cause = f"{quoted(name)} is not a kind of card" if tidy(name) else "The kind is missing"
    raise DeckError(f"{cause}. Use one of: {', '.join(kind.replace('-', ' ') for kind in OWN_KINDS)}.")


def quoted(words: str) -> str:
    """Somebody's words, made fit for a message."""
    words = _BROKEN.sub("?", tidy(words[:200]))
    return f"“{words[:30]}…”" if len(words) > 30 else f"“{words}”"


def _id(content: str) -> str:
    return f"family-{sha256(content.casefold().encode()).hexdigest()[:12]}"


def _check(name: str, words: str, longest: int) -> None:
    if len(words) > longest:
        raise DeckError(f"The {name} has {len(words):,} characters, and a card has room for {longest}.")
    if not words.isascii() and _BROKEN.search(words):
        raise DeckError(f"The {name} has a damaged character in it. Please type it again.")


def _with_answer(answer: str, choices: list[str]) -> tuple[str, list[str]]:
    """The answer as its choice spells it, and each different choice once."""
    choices = list(dict.fromkeys(filter(None, choices)))
    if answer not in choices:
        answer = next((choice for choice in choices if choice.casefold() == answer.casefold()), answer)
    if answer not in choices:
        choices.insert(0, answer)
    if len(choices) > MAX_CHOICES:
        raise DeckError(f"There are {len(choices):,} choices, and a card has room for {MAX_CHOICES}.")
    for choice in choices:
        _check("choice", choice, LONGEST_ANSWER)
    return answer, choices


def _tile(choice: str) -> str:
    """A tile that starts with a colon names a picture, so such a choice becomes the caption of none."""
    return f":: {choice}" if choice[0] == ":" else choice


def _sorted_accents(marks: re.Match[str]) -> str:
    """Normalising sorts each run of accents in quadratic time, unless it finds them sorted."""
    parts = "".join(unicodedata.normalize("NFD", mark) for mark in marks[0])
    runs = groupby(parts, lambda part: unicodedata.combining(part) > 0)
    return "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)


def _level(level: int | str | None) -> int | None:
    name = tidy(unicodedata.normalize("NFKC", tidy(str(level))[:40]))
    if name.casefold() in ("", "-", "any", "n/a"):
        return None
    if match := _LEVEL.fullmatch(name):
        return int(match[1])
    raise DeckError(f"The level must be 1, 2, 3 or empty, not {quoted(name)}.")
