"""The bare board of the worked examples, and a short way to put robots on it and run registers."""

from collections import Counter

from auriga.core.dice import Dice
from auriga.core.game import team_seats
from auriga.core.match import Match, Step
from auriga.core.values import replace
from auriga.games.robots.board.course import Course, Square, rows_of
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.signs import read_sign
from auriga.games.robots.box import BOX
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.cards import DECK, HAND, PILES, REGISTERS, in_order
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.state import Position, Robot, State

A, B, C, D = range(4)


def course(signs=None, boards=None):
    """10 by 10, the antenna at (0, 4) and the token at (7, 7), with starts and a checkpoint out of the way."""
    usual = {(0, 4): "A>", (7, 7): "R^", (9, 0): "C1"} | {(x, 9): f"S{x + 1}" for x in range(6)}
    squares = {(x, y): Square((boards or {}).get((x, y), 1)) for x in range(10) for y in range(10)}
    squares |= {at: read_sign(sign, squares[at].board) for at, sign in (usual | (signs or {})).items()}
    return Course("bare", rows_of(squares, 10, 10), "N", strict=False)


def robot(x, y, facing="N", cards="", has="", deck="", **more):
    """Cards and upgrades are words; `-` is an empty register."""
    registers = tuple(() if card == "-" else (card,) for card in cards.split())
    registers += ((),) * (REGISTERS - len(registers))
    held = {"registers": registers, "upgrades": tuple(has.split()), "deck": tuple(deck.split())}
    return Robot((x, y), facing, **{"start": (0, 9)} | held | more)


def position(floor, robots, **more):
    owned = Counter(card for each in robots for card in each.cards)
    piles = {card: size - owned[card] for card, size in PILES.items()}
    cubes = tuple(at for at, square in floor.squares.items() if square.energy)
    return replace(Position(tuple(robots), piles, cubes, phase="activation", order=tuple(range(len(robots)))), **more)


def run(*robots, signs=None, boards=None, registers=1, answers=None, **more):
    """The resolver after some registers. With `answers`, all must be asked for, and nothing else."""
    floor = Floor(course(signs, boards))
    resolver = Resolver(floor, position(floor, robots, **more), Dice(1), None if answers is None else answers.split())
    for _register in range(registers):
        run_register(resolver)
    assert answers is None or resolver.answers == answers.split()
    return resolver


def poses(resolver):
    return [(*each.at, each.facing) for each in resolver.robots]


def damage(resolver, seat):
    return dict(Counter(card for card in resolver.robots[seat].cards if card in PILES))


def spam(resolver):
    return [each.cards.count("spam") for each in resolver.robots]


def told(resolver, kind):
    return [event for event in resolver.events if isinstance(event, kind)]


def programming(*robots, signs=None, kinds=None, options=None, **more):
    """A whole match in its programming phase. Each robot's hand and deck are made up from the cards that it lacks."""
    game = BOX.rules(course(signs), team_seats(kinds or ["human"] * len(robots)), options)
    dealt = []
    for each in robots:
        spare = tuple((Counter(DECK) - Counter(each.cards)).elements())
        short = HAND - len(each.hand)
        dealt.append(replace(each, hand=in_order(each.hand + spare[:short]), deck=each.deck + spare[short:]))
    state = State(position(game.floor, dealt, **{"phase": "programming"} | more))
    assert game.faults(state) == []
    return Match(game, 1, [Step(1, None, None, (), (), state)])


def hand(cards):
    return tuple(cards.split())
