"""Where things are: from pieces, rows and lanes to points of the picture."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from auriga.games.karts.board.pieces import Cell, Piece
from auriga.games.karts.board.track import Tile, Track, tiles
from auriga.scene.draw import polar
from auriga.scene.motion import between
from auriga.scene.shapes import Bounds, Figure, Placed, Point

TILE = 6
HALF = TILE / 2
MARGIN = 1.6

_NOTHING = Figure(())
_ARROWS = "→↑←↓"
_CURVE_FITS = {1: (0.16, 0.77), 2: (0.1, 0.76), 3: (0, 1), 4: (0, 0.98), 5: (0, 1)}
"""By a lane's radius in a curve: how far outwards from its middle a kart stands, and the size that then fits a cell."""


class Pose(NamedTuple):
    at: Point
    heading: float
    size: float = 1
    """Of a kart there. The short cells of a curve hold only a smaller one."""


def on_piece(piece: Piece, along: float, lane: float) -> Point:
    """A point of a piece that lies on the origin and is entered heading east. `along` runs from 0 to 1."""
    if not piece.turn:
        return TILE * along - HALF, HALF - lane
    radius = lane if piece.turn > 0 else TILE - lane
    return polar((-HALF, HALF * piece.turn), radius, piece.turn * 90 * (along - 1))


def stripe(piece: Piece, start: float, end: float, lane: float) -> tuple[Point, ...]:
    """Points along one lane of a piece."""
    count = math.ceil(abs(end - start) * 18) if piece.turn else 1
    return tuple(on_piece(piece, start + (end - start) * n / count, lane) for n in range(count + 1))


def patch(piece: Piece, start: float, end: float, left: float, right: float) -> tuple[Point, ...]:
    """The outline of a stretch of a piece between two lanes."""
    return stripe(piece, start, end, left) + stripe(piece, end, start, right)


def cell_patch(piece: Piece, row: int, lane: int, inset: float = 0) -> tuple[Point, ...]:
    rows = piece.length(lane)
    return patch(piece, (row - 1 + inset) / rows, (row - inset) / rows, lane - 0.5 + inset, lane + 0.5 - inset)


def placed(figure: Figure, tile: Tile) -> Placed:
    return figure.place((tile.x * TILE, tile.y * TILE), 90 * tile.heading)


def square(tile: Tile) -> Bounds:
    return Bounds.centred((tile.x * TILE, tile.y * TILE), TILE, TILE)


class TrackLayout:
    """A track laid out, be it valid or not."""

    def __init__(self, track: Track) -> None:
        self.pieces = track.laid
        *self.tiles, self.exit = tiles(self.pieces)
        self.used = {(tile.x, tile.y) for tile in self.tiles}
        self.bounds = Bounds.around(corner for tile in self.tiles for corner in square(tile).corners).grown(MARGIN)
        self.with_stands = {tile for tile, piece in zip(self.tiles, self.pieces, strict=True) if piece.has_line}
        """The tiles that have a crowd beside them."""
        self._frames = [placed(_NOTHING, tile) for tile in self.tiles]

    def distance(self, cell: Cell) -> float:
        """How far round the track the middle of a cell is, in pieces."""
        return cell.piece + (cell.row - 0.5) / self.pieces[cell.piece].length(cell.lane)

    def pose_at(self, distance: float, lane: float) -> Pose:
        number, along = math.floor(distance) % len(self.pieces), distance % 1
        piece, frame = self.pieces[number], self._frames[number]
        return Pose(frame.point(on_piece(piece, along, lane)), frame.angle + 90 * piece.turn * along)

    def pose(self, cell: Cell) -> Pose:
        """Of a kart that stands on a cell."""
        lane, size = self._fit(cell)
        return self.pose_at(self.distance(cell), lane)._replace(size=size)

    def _fit(self, cell: Cell) -> tuple[float, float]:
        """Where across the road a kart stands on a cell, in lanes, and its size."""
        if not (turn := self.pieces[cell.piece].turn):
            return cell.lane, 1
        outwards, size = _CURVE_FITS[cell.lane if turn > 0 else TILE - cell.lane]
        return cell.lane + turn * outwards, size

    def centre(self, cell: Cell) -> Point:
        return self.pose(cell).at

    def arrow(self, cell: Cell, side: int) -> str:
        """The sign for where the left (-1), the way ahead (0) or the right (1) of a kart on a cell is on the screen."""
        return _ARROWS[(round(self.pose(cell).heading / 90) - side) % len(_ARROWS)]

    def outline(self, cell: Cell, inset: float = 0) -> tuple[Point, ...]:
        points = cell_patch(self.pieces[cell.piece], cell.row, cell.lane, inset)
        return tuple(map(self._frames[cell.piece].point, points))

    def driving(self, path: tuple[Cell, ...], t: float) -> Pose:
        """A kart that is a share of the way along a path. It follows the bends, and turns into a change of lane."""
        index = min(int(t * (len(path) - 1)), len(path) - 2)
        start, end, share = path[index], path[index + 1], t * (len(path) - 1) - index
        gap = (self.distance(end) - self.distance(start)) % len(self.pieces)
        lane, size = between(self._fit(start), self._fit(end), share)
        pose = self.pose_at(self.distance(start) + gap * share, lane)
        return Pose(pose.at, pose.heading - 30 * (end.lane - start.lane) * math.sin(math.pi * share), size)

    def trail(self, path: tuple[Cell, ...]) -> list[Point]:
        count = 3 * (len(path) - 1)
        return [self.driving(path, n / count).at for n in range(count + 1)]

    def roadside(self, number: int, width: float, height: float) -> Point:
        """The middle of the nearest place on the grass, by a piece, for something of this size."""
        spots = [
            (tile.x * TILE + across * (HALF + width / 2), tile.y * TILE + up * (HALF + height / 2))
            for tile in self.tiles
            if tile not in self.with_stands
            for across, up in ((0, 1), (0, -1), (1, 0), (-1, 0))
            if (tile.x + across, tile.y + up) not in self.used
        ]
        piece = square(self.tiles[number]).centre

        def cost(spot: Point) -> float:
            return math.dist(spot, piece) + 9 * math.dist(spot, self.in_sight(spot, width, height))

        return self.in_sight(min(spots, key=cost), width, height)

    def close_up(self, points: Iterable[Point]) -> Bounds:
        """A part of the picture with some points in its middle, at no larger a scale than a small track has."""
        part = Bounds.around(points).grown(2)
        return Bounds.centred(part.centre, max(part.width, 28), max(part.height, 16))

    def in_sight(self, centre: Point, width: float, height: float) -> Point:
        """The nearest middle at which something of this size is wholly in the picture."""
        left, bottom, right, top = self.bounds
        x, y = centre
        return min(max(x, left + width / 2), right - width / 2), min(max(y, bottom + height / 2), top - height / 2)
