"""Cadoo's own sounds, and which sound each move makes."""

from gamenight.cadoo.view import View
from gamenight.rules import Move
from gamenight_web.page.platform.device import Note
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.sounds import Sound
from gamenight_web.page.ui.switches import SOUND, settings

Tune = tuple[Note, ...]

_SCALE = (392, 440, 523, 587, 659, 784, 880, 1047)  # pentatonic, so any two notes agree

MUSICIANS: dict[str, Tune] = {
    "drum": (Note("sine", 165, 0, 0.3, 0.6), Note("noise", 900, 0, 0.1, 0.3)),
    "trumpet": tuple(Note("triangle", 392 * part, 0, 0.45, 0.25 / part) for part in (1, 2, 3)),
    "banjo": tuple(Note("triangle", 659 * part, at, 0.2, 0.2) for part, at in ((1, 0), (2, 0.02), (1, 0.1))),
    "maracas": (Note("sine", 1047, 0, 0.2, 0.1), *(Note("noise", 6000, at, 0.09, 0.4) for at in (0, 0.13))),
}
SHH = tuple(Note("noise", 4200 - 700 * step, 0.12 * step, 0.3, 0.08) for step in range(4))
_LOW_CLACK = (Note("triangle", 220, 0.2, 0.09, 0.35), Note("triangle", 175, 0.28, 0.09, 0.35))
_SNORE = (Note("noise", 160, 0, 0.6, 0.5), Note("sine", 880, 0.6, 0.4, 0.05))
GIGGLE = tuple(Note("sine", hertz, 0.09 * n, 0.08) for n, hertz in enumerate((988, 880, 1047, 932, 1109)))
REPLIES: dict[str, Tune] = {
    "dozed": _SNORE,
    "placed": _LOW_CLACK,
    "blocked": (*_LOW_CLACK, *(note._replace(start=note.start + 0.45) for note in GIGGLE)),
}
_MOVES: dict[str, Sound] = {
    "roll": "rattle",
    "swap": "slide",
    "look": "slide",
    "start": "slide",
    "place": "clack",
    "guessed": "tick",
}


def pop(number: int) -> Tune:
    """Higher with each number."""
    return (Note("sine", _SCALE[number % len(_SCALE)], 0, 0.15, 0.3),)


def signature(person: int) -> Tune:
    """Two notes that are one person's own, after the token has landed."""
    first = person % len(_SCALE)
    second = (first + 2 + person // len(_SCALE)) % len(_SCALE)
    return Note("sine", _SCALE[first], 0.45, 0.25, 0.12), Note("sine", _SCALE[second], 0.6, 0.35, 0.12)


def play(shell: Shell, tune: Tune) -> None:
    if SOUND.is_on(settings(shell.store)):
        shell.device.play(tune)


def play_move(shell: Shell, move: Move, after: View) -> None:
    if after.reveal and after.reveal.lifted:
        play(shell, pop(len(after.reveal.lifted)))
    elif move[0] in _MOVES:
        shell.sound(_MOVES[move[0]])
    elif after.phase not in ("card", "challenge"):
        shell.sound("falling" if after.card is None and after.turns[-1].result == "missed" else "rising")


def has_voice(shell: Shell) -> bool:
    return shell.device.status().can_speak and SOUND.is_on(settings(shell.store))


def say(shell: Shell, text: str) -> None:
    if SOUND.is_on(settings(shell.store)):
        shell.device.speak(text)
