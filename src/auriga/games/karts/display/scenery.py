"""The park that a track is laid in."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from auriga.games.karts.display.layout import HALF, TILE, TrackLayout, placed, square
from auriga.games.karts.display.track_art import GRASS, KERB, PAINT, track
from auriga.scene import colours
from auriga.scene.colours import darker, lighter
from auriga.scene.draw import box, polar
from auriga.scene.shapes import Bounds, Circle, Figure, Shape


def board(layout: TrackLayout) -> Figure:
    return Figure([*_park(layout), *_stands(layout), *track(layout)])


def _stands(layout: TrackLayout) -> Iterator[Shape]:
    """A crowd beside each piece that has a line, wherever the tile next to it is free."""
    for tile, turn in product(sorted(layout.with_stands), (1, -1)):
        if tile.onward(turn)[:2] not in layout.used:
            yield placed(_stand(), tile._replace(heading=tile.heading + turn))


@cache
def _stand() -> Figure:
    """Just east of a tile, facing it."""
    front, random = HALF + 0.2, Random(0)
    deck = Bounds(front, -2.7, front + 1.35, 2.7)
    shapes: list[Shape] = [box(deck.grown(0.08), "#00000040", radius=0.15), box(deck, "#77716a", radius=0.08)]
    for tier in range(3):
        left = front + 0.06 + 0.31 * tier
        shapes.append(box(Bounds(left, -2.62, left + 0.26, 2.62), lighter("#8f887e", 0.12 * tier)))
        for y in (0.29 * place + random.uniform(-0.04, 0.04) for place in range(-8, 9) if random.random() < 0.85):
            shapes.append(Circle((left + 0.13, y), 0.125, random.choice(colours.TEAMS)))
            shapes.append(Circle((left + 0.11, y), 0.065, random.choice(("#e8c39e", "#b5835a", "#4a3222"))))
    for n in range(9):
        shapes.append(box(Bounds(front + 1, 0.6 * n - 2.7, deck.right, 0.6 * n - 2.1), PAINT if n % 2 else KERB))
    return Figure(shapes)


@cache
def _tree(shade: int) -> Figure:
    leaves = ("#2a5f36", "#34703a", "#4c8a3a", "#b8792c")[shade]
    crown = [polar((0, 0), 0.42, 60 * n + 17 * shade) for n in range(6)]
    return Figure(
        [
            Circle((0.22, -0.26), 0.86, "#00000030"),
            *(Circle(at, 0.45, darker(leaves, 0.15)) for at in crown),
            Circle((-0.08, 0.1), 0.55, leaves),
            Circle((-0.2, 0.24), 0.28, lighter(leaves, 0.14)),
        ]
    )


def _park(layout: TrackLayout) -> Iterator[Shape]:
    """Mown grass, with trees wherever they are clear of the track. They depend on the tile alone, so they stay put."""
    lawn = layout.bounds.grown(2 * TILE)
    for left in range(round(lawn.left / 3) * 3, int(lawn.right), 3):
        if left % TILE:
            yield box(Bounds(left, lawn.bottom - 99, left + 3, lawn.top + 99), lighter(GRASS, 0.03))
    roads = [square(tile).grown(1.9) for tile in layout.tiles]
    around = {(x + across, y + up) for x, y in layout.used for across, up in product(range(-2, 3), repeat=2)}
    for x, y in sorted(around - layout.used):
        random = Random(f"{x} {y}")
        for _tree_number in range(4):
            at = (x + random.random() - 0.5) * TILE, (y + random.random() - 0.5) * TILE
            tree = _tree(random.choices(range(4), (4, 4, 3, 1))[0]).place(at, scale=random.uniform(0.7, 1.25))
            if not any(road.holds(at) for road in roads):
                yield tree
