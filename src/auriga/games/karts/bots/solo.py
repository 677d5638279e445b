"""How many turns a kart still needs, from any cell: the unit of all the bots' scores."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache, lru_cache
from itertools import product

from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import CHECKPOINT, FINISH, HOLE, LANES, OIL, QUESTION, ROCK, VERGE, Cell
from auriga.games.karts.rules.routes import slide

Costs = list[float]
"""The turns needed after entering a cell, by how many steps of the move are then left."""

_MOST_STEPS = 12
_AVERAGE_ROLL = 7
_CARD_WORTH = 0.8
_PROGRESS_A_TURN = 15
_LAPS_WORKED_OUT = 3
"""Laps further from the flag than this all look alike."""


@cache
def odds(dice: int) -> dict[int, float]:
    """The chance of each total."""
    totals = Counter(map(sum, product(range(1, 7), repeat=dice)))
    return {total: count / 6**dice for total, count in totals.items()}


@cache
def odds_to_reach(dice: int, distance: int) -> float:
    """
    >>> round(odds_to_reach(2, 7), 3)
    0.583
    """
    return sum(chance for total, chance in odds(dice).items() if total >= distance)


class SoloModel:
    """The turns to the flag by the shortest way that avoids oil, at an average roll.

    Karts only go forward, so one sweep backwards from the flag gives every cell's figure.
    """

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._cells = sorted(
            (cell for cell, terrain in circuit.terrain.items() if terrain not in (ROCK, VERGE)),
            key=lambda cell: (-circuit.progress[cell], cell in circuit.dead_ends),
        )
        self.setback = self._setbacks()
        """About how many turns it costs to be sent back from a cell."""
        self.next_question = self._next_questions()
        """About how many turns it is from a cell to the next question square."""
        self._turns: list[dict[Cell, float]] = []
        entering = None
        for _lap in range(_LAPS_WORKED_OUT):
            entering = self._sweep(entering)
        self._lap_turns = self._turns[-1][self._cells[0]] - self._turns[-2][self._cells[0]]

    def turns(self, cell: Cell, laps_left: int) -> float:
        """`laps_left` is 0 on the last lap."""
        if laps_left < _LAPS_WORKED_OUT:
            return self._turns[laps_left][cell] if laps_left >= 0 else 0
        return self._turns[-1][cell] + (laps_left - _LAPS_WORKED_OUT + 1) * self._lap_turns

    def _sweep(self, next_lap: dict[Cell, Costs] | None) -> dict[Cell, Costs]:
        """Add one lap's figures, and give the costs of entering each of its cells."""
        circuit = self._circuit
        turns: dict[Cell, float] = {}
        entering: dict[Cell, Costs] = {}
        for cell in self._cells:
            if cell in circuit.dead_ends:
                row = (cell._replace(lane=lane) for lane in LANES)
                turns[cell] = 1 + min(turns[each] for each in row if each in entering)
                continue
            ahead = next_lap if circuit.terrain[cell] == FINISH else entering
            ways = [[0.0] * _MOST_STEPS] if ahead is None else [ahead[each] for each in circuit.steps[cell].values()]
            best = [min(costs) for costs in zip(*ways, strict=True)]
            turns[cell] = self._leaving(best)
            entering[cell] = self._entering(cell, turns, best)
        self._turns.append(turns)
        return entering

    def _leaving(self, best: Costs) -> float:
        """The turns needed from a cell, given the costs of the best step from it."""
        return best[0] + 1 / _AVERAGE_ROLL

    def _entering(self, cell: Cell, turns: dict[Cell, float], best: Costs) -> Costs:
        return [turns[cell] + (self._circuit.terrain[cell] == OIL)] * _MOST_STEPS

    def _setbacks(self) -> dict[Cell, float]:
        lines, progress = self._rows_of(FINISH, CHECKPOINT), self._circuit.progress
        return {
            cell: self._turns_between(lines[bisect_left(lines, progress[cell]) - 1], progress[cell])
            for cell in self._cells
        }

    def _next_questions(self) -> dict[Cell, float]:
        if not (rows := self._rows_of(QUESTION)):
            return dict.fromkeys(self._cells, math.inf)
        progress = self._circuit.progress
        return {
            cell: self._turns_between(progress[cell], rows[bisect_right(rows, progress[cell]) % len(rows)])
            for cell in self._cells
        }

    def _rows_of(self, *terrains: str) -> list[int]:
        """The progress of each row that has such a cell, in order."""
        return sorted({self._circuit.progress[c] for c in self._cells if self._circuit.terrain[c] in terrains})

    def _turns_between(self, start: int, end: int) -> float:
        """From one progress forwards to another. To the same one it is a whole lap."""
        lap = self._circuit.lap_progress
        return ((end - start) % lap or lap) / _PROGRESS_A_TURN


class ExpectedSoloModel(SoloModel):
    """The expected turns for a kart alone on the track that picks the best path for every roll.

    So it knows what a boost, a ramp or a question square some turns ahead is worth.
    """

    def _leaving(self, best: Costs) -> float:
        return 1 + sum(chance * best[total - 1] for total, chance in odds(2).items())

    def _entering(self, cell: Cell, turns: dict[Cell, float], best: Costs) -> Costs:
        terrain = self._circuit.terrain[cell]
        stop = turns[(cell, *slide(self._circuit, cell))[-1]] + self.setback[cell] * (terrain == HOLE)
        costs = [1 + stop] * _MOST_STEPS if terrain == OIL else [stop, *best[:-1]]
        return [cost - min(_CARD_WORTH, cost / 2) for cost in costs] if terrain == QUESTION else costs


@lru_cache(maxsize=16)
def solo_model_of(circuit: Circuit, expected: bool) -> SoloModel:
    return ExpectedSoloModel(circuit) if expected else SoloModel(circuit)
