"""How a button looks."""

from auriga.core.i18n import _, pgettext
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.fonts import size_to_fit, text_width
from auriga.scene.page import Button
from auriga.scene.shapes import Bounds, Colour, Shape, Text

HEIGHT = 34
RADIUS = 7
_SIZE = 15
_KEY_SIZE = 11
_PADDING = 12


def key_name(key: str) -> str:
    """A key as its cap shows it.

    >>> key_name("ctrl+z"), key_name("left")
    ('Ctrl+Z', '←')
    """
    names = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc"} | {
        "enter": pgettext("key", "Enter"),
        "space": pgettext("key", "Space"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Del"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
    }
    return names.get(key, key.title())


def width_of(button: Button) -> float:
    return max(HEIGHT, text_width(button.label, _SIZE, "bold") + 2 * _PADDING + _key_room(button))


def shapes_of(button: Button, bounds: Bounds) -> list[Shape]:
    fill, edge, ink = colours_of(button)
    size = _SIZE * (1.2 if bounds.height > 1.2 * HEIGHT else 1)
    key_room = _key_room(button)
    size = size_to_fit(button.label, bounds.width - key_room - _PADDING, size, "bold")
    x, y = bounds.centre
    shapes: list[Shape] = [
        box(bounds, fill, edge, 1.6 if button.selected else 1, RADIUS),
        Text(button.label, (x - key_room / 2, y), size, ink, font="bold"),
    ]
    if button.key:
        end = x + (text_width(button.label, size, "bold") + key_room) / 2 + 3
        cap = Bounds(end - key_room + 4, y - 9, end, y + 9)
        shapes += [
            box(cap, colours.faded(ink, 0.14), radius=4),
            Text(key_name(button.key), cap.centre, _KEY_SIZE, colours.faded(ink, 0.85), font="bold"),
        ]
    return shapes


def tip_of(button: Button) -> str:
    return _("Not now. {reason}", reason=button.why_not) if button.why_not else button.tip


def _key_room(button: Button) -> float:
    return max(text_width(key_name(button.key), _KEY_SIZE, "bold") + 14, 22) if button.key else 0


def colours_of(button: Button) -> tuple[Colour, Colour, Colour]:
    if button.why_not:
        return colours.PANEL, colours.RAISED, colours.mixed(colours.MUTED, colours.PANEL, 0.4)
    if button.primary:
        return colours.GOLD, colours.lighter(colours.GOLD), colours.INK
    if button.selected:
        return colours.mixed(colours.RAISED, colours.GOLD, 0.25), colours.GOLD, colours.lighter(colours.GOLD, 0.6)
    return colours.RAISED, colours.EDGE, colours.PARCHMENT
