"""`auriga replay`: print a saved game, check it against the rules, or watch it."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.usage import Command, printable
from auriga.core.i18n import _, ngettext
from auriga.games.registry import load_match, open_box

if TYPE_CHECKING:
    from auriga.core.match import Match

DISAGREES = 1


@click.command("replay", cls=Command, help=_("Print a saved game, check it against the rules, or watch it."))
@click.argument("save")
@click.option("--verify", is_flag=True, help=_("Play it again by the rules; exit with 1 if they disagree."))
@flags.as_json
@click.option("--watch", is_flag=True, help=_("Show it in the window."))
def command(save: str, verify: bool, as_json: bool, watch: bool) -> int:
    from auriga.core.commentary import transcript
    from auriga.core.soundness import BrokenSequence
    from auriga.core.verify import disagreement

    try:
        match = load_match(save)
    except BrokenSequence as error:
        if not verify:
            raise
        click.echo(printable(str(error)), err=True)
        return DISAGREES
    if as_json or not (verify or watch):
        for line in _json_lines(match) if as_json else transcript(match):
            click.echo(printable(line))
    if verify:
        if found := disagreement(match):
            click.echo(printable(f"{save}: {found}"), err=True)
            return DISAGREES
        agreed = ngettext(
            "{n} action agrees with the rules.", "{n} actions agree with the rules.", len(match.steps) - 1
        )
        click.echo(agreed, err=as_json)
    if watch:
        from auriga.cli.play import open_window
        from auriga.cli.saves import display_of
        from auriga.ui.screens.replay import ReplayScreen

        display_of(match, save)
        open_window(lambda app: ReplayScreen.of(app, match))
    return 0


def _json_lines(match: "Match") -> Iterator[str]:
    from auriga.core.record import plain

    more_keys = open_box(match.game.name).replay_keys
    for step in match.steps[1:]:
        line = {"round": step.round, "seat": step.seat, "action": step.action, "events": step.events, "dice": step.dice}
        yield json.dumps(plain(line | dict(more_keys(step.state) if more_keys else {})))
