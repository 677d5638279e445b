"""The physical set, to print and cut out: pale, to spare the ink, and the very shapes that the rules measure."""

from auriga.core.i18n import _, capitalised
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.printing import gauges, paperwork
from auriga.games.chariots.printing.key import keys
from auriga.games.chariots.printing.numerals import numeral
from auriga.games.chariots.printing.scenery import scenery
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.words import template_name
from auriga.geometry import shapes
from auriga.geometry.path import Move
from auriga.geometry.templates import TEMPLATES, ChariotSize, Template, TemplateSet
from auriga.scene import colours, draw
from auriga.scene.colours import INK, TEAMS, WHITE, lighter
from auriga.scene.display import Piece
from auriga.scene.shapes import Circle, Figure, Line, Polygon, Shape, Text

_TINTS: dict[Template, str] = {"straight": "#d9a520", "curve": "#b5482a"}


def pieces(circus: Circus, players: int) -> list[Piece]:
    arena, templates, rules, seats = circus.arena, circus.templates, circus.rules, range(players)
    return [
        *(template(templates, kind, size) for kind in TEMPLATES for size in templates.sizes),
        *keys(circus),
        gauges.length_gauge(circus),
        gauges.dial(circus.size),
        gauges.flank_zone(circus),
        *scenery(arena),
        *(base(circus.size, seat) for seat in seats),
        paperwork.rules_card(rules),
        *(paperwork.chariot_sheet(rules, seat, arena.laps) for seat in seats),
        *(token for seat in seats for token in paperwork.planning_tokens(rules, seat)),
    ]


def template(templates: TemplateSet, kind: Template, size: int) -> Piece:
    """A2. It has no front: a curve laid from its other end bends the other way."""
    width, tint, line = templates.width, _TINTS[kind], Move(kind, size).centre_line(templates)
    art: list[Shape] = []
    for number, section in enumerate(shapes.sections(templates, kind, size)):
        art += draw.from_shapely(section, colours.lighter(tint, 0.62 if number % 2 else 0.82))
    steps = round(abs(line.turn) / 3) or 1
    art.append(Line(tuple(line.part(n / steps).end(shapes.ORIGIN).centre for n in range(steps + 1)), tint, 0.2, dash=1))
    poses = [line.part(number / size).end(shapes.ORIGIN) for number in range(size + 1)]
    joints = tuple((pose.point(0, -width / 2), pose.point(0, width / 2)) for pose in poses[1:-1])
    notch = min(width, line.travel / size) / 5
    middles = [(pose.point(-notch * (n > 0)), pose.point(notch * (n < size))) for n, pose in enumerate(poses)]
    art += (Line(mark, INK, 0.3) for mark in (*joints, *middles))
    centres = [line.part((number + 0.5) / size).end(shapes.ORIGIN) for number in range(size)]
    for pose in centres:
        art.append(Circle(pose.centre, 1.4 * notch, colours.darker(tint, 0.25)))
        art.append(
            Text(str(size), pose.centre, (2.2 if size < 10 else 1.7) * notch, WHITE, font="title", angle=pose.heading)
        )
    name = capitalised(template_name(kind, size))
    scores = (*joints, *middles, *(stroke for at in centres for stroke in numeral(size, at, 2 * notch)))
    outline = draw.outline(shapes.template(templates, kind, size).exterior)
    return Piece(name, Figure(art), (outline,), scores=scores, joints=joints)


def base(size: ChariotSize, seat: int) -> Piece:
    """With the line between horses and car, which an attack needs (A18), and the middles of its nose and tail."""
    joint, half, nose, car = size.span("car")[1], size.width / 2, size.length / 2, size.length - size.horses
    divide = ((joint, -half), (joint, half))
    middles = [((end, 0.0), (end * 0.9, 0.0)) for end in (nose, -nose)]
    base = Polygon(tuple(size.corners(shapes.ORIGIN)), lighter(TEAMS[seat], 0.45))
    art: list[Shape] = [base, *chariot_at(size, seat, shapes.ORIGIN), Line(divide, WHITE, 0.4)]
    art += (Line(mark, colour, width) for mark in middles for colour, width in ((WHITE, 1.1), (INK, 0.35)))
    number = numeral(seat + 1, shapes.ORIGIN.moved(joint - car / 2).turned(-90), min(car, size.width) / 2)
    name, outline = _("Chariot base {number}", number=seat + 1), tuple(size.corners(shapes.ORIGIN))
    return Piece(name, Figure(art), (outline,), scores=(divide, *number, *middles))
