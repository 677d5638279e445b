"""Playing sound through pyglet. With no audio device, or after any failure, it is simply silent."""

import io
import os
import time
from typing import TYPE_CHECKING

from auriga.core.background import in_background
from auriga.scene.sound.cues import SOUNDS, Sound
from auriga.scene.sound.effects import wav
from auriga.ui.screens.screen import Speaker

if TYPE_CHECKING:
    from pyglet.media import Player, StaticSource

_MOST_VOICES = 10
_LATENCY = 0.5
"""Seconds that a player is kept after its sound should have ended."""


class SystemSpeaker(Speaker):
    def __init__(self) -> None:
        self._sources: dict[Sound, StaticSource] = {}
        self._voices: list[tuple[float, Player]] = []
        """Each with the time at which it is over."""
        self._is_silent = False

    def play(self, sound: Sound, gain: float) -> None:
        if self._is_silent:
            return
        try:
            self._play(sound, gain)
        except Exception:  # Each driver fails in its own way, and a game goes on without it.
            self._is_silent = True
            if os.environ.get("AURIGA_DEBUG") == "1":
                raise

    def _play(self, sound: Sound, gain: float) -> None:
        from pyglet import media  # The import opens the device.
        from pyglet.media.codecs.wave import WaveDecoder

        if type(media.get_audio_driver()).__name__ == "SilentDriver":  # type: ignore[no-untyped-call]
            self._is_silent = True
            return
        if not self._sources:
            in_background(_synthesise_all)
        if sound not in self._sources:
            self._sources[sound] = media.load("sound.wav", io.BytesIO(wav(sound)), False, WaveDecoder())  # type: ignore[assignment]
        source, now = self._sources[sound], time.monotonic()
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (self._voices[0][0] < now or len(self._voices) >= _MOST_VOICES):
            self._voices.pop(0)[1].delete()
        player = media.Player()
        player.volume = gain
        player.queue(source)
        player.play()
        self._voices.append((now + (source.duration or 0) + _LATENCY, player))


def _synthesise_all() -> None:
    """Ahead of need, since the crowd takes longer than a frame."""
    for sound in SOUNDS:
        wav(sound)
