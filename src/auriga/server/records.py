"""A table as rows of the database. `docs/reference/server.md` describes them."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from auriga.core.game import AnyGame
from auriga.core.match import Match, Step
from auriga.core.values import Action, Value, one_of
from auriga.host.host import Host
from auriga.host.journal import Entry
from auriga.host.setup import Setup, Terms
from auriga.server import tokens
from auriga.server.database import Database, Statement
from auriga.server.seating import Seating
from auriga.server.tokens import Access

ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")
StateT = TypeVar("StateT")


class Record(NamedTuple):
    id: str
    seed: int
    setup: Setup
    """Its seats are those that the table was opened with."""
    terms: Terms
    seating: Seating


class _StoredStep(Value, Generic[ActionT, EventT, StateT], frozen=True):
    """With its whole state, so that a table resumes where it was even if a rule has been mended since."""

    round: int
    seat: int | None
    action: ActionT | None
    dice: tuple[int, ...]
    events: tuple[EventT, ...]
    state: StateT
    is_chosen: bool


class _StoredUndo(Value, frozen=True):
    undo: int
    """The seat that took its action back."""


def new_table(record: Record) -> list[Statement]:
    row = record.id, record.seed, _json(record.terms), _json(record.seating)
    return [
        ("INSERT INTO tables VALUES (?, ?, ?, ?, 0)", row),
        ("INSERT INTO setups VALUES (?, ?)", (record.id, _json(record.setup))),
    ]


def new_token(token: str, access: Access) -> Statement:
    return "INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?)", (tokens.hashed(token), *access)


def no_tokens(table: str, seat: int) -> Statement:
    return "DELETE FROM tokens WHERE table_id = ? AND seat = ?", (table, seat)


def new_seating(table: str, seating: Seating) -> Statement:
    return "UPDATE tables SET seating = ? WHERE id = ?", (_json(seating), table)


def wake_at(table: str, uptime: float | None) -> Statement:
    """When the table must be in memory again, for a clock. It is 0 while it is there, in case the server is killed."""
    return "UPDATE tables SET wake_at = ? WHERE id = ?", (uptime, table)


def new_step(table: str, number: int, uptime: float, entry: Entry) -> Statement:
    stored = _StoredUndo(entry.actor or 0) if entry.is_undo else _StoredStep(*entry.last, entry.is_chosen)
    # A write that was reported as failed may have reached the disk all the same.
    return "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)", (table, number, uptime, _json(stored))


def new_fallback(table: str, seat: int, decision: int, action: Action) -> Statement:
    return "INSERT OR REPLACE INTO fallbacks VALUES (?, ?, ?, ?)", (table, seat, decision, _json(action))


async def read_access(database: Database, token_hash: bytes) -> Access | None:
    rows = await database.read("SELECT table_id, role, seat FROM tokens WHERE hash = ?", token_hash)
    return Access(*rows[0]) if rows else None


async def read_table(database: Database, table: str) -> tuple[Record, list[Any], list[Any]] | None:
    """Its record, and the rows of its steps and of its fallbacks."""
    query = "SELECT seed, setup, terms, seating FROM tables JOIN setups ON id = table_id WHERE id = ?"
    for seed, setup, terms, seating in await database.read(query, table):
        decode = msgspec.json.decode
        return (
            Record(table, seed, decode(setup, type=Setup), decode(terms, type=Terms), decode(seating, type=Seating)),
            await read_steps(database, table),
            await database.read("SELECT seat, decision, action FROM fallbacks WHERE table_id = ?", table),
        )
    return None


async def read_steps(database: Database, table: str) -> list[Any]:
    return await database.read("SELECT uptime, step FROM steps WHERE table_id = ? ORDER BY number", table)


def restored(game: AnyGame, record: Record, steps: Iterable[Any], fallbacks: Iterable[Any]) -> tuple[Host, float]:
    """The host as it was after its last step, clocks and all, and the uptime at that step."""
    decoder = _step_decoder(game.action_types, game.event_types, game.state_type)
    (now, first), *rest = steps
    host = Host(Match(game, record.seed, [_step(decoder.decode(first))]), terms=record.terms)
    for uptime, text in rest:
        for seat in host.decisions:
            host.pass_time(seat, max(uptime - now, 0))
        now = uptime
        if text.startswith('{"undo"'):
            host.undo(msgspec.json.decode(text, type=_StoredUndo).undo)
        else:
            stored = decoder.decode(text)
            host.append(host.journal.after_step(_step(stored), stored.is_chosen))
    for seat, decision, action in fallbacks:
        host.set_fallback(seat, decision, msgspec.json.decode(action, type=one_of(game.action_types)))
    return host, now


def _step(stored: Any) -> Step:
    return Step(stored.round, stored.seat, stored.action, stored.dice, stored.events, stored.state)


@cache
def _step_decoder(actions: tuple[type, ...], events: tuple[type, ...], state: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(_StoredStep[one_of(actions), one_of(events), state], strict=False)  # type: ignore[misc]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
