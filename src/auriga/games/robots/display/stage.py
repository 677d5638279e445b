"""The race as all see it: the course with its robots, the priority rail beside it, and the standings."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from auriga.core.i18n import _, cached_by_language
from auriga.games.robots.board.course import Course
from auriga.games.robots.display import course_art, figures, rail, tiles
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import CARDS, PILES, card_name, counted
from auriga.games.robots.rules.upgrades import upgrade_name, upgrade_rule
from auriga.games.robots.state import RobotsView, RobotView
from auriga.scene import colours
from auriga.scene.draw import box, fitted
from auriga.scene.page import Block, Meter, Picture, Sheet
from auriga.scene.shapes import Area, Bounds, Circle, Figure, Point, Scene, Shape, Text


class Stance(NamedTuple):
    """A robot between squares, in an animation."""

    at: Point
    angle: float
    scale: float = 1
    opacity: float = 1


def stance_of(robot: RobotView) -> Stance:
    assert robot.at is not None
    return Stance(centre(robot.at), ANGLES[robot.facing])


class Stage:
    def __init__(self, game: Robots) -> None:
        self.game = game
        self.is_private = sum(seat.is_human for seat in game.seats) <= 1
        """Nobody else is at the screen, so a player's own program may be shown while it runs."""
        self._course = course_art.bounds_of(game.board)
        self._rail_scale = max(self._course.height, 50) / rail.HEIGHT
        right = self._course.right + (4 + rail.WIDTH) * self._rail_scale
        self._bounds = Bounds(0, -rail.HEIGHT * self._rail_scale, right, 0).grown(course_art.MARGIN)
        self._picture = course_art.picture(game.board).place()

    def name(self, view: RobotsView) -> str:
        """Of the seat whose view it is."""
        assert view.seat is not None
        return self.game.seats[view.seat].name

    def empty(self) -> Scene:
        return Scene(self._course.grown(course_art.MARGIN), (self._picture, *course_art.cubes(self.game.floor.cubes)))

    def scene(self, view: RobotsView, moving: Mapping[int, Stance] | None = None, active: int | None = None) -> Scene:
        shapes: list[Shape] = [self._picture, *course_art.cubes(view.cubes)]
        stances = {seat: stance_of(robot) for seat, robot in enumerate(view.robots) if robot.at} | dict(moving or {})
        stances = {
            seat: each._replace(at=course_art.in_sight(self.game.board, each.at)) for seat, each in stances.items()
        }
        if active in stances:
            shapes.append(Circle(stances[active].at, 5.6, colours.faded(colours.GOLD, 0.45), colours.WHITE, 0.35))
        for seat, stance in stances.items():
            shapes += figures.robot(seat, *stance)
        rows = Figure(rail.rail(view, [seat.name for seat in self.game.seats], active, self.is_private))
        shapes.append(rows.place((self._course.right + 4 * self._rail_scale, 0), scale=self._rail_scale))
        return Scene(self._bounds, tuple(shapes), _tips(self.game.board))

    def side(self, view: RobotsView, active: int | None = None) -> tuple[Block, ...]:
        sheets = [self._sheet(view, seat, active) for seat in view.standings]
        return (*sheets, Picture(_piles(tuple(view.piles[card] for card in PILES)), 24))

    def _sheet(self, view: RobotsView, seat: int, active: int | None) -> Sheet:
        robot, finish = view.robots[seat], len(self.game.floor.checkpoints)
        damage = Counter(card for card in robot.extras if card in PILES)
        tips = [f"{upgrade_name(upgrade)}: {upgrade_rule(upgrade)}" for upgrade in robot.upgrades]
        tips += counted(robot.extras)
        return Sheet(
            seat,
            self.game.seats[seat].name,
            _("to checkpoint {number}", number=robot.checkpoints + 1) if robot.checkpoints < finish else _("Winner"),
            (
                Meter(_("Checkpoints"), robot.checkpoints, finish),
                Meter(_("Energy"), robot.energy, 10, tiles.ENERGY),
                Meter(_("Damage"), damage.total(), 15, colours.DANGER),
            ),
            ", ".join(map(upgrade_name, robot.upgrades)),
            "\n".join(tips),
            active=seat == active,
        )


@cached_by_language(4)
def _tips(course: Course) -> tuple[Area, ...]:
    tips = ((at, course_art.description(square)) for at, square in course.squares())
    return tuple(Area(("square", at), tiles.outline(at), tip, focusable=False) for at, tip in tips if tip)


@cached_by_language(16)
def _piles(sizes: tuple[int, ...]) -> Scene:
    """How many cards each damage pile has left."""
    title = _("Damage piles")
    shapes: list[Shape] = [fitted(title, (0, 0), 84, 13, colours.MUTED, "left")]
    areas = []
    for place, (card, size) in enumerate(zip(PILES, sizes, strict=True)):
        x = 100 + 47 * place
        shapes += [
            box(Bounds.centred((x, 0), 20, 22), figures.card_colour(card), radius=3),
            figures.icon(card, colours.WHITE).place((x, 0), scale=1.6),
            Text(str(size), (x + 13, 0), 14, colours.PARCHMENT, "left", "bold"),
        ]
        tip = f"{card_name(card)}: {_(CARDS[card][1])}"
        areas.append(Area(("pile", card), Bounds(x - 10, -11, x + 32, 11).corners, tip, focusable=False))
    return Scene(Bounds(0, -12, 276, 12), (Figure(shapes).place(),), tuple(areas))
