"""The booklet's pictures. They show the printed pieces themselves, where the rules put them."""

from collections.abc import Iterable
from typing import NamedTuple

from auriga.games.chariots.printing import gauges, pieces
from auriga.games.chariots.printing.key import key_of, key_piece
from auriga.games.chariots.rules.circus import Circus
from auriga.geometry import shapes
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose
from auriga.scene import draw
from auriga.scene.colours import INK
from auriga.scene.display import Piece
from auriga.scene.printing.typesetting import TINT, Block
from auriga.scene.shapes import Bounds, Figure, Polygon

_START = shapes.ORIGIN


class Laid(NamedTuple):
    piece: Piece
    pose: Pose
    opacity: float = 1.0


def picture(laid: Iterable[Laid], width: float, height: float) -> Block:
    """Later pieces lie on earlier ones."""
    placed = [
        (
            piece,
            Figure([*piece.art.shapes, *(Polygon(ring, None, INK, 0.5) for ring in piece.outlines)]).place(
                pose.centre, pose.heading, opacity=opacity
            ),
        )
        for piece, pose, opacity in laid
    ]
    bounds = Bounds.around(figure.point(point) for piece, figure in placed for point in piece.outlines[0])
    panel = Bounds(0, -height, width, 0)
    origin, scale = bounds.fitted_into(panel.grown(-2))
    return Block(
        height + 2,
        [draw.box(panel, TINT, radius=1.5), Figure(figure for _piece, figure in placed).place(origin, scale=scale)],
        keeps_next=True,
    )


def move(circus: Circus, made: Move) -> list[Laid]:
    """The key, the template, and the chariot before and after. A curve bends left, and any tilt is to the left."""
    key, templates, base = key_of(circus).mirrored(), circus.templates, pieces.base(circus.size, 0)
    seat = key.seat(1).y if made.tilt else 0
    end = Path.of(templates, _START, made).pose_at(1)
    near_end = shapes.template_pose(templates, _START, made)
    laid = [
        Laid(key_piece(key), _START.moved(circus.size.length / 2, -seat)),
        Laid(base, _START, 0.45),
        Laid(pieces.template(templates, made.template, made.size), near_end),
    ]
    if made.extra > 0:
        gauge = gauges.length_gauge(circus)
        laid.append(Laid(gauge, made.centre_line(templates).end(near_end).moved(0, -gauge.bounds.height / 2)))
    if made.straighten:
        laid.append(Laid(gauges.dial(circus.size), end.turned(made.tilt)))
    return [*laid, Laid(base, end)]


def seated(circus: Circus) -> list[Laid]:
    """The key alone, and under a chariot, heading up the page."""
    key, start = key_of(circus), Pose(0, 0, 90)
    piece = key_piece(key)
    beside = start.moved(0, -piece.bounds.height * 1.08)
    return [
        Laid(piece, start),
        Laid(piece, beside),
        Laid(pieces.base(circus.size, 0), beside.moved(-circus.size.length / 2)),
    ]


def attack(circus: Circus) -> list[Laid]:
    """A18: a rival whose car alone is in the flank zone."""
    size, zone = circus.size, gauges.flank_zone(circus)
    out = (size.width + zone.bounds.height) / 2
    rival = _START.moved(size.horses + (size.length - size.horses) * 0.2, size.width + zone.bounds.height * 0.65)
    return [Laid(zone, _START.moved(0, out)), Laid(pieces.base(size, 0), _START), Laid(pieces.base(size, 1), rival)]


def bump(circus: Circus) -> list[Laid]:
    """A13: stopped short of the template's end by a rival's tail."""
    size, made = circus.size, Move("straight", 3)
    stopped = _START.moved(circus.templates.length("straight", 3) * 0.6)
    return [
        Laid(pieces.base(size, 0), _START, 0.45),
        Laid(pieces.template(circus.templates, "straight", 3), shapes.template_pose(circus.templates, _START, made)),
        Laid(pieces.base(size, 0), stopped),
        Laid(pieces.base(size, 1), stopped.moved(size.length, size.width * 0.6)),
    ]


def field(circus: Circus, players: int) -> list[Laid]:
    """Every player's chariot, side by side."""
    size = circus.size
    return [Laid(pieces.base(size, seat), Pose(seat * size.width * 1.25, 0, 90)) for seat in range(players)]
