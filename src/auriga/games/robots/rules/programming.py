"""The programming phase, with the upgrades of window P (R10 to R12, R30)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from auriga.core.choices import Family
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.robots.actions import Program, PutBack, TimeUp, Use
from auriga.games.robots.events import Drew, Programmed, TimedOut
from auriga.games.robots.rules.cards import HAND, PILES, REGISTERS, Card, card_name, in_order, repeats, without
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.rules.turns import use_any_time_upgrade
from auriga.games.robots.rules.upgrades import ANY_TIME, Upgrade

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


def deal(resolver: Resolver) -> None:
    """R10."""
    resolver.update(phase="programming", turn=0)
    for seat in range(len(resolver.robots)):
        _draw(resolver, seat, HAND + resolver.has(seat, "memory_stick"))


def uses(held: tuple[Upgrade, ...], spent: tuple[Upgrade, ...], hand: tuple[Card, ...]) -> list[Use]:
    """Every upgrade that can be used before programming."""
    found = [Use(upgrade) for upgrade in held if upgrade in ("memory_swap", "recompile", "spam_blocker", *ANY_TIME)]
    if "defrag_gizmo" in held and "defrag_gizmo" not in spent:
        found += [Use("defrag_gizmo", card) for card in PILES if card in hand]
    return found


def use(resolver: Resolver, seat: int, action: Use) -> None:
    robot, upgrade = resolver.robots[seat], action.upgrade
    _refuse_during_swap(resolver, seat)
    if action not in uses(robot.upgrades, robot.spent, robot.hand):
        raise IllegalAction(_("You cannot use that upgrade now."))
    resolver.use(seat, upgrade)
    if action.card is not None:
        resolver.change(seat, spent=(*robot.spent, upgrade))
        _replace_damage(resolver, seat, [action.card])
    elif upgrade == "spam_blocker":
        _replace_damage(resolver, seat, [card for card in robot.hand if card == "spam"])
    elif upgrade == "recompile":
        resolver.change(seat, hand=(), discards=robot.discards + robot.hand)
        _draw(resolver, seat, len(robot.hand))
    elif upgrade == "memory_swap":
        resolver.change(seat, owed=SWAPPED_CARDS)
        _draw(resolver, seat, SWAPPED_CARDS)
    else:
        use_any_time_upgrade(resolver, seat, upgrade)


def put_back(resolver: Resolver, seat: int, cards: tuple[Card, ...]) -> None:
    robot = resolver.robots[seat]
    if not robot.owed or len(cards) != robot.owed:
        raise IllegalAction(_("Only Memory Swap puts cards back, and it puts back three."))
    resolver.change(seat, hand=_taken(robot.hand, cards), deck=cards + robot.deck, owed=0)


def program(resolver: Resolver, seat: int, action: Program, starts_timer: bool) -> None:
    """R11."""
    _refuse_during_swap(resolver, seat)
    if action.keep and not resolver.has(seat, "cache_memory"):
        raise IllegalAction(_("Only Cache Memory keeps cards for the next round."))
    _place(resolver, seat, action.cards, action.keep)
    others_programming = sum(not robot.ready for robot in resolver.robots) > 1
    resolver.tell(Programmed(seat, starts_timer and others_programming and not resolver.shared.timer, action.cards))
    resolver.update(timer=resolver.shared.timer or starts_timer)
    _finish(resolver, seat)


def time_up(resolver: Resolver, seat: int, action: TimeUp) -> None:
    """R12. A Memory Swap that is cut short puts back the first cards of the hand (R33)."""
    if not resolver.shared.timer:
        raise IllegalAction(_("The timer is not running."))
    if any(action.cards):
        _refuse_during_swap(resolver, seat)
    robot = resolver.robots[seat]
    _place(resolver, seat, action.cards, robot.hand[: robot.owed])
    gaps = tuple(number for number, card in enumerate(action.cards, 1) if card is None)
    registers = tuple(cards or resolver.draw(seat, 1) for cards in resolver.robots[seat].registers)
    resolver.change(seat, registers=registers, unseen=gaps, owed=0)
    resolver.tell(TimedOut(seat, len(gaps)))
    resolver.tell(Programmed(seat, False, action.cards))
    _finish(resolver, seat)


def refuse_repeat_in_first(card: Card | None) -> None:
    """R11: Again and Repeat Routine cannot go in register 1."""
    if card is not None and repeats(card):
        raise IllegalAction(_("{card} cannot go in register 1.", card=card_name(card)))


def _place(resolver: Resolver, seat: int, cards: Sequence[Card | None], keep: tuple[Card, ...]) -> None:
    if len(cards) != REGISTERS:
        raise IllegalAction(_("Put one card in each of the five registers."))
    refuse_repeat_in_first(cards[0])
    robot = resolver.robots[seat]
    resolver.discard(seat, _taken(robot.hand, (*filter(None, cards), *keep)))
    resolver.change(seat, hand=(), deck=keep + robot.deck, registers=tuple((card,) if card else () for card in cards))


def _finish(resolver: Resolver, seat: int) -> None:
    resolver.change(seat, ready=True)
    if all(robot.ready for robot in resolver.robots):
        resolver.update(phase="activation", timer=False)


def _taken(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    try:
        return without(hand, *cards)
    except ValueError:
        raise IllegalAction(_("Those cards are not all in your hand.")) from None


def _refuse_during_swap(resolver: Resolver, seat: int) -> None:
    if resolver.robots[seat].owed:
        raise IllegalAction(_("First put three cards back on your deck."))


def _draw(resolver: Resolver, seat: int, count: int) -> None:
    cards = resolver.draw(seat, count)
    resolver.change(seat, hand=in_order(resolver.robots[seat].hand + cards))
    resolver.tell(Drew(seat, len(cards)))


def _replace_damage(resolver: Resolver, seat: int, cards: list[Card]) -> None:
    resolver.change(seat, hand=without(resolver.robots[seat].hand, *cards))
    for card in cards:
        resolver.repair(seat, card)
    _draw(resolver, seat, len(cards))
