"""Works out how a file is laid out: its separator, and whether it has a header, only rows, or only words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from gamenight.cadoo.cards import TASKS
from gamenight.cadoo.family import cells, headings, labelled
from gamenight.cadoo.family.export import COLUMNS
from gamenight.cadoo.family.making import DeckError, is_kind, is_level, plain
from gamenight.cadoo.family.table import DIVIDERS, GAP, SEPARATORS, Row, rows

_SAMPLE = 40  # how many rows are looked at
_OWN_NAMES = {"kind": "kind", "level": "level", "secret": "answer"} | dict.fromkeys(("text", "hint"), "text")
_CARD_TEXT = {"text", "hint", "secret", "question", "answer", "term", "meaning", "right"}
_NO_SEPARATOR = re.compile(r"://|\{\{c[^{}]*+\}\}")  # in an address, and in one of Anki's gaps
_OWN_SEPARATOR = re.compile(r"([/:;|=~#@%^\\<>$&+-])\1{1,19}>?|[-=]>|[→⇒，、；]")


class Layout(NamedTuple):
    # "header": named columns; "kinds": rows that start with a kind; "pairs": rows without; "words": no rows;
    # "quiz": questions with their choices and answers after them, as in "Q: … A: …"
    style: Literal["header", "kinds", "pairs", "words", "quiz"]
    separator: str
    header: Row | None = None
    rival: str | None = None  # another separator that may be meant; empty for none at all
    sure: bool = True  # that the header is one


def heading(cell: str) -> str:
    """The column of our own format that a header's cell names, like "level" for "Level (1-3)"; else empty."""
    label = headings.label(cell)
    if label in ("question", "answer") and plain(cell).startswith(label):
        return "text" if label == "question" else label
    return _OWN_NAMES.get(label, "")


def columns(header: Row) -> dict[str, int]:
    """Where each column of our own format is. A column's own name wins over another word for it."""
    places, names = {}, list(map(heading, header.cells))
    for name in COLUMNS:
        found = [place for place, each in enumerate(names) if each == name]
        found = [place for place in found if plain(header.cells[place]) == name] or found
        if len(found) > 1:
            raise DeckError(f"Line {header.line} has more than one column for the {name}. Keep only one.")
        if found:
            places[name] = found[0]
    return places


def find(text: str, kind: str, separator: str | None = None) -> Layout:
    """`kind` is that of the rows that name none. A `separator` is used in place of looking for one."""
    marks = [mark for mark in SEPARATORS if mark in text] if separator is None else [separator]
    samples = {mark: _sample(text, mark) for mark in marks}
    if found := _with_header(samples):
        return found
    samples = {mark: _without_comments(sample) for mark, sample in samples.items()}
    for mark, sample in samples.items():
        wide = _wide(sample)
        if wide and 2 * sum(is_kind(row.filled[0]) for row in wide) >= len(wide) >= len(sample) / 2:
            return Layout("kinds", mark)
    # One column of a spreadsheet, saved with empty ones beside it?
    narrow = next((mark for mark, sample in samples.items() if not _wide(sample)), "")
    lines = [" ".join(row.filled) for row in _without_comments(_sample(text, narrow))]
    if labelled.has_labels(lines):
        return Layout("quiz", narrow)
    if separator is not None:
        found = Layout("pairs", separator) if _wide(samples[separator]) else None
    else:
        found = Layout("pairs", "\t") if _wide(samples.get("\t", [])) else None
        if not found and kind not in TASKS:
            found = _separated(text, samples, lines, narrow)
    if found:
        return found
    if kind not in TASKS and labelled.alternates(lines):
        return Layout("quiz", narrow)
    if separator is None and kind not in TASKS:
        return _partly_separated(samples, narrow)
    return Layout("words", narrow)


def is_typed_list(text: str, separator: str) -> bool:
    """A person puts a space after each comma, and a spreadsheet does not."""
    return separator in ("、", "，") or (separator in (",", ";") and _spaced(text, separator))


def are_alike(body: list[Row]) -> bool:
    """Whether every column is just more short words, all different."""
    width = min(max((len(row.cells) for row in body), default=0), 30)
    found = [
        filled for place in range(width) if (filled := [row.cell(place) for row in body if row.cell(place)])
    ]
    if any(cells.repeats(column) or cells.share(_is_no_word, column) > 0.5 for column in found):
        return False
    lengths = list(map(cells.length, found))
    return len(found) > 1 and max(lengths) <= 4 and max(lengths) - min(lengths) < (1 if width == 2 else 2)


def _is_no_word(cell: str) -> bool:
    return cells.is_number(cell) or cells.is_file(cell) or cells.is_question(cell) or is_level(cell)


def _spaced(text: str, separator: str) -> bool:
    """Separators that only pad a row do not count."""
    after = re.findall(rf"{re.escape(separator)}([^\n{re.escape(separator)}])", text[:20_000])
    return 2 * sum(map(str.isspace, after)) > len(after)


def _sample(text: str, separator: str) -> list[Row]:
    return list(islice(rows(text, separator), _SAMPLE))


def _without_comments(sample: list[Row]) -> list[Row]:
    return [row for row in sample if not cells.is_comment(row.filled[0])] or sample


def _wide(sample: list[Row]) -> list[Row]:
    return [row for row in sample if len(row.filled) > 1]


def _with_header(samples: dict[str, list[Row]]) -> Layout | None:
    # A title may name two columns by chance ("Questions, answers"), so the row that names most is the header.
    best, found = 0.0, None
    for mark, sample in samples.items():
        wide = _wide(sample)
        first = next((row for row in wide if not cells.is_comment(row.filled[0])), None)
        for row in _before_the_cards(wide):
            body = [other for other in sample if other.line > row.line]
            score, sure = _as_header(row, _without_comments(body), first is None or row.line <= first.line)
            if score > best:
                best, found = score, Layout("header", mark, row, sure=sure)
    return found


