"""Setting a chariot right after a crash or a jam (A15)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.geometry.course.course import Course
from auriga.geometry.pose import Pose
from auriga.geometry.sweep import Sweeper, pose_rows
from auriga.geometry.templates import ChariotSize

_ROUNDING = 1e-9


class SpotSearch(NamedTuple):
    """How a clear spot is sought. The distances are for a 60 × 30 chariot."""

    clearance: int
    step: int
    """Between the rings."""
    spots: int
    """On each ring."""
    lengths: int
    """To the last ring."""


USUAL_SEARCH = SpotSearch(clearance=15, step=5, spots=24, lengths=5)


def set_right(
    sweeper: Sweeper,
    course: Course,
    stopped: Pose,
    heading: float,
    others: Sequence[Pose | None],
    search: SpotSearch = USUAL_SEARCH,
) -> Pose | None:
    """The nearest clear spot for a chariot turned to a heading; None if there is none in reach.

    Where the standings go by the shortest way, every way out of a far corner gains ground. So there, if no spot
    gains nothing, the one that gains least is taken.
    """
    size, rows, least = course.size, pose_rows(others), course.size.sideways(search.clearance) - _ROUNDING
    share, gaining = course.lap_share(stopped.centre), list[tuple[float, Pose]]()
    for ring in _rings(size, Pose(stopped.x, stopped.y, heading), search):
        clear = [spot for spot in ring if sweeper.clearance(spot, rows) >= least]
        for spot, spot_share in zip(clear, course.lap_shares([spot.centre for spot in clear]), strict=True):
            gain = course.line.crossings((stopped, spot)) + spot_share - share
            if gain > _ROUNDING:
                gaining.append((round(gain, 9), spot))
            elif course.is_open(stopped.centre, spot.centre):
                return spot
    gaining = [] if course.arena.is_stadium else sorted(gaining, key=lambda each: each[0])
    return next((spot for _gain, spot in gaining if course.is_open(stopped.centre, spot.centre)), None)


def _rings(size: ChariotSize, middle: Pose, search: SpotSearch) -> Iterator[list[Pose]]:
    """The spot itself, then ring after ring, each anticlockwise from straight behind."""
    yield [middle]
    gap = size.sideways(search.step)
    rays = [middle.turned(180 + 360 * spot / search.spots) for spot in range(search.spots)]
    for ring in range(1, int(search.lengths * size.length / gap + _ROUNDING) + 1):
        yield [Pose(*ray.point(ring * gap), middle.heading) for ray in rays]
