"""Setting headings, paragraphs, tables and pictures in columns, over as many pages as they need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.scene import colours, draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.fonts import shortened, text_width, wrapped
from auriga.scene.shapes import Align, Bounds, Circle, Colour, Figure, Font, Line, Shape, Text

ACCENT, FAINT, TINT = "#8f2d17", "#7d7464", "#f7f0e1"
SIZE, LEADING, GUTTER = 3.15, 3.95, 6.0
"""Of running text, in millimetres: about 9 points on 11."""

_AFTER, _ROW = 1.5, 4.4


class Block(NamedTuple):
    """What is never split. It hangs from its top left corner, at the origin."""

    height: float
    shapes: Sequence[Shape]
    keeps_next: bool = False
    """Whether it must be in the same column as the block after it."""
    heads: "Block | None" = None
    """What to repeat above it if it comes first in a column."""


def column_width(room: Bounds, count: int) -> float:
    return (room.width - GUTTER * (count - 1)) / count


def masthead(title: str, name: str, width: float) -> Block:
    """A page's title, with a user's name for the thing on its right."""
    room = width - text_width(title, 9, "title") - 16
    return Block(
        19,
        [
            draw.box(Bounds(0, -16, width, 0), ACCENT, radius=1.5),
            draw.box(Bounds(0, -16, width, 0).grown(-1.2), None, colours.GOLD, 0.3, radius=0.8),
            Text(title, (5, -8), 9, WHITE, "left", "title"),
            Text(shortened(name, room, 5.5, "title"), (width - 5, -8.6), 5.5, colours.PARCHMENT, "right", "title"),
        ],
    )


def heading(text: str, width: float) -> Block:
    rule = Line(((0, -7), (width, -7)), colours.GOLD, 0.35)
    return Block(8.2, [draw.fitted(text, (0, -4), width, 4.8, ACCENT, "left", "title"), rule], keeps_next=True)


def paragraph(text: str, width: float, lead: str = "") -> Block:
    """`lead` is a few words in bold to begin with."""
    indent = text_width(f"{lead} ", SIZE, "bold") if lead else 0
    first = wrapped(text, width - indent, SIZE)[0] if text_width(text.split()[0], SIZE) < width - indent else ""
    rest = " ".join(text.split()[len(first.split()) :])
    lines = wrapped(rest, width, SIZE) if rest else ()
    shapes = [
        Text(lead, (0, -LEADING / 2), SIZE, INK, "left", "bold"),
        Text(first, (indent, -LEADING / 2), SIZE, INK, "left"),
        *(Text(line, (0, -LEADING * (n + 1.5)), SIZE, INK, "left") for n, line in enumerate(lines)),
    ]
    return Block(LEADING * (len(lines) + 1) + _AFTER, [shape for shape in shapes if shape.text])


def sentences(width: float, *texts: str, lead: str = "") -> Block:
    """A paragraph of those that are not empty."""
    return paragraph(" ".join(filter(None, texts)), width, lead)


def step(number: int, text: str, width: float, lead: str = "") -> Block:
    """A numbered paragraph."""
    words, at = paragraph(text, width - 6, lead), (2.1, -LEADING / 2)
    disc = (Circle(at, 2.1, ACCENT), Text(str(number), at, 3, WHITE, font="bold"))
    return Block(words.height, [*disc, Figure(words.shapes).place((6, 0))])


def table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], columns: Sequence[tuple[float, Align]], width: float
) -> Iterator[Block]:
    """Each column has its share of the width. A cell's text wraps."""

    def line(cells: Sequence[str], fill: Colour | None, ink: Colour, font: Font) -> Block:
        shapes: list[Shape] = []
        left, deepest = 0.0, 1
        for cell, (share, align) in zip(cells, columns, strict=True):
            room = share * width - 2
            x = left + 1 + {"left": 0, "centre": room / 2, "right": room}[align]
            lines = wrapped(cell, room, 2.9, font) if " " in cell else (cell,) * bool(cell)
            shapes += (
                draw.fitted(s, (x, -_ROW / 2 - 3.4 * n), room, 2.9, ink, align, font) for n, s in enumerate(lines)
            )
            left, deepest = left + share * width, max(deepest, len(lines))
        height = _ROW + 3.4 * (deepest - 1)
        return Block(height, [*([draw.box(Bounds(0, -height, width, 0), fill)] if fill else []), *shapes])

    head = line(headings, "#5b4a38", WHITE, "bold")._replace(keeps_next=True)
    yield head
    for number, row in enumerate(rows, 1):
        block, is_last = line(row, TINT if number % 2 else None, INK, "regular"), number == len(rows)
        yield Block(block.height + 2 * is_last, block.shapes, keeps_next=not is_last and len(rows) < 10, heads=head)


def stacked(blocks: Sequence[Block]) -> Block:
    """Several blocks as one."""
    shapes, depth = [], 0.0
    for block in blocks:
        shapes.append(Figure(block.shapes).place((0, -depth)))
        depth += block.height
    return Block(depth, shapes)


def beside(blocks: Sequence[Block], pitch: float) -> Block:
    """Several blocks in a row."""
    shapes = [Figure(block.shapes).place((pitch * number, 0)) for number, block in enumerate(blocks)]
    return Block(max(block.height for block in blocks), shapes)


def typeset(top: Block, blocks: Sequence[Block], room: Bounds, count: int) -> list[Figure]:
    """Pages of `count` columns, the first under `top`, which is as wide as the page. The last page's end level."""
    pages: list[Figure] = []
    left, pitch = _runs(blocks), column_width(room, count) + GUTTER
    while left or not pages:
        depth = room.height - top.height
        columns, rest = _filled(left, depth, count)
        while not rest and depth > 0 and not (shorter := _filled(left, depth := depth - 2, count))[1]:
            columns = shorter[0]
        page = stacked([top, beside(columns, pitch)])
        pages.append(Figure([Figure(page.shapes).place((room.left, room.top))]))
        left, top = rest, Block(0, ())
    return pages


def _runs(blocks: Sequence[Block]) -> list[Block]:
    """Those that must stay together, each as one."""
    runs, run = [], []
    for block in blocks:
        run.append(block)
        if not block.keeps_next or block is blocks[-1]:
            runs.append(stacked(run)._replace(heads=run[0].heads))
            run = []
    return runs


def _filled(blocks: list[Block], depth: float, count: int) -> tuple[list[Block], list[Block]]:
    """Columns of this depth, and the blocks that are left over."""
    columns, taken = [], 0
    for _column in range(count):
        column: list[Block] = []
        while taken < len(blocks):
            block = blocks[taken]
            more = [block.heads, block] if block.heads and not column else [block]
            if sum(each.height for each in (*column, *more)) > depth:
                break
            column, taken = column + more, taken + 1
        columns.append(stacked(column))
    return columns, blocks[taken:]
