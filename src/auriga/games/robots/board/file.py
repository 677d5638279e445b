"""The format of courses: either kind of file."""

from auriga.core.files.disk import parse_json
from auriga.core.files.formats import Format, Reading, Source
from auriga.games.robots.board import map_file, text_file
from auriga.games.robots.board.course import Course


def _is_map(source: Source) -> bool:
    """A course that was saved over a map, under the map's name, is still a course."""
    return source.is_json and not source.names_game("robots")


def _read(source: Source) -> Reading[Course]:
    return map_file.read(source) if _is_map(source) else text_file.read(source)


def _recognises(source: Source) -> bool:
    if _is_map(source):
        return map_file.find_grid(parse_json(source.text, source.where)) is not None
    return source.names_game("robots")


COURSES = Format("course", Course, "arenas/robots", "first-shift", _read, _recognises, best="night-shift")
