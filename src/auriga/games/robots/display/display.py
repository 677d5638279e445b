"""The robot race's display."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace as amended
from typing import ClassVar, get_args

from auriga.core.i18n import N_, _
from auriga.core.values import Action, Event, replace
from auriga.games.robots import events
from auriga.games.robots.actions import Answer
from auriga.games.robots.display import animation, hints, programming, prompts, sheets, shop, start
from auriga.games.robots.display.draft import FREQUENT, Draft, Standing, standing_answer
from auriga.games.robots.display.guide import guide
from auriga.games.robots.display.stage import Stage
from auriga.games.robots.display.tiles import centre
from auriga.games.robots.game import Robots
from auriga.games.robots.printing import pieces
from auriga.games.robots.rules.cards import card_name
from auriga.games.robots.rules.upgrades import ANY_TIME, UPGRADES, Upgrade, upgrade_name, upgrade_rule
from auriga.games.robots.state import RobotsView, Topic
from auriga.scene.display import Display, Piece
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Block, Button, Clip, Heading, Page, Row
from auriga.scene.shapes import Point, Scene

_STANDINGS: dict[Standing, str] = {
    "ask": N_("{upgrade}: ask"),
    "if_it_helps": N_("{upgrade}: ask if it helps"),
    "always": N_("{upgrade}: always"),
    "never": N_("{upgrade}: never"),
}
_ASKED_ABOUT = {*get_args(Topic), "hack", "reboot", *ANY_TIME} - {"modular_chassis"}
_NEED_A_SIDE = ("crab_legs", "side_arms")
"""These need a side chosen each time, so "always" cannot answer for them."""


class RobotsDisplay(Display[Robots, RobotsView, Draft]):
    controls_height = 200
    heat_maps: ClassVar[Mapping[str, str]] = {"traffic": N_("Traffic"), "damage": N_("Damage"), "falls": N_("Falls")}

    def __init__(self, game: Robots) -> None:
        super().__init__(game)
        self._stage = Stage(game)

    def scene(self, view: RobotsView) -> Scene:
        return self._stage.scene(view)

    def empty_scene(self) -> Scene:
        return self._stage.empty()

    def side(self, view: RobotsView) -> tuple[Block, ...]:
        return sheets.side(self.game, view)

    def standings(self, view: RobotsView) -> Sequence[int]:
        return view.standings

    def draft(self, view: RobotsView, previous: Draft | None) -> Draft:
        if previous is None:
            # These have buttons while programming, and seldom gain by waiting for a turn.
            return Draft().with_standing("never", *ANY_TIME)
        return previous.standing_answers()

    def page(self, view: RobotsView, draft: Draft) -> Page:
        side = sheets.side(self.game, view, view.seat)
        if view.question is not None:
            return amended(prompts.page(self._stage, view, view.question, draft), side=side)
        make = {"setup": start.page, "upgrade": shop.page}.get(view.phase, programming.page)
        page = make(self._stage, view, draft)
        return amended(page, side=(*_standing_answers(view, draft), *side, *page.side))

    def react(self, view: RobotsView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        match gesture:
            case Click(("standing", upgrade)) if upgrade in UPGRADES:
                return _next_standing(draft, next(held for held in UPGRADES if held == upgrade))
            case Click("ask for pile"):
                return replace(draft, pile=None)
        if view.question is not None:
            return prompts.react(view, view.question, draft, gesture)
        if view.phase == "setup":
            return start.react(draft, gesture)
        return (shop.react if view.phase == "upgrade" else programming.react)(view, draft, gesture)

    def automatic(self, view: RobotsView, draft: Draft) -> Action | None:
        if view.question and (option := standing_answer(self.game.floor, view, view.question, draft)):
            return Answer(view.question.topic, option)
        return None

    def fallback(self, view: RobotsView, draft: Draft) -> Action | None:
        return programming.placed_so_far(view, draft) if view.phase == "programming" else None

    def is_secret(self, view: RobotsView) -> bool:
        return view.phase == "programming"

    def animate(self, before: RobotsView, after: RobotsView, events: Sequence[Event]) -> Sequence[Clip]:
        return list(animation.clips(self._stage, before, events))

    def hint(self, view: RobotsView, draft: Draft, action: Action) -> tuple[Draft, str]:
        return hints.hint(self.game.floor, view, draft, action)

    def guide(self) -> tuple[Block, ...]:
        return guide(self.game)

    def pieces(self) -> Sequence[Piece]:
        return list(pieces.pieces(self.game.board, len(self.game.seats)))

    def marks(self, event: Event) -> Iterable[tuple[str, Point]]:
        match event:
            case events.Moved(cause, motions) if cause not in ("turn", "gear"):
                return [("traffic", centre(motion.at)) for motion in motions]
            case events.Damaged(at=at) if at:
                return [("damage", centre(at))]
            case events.Fell(at=at):
                return [("falls", centre(at))]
        return ()


def _standing_answers(view: RobotsView, draft: Draft) -> Iterator[Block]:
    buttons = tuple(
        Button(
            _(_STANDINGS[draft.standing(each)], upgrade=upgrade_name(each)), ("standing", each), tip=upgrade_rule(each)
        )
        for each in view.me.upgrades
        if each in _ASKED_ABOUT
    )
    if draft.pile:
        label = _("Empty pile: take {card}", card=card_name(draft.pile))
        buttons += (Button(label, "ask for pile", tip=_("Press to be asked again.")),)
    if buttons:
        yield from (Heading(_("Automatic answers")), Row(buttons))


def _next_standing(draft: Draft, upgrade: Upgrade) -> Draft:
    skipped = {"if_it_helps": upgrade not in FREQUENT, "always": upgrade in _NEED_A_SIDE}
    order = list(_STANDINGS)
    later = order[order.index(draft.standing(upgrade)) + 1 :]
    return draft.with_standing(next((each for each in later if not skipped.get(each)), "ask"), upgrade)
