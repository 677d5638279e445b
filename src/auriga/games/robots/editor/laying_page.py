"""The editor's page for laying out boards: the course with its free slots, and the faces in the box."""

from collections.abc import Iterator
from functools import cache, lru_cache

from auriga.core.i18n import _
from auriga.games.robots.board.course import START_BOARD, Course, rows_of
from auriga.games.robots.board.faces import FACES, SIDE, START_FACE, face_squares
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.grid import At, corner_of, size_of
from auriga.games.robots.board.layout import LaidFace, recognise
from auriga.games.robots.board.validity import board_letter
from auriga.games.robots.display import course_art
from auriga.games.robots.display.tiles import SIZE
from auriga.games.robots.editor.boards import Slot, corner_in, free_slots
from auriga.games.robots.editor.canvas import course_figure
from auriga.games.robots.editor.work import Work
from auriga.scene import colours
from auriga.scene.draw import box, tag
from auriga.scene.page import Block, Button, Label, Page, Picture, Row
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape, Text

_SLOT_DEPTH = 2
"""A slot is drawn as a strip of so many squares, so that the course stays large."""
_PREVIEW_HEIGHT = 170


def laying_page(work: Work) -> Page:
    selected = _faces(work.course).get(work.selected) if isinstance(work.selected, int) else None
    swatches = [
        Swatch(("face", name), _face_art(name), _short_title(name), selected=bool(selected and selected.name == name))
        for name in FACES
    ]
    if isinstance(work.selected, Slot):
        prompt = _("Click a face to lay it at the selected +.")
    elif work.selected is None:
        prompt = _("Click a + to add a board there, or click a board to change it.")
    else:
        prompt = _("Click a face to put it in this board's place, or turn the board.")
    return Page(
        _scene(work),
        prompt,
        _("You can also drag a face onto the course. Drag a board, or use the arrow keys, to move it."),
        controls=(palette(swatches, carried=True), Row(tuple(_buttons(work.selected, selected)))),
        side=tuple(_preview(work.pointed_face or (selected and selected.name))),
    )


def _scene(work: Work) -> Scene:
    course = work.course
    shapes: list[Shape] = [course_figure(course).place()]
    areas = []
    for slot in free_slots(course):
        room = _slot_room(course, slot)
        colour = colours.GOLD if slot == work.selected else colours.MUTED
        shapes += [box(room, colours.RAISED, colour, 0.8, 3), Text("+", room.centre, 14, colour, font="bold")]
        areas.append(Area(("slot", slot), room.corners))
    for number, board in course.boards().items():
        (left, top), (right, bottom) = corner_of(board), size_of(board)
        room = _room((left, top), (right - left, bottom - top))
        if number != START_BOARD:
            shapes += tag(_board_label(number, _faces(course)[number]), (room.centre[0], room.top - 5), 5.5)
        areas.append(Area(("laid", number), room.corners, grip=True))
        if number == work.selected:
            across, down = work.dragged_by
            shapes.append(box(room.moved((across * SIZE, -down * SIZE)), None, colours.GOLD, 2))
    return Scene(course_art.bounds_of(course).grown(_SLOT_DEPTH * SIZE), tuple(shapes), tuple(areas))


def _slot_room(course: Course, slot: Slot) -> Bounds:
    """It is short enough to keep clear of the slot round a corner."""
    length = SIDE - 2 * _SLOT_DEPTH
    strip, drawn = (SIDE, _SLOT_DEPTH), (length, _SLOT_DEPTH)
    if slot.side in "EW":
        strip, drawn = strip[::-1], drawn[::-1]
    middle = _room(corner_in(course, slot, strip), strip).centre
    return Bounds.centred(middle, drawn[0] * SIZE, drawn[1] * SIZE).grown(-3)


def _room(corner: At, size: tuple[int, int]) -> Bounds:
    return Bounds(0, -size[1] * SIZE, size[0] * SIZE, 0).moved((corner[0] * SIZE, -corner[1] * SIZE))


@lru_cache(maxsize=2)
def _faces(course: Course) -> dict[int, LaidFace | None]:
    return {number: recognise(board) for number, board in course.boards().items()}


def _short_title(name: str) -> str:
    return _(FACES[name].title) if name == START_FACE else f"{name} {_(FACES[name].title)}"


def _board_label(number: int, face: LaidFace | None) -> str:
    if face is None:
        return _("Board {letter}", letter=board_letter(number))
    return _short_title(face.name) + (f", {90 * face.quarters}°" if face.quarters else "")


def _buttons(place: int | Slot | None, face: LaidFace | None) -> Iterator[Button]:
    no_board = "" if isinstance(place, int) else _("Click a board first.")
    is_start = place == START_BOARD
    cannot_turn = _("To turn the start board, lay it at a + on another side.") if is_start else ""
    yield Button(_("Turn right"), "turn board", "r", why_not=no_board or cannot_turn)
    cannot_flip = _("Only a factory board from the box has another side.") if is_start or face is None else ""
    yield Button(_("Other side"), "flip board", "f", why_not=no_board or cannot_flip)
    yield Button(_("Remove"), "remove board", "delete", why_not=no_board)


def _preview(name: str | None) -> Iterator[Block]:
    if name:
        yield Picture(Scene(Bounds.centred((0, 0), 1.04, 1.04), (_face_art(name).place(),)), _PREVIEW_HEIGHT)
        yield Label(f"{_short_title(name)}. {_(FACES[name].summary)}", "muted")


@cache
def _face_art(name: str) -> Figure:
    """It is 1 high."""
    squares = face_squares(name)
    course = Course(name, rows_of(squares, *size_of(squares)))
    whole = Figure([course_art.picture(course).place(), *course_art.cubes(floor_of(course).cubes)])
    (x, y), scale = course_art.bounds_of(course).centre, 1 / (SIDE * SIZE)
    return Figure([whole.place((-x * scale, -y * scale), scale=scale)])
