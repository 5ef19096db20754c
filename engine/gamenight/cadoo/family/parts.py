"""Works out what each column of a table is, from its heading and from what it holds."""

import re
from collections import Counter

from gamenight.cadoo.cards import COMBO, KINDS, TASKS
from gamenight.cadoo.family import answers, cells, headings, layout
from gamenight.cadoo.family.making import is_kind, is_level, known_kind, plain, quoted
from gamenight.cadoo.family.settings import Doubt, Option, Settings
from gamenight.cadoo.family.shape import IS_A_HEADER, Table
from gamenight.cadoo.family.table import Row

Parts = tuple[str, ...]
Guess = tuple[Parts, Doubt | None]
_Reading = tuple[str, dict[int, str], int | None]  # a label, the columns' parts, and the column to tap

_MOST_LOOKED_AT = 100  # columns
_LIKE_A_HINT = re.compile(r"(?:an?|it|it['’]s|its|we|you|they|something|someone|somewhere)\b", re.IGNORECASE)
_LIKE_A_SECRET = re.compile(r"[a-z]+ing\b|.*\b[A-Z][a-z]+$|[A-Z][a-z]+ing\b")  # an action, or a title
_WHICH_SECRET = "Which column is the secret?"
_TRUE_OR_FALSE = ("true", "false", "yes", "no")


def guess(table: Table, kind: str | None) -> Guess:
    """A part for each column, and a doubt if another reading is plausible. `kind` is the user's choice."""
    columns = _Columns(table)
    if table.style == "quiz":
        return ("question", "answer", *["choice"] * (len(table.headings) - 2)), None
    if table.style == "kinds":
        return _after_the_kind(columns), None
    return (table.headings and _by_headings(columns)) or _by_contents(columns, kind)


class _Columns:
    """A sample of what each column holds."""

    def __init__(self, table: Table) -> None:
        self.table, self.rows = table, table.sample
        self.width = len(table.headings) or max((len(row.cells) for row in table.rows), default=1)
        self.labels = headings.labels(table.headings) or [""] * self.width
        self.held = [
            [cell for row in self.rows if (cell := row.cell(place))]
            for place in range(min(self.width, _MOST_LOOKED_AT))
        ]

    def cells(self, place: int) -> list[str]:
        return self.held[place] if place < len(self.held) else []

    def labelled(self, *labels: str) -> list[int]:
        return [place for label in labels for place, each in enumerate(self.labels) if each == label]

    def parts(self, given: dict[int, str]) -> Parts:
        return tuple(given.get(place, "ignored") for place in range(self.width))

    def name(self, place: int) -> str:
        heading = self.table.headings[place] if self.table.headings else ""
        return quoted(heading or "".join(self.cells(place)[:1]))

    def ask(self, question: str, *readings: _Reading) -> Guess:
        """The first reading is the guess."""
        options = [
            Option(label, Settings(parts=self.parts(given)), place) for label, given, place in readings
        ]
        return self.parts(readings[0][1]), Doubt(question, tuple(options))


def _after_the_kind(columns: _Columns) -> Parts:
    """Our own format with no header: kind, text, answer, level."""
    margin = min(row.cells.index(row.filled[0]) for row in columns.table.rows) if columns.rows else 0

    def word_comes_next(row: Row) -> bool:
        kind, rest = row.cell(margin), row.cells[margin + 2 :]
        return is_kind(kind) and KINDS[known_kind(kind)].deck == COMBO and all(map(is_level, rest[:1]))

    words_only = all(word_comes_next(row) and len(row.cells) < margin + 4 for row in columns.table.rows)
    order = ("kind", "secret", "level") if words_only else ("kind", "hint", "secret", "level")
    return (*["ignored"] * margin, *order)[: max(columns.width, margin + len(order) - 1)]


