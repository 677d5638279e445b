"""The survey as the editor shows it: what to mend, in the screen's words and not the file's, and what has passed."""

from functools import lru_cache
from threading import Thread
from typing import NamedTuple

from auriga.core.i18n import _, cached_by_language, capitalised
from auriga.core.values import replace
from auriga.games.chariots.editor.parts import name_of
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Part
from auriga.geometry.arena.fault import Fault
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.warnings import warnings_of
from auriga.geometry.pose import Point
from auriga.geometry.survey.survey import Check, Survey
from auriga.geometry.templates import TemplateSet

LEAST_FIELD = 2


class Note(NamedTuple):
    text: str
    spot: Point | None = None


@lru_cache(maxsize=8)
def survey_of(arena: Arena, templates: TemplateSet) -> Survey:
    return Survey(arena, templates, LEAST_FIELD)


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


class BendSearch:
    """Finds the tightest bend on a thread, for one arena at a time: outside a stadium it takes tenths of a second."""

    def __init__(self, templates: TemplateSet) -> None:
        self._templates = templates
        self._thread: Thread | None = None
        self._arena: Arena | None = None
        self._survey: Survey | None = None

    def check(self, arena: Arena) -> Check | None:
        """For an arena that can be raced on; None until it has been searched."""
        if arena.is_stadium:
            return survey_of(arena, self._templates).checks()[-1]
        return self._survey.checks()[-1] if self._survey and arena == self._arena and not self._thread else None

    def has_news(self, arena: Arena) -> bool:
        """Start on this arena if no search is running, and say whether one has just ended."""
        if self._thread is not None:
            self._thread = self._thread if self._thread.is_alive() else None
            return self._thread is None
        if arena != self._arena and not arena.is_stadium and not failures(arena, self._templates):
            # Under another name it has polygons of its own. Prepared ones must not be shared between threads.
            survey = Survey(replace(arena, name=f"{arena.name} "), self._templates, LEAST_FIELD)
            self._arena, self._survey = arena, survey
            self._thread = Thread(target=lambda: survey.bend, name="bend search", daemon=True)
            self._thread.start()
        return False
