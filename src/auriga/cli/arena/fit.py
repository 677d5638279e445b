"""`auriga arena fit`."""

from typing import Any

import click

from auriga.cli.arena.shared import (
    design_flags,
    design_on,
    output_path,
    print_json,
    race_flags,
    report_written,
    write_arena,
)
from auriga.cli.progress import progress_bar
from auriga.cli.simulate import RACE_COUNT, exit_status, seeds
from auriga.cli.usage import Command, Parsed
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _


def _chariot_size(text: object) -> tuple[float, float]:
    from auriga.geometry.templates import LEAST_CHARIOT, MOST_CHARIOT

    return parsers.sides(LEAST_CHARIOT, MOST_CHARIOT)(text)


@click.command("fit", cls=Command, help=_("Find a good spina and number of laps for a table, and write the arena."))
@click.option(
    "--table",
    required=True,
    metavar="SIZE|FILE",
    help=_("The table's size, such as 180x90cm or 6x3ft, or an arena's file with its outline."),
)
@click.option("--corner-radius", metavar="LENGTH", help=_("For a table with round corners."))
@click.option(
    "--chariot",
    type=Parsed("size", _chariot_size),
    metavar="SIZE",
    help=_("Your chariots' bases, such as 80x40mm. The templates are scaled to them."),
)
@click.option("--sections", metavar="LENGTHS", help=_("The spina sections that you own, such as 30cm,30cm,2x20cm."))
@click.option("--radius", metavar="LENGTH", help=_("The radius of the spina that you own."))
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@click.option("--games", type=RACE_COUNT, help=_("About how many races the search may take."))
@design_flags
@race_flags
def command(
    table: str,
    corner_radius: str | None,
    chariot: tuple[float, float] | None,
    sections: str | None,
    radius: str | None,
    output: str,
    games: int | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **overrides: Any,
) -> int:
    from auriga.core.files.formats import Source
    from auriga.core.values import replace
    from auriga.games.registry import open_box
    from auriga.geometry.templates import ChariotSize, scaled_set, usual_horses
    from auriga.lab import terminal
    from auriga.lab.chariots.candidates import Equipment
    from auriga.lab.chariots.fit import Fit
    from auriga.lab.pool import Pool

    equipment = Equipment.read(table, corner_radius, sections, radius)
    path = output_path(output)
    assert path is not None
    bare = equipment.bare_arena(Source("", output).stem)
    if chariot is not None:
        if overrides["templates"] is not None:
            raise BadInput(_("--chariot and --templates both give the chariot's size; give only one of them."))
        length, width = sorted(chariot, reverse=True)
        bare = replace(bare, templates=scaled_set(ChariotSize(length, width, usual_horses(length))))
    design = design_on(open_box("chariots"), bare, **overrides)
    search = Fit(design, equipment, seeds(seed, 1).start, games)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), search.total) as advance:
        search.race(pool, advance)
    if search.races:
        write_arena(path, search.text())
        if as_json:
            print_json(search.as_json)
        else:
            terminal.show_fit(search)
        report_written(path)
    return exit_status(pool, search.races)
