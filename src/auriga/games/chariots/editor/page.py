"""The editor's page: the prompt, the tools and commands below the picture, and the numbers and checks beside it."""

from collections.abc import Iterator
from dataclasses import replace

from auriga.core.i18n import _
from auriga.games.chariots.editor import parts
from auriga.games.chariots.editor.background import BendSearch
from auriga.games.chariots.editor.checks import checked, doubts
from auriga.games.chariots.editor.commands import commands_of
from auriga.games.chariots.editor.picture import editor_scene
from auriga.games.chariots.editor.settings import settings_of
from auriga.games.chariots.editor.tools import OUTLINE_TOOLS, TOOLS
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Checked, Work
from auriga.geometry.templates import TemplateSet
from auriga.scene.page import Block, Button, Entry, Heading, Label, Page, Row, Stepper

_MOST_TYPED = 12


def editor_page(work: Work, templates: TemplateSet, bends: BendSearch) -> Page:
    tools = [
        Button(_(button.label), ("tool", tool), button.key, _(button.prompt), selected=tool == work.tool)
        for tool, button in TOOLS.items()
    ]
    snap = _("Snap: {size} mm", size=work.snap) if work.snap else _("Snap: off")
    tools.append(Button(snap, "snap", "x", _("Snap points and sizes to a grid."), selected=bool(work.snap)))
    commands = tuple(command.button for command in commands_of(work, templates.chariot))
    found = work.hold.checked if work.hold else checked(work.arena, templates)
    return Page(
        editor_scene(work, found, templates),
        _(TOOLS[work.tool].prompt),
        _detail(work),
        controls=(Row(tuple(tools)), Row(commands, _caption(work))),
        side=(*_numbers(replace(work, arena=found.arena), templates), *_checks(work, found, templates, bends)),
    )


def _caption(work: Work) -> str:
    if work.tool == "choose" and work.chosen in (TABLE, SPINA) and (count := len(work.arena.spina.sections)):
        return _("Section {number} of {count}", number=work.section + 1, count=count)
    return ""


def _detail(work: Work) -> str:
    part = work.chosen
    if work.tool in OUTLINE_TOOLS:
        return _("Click the first corner again to close the outline. The wheel zooms, and a drag pans.")
    if work.tool != "choose":
        return _("Afterwards you can drag it, or type its exact place at the side.") if work.tool != "line" else ""
    if part.corner is not None:
        return _("Drag the round handle to round the corner off. Arrow keys nudge it, and a right click deletes one.")
    if part == LINE:
        return _("Drag the line along the lane, or an end to slant it. Drag a chariot to place the grid by hand.")
    if part != TABLE:
        return _("Drag it to move it; arrow keys nudge it. Click a number at the side to type it.")
    if work.arena.is_stadium:
        return _("Click a number at the side to type it. The green line is the fastest curve that gets round.")
    return _("Click a number at the side to type it. The wheel zooms, and a drag on the sand pans.")


def _numbers(work: Work, templates: TemplateSet) -> Iterator[Block]:
    tabs = {TABLE: _("Arena"), SPINA: _("Spina"), LINE: _("Start")}
    yield Row(tuple(Button(label, ("tab", part), selected=part == work.chosen) for part, label in tabs.items()))
    if work.chosen not in tabs:
        yield Heading(parts.name_of(work.chosen))
    for key, setting in settings_of(work, templates.chariot).items():
        typed = work.typing[1] if work.typing[0] == key else ""
        entry = Entry(typed, ("type", key), _MOST_TYPED, submit=("typed", key))
        yield Stepper(setting.caption, setting.text, key, entry=entry)


def _checks(work: Work, found: Checked, templates: TemplateSet, bends: BendSearch) -> Iterator[Block]:
    passed = found.passed
    if not (work.hold or found.failures):
        yield from (Label(note.text, "accent") for note in doubts(work.arena, templates))
        if (bend := bends.check(work.arena)) and bend.passed:
            passed = [*passed, bend.text]
    if passed:
        yield Heading(_("Geometry"))
        yield from (Label(text, "muted") for text in passed)
