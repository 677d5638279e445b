"""Fit the weights by which road's `expert` judges a position, and print them for `win_model.py` and `sprint.py`.

python bench/road_weights.py [--quick]
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from races import race

from auriga.games.road.bots import sprint, win_model
from auriga.games.road.box import BOX
from auriga.games.road.state import PublicTable

FIRST_SEED = 50_000
"""Far from the seeds on which the bots' strength is measured."""
RIDGE = 20
SET_UPS = (("interstate", "second"), ("interstate", "second"), ("wasteland", "first"))
"""Tiles and editions, taken in turn."""


def positions(games: int) -> Iterator[tuple[PublicTable, int]]:
    """About half of the turns of games between two to four `bot`s, each with the game's winner."""
    for number in range(games):
        seats, (board, edition) = 2 + number % 3, SET_UPS[number // 6 % len(SET_UPS)]
        match = race(BOX, BOX.set_up(["bot"] * seats, board, {"edition": edition}), FIRST_SEED + number)
        if match.outcome and (winner := match.outcome.winner) is not None:
            tables = (step.state.table for step in match.steps[number % 2 :: 2])
            yield from ((table, winner) for table in tables if table.turn.stage == "assign" and not table.outcome)


def fitted(examples: list[tuple[dict[int, tuple[float, ...]], int]]) -> tuple[float, ...]:
    """The most likely weights, by Newton's method."""
    size = len(next(iter(examples[0][0].values())))
    rows = np.array([[found.get(seat, (0,) * size) for seat in range(4)] for found, _winner in examples], float)
    running = np.array([[seat in found for seat in range(4)] for found, _winner in examples])
    winners = rows[np.arange(len(rows)), [winner for _found, winner in examples]]
    weights = np.zeros(size)
    for _step in range(10):
        chances = np.exp(rows @ weights) * running
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("ns,nsf->nf", chances, rows)
        curvature = np.einsum("ns,nsf,nsg->fg", chances, rows, rows, optimize=True) - expected.T @ expected
        weights += np.linalg.solve(curvature + RIDGE * np.eye(size), (winners - expected).sum(axis=0) - RIDGE * weights)
    return tuple(round(float(weight), 2) + 0 for weight in weights)


def all_weights(found: Iterable[tuple[PublicTable, int]]) -> dict[str, tuple[float, ...]]:
    examples = defaultdict(list)
    for table, winner in found:
        examples[win_model.phase(table)].append((win_model.features(table), winner))
    return {phase: fitted(examples[phase]) for phase in sorted(examples)}


def sprint_weights(found: Iterable[tuple[PublicTable, int]]) -> tuple[float, ...]:
    """These build on the weights that `win_model` has now."""
    return fitted([(sprint.features(table), winner) for table, winner in found if sprint.has_begun(table)])


if __name__ == "__main__":
    games = 60 if "--quick" in sys.argv else 3600
    for phase, weights in all_weights(positions(games)).items():
        print(f'"{phase}": {weights},')
    print("sprint:", sprint_weights(positions(games * 2 // 3)))
