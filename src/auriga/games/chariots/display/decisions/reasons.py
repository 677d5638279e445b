"""Why a hint is good: what it gains over the obvious choice. A bot gives no reasons, so they are worked out here."""

from collections.abc import Iterable, Mapping

from auriga.core.i18n import _
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.display.aids.outlook import Outlook, Prospect, ordered
from auriga.games.chariots.display.aids.wording import it_costs
from auriga.games.chariots.display.decisions.trial import Trial
from auriga.games.chariots.rules.explanations import cost_words
from auriga.games.chariots.rules.rulebook import Cost
from auriga.games.chariots.state import Chariot


def for_plan(outlook: Outlook, chariot: Chariot, prospects: Mapping[Plan, Prospect], plan: Plan) -> str:
    """A curve is set against going straight on, and any other order against holding."""
    rules, chosen = outlook.circus.rules, prospects[plan]
    obvious = prospects[Plan(plan.template if plan.order != "hold" else "straight")]
    if chosen.line is None:
        if any(each.line for each in prospects.values()):
            return _("It risks a crash, but the clean lines lead nowhere better.")
        return _("No order has a clean line, so make the best of the crash.")
    if chosen.line.finishes:
        return _("It takes you over the finish line.")
    instead = _("Going straight on") if plan.order == "hold" else _("Holding your speed")
    if obvious.line is None:
        return _("{instead} would crash, however you laid the template.", instead=instead)
    if obvious.line.cost > chosen.line.cost:
        return _(
            "{instead} would cost {cost} to stay off the walls.", instead=instead, cost=cost_words(obvious.line.cost)
        )
    if obvious.is_astray and not chosen.is_astray:
        return _("{instead} would take you off course.", instead=instead)
    own, other = (
        outlook.prospects(outlook.after(ordered(rules, chariot, each.plan), line))
        for each, line in ((chosen, chosen.line), (obvious, obvious.line))
    )
    if _has_free_curve(own) and not _has_free_curve(other):
        return _("It sets up a free curve for next round. {instead} would not.", instead=instead)
    cost = cost_words(Cost(rules.order_wear(plan.order)))
    if plan.order == "whip":
        return _("You pay {cost} once, and keep the speed on every move after.", cost=cost)
    if plan.order == "urge":
        return _("It gains ground for {cost}, and adds no speed that a turn would have to shed.", cost=cost)
    if plan.order == "slow":
        return _("A lower speed takes a tighter curve, now or in the turn ahead.")
    if plan.template == "curve":
        return _("Turning now takes the shorter way round.")
    return _("It keeps your speed, and saves your harness for later.")


def for_drive(trial: Trial, drive: Drive) -> str:
    """Set against the template in the middle of the key."""
    chosen, plain = trial.forecast(drive), trial.forecast(centred := trial.centred(drive.side))
    result, cost = chosen.seen.run.result, it_costs(chosen.seen.run.cost)
    if result == "finish":
        return _("It takes you over the finish line.")
    if result != "clear":
        if line := chosen.way_out:
            return _(
                "It takes the knock for the place that it gains. The dashed line avoids it, for {cost}.",
                cost=cost_words(line.cost),
            )
        return _("There is no clean line on this side, so it makes the best of the knock.")
    if (struck := plain.seen.run.swept.other) is not None:
        gain = _("Centred on the key, you would bump into {name}.", name=trial.game.seats[struck].name)
    elif plain.seen.run.result == "crash":
        gain = _("Centred on the key, you would crash.")
    elif chosen.seen.reaches and not plain.seen.reaches:
        gain = _("It brings {name} into reach.", name=trial.game.seats[chosen.seen.reaches[0].target].name)
    elif _has_free_curve(chosen.following) and not _has_free_curve(plain.following):
        gain = _("It sets up a free curve for next round.")
    elif (more := _count_free(chosen.following)) > (fewer := _count_free(plain.following)):
        gain = _("It leaves more orders with a free line next round: {more} against {fewer}.", more=more, fewer=fewer)
    elif trial.rig.is_along_lane(drive):
        gain = _("It lines you up, so that your next straights need no tilt.")
    elif drive == centred:
        gain = _("The way is clear as the template lies.")
    else:
        rests = chosen.seen.rest.centre, plain.seen.rest.centre
        own, other = map(trial.circus.course.to_spina, rests)
        gain = (
            _("It takes the inside, where the way round is shorter.")
            if own < other
            else _("It keeps wide of the spina, which leaves room to turn.")
        )
    return f"{gain} {cost}"


def _has_free_curve(prospects: Iterable[Prospect]) -> bool:
    return any(each.is_free and each.plan.template == "curve" for each in prospects)


def _count_free(prospects: Iterable[Prospect]) -> int:
    return sum(each.is_free for each in prospects)
