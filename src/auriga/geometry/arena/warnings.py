"""What is most likely a mistake in an arena, though some set of chariots could race on it."""

from collections.abc import Iterator

from auriga.core.i18n import _
from auriga.geometry.arena import stadium
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.fault import Fault, spot_text
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.grid import place_faults
from auriga.geometry.arena.line import beside_line, finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.pose import turn_between
from auriga.geometry.templates import USUAL_CHARIOT, ChariotSize

_NARROW = 90
"""A6: the lane that one chariot of the usual size needs to start in."""
_SLIVER = 1 / 250
"""A section under this share of the table is most likely part of a number, such as `1.200` or `62,5`."""
_NEAR_THE_LINE = 200


def warnings_of(arena: Arena) -> Iterator[Fault]:
    if not faults_of(arena):
        if not arena.is_bare:
            size = arena.templates.chariot if arena.templates else USUAL_CHARIOT
            yield from _narrow_lane(arena, min(_NARROW, size.sideways(_NARROW)))
            yield from _doubtful_places(arena, size)
        yield from _idle_obstacles(arena)
    if (shortest := min(arena.spina.sections, default=arena.table.length)) < arena.table.length * _SLIVER:
        reason = _(
            'a section is only {size:g} mm long. Write thousands as 1200, and decimals in quotes, as "62,5".',
            size=shortest,
        )
        yield Fault("spina.sections", reason, arena.spina.centre)


def _narrow_lane(arena: Arena, least: float) -> Iterator[Fault]:
    if arena.is_stadium:
        if (width := stadium.narrowest(arena).width) < least:
            yield Fault(
                "spina", _("it leaves only {gap:.0f} mm to the edge, too little for usual chariots.", gap=width)
            )
    elif (gap := floor_of(arena).narrowest).width < least:
        reason = _(
            "the lane is only {gap:.0f} mm wide near {spot}, too little for usual chariots.",
            gap=gap.width,
            spot=spot_text(gap.middle),
        )
        yield Fault(gap.key, reason, gap.middle)


def _idle_obstacles(arena: Arena) -> Iterator[Fault]:
    for number, obstacle in enumerate(arena.obstacles):
        if not floor_of(arena).lane.intersects(floor_of(arena).obstacles[number]):
            reason = _(
                "at {spot} it is off the table or in the spina, and stops nobody.", spot=spot_text(obstacle.spot)
            )
            yield Fault(f"obstacles.{number + 1}", reason, obstacle.spot)


def _doubtful_places(arena: Arena, size: ChariotSize) -> Iterator[Fault]:
    yield from place_faults(arena, size)
    for number, place in enumerate(arena.start.places, 1):
        line, spot = finish_line(arena), spot_text(place.centre)
        out, ahead = beside_line(line, *place.centre)
        if 0 <= out <= line.length and abs(ahead) < _NEAR_THE_LINE:
            if abs(turn_between(place.heading, line.heading)) > 90:
                reason = _(
                    "place {number}, at {spot}, faces against the race; check its heading, and the direction.",
                    number=number,
                    spot=spot,
                )
                yield Fault("start.places", reason, place.centre)
            elif ahead >= 0:
                reason = _(
                    "place {number}, at {spot}, is just past the line, so it has a lap more to drive.",
                    number=number,
                    spot=spot,
                )
                yield Fault("start.places", reason, place.centre)
