"""Designs that are quick to race, and bots that misbehave."""

import os
import time
from pathlib import Path
from random import Random

from auriga.core.bots import random_bot
from auriga.core.values import replace
from auriga.games.chariots.actions import Pass
from auriga.games.chariots.bots.levels import easy
from auriga.games.registry import open_box
from auriga.geometry.arena.model import Arena, Spina, Start, Table
from auriga.geometry.pose import Pose
from auriga.lab.design import Design


def arena(length=1400, width=700, spina=700, radius=40, corner=0, laps=1):
    return Arena("trial", laps, Table(length, width, corner), Spina(radius, (spina,) if spina else ()))


def design(board=None, kinds=("easy",) * 2, **rules):
    box = open_box("chariots")
    return Design(box, board or arena(), tuple(kinds), rules, box.load_templates(None))


def head_start(place, distance):
    """Two gates, of which one is so far ahead of the other."""
    gates = (Pose(-30 - distance * (number != place), -100 - 70 * number, 0) for number in range(2))
    return replace(arena(length=1800), start=Start(places=tuple(gates)))


def broken_bot(game, view, random):
    raise RuntimeError("a wheel came off")


def habitual_bot(game, view, random):
    """It drives the same way every time, and never attacks."""
    return Pass() if view.race.phase == "attack" else easy(game, view, Random(0))


def chatty_bot(game, view, random):
    print("giddy up")
    return random_bot(game, view, random)


def process_id():
    return os.getpid()


def slow_square(number):
    time.sleep(0.01)
    return number * number, os.getpid()


def dawdling_bot(game, view, random):
    """Notes each process that it runs in, in the folder that `BOT_TRAIL` names."""
    (Path(os.environ["BOT_TRAIL"]) / str(os.getpid())).touch()
    time.sleep(0.001)
    return random_bot(game, view, random)


def die_once(marker, parent, task):
    """Kills the first worker that it runs in."""
    if os.getpid() != parent and not marker.exists():
        marker.touch()
        os._exit(9)
    return task()
