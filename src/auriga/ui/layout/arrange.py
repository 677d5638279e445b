"""Arranging a frame on the screen, whose units make it at least 1280 by 720 whatever its pixels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from auriga.scene import colours
from auriga.scene.draw import box, paragraph
from auriga.scene.fonts import shortened, size_to_fit, text_width, wrapped
from auriga.scene.page import Label, Page, Row
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Point, Scene, Shape, Text
from auriga.ui.frame import Dialog, Frame
from auriga.ui.layout import buttons
from auriga.ui.layout.camera import Camera
from auriga.ui.layout.layers import BOARD, Layer, Layout
from auriga.ui.layout.panels import GAP, Panel, stacked

LEAST_WIDTH, LEAST_HEIGHT = 1280, 720
CONTROLS, SIDE, LOG, DIALOG = "controls", "side", "log", "dialog"

_BAR = 50
_ALARM = 72
_MARGIN = 14
_PROMPT = 56
_LEAST_LOG = 130
_LOG_LINE = 17


def arranged(frame: Frame, screen: Bounds, camera: Camera) -> Layout:
    if frame.dialog and frame.dialog.curtain:
        return Layout(list(_dialog(frame.dialog, screen, camera)))
    page = frame.page
    main = screen._replace(right=screen.right - frame.side_width)
    side = screen._replace(left=main.right)
    width = main.width - 2 * _MARGIN
    above, controls = stacked(frame.above, width), stacked((*page.controls, *frame.below), width)
    # Controls that outgrow the room kept for them take more, and the board gives way.
    floor = min(max(frame.controls_height, _PROMPT + controls.height + 10), main.height * 0.6)
    board = Bounds(main.left, floor, main.right, main.top - _BAR - (above.height + 2 * GAP if frame.above else 0))
    tray = main._replace(top=floor)
    layers = [
        Layer(screen, [_backdrop(screen, main.right, floor, board.top, page.scene.background)]),
        _scene(page.scene, board, *camera.fitted(page.scene.bounds, board), BOARD),
        Layer(screen, list(_prompt(page, tray))),
        *_pane(CONTROLS, controls, Bounds(_MARGIN, 2, main.right - _MARGIN, floor - _PROMPT), camera),
        *_pane("above", above, Bounds(_MARGIN, board.top, main.right - _MARGIN, main.top - _BAR - GAP), camera),
        *_side(frame, side, camera),
        *_top_bar(frame, main._replace(bottom=main.top - _BAR), camera),
    ]
    return Layout(list(_dialog(frame.dialog, screen, camera)), layers) if frame.dialog else Layout(layers)


@lru_cache(maxsize=4)
def _backdrop(screen: Bounds, divide: float, floor: float, ceiling: float, background: str) -> Shape:
    return Figure(
        [
            box(Bounds(screen.left, floor, divide, ceiling), background),
            Line(((screen.left, floor), (divide, floor)), colours.EDGE),
            Line(((screen.left, ceiling), (divide, ceiling)), colours.EDGE),
            Line(((divide, screen.bottom), (divide, screen.top)), colours.EDGE),
        ]
    ).place()


def _scene(scene: Scene, clip: Bounds, origin: Point, scale: float, pane: str) -> Layer:
    return Layer(clip, scene.shapes, [(area, None) for area in scene.areas], origin, scale, pane, is_scene=True)


def _prompt(page: Page, tray: Bounds) -> Iterator[Shape]:
    left, right = tray.left + _MARGIN, tray.right - _MARGIN
    size = size_to_fit(page.prompt, right - left, 19, "bold")
    yield Text(page.prompt, (left, tray.top - 17), size, colours.PARCHMENT, "left", "bold")
    one_line = len(wrapped(page.detail, right - left, 13)) == 1
    room = Bounds(left, tray.top - 56, right, tray.top - (31 if one_line else 27))
    yield from paragraph(page.detail, room, 14.5, colours.TONES[page.tone], "left")


def _pane(name: str, panel: Panel, room: Bounds, camera: Camera, from_end: bool = False) -> Iterator[Layer]:
    """A panel in its room, scrolled, with a bar to show it if it does not all fit."""
    hidden = panel.height - room.height
    down = camera.scrolled(name, hidden, from_end)
    origin = room.left, room.top + down
    clip = room.grown(2)
    yield Layer(clip, panel.shapes, panel.areas, origin, pane=name)
    for scene, place in panel.scenes:
        place = place.moved(origin)
        yield _scene(scene, place.grown(2).within(clip), *scene.bounds.fitted_into(place), name)
    if hidden > 1 and room.height > 0:
        length = max(room.height**2 / panel.height, 16)
        top = room.top - (room.height - length) * down / hidden
        thumb = Bounds(room.right + 4, top - length, room.right + 8, top)
        yield Layer(thumb.grown(1), [box(thumb, colours.MUTED, radius=2)])


def _top_bar(frame: Frame, bar: Bounds, camera: Camera) -> Iterator[Layer]:
    width = sum(buttons.width_of(button) + GAP for button in frame.tools) - GAP
    room = Bounds.centred((bar.right - _MARGIN - width / 2, bar.centre[1]), width, buttons.HEIGHT)
    free = room.left - 2 * _MARGIN
    if frame.alarm:
        wide = max(_ALARM, text_width(frame.alarm, 22, "bold") + 16)
        plate = room._replace(left=room.left - GAP - wide, right=room.left - GAP)
        free -= GAP + wide
        words = Text(frame.alarm, plate.centre, 22, colours.INK, font="bold")
        yield Layer(bar, [box(plate, colours.DANGER, radius=buttons.RADIUS), words])
    title = shortened(frame.title, free, 15, "title")
    size = size_to_fit(title, free, 22, "title")
    yield Layer(bar, [Text(title, (_MARGIN, bar.centre[1]), size, colours.GOLD, "left", "title")])
    if frame.tools:
        yield from _pane("tools", stacked([Row(frame.tools)], width), room, camera)


def _side(frame: Frame, side: Bounds, camera: Camera) -> Iterator[Layer]:
    room = side.grown(-12)
    panel = stacked((*frame.beside, *frame.page.side), room.width)
    if frame.log is None:
        yield from _pane(SIDE, panel, room, camera)
        return
    divide = max(room.top - panel.height, room.bottom + _LEAST_LOG)
    yield from _pane(SIDE, panel, room._replace(bottom=divide), camera)
    yield Layer(side, [Line(((room.left, divide - 9), (room.right, divide - 9)), colours.EDGE)])
    lines_in_sight = (divide - 16 - room.bottom) // _LOG_LINE
    log_room = room._replace(top=divide - 16, bottom=divide - 16 - lines_in_sight * _LOG_LINE)
    lines = _log_lines(frame.log, room.width)
    yield from _pane(LOG, _log(lines, log_room.height, camera), log_room, camera, from_end=True)


@lru_cache(maxsize=2)
def _log_lines(log: tuple[Label, ...], width: float) -> list[tuple[str, int, Colour]]:
    """Each line of the log once wrapped, with its indent and colour."""
    return [
        (line, 10 * (n > 0), colours.TONES[entry.tone])
        for entry in log
        for n, line in enumerate(wrapped(entry.text, width - 10, 13))
    ]


def _log(lines: Sequence[tuple[str, int, Colour]], height: float, camera: Camera) -> Panel:
    """Only the lines in sight, since a log grows long."""
    first = int(camera.scrolled(LOG, len(lines) * _LOG_LINE - height, from_end=True) / _LOG_LINE)
    shapes = [
        Text(line, (indent, -(n + 0.5) * _LOG_LINE), 13, colour, "left")
        for n, (line, indent, colour) in enumerate(lines[first : first + int(height / _LOG_LINE) + 1], first)
    ]
    return Panel(len(lines) * _LOG_LINE, shapes)


def _dialog(dialog: Dialog, screen: Bounds, camera: Camera) -> Iterator[Layer]:
    width = dialog.width - 52
    title, body = stacked([dialog.title], width), stacked(dialog.parts, width)
    foot = stacked([Row(dialog.buttons)], width)
    fixed = title.height + foot.height + 70
    frame = Bounds.centred(screen.centre, dialog.width, min(fixed + body.height, screen.height - 30))
    left, right = frame.left + 26, frame.right - 26
    head_room = Bounds(left, frame.top - 18 - title.height, right, frame.top - 18)
    foot_room = Bounds(left, frame.bottom + 22, right, frame.bottom + 22 + foot.height)
    shade = box(screen, colours.NIGHT if dialog.curtain else colours.faded(colours.NIGHT, 0.6))
    yield Layer(screen, [shade, box(frame, colours.PANEL, colours.GOLD, 1.5, 14)])
    yield from _pane("heading", title, head_room, camera)
    yield from _pane(DIALOG, body, Bounds(left, foot_room.top + 20, right, head_room.bottom - 10), camera)
    yield from _pane("answers", foot, foot_room, camera)
