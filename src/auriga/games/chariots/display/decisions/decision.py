"""One kind of decision that a charioteer is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.chariots.display.sheets import sheets
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.manoeuvres import TEMPLATE_SIDES
from auriga.games.chariots.state import Race
from auriga.geometry.path import Move
from auriga.geometry.pose import turn_between
from auriga.geometry.templates import SIDES, Side, Template
from auriga.scene.colours import Tone
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Block, Button, Page
from auriga.scene.shapes import Area, Bounds, Point, Scene, Shape

ActionT = TypeVar("ActionT", bound=Action)

CONFIRM, CLOSE_UP = "confirm", "close-up"


@dataclass(frozen=True, slots=True)
class Draft(Generic[ActionT]):
    action: ActionT
    """What Confirm would play."""
    pointed: ActionT | None = None
    """Another choice, which is shown while it is pointed at."""
    grip: tuple[Point, ActionT] | None = None
    close_up: bool = True

    @property
    def shown(self) -> ActionT:
        return self.pointed or self.action


class Decision(ABC, Generic[ActionT]):
    """By default, a button or area whose target is an action shows it when pointed at, and drafts it when clicked."""

    def __init__(self, game: Chariots, stage: Stage, race: Race, seat: int) -> None:
        self.game, self.circus, self.stage, self.race, self.seat = game, game.circus, stage, race, seat
        self.chariot, self.name = race.chariots[seat], game.seats[seat].name

    @abstractmethod
    def first_action(self) -> ActionT: ...

    @abstractmethod
    def page(self, draft: Draft[ActionT]) -> Page: ...

    @abstractmethod
    def words(self, action: ActionT) -> str: ...

    def why_not(self, action: ActionT) -> str | None:
        return None

    def _likely_side(self, template: Template, size: int) -> Side | None:
        """The side that a curve is first shown on: the one that gets further round, and without a crash if it can."""
        course, start = self.circus.course, self.chariot.pose
        if template == "straight" or course.arena.is_stadium:
            return TEMPLATE_SIDES[template][0 if course.arena.sense > 0 else -1]

        def gain(side: Side) -> tuple[bool, float]:
            swept = self.circus.sweeper.sweep(start, Move(template, size, side))
            progress = course.line.crossings((start, swept.end)) + course.lap_share(swept.end.centre)
            is_onward = abs(turn_between(swept.end.heading, course.onward(swept.end.centre))) < 120
            return is_onward and swept.stopped_by is None, progress

        return max(SIDES, key=gain)

    def react(self, draft: Draft[ActionT], gesture: Gesture) -> Draft[ActionT] | Action | None:
        match gesture:
            case Click("confirm"):
                return draft.action
            case Click("close-up"):
                return replace(draft, close_up=not draft.close_up)
            case Click(Action() as action):
                return Draft(cast(ActionT, action), close_up=draft.close_up)
            case Hover(Action() as action) if action != draft.action and not self.why_not(cast(ActionT, action)):
                return replace(draft, pointed=cast(ActionT, action))
            case Hover():
                return replace(draft, pointed=None)
        return None

    def _scene(
        self,
        under: Iterable[Shape] = (),
        over: Iterable[Shape] = (),
        areas: Iterable[Area] = (),
        bounds: Bounds | None = None,
    ) -> Scene:
        """The field, with this chariot picked out."""
        stage = self.stage
        return stage.scene([stage.halo(self.chariot.pose), *under, *stage.field(self.race), *over], areas, bounds)

    def _page(self, scene: Scene, prompt: str, detail: str, *controls: Block, tone: Tone = "muted") -> Page:
        return Page(scene, prompt, detail, tone, controls, sheets(self.game, self.race))


def confirm_button(label: str, why_not: str | None = None) -> Button:
    return Button(label, CONFIRM, "enter", why_not=why_not or "", primary=True)


def close_up_button(is_on: bool) -> Button:
    return Button(_("Close-up"), CLOSE_UP, "z", _("Switch between a close-up and the whole arena."), selected=is_on)
