"""`auriga join`."""

from typing import TYPE_CHECKING

import click

from auriga.cli.play import open_window
from auriga.cli.usage import Command
from auriga.core.errors import NoWindow
from auriga.core.i18n import _

if TYPE_CHECKING:
    from auriga.ui.app import App
    from auriga.ui.screens.screen import Screen


@click.command("join", cls=Command, help=_("Take a seat at a table that you were invited to, in the window."))
@click.argument("link")
def command(link: str) -> None:
    from auriga.host.links import Link

    parsed = Link.parse(link)

    def lobby(app: "App") -> "Screen":
        app.open_link(parsed)
        return app.screen

    try:
        open_window(lobby)
    except NoWindow as error:
        raise NoWindow(f"{error}\n" + _("The link also works in any browser.")) from error
