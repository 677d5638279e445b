"""Setting up, and the upgrade phase (R2, R3, R8, R9)."""

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.games.robots.actions import Buy
from auriga.games.robots.cards import DECK, PILES
from auriga.games.robots.courses.floor import Floor
from auriga.games.robots.events import Bought, Placed, Stocked
from auriga.games.robots.grid import At
from auriga.games.robots.rules.programming import deal
from auriga.games.robots.rules.table import Table
from auriga.games.robots.state import Position, Robot
from auriga.games.robots.upgrades import MOST_OF_A_KIND, UPGRADES, Upgrade, of_its_kind, upgrade_name


def set_up(floor: Floor, seats: int, dice: Dice) -> Position:
    """R2."""
    robots = tuple(Robot(facing=floor.course.start_direction, deck=dice.shuffled(DECK)) for _seat in range(seats))
    upgrades = dice.shuffled(UPGRADES)
    return Position(robots, dict(PILES), floor.cubes, upgrades[:seats], upgrades[seats:], order=tuple(range(seats)))


def place(table: Table, seat: int, at: At) -> None:
    """R3."""
    if at not in table.floor.starts or at in table.occupants():
        raise IllegalAction(_("Choose a free start square."))
    table.change(seat, at=at, start=at)
    table.tell(Placed(seat, at, table.robots[seat].facing))
    table.update(turn=seat + 1)
    if seat + 1 == len(table.robots):
        open_shop(table)


def open_shop(table: Table) -> None:
    """R8."""
    shop, stock, size = table.rest.shop, table.rest.stock, len(table.robots)
    if len(shop) == size and table.rest.round > 1 and stock:
        shop = ()
    if fresh := stock[: size - len(shop)]:
        table.update(shop=shop + fresh, stock=stock[len(fresh) :])
        table.tell(Stocked(table.rest.shop))
    table.update(phase="upgrade")
    table.fix_order()
    _next_buyer(table, 0)


def purchases(shop: tuple[Upgrade, ...], energy: int, held: tuple[Upgrade, ...]) -> list[Buy]:
    """R9: every way to buy something."""
    return [
        Buy(upgrade, discard)
        for upgrade in shop
        if UPGRADES[upgrade].cost <= energy
        for discard in _room_for(upgrade, held)
    ]


def _room_for(upgrade: Upgrade, held: tuple[Upgrade, ...]) -> tuple[Upgrade | None, ...]:
    alike = of_its_kind(upgrade, held)
    return alike if len(alike) >= MOST_OF_A_KIND else (None,)


def buy(table: Table, seat: int, action: Buy) -> None:
    """R9."""
    robot, shop, upgrade = table.robots[seat], table.rest.shop, action.upgrade
    if action != Buy() and action not in purchases(shop, robot.energy, robot.upgrades):
        raise IllegalAction(why_not_buy(shop, robot.energy, upgrade))
    if upgrade is not None:
        kept = tuple(held for held in robot.upgrades if held != action.discard)
        table.change(seat, upgrades=(*kept, upgrade), energy=robot.energy - UPGRADES[upgrade].cost)
        table.update(shop=tuple(left for left in shop if left != upgrade))
        table.tell(Bought(seat, upgrade, action.discard))
    _next_buyer(table, table.rest.turn + 1)


def why_not_buy(shop: tuple[Upgrade, ...], energy: int, upgrade: Upgrade | None) -> str:
    if upgrade is None or upgrade not in shop:
        return _("That upgrade is not in the shop.")
    if (cost := UPGRADES[upgrade].cost) > energy:
        return _("{upgrade} costs {cost} energy, and you have {n}.", upgrade=upgrade_name(upgrade), cost=cost, n=energy)
    return _("Discard an upgrade only to make room for a fourth of its kind; then you must.")


def _next_buyer(table: Table, first: int) -> None:
    """Those who can afford nothing are passed over."""
    for turn, seat in enumerate(table.rest.order[first:], first):
        if purchases(table.rest.shop, table.robots[seat].energy, table.robots[seat].upgrades):
            table.update(turn=turn)
            return
    deal(table)
