"""Random floors, crowds and moves that are made to catch a sweep out."""

import cmath
import math
from itertools import product
from random import Random

import numpy as np

from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.model import NO_SPINA, Arena, Obstacle, Outline, Spina, Table
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.kernel.arrays import Floats
from auriga.geometry.path import MOST_TURN, Arc, Move
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import SIDES, TEMPLATES, TemplateSet


def awkward_floor(random: Random) -> Arena:
    """Spikes, slivers, hair-thin walls, roundings that use up their sides, tiny pieces, and overlapping obstacles."""
    while True:
        obstacles = [_awkward_obstacle(random) for _each in range(random.randint(1, 6))]
        spina = Spina(random.uniform(1, 60), (150,), (0, 0), random.uniform(0, 360), random.uniform(1, 120))
        table = Table.outlined(_star(random, 0j, 300, 800, random.randint(4, 14)))
        arena = Arena("awkward", 1, table, random.choice((spina, NO_SPINA)), tuple(obstacles))
        if not faults_of(arena):
            return arena


def _star(random: Random, centre: complex, least: float, most: float, count: int) -> Outline:
    turns = sorted(random.uniform(0, 2 * math.pi) for _corner in range(count))
    points = [centre + cmath.rect(random.uniform(least, most), turn) for turn in turns]
    corners = []
    for before, point, after in zip(np.roll(points, 1), points, np.roll(points, -1), strict=True):
        turn = abs(cmath.phase((after - point) / (point - before)))
        fitting = min(min(abs(point - before), abs(after - point)) / 2 / math.tan(turn / 2), 5000)
        corners.append((point.real, point.imag, random.choice((0, 0, fitting, fitting * random.random(), 0.02))))
    return tuple(corners)


def _awkward_obstacle(random: Random) -> Obstacle:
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
    return Obstacle(outline=tuple((point.real, point.imag, 0.0) for point in points))


def awkward_crowd(sweeper: Sweeper, random: Random, count: int) -> list[Pose]:
    """Chariots by a wall. Half the time they are nose to tail and side to side, touching it and each other."""
    size, crowd = sweeper.templates.chariot, list[Pose]()
    while len(crowd) < count:
        piece, share = random.choice(random.choice(walls_of(sweeper.arena).all).pieces), random.choice((0, 0.5, 1))
        frame = Pose(*as_point(piece.point_at(share)), math.degrees(cmath.phase(piece.direction_at(share))))
        frame, is_loose = frame.moved(-random.randrange(5) * size.length), random.random() < 0.5
        for column, line in random.sample(list(product(range(4), repeat=2)), 16):
            place = frame.moved((column + 0.5) * size.length, (line + 0.5) * size.width)
            place = place.turned(random.choice((0, 180, -1e-12)))
            if is_loose:
                place = place.moved(random.gauss(0, size.length), random.gauss(0, size.width)).turned(
                    random.gauss(0, 30)
                )
            if len(crowd) < count and sweeper.clearance(place, pose_rows(crowd)) > -1e-9:
                crowd.append(place)
    return crowd


def awkward_move(templates: TemplateSet, random: Random) -> Arc:
    """Far beyond the key's limits, and often nothing, next to nothing, or just what makes sides meet."""

    def amount(neat: float, most: float) -> float:
        tiny = random.choice((math.ldexp(1, -random.randrange(5, 60)), 10.0 ** -random.randrange(18, 301), 1e-300))
        return random.choice((1, -1)) * random.choice((0, 0, tiny, tiny, neat, most, random.uniform(0, most)))

    size, chariot = random.randint(1, 6), templates.chariot
    brake = random.choice((0, 0, size, random.randint(0, size)))
    length, _left, turn = Move(random.choice(TEMPLATES), size, random.choice(SIDES), brake=brake).centre_line(templates)
    if not turn:  # No bend is tighter than the tightest template's, which is the most that the judge allows for.
        turn = amount(180, MOST_TURN)
        length = max(length, abs(math.radians(turn)) * min(templates.curve_radii))
    return Arc(
        length * random.choice((1, 1, 1, -1)),
        turn,
        slide=amount(chariot.width, 3 * chariot.width),
        tilt=amount(random.choice((45, 90)), 180),
        extra=amount(chariot.length, 4 * chariot.length),
        straighten=random.random() < 0.3,
    )


def awkward_rows(rng: np.random.Generator, count: int) -> Floats:
    """Many moves at once, with bends of any tightness."""

    def amounts(most: float) -> Floats:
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
