"""The expert, and the fast model on which it plays its programs out."""

from operator import eq
from random import Random
from statistics import fmean

import pytest

from auriga.core.bots import ask
from auriga.core.dice import Dice
from auriga.core.values import replace
from auriga.games.robots.actions import Buy
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import Floor, floor_of
from auriga.games.robots.bots.evaluation import Evaluation
from auriga.games.robots.bots.purchases import shrewd_buy
from auriga.games.robots.bots.traffic import Racer, Traffic
from auriga.games.robots.box import BOX
from auriga.games.robots.rules.activation import run_register
from auriga.games.robots.rules.cards import DECK, PILES
from auriga.games.robots.rules.knowledge import public
from auriga.games.robots.rules.resolver import Resolver
from tests.games.robots.scenario import A, course, hand, position, programming, robot

STILL = "power_up power_up power_up power_up power_up"


def by_the_model(floor, robots):
    racers = []
    for each in robots:
        seen, program = public(each, 0), tuple(cards[0] for cards in each.registers)
        racers.append(Racer.of(seen, Evaluation(floor, seen), program, each.deck))
    Traffic(floor, floor.cubes).play(racers)
    return [(racer.at, racer.rebooted or racer.facing, racer.reached, racer.damage) for racer in racers]


def by_the_rules(floor, robots, answers=None):
    """A rebooted robot's facing is its own choice, so it is left out."""
    resolver = Resolver(floor, position(floor, robots), Dice(1), answers)
    for _register in range(5):
        run_register(resolver)
    return [
        (each.at, each.rebooted or each.facing, each.checkpoints, sum(card in PILES for card in each.cards))
        for each in resolver.robots
    ]


@pytest.mark.parametrize("name", ["night-shift", "foundry", "overtime"])
def test_the_model_of_the_traffic_nearly_always_agrees_with_the_rules(name):
    """In a crowd, and but for rounds with a fall, after which the rules here face a robot along the token's arrow."""
    floor, random, agrees, undisturbed = floor_of(COURSES.load(name)), Random(1), [], []
    for _round in range(100):
        middle = random.choice(sorted(floor.safe))
        robots = []
        for at, start in zip(random.sample(list(floor.walks(middle))[:30], 4), floor.starts, strict=False):
            program, deck = random.sample((*DECK, "spam", "trojan_horse"), 5), random.sample(DECK, 20)
            robots.append(robot(*at, random.choice("NESW"), " ".join(program), deck=" ".join(deck), start=start))
        real = by_the_rules(floor, robots)
        if not any(facing is True for _at, facing, *_rest in real):
            agrees += map(eq, real, by_the_model(floor, robots))
            undisturbed += map(eq, real, (by_the_rules(floor, [alone])[0] for alone in robots))
    assert fmean(undisturbed) < 0.7
    assert fmean(agrees) > 0.95


@pytest.mark.parametrize(
    ("upgrade", "answers"),
    [
        ("pressor_beam", "yes yes yes"),
        ("tractor_beam", "yes yes"),
        ("mini_howitzer", "yes"),
        ("double_barrel_laser", ""),
        ("scrambler", ""),
    ],
)
def test_the_model_knows_what_an_upgrade_does_to_a_hit(upgrade, answers):
    floor = Floor(course())
    shooter = robot(5, 8, "N", "power_up power_up power_up turn_left power_up", upgrade, energy=0)
    if upgrade == "mini_howitzer":
        shooter = robot(5, 8, "N", "turn_left turn_right turn_left power_up power_up", upgrade)
    victim = robot(5, 5, "E", STILL, deck="move_1 move_1")
    real = by_the_rules(floor, [shooter, victim], answers.split())
    assert by_the_model(floor, [shooter, victim]) == real
    assert real != by_the_rules(floor, [replace(shooter, upgrades=()), victim])


def test_the_model_reboots_a_robot_that_is_pushed_into_a_pit_which_the_pusher_hovers_over():
    floor = Floor(course({(5, 4): "O"}))
    robots = [robot(5, 6, "N", STILL.replace("power_up", "move_3", 1), "hover_unit"), robot(5, 5, "E", STILL)]
    assert by_the_model(floor, robots) == by_the_rules(floor, robots) == [((5, 3), "N", 0, 0), ((7, 7), True, 0, 2)]


@pytest.mark.parametrize(("kind", "pushes"), [("bot", False), ("expert", True)])
def test_the_expert_follows_a_rival_into_a_pit_rather_than_let_it_win(kind, pushes):
    me = robot(7, 1, "E", hand=hand("move_3 u_turn again" + " turn_left turn_right" * 3))
    match = programming(me, robot(8, 1, "N"), signs={(9, 1): "O"}, kinds=[kind, "bot"])
    assert (ask(BOX.bots[kind], match, A).cards[0] == "move_3") == pushes


@pytest.mark.parametrize(
    ("shop", "energy", "to_go", "bought"),
    [
        ("ramming_gear", 3, 28, None),
        ("rear_laser", 5, 28, "rear_laser"),
        ("hack memory_stick", 3, 28, "memory_stick"),
        ("hack memory_stick", 3, 4, "hack"),
        ("recharge", 0, 20, "recharge"),
    ],
)
def test_the_expert_keeps_energy_for_a_good_upgrade_and_buys_what_lasts_early(shop, energy, to_go, bought):
    view = programming(robot(2, 2, energy=energy), robot(5, 5), shop=hand(shop)).view(A)
    assert shrewd_buy(view, to_go) == Buy(bought)
