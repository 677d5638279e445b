"""`auriga arena`: test, sweep, fit and edit a design."""

import json
import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from auriga.cli import flags
from auriga.cli.progress import progress_bar
from auriga.cli.render import picture
from auriga.cli.simulate import RACE_COUNT, exit_status, jobs_flag, scheduler_flag, seeds
from auriga.cli.usage import Group, Parsed, printable
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _, language, speaking
from auriga.core.options import parse_rules

if TYPE_CHECKING:
    from auriga.lab.design import Design

F = TypeVar("F", bound=Callable[..., Any])

NOT_RACEABLE = 2
TEST_RACES, TEST_SECONDS = 200, 50
SWEEP_RACES = 100


@click.group("arena", cls=Group, help=_("Design an arena or a board, and learn how it races."))
def command() -> None:
    pass


def _batch_flags(function: F) -> F:
    for flag in (flags.as_json, scheduler_flag, jobs_flag, flags.rule, flags.seed, flags.seats, flags.templates):
        function = flag(function)
    return function


@command.command("test", help=_("Check a design's geometry, then judge it from many races."))
@click.argument("board", required=False)
@flags.game
@flags.layout
@click.option(
    "--games",
    type=RACE_COUNT,
    help=_(
        "How many races; by default {n}, or those that fit into {seconds} seconds.", n=TEST_RACES, seconds=TEST_SECONDS
    ),
)
@click.option("--report", "page", metavar="FILE.html", help=_("Also write a page with heat maps and charts."))
@_batch_flags
def judge(
    games: int | None,
    page: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **named: Any,
) -> int:
    from auriga.core.files.disk import write_file
    from auriga.lab import terminal
    from auriga.lab.pool import Pool
    from auriga.lab.report import Report, race

    path = _output(page, ".html", ".htm")
    design = _design(english=as_json, **named)
    report = Report(design, with_heat=path is not None)
    if not as_json:
        terminal.show_checks(design)
    status = NOT_RACEABLE
    if design.game is not None:
        count, seconds = (games, math.inf) if games else (TEST_RACES, TEST_SECONDS)
        with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), count) as advance:
            race([report], seeds(seed, count), pool, advance, seconds)
        if report.races < count and not pool.stopped:
            click.echo(
                _("Time was up after {done} of {total} races. For more, give --games.", done=report.races, total=count),
                err=True,
            )
        status = exit_status(pool, report.races)
    if as_json:
        _print_json(report.as_json)
    elif report.races:
        terminal.show_report(report)
    with speaking("en" if as_json else language()):
        for problem in design.problems:
            click.echo(printable(problem), err=True)
    if path is not None:
        from auriga.lab.webpage import webpage

        write_file(path, webpage(report))
        _report_written(path)
    return status


@command.command("sweep", help=_("Compare variations of a design, over the same seeds."))
@click.argument("board", required=False)
@click.option(
    "--vary",
    required=True,
    multiple=True,
    metavar="KEY=V1,V2…",
    help=_("A size or a rule and its values, such as spina.radius=40,60,80; may repeat."),
)
@flags.game
@flags.layout
@click.option(
    "--games", type=RACE_COUNT, default=SWEEP_RACES, help=_("Races for each variation; by default {n}.", n=SWEEP_RACES)
)
@click.option("--csv", "sheet", metavar="FILE.csv", help=_("Also write every figure for a spreadsheet."))
@click.option("--chart", metavar="FILE", help=_("Also draw a chart, as .svg or .png."))
@_batch_flags
def sweep(
    vary: tuple[str, ...],
    games: int,
    sheet: str | None,
    chart: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **named: Any,
) -> int:
    from auriga.core.files.disk import write_file
    from auriga.lab import terminal
    from auriga.lab.pool import Pool
    from auriga.lab.report import race
    from auriga.lab.sweep import Sweep

    sheet_path, chart_path = _output(sheet, ".csv"), _output(chart, ".svg", ".png")
    study = Sweep(_design(**named), vary)
    total = games * sum(report.design.game is not None for report in study.reports)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), total) as advance:
        race(study.reports, seeds(seed, games), pool, advance)
    if as_json:
        _print_json(study.as_json)
    else:
        terminal.show_sweep(study)
    if sheet_path is not None:
        write_file(sheet_path, study.csv())
        _report_written(sheet_path)
    if chart_path is not None and study.races:
        write_file(chart_path, picture(study.chart(), "", chart_path.suffix.lower()))
        _report_written(chart_path)
    return exit_status(pool, study.races) if total else NOT_RACEABLE


