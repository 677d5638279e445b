"""The chariot race as the window sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from auriga.core.bots import Bot, ask, random_bot
from auriga.core.i18n import N_, _, cached_by_language
from auriga.core.match import Match
from auriga.core.values import Action, Event
from auriga.games.chariots import events
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.bots.levels import bot
from auriga.games.chariots.display import animation, summary, traces
from auriga.games.chariots.display.aids.outlook import Outlook, ordered
from auriga.games.chariots.display.arena_art import arena_thumbnail
from auriga.games.chariots.display.clips import together
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.games.chariots.display.decisions.before_moving import Naming, PickingFaction
from auriga.games.chariots.display.decisions.decision import Decision, Draft
from auriga.games.chariots.display.decisions.fighting import Attacking, Defending
from auriga.games.chariots.display.decisions.moving import Moving
from auriga.games.chariots.display.decisions.planning import Planning
from auriga.games.chariots.display.guide import guide
from auriga.games.chariots.display.sheets import sheets
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import ChariotsView
from auriga.geometry.path import Path
from auriga.scene.display import Display, Piece, Seen
from auriga.scene.gestures import Gesture, Hover
from auriga.scene.page import Block, Clip, Page, Sheet
from auriga.scene.shapes import Bounds, Figure, Placed, Point, Scene, Shape

_DECISIONS: dict[str, type[Decision[Any]]] = {
    "faction": PickingFaction,
    "plan": Planning,
    "name": Naming,
    "move": Moving,
    "attack": Attacking,
    "defend": Defending,
}


class ChariotsDisplay(Display[Chariots, ChariotsView, Draft[Any]]):
    controls_height = 194
    heat_maps: ClassVar[Mapping[str, str]] = {"lines": N_("Moves"), "crashes": N_("Crashes"), "attacks": N_("Attacks")}
    has_overview = True

    def __init__(self, game: Chariots) -> None:
        super().__init__(game)
        self._stage = Stage(game.board, game.templates, game.circus.rules)
        self._outlook = Outlook(game.circus)
        # A decision keeps what it has worked out, for the next frame of a drag.
        self._decision = cached_by_language(2)(self._new_decision)

    def scene(self, view: ChariotsView) -> Scene:
        return self._stage.scene(self._stage.field(view.race, is_far=True))

    def empty_scene(self) -> Scene:
        return self._stage.scene()

    def thumbnail(self) -> Scene:
        return Scene(self._stage.bounds, (arena_thumbnail(self.game.board).place(),))

    def side(self, view: ChariotsView) -> tuple[Block, ...]:
        return sheets(self.game, view.race)

    def draft(self, view: ChariotsView, previous: Draft[Any] | None) -> Draft[Any]:
        return self._decision(view).first_draft(previous)

    def page(self, view: ChariotsView, draft: Draft[Any]) -> Page:
        page = self._decision(view).page(draft)
        if draft.pointed is not None:
            return replace(page, detail=_("Not chosen yet: {what}", what=page.detail))
        return replace(page, detail=draft.advice) if draft.advice else page

    def react(self, view: ChariotsView, draft: Draft[Any], gesture: Gesture) -> Draft[Any] | Action | None:
        return self._decision(view).react(draft if isinstance(gesture, Hover) else replace(draft, advice=""), gesture)

    def animate(self, before: ChariotsView, after: ChariotsView, events: Sequence[Event]) -> Sequence[Clip]:
        return list(animation.clips(Storyboard(self.game, self._stage, before.race, after.race), events))

    def animate_together(self, before: ChariotsView, after: ChariotsView, events: Sequence[Event]) -> Sequence[Clip]:
        return list(together.whole_round(Storyboard(self.game, self._stage, before.race, after.race), events))

    def tracks(self, events: Sequence[Event]) -> Sequence[Shape]:
        return list(traces.tracks(self.game.templates, events))

    def trails(self, events: Sequence[Event]) -> Sequence[Shape]:
        return list(traces.trails(self.game.templates, events))

    def incident(self, event: Event) -> Placed | None:
        return traces.incident(event, self._stage.bounds.width / 48)

    def standings(self, view: ChariotsView) -> Sequence[int]:
        return self.game.standings(view.race)

    def summaries(self, history: Sequence[Seen[ChariotsView]]) -> Sequence[Sheet]:
        return summary.summaries(self.game, history)

    def hint(self, view: ChariotsView, draft: Draft[Any], action: Action) -> tuple[Draft[Any], str]:
        decision = self._decision(view)
        what, why = decision.words(action), "" if self.game.circus.rules.tabletop else decision.reason(action)
        advice = f"{what}. {why}" if why else ""
        return Draft(action, close_up=draft.close_up, advice=advice), advice or what

    def guide(self) -> tuple[Block, ...]:
        return guide(self.game.circus)

    def is_secret(self, view: ChariotsView) -> bool:
        return view.race.phase == "plan"

    def is_done(self, view: ChariotsView, seat: int) -> bool:
        return not view.race.chariots[seat].is_running

    def warm_up(self) -> None:
        """Look ahead from the grid, which takes the sweep, its batches and the way round."""
        chariot = ordered(self.game.circus.rules, Match(self.game, seed=0).state.chariots[0], Plan("straight"))
        self._outlook.prospect(chariot)
        self._outlook.swept(chariot, None)

    def rehearse(self) -> None:
        """Run a short random race, with one round of `bot`s, which calls all the rest of the compiled code."""
        match = Match(type(self.game)(self.game.board, self.game.seats, None, self.game.templates), seed=0)
        while match.to_act and len(match.steps) < 150:
            player: Bot = bot if match.state.round == self.game.circus.rules.first_attack_round else random_bot
            match.act(seat := match.to_act[0], ask(player, match, seat))

    def pieces(self) -> Sequence[Piece]:
        from auriga.games.chariots.printing.pieces import pieces

        return pieces(self.game.circus, len(self.game.seats))

    def booklet(self, room: Bounds) -> Sequence[Figure]:
        from auriga.games.chariots.printing.booklet.pages import booklet
        from auriga.games.chariots.printing.plan import plan

        circus, players = self.game.circus, len(self.game.seats)
        return [*booklet(circus, players, room), *plan(circus, players, room)]

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        match event:
            case events.Moved(start=start, move=move, share=share):
                path = Path.of(self.game.templates, start, move)
                count = round(path.length * share / self._stage.size.width)
                return [("lines", path.pose_at(share * (n + 0.5) / count).centre) for n in range(count)]
            case events.Crashed(point=point):
                return [("crashes", point)]
            case events.Attacked(point=point):
                return [("attacks", point)]
        return ()

    def _new_decision(self, view: ChariotsView) -> Decision[Any]:
        assert view.seat is not None
        return _DECISIONS[view.race.phase](self.game, self._stage, self._outlook, view.race, view.seat)
