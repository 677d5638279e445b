"""The survey as the editor shows it: what to mend, in the screen's words and not the file's, and what has passed."""

from functools import lru_cache

from auriga.core.i18n import _, cached_by_language, capitalised
from auriga.games.chariots.editor import start
from auriga.games.chariots.editor.parts import name_of
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Checked, Note, Part
from auriga.geometry.arena.fault import Fault
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.warnings import warnings_of
from auriga.geometry.pose import Point
from auriga.geometry.survey.survey import Survey
from auriga.geometry.templates import TemplateSet

LEAST_FIELD = 2


@lru_cache(maxsize=8)
def survey_of(arena: Arena, templates: TemplateSet) -> Survey:
    return Survey(arena, templates, LEAST_FIELD)


@cached_by_language(8)
def checked(arena: Arena, templates: TemplateSet) -> Checked:
    """All the checks but that of the tightest bend."""
    survey = survey_of(arena, templates)
    passed = [check.text for check in survey.quick_checks() if check.passed]
    places, line = start.places_of(arena, templates.chariot), start.line_of(arena)
    return Checked(arena, failures(arena, templates), passed, _gaps(survey), line, places)


@cached_by_language(8)
def failures(arena: Arena, templates: TemplateSet) -> list[Note]:
    """Why it cannot be raced on."""
    survey = survey_of(arena, templates)
    if faults := survey.faults:
        if arena.is_bare and faults[0].key == "spina":
            return [Note(_("There is no spina yet. Draw one, or have one fitted."))]
        return list(map(_note, faults))
    failed = [] if survey.raceable else [check for check in survey.quick_checks() if not check.passed]
    failed = failed if survey.raceable or failed else survey.checks()[-1:]
    return [Note(_grid_text(survey) if check.key == "grid" else check.text, check.spot) for check in failed]


@cached_by_language(8)
def doubts(arena: Arena, templates: TemplateSet) -> list[Note]:
    """What is likely to be a mistake in an arena that can be raced on."""
    return [] if failures(arena, templates) else list(map(_note, warnings_of(arena)))


def _gaps(survey: Survey) -> tuple[tuple[Point, Point], ...]:
    table, spina = survey.arena.table, survey.arena.spina
    if survey.narrowest is None:
        return ()
    tip, x = spina.length / 2 + spina.radius, spina.length / 4
    in_stadium = ((-tip, 0.0), (-table.length / 2, 0.0)), ((x, spina.radius), (x, table.width / 2))
    return in_stadium if survey.arena.is_stadium else (survey.narrowest.ends,)


def _grid_text(survey: Survey) -> str:
    text = _("The starting grid has room for {room} of {n} chariots.", room=len(survey.places), n=survey.chariots)
    if survey.arena.start.places:
        return f"{text} {_('Add more gates.')}"
    return text if survey.arena.is_stadium else f"{text} {_('Move the line to a wider part of the lane.')}"


def _note(fault: Fault) -> Note:
    captions = {
        "table.corner_radius": _("Corner radius"),
        "spina.radius": _("Spina radius"),
        "spina.sections": _("Section length"),
        "start.stagger": _("Stagger"),
        "start.places": _("Gates"),
        "start.line": name_of(LINE),
    }
    first, *rest = fault.key.split(".")
    part = Part("obstacle", int(rest[0]) - 1) if first == "obstacles" else TABLE if first == "table" else SPINA
    caption = captions.get(fault.key) or name_of(part)
    names_it = fault.reason.startswith(caption.lower())
    return Note(capitalised(fault.reason) if names_it else f"{caption}: {fault.reason}", fault.spot)
