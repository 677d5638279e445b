"""One run of the whole benchmark."""

import platform
import runpy
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from auriga.core.errors import BadInput
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.templates import TEMPLATES_FORMAT
from bench.arenas import wavy
from bench.collisions import targets
from bench.collisions.batched import CompiledPeer
from bench.collisions.breakdown import breakdown
from bench.collisions.cases import FIELD_SIZES, FREE_FORM, PIECE_COUNTS, Case, all_cases, wall_cases
from bench.collisions.contender import QUESTIONS, Contender, Family
from bench.collisions.contenders import ours
from bench.collisions.endurance import endure
from bench.collisions.processes import measure_stream, on_one_core_and_two, start_up_seconds
from bench.collisions.report import Findings
from bench.collisions.search import search
from bench.collisions.targets import Target
from bench.collisions.timing import Result, Stopwatch

NATIVE = "Box2D native"
PEERS = {
    NATIVE: "native_box2d",
    "numba": "advancement",
    "numpy": "with_numpy",
    "shapely": "with_shapely",
    "pymunk": "with_pymunk",
    "Box2D": "with_box2d",
    "python-fcl": "with_fcl",
}
"""Each library, and its module in `contenders`."""

Say = Callable[[str], None]


class Effort(NamedTuple):
    moves: int
    """In each case."""
    field_sizes: tuple[int, ...]
    arenas: tuple[str, ...]
    piece_counts: tuple[int, ...]
    winding_pieces: int
    least_seconds: float
    rounds: int
    settings: int
    """The most that are tried of each family."""
    batch_moves: int
    """For `auriga measure`, and for two cores."""
    endurance_moves: int
    endurance_checked: int
    compiles: bool


FULL = Effort(1000, FIELD_SIZES, FREE_FORM, PIECE_COUNTS, 2000, 0.05, 9, 100, 100_000, 1_000_000, 5000, compiles=True)
QUICK = Effort(24, FIELD_SIZES[:3], FREE_FORM[:1], PIECE_COUNTS[:3], 0, 0.002, 1, 3, 500, 2000, 20, compiles=False)


def run(
    arena_name: str, templates_name: str, effort: Effort, seed: int, guests: Sequence[Contender], say: Say
) -> Findings:
    arena, templates = ARENA_FORMAT.load(arena_name), TEMPLATES_FORMAT.load(templates_name)
    modules, stopwatch = peer_modules(say), Stopwatch(effort.least_seconds, effort.rounds)
    plain = [contender for module in modules.values() for contender in getattr(module, "CONTENDERS", ())]
    families = [
        family._replace(settings=family.settings[: effort.settings])
        for module in modules.values()
        for family in getattr(module, "FAMILIES", ())
    ]
    say("Making the cases")
    cases = all_cases(arena, templates, effort.moves, seed, effort.field_sizes)
    races = cases[0]
    say("Searching each peer's settings")
    searches = {family.name: search(stopwatch, family, races, whole_ladder=True) for family in families}
    best = {name: found.best for name, found in searches.items()}
    singles = [peer.singly() for peer in best.values() if isinstance(peer, CompiledPeer)]
    contenders = [*ours.CONTENDERS, *best.values(), *singles, *plain, *guests]
    if len({contender.name for contender in contenders}) < len(contenders):
        raise BadInput("Two contenders have one name; give each its own `name`.")
    say("Timing the targets")
    batch = races, arena_name, templates_name, effort.batch_moves
    found = list(_race_targets(stopwatch, races, best))
    found.append(targets.cores_target(on_one_core_and_two(*batch, 3 * effort.rounds), effort.batch_moves))
    results = [result for case in cases for result in _results(stopwatch, contenders, case, say)]

    others = [*map(ARENA_FORMAT.load, effort.arenas), *([wavy(effort.winding_pieces)] if effort.winding_pieces else [])]
    walls: dict[str, list[Result]] = {}
    for case in wall_cases(races, others, effort.piece_counts, seed):
        say(f"Searching and timing: {case.name}")
        tuned = {family.name: search(stopwatch, family, case).best for family in families if _is_compiled(family)}
        moving = {each.name: each for each in (ours.BATCHED, *guests) if each.answers("move")}
        for name, contender in (moving | tuned).items():
            walls.setdefault(name, []).append(stopwatch.result(contender, "move", case))
        if "2000" in case.name:
            found.append(targets.duel(stopwatch, ours.BATCHED, tuned.get(NATIVE), case, kernels=True, times=5))

    say("Timing whole processes, and awkward moves")
    found += [
        targets.stream_target(*measure_stream(*batch), effort.batch_moves),
        targets.growth_target(stopwatch, cases),
        targets.endurance_target(endure(arena, templates, effort.endurance_moves, effort.endurance_checked, seed)),
    ]
    installed = [library for library in modules if library != NATIVE]
    about: dict[str, object] = {"arena": arena.name, "templates": templates.name, "seed": seed, "moves": effort.moves}
    about |= {"machine": platform.processor() or platform.machine(), "python": platform.python_version()}
    about |= {library: metadata.version(library) for library in installed}
    start_ups = start_up_seconds([library.removeprefix("python-") for library in installed], effort.compiles)
    tried = {name: each.tried for name, each in searches.items()}
    return Findings(about, results, tried, walls, breakdown(stopwatch, races), start_ups, found)


def load_contenders(path: Path) -> list[Contender]:
    """Run a user's Python file, and take its `CONTENDERS`."""
    found = runpy.run_path(str(path)).get("CONTENDERS")
    if not (isinstance(found, list | tuple) and found and all(isinstance(each, Contender) for each in found)):
        raise BadInput(f"{path}: it needs a line such as CONTENDERS = [Mine()]. See bench/collisions/example.py.")
    return list(found)


def peer_modules(say: Say) -> dict[str, ModuleType]:
    modules = {}
    for library, name in PEERS.items():
        try:
            modules[library] = import_module(f"bench.collisions.contenders.{name}")
        except ModuleNotFoundError:
            say(f"{library} is not installed, so it is left out. docs/benchmarks/collisions.md says how to add it.")
        except ImportError as error:
            say(f"{library} is left out. {error}")
    return modules


def _results(stopwatch: Stopwatch, contenders: Sequence[Contender], case: Case, say: Say) -> list[Result]:
    say(f"Timing and judging: {case.name}")
    able = [contender for contender in contenders if len(case.scenes[0].bodies) <= contender.most_bodies]
    return [stopwatch.result(each, asked, case) for asked in QUESTIONS for each in able if each.answers(asked)]


def _is_compiled(family: Family) -> bool:
    """The others build the walls into each scene's world, which would take hours among thousands of pieces."""
    return isinstance(family.settings[0], CompiledPeer)


def _race_targets(stopwatch: Stopwatch, races: Case, best: Mapping[str, Contender]) -> Iterator[Target]:
    yield targets.duel(stopwatch, ours.BATCHED, best.get(NATIVE), races, kernels=True, times=7)
    for name, peer in best.items():
        if isinstance(peer, CompiledPeer):
            if name != NATIVE:
                yield targets.duel(stopwatch, ours.BATCHED, peer, races, kernels=True)
            yield targets.duel(stopwatch, ours.BATCHED, peer, races, kernels=False)
            yield targets.duel(stopwatch, ours.ONE_CALL, peer.singly(), races, kernels=False)
