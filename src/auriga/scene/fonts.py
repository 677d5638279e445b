"""The type faces, and measuring text. Every writer uses the same files, so text fits alike everywhere."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from auriga.scene.shapes import Align, Font, Placed, Shape, Text


def _font_file(package: str, name: str) -> str:
    """The package's own list of files comes from a glob, which finds none under a folder such as `auriga [1]`."""
    return str(Path(import_module(package).font_directory) / f"{name}.ttf")


FILES: dict[Font, str] = {
    "regular": _font_file("font_source_sans_pro", "SourceSansPro-Regular"),
    "bold": _font_file("font_source_sans_pro", "SourceSansPro-Semibold"),
    "title": _font_file("font_source_serif_pro", "SourceSerifPro-Bold"),
}
BASELINE = 0.33
"""How far a text's baseline is below its `at`, as a share of its size."""
ALIGNED: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
"""How much of a text's width is left of its `at`."""

_MEASURED_AT = 200


@lru_cache(maxsize=12)  # Each holds about 200 kB.
def face(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FILES[font], pixels, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: float, font: Font = "regular") -> float:
    return _width(text, font) * size


@lru_cache(maxsize=16384)
def _width(text: str, font: Font) -> float:
    """At size 1. Words recur far more often than lines do, so a line is measured by its words."""
    if len(words := text.split(" ")) > 1 and text != " ":
        return sum(_width(word, font) for word in words) + (len(words) - 1) * _width(" ", font)
    return face(font, _MEASURED_AT).getlength(text) / _MEASURED_AT


@lru_cache(maxsize=4096)
def wrapped(text: str, width: float, size: float, font: Font = "regular") -> tuple[str, ...]:
    """Text broken into lines that fit a width. Only a word too long for any line is split."""
    lines = []
    for paragraph in text.split("\n"):
        line, words = "", paragraph.split()
        if text_width(whole := " ".join(words), size, font) <= width:
            line, words = whole, []
        for word in words:
            if line and text_width(f"{line} {word}", size, font) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while (fits := _letters_that_fit(line, width, size, font)) < len(line):
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)


def shortened(text: str, width: float, size: float, font: Font = "regular") -> str:
    """Text cut to fit a width, with an ellipsis. For users' names: our own labels must fit whole."""
    if text_width(text, size, font) <= width:
        return text
    return text[: _letters_that_fit(text, width - text_width("…", size, font), size, font)].rstrip() + "…"


def size_to_fit(text: str, width: float, size: float, font: Font = "regular") -> float:
    """This size, or the smaller one at which a line fits a width."""
    return size * min(1, width / max(text_width(text, size, font), 1e-9))


def _letters_that_fit(text: str, width: float, size: float, font: Font) -> int:
    count = len(text)
    while count > 1 and text_width(text[:count], size, font) > width:
        count -= 1
    return count


def missing_letters(shapes: Iterable[Shape]) -> str:
    """The letters in these shapes that their type face does not have, and so draws as boxes; each once.

    >>> missing_letters([Text("Łódź Арена 競技場", (0, 0), 10, "#000000")])
    '競技場'
    """
    texts = [text for text in _texts(shapes) if not text.text.isascii()]
    missing = (letter for text in texts for letter in text.text if ord(letter) not in _code_points(text.font))
    return "".join(dict.fromkeys(missing))


def _texts(shapes: Iterable[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Placed):
            yield from _texts(shape.figure.shapes)


@cache
def _code_points(font: Font) -> frozenset[int]:
    from reportlab.pdfbase.ttfonts import TTFontFile

    return frozenset(TTFontFile(FILES[font]).charToGlyph)


class Lettering(NamedTuple):
    """A line of text as pixels."""

    mask: Image.Image
    left: int
    """From the start of the text to the mask's left edge."""
    top: int
    """From the baseline up to the mask's top edge."""


def lettering(text: str, pixels: float, font: Font, shift: float = 0) -> Lettering:
    """`shift` is how far into its first pixel the text starts."""
    # Small text is drawn large and reduced: hinting would make it wider or narrower than it was measured.
    times = 4 if pixels < 20 else 2 if pixels < 60 else 1
    large = face(font, pixels * times)
    left, top, right, bottom = (edge / times for edge in large.getbbox(text, anchor="ls"))
    left, top = math.floor(left) - 1, math.floor(top) - 1
    mask = Image.new("L", (math.ceil(right + shift - left + 1) * times, math.ceil(bottom - top + 1) * times))
    ImageDraw.Draw(mask).text(((shift - left) * times, -top * times), text, 255, large, anchor="ls")
    return Lettering(mask.reduce(times), left, -top)
