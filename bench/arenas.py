"""Arenas that nobody drew: seeded ones for the bots, and ones with very many corners for the kernel."""

import cmath
import math
from collections.abc import Iterator
from itertools import count
from random import Random

import shapely
from shapely import affinity

from auriga.core.values import replace
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.model import DIRECTIONS, Arena, Obstacle, Outline, Spina, Table
from auriga.geometry.arena.walls import Wall, walls_of

LEAST_LANE = 300


def generated(seed: int = 0) -> Iterator[Arena]:
    """Mazes, blobs and slanted stadiums in turn, of about 3 m at most, whose narrowest gap is 300 mm or more."""
    for number in count():
        random, make = Random(f"{seed} {number}"), (_maze, _blob, _slanted)[number % 3]
        while True:
            table, spina = make(random)
            arena = Arena(f"{make.__name__[1:]}-{seed}-{number}", 2, table, spina, (), random.choice(DIRECTIONS))
            if _is_roomy(arena):
                break
        for _try in range(random.choice((0, 12))):
            more = replace(arena, obstacles=(*arena.obstacles, _obstacle(arena, random)))
            arena = more if _is_roomy(more) else arena
        yield arena


def outline_of(polygon: shapely.Polygon, radius: float = 0.0) -> Outline:
    return tuple((round(x, 3), round(y, 3), radius) for x, y in polygon.exterior.coords[:-1])


def wavy(corners: int, scale: float = 1.0, teeth: float = 0.0) -> Arena:
    """A winding lane, 3 m across times a scale, with half of the corners on each side. `teeth` makes both jagged."""

    def ring(radius: float, count: int) -> Outline:
        angles = [2 * math.pi * n / count for n in range(count)]
        points = (
            cmath.rect(scale * (radius + 170 * math.cos(3 * angle)) + teeth * (n % 2), angle)
            for n, angle in enumerate(angles)
        )
        return tuple((round(point.real, 3), round(point.imag, 3), 0.0) for point in points)

    table, spina = Table.outlined(ring(1350, corners - corners // 2)), Spina.outlined(ring(850, corners // 2))
    return Arena(f"wavy-{corners}", 2, table, spina)


def finely_cut(arena: Arena, pieces: int) -> Arena:
    """The same walls in about so many straight pieces; or the arena itself, if it has as many."""
    walls = walls_of(arena)
    if sum(len(wall.pieces) for wall in walls.all) >= pieces:
        return arena
    step = sum(piece.length for wall in walls.all for piece in wall.pieces) / pieces

    def outline(wall: Wall) -> Outline:
        counts = ((piece, max(round(piece.length / step), 2 if piece.turn else 1)) for piece in wall.pieces)
        points = (piece.point_at(n / parts) for piece, parts in counts for n in range(parts))
        return tuple((point.real, point.imag, 0.0) for point in points)

    table, spina = Table.outlined(outline(walls.edge)), Spina.outlined(outline(walls.spina))
    return Arena("fine", arena.laps, table, spina, tuple(Obstacle(outline=outline(wall)) for wall in walls.obstacles))


def _is_roomy(arena: Arena) -> bool:
    return not faults_of(arena) and floor_of(arena).narrowest.width >= LEAST_LANE


def _maze(random: Random) -> tuple[Table, Spina]:
    """A spina that branches over a grid, with sharp corners and hairpins, and only thin walls between its lanes."""
    lane, half = random.uniform(LEAST_LANE + 5, 380), random.choice((4, 25, 60))
    pitch, cells, links = 2 * (lane + half) + random.choice((4, 40)), [(0, 0)], []
    while len(cells) < 5:
        (x, y), (right, up) = random.choice(cells[-2:]), random.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
        if (cell := (x + right, y + up)) not in cells and -1 <= min(cell) <= max(cell) <= 2:
            cells.append(cell)
            links.append([(x * pitch, y * pitch), (cell[0] * pitch, cell[1] * pitch)])
        elif random.random() < 0.1:
            cells, links = [(0, 0)], []
    axis = affinity.rotate(shapely.multilinestrings(links), random.choice((0, random.uniform(0, 90))))
    cap = random.choice(("square", "round"))
    spina, table = (
        axis.buffer(out, 6, cap_style=cap, join_style="mitre").simplify(0.01) for out in (half, half + lane)
    )
    return Table.outlined(outline_of(table)), Spina.outlined(outline_of(spina))


def _blob(random: Random) -> tuple[Table, Spina]:
    """Smooth bends both ways."""
    waves = [(times, random.uniform(0, 260), random.uniform(0, 2 * math.pi)) for times in (2, 3, 4)]
    angles = [2 * math.pi * n / 120 for n in range(120)]
    points = [cmath.rect(max(620 + sum(a * math.cos(n * t + p) for n, a, p in waves), 60), t) for t in angles]
    spina = shapely.Polygon([(point.real, point.imag) for point in points])
    table = spina.buffer(random.uniform(LEAST_LANE + 10, 450), 8).simplify(1)
    return Table.outlined(outline_of(table)), Spina.outlined(outline_of(spina))


def _slanted(random: Random) -> tuple[Table, Spina]:
    length, width = random.uniform(1800, 3000), random.uniform(1000, 1500)
    corners = [(x, y, random.choice((0, 200, width / 2))) for x, y, _radius in Table(length, width).corners]
    centre, ends = (random.uniform(-100, 100), random.uniform(-80, 80)), (random.uniform(10, 120) for _end in range(2))
    spina = Spina(next(ends), (length - random.uniform(900, 1300),), centre, random.uniform(-15, 15), next(ends))
    return Table.outlined(corners), spina


def _obstacle(arena: Arena, random: Random) -> Obstacle:
    left, bottom, right, top = floor_of(arena).table.bounds
    at, size = (random.uniform(left, right), random.uniform(bottom, top)), random.uniform(15, 70)
    if not floor_of(arena).polygon.intersects(shapely.Point(at)):
        return _obstacle(arena, random)
    if random.random() < 0.5:
        return Obstacle(at, size)
    block = affinity.rotate(shapely.box(-size, -size / 3, size, size / 3), random.uniform(0, 180))
    return Obstacle(outline=outline_of(affinity.translate(block, *at)))
