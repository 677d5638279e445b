"""A scene as SVG. One unit of the scene is one user unit."""

from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape

from auriga.scene import fonts
from auriga.scene.colours import rgba
from auriga.scene.shapes import Circle, Colour, Font, Line, Placed, Point, Polygon, Scene, Shape, Text

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_SANS = "font-family=\"'Source Sans Pro','Source Sans 3',sans-serif\""
_FONTS: dict[Font, str] = {
    "regular": _SANS,
    "bold": f'{_SANS} font-weight="600"',
    "title": "font-family=\"'Source Serif Pro','Source Serif 4',serif\" font-weight=\"700\"",
}


def svg(scene: Scene, title: str = "", *, millimetres: bool = False) -> str:
    """An `<svg>` element: a file of its own, or part of an HTML page.

    It is 1,200 pixels wide, or with `millimetres` at true scale.
    """
    bounds = scene.bounds
    unit, scale = ("mm", 1.0) if millimetres else ("", 1200 / bounds.width)
    left, top, width, height = map(_number, (bounds.left, -bounds.top, bounds.width, bounds.height))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" stroke-linejoin="round" '
        f'width="{_number(bounds.width * scale)}{unit}" height="{_number(bounds.height * scale)}{unit}">'
    ]
    if title:
        lines.append(f"<title>{escape(title)}</title>")
    if rgba(scene.background)[3]:
        lines.append(f'<rect x="{left}" y="{top}" width="{width}" height="{height}" {_paint(scene.background)}/>')
    return "\n".join([*lines, *_elements(scene.shapes), "</svg>\n"])


def _elements(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Polygon(points, fill, stroke, width, holes):
                path = "".join(f"M{_points(ring)}Z" for ring in (points, *holes) if ring)
                rule = ' fill-rule="evenodd"' if holes else ""
                yield f'<path d="{path}"{rule} {_paint(fill, stroke, width)}/>'
            case Circle((x, y), radius, fill, stroke, width):
                place = f'cx="{_number(x)}" cy="{_number(-y)}" r="{_number(radius)}"'
                yield f"<circle {place} {_paint(fill, stroke, width)}/>"
            case Line(points, colour, width, dash):
                dashes = f' stroke-dasharray="{_number(dash)}"' if dash else ""
                yield f'<polyline points="{_points(points)}"{dashes} {_paint(None, colour, width)}/>'
            case Text():
                yield _text(shape)
            case Placed(figure, at, angle, scale, opacity):
                faint = f' opacity="{_number(opacity)}"' if opacity < 1 else ""
                yield f"<g {_transform(at, angle, scale)}{faint}>"
                yield from _elements(figure.shapes)
                yield "</g>"


def _text(text: Text) -> str:
    # Set at size 100 and scaled, since viewers round small sizes. Its length is given, in case our font is missing.
    length = _number(fonts.text_width(text.text, 100, text.font))
    return (
        f'<text {_transform(text.at, text.angle, text.size / 100)} y="{_number(100 * fonts.BASELINE)}" '
        f'font-size="100" {_FONTS[text.font]} text-anchor="{_ANCHORS[text.align]}" textLength="{length}" '
        f'lengthAdjust="spacingAndGlyphs" {_paint(text.colour)}>{escape(text.text)}</text>'
    )


def _transform(at: Point, angle: float, scale: float) -> str:
    turn = f" rotate({_number(-angle)})" if angle else ""
    size = f" scale({scale:.6g})" if scale != 1 else ""
    return f'transform="translate({_points([at])}){turn}{size}"'


def _paint(fill: Colour | None, stroke: Colour | None = None, width: float = 0) -> str:
    paint = _colour("fill", fill) if fill else 'fill="none"'
    return f'{paint} {_colour("stroke", stroke)} stroke-width="{_number(width)}"' if stroke else paint


def _colour(attribute: str, colour: Colour) -> str:
    alpha = rgba(colour)[3]
    return f'{attribute}="{colour[:7]}"' + (f' {attribute}-opacity="{alpha / 255:.2f}"' if alpha < 255 else "")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(-y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.10g}"
