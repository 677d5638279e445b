"""`auriga print`: a game's physical set, at true scale."""

from pathlib import Path

import click

from auriga.cli import flags
from auriga.cli.usage import Command, Parsed, printable
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _, ngettext

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0), "tabloid": (279.4, 431.8)}
"""In millimetres."""


@click.command("print", cls=Command, help=_("Write the physical set at true scale: .pdf to print, .svg to laser-cut."))
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@flags.game
@flags.board
@flags.templates
@flags.layout
@click.option(
    "--paper",
    type=Parsed("paper", parsers.word(PAPERS)),
    default="a4",
    help=_("One of: {names}.", names=", ".join(PAPERS)),
)
def command(
    output: str, game: str | None, board: str | None, templates: str | None, layout: str | None, paper: str
) -> None:
    from auriga.core.files.disk import write_file
    from auriga.games.library import identify_board
    from auriga.scene.printing import paging
    from auriga.scene.writers import cutting, pdf

    path = Path(output)
    if path.suffix.lower() not in (".pdf", ".svg"):
        raise BadInput(_("{path}: name it .pdf for a printer, or .svg for a laser cutter.", path=output))
    found = identify_board(board, game, layout)
    value = flags.checked(found.reading())
    shown = found.box.showpiece(value, flags.load_templates(found.box, templates, value))
    if not (pieces := found.box.display(shown).pieces()):
        raise BadInput(_("{game} has no pieces to print.", game=shown.name))
    title = f"{_(shown.title)} · {shown.board_name}"
    if path.suffix.lower() == ".svg":
        write_file(path, cutting.svg(pieces, title))
        count = sum(piece.copies for piece in pieces)
        report = ngettext("{path}: {n} piece, in millimetres.", "{path}: {n} pieces, in millimetres.", count, path=path)
    else:
        pages = paging.pages(pieces, PAPERS[paper], title)
        flags.warn_of_missing_letters(placed for page in pages for placed, _window in page.patches)
        write_file(path, pdf.pdf(pages, title))
        report = ngettext(
            "{path}: {n} page. Print it at 100% (actual size), and check the ruler.",
            "{path}: {n} pages. Print them at 100% (actual size), and check the ruler.",
            len(pages),
            path=path,
        )
    click.echo(printable(report))
