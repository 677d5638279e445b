"""What can never be true of a state. Tests ask after every action, and so does the opening of a save."""

from collections import Counter
from collections.abc import Iterator, Mapping

from auriga.core.i18n import _
from auriga.core.options import Setting
from auriga.games.road.board.spaces import (
    BARE,
    BOARD_LENGTH,
    FACE_DOWN,
    IMPASSABLE,
    LANES,
    OIL,
    START_AREA,
    TILE_LENGTH,
)
from auriga.games.road.board.tiles import START_FACES, TileSet
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import (
    DAMAGE_TOKENS,
    DICE_EACH,
    HAZARDS,
    MOST_DAMAGE,
    ROAD_DIE,
    SIZES,
    TURNS_EACH,
)
from auriga.games.road.state import PublicTable, State, cars_of


def faults(tiles: TileSet, options: Mapping[str, Setting], seats: int, state: State) -> Iterator[str]:
    table = state.table
    if not _board_is_whole(tiles, state):
        yield _("The board is not three tiles of its set, with the others in the pile.")
    elif not _players_are_whole(table, seats):
        yield _("The players, their cars or their dice are not as the rules have them.")
    else:
        if not _finish_is_in_place(table, options):
            yield _("The race is not as long as its options say.")
        if not _hazards_are_whole(state):
            yield _("A hazard token is lost or doubled.")
        held = [token for vehicle in table.vehicles for token in vehicle.damage if token != "spare_dent"]
        if Counter([*held, *state.secrets.damage_pile]) != Counter(DAMAGE_TOKENS):
            yield _("A damage token is lost or doubled.")
        if table.outcome is None and not _vehicles_are_placed(table):
            yield _("A vehicle is where none can be.")
        if table.outcome is None and not _turn_can_go_on(table):
            yield _("The turn under way cannot go on.")


def _board_is_whole(tiles: TileSet, state: State) -> bool:
    table = state.table
    faces = [*table.tiles, *state.secrets.tile_pile]
    first = START_FACES if table.rear else 0
    return (
        [len(lane) for lane in table.ground] == [BOARD_LENGTH] * LANES
        and set("".join(table.ground)) <= set(BARE + FACE_DOWN + IMPASSABLE + OIL)
        and table.rear >= 0
        and table.rear % TILE_LENGTH == 0
        and len(table.tiles) * TILE_LENGTH == BOARD_LENGTH
        and max(faces) < len(tiles.faces)
        and sorted(face - face % 2 for face in faces) == list(range(first, len(tiles.faces), 2))
    )


def _finish_is_in_place(table: PublicTable, options: Mapping[str, Setting]) -> bool:
    if table.length != queries.chosen_length(options):
        return False
    is_past_the_end = table.front > queries.likely_finish(table)
    return table.length is None or (table.final == queries.is_last_tile_laid(table) and not is_past_the_end)


def _players_are_whole(table: PublicTable, seats: int) -> bool:
    everyone = range(seats)
    cars = [(seat, size) for seat in everyone for size in SIZES]
    kinds = [(vehicle.seat, vehicle.size) for vehicle in table.vehicles]
    return (
        len(table.players) == seats
        and kinds == cars + [(None, "S")] * (len(kinds) - len(cars))
        and {table.opener, table.first, table.turn.seat} <= set(everyone)
        and sorted(table.out) == [seat for seat in everyone if not queries.operable_cars(table, seat)]
        and table.road_die in ROAD_DIE
        and all(len(player.dice) <= DICE_EACH and set(player.dice) <= set(range(1, 7)) for player in table.players)
        and all(
            len(vehicle.damage) <= MOST_DAMAGE
            and vehicle.operable
            == (
                vehicle.seat is not None
                and vehicle.at is not None
                and (len(vehicle.damage) < MOST_DAMAGE or number in table.failing)
            )
            for number, vehicle in enumerate(table.vehicles)
        )
        and all(0 <= car < len(cars) and len(table.vehicles[car].damage) == MOST_DAMAGE for car in table.failing)
        and (table.outcome is None or sorted(table.outcome.ranking) == list(everyone))
        and (table.outcome is None or table.outcome.winner in (None, *table.outcome.ranking[:1]))
    )


def _hazards_are_whole(state: State) -> bool:
    table, secrets = state.table, state.secrets
    spots = [
        (table.rear + x, y)
        for y, lane in enumerate(table.ground)
        for x, symbol in enumerate(lane)
        if symbol in FACE_DOWN
    ]
    tokens = Counter(
        [*dict(secrets.hazards).values(), *secrets.hazard_pile, *secrets.unseen_discards, *table.turned_up]
    )
    tokens["oil"] += "".join(table.ground).count(OIL)
    return sorted(spots) == sorted(at for at, _hazard in secrets.hazards) and tokens == Counter(HAZARDS)


def _vehicles_are_placed(table: PublicTable) -> bool:
    # Two share a space only in a slam, or while the driven car drifts through.
    passing = table.slam.top if table.slam else table.turn.car if table.turn.stage in ("drive", "bonus") else None
    places = {n: vehicle.at for n, vehicle in enumerate(table.vehicles) if vehicle.at not in (None, START_AREA)}
    still = [at for number, at in places.items() if number != passing]
    on_bare_ground = all(at and (table.ground_at(at) or IMPASSABLE) in BARE for at in places.values())
    none_left_behind = table.rear == 0 or table.vehicle_at(START_AREA) is None
    choppers_on_board = all(table.ground_at(player.chopper) for player in table.players if player.chopper)
    return len(still) == len(set(still)) and on_bare_ground and none_left_behind and choppers_on_board


def _turn_can_go_on(table: PublicTable) -> bool:
    turn, slam = table.turn, table.slam
    running = [(seat, player) for seat, player in enumerate(table.players) if seat not in table.out]
    for seat, player in running:
        assigned = player.turns + (seat == turn.seat and turn.stage != "assign")
        if not 0 <= assigned <= TURNS_EACH or len(player.dice) != DICE_EACH - assigned - player.commanded:
            return False
    if len(running) < 2 or (turn.stage != "assign" and turn.car not in cars_of(turn.seat)):
        return False
    if slam is not None:
        pair = {slam.top, slam.bottom} & set(range(len(table.vehicles)))
        places = {table.vehicles[number].at for number in pair}
        together = len(pair) == 2 and len(places) == 1 and not places & {None, START_AREA}
        return together and turn.stage != "assign" and queries.reroller(table, slam) is not None
    if turn.stage == "assign":
        return turn.seat not in table.out and not table.failing
    most_moves = 6 + 3  # The highest die, and the highest nitro.
    can_move = turn.stage not in ("command", "drive", "strafe") or 0 < turn.moves <= most_moves
    can_shoot = turn.stage not in ("strafe", "shoot") or bool(queries.targets(table, queries.shot_origin(table)))
    return table.vehicles[turn.car].operable and can_move and can_shoot and not table.failing
