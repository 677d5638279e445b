"""The buttons that act on the chosen part."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.games.chariots.editor import dragging, outlines, parts, start, tools
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Part, Work
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.model import MOST_SECTIONS, NO_SPINA, Arena, Spina, Start
from auriga.geometry.arena.shaped import ShapedTable
from auriga.geometry.templates import ChariotSize
from auriga.scene.page import Button

_LEAST_ROOM, _SPINA_RADIUS = 240, 40
"""For a spina that is fitted to the table, with chariots of the usual size."""


class Command(NamedTuple):
    button: Button
    run: Callable[[], Work]


def commands_of(work: Work, size: ChariotSize) -> list[Command]:
    if work.tool in tools.OUTLINE_TOOLS or work.tool == "gate":
        return list(_drawing(work, size))
    arena, part = work.arena, work.chosen
    if part.corner is not None:
        return [*_corner(work, part.corner), _remove(work, size)]
    if part.kind == "obstacle":
        return [*_obstacle(work, size), _remove(work, size)]
    if part.kind == "gate":
        return [_next(work, len(start.places_of(arena, size)), _("Next gate")), *_start(work), _remove(work, size)]
    if part == LINE:
        return list(_start(work))
    shaping = [*(_sections(work) if arena.spina.radius else [_fit(work, size)]), _corners(work)]
    return [*shaping, _reverse(work)] if part == TABLE else [*shaping, _remove(work, size, not arena.spina.radius)]


def _drawing(work: Work, size: ChariotSize) -> Iterator[Command]:
    if work.tool == "spina":
        yield _fit(work, size)
    if work.tool != "gate":
        why_not = "" if work.sketch else _("No corner has been clicked yet.")
        back = Button(_("Take a corner back"), "back", "backspace", why_not=why_not)
        yield Command(back, lambda: replace(work, sketch=work.sketch[:-1]))
        yield Command(Button(_("Cancel"), "cancel", "escape"), lambda: tools.with_tool(work, "choose"))
    finish = Button(_("Done"), "finish", "enter", why_not=tools.why_not_finish(work), primary=True)
    yield Command(finish, lambda: tools.finished(work, size))


def _sections(work: Work) -> Iterator[Command]:
    sections, index = work.arena.spina.sections, work.section
    is_full = _("A spina has {most} sections at most.", most=MOST_SECTIONS) if len(sections) >= MOST_SECTIONS else ""
    has_none = "" if sections else _("The spina has no sections.")

    def cut(new: tuple[float, ...], chosen: int) -> Work:
        return replace(work, section=chosen).changed(parts.with_spina(work.arena, sections=new))

    added = (*sections[: index + 1], sections[index] if sections else tools.USUAL_SECTION, *sections[index + 1 :])
    yield Command(Button(_("Add a section"), "add", "a", why_not=is_full), lambda: cut(added, index + 1))
    remove = Button(_("Remove it"), "remove", "delete", _("Remove the section"), has_none)
    yield Command(remove, lambda: cut(sections[:index] + sections[index + 1 :], index))
    yield Command(
        Button(_("Next"), "next", "n", _("Next section"), has_none), lambda: cut(sections, (index + 1) % len(sections))
    )


def _corners(work: Work) -> Command:
    """It gives a shape of sizes an outline, and chooses the first corner."""
    arena, part = work.arena, work.chosen

    def run() -> Work:
        sized = arena.table.corners if part == TABLE else outlines.outline_of(arena.spina) if arena.spina.radius else ()
        outline = parts.outline_of(arena, part) or sized
        return work.changed(parts.with_outline(arena, part, outline), part._replace(corner=0))

    why_not = _("There is no spina yet.") if part == SPINA and arena.is_bare else ""
    return Command(
        Button(_("Edit corners"), "corners", "e", _("Move, add and round its corners one by one."), why_not), run
    )


def _corner(work: Work, index: int) -> Iterator[Command]:
    arena, part = work.arena, work.chosen
    outline = parts.outline_of(arena, part)

    def rounded(radius: float) -> Work:
        return work.changed(parts.with_outline(arena, part, outlines.with_rounding(outline, index, radius)))

    yield Command(Button(_("Add a corner"), "add", "a"), lambda: dragging.taken(work, ("add", part)))
    following = part._replace(corner=(index + 1) % len(outline))
    yield Command(Button(_("Next corner"), "next", "n"), lambda: replace(work, chosen=following))
    if outline[index][2]:
        yield Command(Button(_("Make it sharp"), "round", "r"), lambda: rounded(0.0))
    else:  # Half of the room is left for its neighbours.
        sharp = tuple((x, y, 0.0) for x, y, _radius in (outline[(index + n) % len(outline)] for n in (-1, 0, 1)))
        radius = min(outlines.most_rounding(outline, index), outlines.most_rounding(sharp, 1) / 2)
        yield Command(Button(_("Round it"), "round", "r"), lambda: rounded(float(int(radius))))


def _obstacle(work: Work, size: ChariotSize) -> Iterator[Command]:
    arena, part = work.arena, work.chosen

    def copied() -> Work:
        copy, (x, y) = Part("obstacle", len(arena.obstacles)), parts.place_of(arena, part, size)
        more, shift = parts.with_obstacle(arena, copy.number, arena.obstacles[part.number]), work.snapped(5 * work.unit)
        return work.changed(parts.moved(more, copy, (x + shift, y - shift), size), copy)

    yield Command(Button(_("Duplicate"), "copy", "d"), copied)
    yield _next(work, len(arena.obstacles), _("Next obstacle"))
    if parts.outline_of(arena, part):
        yield _corners(work)


def _next(work: Work, count: int, label: str) -> Command:
    following = work.chosen._replace(number=(work.chosen.number + 1) % count)
    return Command(Button(label, "next", "n"), lambda: replace(work, chosen=following))


def _start(work: Work) -> Iterator[Command]:
    arena, already = work.arena, _("It is laid out for you already.")
    yield _reverse(work)
    if work.chosen == LINE:
        line = Button(_("Usual line"), "usual line", "u", _("Halfway down the longest straight."))
        line = line if arena.start.line else replace(line, why_not=already)
        yield Command(line, lambda: work.changed(start.with_start(arena, line=None)))
    grid = Button(_("Usual grid"), "usual grid", "k", _("Remove the gates, and start from behind the line."))
    grid = grid if arena.start.places else replace(grid, why_not=already)
    yield Command(grid, lambda: work.changed(start.with_start(arena, places=()), LINE))


def _reverse(work: Work) -> Command:
    label = _("Anticlockwise") if work.arena.sense > 0 else _("Clockwise")
    chosen = LINE if work.chosen.kind == "gate" else None
    button = Button(label, "direction", "w", _("Race the other way round."))
    return Command(button, lambda: work.changed(start.reversed_race(work.arena), chosen))


def _remove(work: Work, size: ChariotSize, has_key: bool = True) -> Command:
    part = work.chosen
    left = part.whole if part.corner is not None else LINE if part.kind == "gate" else TABLE
    button = Button(_("Delete"), "delete", "delete" * has_key, why_not=parts.why_not_remove(work.arena, part))
    return Command(button, lambda: work.changed(parts.without(work.arena, part, size), left))


def _fit(work: Work, size: ChariotSize) -> Command:
    def run() -> Work:
        fitted = values.replace(work.arena, spina=_fitted_spina(work.arena, size))
        return tools.with_tool(work, "choose").changed(fitted, SPINA)

    return Command(Button(_("Fit a spina"), "fit", "f", _("Lay one down the middle of the table.")), run)


def _fitted_spina(arena: Arena, size: ChariotSize) -> Spina:
    if faults_of(values.replace(arena, spina=NO_SPINA, obstacles=(), start=Start())):
        raise BadInput(_("Mend the table first."))
    table, radius = ShapedTable(arena.table, size.sideways(_LEAST_ROOM)), float(round(size.sideways(_SPINA_RADIUS)))
    if not table.is_straight:
        return table.bent(radius, 1)
    place, length = table.straight(radius, 1)
    count = min(round(length / tools.USUAL_SECTION), MOST_SECTIONS)
    return Spina(radius, (float(round(length / count)),) * count if count else (), place.centre, place.heading)
