"""The window's targets: the cost of a drag, the memory of a race, and how soon `--help` answers.

python bench/window.py [--quick]    it needs a display, or `xvfb-run`; memory is read on Linux and macOS
"""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict

from targets import at_most, figure, peak_memory

from auriga.core.bots import ask
from auriga.core.match import Match
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.box import BOX
from auriga.host.local import LocalConnection
from auriga.scene.gestures import Click
from auriga.ui.app import App
from auriga.ui.pointer import Pointer
from auriga.ui.screens.play import PlayScreen
from auriga.view.atlas import Atlas
from auriga.view.canvas import Canvas
from auriga.view.launch import opened
from auriga.view.window import Window


def help_seconds(runs: int) -> float:
    times = []
    for _run in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "auriga", "--help"], stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def drag_frames(window: Window, canvas: Canvas, target: object, frames: int) -> list[float]:
    """Processor milliseconds from a pointer event to the triangles that go to OpenGL: rules, page, layout and text."""
    surface, pointer = window.surface, Pointer(window.surface)
    if (spot := surface.layout.find(target)) is None:
        return []
    surface.camera.tick(1)
    surface.change()
    canvas.compose(surface.layers(), 1)
    x, y = (surface.layout.find(target) or spot).bounds.centre
    pointer.press((x, y))
    times = []
    for frame in range(frames):
        start = time.thread_time()
        pointer.move((x + 30 * math.sin(frame / 5 + 1), y + 30 * math.cos(frame / 4)))
        canvas.compose(surface.layers(), 1)
        times.append(1000 * (time.thread_time() - start))
    pointer.release((x, y))
    return times


def race(frames: int) -> dict[str, list[float]]:
    """A whole race of eight in the window. The first seat drags each template and its handle, planning and moving."""
    app, match = App(), Match(BOX.set_up(["human", *["bot"] * 7]), 1)
    screen = PlayScreen(app, LocalConnection(match))
    app.show(screen)
    window, canvas = opened(app), Canvas(Atlas(2048))
    times: dict[str, list[float]] = defaultdict(list)
    while screen.dialog is None:
        window.surface.tick(0.25)
        time.sleep(0.001)  # The bots think on another thread.
        if (turn := screen.decision) is not None:
            window.paint()
            action = ask(BOX.bots["bot"], match, 0)
            if isinstance(action, Plan):
                screen.react(Click(action))
                window.surface.change()
            if isinstance(action, Drive | Plan):
                what = "plan's template" if isinstance(action, Plan) else "curve" if action.side else "straight"
                for target in (("section", 0), "handle"):
                    times[what] += drag_frames(window, canvas, target, frames)
            screen.play(turn, action)
    return times


def main(quick: bool) -> None:
    at_most("auriga --help, median", help_seconds(3 if quick else 15), 0.3, "s")
    for template, times in race(5 if quick else 40).items():
        at_most(f"a frame of dragging a {template}, mean of {len(times)}", statistics.fmean(times), 5, "ms")
        figure("    the slowest 5% take over", statistics.quantiles(times, n=20)[-1], "ms")
    at_most("peak memory of that race, OpenGL included", peak_memory(), 450, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["AURIGA_HOME"]:
        main("--quick" in sys.argv)
