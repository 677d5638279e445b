"""Painting tiles."""

from dataclasses import replace

from auriga.games.road.board import file
from auriga.games.road.board.spaces import OFF_ROAD
from auriga.games.road.board.tiles import SPOTS, START_FACES, TileSet, blockages
from auriga.games.road.display import grid
from auriga.games.road.editor.page import editor_page
from auriga.games.road.editor.work import Work, blank_tiles, brushed, pressed, repainted
from auriga.games.road.rules.words import face_name
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Key, Release
from auriga.scene.page import Page
from auriga.scene.workbench import Editor


class TileEditor(Editor[TileSet, Work]):
    def start(self, board: TileSet) -> Work:
        faulty = (number for number, face in enumerate(board.faces) if any(blockages(face)))
        return Work(board, next(faulty, START_FACES))

    def blank(self) -> TileSet:
        return blank_tiles()

    def result(self, work: Work) -> TileSet:
        return work.tiles

    def faults(self, board: TileSet) -> list[str]:
        return [f"{face_name(face.name)}: {remark.text}" for face in board.faces for remark in blockages(face)]

    def text(self, board: TileSet, original: str) -> str:
        return file.write(board, original)

    def page(self, work: Work) -> Page:
        return editor_page(work)

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Click(("space", (int(x), int(y))), secondary=True):
                has_spot = work.face.symbol((x, y)) in SPOTS
                return repainted(work, (x, y), work.face.terrain((x, y)) if has_spot else OFF_ROAD)
            case Click(("space", (int(x), int(y)))):
                return brushed(work, [(x, y)])
            case Grab(("space", (int(x), int(y))), at):
                return replace(brushed(work, [(x, y)]), pointer=at)
            case Drag(_grabbed, at) | Release(_grabbed, at):
                return replace(brushed(work, grid.spaces_along(work.pointer, at)), pointer=at)
            case Key(name) if name in (keys := [str(n + 1) for n in range(len(work.brushes))]):
                return replace(work, brush=work.brushes[keys.index(name)])
            case Click(target):
                return pressed(work, target)
        return None
