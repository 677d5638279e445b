"""`auriga render`: draw a save or a board, with no display."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.progress import progress_bar
from auriga.cli.usage import Command, Parsed
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _

if TYPE_CHECKING:
    from auriga.core.match import Match
    from auriga.games.library import GameFile
    from auriga.scene.shapes import Scene


@click.command("render", cls=Command, help=_("Draw a save or a board as .svg or .png, or a whole game as .gif."))
@click.argument("source", metavar="SAVE_OR_BOARD")
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@click.option(
    "--at",
    type=Parsed("n", parsers.whole(0, 10**9)),
    help=_("Draw the game after this many actions; by default after all."),
)
@flags.game
@flags.templates
@flags.layout
def command(
    source: str, output: str, at: int | None, game: str | None, templates: str | None, layout: str | None
) -> None:
    from auriga.core.files.disk import write_file
    from auriga.games.library import GameFile, identify

    path = Path(output)
    kind = path.suffix.lower()
    if kind not in (".svg", ".png", ".gif"):
        raise BadInput(_("{path}: name the picture .svg, .png or .gif.", path=output))
    found = identify(source, game, layout)
    if isinstance(found, GameFile):
        if at is not None or kind == ".gif":
            raise BadInput(_("{path}: --at and .gif are for saved games, and this is not one.", path=source))
        write_file(path, _board_picture(found, templates, kind))
    else:
        write_file(path, _match_picture(found.match(), source, at, kind))


def _board_picture(found: "GameFile", templates: str | None, kind: str) -> str | bytes:
    if not found.is_board:
        raise BadInput(_("{path}: a template set is drawn by `auriga print --templates`.", path=found.source.where))
    board = flags.checked(found.reading())
    game = found.box.showpiece(board, flags.load_templates(found.box, templates, board))
    return picture(found.box.display(game).empty_scene(), game.board_name, kind)


def _match_picture(match: "Match", where: str, at: int | None, kind: str) -> str | bytes:
    from auriga.cli.saves import display_of
    from auriga.scene.writers import film, raster

    last = len(match.steps) - 1
    if at is not None and at > last:
        raise BadInput(_("--at {at} is past the end of this game; give 0 to {last}.", at=at, last=last))
    number = last if at is None else at
    display = display_of(match, where)
    if kind != ".gif":
        return picture(display.scene(match.game.view(match.steps[number].state, None)), match.game.board_name, kind)
    frames = film.frames(match, display, number)
    flags.warn_of_missing_letters(frames[0][0].shapes + frames[-1][0].shapes)
    with progress_bar(_("Drawing"), len(frames)) as advance:
        return raster.gif(frames, advance)


def picture(scene: "Scene", title: str, kind: str) -> str | bytes:
    """A scene as the content of a file whose suffix is `kind`: `.svg` or `.png`."""
    from auriga.scene.writers import raster, svg

    if kind == ".svg":
        return svg.svg(scene, title)
    flags.warn_of_missing_letters(scene.shapes)
    return raster.png(scene)
