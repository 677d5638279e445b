"""Lines of text kept as pixels in one large texture, shelf by shelf."""

from typing import NamedTuple

from PIL import Image

from auriga.scene import fonts
from auriga.scene.shapes import Align, Font, Point

_LARGEST = 160
"""Larger text is enlarged from this size."""


class AtlasFull(Exception):
    """The atlas must be cleared, and the frame begun again."""


class Slot(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    pixels: float
    """The size at which it was lettered."""
    left: int
    top: int
    advance: float

    def corner(self, align: Align) -> Point:
        """Its top left corner, from the text's own point."""
        return self.left - self.advance * fonts.ALIGNED[align], self.top - self.pixels * fonts.BASELINE


class Atlas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.coarseness = 1
        """Above 1 when one frame's text does not fit at its true size."""
        self.fresh: list[tuple[Slot, Image.Image]] = []
        """What the painter has yet to copy into the texture."""
        self._slots: dict[tuple[str, float, Font], Slot] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 0

    def clear(self) -> None:
        self.fresh, self._slots, self._shelves, self._used = [], {}, {}, 0

    def slot(self, text: str, pixels: float, font: Font) -> Slot:
        """Raises `AtlasFull`."""
        key = text, min(max(round(pixels * 4 / self.coarseness) / 4, 2), _LARGEST), font
        if (slot := self._slots.get(key)) is None:
            size = fonts.size_to_fit(text, self.side * 0.9, key[1], font)
            mask, left, top = fonts.lettering(text, size, font)
            slot = Slot(*self._room(*mask.size), *mask.size, size, left, top, fonts.text_width(text, size, font))
            self._slots[key] = slot
            self.fresh.append((slot, mask))
        return slot

    def _room(self, width: int, height: int) -> tuple[int, int]:
        height = -(-height // 8) * 8
        u, v = self._shelves.get(height, (self.side, 0))
        if u + width > self.side:
            u, v = 0, self._used
            self._used += height
            if self._used > self.side:
                raise AtlasFull
        self._shelves[height] = u + width, v
        return u, v