def _by_headings(columns: _Columns) -> Guess | None:
    given = {place: "level" for place in columns.labelled("level")[:1] if _holds_levels(columns.cells(place))}
    choices = sorted(columns.labelled("choice", "wrong"))
    for place in columns.labelled("kind"):
        held = columns.cells(place)
        if any(map(is_kind, held)) or (plain(columns.table.headings[place]) == "kind" and not choices):
            own = layout.columns(Row(_header_line(columns.table), columns.table.headings))
            if own.keys() & {"text", "answer"}:
                names = {"text": "hint", "answer": "secret"}
                given = {at: names.get(name, name) for name, at in own.items()}
                if "answer" not in own:
                    given |= dict.fromkeys(columns.labelled("term", "right")[:1], "secret")
                return columns.parts(given | dict.fromkeys(choices, "choice")), None
            given[place] = "kind"
            break

    asked = columns.labelled("question", *(("text", "hint") if choices else ()))
    right = columns.labelled("right", "answer") if choices else columns.labelled("answer", "right")
    if asked and (right or choices):
        given |= {asked[0]: "question"} | dict.fromkeys(choices, "choice")
        if not right:
            return _which_is_the_answer(columns, given, choices)
        if len(choices) == 1 and plain(columns.table.headings[choices[0]]).startswith("answer"):
            return _which_is_the_answer(columns, given, [right[0], *choices])  # It may be right as well.
        if not choices:
            unnamed = [at for at in columns.labelled("") if columns.cells(at) and at > asked[0]]
            if len(unnamed) > 1 and answers.points_at_choices(columns.rows, right[0], unnamed):
                given |= dict.fromkeys(unnamed, "choice")
            elif len(twins := [at for at in right if columns.labels[at] == "answer"]) > 1:
                return _which_is_the_answer(columns, given, twins)
        return columns.parts(given | {right[0]: "answer"}), None

    secrets = columns.labelled("answer") or columns.labelled("secret") or columns.labelled("term", "right")
    if not secrets:
        return None
    if len(secrets) > 1 and not columns.labelled("text", "hint", "meaning", "question"):
        return columns.parts(given | dict.fromkeys(secrets, "secret")), None
    hints = columns.labelled("text", "hint", "question")
    if not hints and not given:  # Beside a level, the first release ignored a definition.
        hints = columns.labelled("meaning") or [
            place for place in columns.labelled("") if cells.length(columns.cells(place)) >= 4
        ]
    if not hints and columns.labels[secrets[0]] in ("answer", "right") and any(map(_asks, columns.held)):
        return None
    given |= dict.fromkeys(hints[:1], "hint")
    if len(secrets) > 1:
        readings = [(columns.name(place), given | {place: "secret"}, place) for place in secrets[:6]]
        return columns.ask(_WHICH_SECRET, *readings)
    return columns.parts(given | {secrets[0]: "secret"}), None


def _header_line(table: Table) -> int:
    return next((line for line, reason in table.skipped if reason == IS_A_HEADER), 1)


def _holds_levels(column: list[str]) -> bool:
    """A column called "Level" may hold "Easy" or "B1", which are not ours."""
    return not column or any(is_level(cell) or cell.isdecimal() for cell in column)


def _asks(column: list[str]) -> bool:
    return cells.share(cells.is_question, column) > 0.5


def _by_contents(columns: _Columns, kind: str | None) -> Guess:
    places, given = _with_words(columns)
    is_solo = kind in KINDS and KINDS[kind].deck != COMBO and kind != "question"
    if is_solo and not columns.table.headings and len(places) + len(given) < 4:
        first = places[0] if places else 0
        return columns.parts(dict(enumerate(("question", "answer", "level"), first))), None
    # A secret may end in a question mark too, as "Guess Who?" does. So a short question must come first.
    asked = columns.labelled("question") + [
        place
        for place in places
        if _asks(columns.cells(place)) and (place == places[0] or cells.length(columns.cells(place)) >= 3)
    ]
    if asked and asked[0] in places and len(places) > 1:
        return _quiz(columns, given, asked[0], places)
    if len(places) > 1 and all(map(is_level, columns.cells(places[-1]))) and not columns.table.headings:
        given[places.pop()] = "level"
    if len(places) == 2 and (is_solo or _answers_a_statement(columns, *places)):
        return columns.parts(given | {places[0]: "question", places[1]: "answer"}), None
    places = [place for place in places if not all(map(cells.is_number, columns.cells(place)))] or places
    if len(places) == 2:
        parts, doubt = _pair(columns, given, *places)
        if kind == "question" and "hint" not in parts:
            return columns.parts(given | {places[0]: "question", places[1]: "answer"}), None
        return parts, doubt
    if len(places) > 2:
        return _several(columns, given, places)
    place = places[0] if places else 0
    as_secrets, as_questions = given | {place: "secret"}, given | {place: "question"}
    if columns.labels[place] == "question" or kind in TASKS:
        return columns.parts(as_questions), None
    if len(columns.rows) > 1 and cells.share(cells.is_question, columns.cells(place)) > 0.7:
        readings = ("Secrets", as_secrets, None), ("Questions with no answers yet", as_questions, None)
        return columns.ask("Are these secrets, or questions?", *readings)
    return columns.parts(as_secrets), None


