"""The measures of the printed set: for lengths, for turns on the spot, and for a chariot's flank."""

import math

from auriga.core.i18n import _
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.printing.key import BLUE
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import limits
from auriga.geometry.templates import ChariotSize
from auriga.scene import colours, draw
from auriga.scene.colours import INK
from auriga.scene.display import Piece
from auriga.scene.fonts import size_to_fit
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Polygon, Shape, Text

_RULE_WIDTH = 14.0


def length_gauge(circus: Circus) -> Piece:
    """In half lengths and in millimetres: for urging (A7), hurt horses (A22), dodging (A20) and good horses (A24)."""
    rules, length = circus.rules, circus.size.length
    extra = limits(circus, Faction(horses=rules.most_quality)).extra if rules.factions else 0
    count = max(rules.urge_lengths + math.ceil(extra / length), rules.lame_lengths, rules.dodge_lengths, 2)
    strip = Bounds(0, 0, count * length, _RULE_WIDTH)
    marks = tuple(((n * length / 2, 7.0 if n % 2 else 0.0), (n * length / 2, strip.top)) for n in range(1, 2 * count))
    art: list[Shape] = [draw.box(strip, colours.lighter(BLUE, 0.86)), *(Line(mark, INK, 0.3) for mark in marks)]
    for n in range(1, count + 1):
        label = _("length {number}", number=n)
        art.append(draw.fitted(label, ((n - 0.25) * length, 10.5), length * 0.42, 3.6, BLUE, font="bold"))
    for x in range(5, math.ceil(strip.right), 5):
        art.append(Line(((x, 0), (x, 1.5 if x % 10 else 2.5)), INK, 0.15))
        if x % 10 == 0 and x < strip.right - 3 and x % length:
            art.append(Text(str(x), (x, 4.2), 2.4, INK))
    return Piece(_("Length gauge"), Figure(art), (strip.corners,), scores=marks)


def dial(size: ChariotSize) -> Piece:
    """Slipped under a chariot, it measures a turn about its centre: straightening (A12) or a pivot (A19)."""
    inner, base = size.length / 2, Bounds.centred((0, 0), size.length, size.width)
    outer = max(size.radius + 7, 25)
    art: list[Shape] = [
        Circle((0, 0), outer, colours.lighter(BLUE, 0.86)),
        draw.box(base, colours.faded(BLUE, 0.25), BLUE, 0.35),
        Circle((0, 0), inner, None, INK, 0.2),
        Polygon(draw.star((0, 0), 1.6, 0.3, rays=4), INK),
        draw.fitted(_("Dial"), (0, -size.width / 4), size.length / 2, min(size.width / 4, 5), BLUE, font="bold"),
    ]
    rays: list[tuple[Point, ...]] = []
    for degrees in range(0, 360, 5):
        is_named = degrees % 15 == 0
        rays.append((draw.polar((0, 0), inner, degrees), draw.polar((0, 0), outer - (5 if is_named else 7), degrees)))
        art.append(Line(rays[-1], INK, 0.25 if is_named else 0.12))
        if is_named:
            text = str(abs((degrees + 90) % 180 - 90))
            art.append(Text(text, draw.polar((0, 0), outer - 2.8, degrees), 2.8, INK, angle=degrees - 90))
    scores = (*rays, (*base.corners, base.corners[0]), draw.arc((0, 0), inner, 0, 360, 5))
    return Piece(_("Dial"), Figure(art), (draw.arc((0, 0), outer, 0, 355, 5),), scores=scores)


def flank_zone(circus: Circus) -> Piece:
    """A18: laid against a chariot's side, it shows who is level with it."""
    zone, name = (
        Bounds.centred((0, 0), circus.size.length, circus.size.width * circus.rules.zones.widths),
        _("Flank zone"),
    )
    label = Text(name, (0, 0), size_to_fit(name, zone.width * 0.85, zone.height / 4, "bold"), INK, font="bold")
    return Piece(name, Figure([draw.box(zone, colours.lighter(colours.DANGER, 0.7)), label]), (zone.corners,))
