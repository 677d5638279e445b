"""Races set up by hand, for the tests of the rules."""

import pytest

from auriga.core.dice import LoadedDice
from auriga.core.errors import IllegalAction
from auriga.core.game import team_seats
from auriga.core.values import replace, type_of
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.pose import Pose

STANDARD = ARENA_FORMAT.load("standard")
STRAIGHT, URGED, CURVE = Plan("straight"), Plan("straight", "urge"), Plan("curve")


def chariot(x=0, y=-200, heading=0, speed=3, plan=STRAIGHT, laps=0, **sheet):
    return Chariot(Pose(x, y, heading), speed, plan=plan, laps=laps, **sheet)


def far(number=0, **sheet):
    """A rival on the other straight, out of everyone's way."""
    return chariot(300, 150 + 60 * number, 180, **sheet)


def near(*numbers):
    return pytest.approx(numbers, abs=0.01)


class Scene:
    """A race in its second round, whose chariots move in the order given."""

    def __init__(self, *chariots, phase="move", round=2, arena=STANDARD, templates=None, people=(), **options):
        seats = tuple(range(len(chariots)))
        self.game = Chariots(arena, team_seats(["human" if n in people else "bot" for n in seats]), options, templates)
        self.circus = self.game.circus
        if phase in ("faction", "plan"):
            chariots = tuple(replace(each, plan=None) for each in chariots)
        self.race = Race(round, phase, chariots, seats, seats)
        self.events = []

    def __getitem__(self, seat):
        return self.race.chariots[seat]

    def at(self, seat=0):
        pose = self[seat].pose
        return pose.x, pose.y, pose.heading

    def act(self, action, *dice, seat=None):
        """Play an action, which must roll exactly these dice."""
        loaded = LoadedDice(*dice)
        self.race, self.events = self.game.step(self.race, self._seat(seat), action, loaded)
        assert not loaded.unused
        assert self.game.faults(self.race) == []
        return self

    def refusal(self, action, seat=None):
        with pytest.raises(IllegalAction) as caught:
            self.game.step(self.race, self._seat(seat), action, LoadedDice())
        return str(caught.value)

    def view(self, seat=None):
        return self.game.view(self.race, self._seat(seat))

    def choices(self, seat=None):
        return self.game.choices(self.view(seat))

    def event(self, kind):
        (found,) = (event for event in self.events if type_of(event) == kind)
        return found

    @property
    def told(self):
        return [type_of(event) for event in self.events]

    @property
    def outcome(self):
        return self.game.outcome(self.race)

    def _seat(self, seat):
        return self.race.to_act[0] if seat is None else seat
