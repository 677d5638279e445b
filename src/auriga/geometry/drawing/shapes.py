"""The shapes that show in an SVG document, as Bézier curves in millimetres on its page.

svgelements reads the paths, transforms, lengths and view boxes. Its own walk of a document is not used: that draws
the insides of markers, masks and symbols, and follows clones without limit.
"""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import svgelements as svg
from numpy.typing import NDArray

from auriga.core.errors import quoted
from auriga.core.i18n import _
from auriga.geometry.drawing.document import Document, Element

MOST_NODES = 150_000
"""In all the shapes that show. Each command of a path counts as one, and so does each pair of numbers."""

_NODES_A_SHAPE = 4
_CSS_PIXELS = 96
_INCH = 25.4
_FARTHEST = 1e9
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*(mm|cm|in|pt|pc|px|em|%|)\s*", re.IGNORECASE)
_PATH_DATA = re.compile(r"\s*+(?:[mM][-+.,\d\seEmMzZlLhHvVcCsSqQtTaA]*+)?", re.ASCII)
_TRANSFORMS = re.compile(r"(?:[\s,]*+(?:matrix|translate|scale|rotate|skew)[XY]?\s*+\([^()]{1,300}\))*+\s*+|none")
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_SIZES = {"rect": ("width", "height"), "circle": ("r",), "ellipse": ("rx", "ry")}
_GROUPS = ("svg", "g", "a", "switch")
_WHITE = ("#fff", "#ffffff", "white", "rgb(255,255,255)", "rgb(100%,100%,100%)")

Curves = NDArray[np.complex128]
"""A row of four control points for each cubic curve. A point is x + yj, with y up, from the page's top left corner."""


class Subpath(NamedTuple):
    curves: Curves
    is_closed: bool
    is_filled: bool


class _Context(NamedTuple):
    """What an element takes over from those round it."""

    matrix: Any
    viewport: tuple[float, float]
    style: dict[str, str]
    depth: int


