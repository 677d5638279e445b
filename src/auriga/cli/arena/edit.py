"""`auriga arena edit`."""

import click

from auriga.cli import flags
from auriga.cli.usage import Command
from auriga.core.errors import BadInput
from auriga.core.i18n import _


@click.command("edit", cls=Command, help=_("Open a board in the editor."))
@click.argument("board", required=False)
@flags.game
@flags.templates
@flags.layout
def command(board: str | None, game: str | None, templates: str | None, layout: str | None) -> None:
    from auriga.cli.play import open_window
    from auriga.games.library import identify_board
    from auriga.ui.screens.editor import EditorScreen

    found = identify_board(board, game, layout)
    if found.box.editor is None:
        raise BadInput(_("{game} has no editor.", game=found.box.rules.name))
    template_set = flags.load_templates(found.box, templates, found.reading().value)
    open_window(lambda app: EditorScreen(app, found, template_set))
