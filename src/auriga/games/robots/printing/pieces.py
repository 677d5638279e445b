"""The physical set (R1), in millimetres."""

from collections.abc import Iterator
from dataclasses import replace

from auriga.core.i18n import _
from auriga.games.robots.board.course import Course
from auriga.games.robots.display import course_art, figures, tiles
from auriga.games.robots.display.upgrade_cards import UPGRADE_CARD, upgrade_face
from auriga.games.robots.rules.cards import CARDS, COPIES, PILES, REGISTERS, Card, card_name
from auriga.games.robots.rules.upgrades import UPGRADES, upgrade_name
from auriga.scene import colours
from auriga.scene.display import Piece
from auriga.scene.draw import CARD, arc, box, card, rounded
from auriga.scene.shapes import Bounds, Figure, Shape, Text

SCALE = 2.5
_SQUARE = 10 * SCALE
CUBES = 48
_CARD_SCALE = 0.7
"""Cards are 44 by 62 mm."""


def pieces(course: Course, seats: int) -> Iterator[Piece]:
    board = _piece(course.name, course_art.picture(course), course_art.bounds_of(course).grown(1), SCALE)
    yield replace(board, pitch=_SQUARE)
    for seat in range(seats):
        disc = arc((0, 0), 12, 0, 350, 10)
        yield Piece(_("Robot {number}", number=seat + 1), Figure(figures.robot(seat, (0, 0), 90, 2.3)), (disc,))
    yield _mat(seats)
    yield _piece(_("Energy"), tiles.cube(), Bounds.centred((0, 0), 4.2, 4.2), SCALE, CUBES)
    for number in range(1, sum(square.checkpoint > 0 for _at, square in course.squares()) + 1):
        art = Figure([tiles.checkpoint(number).place(scale=1.8)])
        yield Piece(_("Checkpoint {number}", number=number), art, (arc((0, 0), 8, 0, 350, 10),), seats)
    for name in CARDS:
        yield _piece(
            card_name(name), _card(name), CARD, _CARD_SCALE, PILES.get(name) or COPIES.get(name, 0) * seats or 1
        )
    for upgrade in UPGRADES:
        yield _piece(upgrade_name(upgrade), upgrade_face(upgrade), UPGRADE_CARD, 0.5)


def _card(name: Card) -> Figure:
    colour = figures.card_colour(name)
    return card(card_name(name), _(CARDS[name][1]), colour, Figure([figures.icon(name, colour).place(scale=0.09)]))


def _piece(name: str, art: Figure, bounds: Bounds, scale: float, copies: int = 1) -> Piece:
    cut = rounded(Bounds(*(edge * scale for edge in bounds)), 2)
    return Piece(name, Figure([art.place(scale=scale)]), (cut,), copies)


def _mat(seats: int) -> Piece:
    """A strip that the five cards of a program lie under."""
    strip = Bounds(0, 0, 48 * REGISTERS, 22)
    shapes: list[Shape] = [box(strip, colours.PARCHMENT, colours.INK, 0.4, 2)]
    for slot in range(REGISTERS):
        place = Bounds.centred((48 * slot + 24, 11), 44, 18)
        shapes += [
            box(place, None, colours.EDGE, 0.5, 2),
            Text(str(slot + 1), place.centre, 13, colours.INK, font="title"),
        ]
    return _piece(_("Registers"), Figure(shapes), strip, 1, seats)
