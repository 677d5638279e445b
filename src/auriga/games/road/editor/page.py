"""The tile editor's page: the face being painted, the others beside it, and the brushes."""

from collections.abc import Iterator

from auriga.core.files import parsers
from auriga.core.i18n import _, capitalised
from auriga.games.road.board.tiles import MOST_FACES, SPACES, SPOTS, START_FACES, USUAL_COUNTS, blockages, layout_advice
from auriga.games.road.display import grid, scenery, stage, tokens
from auriga.games.road.editor.work import BRUSHES, Work, spare_name, why_not_remove
from auriga.games.road.rules.words import face_name
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.fonts import shortened
from auriga.scene.page import Block, Button, Entry, Heading, Label, Page, Row
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Polygon, Scene, Shape, Text

_THUMBNAILS = Bounds(grid.FACE.right + 40, -grid.EDGE - 40, grid.FACE.right + 440, grid.EDGE + 40)
"""Where all the faces are shown small, beside the one being painted."""


def editor_page(work: Work) -> Page:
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
        Button(_("Remove face"), "remove", "delete", why_not=why_not_remove(work)),
    )
    return Page(
        _scene(work),
        _("Choose a brush, and click or drag over the spaces."),
        _("The right button takes a spot away, or else paints off-road. Click a small face to paint that one."),
        controls=(palette(list(_swatches(work))), Row(buttons)),
        side=tuple(_report(work)),
    )


def _scene(work: Work) -> Scene:
    face, title = work.face, (grid.FACE.centre[0], -grid.EDGE - 58)
    shapes: list[Shape] = [scenery.cliffs(face).place(), stage.printed_face(face).place()]
    shapes.append(Text(shortened(face_name(face.name), grid.TILE, 20, "title"), title, 20, colours.GOLD, font="title"))
    for _text, space in blockages(face):
        if space is not None:
            shapes.append(Polygon(grid.inset(space), colours.faded(colours.DANGER, 0.4), colours.DANGER, 2.5))
            shapes.append(tokens.warning().place(grid.centre(space), scale=20))
    areas = [Area(("space", space), grid.outline(space), f"({space[0]}, {space[1]})", grip=True) for space in SPACES]

    faces = work.tiles.faces
    columns = 4 if len(faces) <= 16 else 6 if len(faces) <= 36 else 8
    side = _THUMBNAILS.width / columns
    for number, each in enumerate(faces):
        row, column = divmod(number, columns)
        place = Bounds.centred(
            (_THUMBNAILS.left + (column + 0.5) * side, _THUMBNAILS.top - (row + 0.5) * side), side, side
        ).grown(-3)
        origin, scale = grid.FACE.fitted_into(place.grown(-4))
        rim = colours.DANGER if any(blockages(each)) else None
        shapes.append(box(place, colours.GOLD if number == work.number else colours.RAISED, rim, 2.5, radius=5))
        shapes.append(stage.printed_face(each).place(origin, scale=scale))
        areas.append(Area(("face", number), place.corners, stage.face_title(work.tiles, number), focusable=False))
    bounds = Bounds(-24, -grid.EDGE - 76, _THUMBNAILS.right + 16, grid.EDGE + 56)
    return Scene(bounds, tuple(shapes), tuple(areas), scenery.CANYON)


def _swatches(work: Work) -> Iterator[Swatch]:
    for number, brush in enumerate(work.brushes, 1):
        art = tokens.spot(brush) if brush in SPOTS else scenery.sample(brush)
        yield Swatch(("brush", brush), art, _(BRUSHES[brush]), key=str(number), selected=brush == work.brush)


def _report(work: Work) -> Iterator[Block]:
    name = face_name(work.face.name) if work.typed_name is None else work.typed_name
    yield Heading(_("This start face") if work.number < START_FACES else _("This face"))
    yield Entry(name, "name", parsers.MOST_LETTERS, spare_name(work))
    yield Heading(_("Its spaces"))
    for key, count in work.face.counts().items():
        label, allowed = USUAL_COUNTS[key]
        text = _("{what}: {n} (usually {low} to {high})", what=_(label), n=count, low=allowed[0], high=allowed[-1])
        yield Label(text, "plain" if count in allowed else "accent")
    for remark in layout_advice(work.face, work.number < START_FACES):
        yield Label(capitalised(remark.text), "accent")
