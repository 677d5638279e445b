"""Setting up, rounds and the four steps of a turn (T6 to T16, T22, T23). Actions come here already found legal."""

from collections.abc import Mapping

from auriga.core.dice import Dice
from auriga.core.options import Setting
from auriga.core.values import Action, replace
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, HoldFire, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.spaces import LANES, START_AREA, Space
from auriga.games.road.board.tiles import START_FACES, TileSet
from auriga.games.road.events import Assigned, BonusTaken, Commanded, RoundBegan, Shot
from auriga.games.road.rules import chains, queries
from auriga.games.road.rules.components import (
    COMMAND_DICE,
    DAMAGE_TOKENS,
    DICE_EACH,
    HAZARDS,
    MOST_ROUNDS,
    ROAD_DIE,
    SHOOTING_DIE,
    SIZES,
    TURNS_EACH,
    Command,
    hits,
)
from auriga.games.road.rules.resolver import Resolver
from auriga.games.road.state import Player, PublicTable, Secrets, State, Turn, Vehicle


def set_up(tiles: TileSet, options: Mapping[str, Setting], players: int, dice: Dice) -> Resolver:
    """T6 to T9."""
    fronts = dice.shuffled(range(START_FACES, len(tiles.faces), 2))
    middle, lead, *pile = (dice.pick((face, tiles.flipped(face))) for face in fronts)
    while True:
        rolls = [dice.rolls(DICE_EACH) for _seat in range(players)]
        totals = [sum(roll) for roll in rolls]
        if totals.count(min(totals)) == 1:
            break
    first = totals.index(min(totals))
    table = PublicTable(
        round=0,
        opener=first,
        first=first,
        road_die=0,
        rear=0,
        tiles=(),
        ground=("",) * LANES,
        final=False,
        players=(Player(),) * players,
        vehicles=tuple(Vehicle(seat, size, START_AREA, True) for seat in range(players) for size in SIZES),
        turn=Turn(first),
        length=queries.chosen_length(options),
    )
    resolver = Resolver(tiles, options, State(table, Secrets((), HAZARDS, (), DAMAGE_TOKENS, tuple(pile))), dice)
    for face in (int(options["start"]) - 1, middle, lead):
        resolver.lay(face)
    resolver.check_length()
    _open_round(resolver, first, rolls)
    return resolver


def _open_round(resolver: Resolver, first: int, rolls: list[tuple[int, ...]]) -> None:
    """T10."""
    table, road_die = resolver.table, resolver.dice.pick(ROAD_DIE)
    hands = tuple(tuple(sorted(roll)) for roll in rolls)
    players = tuple(
        replace(player, dice=hand, turns=0, driven=(), commanded=False)
        for player, hand in zip(table.players, hands, strict=True)
    )
    resolver.change(round=table.round + 1, first=first, road_die=road_die, players=players, turn=Turn(first))
    resolver.tell(RoundBegan(table.round + 1, first, road_die, hands))


def act(resolver: Resolver, action: Action) -> None:
    """Play an action, and go on until somebody has a decision to make."""
    turn, slam = resolver.table.turn, resolver.table.slam
    match action:
        case Drive(to):
            _drive(resolver, to)
        case Assign(car, die):
            _assign(resolver, car, die)
        case Bonus(take):
            resolver.change_turn(stage="drive", bonus=False, moves=resolver.table.road_die if take else 0)
            if take:
                resolver.tell(BonusTaken(turn.car, resolver.table.road_die))
            _continue_move(resolver)
        case Reroll(again) if slam is not None:
            chains.settle_slam(resolver, slam, again)
            _continue_turn(resolver)
        case Shoot(target):
            _shoot(resolver, target)
            _continue_turn(resolver)
        case HoldFire():
            _continue_turn(resolver)
        case Airstrike() | Nitro() | Drift() | Repair():
            _command(resolver, action)


def _spend(resolver: Resolver, die: int) -> None:
    seat = resolver.table.turn.seat
    dice = list(resolver.table.players[seat].dice)
    dice.remove(die)
    resolver.change_player(seat, dice=tuple(dice))


def _assign(resolver: Resolver, car: int, die: int) -> None:
    """T12, T13."""
    seat = resolver.table.turn.seat
    player = resolver.table.players[seat]
    coasting = car in player.driven
    _spend(resolver, die)
    resolver.tell(Assigned(car, die, coasting))
    if coasting:
        resolver.change_turn(stage="drive", car=car, moves=1)
    else:
        resolver.change_player(seat, driven=(*player.driven, car))
        stage = "drive" if player.commanded else "command"
        resolver.change_turn(stage=stage, car=car, moves=die, bonus=queries.is_on_road(resolver.table, car))


