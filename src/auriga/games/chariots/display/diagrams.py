"""The pictures of the help and the lessons. They show the usual set, whichever is being raced with."""

from collections.abc import Iterable

from auriga.core.i18n import _, cached_by_language
from auriga.games.chariots.display.art import at_pose, chariot_at, ghost_art, key_art
from auriga.games.chariots.display.decisions import laid
from auriga.games.chariots.display.stage import CLEAR, HARM, WARNING
from auriga.geometry import shapes
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose
from auriga.geometry.shapes import ORIGIN
from auriga.geometry.templates import SIDES, USUAL_CHARIOT, scaled_set
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, box, die, fitted, from_shapely
from auriga.scene.page import Picture
from auriga.scene.shapes import Bounds, Figure, Line, Point, Polygon, Scene, Shape

_SET = scaled_set(USUAL_CHARIOT)
_PLATE = Bounds(0, 0, 325, 160)
_GAP = 10
_SAND, _STONE = "#e0c48f", "#d8d0bf"


def plates(*figures: Figure) -> Picture:
    """Diagrams side by side. A phone puts them one below another."""
    pitch = _PLATE.width + _GAP
    placed = tuple(figure.place((number * pitch, 0)) for number, figure in enumerate(figures))
    return Picture(Scene(_PLATE._replace(right=pitch * len(figures) - _GAP), placed), _PLATE.height)


@cached_by_language(2)
def pieces() -> Figure:
    return _plate(
        _("The template begins at the key"),
        _shrunk(*_laid(ORIGIN, Move("straight", 3))),
        *_named(_("Key"), (152, 112), (100, 112)),
        *_named(_("Template"), (170, 22), (170, 58)),
        *_named(_("You stop here"), (256, 112), (256, 82)),
    )


@cached_by_language(2)
def slide() -> Figure:
    ways = (*arrow(((120, 14), (120, -40)), colours.INK, 4), *arrow(((120, 46), (120, 68)), colours.INK, 4))
    return _plate(_("Slide: drag the template"), _shrunk(*_laid(ORIGIN, Move("straight", 3, slide=30)), *ways))


@cached_by_language(2)
def tilt() -> Figure:
    move = Move("straight", 2, tilt=15)
    handle = laid.handle_at(Path.of(_SET, ORIGIN, move).pose_at(1).moved(55), 14)
    return _plate(_("Tilt: drag the gold handle"), _shrunk(*_laid(ORIGIN, move), handle))


@cached_by_language(2)
def brake() -> Figure:
    wall = box(Bounds(272, -70, 290, 70), _STONE, colours.INK)
    return _plate(_("Brake: leave sections off"), _shrunk(wall, *_laid(ORIGIN, Move("straight", 4, brake=2))))


@cached_by_language(2)
def turn() -> Figure:
    start, move = Pose(0, -170, 0), Move("curve", 2, "left")
    spina = Polygon(((-330, -50), *arc((0, 0), 50, -90, 90), (-330, 50)), _STONE, colours.INK, 2)
    scene = Figure([spina, *_laid(start, move), *_laid(Path.of(_SET, start, move).pose_at(1), move, is_first=False)])
    label = fitted(_("Spina"), (145, 75), 90, 14, colours.INK, font="bold")
    return _plate(_("A turn takes two curves"), scene.place((195, 75), scale=0.29), label)


@cached_by_language(2)
def colours_of_lines() -> Figure:
    rows = (
        (CLEAR, _("A clean line, for free")),
        (WARNING, _("A clean line that costs wear")),
        (HARM, _("A crash")),
    )
    drawn: list[Shape] = []
    for y, (colour, text) in zip((108, 70, 32), rows, strict=True):
        drawn += [*arrow(((18, y), (82, y)), colour, 5), fitted(text, (96, y), 220, 15, colours.INK, "left")]
    return _plate(_("The colours on the sand"), *drawn)


@cached_by_language(2)
def flanks() -> Figure:
    own = Pose(0, 0, 0)
    zones = (shapes.flank_zone(USUAL_CHARIOT, side, own) for side in SIDES)
    lit = [shape for zone in zones for shape in from_shapely(zone, colours.faded(HARM, 0.2), HARM)]
    scene = Figure([*lit, *chariot_at(USUAL_CHARIOT, 0, own), *chariot_at(USUAL_CHARIOT, 1, Pose(12, 42, 0))])
    return _plate(
        _("Attack a rival at your side"),
        scene.place((160, 62), scale=1.2),
        *_named(_("Car"), (70, 112), (134, 112)),
        *_named(_("Horses"), (274, 112), (214, 112)),
        *_named(_("Your reach"), (264, 26), (200, 26)),
    )


@cached_by_language(8)
def dice(attack: int, defence: int, sides: int) -> Figure:
    """A dodge, in which the attacker's best die beats the defender's."""
    best = max(sides - 2, 1)
    rows = (104, _("Attacker"), attack, sides, 0), (66, _("Defender"), defence, best, 1)
    drawn: list[Shape] = []
    for y, name, count, highest, seat in rows:
        drawn.append(fitted(name, (14, y), 84, 15, colours.INK, "left"))
        for number in range(count):
            face = die(max(highest - 2 * number, 1), colours.TEAMS[seat])
            drawn.append(face.place((120 + 36 * number, y), scale=29, opacity=0.45 if number else 1))
    total = _("{attack} − {defence} = {damage} damage", attack=sides, defence=best, damage=sides - best)
    return _plate(_("Dodge: the highest dice count"), *drawn, fitted(total, (162, 25), 300, 17, HARM, font="bold"))


def _plate(title: str, *drawn: Shape) -> Figure:
    heading = fitted(title, (_PLATE.centre[0], _PLATE.top - 14), _PLATE.width - 16, 15, colours.INK, font="bold")
    return Figure([box(_PLATE, _SAND, radius=9), *drawn, heading])


def _shrunk(*drawn: Shape) -> Shape:
    """Fits a chariot at the origin, and a straight, into a plate."""
    return Figure(drawn).place((52, 69), scale=0.84)


def _laid(start: Pose, move: Move, is_first: bool = True) -> Iterable[Shape]:
    end = Path.of(_SET, start, move).pose_at(1)
    if is_first:
        yield at_pose(key_art(_SET), start.moved(USUAL_CHARIOT.length / 2))
        yield from chariot_at(USUAL_CHARIOT, 0, start)
    yield laid.template(_SET, start, move)
    yield at_pose(ghost_art(USUAL_CHARIOT, 0), end)
    yield Polygon(tuple(USUAL_CHARIOT.corners(end)), None, CLEAR, 2.2)


def _named(name: str, at: Point, thing: Point) -> Iterable[Shape]:
    """A word, with a line to what it names."""
    across, up = thing[0] - at[0], thing[1] - at[1]
    share = 0.62 if abs(across) > abs(up) else 0.3
    yield Line(((at[0] + across * share, at[1] + up * share), thing), colours.INK, 1.2)
    yield fitted(name, at, 100 if abs(up) > abs(across) else 74, 14, colours.INK)
