"""The order of play: what may be done in each phase, and what follows it."""

from collections.abc import Sequence

from auriga.core.choices import Choice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import N_, _
from auriga.core.values import Action, replace
from auriga.games.chariots.actions import Attack, Defend, Drive, NameManoeuvre, Pass, PickFaction, Plan
from auriga.games.chariots.events import ManoeuvreNamed
from auriga.games.chariots.rules import attacks, defence, driving, factions, manoeuvres, planning
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.resolver import Resolver, refuse
from auriga.games.chariots.rules.standings import is_decided_by_wrecks, standings
from auriga.games.chariots.state import Phase, Race

_NOT_NOW: dict[Phase, str] = {
    "faction": N_("Pick a faction first."),
    "plan": N_("It is time to plan."),
    "name": N_("Name your manoeuvre before you lay the template."),
    "move": N_("It is time to lay the template."),
    "attack": N_("Attack, or pass."),
    "defend": N_("Answer the attack first."),
    "over": N_("The race is over."),
}


def choices(circus: Circus, race: Race, seat: int) -> list[Choice]:
    """What a seat that must act may do. Of the pivots that reach a target, each whole degree is listed."""
    chariot = race.chariots[seat]
    match race.phase:
        case "faction":
            return [PickFaction(faction) for faction in factions.every_faction(circus.rules)]
        case "plan":
            return [*planning.plans(circus.rules, chariot)]
        case "name":
            return [*manoeuvres.names(circus.rules, chariot)]
        case "move":
            return [*manoeuvres.drives(circus, race, seat)]
        case "attack":
            found = attacks.reaches(circus, race, seat)
            return [Pass(), *(Attack(target, part, pivot) for target, part, pivots in found for pivot in pivots)]
        case _:
            return [*defence.answers(circus.rules, chariot)]


def play(resolver: Resolver, seat: int, action: Action) -> None:
    match resolver.race.phase, action:
        case "faction", PickFaction(faction):
            factions.pick(resolver, seat, faction)
            _after_faction(resolver, seat)
        case "plan", Plan() as plan:
            planning.lay(resolver, seat, plan)
            _after_plan(resolver, seat)
        case "name", NameManoeuvre() as name:
            refuse(manoeuvres.why_not_name(resolver.circus.rules, resolver[seat], name))
            resolver.update(phase="move", named=name)
            resolver.tell(ManoeuvreNamed(seat, name.manoeuvre, name.side))
        case "move", Drive() as drive:
            _after_move(resolver, seat, driving.drive(resolver, seat, drive))
        case "attack", Attack() as attack:
            attacks.declare(resolver, seat, attack)
        case "attack", Pass():
            _next_mover(resolver, resolver.race.waiting[1:])
        case "defend", Defend() as answer if resolver.race.duel is not None:
            defence.defend(resolver, resolver.race.duel, answer)
            _next_mover(resolver, resolver.race.waiting[1:])
        case phase, _:
            raise IllegalAction(_(_NOT_NOW[phase]))


def bring_factions(resolver: Resolver, kept: Sequence[tuple[int, ...]]) -> None:
    """In a season each seat keeps its faction, and picks again only if this race's rules do not allow it."""
    for seat, faction in enumerate(map(factions.kept_faction, kept)):
        if faction and not factions.why_not_faction(resolver.circus.rules, faction):
            factions.pick(resolver, seat, faction)
            _after_faction(resolver, seat)


def _after_faction(resolver: Resolver, seat: int) -> None:
    if rest := tuple(other for other in resolver.race.waiting if other != seat):
        resolver.update(waiting=rest)
    else:
        resolver.update(phase="plan", waiting=resolver.race.running)


def _after_plan(resolver: Resolver, seat: int) -> None:
    if rest := tuple(other for other in resolver.race.waiting if other != seat):
        resolver.update(waiting=rest)
    else:
        planning.show_all(resolver)
        _next_mover(resolver, standings(resolver.circus.course, resolver.race))  # A8


def _after_move(resolver: Resolver, seat: int, result: driving.Result) -> None:
    if result in ("clear", "bump") and attacks.reaches(resolver.circus, resolver.race, seat):  # A18
        resolver.update(phase="attack", named=None)
    else:
        _next_mover(resolver, resolver.race.waiting[1:])


def _next_mover(resolver: Resolver, queue: tuple[int, ...]) -> None:
    waiting = tuple(seat for seat in queue if resolver[seat].is_running)
    resolver.update(phase="name" if resolver.circus.rules.tabletop else "move", waiting=waiting, named=None, duel=None)
    if is_decided_by_wrecks(resolver.race):
        resolver.update(phase="over", waiting=())
    elif not waiting:
        _end_round(resolver)


def _end_round(resolver: Resolver) -> None:
    """A11, A17."""
    race, rules = resolver.race, resolver.circus.rules
    resolver.update(chariots=tuple(replace(each, speed=each.next_speed, slowed=0, plan=None) for each in race.chariots))
    is_racing_on = rules.race_on and not resolver.circus.people.isdisjoint(race.running)
    if (race.finishers and not is_racing_on) or race.round >= rules.most_rounds:
        resolver.update(phase="over")
    else:
        resolver.update(round=race.round + 1, phase="plan", waiting=race.running)
