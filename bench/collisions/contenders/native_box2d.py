"""Box2D 2.4 from C++. The loop in `native_box2d.cpp` is built on import, and called through ctypes."""

import ctypes
import os
import shlex
import subprocess
import tempfile
import weakref
from ctypes import c_double, c_int64, c_void_p
from itertools import product
from pathlib import Path
from struct import Struct

import numpy as np

from auriga.geometry.kernel.arrays import Floats, Ints
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from bench.collisions.batched import CompiledPeer
from bench.collisions.capsules import CHORD_ERRORS
from bench.collisions.contender import Family

NAME = "Box2D native"
_QUESTION, _ANSWER = Struct("11d"), Struct("4d")


def _build() -> ctypes.CDLL:
    """Raises `ImportError`, like any peer that is not there."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, "native_box2d.so")
        flags = ["-std=c++17", "-O3", "-march=native", "-DNDEBUG", "-shared", "-fPIC", "-o", str(built)]
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        try:
            command = [*compiler, *flags, str(Path(__file__).with_suffix(".cpp")), "-lbox2d"]
            subprocess.run(command, check=True, capture_output=True)
            library = ctypes.CDLL(str(built))
        except (OSError, subprocess.CalledProcessError) as error:
            raise ImportError("It needs a C++ compiler and Box2D 2.4: on Debian, g++ and libbox2d-dev.") from error
    library.create_world.argtypes = [*[c_double] * 5, c_void_p, c_int64, c_void_p, c_int64, c_int64]
    library.create_world.restype = c_void_p
    library.sweep_all.argtypes = [c_void_p, c_int64, *[c_void_p] * 5]
    return library


_LIBRARY = _build()


class Native(CompiledPeer):
    def __init__(self, units: float, slops: float, most_turn: float, chord_error: float) -> None:
        self.units, self.slops, self.most_turn, self.chord_error = units, slops, most_turn, chord_error
        self.name = (
            f"{NAME}, {units:g} units less {slops:g} slops, arcs of {most_turn:g}°, chords within {chord_error:g} mm"
        )

    def build(self, walls: Floats, scenes: Floats) -> c_void_p:
        size = self.templates.chariot
        settings = size.length, size.width, self.units, self.slops, self.most_turn
        world = c_void_p(
            _LIBRARY.create_world(*settings, walls.ctypes.data, len(walls), scenes.ctypes.data, *scenes.shape[:2])
        )
        weakref.finalize(self, _LIBRARY.destroy_world, world)
        self._buffer = ctypes.create_string_buffer(_QUESTION.size + _ANSWER.size)
        return world

    def sweep_all(self, world: c_void_p, scenes: Ints, movers: Ints, starts: Floats, moves: Floats) -> Floats:
        ends = np.empty((len(moves), 4))
        _LIBRARY.sweep_all(world, len(moves), *(each.ctypes.data for each in (scenes, movers, starts, moves, ends)))
        return ends

    def sweep_one(self, world: c_void_p, scene: int, mover: int, start: Pose, move: Move) -> tuple[Pose, bool]:
        _QUESTION.pack_into(self._buffer, 0, scene, mover, start.x, start.y, start.heading, *self.sweeper.row(move))
        _LIBRARY.sweep_one(world, self._buffer)
        x, y, heading, stopped = _ANSWER.unpack_from(self._buffer, _QUESTION.size)
        return Pose(x, y, heading), stopped > 0


_SCALES = (6, 1.3), (20, 1.5), (60, 1.5), (60, 2), (200, 3)
_ARCS = 90, 30, 15, 10, 5, 2
FAMILIES = [Family(NAME, [Native(*scale, *rest) for scale, *rest in product(_SCALES, _ARCS, CHORD_ERRORS)])]
