"""Free-form arenas that the tests share, and awkward floors at random."""

import cmath
import math

import numpy as np
import shapely

from auriga.core.files.formats import Source
from auriga.geometry.arena.checks import faults_of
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


def awkward_floor(random):
    """Spikes, slivers, hair-thin walls, roundings that use up their sides, tiny pieces, and overlapping obstacles."""
    while True:
        obstacles = [_awkward_obstacle(random) for _each in range(random.randint(1, 6))]
        spina = Spina(random.uniform(1, 60), (150,), (0, 0), random.uniform(0, 360), random.uniform(1, 120))
        table = Table.outlined(_star(random, 0j, 300, 800, random.randint(4, 14)))
        arena = Arena("awkward", 1, table, random.choice((spina, NO_SPINA)), tuple(obstacles))
        if not faults_of(arena):
            return arena


def _star(random, centre, least, most, count):
    turns = sorted(random.uniform(0, 2 * math.pi) for _corner in range(count))
    points = [centre + cmath.rect(random.uniform(least, most), turn) for turn in turns]
    corners = []
    for before, point, after in zip(np.roll(points, 1), points, np.roll(points, -1), strict=True):
        turn = abs(cmath.phase((after - point) / (point - before)))
        fitting = min(min(abs(point - before), abs(after - point)) / 2 / math.tan(turn / 2), 5000)
        corners.append((point.real, point.imag, random.choice((0, 0, fitting, fitting * random.random(), 0.02))))
    return tuple(corners)


def _awkward_obstacle(random):
    at = complex(random.uniform(-500, 500), random.uniform(-500, 500))
    along = cmath.rect(random.uniform(30, 300), random.choice((0, math.pi / 2, random.uniform(0, 7))))
    hair = along * 1j / abs(along) * random.choice((1e-4, 0.01, 1))
    side = abs(along) / 4
    match random.randrange(6):
        case 0:
            return Obstacle((at.real, at.imag), random.choice((1, random.uniform(1, 90))))
        case 1:
            points = [at, at + along, at + along + hair, at + hair]
        case 2:
            points = [at, at + along, at + hair]
        case 3:  # A disc of pieces that are in part shorter than a touch.
            points = [at + cmath.rect(side, n / 8 + tiny / side) for n in range(50) for tiny in (0, 4e-4, 9e-4)]
        case 4:  # An arc that ends in sharp corners.
            x, y = at.real, at.imag
            return Obstacle(outline=((x, y, 0), (x + side, y, 0), (x + side, y + side, side), (x, y + side, 0)))
        case _:
            return Obstacle(outline=_star(random, at, 10, 120, random.randint(3, 8)))
    return Obstacle(outline=sharp(*((point.real, point.imag) for point in points)))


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


def awkward_moves(rng, count):
    def amounts(most):
        tiny = 10.0 ** rng.integers(-300, 0, count)
        kinds = [np.zeros(count), np.zeros(count), tiny, np.full(count, most / 2), rng.uniform(0, most, count)]
        return np.choose(rng.integers(len(kinds), size=count), kinds) * rng.choice([1, -1], count)

    columns = (
        rng.uniform(0, 500, count),
        amounts(180),
        amounts(60),
        amounts(90),
        amounts(90),
        rng.integers(2, size=count),
    )
    return np.column_stack(columns)


def bodies(sweeper, poses, shrunk):
    """The chariots at some poses, each side moved in by so much."""
    long, wide = sweeper.sizes.long - shrunk, sweeper.sizes.wide - shrunk
    own = np.array([long + wide * 1j, -long + wide * 1j, -long - wide * 1j, long - wide * 1j])
    corners = (poses[:, 0] + 1j * poses[:, 1])[:, None] + np.exp(1j * np.radians(poses[:, 2]))[:, None] * own
    return shapely.polygons(np.stack([corners.real, corners.imag], axis=-1))
