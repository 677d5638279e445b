"""Setting up, rounds and the four steps of a turn (T6 to T16, T22, T23). Actions come here already found legal."""

from collections.abc import Mapping

from auriga.core.dice import Dice
from auriga.core.options import Setting
from auriga.core.values import Action, replace
from auriga.games.road import chains, queries
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, HoldFire, Nitro, Repair, Reroll, Shoot
from auriga.games.road.events import Assigned, BonusTaken, Commanded, RoundBegan, Shot
from auriga.games.road.kit import (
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
from auriga.games.road.play import Play
from auriga.games.road.spaces import LANES, START_AREA, Space
from auriga.games.road.state import Player, Secrets, State, Table, Turn, Vehicle
from auriga.games.road.tiles import START_FACES, TileSet


def set_up(tiles: TileSet, options: Mapping[str, Setting], players: int, dice: Dice) -> Play:
    """T6 to T9."""
    fronts = dice.shuffled(range(START_FACES, len(tiles.faces), 2))
    middle, lead, *pile = (dice.pick((face, tiles.flipped(face))) for face in fronts)
    while True:
        rolls = [dice.rolls(DICE_EACH) for _seat in range(players)]
        totals = [sum(roll) for roll in rolls]
        if totals.count(min(totals)) == 1:
            break
    first = totals.index(min(totals))
    table = Table(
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
    )
    play = Play(tiles, options, State(table, Secrets((), HAZARDS, (), DAMAGE_TOKENS, tuple(pile))), dice)
    for face in (int(options["start"]) - 1, middle, lead):
        play.lay(face)
    _open_round(play, first, rolls)
    return play


def _open_round(play: Play, first: int, rolls: list[tuple[int, ...]]) -> None:
    """T10."""
    table, road_die = play.table, play.dice.pick(ROAD_DIE)
    hands = tuple(tuple(sorted(roll)) for roll in rolls)
    players = tuple(
        replace(player, dice=hand, turns=0, driven=(), commanded=False)
        for player, hand in zip(table.players, hands, strict=True)
    )
    play.change(round=table.round + 1, first=first, road_die=road_die, players=players, turn=Turn(first))
    play.tell(RoundBegan(table.round + 1, first, road_die, hands))


def act(play: Play, action: Action) -> None:
    """Play an action, and go on until somebody has a decision to make."""
    turn, slam = play.table.turn, play.table.slam
    match action:
        case Drive(to):
            _drive(play, to)
        case Assign(car, die):
            _assign(play, car, die)
        case Bonus(take):
            play.change_turn(stage="drive", bonus=False, moves=play.table.road_die if take else 0)
            if take:
                play.tell(BonusTaken(turn.car, play.table.road_die))
            _drive_on(play)
        case Reroll(again) if slam is not None:
            chains.settle_slam(play, slam, again)
            _go_on(play)
        case Shoot(target):
            _shoot(play, target)
            _go_on(play)
        case HoldFire():
            _go_on(play)
        case Airstrike() | Nitro() | Drift() | Repair():
            _command(play, action)


def _spend(play: Play, die: int) -> None:
    seat = play.table.turn.seat
    dice = list(play.table.players[seat].dice)
    dice.remove(die)
    play.change_player(seat, dice=tuple(dice))


def _assign(play: Play, car: int, die: int) -> None:
    """T12, T13."""
    seat = play.table.turn.seat
    player = play.table.players[seat]
    coasting = car in player.driven
    _spend(play, die)
    play.tell(Assigned(car, die, coasting))
    if coasting:
        play.change_turn(stage="drive", car=car, moves=1)
    else:
        play.change_player(seat, driven=(*player.driven, car))
        stage = "drive" if player.commanded else "command"
        play.change_turn(stage=stage, car=car, moves=die, bonus=queries.is_on_road(play.table, car))


def _command(play: Play, action: Airstrike | Nitro | Drift | Repair) -> None:
    """T14."""
    turn = play.table.turn

    def begin(command: Command, die: int, car: int = turn.car) -> None:
        _spend(play, die)
        play.change_player(turn.seat, commanded=True)
        play.change_turn(stage="drive")
        play.tell(Commanded(turn.seat, command, die, car))

    match action:
        case Airstrike(die, at):
            begin("airstrike", die)
            play.move_chopper(turn.seat, at)
            if queries.targets(play.table, at):
                play.change_turn(stage="strafe")
        case Nitro(die):
            begin("nitro", die)
            play.change_turn(moves=turn.moves + die)
        case Drift(die):
            begin("drift", die)
            play.change_turn(drift=True)
        case Repair(car):
            begin("repair", COMMAND_DICE["repair"][0], car)
            tokens = play.table.vehicles[car].damage
            play.return_damage(tokens[-1:])
            play.change_vehicle(car, damage=tokens[:-1], operable=True)


def _drive(play: Play, to: Space) -> None:
    """T15."""
    if play.table.turn.stage != "drive":
        play.change_turn(stage="drive")
    paid = chains.arrive(play, play.table.turn.car, to, "drive")
    play.change_turn(moves=0 if paid is None else max(play.table.turn.moves - paid, 0))
    _go_on(play)


def _shoot(play: Play, target: int) -> None:
    """T22."""
    table, face = play.table, play.dice.pick(SHOOTING_DIE)
    turn, hit = table.turn, hits(face, table.vehicles[target].size)
    car = None if turn.stage == "strafe" else turn.car
    play.tell(Shot(turn.seat, car, queries.gun(table) or START_AREA, target, face, hit))
    if hit:
        chains.damage(play, target)


def _go_on(play: Play) -> None:
    """What follows a step, a shot or a slam, once any chain has run its course."""
    if play.table.slam is not None:
        return
    chains.end_chain(play)
    if play.is_over:
        return
    table, turn = play.table, play.table.turn
    if turn.stage == "shoot" or not table.vehicles[turn.car].operable:
        _end_turn(play)
    elif turn.stage == "strafe":
        # T14: whatever the chopper's shot did to the car, it moves in full from where it is now.
        play.change_turn(stage="drive", bonus=queries.is_on_road(table, turn.car))
    else:
        _drive_on(play)


def _drive_on(play: Play) -> None:
    table, turn = play.table, play.table.turn
    if turn.moves:
        return
    if turn.bonus:
        play.change_turn(stage="bonus")
    elif (beneath := chains.other_vehicle(play, turn.car)) is not None:
        chains.slam(play, turn.car, beneath)  # T18: the drift ended on a vehicle.
        _go_on(play)
    elif queries.targets(table, table.place_of(turn.car)):
        play.change_turn(stage="shoot")
    else:
        _end_turn(play)


def _end_turn(play: Play) -> None:
    """T23's strike, and then T10."""
    table, seat = play.table, play.table.turn.seat
    choppers = [player.chopper for player in table.players if player.chopper]
    if choppers and (struck := [n for n, vehicle in enumerate(table.vehicles) if vehicle.at in choppers]):
        play.eliminate(struck, "chopper")
    if play.is_over:
        return
    play.change_player(seat, turns=table.players[seat].turns + 1)
    table = play.table
    following = _left_of(table, seat)
    if table.players[following].turns < TURNS_EACH:
        play.change(turn=Turn(following))
    elif table.round >= MOST_ROUNDS:
        play.end("limit", None)
    else:
        rolls = [() if each in table.out else play.dice.rolls(DICE_EACH) for each in range(len(table.players))]
        _open_round(play, _left_of(table, table.first), rolls)


def _left_of(table: Table, seat: int) -> int:
    seat = (seat + 1) % len(table.players)
    return _left_of(table, seat) if seat in table.out else seat
