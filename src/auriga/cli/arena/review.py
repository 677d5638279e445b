"""`auriga arena review`."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.arena import shared
from auriga.cli.usage import Command
from auriga.core.errors import BadFile
from auriga.core.i18n import _, language, speaking

if TYPE_CHECKING:
    from auriga.core.match import Match


@click.command("review", cls=Command, help=_("Judge a design from the saves of real games, beside the bots' races."))
@click.argument("saves", nargs=-1, required=True, metavar="SAVES…")
@shared.test_games_flag
@shared.report_flag
@shared.race_flags
def command(
    saves: tuple[str, ...],
    games: int | None,
    page: str | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> int:
    from auriga.lab import terminal
    from auriga.lab.review import Review

    path = shared.output_path(page, ".html", ".htm")
    with speaking("en" if as_json else language()):
        review = Review(_matches(saves), with_heat=path is not None)
        for reason in review.left_out:
            flags.warn(reason)
    if not as_json:
        terminal.show_checks(review.design)
    status = shared.run_test(review.bots, games, seed, jobs, scheduler)
    if as_json:
        shared.print_json(review.as_json)
    else:
        terminal.show_report(review)
    shared.write_page(path, review)
    return status


def _matches(names: Sequence[str]) -> Iterator[tuple[str, "Match"]]:
    """Each save with its path. A file that is named must be a save; in a folder, any other only gets a warning."""
    for name in names:
        if not os.path.isdir(name):  # noqa: PTH112 (`Path.is_dir` raises for a name that is too long)
            yield name, _match(Path(name))
            continue
        for path in sorted(each for each in Path(name).rglob("*") if each.suffix.lower() == ".json"):
            try:
                yield str(path), _match(path)
            except BadFile as error:
                flags.warn(str(error))


def _match(path: Path) -> "Match":
    from auriga.cli.saves import vouched_for
    from auriga.core.files.disk import read_text
    from auriga.core.files.formats import Source
    from auriga.core.record import MOST_SAVE_BYTES

    return vouched_for(Source(read_text(path, MOST_SAVE_BYTES), str(path)))
