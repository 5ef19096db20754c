"""The table's voice. It says each line of the script once, and adds what only a voice may say."""

from gamenight_web.page.games.cadoo import script
from gamenight_web.page.games.cadoo.moment import Moment
from gamenight_web.page.games.cadoo.peek import Peek
from gamenight_web.page.games.cadoo.speller import Speller, word_of
from gamenight_web.page.ui.page import Page

_FOR_A_REMOTE = {
    "Keep your finger down on the red button": "Keep OK held down",
    "hold down the red button": "hold down OK",
    script.HOW_TO_SCULPT: "Press OK to start some clay, move with the arrows, and press OK again to stop.",
    "Tap the die": "Press OK to roll",
    "Tap your answer": "Choose your answer",
    "Tap their face": "Choose their face",
    "Tap a tile": "Choose a tile",
    "Tap them in": "Play them in",
    "tap a spot": "choose a spot",
}


class Narrator:
    def __init__(self, table: Page) -> None:
        self._table = table
        self._said = ""

    def say(self, now: Moment) -> None:
        self._speak(self._line(now))

    def say_if_new(self, now: Moment) -> None:
        if now.is_spoken and (line := self._line(now)) != self._said:
            self._said = line
            self._speak(line)

    def hush(self) -> None:
        self._said = ""
        self._table.shell.device.speak("")

    def _speak(self, line: str) -> None:
        device = self._table.shell.device
        if device.status().by_remote:
            for by_touch, by_remote in _FOR_A_REMOTE.items():
                line = line.replace(by_touch, by_remote)
        device.speak(line)

    def _line(self, now: Moment) -> str:
        part = self._table.part
        if isinstance(part, Peek) and part.short_taps and not part.showing:
            return "Keep your finger down on the red button, until you see it."
        if isinstance(part, Peek) and part.timed_out:
            return "It’s hidden again. Press the big button."
        if isinstance(part, Speller):
            return part.dictation
        # In writing, the word would be the answer, so the script cannot have it.
        word = word_of(self._table.shell, now.card) if now.step == "challenge" else ""
        return f"Which one spells {word}? Tap it, then press the tick." if word else script.says(now)
