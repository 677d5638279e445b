"""Lasers, and what hits and pushes do to their victims (R22, R31)."""

from typing import NamedTuple

from auriga.core.values import put
from auriga.games.robots.board.grid import ABOUT, At, Direction, distance, turned
from auriga.games.robots.events import Beam, Fired, Harm, Scrambled, Swapped
from auriga.games.robots.rules.cards import REGISTERS, Card
from auriga.games.robots.rules.pushing import carry, chain
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.rules.upgrades import PERMANENT, Upgrade


class Hit(NamedTuple):
    """A laser hit, as things stood when the shot was aimed."""

    shooter: int
    victim: int
    beam: Beam
    reboots: int
    """How often the victim had rebooted by then."""


def fire_board_lasers(resolver: Resolver) -> None:
    occupants, beams = resolver.occupants(), []
    for at, laser in resolver.floor.emitters:
        for square in (at, *resolver.floor.line(at, laser.direction)):
            if square in occupants:
                beams.append(Beam(at, square, laser.direction, laser.beams))
                break
    if beams:
        resolver.tell(Fired(tuple(beams)))
        for seat in resolver.shared.order:
            count = sum(beam.beams for beam in beams if occupants[beam.end] == seat)
            resolver.damage(seat, ["spam"] * count, "board_laser")


def fire_robot_lasers(resolver: Resolver) -> None:
    """R22: all aim before any hit is applied."""
    occupants = resolver.occupants()
    hits = [hit for seat in resolver.shared.order for hit in _aim(resolver, seat, occupants)]
    if hits:
        resolver.tell(Fired(tuple(hit.beam for hit in hits)))
    shelled: set[int] = set()
    for hit in hits:
        if hit.victim not in resolver.shielded:
            _strike(resolver, hit, shelled)


def ram(resolver: Resolver, seat: int, victim: int) -> None:
    """R31: a robot's own step has moved another."""
    virus: list[Card] = ["virus"] if resolver.has(seat, "virus_module") else []
    _deal(resolver, seat, victim, int(resolver.has(seat, "ramming_gear")), "push", adjacent=True, besides=virus)
    takeable = [upgrade for upgrade in PERMANENT if resolver.has(victim, upgrade)]
    if takeable and resolver.has(seat, "modular_chassis"):
        taken = resolver.ask(seat, "modular_chassis", takeable, other=victim)
        _exchange(resolver, seat, "modular_chassis", taken)
        _exchange(resolver, victim, taken, "modular_chassis")
        resolver.tell(Swapped(seat, victim, taken))


def _exchange(resolver: Resolver, seat: int, given: Upgrade, taken: Upgrade) -> None:
    held = resolver.robots[seat].upgrades
    resolver.change(seat, upgrades=put(held, held.index(given), taken))


def _aim(resolver: Resolver, seat: int, occupants: dict[At, int]) -> list[Hit]:
    """Forward first, and the nearest victim first. Nobody is asked about a shot that would change nothing."""
    at, ahead = resolver.at(seat), resolver.robots[seat].facing
    behind = turned(ahead, ABOUT)

    def shot(direction: Direction, piercing: bool) -> list[Hit]:
        struck = [square for square in resolver.floor.line(at, direction, piercing) if square in occupants]
        return [
            Hit(seat, occupants[end], Beam(at, end, direction, seat=seat), resolver.reboots[occupants[end]])
            for end in (struck if piercing else struck[:1])
        ]

    ways = (ahead, behind) if resolver.has(seat, "rear_laser") else (ahead,)
    piercing = (
        resolver.has(seat, "rail_gun")
        and any(shot(way, True) != shot(way, False) for way in ways)
        and resolver.offer(seat, "rail_gun")
    )
    hits = shot(ahead, piercing)
    if behind in ways and (rear := shot(behind, piercing)) and resolver.offer(seat, "rear_laser", other=rear[0].victim):
        hits += rear
    return hits


def _strike(resolver: Resolver, hit: Hit, shelled: set[int]) -> None:
    """R31: add up, exchange, deal, scramble, move."""
    seat, victim, way = hit.shooter, hit.victim, hit.beam.direction
    adjacent = distance(hit.beam.start, hit.beam.end) == 1
    shell = seat not in shelled and resolver.offer(seat, "mini_howitzer", 1, other=victim, direction=way)
    if shell:
        shelled.add(seat)
    _deal(
        resolver, seat, victim, 1 + resolver.has(seat, "double_barrel_laser") + 2 * shell, "robot_laser", adjacent, []
    )
    if resolver.has(seat, "scrambler"):
        _scramble(resolver, victim)
    if resolver.reboots[victim] != hit.reboots:
        return
    back = turned(way, ABOUT)
    if shell or resolver.offer(seat, "pressor_beam", other=victim, direction=way):
        carry(resolver, "beam", chain(resolver, victim, way))
    elif not adjacent and resolver.offer(seat, "tractor_beam", other=victim, direction=back):
        carry(resolver, "beam", chain(resolver, victim, back))


def _deal(
    resolver: Resolver, seat: int, victim: int, spam: int, cause: Harm, adjacent: bool, besides: list[Card]
) -> None:
    exchanged: list[Card] = []
    if spam and adjacent and resolver.offer(seat, "blue_screen_of_death", other=victim):
        exchanged.append("worm")
    if spam > len(exchanged) and resolver.has(seat, "trojan_needler"):
        exchanged.append("trojan_horse")
    plain: list[Card] = ["spam"] * (spam - len(exchanged))
    on_deck = bool(plain) and resolver.offer(seat, "corruption_wave", other=victim)
    resolver.damage(victim, plain + exchanged + besides, cause, on_deck)


def _scramble(resolver: Resolver, victim: int) -> None:
    coming = resolver.shared.register
    if coming < REGISTERS and (old := resolver.robots[victim].registers[coming]):
        resolver.discard(victim, old)
        new, robot = resolver.draw(victim, 1), resolver.robots[victim]
        unseen = tuple(sorted({*robot.unseen, coming + 1}))
        resolver.change(victim, registers=put(robot.registers, coming, new), unseen=unseen)
        resolver.tell(Scrambled(victim))
