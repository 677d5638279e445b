"""`auriga arena fit`."""

import click

from auriga.cli import flags
from auriga.cli.arena.shared import batch_flags, output_path, print_json, report_written, write_arena
from auriga.cli.progress import progress_bar
from auriga.cli.simulate import RACE_COUNT, exit_status, seeds
from auriga.cli.usage import Command, Parsed
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.core.options import parse_rules


@click.command("fit", cls=Command, help=_("Find a good spina and number of laps for a table, and write the arena."))
@click.option(
    "--table",
    required=True,
    metavar="SIZE|FILE",
    help=_("The table's size, such as 180x90cm or 6x3ft, or an arena's file with its outline."),
)
@click.option("--corner-radius", metavar="LENGTH", help=_("For a table with round corners."))
@click.option("--players", type=Parsed("n", parsers.whole(1, 8)), help=_("How many will race; by default 4."))
@click.option("--sections", metavar="LENGTHS", help=_("The spina sections that you own, such as 30cm,30cm,2x20cm."))
@click.option("--radius", metavar="LENGTH", help=_("The radius of the spina that you own."))
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@click.option("--games", type=RACE_COUNT, help=_("About how many races the search may take."))
@batch_flags
def command(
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
    path = output_path(output)
    assert path is not None
    bare = equipment.bare_arena(Source("", output).stem)
    design = Design(
        box, bare, tuple(kinds), box.for_people(bare, parse_rules(rules)), flags.load_templates(box, templates, bare)
    )
    flags.warn_of_rules(box, design.rules, design.templates)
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
