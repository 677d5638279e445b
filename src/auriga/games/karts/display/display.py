"""The kart race as the window, the renderer and the printer see it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from auriga.core.i18n import N_, _
from auriga.core.values import Action, Event
from auriga.games.karts import events
from auriga.games.karts.actions import Draw, Drive, Pass
from auriga.games.karts.display import animation, card_art, guide
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.prompts import decision
from auriga.games.karts.display.sheets import sheets
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.display.steering import Steering
from auriga.games.karts.game import Karts
from auriga.games.karts.printing import pieces
from auriga.games.karts.rules import aim, tasks
from auriga.games.karts.state import KartsView, standings
from auriga.scene.display import Display, Piece
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Block, Button, Clip, Label, Page, Row
from auriga.scene.shapes import Point, Scene

_ABOUT_THE_CARD = (tasks.Opening, tasks.Closing, tasks.Drawing, tasks.Blocking)
_ABOUT_CELLS = (tasks.Steering, tasks.Aiming, tasks.Ramming, tasks.Blocking, tasks.Pushing, tasks.Parking)
_ZOOM_WORTH_A_CLOSE_UP = 1.2


class KartsDisplay(Display[Karts, KartsView, Draft]):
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

    def scene(self, view: KartsView) -> Scene:
        return self.stage.scene(view)

    def empty_scene(self) -> Scene:
        return self.stage.picture({})

    def side(self, view: KartsView) -> tuple[Block, ...]:
        """The card in hand and the card just played, and then the standings."""
        cards: list[Block] = []
        if view.card and (not self._is_shared or self.is_secret(view)):
            cards.append(card_art.panel(view.card, _("In your hand")))
        if view.race.played and not isinstance(view.question, tasks.Opening):
            cards.append(card_art.panel(view.race.played, _("Just played")))
        piles = _("Draw pile: {pile} · Discards: {discards}", pile=view.pile, discards=view.discards)
        return *cards, *sheets(self.game, view), Label(piles, "muted")

    def standings(self, view: KartsView) -> Sequence[int]:
        return standings(self.game.circuit, view.race.karts, view.race.order)

    def draft(self, view: KartsView, previous: Draft | None) -> Draft:
        return Draft(close_up=previous is None or previous.close_up)

    def page(self, view: KartsView, draft: Draft) -> Page:
        question = _question(view)
        has_close_up = self.stage.zoom > _ZOOM_WORTH_A_CLOSE_UP and isinstance(question, _ABOUT_CELLS)
        stage = self.stage.close_up if has_close_up and draft.close_up else self.stage
        if isinstance(question, tasks.Steering):
            page = Steering(stage, view, question, draft).page()
        else:
            page = decision(stage, view, question).page(stage, view, draft)
        if has_close_up:
            buttons = [button for row in page.controls if isinstance(row, Row) for button in row.buttons]
            tip = _("Show only this part of the track.")
            switch = Button(_("Close-up"), "close_up", "z", tip, selected=draft.close_up)
            page = replace(page, controls=(Row((switch, *buttons)),))
        return replace(page, side=self.side(view))

    def react(self, view: KartsView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        if isinstance(gesture, Click) and gesture.target == "close_up":
            return replace(draft, close_up=not draft.close_up)
        if isinstance(question := _question(view), tasks.Steering):
            return Steering(self.stage, view, question, draft).react(gesture)
        return decision(self.stage, view, question).react(draft, gesture)

    def animate(self, before: KartsView, after: KartsView, events: Sequence[Event]) -> Sequence[Clip]:
        return animation.clips(self.stage, before, events)

    def hint(self, view: KartsView, draft: Draft, action: Action) -> tuple[Draft, str]:
        draft = self.draft(view, draft)
        if isinstance(question := _question(view), tasks.Steering) and isinstance(action, Drive):
            return Steering(self.stage, view, question, draft).showing(action.steps), _("Take the path shown")
        answer = decision(self.stage, view, question).answer(action)
        assert answer is not None
        return replace(draft, pointed=action), answer.label

    def guide(self) -> tuple[Block, ...]:
        return guide.guide()

    def is_secret(self, view: KartsView) -> bool:
        """Only choices about the card in hand are: all may watch a kart being steered, or a throw being aimed."""
        question = view.question
        return view.card is not None and isinstance(question, _ABOUT_THE_CARD) and question.seat == view.seat

    def automatic(self, view: KartsView, draft: Draft) -> Action | None:
        question = view.question
        if isinstance(question, tasks.Drawing) and view.card is None:
            return Draw()
        if self._is_shared or view.card is None:
            return None  # Skipping the question would tell the others that the card is of no use.
        if isinstance(question, tasks.Closing) and aim.cannot_hit(self.game.circuit, view.race, view.card):
            return Pass()
        return Pass() if isinstance(question, tasks.Blocking) and self.game.choices(view) == [Pass()] else None

    def pieces(self) -> Sequence[Piece]:
        return list(pieces.pieces(self.game))

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        centre = self.stage.layout.centre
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


def _question(view: KartsView) -> tasks.Question:
    assert view.question is not None
    return view.question
