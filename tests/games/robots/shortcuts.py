"""Whether a fall is a short cut on a course, by the bots' model of what a robot's cards cost."""

from collections import defaultdict

from auriga.games.robots.board.grid import DIRECTIONS
from auriga.games.robots.bots.evaluation import FALL_COST
from auriga.games.robots.bots.solo import CARD_COSTS, cheapest, solo_model

DETOUR = 3
"""How many cards off the best way a robot may be, after a poor hand or a push."""


def fall_savings(floor):
    """For each checkpoint, the most cards that a fall saves on the way to it, from on or near the best way."""
    model, savings = solo_model(floor, False), []
    forward, backward, falls = defaultdict(dict), defaultdict(dict), []
    for pose in ((at, facing) for at in floor.safe for facing in DIRECTIONS):
        for card, landing in (each for register in (1, 2) for each in model.landings(pose, register).items()):
            if landing.fell:
                falls.append((pose, CARD_COSTS[card] + FALL_COST, landing.pose[0]))
            else:
                forward[pose].setdefault(landing.pose, CARD_COSTS[card])
                backward[landing.pose].setdefault(pose, CARD_COSTS[card])
    origins = [(start, floor.course.start_direction) for start in floor.starts]
    for goal in floor.checkpoints:
        arrivals = {(goal, facing): 0 for facing in DIRECTIONS}
        to_go = cheapest(arrivals, backward) | arrivals
        come = cheapest(dict.fromkeys(origins, 0), forward) | dict.fromkeys(origins, 0)
        after_fall = {}
        for pose, cost, last in falls:
            token, _arrow = floor.reboot_point(last, floor.starts[2])
            cost += min(to_go[token, facing] for facing in DIRECTIONS)
            after_fall[pose] = min(cost, after_fall.get(pose, cost))
        by_falling = cheapest(after_fall, backward)
        best = min(to_go[origin] for origin in origins)
        near = [pose for pose in come if pose in to_go and come[pose] + to_go[pose] <= best + DETOUR]
        savings.append(max(to_go[pose] - min(by_falling[pose], after_fall.get(pose, 99)) for pose in near))
        origins = list(arrivals)
    return savings
