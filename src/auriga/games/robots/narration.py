"""Events as lines of the log. Events that belong together, such as the cards of one hit, make one line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, listed, ngettext
from auriga.core.values import Event
from auriga.games.robots import events
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import At, Direction, beside, distance
from auriga.games.robots.rules.cards import PILES, card_name
from auriga.games.robots.rules.upgrades import upgrade_name
from auriga.games.robots.state import RobotsView

_HARMED = {
    "board_laser": N_("A board laser hits {name}: {cards}."),
    "robot_laser": N_("{name} takes {cards} from the shot."),
    "push": N_("{name} takes {cards} from the push."),
    "reboot": N_("{name} takes {cards} for rebooting."),
    "virus": N_("{name} is infected, and takes {cards}."),
    "trojan_horse": N_("{name} takes {cards} from the Trojan Horse."),
}


class Narrator:
    """Tells one action's events. It follows the robots as they move, so that it can say whom a shot hits."""

    def __init__(self, seats: Sequence[Seat], floor: Floor, before: RobotsView | None = None) -> None:
        self._seats, self._floor = seats, floor
        self._places = {seat: robot.at for seat, robot in enumerate(before.robots if before else ())}
        self._order = before.order if before and before.phase == "activation" else ()
        """The priority that was last told."""

    def lines(self, happened: Sequence[Event]) -> list[tuple[int, str]]:
        """Each line, with the place in `happened` of the event at which it begins."""
        found: list[tuple[int, str]] = []
        for places in _groups(happened):
            group = [happened[place] for place in places]
            if isinstance(fired := group[0], events.Fired):
                found += [(places[member], line) for member, line in self._shots(fired, group)]
            elif line := self._preparing(group) or self._running(group) or self._consequences(group):
                found.append((places[0], line))
            for event in group:
                self._follow(event)
        return sorted(found, key=itemgetter(0))

    def _follow(self, event: Event) -> None:
        match event:
            case events.Moved(_cause, motions):
                self._places |= {motion.seat: motion.at for motion in motions}
            case events.Placed(seat, at) | events.Rebooted(seat, at):
                self._places[seat] = at
            case events.Fell(seat):
                self._places[seat] = None
            case events.Revealed(order=order) | events.Reordered(order):
                self._order = order

    def _preparing(self, group: list[Event]) -> str | None:
        name = self._name
        match group[0]:
            case events.Placed(seat, at):
                return _("{name} takes start square {number}.", name=name(seat), number=self._floor.squares[at].start)
            case events.Stocked(shop):
                return _("In the shop: {upgrades}.", upgrades=", ".join(map(upgrade_name, shop)))
            case events.Bought(seat, upgrade, None):
                return _("{name} buys {upgrade}.", name=name(seat), upgrade=upgrade_name(upgrade))
            case events.Bought(seat, upgrade, old) if old:
                new = upgrade_name(upgrade)
                return _("{name} discards {old} to buy {upgrade}.", name=name(seat), old=upgrade_name(old), upgrade=new)
            case events.Programmed(seat, True):
                return _("{name} has programmed, and starts the timer.", name=name(seat))
            case events.TimedOut(seat):
                return _("Time is up for {name}: the deck fills the empty registers.", name=name(seat))
            case events.Used(seat, upgrade):
                return _("{name} uses {upgrade}.", name=name(seat), upgrade=upgrade_name(upgrade))
        return None

    def _running(self, group: list[Event]) -> str | None:
        name = self._name
        match group[0]:
            case events.Revealed(number, _cards, order) if order == self._order:
                return _("Register {number}, in the same order.", number=number)
            case events.Revealed(number, _cards, order):
                return _("Register {number}. Priority: {names}.", number=number, names=", ".join(map(name, order)))
            case events.Reordered(order):
                return _("Priority is now: {names}.", names=", ".join(map(name, order)))
            case events.Ran(seat, card) if card in PILES:
                return _("{name} runs {card}, and gets rid of it.", name=name(seat), card=card_name(card))
            case events.Ran(seat, card) if gain := _energy(group):
                return _("{name} runs {card}, and gains {n} energy.", name=name(seat), card=card_name(card), n=gain)
            case events.Ran(seat, card):
                return _("{name} runs {card}.", name=name(seat), card=card_name(card))
            case events.TurnedUp(seat, card) if card in PILES:
                return _("{name} draws {card}, runs it and gets rid of it.", name=name(seat), card=card_name(card))
            case events.TurnedUp(seat, card):
                return _("{name} draws and runs {card}.", name=name(seat), card=card_name(card))
            case events.Moved():
                return self._moving([event for event in group if isinstance(event, events.Moved)])
            case events.Blocked(seat, direction) if self._is_stopped_by_antenna(seat, direction):
                return _("The antenna stops {name}.", name=name(seat))
            case events.Blocked(seat):
                return _("A wall stops {name}.", name=name(seat))
        return None

    def _moving(self, moves: list[events.Moved]) -> str | None:
        """The rules' blue and green belts are express and slow ones here, since robots are named after colours."""
        seats = list(dict.fromkeys(motion.seat for move in moves for motion in move.motions))
        names, count = self._names(seats), len(seats)
        match moves[0].cause, seats:
            case "step", [pusher, *pushed] if pushed:
                who = {"name": self._name(pusher), "names": self._names(pushed)}
                if len(moves) == 1:
                    return _("{name} pushes {names}.", **who)
                return _("{name} pushes {names} {count} squares.", count=len(moves), **who)
            case "teleport", [jumper, other]:
                return _("{name} changes places with {other}.", name=self._name(jumper), other=self._name(other))
            case "beam", _:
                return _("The shot moves {names}.", names=names)
            case "reboot", _:
                return _("The reboot pushes {names} aside.", names=names)
            case "blue_belt", _:
                return ngettext("An express belt carries {names}.", "Express belts carry {names}.", count, names=names)
            case "green_belt", _:
                return ngettext("A belt carries {names}.", "Belts carry {names}.", count, names=names)
            case "panel", _:
                return ngettext("A panel pushes {names}.", "Panels push {names}.", count, names=names)
            case "gear", _:
                return ngettext("A gear turns {names}.", "Gears turn {names}.", count, names=names)
        return None

    def _consequences(self, group: list[Event]) -> str | None:
        name = self._name
        match group[0]:
            case events.Fell(seat, at) if at in self._floor.squares:
                return _("{name} falls into a pit!", name=name(seat))
            case events.Fell(seat):
                return _("{name} falls off the edge!", name=name(seat))
            case events.Rebooted(seat, at):
                return self._rebooting(name(seat), at)
            case events.Damaged(seat, _card, cause):
                return _(_HARMED[cause], name=name(seat), cards=_cards(group))
            case events.Repaired(seat):
                return _("{name} gets rid of {card}.", name=name(seat), card=_cards(group))
            case events.Scrambled(seat):
                return _("{name}'s next card is scrambled.", name=name(seat))
            case events.Swapped(seat, other, upgrade):
                taken = upgrade_name(upgrade)
                return _("{name} takes {upgrade} from {other}.", name=name(seat), upgrade=taken, other=name(other))
            case events.Charged(seat, amount) if amount > 0:
                return _("{name} gains {n} energy.", name=name(seat), n=_energy(group))
            case events.Reached(seat, number):
                return _("{name} reaches checkpoint {number}!", name=name(seat), number=number)
        return None

    def _shots(self, fired: events.Fired, group: list[Event]) -> Iterator[tuple[int, str]]:
        """A line for each victim, with the place in the group of its first damage card, or 0 if it has none."""
        for square in dict.fromkeys(beam.end for beam in fired.beams):
            shooters = [beam.seat for beam in fired.beams if beam.end == square and beam.seat is not None]
            victim, names = self._occupant(square), self._names(shooters)
            damage = [event for event in group if isinstance(event, events.Damaged) and event.seat == victim]
            place, count = group.index(damage[0]) if damage else 0, len(shooters)
            if victim is None:
                line = ngettext("{names} fires.", "{names} fire.", count, names=names)
                yield place, line if shooters else _("Lasers fire.")
                continue
            who = {"names": names, "name": self._name(victim), "cards": _cards(damage)}
            if not shooters:
                yield place, _(_HARMED["board_laser"], **who) if damage else _("A board laser hits {name}.", **who)
            elif damage:
                yield place, ngettext("{names} shoots {name}: {cards}.", "{names} shoot {name}: {cards}.", count, **who)
            else:
                yield place, ngettext("{names} shoots {name}.", "{names} shoot {name}.", count, **who)

    def _rebooting(self, name: str, at: At) -> str:
        floor = self._floor
        if at not in floor.tokens:
            if start := floor.squares[at].start:
                return _("{name} reboots on start square {number}.", name=name, number=start)
            return _("{name} reboots on the nearest free square.", name=name)
        if len(floor.tokens) == 1:
            return _("{name} reboots on the reboot token.", name=name)
        nearest = min(floor.checkpoints, key=lambda checkpoint: distance(at, checkpoint))
        number = floor.squares[nearest].checkpoint
        return _("{name} reboots on the token near checkpoint {number}.", name=name, number=number)

    def _is_stopped_by_antenna(self, seat: int, direction: Direction) -> bool:
        at = self._places.get(seat)
        while at is not None and (at, direction) not in self._floor.walls:
            at = beside(at, direction)
            if self._occupant(at) is None:
                return at in dict(self._floor.antennas)
        return False

    def _occupant(self, square: At) -> int | None:
        return next((seat for seat, at in self._places.items() if at == square), None)

    def _name(self, seat: int) -> str:
        return self._seats[seat].name

    def _names(self, seats: Iterable[int]) -> str:
        return listed([self._name(seat) for seat in seats])


