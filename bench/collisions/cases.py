"""The seeded cases that every contender is given."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from auriga.core.bots import play_out
from auriga.core.errors import BadInput
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.chariots.events import Moved
from auriga.games.registry import open_box
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.model import Arena, Obstacle, Outline, Spina, Start, Table
from auriga.geometry.course.course import course_of
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose, normal
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import SIDES, TemplateSet
from bench.arenas import finely_cut

FIELD = 8
"""A mover and seven others."""
FIELD_SIZES = (2, 8, 64, 1000)
PIECE_COUNTS = (8, 32, 128, 512, 2000, 5000)
FREE_FORM = ("maxentius", "angulus", "serpens", "ruinae")
_MOST_TRIES = 2000


class Trial(NamedTuple):
    """One chariot's move while the rest stand still, and the other two questions about where it ends."""

    mover: int
    move: Move
    probe: Pose
    """Within 2 mm of where the move stops, short of it or past it."""
    nearest: int
    """The other chariot that is nearest the probe."""


class Scene(NamedTuple):
    bodies: tuple[Pose, ...]
    trials: tuple[Trial, ...]


class Case(NamedTuple):
    name: str
    arena: Arena
    templates: TemplateSet
    scenes: tuple[Scene, ...]

    def each(self) -> Iterator[tuple[tuple[Pose, ...], Trial]]:
        return ((scene.bodies, trial) for scene in self.scenes for trial in scene.trials)

    def movers(self) -> tuple[list[Pose], list[Move]]:
        """Where each trial starts, and its move."""
        return [bodies[trial.mover] for bodies, trial in self.each()], [trial.move for _bodies, trial in self.each()]

    @property
    def size(self) -> int:
        return sum(len(scene.trials) for scene in self.scenes)


Draft = tuple[list[Pose], dict[int, Move]]
"""Bodies, and the moves of some of them."""


def all_cases(arena: Arena, templates: TemplateSet, moves: int, seed: int, field_sizes: tuple[int, ...]) -> list[Case]:
    kinds = {"races": _races, "pack": _packs, "grazes": _grazes, "in contact": _in_contact}
    fields = ((f"{size} bodies", _scaled(arena, math.sqrt(size / FIELD)), _fields(size)) for size in field_sizes)
    plain = ((name, arena, drafts) for name, drafts in kinds.items())
    return [_case(*each, templates, moves, seed) for each in (*plain, *fields)]


def race_case(arena: Arena, templates: TemplateSet, moves: int, seed: int) -> Case:
    return _case("races", arena, _races, templates, moves, seed)


def wall_cases(races: Case, others: Sequence[Arena], counts: Sequence[int], seed: int) -> list[Case]:
    """Races on other arenas; and the same moves as `races`, with its walls cut into more and more straight pieces."""
    elsewhere = [_case(f"races on {each.name}", each, _races, races.templates, races.size, seed) for each in others]
    return elsewhere + [
        races._replace(name=f"{count} pieces", arena=finely_cut(races.arena, count)) for count in counts
    ]


def _case(
    name: str,
    arena: Arena,
    drafts: Callable[[Sweeper, Random], Iterator[Draft]],
    templates: TemplateSet,
    moves: int,
    seed: int,
) -> Case:
    sweeper, random, scenes, left = Sweeper(arena, templates), Random(f"{seed} {name}"), [], moves
    for bodies, planned in drafts(sweeper, random):
        trials = tuple(_trial(sweeper, random, bodies, *each) for each in list(planned.items())[:left])
        scenes.append(Scene(tuple(bodies), trials))
        if not (left := left - len(trials)):
            break
    return Case(name, arena, templates, tuple(scenes))


def without(bodies: tuple[Pose, ...] | list[Pose], mover: int) -> list[Pose]:
    return [*bodies[:mover], *bodies[mover + 1 :]]


def _trial(sweeper: Sweeper, random: Random, bodies: list[Pose], mover: int, move: Move) -> Trial:
    path = Path.of(sweeper.templates, bodies[mover], move)
    share = sweeper.sweep(bodies[mover], move, without(bodies, mover)).share
    probe = path.pose_at(share + random.uniform(-2, 2) / max(path.length, 2))
    others = (index for index in range(len(bodies)) if index != mover)
    return Trial(mover, move, probe, min(others, key=lambda index: probe.distance_to(bodies[index])))


def _races(sweeper: Sweeper, random: Random) -> Iterator[Draft]:
    """Every move of races between eight `bot`s, while all eight are on the table."""
    box = open_box("chariots")
    game = box.rules(sweeper.arena, team_seats(["bot"] * FIELD), None, sweeper.templates)
    for seed in count(random.randrange(10**6)):
        steps = play_out(Match(game, seed), [box.bot("bot")] * FIELD).steps
        for before, step in pairwise(steps):
            if None not in (poses := before.state.poses()):
                yield from ((poses, {event.seat: event.move}) for event in step.events if isinstance(event, Moved))