class Page:
    """Raises `BadFile` for a shape that is damaged, and past the limits."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._elements = self._nodes = 0
        self._painted: list[Subpath] = []
        self._unpainted: list[Subpath] = []
        self.mistyped: Element | None = None
        """The first element that is meant as a shape, but draws nothing."""
        root = document.root
        with self._reading(root):
            self._size, self.has_real_size = _page_size(root)
            scale = _INCH / (_CSS_PIXELS if self.has_real_size else document.pixels_an_inch)
            self._to_millimetres = svg.Matrix.scale(scale, -scale)
        self._visit(root, _Context(self._to_millimetres, self._size, {}, 0))

    @property
    def subpaths(self) -> list[Subpath]:
        """Those with neither stroke nor fill count only if there are no others."""
        return self._painted or self._unpainted

    def _visit(self, element: Element, outer: _Context, clone: Element | None = None) -> None:
        self._elements += 1
        self._document.check_size(element.line, self._elements, outer.depth)
        is_drawn = element.tag in (*_SHAPES, *_GROUPS, "use") or (element.tag == "symbol" and clone is not None)
        if _is_mistyped(element) and not _is_hidden(element):
            self.mistyped = self.mistyped or element
        if not is_drawn or _is_hidden(element) or _is_lettering(element):
            return
        with self._reading(element):
            inherited = {name: value for name, value in element.style.items() if value != "inherit"}
            context = _Context(
                _transform(element) * outer.matrix, outer.viewport, outer.style | inherited, outer.depth + 1
            )
            if element.tag in ("svg", "symbol"):
                context = self._inside_viewport(element, clone, context)
            elif element.tag == "use":
                context = context._replace(matrix=svg.Matrix.translate(*_pair(element, context)) * context.matrix)
            elif element.tag in _SHAPES:
                self._add(element, context)
                return
        if element.tag == "use":
            self._visit(self._original(element), context, element)
        else:
            children = element.children
            if element.tag == "switch":
                children = [child for child in children if child.tag in (*_SHAPES, *_GROUPS, "use")][:1]
            for child in children:
                self._visit(child, context)

    def _original(self, clone: Element) -> Element:
        link = next((value for key, value in clone.attributes.items() if key.rpartition(":")[2] == "href"), "#")
        if not link.startswith("#"):
            reason = _("this clone is linked to another file, which is never opened. Unlink or delete it.")
            raise self._document.error(clone.line, reason)
        return self._document.by_id.get(link[1:]) or Element("missing", {}, clone.line)

    def _inside_viewport(self, element: Element, clone: Element | None, context: _Context) -> _Context:
        corner, size = (0.0, 0.0), self._size
        if element is not self._document.root:
            sizes = {key: value for key, value in (clone or element).attributes.items() if key in ("width", "height")}
            sized = Element(element.tag, {"width": "100%", "height": "100%"} | element.attributes | sizes, element.line)
            corner, size = _pair(element, context), _pair(sized, context, "width", "height")
        if (box := _view_box(element)) is None:
            return context._replace(matrix=svg.Matrix.translate(*corner) * context.matrix, viewport=size)
        fitted = svg.Viewbox.viewbox_transform(*corner, *size, *box, element.attributes.get("preserveAspectRatio"))
        return context._replace(matrix=svg.Matrix(fitted) * context.matrix, viewport=(box[2], box[3]))

    def _add(self, element: Element, context: _Context) -> None:
        if context.style.get("visibility") in ("hidden", "collapse"):
            return
        data = element.attributes.get("d", "") + element.attributes.get("points", "")
        self._nodes += (
            _NODES_A_SHAPE + len(data) // 100 + _count(r"[a-zA-Z]", data) + _count(r"\d++\.?\d*+|\.\d++", data) // 2
        )
        if self._nodes > MOST_NODES:
            reason = _("the drawing has too many nodes. Save the walls alone, and simplify their paths.")
            limit = _("The limit is about {most}.", most=MOST_NODES)
            raise self._document.error(element.line, f"{reason} {limit}")
        fill, stroke = (context.style.get(name, "").replace(" ", "").lower() for name in ("fill", "stroke"))
        matrix, is_stroked = context.matrix, stroke not in ("", "none")
        for rows, is_closed in _subpaths(_segments(element, context)):
            local = np.array(rows, np.complex128)
            curves = local.real * complex(matrix.a, matrix.b) + local.imag * complex(matrix.c, matrix.d)
            curves += complex(matrix.e, matrix.f)
            if not (abs(curves) < _FARTHEST).all():
                raise OverflowError
            is_paper = element.tag == "rect" and fill in _WHITE and self._covers_page(curves)
            found = self._painted if is_stroked or not (fill == "none" or is_paper) else self._unpainted
            found.append(Subpath(curves, is_closed, is_filled=fill not in ("", "none")))

    def _covers_page(self, curves: Curves) -> bool:
        width, height = (side * self._to_millimetres.a for side in self._size)
        return bool(np.ptp(curves.real) > 0.99 * width and np.ptp(curves.imag) > 0.99 * height)

    @contextmanager
    def _reading(self, element: Element) -> Iterator[None]:
        """svgelements has no error of its own: bad data raises any of these."""
        try:
            with np.errstate(all="ignore"):
                yield
        except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError) as error:
            raise self._document.error(element.line, _why_unreadable(element, error)) from None


class _BadValueError(ValueError):
    def __init__(self, key: str, text: str) -> None:
        super().__init__(key, text)
        self.key, self.text = key, text


def _why_unreadable(element: Element, error: Exception) -> str:
    if isinstance(error, _BadValueError):
        key, text = error.key, error.text
    elif key := next((key for key in ("d", "points") if key in element.attributes), ""):
        text = element.attributes[key]
    else:
        return _("this <{tag}> cannot be read. Delete it, or save the drawing as plain SVG.", tag=element.tag)
    is_length = key not in ("d", "points", "viewBox", "transform", "transform-origin")
    return _(
        "this <{tag}> cannot be read, because of its {key}, {value}. {hint}",
        tag=element.tag,
        key=key,
        value=quoted(text),
        hint=_("SVG writes a length as in 12.5, 12.5mm, 12.5cm or 12.5in.")
        if is_length
        else _("Mend it, or save the drawing as plain SVG."),
    )


def _is_mistyped(element: Element) -> bool:
    """A shape that shows in no program, because its name is misspelt or its size is missing."""
    if element.tag in _SIZES:
        return not any(key in element.attributes for key in _SIZES[element.tag])
    return element.tag not in _SHAPES and _is_nearly_a_shape(element.tag[:20].lower())


@lru_cache
def _is_nearly_a_shape(tag: str) -> bool:
    return bool(get_close_matches(tag, _SHAPES, cutoff=0.8))


def _count(pattern: str, text: str) -> int:
    """As far as it matters to the limit."""
    return re.subn(pattern, "", text, count=2 * MOST_NODES + 2)[1]


def _is_hidden(element: Element) -> bool:
    return element.style.get("display") == "none" or bool(re.fullmatch(r"0+\.?0*", element.style.get("opacity", "")))


def _is_lettering(element: Element) -> bool:
    """Text that was turned into paths, as Inkscape marks it, and as Cairo does."""
    name = element.attributes.get("id", "")
    was_text = name.startswith(("text", "flowRoot")) or "font-family" in element.style
    return (was_text and "aria-label" in element.attributes) or bool(re.fullmatch(r"glyph-?\d+-\d+", name))


def _transform(element: Element) -> Any:
    text, origin = element.style.get("transform", ""), element.style.get("transform-origin", "")
    if not _TRANSFORMS.fullmatch(text):
        raise _BadValueError("transform", text)
    if text and origin.replace("px", "").strip("0 "):
        raise _BadValueError("transform-origin", origin)
    return svg.Matrix(text).render(ppi=_CSS_PIXELS)


def _length(element: Element, key: str, whole: float) -> float:
    """0 if the element has none."""
    text = element.attributes.get(key, "")
    if text.strip().lower() in ("", "auto"):
        return 0.0
    if (found := _LENGTH.fullmatch(text)) is None or math.isinf(float(found[1])):
        raise _BadValueError(key, text)
    length = svg.Length(float(found[1]), found[2].lower())
    return float(length.value(ppi=_CSS_PIXELS, relative_length=whole, font_size=16))


def _pair(element: Element, context: _Context, across: str = "x", down: str = "y") -> tuple[float, float]:
    return _length(element, across, context.viewport[0]), _length(element, down, context.viewport[1])


def _view_box(element: Element) -> list[float] | None:
    text = element.attributes.get("viewBox", "")
    words = text.replace(",", " ").split()
    numbers = [float(word) for word in words if re.fullmatch(_NUMBER, word)]
    if words and not (len(words) == len(numbers) == 4 and min(numbers[2:]) > 0):
        raise _BadValueError("viewBox", text)
    return numbers or None


def _page_size(root: Element) -> tuple[tuple[float, float], bool]:
    """In pixels; and whether real units tell how large the drawing's own are."""
    box = _view_box(root)
    texts = [root.attributes.get(key, "").strip().lower() for key in ("width", "height")]
    width, height = _length(root, "width", 0), _length(root, "height", 0)
    if box is None:
        return (width or 1000.0, height or 1000.0), False
    scale = width / box[2] or height / box[3] or 1.0
    is_real = any(text.endswith(("mm", "cm", "in", "pt", "pc")) for text in texts)
    return (width or box[2] * scale, height or box[3] * scale), is_real