@command.command("fit", help=_("Find a good spina and number of laps for a table, and write the arena."))
@click.option("--table", required=True, metavar="SIZE", help=_("The table's size, such as 180x90cm or 6x3ft."))
@click.option("--corner-radius", metavar="LENGTH", help=_("For a table with round corners."))
@click.option("--players", type=Parsed("n", parsers.whole(1, 8)), help=_("How many will race; by default 4."))
@click.option("--sections", metavar="LENGTHS", help=_("The spina sections that you own, such as 30cm,30cm,2x20cm."))
@click.option("--radius", metavar="LENGTH", help=_("The radius of the spina that you own."))
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@click.option("--games", type=RACE_COUNT, help=_("About how many races the search may take."))
@_batch_flags
def fit(
    table: str,
    corner_radius: str | None,
    players: int | None,
    sections: str | None,
    radius: str | None,
    output: str,
    games: int | None,
    templates: str | None,
    seats: str | None,
    seed: int | None,
    rules: tuple[str, ...],
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> int:
    from auriga.core.files.disk import keep_copy, write_file
    from auriga.core.files.formats import Source
    from auriga.games.registry import open_box
    from auriga.lab import terminal
    from auriga.lab.chariots.candidates import Equipment
    from auriga.lab.chariots.fit import Fit
    from auriga.lab.design import Design
    from auriga.lab.pool import Pool

    box = open_box("chariots")
    kinds = flags.kinds_of(box, seats if seats is not None or players is None else str(players))
    if players not in (None, len(kinds)):
        raise BadInput(_("--players and --seats disagree; give only one of them."))
    equipment = Equipment.read(table, corner_radius, sections, radius)
    path = _output(output)
    assert path is not None
    bare = equipment.bare_arena(Source("", output).stem)
    design = Design(
        box, bare, tuple(kinds), box.for_people(bare, parse_rules(rules)), flags.load_templates(box, templates)
    )
    search = Fit(design, equipment, seeds(seed, 1).start, games)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), search.total) as advance:
        search.race(pool, advance)
    if search.races:
        text = search.text()
        if (kept := keep_copy(path, unless=text)) is not None:
            click.echo(printable(_("The file that was there is kept as {path}", path=kept)), err=True)
        write_file(path, text)
        if as_json:
            _print_json(search.as_json)
        else:
            terminal.show_fit(search)
        _report_written(path)
    return exit_status(pool, search.races)


@command.command("edit", help=_("Open a board in the editor."))
@click.argument("board", required=False)
@flags.game
@flags.templates
@flags.layout
def edit(board: str | None, game: str | None, templates: str | None, layout: str | None) -> None:
    from auriga.cli.play import open_window
    from auriga.games.library import identify_board
    from auriga.ui.screens.editor import EditorScreen

    found = identify_board(board, game, layout)
    if found.box.editor is None:
        raise BadInput(_("{game} has no editor.", game=found.box.rules.name))
    template_set = flags.load_templates(found.box, templates)
    open_window(lambda app: EditorScreen(app, found, template_set))


def _design(
    board: str | None,
    game: str | None,
    layout: str | None,
    templates: str | None,
    seats: str | None,
    rules: tuple[str, ...],
    english: bool = False,
) -> "Design":
    from auriga.games.library import identify_board
    from auriga.lab.design import Design

    found = identify_board(board, game, layout)
    box = found.box
    with speaking("en" if english else language()):
        reading = found.reading()
    for warning in reading.warnings:
        flags.warn(warning)
    kinds = tuple(flags.kinds_of(box, seats))
    options = box.for_people(reading.value, parse_rules(rules))
    return Design(box, reading.value, kinds, options, flags.load_templates(box, templates), tuple(reading.problems))


def _output(name: str | None, *suffixes: str) -> Path | None:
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


def _print_json(facts: Callable[[], object]) -> None:
    with speaking("en"):
        click.echo(json.dumps(facts()))


def _report_written(path: Path) -> None:
    click.echo(printable(_("Wrote {path}", path=path)), err=True)
