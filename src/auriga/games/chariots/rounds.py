"""The order of play: what may be done in each phase, and what follows it."""

from auriga.core.choices import Choice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import N_, _
from auriga.core.values import Action, replace
from auriga.games.chariots import attacks, defence, driving, factions, manoeuvres, planning
from auriga.games.chariots.actions import Attack, Defend, Drive, NameManoeuvre, Pass, PickFaction, Plan
from auriga.games.chariots.circus import Circus
from auriga.games.chariots.events import ManoeuvreNamed
from auriga.games.chariots.standings import is_decided_by_wrecks, standings
from auriga.games.chariots.state import MOST_ROUNDS, Phase, Race
from auriga.games.chariots.turn import Turn, refuse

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
            return [PickFaction(faction) for faction in factions.FACTIONS]
        case "plan":
            return [*planning.plans(chariot)]
        case "name":
            return [*manoeuvres.names(chariot)]
        case "move":
            return [*manoeuvres.drives(circus, race, seat)]
        case "attack":
            found = attacks.reaches(circus, race, seat)
            return [Pass(), *(Attack(target, part, pivot) for target, part, pivots in found for pivot in pivots)]
        case _:
            return [*defence.answers(chariot)]


def play(turn: Turn, seat: int, action: Action) -> None:
    match turn.race.phase, action:
        case "faction", PickFaction(faction):
            factions.pick(turn, seat, faction)
            _after_faction(turn)
        case "plan", Plan() as plan:
            planning.lay(turn, seat, plan)
            _after_plan(turn, seat)
        case "name", NameManoeuvre() as name:
            refuse(manoeuvres.why_not_name(turn[seat], name))
            turn.update(phase="move", named=name)
            turn.tell(ManoeuvreNamed(seat, name.manoeuvre, name.side))
        case "move", Drive() as drive:
            _after_move(turn, seat, driving.drive(turn, seat, drive))
        case "attack", Attack() as attack:
            attacks.declare(turn, seat, attack)
        case "attack", Pass():
            _next_mover(turn, turn.race.waiting[1:])
        case "defend", Defend() as answer if turn.race.duel is not None:
            defence.defend(turn, turn.race.duel, answer)
            _next_mover(turn, turn.race.waiting[1:])
        case phase, _:
            raise IllegalAction(_(_NOT_NOW[phase]))


def _after_faction(turn: Turn) -> None:
    if rest := turn.race.waiting[1:]:
        turn.update(waiting=rest)
    else:
        turn.update(phase="plan", waiting=turn.race.running)


def _after_plan(turn: Turn, seat: int) -> None:
    if rest := tuple(other for other in turn.race.waiting if other != seat):
        turn.update(waiting=rest)
    else:
        planning.show_all(turn)
        _next_mover(turn, standings(turn.circus.arena, turn.race))  # A8


def _after_move(turn: Turn, seat: int, result: driving.Result) -> None:
    if result in ("clear", "bump") and attacks.reaches(turn.circus, turn.race, seat):  # A18
        turn.update(phase="attack", named=None)
    else:
        _next_mover(turn, turn.race.waiting[1:])


def _next_mover(turn: Turn, queue: tuple[int, ...]) -> None:
    waiting = tuple(seat for seat in queue if turn[seat].is_running)
    turn.update(phase="name" if turn.circus.rules.tabletop else "move", waiting=waiting, named=None, duel=None)
    if is_decided_by_wrecks(turn.race):
        turn.update(phase="over", waiting=())
    elif not waiting:
        _end_round(turn)


def _end_round(turn: Turn) -> None:
    """A11, A17."""
    race = turn.race
    turn.update(chariots=tuple(replace(each, speed=each.next_speed, slowed=0, plan=None) for each in race.chariots))
    if race.finishers or race.round >= MOST_ROUNDS:
        turn.update(phase="over")
    else:
        turn.update(round=race.round + 1, phase="plan", waiting=race.running)
