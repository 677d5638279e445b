"""Lasers, and what hits and pushes do to their victims (R22, R31)."""

from typing import NamedTuple

from auriga.core.values import put
from auriga.games.robots.cards import REGISTERS, Card
from auriga.games.robots.events import Beam, Fired, Harm, Scrambled, Swapped
from auriga.games.robots.grid import ABOUT, At, Direction, distance, turned
from auriga.games.robots.rules.pushing import carry, chain
from auriga.games.robots.rules.table import Table
from auriga.games.robots.upgrades import PERMANENT, Upgrade


class Hit(NamedTuple):
    """As it was at the aim."""

    shooter: int
    victim: int
    beam: Beam
    reboots: int


def fire_board_lasers(table: Table) -> None:
    occupants, beams = table.occupants(), []
    for at, laser in table.floor.emitters:
        for square in (at, *table.floor.line(at, laser.direction)):
            if square in occupants:
                beams.append(Beam(at, square, laser.direction, laser.beams))
                break
    if beams:
        table.tell(Fired(tuple(beams)))
        for seat in table.rest.order:
            count = sum(beam.beams for beam in beams if occupants[beam.end] == seat)
            table.damage(seat, ["spam"] * count, "board_laser")


def fire_robot_lasers(table: Table) -> None:
    """R22: all aim before any hit is applied."""
    occupants = table.occupants()
    hits = [hit for seat in table.rest.order for hit in _aim(table, seat, occupants)]
    if hits:
        table.tell(Fired(tuple(hit.beam for hit in hits)))
    shelled: set[int] = set()
    for hit in hits:
        if hit.victim not in table.shielded:
            _strike(table, hit, shelled)


def ram(table: Table, seat: int, victim: int) -> None:
    """R31: a robot's own step has moved another."""
    virus: list[Card] = ["virus"] if table.has(seat, "virus_module") else []
    _deal(table, seat, victim, int(table.has(seat, "ramming_gear")), "push", adjacent=True, besides=virus)
    loot = [upgrade for upgrade in PERMANENT if table.has(victim, upgrade)]
    if loot and table.has(seat, "modular_chassis"):
        taken = table.ask(seat, "modular_chassis", loot, other=victim)
        _exchange(table, seat, "modular_chassis", taken)
        _exchange(table, victim, taken, "modular_chassis")
        table.tell(Swapped(seat, victim, taken))


def _exchange(table: Table, seat: int, given: Upgrade, taken: Upgrade) -> None:
    held = table.robots[seat].upgrades
    table.change(seat, upgrades=put(held, held.index(given), taken))


def _aim(table: Table, seat: int, occupants: dict[At, int]) -> list[Hit]:
    """Forward first, and the nearest victim first. Nobody is asked about a shot that would change nothing."""
    at, ahead = table.at(seat), table.robots[seat].facing
    behind = turned(ahead, ABOUT)

    def shot(direction: Direction, piercing: bool) -> list[Hit]:
        struck = [square for square in table.floor.line(at, direction, piercing) if square in occupants]
        return [
            Hit(seat, occupants[end], Beam(at, end, direction, seat=seat), table.reboots[occupants[end]])
            for end in (struck if piercing else struck[:1])
        ]

    ways = (ahead, behind) if table.has(seat, "rear_laser") else (ahead,)
    piercing = (
        table.has(seat, "rail_gun")
        and any(shot(way, True) != shot(way, False) for way in ways)
        and table.offer(seat, "rail_gun")
    )
    hits = shot(ahead, piercing)
    if behind in ways and (rear := shot(behind, piercing)) and table.offer(seat, "rear_laser", other=rear[0].victim):
        hits += rear
    return hits


def _strike(table: Table, hit: Hit, shelled: set[int]) -> None:
    """R31: add up, exchange, deal, scramble, move."""
    seat, victim, way = hit.shooter, hit.victim, hit.beam.direction
    adjacent = distance(hit.beam.start, hit.beam.end) == 1
    shell = seat not in shelled and table.offer(seat, "mini_howitzer", 1, other=victim, direction=way)
    if shell:
        shelled.add(seat)
    _deal(table, seat, victim, 1 + table.has(seat, "double_barrel_laser") + 2 * shell, "robot_laser", adjacent, [])
    if table.has(seat, "scrambler"):
        _scramble(table, victim)
    if table.reboots[victim] != hit.reboots:
        return
    back = turned(way, ABOUT)
    if shell or table.offer(seat, "pressor_beam", other=victim, direction=way):
        carry(table, "beam", chain(table, victim, way))
    elif not adjacent and table.offer(seat, "tractor_beam", other=victim, direction=back):
        carry(table, "beam", chain(table, victim, back))


def _deal(table: Table, seat: int, victim: int, spam: int, cause: Harm, adjacent: bool, besides: list[Card]) -> None:
    exchanged: list[Card] = []
    if spam and adjacent and table.offer(seat, "blue_screen_of_death", other=victim):
        exchanged.append("worm")
    if spam > len(exchanged) and table.has(seat, "trojan_needler"):
        exchanged.append("trojan_horse")
    plain: list[Card] = ["spam"] * (spam - len(exchanged))
    on_deck = bool(plain) and table.offer(seat, "corruption_wave", other=victim)
    table.damage(victim, plain + exchanged + besides, cause, on_deck)


def _scramble(table: Table, victim: int) -> None:
    coming = table.rest.register
    if coming < REGISTERS and (old := table.robots[victim].registers[coming]):
        table.discard(victim, old)
        new, robot = table.draw(victim, 1), table.robots[victim]
        unseen = tuple(sorted({*robot.unseen, coming + 1}))
        table.change(victim, registers=put(robot.registers, coming, new), unseen=unseen)
        table.tell(Scrambled(victim))
