"""Road, as the window, the pictures and the printer see it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from auriga.core.i18n import N_
from auriga.core.values import Action, Event
from auriga.games.road import events
from auriga.games.road.board.spaces import TILE_LENGTH
from auriga.games.road.display import animation, grid, guide, hints, prompts, scenery, sheets, stage
from auriga.games.road.display.draft import Draft, next_draft, react
from auriga.games.road.game import Road
from auriga.games.road.printing import pieces
from auriga.games.road.rules import queries
from auriga.games.road.state import RoadView
from auriga.scene.display import Display, Piece
from auriga.scene.gestures import Gesture
from auriga.scene.page import Block, Clip, Page
from auriga.scene.shapes import Point, Scene


class RoadDisplay(Display[Road, RoadView, Draft]):
    controls_height = 200
    heat_maps: ClassVar[Mapping[str, str]] = {
        "traffic": N_("Where cars drive"),
        "slams": N_("Where they slam"),
        "damage": N_("Where they take damage"),
        "losses": N_("Where they are eliminated"),
    }

    def scene(self, view: RoadView) -> Scene:
        return stage.scene(self.game.board, view.table)

    def empty_scene(self) -> Scene:
        return stage.sheet(self.game.board)

    def side(self, view: RoadView) -> tuple[Block, ...]:
        return sheets.side(self.game.seats, view.table)

    def standings(self, view: RoadView) -> Sequence[int]:
        return queries.standings(view.table)

    def draft(self, view: RoadView, previous: Draft | None) -> Draft:
        return next_draft(view.table, previous)

    def page(self, view: RoadView, draft: Draft) -> Page:
        assert view.seat is not None
        return prompts.page(self.game, view.table, view.seat, draft)

    def react(self, view: RoadView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        return react(view.table, draft, gesture)

    def automatic(self, view: RoadView, draft: Draft) -> Action | None:
        return draft.legs[0].action if draft.legs else None

    def animate(self, before: RoadView, after: RoadView, events: Sequence[Event]) -> Sequence[Clip]:
        return animation.clips(self.game, before.table, events)

    def hint(self, view: RoadView, draft: Draft, action: Action) -> tuple[Draft, str]:
        return hints.hint(self.game.seats, view.table, action)

    def guide(self) -> tuple[Block, ...]:
        return guide.guide(self.game)

    def warm_up(self) -> None:
        for face in self.game.board.faces:
            scenery.tile(face)

    def pieces(self) -> Sequence[Piece]:
        return list(pieces.pieces(self.game.board, len(self.game.seats)))

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        match event:
            case events.Moved(to=(x, y), face=int(face), motion="drive"):
                key = "traffic"
            case events.Slammed(at=(x, y), face=int(face), rerolled_by=None):
                key = "slams"
            case events.Damaged(at=(x, y), face=int(face)):
                key = "damage"
            case events.Eliminated(at=(x, y), face=int(face)):
                key = "losses"
            case _:
                return ()
        return [(key, grid.shifted(grid.centre((x % TILE_LENGTH, y)), *stage.sheet_origin(face)))]
