"""One kind of decision that a charioteer is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.display.aids.outlook import Outlook, Prospect
from auriga.games.chariots.display.decisions.trial import wrecks_of
from auriga.games.chariots.display.sheets import sheets
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.manoeuvres import plan_of
from auriga.games.chariots.state import Race
from auriga.geometry.templates import Side
from auriga.scene.colours import Tone
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Block, Button, Page
from auriga.scene.shapes import Area, Bounds, Point, Scene, Shape

ActionT = TypeVar("ActionT", bound=Action)

CONFIRM, CLOSE_UP = "confirm", "close-up"
_BY_EYE = 24
"""Chariots' lengths: enough to judge the longest move."""


@dataclass(frozen=True, slots=True)
class Draft(Generic[ActionT]):
    action: ActionT
    """What Confirm would play."""
    pointed: ActionT | None = None
    """Another choice, which is shown while it is pointed at."""
    grip: tuple[Point, Drive] | None = None
    close_up: bool = True
    tried: Drive | None = None
    """How the template of a plan has been laid, to try it."""
    is_trying: bool = False
    """Whether the template's buttons have taken the place of the orders."""
    is_warned: bool = False
    """Whether Confirm has been pressed once, and has only warned."""
    advice: str = ""
    """The hint that made this draft, with its reason."""

    @property
    def shown(self) -> ActionT:
        return self.pointed or self.action


class Decision(ABC, Generic[ActionT]):
    """By default, a button or area whose target is an action shows it when pointed at, and drafts it when clicked."""

    def __init__(self, game: Chariots, stage: Stage, outlook: Outlook, race: Race, seat: int) -> None:
        self.game, self.circus, self.stage, self.race, self.seat = game, game.circus, stage, race, seat
        self.outlook, self.chariot, self.name = outlook, race.chariots[seat], game.seats[seat].name

    @abstractmethod
    def first_action(self) -> ActionT: ...

    @abstractmethod
    def page(self, draft: Draft[ActionT]) -> Page: ...

    @abstractmethod
    def words(self, action: ActionT) -> str: ...

    def first_draft(self, previous: Draft[Any] | None) -> Draft[ActionT]:
        return Draft(self.first_action(), close_up=previous is None or previous.close_up)

    def reason(self, action: ActionT) -> str:
        """Why an action that a bot advises is a good one. It is not asked of those who judge by eye."""
        return ""

    def why_not(self, action: ActionT) -> str | None:
        return None

    def _likely_side(self, prospect: Prospect | None = None) -> Side | None:
        """The side that a curve is first shown on: that of its clean line, or else the race's own turn."""
        if prospect is None and not self.circus.rules.tabletop:
            prospect = self.outlook.prospect(self.chariot, wrecks_of(self.race))
        if prospect and prospect.side:
            return prospect.side
        return self.outlook.sides(prospect.plan if prospect else plan_of(self.chariot))[0]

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
        field = stage.field(self.race, is_far=bounds is None or bounds.width >= stage.bounds.width)
        return stage.scene([stage.halo(self.chariot.pose), *under, *field, *over], areas, bounds)

    def _scene_by_eye(self, draft: Draft[ActionT]) -> Scene:
        """The ground ahead. The view is the same whatever the template, so it measures nothing for the player."""
        pose = self.chariot.pose
        points = pose.centre, pose.point(self.stage.size.length * _BY_EYE / 3)
        return self._scene(bounds=self.stage.close_up(points, _BY_EYE) if draft.close_up else None)

    def _page(self, scene: Scene, prompt: str, detail: str, *controls: Block, tone: Tone = "muted") -> Page:
        return Page(scene, prompt, detail, tone, controls, sheets(self.game, self.race))


def confirm_button(label: str, why_not: str | None = None) -> Button:
    return Button(label, CONFIRM, "enter", why_not=why_not or "", primary=True)


def close_up_button(is_on: bool) -> Button:
    return Button(_("Close-up"), CLOSE_UP, "z", _("Switch between a close-up and the whole arena."), selected=is_on)
