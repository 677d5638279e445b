"""How long a newcomer waits for the compiler, in the real window and with nothing compiled yet.

python -m bench.first_move [--quick]    it needs a display, or `xvfb-run`

A new process opens the menu, lingers, and presses Start. The wait is from then until it may plan, less any animation.
While another thread is at work, time is reckoned as the process's CPU time, so that other programs do not count.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time

import pyglet

from auriga.cli.play import first_menu
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from auriga.view import launch
from bench.targets import at_most, figure


class Newcomer:
    def __init__(self, lingering: float) -> None:
        self.app, self._lingering = App(), lingering
        self.app.show(first_menu(self.app))
        self.wait = self.longest_pause = 0.0
        self._cpu: float | None = None

    def tick(self, seconds: float) -> None:
        screen, cpu = self.app.screen, time.process_time()
        if threading.active_count() > 1:
            seconds = min(seconds, cpu - (self._cpu or cpu))
        self._cpu = cpu
        if not isinstance(screen, PlayScreen):
            self._lingering -= seconds
            self.longest_pause = max(self.longest_pause, seconds)
            if self._lingering <= 0:
                screen._start()
        elif screen.decision is not None:
            self.app.quit()
        elif not (screen.playback.lag and screen._is_warm):
            self.wait += seconds


def play(lingering: float) -> None:
    newcomer = Newcomer(lingering)
    pyglet.clock.schedule_interval(newcomer.tick, 1 / 60)
    launch.run(newcomer.app)
    print(newcomer.wait, newcomer.longest_pause)


def in_a_new_process(lingering: float) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"AURIGA_HOME": home, "NUMBA_CACHE_DIR": home, "PYGLET_AUDIO": "silent"}
        command = [sys.executable, "-m", "bench.first_move", "--linger", str(lingering)]
        return list(
            map(float, subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout.split())
        )


def main(runs: int) -> None:
    for lingering in (0, 5, 10):
        wait, pause = map(statistics.median, zip(*(in_a_new_process(lingering) for _run in range(runs)), strict=True))
        at_most(f"the wait before a first move, after {lingering} s in the menu", wait, 5, "s")
    figure("the menu's longest pause meanwhile", pause, "s")


if __name__ == "__main__":
    if "--linger" in sys.argv:
        play(float(sys.argv[-1]))
    else:
        main(1 if "--quick" in sys.argv else 3)
