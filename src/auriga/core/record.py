"""A match as one JSON file that stands alone. `docs/formats.md` describes it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from auriga.core import soundness
from auriga.core.arguments import as_path
from auriga.core.changes import Change, changed, changes
from auriga.core.errors import BadFile, BadInput, NewerFile, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.files.disk import parse_json, read_text, write_file
from auriga.core.game import AnyGame, Seat
from auriga.core.i18n import N_, _
from auriga.core.match import Match, Step
from auriga.core.soundness import BrokenSequence
from auriga.core.values import Value, one_of, replace
from auriga.core.values import plain as plain
from auriga.core.verify import first_disagreement

FORMAT = "auriga-save"
VERSION = 1
MOST_SAVE_BYTES = 32_000_000
MOST_STEPS = 100_000
MOST_STATE_BYTES = 100_000_000
"""Of all a save's states together, as JSON. A small file could hold one huge state, and repeat it at every step."""

FindGame = Callable[[str], type[AnyGame]]

_BOUNDS = {">=": N_("Give at least {bound}."), "<=": N_("Give at most {bound}."), ">": N_("Give more than {bound}.")}
_KINDS = {
    "int": N_("Give a whole number."),
    "float": N_("Give a number."),
    "str": N_("Give a text in quotes."),
    "array": N_("Give a list in [square brackets]."),
    "date": N_("Write a date as year-month-day."),
}


class _StoredStep(Value, frozen=True):
    round: int
    seat: int | None
    action: Any
    dice: tuple[int, ...]
    events: Any
    changes: tuple[Change, ...]
    """From the state before. With these a game is replayed without its rules."""


class _Stored(Value, frozen=True):
    format: str
    version: int
    game: str
    seed: int
    seats: tuple[Seat, ...]
    options: dict[str, bool | int | str]
    board: Any
    templates: Any
    steps: Annotated[tuple[_StoredStep, ...], msgspec.Meta(min_length=1, max_length=MOST_STEPS)]
    state: Any


class Recorder:
    """Turns a match into its save, again and again as it goes on, encoding each step only once."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._done: list[tuple[Step, bytes]] = []

    def encode(self) -> bytes:
        return b"".join(self.parts())

    def parts(self) -> list[bytes]:
        """The save in pieces: its head, each step, and the state. A step adds one piece and changes the last."""
        match, game, done = self._match, self._match.game, self._done
        del done[len(match.steps) :]
        while done and done[-1][0] is not match.steps[len(done) - 1]:  # Steps that were taken back.
            done.pop()
        state = plain(done[-1][0].state) if done else None
        for step in match.steps[len(done) :]:
            before, state = state, plain(step.state)
            stored = _StoredStep(*step[:5], tuple(changes(before, state)))
            done.append((step, (b",\n" if done else b"") + msgspec.json.encode(stored)))
        head = {
            "format": FORMAT,
            "version": VERSION,
            "game": game.name,
            "seed": match.seed,
            "seats": game.seats,
            "options": game.options,
            "board": game.board,
            "templates": game.templates,
        }
        lines = b"".join(b'"%b": %b,\n' % (key.encode(), msgspec.json.encode(value)) for key, value in head.items())
        tail = b'\n],\n"state": %b}\n' % msgspec.json.encode(state)
        return [b'{%b"steps": [\n' % lines, *(line for _step, line in done), tail]


def save(match: Match, path: str | Path) -> None:
    """Write a match to a file, atomically."""
    write_file(as_path(path), Recorder(match).encode())


def is_save(text: str) -> bool:
    """Whether a file's text is meant as a save, be it whole or not."""
    return text.lstrip().startswith("{") and f'"{FORMAT}"' in text


def load(path: str | Path, find_game: FindGame) -> Match:
    """The match in a file. Raises `BadFile` if it is not a whole save that this version can read."""
    return decode(read_text(as_path(path), MOST_SAVE_BYTES), str(path), find_game)


def decode(text: str, where: str, find_game: FindGame, *, unedited: bool = False) -> Match:
    """A `state` that is not the one that the steps lead to is taken for an edit, and is kept, unless `unedited`."""
    data = parse_json(text, where) if text.lstrip()[:1] in "{" else None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(_("{path}: this is not a saved game. `auriga check` tells what it is.", path=where))
    check_version(data, where, VERSION)
    try:
        return match_from(data, find_game, unedited)
    except BadInput as error:
        kind = BrokenSequence if isinstance(error, BrokenSequence) else BadFile
        raise kind(soundness.damaged(where, error)) from error


def check_version(data: Mapping[str, object], where: str, most: int) -> None:
    """Of a save, or of any other file that states its `version`. Raises `BadFile`."""
    version = data.get("version")
    if isinstance(version, int) and version > most:
        raise NewerFile(
            _(
                "{path}: a newer Auriga saved this (format version {found}; this one reads up to {most}). "
                "Update Auriga to open it.",
                path=where,
                found=quoted(version),
                most=most,
            )
        )
    if version != most:
        raise BadFile(_("{path}: format version {found} is not known.", path=where, found=quoted(version)))


