"""Sets and positions that the geometry tests share."""

import pytest

from auriga.core.files.formats import Source
from auriga.geometry import shapes
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.arena.model import Arena, Spina, Table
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

HOME, BEND, WALL = (0, -200, 0), (600, -200, 0), (0, -385, 0)
EXAMPLES = {
    1: (HOME, Move("straight", 3), None, (240, -200, 0), None),
    2: (HOME, Move("straight", 3, slide=25), None, (240, -175, 0), None),
    3: (HOME, Move("straight", 3, tilt=15), None, (232.84, -145.65, 15), None),
    4: (HOME, Move("straight", 3, tilt=15, straighten=True), None, (232.84, -145.65, 0), None),
    5: (HOME, Move("straight", 4, brake=2), None, (180, -200, 0), None),
    6: (HOME, Move("straight", 3, extra=60), None, (300, -200, 0), None),
    7: (BEND, Move("curve", 2, "left"), None, (770, -30, 90), None),
    8: (BEND, Move("curve", 3, "left", brake=1), None, (826.87, -69.02, 60), None),
    9: (BEND, Move("curve", 2, "left", slide=-40), None, (770, -70, 90), None),
    10: (BEND, Move("curve", 2, "left", tilt=30), None, (666.24, 17.22, 120), None),
    11: (BEND, Move("curve", 2, "left", extra=-60), None, (766.80, -89.77, 77.72), None),
    12: (BEND, Move("curve", 2, "left"), (740, -140, 30), (695.38, -183.80, 27.84), "chariot"),
    13: (HOME, Move("straight", 6), (200, -190, 0), (140, -200, 0), "chariot"),
    14: (HOME, Move("straight", 3), (150, -170, 0), (240, -200, 0), None),
    15: (HOME, Move("straight", 3), (150, -170.1, 0), (90, -200, 0), "chariot"),
    16: (HOME, Move("straight", 1), (-60, -200, 0), (120, -200, 0), None),
    17: (HOME, Move("straight", 1), (60, -200, 0), (0, -200, 0), "chariot"),
    18: (HOME, Move("curve", 3, "left"), None, (218.02, -83.54, 63.55), "spina"),
    19: ((800, -200, 0), Move("straight", 4), None, (970, -200, 0), "edge"),
    20: (WALL, Move("straight", 2), None, (180, -385, 0), None),
    21: (WALL, Move("curve", 1, "left"), None, (30, -385, 0), "edge"),
}
"""The rules' worked examples: start, move, the other chariot, end, and what stops it."""


def near(pose, tolerance=0.01):
    return pytest.approx(tuple(pose), abs=tolerance)


def numbers(pose):
    return pose.x, pose.y, pose.heading


def crowd(sweeper, random, count=8):
    """Chariots that overlap nothing, packed round one spot; half of them square to the table."""
    (left, bottom, right, top), spread = shapes.table(sweeper.arena).bounds, 3 * sweeper.templates.chariot.length
    poses = []
    while len(poses) < count:
        if not poses:
            x, y = random.uniform(left, right), random.uniform(bottom, top)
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
