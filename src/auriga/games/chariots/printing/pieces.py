"""The physical set, to print and cut out: pale, to spare the ink, and the very shapes that the rules measure."""

import shapely

from auriga.core.i18n import _, capitalised
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.printing import paperwork
from auriga.games.chariots.printing.numerals import numeral
from auriga.games.chariots.printing.scenery import scenery
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.words import template_name
from auriga.geometry import shapes
from auriga.geometry.path import Move
from auriga.geometry.templates import TEMPLATES, ChariotSize, Template, TemplateSet
from auriga.scene import colours, draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.display import Piece
from auriga.scene.fonts import size_to_fit
from auriga.scene.shapes import Circle, Figure, Line, Point, Shape, Text

_TINTS: dict[Template, str] = {"straight": "#d9a520", "curve": "#b5482a"}
_KEY, _STONE = "#2f6f8f", "#8a8272"
_LINE_WIDTH = 10.0


def pieces(circus: Circus, players: int) -> list[Piece]:
    arena, templates, rules, seats = circus.arena, circus.templates, circus.rules, range(players)
    return [
        *(_template(templates, kind, size) for kind in TEMPLATES for size in templates.sizes),
        _key(templates),
        *scenery(arena),
        *(_base(templates.chariot, seat) for seat in seats),
        _flank_zone(templates.chariot),
        paperwork.rules_card(rules),
        *(paperwork.chariot_sheet(rules, seat, arena.laps) for seat in seats),
        *(token for seat in seats for token in paperwork.planning_tokens(rules, seat)),
    ]


def _piece(name: str, art: list[Shape], shape: shapely.Polygon, scores: tuple[tuple[Point, ...], ...] = ()) -> Piece:
    return Piece(name, Figure(art), (draw.outline(shape.exterior),), scores=scores)


def _template(templates: TemplateSet, kind: Template, size: int) -> Piece:
    """A2. It has no front: a curve laid from its other end bends the other way."""
    width, tint, line = templates.width, _TINTS[kind], Move(kind, size).centre_line(templates)
    art: list[Shape] = []
    for number, section in enumerate(shapes.sections(templates, kind, size)):
        art += draw.from_shapely(section, colours.lighter(tint, 0.62 if number % 2 else 0.82))
    poses = [line.part(number / size).end(shapes.ORIGIN) for number in range(size + 1)]
    joints = tuple((pose.point(0, -width / 2), pose.point(0, width / 2)) for pose in poses[1:-1])
    notch = min(width, line.travel / size) / 5
    middles = ((poses[0].centre, poses[0].point(notch)), (poses[-1].centre, poses[-1].point(-notch)))
    art += (Line(mark, INK, 0.3) for mark in (*joints, *middles))
    centres = [line.part((number + 0.5) / size).end(shapes.ORIGIN) for number in range(size)]
    for pose in centres:
        art.append(Circle(pose.centre, 1.7 * notch, colours.darker(tint, 0.25)))
        art.append(Text(str(size), pose.centre, 2.6 * notch, WHITE, font="title", angle=pose.heading))
    name, scores = template_name(kind, size), (*joints, *middles, *(numeral(size, at, 2.4 * notch) for at in centres))
    outline = draw.outline(shapes.template(templates, kind, size).exterior)
    return Piece(capitalised(name), Figure(art), (outline,), scores=scores, joints=joints)


def _key(templates: TemplateSet) -> Piece:
    """A3, with a scale for the slide."""
    size, shape = templates.key, shapes.key(templates)
    thick, reach = size.thickness, size.slide + templates.width / 2
    art: list[Shape] = [*draw.from_shapely(shape, colours.lighter(_KEY, 0.78))]
    step = 5 * max(1, round(size.slide / 40))
    for number in range(-int(size.slide // step), int(size.slide // step) + 1):
        y = number * step
        art.append(Line(((0, y), (-thick * (0.2 if number % 2 else 0.35), y)), INK, 0.2))
        if number % 2 == 0 and number:
            art.append(Text(str(abs(y)), (-thick * 0.62, y), min(thick * 0.32, step * 0.7), INK, angle=-90))
    middle = ((0.0, 0.0), (-thick, 0.0))
    art.append(Line(middle, INK, 0.5))
    for side, lean in zip((1, -1), size.arms, strict=True):
        root = shapes.ORIGIN.moved(0, side * reach).turned(side * lean)
        label, at = f"{lean:g}°", root.point(size.arm_length / 2, side * thick / 2)
        height = size_to_fit(label, size.arm_length * 0.8, thick * 0.6, "bold")
        art.append(Text(label, at, height, INK, font="bold", angle=root.heading))
    return _piece(_("Rectification key"), art, shape, (middle,))


def _base(size: ChariotSize, seat: int) -> Piece:
    """With the line between horses and car, which an attack needs (A18)."""
    shape, joint, half = shapes.chariot(size), size.span("car")[1], size.width / 2
    divide = ((joint, -half), (joint, half))
    art: list[Shape] = [*chariot_at(size, seat, shapes.ORIGIN), Line(divide, WHITE, 0.4)]
    car = size.length - size.horses
    number = numeral(seat + 1, shapes.ORIGIN.moved(joint - car / 2).turned(-90), min(car, size.width) / 2)
    return _piece(_("Chariot base {number}", number=seat + 1), art, shape, (divide, number))


def _flank_zone(size: ChariotSize) -> Piece:
    """A18: laid against a chariot's side, it shows who is level with it."""
    shape, name = shapes.chariot(size), _("Flank zone")
    label = draw.fitted(name, (0, 0), size.length * 0.85, size.width / 4, INK, font="bold")
    return _piece(name, [*draw.from_shapely(shape, colours.lighter(colours.DANGER, 0.7)), label], shape)
