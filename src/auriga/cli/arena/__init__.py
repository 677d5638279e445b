"""`auriga arena`: a module for each of its subcommands."""

import click

from auriga.cli.arena import balance, edit, fit, importing, judge, review, sweep
from auriga.cli.usage import Group
from auriga.core.i18n import _


@click.group(
    "arena",
    cls=Group,
    commands=[module.command for module in (judge, sweep, fit, balance, review, importing, edit)],
    help=_("Design an arena or a board, and learn how it races."),
)
def command() -> None:
    pass
