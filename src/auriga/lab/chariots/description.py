"""An arena and its set in words, for a report's statement of the design."""

from collections.abc import Iterable, Iterator

from auriga.core.game import AnyGame
from auriga.core.i18n import N_, _, localised
from auriga.core.options import EDITION, changed
from auriga.core.values import replace
from auriga.games.chariots.board.file import arena_text
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena, Obstacle, Outline, Spina, Table
from auriga.geometry.templates import TemplateSet

_MOST_LISTED = 12
"""A longer outline, or more obstacles, are only counted here. The page and the JSON have them whole."""
_DIRECTIONS = {"anticlockwise": N_("anticlockwise"), "clockwise": N_("clockwise")}


def describe(game: AnyGame) -> Iterator[tuple[str, str]]:
    arena: Arena = game.board
    yield _("Table"), _table(arena.table)
    yield _("Spina"), _spina(arena.spina)
    if obstacles := arena.obstacles:
        yield (
            _("Obstacles"),
            "; ".join(map(_obstacle, obstacles)) if len(obstacles) <= _MOST_LISTED else str(len(obstacles)),
        )
    yield _("Laps"), f"{arena.laps}, {_(_DIRECTIONS[arena.direction])}"
    yield _("Start"), start_in_words(arena, len(game.seats))
    yield from _set(game.templates)


def design_file(game: AnyGame) -> str:
    """One file that holds all of a game's design, whichever flags gave its parts."""
    return arena_text(whole_design(game))


def whole_design(game: AnyGame) -> Arena:
    """The arena with the game's players, its templates, and those of its rules that are not the edition's."""
    keys = sorted([EDITION, *(each.key for each in changed(game.option_list, game.options))])
    rules = tuple((key, game.options[key]) for key in keys)
    arena: Arena = game.board
    return replace(arena, players=len(game.seats), rules=rules, templates=game.templates)


def start_in_words(arena: Arena, players: int) -> str:
    one, other = map(_point, finish_line(arena).ends)
    line, start = _("the line from {one} to {other}", one=one, other=other), arena.start
    if start.places:
        places = ((place.x, place.y, place.heading) for place in start.places[:players])
        return _("{line}; gates at {places}", line=line, places=", ".join(map(_point, places)))
    if start.stagger:
        return _("{line}; a stagger of {stagger} mm", line=line, stagger=_number(start.stagger))
    return _("{line}; the usual grid", line=line)


def _table(table: Table) -> str:
    if table.outline:
        return _outline(table.outline)
    size = f"{_number(table.length)} × {_number(table.width)} mm"
    return (
        _("{size}, corners of radius {radius}", size=size, radius=_number(table.corner_radius))
        if table.corner_radius
        else size
    )


def _spina(spina: Spina) -> str:
    if spina.outline:
        return _outline(spina.outline)
    text = _(
        "{length} mm straight, radius {radius}",
        length=_number(spina.length),
        radius=_numbers(dict.fromkeys(spina.radii)),
    )
    if spina.centre == (0, 0) and not spina.angle:
        return text
    return _(
        "{size}, at {centre}, turned by {angle}°", size=text, centre=_point(spina.centre), angle=_number(spina.angle)
    )


def _obstacle(obstacle: Obstacle) -> str:
    if obstacle.outline:
        return _outline(obstacle.outline)
    return _("radius {radius} at {centre}", radius=_number(obstacle.radius), centre=_point(obstacle.at))


def _outline(outline: Outline) -> str:
    if len(outline) > _MOST_LISTED:
        return _("an outline of {count} corners", count=len(outline))
    return _("corners {corners}", corners=", ".join(_point(corner if corner[2] else corner[:2]) for corner in outline))


def _set(templates: TemplateSet) -> Iterator[tuple[str, str]]:
    chariot, key = templates.chariot, templates.key
    size = f"{_number(chariot.length)} × {_number(chariot.width)} mm"
    yield _("Chariot"), _("{size}, with {horses} of horses", size=size, horses=_number(chariot.horses))
    text = _(
        "straights {straights}; curves of {degrees}°, radii {radii}; {width} wide",
        straights=_numbers(templates.straights),
        degrees=_number(templates.curve_degrees),
        radii=_numbers(templates.curve_radii),
        width=_number(templates.width),
    )
    yield _("Templates"), text
    yield _("Key"), _("a slide of {slide} mm, arms at {arms}°", slide=_number(key.slide), arms=_numbers(key.arms))


def _number(number: float) -> str:
    return localised(f"{round(number, 1) + 0.0:g}")


def _numbers(numbers: Iterable[float]) -> str:
    return " / ".join(map(_number, numbers))


def _point(numbers: Iterable[float]) -> str:
    """As in a file, and so with decimal points in any language."""
    return "[" + ", ".join(f"{round(number, 1) + 0.0:g}" for number in numbers) + "]"
