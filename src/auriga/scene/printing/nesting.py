"""Laying bent tiles into one another like spoons, so that their rectangles hold less waste."""

from collections.abc import Sequence

import numpy as np
import shapely

from auriga.scene.printing.tiling import Tile
from auriga.scene.shapes import Bounds

_BENT = 0.8
"""A tile is bent if it fills less of its convex hull than this."""
_STEP = 1.0


def nested(tiles: Sequence[Tile], room: Bounds, gap: float) -> list[Tile]:
    """The same tiles, with the bent ones piled up, the longest first, wherever that saves paper."""
    straight, bent = [], []
    for tile in tiles:
        if tile.shape.area < _BENT * tile.shape.convex_hull.area:
            bent.append(_arched(tile))
        else:
            straight.append(tile)
    piles: list[Tile] = []
    for tile in sorted(bent, key=lambda tile: (-round(tile.bounds.width / 30), tile.bounds.height)):
        tried = ((number, _under(pile, tile, gap)) for number, pile in enumerate(piles))
        savings = [
            (_area(piles[number], gap) + _area(tile, gap) - _area(both, gap), number, both)
            for number, both in tried
            if _fits(both.bounds, room)
        ]
        saved, number, both = max(savings, key=lambda saving: saving[0], default=(0, 0, tile))
        if saved > 0:
            piles[number] = both
        else:
            piles.append(tile)
    return [*piles, *straight]


def _arched(tile: Tile) -> Tile:
    """Lying on its long side about the origin, with its hollow below."""
    tile = tile.moved(angle=90 * (tile.bounds.height > tile.bounds.width))
    hollow = tile.shape.convex_hull.difference(tile.shape)
    tile = tile.moved(angle=180 * (hollow.centroid.y > tile.shape.centroid.y))
    return tile.moved((-tile.bounds.centre[0], -tile.bounds.centre[1]))


def _under(pile: Tile, tile: Tile, gap: float) -> Tile:
    """The tile pushed into the pile from below or from above, whichever leaves it lower."""
    reach = max(pile.bounds.width, tile.bounds.width) / 2 + gap
    xs = np.arange(-reach, reach + _STEP, _STEP)
    (pile_low, pile_high), (low, high) = _profile(pile.shape.buffer(gap, quad_segs=2), xs), _profile(tile.shape, xs)
    ways = [tile.moved((0, float(shift))) for shift in (np.nanmin(pile_low - high), np.nanmax(pile_high - low))]
    moved = min(ways, key=lambda way: max(way.bounds.top, pile.bounds.top) - min(way.bounds.bottom, pile.bounds.bottom))
    shape = shapely.GeometryCollection([*shapely.get_parts(pile.shape), moved.shape])
    return Tile(pile.patches + moved.patches, shape, pile.is_part or tile.is_part)


def _profile(shape: shapely.Geometry, xs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The lowest and the highest point of a shape in each upright strip; NaN where it has none."""
    points = shapely.get_coordinates(shapely.segmentize(shape, _STEP / 2))
    strips = np.searchsorted(xs, points[:, 0]).clip(max=len(xs) - 1)
    low, high = np.full((2, len(xs)), np.nan)
    np.fmin.at(low, strips, points[:, 1])
    np.fmax.at(high, strips, points[:, 1])
    return low, high


def _area(tile: Tile, gap: float) -> float:
    return (tile.bounds.width + gap) * (tile.bounds.height + gap)


def _fits(bounds: Bounds, room: Bounds) -> bool:
    sides = zip(sorted((bounds.width, bounds.height)), sorted((room.width, room.height)), strict=True)
    return all(side <= most for side, most in sides)
