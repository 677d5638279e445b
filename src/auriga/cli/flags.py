"""The flags that several commands share, and setting a game up from them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import click

from auriga.cli.usage import Parsed, printable
from auriga.core.dice import MOST_SEED
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.core.options import parse_rules
from auriga.games.registry import GAMES

if TYPE_CHECKING:
    from auriga.core.files.formats import Reading
    from auriga.core.game import AnyGame
    from auriga.games.box import Box
    from auriga.scene.shapes import Shape

T = TypeVar("T")

board = click.option("--board", "--arena", "board", metavar="BOARD", help=_("A shipped board's name, or a file."))
templates = click.option("--templates", metavar="SET", help=_("A shipped template set's name, or a file."))
layout = click.option(
    "--layout",
    type=Parsed("layout", parsers.word(("columns-first", "rows-first", "y-flipped"))),
    help=_("How a JSON map is laid out: columns-first, rows-first or y-flipped."),
)
game = click.option(
    "--game", type=Parsed("game", parsers.word(GAMES)), help=_("One of: {names}.", names=", ".join(GAMES))
)
seats = click.option(
    "--seats",
    metavar="SEATS",
    help=_(
        "A number of bots, or a list out of human, random, easy, bot, expert and package.module:Name; "
        "in chariots also novice, amateur and veteran."
    ),
)
seed = click.option(
    "--seed", type=Parsed("n", parsers.whole(0, MOST_SEED)), help=_("The same seed gives the same game.")
)
rule = click.option("--rule", "rules", multiple=True, metavar="KEY=VALUE", help=_("Set a house rule; may repeat."))
as_json = click.option("--json", "as_json", is_flag=True, help=_("Print JSON, the same in every language."))


def kinds_of(box: "Box", seats: str | None, board: Any = None) -> list[str]:
    """The kind of player in each seat, from `--seats`; by default as many bots as the board is meant for."""
    counts = box.rules.seat_counts
    if seats is None:
        return ["bot"] * box.players(board)
    try:
        if seats.strip().lstrip("+-").isdecimal():
            return ["bot"] * parsers.whole(counts[0], counts[-1])(seats)
        return [box.kind(word) for word in seats.replace(";", ",").strip(", ").split(",")]
    except BadInput as error:
        raise BadInput(f"--seats: {error}") from None


def set_up(
    box: "Box",
    seats: str | None,
    board: str | None,
    rules: tuple[str, ...],
    templates: str | None,
    layout: str | None,
    *,
    for_people: bool,
    first_seat: str = "bot",
    defaults: Mapping[str, object] | None = None,
) -> "AnyGame":
    """The game that the flags describe; `first_seat` counts without `--seats`. Warnings go to standard error."""
    from auriga.core.game import team_seats
    from auriga.games.library import identify_board

    if board is None and not for_people:
        board = str(box.rules.board_format.path(None))
    value = checked(identify_board(board, box.rules.name, layout).reading())
    options = box.for_people(value, parse_rules(rules)) if for_people else parse_rules(rules)
    kinds = kinds_of(box, seats, value) if seats is not None else [first_seat, *kinds_of(box, None, value)[1:]]
    game = box.rules(value, team_seats(kinds), {**(defaults or {}), **options}, load_templates(box, templates, value))
    for warning in game.warnings():
        warn(warning)
    return game


def warn_of_rules(box: "Box", options: Mapping[str, object], templates: Any) -> None:
    for warning in box.warnings(options, templates):
        warn(warning)


def load_templates(box: "Box", name_or_file: str | None, board: Any) -> Any:
    """The template set of `--templates`, or else the board's; None for a game that has none."""
    kind = box.rules.templates_format
    return checked(kind.reading(name_or_file)) if kind and name_or_file else box.load_templates(name_or_file, board)


def checked(reading: "Reading[T]") -> T:
    """What a file holds, with its warnings sent to standard error. Raises `BadFile` if it has problems."""
    value = reading.checked()
    for warning in reading.warnings:
        warn(warning)
    return value


def warn_of_missing_letters(shapes: "Iterable[Shape]") -> None:
    """For a file that is drawn with our type faces. An SVG needs no warning: its viewer finds other fonts."""
    from auriga.scene.fonts import missing_letters

    if letters := missing_letters(shapes):
        text = _("the type face has no {letters}, so they are drawn as boxes. Use Latin, Greek or Cyrillic in names.")
        warn(text.format(letters=" ".join(letters)))


def warn(text: str) -> None:
    click.echo(printable(_("Warning: {text}", text=text)), err=True)
