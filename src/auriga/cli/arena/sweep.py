"""`auriga arena sweep`."""

from typing import Any

import click

from auriga.cli import flags
from auriga.cli.arena.shared import (
    NOT_RACEABLE,
    design_flags,
    load_design,
    output_path,
    print_json,
    race_flags,
    report_written,
)
from auriga.cli.progress import progress_bar
from auriga.cli.render import picture
from auriga.cli.simulate import RACE_COUNT, exit_status, seeds
from auriga.cli.usage import Command
from auriga.core.i18n import _

SWEEP_RACES = 100


@click.command("sweep", cls=Command, help=_("Compare variations of a design, over the same seeds."))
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
@design_flags
@race_flags
def command(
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

    sheet_path, chart_path = output_path(sheet, ".csv"), output_path(chart, ".svg", ".png")
    study = Sweep(load_design(**named), vary)
    total = games * sum(report.design.game is not None for report in study.reports)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), total) as advance:
        race(study.reports, seeds(seed, games), pool, advance)
    if as_json:
        print_json(study.as_json)
    else:
        terminal.show_sweep(study)
    if sheet_path is not None:
        write_file(sheet_path, study.csv())
        report_written(sheet_path)
    if chart_path is not None and study.races:
        write_file(chart_path, picture(study.chart(), "", chart_path.suffix.lower()))
        report_written(chart_path)
    return exit_status(pool, study.races) if total else NOT_RACEABLE
