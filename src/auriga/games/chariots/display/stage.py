"""The arena with chariots on it, and the marks that are laid over them."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from auriga.games.chariots.display.arena_art import arena_art, arena_bounds
from auriga.games.chariots.display.art import at_pose, chariot_at, ghost_art
from auriga.games.chariots.display.dolphins import dolphins, laps_counted
from auriga.games.chariots.display.models.chariot import UNHURT, Condition, shadow_art, wreck_art
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.path import Path
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize, TemplateSet
from auriga.scene import colours, draw
from auriga.scene.fonts import text_width
from auriga.scene.shapes import Area, Bounds, Circle, Colour, Figure, Line, Point, Polygon, Scene, Shape

CLEAR, WARNING, HARM = "#1f8a4c", "#d97a12", "#d02f1d"
VIEW_SHAPE = 1.9
"""A close-up's width over its height."""
_BURST = Figure(
    [
        Polygon(draw.star((0, 0), 1, 0.45, 8), HARM, colours.WHITE, 0.1),
        Polygon(draw.star((0, 0), 0.5, 0.22, 8), "#ffe27a"),
    ]
)


@lru_cache(maxsize=32)
def _outline(size: ChariotSize, colour: Colour, dashed: bool) -> Figure:
    corners = Bounds.centred((0, 0), size.length, size.width).corners
    if dashed:
        return Figure([Line((*corners, corners[0]), colour, size.sideways(1.5), size.sideways(5))])
    return Figure([Polygon(corners, None, colour, size.sideways(2.2))])


class Stage:
    def __init__(self, arena: Arena, templates: TemplateSet, rules: Rulebook | None = None) -> None:
        """Without the rules, no damage shows."""
        self._rules = rules
        self.arena, self.templates, self.size = arena, templates, templates.chariot
        self.bounds = arena_bounds(arena)

    def scene(self, drawn: Iterable[Shape] = (), areas: Iterable[Area] = (), bounds: Bounds | None = None) -> Scene:
        return Scene(bounds or self.bounds, (arena_art(self.arena).place(), *drawn), tuple(areas))

    def field(self, race: Race, is_far: bool = False) -> list[Shape]:
        """The lap counter, and every chariot that is on the table."""
        return [*self.dolphins(race), *self.chariots(race, (), is_far)]

    def dolphins(self, race: Race) -> list[Shape]:
        return dolphins(self.arena, laps_counted(self.arena, race))

    def chariots(self, race: Race, without: Collection[int], is_far: bool) -> list[Shape]:
        shown = ((seat, each) for seat, each in enumerate(race.chariots) if each.on_table and seat not in without)
        return [shape for seat, each in shown for shape in self.chariot(seat, each, is_far, each.pose)]

    def chariot(
        self, seat: int, chariot: Chariot, is_far: bool, pose: Pose, gait: int | None = None, opacity: float = 1
    ) -> list[Shape]:
        """With its shadow and its damage, at any pose."""
        size = self.size
        if chariot.status == "wrecked":
            return [at_pose(wreck_art(size, seat), pose, opacity)]
        condition = Condition.of(self._rules, chariot) if self._rules else UNHURT
        shadow = Pose(pose.x + size.sideways(1.8), pose.y - size.sideways(2.4), pose.heading)
        return [
            at_pose(shadow_art(size), shadow, opacity),
            *chariot_at(size, seat, pose, opacity, condition, gait, is_far),
        ]

    def close_up(self, points: Iterable[Point], lengths: float = 14) -> Bounds:
        """A view of some points that is at least so many chariots long, and keeps within the arena if it can."""
        wanted, whole = Bounds.around(points).grown(self.size.length * 0.7), self.bounds
        width = max(wanted.width, wanted.height * VIEW_SHAPE, self.size.length * lengths)
        if width >= whole.width:
            return Bounds.around([*whole.corners, *wanted.corners])
        height = width / VIEW_SHAPE
        x = _centred((wanted.left, wanted.right), (whole.left, whole.right), width)
        y = _centred((wanted.bottom, wanted.top), (whole.bottom, whole.top), height)
        return Bounds.centred((x, y), width, height)

    def halo(self, pose: Pose) -> Shape:
        """Under the chariot whose turn it is."""
        return Circle(pose.centre, self.size.radius * 1.3, "#ffffff33", "#ffffffdd", self.size.sideways(1.8))

    def footprint(self, pose: Pose) -> tuple[Point, ...]:
        return tuple(self.size.corners(pose))

    def ghost(self, seat: int, pose: Pose, colour: Colour) -> list[Shape]:
        return [at_pose(ghost_art(self.size, seat), pose), self.outline(pose, colour)]

    def outline(self, pose: Pose, colour: Colour, dashed: bool = False) -> Shape:
        return at_pose(_outline(self.size, colour, dashed), pose)

    def trail(self, path: Path, share: float, colour: Colour) -> Sequence[Shape]:
        return draw.from_shapely(shapes.trail(self.size, path, share), colours.faded(colour, 0.24))

    def burst(self, at: Point, times: float = 1) -> list[Shape]:
        """A point of contact."""
        return [_BURST.place(at, scale=self.size.sideways(13) * times)]

    def tag(self, text: str, pose: Pose, colour: Colour = colours.PARCHMENT, rise: float = 0) -> list[Shape]:
        """A label by a chariot, which can be read with the whole arena in sight."""
        size = self.bounds.width / 62
        away = self.size.radius + size * (1 + rise)
        y = pose.y + away if pose.y + self.size.radius + 3 * size < self.bounds.top else pose.y - away
        room, middle = max((self.bounds.width - text_width(text, size, "bold")) / 2 - size, 0), self.bounds.centre[0]
        return draw.tag(text, (min(max(pose.x, middle - room), middle + room), y), size, colour)


def _centred(wanted: tuple[float, float], whole: tuple[float, float], span: float) -> float:
    """Along one axis, the middle of a view that shows what is wanted, and as little as it can beyond the whole."""
    middle, room = sum(whole) / 2, max(whole[1] - whole[0] - span, 0) / 2
    low, high = min(middle - room, wanted[0] + span / 2), max(middle + room, wanted[1] - span / 2)
    return min(max(sum(wanted) / 2, low), high)
