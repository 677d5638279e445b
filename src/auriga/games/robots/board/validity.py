"""R34: what makes a course valid."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from auriga.core.i18n import _, cached_by_language
from auriga.games.robots.board.course import START_BOARD, Course
from auriga.games.robots.board.floor import Floor, floor_of
from auriga.games.robots.board.grid import DIRECTIONS, At, beside, flood

STARTS = 6
MOST_CHECKPOINTS = 6


class Fault(NamedTuple):
    reason: str
    at: At | None = None
    is_minor: bool = False
    """The course can be raced all the same, so an imported map only gets a warning."""
    remedy: str = ""
    """What that warning adds: how the race then goes."""

    def __str__(self) -> str:
        if self.at is None:
            return self.reason
        return _("cell ({x}, {y}): {reason}", x=self.at[0], y=self.at[1], reason=self.reason)


def board_letter(board: int) -> str:
    """
    >>> board_letter(START_BOARD), board_letter(1)
    ('*', 'A')
    """
    return "*" if board == START_BOARD else chr(ord("A") + board - 1)


@cached_by_language(4)
def find_faults(course: Course) -> tuple[list[Fault], list[Fault]]:
    """The faults that stop a race, and the warnings. In a course that is not strict, minor faults are warnings."""
    floor = floor_of(course)
    checks = (_squares, _antenna, _starts, _checkpoints, _boards, _tokens, _walks)
    faults = [fault for check in checks for fault in check(floor)]
    if course.strict:
        return faults, list(_stuck_panels(floor))
    warnings = [fault._replace(reason=f"{fault.reason} {fault.remedy}".strip()) for fault in faults if fault.is_minor]
    return [fault for fault in faults if not fault.is_minor], [*warnings, *_stuck_panels(floor)]


def facts(course: Course) -> dict[str, object]:
    """What `auriga check` tells of a course."""
    floor = floor_of(course)
    squares = floor.squares.values()
    speeds = [square.belt.speed for square in squares if square.belt]
    return {
        "name": course.name,
        "width": course.width,
        "height": course.height,
        "antenna": list(floor.antennas[0][0]) if floor.antennas else None,
        "counts": {
            "checkpoints": len(floor.checkpoints),
            "start_points": len(floor.starts),
            "pits": sum(square.pit for square in squares),
            "gears": sum(square.gear != 0 for square in squares),
            "energy_spaces": sum(square.energy is not None for square in squares),
            "push_panels": sum(square.panel is not None for square in squares),
            "green_belts": speeds.count(1),
            "blue_belts": speeds.count(2),
        },
    }


def _squares(floor: Floor) -> Iterator[Fault]:
    for at, square in floor.squares.items():
        if square.markers and at not in floor.safe:
            yield Fault(_("no robot can stand here; move the start, token or checkpoint."), at)
        elif square.markers and square.markers + square.elements > 1:
            reason = _("a start, token or checkpoint should have a floor square to itself.")
            yield Fault(reason, at, is_minor=True, remedy=_("It stays where it is."))
        if square.elements > 1:
            reason = _("a square should be only one of pit, belt, gear, panel, energy and antenna.")
            yield Fault(reason, at, is_minor=True)


def _stuck_panels(floor: Floor) -> Iterator[Fault]:
    for at, square in floor.squares.items():
        if square.panel and floor.ahead(at, square.panel.direction) is None:
            yield Fault(_("this panel pushes into a wall, so it moves nobody."), at)


def _antenna(floor: Floor) -> Iterator[Fault]:
    if not floor.antennas:
        yield Fault(_("there is no antenna; add one."))
    for at, _dish in floor.antennas[1:]:
        yield Fault(_("this is a second antenna; keep one."), at)


def _starts(floor: Floor) -> Iterator[Fault]:
    if (count := len(floor.starts)) != STARTS:
        yield Fault(_("a course should have 6 start squares, and this has {n}.", n=count), is_minor=count > 0)
    for before, at in pairwise(floor.starts):
        if (number := floor.squares[at].start) == floor.squares[before].start:
            yield Fault(_("start {number} is repeated; give each its own number.", number=number), at)


def _checkpoints(floor: Floor) -> Iterator[Fault]:
    if not 1 <= (count := len(floor.checkpoints)) <= MOST_CHECKPOINTS:
        yield Fault(_("a course should have 1 to 6 checkpoints, and this has {n}.", n=count), is_minor=count > 0)
    last = 0
    for at in floor.checkpoints:
        if (number := floor.squares[at].checkpoint) == last:
            yield Fault(_("checkpoint {number} is repeated; give each its own number.", number=number), at)
        elif number > last + 1:
            yield Fault(_("checkpoint {missing} must come before this one; add it or renumber.", missing=last + 1), at)
        last = number


def _boards(floor: Floor) -> Iterator[Fault]:
    if apart := _cut_off(floor.squares):
        yield Fault(_("this part is cut off; join the boards edge to edge."), apart, is_minor=True)
    for board, squares in floor.course.boards().items():
        if not apart and (piece := _cut_off(squares)):
            yield Fault(_("board {board} should be in one piece.", board=board_letter(board)), piece, is_minor=True)


def _tokens(floor: Floor) -> Iterator[Fault]:
    """A token on the start board stands in for the boards that have none, as on many published courses."""
    tokens: dict[int, list[At]] = {square.board: [] for square in floor.squares.values()}
    for at in floor.tokens:
        tokens[floor.squares[at].board].append(at)
    on_start_board = tokens.pop(START_BOARD, [])
    if on_start_board and floor.course.strict and all(tokens.values()):
        yield Fault(_("every board has its own reboot token, so this one is never used; remove it."), on_start_board[0])
    remedy = _("Robots reboot on the nearest token.") if floor.tokens else _("Robots reboot on their start squares.")
    for board, own in sorted(tokens.items()):
        if len(own) > 1 or not (own or on_start_board):
            reason = _(
                "board {board} should have one reboot token, and has {n}.", board=board_letter(board), n=len(own)
            )
            yield Fault(reason, own[-1] if own else None, is_minor=True, remedy=remedy)


def _cut_off(squares: Collection[At]) -> At | None:
    """A square that is not joined to the first."""
    if not squares:
        return None
    joined = flood(next(iter(squares)), lambda at: (to for way in DIRECTIONS if (to := beside(at, way)) in squares))
    return next((at for at in squares if at not in joined), None)


def _walks(floor: Floor) -> Iterator[Fault]:
    """Walls block both ways, so it is enough that every start, checkpoint and token is reachable from one."""
    marked = [at for at in (*floor.starts, *floor.checkpoints, *floor.tokens) if at in floor.safe]
    if not marked or not floor.checkpoints:
        return
    reach = max((floor.walks(at) for at in (marked[0], marked[-1])), key=len)
    for at in dict.fromkeys(marked):
        if at not in reach:
            square = floor.squares[at]
            reason = _("walls or pits cut this square off from the rest of the race; open a way.")
            yield Fault(reason, at, is_minor=not (square.start or square.checkpoint))
