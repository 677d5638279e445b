"""What the subcommands of `auriga arena` share: their flags, the design that those give, and their files."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from auriga.cli import flags
from auriga.cli.simulate import jobs_flag, scheduler_flag
from auriga.cli.usage import printable
from auriga.core.errors import BadInput
from auriga.core.i18n import _, language, speaking
from auriga.core.options import parse_rules

if TYPE_CHECKING:
    from auriga.lab.design import Design

F = TypeVar("F", bound=Callable[..., Any])

NOT_RACEABLE = 2


def batch_flags(function: F) -> F:
    for flag in (flags.as_json, scheduler_flag, jobs_flag, flags.rule, flags.seed, flags.seats, flags.templates):
        function = flag(function)
    return function


def load_design(
    board: str | None,
    game: str | None,
    layout: str | None,
    templates: str | None,
    seats: str | None,
    rules: tuple[str, ...],
    english: bool = False,
) -> "Design":
    from auriga.games.library import identify_board
    from auriga.lab.design import Design

    found = identify_board(board, game, layout)
    box = found.box
    with speaking("en" if english else language()):
        reading = found.reading()
    for warning in reading.warnings:
        flags.warn(warning)
    kinds = tuple(flags.kinds_of(box, seats, reading.value))
    options = box.for_people(reading.value, parse_rules(rules))
    template_set = flags.load_templates(box, templates, reading.value)
    flags.warn_of_rules(box, options, template_set)
    return Design(box, reading.value, kinds, options, template_set, tuple(reading.problems))


def output_path(name: str | None, *suffixes: str) -> Path | None:
    """A file to write later. A bad name or place is refused now, and not after the races."""
    from auriga.core.files.disk import check_not_protected

    if name is None:
        return None
    path = Path(name)
    if suffixes and path.suffix.lower() not in suffixes:
        raise BadInput(_("{path}: its name must end in {endings}.", path=name, endings=" / ".join(suffixes)))
    check_not_protected(path)
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))  # noqa: PTH110
    if nearest.is_dir() == (nearest is path) or not os.access(nearest, os.W_OK):
        raise BadInput(_("{path}: a file cannot be written there. Choose another place.", path=name))
    return path


def print_json(facts: Callable[[], object]) -> None:
    with speaking("en"):
        click.echo(json.dumps(facts()))


def report_written(path: Path) -> None:
    click.echo(printable(_("Wrote {path}", path=path)), err=True)


def write_arena(path: Path, text: str) -> None:
    """A file that it replaces is copied first."""
    from auriga.core.files.disk import keep_copy, write_file

    if (kept := keep_copy(path, unless=text)) is not None:
        click.echo(printable(_("The file that was there is kept as {path}", path=kept)), err=True)
    write_file(path, text)
