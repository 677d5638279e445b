"""Beside the board: the road die, how far the finish is, and each player's cars and dice."""

from collections.abc import Sequence
from functools import lru_cache

from auriga.core.game import Seat
from auriga.core.i18n import _, cached_by_language, ngettext
from auriga.games.road.board.spaces import START_AREA, TILE_LENGTH
from auriga.games.road.display import tokens
from auriga.games.road.display.dashboards import car_and_damage
from auriga.games.road.rules import queries
from auriga.games.road.state import Player, PublicTable, Vehicle, cars_of
from auriga.scene import colours
from auriga.scene.draw import die, fitted
from auriga.scene.page import Block, Picture, Sheet
from auriga.scene.shapes import Bounds, Figure, Line, Scene, Shape, Text

_STRIP = Bounds(0, 0, 275, 44)


def side(seats: Sequence[Seat], table: PublicTable) -> tuple[Block, ...]:
    blocks: list[Block] = [Picture(_race_strip(table.road_die, _goal(table)), 40)]
    for seat, player in enumerate(table.players):
        cars = tuple(table.vehicles[car] for car in cars_of(seat))
        is_active, is_out = seat == queries.seat_to_act(table), seat in table.out
        blocks.append(Sheet(seat, seats[seat].name, _status(table, seat), active=is_active, out=is_out))
        if not is_out:
            # Neither the cars' places nor the chopper's show here, so they need not make a new picture.
            shown = tuple(Vehicle(seat, car.size, car.at and START_AREA, car.operable, car.damage) for car in cars)
            blocks.append(Picture(_player_strip(seat, shown, Player(player.dice, driven=player.driven)), _STRIP.height))
    return tuple(blocks)


def _status(table: PublicTable, seat: int) -> str:
    if seat in table.out:
        return _("out of the race")
    if table.outcome is not None:
        return _("winner") if seat == table.outcome.winner else _("still running")
    return _("command used") if table.players[seat].commanded else _("command ready")


def _goal(table: PublicTable) -> str:
    if table.final:
        return _("The finish is in sight!")
    if total := queries.race_tiles(table):
        to_come = total - table.front // TILE_LENGTH
        return ngettext("{n} more tile before the finish", "{n} more tiles before the finish", to_come)
    return _("The finish appears when a player is out")


@cached_by_language(8)
def _race_strip(road_die: int, goal: str) -> Scene:
    bonus = _("Road bonus: +{n}", n=road_die)
    shapes: list[Shape] = [
        die(road_die, tokens.ROAD_DIE).place((19, 20), scale=32),
        Text(bonus, (46, 29), 15, colours.PARCHMENT, "left", "bold"),
        fitted(goal, (46, 11), 225, 13.5, colours.MUTED, "left"),
    ]
    return Scene(Bounds(0, 0, 275, 40), (Figure(shapes).place(),), background=colours.PANEL)


@lru_cache(maxsize=64)
def _player_strip(seat: int, cars: tuple[Vehicle, ...], player: Player) -> Scene:
    shapes: list[Shape] = []
    for slot, car in enumerate(cars):
        x = 21 + 66 * slot
        shapes += car_and_damage(seat, car, (x, 24), 0.92, [(x + 31, 33), (x + 31, 15)], 16)
        if cars_of(seat)[slot] in player.driven and car.operable:
            shapes.append(Line(((x - 14, 3), (x + 14, 3)), colours.MUTED, 2))
    for n, pips in enumerate(player.dice):
        shapes.append(die(pips, colours.TEAMS[seat]).place((232 + 23 * (n % 2), 34 - 22 * (n // 2)), scale=20))
    return Scene(_STRIP, (Figure(shapes).place(),), background=colours.PANEL)
