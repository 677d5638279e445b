"""Playing a card, and being hit by one (K30 to K39)."""

from auriga.core.values import replace
from auriga.games.karts import events
from auriga.games.karts.actions import Lob
from auriga.games.karts.rules import aim, driving, tasks
from auriga.games.karts.rules.cards import CARDS, CardName
from auriga.games.karts.rules.resolver import Resolver
from auriga.games.karts.state import Lift


def play(resolver: Resolver, split: tuple[int, ...]) -> None:
    seat = resolver.turn
    name = resolver.played = _held(resolver, seat)
    card = CARDS[name]
    resolver.discard(seat)  # K30
    resolver.tell(events.Played(seat, name))
    if card.effect == "mobility":
        resolver.do_next(*(tasks.StartMove(dice, invincible=card.delivery == "ram") for dice in card.rolls))
    elif throws := split or card.rolls:
        resolver.do_next(*(tasks.StartThrow(name, dice) for dice in throws))
    else:
        if card.delivery == "around":
            resolver.tell(events.Blasted(name, resolver.karts[seat].cell))
        _attack(resolver, name, aim.victims_without_roll(resolver.circuit, resolver.race, name))


def start_throw(resolver: Resolver, task: tasks.StartThrow) -> None:
    resolver.do_next(tasks.Aiming(resolver.turn, task.card, resolver.roll(task.dice)))


def throw(resolver: Resolver, question: tasks.Aiming, aimed: aim.Aim) -> None:
    seat, name, reach = question.seat, question.card, sum(question.dice)
    shot = aim.shots(resolver.circuit, resolver.race, name, reach)[aimed]
    resolver.tell(events.Threw(seat, name, aim.flight(resolver.circuit, resolver.karts[seat].cell, aimed, shot)))
    if isinstance(aimed, Lob):
        resolver.tell(events.Blasted(name, shot.end))
    _attack(resolver, name, shot.victims, tow=reach // 2 if name == "grappling_hook" else 0)


def strike(resolver: Resolver, task: tasks.Strike) -> None:
    if resolver.hands[task.victim] is not None and CARDS[task.card].blocked_by:
        resolver.do_next(tasks.Blocking(task.victim, task.card, task.tow))
    else:
        _apply_hit(resolver, task.victim, task.card, task.tow)


def block(resolver: Resolver, question: tasks.Blocking) -> None:
    """K31"""
    resolver.tell(events.Blocked(question.seat, _held(resolver, question.seat)))
    resolver.discard(question.seat)
    if question.card is None:
        driving.bounce_off_block(resolver)
    elif (move := resolver.move) is not None and move.done == len(move.path) - 1:  # K39
        resolver.move = replace(move, blocked=True)


def take_hit(resolver: Resolver, question: tasks.Blocking) -> None:
    resolver.tell(events.Yielded(question.seat))
    if question.card is None:
        driving.push(resolver)
    else:
        _apply_hit(resolver, question.seat, question.card, question.tow)


def _held(resolver: Resolver, seat: int) -> CardName:
    card = resolver.hands[seat]
    assert card is not None
    return card


def _attack(resolver: Resolver, name: CardName, victims: tuple[int, ...], tow: int = 0) -> None:
    if not victims:
        resolver.tell(events.Missed(resolver.turn))
    resolver.do_next(*(tasks.Strike(victim, name, tow) for victim in victims), tasks.Settle())


def _apply_hit(resolver: Resolver, victim: int, name: CardName, tow: int) -> None:
    """K30, K35"""
    resolver.tell(events.Hit(victim, name, resolver.karts[victim].cell))
    resolver.struck += (victim,)
    if CARDS[name].effect == "trap":
        resolver.add_missed_turn(victim)
    else:
        resolver.lift(Lift(victim, "hit"))
    if CARDS[name].effect != "trap" or name == "blackout":
        resolver.lose_card(victim)
    if tow:  # K36
        resolver.do_next(tasks.StartMove(0, points=tow))
