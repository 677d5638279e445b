"""The cut-out pieces are laid as the booklet's "Making a move" says, and must end where the engine does.

Only what a player has is used: the outlines, and the lines that are scored on them.
"""

import math
from functools import cache
from itertools import product

import pytest
import shapely

from auriga.core.errors import BadInput
from auriga.core.game import team_seats
from auriga.core.values import replace
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.box import BOX
from auriga.games.chariots.printing.key import key_of
from auriga.games.chariots.printing.pieces import pieces
from auriga.games.chariots.rules.factions import limits
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose, turn_between
from auriga.geometry.templates import ChariotSize, KeySize, scaled_set

START = Pose(120, -75, 20)
DESIGNS = {
    "usual": (scaled_set(ChariotSize(60, 30, 36)), 0),
    "large": (scaled_set(ChariotSize(80, 40, 48)), 0),
    "best driver": (scaled_set(ChariotSize(60, 30, 36)), 2),
    "odd": (replace(scaled_set(ChariotSize(50, 20, 30)), key=KeySize(33, (50, 10), 25, 4), curve_degrees=45), 0),
}


def heading(start, end):
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def carried(own, table):
    """Moves a piece's points so that a pose on it lies at a pose on the table."""
    return lambda point: table.point(*own.local(point))


def square_to(left, right):
    """At the middle of an edge, looking across it."""
    return Pose((left[0] + right[0]) / 2, (left[1] + right[1]) / 2, heading(right, left) - 90)