def _packs(sweeper: Sweeper, random: Random) -> Iterator[Draft]:
    """Eight chariots within about a length of one spot."""
    while True:
        bodies = pack(sweeper, random)
        yield bodies, {mover: _any_move(sweeper, random) for mover in range(FIELD)}


def _grazes(sweeper: Sweeper, random: Random) -> Iterator[Draft]:
    """A free move, and a chariot beside its path: 0.01 to 1 mm into it, or as far clear of it."""
    while True:
        (start, *others), move = scatter(sweeper, random, FIELD - 1), _any_move(sweeper, random)
        beside = Path.of(sweeper.templates, start, move).pose_at(random.uniform(0.3, 0.9))
        side, turn = random.choice((1, -1)), random.uniform(-60, 60)
        inside, clear = 0.0, 3 * sweeper.templates.chariot.radius
        for _halving in range(24):
            middle = (inside + clear) / 2
            is_hit = sweeper.sweep(start, move, [beside.moved(0, side * middle).turned(turn)]).stopped_by
            inside, clear = (middle, clear) if is_hit else (inside, middle)
        grazed = beside.moved(0, side * (clear + random.choice((1, -1)) * 10 ** random.uniform(-2, 0))).turned(turn)
        has_room = sweeper.clearance(grazed, pose_rows([start, *others])) > 0
        if has_room and not sweeper.sweep(start, move, others).stopped_by:
            yield [start, grazed, *others], {0: move}


def _in_contact(sweeper: Sweeper, random: Random) -> Iterator[Draft]:
    """The mover stands where a wall or a chariot stopped it. Half the time it has turned about, and faces away."""
    while True:
        start, *others = pack(sweeper, random)
        swept = sweeper.sweep(start, _any_move(sweeper, random), others)
        if swept.stopped_by:
            yield [swept.end.turned(random.choice((0, 180))), *others], {0: _any_move(sweeper, random)}


def _fields(size: int) -> Callable[[Sweeper, Random], Iterator[Draft]]:
    def drafts(sweeper: Sweeper, random: Random) -> Iterator[Draft]:
        while True:
            yield scatter(sweeper, random, size), {mover: _any_move(sweeper, random) for mover in range(size)}

    return drafts


def scatter(sweeper: Sweeper, random: Random, size: int, about: Pose | None = None) -> list[Pose]:
    """Chariots that face roughly the race's way and overlap nothing: all over the table, or about one spot."""
    course, spread = course_of(sweeper.arena, sweeper.templates.chariot), sweeper.templates.chariot.length
    left, bottom, right, top = floor_of(sweeper.arena).table.bounds
    bodies: list[Pose] = []
    rows = pose_rows([None] * size)
    for tries in range(_MOST_TRIES * size):
        x, y = random.uniform(left, right), random.uniform(bottom, top)
        if about is not None:
            x, y = (random.gauss(middle, spread * (1 + tries / 200)) for middle in about.centre)
        pose = Pose(x, y, normal(course.onward((x, y)) + random.gauss(0, 10)))
        if sweeper.clearance(pose, rows) > 0:
            rows[len(bodies)] = pose.x, pose.y, pose.heading
            bodies.append(pose)
            if len(bodies) == size:
                return bodies
    raise BadInput(f"The arena has no room for {size} chariots of this set; give a larger one.")


def pack(sweeper: Sweeper, random: Random) -> list[Pose]:
    return scatter(sweeper, random, FIELD, about=scatter(sweeper, random, 1)[0])


def _any_move(sweeper: Sweeper, random: Random) -> Move:
    """A move that the key allows: kept in line, slid or tilted."""
    key = sweeper.templates.key
    is_straight = random.random() < 0.6
    move = (
        Move("straight", random.randint(1, 6))
        if is_straight
        else Move("curve", random.randint(1, 4), random.choice(SIDES))
    )
    slide, tilt = random.uniform(-1, 1) * key.slide, random.uniform(-1, 1) * max(key.arms)
    straighten = is_straight and random.random() < 0.5
    return random.choice((move, replace(move, slide=slide), replace(move, tilt=tilt, straighten=straighten)))


def _scaled(arena: Arena, scale: float) -> Arena:
    """Its walls alone: the start is left to be laid out afresh."""

    def scaled(numbers: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(number * scale for number in numbers)

    def outline(corners: Outline) -> Outline:
        return tuple(map(scaled, corners))

    table, spina = arena.table, arena.spina
    far_radius = spina.far_radius and spina.far_radius * scale
    return replace(
        arena,
        table=Table(*scaled((table.length, table.width, table.corner_radius)), outline(table.outline)),
        spina=Spina(
            spina.radius * scale,
            scaled(spina.sections),
            scaled(spina.centre),
            spina.angle,
            far_radius,
            outline(spina.outline),
        ),
        obstacles=tuple(
            Obstacle(scaled(each.at), each.radius * scale, outline(each.outline)) for each in arena.obstacles
        ),
        start=Start(),
    )