def open_volley(happened: Sequence[Event]) -> int:
    """For events that a question interrupts: where the robots' shots begin, if it is about those; or else the end."""
    for place in reversed(range(len(happened))):
        match happened[place]:
            case events.Fired(beams) if any(beam.seat is not None for beam in beams):
                return place
            case events.Revealed():
                break
    return len(happened)


def _groups(happened: Sequence[Event]) -> list[list[int]]:
    """The places of events that are told together: runs of them, and a volley with all the damage that it does."""
    groups: list[list[int]] = []
    volley: list[int] = []
    for place, event in enumerate(happened):
        if volley and isinstance(event, events.Damaged) and event.cause in ("board_laser", "robot_laser"):
            volley.append(place)
        elif groups and groups[-1][-1] == place - 1 and _belong_together(happened[groups[-1][0]], event):
            groups[-1].append(place)
        else:
            groups.append([place])
            volley = groups[-1] if isinstance(event, events.Fired) else volley
    return groups


def _belong_together(first: Event, event: Event) -> bool:
    match first, event:
        case ((events.Ran(seat, card) | events.TurnedUp(seat, card)), events.Repaired()):
            return event == events.Repaired(seat, card)
        case events.Ran(seat, card), events.Charged(other, amount):
            return seat == other and amount > 0 and card not in PILES
        case events.Damaged(seat, cause=cause), events.Damaged(other, cause=other_cause):
            return (seat, cause) == (other, other_cause)
        case events.Repaired(seat), events.Repaired(other):
            return seat == other
        case events.Charged(seat, amount), events.Charged(other, more):
            return seat == other and min(amount, more) > 0
        case events.Moved("blue_belt"), events.Moved("blue_belt"):
            return True
        case events.Moved("step", motions), events.Moved("step", later):
            return [motion.seat for motion in motions] == [motion.seat for motion in later]
    return False


def _energy(group: Iterable[Event]) -> int:
    return sum(event.amount for event in group if isinstance(event, events.Charged))


def _cards(group: Iterable[Event]) -> str:
    counts = Counter(event.card for event in group if isinstance(event, events.Damaged | events.Repaired))
    return listed([f"{count} {card_name(card)}" for card, count in counts.items()])