def _before_the_cards(wide: list[Row]) -> Iterator[Row]:
    def is_card(row: Row) -> bool:
        return len(row.filled) > 2 and is_kind(row.filled[0]) and not headings.label(row.filled[1])

    return takewhile(lambda row: not is_card(row) or headings.label(row.filled[0]) == "question", wide)


def _as_header(row: Row, body: list[Row], is_first: bool) -> tuple[float, bool]:
    """How much like a header a row is (0 is not at all), and whether that is beyond doubt."""
    filled = tuple(row.filled[:100])
    labels = headings.labels(filled)
    known = [label for label in labels if label]
    if not known or any(_is_card_cell(cell, label) for cell, label in zip(filled, labels, strict=True)):
        return 0, False
    if cells.is_comment(filled[0]) and not _wide(body):
        return 0, False
    named = len(set(known) & {*_CARD_TEXT, "kind", "level"})
    if named < 2 and not (named and len(known) > 2):
        # One word is too little to go on, except at the very top of a table.
        enough = named or len(known) == len(labels) or len(known) > 1
        if not (is_first and enough and _wide(body)) or cells.length(filled) > 3:
            return 0, False
    elif not is_first and len(known) < len(labels) and are_alike([row, *body]):
        return 0, False
    one_word_each = cells.length([cell for other in body for cell in other.filled[:30]]) < 1.5
    sure = len(known) == len(labels) or named > 2 or not (one_word_each and are_alike([row, *body]))
    return 2 * named + len(known), sure


def _is_card_cell(cell: str, label: str) -> bool:
    return not label and (is_kind(cell) or (cell.endswith("?") and cell.count(" ") > 2))


def _separated(text: str, samples: dict[str, list[Row]], lines: list[str], narrow: str) -> Layout | None:
    """A mark may belong to a phrase, so it separates only if nearly every line has one."""
    marks = (
        found[0] for line in lines if (found := _OWN_SEPARATOR.search(_NO_SEPARATOR.sub("", line[:400])))
    )
    own = [mark for mark, _ in Counter(marks).most_common(1)]
    dividers = [mark for mark in (*DIVIDERS, GAP) if mark in text and len(lines) > 1]
    tried = samples | {mark: _without_comments(_sample(text, mark)) for mark in (*own, *dividers)}
    fits = {mark: sample for mark, sample in tried.items() if _nearly_all_wide(sample)}
    usual = max((mark for mark in "|;," if mark in fits), key=lambda mark: _fit(text, mark, fits), default="")
    if usual and not is_typed_list(text, usual) and not (own and own[0] in fits and usual in own[0]):
        return Layout("pairs", usual)
    if own and own[0] in fits:
        return Layout("pairs", own[0])
    divider = next((mark for mark in dividers if mark in fits), "")
    # In "cat: a small, furry pet" the divider comes first.
    if usual and not (divider and all(usual not in row.cells[0] for row in fits[divider]) and divider != GAP):
        return Layout("pairs", usual)
    if not divider:
        return None
    left, right = ([row.filled[place] for row in _wide(fits[divider])] for place in (0, 1))
    if any(cells.share(test, left) > 0.5 for test in (cells.is_question, cells.is_number, cells.is_sum)):
        return Layout("pairs", divider)
    if cells.are_lists(right) or 2 * sum(map(cells.is_example, right, left)) > len(right):
        return Layout("pairs", divider)
    if cells.share(lambda cell: " " in cell and cell.split()[-1][0].isupper(), right) > 0.5:
        return Layout("words", narrow, rival=divider)  # titles, like "Frozen: The Musical"
    return Layout("pairs", divider, rival=None if cells.length(right) > 3 else narrow)


def _nearly_all_wide(sample: list[Row]) -> bool:
    """A title, a section's heading or a question that lacks its answer does not count against it."""
    top = list(takewhile(lambda row: len(row.filled) == 1, sample))
    body = [row for row in sample[len(top) :] if len(row.filled) > 1 or not _stands_alone(row.filled[0])]
    is_title = len(top) < 3 and (
        len(body) > len(top) or any(headings.is_list_title(r.filled[0]) for r in top)
    )
    return bool(body) and len(_wide(body)) >= 0.8 * (len(body) + (0 if is_title else len(top)))


def _stands_alone(line: str) -> bool:
    return line.endswith("?") or headings.is_list_title(line)


def _fit(text: str, mark: str, samples: dict[str, list[Row]]) -> tuple[bool, bool, int]:
    """The right separator breaks no quotes, is not a sentence's comma, and makes rows of one width."""
    widths = Counter(len(row.cells) for row in _wide(samples[mark]))
    whole = not any(row.unclosed for row in samples[mark])
    return whole, mark == "|" or not _spaced(text, mark), max(widths.values())


def _partly_separated(samples: dict[str, list[Row]], narrow: str) -> Layout:
    """Only some lines have commas. Each may be one phrase, or several words."""
    for mark, sample in samples.items():
        wide = _wide(sample)
        if 2 * len(wide) >= len(sample) and len(wide) > 1:
            return Layout("pairs", mark, rival=narrow)
        often = (3 if len(wide) > 1 else 2) * len(wide) >= len(sample)
        if wide and (often or any(len(row.filled) > 3 for row in wide)):
            return Layout("words", narrow, rival=mark)
    return Layout("words", narrow)
