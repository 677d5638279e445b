"""An earlier run, drawn beside a time trial."""

from auriga.core.match import Match
from auriga.games.chariots.display.art import at_pose, ghost_art
from auriga.games.chariots.events import Moved
from auriga.geometry.path import Path
from auriga.scene.shapes import Bounds, Figure, Line, Polygon, Shape

_PALE_SEAT = 6
_INK = "#27506e"
_MOVES_AHEAD = 2
"""A corner takes two moves, so that much of its line is shown."""


class GhostChariot:
    """It is the `Ghost` of `games/contests.py`."""

    def __init__(self, run: Match) -> None:
        templates, size = run.game.templates, run.game.templates.chariot
        moves = [event for event in run.events() if isinstance(event, Moved)]
        self._moves = [(Path.of(templates, moved.start, moved.move), moved.share) for moved in moves]
        self._lines = [self._line(path, share, size.sideways(2.6)) for path, share in self._moves]
        rim = Polygon(Bounds.centred((0, 0), size.length, size.width).corners, None, _INK, size.sideways(2.6))
        self._art = Figure([ghost_art(size, _PALE_SEAT).place(), rim])

    def __call__(self, rounds: float) -> list[Shape]:
        if not self._moves:
            return []
        number = min(int(rounds), len(self._moves) - 1)
        path, share = self._moves[number]
        ahead = self._lines[int(rounds) :][:_MOVES_AHEAD]
        pose = path.pose_at(share * min(rounds - number, 1))
        return [*(line.place(opacity=0.6) for line in ahead), at_pose(self._art, pose, 0.85)]

    @staticmethod
    def _line(path: Path, share: float, width: float) -> Figure:
        points = tuple(path.pose_at(share * part / 24).centre for part in range(25))
        return Figure([Line(points, _INK, width, 3 * width)] if share else [])
