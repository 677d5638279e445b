"""The few operations that the effects are built from. A wave is mono, from -1 to 1."""

import io
import wave
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
Wave = NDArray[np.floating]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Straight lines through values that are evenly spaced in time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def noise(seconds: float, centre: float, octaves: float, seed: int = 0) -> Wave:
    """Noise in a band round a frequency, at about the loudness of a full sine."""
    white = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    band = filtered(white, [(centre, octaves, 1)])
    return np.asarray(band / (2 * band.std()))


def filtered(source: Wave, bands: Iterable[tuple[float, float, float]]) -> Wave:
    """Through bell-shaped bands, each with its centre, its width in octaves and its gain."""
    octave = np.log2(np.fft.rfftfreq(len(source), 1 / RATE) + 1)
    gains = sum(gain * np.exp(-2 * ((octave - np.log2(centre)) / width) ** 2) for centre, width, gain in bands)
    return np.fft.irfft(np.fft.rfft(source) * gains, len(source))


def tone(pitch: Wave, partials: Sequence[float] = (1,)) -> Wave:
    """Harmonics of a pitch that may glide. Those that the rate cannot hold are left out."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    audible = [(n, level) for n, level in enumerate(partials, 1) if n * pitch.max() < RATE / 2]
    return np.asarray(sum(level * np.sin(n * phase) for n, level in audible))


def sawtooth(count: int) -> list[float]:
    return [1 / n for n in range(1, count + 1)]


def struck(source: Wave, decay: float, attack: float = 0.001) -> Wave:
    """Rising at once, and then falling by a factor of e in every `decay` seconds."""
    t = np.arange(len(source)) / RATE
    return np.asarray(source * np.minimum(t / attack, 1) * np.exp(-t / decay))


def modes(seconds: float, pitches: Iterable[float], decay: float) -> Wave:
    """A struck body that rings at these pitches. The higher ones are weaker, and die sooner."""
    t = times(seconds)
    rings = (struck(np.sin(2 * np.pi * pitch * t), decay / n**0.6) / n for n, pitch in enumerate(pitches, 1))
    return np.asarray(sum(rings))


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Waves together, each from its own time."""
    starts = [round(at * RATE) for at, _part in parts]
    whole = np.zeros(max(start + len(part) for start, (_at, part) in zip(starts, parts, strict=True)))
    for start, (_at, part) in zip(starts, parts, strict=True):
        whole[start : start + len(part)] += faded(part)
    return whole


def echoed(source: Wave, delay: float, level: float) -> Wave:
    return mixed((0, source), (delay, source * level), (delay * 2.3, source * level**2))


def faded(source: Wave) -> Wave:
    """With both ends at zero, so that it does not click."""
    place = np.arange(len(source))
    return np.asarray(source * np.minimum(place / 8, 1) * np.minimum(place[::-1] / (0.01 * RATE), 1))


def wav_file(source: Wave, peak: float) -> bytes:
    """Scaled to a peak, in 16 bits."""
    source = faded(source - source.mean())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((source * (32767 * peak / np.abs(source).max())).astype("<i2").tobytes())
    return file.getvalue()
