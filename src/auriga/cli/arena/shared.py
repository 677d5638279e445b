"""What the subcommands of `auriga arena` share: their flags, the design that those give, and their files."""

import json
import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from auriga.cli import flags
from auriga.cli.progress import progress_bar
from auriga.cli.simulate import RACE_COUNT, exit_status, jobs_flag, scheduler_flag, seeds
from auriga.cli.usage import Parsed, printable
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _, language, speaking
from auriga.core.options import parse_rules

if TYPE_CHECKING:
    from auriga.games.box import Box
    from auriga.lab.design import Design
    from auriga.lab.report import Report

F = TypeVar("F", bound=Callable[..., Any])

NOT_RACEABLE = 2
TEST_RACES, TEST_SECONDS = 200, 50

test_games_flag = click.option(
    "--games",
    type=RACE_COUNT,
    help=_(
        "How many races; by default {n}, or those that fit into {seconds} seconds.", n=TEST_RACES, seconds=TEST_SECONDS
    ),
)
report_flag = click.option(
    "--report", "page", metavar="FILE.html", help=_("Also write a page with heat maps and charts.")
)
_players_flag = click.option(
    "--players", type=Parsed("n", parsers.whole(1, 8)), help=_("How many will race; by default the file's, or 4.")
)


def race_flags(function: F) -> F:
    """How the races are run and told."""
    for flag in (flags.as_json, scheduler_flag, jobs_flag, flags.seed):
        function = flag(function)
    return function


def design_flags(function: F) -> F:
    """The parts of a design that override its file's."""
    for flag in (flags.rule, flags.seats, _players_flag, flags.templates):
        function = flag(function)
    return function


def load_design(
    board: str | None,
    game: str | None,
    layout: str | None,
    english: bool = False,
    **overrides: Any,
) -> "Design":
    from auriga.games.library import identify_board

    found = identify_board(board, game, layout)
    with speaking("en" if english else language()):
        reading = found.reading()
    for warning in reading.warnings:
        flags.warn(warning)
    return design_on(found.box, reading.value, problems=reading.problems, **overrides)


def design_on(
    box: "Box",
    board: Any,
    templates: str | None,
    players: int | None,
    seats: str | None,
    rules: tuple[str, ...],
    problems: Sequence[str] = (),
) -> "Design":
    """A board with what the `design_flags` say. Without `--seats` the game's fields race it."""
    from auriga.lab.design import MIXED, Design

    kinds = [MIXED] * (players or box.players(board)) if seats is None else flags.kinds_of(box, seats)
    if players not in (None, len(kinds)):
        raise BadInput(_("--players and --seats disagree; give only one of them."))
    options = box.for_people(board, parse_rules(rules))
    design = Design(box, board, tuple(kinds), options, flags.load_templates(box, templates, board), tuple(problems))
    flags.warn_of_rules(box, options, design.templates)
    return design


def run_test(report: "Report", games: int | None, seed: int | None, jobs: int | None, scheduler: str | None) -> int:
    """Race a design as `--games` asks. Gives the exit status."""
    from auriga.lab.pool import Pool
    from auriga.lab.report import race

    count, seconds = (games, math.inf) if games else (TEST_RACES, TEST_SECONDS)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), count) as advance:
        race([report], seeds(seed, count), pool, advance, seconds)
    if report.races < count and not pool.stopped:
        text = _("Time was up after {done} of {total} races. For more, give --games.", done=report.races, total=count)
        click.echo(text, err=True)
    return exit_status(pool, report.races)


def write_page(path: Path | None, report: "Report") -> None:
    if path is not None:
        from auriga.core.files.disk import write_file
        from auriga.lab.webpage import webpage

        write_file(path, webpage(report))
        report_written(path)


def output_path(name: str | None, *suffixes: str) -> Path | None:
    """A file to write later. A bad name or place is refused now, and not after the races."""
    from auriga.core.files.disk import check_not_protected

    if name is None:
        return None
    path = Path(name)
    if suffixes and path.suffix.lower() not in suffixes:
        raise BadInput(_("{path}: its name must end in {endings}.", path=name, endings=" / ".join(suffixes)))
    check_not_protected(path)
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))  # noqa: PTH110
    if nearest.is_dir() == (nearest is path) or not os.access(nearest, os.W_OK):
        raise BadInput(_("{path}: a file cannot be written there. Choose another place.", path=name))
    return path


def print_json(facts: Callable[[], object]) -> None:
    with speaking("en"):
        click.echo(json.dumps(facts()))


def report_written(path: Path) -> None:
    click.echo(printable(_("Wrote {path}", path=path)), err=True)


def write_arena(path: Path, text: str) -> None:
    """A file that it replaces is copied first."""
    from auriga.core.files.disk import keep_copy, write_file

    if (kept := keep_copy(path, unless=text)) is not None:
        click.echo(printable(_("The file that was there is kept as {path}", path=kept)), err=True)
    write_file(path, text)
