"""What the player has in front of them: the screen laid out, and what is pointed at, focused or carried."""

from collections.abc import Hashable, Iterable

from auriga.core.errors import AurigaError
from auriga.scene.colours import TONES
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Button, Entry
from auriga.scene.shapes import Bounds, Placed, Point, Shape
from auriga.ui.app import App
from auriga.ui.frame import Part
from auriga.ui.layout import overlay
from auriga.ui.layout.arrange import CONTROLS, DIALOG, LEAST_HEIGHT, LEAST_WIDTH, arranged
from auriga.ui.layout.camera import Camera
from auriga.ui.layout.layers import BOARD, Layer, Layout, Spot

_TIP_DELAY = 0.45


class Surface:
    """It knows nothing of pyglet. `Pointer` and `Keyboard` work on it, and the window paints its `layers`."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.screen = Bounds(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.camera = Camera()
        self.pointed: Hashable = None
        self.focus: Hashable = None
        self.is_text_selected = False
        """Whether all is selected in the entry that has the focus."""
        self.last_focus: Point | None = None
        """Where the focus last was, for the arrows to start from."""
        self.carried: Placed | None = None
        self.must_park_pointer = False
        self.needs_painting = True
        self._shown = app.screen
        self._layout: Layout | None = None
        self._seconds_pointed = 0.0
        self._is_curtained = False
        self._autofocused: Hashable = None
        self.seconds = 0.0
        """For how long it has been shown."""

    def resize(self, width: float, height: float) -> float:
        """Fit a window of this size. Gives how many of its units make one of ours."""
        scale = min(max(width, 1) / LEAST_WIDTH, max(height, 1) / LEAST_HEIGHT)
        self.screen = Bounds(0, 0, max(width, 1) / scale, max(height, 1) / scale)
        self.change()
        return scale

    def change(self) -> None:
        """Lay the screen out again when it is next needed."""
        self._layout, self.needs_painting = None, True

    @property
    def layout(self) -> Layout:
        if self._shown is not self.app.screen:
            self._shown, self.camera, self.focus, self._layout = self.app.screen, Camera(), None, None
        if self._layout is None:
            frame = self.app.screen.framed()
            if frame.dialog is None:
                self.camera.rewind(DIALOG)
            self._note_curtain(frame.dialog is not None and frame.dialog.curtain)
            self.camera.glides = not self.app.reduces_motion
            self._layout = arranged(frame, self.screen, self.camera)
            self._note_entries(frame.dialog.parts if frame.dialog else ())
        return self._layout

    def _note_entries(self, parts: Iterable[Part]) -> None:
        wanted = next((part.target for part in parts if isinstance(part, Entry) and part.autofocus), None)
        if wanted != self._autofocused:
            self.focus = self._autofocused = wanted

    def _note_curtain(self, is_drawn: bool) -> None:
        """Where the last player left the focus and the pointer would tell the next one what they chose."""
        if is_drawn and not self._is_curtained:
            self.must_park_pointer = self.pointed is not None
            self.focus = self.last_focus = self.pointed = None
        self._is_curtained = is_drawn

    def send(self, gesture: Gesture) -> bool:
        """Give the screen a gesture, and say whether it had a use for it."""
        try:
            used = self.app.screen.handle(gesture)
        except AurigaError as error:
            self.app.tell(str(error))
            used = True
        if used:
            self.change()
        return used

    def click(self, spot: Spot, at: Point, secondary: bool = False) -> None:
        if isinstance(spot.control, Button) and spot.control.why_not:
            self.app.tell(spot.control.why_not)
            self.needs_painting = True
        else:
            self.send(Click(spot.target, spot.local(at), secondary))

    def end_typing(self, is_wanted: bool = True) -> None:
        """Submit what has been typed in the entry that has the focus, if it is of the kind that waits for that."""
        spot = self.layout.find(self.focus)
        if spot and isinstance(spot.control, Entry) and spot.control.submit is not None and spot.control.text:
            if is_wanted:
                self.send(Click(spot.control.submit))
            self.send(Click((spot.target, "")))

    def point_at(self, target: Hashable) -> None:
        if target != self.pointed:
            self.pointed, self._seconds_pointed, self.needs_painting = target, 0, True

    def tick(self, seconds: float) -> None:
        self.seconds += seconds
        if self.app.tick(seconds) | self.camera.tick(seconds):
            self.change()
        before, self._seconds_pointed = self._seconds_pointed, self._seconds_pointed + seconds
        self.needs_painting |= before < _TIP_DELAY <= self._seconds_pointed

    def layers(self) -> list[Layer]:
        layout = self.layout
        layers = [*layout.behind, *layout.live]
        over: list[Shape] = [self.carried] if self.carried else []
        if focused := layout.find(self.focus):
            layers.append(Layer(focused.layer.clip, overlay.focus_ring(focused, self.is_text_selected)))
        if pointed := layout.find(self.pointed):
            layers.append(Layer(pointed.layer.clip, overlay.glow(pointed)))
            if pointed.area.tip and self._seconds_pointed >= _TIP_DELAY and not self.carried:
                near = pointed.bounds.within(pointed.layer.clip)
                if pointed.layer.pane == CONTROLS and (board := layout.pane(BOARD)):  # Keep the prompt in sight.
                    near = near._replace(top=board.clip.bottom)
                over += overlay.tooltip(pointed.area.tip, near, self.screen)
        if notice := self.app.notice:
            over += overlay.notice(notice.text, TONES[notice.tone], self.screen)
        return [*layers, Layer(self.screen, over)]
