"""Running a batch of moves: on the kernel that suits it, and on every core if it is large."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial

import numpy as np

from auriga.geometry.kernel.arrays import MOST_IN_BLOCK, Floats, Ints, Records
from auriga.geometry.rows import are_in_range

_LEAST_A_CORE = 8192
"""Moves. Fewer are done before a thread has paid for its start."""
_SHARES_A_CORE = 32
"""So that the cores finish together, even if other work slows one."""
_LEAST_IN_BLOCKS = 256
"""Moves. `blocks` takes seconds to compile, and the small batches of a race should not wait for that."""
_MOST_UNSORTED = 16
"""Among more chariots than this, a batch gains by sorting them into a grid first."""

Answers = tuple[Floats, Ints]
"""For each move, the numbers of its `Report`, and its stop."""


class Batches:
    """The batches on one floor. Their arrays must be checked already; one row of `sizes` may stand for all."""

    def __init__(self, walls: Records) -> None:
        self._walls = walls

    def in_groups(self, lands: bool, groups: Floats, sizes: Floats, starts: Floats, moves: Floats) -> Answers:
        """Each move among its own group of others, or all among one."""
        if len(groups) == 1 and groups.shape[1] > _MOST_UNSORTED and are_in_range(groups):
            return self.in_field(lands, groups[0], np.full(len(moves), -1, np.int64), sizes, starts, moves)
        if lands:
            from auriga.geometry.kernel.batches import land_each

            kernel: Callable[..., None] = partial(land_each, self._walls)
        elif len(moves) < _LEAST_IN_BLOCKS or groups.shape[1] > MOST_IN_BLOCK:
            from auriga.geometry.kernel.moves import sweep_each

            kernel = partial(sweep_each, self._walls)
        else:
            kernel = self._in_blocks
        return _shared_out(kernel, groups, sizes, starts, moves)

    def in_field(
        self, lands: bool, field: Floats, movers: Ints, sizes: Floats, starts: Floats, moves: Floats
    ) -> Answers:
        """Each move among a whole field, but for the row that `movers` gives."""
        from auriga.geometry.kernel.batches import grid_of, sweep_field

        radii = np.hypot(*field[~np.isnan(field[:, 0]), 3:].T) / 2 if field.shape[1] == 5 else sizes[:, 2]
        grid = grid_of(self._walls, field, float(radii.max(initial=1.0)))
        return _shared_out(partial(sweep_field, lands, self._walls, field, grid), movers, sizes, starts, moves)

    @cached_property
    def _in_blocks(self) -> Callable[..., None]:
        from auriga.geometry.kernel.blocks import block_sweeper

        return block_sweeper(self._walls)


def _shared_out(kernel: Callable[..., None], *arrays: Floats | Ints) -> Answers:
    """Each of `arrays` has a row for each move, or one for all. No move's answer depends on another's."""
    count = len(arrays[-1])
    answers = np.empty((count, 6)), np.empty(count, np.int64)
    if count < 2 * _LEAST_A_CORE or (cores := min(_cores(), count // _LEAST_A_CORE)) == 1:
        kernel(*arrays, *answers)
        return answers
    step = max(count // (cores * _SHARES_A_CORE), _LEAST_A_CORE // 4)
    firsts = iter(range(0, count, step))

    def work() -> None:
        for first in firsts:
            kernel(*(each[first : first + step] if len(each) == count else each for each in (*arrays, *answers)))

    with ThreadPoolExecutor(cores - 1) as pool:
        helpers = [pool.submit(work) for _core in range(cores - 1)]
        work()
    for helper in helpers:
        helper.result()
    return answers


def _cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
