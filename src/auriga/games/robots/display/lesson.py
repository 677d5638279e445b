"""The guided first game: three checkpoints on a small floor, against a rival who dawdles."""

from random import Random

from auriga.core.bots import Bot
from auriga.core.files.formats import Source
from auriga.core.game import HUMAN, team_seats
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.values import Action, put, replace
from auriga.games.lesson import PUPIL, Attempt, FirstGame, from_state
from auriga.games.robots.actions import Buy, Place, Program
from auriga.games.robots.board.course import BLUE, Belt, Laser, Square
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.grid import distance
from auriga.games.robots.display import guide
from auriga.games.robots.display.draft import Draft
from auriga.games.robots.display.ghost import ghost_of
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import MOVES, PILES, TURNS, Card, card_name, in_order, without
from auriga.games.robots.rules.programming import Programs
from auriga.games.robots.state import RobotsView, State
from auriga.scene.page import Block, Label

Progress = Attempt[Robots, RobotsView]

_COURSE = '''
game = "robots"
name = "induction"
floor = """
 S3  .   .   .   .   .   C3  .   .   .   e
 .   S1  .   .   .   .   .   .   .   .   C2|
 S4  .   .   .   .   R>  .   O   ._  .   .
 A>  .   .   .   C1  .   .   .   .   ^   .|
 S5  S2  .   .   >>  >>  >>  >>  >>  ^   .|
 S6  .   cw  .   ._  .   e   .   L^  .   .
"""
'''
_OPENING: tuple[Card, ...] = ("move_3", "turn_right", "move_2")
"""These reach the first checkpoint."""
_FIRST_HAND: tuple[Card, ...] = (*_OPENING, "move_1", "move_1", "turn_left", "turn_left", "power_up", "back_up")
_SEED = 0
_RIVAL_TRIES = 6


class FirstShift(FirstGame[Robots, RobotsView]):
    def set_up(self) -> Match:
        """It begins with the first program, so that the shop comes when a round has been seen."""
        course = COURSES.read(Source(_COURSE, "")).checked()
        game = Robots(course, team_seats([HUMAN, "bot"]))
        match = Match(game, _SEED)
        for seat, start in enumerate(game.floor.starts[: len(game.seats)]):
            match.act(seat, Place(start))
        while match.state.now.phase == "upgrade":
            match.act(match.to_act[0], Buy())
        now = match.state.now
        pupil = now.robots[PUPIL]
        pupil = replace(pupil, hand=in_order(_FIRST_HAND), deck=without(pupil.cards, *_FIRST_HAND))
        return from_state(game, State(replace(now, robots=put(now.robots, PUPIL, pupil))), _SEED)

    def briefing(self, game: Robots) -> tuple[Block, ...]:
        return (
            Label(
                _("You do not steer your robot: you program it. Put five cards in its registers, and watch them run.")
            ),
            Label(_("After each card the factory acts: belts carry, gears turn and lasers fire.")),
            guide.squares(
                (Square(checkpoint=1), Square(belt=Belt("E", BLUE)), Square(lasers=(Laser("E", 1),)), Square(pit=True))
            ),
        )

    def goal(self, game: Robots) -> str:
        return _("Stop on checkpoints 1, 2 and 3, in that order.")

    def coach(self, attempt: Progress, draft: Draft) -> str:
        view = attempt.view
        if view.question is not None:
            return ""
        if view.phase == "upgrade":
            return _("Each round begins at the shop. Spend energy on one upgrade, or buy nothing and save it.")
        program = [None if index is None else view.own.hand[index] for index in draft.slots]
        if view.round == 1 and (opening := _on_opening(program)):
            return opening
        is_reading_a_card = draft.hover is not None and view.own.hand[draft.hover] not in (*MOVES, *TURNS)
        return "" if is_reading_a_card else _on_program(attempt, program)

    def learnt(self) -> str:
        return _("In a full race, rivals push you off your path and shoot you. The nearest to the antenna moves first.")

    def advice(self) -> str:
        return _("Your rival finished first. Before you run a program, see that the ghost stops on your checkpoint.")

    def rival(self) -> Bot:
        return _dawdler


def _on_opening(program: list[Card | None]) -> str:
    """Nothing, once the pupil has laid the opening or gone another way."""
    steps = (
        _("Choose {card}. It goes into register 1, and a ghost shows where it takes you."),
        _("Now {card}. Left and right are the robot's own, and it turns on the spot."),
        _("Now {card}. A checkpoint counts only if you are on it when a register ends."),
    )
    for count, step in enumerate(steps):
        if program == [*_OPENING[:count], *[None] * (len(program) - count)]:
            return step.format(card=card_name(_OPENING[count]))
    return ""


def _on_program(attempt: Progress, program: list[Card | None]) -> str:
    view = attempt.view
    ghost = ghost_of(attempt.game.floor, view, program)
    if ghost.fell:
        return _("That would be a fall: you would take damage and lose the round. Choose a register to empty it.")
    if None not in program:
        return _("All five are filled. If you like where the ghost goes, run the program.")
    if ghost.wins:
        return _("That reaches the last checkpoint. Fill the other registers with any cards.")
    if not any(program) and any(card in PILES for card in view.own.hand):
        return _("Damage clogs your hand. Program it to be rid of it, but an unknown card then runs in its place.")
    if view.round == 1 and ghost.checkpoints:
        return _("Good. All five registers must be filled: step onto the blue belt, and ride towards checkpoint 2.")
    return _("Try any card: the ghost shows what it does. Choose its register to take it back.")


def _dawdler(game: Robots, view: RobotsView, random: Random) -> Action:
    """It buys nothing, and runs the best of a few programs drawn by lot."""
    if view.question is not None or view.phase != "programming":
        choice = game.choices(view)[0]
        assert isinstance(choice, Action)
        return choice

    def cost(program: Action) -> tuple[bool, int, int]:
        assert isinstance(program, Program)
        ghost = ghost_of(game.floor, view, program.cards)
        gap = distance(ghost.stops[-1], game.floor.checkpoints[view.me.checkpoints]) if ghost.stops else 0
        return ghost.fell or ghost.wins, -len(ghost.checkpoints), gap

    programs = Programs(view.own.hand, may_keep=False)
    return min((programs.sample(random) for _try in range(_RIVAL_TRIES)), key=cost)
