"""What one clip hands on to the next: the race as far as it has been shown, the camera, and the marks in the sand."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from auriga.games.chariots.display.stage import VIEW_SHAPE, Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Race
from auriga.geometry.pose import Pose
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Point, Shape

Drawing = Callable[[float], Iterable[Shape]]
"""Some shapes for each moment of a clip."""

_CLOSEST = 7.5
"""The width of the closest view, in chariots."""


class Model(Protocol):
    def __call__(self, pose: Pose, gait: int | None = None, opacity: float = 1) -> list[Shape]: ...


class Storyboard:
    def __init__(self, game: Chariots, stage: Stage, before: Race, after: Race) -> None:
        self.game, self.stage, self.size, self.race, self.after = game, stage, stage.size, before, after
        self.caption = ""
        self.view = stage.bounds
        self.focus: Bounds | None = None
        """The heart of a close-up, which is all that a small screen has room for."""
        self.ground: list[Shape] = []
        self.tray: list[Shape] = []
        """The dice that have landed, which stay in sight while their damage is shown."""

    def close_in(self, view: Bounds, heart: Iterable[Point]) -> None:
        self.view, self.focus = view, Bounds.around(heart).grown(self.size.length).within(view)

    def close_in_for_dice(self, points: Sequence[Point]) -> None:
        """On a fight or a crash, leaving two fifths of the view free for the tray, towards the arena's middle."""
        heart = Bounds.around(points).grown(self.size.radius * 1.6)
        lengths = max(_CLOSEST, heart.height / 0.62 * VIEW_SHAPE / self.size.length)
        view = self.stage.close_up([heart.centre], lengths)
        way = -1 if heart.centre[1] > self.stage.bounds.centre[1] else 1
        middle = view.centre[0], heart.centre[1] + way * view.height * 0.19
        self.close_in(Bounds.centred(middle, view.width, view.height), points)

    def draw_back(self) -> None:
        self.view, self.focus = self.stage.bounds, None

    def pose(self, seat: int) -> Pose:
        return self.race.chariots[seat].pose

    def name(self, seat: int) -> str:
        return self.game.seats[seat].name

    def change(self, seat: int, **changes: Any) -> None:
        self.race = self.race.with_chariot(seat, **changes)

    def model(self, seat: int) -> Model:
        """A chariot as it looks now."""
        return partial(self.stage.chariot, seat, self.race.chariots[seat], self.view == self.stage.bounds)

    def others(self, *without: int) -> list[Shape]:
        return self.stage.chariots(self.race, without, self.view == self.stage.bounds)

    def clip(self, seconds: float, drawing: Drawing, has_dolphins: bool = True, **fields: Any) -> Clip:
        """The drawing must include the chariots. The fields are those of `Clip`."""
        stage, view = self.stage, self.view
        under = [*self.ground, *(stage.dolphins(self.race) if has_dolphins else ())]
        fields = {"caption": self.caption, "focus": self.focus} | fields
        return Clip(seconds, lambda t: stage.scene([*under, *drawing(t)], bounds=view), **fields)
