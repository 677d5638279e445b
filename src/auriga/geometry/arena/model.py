"""An arena as its file and a save hold it (A1, A5, A6). `walls` makes its geometry, and `checks` finds its faults."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import force_setattr

from auriga.core.files import parsers
from auriga.core.values import Value
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import TemplateSet

LEAST_TABLE, MOST_TABLE = 50, 50_000
LEAST_SPINA = 1
"""The least radius of a spina or an obstacle, and the least length of a section."""
MOST_SECTIONS = 200
MOST_CORNERS = 10_000
"""Of all an arena's outlines together."""
MOST_OBSTACLES = 200
MOST_PLACES = 24
MOST_STAGGER = 1000
MOST_LAPS = 20
MOST_PLAYERS = 8

Direction = Literal["anticlockwise", "clockwise"]
DIRECTIONS: tuple[Direction, ...] = ("anticlockwise", "clockwise")

_Size = Annotated[float, Meta(ge=0, le=MOST_TABLE)]
_Section = Annotated[float, Meta(ge=LEAST_SPINA, le=MOST_TABLE)]
_Coordinate = Annotated[float, Meta(ge=-MOST_TABLE, le=MOST_TABLE)]
_Point = tuple[_Coordinate, _Coordinate]

Corner = tuple[_Coordinate, _Coordinate, _Size]
"""x, y, and the radius that rounds it off: 0 for a sharp corner."""
Outline = Annotated[tuple[Corner, ...], Meta(max_length=MOST_CORNERS)]
"""Corners, either way round."""


class _Part(Value, frozen=True, omit_defaults=True):
    """What keeps its default stays out of a save, so a plain stadium's JSON has only a stadium's keys."""

    def __post_init__(self) -> None:
        # msgspec leaves out only the default object itself, and not an equal one such as unpickling makes.
        for name, default in zip(reversed(self.__struct_fields__), reversed(self.__struct_defaults__), strict=False):
            if getattr(self, name) == default:
                force_setattr(self, name, default)


class Table(_Part, frozen=True):
    """A rectangle about the origin, or else an outline. Then `length` and `width` are the span of its corners."""

    length: _Size
    width: _Size
    corner_radius: _Size = field(default_factory=float)  # With a factory it is saved even when it is 0.
    outline: Outline = ()

    @classmethod
    def outlined(cls, corners: Iterable[Corner]) -> "Table":
        outline = tuple(corners)
        xs, ys, _radii = zip(*outline, strict=True)
        return cls(max(xs) - min(xs), max(ys) - min(ys), outline=outline)

    @property
    def corners(self) -> Outline:
        """Its outline, however it was given."""
        x, y, radius = self.length / 2, self.width / 2, self.corner_radius
        return self.outline or ((-x, -y, radius), (x, -y, radius), (x, y, radius), (-x, y, radius))


class Spina(_Part, frozen=True):
    """Sections in a row with a round end on each side, or else an outline. Then it has no radius or sections."""

    radius: _Size
    sections: Annotated[tuple[_Section, ...], Meta(max_length=MOST_SECTIONS)]
    centre: _Point = (0.0, 0.0)
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    far_radius: _Section | None = None
    """Of the end towards +x, if that differs."""
    outline: Outline = ()

    @classmethod
    def outlined(cls, corners: Iterable[Corner]) -> "Spina":
        return cls(0.0, (), outline=tuple(corners))

    @property
    def length(self) -> float:
        """Of its straight part."""
        return math.fsum(self.sections)

    @property
    def radii(self) -> tuple[float, float]:
        """Of the ends towards −x and +x."""
        return self.radius, self.far_radius or self.radius

    @property
    def frame(self) -> Pose:
        """Its centre, heading along its sections."""
        return Pose(*self.centre, self.angle)


NO_SPINA = Spina(0.0, ())
"""That of a bare table."""


class Obstacle(_Part, frozen=True):
    """A disc, or else an outline. It may overlap a wall or another obstacle."""

    at: _Point = (0.0, 0.0)
    radius: _Size = 0.0
    outline: Outline = ()

    @property
    def spot(self) -> Point:
        """A point by which to mark it."""
        return self.outline[0][:2] if self.outline else self.at


class Start(_Part, frozen=True):
    line: tuple[_Point, _Point] | None = None
    """As it was given; `finish_line` has the one that counts."""
    places: Annotated[tuple[Pose, ...], Meta(max_length=MOST_PLACES)] = ()
    """The grid, if it is placed by hand."""
    stagger: Annotated[float, Meta(ge=-MOST_STAGGER, le=MOST_STAGGER)] = 0.0


class Arena(_Part, frozen=True, cache_hash=True):
    name: Annotated[str, Meta(max_length=parsers.MOST_LETTERS)]
    laps: Annotated[int, Meta(ge=1, le=MOST_LAPS)]
    table: Table
    spina: Spina
    obstacles: Annotated[tuple[Obstacle, ...], Meta(max_length=MOST_OBSTACLES)] = ()
    direction: Direction = "anticlockwise"
    start: Start = Start()
    players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None = None
    """The field that it is meant for."""
    rules: tuple[tuple[str, bool | int | str], ...] = ()
    """The options that its file sets, each with its key. Geometry only carries them."""
    templates: TemplateSet | None = None
    """The set that its file holds."""

    @property
    def is_bare(self) -> bool:
        """Whether it has no spina. It can then be measured on, but not raced."""
        return not (self.spina.radius or self.spina.outline)

    @property
    def is_stadium(self) -> bool:
        """Whether it is a plain stadium: an even spina along the middle of a rectangle, with the usual line."""
        spina = self.spina
        is_plain_spina = spina.centre == (0, 0) and not spina.angle and spina.radii[0] == spina.radii[1] > 0
        return is_plain_spina and not (self.table.outline or spina.outline or self.obstacles or self.start.line)

    @property
    def sense(self) -> int:
        """1 if the race runs anticlockwise, and -1 if clockwise."""
        return 1 if self.direction == "anticlockwise" else -1

    @property
    def outlines(self) -> dict[str, Outline]:
        """Those that it has, by their keys in the file."""
        every = {"table.outline": self.table.outline, "spina.outline": self.spina.outline}
        every |= {f"obstacles.{number}.outline": each.outline for number, each in enumerate(self.obstacles, 1)}
        return {key: outline for key, outline in every.items() if outline}
