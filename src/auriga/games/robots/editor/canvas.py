"""The course as both of the editor's pages draw it: with its rulers, and its faults in red."""

from functools import lru_cache

from auriga.games.robots.board.course import Course
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.validity import board_letter, find_faults
from auriga.games.robots.display import course_art, tiles
from auriga.games.robots.display.tiles import SIZE, centre
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.shapes import Bounds, Figure, Shape, Text


@lru_cache(maxsize=2)
def course_figure(course: Course, lettered: bool = False) -> Figure:
    """If it is `lettered`, each square shows its board."""
    shapes: list[Shape] = [
        box(course_art.bounds_of(course), colours.PANEL),
        course_art.picture(course).place(),
        *course_art.cubes(floor_of(course).cubes),
    ]
    if lettered:
        for at, square in course.squares():
            tint = colours.faded(colours.TEAMS[square.board % len(colours.TEAMS)], 0.5)
            letter = Text(board_letter(square.board), centre(at), 5, colours.WHITE, font="bold")
            shapes += [box(Bounds.centred(centre(at), SIZE, SIZE), tint), letter]
    shapes += [
        box(Bounds.centred(centre(fault.at), SIZE, SIZE), colours.faded(tiles.BEAM, 0.3), tiles.BEAM, 0.8)
        for fault in find_faults(course)[0]
        if fault.at
    ]
    return Figure(shapes)


@lru_cache(maxsize=2)
def rulers(width: int, height: int) -> Figure:
    columns = [Text(str(x), (centre((x, 0))[0], 3), 2.8, colours.MUTED) for x in range(width)]
    rows = [Text(str(y), (-3.4, centre((0, y))[1]), 2.8, colours.MUTED) for y in range(height)]
    return Figure(columns + rows)
