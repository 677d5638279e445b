"""Free-form arenas that the tests share."""

import numpy as np
import shapely

from auriga.core.files.formats import Source
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import NO_SPINA, Arena, Obstacle, Spina, Table
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import NOTHING

DEN = """
name = "den"
laps = 2
direction = "clockwise"

[table]
outline = [[-1200, -500], [1200, -500, 450], [1200, 500, 450], [-1200, 500]]

[spina]
radius = 50
sections = [600, 600]
centre = [30, 20]
angle = -3
far_radius = 80

[[obstacles]]
at = [300, 320]
radius = 40

[[obstacles]]
outline = [[-500, -400], [-420, -380], [-470, -330]]

[start]
line = [[0, -20], [0, -500]]
places = [[30, -90, 180], [30, -150, 180]]
"""
"""It has every key."""


def reading(text):
    return ARENA_FORMAT.read(Source(text, "mine.toml"))


def sharp(*points):
    return tuple((float(x), float(y), 0.0) for x, y in points)


def block(left, bottom, right, top):
    return Obstacle(outline=sharp((left, bottom), (right, bottom), (right, top), (left, top)))


def bare(*obstacles, table=None):
    return Arena("bare", 1, Table.outlined(table or Table(2000, 2000).corners), NO_SPINA, obstacles)


ELL = Arena(
    "ell",
    2,
    Table.outlined(sharp((0, 0), (2000, 0), (2000, 800), (800, 800), (800, 1800), (0, 1800))),
    Spina.outlined(sharp((380, 380), (1600, 380), (1600, 420), (420, 420), (420, 1400), (380, 1400))),
)
HORSESHOE = Arena(
    "horseshoe",
    1,
    Table.outlined(
        sharp((0, 0), (1400, 0), (1400, 2000), (700.5, 2000), (700.5, 700), (699.5, 700), (699.5, 2000), (0, 2000))
    ),
    Spina.outlined(
        sharp((349, 349), (1051, 349), (1051, 1650), (1049, 1650), (1049, 351), (351, 351), (351, 1650), (349, 1650))
    ),
)
"""Its spina is 2 mm thick, and the wall between its arms 1 mm."""


def aimed_at_joints(sweeper, rng, count):
    """Clear starts, and moves that bring a corner of the chariot onto a joint of two pieces, or within a touch."""
    pieces = [piece for wall in walls_of(sweeper.arena).all for piece in wall.pieces]
    chosen = rng.integers(len(pieces), size=count)
    joints = np.array([piece.start for piece in pieces])[chosen]
    along = np.angle([piece.direction_at(0) for piece in pieces], deg=True)[chosen]
    headings = np.where(rng.random(count) < 0.5, along + rng.integers(8, size=count) * 45, rng.uniform(0, 360, count))
    miss = rng.choice([0, 3e-4, 1e-3, 3e-3], count) * rng.uniform(-1, 1, count)
    corner = rng.uniform(40, 150, count) + 1j * (rng.choice([-1, 0, 1], count) * sweeper.sizes.wide + miss)
    centres = joints - corner * np.exp(1j * np.radians(headings))
    starts = np.column_stack([centres.real, centres.imag, headings])
    moves = np.zeros((count, 6))
    moves[:, 0], moves[:, 1] = 200, rng.choice([0, 0, 1e-300, 1e-9, -1e-4], count)
    is_clear = sweeper.sweep_batch(starts, np.tile([0, 0, 0, 0, -1000, 0], (count, 1))).stops == NOTHING
    return starts[is_clear], moves[is_clear]


def bodies(sweeper, poses, shrunk):
    """The chariots at some poses, each side moved in by so much."""
    long, wide = sweeper.sizes.long - shrunk, sweeper.sizes.wide - shrunk
    own = np.array([long + wide * 1j, -long + wide * 1j, -long - wide * 1j, long - wide * 1j])
    corners = (poses[:, 0] + 1j * poses[:, 1])[:, None] + np.exp(1j * np.radians(poses[:, 2]))[:, None] * own
    return shapely.polygons(np.stack([corners.real, corners.imag], axis=-1))
