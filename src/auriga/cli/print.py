"""`auriga print`: a game's physical set, at true scale."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from auriga.cli import flags
from auriga.cli.usage import Command, Parsed, printable
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _, ngettext
from auriga.core.options import parse_rules

if TYPE_CHECKING:
    from auriga.core.game import AnyGame
    from auriga.games.box import Box

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0), "tabloid": (279.4, 431.8)}
"""In millimetres."""


@click.command("print", cls=Command, help=_("Write the physical set at true scale: .pdf to print, .svg to laser-cut."))
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@flags.game
@flags.board
@flags.templates
@flags.layout
@flags.rule
@click.option(
    "--players", metavar="N", help=_("How many will play; by default the board's own number, or else the most.")
)
@click.option(
    "--paper",
    type=Parsed("paper", parsers.word(PAPERS)),
    default="a4",
    help=_("One of: {names}.", names=", ".join(PAPERS)),
)
def command(
    output: str,
    game: str | None,
    board: str | None,
    templates: str | None,
    layout: str | None,
    rules: tuple[str, ...],
    players: str | None,
    paper: str,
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
    options = found.box.for_people(value, parse_rules(rules))
    shown = _set_up(found.box, value, options, flags.load_templates(found.box, templates, value), players)
    for warning in shown.warnings():
        flags.warn(warning)
    display = found.box.display(shown)
    if not (pieces := display.pieces()):
        raise BadInput(_("{game} has no pieces to print.", game=shown.name))
    title = f"{_(shown.title)} · {shown.board_name}"
    if path.suffix.lower() == ".svg":
        write_file(path, cutting.svg(pieces, title))
        count = sum(piece.copies for piece in pieces)
        report = ngettext("{path}: {n} piece, in millimetres.", "{path}: {n} pieces, in millimetres.", count, path=path)
    else:
        pages = paging.pages(pieces, PAPERS[paper], title, display.booklet(paging.room_on(PAPERS[paper])))
        flags.warn_of_missing_letters(placed for page in pages for placed, _window in page.patches)
        write_file(path, pdf.pdf(pages, title))
        report = ngettext(
            "{path}: {n} page. Print it at 100% (actual size), and check the ruler.",
            "{path}: {n} pages. Print them at 100% (actual size), and check the ruler.",
            len(pages),
            path=path,
        )
    click.echo(printable(report))


def _set_up(box: "Box", board: Any, options: dict[str, object], templates: Any, players: str | None) -> "AnyGame":
    """For `--players`, or else the board's own number, or else as many as can start on it."""
    from auriga.core.game import team_seats

    def seating(count: int) -> "AnyGame":
        return box.rules(board, team_seats(["bot"] * count), options, templates)

    counts = box.rules.seat_counts
    try:
        asked = box.rules.players_of(board) if players is None else parsers.whole(counts[0], counts[-1])(players)
    except BadInput as error:
        raise BadInput(f"--players: {error}") from None
    for count in () if asked else reversed(counts[1:]):
        with suppress(BadInput):
            return seating(count)
    return seating(asked or counts[0])
