"""The few functions that exist only for the public API, which is the names in `auriga.__all__`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from auriga.core import record
from auriga.core.arguments import as_int, from_numpy, require
from auriga.core.bots import Bot, act_for_bot, ask
from auriga.core.dice import MOST_SEED
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.game import AnyGame, Game
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action, type_of
from auriga.games.chariots.board.design import DESIGN_FORMAT
from auriga.games.registry import open_box
from auriga.geometry.arena.model import Arena
from auriga.geometry.templates import TEMPLATES_FORMAT, TemplateSet


def load_arena(name_or_file: str | Path = "standard") -> Arena:
    """A shipped chariot arena, or a file. Raises `BadFile` with all that is wrong with it."""
    return DESIGN_FORMAT.load(name_or_file)


def load_templates(name_or_file: str | Path = "urms") -> TemplateSet:
    """A shipped template set, or a file. Raises `BadFile` with all that is wrong with it."""
    return TEMPLATES_FORMAT.load(name_or_file)


def new_match(
    game: str,
    seats: Sequence[str],
    *,
    board: str | Path | None = None,
    templates: str | Path | None = None,
    rules: Mapping[str, bool | int | str] | None = None,
    layout: str | None = None,
    seed: int = 0,
) -> Match:
    """Set up any game. The arguments mean what the flags of `auriga play` do; no bot is imported."""
    box = open_box(game)
    if isinstance(seats, str) or not isinstance(seats, Sequence) or not all(isinstance(kind, str) for kind in seats):
        raise BadInput(_("Give the seats as a list, such as {example}.", example=["human", "bot"]))
    require(rules or {}, Mapping, "rules", "dict")
    kinds = [box.kind(kind) for kind in seats]
    return Match(box.set_up(kinds, board, rules, templates, layout), _seed(seed))


def save_match(match: Match, path: str | Path) -> None:
    """Write a save that the window and every command can open. A failed write leaves the old file whole."""
    require(match, Match, "match", "Match")
    record.save(match, path)


def make_action(game: AnyGame, type: str, /, **fields: object) -> Action:
    """An action from its `type` and fields as a save has them. Whether it is legal is for `Match.act` to say."""
    require(game, Game, "game", "Game")
    kinds = {type_of(kind): kind for kind in game.action_types}
    kind = kinds[parsers.word(kinds)(type)]
    try:
        return msgspec.convert(msgspec.to_builtins(fields, enc_hook=from_numpy), kind)
    except (msgspec.ValidationError, TypeError) as error:
        names = ", ".join(kind.__struct_encode_fields__)
        raise BadInput(_("Action {type}({fields}): {reason}", type=type, fields=names, reason=error)) from None


def shipped_bot(game: AnyGame, kind: str) -> Bot:
    """One of a game's own bots: `random`, `easy`, `bot` or `expert`; in chariots also `novice` and its like."""
    require(game, Game, "game", "Game")
    require(kind, str, "kind", "str")
    return open_box(game.name).shipped_bot(kind)


def play_bots(match: Match, bots: Mapping[int, Bot] | None = None) -> None:
    """Let the bots play until the game is over, or until only people are left to act.

    `bots` gives the bot of a seat. A seat of the kind `package.module:Name` must be in it, because a match may
    have come from a file, and a file never causes an import.
    """
    require(match, Match, "match", "Match")
    require(bots or {}, Mapping, "bots", "dict")
    players = {as_int(seat, "bots"): bot for seat, bot in (bots or {}).items()}
    if strays := [seat for seat in players if seat not in range(len(match.game.seats))]:
        raise BadInput(_("{key}: there is no such seat.", key=f"bots[{strays[0]!r}]"))
    for number, seat in enumerate(match.game.seats):
        if number in players or seat.is_human:
            continue
        if ":" in seat.kind:
            raise BadInput(_("Seat {seat} is played by {bot}; pass that bot in `bots`.", seat=number, bot=seat.kind))
        players[number] = shipped_bot(match.game, seat.kind)
    while waiting := [number for number in match.to_act if number in players]:
        act_for_bot(match, waiting[0], ask(players[waiting[0]], match, waiting[0]))


def _seed(value: object) -> int:
    try:
        return parsers.whole(0, MOST_SEED)(value)
    except BadInput as error:
        raise BadInput(f"seed: {error}") from None
