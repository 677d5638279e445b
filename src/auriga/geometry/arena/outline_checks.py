"""What can be wrong with one outline: no area, a rounding that does not fit, or meeting itself."""

import cmath
import re
from collections.abc import Iterator

import shapely

from auriga.core.i18n import _
from auriga.geometry.arena.fault import Fault, spot_text
from auriga.geometry.arena.floor import ring_polygon
from auriga.geometry.arena.model import Outline
from auriga.geometry.arena.pieces import Piece, Vertex, as_point, vertices
from auriga.geometry.arena.walls import Wall
from auriga.geometry.pose import TOUCH

_MOST_OF_A_KIND = 5


def outline_faults(key: str, outline: Outline) -> list[Fault]:
    corners = vertices(outline)
    if shapely.multipoints([corner[:2] for corner in outline]).convex_hull.area < TOUCH:
        return [Fault(key, _("it encloses nothing; give three or more corners that are not in line."), outline[0][:2])]
    if found := list(_rounding_faults(key, corners)):
        return found[:_MOST_OF_A_KIND]
    polygon = ring_polygon(Wall.outlined("edge", outline))
    if polygon.is_valid:
        return []
    numbers = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(polygon))
    at = complex(float(numbers[1]), float(numbers[2])) if numbers else corners[0].at
    one, other = _corners_at(corners, at)
    if _crosses(corners, at):
        reason = _(
            "it crosses itself near {spot}; move corner {one} or corner {other}.",
            spot=spot_text(at),
            one=one,
            other=other,
        )
        if not key.startswith("obstacles"):
            reason += " " + _("A circuit cannot be a figure of eight, since a lap must go once round the spina.")
    else:
        reason = _(
            "it touches itself near {spot}, and pinches shut there; move corner {one} or corner {other} away.",
            spot=spot_text(at),
            one=one,
            other=other,
        )
    return [Fault(key, reason, as_point(at))]


def _rounding_faults(key: str, corners: list[Vertex]) -> Iterator[Fault]:
    blamed = set()
    for corner, following in zip(corners, (*corners[1:], corners[0]), strict=True):
        side = abs(corner.side)
        if corner.taken + following.taken > side + TOUCH:
            smaller, larger = sorted((corner, following), key=lambda each: each.taken)
            most = larger.radius * max(side - smaller.taken, side / 2) / larger.taken
            reason = _(
                "the rounding of corner {number}, at {spot}, does not fit on its side of {side:.0f} mm; "
                "give it a radius of {most:g} mm at most.",
                number=larger.number,
                spot=spot_text(larger.at),
                side=side,
                most=int(most * 10 + 1e-6) / 10,
            )
            if larger.number not in blamed:
                yield Fault(key, reason, as_point(larger.at))
            blamed.add(larger.number)


def _sides_at(corners: list[Vertex], at: complex) -> list[tuple[float, int, float]]:
    """Each side's distance from a point, its index, and the share of it at which it is nearest; the nearest first."""
    sides = [Piece(corner.at, corner.at + corner.side) for corner in corners]
    shares = [side.nearest_share(at) for side in sides]
    return sorted((abs(sides[n].point_at(share) - at), n, share) for n, share in enumerate(shares))


def _corners_at(corners: list[Vertex], at: complex) -> list[int]:
    """The numbers of the nearer ends of the sides that meet at a point."""
    ends = (corners[(index + round(share)) % len(corners)].number for _gap, index, share in _sides_at(corners, at))
    return sorted(list(dict.fromkeys(ends))[:2])


def _crosses(corners: list[Vertex], at: complex) -> bool:
    """Whether an outline passes through itself at a point: then, just round it, the two passes take turns."""
    rays = []
    for gap, index, share in _sides_at(corners, at):
        corner, following = corners[index], corners[(index + 1) % len(corners)]
        if gap < 10 * TOUCH and share * abs(corner.side) > 10 * TOUCH:
            is_at_end = (1 - share) * abs(corner.side) <= 10 * TOUCH
            rays += [(-corner.side, index), (following.side if is_at_end else corner.side, index)]
    passes = [index for _ray, index in sorted(rays, key=lambda ray: cmath.phase(ray[0]))]
    return len(passes) != 4 or passes[0] == passes[2]
