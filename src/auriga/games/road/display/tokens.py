"""Tokens, icons and the special dice. Each is 1 across."""

from functools import cache

from auriga.games.road.board.spaces import MUD, ROAD, Direction
from auriga.games.road.board.tiles import SPOTS
from auriga.games.road.display import models
from auriga.games.road.display.grid import HEADINGS
from auriga.games.road.display.scenery import GROUND
from auriga.games.road.rules.components import SKIDS, Command, Damage, Hazard
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, box, die, ellipse, polar, star
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Polygon, Shape, Text

ROAD_DIE, STUNT_DIE, SHOOTING_DIE, SLAM_DIE = "#6b6972", "#7a52a8", "#b8412b", "#f0a23c"
_WARNING = "#f2c230"
_CENTRE = (0.0, 0.0)


@cache
def face_down() -> Figure:
    diamond = tuple(polar(_CENTRE, 0.5, 90 * n) for n in range(4))
    return Figure(
        [
            Polygon(tuple((x + 0.04, y - 0.07) for x, y in diamond), colours.SHADOW),
            Polygon(diamond, _WARNING, colours.INK, 0.05),
            Text("?", _CENTRE, 0.6, colours.INK, font="bold"),
        ]
    )


@cache
def spot(symbol: str) -> Figure:
    """A hazard spot as it is printed, with the numbers of players if they matter."""
    players = SPOTS[symbol].players
    label = {2: "2", 3: "2-3"}.get(players, "?")
    diamond = tuple(polar(_CENTRE, 0.52, 90 * n) for n in range(4))
    size = 0.36 if len(label) > 1 else 0.55
    return Figure([Polygon(diamond, "#1d1815b0", _WARNING, 0.06), Text(label, _CENTRE, size, _WARNING, font="bold")])


@cache
def slick() -> Figure:
    radii = (0.5, 0.4, 0.47, 0.52, 0.38, 0.46, 0.5, 0.36, 0.45, 0.5, 0.4, 0.44)
    blot = tuple(polar(_CENTRE, radius * 0.85, 30 * n) for n, radius in enumerate(radii))
    sheen = [
        Line(arc(_CENTRE, radius, 60, 190, 20), colour, 0.05)
        for radius, colour in ((0.24, "#8a5cd0"), (0.16, "#3fb8b0"))
    ]
    return Figure([Polygon(blot, "#0f0d14"), *sheen])


@cache
def hazard(kind: Hazard) -> Figure:
    """Face up."""
    art: list[Shape] = []
    match kind:
        case "clear":
            art = [box(Bounds.centred((x, 0), 0.2, 0.07), colours.PARCHMENT) for x in (-0.28, 0, 0.28)]
        case "mud":
            art = [Polygon(ellipse(at, 0.18, 0.1), "#472b15") for at in ((-0.14, 0.16), (0.17, 0), (-0.08, -0.2))]
        case "oil":
            art = [slick().place(scale=0.9)]
        case "mine":
            art = [Polygon(star(_CENTRE, 0.42, 0.25, 8), "#17141a"), Circle(_CENTRE, 0.11, "#ff4a2e")]
        case "wreck":
            art = [models.wreck().place(scale=0.024)]
    ground = GROUND[MUD] if kind == "mud" else colours.lighter(GROUND[ROAD], 0.2)
    return Figure([Circle(_CENTRE, 0.5, ground, _WARNING, 0.06), *art])


@cache
def damage(token: Damage) -> Figure:
    return Figure([damage_plate().place(), damage_sign(token).place()])


def damage_plate() -> Figure:
    return Figure([box(Bounds.centred(_CENTRE, 1, 1), "#c23a22", "#4a130a", 0.06, radius=0.2)])


def damage_sign(token: Damage) -> Figure:
    ink, art = colours.WHITE, list[Shape]()
    if token in SKIDS:
        art = [_pointer(SKIDS[token], ink).place(scale=0.9)]
    elif token == "shrapnel":
        art = [
            Polygon((polar(_CENTRE, 0.08, a), polar(_CENTRE, 0.38, a - 12), polar(_CENTRE, 0.3, a + 18)), ink)
            for a in range(10, 360, 72)
        ]
    elif token == "dazed":
        art = [Line(tuple(polar(_CENTRE, 0.02 + n * 0.011, n * 24) for n in range(31)), ink, 0.07)]
    elif token == "blast_off":
        art = [Polygon(star(_CENTRE, 0.42, 0.2, 8), ink), Circle(_CENTRE, 0.11, "#f0a23c")]
    else:
        art = [Line(((-0.32, 0.12), (-0.14, 0.12), (0, -0.2), (0.14, 0.12), (0.32, 0.12)), ink, 0.1)]
    return Figure(art)


def _pointer(direction: Direction, colour: str) -> Figure:
    return Figure(
        arrow((polar(_CENTRE, -0.36, HEADINGS[direction]), polar(_CENTRE, 0.4, HEADINGS[direction])), colour, 0.14)
    )


@cache
def direction_die(direction: Direction) -> Figure:
    return Figure([die("").place(), _pointer(direction, colours.INK).place()])


@cache
def command(kind: Command, seat: int) -> Figure:
    ink = colours.GOLD
    match kind:
        case "airstrike":
            return Figure([models.chopper(seat).place(scale=1 / 42)])
        case "nitro":
            bolt = ((0.14, 0.5), (-0.3, -0.08), (-0.03, -0.08), (-0.14, -0.5), (0.3, 0.1), (0.03, 0.1))
            return Figure([Polygon(bolt, ink)])
        case "drift":
            swerve = arrow((*arc((0, -0.25), 0.42, 180, 50, 13), (0.52, -0.25)), ink, 0.11)
            return Figure([box(Bounds.centred((-0.02, -0.24), 0.36, 0.24), colours.MUTED, radius=0.06), *swerve])
        case "repair":
            jaw = Line(arc((0.2, 0.2), 0.19, 95, 355, 20), ink, 0.15)
            return Figure([Line(((-0.38, -0.38), (0.08, 0.08)), ink, 0.17), jaw])


@cache
def skull() -> Figure:
    bone, dark = colours.WHITE, "#a5200e"
    return Figure(
        [
            Circle(_CENTRE, 0.5, dark, bone, 0.04),
            Circle((0, 0.07), 0.27, bone),
            box(Bounds(-0.15, -0.32, 0.15, -0.1), bone, radius=0.04),
            *(Circle((x, 0.04), 0.075, dark) for x in (-0.11, 0.11)),
            *(Line(((x, -0.33), (x, -0.19)), dark, 0.03) for x in (-0.05, 0.05)),
        ]
    )


@cache
def warning() -> Figure:
    sign = Polygon(((-0.55, -0.42), (0.55, -0.42), (0, 0.55)), colours.DANGER, colours.INK, 0.07)
    return Figure([sign, Text("!", (0, -0.07), 0.78, colours.INK, font="bold")])


@cache
def sights() -> Figure:
    ticks = [Line((polar(_CENTRE, 0.38, a), polar(_CENTRE, 0.58, a)), colours.DANGER, 0.06) for a in range(45, 360, 90)]
    return Figure([Circle(_CENTRE, 0.48, None, colours.DANGER, 0.05), *ticks])
