"""The driver's own sheet: the speed die, the harness tokens and the damage, and each order as its template."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

from auriga.core.i18n import _, cached_by_language, capitalised, pgettext
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.rules import words
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import SLOWEST, Chariot
from auriga.geometry.templates import SIDES, Template
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, box, die, ellipse, fitted, polar
from auriga.scene.page import Label, Picture
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Scene, Shape, Text

_WOOD, _IVORY, _LEATHER, _SPENT = "#4a3018", "#fbf3df", "#9a5b22", "#d02f1d"
PAPER = "#e6d5ae"
"""A backing of the mat's own colour keeps a phone from cutting the sheet into rows."""
_SHEET = Bounds(0, 0, 172, 80)
_TOKENS = Bounds(62, 30, 170, 63)
_CHIP, _STRIP = Bounds(0, -20, 106, 20), Bounds(0, -20, 944, 20)
_CAPTION, _CHIPS_IN_A_STRIP = 64, 8


@cached_by_language(16)
def chariot_sheet(rules: Rulebook, seat: int, chariot: Chariot, full: int, change: int, wear: int) -> Picture:
    """With an order's change of speed, and in red the tokens that would be spent."""
    speed = f"{chariot.speed} → {chariot.speed + change}" if change else str(chariot.speed)
    harness = f"{chariot.harness} → {chariot.harness - wear}" if wear else str(chariot.harness)
    shapes: list[Shape] = [
        fitted(pgettext("chariot sheet", "Speed"), (29, 71), 56, 12.5, colours.INK, font="bold"),
        die(chariot.speed + change, colours.TEAMS[seat]).place((29, 41), scale=40),
        Text(speed, (29, 9), 13, colours.INK, font="bold"),
        Text(pgettext("chariot sheet", "Harness"), (_TOKENS.left, 71), 12.5, colours.INK, "left", "bold"),
        Text(harness, (_TOKENS.right - 1, 71), 13, _SPENT if wear else colours.INK, "right", "bold"),
        *_tokens(max(full, chariot.harness), chariot.harness, wear),
    ]
    horses = max(rules.laming_damage - chariot.horse_damage, 0)
    left, right = ((wheel(_WOOD), chariot.wheel(side), rules.wheel_points) for side in SIDES)
    for number, (art, points, most) in enumerate((left, (horseshoe(_WOOD), horses, rules.laming_damage), right)):
        x, ink = _TOKENS.left + 8 + 37 * number, colours.INK if points > 0.4 * most else _SPENT
        shapes += [art.place((x, 13), scale=8), Text(str(points), (x + 11, 13), 13, ink, "left", "bold")]
    return Picture(Scene(_SHEET, (box(_SHEET, PAPER), *shapes)), _SHEET.height)


@cache
def wheel(colour: Colour) -> Figure:
    """2 across."""
    spokes = (Line((polar((0, 0), 0.85, turn), polar((0, 0), -0.85, turn)), colour, 0.14) for turn in (30, 90, 150))
    return Figure([Line(arc((0, 0), 0.88, 0, 380, 20), colour, 0.24), *spokes])


@cache
def horseshoe(colour: Colour) -> Figure:
    """2 across."""
    return Figure([Line(((0.5, -0.95), *arc((0, 0.1), 0.72, -20, 200, 20), (-0.5, -0.95)), colour, 0.36)])


def wear_token(wear: int) -> list[Shape]:
    """A price, in the corner of `TILE_ART`. What is free has none."""
    token = Circle((-27, 12), 8.5, _LEATHER, _IVORY, 1)
    return [token, Text(str(wear), token.centre, 13, colours.WHITE, font="bold")] if wear else []


