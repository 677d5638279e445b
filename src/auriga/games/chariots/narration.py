"""Events as lines of the log."""

from collections.abc import Sequence

from auriga.core.commentary import ordinal
from auriga.core.game import Seat
from auriga.core.i18n import _, ngettext
from auriga.core.values import Event
from auriga.games.chariots import events
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.rules.words import faction_name, manoeuvre_name, order_name, template_name


def narrate(rules: Rulebook, event: Event, names: Sequence[str]) -> str | None:
    return _before_moving(event, names) or _moving(event, names) or _fighting(rules, event, names)


def carried_over(event: Event, seats: Sequence[Seat]) -> str | None:
    """What a season has settled before the race."""
    match event:
        case events.LinedUp(order) if all(seat.grid_place is not None for seat in seats):
            names = ", ".join(seats[seat].name for seat in order)
            return _("The season's leader starts last: {names}.", names=names)
        case events.FactionPicked(seat, faction) if faction.qualities == seats[seat].kept:
            return _("{name} keeps a faction: {faction}.", name=seats[seat].name, faction=faction_name(faction))
    return None


def _before_moving(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.LinedUp(seats) if len(seats) > 1:
            return _("The lots give the starting places: {names}.", names=", ".join(names[seat] for seat in seats))
        case events.FactionPicked(seat, faction):
            return _("{name} picks a faction: {faction}.", name=names[seat], faction=faction_name(faction))
        case events.PlanShown(seat, plan, speed):
            template = template_name(plan.template, speed)
            return _("{name} plans {template}: {order}.", name=names[seat], template=template, order=order_name(plan))
        case events.ManoeuvreNamed(seat, manoeuvre):
            return _("{name} names a manoeuvre: {manoeuvre}.", name=names[seat], manoeuvre=manoeuvre_name(manoeuvre))
    return None


def _moving(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Moved(seat, move=move):
            how = [manoeuvre_name(event.manoeuvre), *([_("brake {count}", count=move.brake)] if move.brake else [])]
            template = template_name(move.template, move.size, move.side)
            return _("{name} drives {template}: {how}.", name=names[seat], template=template, how=", ".join(how))
        case events.Bumped(seat, other):
            return _("{name} bumps into {other}.", name=names[seat], other=names[other])
        case events.Shunted(seat) if event.share:
            return _("The blow shunts {name}.", name=names[seat])
        case events.Crashed(seat, "edge"):
            return _("{name} crashes into the outer wall!", name=names[seat])
        case events.Crashed(seat, "obstacle"):
            return _("{name} crashes into an obstacle!", name=names[seat])
        case events.Crashed(seat):
            return _("{name} crashes into the spina!", name=names[seat])
        case events.SetRight(seat):
            return _("{name} is set right.", name=names[seat])
        case events.LapDone(seat, laps):
            return _("{name} completes lap {lap}.", name=names[seat], lap=laps)
        case events.Finished(seat, place):
            return _("{name} crosses the line {place}!", name=names[seat], place=ordinal(place))
    return None


def _fighting(rules: Rulebook, event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Challenged(seat, target, "horses"):
            return _("{name} attacks {other}'s horses.", name=names[seat], other=names[target])
        case events.Challenged(seat, target):
            return _("{name} attacks {other}'s car.", name=names[seat], other=names[target])
        case events.Dodged(seat, "brake"):
            return _("{name} brakes to escape the blow.", name=names[seat])
        case events.Dodged(seat):
            return _("{name} swerves to evade the blow.", name=names[seat])
        case events.Attacked():
            return _blow(rules, event, names)
        case events.HorsesHurt(seat, lamed=True) if rules.lame_lengths:
            return ngettext(
                "{name}'s horses are badly hurt: from now on they move one length less.",
                "{name}'s horses are badly hurt: from now on they move {n} lengths less.",
                rules.lame_lengths,
                name=names[seat],
            )
        case events.WheelDamaged():
            return _wheel(rules, event, names[event.seat])
        case events.Wrecked(seat):
            return _("{name}'s chariot is wrecked!", name=names[seat])
    return None


def _blow(rules: Rulebook, event: events.Attacked, names: Sequence[str]) -> str:
    def shown(dice: Sequence[int], seat: int) -> str:
        return " ".join(map(str, sorted(dice, reverse=True))) + (
            f" (+{rules.driver_bonus})" if seat == event.better_driver else ""
        )

    attack, defence = shown(event.attack_dice, event.seat), shown(event.defence_dice, event.target)
    if not event.defence_dice:
        return ngettext(
            "{name} takes the blow. Die: {dice}. Damage: {damage}.",
            "{name} takes the blow. Dice: {dice}. Damage: {damage}.",
            len(event.attack_dice),
            name=names[event.target],
            dice=attack,
            damage=event.damage,
        )
    return _(
        "{name} rolls {attack}, and {other} {defence}. Damage: {damage}.",
        name=names[event.seat],
        attack=attack,
        other=names[event.target],
        defence=defence,
        damage=event.damage,
    )


def _wheel(rules: Rulebook, event: events.WheelDamaged, name: str) -> str:
    if event.side == "left":
        line = _("{name}'s left wheel is down to {left}.", name=name, left=event.left)
    else:
        line = _("{name}'s right wheel is down to {left}.", name=name, left=event.left)
    if not event.cracked:
        return line
    roll = _("It cracked on a roll of {die}, for {more} more damage.", die=event.die, more=rules.crack_damage)
    return f"{line} {roll}"