def _segments(element: Element, context: _Context) -> Any:
    attributes = element.attributes
    match element.tag:
        case "rect":
            (x, y), (width, height) = _pair(element, context), _pair(element, context, "width", "height")
            rx, ry = _pair(element, context, "rx", "ry")
            rx, ry = rx if "rx" in attributes else ry, ry if "ry" in attributes else rx
            return svg.Rect(x, y, width, height, rx, ry).segments() if min(width, height) > 0 else ()
        case "circle" | "ellipse":
            radius = _length(element, "r", math.hypot(*context.viewport) / math.sqrt(2))
            rx, ry = (radius, radius) if element.tag == "circle" else _pair(element, context, "rx", "ry")
            return svg.Ellipse(*_pair(element, context, "cx", "cy"), rx or ry, ry or rx).segments()
        case "line":
            start, end = _pair(element, context, "x1", "y1"), _pair(element, context, "x2", "y2")
            return [svg.Line(start, end)]
        case "path":
            return _path(attributes.get("d", ""))
        case _:
            points = attributes.get("points", "").strip()
            return _path(points and f"M{points}{'z' * (element.tag == 'polygon')}")


def _path(data: str) -> Any:
    """svgelements stops in silence at a letter that it does not know, and is slow where no move follows a close."""
    if not _PATH_DATA.fullmatch(data) or re.search(r"(?<![\d.])[eE]|[eE](?![-+]?\d)|[-+](?![\d.])", data):
        raise ValueError(data)
    return svg.Path(re.sub(r"[zZ](?!\s*[mM])", "z m0,0 ", re.sub(r"(?<=\d)\.(?!\d)", " ", data)))


def _subpaths(segments: Any) -> Iterator[tuple[list[list[complex]], bool]]:
    rows: list[list[complex]] = []
    for segment in segments:
        if not isinstance(segment, svg.Move):
            rows += _cubics(segment)
        if rows and isinstance(segment, svg.Move | svg.Close):
            yield rows, isinstance(segment, svg.Close)
            rows = []
    if rows:
        yield rows, False


def _cubics(segment: Any) -> list[list[complex]]:
    """An arc too becomes cubic curves, since those stay true under any transform."""
    start, end = complex(segment.start), complex(segment.end)
    if isinstance(segment, svg.CubicBezier):
        return [[start, complex(segment.control1), complex(segment.control2), end]]
    if isinstance(segment, svg.Arc) and segment.sweep:
        parts = segment.as_cubic_curves(math.ceil(abs(segment.sweep) / math.radians(16)))
        return [row for part in parts for row in _cubics(part)]
    if isinstance(segment, svg.QuadraticBezier):
        return [[start, (start + 2 * complex(segment.control)) / 3, (end + 2 * complex(segment.control)) / 3, end]]
    return [[start, (2 * start + end) / 3, (start + 2 * end) / 3, end]]
