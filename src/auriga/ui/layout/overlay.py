"""What follows the pointer and the focus, over everything else."""

from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.fonts import text_width, wrapped
from auriga.scene.page import Button, Entry
from auriga.scene.shapes import Bounds, Colour, Polygon, Shape, Text
from auriga.ui.layout import buttons, panels
from auriga.ui.layout.layers import Spot

_SELECTED = colours.faded(colours.GOLD, 0.35)


def glow(spot: Spot) -> list[Shape]:
    """A button under the pointer."""
    if isinstance(spot.control, Button) and not spot.control.why_not:
        return [box(spot.bounds, colours.faded(colours.WHITE, 0.1), radius=buttons.RADIUS)]
    return []


def focus_ring(spot: Spot, is_text_selected: bool) -> list[Shape]:
    if spot.control is None:
        return [Polygon(spot.outline, None, colours.INK, 5), Polygon(spot.outline, None, colours.WHITE, 2.5)]
    ring = box(spot.bounds.grown(1), None, colours.WHITE, 2, buttons.RADIUS + 1)
    if not isinstance(spot.control, Entry):
        return [ring]
    caret = panels.caret(spot.control, spot.bounds)
    if not (is_text_selected and spot.control.text):
        return [ring, caret]
    text = spot.bounds.grown(-6)
    return [ring, box(text if spot.control.lines > 1 else text._replace(right=caret.points[0][0] + 3), _SELECTED)]


def tooltip(text: str, near: Bounds, screen: Bounds) -> list[Shape]:
    """A note above something, or below it if there is no room above."""
    lines = wrapped(text, 330, 14)
    width, height = _plate_size(lines, 14)
    x = min(max(near.centre[0], width / 2 + 6), screen.right - width / 2 - 6)
    y = near.top + 8 + height / 2 if near.top + 14 + height < screen.top else near.bottom - 8 - height / 2
    return _plate(lines, Bounds.centred((x, max(y, height / 2)), width, height), 14, colours.MUTED)


def notice(text: str, colour: Colour, screen: Bounds) -> list[Shape]:
    """Something that the player must be told, below the top bar."""
    lines = wrapped(text, 720, 16)[:12]
    width, height = _plate_size(lines, 16)
    return _plate(lines, Bounds.centred((screen.width * 0.39, screen.top - 62 - height / 2), width, height), 16, colour)


def _plate_size(lines: tuple[str, ...], size: float) -> tuple[float, float]:
    return max(text_width(line, size) for line in lines) + 1.6 * size, (1.3 * len(lines) + 0.9) * size


def _plate(lines: tuple[str, ...], bounds: Bounds, size: float, edge: Colour) -> list[Shape]:
    left, top = bounds.left + 0.8 * size, bounds.top - 1.1 * size
    return [
        box(bounds, colours.faded(colours.NIGHT, 0.96), edge, 1.2, 7),
        *(Text(line, (left, top - 1.3 * size * n), size, colours.PARCHMENT, "left") for n, line in enumerate(lines)),
    ]
