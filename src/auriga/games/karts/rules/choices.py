"""The answers that a question allows, and why others are refused."""

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Place, Play, Push, Roll, Target, Throw
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules import aim, tasks
from auriga.games.karts.rules.cards import CARDS, SPLITS, CardName, blockers
from auriga.games.karts.rules.routes import MoveLimits, Route, routes
from auriga.games.karts.state import Race, occupants

_NOBODY: frozenset[Cell] = frozenset()


def move_limits(circuit: Circuit, laps: int, race: Race, question: tasks.Steering) -> MoveLimits:
    kart = race.karts[question.seat]
    return MoveLimits(circuit, kart.cell, question.points, question.invincible, last_lap=kart.lap >= laps)


def open_routes(limits: MoveLimits, race: Race, first_steps: str = "") -> tuple[Route, ...]:
    """The routes that differ in their result. To an invincible kart it matters whom it meets (K39)."""
    rivals = frozenset(occupants(race.karts, race.lifted, race.turn)) if limits.invincible else _NOBODY
    return routes(limits, first_steps, rivals)


def answers(circuit: Circuit, laps: int, race: Race, question: tasks.Question, card: CardName | None) -> list[Action]:
    """All that the seat asked may do with this card in hand. Of paths with the same result, one is given."""
    match question:
        case tasks.Opening():
            return [Roll(), *plays(circuit, race, card, moved=False)]
        case tasks.Closing():
            return [Pass(), *plays(circuit, race, card, moved=True)]
        case tasks.Steering():
            return [Drive(route.steps) for route in open_routes(move_limits(circuit, laps, race, question), race)]
        case tasks.Drawing():
            return [Draw(), Pass()]
        case tasks.Ramming():
            return [Target(question.victim), Pass()]
        case tasks.Aiming():
            aims = aim.shots(circuit, race, question.card, sum(question.dice))
            return [*aims] if CARDS[question.card].delivery == "lob" else [*aims, Pass()]
        case tasks.Blocking():
            return [Block(), Pass()] if card in blockers(question.card) else [Pass()]
        case tasks.Pushing():
            return [Push(side) for side in question.sides]
        case tasks.Parking():
            return [Place(cell) for cell in question.cells]


def plays(circuit: Circuit, race: Race, card: CardName | None, moved: bool) -> list[Play]:
    if card is None or why_not_play(circuit, race, card, moved):
        return []
    return [Play(split) for split in SPLITS] if CARDS[card].splits else [Play()]


def why_not_play(circuit: Circuit, race: Race, card: CardName | None, moved: bool) -> str:
    """Why the seat whose turn it is may not play its card; empty if it may."""
    if race.played is not None:
        return _("Only one card may be played in a turn (K10).")
    if card is None:
        return _("You hold no card. Drive over a question square to draw one (K19).")
    if CARDS[card].effect == "mobility" and not moved:
        return _("This card is played after your own move (K30).")
    if CARDS[card].delivery == "leader" and not aim.victims_without_roll(circuit, race, card):
        return _("Nobody is in front of you (K37).")
    return ""


def why_not(circuit: Circuit, race: Race, question: tasks.Question, card: CardName | None, action: Action) -> str:
    """Why an action is not among the answers."""
    match question, action:
        case tasks.Opening() | tasks.Closing(), Play():
            return why_not_play(circuit, race, card, isinstance(question, tasks.Closing)) or _(
                "Only a card that splits takes a split, and it needs one: 3, 2 + 1 or 1 + 1 + 1 (K34)."
            )
        case tasks.Aiming(card="powder_keg"), Pass():
            return _("A powder keg always lands (K38).")
        case tasks.Aiming(), Throw() | Lob() | Target():
            return _("This throw cannot go there (K32).")
        case tasks.Blocking(), Block():
            return _("Your card does not block this (K31).")
        case tasks.Parking(), Place():
            return _("The kart may go only to one of these cells: {cells}.", cells=", ".join(map(str, question.cells)))
    return _("That is not what the race is waiting for.")
