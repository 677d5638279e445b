"""Whom a card can reach (K32 to K38). Rules, bots and previews all ask here."""

from collections.abc import Iterable
from typing import NamedTuple

from auriga.games.karts.actions import Lob, Target, Throw
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.rules.cards import BLAST, CARDS, SPLITS, CardName
from auriga.games.karts.state import Race, progress, standings

Aim = Throw | Lob | Target


class Shot(NamedTuple):
    end: Cell
    distance: int
    victims: tuple[int, ...]


def shots(circuit: Circuit, race: Race, name: CardName, reach: int) -> dict[Aim, Shot]:
    """Each way to aim one throw of the kart whose turn it is."""
    card, origin = CARDS[name], race.karts[race.turn].cell
    rivals = {k.cell: seat for seat, k in enumerate(race.karts) if seat != race.turn and seat not in race.struck}
    found: dict[Aim, Shot] = {}
    if card.delivery == "steered":
        distance = circuit.distances(origin)
        for cell, seat in rivals.items():
            if distance.get(cell, reach + 1) <= reach:
                found[Target(seat)] = Shot(cell, distance[cell], (seat,))
    for direction in card.directions:
        for far, cell in enumerate(circuit.ray(origin, direction, reach), 1):
            if card.delivery == "lob":
                found[Lob(direction, far)] = Shot(cell, far, _within_blast(circuit, race, cell))
            elif cell in rivals:
                found[Throw(direction)] = Shot(cell, far, (rivals[cell],))
                break
            else:
                found[Throw(direction)] = Shot(cell, far, ())
    return found


def flight(circuit: Circuit, origin: Cell, aim: Aim, shot: Shot) -> tuple[Cell, ...]:
    """The thrower's cell, and those that a throw flies over."""
    if isinstance(aim, Target):
        return origin, *circuit.flight(origin, shot.end)
    return origin, *circuit.ray(origin, aim.direction, shot.distance)


def victims_without_roll(circuit: Circuit, race: Race, name: CardName) -> tuple[int, ...]:
    """Whom a card that needs no dice hits, when the kart whose turn it is plays it."""
    karts, own = race.karts, race.karts[race.turn]
    in_front = [seat for seat, kart in enumerate(karts) if progress(circuit, kart) > progress(circuit, own)]
    match CARDS[name].delivery:
        case "in_front":
            return _in_answering_order(race, in_front)
        case "everyone":
            return _in_answering_order(race, race.order)[:-1]
        case "around":
            return _within_blast(circuit, race, own.cell)[:-1]
        case "leader":  # K37
            lane = karts[standings(circuit, karts, race.order)[0]].cell.lane
            return _in_answering_order(race, (seat for seat in in_front if karts[seat].cell.lane == lane))
    return ()


def rolls_needed(circuit: Circuit, race: Race, name: CardName, dice: int) -> dict[int, int]:
    """Each rival that a throw of so many dice could hit, with the least roll that does, the nearest first."""
    needed: dict[int, int] = {}
    for shot in sorted(shots(circuit, race, name, 6 * dice).values(), key=lambda shot: shot.distance):
        for seat in shot.victims:
            needed.setdefault(seat, max(shot.distance, dice))
    needed.pop(race.turn, None)
    return needed


def cannot_hit(circuit: Circuit, race: Race, name: CardName) -> bool:
    """Whether a card that is played now can hit no rival, whatever is rolled, and gives no move."""
    card = CARDS[name]
    if card.effect == "mobility":
        return False
    throws = SPLITS[0] if card.splits else card.rolls
    return not (rolls_needed(circuit, race, name, throws[0]) if throws else victims_without_roll(circuit, race, name))


def blast(circuit: Circuit, centre: Cell) -> list[Cell]:
    """The cells that a shockwave or a powder keg covers."""
    return [cell for cell, distance in circuit.distances(centre).items() if distance <= BLAST]


def _within_blast(circuit: Circuit, race: Race, centre: Cell) -> tuple[int, ...]:
    distance = circuit.distances(centre)
    near = [seat for seat, kart in enumerate(race.karts) if distance.get(kart.cell, BLAST + 1) <= BLAST]
    return _in_answering_order(race, near) if near else ()


def _in_answering_order(race: Race, seats: Iterable[int]) -> tuple[int, ...]:
    """K31: in turn order from the kart after the attacker, who therefore comes last."""
    first = race.order.index(race.turn) + 1
    return tuple(sorted(seats, key=lambda seat: (race.order.index(seat) - first) % len(race.order)))
