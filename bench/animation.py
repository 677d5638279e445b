"""What a frame of animation costs in each game, and the memory of a chariot race that is watched to its end.

python bench/animation.py [--quick]    it needs a display, or `xvfb-run`; memory is read on Linux and macOS
"""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict

from targets import at_most, figure, peak_memory

from auriga.core.match import Match
from auriga.games.registry import GAMES, open_box
from auriga.host.local import LocalConnection
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from auriga.view.atlas import Atlas
from auriga.view.canvas import Canvas
from auriga.view.launch import opened

FRAME = 1 / 60
PAINTED = 120
"""One frame in so many goes to OpenGL too, so that its memory counts."""


def watch(name: str, seats: list[str], most_frames: int) -> dict[str, list[float]]:
    """Processor milliseconds from the clock's tick to the triangles, for each frame in which something moves."""
    app, box = App(), open_box(name)
    screen = PlayScreen(app, LocalConnection(Match(box.set_up(seats, options={"edition": "second"}), 1)))
    app.settings.muted = True
    app.show(screen)
    window, canvas, times = opened(app), Canvas(Atlas(2048)), defaultdict(list)
    surface = window.surface
    while screen.dialog is None and len(times["all"]) < most_frames:
        start, is_moving = time.thread_time(), screen.playback.lag > 0
        surface.tick(FRAME)
        if not is_moving:
            time.sleep(0.001)  # The bots think on another thread.
            continue
        canvas.compose(surface.layers(), 1)
        spent = 1000 * (time.thread_time() - start)
        canvas.atlas.fresh.clear()
        times["all"].append(spent)
        if screen.playback.focus():
            times["close"].append(spent)
        if len(times["all"]) % PAINTED == 0:
            window.paint()
    window.native.close()
    app.close()
    return times


def report(what: str, times: list[float]) -> None:
    at_most(f"a frame of {what}, mean of {len(times)}", statistics.fmean(times), 8, "ms")
    figure("    the slowest 5% take over", statistics.quantiles(times, n=20)[-1], "ms")


def main(quick: bool) -> None:
    times = watch("chariots", ["novice", "amateur", "bot", "easy"] * 2, 2000 if quick else sys.maxsize)
    report("chariots", times["all"])
    report("their close-ups, cards and ceremonies", times["close"])
    at_most("peak memory of that race of eight, OpenGL included", peak_memory(), 450, "MB")
    for name in (name for name in GAMES if name != "chariots"):
        report(name, watch(name, ["easy"] * 4, 300 if quick else 3000)["all"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["AURIGA_HOME"]:
        main("--quick" in sys.argv)
