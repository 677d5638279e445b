"""The tiles being edited and the chosen brush, and the changes that can be made to them."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import N_, _
from auriga.games.road.board.spaces import (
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
from auriga.games.road.board.tiles import LEAST_FACES, MOST_FACES, SPOTS, START_FACES, Face, TileSet
from auriga.scene.shapes import Point

BRUSHES = {
    ROAD: N_("Paved road"),
    OFF_ROAD: N_("Off-road"),
    MUD: N_("Mud"),
    IMPASSABLE: N_("Impassable"),
    ROAD_SPOT: N_("Hazard spot"),
    "3": N_("Spot for 2 or 3"),
    "2": N_("Spot for 2"),
}
_BLANK = tuple((ROAD if 0 < y < LANES - 1 else OFF_ROAD) * TILE_LENGTH for y in range(LANES))


@dataclass(frozen=True, slots=True)
class Work:
    tiles: TileSet
    number: int = START_FACES
    """Of the face being painted."""
    brush: str = ROAD
    pointer: Point = (0, 0)
    """Where a drag last was."""
    typed_name: str | None = None
    """The face's name exactly as it is being typed, which may be empty or end in a space."""

    @property
    def face(self) -> Face:
        return self.tiles.faces[self.number]

    @property
    def brushes(self) -> list[str]:
        """Only a start face has spots that depend on the number of players."""
        return [brush for brush in BRUSHES if self.number < START_FACES or not brush.isdigit()]


def blank_tiles() -> TileSet:
    """The fewest faces that a set can have, each with four lanes of road."""
    starts = [Face(_("Start {n}", n=n + 1), _BLANK) for n in range(START_FACES)]
    others = [Face(_("Face {n}", n=n + 1), _BLANK) for n in range(LEAST_FACES)]
    return TileSet("", (*starts, *others))


def _painted_symbol(work: Work, space: Space) -> str:
    """The symbol that the brush leaves. A spot keeps the off-road under it, and turns other ground to road."""
    if work.brush not in SPOTS:
        return work.brush
    terrain = OFF_ROAD if work.face.terrain(space) == OFF_ROAD else ROAD
    players = SPOTS[work.brush].players
    return next(symbol for symbol, spot in SPOTS.items() if (PRINTED[spot.symbol], spot.players) == (terrain, players))


def _with_faces(work: Work, faces: tuple[Face, ...], number: int) -> Work:
    work = replace(work, tiles=values.replace(work.tiles, faces=faces), number=number % len(faces), typed_name=None)
    return work if work.brush in work.brushes else replace(work, brush=ROAD_SPOT)


def repainted(work: Work, space: Space, symbol: str) -> Work:
    face = Face(work.face.name, painted(work.face.lanes, space, symbol))
    return _with_faces(work, values.put(work.tiles.faces, work.number, face), work.number)


def brushed(work: Work, spaces: Iterable[Space]) -> Work:
    for space in spaces:
        work = repainted(work, space, _painted_symbol(work, space))
    return work


def _renamed(work: Work, typed: str) -> Work:
    """While nothing is typed, the face goes by a number."""
    name = parsers.name(typed) if typed.strip() else spare_name(work)
    faces = values.put(work.tiles.faces, work.number, Face(name, work.face.lanes))
    return replace(_with_faces(work, faces, work.number), typed_name=typed)


def spare_name(work: Work) -> str:
    """A name for the face being painted that no other face has."""
    others = [face for number, face in enumerate(work.tiles.faces) if number != work.number]
    return _unused_name(others, max(work.number - START_FACES, 0) + 1)


def _unused_name(faces: Sequence[Face], first: int) -> str:
    names = (_("Face {n}", n=n) for n in count(first))
    return next(name for name in names if all(face.name != name for face in faces))


def pressed(work: Work, target: Hashable) -> Work | None:
    faces, number = work.tiles.faces, work.number
    match target:
        case ("brush", str(brush)):
            return replace(work, brush=brush)
        case ("name", str(typed)):
            return _renamed(work, typed)
        case ("face", int(chosen)):
            return _with_faces(work, faces, chosen)
        case "previous" | "next":
            return _with_faces(work, faces, number + (1 if target == "next" else -1))
        case "add" if len(faces) < START_FACES + MOST_FACES:
            name = _unused_name(faces, len(faces) - START_FACES + 1)
            return _with_faces(work, (*faces, Face(name, _BLANK)), len(faces))
        case "remove":
            if reason := why_not_remove(work):
                raise BadInput(reason)
            return _with_faces(work, faces[:number] + faces[number + 1 :], min(number, len(faces) - 2))
    return None


def why_not_remove(work: Work) -> str:
    if work.number < START_FACES or len(work.tiles.faces) <= START_FACES + LEAST_FACES:
        return _("A set keeps its two start faces, and at least {n} others.", n=LEAST_FACES)
    return ""
