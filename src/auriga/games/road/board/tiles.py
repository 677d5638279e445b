"""Tiles, and what makes a good one (T31, T32)."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from auriga.core.i18n import N_, _
from auriga.core.values import Value
from auriga.games.road.board.spaces import (
    IMPASSABLE,
    LANES,
    MUD,
    OFF_ROAD,
    OFF_ROAD_SPOT,
    PRINTED,
    ROAD,
    ROAD_SPOT,
    TILE_LENGTH,
    Space,
    front_arc,
)

START_FACES = 2
LEAST_FACES, MOST_FACES = 8, 40


class Spot(NamedTuple):
    symbol: str
    """What it is on the board, once it holds a hazard."""
    players: int
    """The most players with whom it gets one (T7)."""


SPOTS = {
    ROAD_SPOT: Spot(ROAD_SPOT, 4),
    OFF_ROAD_SPOT: Spot(OFF_ROAD_SPOT, 4),
    "3": Spot(ROAD_SPOT, 3),
    "c": Spot(OFF_ROAD_SPOT, 3),
    "2": Spot(ROAD_SPOT, 2),
    "b": Spot(OFF_ROAD_SPOT, 2),
}
SYMBOLS = ROAD + OFF_ROAD + MUD + IMPASSABLE + "".join(SPOTS)
SPACES = tuple((x, y) for x in range(TILE_LENGTH) for y in range(LANES))
"""Those of one face, in the order in which spots are filled (T7)."""

_Lane = Annotated[str, Meta(pattern=rf"\A[{SYMBOLS}]{{{TILE_LENGTH}}}\Z")]


class Face(Value, frozen=True):
    name: str
    lanes: Annotated[tuple[_Lane, ...], Meta(min_length=LANES, max_length=LANES)]

    def symbol(self, space: Space) -> str:
        return self.lanes[space[1]][space[0]]

    def terrain(self, space: Space) -> str:
        """What is printed under any spot."""
        symbol = self.symbol(space)
        return PRINTED[SPOTS[symbol].symbol] if symbol in SPOTS else symbol

    def spots(self, players: int = 2) -> list[Space]:
        """The spaces that get a hazard with so many players."""
        return [space for space in SPACES if (spot := SPOTS.get(self.symbol(space))) and players <= spot.players]

    def counts(self) -> dict[str, int]:
        terrain = Counter(map(self.terrain, SPACES))
        named = {"road": ROAD, "off_road": OFF_ROAD, "mud": MUD, "impassable": IMPASSABLE}
        return {key: terrain[symbol] for key, symbol in named.items()} | {"spots": len(self.spots())}


class TileSet(Value, frozen=True):
    name: str
    faces: Annotated[tuple[Face, ...], Meta(min_length=START_FACES + LEAST_FACES, max_length=START_FACES + MOST_FACES)]
    """The start faces and then the others. Each two in a row are the sides of one tile."""

    def flipped(self, face: int) -> int:
        """The other side of a tile. An odd face out is printed on both."""
        return min(face ^ 1, len(self.faces) - 1)


class UsualCount(NamedTuple):
    label: str
    allowed: range


USUAL_COUNTS = {
    "road": UsualCount(N_("Paved road"), range(16, 33)),
    "off_road": UsualCount(N_("Off-road"), range(8, 25)),
    "mud": UsualCount(N_("Mud"), range(13)),
    "impassable": UsualCount(N_("Impassable"), range(13)),
    "spots": UsualCount(N_("Hazard spots"), range(4, 8)),
}


class Remark(NamedTuple):
    text: str
    space: Space | None = None


def blockages(face: Face) -> Iterator[Remark]:
    """T31: the spaces that make a face unfit to play."""
    for space in SPACES:
        x, y = space
        if face.symbol(space) == IMPASSABLE:
            if x in (0, TILE_LENGTH - 1):
                text = _("space ({x}, {y}) is impassable, but tiles join at columns 0 and 7; open it.", x=x, y=y)
                yield Remark(text, space)
        elif not any(_is_open(face, ahead) for ahead in front_arc(space)):
            text = _("space ({x}, {y}) is a dead end; open a space in its front arc, or make it impassable.", x=x, y=y)
            yield Remark(text, space)


def advice(face: Face, is_start: bool) -> Iterator[Remark]:
    """T31, T32: what is unusual about a face, though it can be played."""
    for key, count in face.counts().items():
        label, allowed = USUAL_COUNTS[key]
        if count not in allowed:
            values = {"what": _(label), "n": count, "low": allowed[0], "high": allowed[-1]}
            yield Remark(_("{what}: {n}, where {low} to {high} play best.", **values))
    yield from layout_advice(face, is_start)


def layout_advice(face: Face, is_start: bool) -> Iterator[Remark]:
    """The advice that is about where things are, and not how many."""
    for x in (0, TILE_LENGTH - 1):
        for y in (2, 3):
            if face.terrain((x, y)) != ROAD:
                yield Remark(_("space ({x}, {y}) should be road, to meet the next tile's.", x=x, y=y), (x, y))
    for x, y in face.spots():
        if x in (0, TILE_LENGTH - 1):
            yield Remark(_("the hazard spot at ({x}, {y}) belongs in columns 1 to 6.", x=x, y=y), (x, y))
    if is_start:
        yield from _start_advice(face)
    elif face.spots(2) != face.spots(4):
        yield Remark(_("only a start face should have spots that depend on the number of players."))


def _start_advice(face: Face) -> Iterator[Remark]:
    if face.counts()["impassable"]:
        yield Remark(_("a start face should have nothing impassable."))
    if sum(face.terrain((0, y)) == ROAD for y in range(LANES)) < 4:
        yield Remark(_("a start face should have road in at least four lanes of column 0."))
    if [len(face.spots(players)) for players in (4, 3, 2)] != [2, 4, 6]:
        yield Remark(_("a start face should have six spots: two for any game, two for up to 3 players and two for 2."))


def _is_open(face: Face, space: Space) -> bool:
    x, y = space
    return 0 <= y < LANES and (x == TILE_LENGTH or face.symbol(space) != IMPASSABLE)
