"""One action being played out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.values import Event, replace
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.rulebook import Cost
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.pose import Pose


def why_not_pay(chariot: Chariot, wear: int) -> str | None:
    """A11: nobody chooses what they cannot pay for."""
    if wear > chariot.harness:
        return _("That takes {wear} harness, and you have {left}.", wear=wear, left=chariot.harness)
    return None


def refuse(reason: str | None) -> None:
    """Stop an action, if there is a reason to."""
    if reason is not None:
        raise IllegalAction(reason)


@dataclass(slots=True)
class Resolver:
    """The race as the action has left it so far, and what has happened on the way."""

    circus: Circus
    race: Race
    dice: Dice
    events: list[Event] = field(default_factory=list)

    def __getitem__(self, seat: int) -> Chariot:
        return self.race.chariots[seat]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def update(self, **changes: Any) -> None:
        self.race = replace(self.race, **changes)

    def change(self, seat: int, **changes: Any) -> None:
        self.race = self.race.with_chariot(seat, **changes)

    def pay(self, seat: int, cost: Cost) -> None:
        if any(cost):
            self.change(seat, harness=self[seat].harness - cost.wear, slowed=self[seat].slowed + cost.slowed)

    def carry(self, seat: int, way: Sequence[Pose]) -> None:
        """Take a chariot through some poses. However it comes to cross the line, that counts (A17)."""
        self.change(
            seat, pose=way[-1], laps=self[seat].laps + self.circus.course.line.crossings((self[seat].pose, *way))
        )
