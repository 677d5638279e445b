"""Who knows what (R2)."""

from itertools import islice
from random import Random

from auriga.core.values import replace
from auriga.games.robots.rules.cards import COPIES, DECK, HAND, Card, in_order, without
from auriga.games.robots.state import Position, Robot, RobotsView, RobotView, Secrets


def public(robot: Robot, register: int) -> RobotView:
    return RobotView(
        at=robot.at,
        facing=robot.facing,
        start=robot.start,
        energy=robot.energy,
        checkpoints=robot.checkpoints,
        upgrades=robot.upgrades,
        extras=in_order(tuple([card for card in robot.cards if card not in COPIES])),
        revealed=tuple([cards[-1] if cards else None for cards in robot.registers[:register]]),
        ready=robot.ready,
        spent=robot.spent,
        ran=robot.ran,
        action=robot.action,
        rebooted=robot.rebooted,
    )


def private(robot: Robot, register: int) -> Secrets:
    program = tuple(
        cards[-1] if cards and (number <= register or number not in robot.unseen) else None
        for number, cards in enumerate(robot.registers, 1)
    )
    return Secrets(robot.hand, in_order(robot.discards), program, robot.owed)


def own_deck(view: RobotsView) -> tuple[Card, ...]:
    """The cards in a seat's deck while it programs, in no order: all that it owns, less its hand and discards."""
    return without(DECK + view.me.extras, *view.own.hand, *view.own.discards)


def disguised(position: Position, seat: int | None, random: Random, played_to: Position | None = None) -> Position:
    """The position with all the cards that a seat cannot see dealt afresh.

    If it is the start of a register that has been `played_to` a pause, that register stays as it was revealed,
    and so do the cards that have been drawn since.
    """
    now = played_to or position
    robots = tuple(
        _redealt(robot, now.register, owner == seat, _drawn(robot.deck, later.deck), random)
        for owner, (robot, later) in enumerate(zip(position.robots, now.robots, strict=True))
    )
    return replace(position, robots=robots, stock=tuple(random.sample(position.stock, len(position.stock))))


def _drawn(deck: tuple[Card, ...], later: tuple[Card, ...]) -> int:
    """How many cards have left the top of a deck. Others may have been put on it since."""
    return next(count for count in range(len(deck) + 1) if later[len(later) - len(deck[count:]) :] == deck[count:])


def _redealt(robot: Robot, register: int, own: bool, drawn: int, random: Random) -> Robot:
    hidden = [index for index in range(register, len(robot.registers)) if not own or index + 1 in robot.unseen]
    stacks = {"deck": robot.deck[drawn:]} | ({} if own else {"hand": robot.hand, "discards": robot.discards})
    cards = [card for stack in (*stacks.values(), *(robot.registers[index] for index in hidden)) for card in stack]
    pack = iter(random.sample(cards, len(cards)))
    registers = tuple(
        tuple(islice(pack, len(held))) if index in hidden else held for index, held in enumerate(robot.registers)
    )
    dealt = {name: tuple(islice(pack, len(stack))) for name, stack in stacks.items()}
    dealt["deck"] = robot.deck[:drawn] + dealt["deck"]
    return replace(robot, registers=registers, **dealt)


def public_position(view: RobotsView) -> Position:
    """The public part of the position at the start of this round's activation. Its robots have no cards."""
    robots = tuple(
        Robot(robot.at, robot.facing, robot.start, robot.energy, robot.checkpoints, robot.upgrades)
        for robot in view.robots
    )
    return Position(robots, view.piles, view.cubes, round=view.round, phase="activation", order=view.order)


def possible_position(view: RobotsView) -> Position:
    """A position that fits the view of a seat that is programming, but in which no rival has programmed yet.

    The rivals' cards are in no particular order, and the upgrade deck is left out.
    """
    position, robots = public_position(view), []
    for seat, (robot, seen) in enumerate(zip(position.robots, view.robots, strict=True)):
        if seat == view.seat:
            robots.append(replace(robot, deck=own_deck(view), hand=view.own.hand, discards=view.own.discards))
        else:
            cards, count = DECK + seen.extras, HAND + ("memory_stick" in seen.upgrades)
            robots.append(replace(robot, deck=cards[count:], hand=cards[:count]))
    return replace(position, robots=tuple(robots), phase="programming")
