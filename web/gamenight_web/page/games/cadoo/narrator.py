"""The table's voice. It says each line of the script once, and adds what only a voice may say."""

from gamenight_web.page.games.cadoo import script
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.peek import Peek
from gamenight_web.page.games.cadoo.speller import Speller, word_of
from gamenight_web.page.ui.page import Page


class Narrator:
    def __init__(self, table: Page) -> None:
        self._table = table
        self._said = ""

    def say(self, now: Moment) -> None:
        self._table.shell.device.speak(self._line(now))

    def say_if_new(self, now: Moment) -> None:
        if now.is_spoken and (line := self._line(now)) != self._said:
            self._said = line
            self._table.shell.device.speak(line)

    def hush(self) -> None:
        self._said = ""
        self._table.shell.device.speak("")

    def _line(self, now: Moment) -> str:
        part = self._table.part
        if isinstance(part, Peek) and part.short_taps:
            return "Here it is!" if part.showing else now.phrases.keep_holding
        if isinstance(part, Peek) and part.timed_out:
            return "It’s hidden again. Press the big button."
        if isinstance(part, Speller):
            return part.dictation
        # In writing, the word would be the answer, so the script cannot have it.
        word = word_of(self._table.shell, now.card) if now.step == "challenge" else ""
        if word:
            return f"Which one spells {word}? {now.phrases.pick.title()} it, then press the tick."
        return script.says(now)
