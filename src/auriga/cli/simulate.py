"""`auriga simulate`, and what it shares with the other commands that race many bots."""

import json
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.progress import progress_bar
from auriga.cli.usage import BAD_INPUT, INTERRUPTED, Command, Parsed, printable
from auriga.core.files import parsers
from auriga.core.i18n import _, ngettext
from auriga.games.registry import open_box

if TYPE_CHECKING:
    from auriga.core.game import AnyGame
    from auriga.lab.batch import Result
    from auriga.lab.pool import Pool

FIRST_SEED = 1
MOST_LISTED = 20
"""With more races than this, only their summary is shown."""

RACE_COUNT = Parsed("n", parsers.whole(1, 10_000_000))

jobs_flag = click.option(
    "--jobs", type=Parsed("n", parsers.whole(1, 1024)), help=_("The most processes to use; by default one a core.")
)
scheduler_flag = click.option("--scheduler", metavar="ADDRESS", help=_("Race on the Dask cluster at this address."))


@click.command("simulate", cls=Command, help=_("Play bots against each other, with no display."))
@click.argument("name", metavar="GAME")
@flags.board
@flags.templates
@flags.layout
@flags.seats
@flags.seed
@flags.rule
@click.option("--games", type=RACE_COUNT, default=1, help=_("How many races; race i uses the seed plus i."))
@jobs_flag
@scheduler_flag
@click.option("--save", metavar="DIR", help=_("Write each race's save into this folder."))
@flags.as_json
def command(
    name: str,
    board: str | None,
    templates: str | None,
    layout: str | None,
    seats: str | None,
    seed: int | None,
    rules: tuple[str, ...],
    games: int,
    jobs: int | None,
    scheduler: str | None,
    save: str | None,
    as_json: bool,
) -> int:
    from functools import partial

    import msgspec

    from auriga.lab import batch
    from auriga.lab.pool import Pool
    from auriga.lab.score import Score

    box = open_box(name)
    game = flags.set_up(box, seats, board, rules, templates, layout, for_people=False)
    score, results, began = Score(game), [], perf_counter()
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), games) as advance:
        for result, record in batch.races(game, seeds(seed, games), partial(batch.play, save=save is not None), pool):
            if save is not None and record is not None:
                _write_save(record, Path(save), f"{game.name}-{result.seed:06}")
            if as_json or games <= MOST_LISTED:
                results.append(result)
            score.add(result)
            advance()
    seconds = perf_counter() - began

    if as_json:
        head = {"game": game.name, "board": game.board_name, "seats": [seat.kind for seat in game.seats]}
        facts = {"options": game.options, "seconds": round(seconds, 3), "interrupted": pool.stopped}
        click.echo(json.dumps(head | facts | {"results": results}, default=msgspec.structs.asdict))
    elif score.races:
        from auriga.lab import terminal

        for result in results:
            click.echo(printable(_result_line(game, result)))
        if score.races > 1:
            terminal.show_score(score, seconds)
    return exit_status(pool, score.races)


def seeds(first: int | None, count: int) -> range:
    """The seeds of a batch."""
    first = FIRST_SEED if first is None else first
    return range(first, first + count)


def exit_status(pool: "Pool", races: int) -> int:
    """0, unless Ctrl-C or lost workers cut the batch short, which this then reports."""
    if not pool.stopped:
        return 0
    if pool.failure:
        finished = ngettext("{n} race had finished.", "{n} races had finished.", races)
        click.echo(printable(f"{pool.failure} {finished}"), err=True)
        return BAD_INPUT
    click.echo(ngettext("Interrupted after {n} race.", "Interrupted after {n} races.", races), err=True)
    return INTERRUPTED


def _write_save(record: bytes, folder: Path, stem: str) -> None:
    """Write a save, under another name if a different one has this name."""
    from contextlib import suppress

    from auriga.core.files.disk import write_file

    path, copy = folder / f"{stem}.json", 1
    with suppress(OSError):  # `write_file` reports what is wrong with the folder.
        while path.exists() and not (path.is_file() and path.read_bytes() == record):
            copy += 1
            path = folder / f"{stem}-{copy}.json"
    write_file(path, record)


def _result_line(game: "AnyGame", result: "Result") -> str:
    from auriga.core.commentary import verdict
    from auriga.core.game import Outcome

    return _(
        "Seed {seed}, round {round}: {verdict} Order: {names}.",
        seed=result.seed,
        round=result.rounds,
        verdict=verdict(game, Outcome(result.ended, result.winner, result.ranking)),
        names=", ".join(game.seats[seat].name for seat in result.ranking),
    )
