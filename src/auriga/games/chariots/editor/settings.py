"""The numbers of an arena that can be stepped, typed or dragged."""

import math
from collections.abc import Callable
from typing import NamedTuple

from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.core.values import put, replace
from auriga.games.chariots.editor import outlines, parts, start
from auriga.games.chariots.editor.work import SPINA, TABLE, Part, Work
from auriga.geometry.arena.model import LEAST_SPINA, LEAST_TABLE, MOST_LAPS, MOST_STAGGER, MOST_TABLE, Arena, Table
from auriga.geometry.arena.pieces import as_point, unit
from auriga.geometry.templates import ChariotSize

_LEAST_RADIUS, _LEAST_SECTION = 5, 10


class Setting(NamedTuple):
    caption: str
    value: float
    apply: Callable[[float], Arena]
    step: float = 10
    """Of its arrows."""
    least: float = -MOST_TABLE
    most: float = MOST_TABLE
    unit: str = " mm"

    @property
    def text(self) -> str:
        return f"{round(self.value, 2) + 0.0:.7g}{self.unit}"

    def set_to(self, value: float) -> Arena:
        """Or as near as its limits allow."""
        return self.apply(float(min(max(value, self.least), self.most)))

    def stepped(self, way: int) -> Arena:
        steps = round(self.value / self.step, 6)
        return self.set_to((math.floor(steps) + 1 if way == 1 else math.ceil(steps) - 1) * self.step)

    def typed(self, text: str) -> Arena:
        """In any unit that a file may use."""
        if not self.unit:
            return self.apply(parsers.whole(int(self.least), int(self.most))(text))
        return self.apply((parsers.angle if self.unit == "°" else parsers.length)(self.least, self.most)(text))


Settings = dict[str, Setting]


def settings_of(work: Work, size: ChariotSize) -> Settings:
    """Those of the chosen part. With the table come the spina's main sizes, which make a stadium."""
    arena, part = work.arena, work.chosen
    if part.corner is not None:
        return _place(arena, part, size) | _corner(arena, part, part.corner)
    if part.kind == "table":
        return _table(arena) | _even_spina(arena) | _section(work) | _laps(arena)
    if part.kind == "line":
        return _stagger(arena) | _laps(arena)
    if part.kind == "gate":
        return _place(arena, part, size) | _heading(arena, part, size, _("Heading"))
    if parts.outline_of(arena, part):
        return _place(arena, part, size) | _extent(
            arena, part, (_("Size across"), _("Size up and down")), LEAST_SPINA, 10
        )
    if part.kind == "obstacle":
        return _place(arena, part, size) | _column(arena, part.number)
    if arena.is_bare:
        return {}
    return _ends(arena) | _section(work) | _place(arena, SPINA, size) | _heading(arena, SPINA, size, _("Angle"))


def _table(arena: Arena) -> Settings:
    captions, table = (_("Table length"), _("Table width")), arena.table
    if table.outline:
        return _extent(arena, TABLE, captions, LEAST_TABLE, 50)

    def sized(length: float = table.length, width: float = table.width, corner: float = table.corner_radius) -> Arena:
        return replace(arena, table=Table(length, width, min(corner, length / 2, width / 2)))

    roundest = min(table.length, table.width) / 2
    return {
        "length": Setting(captions[0], table.length, lambda size: sized(length=size), 50, LEAST_TABLE),
        "width": Setting(captions[1], table.width, lambda size: sized(width=size), 50, LEAST_TABLE),
        "corner": Setting(_("Corner radius"), table.corner_radius, lambda size: sized(corner=size), 50, 0, roundest),
    }


