"""What earlier actions have left on the board."""

from collections.abc import Callable, Sequence

from auriga.core.values import Event, replace
from auriga.host.updates import AnyUpdate
from auriga.scene.shapes import Figure, Placed, Scene, Shape
from auriga.ui.playback import Playback


class Traces:
    """Tracks or trails, which fade over a few rounds."""

    def __init__(self, playback: Playback, left_by: Callable[[Sequence[Event]], Sequence[Shape]], rounds: int) -> None:
        self._playback, self._left_by, self._rounds = playback, left_by, rounds
        self._figures: dict[int, Figure] = {}
        """By step."""
        self._drawn: tuple[AnyUpdate | None, Placed | None] = None, None

    def laid_in(self, scene: Scene) -> Scene:
        """Just over the scene's first shape, which is its board."""
        if self._drawn[0] is not self._playback.current:
            self._drawn = self._playback.current, self._all()
        if (drawn := self._drawn[1]) is None:
            return scene
        return replace(scene, shapes=(*scene.shapes[:1], drawn, *scene.shapes[1:]))

    def _all(self) -> Placed | None:
        playback, figures, placed = self._playback, {}, []
        for number in range(playback.shown, 0, -1):
            update = playback.updates[number]
            if (age := max(playback.current.round - playback.updates[number - 1].round - 1, 0)) >= self._rounds:
                break
            figure = figures[update.step] = self._figures.get(update.step) or Figure(self._left_by(update.events))
            if figure.shapes:
                placed.append(figure.place(opacity=1 - age / self._rounds))
        self._figures = figures
        return Figure(reversed(placed)).place() if placed else None
