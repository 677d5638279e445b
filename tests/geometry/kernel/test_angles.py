import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.pose import FARTHEST


@given(st.floats(-720, 720) | st.floats(-FARTHEST, FARTHEST))
def test_the_table_agrees_with_libm(degrees):
    angle = math.radians(math.remainder(degrees, 360))
    assert cos_sin(degrees) == pytest.approx((math.cos(angle), math.sin(angle)), rel=0, abs=1e-15)


def test_right_angles_are_exact():
    assert [cos_sin(degrees) for degrees in (-90, 0, 90, 180, 450)] == [(0, -1), (1, 0), (0, 1), (-1, 0), (0, 1)]
