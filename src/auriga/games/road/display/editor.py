"""Painting tiles."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _, capitalised
from auriga.games.road import tile_file
from auriga.games.road.display import board, grid, scenery, tokens
from auriga.games.road.spaces import (
    IMPASSABLE,
    LANES,
    MUD,
    OFF_ROAD,
    PRINTED,
    ROAD,
    ROAD_SPOT,
    TILE_LENGTH,
    Space,
    painted,
)
from auriga.games.road.tiles import (
    LEAST_FACES,
    MOST_FACES,
    SHARES,
    SPACES,
    SPOTS,
    START_FACES,
    Face,
    TileSet,
    blockages,
    layout_advice,
)
from auriga.games.road.words import face_name
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.fonts import shortened
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Key
from auriga.scene.page import Block, Button, Heading, Label, Page, Row
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Polygon, Scene, Shape, Text
from auriga.scene.workbench import Editor

_BRUSHES = {
    ROAD: N_("Paved road"),
    OFF_ROAD: N_("Off-road"),
    MUD: N_("Mud"),
    IMPASSABLE: N_("Impassable"),
    ROAD_SPOT: N_("Hazard spot"),
    "3": N_("Spot for 2 or 3"),
    "2": N_("Spot for 2"),
}
_BLANK = tuple((ROAD if 0 < y < LANES - 1 else OFF_ROAD) * TILE_LENGTH for y in range(LANES))
_SHELF = Bounds(grid.FACE.right + 40, -grid.EDGE - 40, grid.FACE.right + 440, grid.EDGE + 40)
"""Where all the faces are shown small, beside the one being painted."""


@dataclass(frozen=True, slots=True)
class Work:
    tiles: TileSet
    number: int = START_FACES
    """Of the face being painted."""
    brush: str = ROAD

    @property
    def face(self) -> Face:
        return self.tiles.faces[self.number]

    @property
    def brushes(self) -> list[str]:
        """Only a start face has spots that depend on the number of players."""
        return [brush for brush in _BRUSHES if self.number < START_FACES or not brush.isdigit()]


class TileEditor(Editor[TileSet, Work]):
    def start(self, board: TileSet) -> Work:
        faulty = (number for number, face in enumerate(board.faces) if any(blockages(face)))
        return Work(board, next(faulty, START_FACES))

    def result(self, work: Work) -> TileSet:
        return work.tiles

    def faults(self, board: TileSet) -> list[str]:
        return [f"{face_name(face.name)}: {remark.text}" for face in board.faces for remark in blockages(face)]

    def text(self, board: TileSet, original: str) -> str:
        return tile_file.written(board, original)

    def page(self, work: Work) -> Page:
        count = len(work.tiles.faces) - START_FACES
        buttons = (
            Button(_("Previous face"), "previous", "p"),
            Button(_("Next face"), "next", "n"),
            Button(
                _("New face"),
                "add",
                "a",
                why_not=_("A set takes up to {n} faces.", n=MOST_FACES) * (count >= MOST_FACES),
            ),
            Button(_("Remove face"), "remove", "delete", why_not=_why_not_remove(work)),
        )
        return Page(
            _scene(work),
            _("Choose a brush, and click or drag over the spaces."),
            _("The right button takes a spot away, or else paints off-road. Click a small face to paint that one."),
            controls=(palette(list(_swatches(work))), Row(buttons)),
            side=tuple(_report(work)),
        )

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Click(("space", (int(x), int(y))), secondary=True):
                has_spot = work.face.symbol((x, y)) in SPOTS
                return _painted(work, (x, y), work.face.terrain((x, y)) if has_spot else OFF_ROAD)
            case Click(("space", (int(x), int(y)))) | Grab(("space", (int(x), int(y)))):
                return _painted(work, (x, y), _stroke(work, (x, y)))
            case Drag(over=("space", (int(x), int(y)))):
                return _painted(work, (x, y), _stroke(work, (x, y)))
            case Key(name) if name in (keys := [str(n + 1) for n in range(len(work.brushes))]):
                return replace(work, brush=work.brushes[keys.index(name)])
            case Click(target):
                return _pressed(work, target)
        return None


def _stroke(work: Work, space: Space) -> str:
    """The symbol that the brush leaves. A spot keeps the off-road under it, and turns other ground to road."""
    if work.brush not in SPOTS:
        return work.brush
    terrain = OFF_ROAD if work.face.terrain(space) == OFF_ROAD else ROAD
    players = SPOTS[work.brush].players
    return next(symbol for symbol, spot in SPOTS.items() if (PRINTED[spot.symbol], spot.players) == (terrain, players))


def _with_faces(work: Work, faces: tuple[Face, ...], number: int) -> Work:
    work = replace(work, tiles=values.replace(work.tiles, faces=faces), number=number % len(faces))
    return work if work.brush in work.brushes else replace(work, brush=ROAD_SPOT)


def _painted(work: Work, space: Space, symbol: str) -> Work:
    face = Face(work.face.name, painted(work.face.lanes, space, symbol))
    return _with_faces(work, values.put(work.tiles.faces, work.number, face), work.number)


def _pressed(work: Work, target: Hashable) -> Work | None:
    faces, number = work.tiles.faces, work.number
    match target:
        case ("brush", str(brush)):
            return replace(work, brush=brush)
        case ("face", int(chosen)):
            return _with_faces(work, faces, chosen)
        case "previous" | "next":
            return _with_faces(work, faces, number + (1 if target == "next" else -1))
        case "add" if len(faces) < START_FACES + MOST_FACES:
            names = (_("Face {n}", n=n) for n in range(len(faces) - 1, 2 * len(faces)))
            name = next(name for name in names if all(face.name != name for face in faces))
            return _with_faces(work, (*faces, Face(name, _BLANK)), len(faces))
        case "remove":
            if reason := _why_not_remove(work):
                raise BadInput(reason)
            return _with_faces(work, faces[:number] + faces[number + 1 :], min(number, len(faces) - 2))
    return None


def _why_not_remove(work: Work) -> str:
    if work.number < START_FACES or len(work.tiles.faces) <= START_FACES + LEAST_FACES:
        return _("A set keeps its two start faces, and at least {n} others.", n=LEAST_FACES)
    return ""


def _scene(work: Work) -> Scene:
    face, title = work.face, (grid.FACE.centre[0], -grid.EDGE - 58)
    shapes: list[Shape] = [scenery.cliffs(face).place(), board.printed_face(face).place()]
    shapes.append(Text(shortened(face_name(face.name), grid.TILE, 20, "title"), title, 20, colours.GOLD, font="title"))
    for _text, space in blockages(face):
        if space is not None:
            shapes.append(Polygon(grid.inset(space), colours.faded(colours.DANGER, 0.4), colours.DANGER, 2.5))
            shapes.append(tokens.alarm().place(grid.centre(space), scale=20))
    areas = [Area(("space", space), grid.outline(space), f"({space[0]}, {space[1]})", grip=True) for space in SPACES]

    faces = work.tiles.faces
    columns = 4 if len(faces) <= 16 else 6 if len(faces) <= 36 else 8
    side = _SHELF.width / columns
    for number, each in enumerate(faces):
        row, column = divmod(number, columns)
        place = Bounds.centred(
            (_SHELF.left + (column + 0.5) * side, _SHELF.top - (row + 0.5) * side), side, side
        ).grown(-3)
        origin, scale = grid.FACE.fitted_into(place.grown(-4))
        rim = colours.DANGER if any(blockages(each)) else None
        shapes.append(box(place, colours.GOLD if number == work.number else colours.RAISED, rim, 2.5, radius=5))
        shapes.append(board.printed_face(each).place(origin, scale=scale))
        areas.append(Area(("face", number), place.corners, board.face_title(work.tiles, number), focusable=False))
    bounds = Bounds(-24, -grid.EDGE - 76, _SHELF.right + 16, grid.EDGE + 56)
    return Scene(bounds, tuple(shapes), tuple(areas), scenery.CANYON)


def _swatches(work: Work) -> Iterator[Swatch]:
    for number, brush in enumerate(work.brushes, 1):
        art = tokens.spot(brush) if brush in SPOTS else scenery.sample(brush)
        yield Swatch(("brush", brush), art, _(_BRUSHES[brush]), key=str(number), selected=brush == work.brush)


def _report(work: Work) -> Iterator[Block]:
    yield Heading(board.face_title(work.tiles, work.number))
    for key, count in work.face.counts().items():
        label, allowed = SHARES[key]
        text = _("{what}: {n} (usually {low} to {high})", what=_(label), n=count, low=allowed[0], high=allowed[-1])
        yield Label(text, "plain" if count in allowed else "accent")
    for remark in layout_advice(work.face, work.number < START_FACES):
        yield Label(capitalised(remark.text), "accent")
