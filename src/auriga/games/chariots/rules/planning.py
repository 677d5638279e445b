"""Plans (A7)."""

from functools import cache

from auriga.core.i18n import _
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.events import Planned, PlanShown
from auriga.games.chariots.rules.resolver import Resolver, refuse, why_not_pay
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.rules.words import order_name
from auriga.games.chariots.state import SLOWEST, Chariot


@cache
def every_plan(rules: Rulebook) -> tuple[Plan, ...]:
    """Whatever a chariot's speed and harness."""
    return (
        Plan("straight"),
        Plan("straight", "urge"),
        *(Plan("straight", "whip", change) for change in range(1, rules.most_whip + 1)),
        *(Plan("straight", "slow", -change) for change in range(1, rules.most_slow + 1)),
        Plan("curve"),
        *(Plan("curve", "slow", -change) for change in range(1, rules.most_curve_slow + 1)),
    )


def why_not_plan(rules: Rulebook, chariot: Chariot, plan: Plan) -> str | None:
    if plan not in every_plan(rules) or not isinstance(plan.change, int):
        template = "curve" if plan.template == "curve" else "straight"
        orders = ", ".join(order_name(each) for each in every_plan(rules) if each.template == template)
        if template == "curve":
            return _("On a curve you can only give these orders: {orders}.", orders=orders)
        return _("On a straight you can only give these orders: {orders}.", orders=orders)
    if not SLOWEST <= chariot.speed + plan.change <= rules.top_speed:
        return _("Speed must stay between {low} and {high}.", low=SLOWEST, high=rules.top_speed)
    return why_not_pay(chariot, rules.order_wear(plan.order))


def plans(rules: Rulebook, chariot: Chariot) -> list[Plan]:
    """Those that are offered."""
    return [plan for plan in every_plan(rules) if why_not_plan(rules, chariot, plan) is None]


def lay(resolver: Resolver, seat: int, plan: Plan) -> None:
    refuse(why_not_plan(resolver.circus.rules, resolver[seat], plan))
    resolver.change(seat, plan=plan)
    resolver.tell(Planned(seat))


def show_all(resolver: Resolver) -> None:
    """Show the plans, pay for them and change the speeds."""
    for seat, chariot in enumerate(resolver.race.chariots):
        if (plan := chariot.plan) is not None:
            speed, wear = chariot.speed + plan.change, resolver.circus.rules.order_wear(plan.order)
            resolver.change(seat, speed=speed, harness=chariot.harness - wear)
            resolver.tell(PlanShown(seat, plan, speed, wear))