def match_from(data: object, find_game: FindGame, unedited: bool = False) -> Match:
    """From a save's JSON, which may stand inside another file. Raises `BadInput`, naming the key at fault."""
    stored: _Stored = typed(data, _Stored, "")
    game = game_from(find_game(stored.game), stored.board, stored.seats, stored.options, stored.templates)
    steps = list(_steps(stored, game))
    replayed = steps[-1].state
    steps[-1] = steps[-1]._replace(state=typed(stored.state, game.state_type, "state"))
    match = Match(game, stored.seed, steps)
    soundness.check(match)
    if replayed != match.state:
        if unedited:
            raise BrokenSequence(_("state: it is not where the steps lead. It was changed, or steps are missing."))
        # If only `state` was edited, to set up a position, then the steps that lead up to it are sound.
        with soundness.blaming("steps"):
            found = first_disagreement(Match(game, stored.seed, [*steps[:-1], steps[-1]._replace(state=replayed)]))
        if found is not None:
            raise soundness.out_of_sequence(found.number)
    return match


@soundness.blaming("board")
def game_from(
    rules: type[AnyGame], board: Any, seats: Iterable[Seat], options: Mapping[str, object], templates: Any
) -> AnyGame:
    """From the JSON of a board and of a template set. Raises `BadInput`."""
    board = typed(board, rules.board_format.type, "board")
    templates = rules.templates_format and typed(templates, rules.templates_format.type, "templates")
    seats = [replace(seat, given_name=parsers.name(seat.given_name)) for seat in seats]
    game = rules(board, seats, options, templates)
    for text in (game.board_name, getattr(templates, "name", ""), *(seat.kind for seat in seats)):
        if not parsers.is_printable(text):
            raise BadInput(_("{value} has letters that cannot be printed.", value=quoted(text)))
    return game


def _steps(stored: _Stored, game: AnyGame) -> Iterator[Step]:
    state, size = None, 0
    for number, step in enumerate(stored.steps):
        at = f"steps[{number}]"
        if step.seat not in (range(len(game.seats)) if number else (None,)):
            raise BadInput(_("{key}: there is no such seat.", key=f"{at}.seat"))
        with soundness.blaming(f"{at}.changes"):
            state = changed(state, step.changes)
        if (size := size + len(msgspec.json.encode(state))) > MOST_STATE_BYTES:
            raise BadInput(_("its states add up to more than the limit of {size} MB.", size=MOST_STATE_BYTES // 10**6))
        action = typed(step.action, one_of(game.action_types), f"{at}.action") if number else None
        events = typed(step.events, _many_of(game.event_types), f"{at}.events")
        yield Step(step.round, step.seat, action, step.dice, events, typed(state, game.state_type, f"{at}.changes"))


@cache
def _many_of(kinds: tuple[type, ...]) -> Any:
    return tuple[one_of(kinds), ...]  # type: ignore[misc]


def typed(data: object, kind: Any, at: str) -> Any:
    """JSON as a value of some type. Raises `BadInput`, naming the key at fault, which lies below `at`."""
    try:
        return msgspec.convert(data, kind, strict=False, str_keys=True)
    except msgspec.ValidationError as error:
        reason, _at, path = str(error).partition(" - at `$")
        key = (at + path.rstrip("`")).lstrip(".")
        if unknown := re.search("unknown field `(.*)`", reason, re.DOTALL):
            # Those are the keys of every depth, so they are no list to choose from.
            near = get_close_matches(unknown[1][:100].casefold(), _field_names(msgspec.inspect.type_info(kind)), n=1)
            hint = suggestion(unknown[1], [name for name in near if name != unknown[1]])
            reason = _("the key {key} is not known. {hint}", key=quoted(unknown[1]), hint=hint)
        elif missing := re.search("missing required field `(.*)`", reason):
            reason = _("the key {key} is missing.", key=quoted(missing[1]))
        else:
            reason = " ".join(filter(None, (_("this value is not allowed there."), _what_is_expected(reason))))
        raise BadInput(f"{key}: {reason}" if key else reason) from None


def _what_is_expected(reason: str) -> str:
    """From msgspec's reason, which is in English and names Python's types.

    >>> _what_is_expected("Expected `int` <= 1000"), _what_is_expected("Expected `str | null`, got `int`")
    ('Give at most 1000.', 'Give a text in quotes.')
    """
    if bound := re.fullmatch(r"Expected `(?:int|float)` (<=|>=|>) (\S+)", reason):
        return _(_BOUNDS[bound[1]], bound=bound[2].removesuffix(".0"))
    kind = re.search(r"(?<=^Expected `)\w+(?=(?: \| null)?`, got)|(?<=encoded )date$", reason)
    return _(_KINDS[kind[0]]) if kind and kind[0] in _KINDS else ""


def _field_names(info: Any) -> Mapping[str, None]:
    """Every key that may stand anywhere inside a type."""
    names: dict[str, None] = {}
    seen, waiting = set(), [info]
    while waiting:
        if id(info := waiting.pop()) in seen:
            continue
        seen.add(id(info))
        for field in getattr(info, "fields", ()):
            names[field.name] = None
            waiting.append(field.type)
        waiting += getattr(info, "types", ())
        waiting += filter(None, [getattr(info, "item_type", None)])
    return names
