"""What can be impossible about a race, such as one read from a damaged save."""

from auriga.core.i18n import _
from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Attack, Defend, Drive, NameManoeuvre, Pass, PickFaction, Plan
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import full_harness, why_not_faction
from auriga.games.chariots.rules.manoeuvres import why_not_name
from auriga.games.chariots.rules.planning import every_plan, why_not_plan
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Race
from auriga.geometry import shapes
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.walls import CHORD_ERROR
from auriga.geometry.pose import TOUCH, Pose

_DEEPEST = CHORD_ERROR + 10 * TOUCH
_ACTIONS: dict[str, tuple[type[Action], ...]] = {
    "faction": (PickFaction,),
    "plan": (Plan,),
    "name": (NameManoeuvre,),
    "move": (Drive,),
    "attack": (Attack, Pass),
    "defend": (Defend,),
}


def faults(circus: Circus, race: Race, count: int) -> list[str]:
    if len(race.chariots) != count or sorted(race.grid) != list(range(count)):
        return [_("The chariots do not match the seats.")]
    found = [
        _("The sheet of seat {seat} is impossible.", seat=seat)
        for seat in range(count)
        if not _is_sheet_valid(circus, race, seat)
    ]
    if not _is_order_valid(circus.rules, race):
        found.append(_("The order of play is impossible."))
    return found + [_("The chariot of seat {seat} overlaps something.", seat=n) for n in _overlapping(circus, race)]


def may_follow(before: Race, seat: int, action: Action, after: Race) -> bool:
    """The action is of its phase, and a plan leaves every other seat that had none still to plan."""
    rest = tuple(other for other in before.waiting if other != seat)
    if before.phase in ("faction", "plan") and rest and (after.phase, after.waiting) != (before.phase, rest):
        return False
    return isinstance(action, _ACTIONS.get(before.phase, ()))


def _is_sheet_valid(circus: Circus, race: Race, seat: int) -> bool:
    rules, chariot = circus.rules, race.chariots[seat]
    stays = chariot.status == "wrecked" and rules.wrecks == "stay"
    if race.phase == "plan" and chariot.is_running and seat not in race.waiting:
        is_plan_valid = chariot.plan is not None and why_not_plan(rules, chariot, chariot.plan) is None
    elif race.phase in ("faction", "plan"):
        is_plan_valid = chariot.plan is None
    else:
        is_plan_valid = chariot.plan in every_plan(rules) or (chariot.plan is None and seat not in race.waiting)
    return (
        is_plan_valid
        and why_not_faction(rules, chariot.faction) is None
        and chariot.speed <= rules.top_speed
        and max(chariot.wheels) <= rules.wheel_points
        and 0 <= chariot.harness <= full_harness(circus, chariot.faction)
        and (chariot.status == "wrecked") == (0 in chariot.wheels) == (seat in race.wrecks)
        and (chariot.status == "finished") == (seat in race.finishers)
        and chariot.on_table == (chariot.is_running or stays)
    )


def _is_order_valid(rules: Rulebook, race: Race) -> bool:
    running, waiting, duel = set(race.running), race.waiting, race.duel
    if race.round > rules.most_rounds or sorted((*race.finishers, *running, *race.wrecks)) != sorted(race.grid):
        return False
    if len(running.intersection(waiting)) != len(waiting) or bool(waiting) == (race.phase == "over"):
        return False
    if race.named is not None:
        mover = race.chariots[waiting[0]] if race.phase == "move" else None
        if mover is None or mover.plan not in every_plan(rules) or why_not_name(rules, mover, race.named):
            return False
    if race.phase != "defend":
        return duel is None
    return duel is not None and duel.attacker == waiting[0] and duel.defender in running - {duel.attacker}


def _overlapping(circus: Circus, race: Race) -> list[int]:
    """In Shapely, so that opening a save does not wait for the compiler."""
    size, floor = circus.size, floor_of(circus.arena).polygon
    shrunk = replace(size, length=size.length - 2 * _DEEPEST, width=size.width - 2 * _DEEPEST)
    poses = {seat: pose for seat, pose in enumerate(race.poses()) if pose is not None}
    bodies = {seat: shapes.chariot(shrunk, pose) for seat, pose in poses.items()}

    def overlaps(seat: int, pose: Pose) -> bool:
        near = (n for n, other in poses.items() if n != seat and pose.distance_to(other) < 2 * size.radius)
        return not floor.covers(bodies[seat]) or any(bodies[seat].intersects(bodies[n]) for n in near)

    return [seat for seat, pose in poses.items() if overlaps(seat, pose)]
