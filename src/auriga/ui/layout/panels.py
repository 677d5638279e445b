"""Blocks laid out to a width. A panel hangs from its top left corner, so y runs from 0 downwards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from auriga.core.i18n import cached_by_language
from auriga.scene import colours
from auriga.scene.draw import badge, box, fitted
from auriga.scene.fonts import shortened, size_to_fit, text_width, wrapped
from auriga.scene.legend import rows_of
from auriga.scene.page import Button, Entry, Heading, Label, Legend, Mat, Meter, Picture, Row, Sheet, Stepper
from auriga.scene.shapes import Area, Bounds, Circle, Figure, Line, Placed, Point, Scene, Shape, Text
from auriga.ui.frame import Bar, Columns, Divider, Part, Slider, Title
from auriga.ui.layout import buttons, mat

GAP = 6
_TEXT = 14.5
_SMALL = 13.5
_LINE = 19

Control = Button | Entry | Slider


@dataclass(frozen=True, slots=True)
class Panel:
    height: float
    shapes: Sequence[Shape] = ()
    areas: Sequence[tuple[Area, Control | None]] = ()
    scenes: Sequence[tuple[Scene, Bounds]] = ()
    """Pictures, each with its room."""


def stacked(parts: Iterable[Part], width: float) -> Panel:
    """Blocks one below another."""
    return _stacked(tuple(parts), width)


@cached_by_language(32)
def _stacked(parts: tuple[Part, ...], width: float) -> Panel:
    placed, top = [], 0.0
    for part in parts:
        panel = _picture(part, width) if isinstance(part, Picture) else _cached_panel(part, width)
        placed.append((panel, (0.0, top)))
        top -= panel.height + GAP
    return _joined(placed)


@cached_by_language(128)
def _cached_panel(part: Part, width: float) -> Panel:
    """A block as one figure, which the painter need not prepare again while the block stays the same."""
    panel = _panel(part, width)
    return replace(panel, shapes=[Figure(panel.shapes).place()])


def _panel(part: Part, width: float) -> Panel:
    match part:
        case Row():
            return _row(part, width)
        case Bar(row, height):
            each = (width + GAP) / len(row)
            return _buttons((b, Bounds(n * each, -height, (n + 1) * each - GAP, 0)) for n, b in enumerate(row))
        case Title():
            return _title(part, width)
        case Heading(text):
            size = size_to_fit(text, width, 16, "title")
            rule = Line(((0, -27), (width, -27)), colours.EDGE)
            return Panel(28, [Text(text, (0, -15), size, colours.GOLD, "left", "title"), rule])
        case Divider():
            return Panel(4, [Line(((0, -2), (width, -2)), colours.EDGE)])
        case Label(text, tone):
            lines = wrapped(text, width, _TEXT)
            texts = [Text(s, (0, -_LINE * (n + 0.5)), _TEXT, colours.TONES[tone], "left") for n, s in enumerate(lines)]
            return Panel(_LINE * len(lines), texts)
        case Sheet():
            return _sheet(part, width)
        case Mat():
            return Panel(*mat.laid_out(part, width))
        case Picture() | Legend():
            return stacked(rows_of(part), width) if isinstance(part, Legend) else _picture(part, width)
        case Stepper():
            return _stepper(part, width)
        case Entry():
            return _entry(part, width) if part.lines == 1 else _long_entry(part, width)
        case Slider():
            return _slider(part, width)
        case Columns(stacks, shares):
            gutter = max(2 * GAP, width / 40)
            unit = (width + gutter) / sum(shares)
            panels = [stacked(stack, share * unit - gutter) for stack, share in zip(stacks, shares, strict=True)]
            return _joined((panel, (sum(shares[:n]) * unit, 0)) for n, panel in enumerate(panels))
        case _:
            assert_never(part)


def _joined(placed: Iterable[tuple[Panel, Point]]) -> Panel:
    height = 0.0
    shapes: list[Shape] = []
    areas: list[tuple[Area, Control | None]] = []
    scenes: list[tuple[Scene, Bounds]] = []
    for panel, at in placed:
        height = max(height, panel.height - at[1])
        shapes += [_moved(shape, at) for shape in panel.shapes]
        areas += [(area.moved(at), control) for area, control in panel.areas]
        scenes += [(scene, room.moved(at)) for scene, room in panel.scenes]
    return Panel(height, shapes, areas, scenes)


def _moved(shape: Shape, by: Point) -> Placed:
    return shape.inside(Placed(shape.figure, by)) if isinstance(shape, Placed) else Figure([shape]).place(by)


def _buttons(placed: Iterable[tuple[Button, Bounds]], shapes: Iterable[Shape] = ()) -> Panel:
    placed = list(placed)
    return Panel(
        max((-bounds.bottom for _button, bounds in placed), default=buttons.HEIGHT),
        [*shapes, *(shape for button, bounds in placed for shape in buttons.shapes_of(button, bounds))],
        [(Area(button.target, bounds.corners, buttons.tip_of(button)), button) for button, bounds in placed],
    )


def _row(row: Row, width: float) -> Panel:
    size = size_to_fit(row.caption, width, _TEXT)
    caption = Text(row.caption, (0, -buttons.HEIGHT / 2), size, colours.MUTED, "left")
    left, top = (max(text_width(row.caption, size) + 12, min(72, width / 8)) if row.caption else 0), 0.0
    placed = []
    for button in row.buttons:
        wide = min(buttons.width_of(button), width)
        if left + wide > width + 0.01:
            left, top = 0, top - buttons.HEIGHT - GAP
        if button.primary and button is row.buttons[-1]:  # The primary button is always in the same corner.
            left = width - wide
        placed.append((button, Bounds(left, top - buttons.HEIGHT, left + wide, top)))
        left += wide + GAP
    return _buttons(placed, [caption])


def _title(title: Title, width: float) -> Panel:
    height = title.size * 1.4
    indent = title.size * 1.5 if title.icon else 0
    size = size_to_fit(title.text, width - indent, title.size, "title")
    shapes: list[Shape] = [Text(title.text, (indent, -height / 2), size, colours.GOLD, "left", "title")]
    if title.icon:
        shapes.append(title.icon.place((title.size * 0.6, -height / 2), scale=title.size * 1.2))
    return Panel(height, shapes)


def _picture(picture: Picture, width: float) -> Panel:
    return Panel(picture.height, scenes=[(picture.scene, Bounds(0, -picture.height, width, 0))])


def _stepper(stepper: Stepper, width: float) -> Panel:
    height = buttons.HEIGHT
    left = min(width * 0.45, max(text_width(stepper.caption, _TEXT) + 12, 190)) if stepper.caption else 0
    field = Bounds(left, -height, min(width, left + 300), 0)
    value = shortened(stepper.value, field.width - 2 * height - 6, 11, "bold")
    caption_size = size_to_fit(stepper.caption, max(left - 8, 1), _TEXT)
    middle = field._replace(left=field.left + height, right=field.right - height)
    shown = fitted(value, field.centre, middle.width - 6, 15, colours.PARCHMENT, font="bold")
    if stepper.entry and stepper.entry.text:
        shown = fitted(
            stepper.entry.text, (middle.left + 10, field.centre[1]), middle.width - 20, 15, colours.GOLD, "left", "bold"
        )
    shapes: list[Shape] = [
        Text(stepper.caption, (0, -height / 2), caption_size, colours.MUTED, "left"),
        box(field, colours.NIGHT, colours.RAISED, radius=buttons.RADIUS),
        shown,
    ]
    less = Button("◀", (stepper.target, -1), tip=stepper.tip), field._replace(right=field.left + height)
    more = Button("▶", (stepper.target, 1), tip=stepper.tip), field._replace(left=field.right - height)
    panel = _buttons([less, more], shapes)
    if stepper.entry:
        first, last = panel.areas
        panel = replace(panel, areas=[first, (Area(stepper.entry.target, middle.corners), stepper.entry), last])
    whole = Area((stepper.target, 0), field._replace(left=0).corners, stepper.tip, focusable=False)
    return replace(panel, areas=[(whole, None), *panel.areas] if stepper.tip else panel.areas)


def _entry(entry: Entry, width: float) -> Panel:
    field = Bounds(34 if entry.icon else 0, -buttons.HEIGHT, width, 0)
    text, colour = (entry.text, colours.PARCHMENT) if entry.text else (entry.placeholder, colours.MUTED)
    size = size_to_fit(text, field.width - 20, 15, "bold")
    shapes: list[Shape] = [
        box(field, colours.NIGHT, colours.EDGE, radius=buttons.RADIUS),
        Text(text, (field.left + 10, field.centre[1]), size, colour, "left", "bold"),
    ]
    if entry.icon:
        shapes.append(entry.icon.place((14, field.centre[1]), scale=27))
    return Panel(buttons.HEIGHT, shapes, [(Area(entry.target, field.corners), entry)])


def _long_entry(entry: Entry, width: float) -> Panel:
    field = Bounds(0, -entry.lines * _LINE - 8, width, 0)
    colour = colours.PARCHMENT if entry.text else colours.MUTED
    lines = _last_lines(entry.text or entry.placeholder, entry.lines, field)
    texts = [Text(line, (10, -4 - _LINE * (n + 0.5)), _SMALL, colour, "left") for n, line in enumerate(lines)]
    plate = box(field, colours.NIGHT, colours.EDGE, radius=buttons.RADIUS)
    return Panel(field.height, [plate, *texts], [(Area(entry.target, field.corners), entry)])


def _last_lines(text: str, count: int, field: Bounds) -> tuple[str, ...]:
    return wrapped(text, field.width - 20, _SMALL)[-count:]


def caret(entry: Entry, field: Bounds) -> Line:
    """The mark after the last letter of an entry that is being typed in."""
    if entry.lines > 1:
        lines = _last_lines(entry.text, entry.lines, field)
        x = field.left + 11 + text_width(lines[-1] + " " * entry.text.endswith(" "), _SMALL)
        bottom = field.top - 4 - _LINE * len(lines)
        return Line(((x, bottom + 2), (x, bottom + _LINE - 2)), colours.GOLD, 1.5)
    x = field.left + 11 + min(text_width(entry.text, 15, "bold"), field.width - 20)
    return Line(((x, field.bottom + 8), (x, field.top - 8)), colours.GOLD, 1.5)


def _slider(slider: Slider, width: float) -> Panel:
    track = Bounds(12, -15, width - 12, -9)
    x = track.left + track.width * slider.value / max(slider.most, 1)
    shapes: list[Shape] = [
        box(track, colours.EDGE, radius=3),
        box(track._replace(right=x), colours.GOLD, radius=3),
        Circle((x, -12), 9, colours.PARCHMENT, colours.GOLD, 2),
    ]
    return Panel(24, shapes, [(Area(slider.target, Bounds(0, -24, width, 0).corners), slider)])


def slider_value(slider: Slider, field: Bounds, x: float) -> int:
    return round(min(max((x - field.left - 12) / (field.width - 24), 0), 1) * slider.most)


def _sheet(sheet: Sheet, width: float) -> Panel:
    notes = wrapped(sheet.note, width - 18, 12.5) if sheet.note else ()
    meters_height = 29 if sheet.meters else 2
    bounds = Bounds(0, -(27 + meters_height + 16 * len(notes)), width, 0)
    status_size = size_to_fit(sheet.status, width * 0.6, 13)
    remark_room = text_width(sheet.remark.text, 11.5, "bold") + 14 if sheet.remark else 0
    status_size = min(status_size, size_to_fit(sheet.status, width - remark_room - 100, 13))
    indent, aside_room = 44 if sheet.place else 34, text_width(sheet.aside, 11.5) + 5 if sheet.aside else 0
    aside_room = 21 if sheet.has_badge else aside_room
    name_room = width - 18 - indent - aside_room - remark_room - text_width(sheet.status, status_size)
    name = shortened(sheet.name, name_room, 15.5, "bold")
    name_end = indent + text_width(name, 15.5, "bold")
    shapes: list[Shape] = [
        box(bounds, colours.RAISED, colours.GOLD if sheet.active else None, 1.5, buttons.RADIUS),
        *_emblem(sheet),
        Text(name, (indent, -14.5), 15.5, colours.PARCHMENT, "left", "bold"),
        badge(sheet.seat).place((name_end + 13, -15), scale=15)
        if sheet.has_badge
        else Text(sheet.aside, (name_end + 5, -15.5), 11.5, colours.MUTED, "left"),
        Text(sheet.status, (width - 9, -14.5), status_size, colours.GOLD if sheet.active else colours.MUTED, "right"),
    ]
    if sheet.remark:
        left, colour = name_end + aside_room + 6, colours.TONES[sheet.remark.tone]
        plate = Bounds(left, -22.5, left + remark_room - 4, -6.5)
        shapes += [
            box(plate, colours.faded(colour, 0.18), radius=8),
            Text(sheet.remark.text, plate.centre, 11.5, colour, font="bold"),
        ]
    each = (width - 12) / max(len(sheet.meters), 3)
    for number, meter in enumerate(sheet.meters):
        shapes += _meter(meter, 9 + number * each, each - 6)
    for number, line in enumerate(notes):
        shapes.append(Text(line, (9, -(33 + meters_height + 16 * number)), 12.5, colours.MUTED, "left"))
    if sheet.out:
        shapes.append(box(bounds, colours.faded(colours.PANEL, 0.55), radius=buttons.RADIUS))
    area = Area(("sheet", sheet.seat), bounds.corners, sheet.tip, focusable=False)
    return Panel(bounds.height, shapes, [(area, None)] if sheet.tip else [])


def _emblem(sheet: Sheet) -> list[Shape]:
    if not sheet.place:
        return [badge(sheet.seat).place((18, -14.5), scale=20)]
    plate, colour = Bounds(8, -23.5, 38, -5.5), colours.TEAMS[sheet.seat]
    ink = colours.ink_on(colour)
    return [box(plate, colour, colours.faded(ink, 0.6), 1, 4), Text(sheet.place, plate.centre, 13, ink, font="bold")]


def _meter(meter: Meter, left: float, width: float) -> Iterator[Shape]:
    value = meter.value if isinstance(meter.value, str) else f"{meter.value:g}"
    size = size_to_fit(value, width, 14, "bold")
    yield fitted(meter.label, (left, -32), width + 2, 11, colours.MUTED, "left")
    yield Text(value, (left, -45.5), size, colours.PARCHMENT, "left", "bold")
    if meter.most and not isinstance(meter.value, str):
        bar = Bounds(left + max(text_width(value, size, "bold") + 3, 17), -48.5, left + width, -42.5)
        yield box(bar, colours.NIGHT, radius=2)
        if (share := min(meter.value / meter.most, 1)) > 0:
            yield box(bar._replace(right=bar.left + bar.width * share), meter.colour, radius=2)
