"""Positions and rolls in the words of the rules: aM is A's medium car, and dice are told which faces to show."""

from auriga.core.dice import Dice
from auriga.core.game import team_seats
from auriga.core.values import put, replace
from auriga.games.road.actions import Assign, Bonus, Drive, HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import LANES, neighbour, painted
from auriga.games.road.board.tiles import Face, TileSet
from auriga.games.road.game import Road
from auriga.games.road.rules import queries
from auriga.games.road.rules.components import DAMAGE_TOKENS, HAZARDS, SIZES
from auriga.games.road.state import Player, PublicTable, Secrets, State, Turn, Vehicle

aS, aM, aL, bS, bM, bL, cS, cM, cL, dS, dM, dL = range(12)  # noqa: N816 (the rules' own names)
A, B, C, D = range(4)
BARE_TILES = TileSet("bare", tuple(Face(f"Face {n}", ("=?=?=?=?", *["========"] * 5)) for n in range(10)))
"""All road, with hazard spots only along the left edge."""


class NamedDice(Dice):
    """Shows the faces that it is told to. Hazards for a new tile, and movement dice, are left to chance."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces = list(faces)

    def pick(self, faces):
        if faces[0] in HAZARDS or (faces == (1, 1, 1, 2, 2, 3) and not self.faces):
            return super().pick(faces)
        assert self.faces, f"one of {faces} was wanted, but no roll was given"
        assert self.faces[0] in faces, f"{self.faces[0]} is not among {faces}"
        self.outcomes.append(0)
        return self.faces.pop(0)


class Scenario:
    """A's turn in round 2, with road die 2, on bare road. aM is at (4, 2), and cars not placed are out of the way."""

    def __init__(self, at=(), *, ground=(), hazards=(), damage=(), dice=(1, 2, 3, 4), seats=2, options=None, **table):
        self.game = Road(BARE_TILES, team_seats(["human"] * seats), options)
        rear = table.pop("rear", 0)
        places = {car: (rear + 14 + car // 2, 5 * (car % 2)) for car in range(3 * seats)} | {aM: (4, 2)} | dict(at)
        damage, hazards = dict(damage), dict(hazards)
        lanes = ("=" * 24,) * LANES
        for (x, y), symbol in (dict.fromkeys(hazards, "?") | dict(ground)).items():
            lanes = painted(lanes, (x - rear, y), symbol)
        vehicles = tuple(
            Vehicle(
                car // 3, SIZES[car % 3], place, place is not None and len(damage.get(car, ())) < 2, damage.get(car, ())
            )
            for car, place in sorted(places.items())
        )
        tiles, pile = ((2, 4, 6), (8,)) if rear else ((0, 2, 4), (6, 8))
        players = (Player(tuple(dice)), *[Player((1, 2, 3, 4))] * (seats - 1))
        held = [token for tokens in damage.values() for token in tokens]
        table = {"length": queries.chosen_length(self.game.options)} | table
        self.state = State(
            replace(PublicTable(2, A, A, 2, rear, tiles, lanes, False, players, vehicles, Turn(A)), **table),
            Secrets(tuple(hazards.items()), _less(HAZARDS, hazards.values()), (), _less(DAMAGE_TOKENS, held), pile),
        )
        self.events = []

    @property
    def table(self):
        return self.state.table

    @property
    def view(self):
        return self.game.view(self.state, self.seat_to_act)

    @property
    def seat_to_act(self):
        return queries.seat_to_act(self.table)

    @property
    def choices(self):
        return self.game.choices(self.view)

    @property
    def stage(self):
        return "reroll" if self.table.slam else self.table.turn.stage

    def at(self, vehicle):
        return self.table.vehicles[vehicle].at

    def damage(self, vehicle):
        return len(self.table.vehicles[vehicle].damage)

    def player(self, seat, **changes):
        players = put(self.table.players, seat, replace(self.table.players[seat], **changes))
        self.state = replace(self.state, table=replace(self.table, players=players))
        return self

    def do(self, action, *faces):
        dice = NamedDice(faces)
        self.state, events = self.game.step(self.state, self.seat_to_act, action, dice)
        assert not dice.faces, f"{dice.faces} were never rolled"
        assert self.game.faults(self.state) == []
        self.events += events
        return self

    def die(self, pips, car=aM):
        return self.do(Assign(car, pips))

    def drive(self, steps, *faces):
        """The faces are for the last step."""
        *first, last = steps.split()
        for direction, rolls in [*((each, ()) for each in first), (last, faces)]:
            self.do(Drive(neighbour(self.at(self.table.turn.car), direction)), *rolls)
        return self

    def shoot(self, target, *faces):
        if self.stage == "bonus":
            self.do(Bonus(False))
        return self.do(Shoot(target), *faces)

    def keep(self, *faces):
        return self.do(Reroll(False), *faces)

    def decline(self):
        """Every bonus, reroll and shot, until the turn is over."""
        answers = {"bonus": Bonus(False), "reroll": Reroll(False), "shoot": HoldFire(), "strafe": HoldFire()}
        while self.seat_to_act is not None and self.stage in answers:
            self.do(answers[self.stage])
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def _less(tokens, taken):
    left = list(tokens)
    for token in taken:
        left.remove(token)
    return tuple(left)
