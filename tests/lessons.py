"""Running a lesson's screen with no window."""

import time

from tests.window import PATIENCE


def next_turn(screen):
    """The pupil's next decision, or None once there is a verdict."""
    deadline = time.monotonic() + PATIENCE
    while screen.decision is None and screen.verdict is None:
        assert time.monotonic() < deadline
        screen.tick(5)
        time.sleep(0.001)
    return screen.decision
