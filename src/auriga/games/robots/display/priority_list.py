"""The list beside the course: a row for each robot, by priority, with its five registers."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

from auriga.core.i18n import _, cached_by_language
from auriga.games.robots.display import figures
from auriga.games.robots.rules.cards import REGISTERS, Card
from auriga.games.robots.state import RobotsView, RobotView
from auriga.scene import colours
from auriga.scene.draw import box, fitted
from auriga.scene.fonts import shortened, text_width
from auriga.scene.shapes import Bounds, Circle, Figure, Shape, Text

WIDTH, HEIGHT = 51, 100

Slot = Card | Literal["face_down"] | None

_HEAD, _ROW, _PITCH = 7, 15.5, 7.4
_SLOT = Bounds.centred((0, 0), 6.5, 7.8)


def rows(view: RobotsView, names: Sequence[str], active: int | None, shows_own: bool) -> Iterator[Shape]:
    """The origin is its top left corner. Unless `shows_own`, it holds only what every player may see."""
    yield _head(view.register).place()
    for place, seat in enumerate(view.order):
        robot, y = view.robots[seat], -_HEAD - _ROW * (place + 0.5)
        own = view.own.program if shows_own and seat == view.seat else (None,) * REGISTERS
        yield _plate(seat, names[seat], _note(view, robot), seat == active).place((0, y))
        for number, slot in enumerate(slots(robot, own), 1):
            at = _column(number), y - 2.5
            if number == view.register:
                yield _highlight().place(at)
            yield _slot(slot).place(at, opacity=0.45 if number < view.register else 1)


def slots(robot: RobotView, known: Sequence[Card | None]) -> tuple[Slot, ...]:
    """What lies in a robot's registers, for somebody who knows these cards of its program."""
    coming = known[len(robot.revealed) :]
    loaded = robot.ready and not robot.rebooted
    return (*robot.revealed, *((card or "face_down") if loaded else None for card in coming))


def _note(view: RobotsView, robot: RobotView) -> str:
    if view.phase == "programming":
        return _("ready") if robot.ready else _("programming")
    return _("rebooted") if robot.rebooted else ""


def _column(register: int) -> float:
    return WIDTH - 5 - _PITCH * (REGISTERS - register)


@cached_by_language(16)
def _head(register: int) -> Figure:
    title = _("Priority")
    shapes: list[Shape] = [fitted(title, (0, -3), 12, 3.6, colours.GOLD, "left", "bold")]
    for number in range(1, REGISTERS + 1):
        at, lit = (_column(number), -3), number == register
        shapes += [
            Circle(at, 2.7, colours.GOLD if lit else None),
            Text(str(number), at, 3.8, colours.INK if lit else colours.MUTED, font="bold"),
        ]
    return Figure(shapes)


@lru_cache(maxsize=128)
def _plate(seat: int, name: str, note: str, active: bool) -> Figure:
    plate, left = Bounds(0, -7.3, WIDTH, 7.3), _column(1) + _SLOT.left
    room = WIDTH - 3 - left - text_width(note, 3)
    return Figure(
        [
            box(plate, colours.RAISED if active else colours.PANEL, colours.GOLD if active else None, 0.5, 1.6),
            *figures.robot(seat, (6.4, 0), 90, 1.1),
            Text(shortened(name, room, 3.6, "bold"), (left, 4.5), 3.6, colours.PARCHMENT, "left", "bold"),
            Text(note, (WIDTH - 1.8, 4.5), 3, colours.MUTED, "right"),
        ]
    )


@cache
def _highlight() -> Figure:
    return Figure([box(_SLOT.grown(0.5), colours.GOLD, radius=1.4)])


@cache
def _slot(slot: Slot) -> Figure:
    if slot is None:
        return Figure([box(_SLOT, colours.NIGHT, radius=1)])
    if slot == "face_down":
        return Figure([box(_SLOT, colours.EDGE, radius=1), box(_SLOT.grown(-1.1), None, colours.MUTED, 0.25, 0.5)])
    return Figure(
        [box(_SLOT, figures.card_colour(slot), radius=1), figures.icon(slot, colours.WHITE).place(scale=0.54)]
    )
