"""An action's events as lines of the log: what belongs together is folded, and the table tells where and whose."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, takewhile

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, capitalised, listed, ngettext
from auriga.core.values import Event
from auriga.games.road import events
from auriga.games.road.board.spaces import MUD, OFF_ROAD, OIL, ROAD, TILE_LENGTH, Space, cost, progress
from auriga.games.road.board.tiles import TileSet
from auriga.games.road.rules.components import CARS_EACH
from auriga.games.road.rules.intermediate import after_event
from auriga.games.road.rules.lines import MOTIONS, event_line
from auriga.games.road.rules.words import (
    DIRECTION_NAMES,
    chopper_name,
    face_name,
    target_name,
    vehicle_name,
)
from auriga.games.road.state import PublicTable

_LANDINGS = {ROAD: N_("onto the road"), OFF_ROAD: N_("onto the sand"), MUD: N_("into the mud"), OIL: N_("onto oil")}
_FALLS: dict[events.Cause, str] = {
    "side": N_("over the edge, and is eliminated"),
    "behind": N_("off the rear tile, and is eliminated"),
    "front": N_("off the lead tile, and is eliminated"),
    "impassable": N_("onto the rocks, and is eliminated"),
}
_STOPS = (
    N_("{vehicle} stops in lane {lane}, near the start of {tile}."),
    N_("{vehicle} stops in lane {lane}, halfway along {tile}."),
    N_("{vehicle} stops in lane {lane}, near the end of {tile}."),
)


def log_lines(seats: Sequence[Seat], tiles: TileSet, table: PublicTable, happened: Sequence[Event]) -> list[str]:
    """One action's lines. A move that just runs out has no event, but the log says where it ends."""
    lines = narrate_step(seats, tiles, table, happened)
    count = len(list(takewhile(lambda event: not _ends_the_turn(event), happened)))
    after = reduce(after_event, happened[:count], table)
    if _runs_out(after, happened[:count]):
        x, y = after.place_of(table.turn.car)
        stop = _STOPS[x % TILE_LENGTH * len(_STOPS) // TILE_LENGTH]
        line = _(stop, vehicle=vehicle_name(seats, table.turn.car), lane=y + 1, tile=_tile_at(tiles, after, x))
        lines.insert(count, capitalised(line))
    return [line for line in lines if line]


def _ends_the_turn(event: Event) -> bool:
    return isinstance(event, events.RoundBegan) or (isinstance(event, events.Eliminated) and event.cause == "chopper")


def _runs_out(table: PublicTable, happened: Sequence[Event]) -> bool:
    """T15, T16: whether these events spend a car's last move, and nothing else stops it. The turn is as it was."""
    turn = table.turn
    match happened:
        case []:
            return turn.stage == "bonus" and table.slam is None
        case [*_earlier, events.Moved(motion="drive")] | [
            *_earlier,
            events.Moved(motion="drive"),
            events.HazardTurned(hazard="clear" | "mud"),
        ]:
            ground = table.ground_at(table.place_of(turn.car)) or ROAD
            return turn.moves <= cost(ground) and not (turn.bonus and ground == ROAD)
    return False


def _tile_at(tiles: TileSet, table: PublicTable, x: int) -> str:
    return face_name(tiles.faces[table.tiles[(x - table.rear) // TILE_LENGTH]].name)


def narrate_step(
    seats: Sequence[Seat], tiles: TileSet, table: PublicTable, happened: Sequence[Event]
) -> list[str | None]:
    """For each event of one action, its line in the log. Events that are told together have it at the last."""
    tables = list(accumulate(happened, after_event, initial=table))
    lines: list[str | None] = []
    while (first := len(lines)) < len(happened):
        count, line = _next_line(seats, tiles, tables[first], happened[first:])
        lines += [*[None] * (count - 1), line and capitalised(line)]
    return lines


def _next_line(
    seats: Sequence[Seat], tiles: TileSet, table: PublicTable, happened: Sequence[Event]
) -> tuple[int, str | None]:
    """How many of these events make the next line, and that line. `table` is as they find it."""
    match happened:
        case [events.Commanded(seat, "airstrike", die), events.ChopperMoved(_seat, (x, y)), *_rest]:
            values = {"name": seats[seat].name, "die": die, "lane": y + 1, "tile": _tile_at(tiles, table, x)}
            return 2, _("{name} calls an airstrike with a {die}, over lane {lane} of {tile}.", **values)
        case [events.Moved(car, _start, to, _face, "drive"), *_rest] if _takes_the_lead(table, car, to):
            is_lost = any(isinstance(event, events.Eliminated) for event in happened[1:2])
            return 1, None if is_lost else _("{vehicle} takes the lead.", vehicle=vehicle_name(seats, car))
        case [events.Moved(direction=direction), *_rest] if direction:
            return _forced_move(seats, table, happened)
        case [events.Dazed(), *_rest]:
            return 1, None  # The damage token names it, and the lurches follow.
        case [events.HazardTurned(vehicle), events.WreckFound(), events.Slammed(), *_rest]:
            return 3, _("{vehicle} slams into a hidden wreck!", vehicle=vehicle_name(seats, vehicle))
        case [events.Eliminated(vehicle, at, _face, "chopper"), *_rest] if (owner := table.chopper_at(at)) is not None:
            names = {"chopper": chopper_name(seats, owner), "target": target_name(seats, vehicle, owner)}
            return 1, _("{chopper} destroys {target}.", **names)
        case [events.Eliminated(cause="rolling") | events.ChopperMoved(to=None) | events.BoardRolled(), *_rest]:
            if rolling := _rolling(seats, tiles, table, happened):
                return rolling
    return 1, event_line(seats, happened[0])


def _takes_the_lead(table: PublicTable, car: int, to: Space) -> bool:
    """In round 1 the lead changes with nearly every turn, and is not worth a line."""
    owner = table.vehicles[car].seat
    running = [(vehicle.seat, progress(vehicle.at)) for vehicle in table.vehicles if vehicle.operable and vehicle.at]
    own = max((place for seat, place in running if seat == owner), default=0)
    rivals = max((place for seat, place in running if seat != owner), default=0)
    return table.round > 1 and own <= rivals < progress(to)


def _forced_move(seats: Sequence[Seat], table: PublicTable, happened: Sequence[Event]) -> tuple[int, str]:
    """A throw, a slide or all of a dazed car's lurches, with where it ends."""
    moves: list[events.Moved] = []
    for event in happened:
        if not isinstance(event, events.Moved) or (moves and not event.motion == moves[0].motion == "dazed"):
            break
        moves.append(event)
    last, count = moves[-1], len(moves)
    ways = (_(DIRECTION_NAMES[move.direction]) for move in moves if move.direction)
    way = reduce(lambda first, second: _("{first}, then {second}", first=first, second=second), ways)
    match happened[count:]:
        case [events.Eliminated(vehicle, _at, _face, cause), *_rest] if vehicle == last.vehicle and cause in _FALLS:
            count, ending = count + 1, _(_FALLS[cause])
        case [events.Slammed(slam), *_rest] if slam.top == last.vehicle:
            target = target_name(seats, slam.bottom, slam.top // CARS_EACH)
            count, ending = count + 1, _("and slams into {target}", target=target)
        case _:
            ending = _landing(seats, table, last.to)
    return count, _(MOTIONS[last.motion], vehicle=vehicle_name(seats, last.vehicle), direction=f"{way}, {ending}")


def _landing(seats: Sequence[Seat], table: PublicTable, space: Space) -> str:
    if (seat := table.chopper_at(space)) is not None:
        return _("under {chopper}", chopper=chopper_name(seats, seat))
    if (ground := table.ground_at(space)) is None:
        return _("over the finish line")
    return _(_LANDINGS[ground]) if ground in _LANDINGS else _("onto a hidden hazard")


def _rolling(
    seats: Sequence[Seat], tiles: TileSet, table: PublicTable, happened: Sequence[Event]
) -> tuple[int, str] | None:
    """The board's rolling, with the cars that it leaves behind, if that is what these events begin with."""
    lost: list[str] = []
    for count, event in enumerate(happened, 1):
        match event:
            case events.Eliminated(vehicle, cause="rolling"):
                if table.vehicles[vehicle].seat is not None:
                    lost.append(vehicle_name(seats, vehicle))
            case events.BoardRolled(_face, name):
                names = {"old": face_name(tiles.faces[table.tiles[0]].name), "new": face_name(name)}
                line = _("The board rolls: {old} is removed, and {new} is laid.", **names)
                losses = ngettext(
                    "{vehicles} is left behind, and eliminated.",
                    "{vehicles} are left behind, and eliminated.",
                    len(lost),
                    vehicles=listed(lost),
                )
                return count, f"{line} {capitalised(losses)}" if lost else line
            case events.ChopperMoved():
                continue
            case _:
                break
    return None
