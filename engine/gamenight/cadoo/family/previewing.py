"""A list as it was understood, to be looked at and corrected before any card is kept."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.cadoo.cards import COMBO, KINDS, TASKS, Card
from gamenight.cadoo.family import answers, converting, parts, workbook
from gamenight.cadoo.family.decoding import check_size, decode
from gamenight.cadoo.family.making import DeckError, known_kind, quoted
from gamenight.cadoo.family.settings import ANSWER_FORMS, MIX, PARTS, Doubt, Option, Problem, Settings
from gamenight.cadoo.family.shape import Table, table_of
from gamenight.cadoo.family.workbook import Sheet

SHOWN = 3  # how many rows a Column shows

_AS_WORDS = {"question": "hint", "answer": "secret", "choice": "ignored"}
_AS_QUIZ = {"hint": "question", "secret": "answer"}
_SWAPPED = {"hint": "secret", "secret": "hint", "question": "answer", "answer": "question"}
_REPEATABLE = ("secret", "choice", "ignored")


class Column(NamedTuple):
    heading: str  # empty if the table has no header
    part: str  # one of PARTS
    cells: tuple[str, ...]  # of the first rows


def preview(data: bytes | str, settings: Settings | None = None) -> "Preview":
    """Look at a file, a workbook or a paste. One that is refused whole raises DeckError."""
    check_size(data)
    if isinstance(data, bytes) and workbook.is_zip(data):
        sheets = workbook.sheets(data)
    else:
        sheets = [Sheet("", decode(data))]
    if not any(sheet.text.strip() for sheet in sheets):
        raise DeckError("That is empty: there are no cards in it.")
    return Preview(sheets, settings or Settings())


class Preview:
    """Never changes. Each way to correct it returns another, which shares the work already done.

    `doubt` is the question to ask, if any; `kind` is what the rows that name no kind become.
    """

    def __init__(self, sheets: list[Sheet], settings: Settings, table: Table | None = None) -> None:
        self._sheets, self.settings = sheets, _checked(settings, len(sheets))
        sheet = sheets[(settings.sheet or 1) - 1]
        if table is None:
            in_cells = bool(sheet.name) and settings.separator is None
            table = table_of(
                sheet.text, self.settings._replace(separator="\t") if in_cells else self.settings
            )
        self._table, self.title = table, table.title
        self.parts, about_parts = self._parts()
        converting.check_count(table, self.parts)
        self._form, about_answers = self._answer_form()
        is_quiz = bool({"question", "answer", "choice"} & set(self.parts))
        self.kind = self.settings.kind or ("question" if is_quiz else "act")
        about_shape = table.doubt if settings.parts is None else None
        self.doubt = self._about_sheets() or about_shape or about_parts or about_answers
        self._made: converting.Result | None = None

    @property
    def columns(self) -> tuple[Column, ...]:
        headings, rows = self._table.headings, self._table.rows[:SHOWN]
        return tuple(
            Column("".join(headings[place : place + 1]), part, tuple(row.cell(place) for row in rows))
            for place, part in enumerate(self.parts)
        )

    @property
    def has_header(self) -> bool:
        """Whether the first row was taken for a header or a title."""
        return bool(self._table.headings or self._table.title)

    @property
    def is_words(self) -> bool:
        """Whether these are secrets with no kind of their own, so that a kind or the mix can be offered."""
        return "secret" in self.parts and "kind" not in self.parts

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._result.cards

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The lines that were meant as cards and could not become one."""
        return self._result.problems

    @property
    def left_out(self) -> tuple[Problem, ...]:
        """Every line that gave no card, in order: the problems, and titles, comments, repeats and so on."""
        return tuple(
            sorted((*self._table.skipped, *self._result.skipped, *self.problems), key=lambda p: p.line)
        )

    def first_cards(self, rows: int = 20) -> tuple[Card, ...]:
        """The cards of the first rows, at once however long the list is."""
        return next(filter(None, self._converting(self._table._replace(rows=self._table.rows[:rows])))).cards

    def making(self) -> Iterator[None]:
        """Makes all the cards in small steps, between which a page can pause. Then `cards` is quick."""
        if self._made is None:
            for result in self._converting(self._table):
                if result is None:
                    yield None
                else:
                    self._made = result

    def choose(self, option: Option) -> "Preview":
        """Answer the doubt. Another may follow."""
        return self.settled(option.settings)

    def with_part(self, column: int, part: str) -> "Preview":
        """Say what a column is. The column that had that part takes this one's, so that the two swap."""
        found = list(self.parts)
        if part in _AS_WORDS:
            first = next(iter(converting.places(self.parts, "secret", "answer")), None)
            found = [_AS_QUIZ.get(each, each) for each in found]
            found = ["choice" if each == "answer" and at != first else each for at, each in enumerate(found)]
        elif part in _AS_QUIZ:
            # Beside a column of kinds, the choices are still those of the rows that are questions.
            found = [
                each if each == "choice" and "kind" in found else _AS_WORDS.get(each, each) for each in found
            ]
        moves = part not in _REPEATABLE or (part == "secret" and "hint" in found and found.count(part) == 1)
        if moves and part in found:
            found[found.index(part)] = found[column]
        found[column] = part
        return self._with_parts(tuple(found))

    def swapped(self) -> "Preview":
        """With hint and secret, or question and answer, the other way round, if there is such a pair."""
        pair = converting.places(self.parts, *_SWAPPED)
        if len(pair) != 2:
            return self
        found = [_SWAPPED.get(part, part) for part in self.parts]
        if found[pair[0]] == found[pair[1]]:
            found[pair[1]] = "secret"
        return self._with_parts(tuple(found))

    def with_kind(self, kind: str) -> "Preview":
        """Deal the rows that name no kind as this one, or as MIX."""
        return self.settled(Settings(kind=kind))

    def with_header(self, header: bool) -> "Preview":
        return self.settled(Settings(header=header))

    def settled(self, changes: Settings) -> "Preview":
        """With more settings given. Changing the table's shape forgets what was said about its columns."""
        given, settings = changes.given(), self.settings
        reshaped = bool(given.keys() & {"header", "separator", "sheet"})
        if reshaped:
            settings = settings._replace(parts=None, answers=None)
        # A task may have commas in it that would divide a list of words.
        reshaped |= "kind" in given and (given["kind"] in TASKS) != (settings.kind in TASKS)
        return Preview(self._sheets, settings._replace(**given), None if reshaped else self._table)

    def _with_parts(self, found: tuple[str, ...]) -> "Preview":
        kind = self.settings.kind
        if kind and _is_for_words(kind) == bool(set(found) & _AS_WORDS.keys()):
            kind = None
        return Preview(
            self._sheets, self.settings._replace(parts=found, kind=kind, answers=None), self._table
        )

    def _parts(self) -> tuple[tuple[str, ...], Doubt | None]:
        kind, found = self.settings.kind, self.settings.parts
        if found is None:
            found, doubt = parts.guess(self._table, kind)
        else:
            width = max((len(row.cells) for row in self._table.sample), default=0)
            found, doubt = (*found, *["ignored"] * (max(width, len(self._table.headings)) - len(found))), None
        if kind and "kind" not in found and found.count("secret") < 2:
            names = _AS_WORDS if _is_for_words(kind) else _AS_QUIZ
            found = tuple(names.get(part, part) for part in found)
            if not _is_for_words(kind) and "question" not in found:
                found = tuple("question" if part == "answer" else part for part in found)
        return found, doubt

    def _answer_form(self) -> tuple[str, Doubt | None]:
        choices, said = (converting.places(self.parts, *part) for part in (["choice"], ["answer", "secret"]))
        if self.settings.answers or not (choices and said) or self._table.style == "quiz":
            return self.settings.answers or "words", None
        return answers.form_of(self._table.rows, said[0], choices, self._table.headings)

    def _about_sheets(self) -> Doubt | None:
        if len(self._sheets) == 1 or self.settings.sheet:
            return None
        options = (
            Option(quoted(sheet.name), Settings(sheet=at + 1)) for at, sheet in enumerate(self._sheets)
        )
        return Doubt("Which sheet has the cards?", tuple(options))

    @property
    def _result(self) -> converting.Result:
        self._made = self._made or next(filter(None, self._converting(self._table)))
        return self._made

    def _converting(self, table: Table) -> Iterator[converting.Result | None]:
        return converting.converting(table, self.parts, self.kind, self._form)


