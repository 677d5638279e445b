"""Something that is wrong with an arena, and where."""

from typing import NamedTuple

from auriga.geometry.arena.pieces import as_point
from auriga.geometry.pose import Point


class Fault(NamedTuple):
    key: str
    """In the file, such as `table.outline` or `obstacles.2`."""
    reason: str
    """What is wrong and how to mend it, in the user's language. It is written to follow the key."""
    spot: Point | None = None
    """Where an editor should mark it."""

    def __str__(self) -> str:
        return f"{self.key}: {self.reason}"


def spot_text(point: Point | complex) -> str:
    """
    >>> spot_text((410.2, -79.9)), spot_text(-0.1j)
    ('(410, -80)', '(0, 0)')
    """
    x, y = as_point(point) if isinstance(point, complex) else point
    return f"({round(x)}, {round(y)})"
