"""A scene as a PNG, and many as a GIF, with no display."""

import io
import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from PIL import Image, ImageDraw

from auriga.scene import fonts
from auriga.scene.colours import rgba
from auriga.scene.regions import Region, moved, regions
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Placed, Polygon, Scene, Shape, Text

_SUPERSAMPLING = 2
"""Pictures are drawn this many times too large and then reduced, which smooths their edges."""


def png(scene: Scene, longest_side: int = 1800) -> bytes:
    file = io.BytesIO()
    image(scene, pixel_size(scene.bounds, longest_side)).save(file, "PNG")
    return file.getvalue()


def gif(frames: Iterable[tuple[Scene, float]], on_frame: Callable[[], None], longest_side: int = 800) -> bytes:
    """Scenes, each with its seconds. All get the size and the palette of the first."""
    pictures: list[Image.Image] = []
    durations = []
    for scene, seconds in frames:
        if pictures:
            pictures.append(image(scene, pictures[0].size).quantize(palette=pictures[0], dither=Image.Dither.NONE))
        else:
            first = image(scene, pixel_size(scene.bounds, longest_side))
            pictures.append(first.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1))
        durations.append(max(20, round(seconds * 1000)))
        on_frame()
    file = io.BytesIO()
    pictures[0].save(file, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    return file.getvalue()


def pixel_size(bounds: Bounds, longest_side: int) -> tuple[int, int]:
    scale = longest_side / max(bounds.width, bounds.height)
    return max(1, round(bounds.width * scale)), max(1, round(bounds.height * scale))


def image(scene: Scene, size: tuple[int, int]) -> Image.Image:
    """A scene fitted into so many pixels."""
    fine = (size[0] * _SUPERSAMPLING, size[1] * _SUPERSAMPLING)
    canvas = _backdrop(scene.shapes[:1], scene.bounds, scene.background, fine).copy()
    _draw(canvas, _fitted(scene.shapes[1:], scene.bounds, fine))
    return canvas.reduce(_SUPERSAMPLING)


@lru_cache(maxsize=1)
def _backdrop(shapes: tuple[Shape, ...], bounds: Bounds, colour: Colour, size: tuple[int, int]) -> Image.Image:
    """A scene's first shape is usually its board: most of the work, and the same in each frame of a film."""
    canvas = Image.new("RGB", size, rgba(colour)[:3])
    _draw(canvas, _fitted(shapes, bounds, size))
    return canvas


def _fitted(shapes: tuple[Shape, ...], bounds: Bounds, size: tuple[int, int]) -> Placed:
    origin, scale = bounds.fitted_into(Bounds(0, 0, *size))
    return Figure(shapes).place(origin, scale=scale)


def _draw(canvas: Image.Image, placed: Placed) -> None:
    for shape in placed.figure.shapes:
        if isinstance(shape, Placed):
            _draw(canvas, shape.inside(placed))
        elif isinstance(shape, Text):
            _write(canvas, shape, placed)
        else:
            for region in _regions(shape):
                _fill(canvas, region, placed)


@lru_cache(maxsize=4096)
def _regions(shape: Polygon | Circle | Line) -> tuple[Region, ...]:
    return tuple(regions(shape))


def _fill(canvas: Image.Image, region: Region, placed: Placed) -> None:
    red, green, blue, alpha = rgba(region.colour)
    alpha = round(alpha * placed.opacity)
    rings = [moved(ring, placed) * (1, -1) + (0, canvas.height) for ring in region.rings]
    if len(rings) == 1:
        ImageDraw.Draw(canvas, "RGBA").polygon(rings[0].ravel().tolist(), (red, green, blue, alpha))
        return
    left, top = rings[0].min(axis=0).clip(0, canvas.size).astype(int).tolist()
    right, bottom = rings[0].max(axis=0).clip(0, canvas.size).astype(int).tolist()
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    pen = ImageDraw.Draw(mask)
    pen.polygon((rings[0] - (left, top)).ravel().tolist(), alpha)
    for hole in rings[1:]:
        pen.polygon((hole - (left, top)).ravel().tolist(), 0)
    canvas.paste((red, green, blue), (left, top), mask)


def _write(canvas: Image.Image, text: Text, placed: Placed) -> None:
    pixels = text.size * placed.scale
    if pixels < 1 or not text.text.strip():
        return
    mask, left, top = fonts.lettering(text.text, pixels, text.font)
    # The middle of the mask, from the text's own point; the mask turns about it.
    across = left + mask.width / 2 - fonts.text_width(text.text, pixels, text.font) * fonts.ALIGNED[text.align]
    up = top - mask.height / 2 - pixels * fonts.BASELINE
    x, y = Placed(placed.figure, placed.point(text.at), text.angle + placed.angle).point((across, up))
    mask = mask.rotate(text.angle + placed.angle, Image.Resampling.BICUBIC, expand=True)
    *colour, alpha = rgba(text.colour)
    if (opacity := alpha / 255 * placed.opacity) < 1:
        mask = mask.point([round(level * opacity) for level in range(256)])
    corner = math.floor(x - mask.width / 2 + 0.5), math.floor(canvas.height - y - mask.height / 2 + 0.5)
    canvas.paste(tuple(colour), corner, mask)
