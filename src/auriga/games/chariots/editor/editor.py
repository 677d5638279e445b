"""The arena editor: a drawing tool for the table, the spina, obstacles and the start, with live checks."""

from dataclasses import replace

from auriga.core.errors import BadInput
from auriga.games.chariots.board.file import arena_text
from auriga.games.chariots.editor import dragging, parts, start, tools
from auriga.games.chariots.editor.background import BendSearch, start_checking
from auriga.games.chariots.editor.checks import checked, failures, survey_of
from auriga.games.chariots.editor.commands import commands_of
from auriga.games.chariots.editor.page import editor_page
from auriga.games.chariots.editor.picture import view_of
from auriga.games.chariots.editor.settings import settings_of
from auriga.games.chariots.editor.work import LINE, SNAPS, TABLE, Hold, Part, Work
from auriga.geometry.arena.model import NO_SPINA, Arena, Table
from auriga.geometry.templates import ChariotSize, TemplateSet
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover, Key, Release
from auriga.scene.page import Page
from auriga.scene.workbench import Editor

_CHECK_SECONDS = 0.2
"""From one check of a drag to the next. They share the interpreter with the frames."""
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_DRAWING_SNAP = 50


class ArenaEditor(Editor[Arena, Work]):
    templates: TemplateSet

    def __init__(self, templates: TemplateSet) -> None:
        super().__init__(templates)
        self._bends = BendSearch(templates)

    @property
    def _size(self) -> ChariotSize:
        return self.templates.chariot

    def blank(self) -> Arena:
        return Arena("", 3, Table.outlined(Table(2000.0, 1200.0).corners), NO_SPINA)

    def start(self, board: Arena) -> Work:
        return Work(board, view_of(board), snap=_DRAWING_SNAP * board.is_bare).changed(board)

    def result(self, work: Work) -> Arena:
        return work.arena

    def at_rest(self, work: Work) -> Work:
        return replace(work, tool="choose", sketch=(), cursor=None, pointed=None, hold=None, typing=("", ""))

    def faults(self, board: Arena) -> list[str]:
        notes = failures(board, self.templates)
        remedies = survey_of(board, self.templates).remedies()[:2] if notes else []
        return [note.text for note in notes] + [remedy.text for remedy in remedies]

    def faults_in_drag(self, work: Work) -> list[str] | None:
        return [note.text for note in work.hold.checked.failures] if work.hold else None

    def text(self, board: Arena, original: str) -> str:
        return arena_text(board, original)

    def page(self, work: Work) -> Page:
        return editor_page(work, self.templates, self._bends)

    def tick(self, work: Work, seconds: float) -> Work | None:
        if (hold := work.hold) is None:
            return work if self._bends.has_news(work.arena) else None
        if hold.checking is not None:
            if not hold.checking.done():
                return None
            return replace(work, hold=replace(hold, checked=hold.checking.result(), checking=None, seconds=0))
        if hold.checked.arena == work.arena:
            return None
        if hold.seconds + seconds < _CHECK_SECONDS:
            return replace(work, hold=replace(hold, seconds=hold.seconds + seconds))
        return replace(work, hold=replace(hold, checking=start_checking(hold.before, work.arena, self.templates)))

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Hover(target, at):
                cursor = tools.aim(work, at) if at and work.tool != "choose" else None
                return replace(work, pointed=target, cursor=cursor)
            case Grab(target, at):
                before, work = work.arena, dragging.taken(work, target)
                target = target if work.arena == before else ("part", work.chosen)  # A plus has become a corner.
                found = checked(work.arena, self.templates)
                return replace(work, pointed=None, hold=Hold(target, at, work.arena, found))
            case Drag(_target, at) if hold := work.hold:
                arena = dragging.dragged(work, hold, at, self._size)
                if arena.is_stadium:
                    hold = replace(hold, checked=checked(arena, self.templates), checking=None)
                return replace(work, arena=arena, hold=hold)
            case Release() if hold := work.hold:
                return self._settled(hold.before, replace(work, hold=None))
            case Click() | Key() if work.hold is None:
                after = self._clicked(work, gesture) if isinstance(gesture, Click) else self._pressed(work, gesture)
                return after and self._settled(work.arena, after)
            case Key("escape") if hold := work.hold:
                return replace(work, arena=hold.before, hold=None)
        return None

    def _clicked(self, work: Work, click: Click) -> Work | None:
        settings = settings_of(work, self._size)
        match click.target:
            case ("tool", tool) if tool in tools.TOOLS:
                return tools.with_tool(work, tool)
            case ("tab", Part() as part):
                return replace(tools.with_tool(work, "choose"), chosen=part)
            case "snap":
                return replace(work, snap=SNAPS[(SNAPS.index(work.snap) + 1) % len(SNAPS)])
            case (("type", str(key)), str(text)):
                return replace(work, typing=(key, text))
            case ("typed", str(key)) if key in settings and work.typing[0] == key and work.typing[1].strip():
                return replace(work, typing=("", "")).changed(settings[key].typed(work.typing[1]))
            case (str(key), 1 | -1 as way) if key in settings:
                return work.changed(settings[key].stepped(way))
            case None if click.at and work.tool != "choose":
                return tools.with_tool(work, "choose") if click.secondary else tools.clicked(work, click.at, self._size)
            case None:
                return replace(work, chosen=TABLE)
            case ("part", Part(corner=int()) as corner) if click.secondary:
                return self._run(replace(work, chosen=corner), "delete")
            case str(name):
                return self._run(work, name)
        return dragging.taken(work, click.target)

    def _run(self, work: Work, name: str) -> Work | None:
        for button, run in commands_of(work, self._size):
            if button.target == name:
                if button.why_not:
                    raise BadInput(button.why_not)
                return run()
        return None

    def _pressed(self, work: Work, key: Key) -> Work | None:
        if key.name == "escape" and (work.tool != "choose" or work.chosen != TABLE):
            return replace(tools.with_tool(work, "choose"), chosen=TABLE)
        if key.name in _NUDGES and work.chosen != TABLE:
            step, (across, up) = (work.snap or 1) * (10 if key.shift else 1), _NUDGES[key.name]
            x, y = parts.place_of(work.arena, work.chosen, self._size)
            return work.changed(parts.moved(work.arena, work.chosen, (x + across * step, y + up * step), self._size))
        return None

    def _settled(self, before: Arena, work: Work) -> Work:
        """After a change: the line across the lane, a chosen part that still exists, and all of it in view."""
        arena = start.with_line_kept(before, work.arena)
        is_gone = work.chosen.kind == "gate" and work.chosen.number >= len(start.places_of(arena, self._size))
        wanted, view = view_of(arena, work.tool == "table"), work.view
        fits = all(map(view.grown(0.03 * view.width).holds, wanted.corners))
        is_lost = max(wanted.width / view.width, wanted.height / view.height) < 0.85
        view = view if fits and not is_lost else wanted
        return replace(work, view=view).changed(arena, LINE if is_gone else None)
