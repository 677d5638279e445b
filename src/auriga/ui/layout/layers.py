"""A frame once it is laid out: layers to paint, and the spots in them that answer to a player."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from auriga.scene.shapes import Area, Bounds, Point, Shape
from auriga.ui.layout.panels import Control

BOARD = "board"


@dataclass(frozen=True, slots=True, eq=False)
class Layer:
    clip: Bounds
    """Its place on the screen; nothing shows or answers outside it."""
    shapes: Sequence[Shape]
    areas: Sequence[tuple[Area, Control | None]] = ()
    origin: Point = (0, 0)
    scale: float = 1
    pane: str = ""
    """The part of the screen that it belongs to, which pans or scrolls as one."""
    is_scene: bool = False

    def local(self, point: Point) -> Point:
        """A point of the screen, in this layer's own units."""
        return (point[0] - self.origin[0]) / self.scale, (point[1] - self.origin[1]) / self.scale

    def on_screen(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def spot_at(self, point: Point) -> "Spot | None":
        if not self.clip.holds(point):
            return None
        local = self.local(point)
        return next((Spot(self, area, control) for area, control in reversed(self.areas) if area.holds(local)), None)


class Spot(NamedTuple):
    layer: Layer
    area: Area
    control: Control | None

    @property
    def target(self) -> Hashable:
        return self.area.target

    @property
    def outline(self) -> tuple[Point, ...]:
        return tuple(map(self.layer.on_screen, self.area.points))

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.outline)

    def local(self, point: Point) -> Point | None:
        """Where a gesture says that it happened: only scenes have points."""
        return self.layer.local(point) if self.layer.is_scene else None


@dataclass(frozen=True, slots=True)
class Layout:
    live: Sequence[Layer]
    behind: Sequence[Layer] = ()
    """What a dialog covers."""

    def spots(self) -> list[Spot]:
        return [Spot(layer, *each) for layer in self.live for each in layer.areas]

    def find(self, target: Hashable) -> Spot | None:
        return None if target is None else next((spot for spot in self.spots() if spot.target == target), None)

    def layer_at(self, point: Point) -> Layer | None:
        return next((layer for layer in reversed(self.live) if layer.pane and layer.clip.holds(point)), None)

    def spot_at(self, point: Point) -> Spot | None:
        return next(filter(None, (layer.spot_at(point) for layer in reversed(self.live))), None)

    def pane(self, name: str) -> Layer | None:
        return next((layer for layer in self.live if layer.pane == name), None)
