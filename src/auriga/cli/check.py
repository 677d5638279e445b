"""`auriga check`: what a file holds, and what is wrong with it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from auriga.cli import flags
from auriga.cli.usage import Command, printable
from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _, language, speaking

if TYPE_CHECKING:
    from auriga.core.files.formats import Reading
    from auriga.core.match import Match

_KINDS = {
    "arena": N_("a chariot arena"),
    "templates": N_("a template set"),
    "track": N_("a kart track"),
    "course": N_("a robot course"),
    "tiles": N_("a set of road tiles"),
    "save": N_("a saved game"),
    "season": N_("a season"),
    "records": N_("a time trial's records"),
}


@click.command("check", cls=Command, help=_("Say what a board, template set or save holds, and what is wrong with it."))
@click.argument("file")
@flags.game
@flags.layout
@flags.as_json
def command(file: str, game: str | None, layout: str | None, as_json: bool) -> int:
    with speaking("en" if as_json else language()):
        kind, reading = _read(file, game, layout)
    if as_json:
        verdict = {"kind": kind, "ok": not reading.problems, "problems": reading.problems, "warnings": reading.warnings}
        click.echo(json.dumps(verdict | dict(reading.facts)))
    else:
        if kind is not None:
            click.echo(printable(f"{file}: {_(_KINDS.get(kind, kind))}"))
        for line in _fact_lines(reading.facts, "  "):
            click.echo(printable(line))
        for warning in reading.warnings:
            flags.warn(warning)
        if not reading.problems:
            click.echo(_("No problems found."))
    for problem in reading.problems:
        click.echo(printable(problem), err=True)
    return 2 if reading.problems else 0


def _read(file: str, game: str | None, layout: str | None) -> "tuple[str | None, Reading[Any]]":
    from auriga.cli.check_contests import recognised
    from auriga.cli.saves import vouched_for
    from auriga.core.files.formats import Reading
    from auriga.games.library import SaveFile, identify

    kind = None
    try:
        if contest := recognised(Path(file)):
            kind, source, facts_of = contest
            return kind, Reading(source, facts_of(source))
        found = identify(file, game, layout)
        if isinstance(found, SaveFile):
            kind = "save"
            match = vouched_for(found.source)
            return kind, Reading(match, _save_facts(match))
        kind, reading = found.format.kind, found.reading()
        if found.is_board and not reading.problems:
            box, board = found.box, reading.value
            odd = box.warnings(box.for_people(board), box.load_templates(None, board))
            told = "\n".join(reading.warnings)
            odd += [f"{file}: {line}" for line in box.why_not_start(board) if line.split(": ", 1)[-1] not in told]
            reading = replace(reading, warnings=[*reading.warnings, *odd])
        return kind, reading
    except BadInput as error:
        return kind, Reading(None, problems=str(error).splitlines())


def _save_facts(match: "Match") -> dict[str, object]:
    game, outcome = match.game, match.outcome
    return {
        "game": game.name,
        "board": game.board_name,
        "seats": [seat.kind for seat in game.seats],
        "names": [seat.given_name for seat in game.seats],
        "options": game.options,
        "seed": match.seed,
        "actions": len(match.steps) - 1,
        "rounds": game.round(match.state),
        "ended": outcome and outcome.ended,
        "winner": outcome and outcome.winner,
    }


def _fact_lines(facts: Mapping[str, object], indent: str) -> Iterator[str]:
    """The facts under their keys, which are those of the files and the JSON, and so stay in English."""
    for key, value in facts.items():
        if isinstance(value, Mapping):
            yield f"{indent}{key}:"
            yield from _fact_lines(value, indent + "  ")
        elif isinstance(value, list) and value and isinstance(value[0], Mapping):
            yield f"{indent}{key}:"
            yield from (f"{indent}  {_shown(item)}" for item in value)
        elif value is not None:
            yield f"{indent}{key}: {_shown(value)}"


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(
            f"({_shown(item)})" if isinstance(item, list | tuple | dict) else _shown(item) for item in value
        )
    if isinstance(value, dict):
        return ", ".join(f"{key} {_shown(item)}" for key, item in value.items())
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return f"{value:g}" if isinstance(value, float) else str(value)