def _extent(arena: Arena, part: Part, captions: tuple[str, str], least: float, step: float) -> Settings:
    """The span of an outline's corners, which stretches it."""
    outline = parts.outline_of(arena, part)
    bounds = outlines.bounds_of(outline)

    def stretched(across: float = bounds.width, up: float = bounds.height) -> Arena:
        scale = across / bounds.width if bounds.width else 1, up / bounds.height if bounds.height else 1
        return parts.with_outline(arena, part, outlines.transformed(outline, scale=scale))

    return {
        "length": Setting(captions[0], bounds.width, lambda size: stretched(across=size), step, least),
        "width": Setting(captions[1], bounds.height, lambda size: stretched(up=size), step, least),
    }


def _even_spina(arena: Arena) -> Settings:
    """One radius for both ends, if they are alike."""
    near, far = arena.spina.radii
    if not near or near != far:
        return _ends(arena) if near else {}

    def sized(size: float) -> Arena:
        return parts.with_spina(arena, radius=size, far_radius=None)

    return {"radius": Setting(_("Spina radius"), near, sized, 5, _LEAST_RADIUS)}


def _ends(arena: Arena) -> Settings:
    near, far = arena.spina.radii

    def sized(near: float = near, far: float = far) -> Arena:
        return parts.with_spina(arena, radius=near, far_radius=far)

    return {
        "near": Setting(_("First end's radius"), near, lambda size: sized(near=size), 5, _LEAST_RADIUS),
        "far": Setting(_("Far end's radius"), far, lambda size: sized(far=size), 5, _LEAST_RADIUS),
    }


def _section(work: Work) -> Settings:
    if not (sections := work.arena.spina.sections):
        return {}

    def sized(size: float) -> Arena:
        return parts.with_spina(work.arena, sections=put(sections, work.section, size))

    return {"section": Setting(_("Section length"), sections[work.section], sized, 25, _LEAST_SECTION)}


def _laps(arena: Arena) -> Settings:
    return {"laps": Setting(_("Laps"), arena.laps, lambda laps: replace(arena, laps=int(laps)), 1, 1, MOST_LAPS, "")}


def _stagger(arena: Arena) -> Settings:
    def staggered(size: float) -> Arena:
        return start.with_start(arena, stagger=size)

    setting = Setting(_("Stagger"), arena.start.stagger, staggered, 5, -MOST_STAGGER, MOST_STAGGER)
    return {} if arena.start.places and not arena.start.stagger else {"stagger": setting}


def _place(arena: Arena, part: Part, size: ChariotSize) -> Settings:
    x, y = parts.place_of(arena, part, size)
    return {
        "x": Setting("x", x, lambda to: parts.moved(arena, part, (to, y), size)),
        "y": Setting("y", y, lambda to: parts.moved(arena, part, (x, to), size)),
    }


def _heading(arena: Arena, part: Part, size: ChariotSize, caption: str) -> Settings:
    heading = parts.heading_of(arena, part, size)
    return {"angle": Setting(caption, heading, lambda to: parts.turned(arena, part, to, size), 1, -360, 360, "°")}


def _column(arena: Arena, number: int) -> Settings:
    def sized(size: float) -> Arena:
        return parts.with_obstacle(arena, number, replace(arena.obstacles[number], radius=size))

    return {"column": Setting(_("Radius"), arena.obstacles[number].radius, sized, 5, LEAST_SPINA)}


def _corner(arena: Arena, part: Part, index: int) -> Settings:
    outline = parts.outline_of(arena, part)
    here, before = outlines.corner_at(outline, index), outlines.corner_at(outline, index - 1)

    def rounded(radius: float) -> Arena:
        return parts.with_outline(arena, part, outlines.with_rounding(outline, index, radius))

    def lengthened(side: float) -> Arena:
        to = as_point(before + unit(here - before or 1) * side)
        return parts.with_outline(arena, part, outlines.with_corner_at(outline, index, to))

    most = min(outlines.most_rounding(outline, index), MOST_TABLE)
    return {
        "rounding": Setting(_("Corner radius"), outline[index][2], rounded, 25, 0, most),
        "side": Setting(_("Side before it"), round(abs(here - before), 1), lengthened, 10, 1),
    }
