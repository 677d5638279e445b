"""`auriga arena test`."""

import math
from typing import Any

import click

from auriga.cli import flags
from auriga.cli.arena.shared import NOT_RACEABLE, batch_flags, load_design, output_path, print_json, report_written
from auriga.cli.progress import progress_bar
from auriga.cli.simulate import RACE_COUNT, exit_status, seeds
from auriga.cli.usage import Command, printable
from auriga.core.i18n import _, language, speaking

TEST_RACES, TEST_SECONDS = 200, 50


@click.command("test", cls=Command, help=_("Check a design's geometry, then judge it from many races."))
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
@batch_flags
def command(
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

    path = output_path(page, ".html", ".htm")
    design = load_design(english=as_json, **named)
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
        print_json(report.as_json)
    elif report.races:
        terminal.show_report(report)
    with speaking("en" if as_json else language()):
        for problem in design.problems:
            click.echo(printable(problem), err=True)
    if path is not None:
        from auriga.lab.webpage import webpage

        write_file(path, webpage(report))
        report_written(path)
    return status