def _tokens(full: int, left: int, wear: int) -> Iterator[Shape]:
    rows = max(math.ceil(math.sqrt(full * _TOKENS.height / _TOKENS.width) - 0.1), 1)
    columns = max(math.ceil(full / rows), 1)
    pitch = min(_TOKENS.width / columns, _TOKENS.height / rows, 15)
    for number in range(full):
        row, column = divmod(number, columns)
        at = _TOKENS.left + (column + 0.5) * pitch, _TOKENS.top - (row + 0.5) * pitch
        colour = _LEATHER if number < left - wear else _SPENT if number < left else colours.faded(_WOOD, 0.15)
        # The painter cuts a circle finely, and the layout keeps many sheets.
        yield Polygon(ellipse(at, pitch * 0.43, pitch * 0.43, 30), colour)


@lru_cache(maxsize=256)
def order_art(rules: Rulebook, plan: Plan, speed: int, sense: int) -> Figure:
    """The template that an order takes at a speed, and a token with its wear. It fills `TILE_ART`."""
    icon = _template_icon(plan.template, speed + plan.change, rules.top_speed, plan.order == "urge", sense)
    return Figure([icon.place(), *wear_token(rules.order_wear(plan.order))])


@lru_cache(maxsize=128)
def _template_icon(template: Template, size: int, top: int, is_urged: bool, sense: int) -> Figure:
    """Larger for a higher number, though not to scale. A number that the set does not have is left blank."""
    sections = min(max(size, SLOWEST), top)
    share = sections / top
    if template == "straight":
        half = 9 + 22 * share
        left = -half - 5 * is_urged
        cuts = [((x := left + 2 * half * n / sections, -8.5), (x, -17.5)) for n in range(sections + 1)]
        outline: tuple[Point, ...] = cuts[0][0], cuts[-1][0], cuts[-1][1], cuts[0][1]
        more = arrow(((half - 4, -13), (half + 7, -13)), colours.GOLD, 2.6) if is_urged else []
        number_at: Point = (0, 4)
    else:
        radius, centre = 21 + 13 * share, (-12.0 * sense, 15.0)
        turns = [-90 + sense * 90 * n / sections for n in range(sections + 1)]
        cuts = [(polar(centre, radius, turn), polar(centre, radius - 9, turn)) for turn in turns]
        outline = (*arc(centre, radius, turns[0], turns[-1]), *arc(centre, radius - 9, turns[-1], turns[0]))
        more, number_at = [], (-14 * sense, 12)
    number = Text(str(size) if size == sections else "", number_at, 19, colours.PARCHMENT, font="bold")
    return Figure([Polygon(outline, _IVORY, _WOOD, 1), *(Line(cut, _WOOD, 1) for cut in cuts[1:-1]), *more, number])


@cached_by_language(32)
def next_orders(rules: Rulebook, orders: tuple[tuple[Plan, int, int, Label], ...]) -> tuple[Picture, ...]:
    """Next round's orders, each with its speed, the way that it bends and a verdict, in strips. A phone wraps them."""
    chips = [_chip(rules.top_speed, *order) for order in orders]
    strips = []
    for first in range(0, len(chips), _CHIPS_IN_A_STRIP):
        lines = zip(_("Next\nround").split("\n"), (8, -8), strict=True)
        caption = [fitted(text, (0, y), _CAPTION - 6, 13.5, colours.MUTED, "left") for text, y in lines if not first]
        row = chips[first : first + _CHIPS_IN_A_STRIP]
        placed = [chip.place((_CAPTION + number * (_CHIP.width + 4), 0)) for number, chip in enumerate(row)]
        strips.append(Picture(Scene(_STRIP, (*caption, *placed)), _STRIP.height))
    return tuple(strips)


@cached_by_language(256)
def _chip(top: int, plan: Plan, speed: int, sense: int, note: Label) -> Figure:
    icon = _template_icon(plan.template, speed, top, plan.order == "urge", sense)
    name, room = capitalised(words.order_name(plan)), _CHIP.width - 46
    return Figure(
        [
            box(_CHIP, colours.NIGHT, radius=6),
            icon.place((21, 0), scale=0.54, opacity=0.4 if note.tone in ("bad", "muted") else 1),
            fitted(name, (44, 8), room, 12.5, colours.PARCHMENT, "left"),
            fitted(note.text, (44, -8), room, 12.5, colours.TONES[note.tone], "left", "bold"),
        ]
    )
