"""One run of the whole benchmark."""

import platform
import runpy
from collections.abc import Callable, Sequence
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from auriga.core.errors import BadInput
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.templates import TEMPLATES_FORMAT
from bench.collisions import targets
from bench.collisions.breakdown import breakdown
from bench.collisions.cases import FIELD_SIZES, all_cases
from bench.collisions.contender import QUESTIONS, Contender
from bench.collisions.contenders import ours
from bench.collisions.endurance import endure
from bench.collisions.processes import measure_stream, start_up_seconds
from bench.collisions.report import Findings
from bench.collisions.timing import Stopwatch

PEERS = {"numpy": "with_numpy", "shapely": "with_shapely", "pymunk": "with_pymunk", "Box2D": "with_box2d"}
"""Each library, and its module in `contenders`."""


class Effort(NamedTuple):
    moves: int
    """In each case."""
    field_sizes: tuple[int, ...]
    least_seconds: float
    rounds: int
    rungs: int
    """Of each ladder of sampling steps."""
    stream_lines: int
    endurance_moves: int
    endurance_checked: int
    compiles: bool


FULL = Effort(1000, FIELD_SIZES, 0.1, 7, 8, 100_000, 1_000_000, 2000, compiles=True)
QUICK = Effort(24, FIELD_SIZES[:3], 0.002, 1, 3, 500, 2000, 20, compiles=False)


def run(
    arena_name: str,
    templates_name: str,
    effort: Effort,
    seed: int,
    guests: Sequence[Contender],
    say: Callable[[str], None],
) -> Findings:
    arena, templates = ARENA_FORMAT.load(arena_name), TEMPLATES_FORMAT.load(templates_name)
    installed = [library for library in PEERS if find_spec(library)]
    for library in PEERS.keys() - installed:
        say(f"{library} is not installed, so it is left out. `pip install -e .[bench]` adds it.")
    modules = [import_module(f"bench.collisions.contenders.{PEERS[library]}") for library in installed]
    peers = [contender for module in modules for contender in module.CONTENDERS]
    ladders = {
        name: each[: effort.rungs] for module in modules for name, each in getattr(module, "LADDERS", {}).items()
    }
    contenders = [*ours.CONTENDERS, *peers, *guests]
    if len({contender.name for contender in contenders}) < len(contenders):
        raise BadInput("Two contenders have one name; give each its own `name`.")

    say("Making the cases")
    cases = all_cases(arena, templates, effort.moves, seed, effort.field_sizes)
    races, stopwatch, results = cases[0], Stopwatch(effort.least_seconds, effort.rounds), []
    for case in cases:
        say(f"Timing and judging: {case.name}")
        able = [contender for contender in contenders if len(case.scenes[0].bodies) <= contender.most_bodies]
        results += [stopwatch.result(each, asked, case) for asked in QUESTIONS for each in able if each.answers(asked)]
    say("Shrinking the step")
    rungs = {name: [stopwatch.result(each, "move", races) for each in ladder] for name, ladder in ladders.items()}

    say("Timing the targets")
    in_races = [result for result in results if (result.question, result.case) == ("move", races.name)]
    in_races += [result for ladder in rungs.values() for result in ladder]
    by_name = {contender.name: contender for group in (peers, *ladders.values()) for contender in group}
    found = [
        *targets.speed_targets(stopwatch, races, by_name, in_races),
        targets.stream_target(
            *measure_stream(races, arena_name, templates_name, effort.stream_lines), effort.stream_lines
        ),
        targets.growth_target(stopwatch, cases),
        targets.endurance_target(endure(arena, templates, effort.endurance_moves, effort.endurance_checked, seed)),
    ]
    about: dict[str, object] = {"arena": arena.name, "templates": templates.name, "seed": seed, "moves": effort.moves}
    about |= {"machine": platform.processor() or platform.machine(), "python": platform.python_version()}
    about |= {library: metadata.version(library) for library in ("numba", *installed)}
    return Findings(
        about, results, rungs, breakdown(stopwatch, races), start_up_seconds(installed, effort.compiles), found
    )


def load_contenders(path: Path) -> list[Contender]:
    """Run a user's Python file, and take its `CONTENDERS`."""
    found = runpy.run_path(str(path)).get("CONTENDERS")
    if not (isinstance(found, list | tuple) and found and all(isinstance(each, Contender) for each in found)):
        raise BadInput(f"{path}: it needs a line such as CONTENDERS = [Mine()]. See bench/collisions/example.py.")
    return list(found)
