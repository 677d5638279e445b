"""Gestures at the arena editor, with no screen."""

from contextlib import suppress

from auriga.core.errors import BadInput
from auriga.games.chariots.editor.editor import ArenaEditor
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.geometry.templates import TEMPLATES_FORMAT
from auriga.scene.gestures import Click, Drag, Grab, Hover, Release
from auriga.scene.page import Row, Stepper

EDITOR = ArenaEditor(TEMPLATES_FORMAT.load())
START = EDITOR.start(ARENA_FORMAT.load())


def after(*gestures, work=START):
    for gesture in gestures:
        work = EDITOR.react(work, gesture) or work
    return work


def drawing(tool, *points):
    return Click(("tool", tool)), *(Click(None, point) for point in points)


def typing(key, text):
    return Click((("type", key), text)), Click(("typed", key))


def dragging(target, start, end):
    return Grab(target, start), Drag(target, end), Release(target, end)


def wandering(work, random, turns):
    """The work after each gesture of somebody who tries everything. Every page on the way is drawn."""

    def somewhere():
        reach = random.choice((0.5, 0.5, 0.5, 0.01, 40)) * work.view.width
        return tuple(middle + random.uniform(-reach, reach) for middle in work.view.centre)

    for _turn in range(turns):
        page = EDITOR.page(work)
        blocks = (*page.controls, *page.side)
        kinds = (
            [[Click(button.target)] for row in blocks if isinstance(row, Row) for button in row.buttons],
            [[Click((each.target, way))] for each in blocks if isinstance(each, Stepper) for way in (1, -1)],
            [dragging(area.target, area.centre, somewhere()) for area in page.scene.areas],
            [[Hover(None, somewhere()), *(Click(None, somewhere()) for _corner in range(3)), Click("finish")]],
        )
        for gesture in random.choice(random.choice([kind for kind in kinds if kind])):
            with suppress(BadInput):
                work = after(gesture, work=work)
            EDITOR.page(work)
        yield work
