"""Each sound of the four games, made from noise and sines. They come out the same every time."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

from auriga.scene.sound.cues import Sound
from auriga.scene.sound.synthesis import (
    Wave,
    curve,
    echoed,
    filtered,
    mixed,
    modes,
    noise,
    sawtooth,
    struck,
    times,
    tone,
    wav_file,
)

_AH = ((750, 0.6, 1), (1200, 0.5, 0.7), (2700, 0.5, 0.3))
_OH = ((420, 0.7, 1), (800, 0.5, 0.5), (2500, 0.4, 0.06))
"""The formants of two vowels."""


@cache
def wav(sound: Sound) -> bytes:
    make, peak = _EFFECTS[sound]
    return wav_file(make(), peak)


def _thud(pitch: float, decay: float) -> Wave:
    return struck(tone(curve(5 * decay, pitch * 1.6, pitch, pitch * 0.8, pitch * 0.7), (1, 0.4)), decay)


def _knock(pitch: float, decay: float, seed: int = 0) -> Wave:
    """On wood."""
    click = struck(noise(6 * decay, pitch * 2, 2, seed), decay / 3)
    return modes(6 * decay, (pitch, pitch * 1.58, pitch * 2.7), decay) + click


def _hooves() -> Wave:
    """One stride of a team on sand: each horse's three beats, a little out of step with its neighbour's."""
    random, beats = Random(1), []
    for lag in (0, 0.016):
        for at, force in ((0, 0.6), (0.07, 0.75), (0.145, 1)):
            hoof = mixed((0, _thud(random.uniform(95, 130), 0.02)), (0, 0.6 * _knock(random.uniform(430, 640), 0.012)))
            beats.append((at + lag + random.uniform(0, 0.006), hoof * force))
    return mixed(*beats, (0, 0.06 * noise(0.32, 220, 2) * curve(0.32, 0, 1, 1, 1, 0)))


def _whip() -> Wave:
    swish = (noise(0.16, 900, 1) * curve(0.16, 0, 1, 0.3) + noise(0.16, 2600, 1) * curve(0.16, 0, 0.1, 1)) * 0.1
    return mixed((0, swish), (0.16, echoed(struck(noise(0.1, 3800, 3), 0.011, 0.0002), 0.08, 0.2)))


def _splinters(seconds: float, count: int) -> Wave:
    random = Random(count)
    moments = sorted(random.random() ** 2 for _splinter in range(count))
    return mixed(*((t * seconds, (1 - 0.85 * t) * _knock(random.uniform(350, 1900), 0.014, count)) for t in moments))


def _crash() -> Wave:
    rubble = struck(noise(1, 500, 4), 0.17)
    return mixed((0, 1.6 * _thud(62, 0.13)), (0, rubble), (0.01, 0.55 * _splinters(0.8, 24)))


def _dice() -> Wave:
    """Three dice, each bouncing ever lower and sooner."""
    random, bounces = Random(3), []
    for die in range(3):
        at, gap = 0.035 * die, random.uniform(0.13, 0.17)
        for bounce in range(7):
            bounces.append((at, 0.74**bounce * _knock(random.uniform(1500, 2500), 0.006, bounce)))
            at, gap = at + gap, gap * 0.72
    return mixed(*bounces)


def _cards() -> Wave:
    slap = struck(noise(0.08, 1500, 3), 0.012)
    return mixed((0, 0.3 * noise(0.12, 3500, 2) * curve(0.12, 0, 1, 0.2)), (0.11, slap), (0.135, 0.6 * slap))


def _voices(seconds: float, tune: tuple[float, ...], vowel: tuple[tuple[float, float, float], ...]) -> Wave:
    """Many throats, each at its own pitch and in its own time, over the breath of many more."""
    random, voices = Random(7), []
    for _voice in range(28):
        length, pitch = seconds * random.uniform(0.6, 0.9), random.uniform(140, 400)
        waver = curve(length, *(random.uniform(0.95, 1.05) for _bend in range(9)))
        cycles = np.cumsum(pitch * curve(length, *tune) * waver) * times(length)[1]
        voices.append((random.uniform(0, seconds - length), (cycles % 1 - 0.5) * curve(length, 0, 1, 1, 0.8, 0)))
    throats = mixed(*voices)
    return filtered(throats + 1.3 * noise(seconds + 0.1, 900, 5)[: len(throats)], vowel)


def _swelling(source: Wave, *levels: float) -> Wave:
    return np.asarray(source * np.interp(np.linspace(0, 1, len(source)), np.linspace(0, 1, len(levels)), levels))


def _cheer() -> Wave:
    random, roar = Random(5), _swelling(_voices(2.6, (0.85, 1.1, 1.12, 1, 0.8), _AH), 0, 1, 1, 0.9, 0.7, 0.45, 0.2, 0)
    clap = struck(noise(0.04, 1900, 2), 0.007)
    moments = (random.triangular(0.2, 2.5, 0.9) for _clap in range(110))
    return mixed((0, roar), *((at, clap * roar.std() * random.uniform(0.5, 2) * (1.1 - at / 2.5)) for at in moments))


def _gasp() -> Wave:
    return _swelling(_voices(1.3, (0.9, 1.15, 0.95, 0.75), _OH), 0, 1, 0.9, 0.5, 0.2, 0)


def _horn(pitch: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    t = times(seconds)
    glide = pitch * (1 - 0.04 * np.exp(-t / 0.02) + 0.004 * np.sin(35 * t))
    breath = np.minimum(t / 0.03, 1) * np.minimum((seconds - t) / 0.06, 1)
    return np.asarray(tone(glide, (1, 0.6)) * breath + tone(glide, (0, 0.3, 0.7, 0.5, 0.4, 0.25, 0.15)) * breath**3)


def _fanfare() -> Wave:
    """On the natural harmonics of one horn."""
    call = ((0, 3, 0.14), (0.16, 3, 0.14), (0.32, 4, 0.3), (0.66, 5, 0.14), (0.82, 4, 0.14), (0.98, 6, 0.95))
    notes = [(at, _horn(98 * harmonic, seconds)) for at, harmonic, seconds in call]
    return echoed(mixed(*notes, *((0.98, 0.5 * _horn(98 * harmonic, 0.95)) for harmonic in (2, 4, 5))), 0.11, 0.25)


def _engine() -> Wave:
    pitch = curve(0.3, 62, 84, 92, 80)
    firing = 0.7 + 0.3 * tone(pitch / 2)
    running = (tone(pitch, sawtooth(18)) + 0.25 * noise(0.3, 500, 2)) * firing
    return _swelling(running, 0, 1, 1, 1, 0.8, 0)


def _boost() -> Wave:
    return (tone(curve(0.55, 110, 260, 520), sawtooth(8)) + noise(0.55, 2200, 2)) * curve(0.55, 0, 1, 0.8, 0.5, 0)


def _skid() -> Wave:
    squeal = tone(curve(0.55, 1150, 1020, 860) + 45 * noise(0.55, 40, 2), (1, 0.5, 0.2))
    return (squeal + 0.4 * noise(0.55, 1500, 2)) * curve(0.55, 0, 1, 0.9, 0.8, 0.5, 0)


def _fall() -> Wave:
    return mixed((0, 0.4 * tone(curve(0.5, 1100, 620, 240)) * curve(0.5, 0, 1, 0.8, 0.6, 0.3)), (0.5, _thud(70, 0.06)))


def _blast() -> Wave:
    return mixed((0, struck(noise(1.1, 160, 3), 0.22)), (0, struck(noise(0.4, 1400, 3), 0.06)), (0, _thud(48, 0.15)))


def _shot() -> Wave:
    report = mixed((0, struck(noise(0.15, 1300, 4), 0.022)), (0, _thud(120, 0.02)))
    return mixed((0, report), (0.085, report), (0.17, report))


def _rotor() -> Wave:
    return _swelling(noise(0.8, 260, 3) * (0.5 + 0.5 * np.sin(2 * np.pi * 16 * times(0.8))) ** 3, 0, 1, 1, 0)


def _servo() -> Wave:
    return tone(curve(0.2, 260, 430, 440, 330), (1, 0.3, 0.5, 0.1, 0.3)) * curve(0.2, 0, 1, 1, 0.8, 0)


def _belt() -> Wave:
    hum = 0.4 * tone(curve(0.34, 90, 100), sawtooth(6)) * curve(0.34, 0, 1, 1, 0)
    return mixed((0, hum), *((0.055 * n, 0.5 * _knock(700 + 130 * (n % 2), 0.007)) for n in range(6)))


_EFFECTS: dict[Sound, tuple[Callable[[], Wave], float]] = {
    "hooves": (_hooves, 0.36),
    "whip": (_whip, 0.7),
    "crash": (_crash, 0.75),
    "bump": (lambda: mixed((0, _thud(85, 0.05)), (0, 0.7 * _knock(260, 0.03))), 0.55),
    "crack": (lambda: _splinters(0.2, 7), 0.55),
    "dice": (_dice, 0.5),
    "cards": (_cards, 0.3),
    "cheer": (_cheer, 0.45),
    "gasp": (_gasp, 0.3),
    "bell": (lambda: modes(1.6, (587, 1180, 1410, 1765, 2380, 3170), 0.36), 0.35),
    "fanfare": (_fanfare, 0.45),
    "engine": (_engine, 0.2),
    "boost": (_boost, 0.32),
    "skid": (_skid, 0.2),
    "fall": (_fall, 0.4),
    "blast": (_blast, 0.75),
    "shot": (_shot, 0.55),
    "rotor": (_rotor, 0.4),
    "servo": (_servo, 0.12),
    "belt": (_belt, 0.22),
    "laser": (lambda: struck(tone(240 + 2300 * np.exp(-times(0.35) / 0.06), (1, 0, 0.3)), 0.09), 0.28),
    "chime": (lambda: mixed((0, modes(0.5, (880, 1760), 0.1)), (0.09, modes(0.6, (1320, 2640), 0.13))), 0.25),
}
"""With each one's peak. What is heard all the time is quiet, and all leave room for another on top."""
