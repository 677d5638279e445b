"""Scenes as compact JSON. A figure is sent once, and then named by a digest of its content.

`static/paint.js` draws these lists:

    ["p", rings, fill, stroke, width]        ["c", x, y, radius, fill, stroke, width]
    ["l", points, colour, width, dash]       ["t", text, x, y, size, colour, align, font, angle]
    ["f", figure, x, y, angle, scale, opacity]
"""

import base64
import hashlib
import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, assert_never
from weakref import WeakKeyDictionary

import msgspec

from auriga.scene.shapes import Circle, Figure, Line, Placed, Point, Polygon, Scene, Shape, Text

_DIGITS = 5


class Packed(NamedTuple):
    name: str
    shapes: bytes
    inner: tuple[Figure, ...]
    """The figures that it places."""


_packed: WeakKeyDictionary[Figure, Packed] = WeakKeyDictionary()


def packed(figure: Figure) -> Packed:
    if (found := _packed.get(figure)) is None:
        shapes = msgspec.json.encode([as_list(shape) for shape in figure.shapes])
        found = _packed[figure] = Packed(digest(shapes), shapes, tuple(dict.fromkeys(figures_in(figure.shapes))))
    return found


def digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.blake2b(data, digest_size=6).digest()).decode()


def figures_in(shapes: Iterable[Shape]) -> list[Figure]:
    return [shape.figure for shape in shapes if isinstance(shape, Placed)]


def unsent(figures: Iterable[Figure], sent: set[str]) -> dict[str, msgspec.Raw]:
    """Those of some figures, and of the ones inside them, that a client does not have. They are added to `sent`."""
    found, waiting = {}, list(figures)
    while waiting:
        if (each := packed(waiting.pop())).name not in sent:
            sent.add(each.name)
            found[each.name] = msgspec.Raw(each.shapes)
            waiting += each.inner
    return found


def size_of(scene: Scene) -> int:
    """The bytes that a client with nothing needs for it."""
    return sum(map(len, unsent([Figure(scene.shapes)], set()).values()))


def as_list(shape: Shape) -> list[object]:
    match shape:
        case Placed(figure, at, angle, scale, opacity):
            return ["f", packed(figure).name, *flat([at]), *map(short, (angle, scale, opacity))]
        case Polygon(points, fill, stroke, width, holes):
            return ["p", [flat(ring) for ring in (points, *holes)], fill, stroke, short(width)]
        case Circle(centre, radius, fill, stroke, width):
            return ["c", *flat([centre]), short(radius), fill, stroke, short(width)]
        case Line(points, colour, width, dash):
            return ["l", flat(points), colour, short(width), short(dash)]
        case Text(text, at, size, colour, align, font, angle):
            return ["t", text, *flat([at]), short(size), colour, align, font, short(angle)]
        case _:
            assert_never(shape)


def flat(points: Sequence[Point]) -> list[float]:
    """Points as x, y, x, y, with as many decimals as their size calls for.

    >>> flat([(1234.5678, 0.04), (2, 1 / 3)]), flat([(0.1234567, 0)])
    ([1234.6, 0.0, 2.0, 0.3], [0.12346, 0.0])
    """
    numbers = list(chain.from_iterable(points))
    largest = max(map(abs, numbers), default=0)
    times = 10 ** min(max(_DIGITS - 1 - math.floor(math.log10(largest or 1)), 0), 8)
    return [round(number * times) / times for number in numbers]


def short(number: float) -> float:
    return float(f"{number:.4g}")
