"""`auriga play`, and opening the window for any command."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.usage import LANGUAGE_ASKED, Command, printable
from auriga.core.errors import BadInput, NoWindow, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.i18n import _, set_language
from auriga.games.registry import GAMES, load_match, open_box

if TYPE_CHECKING:
    from auriga.core.match import Match
    from auriga.ui.app import App
    from auriga.ui.online.network import Network
    from auriga.ui.screens.screen import Screen


@click.command("play", cls=Command, help=_("Start a game in the window, or resume a save or a season."))
@click.argument("what", metavar="GAME_OR_SAVE")
@flags.board
@flags.templates
@flags.layout
@flags.seats
@flags.seed
@flags.rule
@click.option("--save", metavar="FILE", help=_("Keep the game in this new file; by default in your saves folder."))
@click.option("--season", metavar="BOARDS", help=_("Race a season on these boards, with commas between them."))
@click.option("--time-trial", is_flag=True, help=_("Race alone against a ghost, for the record."))
def command(
    what: str,
    board: str | None,
    templates: str | None,
    layout: str | None,
    seats: str | None,
    seed: int | None,
    rules: tuple[str, ...],
    save: str | None,
    season: str | None,
    time_trial: bool,
) -> None:
    from auriga.cli import play_contests
    from auriga.core.dice import fresh_seed
    from auriga.core.game import HUMAN
    from auriga.core.match import Match
    from auriga.host import warming
    from auriga.host.local import LocalConnection
    from auriga.ui.screens.play import PlayScreen

    path = Path(save) if save else None
    if path is not None and path.exists():
        raise BadInput(_("{path} is there already. Resume it with `auriga play`, or choose another name.", path=path))
    if season is not None or time_trial:
        box = open_box(what)
        set_up = partial(flags.set_up, box, rules=rules, templates=templates, layout=layout, for_people=True)
        if season is None:
            _refuse("--time-trial", seats=seats, seed=seed, save=save)
            return open_window(play_contests.new_time_trial(box, set_up, board))
        _refuse("--season", board=board, seed=seed, time_trial=time_trial or None)
        return open_window(play_contests.new_season(box, set_up, seats, season, path))
    if parsers.folded(what) in GAMES:
        box = open_box(what)
        game = flags.set_up(box, seats, board, rules, templates, layout, for_people=True, first_seat=HUMAN)
        match, kinds = Match(game, fresh_seed() if seed is None else seed), [seat.kind for seat in game.seats]
    elif first_screen := play_contests.stored_season(Path(what)):
        if any(flag is not None for flag in (board, templates, layout, seats, seed, save)) or rules:
            raise BadInput(_("A season has its own boards, seats and rules. Leave the flags out."))
        return open_window(first_screen)
    else:
        match = _resumed(what)
        if any(flag is not None for flag in (board, templates, layout, seed)) or rules:
            raise BadInput(_("A save has its own board, templates, seed and rules. Leave those flags out."))
        box, path = open_box(match.game.name), path or Path(what)
        kinds = [] if seats is None else flags.kinds_of(box, seats)
        if kinds and kinds != (saved := [seat.kind for seat in match.game.seats]):
            raise BadInput(_("--seats can only confirm a save's own seats: {seats}.", seats=",".join(saved)))
    own_bots = {kind: box.bot(kind) for kind in kinds if ":" in kind}

    def play_screen(app: "App") -> PlayScreen:
        warming.begin(match.game.name)
        return PlayScreen(app, LocalConnection(match, path, own_bots))

    return open_window(play_screen)


def _refuse(flag: str, **others: object) -> None:
    for name, value in others.items():
        if value is not None:
            raise BadInput(_("{flag} does not go with {other}.", flag=flag, other="--" + name.replace("_", "-")))


def open_window(first_screen: "Callable[[App], Screen]") -> None:
    """Run the window until it is closed. Raises `NoWindow` if it cannot open."""
    from auriga.ui.app import App
    from auriga.view.launch import run

    app = App(_network)
    if app.settings.language and LANGUAGE_ASKED not in click.get_current_context().meta:
        set_language(app.settings.language)
    try:
        app.show(first_screen(app))
        run(app)
    finally:
        app.close()


def _network() -> "Network":
    from auriga.server.window.embedded import EmbeddedNetwork

    return EmbeddedNetwork()


def first_menu(app: "App") -> "Screen":
    menu = app.menu()
    menu.warms_up = True
    return menu


def open_menu() -> None:
    """Open the window at its menu; where there can be no window, race bots in the terminal."""
    from auriga.core.bots import play_out
    from auriga.core.commentary import transcript
    from auriga.core.dice import fresh_seed
    from auriga.core.match import Match

    try:
        open_window(first_menu)
    except NoWindow as error:
        click.echo(f"{error}\n" + _("Bots will race here in the terminal instead."), err=True)
        box = open_box(next(iter(GAMES)))
        game = flags.set_up(box, None, None, (), None, None, for_people=True)
        for line in transcript(play_out(Match(game, fresh_seed()), [box.bot(seat.kind) for seat in game.seats])):
            click.echo(printable(line))


def _resumed(file: str) -> "Match":
    if not Path(file).exists() and not Path(file).suffix:
        hint = suggestion(file, GAMES)
        raise BadInput(_("{name} is neither a game nor a save. {hint}", name=quoted(file), hint=hint))
    return load_match(file)
