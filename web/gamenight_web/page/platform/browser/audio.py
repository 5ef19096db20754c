"""Sound, speech, and keeping the screen awake: each optional, and each in need of a tap to start."""

import random
import re
from array import array
from collections.abc import Sequence
from typing import Any

from gamenight_web.page.platform.browser.window import attempt, document, listen, settle, window
from gamenight_web.page.platform.device import Note

# Apple's joke voices and robotic ones. Safari calls every voice the default, and may list these first.
_POOR_VOICES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")
_GAP = re.compile("_{3,}")  # A voice would name each underscore.


class Synthesiser:
    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None
        # A timer may ring before the next tap.
        listen(document, "visibilitychange", lambda _: self._resume())

    def prepare(self) -> None:
        """Opening the audio device is slow, so the first tap should not have to."""
        if self._context is None and hasattr(window, "AudioContext"):
            self._context = window.AudioContext.new()

    def ring_through(self, wanted: bool) -> None:
        """An iPhone's silent switch would mute a running timer. This also pauses other apps' music."""
        if hasattr(window.navigator, "audioSession"):
            window.navigator.audioSession.type = "playback" if wanted else "auto"

    def wake(self) -> None:
        """iOS starts audio only inside a tap, and suspends it again after a call or the lock screen."""
        self.prepare()
        self._resume()

    def _resume(self) -> None:
        if self._context and self._context.state != "running" and not document.hidden:
            settle(self._context.resume(), lambda _: None)

    def play(self, notes: Sequence[Note]) -> None:
        context = self._context
        if context is None or context.state != "running":
            return  # queued notes would all burst out at the next tap
        for note in notes:
            start = context.currentTime + note.start
            source, output = self._noise_at(note.hertz) if note.wave == "noise" else self._tone(note)
            volume = context.createGain()
            volume.gain.setValueAtTime(0, start)
            volume.gain.linearRampToValueAtTime(note.volume, start + 0.008)
            volume.gain.exponentialRampToValueAtTime(0.001, start + note.seconds)
            output.connect(volume).connect(context.destination)
            source.start(start)
            source.stop(start + note.seconds)

    def _tone(self, note: Note) -> tuple[Any, Any]:
        tone = self._context.createOscillator()
        tone.type, tone.frequency.value = note.wave, note.hertz
        return tone, tone

    def _noise_at(self, hertz: float) -> tuple[Any, Any]:
        if self._noise is None:
            samples = array("f", (random.uniform(-1, 1) for _ in range(2048)))
            self._noise = self._context.createBuffer(1, len(samples), self._context.sampleRate)
            self._noise.getChannelData(0).assign(samples)
        source, band = self._context.createBufferSource(), self._context.createBiquadFilter()
        source.buffer, source.loop = self._noise, True
        band.type, band.frequency.value = "bandpass", hertz
        return source, source.connect(band)


class Speech:
    """Only voices on the device: the others send the text to a server."""

    def __init__(self) -> None:
        self.voice: Any = None
        self._spoke = False

    def find_voice(self) -> None:
        voices = window.speechSynthesis.getVoices() if hasattr(window, "speechSynthesis") else ()
        english = [voice for voice in voices if _is_on_device(voice) and _language(voice).startswith("en")]
        language = window.navigator.language.lower()
        self.voice = min(
            english,
            key=lambda v: (v.voiceURI.startswith(_POOR_VOICES), not v.default, _language(v) != language),
            default=None,
        )

    def say(self, text: str) -> None:
        if self._spoke:
            window.speechSynthesis.cancel()
        self._spoke = bool(text and self.voice)
        if self._spoke:
            utterance = window.SpeechSynthesisUtterance.new(_GAP.sub("blank", text))
            utterance.lang, utterance.rate = _language(self.voice), 0.92
            utterance.voice = self.voice
            window.speechSynthesis.speak(utterance)


def _language(voice: Any) -> str:
    """Android writes "en_GB"."""
    return str(voice.lang).replace("_", "-").lower()


def _is_on_device(voice: Any) -> bool:
    """Android calls every voice local. Where it tells them apart at all, it does so by name."""
    return bool(voice.localService) and "network" not in voice.voiceURI.lower()


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._held: Any = None
        # The browser lets go whenever the page is hidden, and Safari refuses until the page has been touched.
        for kind in ("visibilitychange", "pointerup"):
            listen(document, kind, lambda _: self._request())

    def keep(self, awake: bool) -> None:
        if awake != self._wanted:
            self._wanted = awake
            self._hold(None)
            self._request()

    def _request(self) -> None:
        is_missing = self._wanted and (not self._held or self._held.released)
        if is_missing and not document.hidden and hasattr(window.navigator, "wakeLock"):
            attempt(lambda: settle(window.navigator.wakeLock.request("screen"), self._hold))

    def _hold(self, lock: Any) -> None:
        if self._held:
            settle(self._held.release(), lambda _: None)
        self._held = lock
        if lock and not self._wanted:
            self._hold(None)
