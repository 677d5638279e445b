"""What a seat can do."""

from typing import Annotated, Literal

from msgspec import Meta

from auriga.core.values import Action, Value
from auriga.geometry.templates import Part, Side, Template

Order = Literal["hold", "urge", "whip", "slow"]
Manoeuvre = Literal["keep_line", "change_line", "skid"]
Response = Literal["brake", "evade", "nothing"]

MOST_QUALITY = 4
"""The limit of the option `most_quality`."""

_Quality = Annotated[int, Meta(ge=0, le=MOST_QUALITY)]


class Faction(Value, frozen=True):
    """A24: the points spent on each quality. In the basic game there are none."""

    driver: _Quality = 0
    horses: _Quality = 0
    chariot: _Quality = 0
    harness: _Quality = 0

    @property
    def qualities(self) -> tuple[int, int, int, int]:
        return self.driver, self.horses, self.chariot, self.harness


class PickFaction(Action, frozen=True):
    """A24: each seat's first action in the advanced game."""

    faction: Faction


class Plan(Action, frozen=True):
    """A7: a template and an order, chosen in secret."""

    template: Template
    order: Order = "hold"
    change: int = 0
    """Of speed: positive with `whip`, and negative with `slow`."""


class NameManoeuvre(Action, frozen=True):
    """A8: with `tabletop=on`, the manoeuvre named before the template is laid."""

    manoeuvre: Manoeuvre
    side: Side | None = None


class Drive(Action, frozen=True):
    """A8: how the planned template is laid. The manoeuvre follows from it."""

    side: Side | None = None
    """Which way a curve bends; None for a straight."""
    slide: float = 0.0
    tilt: float = 0.0
    straighten: bool = False
    brake: int = 0
    extra: float = 0.0
    """A24: what good horses add. The rules themselves add an urge's length, and take off hurt horses'."""


class Attack(Action, frozen=True):
    """A18 to A20."""

    target: int
    part: Part
    pivot: float = 0.0


class Pass(Action, frozen=True):
    """Attack nobody."""


class Defend(Action, frozen=True):
    """A20: the answer to an attack."""

    answer: Response
    side: Side | None = None
    """Which way to evade."""


ACTIONS = (PickFaction, Plan, NameManoeuvre, Drive, Attack, Pass, Defend)
