"""The cost of a drag in the arena editor.

python -m bench.editor [--quick]    it needs no display
"""

import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Hashable
from pathlib import Path

from auriga.games.chariots.board.file import arena_text
from auriga.games.chariots.editor.work import LINE, TABLE, Part
from auriga.games.library import identify_board
from auriga.ui.app import App
from auriga.ui.pointer import Pointer
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.surface import Surface
from auriga.view.atlas import Atlas
from auriga.view.canvas import Canvas
from auriga.view.launch import SWITCH_SECONDS
from bench.arenas import wavy
from bench.targets import at_most, figure

_FRAME = 1 / 60
_CORNER = ("part", TABLE._replace(corner=0))


def drag(what: str, board: str, target: Hashable, frames: int) -> None:
    """A frame runs from a pointer event to the triangles that go to OpenGL.

    Frames come sixty a second. The clock counts their waits for the thread that checks, and so needs an idle machine.
    """
    app = App()
    app.show(screen := EditorScreen(app, identify_board(board)))
    surface, canvas = Surface(app), Canvas(Atlas(2048))
    pointer, (x, y) = Pointer(surface), surface.layout.find(target).bounds.centre
    canvas.compose(surface.layers(), 1)
    pointer.press((x, y))
    times, own_times, checks, found = [], [], 0, None
    for frame in range(frames):
        start, own_start = time.perf_counter(), time.thread_time()
        pointer.move((x + 14 * math.sin(frame / 5 + 1), y + 14 * math.cos(frame / 4)))
        surface.tick(_FRAME)
        canvas.compose(surface.layers(), 1)
        times.append(1000 * (time.perf_counter() - start))
        own_times.append(1000 * (time.thread_time() - own_start))
        checks, found = checks + (screen.work.hold.checked is not found), screen.work.hold.checked
        time.sleep(max(_FRAME - times[-1] / 1000, 0))
    start = time.perf_counter()
    pointer.release((x + 10, y + 10))
    canvas.compose(surface.layers(), 1)
    letting_go = 1000 * (time.perf_counter() - start)
    at_most(f"a frame of dragging {what}, mean", statistics.fmean(times[1:]), 5, "ms")
    at_most("    95th percentile", statistics.quantiles(times[1:], n=20)[-1], 5, "ms")
    figure("    the same in its own processor time", statistics.quantiles(own_times[1:], n=20)[-1], "ms")
    figure("    checks a second", checks / (frames * _FRAME))
    figure("    taking hold", times[0], "ms")
    figure("    letting go", letting_go, "ms")


def main(folder: Path, frames: int) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    (winding := folder / "winding.toml").write_text(arena_text(wavy(2000)), encoding="utf-8")
    drag("the length of standard", "standard", ("handle", "length", 1), frames)
    drag("the spina of maxentius", "maxentius", ("piece", 1), frames)
    drag("a gate of maxentius", "maxentius", ("part", Part("gate", 2)), frames)
    drag("a corner of angulus", "angulus", _CORNER, frames)
    drag("the line of serpens", "serpens", ("part", LINE), frames)
    drag("a column of ruinae", "ruinae", ("part", Part("obstacle", 4)), frames)
    drag("one of 2,000 corners", str(winding), _CORNER, frames)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["AURIGA_HOME"]:
        main(Path(os.environ["AURIGA_HOME"]), 30 if "--quick" in sys.argv else 240)