class Hands:
    def __init__(self, templates, driver):
        self.circus = BOX.rules(ARENA_FORMAT.load("maximus"), team_seats(["bot"]), {"factions": True}, templates).circus
        self.limits = limits(self.circus, Faction(driver=driver))
        self.pieces = {piece.name: piece for piece in pieces(self.circus, 1)}
        owner = f" (driver {driver})" if driver else ""
        self.keys = [self.pieces[f"Rectification key{face}{owner}"] for face in ("", ", turned over")]
        self.base = self.pieces["Chariot base 1"].bounds

    def key_under_the_horses(self, key, seat):
        """The nose is flush with the base's front edge, and the chariot covers a seat from side to side."""
        lines = [line[0][1] for line in key.scores]
        seats = sorted((a + b) / 2 for a, b in product(lines, lines) if a - b == pytest.approx(self.base.height))
        middle = seats[{"right": 0, "middle": len(seats) // 2, "left": -1}[seat]]
        edge = shapely.Polygon(key.outlines[0]).intersection(shapely.LineString([(-999, 0), (999, 0)])).bounds[2]
        carry = carried(Pose(edge, middle, 0), START.moved(self.base.right))
        return [carry(point) for point in key.outlines[0]]

    def flat_against_the_base(self, slide):
        key = self.key_under_the_horses(self.keys[0], "middle")
        on_the_edge = [point for point in key if START.local(point)[0] == pytest.approx(self.base.right, abs=0.01)]
        left, right = (pick(on_the_edge, key=lambda point: START.local(point)[1]) for pick in (max, min))
        along = square_to(left, right)
        return along.moved(0, along.local(START.centre)[1] + slide), key

    def in_the_corner(self, tilt):
        """Of the key or its mirror image, whichever is marked with that angle on that side."""
        side, label = math.copysign(1, tilt), f"{abs(tilt):g}°"
        piece = next(
            key for key in self.keys for s in key.art.shapes if getattr(s, "text", "") == label and s.at[1] * side > 0
        )
        key = self.key_under_the_horses(piece, "left" if tilt > 0 else "right")
        key = key if shapely.LinearRing(key).is_ccw else key[::-1]
        corners = [
            (corner, after if tilt > 0 else before)
            for before, corner, after in zip(key[-1:] + key[:-1], key, key[1:] + key[:1], strict=True)
            if abs(turn_between(heading(before, corner), heading(corner, after)) + 90) < 0.1
        ]
        corner, tip = min(corners, key=lambda each: math.dist(each[0], START.point(self.base.right)))
        near_end = self.template("straight", 1, None)[1][0]
        return Pose(*corner, heading(corner, tip)).moved(0, -side * math.dist(*near_end) / 2), key

    def template(self, kind, size, side):
        """Its outline, and its ends and section lines from the near end, each from left to right."""
        piece = self.pieces[f"{kind.title()} {size}"]
        outline = piece.outlines[0]
        half = len(outline) // 2
        inner = [line[::-1] for line in piece.scores[: size - 1]]
        lines = [(outline[-1], outline[0]), *inner, (outline[half], outline[half - 1])]
        return outline, [line[::-1] for line in reversed(lines)] if side == "right" else lines

    def play(self, move):
        laid, key = self.in_the_corner(move.tilt) if move.tilt else self.flat_against_the_base(move.slide)
        outline, lines = self.template(move.template, move.size, move.side)
        carry = carried(square_to(*lines[0]), laid)
        overlap = shapely.Polygon(key) & shapely.Polygon(map(carry, outline))
        if move.template == "curve":  # It may lie over an arm, but its end must go into place.
            overlap &= shapely.Point(laid.centre).buffer(math.dist(*lines[0]) / 2)
        assert overlap.area < 0.01
        assert shapely.Polygon(key).distance(shapely.LineString(map(carry, lines[0]))) < 0.01
        tail = square_to(*map(carry, lines[move.size - move.brake]))
        if move.extra < 0:
            return self.on_the_dashed_line(move, carry, tail, -move.extra - self.base.right)
        if move.extra:
            tail = tail.moved(self.pieces["Length gauge"].scores[1][0][0])
        end = tail.moved(-self.base.left)
        return end.turned(-move.tilt) if move.straighten else end

    def on_the_dashed_line(self, move, carry, end, back):
        piece = self.pieces[f"{move.template.title()} {move.size}"]
        dashed = next(shape.points for shape in piece.art.shapes if getattr(shape, "dash", 0))
        line = shapely.LineString(map(carry, dashed[:: -1 if move.side == "right" else 1]))
        way = line.project(shapely.Point(end.centre)) - back
        behind, centre, ahead = (line.interpolate(way + step).coords[0] for step in (-8, 0, 8))
        return Pose(*centre, heading(behind, ahead))


@cache
def hands_for(design):
    return Hands(*DESIGNS[design])


def moves(hands, manoeuvre):
    most, length = hands.limits, hands.circus.size.length
    slides, tilts = (-most.slide, -12, 0, most.slide), [way * arm for arm in most.arms for way in (1, -1)]
    straights = [Move("straight", size) for size in (1, 3, 6)]
    curves = [Move("curve", size, side) for size in (1, 3, 6) for side in ("left", "right")]
    slid, tilted = (
        [replace(move, **{field: value}) for move in straights + curves for value in values]
        for field, values in (("slide", slides), ("tilt", tilts))
    )
    return {
        "slid": slid,
        "tilted": tilted,
        "straightened": [replace(move, straighten=True) for move in tilted if not move.side],
        "braked": [replace(move, brake=1 if move.side else min(move.size, 2)) for move in slid + tilted],
        "urged": [replace(move, extra=length) for move in slid + tilted if not move.side],
        "hurt": [replace(move, extra=-length) for move in slid + tilted if move.size > 1],
    }[manoeuvre]


def misses(hands, move):
    made, engines = hands.play(move), Path.of(hands.circus.templates, START, move).pose_at(1)
    return made.distance_to(engines), abs(turn_between(made.heading, engines.heading))


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("manoeuvre", ["slid", "tilted", "straightened", "braked", "urged", "hurt"])
def test_the_printed_pieces_make_the_engines_move_within_1_mm_and_1_degree(design, manoeuvre):
    hands = hands_for(design)
    for move in moves(hands, manoeuvre):
        assert max(misses(hands, move)) < 1, move


def test_the_wrong_seat_is_noticed(monkeypatch):
    hands, seated = hands_for("usual"), Hands.key_under_the_horses
    monkeypatch.setattr(Hands, "key_under_the_horses", lambda self, key, _seat: seated(self, key, "middle"))
    assert misses(hands, Move("straight", 3, tilt=15))[0] > 30


@pytest.mark.parametrize("design", DESIGNS)
def test_the_arms_stop_a_template_at_the_end_of_its_slide(design):
    hands = hands_for(design)
    for way in (1, -1):
        with pytest.raises(AssertionError):
            hands.play(Move("straight", 1, slide=way * (hands.limits.slide + 1)))


def test_an_arm_too_steep_to_print_is_refused_with_the_fix():
    circus = BOX.set_up(["bot"], options={"factions": True, "most_quality": 4, "driver_tilt": 15}).circus
    with pytest.raises(BadInput, match=r"90°.*driver_tilt"):
        key_of(circus, 4)
