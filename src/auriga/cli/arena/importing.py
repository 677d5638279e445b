"""`auriga arena import`."""

from pathlib import Path

import click

from auriga.cli import flags
from auriga.cli.arena.shared import output_path, report_written, write_arena
from auriga.cli.usage import Command, Parsed
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _, ngettext
from auriga.geometry.arena.model import LEAST_TABLE, MOST_TABLE

_LEAST_LANE = 10


@click.command("import", cls=Command, help=_("Make an arena from an SVG drawing."))
@click.argument("drawing", metavar="DRAWING.svg")
@click.option(
    "--table",
    type=Parsed("size", parsers.sides(LEAST_TABLE, MOST_TABLE)),
    metavar="SIZE",
    help=_("Scale it to fit this size, such as 180x90cm; by default it keeps its own."),
)
@click.option(
    "--width",
    type=Parsed("length", parsers.length(_LEAST_LANE, MOST_TABLE)),
    metavar="LENGTH",
    help=_("Take the drawing as the middle of a lane this wide."),
)
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
def command(drawing: str, table: tuple[float, float] | None, width: float | None, output: str) -> None:
    from auriga.core.files.formats import Source
    from auriga.games.chariots.board.file import arena_text
    from auriga.geometry import shapes
    from auriga.geometry.arena.warnings import warnings_of
    from auriga.geometry.drawing.arena import import_drawing

    path = output_path(output)
    assert path is not None
    if path.suffix.lower() == ".svg":
        raise BadInput(_("{path}: an arena's file is not a drawing; name it .toml.", path=output))
    arena, warnings = import_drawing(Path(drawing), Source("", output).stem, table, width)
    write_arena(path, arena_text(arena))
    for warning in (*warnings, *(f"{path}: {each}" for each in warnings_of(arena))):
        flags.warn(warning)
    left, bottom, right, top = shapes.table(arena).bounds
    sizes = {"length": right - left, "width": top - bottom}
    if arena.is_bare:
        click.echo(_("A table of {length:.0f} × {width:.0f} mm. `auriga arena fit` can find a spina for it.", **sizes))
        click.echo(_("If the line is meant as the middle of the lane, give --width."))
    elif not arena.obstacles:
        click.echo(_("A table of {length:.0f} × {width:.0f} mm, with a spina.", **sizes))
    else:
        click.echo(
            ngettext(
                "A table of {length:.0f} × {width:.0f} mm, with a spina and {n} obstacle.",
                "A table of {length:.0f} × {width:.0f} mm, with a spina and {n} obstacles.",
                len(arena.obstacles),
                **sizes,
            )
        )
    report_written(path)
