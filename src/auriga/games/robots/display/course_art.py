"""A course's picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from auriga.core.i18n import _, ngettext
from auriga.games.robots.board.course import BLUE, START_BOARD, Course, Square
from auriga.games.robots.board.floor import Floor, floor_of
from auriga.games.robots.board.grid import ABOUT, DIRECTIONS, RIGHT, At, Direction, bend, beside, turned
from auriga.games.robots.display import tiles
from auriga.games.robots.display.tiles import ANGLES, SIZE, centre
from auriga.scene import colours
from auriga.scene.draw import box, polar
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Point, Shape, Text

MARGIN = 3


def bounds_of(course: Course) -> Bounds:
    return Bounds(0, -course.height * SIZE, course.width * SIZE, 0)


def clamped(course: Course, point: Point) -> Point:
    """The nearest point on the course, so that a robot going over the edge stays on the screen."""
    left, bottom, right, top = bounds_of(course)
    return min(max(point[0], left), right), min(max(point[1], bottom), top)


@lru_cache(maxsize=8)
def picture(course: Course) -> Figure:
    floor = floor_of(course)
    squares = floor.squares
    shapes: list[Shape] = [
        box(Bounds.centred(centre(at), SIZE + 2, SIZE + 2), "#0d0b0a")
        for at in squares
        if any(beside(at, side) not in squares for side in DIRECTIONS)
    ]
    for at, square in squares.items():
        shapes += ground(square, centre(at), belt_turns(floor, at), sum(at) % 2 == 1)
    shapes += _seams(floor)
    for at, laser in floor.emitters:
        end = (at, *floor.line(at, laser.direction))[-1]
        shapes += beam(centre(at), polar(centre(end), SIZE / 2, ANGLES[laser.direction]), laser.direction, laser.beams)
    for at, square in squares.items():
        shapes += raised_parts(square, centre(at), course.start_direction)
    shapes += [tiles.wall().place(centre(at), ANGLES[side]) for at, side in sorted(floor.walls) if side in "ES"]
    return Figure(shapes)


def cubes(squares: Iterable[At]) -> Iterator[Shape]:
    """An energy cube for each time that a square is named."""
    for at, count in Counter(squares).items():
        x, y = centre(at)
        yield from (tiles.cube().place((x + 0.5 * n, y + 0.5 * n)) for n in range(count))


def belt_turns(floor: Floor, at: At) -> tuple[int, ...]:
    """R35: a belt is drawn with a lane from each belt that feeds it, so that the picture shows R20's turn."""
    if (own := floor.squares[at].belt) is None:
        return ()
    turns = set()
    for travel in DIRECTIONS:
        feeder = floor.squares.get(origin := beside(at, travel, -1))
        feeds = feeder and feeder.belt and feeder.belt.exit == travel and floor.ahead(origin, travel)
        if feeds and travel != turned(own.exit, ABOUT):
            turns.add(bend(travel, own.exit))
    return tuple(sorted(turns, key=abs)) or (0,)


def ground(square: Square, at: Point, turns: tuple[int, ...] = (0,), shaded: bool = False) -> Iterator[Shape]:
    """The parts of a square that are drawn under the beams."""
    colour = tiles.START_PLATE if square.board == START_BOARD else tiles.PLATE
    yield tiles.plate(colours.darker(colour, 0.05) if shaded else colour).place(at)
    if square.belt:
        yield tiles.belt(square.belt.speed, turns).place(at, ANGLES[square.belt.exit])
    if square.gear:
        yield tiles.gear(square.gear).place(at)
    if square.energy is not None:
        yield tiles.socket().place(at)
    if square.pit:
        yield tiles.pit().place(at)


