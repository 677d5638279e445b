"""A robot's turn: its card, and the upgrades of window T (R13, R17, R25, R30)."""

from auriga.core.values import put
from auriga.games.robots.cards import ALIKE, COPIES, OFFERS, PILES, STRIDES, TURNS, Card, repeats, without
from auriga.games.robots.events import Ran, TurnedUp
from auriga.games.robots.grid import DIRECTIONS, distance, turned
from auriga.games.robots.rules.driving import drive, walk
from auriga.games.robots.rules.pushing import reboot
from auriga.games.robots.rules.table import NO, YES, Table
from auriga.games.robots.state import Topic
from auriga.games.robots.upgrades import ANY_TIME, ROUTINES, Upgrade

VIRUS_RANGE = 6
RECHARGE = 3

_WINDOWS: dict[Topic, tuple[Upgrade, ...]] = {
    "before_card": ("boink", "reboot", "refresh", "zoop", *ANY_TIME),
    "after_card": ("boink", "hack", "reboot", "zoop", *ANY_TIME),
}


def take_turn(table: Table, seat: int) -> None:
    """R29: a rebooted robot has none."""
    if table.robots[seat].rebooted:
        return
    card = _window(table, seat, "before_card", next(iter(_register(table, seat)), None))
    if table.robots[seat].rebooted:
        return
    table.change(seat, ran=table.rest.register)
    if card is not None:
        _run(table, seat, card)
    _window(table, seat, "after_card", table.robots[seat].action)


def cash_in(table: Table, seat: int, upgrade: Upgrade) -> None:
    """The effect of an upgrade that can be used at any time."""
    if upgrade == "recharge":
        table.charge(seat, RECHARGE)
    else:
        table.discard(seat, [ROUTINES[upgrade]])


def _window(table: Table, seat: int, topic: Topic, card: Card | None) -> Card | None:
    """Offer temporary upgrades until the player wants no more. Gives the card, which Refresh may have changed."""
    while table.robots[seat].upgrades and not table.robots[seat].rebooted:
        usable = {str(upgrade): upgrade for upgrade in _WINDOWS[topic] if table.has(seat, upgrade)}
        if (upgrade := usable.get(table.ask(seat, topic, (NO, *usable), card=card))) is None:
            break
        table.use(seat, upgrade)
        if upgrade == "boink":
            walk(table, seat, [table.ask(seat, "boink", DIRECTIONS, card=card)])
        elif upgrade == "zoop":
            table.face(seat, table.ask(seat, "zoop", DIRECTIONS, card=card))
        elif upgrade == "reboot":
            reboot(table, seat, table.at(seat), harmless=True)
        elif upgrade == "refresh":
            card = _refresh(table, seat)
        elif upgrade != "hack":
            cash_in(table, seat, upgrade)
        elif card is not None:
            _act(table, seat, card)
    return card


def _refresh(table: Table, seat: int) -> Card:
    barred = ("power_up", "again") if table.rest.register == 1 else ("power_up",)
    new = table.ask(seat, "refresh", [card for card in COPIES if card not in barred])
    for old in _register(table, seat):
        if old in PILES and table.ask(seat, "refresh_damage", (NO, YES), card=old) == YES:
            table.repair(seat, old)
        else:
            table.discard(seat, [old])
    _fill(table, seat, ())
    return new


def _run(table: Table, seat: int, card: Card) -> None:
    """R17, R25: run a card, and those that it draws, until one is an action."""
    before = table.robots[seat]
    table.change(seat, action=None, ran_damage=False)
    table.tell(Ran(seat, card))
    while card in PILES or (repeats(card) and (table.rest.register == 1 or before.ran_damage)):
        if card in PILES:
            _suffer(table, seat, card)
        if table.robots[seat].rebooted or not (drawn := table.draw(seat, 1)):
            return
        card = drawn[0]
        _fill(table, seat, (*_register(table, seat), card))
        table.tell(TurnedUp(seat, card))
    if action := before.action if repeats(card) else ALIKE.get(card, card):
        table.change(seat, action=action)
        _act(table, seat, action)


def _suffer(table: Table, seat: int, card: Card) -> None:
    """R25: a damage card returns to its pile, and then has its effect."""
    _fill(table, seat, without(_register(table, seat), card))
    table.change(seat, ran_damage=True)
    table.repair(seat, card)
    if card == "virus":
        for other in table.rest.order:
            if other != seat and distance(table.at(seat), table.at(other)) <= VIRUS_RANGE:
                table.damage(other, ["virus"], "virus")
    elif card == "trojan_horse":
        table.damage(seat, ("spam", "spam"), "trojan_horse")
    elif card == "worm":
        reboot(table, seat, table.at(seat))


def _act(table: Table, seat: int, action: Card) -> None:
    """R13."""
    if action in OFFERS:
        action = table.ask(seat, "routine", OFFERS[action], card=action)
    robot = table.robots[seat]
    if action in STRIDES:
        drive(table, seat, action)
    elif action in TURNS:
        table.face(seat, turned(robot.facing, TURNS[action]))
    elif action == "power_up":
        table.charge(seat, 1)
    elif action == "spam_folder" and "spam" in robot.discards:
        table.change(seat, discards=without(robot.discards, "spam"))
        table.repair(seat, "spam")


def _register(table: Table, seat: int) -> tuple[Card, ...]:
    return table.robots[seat].registers[table.rest.register - 1]


def _fill(table: Table, seat: int, cards: tuple[Card, ...]) -> None:
    table.change(seat, registers=put(table.robots[seat].registers, table.rest.register - 1, cards))
