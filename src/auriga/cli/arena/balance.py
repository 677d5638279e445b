"""`auriga arena balance`."""

from typing import Any

import click

from auriga.cli import flags
from auriga.cli.arena import shared
from auriga.cli.progress import progress_bar
from auriga.cli.simulate import RACE_COUNT, exit_status, seeds
from auriga.cli.usage import Command
from auriga.core.errors import BadInput
from auriga.core.i18n import _

BALANCE_RACES = 300


@click.command("balance", cls=Command, help=_("Search an arena's stagger, line and gates for a fair start."))
@click.argument("board")
@click.option("-o", "--output", required=True, metavar="FILE", help=_("The file to write."))
@click.option(
    "--games",
    type=RACE_COUNT,
    default=BALANCE_RACES,
    help=_("The races that confirm the answer; by default {n}. The search grows with them.", n=BALANCE_RACES),
)
@shared.design_flags
@shared.race_flags
def command(
    board: str,
    output: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **overrides: Any,
) -> int:
    from auriga.core.files.formats import Source
    from auriga.core.values import replace
    from auriga.games.chariots.board.file import arena_text
    from auriga.games.library import identify_board
    from auriga.lab import terminal
    from auriga.lab.chariots.balance import USUAL_FIELDS, Balance
    from auriga.lab.chariots.description import whole_design
    from auriga.lab.pool import Pool

    path = shared.output_path(output)
    assert path is not None
    found = identify_board(board)
    if found.box.rules.name != "chariots":
        raise BadInput(_("{path}: only a chariot arena has a start that can be balanced.", path=board))
    arena = flags.checked(found.reading())
    if (stem := Source("", output).stem) != found.source.stem:
        arena = replace(arena, name=stem)
    design = shared.design_on(found.box, arena, **overrides)
    is_field_named = arena.players or overrides["players"] or overrides["seats"]
    search = Balance([design] if is_field_named else list(map(design.mixed, USUAL_FIELDS)), seeds(seed, 1).start, games)
    with Pool(jobs, scheduler) as pool, progress_bar(_("Racing"), search.total) as advance:
        search.search(pool, lambda: advance(search.total))
        search.confirm(pool, advance)
    if search.openings:
        balanced = search.arena
        if any(overrides.values()):  # The start is fair for that design, so the file must hold it.
            assert design.game is not None
            players = len(design.kinds) if is_field_named else None
            balanced = replace(whole_design(design.game), start=balanced.start, players=players)
        shared.write_arena(path, arena_text(balanced, found.source.text))
        if as_json:
            shared.print_json(search.as_json)
        else:
            terminal.show_balance(search)
        shared.report_written(path)
    return exit_status(pool, sum(proof.races for proof in search.proofs))
