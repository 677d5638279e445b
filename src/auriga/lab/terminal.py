"""The lab's results as tables on standard output."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from auriga.core.i18n import _
from auriga.lab.figures import Stat, written
from auriga.lab.score import ENDINGS, Score


def show_score(score: Score, seconds: float) -> None:
    game = score.game
    heading(
        _(
            "{game} on {board}: {races} races in {seconds} s",
            game=_(game.title),
            board=game.board_name,
            races=score.races,
            seconds=written(seconds),
        )
    )
    rows = []
    for seat, wins, place in zip(game.seats, score.wins, score.places, strict=True):
        rate = Stat("", "", wins.estimate, "rate")
        rows.append((f"{seat.name} ({seat.kind})", str(wins.hits), rate.value, rate.interval, written(place.value)))
    table((_("Seat"), _("Wins"), _("Win rate"), _("95% interval"), _("Mean place")), rows)
    rounds = Stat("", "", score.rounds.estimate)
    say(f"{_('Rounds a race')}: {rounds.value} ({rounds.interval})")
    for ending, rate_of in score.endings.items():
        if rate_of.hits:
            say(f"{_(ENDINGS[ending])}: {rate_of.hits}")


def heading(text: str) -> None:
    _console().print(Text(text, "bold"))


def say(text: str = "") -> None:
    _console().print(Text(text), soft_wrap=True)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Names on the left, then numbers. Each cell is plain text, never markup."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, title in enumerate(head):
        grid.add_column(Text(title), justify="right" if column else "left", overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    _console().print(grid)
    say()


def _console() -> Console:
    console = Console(highlight=False)
    return console if console.is_terminal else Console(highlight=False, width=160)
