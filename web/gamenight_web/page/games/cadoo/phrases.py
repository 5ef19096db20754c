"""How the voice tells a player to work the page, which depends on what they hold."""

from typing import NamedTuple


class Phrases(NamedTuple):
    pick: str  # a verb
    roll: str
    peek: str
    hold: str
    keep_holding: str
    carry_on: str
    copy: str
    sculpt: str


BY_TOUCH = Phrases(
    pick="tap",
    roll="Tap the die.",
    peek="press the red button",
    hold="hold down the red button",
    keep_holding="Keep your finger down on the red button, until you see it.",
    carry_on="Tap the timer to carry on.",
    copy="Tap them in the same order.",
    sculpt="Press and hold for a ball. Drag for a snake.",
)
BY_REMOTE = Phrases(
    pick="choose",
    roll="Press OK to roll.",
    peek="choose the red button on the screen",  # Many remotes have a red button of their own.
    hold="hold down OK",
    keep_holding="Keep OK held down, until you see it.",
    carry_on="Choose the timer to carry on.",
    copy="Play them in the same order.",
    sculpt="Press OK to start some clay, move with the arrows, and press OK again to stop.",
)
