"""The race as all see it: the course with its robots, the priority rail beside it, and the standings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from auriga.core.i18n import _, language
from auriga.games.robots.cards import PILES, REGISTERS, Card, card_name
from auriga.games.robots.courses.course import Course
from auriga.games.robots.display import board, figures, tiles
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.game import Robots
from auriga.games.robots.state import RobotsView, RobotView
from auriga.games.robots.upgrades import upgrade_name, upgrade_rule
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.fonts import shortened, size_to_fit
from auriga.scene.page import Block, Label, Meter, Sheet
from auriga.scene.shapes import Area, Bounds, Circle, Figure, Point, Scene, Shape, Text

_RAIL_WIDTH, _RAIL_HEIGHT, _ROW = 44, 100, 13.6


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
        self._course = board.bounds_of(game.board)
        self._rail_scale = max(self._course.height, 50) / _RAIL_HEIGHT
        right = self._course.right + (4 + _RAIL_WIDTH) * self._rail_scale
        self._bounds = Bounds(0, -_RAIL_HEIGHT * self._rail_scale, right, 0).grown(board.MARGIN)
        self._picture = board.picture(game.board).place()

    def empty(self) -> Scene:
        cubes = [at for at, square in self.game.floor.squares.items() if square.energy]
        shapes = (self._picture, *(tiles.cube().place(centre(at)) for at in cubes))
        return Scene(self._course.grown(board.MARGIN), shapes)

    def scene(self, view: RobotsView, moving: Mapping[int, Stance] | None = None, active: int | None = None) -> Scene:
        shapes: list[Shape] = [self._picture]
        for at, count in Counter(view.cubes).items():
            x, y = centre(at)
            shapes += [tiles.cube().place((x + 0.5 * n, y + 0.5 * n)) for n in range(count)]
        stances = {seat: stance_of(robot) for seat, robot in enumerate(view.robots) if robot.at} | dict(moving or {})
        if active in stances:
            shapes.append(Circle(stances[active].at, 5.6, colours.faded(colours.GOLD, 0.45), colours.WHITE, 0.35))
        for seat, stance in stances.items():
            shapes += figures.robot(seat, *stance)
        rail = Figure(self._rail(view, active))
        shapes.append(rail.place((self._course.right + 4 * self._rail_scale, 0), scale=self._rail_scale))
        return Scene(self._bounds, tuple(shapes), _tips(self.game.board, language()))

    def _rail(self, view: RobotsView, active: int | None) -> Iterator[Shape]:
        """Who goes when, and with which card."""
        yield _rail_head(view.register, language()).place()
        for place, seat in enumerate(view.order):
            robot = view.robots[seat]
            if robot.rebooted:
                note = _("rebooted")
            elif view.phase == "programming":
                note = _("ready") if robot.ready else _("programming")
            else:
                note = card_name(robot.card) if robot.card else ""
            card = None if robot.rebooted else robot.card
            row = _rail_row(seat, self.game.seats[seat].name, note, card, seat == active)
            yield row.place((0, -18 - _ROW * (place + 0.5)))

    def side(self, view: RobotsView, active: int | None = None) -> tuple[Block, ...]:
        sheets = [self._sheet(view, seat, active) for seat in view.standings]
        piles = " · ".join(f"{card_name(card)} {view.piles[card]}" for card in PILES)
        return (*sheets, Label(_("Damage piles: {piles}", piles=piles), "muted"))

    def _sheet(self, view: RobotsView, seat: int, active: int | None) -> Sheet:
        robot, finish = view.robots[seat], len(self.game.floor.checkpoints)
        damage = Counter(card for card in robot.extras if card in PILES)
        tips = [f"{upgrade_name(upgrade)}: {upgrade_rule(upgrade)}" for upgrade in robot.upgrades]
        tips += [f"{card_name(card)} × {count}" for card, count in Counter(robot.extras).items()]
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


@lru_cache(maxsize=4)
def _tips(course: Course, _language: str) -> tuple[Area, ...]:
    tips = ((at, board.description(square)) for at, square in course.squares())
    return tuple(Area(("square", at), tiles.outline(at), tip, focusable=False) for at, tip in tips if tip)


@lru_cache(maxsize=16)
def _rail_head(register: int, _language: str) -> Figure:
    shapes: list[Shape] = []
    for number in range(1, REGISTERS + 1):
        at, lit = (number * 8.8 - 4.4, -4), number == register
        shapes += [
            box(Bounds.centred(at, 7.6, 7.6), colours.GOLD if lit else colours.PANEL, colours.EDGE, 0.25, 1.2),
            Text(str(number), at, 5, colours.INK if lit else colours.MUTED, font="bold"),
        ]
    return Figure([*shapes, Text(_("Priority"), (0.6, -14), 4.2, colours.GOLD, "left", "title")])


@lru_cache(maxsize=512)
def _rail_row(seat: int, name: str, note: str, card: Card | None, active: bool) -> Figure:
    plate = Bounds(0, -6.2, _RAIL_WIDTH, 6.2)
    shapes: list[Shape] = [
        box(plate, colours.RAISED if active else colours.PANEL, colours.GOLD if active else None, 0.5, 1.6),
        *figures.robot(seat, (5.8, 0), 90, 0.9),
        Text(shortened(name, 21, 3.7, "bold"), (11.5, 2.4 * bool(note)), 3.7, colours.PARCHMENT, "left", "bold"),
        Text(note, (11.5, -2.4), size_to_fit(note, 21.5 if card else 31, 3.3), colours.MUTED, "left"),
    ]
    if card is not None:
        shapes += [
            box(Bounds.centred((38.4, 0), 9, 10.2), figures.card_colour(card), radius=1.2),
            figures.icon(card, colours.WHITE).place((38.4, 0), scale=0.7),
        ]
    return Figure(shapes)
