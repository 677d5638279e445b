"""The programming phase, with the upgrades of window P (R10 to R12, R30)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from auriga.core.choices import Family
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.robots.actions import Program, PutBack, TimeUp, Use
from auriga.games.robots.cards import HAND, PILES, REGISTERS, Card, card_name, in_order, repeats, without
from auriga.games.robots.events import Drew, Programmed, TimedOut
from auriga.games.robots.rules.table import Table
from auriga.games.robots.rules.turn import cash_in
from auriga.games.robots.upgrades import ANY_TIME, Upgrade

TIMER_SECONDS = 30
SWAPPED_CARDS = 3


@dataclass(frozen=True, slots=True)
class Programs(Family):
    """Every program that a hand can make."""

    hand: tuple[Card, ...]
    may_keep: bool

    def sample(self, random: Random) -> Action:
        first = random.choice([card for card in self.hand if not repeats(card)])
        rest = list(without(self.hand, first))
        random.shuffle(rest)
        left = rest[REGISTERS - 1 :]
        keep = left[: random.randint(0, len(left))] if self.may_keep else []
        return Program((first, *rest[: REGISTERS - 1]), tuple(keep))


@dataclass(frozen=True, slots=True)
class PutBacks(Family):
    """Every way to finish a Memory Swap."""

    hand: tuple[Card, ...]
    count: int

    def sample(self, random: Random) -> Action:
        return PutBack(tuple(random.sample(self.hand, self.count)))


def deal(table: Table) -> None:
    """R10."""
    table.update(phase="programming", turn=0)
    for seat in range(len(table.robots)):
        _draw(table, seat, HAND + table.has(seat, "memory_stick"))


def uses(held: tuple[Upgrade, ...], spent: tuple[Upgrade, ...], hand: tuple[Card, ...]) -> list[Use]:
    """Every upgrade that can be used before programming."""
    found = [Use(upgrade) for upgrade in held if upgrade in ("memory_swap", "recompile", "spam_blocker", *ANY_TIME)]
    if "defrag_gizmo" in held and "defrag_gizmo" not in spent:
        found += [Use("defrag_gizmo", card) for card in PILES if card in hand]
    return found


def use(table: Table, seat: int, action: Use) -> None:
    robot, upgrade = table.robots[seat], action.upgrade
    _owe_nothing(table, seat)
    if action not in uses(robot.upgrades, robot.spent, robot.hand):
        raise IllegalAction(_("You cannot use that upgrade now."))
    table.use(seat, upgrade)
    if action.card is not None:
        table.change(seat, spent=(*robot.spent, upgrade))
        _replace_damage(table, seat, [action.card])
    elif upgrade == "spam_blocker":
        _replace_damage(table, seat, [card for card in robot.hand if card == "spam"])
    elif upgrade == "recompile":
        table.change(seat, hand=(), discards=robot.discards + robot.hand)
        _draw(table, seat, len(robot.hand))
    elif upgrade == "memory_swap":
        table.change(seat, owed=SWAPPED_CARDS)
        _draw(table, seat, SWAPPED_CARDS)
    else:
        cash_in(table, seat, upgrade)


def put_back(table: Table, seat: int, cards: tuple[Card, ...]) -> None:
    robot = table.robots[seat]
    if not robot.owed or len(cards) != robot.owed:
        raise IllegalAction(_("Only Memory Swap puts cards back, and it puts back three."))
    table.change(seat, hand=_taken(robot.hand, cards), deck=cards + robot.deck, owed=0)


def program(table: Table, seat: int, action: Program, starts_timer: bool) -> None:
    """R11."""
    _owe_nothing(table, seat)
    if action.keep and not table.has(seat, "cache_memory"):
        raise IllegalAction(_("Only Cache Memory keeps cards for the next round."))
    _place(table, seat, action.cards, action.keep)
    others_at_work = sum(not robot.ready for robot in table.robots) > 1
    table.tell(Programmed(seat, starts_timer and others_at_work and not table.rest.timer, action.cards))
    table.update(timer=table.rest.timer or starts_timer)
    _finish(table, seat)


def time_up(table: Table, seat: int, action: TimeUp) -> None:
    """R12. A Memory Swap that is cut short puts back the first cards of the hand (R33)."""
    if not table.rest.timer:
        raise IllegalAction(_("The timer is not running."))
    if any(action.cards):
        _owe_nothing(table, seat)
    robot = table.robots[seat]
    _place(table, seat, action.cards, robot.hand[: robot.owed])
    gaps = tuple(number for number, card in enumerate(action.cards, 1) if card is None)
    registers = tuple(cards or table.draw(seat, 1) for cards in table.robots[seat].registers)
    table.change(seat, registers=registers, unseen=gaps, owed=0)
    table.tell(TimedOut(seat, len(gaps)))
    table.tell(Programmed(seat, False, action.cards))
    _finish(table, seat)


def refuse_first(card: Card | None) -> None:
    """R11: a repeat cannot open a program."""
    if card is not None and repeats(card):
        raise IllegalAction(_("{card} cannot go in register 1.", card=card_name(card)))


def _place(table: Table, seat: int, cards: Sequence[Card | None], keep: tuple[Card, ...]) -> None:
    if len(cards) != REGISTERS:
        raise IllegalAction(_("Put one card in each of the five registers."))
    refuse_first(cards[0])
    robot = table.robots[seat]
    table.discard(seat, _taken(robot.hand, (*filter(None, cards), *keep)))
    table.change(seat, hand=(), deck=keep + robot.deck, registers=tuple((card,) if card else () for card in cards))


def _finish(table: Table, seat: int) -> None:
    table.change(seat, ready=True)
    if all(robot.ready for robot in table.robots):
        table.update(phase="activation", timer=False)


def _taken(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    try:
        return without(hand, *cards)
    except ValueError:
        raise IllegalAction(_("Those cards are not all in your hand.")) from None


def _owe_nothing(table: Table, seat: int) -> None:
    if table.robots[seat].owed:
        raise IllegalAction(_("First put three cards back on your deck."))


def _draw(table: Table, seat: int, count: int) -> None:
    cards = table.draw(seat, count)
    table.change(seat, hand=in_order(table.robots[seat].hand + cards))
    table.tell(Drew(seat, len(cards)))


def _replace_damage(table: Table, seat: int, cards: list[Card]) -> None:
    table.change(seat, hand=without(table.robots[seat].hand, *cards))
    for card in cards:
        table.repair(seat, card)
    _draw(table, seat, len(cards))
