"""Where a program would take a robot that is alone on the course, worked out by the real rules."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from auriga.core.dice import Dice
from auriga.core.i18n import _, ngettext
from auriga.core.values import Event, replace
from auriga.games.robots import events
from auriga.games.robots.board.course import Course
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import At, Direction
from auriga.games.robots.display import course_art, figures
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.cards import CHOICES, PILES, REGISTERS, Card
from auriga.games.robots.rules.knowledge import public_position
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.state import Robot, RobotsView
from auriga.scene import colours
from auriga.scene.colours import Tone
from auriga.scene.draw import arrow, tag
from auriga.scene.motion import between
from auriga.scene.shapes import Line, Point, Shape


class Ghost(NamedTuple):
    seat: int
    legs: list[tuple[At, At, str]]
    """Each step, with its cause."""
    stops: list[At]
    """Where each register ends."""
    facing: Direction
    fell: bool
    happened: list[Event]
    unsure: bool
    """It stops at a card that is drawn or chosen later."""
    wins: bool

    @property
    def checkpoints(self) -> list[int]:
        """Those that it reaches."""
        return [event.checkpoint for event in self.happened if isinstance(event, events.Reached)]

    def shapes(self, course: Course) -> Iterator[Shape]:
        if not self.stops:
            return

        def spot(at: At) -> Point:
            return course_art.clamped(course, centre(at))

        for number, (start, end, cause) in enumerate(self.legs):
            # The first arrow leaves the robot's face clear.
            tail, tip = (between(spot(start), spot(end), share) for share in (0.05 if number else 0.45, 0.9))
            yield from arrow((between(tip, tail, 1.04), between(tail, tip, 1.08)), colours.INK, 1.3)
            yield from arrow((tail, tip), colours.WHITE if cause == "step" else colours.GOLD, 0.85)
        x, y = spot(self.stops[-1])
        if self.fell:
            yield from (Line(((x - 3, y - 3 * up), (x + 3, y + 3 * up)), colours.DANGER, 1.4) for up in (1, -1))
        else:
            yield from figures.robot(self.seat, (x, y), ANGLES[self.facing], opacity=0.75)
        for stop in dict.fromkeys(self.stops):
            numbers = "·".join(str(number) for number, at in enumerate(self.stops, 1) if at == stop)
            x, y = spot(stop)
            yield from tag(numbers, course_art.clamped(course, (x - 2.4, y + 3.5)), 2.7, colours.GOLD)

    def summary(self) -> tuple[str, Tone]:
        """The result, in words."""
        reached = self.checkpoints
        spam = sum(isinstance(event, events.Damaged) and event.cause == "board_laser" for event in self.happened)
        lines = [_("You reach checkpoint {number}.", number=number) for number in reached]
        if self.wins:
            lines.append(_("That wins the race!"))
        if spam:
            lines.append(ngettext("Lasers deal you {n} damage card.", "Lasers deal you {n} damage cards.", spam))
        if self.fell:
            lines.append(_("You fall in register {number}!", number=len(self.stops)))
        elif self.unsure:
            lines.append(_("From register {number} on, your path cannot be known yet.", number=len(self.stops) + 1))
        lines.append(_("The ghost shows your path if nobody gets in your way."))
        return " ".join(lines), "bad" if self.fell else "good" if reached else "muted"


def ghost_of(floor: Floor, view: RobotsView, program: Sequence[Card | None]) -> Ghost:
    """It runs up to the first gap, or the first card whose effect is not known yet."""
    assert view.seat is not None
    seat, position = view.seat, public_position(view)
    known = [
        card for card in takewhile(lambda card: card and card not in PILES and card not in CHOICES, program) if card
    ]
    registers = tuple((card,) for card in known) + ((),) * (REGISTERS - len(known))
    robots = [Robot()] * len(position.robots)
    robots[seat] = replace(position.robots[seat], registers=registers)
    resolver = Resolver(floor, replace(position, robots=tuple(robots)), Dice(0))
    at, legs = resolver.at(seat), []
    stops: list[At] = []
    while len(stops) < len(known) and not resolver.robots[seat].rebooted and resolver.shared.winner is None:
        first = len(resolver.events)
        run_register(resolver)
        for event in takewhile(lambda event: not isinstance(event, events.Fell), resolver.events[first:]):
            if isinstance(event, events.Moved) and event.motions[0].at != at:
                legs.append((at, event.motions[0].at, str(event.cause)))
                at = event.motions[0].at
        stops.append(at)
    robot = resolver.robots[seat]
    wins = resolver.shared.winner is not None
    unsure = not wins and any(program[len(known) : len(known) + 1])
    return Ghost(seat, legs, stops, robot.facing, robot.rebooted, resolver.events, unsure, wins)
