"""The arena editor: drag the sizes, add and remove sections, and watch the geometry checks."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.games.chariots.board.file import arena_text
from auriga.games.chariots.editor.page import editor_scene, view_of
from auriga.games.chariots.editor.work import SETTINGS, Work
from auriga.geometry.arena.fault import Fault
from auriga.geometry.arena.model import MOST_SECTIONS, Arena
from auriga.geometry.survey.survey import Survey
from auriga.geometry.templates import TemplateSet
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover, Release
from auriga.scene.page import Block, Button, Heading, Label, Page, Row, Stepper
from auriga.scene.workbench import Editor

LEAST_FIELD = 2
USUAL_SECTION = 300.0

_SETTING_OF = {"table.corner_radius": "corner", "spina.radius": "radius", "spina.sections": "section"}
"""By the key of a fault in the file."""


class ArenaEditor(Editor[Arena, Work]):
    templates: TemplateSet

    def start(self, board: Arena) -> Work:
        return Work(board, len(board.spina.sections) - 1)

    def result(self, work: Work) -> Arena:
        return work.arena

    def faults(self, board: Arena) -> list[str]:
        survey = _survey(board, self.templates)
        failed = [_fault_text(fault) for fault in survey.faults]
        failed = failed or [check.text for check in survey.checks() if not check.passed]
        return failed + [remedy.text for remedy in survey.remedies()[:2]]

    def text(self, board: Arena, original: str) -> str:
        return arena_text(board, original)

    def page(self, work: Work) -> Page:
        count = len(work.arena.spina.sections)
        buttons = (
            Button(_("Add a section"), "add", "a", why_not=_why_not_add(work)),
            Button(_("Remove the section"), "remove", "delete", why_not=_why_not_choose(work)),
            Button(_("Next section"), "next", "n", why_not=_why_not_choose(work)),
        )
        caption = _("Section {number} of {count}", number=work.chosen + 1, count=count) if count else ""
        prompt = _("Drag the gold handles to size the table, its corners and the spina.")
        detail = _("Click a section to choose it. The green line is the fastest curve that gets round.")
        if not work.arena.is_stadium:
            prompt = _("Change the sizes at the side, then test the arena or race on it.")
            detail = _("Outlines, obstacles and the start are changed in the arena's file.")
        return Page(
            editor_scene(work, _survey(work.arena, self.templates)),
            prompt,
            detail,
            controls=(Row(buttons, caption),),
            side=tuple(self._side(work)),
        )

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Hover(target):
                return replace(work, pointed=target)
            case Grab(("handle", str(setting), _side), at):
                return replace(
                    work, grab_offset=work.size(setting) - work.read_at(setting, at), pointed=gesture.target, frame=None
                )
            case Drag(("handle", str(setting), _side), at):
                fine = SETTINGS[setting].step / 5
                size = round((work.read_at(setting, at) + work.grab_offset) / fine) * fine
                return replace(work.sized(setting, size), frame=work.frame or view_of(work.arena))
            case Release():
                return replace(work, frame=None)
            case Click((str(setting), 1 | -1 as way)) if setting in work.settings:
                step = SETTINGS[setting].step
                steps = work.size(setting) / step
                return work.sized(setting, (math.floor(steps) + 1 if way == 1 else math.ceil(steps) - 1) * step)
            case Click(("piece", int(number))):
                return replace(work, chosen=number)
            case Click("add" | "remove" | "next" as command):
                return _after_command(work, str(command))
        return None

    def _side(self, work: Work) -> Iterator[Block]:
        yield Heading(_("Sizes"))
        for key in work.settings:
            yield Stepper(_(SETTINGS[key].caption), f"{work.size(key):g}" + ("" if key == "laps" else " mm"), key)
        if passed := [check.text for check in _survey(work.arena, self.templates).checks() if check.passed]:
            yield Heading(_("Geometry"))
            yield from (Label(text, "muted") for text in passed)


@lru_cache(maxsize=4)
def _survey(arena: Arena, templates: TemplateSet) -> Survey:
    return Survey(arena, templates, LEAST_FIELD)


def _fault_text(fault: Fault) -> str:
    setting = _SETTING_OF.get(fault.key)
    return f"{_(SETTINGS[setting].caption)}: {fault.reason}" if setting else str(fault)


def _why_not_add(work: Work) -> str:
    if not work.arena.spina.radius:
        return _("The spina has no sections.")
    is_full = len(work.arena.spina.sections) >= MOST_SECTIONS
    return _("A spina has {most} sections at most.", most=MOST_SECTIONS) if is_full else ""


def _why_not_choose(work: Work) -> str:
    return _("The spina has no sections.") if work.chosen < 0 else ""


def _after_command(work: Work, command: str) -> Work:
    if why_not := _why_not_add(work) if command == "add" else _why_not_choose(work):
        raise BadInput(why_not)
    sections, chosen = work.arena.spina.sections, work.chosen
    if command == "next":
        return replace(work, chosen=(chosen + 1) % len(sections))
    if command == "remove":
        return work.with_sections(sections[:chosen] + sections[chosen + 1 :], chosen)
    added = work.size("section") or USUAL_SECTION
    return work.with_sections((*sections[: chosen + 1], added, *sections[chosen + 1 :]), chosen + 1)
