"""What cells look like, and the marks round their words that are not meant for a card."""

import re
from collections.abc import Callable, Iterable, Sequence

from gamenight.cadoo.family.making import tidy

_ASKING = re.compile(
    r"(?:who|what|which|where|when|why|how (?:many|much|do|does|long|old))\b(?: \S+){3}", re.I
)
_FILE = re.compile(r"https?://\S+|\S.{0,200}\.(?:mp3|wav|ogg|m4a|mp4|png|jpe?g|gif|svg|webp)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d[\d.,/:%-]*+")
_STOP = re.compile('[.,;:!?"“”]')
_COMMENT = re.compile(r"#(?!\d)|// ")
_SYMBOL = r"[-*+–—] |[•◦▪‣·●○■□☐☑✓✔➤→\uf0b7\uf0a7] ?"
_BULLET = re.compile(rf"(?:{_SYMBOL})(?:\[[ xX]\] )?|\(?\d{{1,4}}[.)] ")
# These are list marks only when they count up: "101 Dalmatians" and "E. coli" are not numbered.
_COUNTER = re.compile(r"(?:(\d{1,4})(?:[.)](?!\d)| [-–] |: | )|\(?([a-zA-Z])[.)] )(?=\S)")
_MARKDOWN = re.compile(r"\*\*(?=\w)([^*]{1,300})\*\*|^`([^`]+)`$|\[([^\[\]]{1,300})\]\(https?://[^\s()]++\)")
_STYLES = "b|i|u|s|em|strong|span|font|sub|sup|a|mark|small|code"
_BLOCKS = "br|div|p|li|ul|ol|hr|h[1-6]|img"
_SIGN_OF_HTML = re.compile(rf"</(?:{_STYLES}|{_BLOCKS})>|\S ?<br ?/?> ?\S|&(?:nbsp|amp|quot|#\d+);", re.I)
_STYLE_TAG = re.compile(rf"</?(?:{_STYLES})(?: [^<>]*+)?>", re.IGNORECASE)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCKS})(?:[ /][^<>]*+)?>|\[sound:[^\[\]]*+\]", re.IGNORECASE)
_TICK = re.compile(r"^\[[xX]\] |^\*(?=[^*]+$)|(?<=.)(?:\*|[✓✔✅]\ufe0f?|\((?:correct|right)\))$", re.I)
_ENTITY = re.compile(r"&#?\w{1,10};")


def share(test: Callable[[str], object], cells: Sequence[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def length(cells: Sequence[str]) -> float:
    """How many words a cell has on average. Chinese and Japanese have about one to three signs."""
    counts = [
        cell.count(" ") + 1 + (len(cell) // 3 if "\u3000" < cell[-1] < "\ua000" else 0) for cell in cells
    ]
    return sum(counts) / len(cells) if cells else 0


def repeats(cells: Sequence[str]) -> bool:
    """Whether a few values come again and again, as topics do."""
    return len(cells) > 2 and len(set(cells)) <= 0.6 * len(cells)


def is_question(cell: str) -> bool:
    return cell.rstrip('"”’) ').endswith(("?", "？", "؟", "=")) or bool(_ASKING.match(cell))


def is_example(cell: str, word: str) -> bool:
    """Whether it is a sentence that uses the word, as in a spelling test."""
    is_longer = cell.count(" ") > word.count(" ") + 1
    return is_longer and f" {word} ".casefold() in _STOP.sub(" ", f" {cell} ").casefold()


def is_sum(cell: str) -> bool:
    return bool(re.search(r"\d ?[-+x×*/÷] ?\d", cell))


def are_lists(column: Sequence[str]) -> bool:
    """As after the colon in "Animals: cat, dog, horse"."""
    words = [word for cell in column for word in cell.split(", ")[:50] if word]
    return share(lambda cell: cell.count(", ") > 1, column) > 0.6 and length(words) < 2


def unticked(choice: str) -> str:
    """A choice without the star or tick that marks it as the right one."""
    return _TICK.sub("", choice).strip()


def is_file(cell: str) -> bool:
    return bool(_FILE.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_comment(cell: str) -> bool:
    return bool(_COMMENT.match(cell))


def has_bullet(cell: str) -> bool:
    return bool(_BULLET.match(cell))


def without_bullet(cell: str) -> str:
    bullet = None if cell[:1].isalpha() else _BULLET.match(cell)
    return cell[bullet.end() :] if bullet else cell


def counts_up(cells: Sequence[str]) -> bool:
    """Whether lines start with 1, 2, 3 or a, b, c."""
    marks = [(found[1] or found[2]).lower() for cell in cells[:4] if (found := _COUNTER.match(cell))]
    return marks[:3] in (["1", "2", "3"], ["a", "b", "c"])


def without_counter(cell: str) -> str:
    counter = _COUNTER.match(cell)
    return cell[counter.end() :] if counter else cell


def has_markup(lines: Iterable[str]) -> bool:
    return any(_SIGN_OF_HTML.search(line) or _MARKDOWN.search(line) or "[sound:" in line for line in lines)


def without_markup(cell: str) -> str:
    """A cell without the HTML or Markdown that styled it."""
    if "*" in cell or "`" in cell or "](" in cell:
        cell = _MARKDOWN.sub(lambda found: found[found.lastindex or 0], cell)
    if "<" in cell or "[" in cell:
        cell = _BLOCK_TAG.sub(" ", _STYLE_TAG.sub("", cell))
    return tidy(unescaped(cell))


def unescaped(text: str) -> str:
    """With "&amp;" as "&". Only the standard names are known, so an entity never grows."""
    if "&" not in text:
        return text
    from html import unescape  # Its table of names is slow to load, and few lists need it.

    return _ENTITY.sub(lambda found: unescape(found[0]), text)
