"""The window's peak memory, from the menu to the end of the longest season: eight races of eight, on every arena.

python bench/memory.py [--quick] [--cold]    it needs a display, or `xvfb-run`, on Linux or macOS

With `--cold` nothing has been compiled yet, as in the first race on a computer.
"""

import os
import sys
import tempfile
import time
from itertools import count

from targets import at_most, peak_memory

from auriga.core.bots import ask
from auriga.games.chariots.box import BOX
from auriga.host.local import LocalConnection
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from auriga.ui.season.form import SeasonForm
from auriga.view.launch import opened
from auriga.view.window import Window

PAINTED = 10
"""One tick in so many is painted. A tick is a second of the race."""


def press(window: Window, key: int) -> None:
    window.on_key_press(key, 0)
    window.on_key_release(key, 0)
    window.paint()


def race(window: Window) -> None:
    """A bot decides for the person."""
    screen = window.surface.app.screen
    assert isinstance(screen, PlayScreen)
    assert isinstance(screen.connection, LocalConnection)
    for tick in count():
        window.surface.tick(1)
        time.sleep(0.001)  # The bots think on another thread.
        if tick % PAINTED == 0 or screen.dialog:
            window.paint()
        if screen.dialog:
            return
        if turn := screen.decision:
            window.surface.layers()
            screen.play(turn, ask(BOX.bots["bot"], screen.connection.host.match, turn.seat))


def main(races: int) -> None:
    app = App()
    app.show_menu()
    window = opened(app)
    from pyglet.window import key

    press(window, key.F7)
    form = app.menu().form
    assert isinstance(form, SeasonForm)
    form.step_rivals(7 - form.rivals)
    form.step_races(8 - len(form.paths))
    window.surface.change()
    window.paint()
    press(window, key.ENTER)
    for number, path in enumerate(form.paths[:races], 1):
        press(window, key.ENTER)
        race(window)
        press(window, key.ENTER)
        at_most(f"peak memory up to race {number}, {path.stem}", peak_memory(), 450, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["AURIGA_HOME"]:
        if "--cold" in sys.argv:
            os.environ["NUMBA_CACHE_DIR"] = os.environ["AURIGA_HOME"]
        main(2 if "--quick" in sys.argv else 8)
