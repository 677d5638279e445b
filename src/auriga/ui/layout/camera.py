"""Where the player is looking: the board's pan and zoom, and how far each panel is scrolled."""

from auriga.scene.motion import eased
from auriga.scene.shapes import Bounds, Point

MOST_ZOOM = 8
_GLIDE_SECONDS = 0.35


class Camera:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.glides = True
        """With reduced motion it cuts instead."""
        self._pan = (0.0, 0.0)
        self._scrolls: dict[str, float] = {}
        self._wanted: Bounds | None = None
        self._glide: tuple[Bounds, float] | None = None
        """Where the view is gliding from, and for how long it has been."""

    def fitted(self, bounds: Bounds, room: Bounds) -> tuple[Point, float]:
        """The origin and scale of a board in its room. It cannot be panned out of sight."""
        bounds = self._followed(bounds)
        _origin, scale = bounds.fitted_into(room.grown(-8))
        scale *= self.zoom
        across, up = bounds.width * scale / 2, bounds.height * scale / 2
        self._pan = x, y = min(max(self._pan[0], -across), across), min(max(self._pan[1], -up), up)
        return (room.centre[0] + x - bounds.centre[0] * scale, room.centre[1] + y - bounds.centre[1] * scale), scale

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether the view has moved."""
        if self._glide is None:
            return False
        start, elapsed = self._glide
        self._glide = (start, elapsed + seconds) if elapsed + seconds < _GLIDE_SECONDS else None
        return True

    def _followed(self, bounds: Bounds) -> Bounds:
        """A scene that scrolls is followed exactly; one that jumps, to a close-up say, is glided to."""
        before, self._wanted = self._wanted, bounds
        if self.glides and before and max(abs(a - b) for a, b in zip(before, bounds, strict=True)) > bounds.width / 30:
            self._glide = self._on_the_way(before), 0
        return self._on_the_way(bounds)

    def _on_the_way(self, end: Bounds) -> Bounds:
        if self._glide is None:
            return end
        start, elapsed = self._glide
        share = eased(elapsed / _GLIDE_SECONDS)
        return Bounds(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))

    def pan(self, across: float, up: float) -> None:
        self._pan = self._pan[0] + across, self._pan[1] + up

    def magnify(self, steps: float, about: Point = (0, 0)) -> None:
        """Zoom in or out, keeping still a point that is given from the middle of the board's room."""
        before, self.zoom = self.zoom, min(max(self.zoom * 1.2**steps, 1), MOST_ZOOM)
        times = self.zoom / before
        x, y = (fixed + (pan - fixed) * times for fixed, pan in zip(about, self._pan, strict=True))
        self._pan = (x, y) if self.zoom > 1 else (0, 0)

    def show_all(self) -> None:
        self.zoom, self._pan = 1, (0, 0)

    def scroll(self, pane: str, down: float) -> None:
        self._scrolls[pane] = self._scrolls.get(pane, 0) + down

    def scrolled(self, pane: str, hidden: float, from_end: bool = False) -> float:
        """How far down a pane is, given how much of it is out of sight."""
        start = max(hidden, 0) if from_end else 0
        down = max(min(start + self._scrolls.get(pane, 0), hidden), 0)
        self._scrolls[pane] = down - start
        return down

    def rewind(self, pane: str) -> None:
        self._scrolls.pop(pane, None)
