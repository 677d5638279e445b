"""The checks that take longer than a frame, which run on threads. Those of a plain stadium need none."""

import time
from concurrent.futures import Future

from auriga.core.background import in_background
from auriga.core.values import replace
from auriga.games.chariots.editor.checks import LEAST_FIELD, checked, failures, survey_of
from auriga.games.chariots.editor.start import with_line_kept
from auriga.games.chariots.editor.work import Checked
from auriga.geometry.arena.model import Arena
from auriga.geometry.survey.survey import Check, Survey
from auriga.geometry.templates import TemplateSet

_FRAME_SECONDS = 0.005
"""A check waits so long for the frame that started it, and most then end before the next."""


def start_checking(before: Arena, arena: Arena, templates: TemplateSet) -> Future[Checked]:
    """A moment of a drag."""

    def check() -> Checked:
        time.sleep(_FRAME_SECONDS)
        return checked(with_line_kept(before, _apart(arena, "drag")), templates)._replace(arena=arena)

    return in_background(check)


class BendSearch:
    """Finds the tightest bend, for one arena at a time."""

    def __init__(self, templates: TemplateSet) -> None:
        self._templates = templates
        self._search: Future[object] | None = None
        self._arena: Arena | None = None
        self._survey: Survey | None = None

    def check(self, arena: Arena) -> Check | None:
        """For an arena that can be raced on; None until it has been searched."""
        if arena.is_stadium:
            return survey_of(arena, self._templates).checks()[-1]
        return self._survey.checks()[-1] if self._survey and arena == self._arena and not self._search else None

    def has_news(self, arena: Arena) -> bool:
        """Start on this arena if no search is running, and say whether one has just ended."""
        if self._search is not None:
            self._search = None if self._search.done() else self._search
            return self._search is None
        if arena != self._arena and not arena.is_stadium and not failures(arena, self._templates):
            survey = Survey(_apart(arena, "bend"), self._templates, LEAST_FIELD)
            self._arena, self._survey, self._search = arena, survey, in_background(lambda: survey.bend)
        return False


def _apart(arena: Arena, task: str) -> Arena:
    """Under another name it has polygons of its own. Prepared ones must not be shared between threads."""
    return replace(arena, name=f"{arena.name} {task}")
