"""How long a newcomer waits for the compiler, in the real window and with nothing compiled yet.

python -m bench.first_move [--quick]    it needs a display, or `xvfb-run`

A new process opens the menu, lingers, presses Start, and lingers again over its first order. The waits are from Start
until it may give that order, and from the order until the round begins. While another thread is at work, time is
reckoned as the process's CPU time, so that other programs do not count.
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
from auriga.games.chariots.actions import Plan
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from auriga.view import launch
from bench.targets import at_most, figure

LINGERINGS = (0, 0), (2, 2), (5, 5)
"""Seconds in the menu, and over the first order."""


class Newcomer:
    def __init__(self, in_menu: float, over_order: float) -> None:
        self.app, self._in_menu, self._over_order = App(), in_menu, over_order
        self.app.show(first_menu(self.app))
        self.app.screen.tick(0)  # Nobody can press Start before the menu's first frame.
        self.waits, self.longest_pause = [0.0], 0.0
        self._cpu: float | None = None

    def tick(self, seconds: float) -> None:
        screen, cpu = self.app.screen, time.process_time()
        if threading.active_count() > 1:
            seconds = min(seconds, cpu - (self._cpu or cpu))
        self._cpu, self.longest_pause = cpu, max(self.longest_pause, seconds)
        if not isinstance(screen, PlayScreen):
            self._in_menu -= seconds
            if self._in_menu <= 0:
                screen._start()
        elif screen.connection.host.match.state.phase == "move":
            self.app.quit()
        elif screen.decision is None:
            self.waits[-1] += seconds
        elif self._over_order > 0:
            self._over_order -= seconds
        else:
            screen.play(screen.decision, Plan("straight"))
            self.waits.append(0.0)


def play(in_menu: float, over_order: float) -> None:
    newcomer = Newcomer(in_menu, over_order)
    pyglet.clock.schedule_interval(newcomer.tick, 1 / 60)
    launch.run(newcomer.app)
    print(*newcomer.waits, newcomer.longest_pause)


def in_a_new_process(lingering: tuple[int, int]) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"AURIGA_HOME": home, "NUMBA_CACHE_DIR": home, "PYGLET_AUDIO": "silent"}
        command = [sys.executable, "-m", "bench.first_move", "--linger", *map(str, lingering)]
        return list(
            map(float, subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout.split())
        )


def main(runs: int) -> None:
    for lingering in LINGERINGS:
        each = zip(*(in_a_new_process(lingering) for _run in range(runs)), strict=True)
        for_order, for_bots, pause = map(statistics.median, each)
        print("After {} s in the menu, and {} s over the order".format(*lingering))
        figure("the wait for the first order", for_order, "s")
        at_most("the whole wait before the first move", for_order + for_bots, 5, "s")
        figure("the window's longest pause", pause, "s")


if __name__ == "__main__":
    if "--linger" in sys.argv:
        play(*map(float, sys.argv[-2:]))
    else:
        main(1 if "--quick" in sys.argv else 3)
