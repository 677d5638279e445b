"""Questions about the table that the rules, the bots and the display all ask."""

from collections import Counter
from collections.abc import Mapping

from auriga.core.options import Setting
from auriga.games.road.board.spaces import (
    BARE,
    DIRECTIONS,
    IMPASSABLE,
    LANES,
    OIL,
    ROAD,
    START_AREA,
    TILE_LENGTH,
    Space,
    front_arc,
    neighbour,
)
from auriga.games.road.rules.components import COMMAND_DICE, DUEL_TILES, HAZARD_COUNTS, SIZES, Command, Hazard
from auriga.games.road.state import PublicTable, Slam, cars_of


def seat_to_act(table: PublicTable) -> int | None:
    """The seat that must act."""
    if table.outcome is not None:
        return None
    return table.turn.seat if table.slam is None else reroller(table, table.slam)


def reroller(table: PublicTable, slam: Slam) -> int | None:
    """T20: the larger vehicle's owner, unless they are out."""
    top, bottom = table.vehicles[slam.top], table.vehicles[slam.bottom]
    if top.size == bottom.size:
        return None
    seat = (top if SIZES.index(top.size) > SIZES.index(bottom.size) else bottom).seat
    return None if seat in table.out else seat


def operable_cars(table: PublicTable, seat: int) -> list[int]:
    return [car for car in cars_of(seat) if table.vehicles[car].operable]


def cars_without_die(table: PublicTable, seat: int) -> list[int]:
    """T12: the operable cars that have had no die this round. With none, the player coasts (T13)."""
    driven = table.players[seat].driven
    return [car for car in cars_of(seat) if table.vehicles[car].operable and car not in driven]


def assignable_cars(table: PublicTable, seat: int) -> list[int]:
    return cars_without_die(table, seat) or operable_cars(table, seat)


def damaged_cars(table: PublicTable, seat: int) -> list[int]:
    """T14: those that can be repaired. An eliminated car has given its tokens back."""
    return [car for car in cars_of(seat) if table.vehicles[car].damage]


def dice_for(table: PublicTable, command: Command) -> list[int]:
    """T14: the different unused dice that the player in turn could spend on a command, the lowest first."""
    return sorted({die for die in table.players[table.turn.seat].dice if die in COMMAND_DICE[command]})


def is_on_road(table: PublicTable, car: int) -> bool:
    """T8, T16: whether a move that begins here can earn the road bonus."""
    at = table.vehicles[car].at
    return at is not None and (at == START_AREA or table.ground_at(at) == ROAD)


def is_empty(table: PublicTable, space: Space) -> bool:
    """T14: where a chopper may be put."""
    ground = table.ground_at(space)
    return ground is not None and ground in BARE and table.vehicle_at(space) is None and not table.has_chopper(space)


def empty_spaces(table: PublicTable) -> list[Space]:
    spaces = ((x, y) for x in range(table.rear, table.front) for y in range(LANES))
    return [space for space in spaces if is_empty(table, space)]


def shot_origin(table: PublicTable) -> Space | None:
    """Where this stage's shot would come from."""
    turn = table.turn
    return table.players[turn.seat].chopper if turn.stage == "strafe" else table.vehicles[turn.car].at


def targets(table: PublicTable, start: Space | None) -> list[int]:
    """T22, T23: the vehicles in a front arc. Nobody shoots in round 1."""
    if table.round == 1 or start is None:
        return []
    arc = front_arc(start)
    return [number for number, vehicle in enumerate(table.vehicles) if vehicle.at in arc]


def is_fatal(table: PublicTable, space: Space) -> bool:
    """T5, T26: whether any vehicle that arrives here is eliminated."""
    return not 0 <= space[1] < LANES or space[0] < table.rear or table.ground_at(space) == IMPASSABLE


def is_fatal_to_stop(table: PublicTable, space: Space) -> bool:
    """T23: the same, for a vehicle that will still be here when the turn ends."""
    return is_fatal(table, space) or table.has_chopper(space)


def fatal_directions(table: PublicTable, space: Space) -> int:
    """How many faces of the direction die eliminate a vehicle that is thrown from here."""
    return sum(is_fatal_to_stop(table, neighbour(space, direction)) for direction in DIRECTIONS)


def is_in_danger(table: PublicTable, number: int) -> bool:
    """T27: whether the next rolling would eliminate a vehicle."""
    at = table.vehicles[number].at
    return at is not None and not table.final and at[0] < table.rear + TILE_LENGTH


def unseen_hazards(table: PublicTable) -> Counter[Hazard]:
    """The tokens that are not in sight."""
    unseen = Counter(HAZARD_COUNTS)
    unseen.subtract(table.turned_up)
    unseen["oil"] -= "".join(table.ground).count(OIL)
    return unseen


def hazard_odds(table: PublicTable) -> dict[Hazard, float]:
    """The chance of each kind under a face-down token."""
    unseen = unseen_hazards(table)
    total = unseen.total() or 1
    return {hazard: count / total for hazard, count in unseen.items()}


def reach(table: PublicTable, seat: int) -> int:
    """The x of a player's leading car, or of the farthest they lost once they have none."""
    places = [at[0] for car in cars_of(seat) if (at := table.vehicles[car].at)]
    return max(places, default=table.players[seat].reach)


def standings(table: PublicTable) -> list[int]:
    """Those still in by their leading car, and then the others by how long they lasted."""
    running = [seat for seat in range(len(table.players)) if seat not in table.out]
    return [*sorted(running, key=lambda seat: -reach(table, seat)), *reversed(table.out)]


def chosen_length(options: Mapping[str, Setting]) -> int | None:
    """T28: the option `length` as a number of tiles; None for the published rule."""
    return None if options["length"] == "published" else int(options["length"])


def tiles_for(length: int | None, players: int) -> int | None:
    """T28: how many tiles long a race is; None if that depends on when a player goes out."""
    return length or (DUEL_TILES if players == 2 else None)


def race_tiles(table: PublicTable) -> int | None:
    return tiles_for(table.length, len(table.players))


def likely_finish(table: PublicTable) -> int:
    """T28: the x of the finish line, or the nearest that it could come to lie at."""
    tiles = race_tiles(table)
    return table.front if tiles is None else tiles * TILE_LENGTH


def is_last_tile_laid(table: PublicTable) -> bool:
    """T28: whether the lead tile is the last of a race whose length is known."""
    return race_tiles(table) == table.front // TILE_LENGTH
