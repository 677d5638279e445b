"""Why a hint is good: what it gains over the obvious choice. A bot gives no reasons, so they are worked out here."""

from collections.abc import Iterable, Mapping

from auriga.core.i18n import _
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.chariots.display.aids.outlook import Outlook, Prospect, ordered
from auriga.games.chariots.display.aids.wording import it_costs
from auriga.games.chariots.display.decisions.trial import Trial
from auriga.games.chariots.rules.explanations import cost_words
from auriga.games.chariots.rules.preview import Preview
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.rules.standings import laps_driven
from auriga.games.chariots.state import Chariot
from auriga.geometry.kernel.arrays import Floats


def for_plan(outlook: Outlook, chariot: Chariot, prospects: Mapping[Plan, Prospect], plan: Plan, wrecks: Floats) -> str:
    """A curve is set against going straight on, and any other order against holding."""
    chosen, obvious = prospects[plan], prospects[Plan(plan.template if plan.order != "hold" else "straight")]
    if chosen.line is None:
        if any(each.line for each in prospects.values()):
            return _("It risks a crash, but the clean lines lead nowhere better.")
        return _("No order has a clean line, so make the best of the crash.")
    if chosen.line.finishes:
        return _("It takes you over the finish line.")
    if not chosen.is_open:
        return _("Its clean lines look poor, but no other order promises more.")
    if plan.order == "hold":
        instead = _("Going straight on")
    else:
        instead = _("Holding the straight") if plan.template == "straight" else _("Holding the curve")
    if obvious.line is None:
        return _("{instead} would crash, however you laid the template.", instead=instead)
    if obvious.is_dead_end:
        return _("{instead} would lead to a crash next round.", instead=instead)
    if obvious.is_astray:
        return _("{instead} would take you off course.", instead=instead)
    rules = outlook.circus.rules
    if obvious.line.cost > chosen.line.cost._replace(wear=chosen.line.cost.wear + rules.order_wear(plan.order)):
        return _("{instead} would cost {cost} to stay on course.", instead=instead, cost=cost_words(obvious.line.cost))
    own, other = (
        outlook.after(ordered(rules, chariot, each.plan), line)
        for each, line in ((chosen, chosen.line), (obvious, obvious.line))
    )
    if _has_free_curve(outlook.prospects(own, wrecks)) and not _has_free_curve(outlook.prospects(other, wrecks)):
        return _("It sets up a free curve for next round. {instead} would not.", instead=instead)
    is_shorter = laps_driven(outlook.circus.course, own) > laps_driven(outlook.circus.course, other)
    return _for_order(rules, plan, chosen.line.cost, is_shorter)


def _for_order(rules: Rulebook, plan: Plan, line_cost: Cost, is_shorter: bool) -> str:
    """When the obvious order has no fault."""
    cost = cost_words(Cost(rules.order_wear(plan.order)))
    if plan.order == "whip":
        return _("You pay {cost} once, and keep the speed until you slow or brake.", cost=cost)
    if plan.order == "urge":
        return _("It goes further for {cost}, and adds no speed that a turn would have to shed.", cost=cost)
    if plan.order == "slow":
        return _("A lower speed takes a tighter curve, now or in the turn ahead.")
    if plan.template == "curve" and is_shorter:
        return _("Turning now takes the shorter way round.")
    if plan.template == "curve":
        return _("Turning now gains no ground yet, but sets up the moves that follow.")
    if line_cost == Cost():
        return _("It keeps your speed, and saves your harness for later.")
    return _("The order is free, and its clean line costs {cost}.", cost=cost_words(line_cost))


def for_drive(trial: Trial, drive: Drive) -> str:
    """Set against the template in the middle of the key."""
    chosen, plain = trial.forecast(drive), trial.forecast(centred := trial.centred(drive.side))
    result, cost = chosen.seen.run.result, it_costs(chosen.seen.run.cost)
    if result == "finish":
        return _("It takes you over the finish line.")
    if result != "clear":
        if line := chosen.way_out:
            return _(
                "It takes the knock for the sake of where it stops. The dashed line avoids it, for {cost}.",
                cost=cost_words(line.cost),
            )
        return _("There is no clean line on this side, so it makes the best of the knock.")
    own, other = trial.following(drive), trial.following(centred)
    if (struck := plain.seen.run.swept.other) is not None:
        gain = _("Centred on the key, you would bump into {name}.", name=trial.game.seats[struck].name)
    elif plain.seen.run.result == "crash":
        gain = _("Centred on the key, you would crash.")
    elif plain.is_dead_end and not chosen.is_dead_end:
        gain = _("Centred on the key, you would crash next round.")
    elif chosen.seen.reaches and not plain.seen.reaches:
        gain = _("It brings {name} into reach.", name=trial.game.seats[chosen.seen.reaches[0].target].name)
    elif _has_free_curve(own) and not _has_free_curve(other):
        gain = _("It sets up a free curve for next round.")
    elif (more := _count_free(own)) > (fewer := _count_free(other)):
        gain = _("It leaves more orders with a free line next round: {more} against {fewer}.", more=more, fewer=fewer)
    elif trial.rig.is_along_lane(drive) and _runs_on(own):
        gain = _("It lines you up, so that your next straight needs no tilt.")
    elif drive == centred:
        gain = _("The way is clear as the template lies.")
    elif _driven(trial, chosen.seen) > _driven(trial, plain.seen):
        gain = _("It leaves a shorter way round than the centred template would.")
    else:
        gain = _("It gains no ground now, but sets up the moves that follow.")
    return f"{gain} {cost}"


def _driven(trial: Trial, seen: Preview) -> float:
    return seen.run.laps + trial.circus.course.lap_share(seen.rest.centre)


def _runs_on(prospects: Iterable[Prospect]) -> bool:
    return any(each.is_free and each.plan == Plan("straight") for each in prospects)


def _has_free_curve(prospects: Iterable[Prospect]) -> bool:
    return any(each.is_free and each.plan.template == "curve" for each in prospects)


def _count_free(prospects: Iterable[Prospect]) -> int:
    return sum(each.is_free for each in prospects)
