"""Playing a card, and being hit by one (K30 to K39)."""

from auriga.core.values import replace
from auriga.games.karts import events, tasks
from auriga.games.karts.actions import Lob
from auriga.games.karts.cards import CARDS, CardName
from auriga.games.karts.rules import aim, driving
from auriga.games.karts.rules.marshal import Marshal
from auriga.games.karts.state import Lift


def play(marshal: Marshal, split: tuple[int, ...]) -> None:
    seat = marshal.turn
    name = marshal.played = _held(marshal, seat)
    card = CARDS[name]
    marshal.discard(seat)  # K30
    marshal.note(events.Played(seat, name))
    if card.effect == "mobility":
        marshal.do_next(*(tasks.StartMove(dice, invincible=card.delivery == "ram") for dice in card.rolls))
    elif throws := split or card.rolls:
        marshal.do_next(*(tasks.StartThrow(name, dice) for dice in throws))
    else:
        if card.delivery == "around":
            marshal.note(events.Blasted(name, marshal.karts[seat].cell))
        _attack(marshal, name, aim.sure_victims(marshal.circuit, marshal.race, name))


def start_throw(marshal: Marshal, task: tasks.StartThrow) -> None:
    marshal.do_next(tasks.Aiming(marshal.turn, task.card, marshal.roll(task.dice)))


def throw(marshal: Marshal, question: tasks.Aiming, aimed: aim.Aim) -> None:
    seat, name, reach = question.seat, question.card, sum(question.dice)
    shot = aim.shots(marshal.circuit, marshal.race, name, reach)[aimed]
    marshal.note(events.Threw(seat, name, aim.flight(marshal.circuit, marshal.karts[seat].cell, aimed, shot)))
    if isinstance(aimed, Lob):
        marshal.note(events.Blasted(name, shot.end))
    _attack(marshal, name, shot.victims, tow=reach // 2 if name == "grappling_hook" else 0)


def strike(marshal: Marshal, task: tasks.Strike) -> None:
    if marshal.hands[task.victim] is not None and CARDS[task.card].blocked_by:
        marshal.do_next(tasks.Blocking(task.victim, task.card, task.tow))
    else:
        _suffer(marshal, task.victim, task.card, task.tow)


def block(marshal: Marshal, question: tasks.Blocking) -> None:
    """K31"""
    marshal.note(events.Blocked(question.seat, _held(marshal, question.seat)))
    marshal.discard(question.seat)
    if question.card is None:
        driving.rebuff(marshal)
    elif (move := marshal.move) is not None and move.done == len(move.path) - 1:  # K39
        marshal.move = replace(move, blocked=True)


def give_way(marshal: Marshal, question: tasks.Blocking) -> None:
    marshal.note(events.Yielded(question.seat))
    if question.card is None:
        driving.push(marshal)
    else:
        _suffer(marshal, question.seat, question.card, question.tow)


def _held(marshal: Marshal, seat: int) -> CardName:
    card = marshal.hands[seat]
    assert card is not None
    return card


def _attack(marshal: Marshal, name: CardName, victims: tuple[int, ...], tow: int = 0) -> None:
    if not victims:
        marshal.note(events.Missed(marshal.turn))
    marshal.do_next(*(tasks.Strike(victim, name, tow) for victim in victims), tasks.Settle())


def _suffer(marshal: Marshal, victim: int, name: CardName, tow: int) -> None:
    """K30, K35"""
    marshal.note(events.Hit(victim, name, marshal.karts[victim].cell))
    marshal.struck += (victim,)
    if CARDS[name].effect == "trap":
        marshal.charge_turn(victim)
    else:
        marshal.lift(Lift(victim, "hit"))
    if CARDS[name].effect != "trap" or name == "blackout":
        marshal.forfeit(victim)
    if tow:  # K36
        marshal.do_next(tasks.StartMove(0, points=tow))
