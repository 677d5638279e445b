"""Sheets that are listed by place."""

from collections.abc import Iterable
from dataclasses import replace

from auriga.core.commentary import ordinal
from auriga.scene.page import Sheet


def ranked(sheets: Iterable[Sheet]) -> tuple[Sheet, ...]:
    """Each with its place in front. The badge that its piece bears goes after the name."""
    return tuple(replace(sheet, place=ordinal(place), has_badge=True) for place, sheet in enumerate(sheets, 1))
