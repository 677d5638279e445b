"""Printed pages as a PDF at true scale."""

import io
from collections.abc import Iterable, Sequence
from functools import cache

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from auriga.scene import fonts
from auriga.scene.colours import rgba
from auriga.scene.printing.paging import Sheet
from auriga.scene.shapes import Circle, Colour, Font, Line, Placed, Point, Polygon, Shape, Text

_ROUND_JOINS = 1
_TYPE_SIZE = 100
"""Text is set at this size and scaled, since a figure's own units may be tiny."""


def pdf(sheets: Sequence[Sheet], title: str) -> bytes:
    """The same sheets always give the same bytes."""
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True, pageCompression=1, initialFontName=_font("regular"))  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setCreator("Auriga")
    canvas.setViewerPreference("PrintScaling", "None")  # Asks the print dialogue not to shrink to fit.
    for sheet in sheets:
        canvas.setPageSize((sheet.size[0] * mm, sheet.size[1] * mm))
        canvas.scale(mm, mm)
        canvas.setLineJoin(_ROUND_JOINS)
        for placed, window in sheet.patches:
            _place(canvas, placed, 1.0, window)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@cache
def _font(font: Font) -> str:
    pdfmetrics.registerFont(TTFont(name := f"auriga-{font}", fonts.FILES[font]))
    return name


def _place(canvas: Canvas, placed: Placed, opacity: float, window: Sequence[Point] | None = None) -> None:
    canvas.saveState()
    _move(canvas, placed.at, placed.angle, placed.scale)
    if window is not None:
        canvas.clipPath(_path(canvas, [window]), stroke=0, fill=0)
    for shape in placed.figure.shapes:
        _draw(canvas, shape, opacity * placed.opacity)
    canvas.restoreState()


def _draw(canvas: Canvas, shape: Shape, opacity: float) -> None:
    match shape:
        case Placed():
            _place(canvas, shape, opacity)
        case Polygon(points, fill, stroke, width, holes) if points:
            _set_colours(canvas, fill, stroke, width, opacity)
            canvas.drawPath(_path(canvas, (points, *holes)), bool(stroke), bool(fill))
        case Circle((x, y), radius, fill, stroke, width):
            _set_colours(canvas, fill, stroke, width, opacity)
            canvas.circle(x, y, radius, bool(stroke), bool(fill))
        case Line(points, colour, width, dash) if points:
            _set_colours(canvas, None, colour, width, opacity)
            if dash:
                canvas.setDash([dash, dash])
            canvas.drawPath(_path(canvas, [points], closed=False), stroke=1, fill=0)
            if dash:
                canvas.setDash([])
        case Text(text, at, size, colour, align, font, angle):
            canvas.saveState()
            _move(canvas, at, angle, size / _TYPE_SIZE)
            _set_colours(canvas, colour, None, 0, opacity)
            canvas.setFont(_font(font), _TYPE_SIZE)
            start = -canvas.stringWidth(text) * fonts.ALIGNED[align]
            canvas.drawString(start, -fonts.BASELINE * _TYPE_SIZE, text)
            canvas.restoreState()


def _move(canvas: Canvas, at: Point, angle: float, scale: float) -> None:
    canvas.translate(*at)
    if angle:
        canvas.rotate(angle)
    if scale != 1:
        canvas.scale(scale, scale)


def _path(canvas: Canvas, rings: Iterable[Sequence[Point]], closed: bool = True) -> PDFPathObject:
    path = canvas.beginPath()
    for first, *rest in filter(None, rings):
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        if closed:
            path.close()
    return path


def _set_colours(canvas: Canvas, fill: Colour | None, stroke: Colour | None, width: float, opacity: float) -> None:
    if fill:
        red, green, blue, alpha = (part / 255 for part in rgba(fill))
        canvas.setFillColorRGB(red, green, blue, round(alpha * opacity, 2))
    if stroke:
        red, green, blue, alpha = (part / 255 for part in rgba(stroke))
        canvas.setStrokeColorRGB(red, green, blue, round(alpha * opacity, 2))
        canvas.setLineWidth(width)
