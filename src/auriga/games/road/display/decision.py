"""What one kind of decision adds to the screen, and the marks that several of them put on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from auriga.games.road.board.spaces import Space
from auriga.games.road.display import grid, stage, tokens
from auriga.games.road.rules.components import HIT_CHANCE
from auriga.games.road.state import PublicTable
from auriga.scene import colours
from auriga.scene.colours import Tone
from auriga.scene.draw import tag
from auriga.scene.page import Button
from auriga.scene.shapes import Area, Bounds, Circle, Colour, Polygon, Shape

SAFE, RISKY, FATAL = "#a8ecff", "#ff9d2e", colours.DANGER
"""The colours of lit spaces. Gold is hard to see on sand."""


@dataclass(slots=True)
class Decision:
    prompt: str
    detail: str
    tone: Tone = "muted"
    shapes: list[Shape] = field(default_factory=list)
    areas: list[Area] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    caption: str = ""
    """Beside the buttons."""
    mover: Bounds | None = None
    """The car that is being driven."""


def ring(table: PublicTable, car: int, colour: Colour = colours.GOLD) -> Shape:
    return Circle(stage.vehicle_point(table, car), 24, None, colour, 2.5)


def lit(table: PublicTable, space: Space, colour: Colour = SAFE, is_pointed: bool = False) -> list[Shape]:
    """A space that can be chosen, with a skull if it is fatal."""
    points = grid.inset(space, table.rear)
    glow = colours.faded(colour, 0.6 if is_pointed else 0.3)
    skull = [tokens.skull().place(grid.centre(space, table.rear), scale=25)] if colour == FATAL else []
    return [Polygon(points, glow, colours.INK, 4.5), Polygon(points, None, colour, 2.5), *skull]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def hit_chances(table: PublicTable, targets: Sequence[int]) -> Iterator[Shape]:
    for target in targets:
        yield tokens.sights().place(stage.vehicle_point(table, target), scale=46)
    for target in targets:
        chance = percent(HIT_CHANCE[table.vehicles[target].size])
        yield from tag(chance, grid.shifted(stage.vehicle_point(table, target), 8, 25), 12.5, colours.GOLD)
