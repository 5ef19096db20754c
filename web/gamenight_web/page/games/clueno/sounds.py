"""Clueno's own sounds, and whether it speaks."""

from gamenight.clueno.characters import RIVALS
from gamenight_web.page.platform.device import Note
from gamenight_web.page.ui.page import Shell
from gamenight_web.page.ui.switches import SOUND, Switch, settings

Notes = tuple[Note, ...]
VOICE = Switch("narrator", "Narrator", "Reads the stage aloud", default=True, symbol="speech")

DEAL = tuple(Note("noise", 2400, start, 0.14, 0.12) for start in (0, 0.2, 0.4))
KNOCK = (Note("triangle", 170, 0, 0.12, 0.4),)
BELL = (Note("sine", 1319, 0, 0.7), Note("sine", 1976, 0, 0.4, 0.07))
DRUM = tuple(Note("noise", 260, step * 0.1, 0.14, 0.3 + step * 0.05) for step in range(9))
SLAP = (Note("noise", 900, 0.6, 0.12, 0.5),)
TOOT = (Note("sine", 988, 0, 0.16, 0.08), Note("sine", 1319, 0.16, 0.28, 0.08))


def whirr(rival: str) -> Notes:
    """Clockwork, at a pitch of the rival's own."""
    hertz = 620 - 70 * list(RIVALS).index(rival)
    return tuple(Note("triangle", hertz + 25 * (step % 2), step * 0.05, 0.05, 0.12) for step in range(5))


def make(shell: Shell, notes: Notes) -> None:
    if SOUND.is_on(settings(shell.store)):
        shell.device.play(notes)


def is_voiced(shell: Shell) -> bool:
    chosen = settings(shell.store)
    return shell.device.status().can_speak and VOICE.is_on(chosen) and SOUND.is_on(chosen)
