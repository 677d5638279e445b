"""The physical set."""

from collections import Counter
from collections.abc import Iterator, Sequence

import shapely

from auriga.core.i18n import _
from auriga.games.road.board.spaces import DIRECTIONS, LANES, MUD, ROAD, START_AREA
from auriga.games.road.board.tiles import SPACES, TileSet
from auriga.games.road.display import dashboards, grid, models, scenery, stage, tokens
from auriga.games.road.rules import words
from auriga.games.road.rules.components import (
    COMMAND_DICE,
    DAMAGE_TOKENS,
    HAZARD_COUNTS,
    ROAD_DIE,
    SHOOTING_DIE,
    SIZES,
    SLAM_DIE,
    STUNT_DIE,
    Damage,
)
from auriga.games.road.state import Vehicle
from auriga.scene import colours
from auriga.scene.display import Piece
from auriga.scene.draw import box, die, outline, paragraph, rounded, tag
from auriga.scene.fonts import shortened, size_to_fit, text_width
from auriga.scene.shapes import Bounds, Figure, Line, Point, Shape, Text

MILLIMETRES = 0.54
"""To a unit of the screen's board: the most at which a tile fits a sheet of A4 or letter paper."""
_TOKEN = 18


def pieces(tiles: TileSet, seats: int) -> Iterator[Piece]:
    shape = shapely.union_all([shapely.Polygon(grid.outline(space)) for space in SPACES])
    assert isinstance(shape, shapely.Polygon)
    for number, face in enumerate(tiles.faces):
        # The number pairs the two sides of a tile, to be glued back to back.
        name = words.face_name(face.name)
        text = shortened(f"{number // 2 + 1}{'AB'[number % 2]}  {name}", grid.TILE - 30, 8, "bold")
        label = tag(text, (text_width(text, 8, "bold") / 2 + 7, grid.EDGE - 9), 8)
        yield _scaled(name, [stage.printed_face(face).place(), *label], outline(shape.exterior))
    line = Bounds(0, -grid.EDGE, grid.WIDTH, grid.EDGE)
    yield _scaled(_("Finish line"), scenery.finish_line().shapes[: 16 * LANES], line.corners)

    stand = Bounds.centred((0, 0), grid.LENGTH + 2, grid.LENGTH + 2)
    plinth, edge = box(stand, scenery.GROUND[ROAD], radius=6), rounded(stand, 6)
    for seat in range(seats):
        for size in SIZES:
            yield _scaled(_(words.SIZE_NAMES[size]), [plinth, models.car(seat, size).place(scale=0.92)], edge)
            panel = dashboards.dashboard(seat, Vehicle(seat, size, START_AREA, True), "", "")
            yield _scaled(_("Dashboard"), [panel.place(scale=1.3)], rounded(Bounds(0, 0, 122 * 1.3, 92 * 1.3), 10))
        yield _scaled(_("Chopper"), [plinth, models.chopper(seat).place((-1, 0), scale=0.88)], edge)
        cards = [dashboards.command_card(seat, name, "").place((82 * n, 0)) for n, name in enumerate(COMMAND_DICE)]
        yield _scaled(_("Commands"), cards, rounded(Bounds(0, 0, 326, 92), 8))
    yield _scaled(_("Wrecked car"), [plinth, models.wreck().place()], edge, copies=6)

    for hazard, count in HAZARD_COUNTS.items():
        yield _folded_hazard(_(words.HAZARD_NAMES[hazard]), tokens.hazard(hazard), count)
    for terrain, name in ((ROAD, _("Paved road")), (MUD, _("Mud"))):
        yield _token(name, Figure([box(Bounds.centred((0, 0), 1, 1), scenery.GROUND[terrain], radius=0.2)]), 8)
    for token, count in Counter(DAMAGE_TOKENS).items():
        yield _token(words.damage_name(token), _named_damage(token), count)
    yield _dice_card()


def _scaled(name: str, shapes: Sequence[Shape], edge: Sequence[Point], copies: int = 1) -> Piece:
    art = Figure([Figure(shapes).place(scale=MILLIMETRES)])
    return Piece(name, art, (tuple((x * MILLIMETRES, y * MILLIMETRES) for x, y in edge),), copies)


def _token(name: str, art: Figure, copies: int) -> Piece:
    return Piece(name, Figure([art.place(scale=_TOKEN)]), (rounded(Bounds.centred((0, 0), _TOKEN, _TOKEN), 3),), copies)


def _named_damage(token: Damage) -> Figure:
    """The name also shows which way up a skid's arrow is read."""
    name = words.damage_name(token)
    label = Text(name, (0, -0.33), size_to_fit(name, 80, 15, "bold") / 100, colours.WHITE, font="bold")
    return Figure([tokens.damage_plate().place(), tokens.damage_sign(token).place((0, 0.1), scale=0.72), label])


def _folded_hazard(name: str, art: Figure, copies: int) -> Piece:
    """Its face and its back side by side, to be folded along the middle."""
    strip, fold = Bounds.centred((0, 0), 2 * _TOKEN, _TOKEN), ((0, -_TOKEN / 2), (0, _TOKEN / 2))
    sides = [figure.place((x * _TOKEN / 2, 0), scale=_TOKEN - 2) for x, figure in ((-1, art), (1, tokens.face_down()))]
    shapes: list[Shape] = [box(strip, scenery.GROUND[ROAD]), *sides, Line(fold, colours.PARCHMENT, 0.2, dash=1)]
    return Piece(name, Figure(shapes), (strip.corners,), copies, scores=(fold,))


def _dice_card() -> Piece:
    """How to read an ordinary die as each of the special ones."""
    rows = {
        _("Ordinary die"): [die(pips) for pips in range(1, 7)],
        _("Road die"): [die(face, tokens.ROAD_DIE) for face in ROAD_DIE],
        _("Stunt die"): [die(face, tokens.STUNT_DIE) for face in STUNT_DIE],
        _("Shooting die"): [die(words.shot_face(face), tokens.SHOOTING_DIE) for face in SHOOTING_DIE],
        _("Slam die"): [die(words.slam_face(face), tokens.SLAM_DIE) for face in SLAM_DIE],
        _("Direction die"): [tokens.direction_die(direction) for direction in DIRECTIONS],
    }
    card = Bounds(0, -88, 120, 0)
    shapes: list[Shape] = [box(card, colours.PARCHMENT, radius=4)]
    for row, (name, faces) in enumerate(rows.items()):
        y = -9 - 14 * row
        shapes += paragraph(name, Bounds(4, y - 6, 33, y + 3), 4.2, colours.INK, "left", "bold")
        shapes += [face.place((41 + 14 * n, y), scale=12) for n, face in enumerate(faces)]
    return Piece(_("Special dice"), Figure(shapes), (rounded(card, 4),))
