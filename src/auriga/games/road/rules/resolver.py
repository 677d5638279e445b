"""One action being played out: the state as it changes, the piles, losses and the rolling board."""

from collections.abc import Iterable, Mapping
from typing import Any

from auriga.core.dice import Dice
from auriga.core.game import Ending, Outcome
from auriga.core.options import Setting
from auriga.core.values import Event, put, replace
from auriga.games.road.board.spaces import BOARD_LENGTH, LANES, OIL, TILE_LENGTH, Space, painted
from auriga.games.road.board.tiles import SPOTS, START_FACES, TileSet
from auriga.games.road.events import BoardRolled, Cause, ChopperMoved, Eliminated, FinishPlaced, WentOut
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import Damage, Hazard
from auriga.games.road.state import State


class Resolver:
    """The only mutable thing in the game. It lives for one action, and then gives the next state."""

    def __init__(self, tiles: TileSet, options: Mapping[str, Setting], state: State, dice: Dice) -> None:
        self.tiles, self.options, self.dice = tiles, options, dice
        self.table, self.secrets = state.table, state.secrets
        self.events: list[Event] = []

    def result(self) -> tuple[State, list[Event]]:
        return State(self.table, self.secrets), self.events

    @property
    def is_over(self) -> bool:
        return self.table.outcome is not None

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def change_turn(self, **changes: Any) -> None:
        self.table = replace(self.table, turn=replace(self.table.turn, **changes))

    def change_vehicle(self, number: int, **changes: Any) -> None:
        vehicles = self.table.vehicles
        self.table = replace(self.table, vehicles=put(vehicles, number, replace(vehicles[number], **changes)))

    def change_player(self, seat: int, **changes: Any) -> None:
        players = self.table.players
        self.table = replace(self.table, players=put(players, seat, replace(players[seat], **changes)))

    def face_at(self, space: Space) -> int | None:
        column = space[0] - self.table.rear
        on_board = 0 <= column < BOARD_LENGTH and 0 <= space[1] < LANES
        return self.table.tiles[column // TILE_LENGTH] if on_board else None

    def move_chopper(self, seat: int, to: Space | None) -> None:
        if self.table.players[seat].chopper != to:
            self.change_player(seat, chopper=to)
            self.tell(ChopperMoved(seat, to))

    def draw_damage(self) -> Damage:
        """T24: with the pile empty, damage is a spare dent."""
        if not (pile := list(self.secrets.damage_pile)):
            return "spare_dent"
        pile.remove(token := self.dice.pick(pile))
        self.secrets = replace(self.secrets, damage_pile=tuple(pile))
        return token

    def return_damage(self, tokens: Iterable[Damage]) -> None:
        real = (token for token in tokens if token != "spare_dent")
        self.secrets = replace(self.secrets, damage_pile=(*self.secrets.damage_pile, *real))

    def _draw_hazard(self) -> Hazard | None:
        """T7. Only tiles with very many spots can use up the discards as well; such a spot stays bare."""
        if not (pile := list(self.secrets.hazard_pile)):
            pile = [*self.table.turned_up, *self.secrets.unseen_discards]
            self.change(turned_up=())
            self.secrets = replace(self.secrets, unseen_discards=())
        if not pile:
            return None
        pile.remove(hazard := self.dice.pick(pile))
        self.secrets = replace(self.secrets, hazard_pile=tuple(pile))
        return hazard

    def lay(self, number: int) -> tuple[str, ...]:
        """T7: add a face at the front, with its hazards, and give its ground."""
        face, start = self.tiles.faces[number], self.table.rear + len(self.table.ground[0])
        lanes = tuple("".join(face.terrain((x, y)) for x in range(TILE_LENGTH)) for y in range(LANES))
        for x, y in face.spots(len(self.table.players)):
            if hazard := self._draw_hazard():
                self.secrets = replace(self.secrets, hazards=(*self.secrets.hazards, ((start + x, y), hazard)))
                lanes = painted(lanes, (x, y), SPOTS[face.symbol((x, y))].symbol)
        ground = tuple(old + new for old, new in zip(self.table.ground, lanes, strict=True))
        self.change(tiles=(*self.table.tiles, number), ground=ground)
        return lanes

    def roll_board(self) -> None:
        """T27, T28."""
        table = self.table
        rear = table.rear + TILE_LENGTH
        for number, vehicle in enumerate(table.vehicles):
            if vehicle.at is not None and vehicle.at[0] < rear:
                self._remove(number, "rolling")
        for seat, player in enumerate(table.players):
            if player.chopper and (self.options["choppers"] == "all" or player.chopper[0] < rear):
                self.move_chopper(seat, None)

        secrets, gone = self.secrets, table.tiles[0]
        face, *pile = secrets.tile_pile if gone < START_FACES else (*secrets.tile_pile, self.tiles.flipped(gone))
        unseen = [hazard for at, hazard in secrets.hazards if at[0] < rear]
        self.secrets = replace(
            secrets,
            hazards=tuple((at, hazard) for at, hazard in secrets.hazards if at[0] >= rear),
            unseen_discards=(*secrets.unseen_discards, *unseen),
            tile_pile=tuple(pile),
        )
        slicks: tuple[Hazard, ...] = ("oil",)
        slicks *= sum(lane[:TILE_LENGTH].count(OIL) for lane in table.ground)
        ground = tuple(lane[TILE_LENGTH:] for lane in table.ground)
        self.change(rear=rear, tiles=table.tiles[1:], ground=ground, turned_up=table.turned_up + slicks)

        self.tell(BoardRolled(face, self.tiles.faces[face].name, self.lay(face)))
        self.check_length()
        self.check_players()

    def check_length(self) -> None:
        """T28, for a race whose length is known."""
        if queries.is_last_tile_laid(self.table):
            self._place_finish()

    def _place_finish(self) -> None:
        self.change(final=True)
        self.tell(FinishPlaced(self.table.front))

    def eliminate(self, numbers: Iterable[int], cause: Cause) -> None:
        """T30: vehicles that are eliminated at the same moment."""
        for number in numbers:
            self._remove(number, cause)
        self.check_players()

    def _remove(self, number: int, cause: Cause) -> None:
        table = self.table
        vehicle, (x, y) = table.vehicles[number], table.place_of(number)
        nearest = min(max(x, table.rear), table.front - 1), min(max(y, 0), LANES - 1)
        self.tell(Eliminated(number, nearest, self.face_at(nearest), cause))
        self.return_damage(vehicle.damage)
        self.change_vehicle(number, at=None, operable=False, damage=())
        self.change(failing=tuple(car for car in table.failing if car != number))
        if vehicle.seat is not None:
            self.change_player(vehicle.seat, reach=max(x, table.players[vehicle.seat].reach))

    def check_players(self) -> None:
        """T30, and T28 for a race whose length is not known."""
        table = self.table
        running = [seat for seat in range(len(table.players)) if seat not in table.out]
        going_out = [seat for seat in running if not queries.operable_cars(table, seat)]
        if not going_out:
            return
        for seat in sorted(going_out, key=lambda seat: queries.reach(table, seat)):
            self.change(out=(*self.table.out, seat))
            self.tell(WentOut(seat))
            self.move_chopper(seat, None)
        left = [seat for seat in running if seat not in going_out]
        if not left:
            self.end("none_running", None)
        elif len(left) == 1:
            self.end("last_running", left[0])
        elif not table.final and queries.race_tiles(table) is None:
            self._place_finish()

    def end(self, ended: Ending, winner: int | None) -> None:
        ranking = sorted(queries.standings(self.table), key=lambda seat: seat != winner)
        self.change(outcome=Outcome(ended, winner, tuple(ranking)))
