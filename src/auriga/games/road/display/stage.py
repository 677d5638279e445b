"""The table as a scene. The rear tile always starts at x = 0, so the board scrolls under a camera that keeps still."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from auriga.core.i18n import _, cached_by_language
from auriga.games.road.board.spaces import FACE_DOWN, OIL, PRINTED, ROAD, START_AREA, TILE_LENGTH
from auriga.games.road.board.tiles import START_FACES, Face, TileSet
from auriga.games.road.display import grid, models, scenery, tokens
from auriga.games.road.display.grid import EDGE, LENGTH, TILE, WIDTH, shifted
from auriga.games.road.rules import queries, words
from auriga.games.road.rules.components import CARS_EACH
from auriga.games.road.state import PublicTable
from auriga.scene import colours
from auriga.scene.fonts import shortened
from auriga.scene.shapes import Bounds, Figure, Line, Placed, Point, Scene, Shape, Text

FRAME = Bounds(-2.2 * LENGTH, -EDGE - 76, 3 * TILE + 1.6 * LENGTH, EDGE + 112)
_CAPTIONS = -EDGE - 60
_SHEET_COLUMNS = 4
_SHEET_STEP = (TILE + 60, -2 * EDGE - 64)


def scene(tiles: TileSet, table: PublicTable, left_out: Collection[int] = ()) -> Scene:
    """`left_out` are vehicles that an animation draws itself."""
    faces = tuple(tiles.faces[face] for face in table.tiles)
    shapes = (
        highway(faces, table.rear == 0, table.final).place(),
        _captions(faces, table.final).place(),
        *on_the_highway(tiles, table, left_out),
    )
    return Scene(FRAME, shapes, background=scenery.CANYON)


@lru_cache(maxsize=8)
def highway(faces: tuple[Face, ...], has_start: bool, has_finish: bool) -> Figure:
    ahead = scenery.finish_line() if has_finish else scenery.next_tile_marker()
    ends = [ahead.place((len(faces) * TILE, 0)), *([scenery.start_area().place()] if has_start else ())]
    return Figure([*ends, *(scenery.tile(face).place((n * TILE, 0)) for n, face in enumerate(faces))])


@cached_by_language(8)
def _captions(faces: tuple[Face, ...], is_final: bool) -> Figure:
    shapes: list[Shape] = []
    for n, face in enumerate(faces):
        is_next_to_go = n == 0 and not is_final
        name = shortened(words.face_name(face.name), TILE * (0.5 if is_next_to_go else 0.9), 17, "title")
        text = _("{tile}: removed next", tile=name) if is_next_to_go else name
        colour = colours.DANGER if is_next_to_go else colours.MUTED
        left, right, y = n * TILE + LENGTH / 2 + 4, (n + 1) * TILE + LENGTH / 2 - 4, _CAPTIONS + 13
        shapes.append(Line(((left, y + 5), (left, y), (right, y), (right, y + 5)), colours.faded(colour, 0.6), 1.3))
        shapes.append(Text(text, ((left + right) / 2, _CAPTIONS), 17, colour, font="title"))
    return Figure(shapes)


def on_the_highway(tiles: TileSet, table: PublicTable, left_out: Collection[int] = ()) -> Iterator[Shape]:
    """Everything that is not printed on the tiles."""
    yield _hazards(tuple(tiles.faces[face] for face in table.tiles), table.ground).place()
    top = table.slam.top if table.slam else table.turn.car
    for number in sorted(range(len(table.vehicles)), key=lambda number: number == top):
        if table.vehicles[number].at is not None and number not in left_out:
            yield from vehicle_shapes(table, number, vehicle_point(table, number))
    for seat, player in enumerate(table.players):
        if player.chopper:
            yield models.chopper(seat).place(grid.centre(player.chopper, table.rear))


@lru_cache(maxsize=16)
def _hazards(faces: tuple[Face, ...], ground: tuple[str, ...]) -> Figure:
    """The tokens, and the terrain that they have left."""
    shapes = []
    for y, lane in enumerate(ground):
        for x, symbol in enumerate(lane):
            at, terrain = grid.centre((x, y)), ROAD if symbol == OIL else PRINTED.get(symbol, symbol)
            if terrain != faces[x // TILE_LENGTH].terrain((x % TILE_LENGTH, y)):
                shapes.append(scenery.patch(terrain, y).place(at))
            if symbol in FACE_DOWN + OIL:
                shapes.append((tokens.slick() if symbol == OIL else tokens.face_down()).place(at, scale=33))
    return Figure(shapes)


def vehicle_point(table: PublicTable, number: int) -> Point:
    at = table.place_of(number)
    if at == START_AREA:
        column, row = divmod(number, 2 * CARS_EACH)
        return -(0.56 + column) * LENGTH, EDGE - (row + 0.5) * WIDTH
    point = grid.centre(at, table.rear)
    sharing = [other for other, vehicle in enumerate(table.vehicles) if vehicle.at == at]
    if len(sharing) == 1:
        return point
    top = table.slam.top if table.slam else table.turn.car
    return shifted(point, -3, 11) if number == (top if top in sharing else sharing[0]) else shifted(point, 3, -11)


def model(table: PublicTable, number: int) -> Figure:
    vehicle = table.vehicles[number]
    return models.wreck() if vehicle.seat is None else models.car(vehicle.seat, vehicle.size, vehicle.operable)


def vehicle_shapes(table: PublicTable, number: int, at: Point, angle: float = 0, scale: float = 1) -> Iterator[Placed]:
    """A vehicle with its damage, and a warning if the board may soon roll it away."""
    vehicle = table.vehicles[number]
    yield model(table, number).place(at, angle, scale)
    for n, token in enumerate(vehicle.damage):
        yield tokens.damage(token).place(shifted(at, 12 * n - 12, -18), scale=11)
    if vehicle.seat is not None and is_threatened(table, number):
        yield tokens.warning().place(shifted(at, -11, 20), scale=14)


def is_threatened(table: PublicTable, number: int) -> bool:
    """On the rear tile, once some car is near enough to the front to roll the board with one good move."""
    nearest = table.front - 12  # A 6, the best nitro and the best road bonus.
    is_near = any(vehicle.operable and vehicle.at and vehicle.at[0] >= nearest for vehicle in table.vehicles)
    return is_near and queries.is_in_danger(table, number)


@lru_cache(maxsize=96)
def printed_face(face: Face) -> Figure:
    """A face as it is printed: with its spots."""
    spots = [tokens.spot(face.symbol(space)).place(grid.centre(space), scale=33) for space in face.spots()]
    return Figure([scenery.face_ground(face).place(), *spots])


def face_title(tiles: TileSet, number: int) -> str:
    name = words.face_name(tiles.faces[number].name)
    return _("{tile} (start)", tile=name) if number < START_FACES else name


def sheet_origin(face: int) -> Point:
    """Where a face lies on `sheet`. The start faces have the first column to themselves."""
    row, column = (face, -1) if face < START_FACES else divmod(face - START_FACES, _SHEET_COLUMNS)
    return (column + 1) * _SHEET_STEP[0], row * _SHEET_STEP[1]


def sheet(tiles: TileSet) -> Scene:
    """Every face of a set, side by side."""
    shapes: list[Shape] = []
    for number, face in enumerate(tiles.faces):
        origin = sheet_origin(number)
        label = shortened(face_title(tiles, number), TILE, 24, "title")
        shapes.append(printed_face(face).place(origin))
        shapes.append(Text(label, shifted(origin, grid.FACE.centre[0], EDGE + 22), 24, colours.GOLD, font="title"))
    corners = (corner for n in range(len(tiles.faces)) for corner in grid.FACE.moved(sheet_origin(n)).corners)
    bounds = Bounds.around(corners).grown(24)
    return Scene(bounds._replace(top=bounds.top + 28), (Figure(shapes).place(),), background=scenery.CANYON)
