"""How Dash looks and handles. One click is a whole action, so there is no draft."""

from collections.abc import Sequence

from auriga.core.i18n import _
from auriga.core.values import Action, Event
from auriga.scene import colours, draw
from auriga.scene.display import Display
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Block, Button, Clip, Label, Meter, Page, Row, Sheet
from auriga.scene.shapes import Bounds, Scene
from examples.dash.rules import RUNS, Dash, RaceView, Run


class DashDisplay(Display[Dash, RaceView, None]):
    def empty_scene(self) -> Scene:
        track = Bounds(-1, -1, self.game.board.length + 1, len(self.game.seats))
        return Scene(
            track, (draw.box(track, colours.GOLD), draw.box(track._replace(left=track.right - 1), colours.INK))
        )

    def scene(self, view: RaceView) -> Scene:
        return self._runners(view.race.paces)

    def side(self, view: RaceView) -> tuple[Block, ...]:
        return tuple(
            Sheet(seat, self.game.seats[seat].name, meters=(Meter(_("Paces"), view.race.paces[seat]),))
            for seat in self.game.standings(view.race)
        )

    def draft(self, view: RaceView, previous: None) -> None:
        return None

    def page(self, view: RaceView, draft: None) -> Page:
        buttons = tuple(Button(_("Roll {dice}", dice=run.dice), run, str(run.dice)) for run in RUNS)
        return Page(self.scene(view), _("How many dice?"), controls=(Row(buttons),), side=self.side(view))

    def react(self, view: RaceView, draft: None, gesture: Gesture) -> Action | None:
        return gesture.target if isinstance(gesture, Click) and isinstance(gesture.target, Run) else None

    def animate(self, before: RaceView, after: RaceView, events: Sequence[Event]) -> Sequence[Clip]:
        ends = list(zip(before.race.paces, after.race.paces, strict=True))
        return [Clip(0.5, lambda t: self._runners([start + (end - start) * t for start, end in ends]))]

    def hint(self, view: RaceView, draft: None, action: Action) -> tuple[None, str]:
        assert isinstance(action, Run)
        return None, _("Roll {dice}", dice=action.dice)

    def guide(self) -> tuple[Block, ...]:
        return (Label(_("Run the sum of your dice, unless any shows a 1.")),)

    def _runners(self, paces: Sequence[float]) -> Scene:
        return self.empty_scene().under(draw.badge(seat).place((x, seat)) for seat, x in enumerate(paces))