def _with_words(columns: _Columns) -> tuple[list[int], dict[int, str]]:
    """The columns that may be card text, and the parts of those that are plainly something else."""
    places, given = [], {}
    for place, held in enumerate(columns.held):
        label = columns.labels[place]
        if label == "level" and _holds_levels(held):
            given[place] = "level"
        elif len(held) > 1 and columns.width > 1 and "kind" not in given.values() and all(map(is_kind, held)):
            given[place] = "kind"
        elif held and label not in ("aside", "level", "kind") and place not in columns.table.aside:
            places.append(place)
    # Columns called "Week 1" and "Week 2" are lists, if there is nothing else.
    places = places or [place for place, held in enumerate(columns.held) if held and place not in given]
    places = [place for place in places if cells.share(cells.is_file, columns.cells(place)) < 0.5] or places
    if len(places) > 1 and all(map(_is_list_mark, columns.cells(places[0]))):
        del places[0]
    return places, given


def _is_list_mark(cell: str) -> bool:
    return cell.rstrip(".)").isdecimal() or (len(cell) < 2 and cells.has_bullet(f"{cell} "))


def _answers_a_statement(columns: _Columns, first: int, second: int) -> bool:
    """As in "Bats are blind, False" and "7 x 8, 56"."""
    said, answered = columns.cells(first), columns.cells(second)
    if all(cell.casefold() in _TRUE_OR_FALSE for cell in answered):
        return cells.length(said) >= 3
    sums = all(map(cells.is_sum, said))
    return all(map(cells.is_number, answered)) and (sums or cells.length(said) >= 4)


def _quiz(columns: _Columns, given: dict[int, str], question: int, places: list[int]) -> Guess:
    given[question] = "question"
    others = [place for place in places if place > question] or [at for at in places if at != question]
    if named := [place for place in others if columns.labels[place] in ("answer", "right")]:
        return columns.parts(given | {named[0]: "answer"}), None
    usual = Counter(len(row.cells) for row in columns.rows).most_common(1)[0][0]
    if usual == others[0] + 1 and len(others) == 2 and 3 * len(columns.cells(others[1])) <= len(columns.rows):
        others.pop()  # A few rows are wider, by a stray comma or a level.
        return (*columns.parts(given | {others[0]: "answer"})[:usual], "level"), None
    if len(others) == 2 and all(map(is_level, columns.cells(others[1]))):
        given[others.pop()] = "level"
    if len(others) == 1:
        return columns.parts(given | {others[0]: "answer"}), None
    for key in (others[-1], others[0]):
        rest = [place for place in others if place != key]
        if len(rest) > 1 and answers.points_at_choices(columns.rows, key, rest):
            return columns.parts(given | dict.fromkeys(rest, "choice") | {key: "answer"}), None
    return _which_is_the_answer(columns, given, others)


def _which_is_the_answer(columns: _Columns, given: dict[int, str], places: list[int]) -> Guess:
    offered = given | dict.fromkeys(places, "choice")
    ticked = sum(bool(answers.ticked([row.cell(at) for at in places])) for row in columns.rows)
    if 2 * ticked > len(columns.rows):
        return columns.parts(offered), None
    readings: list[_Reading] = [
        (columns.name(place), offered | {place: "answer"}, place) for place in places[:8]
    ]
    alone = {place: part for place, part in given.items() if place not in places} | {places[0]: "answer"}
    # Topics repeat and explanations are long, and neither is a choice.
    first = cells.length(columns.cells(places[0]))
    rest = list(map(columns.cells, places[1:]))
    unlike = len(rest) < 3 and any(cells.repeats(held) or cells.length(held) > 2 * first + 3 for held in rest)
    readings.insert(
        0 if unlike else len(readings), (f"{columns.name(places[0])}, with no choices", alone, None)
    )
    return columns.ask("Which column is the answer?", *readings)


