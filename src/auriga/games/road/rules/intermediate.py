"""The table between the events of one action, which the rules do not keep. The animation and the log need it."""

from auriga.core.values import Event, put, replace
from auriga.games.road import events
from auriga.games.road.board.spaces import START_AREA, TILE_LENGTH, painted
from auriga.games.road.state import PublicTable, Vehicle


def after_event(table: PublicTable, event: Event) -> PublicTable:
    """The table after an event, as far as the board and the vehicles go."""

    def vehicle(number: int, **changes: object) -> PublicTable:
        return replace(table, vehicles=put(table.vehicles, number, replace(table.vehicles[number], **changes)))

    match event:
        case events.Moved(number, _start, to):
            # Nothing returns to the start area: a throw off the board's corner only has the same coordinates.
            return replace(vehicle(number, at=(0, -1) if to == START_AREA else to), slam=None)
        case events.Slammed(slam):
            return replace(table, slam=slam)
        case events.HazardTurned(_number, (x, y), _hazard, leaves):
            return replace(table, ground=painted(table.ground, (x - table.rear, y), leaves))
        case events.WreckFound(number, at):
            return replace(table, vehicles=put(table.vehicles, number, Vehicle(None, "S", at, False)))
        case events.Damaged(car, _at, _face, token):
            return vehicle(car, damage=(*table.vehicles[car].damage, token))
        case events.Commanded(_seat, "repair", _die, car):
            return vehicle(car, damage=table.vehicles[car].damage[:-1], operable=True)
        case events.Disabled(car):
            return vehicle(car, operable=False)
        case events.Eliminated(number):
            return vehicle(number, at=None, operable=False, damage=())
        case events.ChopperMoved(seat, to):
            return replace(table, players=put(table.players, seat, replace(table.players[seat], chopper=to)))
        case events.BoardRolled(face, _name, lanes):
            ground = tuple(old[TILE_LENGTH:] + new for old, new in zip(table.ground, lanes, strict=True))
            return replace(table, rear=table.rear + TILE_LENGTH, tiles=(*table.tiles[1:], face), ground=ground)
        case events.FinishPlaced():
            return replace(table, final=True)
        case events.WentOut(seat):
            return replace(table, out=(*table.out, seat))
    return table