def _command(resolver: Resolver, action: Airstrike | Nitro | Drift | Repair) -> None:
    """T14."""
    turn = resolver.table.turn

    def begin(command: Command, die: int, car: int = turn.car) -> None:
        _spend(resolver, die)
        resolver.change_player(turn.seat, commanded=True)
        resolver.change_turn(stage="drive")
        resolver.tell(Commanded(turn.seat, command, die, car))

    match action:
        case Airstrike(die, at):
            begin("airstrike", die)
            resolver.move_chopper(turn.seat, at)
            if queries.targets(resolver.table, at):
                resolver.change_turn(stage="strafe")
        case Nitro(die):
            begin("nitro", die)
            resolver.change_turn(moves=turn.moves + die)
        case Drift(die):
            begin("drift", die)
            resolver.change_turn(drift=True)
        case Repair(car):
            begin("repair", COMMAND_DICE["repair"][0], car)
            tokens = resolver.table.vehicles[car].damage
            resolver.return_damage(tokens[-1:])
            resolver.change_vehicle(car, damage=tokens[:-1], operable=True)


def _drive(resolver: Resolver, to: Space) -> None:
    """T15."""
    if resolver.table.turn.stage != "drive":
        resolver.change_turn(stage="drive")
    paid = chains.arrive(resolver, resolver.table.turn.car, to, "drive")
    resolver.change_turn(moves=0 if paid is None else max(resolver.table.turn.moves - paid, 0))
    _continue_turn(resolver)


def _shoot(resolver: Resolver, target: int) -> None:
    """T22."""
    table, face = resolver.table, resolver.dice.pick(SHOOTING_DIE)
    turn, hit = table.turn, hits(face, table.vehicles[target].size)
    car = None if turn.stage == "strafe" else turn.car
    resolver.tell(Shot(turn.seat, car, queries.shot_origin(table) or START_AREA, target, face, hit))
    if hit:
        chains.damage(resolver, target)


def _continue_turn(resolver: Resolver) -> None:
    """What follows a step, a shot or a slam, once any chain has ended."""
    if resolver.table.slam is not None:
        return
    chains.end_chain(resolver)
    if resolver.is_over:
        return
    table, turn = resolver.table, resolver.table.turn
    if turn.stage == "shoot" or not table.vehicles[turn.car].operable:
        _end_turn(resolver)
    elif turn.stage == "strafe":
        # T14: whatever the chopper's shot did to the car, it moves in full from where it is now.
        resolver.change_turn(stage="drive", bonus=queries.is_on_road(table, turn.car))
    else:
        _continue_move(resolver)


def _continue_move(resolver: Resolver) -> None:
    table, turn = resolver.table, resolver.table.turn
    if turn.moves:
        return
    if turn.bonus:
        resolver.change_turn(stage="bonus")
    elif (beneath := chains.other_vehicle(resolver, turn.car)) is not None:
        chains.slam(resolver, turn.car, beneath)  # T18: the drift ended on a vehicle.
        _continue_turn(resolver)
    elif queries.targets(table, table.place_of(turn.car)):
        resolver.change_turn(stage="shoot")
    else:
        _end_turn(resolver)


def _end_turn(resolver: Resolver) -> None:
    """T23's strike, and then T10."""
    table, seat = resolver.table, resolver.table.turn.seat
    choppers = [player.chopper for player in table.players if player.chopper]
    if choppers and (struck := [n for n, vehicle in enumerate(table.vehicles) if vehicle.at in choppers]):
        resolver.eliminate(struck, "chopper")
    if resolver.is_over:
        return
    resolver.change_player(seat, turns=table.players[seat].turns + 1)
    table = resolver.table
    following = _left_of(table, seat)
    if table.players[following].turns < TURNS_EACH:
        resolver.change(turn=Turn(following))
    elif table.round >= MOST_ROUNDS:
        resolver.end("limit", None)
    else:
        rolls = [() if each in table.out else resolver.dice.rolls(DICE_EACH) for each in range(len(table.players))]
        _open_round(resolver, _left_of(table, table.first), rolls)


def _left_of(table: PublicTable, seat: int) -> int:
    seat = (seat + 1) % len(table.players)
    return _left_of(table, seat) if seat in table.out else seat
