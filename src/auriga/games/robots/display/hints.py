"""A bot's advice, shown and put in words. A fall comes with its reason, or it would look like a mistake."""

from collections.abc import Sequence

from auriga.core.i18n import _
from auriga.core.values import Action, replace
from auriga.games.robots.actions import Answer, Buy, Place, Program, PutBack, Use
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.bots.evaluation import Evaluation
from auriga.games.robots.bots.search import search
from auriga.games.robots.display import programming, prompts
from auriga.games.robots.display.draft import Draft
from auriga.games.robots.display.ghost import ghost_of
from auriga.games.robots.events import Rebooted
from auriga.games.robots.rules.cards import Card, card_name
from auriga.games.robots.rules.upgrades import upgrade_name
from auriga.games.robots.state import RobotsView


def hint(floor: Floor, view: RobotsView, draft: Draft, action: Action) -> tuple[Draft, str]:
    match action:
        case Place(at):
            return replace(draft, chosen=action), _("Start {number}", number=floor.squares[at].start)
        case Buy(upgrade, None) if upgrade:
            return replace(draft, chosen=upgrade), _("Buy {upgrade}", upgrade=upgrade_name(upgrade))
        case Buy(upgrade, discard) if upgrade and discard:
            advice = _("Buy {upgrade}, discarding {old}", upgrade=upgrade_name(upgrade), old=upgrade_name(discard))
            return replace(draft, chosen=upgrade), advice
        case Use():
            return programming.showing(view, draft, (), ()), _("Use {upgrade}", upgrade=programming.use_label(action))
        case Program(cards, keep):
            # The cards are shown in the registers, so a reason can take the place of their names.
            advice = _reason_to_fall(floor, view, cards) or ", ".join(map(card_name, cards))
            return programming.showing(view, draft, cards, keep), advice
        case PutBack(cards):
            return programming.showing(view, draft, (), cards), ", ".join(map(card_name, cards))
        case Answer("before_card" | "after_card", "reboot"):
            advice = _("Use Reboot: you are better placed where you would reboot than where your cards take you.")
            return replace(draft, chosen="reboot"), advice
        case Answer(_topic, option) if view.question:
            return replace(draft, chosen=option), prompts.option_label(view.question, option)
    return replace(draft, chosen=None), _("Buy nothing")


def _reason_to_fall(floor: Floor, view: RobotsView, cards: Sequence[Card]) -> str:
    """Empty if the program does not fall, as far as it can be known."""
    me, ghost = view.me, ghost_of(floor, view, cards)
    assert me.at is not None
    reboot = next((event for event in ghost.happened if isinstance(event, Rebooted)), None)
    if reboot is None:
        if ghost.unsure and cards[len(ghost.stops)] == "worm":
            return _("The Worm reboots you, but running it is the way to get rid of it.")
        return ""
    plans = search(Evaluation(floor, me, view.cubes), (me.at, me.facing), me.checkpoints, view.own.hand)
    if "brakes" in me.upgrades and not plans[0].falls:
        return _("Use your Brakes to avoid the fall that the ghost shows.")
    safe = next((plan for plan in plans if not plan.falls), None)
    if safe is None:
        return _("Every program of this hand ends in a fall.")
    reached = me.checkpoints + len(ghost.checkpoints)
    steps = floor.walks(floor.checkpoints[reached])
    after_fall, without_fall = (steps.get(at, 0) for at in (reboot.at, safe.pose[0]))
    if safe.reached == reached and after_fall < without_fall:
        return _(
            "The fall is a short cut: you reboot {near} steps from checkpoint {number}, and not {far}.",
            near=after_fall,
            number=reached + 1,
            far=without_fall,
        )
    return _("The fall is on purpose: rebooting, facing any way, leaves you better placed than these cards can.")
