"""The guided first game: one lap against a rival who has a head start, and is in no hurry."""

from random import Random

from auriga.core.bots import Bot
from auriga.core.game import HUMAN, team_seats
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.karts import events
from auriga.games.karts.actions import Drive, Pass
from auriga.games.karts.board import pieces
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.display import guide
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import aim, choices, tasks
from auriga.games.karts.rules.cards import CARDS, DECK, CardName
from auriga.games.karts.rules.routes import Route
from auriga.games.karts.state import Checkpoint, Kart, KartsView, Race, State, driven_along, progress
from auriga.games.lesson import PUPIL, Attempt, FirstGame, from_state
from auriga.scene.page import Block, Label

Progress = Attempt[Karts, KartsView]

_RIVAL = 1
_SEED = 6
_HEAD_START = pieces.Cell(2, 6, 3)
"""The rival's cell. It is still close by when the pupil first has a card to throw."""
_LIKELY_ROLL = 7
_FIRST_CARDS: tuple[CardName, ...] = ("drone", "turbo", "puck")
"""These lie on top of the pile, being the simplest to use."""


class FirstLap(FirstGame[Karts, KartsView]):
    def set_up(self) -> Match:
        game = Karts(TRACKS.load("parkland"), team_seats([HUMAN, "bot"]), {"laps": 1})
        race = Race(
            (Kart(pieces.GRID[0]), Kart(_HEAD_START, lap=1, checkpoint=Checkpoint(0, 6, 0))),
            (PUPIL, _RIVAL),
            round=1,
            turn=PUPIL,
        )
        pile = list(DECK)
        for card in reversed(_FIRST_CARDS):
            pile.insert(0, pile.pop(pile.index(card)))
        return from_state(game, State(race, (None, None), tuple(pile), (), (tasks.Opening(PUPIL),)), seed=_SEED)

    def briefing(self, game: Karts) -> tuple[Block, ...]:
        return (
            Label(_("Each turn, roll two dice and drive exactly that far. The dice say how far; you choose the way.")),
            guide.terrains((pieces.QUESTION, pieces.BOOST, pieces.OIL, pieces.HOLE)),
        )

    def goal(self, game: Karts) -> str:
        return _(
            "{name} has a head start. Drive one lap, and cross the finish line first.", name=game.seats[_RIVAL].name
        )

    def coach(self, attempt: Progress, draft: Draft) -> str:
        view = attempt.view
        match view.question:
            case tasks.Steering() as question:
                return _on_steering(attempt, question)
            case tasks.Opening() if not attempt.events:
                return _("Yours is the kart with the ring round it. Roll the dice to begin.")
            case tasks.Opening() | tasks.Closing() if view.card and not view.race.played:
                return _on_card(attempt, view.card)
        return ""

    def learnt(self) -> str:
        return _("A full race has three laps, and rivals who throw cards back at you. Keep a shield to block them.")

    def advice(self) -> str:
        return _("Your rival finished first. Take the inner band of the curves, and keep off the red cells.")

    def rival(self) -> Bot:
        return _sightseer


def _on_steering(attempt: Progress, question: tasks.Steering) -> str:
    """The most pressing thing about this move that the pupil has yet to meet."""
    game, view = attempt.game, attempt.view
    routes, roll = _routes(game, view, question), question.points
    ahead = {cell for route in routes for cell in route.path}
    if not attempt.seen(events.Moved):
        return _("You rolled {n}. The lit cells are exactly that far away: choose one to drive there.", n=roll)
    if any(route.ending == "flag" for route in routes):
        return _("You rolled {n}, and that is enough. Drive over the finish line!", n=roll)
    if view.card is None and any(route.questions for route in routes):
        return _("You rolled {n}. The way to a violet cell passes a question square, which gives you a card.", n=roll)
    if any(game.circuit.terrain[route.end] == pieces.BOOST for route in routes):
        return _("You rolled {n}. End on a boost strip, and it carries you on to its far end.", n=roll)
    if any(game.board.laid[cell.piece].turn for cell in ahead):
        return _("You rolled {n}. A curve's inner band is the shortest, and you choose your band as you enter.", n=roll)
    if any(map(_is_mishap, routes)):
        return _("You rolled {n}. Keep off the red cells: oil costs a turn, and a hole sends you back.", n=roll)
    return ""


def _on_card(attempt: Progress, card: CardName) -> str:
    if CARDS[card].effect == "mobility":
        return _("Your card gives you a second move. Play it after your own, or keep it for later.")
    game, rolls = attempt.game, CARDS[card].rolls
    needed = aim.rolls_needed(game.circuit, attempt.view.race, card, rolls[0]) if rolls else {}
    if not any(roll <= _LIKELY_ROLL for roll in needed.values()):
        return ""
    return _("{name} is close. Play your card: you roll for its range, and then aim.", name=game.seats[_RIVAL].name)


def _routes(game: Karts, view: KartsView, question: tasks.Steering) -> tuple[Route, ...]:
    return choices.open_routes(game.move_limits(view, question), view.race)


def _is_mishap(route: Route) -> bool:
    return route.ending in ("oil", "hole")


def _sightseer(game: Karts, view: KartsView, _random: Random) -> Action:
    """It goes the long way round, safely, and leaves the cards to the pupil."""
    if not isinstance(view.question, tasks.Steering):
        allowed = game.choices(view)
        return Pass() if Pass() in allowed else allowed[0]
    kart, rival = view.race.karts[_RIVAL], view.race.karts[PUPIL].cell

    def cost(route: Route) -> tuple[bool, bool, int]:
        return (
            _is_mishap(route),
            route.end == rival,
            progress(game.circuit, driven_along(game.circuit, kart, route.path)),
        )

    return Drive(min(_routes(game, view, view.question), key=cost).steps)
