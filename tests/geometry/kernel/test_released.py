"""The first release's own answers on its three arenas, for random and degenerate moves. Its saves depend on them."""

from pathlib import Path

import numpy as np
import pytest

from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.sweep import Sweeper
from tests.geometry.tables import URMS

ROWS = np.loadtxt(Path(__file__).with_name("released_sweeps.csv"), str, delimiter=",", skiprows=1)


@pytest.mark.parametrize("name", ["minimus", "standard", "maximus"])
def test_every_answer_is_the_released_one(name):
    numbers = ROWS[ROWS[:, 0] == name, 1:].astype(float)
    starts, moves, others, ends, stops, contacts, shares = np.split(numbers, [3, 9, 12, 15, 16, 18], axis=1)
    swept = Sweeper(ARENA_FORMAT.load(name), URMS).sweep_batch(starts, moves, others[:, None])
    assert swept.stops.tolist() == stops[:, 0].tolist()
    assert len(set(swept.stops)) == 4
    assert np.abs((swept.ends - ends + 180) % 360 - 180).max() < 1e-4
    np.testing.assert_allclose(swept.contacts, contacts, atol=1e-4, rtol=0)
    np.testing.assert_allclose(swept.shares, shares[:, 0], atol=1e-6)
