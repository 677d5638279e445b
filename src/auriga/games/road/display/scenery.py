"""The ground: a face of a tile, the start area and the finish line."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from auriga.games.road.board.spaces import IMPASSABLE, LANES, MUD, OFF_ROAD, ROAD, TILE_LENGTH, Space
from auriga.games.road.board.tiles import SPACES, Face
from auriga.games.road.display import grid
from auriga.games.road.display.grid import EDGE, LENGTH, TILE, WIDTH, shifted
from auriga.scene import colours
from auriga.scene.draw import box, ellipse, from_shapely, polar, star
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Polygon, Shape

CANYON = "#241814"
GROUND = {ROAD: "#504e55", OFF_ROAD: "#cda468", MUD: "#6d4727", IMPASSABLE: "#5a2f22"}
_RIMS = {ROAD: "#e3c590", MUD: "#a37a45", IMPASSABLE: "#9a6c44"}
_PAINT = "#f1e3b4"
_ROCK = "#a9573a"


@lru_cache(maxsize=96)
def face_ground(face: Face) -> Figure:
    """A face's terrain, without its hazard spots."""
    tile, shapes = _union(SPACES), list[Shape]()
    shapes += from_shapely(tile, GROUND[OFF_ROAD])
    for terrain, rim in _RIMS.items():
        # The ground is carried on past both ends, so that roads do not round off where tiles meet.
        beyond = [(x, y) for x in (-1, TILE_LENGTH) for y in range(LANES)]
        spaces = [s for s in (*SPACES, *beyond) if face.terrain((min(max(s[0], 0), TILE_LENGTH - 1), s[1])) == terrain]
        patch = _union(spaces).buffer(-9, quad_segs=2).buffer(7.5, quad_segs=3)
        shapes += from_shapely(patch.buffer(2.2, quad_segs=2) & tile, rim)
        shapes += from_shapely(patch & tile, GROUND[terrain])
    shapes += [Polygon(grid.outline(space), None, "#1d120a38", 0.9) for space in SPACES]
    for space in SPACES:
        shapes += _details(face.terrain(space), grid.centre(space), Random(f"{face.name} {space}"))
        x, y = space
        if y % 2 and face.terrain(space) == ROAD:
            for across in (-1, 1):
                if y + across < LANES and all(face.terrain((min(n, 7), y + across)) == ROAD for n in (x, x + 1)):
                    at = shifted(grid.centre(space), 0, -across * WIDTH / 2)
                    shapes.append(box(Bounds.centred(at, 15, 2.2), colours.faded(_PAINT, 0.6)))
    return Figure([*shapes, *from_shapely(tile, None, "#1d120a90", 1.4)])


def _union(spaces: Iterable[Space]) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(grid.outline(space)) for space in spaces])


def _details(terrain: str, at: Point, random: Random) -> Iterator[Shape]:
    def near(reach: float) -> Point:
        return shifted(at, random.uniform(-reach, reach), random.uniform(-reach, reach) * 1.3)

    if terrain == OFF_ROAD:
        yield Polygon(ellipse(near(7), random.uniform(7, 11), 2.2, 30), "#dcb87f")
        yield from (Polygon(ellipse(near(14), 1.4, 1.1, 72), "#a17a45") for _pebble in range(3))
        if random.random() < 0.3:
            yield Polygon(star(near(10), 5.5, 2.2, rays=7), "#7f8442")
    elif terrain == MUD:
        for _puddle in range(3):
            middle, size = near(8), random.uniform(4, 8)
            yield Polygon(ellipse(middle, size, size * 0.55, 30), "#52331a")
            yield Polygon(ellipse(shifted(middle, -1, 1), size * 0.5, 0.8, 45), "#96704a")
    elif terrain == IMPASSABLE:
        yield from _boulder(shifted(at, random.uniform(-7, 7), 13), 9, random)
        yield from _boulder(shifted(at, random.uniform(-2, 2), -3), 16, random)
        yield from _boulder(shifted(at, random.choice((-10, 10)), -15), 6.5, random)
    elif random.random() < 0.3:
        start = near(8)
        crack = tuple(shifted(start, 4 * n - 6, random.uniform(-3, 3)) for n in range(4))
        yield Line(crack, "#39373d", 1)


