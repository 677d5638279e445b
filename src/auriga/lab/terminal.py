"""The lab's results as tables on standard output."""

from collections.abc import Iterable, Sequence
from itertools import compress
from textwrap import fill
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from auriga.core.i18n import _, ngettext
from auriga.lab.figures import Stat, written
from auriga.lab.score import ENDINGS, Score
from auriga.lab.verdict.statement import statement

if TYPE_CHECKING:
    from auriga.lab.chariots.balance import Balance
    from auriga.lab.chariots.fit import Fit
    from auriga.lab.design import Design
    from auriga.lab.report import Report
    from auriga.lab.sweep import Sweep

_WIDTH = 80
_COLUMNS = 4
"""The figures that fit side by side in that many characters."""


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
        rate, mean_place = Stat.of("", "", wins), written(place.value, like=1)
        rows.append((f"{seat.name} ({seat.kind})", str(wins.hits), rate.value, rate.interval, mean_place))
    table((_("Seat"), _("Wins"), _("Win rate"), _("95% interval"), _("Mean place")), rows)
    rounds = Stat.of("", _("Rounds a race"), score.rounds)
    say(f"{rounds.label}: {rounds.with_interval}")
    for ending, rate_of in score.endings.items():
        if rate_of.hits:
            say(f"{_(ENDINGS[ending])}: {rate_of.hits}")


def show_checks(design: "Design") -> None:
    """The checks that passed. What failed goes to standard error, with the design's other problems."""
    heading(f"{_(design.box.rules.title)} · {design.name}")
    for check in design.survey.checks() if design.survey else ():
        if check.passed:
            say(f"  {check.text}")
    say(_("It cannot be raced.") if design.game is None else "")


def show_report(report: "Report") -> None:
    assert report.design.game is not None
    heading(_("The design"))
    for part, text in statement(report.design.game):
        say(f"  {part}: {text}")
    say()
    say(report.conditions())
    say()
    sections = [section for section in report.sections() if not section.minor]
    flat = [stat for section in sections if section.shape == "flat" for stat in section.stats]
    tables = [
        (_("The race"), flat),
        *((each.title, each.shown) for each in sections if each.shape != "flat" and each.shown),
    ]
    widest = max(len(name) for title, stats in tables for name in (title, *(stat.label for stat in stats)))
    for title, stats in tables:
        head = (title.ljust(widest), " " * 5, _("95% interval").rjust(16))
        table(head, ((stat.label, stat.value, stat.interval) for stat in stats))
    if rows := report.comparison():
        cells = ((title, *(stat.with_interval for stat in stats)) for title, stats in rows.items())
        table((_("Side by side"), *report.columns()), cells)
    for title, sentences in report.summary().items():
        heading(title)
        for sentence in sentences:
            say(f"- {sentence}")


def show_sweep(sweep: "Sweep") -> None:
    if raced := [report for report in sweep.reports if report.races]:
        heading(raced[0].title())
        say(
            ngettext(
                "Each variation: {n} race on the same seed, with 95% intervals.",
                "Each variation: {n} races on the same seeds, with 95% intervals.",
                min(report.races for report in raced),
            )
        )
        say()
        columns = list(sweep.headlines().items())
        for first in range(0, len(columns), _COLUMNS):
            some = dict(columns[first : first + _COLUMNS])
            cells = ([f"{stat.with_remark}\n{stat.interval}".strip() for stat in stats] for stats in some.values())
            rows = compress(zip(sweep.labels(), *cells, strict=True), (report.races for report in sweep.reports))
            table((" · ".join(sweep.keys), *some), rows, wrap=13)
        say(fill(raced[0].scope(), _WIDTH))
        if len(raced[0].design.kinds) > 1:
            say(
                fill(_("Some place wins most by luck alone. `auriga arena test` tells whether it is favoured."), _WIDTH)
            )
    for label, report in zip(sweep.labels(), sweep.reports, strict=True):
        if problems := report.design.problems:
            say(" ".join((f"{label}:", _("It cannot be raced."), *problems)))


def show_fit(fit: "Fit") -> None:
    from auriga.lab.chariots.fit import Demerits, spina_sizes

    head = (_("Spina"), _("Radius"), _("Laps"), _("Races"), _("Rounds a race"), _("Winning margin, in rounds"))
    rows = []
    for report in fit.ranking:
        arena, stats, demerits = report.design.board, report.stats(), Demerits.of(report)
        sizes = (f"{size:g}" for size in (*spina_sizes(arena), arena.laps, report.races))
        scores = (written(score, like=1) for score in (demerits.unfairness, sum(demerits)))
        rows.append((*sizes, stats["rounds"].value, stats["margin"].value, *scores))
    table((*head, _("Unfair grid"), _("All demerits")), rows, wrap=9)
    say(_("The more promising a design, the more races it ran. The fewer demerits, the better."))
    say()
    for line in (*fit.reasons(), *fit.best.verdict().findings):
        say(line)


def show_balance(balance: "Balance") -> None:
    for proof in balance.proofs:
        wins = next(section for section in proof.sections() if section.key == "win_rate_by_place")
        head = (_("{count} players", count=len(wins.stats)), _("Win rate"), _("95% interval"))
        table(head, ((stat.label, stat.value, stat.interval) for stat in wins.stats))
    for line in balance.reasons():
        say(line)


def heading(text: str) -> None:
    _console().print(Text(text, "bold"))


def say(text: str = "") -> None:
    _console().print(Text(text), soft_wrap=True)


def table(head: Sequence[str], rows: Iterable[Sequence[str]], *, wrap: int | None = None) -> None:
    """Names on the left, then numbers. Each cell is plain text, never markup. Titles wrap at a width, if given."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, title in enumerate(head):
        grid.add_column(
            Text(fill(title, wrap, break_long_words=False) if wrap else title),
            justify="right" if column else "left",
            overflow="fold",
        )
    for row in rows:
        grid.add_row(*map(Text, row))
    _console().print(grid)
    say()


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, and the commands promise 141.


def _console() -> Console:
    console = _Console(highlight=False)
    return console if console.is_terminal else _Console(highlight=False, width=160)