def _pair(columns: _Columns, given: dict[int, str], first: int, second: int) -> Guess:
    """Our own format has the hint first; a set of flash cards has the term first; or both are just words."""
    left, right = columns.cells(first), columns.cells(second)
    before, after = cells.length(left), cells.length(right)
    hint_first = given | {first: "hint", second: "secret"}
    term_first = given | {first: "secret", second: "hint"}
    both = given | {first: "secret", second: "secret"}
    hinting = cells.share(_LIKE_A_HINT.match, left) - cells.share(_LIKE_A_HINT.match, right)
    typed, labels = columns.table.typed, {columns.labels[first], columns.labels[second]}
    one_line = len(columns.rows) == 1 and columns.table.separator != "\t" and not given

    if one_line or labels == {"topic"}:
        return columns.parts(both), None
    if "meaning" in labels:
        return columns.parts(hint_first if columns.labels[first] == "meaning" else term_first), None
    is_defined = after >= 4 and after >= 2 * before and cells.share(_LIKE_A_SECRET.match, right) < 0.5
    if cells.share(cells.is_question, left) > 0.3:
        as_quiz = given | {first: "question", second: "answer"}
        both_ways = ("Hints for secrets", hint_first, None), ("Questions to answer", as_quiz, None)
        return columns.ask("Are these hints, or questions?", *both_ways)
    if cells.repeats(left) and not cells.repeats(right):
        return columns.parts(hint_first), None
    examples = sum(cells.is_example(row.cell(second), row.cell(first)) for row in columns.rows)
    if (is_defined or 2 * examples > len(columns.rows)) and "level" not in given.values():
        return columns.parts(term_first), None
    if "level" in given.values() or hinting >= 0.5 or before >= after + (2 if typed else 1):
        return columns.parts(hint_first), None
    if typed and not columns.table.headings and layout.are_alike(columns.rows):
        return columns.parts(both), None
    readings: list[_Reading] = [
        (columns.name(second), hint_first, second),
        (columns.name(first), term_first, first),
        ("Both", both, None),
    ]
    if hinting <= -0.5 or cells.repeats(right) or (after > before + 1 and right[0][0].islower()):
        readings.insert(0, readings.pop(1))
    elif typed:
        readings.insert(0, readings.pop())
    return columns.ask(_WHICH_SECRET, *readings)


def _several(columns: _Columns, given: dict[int, str], places: list[int]) -> Guess:
    table = columns.table
    every = given | dict.fromkeys([*places, *range(_MOST_LOOKED_AT, columns.width)], "secret")
    narrow = [row for row in columns.rows if len(row.cells) <= places[1] + 1]
    lengths = {place: cells.length(columns.cells(place)) for place in places}
    if not table.headings and 2 * len(narrow) >= len(columns.rows) and not layout.are_alike(narrow):
        # Most rows are pairs. The others have a level, or a comma too many.
        parts, doubt = _pair(columns, given, *places[:2])
        if parts.count("secret") == 1 and not doubt:
            return (*parts[: places[1] + 1], *["level"] * (parts[places[1]] == "secret")), None
    words = [Row(row.line, tuple(row.cell(place) for place in places)) for row in columns.rows]
    # Typed words may be of any length, so long as no column is all sentences or all one topic.
    stands_out = any(
        cells.repeats(held) or min(c.count(" ") for c in held) > 2
        for held in map(columns.cells, places)
        if len(held) > 1
    )
    if len(columns.rows) == 1 or layout.are_alike(words) or (table.typed and not stands_out):
        if not table.headings or all(columns.labels[place] == "topic" for place in places):
            return columns.parts(every), None
        readings = [(columns.name(place), given | {place: "secret"}, place) for place in places[:6]]
        return columns.ask(_WHICH_SECRET, ("All of them", every, None), *readings)
    longest = max(places, key=lengths.__getitem__)
    short = [place for place in places if place != longest or lengths[longest] < 3]
    if (
        longest == places[0]
        and lengths[longest] >= 4
        and not any(cells.repeats(columns.cells(at)) for at in short)
    ):
        return _quiz(columns, given, longest, places)
    if lengths[longest] >= 3:
        given[longest] = "hint"
    short.sort(key=lambda place: cells.repeats(columns.cells(place)))
    readings = [(columns.name(place), given | {place: "secret"}, place) for place in short[:6]]
    all_of_them = ("All of them", every, None)
    if table.typed and lengths[longest] < 5:
        return columns.ask(_WHICH_SECRET, all_of_them, *readings)
    return columns.ask(_WHICH_SECRET, *readings, all_of_them)
