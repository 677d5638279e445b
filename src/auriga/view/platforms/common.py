"""What pyglet's window needs on every platform."""

from pyglet.event import EventDispatcher


class Frames(EventDispatcher):
    def draw(self, seconds: float) -> None:
        """pyglet's own would flip the buffers, painted or not.

        Running with no frames at all is worse: macOS then spins a timer, and Windows flips while the window is dragged.
        """
        self.dispatch_event("on_frame", seconds)