def _is_for_words(kind: str) -> bool:
    return kind == MIX or KINDS[kind].deck == COMBO


def _checked(settings: Settings, sheets: int) -> Settings:
    for part in settings.parts or ():
        if part not in PARTS:
            raise DeckError(f"A column cannot be {quoted(part)}. Use one of: {', '.join(PARTS)}.")
    for same in (("hint", "question"), ("answer",), ("level",), ("kind",)):
        if len(converting.places(settings.parts or (), *same)) > 1:
            raise DeckError(f"Only one column can be the {' or the '.join(same)}.")
    if {"secret", "answer"} <= set(settings.parts or ()):
        raise DeckError("A card has a secret or an answer, not both.")
    if set(settings.separator or "") & {"\n", '"'}:
        raise DeckError("A separator cannot have a line break or a quote in it.")
    if settings.answers not in (None, *ANSWER_FORMS):
        raise DeckError(f"Answers can be given as: {', '.join(ANSWER_FORMS)}.")
    if settings.sheet is not None and not 1 <= settings.sheet <= sheets:
        raise DeckError(
            f"There is no sheet {settings.sheet}: the last with anything on it is sheet {sheets}."
        )
    return (
        settings if settings.kind in (None, MIX) else settings._replace(kind=known_kind(settings.kind or ""))
    )
