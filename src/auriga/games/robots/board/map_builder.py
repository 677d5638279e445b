"""From the cells of a JSON map to a course, with a stated default for whatever the map leaves out."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.robots.board.course import MOST_NUMBER, START_BOARD, Belt, Course, Laser, Panel, Square, rows_of
from auriga.games.robots.board.floor import Edge, walls_of
from auriga.games.robots.board.grid import ABOUT, DIRECTIONS, At, Direction, beside, size_of, turned
from auriga.games.robots.board.map_boards import boards_of
from auriga.games.robots.board.map_layout import Cells
from auriga.games.robots.board.map_tiles import SIDES, Tile
from auriga.games.robots.board.validity import Fault

_WORDS = {side: word for word, side in reversed(SIDES.items())}


class Builder:
    def __init__(self, cells: Cells, is_2019: bool) -> None:
        self.problems: list[Fault] = []
        self.warnings: list[Fault] = []
        self._width, self._height = size_of(cells)
        self._cells = {at: list(dict.fromkeys(tiles)) for at, tiles in cells.items() if tiles or not is_2019}
        self._is_2019 = is_2019
        self._starts = self._holding("StartPoint")
        self._counts_from_0 = any(0 in tile.registers for tiles in self._cells.values() for tile in tiles)
        """One register 0 shows that the whole map counts its registers from 0."""

    def course(self, name: str) -> Course:
        boards = boards_of(self._cells, self._starts, self._holding("CheckPoint"))
        squares = {at: self._square(at, tiles, boards[at]) for at, tiles in self._cells.items()}
        for at, laser in self._emitters(walls_of(squares)):
            squares[at] = replace(squares[at], lasers=(*squares[at].lasers, laser))
        return Course(name, rows_of(squares, self._width, self._height), self._start_direction(boards), strict=False)

    def _holding(self, kind: str) -> list[At]:
        return [at for at, tiles in self._cells.items() if any(tile.kind == kind for tile in tiles)]

    def _start_direction(self, boards: dict[At, int]) -> Direction:
        """R3: facing the course, which is out of the start board if there is one."""
        start_board = [at for at, board in boards.items() if board == START_BOARD]
        exits = [
            way for at in start_board for way in DIRECTIONS if boards.get(beside(at, way), START_BOARD) != START_BOARD
        ]
        return max(DIRECTIONS, key=exits.count) if exits else self._inward(self._starts)

    def _square(self, at: At, tiles: list[Tile], board: int) -> Square:
        walls = {side for tile in tiles if tile.kind == "Wall" for side in tile.sides}
        fields: dict[str, Any] = {}
        for tile in tiles:
            for key, value in self._meaning(at, tile, walls).items():
                if fields.setdefault(key, value) != value:
                    self.problems.append(Fault(_("it has two {type} tiles that differ; keep one.", type=tile.kind), at))
        return Square(board, walls=tuple(side for side in DIRECTIONS if side in walls), **fields)

    def _meaning(self, at: At, tile: Tile, walls: Collection[Direction]) -> dict[str, object]:
        match tile.kind:
            case "Pit":
                return {"pit": True}
            case "StartPoint":
                return {"start": min(self._starts.index(at) + 1, MOST_NUMBER)}
            case "ConveyorBelt":
                return {"belt": Belt(self._direction(at, tile), self._number(at, tile, "speed"))}
            case "Gear":
                return {"gear": self._number(at, tile, "orientations", "clockwise")}
            case "EnergySpace":
                return {"energy": self._number(at, tile, "count")}
            case "CheckPoint":
                return {"checkpoint": self._number(at, tile, "count")}
            case "RestartPoint" | "Antenna":
                return {"antenna" if tile.kind == "Antenna" else "token": self._direction(at, tile)}
            case "PushPanel":
                return {"panel": Panel(self._panel_direction(at, tile, walls), self._registers(at, tile))}
            case "Wall" if not tile.sides:
                self.warnings.append(Fault(_("a Wall has no orientations, so it blocks nothing."), at))
        return {}

    def _panel_direction(self, at: At, tile: Tile, walls: Collection[Direction]) -> Direction:
        """Some maps give the side that a panel is mounted on, and not the way that it pushes."""
        way = self._direction(at, tile, walls)
        if way not in walls or turned(way, ABOUT) in walls:
            return way
        self._warn_turned(at, tile.kind, turned(way, ABOUT))
        return turned(way, ABOUT)

    def _warn_turned(self, at: At, kind: str, way: Direction) -> None:
        reason = _("this {type} faces its own wall; turning it to face {side}.", type=kind, side=_WORDS[way])
        self.warnings.append(Fault(reason, at))

    def _registers(self, at: At, tile: Tile) -> tuple[int, ...]:
        if not tile.registers:
            self._assume(at, tile, "registers", "1, 2, 3, 4, 5")
            return 1, 2, 3, 4, 5
        if not self._counts_from_0:
            return tile.registers
        registers = tuple(number + 1 for number in tile.registers if number < 5)
        if len(registers) < len(tile.registers):
            self.problems.append(Fault(_("this map has both register 0 and register 5; count from 1 to 5."), at))
        else:
            reason = _("this map counts registers from 0; taking {numbers}.", numbers=", ".join(map(str, registers)))
            self.warnings.append(Fault(reason, at))
        return registers or (5,)

    def _emitters(self, walls: set[Edge]) -> list[tuple[At, Laser]]:
        """One for each stretch between walls, however many of its cells are marked, so no beam counts twice."""
        stretches: dict[Edge, list[tuple[At, Laser]]] = defaultdict(list)
        for at, tiles in self._cells.items():
            for tile in (tile for tile in tiles if tile.kind == "Laser"):
                way = self._direction(at, tile, [side for side in DIRECTIONS if (at, side) in walls])
                back: Direction = "N" if way in "NS" else "W"
                end = at
                while end in self._cells and (end, back) not in walls:
                    end = beside(end, back)
                stretches[end, back].append((at, Laser(way, self._number(at, tile, "count"))))
        emitters = []
        for marks in stretches.values():
            turned_round = [(at, replace(laser, direction=turned(laser.direction, ABOUT))) for at, laser in marks]
            mounted, facing_wall = (
                [(at, laser) for at, laser in lasers if (at, turned(laser.direction, ABOUT)) in walls]
                for lasers in (marks, turned_round)
            )
            if self._is_2019:
                mounted += facing_wall
            elif facing_wall and not mounted:
                mounted = facing_wall[:1]
                self._warn_turned(mounted[0][0], "Laser", mounted[0][1].direction)
            emitters += mounted[:1]
            if not mounted:
                self.warnings.append(Fault(_("this Laser has no wall behind it, so it does not fire."), marks[0][0]))
            elif len(mounted) > 1 and not self._is_2019:
                reason = _("this Laser is taken as the far end of a beam, which hurts once.")
                self.warnings.append(Fault(reason, mounted[1][0]))
        return emitters

    def _direction(self, at: At, tile: Tile, walls: Collection[Direction] = ()) -> Direction:
        """As given, or else away from its wall, or else towards the middle of the course."""
        if tile.sides:
            return tile.sides[0]
        way = next((turned(side, ABOUT) for side in DIRECTIONS if side in walls), self._inward([at]))
        self._assume(at, tile, "orientations", _WORDS[way])
        return way

    def _number(self, at: At, tile: Tile, key: str, shown: str = "1") -> int:
        if tile.number is None:
            self._assume(at, tile, key, shown)
        return 1 if tile.number is None else tile.number

    def _assume(self, at: At, tile: Tile, key: str, value: str) -> None:
        self.warnings.append(Fault(_("{type} has no {key}; taking {value}.", type=tile.kind, key=key, value=value), at))

    def _inward(self, squares: list[At]) -> Direction:
        """The way from some squares to the middle, measured in shares of the course's size."""
        dx, dy = (
            sum((size - 1) / 2 - at[axis] for at in squares) / size
            for axis, size in enumerate((self._width, self._height))
        )
        if abs(dx) >= abs(dy):
            return "E" if dx >= 0 else "W"
        return "S" if dy > 0 else "N"
