"""How a player's mat looks: its picture at the left, and then its tiles, in as many rows as they need."""

import math
from collections.abc import Iterator

from auriga.scene import colours
from auriga.scene.draw import box, fitted, key_cap
from auriga.scene.page import TILE_ART, Button, Mat, Tile
from auriga.scene.shapes import Area, Bounds, Figure, Shape
from auriga.ui.layout import buttons

_PAPER = "#e6d5ae"
_GAP = 4
_HEIGHT = 80
_LEAST_WIDTH, _MOST_WIDTH = 68, 200


def laid_out(mat: Mat, width: float) -> tuple[float, list[Shape], list[tuple[Area, Button]]]:
    """Its height, its shapes and its buttons. It hangs from its top left corner."""
    scene = mat.picture.scene
    room = Bounds(_GAP, -_GAP - _HEIGHT, _GAP + scene.bounds.width * mat.picture.height / scene.bounds.height, -_GAP)
    left = room.right + _GAP
    columns = max(min(len(mat.tiles), int((width - left) / (_LEAST_WIDTH + _GAP))), 1)
    pitch = min((width - left) / columns, _MOST_WIDTH)
    height = _GAP + (_HEIGHT + _GAP) * max(math.ceil(len(mat.tiles) / columns), 1)
    origin, scale = scene.bounds.fitted_into(room)
    shapes: list[Shape] = [
        box(Bounds(0, -height, width, 0), _PAPER, radius=9),
        Figure(scene.shapes).place(origin, scale=scale),
    ]
    areas = []
    for number, tile in enumerate(mat.tiles):
        row, column = divmod(number, columns)
        place = room._replace(left=left, right=left + pitch - _GAP).moved((column * pitch, -row * (_HEIGHT + _GAP)))
        shapes += _tile(tile, place)
        areas.append((Area(tile.button.target, place.corners, buttons.tip_of(tile.button)), tile.button))
    return height, shapes, areas


def _tile(tile: Tile, place: Bounds) -> Iterator[Shape]:
    button, (x, y) = tile.button, place.centre
    fill, edge, ink = buttons.colours_of(button)
    yield box(place, fill, edge, 2.6 if button.selected else 1, buttons.RADIUS)
    yield fitted(button.label, (x, place.top - 11), place.width - 6, 13.5, ink, font="bold")
    scale = min((place.width - 4) / TILE_ART.width, 1)
    yield tile.art.place((x, y - (1 if tile.note else 7)), scale=scale, opacity=0.3 if button.why_not else 1)
    if tile.note:
        colour = colours.TONES[tile.note.tone]
        yield fitted(tile.note.text, (x, place.bottom + 10), place.width - 6, 12.5, colour, font="bold")
    yield from key_cap(button.key, (place.right - 11, place.top - 28))