def _boulder(at: Point, size: float, random: Random) -> Iterator[Shape]:
    rim = [polar(at, size * random.uniform(0.85, 1.1), 60 * n + random.uniform(-14, 14)) for n in range(6)]
    peak = shifted(at, -size * 0.15, size * 0.2)
    yield Polygon(tuple(shifted(point, 2, -3) for point in rim), "#00000055")
    for n, light in enumerate((0.1, 0.3, 0.18, -0.12, -0.32, -0.2)):
        colour = colours.lighter(_ROCK, light) if light > 0 else colours.darker(_ROCK, -light)
        yield Polygon((peak, rim[n], rim[(n + 1) % 6]), colour)


@cache
def patch(terrain: str, lane: int = 2) -> Figure:
    """One space of terrain about the origin: what a hazard leaves, or a brush in the editor."""
    middle = grid.centre((0, lane))
    space = shapely.Polygon([shifted(point, -middle[0], -middle[1]) for point in grid.outline((0, lane))])
    ground = from_shapely(space.buffer(-7).buffer(6, quad_segs=3), GROUND[terrain])
    return Figure([*ground, *_details(terrain, (0, 0), Random(1))])


@cache
def sample(terrain: str) -> Figure:
    """A space of one terrain, 1 across, for a legend or a palette."""
    return Figure([patch(terrain).place(scale=1 / 54)])


@lru_cache(maxsize=96)
def cliffs(face: Face) -> Figure:
    """The drop on each side of a tile."""
    random, shapes = Random(face.name), list[Shape]()
    for side, start in ((1, 0.0), (-1, LENGTH / 2)):
        for depth, colour in ((44, "#33211a"), (27, "#4d2e20"), (13, "#74452a")):
            depths = [depth, *(depth + random.uniform(-6, 6) for _point in range(15)), depth]
            brink = [(start + TILE * n / 16, side * (EDGE + drop)) for n, drop in enumerate(depths)]
            shapes.append(Polygon(((start, side * EDGE), *brink, (start + TILE, side * EDGE)), colour))
        for n in range(16):
            kerb = Bounds.centred((start + TILE * (n + 0.5) / 16, side * (EDGE + 1.5)), TILE / 16, 4)
            shapes.append(box(kerb, "#b8412b" if n % 2 else _PAINT))
    return Figure(shapes)


@lru_cache(maxsize=96)
def tile(face: Face) -> Figure:
    return Figure([cliffs(face).place(), face_ground(face).place()])


@cache
def start_area() -> Figure:
    apron = Bounds(-2.1 * LENGTH, -EDGE, LENGTH, EDGE)
    bays = [Line(((apron.left + 3, y), (-6, y)), colours.faded(_PAINT, 0.35), 1.2) for y in range(-104, 105, WIDTH)]
    return Figure([box(apron, "#3b393f", radius=8), *bays])


@cache
def finish_line() -> Figure:
    """It begins where a tile that ended at x = 0 would."""
    side = WIDTH / 4
    squares = [
        box(
            Bounds(side * n, side * row - EDGE, side * (n + 1), side * (row + 1) - EDGE),
            ("#f7f3ea", "#17141a")[(n + row) % 2],
        )
        for n in range(4)
        for row in range(4 * LANES)
    ]
    posts = [Circle((2.6 * side, y), 7, colours.GOLD, colours.INK, 1.5) for y in (-EDGE - 3, EDGE + 3)]
    return Figure([*squares, *posts])


@cache
def next_tile_marker() -> Figure:
    """Where the next tile will be laid."""
    arrows = [
        Line((shifted(at, -5, 9), shifted(at, 4, 0), shifted(at, -5, -9)), "#8a6f5270", 3)
        for at in (grid.centre((0, lane)) for lane in range(LANES))
    ]
    return Figure([*from_shapely(_union((0, lane) for lane in range(LANES)), "#33241c"), *arrows])
