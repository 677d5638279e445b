"""A robot's turn: its card, and the upgrades of window T (R13, R17, R25, R30)."""

from auriga.core.values import put
from auriga.games.robots.board.grid import DIRECTIONS, distance, turned
from auriga.games.robots.events import Ran, TurnedUp
from auriga.games.robots.rules.cards import ACTS_AS, CHOICES, COPIES, MOVES, PILES, TURNS, Card, repeats, without
from auriga.games.robots.rules.driving import drive, walk
from auriga.games.robots.rules.pushing import reboot
from auriga.games.robots.rules.resolver import NO, YES, Resolver
from auriga.games.robots.rules.upgrades import ANY_TIME, ROUTINES, Upgrade
from auriga.games.robots.state import Topic

VIRUS_RANGE = 6
RECHARGE = 3

_WINDOWS: dict[Topic, tuple[Upgrade, ...]] = {
    "before_card": ("boink", "reboot", "refresh", "zoop", *ANY_TIME),
    "after_card": ("boink", "hack", "reboot", "zoop", *ANY_TIME),
}


def take_turn(resolver: Resolver, seat: int) -> None:
    """R29: a rebooted robot has none."""
    if resolver.robots[seat].rebooted:
        return
    card = _window(resolver, seat, "before_card", next(iter(_register(resolver, seat)), None))
    if resolver.robots[seat].rebooted:
        return
    resolver.change(seat, ran=resolver.shared.register)
    if card is not None:
        _run(resolver, seat, card)
    _window(resolver, seat, "after_card", resolver.robots[seat].action)


def use_any_time_upgrade(resolver: Resolver, seat: int, upgrade: Upgrade) -> None:
    """The effect of an upgrade that can be used at any time."""
    if upgrade == "recharge":
        resolver.charge(seat, RECHARGE)
    else:
        resolver.discard(seat, [ROUTINES[upgrade]])


def _window(resolver: Resolver, seat: int, topic: Topic, card: Card | None) -> Card | None:
    """Offer temporary upgrades until the player wants no more. Gives the card, which Refresh may have changed."""
    while resolver.robots[seat].upgrades and not resolver.robots[seat].rebooted:
        usable = {str(upgrade): upgrade for upgrade in _WINDOWS[topic] if resolver.has(seat, upgrade)}
        if (upgrade := usable.get(resolver.ask(seat, topic, (NO, *usable), card=card))) is None:
            break
        resolver.use(seat, upgrade)
        if upgrade == "boink":
            walk(resolver, seat, [resolver.ask(seat, "boink", DIRECTIONS, card=card)])
        elif upgrade == "zoop":
            resolver.face(seat, resolver.ask(seat, "zoop", DIRECTIONS, card=card))
        elif upgrade == "reboot":
            reboot(resolver, seat, resolver.at(seat), harmless=True)
        elif upgrade == "refresh":
            card = _refresh(resolver, seat)
        elif upgrade != "hack":
            use_any_time_upgrade(resolver, seat, upgrade)
        elif card is not None:
            _act(resolver, seat, card)
    return card


def _refresh(resolver: Resolver, seat: int) -> Card:
    barred = ("power_up", "again") if resolver.shared.register == 1 else ("power_up",)
    new = resolver.ask(seat, "refresh", [card for card in COPIES if card not in barred])
    for old in _register(resolver, seat):
        if old in PILES and resolver.ask(seat, "refresh_damage", (NO, YES), card=old) == YES:
            resolver.repair(seat, old)
        else:
            resolver.discard(seat, [old])
    _fill(resolver, seat, ())
    return new


def _run(resolver: Resolver, seat: int, card: Card) -> None:
    """R17, R25: run a card, and those that it draws, until one is an action."""
    before = resolver.robots[seat]
    resolver.change(seat, action=None, ran_damage=False)
    resolver.tell(Ran(seat, card))
    while card in PILES or (repeats(card) and (resolver.shared.register == 1 or before.ran_damage)):
        if card in PILES:
            _run_damage_card(resolver, seat, card)
        if resolver.robots[seat].rebooted or not (drawn := resolver.draw(seat, 1)):
            return
        card = drawn[0]
        _fill(resolver, seat, (*_register(resolver, seat), card))
        resolver.tell(TurnedUp(seat, card))
    if action := before.action if repeats(card) else ACTS_AS.get(card, card):
        resolver.change(seat, action=action)
        _act(resolver, seat, action)


def _run_damage_card(resolver: Resolver, seat: int, card: Card) -> None:
    """R25: a damage card returns to its pile, and then has its effect."""
    _fill(resolver, seat, without(_register(resolver, seat), card))
    resolver.change(seat, ran_damage=True)
    resolver.repair(seat, card)
    if card == "virus":
        for other in resolver.shared.order:
            if other != seat and distance(resolver.at(seat), resolver.at(other)) <= VIRUS_RANGE:
                resolver.damage(other, ["virus"], "virus")
    elif card == "trojan_horse":
        resolver.damage(seat, ("spam", "spam"), "trojan_horse")
    elif card == "worm":
        reboot(resolver, seat, resolver.at(seat))


def _act(resolver: Resolver, seat: int, action: Card) -> None:
    """R13."""
    if action in CHOICES:
        action = resolver.ask(seat, "routine", CHOICES[action], card=action)
    robot = resolver.robots[seat]
    if action in MOVES:
        drive(resolver, seat, action)
    elif action in TURNS:
        resolver.face(seat, turned(robot.facing, TURNS[action]))
    elif action == "power_up":
        resolver.charge(seat, 1)
    elif action == "spam_folder" and "spam" in robot.discards:
        resolver.change(seat, discards=without(robot.discards, "spam"))
        resolver.repair(seat, "spam")


def _register(resolver: Resolver, seat: int) -> tuple[Card, ...]:
    return resolver.robots[seat].registers[resolver.shared.register - 1]


def _fill(resolver: Resolver, seat: int, cards: tuple[Card, ...]) -> None:
    resolver.change(seat, registers=put(resolver.robots[seat].registers, resolver.shared.register - 1, cards))
