"""The plans, as cards that are all turned over at once."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from auriga.core.i18n import _, pgettext
from auriga.games.chariots import events
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.games.chariots.rules.words import order_name
from auriga.scene import colours, draw
from auriga.scene.fonts import shortened
from auriga.scene.motion import between, eased, phase
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Polygon, Shape, Text
from auriga.scene.sound.cues import Cue

_CARD = draw.CARD
_STEPS = 5
"""The pictures of a card between face on and edge on."""
_DEALT, _TURNED = 0.18, 0.4


def reveal(board: Storyboard, plans: Sequence[events.PlanShown]) -> Clip:
    """They fly from the chariots to the middle, and lie in the order of moving."""
    view, field, order = board.view, board.others(), board.after.waiting
    plans = sorted(plans, key=lambda plan: order.index(plan.seat) if plan.seat in order else len(order))
    columns = len(plans) if len(plans) <= 4 else math.ceil(len(plans) / 2)
    rows, scale = math.ceil(len(plans) / columns), max(view.width / 2, view.height) * 0.25 / _CARD.height
    across, down = _CARD.width * scale * 1.1, _CARD.height * scale * 1.07
    spread = Bounds.centred(view.centre, across * columns, down * rows)
    cards = []
    for number, shown in enumerate(plans):
        row, column = divmod(number, columns)
        team, in_row = colours.TEAMS[shown.seat], min(len(plans) - row * columns, columns)
        place = view.centre[0] + across * (column - (in_row - 1) / 2), spread.top - down * (row + 0.5)
        kind = pgettext("template", "straight") if shown.plan.template == "straight" else pgettext("template", "curve")
        bend = 0 if shown.plan.template == "straight" else board.stage.arena.sense
        face = _face(team, board.name(shown.seat), bend, shown.speed, kind, order_name(shown.plan))
        cards.append((board.pose(shown.seat).centre, place, team, face))

    def drawing(t: float) -> Iterator[Shape]:
        dealt, turned = eased(phase(t, 0, _DEALT)), phase(t, _DEALT + 0.04, _TURNED)
        step = round(_STEPS * abs(math.cos(math.pi * turned)))
        size = scale * (0.2 + 0.8 * dealt + 0.12 * math.sin(math.pi * turned))
        yield from field
        for start, place, team, face in cards:
            figure = face if turned > 0.5 and step == _STEPS else _turning(team, turned > 0.5, step)
            yield figure.place(between(start, place, dealt), 0, size, 1 - phase(t, 0.93, 1))

    return board.clip(
        1.25 + 0.06 * len(plans),
        drawing,
        caption=_("The plans are shown."),
        cues=(Cue("cards", _DEALT),),
        still=0.8,
        focus=spread,
    )


@lru_cache(maxsize=128)
def _turning(team: Colour, is_face_up: bool, step: int) -> Figure:
    """A card that is narrowed as it turns."""
    drawn = _blank(team) if is_face_up else _back(team)
    narrow = max(step / _STEPS, 0.05)
    return Figure(
        Polygon(tuple((x * narrow, y) for x, y in each.points), each.fill, each.stroke, each.width) for each in drawn
    )


def _back(team: Colour) -> list[Polygon]:
    trim = colours.GOLD if colours.ink_on(team) == colours.WHITE else colours.darker(colours.GOLD, 0.4)
    return [
        draw.box(_CARD.moved((2, -3)), colours.SHADOW, radius=5),
        draw.box(_CARD, team, colours.darker(team, 0.5), 1, 5),
        draw.box(_CARD.grown(-5), None, trim, 1.2, 3),
        Polygon(draw.star((0, 0), 17, 7, rays=8), trim),
    ]


def _blank(team: Colour) -> list[Polygon]:
    return [
        draw.box(_CARD.moved((2, -3)), colours.SHADOW, radius=5),
        draw.box(_CARD, colours.PARCHMENT, colours.darker(team, 0.5), 1, 5),
        draw.box(_CARD.grown(-3)._replace(bottom=25), team, colours.darker(team, 0.3), 0.5, 3),
    ]


@lru_cache(maxsize=32)
def _face(team: Colour, name: str, bend: int, speed: int, kind: str, order: str) -> Figure:
    """`bend` is 0 for a straight, and else the way that the race turns."""
    curve = tuple((-13 + bend * x, y) for x, y in draw.arc((-13, -12), 22, 0, 88, 8))
    way = curve if bend else ((-12, -13), (-12, 20))
    return Figure(
        [
            *_blank(team),
            Text(shortened(name, 54, 10.5, "bold"), (0, 33), 10.5, colours.ink_on(team), font="bold"),
            *draw.arrow(way, "#8a5a2b", 5),
            Circle((16, 5), 11, colours.GOLD, colours.INK, 0.8),
            Text(str(speed), (16, 5), 17, colours.INK, font="bold"),
            draw.fitted(kind, (0, -22), 56, 9.5, colours.darker(colours.MUTED, 0.45)),
            draw.fitted(order, (0, -34), 56, 11, colours.INK, font="bold"),
        ]
    )