def raised_parts(square: Square, at: Point, start_direction: Direction) -> Iterator[Shape]:
    """The parts of a square that are drawn over the beams."""
    small = 0.7 if square.elements else 1
    if square.panel:
        angle = ANGLES[square.panel.direction]
        yield tiles.panel().place(at, angle)
        numbers = " ".join(map(str, square.panel.registers))
        size = 3 if len(square.panel.registers) <= 3 else 2.2
        yield Text(numbers, polar(at, -2.3, angle), size, colours.INK, font="bold", angle=(angle + 90) % 180)
    if square.start:
        yield tiles.start().place(at, ANGLES[start_direction], small)
        yield Text(str(square.start), at, 4 * small, colours.WHITE, font="bold")
    if square.token:
        yield tiles.token(square.token).place(at, scale=small)
    if square.checkpoint:
        yield tiles.checkpoint(square.checkpoint).place(at, scale=small)
    if square.antenna:
        yield tiles.antenna().place(at, ANGLES[square.antenna])
    for laser in square.lasers:
        yield tiles.emitter(laser.beams).place(at, ANGLES[laser.direction])


def alone(square: Square) -> Iterator[Shape]:
    """One square by itself on the origin."""
    yield from ground(square, (0, 0))
    for laser in square.lasers:
        yield from beam((0, 0), polar((0, 0), SIZE / 2, ANGLES[laser.direction]), laser.direction, laser.beams)
    yield from raised_parts(square, (0, 0), "E")
    if square.energy:
        yield tiles.cube().place()
    yield from (tiles.wall().place(angle=ANGLES[side]) for side in square.walls)


def sample(square: Square) -> Figure:
    """One square, 1 across."""
    return Figure([Figure(alone(square)).place(scale=1 / SIZE)])


def beam(
    start: Point, end: Point, direction: Direction, beams: int, colour: Colour = tiles.BEAM, power: float = 1
) -> Iterator[Shape]:
    """From the muzzle on one square to a point."""
    angle = ANGLES[direction]
    for offset in tiles.beam_offsets(beams):
        ends = polar(polar(start, -2.2, angle), offset, angle + 90), polar(end, offset, angle + 90)
        yield Line(ends, colours.faded(colour, 0.25), 1.1 * power)
        yield Line(ends, colour, 0.35 * power)


def _seams(floor: Floor) -> Iterator[Shape]:
    for at, square in floor.squares.items():
        corners = tiles.outline(at)
        for to, ends in ((beside(at, "E"), corners[1:3]), (beside(at, "S"), corners[:2])):
            if to in floor.squares and floor.squares[to].board != square.board:
                yield Line(ends, tiles.RUBBER, 0.6)


def description(square: Square) -> str:
    """What a square does, for its tooltip."""
    belt, panel = square.belt, square.panel
    lines = [
        square.pit and _("Pit: a robot that enters it reboots."),
        belt
        and (
            _("Blue express belt: carries a robot two squares.")
            if belt.speed == BLUE
            else _("Green belt: carries a robot one square.")
        ),
        square.gear and (_("Gear: turns a robot right.") if square.gear == RIGHT else _("Gear: turns a robot left.")),
        panel and _("Panel: pushes in registers {numbers}.", numbers=", ".join(map(str, panel.registers))),
        square.energy is not None and _("Energy: end a register here for its cube, or register 5 for 1 more."),
        square.antenna and _("Antenna: the nearest robot acts first. It blocks like a wall."),
        square.checkpoint and _("Checkpoint {number}: end a register here, in order.", number=square.checkpoint),
        square.walls and _("Wall: stops robots and beams."),
        square.start and _("Start square: its robot comes back here if it falls on the start board."),
        square.token
        and (
            _("Reboot token: robots that fall on a board with no token come back here.")
            if square.board == START_BOARD
            else _("Reboot token: robots that fall on this board come back here.")
        ),
        *(ngettext("Laser: {n} beam, 1 SPAM.", "Laser: {n} beams, 1 SPAM each.", each.beams) for each in square.lasers),
    ]
    return "\n".join(line for line in lines if isinstance(line, str))
