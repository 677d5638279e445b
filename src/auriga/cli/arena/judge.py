"""`auriga arena test`."""

from typing import Any

import click

from auriga.cli import flags
from auriga.cli.arena import shared
from auriga.cli.usage import Command, printable
from auriga.core.i18n import _, language, speaking


@click.command("test", cls=Command, help=_("Check a design's geometry, then judge it from many races."))
@click.argument("board", required=False)
@flags.game
@flags.layout
@shared.test_games_flag
@shared.report_flag
@shared.design_flags
@shared.race_flags
def command(
    games: int | None,
    page: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **named: Any,
) -> int:
    from auriga.lab import terminal
    from auriga.lab.report import Report

    path = shared.output_path(page, ".html", ".htm")
    design = shared.load_design(english=as_json, **named)
    report = Report(design, with_heat=path is not None)
    if not as_json:
        terminal.show_checks(design)
    status = shared.NOT_RACEABLE if design.game is None else shared.run_test(report, games, seed, jobs, scheduler)
    if as_json:
        shared.print_json(report.as_json)
    elif report.races:
        terminal.show_report(report)
    with speaking("en" if as_json else language()):
        for problem in design.problems:
            click.echo(printable(problem), err=True)
    shared.write_page(path, report)
    return status
