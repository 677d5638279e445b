"""The robots and the cards."""

from functools import cache

from auriga.core.i18n import cached_by_language
from auriga.games.robots.display import tiles
from auriga.games.robots.rules.cards import ACTS_AS, MOVES, PILES, SPECIALS, Card, card_name
from auriga.scene import colours
from auriga.scene.draw import CARD, arc, arrow, box, paragraph, polar, rounded, star
from auriga.scene.fonts import size_to_fit
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Shape, Text

_HULLS: tuple[tuple[Point, ...], ...] = (
    ((-3.2, -2.6), (1.4, -2.6), (3.3, -1.2), (3.3, 1.2), (1.4, 2.6), (-3.2, 2.6)),
    arc((0, 0), 3.1, 0, 345, 15),
    rounded(Bounds(-3.2, -2.6, 3, 2.6), 0.9),
    arc((0, 0), 3.3, 0, 300, 60),
    ((-3.3, -2.9), (0.6, -2.6), (3.7, 0), (0.6, 2.6), (-3.3, 2.9), (-2.6, 0)),
    arc((0, 0), 3.25, 22.5, 337.5, 45),
)
_STEEL = "#d8dbe0"


@cache
def _chassis(seat: int) -> Figure:
    """Each seat's has its own hull. It faces east."""
    colour = colours.TEAMS[seat]
    shapes: list[Shape] = [Circle((0, 0), 4.6, colours.SHADOW)]
    for y in (-3.1, 3.1):
        shapes.append(box(Bounds.centred((-0.4, y), 6.8, 1.8), "#141416", _STEEL, 0.16, 0.7))
        shapes += [Line(((x - 0.4, y - 0.7), (x - 0.4, y + 0.7)), "#63666e", 0.25) for x in (-2.4, -1.2, 0, 1.2, 2.4)]
    shapes += [
        Polygon(((2.4, -2.1), (5, 0), (2.4, 2.1)), colours.WHITE, colours.INK, 0.28),
        Polygon(_HULLS[seat], colour, colours.INK, 0.3),
    ]
    for y in (-0.95, 0.95):
        shapes += [Circle((2, y), 0.8, colours.WHITE, colours.INK, 0.18), Circle((2.25, y), 0.38, colours.INK)]
    return Figure(shapes)


@cache
def _number(seat: int) -> Figure:
    return Figure([Text(str(seat + 1), (0, 0), 4.4, colours.ink_on(colours.TEAMS[seat]), font="bold")])


def robot(seat: int, at: Point, angle: float, scale: float = 1, opacity: float = 1) -> list[Shape]:
    """Its number stays upright."""
    return [
        _chassis(seat).place(at, angle, scale, opacity),
        _number(seat).place(polar(at, -0.7 * scale, angle), 0, scale, opacity),
    ]


def card_colour(card: Card) -> Colour:
    if card in PILES:
        return "#b3261e"
    if card in SPECIALS:
        return "#6a3fb5"
    return "#1f6f8b" if card in MOVES else "#b86a12" if card in ("power_up", "again") else "#2f7a4d"


@cache
def icon(card: Card, colour: Colour) -> Figure:
    """A card's picture, 10 across."""
    return Figure(_damage_icon(card, colour) if card in PILES else _action_icon(ACTS_AS.get(card, card), colour))


def _action_icon(card: Card, colour: Colour) -> list[Shape]:
    right = ((-2.8, -4.6), *arc((0, -1), 2.8, 180, 90, 15), (4.8, 1.8))
    left = tuple((-x, y) for x, y in right)
    match card:
        case "move_1" | "move_2" | "move_3":
            tops = [1.9 + 1.45 * (MOVES[card] - 1) - 2.9 * n for n in range(MOVES[card])]
            return [
                Polygon(((0, y), (4, y - 2.6), (4, y - 4.4), (0, y - 1.8), (-4, y - 4.4), (-4, y - 2.6)), colour)
                for y in tops
            ]
        case "back_up":
            return arrow(((0, 4), (0, -4.4)), colour, 1.8)
        case "turn_left" | "turn_right":
            return arrow(right if card == "turn_right" else left, colour, 1.6)
        case "u_turn":
            return arrow(((-2.9, -4.4), *arc((-0.3, 1), 2.6, 180, 0, 15), (2.3, -4.8)), colour, 1.5)
        case "power_up":
            return [tiles.bolt(10, colour)]
        case "again":
            return tiles.bent_arrow(arc((0, 0), 3.3, 20, -310, 10), 6, colour, 1.3)
        case "spam_folder":
            return [Polygon(((-4.5, -3.4), (4.5, -3.4), (4.5, 2.4), (0, 2.4), (-1, 3.6), (-4.5, 3.6)), colour)]
    angles = (0, 180, 270) if card == "weasel_routine" else (0, 90, 180, 270)
    return [shape for angle in angles for shape in arrow(((0, 0), polar((0, 0), 5, angle)), colour, 1)]


def _damage_icon(card: Card, colour: Colour) -> list[Shape]:
    match card:
        case "spam":
            flap = Line(((-4.2, 3), (0, -0.6), (4.2, 3)), colour, 0.8)
            return [box(Bounds(-4.4, -3.1, 4.4, 3.1), None, colour, 0.8, 0.5), flap]
        case "virus":
            knobs = [Circle(polar((0, 0), 4.1, 45 * n), 0.75, colour) for n in range(8)]
            return [Polygon(star((0, 0), 4.2, 2, 8), colour), Circle((0, 0), 2.7, colour), *knobs]
        case "trojan_horse":
            head = ((-2.6, -4.5), (3.8, -4.5), (3.6, 0.5), (2, 3.2), (0.4, 3.8), (-0.2, 5), (-1, 3.5), (-4.3, 0.2),
                    (-3.4, -1), (-0.6, 0.2))  # fmt: skip
            return [Polygon(head, colour)]
    body = arc((-2, 0), 2, 200, 0, 15) + arc((2, 0), 2, 180, 370, 15)[1:]
    return [Line(body, colour, 1.5), Circle((3.9, 1), 1.25, colour)]


@cached_by_language(64)
def card_face(card: Card, large_print: bool = False) -> Figure:
    """It fills `CARD`. On a phone it is shown at two thirds of its size, and needs `large_print`."""
    colour, name = card_colour(card), card_name(card)
    height, most, least = (38, 16.5, 15) if large_print else (28, 12.5, 10.5)
    band = Bounds(CARD.left + 3, CARD.bottom + 3, CARD.right - 3, CARD.bottom + 3 + height)
    size = size_to_fit(name, band.width - 3, most, "bold")
    label = [Text(name, band.centre, size, colours.WHITE, font="bold")]
    if size < least and " " in name:
        label = paragraph(name, band.grown(-1), least, colours.WHITE, font="bold")
    return Figure(
        [
            box(CARD, colours.PARCHMENT, colours.darker(colour), 1, 5),
            box(band, colour, radius=3),
            icon(card, colour).place((0, (band.top + CARD.top) / 2), scale=3.5 if large_print else 4),
            *label,
        ]
    )
