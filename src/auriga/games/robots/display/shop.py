"""The page on which a player buys an upgrade."""

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.values import Action, replace
from auriga.games.robots.actions import Buy
from auriga.games.robots.display.draft import Draft
from auriga.games.robots.display.programming import TRAY_HEIGHT
from auriga.games.robots.display.stage import Stage
from auriga.games.robots.display.upgrade_cards import shelf
from auriga.games.robots.rules.shop import purchases, why_not_buy
from auriga.games.robots.rules.upgrades import UPGRADES, Upgrade, upgrade_name, upgrade_rule
from auriga.games.robots.state import RobotsView
from auriga.scene.gestures import Click, Gesture, Key
from auriga.scene.page import Button, Page, Picture, Row


def page(stage: Stage, view: RobotsView, draft: Draft) -> Page:
    me = view.me
    ways = [buy for buy in purchases(view.shop, me.energy, me.upgrades) if buy.upgrade == draft.chosen]
    buttons = [_buy_button(buy) for buy in ways] or [
        Button(_("Buy"), "buy", "enter", why_not=_("Pick an upgrade first."), primary=True)
    ]
    picked = ways[0].upgrade if ways else None
    return Page(
        stage.scene(view, active=view.seat),
        _("{name}, you may buy one upgrade. You have {n} energy.", name=stage.name(view), n=me.energy),
        upgrade_rule(picked) if picked else _("Pick a card. Its price is in its top corner."),
        controls=(
            Picture(shelf(view.shop, picked, me.energy), TRAY_HEIGHT),
            Row((Button(_("Buy nothing"), Buy(), "n"), *buttons)),
        ),
    )


def react(view: RobotsView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
    match gesture:
        case Click(Buy() as buy):
            return buy
        case Click(("shelf", int(index))):
            return _picked(view, draft, view.shop[index])
        case Key(name) if name in tuple("123456") and int(name) <= len(view.shop):
            return _picked(view, draft, view.shop[int(name) - 1])
    return None


def _picked(view: RobotsView, draft: Draft, upgrade: Upgrade) -> Draft:
    if UPGRADES[upgrade].cost > view.me.energy:
        raise IllegalAction(why_not_buy(view.shop, view.me.energy, upgrade))
    return replace(draft, chosen=upgrade)


def _buy_button(buy: Buy) -> Button:
    assert buy.upgrade is not None
    if buy.discard is None:
        return Button(_("Buy {upgrade}", upgrade=upgrade_name(buy.upgrade)), buy, "enter", primary=True)
    return Button(_("Buy, discarding {old}", old=upgrade_name(buy.discard)), buy, tip=upgrade_rule(buy.discard))
