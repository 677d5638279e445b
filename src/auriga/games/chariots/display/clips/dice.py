"""The tray in which the dice land, and the sum that they make, term by term."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from auriga.core.i18n import _, pgettext
from auriga.games.chariots import events
from auriga.games.chariots.display.clips.storyboard import Drawing
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.scene import colours, draw
from auriga.scene.fonts import shortened, text_width
from auriga.scene.motion import phase, slowing, tumbling
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Placed, Polygon, Shape, Text

TRAY = Bounds.centred((0, 0), 120, 46)
LANDED = 0.42
"""The moment at which the dice lie still. Nothing tells their result before it."""


class Term(NamedTuple):
    sign: str
    """What stands before it."""
    value: int
    label: str
    colour: Colour = colours.PARCHMENT


class Hand(NamedTuple):
    name: str
    colour: Colour
    faces: Sequence[int]
    sides: int
    deciding: int = 0
    """Which die counts."""


def deciding_die(rules: Rulebook, blow: events.Attacked) -> int:
    """A21: 0 for each side's highest die, or 1 if those tie and both have another."""
    attack, defence = sorted(blow.attack_dice), sorted(blow.defence_dice)
    return int(min(len(attack), len(defence)) > 1 and attack[-1] + _edge(rules, blow) == defence[-1])


def sum_of_blow(rules: Rulebook, blow: events.Attacked) -> list[Term]:
    """A20, A21. The last term is the total, which is below 0 if the defence was the better."""
    rank, edge = deciding_die(rules, blow), _edge(rules, blow)
    attack, defence = (sorted(dice, reverse=True) for dice in (blow.attack_dice, blow.defence_dice))
    terms = [Term("", attack[rank], pgettext("sum of dice", "attack"))]
    if defence:
        terms.append(Term("−", defence[rank], pgettext("sum of dice", "defence")))
    if edge:
        terms.append(Term("+" if edge > 0 else "−", abs(edge), _("better driver"), colours.GOLD))
    if blow.weight:
        terms.append(Term("+", blow.weight, _("heavier"), colours.GOLD))
    if blow.damage:
        return [*terms, Term("=", blow.damage, pgettext("sum of dice", "damage"), colours.DANGER)]
    total = sum(-term.value if term.sign == "−" else term.value for term in terms)
    return [*terms, Term("=", total, _("no harm"), colours.GOOD)]


def sum_of_wheel(rules: Rulebook, wheel: events.WheelDamaged, before: int) -> list[Term]:
    """A23: the die against what the blow left of the wheel."""
    assert wheel.die is not None
    left = Term(">" if wheel.cracked else "≤", max(before - wheel.damage, 0), _("left in the wheel"))
    if wheel.cracked:
        outcome = Term("→", -rules.crack_damage, _("it cracks"), colours.DANGER)
    else:
        outcome = Term("→", 0, _("it holds"), colours.GOOD)
    return [Term("", wheel.die, _("d{sides}", sides=rules.wheel_die)), left, outcome]


def tray(place: Bounds, hands: Sequence[Hand], terms: Sequence[Term], remark: str = "") -> Drawing:
    """The dice bounce in from the sides; the ones that count are ringed; then the terms appear in turn."""
    share = (TRAY.width - 8) / len(hands)
    middles = [TRAY.left + 4 + share * (number + 0.5) for number in range(len(hands))]
    names = [
        Text(shortened(hand.name, share - 4, 4.4, "bold"), (x, 18.2), 4.4, colours.PARCHMENT, font="bold")
        for hand, x in zip(hands, middles, strict=True)
    ]
    plate: list[Shape] = [
        draw.box(TRAY.moved((1, -1.5)), colours.SHADOW, radius=4),
        draw.box(TRAY, colours.faded(colours.NIGHT, 0.95), colours.GOLD, 0.5, 4),
        Line(((TRAY.left + 6, -1.5), (TRAY.right - 6, -1.5)), colours.EDGE, 0.4),
    ]
    placed = Figure([*plate, *names]).place(place.centre, 0, place.width / TRAY.width)
    written = list(_written(terms, remark))

    def drawing(t: float) -> Iterator[Shape]:
        yield placed
        for hand, middle in zip(hands, middles, strict=True):
            yield from (die.inside(placed) for die in _thrown(hand, middle, share, t))
        for number, figure in enumerate(written):
            start = LANDED + 0.28 * number / len(written)
            if shown := phase(t, start, start + 0.06):
                yield figure.place(opacity=shown).inside(placed)

    return drawing


_RING = Figure([draw.box(Bounds.centred((0, 0), 1.22, 1.22), None, colours.GOLD, 0.07, 0.3)])


@cache
def _many_sided(face: int, colour: Colour) -> Figure:
    outline = ((0, 0.66), (-0.62, 0.14), (-0.6, -0.3), (0, -0.66), (0.6, -0.3), (0.62, 0.14))
    top = ((0, 0.66), (-0.46, -0.22), (0, -0.48), (0.46, -0.22))
    edge, number = colours.darker(colour, 0.5), Text(str(face), (0, -0.06), 0.52, colours.ink_on(colour), font="bold")
    return Figure(
        [Polygon(outline, colours.darker(colour, 0.22), edge, 0.04), Polygon(top, colour, edge, 0.025), number]
    )


def _edge(rules: Rulebook, blow: events.Attacked) -> int:
    return {blow.seat: rules.driver_bonus, blow.target: -rules.driver_bonus, None: 0}[blow.better_driver]


def _thrown(hand: Hand, middle: float, room: float, t: float) -> Iterator[Placed]:
    step, way = min(14.5, room / max(len(hand.faces), 1)), 1 if middle > 0 else -1
    for number, face in enumerate(hand.faces):
        rolled = phase(t, 0, LANDED * (1 - 0.1 * (number % 3)))
        to_go, height = 1 - slowing(rolled), abs(math.sin(3 * math.pi * rolled)) * (1 - rolled)
        x = middle + step * (number - (len(hand.faces) - 1) / 2)
        at, counts = (x + way * 8 * to_go, 7 + 2.5 * height), number == hand.deciding
        shown = tumbling(face, rolled / 2.6 + number / 50, hand.sides) if rolled < 1 else face
        die = draw.die(shown, hand.colour) if hand.sides == 6 else _many_sided(shown, hand.colour)
        dimmed = 0 if counts else 0.55 * phase(t, LANDED, LANDED + 0.06)
        yield die.place(at, way * to_go * (420 + 90 * number), step * 0.76 * (1 + 0.25 * height), 1 - dimmed)
        if counts and t >= LANDED and hand.sides == 6:
            yield _RING.place(at, 0, step * 0.76)


def _written(terms: Sequence[Term], remark: str) -> Iterator[Figure]:
    """A figure for each term, with its sign, and its label beneath."""
    if remark:
        yield Figure([draw.fitted(remark, (0, -3.9), TRAY.width - 10, 3.5, colours.GOLD)])
    step = min(28, (TRAY.width - 4) / len(terms), max(20, *(text_width(term.label, 4) + 6 for term in terms)))
    y = -11.2 if remark else -9.6
    for number, term in enumerate(terms):
        x = step * (number - (len(terms) - 1) / 2)
        yield Figure(
            [
                Text(term.sign, (x - step / 2, y), 8, colours.MUTED),
                Text(str(term.value).replace("-", "−"), (x, y), 10.5, term.colour, font="bold"),
                draw.fitted(term.label, (x, y - 7.8), step - 1.5, 4, term.colour),
            ]
        )
