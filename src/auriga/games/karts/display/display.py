"""The kart race as the window, the renderer and the printer see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from auriga.core import values
from auriga.core.i18n import N_, _, ngettext
from auriga.core.values import Action, Event
from auriga.games.karts import events, tasks
from auriga.games.karts.actions import Draw, Drive
from auriga.games.karts.display import card_art, clips, guide, printing
from auriga.games.karts.display.decisions import decision, reach
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.display.steering import Steering
from auriga.games.karts.game import Karts
from auriga.games.karts.routes import routes
from auriga.games.karts.state import SeatView, standings
from auriga.scene.display import Display, Piece
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Block, Button, Clip, Label, Meter, Page, Row, Sheet
from auriga.scene.shapes import Point, Scene

_ABOUT_THE_CARD = (tasks.Opening, tasks.Closing, tasks.Drawing, tasks.Blocking)
_ZOOM_WORTH_A_CLOSE_UP = 1.2
_MOST_FULL_SHEETS = 6
"""With more seats the sheets are one line each, so that all are in sight."""


class KartsDisplay(Display[Karts, SeatView, Draft]):
    controls_height = 100
    heat_maps: ClassVar[Mapping[str, str]] = {
        "traffic": N_("Racing line"),
        "pushes": N_("Pushes"),
        "hits": N_("Card hits"),
        "mishaps": N_("Skids and falls"),
    }

    def __init__(self, game: Karts) -> None:
        super().__init__(game)
        self.stage = Stage(game)
        self._is_shared = sum(seat.is_human for seat in game.seats) > 1

    def scene(self, view: SeatView) -> Scene:
        return self.stage.scene(view)

    def empty_scene(self) -> Scene:
        return self.stage.picture({})

    def side(self, view: SeatView) -> tuple[Block, ...]:
        """The marshal's sheet, under the card that matters now."""
        cards: list[Block] = []
        if view.card and (not self._is_shared or self.is_secret(view)):
            cards.append(card_art.panel(view.card, _("In your hand")))
        if view.race.played and not isinstance(view.question, tasks.Opening):
            cards.append(card_art.panel(view.race.played, _("Just played")))
        order = standings(self.game.circuit, view.race.karts, view.race.order)
        piles = _("Draw pile: {pile} · Discards: {discards}", pile=view.pile, discards=view.discards)
        return *cards, *(self._sheet(view, seat, place) for place, seat in enumerate(order, 1)), Label(piles, "muted")

    def draft(self, view: SeatView, previous: Draft | None) -> Draft:
        return Draft(close_up=previous is None or previous.close_up)

    def page(self, view: SeatView, draft: Draft) -> Page:
        if isinstance(question := _question(view), tasks.Steering):
            page = Steering(self.stage, view, question, draft).page()
        else:
            page = decision(self.stage, view, question).page(self.stage, view, draft)
        if self.stage.ground.zoom > _ZOOM_WORTH_A_CLOSE_UP and isinstance(question, tasks.Steering | tasks.Aiming):
            page = self._with_close_up(page, view, question, draft.close_up)
        return replace(page, side=self.side(view))

    def react(self, view: SeatView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        if isinstance(gesture, Click) and gesture.target == "close_up":
            return replace(draft, close_up=not draft.close_up)
        if isinstance(question := _question(view), tasks.Steering):
            return Steering(self.stage, view, question, draft).react(gesture)
        return decision(self.stage, view, question).react(draft, gesture)

    def animate(self, before: SeatView, after: SeatView, events: Sequence[Event]) -> Sequence[Clip]:
        return clips.clips(self.stage, before, events)

    def hint(self, view: SeatView, draft: Draft, action: Action) -> tuple[Draft, str]:
        draft = self.draft(view, draft)
        if isinstance(question := _question(view), tasks.Steering) and isinstance(action, Drive):
            return Steering(self.stage, view, question, draft).showing(action.steps), _("Take the path shown")
        answer = decision(self.stage, view, question).answer(action)
        assert answer is not None
        return replace(draft, pointed=action), answer.label

    def guide(self) -> tuple[Block, ...]:
        return guide.guide()

    def is_secret(self, view: SeatView) -> bool:
        """Only choices about the card in hand are: all may watch a kart being steered, or a throw being aimed."""
        question = view.question
        return view.card is not None and isinstance(question, _ABOUT_THE_CARD) and question.seat == view.seat

    def automatic(self, view: SeatView, draft: Draft) -> Action | None:
        question = view.question
        if isinstance(question, tasks.Drawing) and view.card is None:
            return Draw()
        # On a shared screen, passing a player over would tell the others that the card is of no use.
        if isinstance(question, tasks.Blocking | tasks.Closing) and not self._is_shared:
            only, *others = self.game.choices(view)
            return None if others else only
        return None

    def pieces(self) -> Sequence[Piece]:
        return list(printing.pieces(self.game))

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        centre = self.stage.ground.centre
        match event:
            case events.Moved(path=path) | events.Boosted(path=path):
                return [("traffic", centre(cell)) for cell in path[1:]]
            case events.Pushed(shoves=shoves):
                return [("pushes", centre(shoves[0].start))]
            case events.Hit(cell=cell):
                return [("hits", centre(cell))]
            case events.Skidded(cell=cell) | events.Fell(cell=cell):
                return [("mishaps", centre(cell))]
        return ()

    def _with_close_up(self, page: Page, view: SeatView, question: tasks.Steering | tasks.Aiming, on: bool) -> Page:
        ground, scene = self.stage.ground, page.scene
        if isinstance(question, tasks.Steering):
            cells = {cell for route in routes(self.game.trip(view, question)) for cell in route.path}
        else:
            cells = {view.race.karts[question.seat].cell, *reach(self.stage, view, question.card, sum(question.dice))}
        if on:
            dice = (die.at for die in self.stage.dice_of(view))
            scene = values.replace(scene, bounds=ground.close_up((*map(ground.centre, cells), *dice)))
        buttons = [button for row in page.controls if isinstance(row, Row) for button in row.buttons]
        switch = Button(_("Close-up"), "close_up", "z", _("Show only this part of the track."), selected=on)
        return replace(page, scene=scene, controls=(Row((switch, *buttons)),))

    def _sheet(self, view: SeatView, seat: int, place: int) -> Sheet:
        kart, laps = view.race.karts[seat], self.game.laps
        lap, name = f"{min(kart.lap, laps)}/{laps}", self.stage.name(seat)
        active = view.question is not None and seat == view.question.seat
        if len(view.holding) > _MOST_FULL_SHEETS:
            card = _("has a card") if view.holding[seat] else ""
            owes = ngettext("misses {n} turn", "misses {n} turns", kart.owes) if kart.owes else ""
            return Sheet(seat, name, " · ".join(filter(None, (owes, card, _("Lap {lap}", lap=lap)))), active=active)
        meters = (
            Meter(_("Lap"), lap),
            Meter(_("Missed turns"), kart.owes),
            Meter(_("Holds a card"), _("yes") if view.holding[seat] else _("no")),
        )
        status = _("Winner") if seat == view.race.winner else _("Place {place}", place=place)
        return Sheet(seat, name, status, meters, active=active)


def _question(view: SeatView) -> tasks.Question:
    assert view.question is not None
    return view.question
