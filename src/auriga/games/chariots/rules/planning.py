"""Plans (A7)."""

from auriga.core.i18n import _
from auriga.games.chariots.actions import Order, Plan
from auriga.games.chariots.events import Planned, PlanShown
from auriga.games.chariots.rules.resolver import Resolver, refuse, why_not_pay
from auriga.games.chariots.state import FASTEST, SLOWEST, Chariot

ORDER_WEAR: dict[Order, int] = {"hold": 0, "urge": 1, "whip": 3, "slow": 0}

PLANS = (
    Plan("straight"),
    Plan("straight", "urge"),
    Plan("straight", "whip", 1),
    Plan("straight", "whip", 2),
    Plan("straight", "slow", -1),
    Plan("straight", "slow", -2),
    Plan("curve"),
    Plan("curve", "slow", -1),
)


def why_not_plan(chariot: Chariot, plan: Plan) -> str | None:
    if plan not in PLANS or not isinstance(plan.change, int):
        if plan.template == "curve":
            return _("On a curve you can only hold your speed, or slow by 1.")
        return _("Hold, urge, whip by 1 or 2, or slow by 1 or 2.")
    if not SLOWEST <= chariot.speed + plan.change <= FASTEST:
        return _("Speed must stay between {low} and {high}.", low=SLOWEST, high=FASTEST)
    return why_not_pay(chariot, ORDER_WEAR[plan.order])


def plans(chariot: Chariot) -> list[Plan]:
    """Those that are offered."""
    return [plan for plan in PLANS if why_not_plan(chariot, plan) is None]


def lay(resolver: Resolver, seat: int, plan: Plan) -> None:
    refuse(why_not_plan(resolver[seat], plan))
    resolver.change(seat, plan=plan)
    resolver.tell(Planned(seat))


def show_all(resolver: Resolver) -> None:
    """Show the plans, pay for them and change the speeds."""
    for seat, chariot in enumerate(resolver.race.chariots):
        if (plan := chariot.plan) is not None:
            speed, wear = chariot.speed + plan.change, ORDER_WEAR[plan.order]
            resolver.change(seat, speed=speed, harness=chariot.harness - wear)
            resolver.tell(PlanShown(seat, plan, speed, wear))
