"""A race as it stands, and what a seat may know of it."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from auriga.core.values import Value, View, put, replace
from auriga.games.chariots.actions import Faction, NameManoeuvre, Plan
from auriga.geometry.pose import Pose
from auriga.geometry.templates import MOST_SIZES, SIDES, Part, Side

Phase = Literal["faction", "plan", "name", "move", "attack", "defend", "over"]
Status = Literal["running", "finished", "wrecked"]

SLOWEST = 1
MOST_ROUNDS = 1000
"""The limit of the option `most_rounds`."""

_Count = Annotated[int, Meta(ge=0, le=10_000)]


class Chariot(Value, frozen=True):
    """A chariot and its sheet. The defaults fill in a save that leaves keys out; a race starts with `new_chariot`."""

    pose: Pose
    """Where it is, or where it left the table."""
    speed: Annotated[int, Meta(ge=SLOWEST, le=MOST_SIZES)] = SLOWEST
    harness: _Count = 30
    horse_damage: _Count = 0
    wheels: tuple[_Count, _Count] = (10, 10)
    """What is left of the left one and of the right one."""
    laps: Annotated[int, Meta(ge=-10_000, le=10_000)] = -1
    """A17: the laps completed. The start does not count, so it is -1 until the line is first crossed."""
    slowed: _Count = 0
    """A11: the speed that it will lose when the round ends."""
    plan: Plan | None = None
    faction: Faction = Faction()
    status: Status = "running"
    on_table: bool = True

    @property
    def is_running(self) -> bool:
        return self.status == "running"

    @property
    def next_speed(self) -> int:
        """A11: its speed once this round's losses apply."""
        return max(self.speed - self.slowed, SLOWEST)

    def wheel(self, side: Side) -> int:
        return self.wheels[SIDES.index(side)]


class Duel(Value, frozen=True):
    """An attack that waits for its answer (A20)."""

    attacker: int
    defender: int
    part: Part
    wheel: Side
    """A23: the defender's wheel that was nearer the attacker."""


class Race(Value, frozen=True):
    """The whole state."""

    round: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    phase: Phase
    chariots: tuple[Chariot, ...]
    waiting: tuple[int, ...]
    """The seats yet to pick a faction, to plan or to move. But for plans, it is the first one's turn."""
    grid: tuple[int, ...]
    """The seats by starting place."""
    finishers: tuple[int, ...] = ()
    wrecks: tuple[int, ...] = ()
    """The earliest first, like the finishers."""
    named: NameManoeuvre | None = None
    duel: Duel | None = None

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.duel is not None:
            return (self.duel.defender,)
        return self.waiting if self.phase == "plan" else self.waiting[:1]

    @property
    def running(self) -> tuple[int, ...]:
        return tuple(seat for seat, chariot in enumerate(self.chariots) if chariot.is_running)

    def poses(self, without: int | None = None) -> list[Pose | None]:
        """Each seat's pose: None if it is off the table, or is the seat to leave out."""
        return [each.pose if each.on_table and seat != without else None for seat, each in enumerate(self.chariots)]

    def with_chariot(self, seat: int, **changes: Any) -> "Race":
        return replace(self, chariots=put(self.chariots, seat, replace(self.chariots[seat], **changes)))


class ChariotsView(View, frozen=True):
    race: Race
    """The race without the rivals' plans, while those are secret (A7)."""


def seen_by(race: Race, seat: int | None) -> ChariotsView:
    if race.phase == "plan":
        chariots = (
            each if n == seat or not each.plan else replace(each, plan=None) for n, each in enumerate(race.chariots)
        )
        race = replace(race, chariots=tuple(chariots))
    return ChariotsView(seat, race)
