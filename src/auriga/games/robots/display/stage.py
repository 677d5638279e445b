"""The course with its robots, and the priority list beside it."""

from collections.abc import Mapping
from typing import NamedTuple

from auriga.core.i18n import cached_by_language
from auriga.games.robots.board.course import Course
from auriga.games.robots.display import course_art, figures, priority_list, tiles
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.game import Robots
from auriga.games.robots.state import RobotsView, RobotView
from auriga.scene import colours
from auriga.scene.shapes import Area, Bounds, Circle, Figure, Point, Scene, Shape


class Placement(NamedTuple):
    """A robot between squares, in an animation."""

    at: Point
    angle: float
    scale: float = 1
    opacity: float = 1


def placement_of(robot: RobotView) -> Placement:
    assert robot.at is not None
    return Placement(centre(robot.at), ANGLES[robot.facing])


class Stage:
    def __init__(self, game: Robots) -> None:
        self.game = game
        self.is_private = sum(seat.is_human for seat in game.seats) <= 1
        """Nobody else is at the screen, so a player's own program may be shown while it runs."""
        self._course = course_art.bounds_of(game.board)
        self._list_scale = max(self._course.height, 50) / priority_list.HEIGHT
        right = self._course.right + (4 + priority_list.WIDTH) * self._list_scale
        self._bounds = Bounds(0, -priority_list.HEIGHT * self._list_scale, right, 0).grown(course_art.MARGIN)
        self._picture = course_art.picture(game.board).place()

    def name(self, view: RobotsView) -> str:
        """Of the seat whose view it is."""
        assert view.seat is not None
        return self.game.seats[view.seat].name

    def empty(self) -> Scene:
        return Scene(self._course.grown(course_art.MARGIN), (self._picture, *course_art.cubes(self.game.floor.cubes)))

    def scene(
        self, view: RobotsView, moving: Mapping[int, Placement] | None = None, active: int | None = None
    ) -> Scene:
        shapes: list[Shape] = [self._picture, *course_art.cubes(view.cubes)]
        placements = {seat: placement_of(robot) for seat, robot in enumerate(view.robots) if robot.at} | dict(
            moving or {}
        )
        placements = {
            seat: each._replace(at=course_art.clamped(self.game.board, each.at)) for seat, each in placements.items()
        }
        if active in placements:
            shapes.append(Circle(placements[active].at, 5.6, colours.faded(colours.GOLD, 0.45), colours.WHITE, 0.35))
        for seat, placement in placements.items():
            shapes += figures.robot(seat, *placement)
        rows = Figure(priority_list.rows(view, [seat.name for seat in self.game.seats], active, self.is_private))
        shapes.append(rows.place((self._course.right + 4 * self._list_scale, 0), scale=self._list_scale))
        return Scene(self._bounds, tuple(shapes), _tips(self.game.board))


@cached_by_language(4)
def _tips(course: Course) -> tuple[Area, ...]:
    tips = ((at, course_art.description(square)) for at, square in course.squares())
    return tuple(Area(("square", at), tiles.outline(at), tip, focusable=False) for at, tip in tips if tip)
