"""A texture atlas of words, packed in shelves. A line that changes needs only its new words rasterised."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from auriga.scene import fonts
from auriga.scene.shapes import Font

_LARGEST = 160
"""Larger text is enlarged from this size."""
_SHIFTS = 3
"""A word is lettered to start at so many places within a pixel. With one, the spaces of small text are uneven."""
_QUAD = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)], np.float32)


class AtlasFull(Exception):
    """The atlas must be cleared, and the frame begun again."""


class Lettered(NamedTuple):
    """A line as two triangles for each word."""

    corners: NDArray[np.floating]
    """From the start of its baseline."""
    texels: NDArray[np.floating]
    pixels: float
    """The size at which it was lettered."""
    width: float


class Atlas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.coarseness = 1
        """Above 1 when one frame's text does not fit at its true size."""
        self.clear()

    def clear(self) -> None:
        self.fresh: list[tuple[tuple[int, int], Image.Image]] = []
        """What the painter has yet to copy into the texture, and where to."""
        self._words: dict[tuple[str, float, Font, int], tuple[int, ...]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 0

    def line(self, text: str, pixels: float, font: Font) -> Lettered:
        """Raises `AtlasFull`."""
        words = text.split(" ")
        size = min(max(round(pixels * 4 / self.coarseness) / 4, 2), _LARGEST)
        size = min(fonts.size_to_fit(word, self.side * 0.8, size, font) for word in words)
        rows, x = [], 0.0
        for word in words:
            if word:
                pixel, shift = divmod(round(x * _SHIFTS), _SHIFTS)
                left, *rest = self._word(word, size, font, shift)
                rows.append((pixel + left, *rest))
            x += fonts.text_width(f"{word} ", size, font)
        boxes = np.array(rows, np.float32).reshape(-1, 1, 3, 2)
        spans = _QUAD * boxes[:, :, 2]
        corners, texels = boxes[:, :, 0] + spans * (1, -1), boxes[:, :, 1] + spans
        return Lettered(corners.reshape(-1, 2), texels.reshape(-1, 2), size, fonts.text_width(text, size, font))

    def _word(self, word: str, size: float, font: Font, shift: int) -> tuple[int, ...]:
        """Its top left corner from the start of its baseline, its place in the atlas, and its width and height."""
        if (found := self._words.get((word, size, font, shift))) is None:
            mask, left, top = fonts.lettering(word, size, font, shift / _SHIFTS)
            place = self._room(*mask.size)
            found = self._words[word, size, font, shift] = (left, top, *place, *mask.size)
            self.fresh.append((place, mask))
        return found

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
