"""Sets and positions that the geometry tests share."""

import pytest

from auriga.core.formats import Source
from auriga.geometry.arena import ARENA_FORMAT, Arena, Spina, Table
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import SIDES, TEMPLATES, TEMPLATES_FORMAT

STANDARD = ARENA_FORMAT.load("standard")
URMS = TEMPLATES_FORMAT.load("urms")
SIZE = URMS.chariot
SWEEPER = Sweeper(STANDARD, URMS)


def templates_from(text):
    return TEMPLATES_FORMAT.read(Source(text, "mine.toml")).checked()


SMALL = templates_from("[chariot]\nlength = 30\nwidth = 15")
STUBBY = templates_from("[chariot]\nlength = 45\nwidth = 50\n[templates]\ncurve_radii = [25, 60, 90, 150, 200, 500]")
OVAL = Arena("oval", 2, Table(1100, 600, 300), Spina(45, (200, 200)))
ROUND = Arena("round", 2, Table(900, 900, 450), Spina(90, ()))
THIN = Arena("thin", 2, Table(900, 500, 80), Spina(3, (400,)))
SETS = [(STANDARD, URMS), (OVAL, URMS), (ROUND, STUBBY), (THIN, SMALL), (THIN, STUBBY)]


def near(pose, tolerance=0.01):
    return pytest.approx(tuple(pose), abs=tolerance)


def numbers(pose):
    return pose.x, pose.y, pose.heading


def crowd(sweeper, random, count=8):
    """Chariots that overlap nothing, packed round one spot; half of them square to the table."""
    table, spread = sweeper.arena.table, 3 * sweeper.templates.chariot.length
    poses = []
    while len(poses) < count:
        if not poses:
            x, y = random.uniform(-0.5, 0.5) * table.length, random.uniform(-0.5, 0.5) * table.width
        heading = random.choice([random.uniform(0, 360), random.randrange(4) * 90])
        pose = Pose(x + random.gauss(0, spread), y + random.gauss(0, spread), heading)
        if sweeper.clearance(pose, pose_rows(poses)) >= 0:
            poses.append(pose)
    return poses


def any_move(random):
    def sometimes(low, high):
        return random.choice([0, random.uniform(low, high)])

    size = random.randint(1, 6)
    return Move(
        random.choice(TEMPLATES),
        size,
        random.choice(SIDES),
        slide=sometimes(-50, 50),
        tilt=sometimes(-40, 40),
        straighten=random.random() < 0.3,
        brake=random.choice([0, 0, random.randint(0, size)]),
        extra=sometimes(-120, 100),
    )
