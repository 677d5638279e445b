"""Compiled cosines and sines of degrees. They are exact at right angles, and quicker than libm's."""

import math

import numpy as np

from auriga.geometry.kernel.compiled import inner

_STEPS = 256
_STEP = 360 / _STEPS
_QUARTER = np.sin(np.radians(np.arange(_STEPS // 4 + 1) * _STEP))
_SINES = np.concatenate([_QUARTER[:-1], _QUARTER[:0:-1], -_QUARTER[:-1], -_QUARTER[:0:-1]]) + 0.0


@inner
def cos_sin(degrees: float) -> tuple[float, float]:
    """The nearest angle in a table, turned by the rest, which is so small that a short series gives every digit."""
    steps = math.floor(degrees * (1 / _STEP) + 0.5)
    cos, sin = _SINES[(steps + _STEPS // 4) & (_STEPS - 1)], _SINES[steps & (_STEPS - 1)]
    rest = math.radians(degrees - steps * _STEP)
    square = rest * rest
    drop = square * (1 / 2 - square * (1 / 24 - square * (1 / 720)))
    rise = rest - rest * square * (1 / 6 - square * (1 / 120))
    return cos - (cos * drop + sin * rise), sin + (cos * rise - sin * drop)
