"""Setting up, and the upgrade phase (R2, R3, R8, R9)."""

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.games.robots.actions import Buy
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import At
from auriga.games.robots.events import Bought, Placed, Stocked
from auriga.games.robots.rules.cards import DECK, PILES
from auriga.games.robots.rules.programming import deal
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.rules.upgrades import MOST_OF_A_KIND, UPGRADES, Upgrade, of_its_kind, upgrade_name
from auriga.games.robots.state import Position, Robot


def set_up(floor: Floor, seats: int, dice: Dice) -> Position:
    """R2."""
    robots = tuple(Robot(facing=floor.course.start_direction, deck=dice.shuffled(DECK)) for _seat in range(seats))
    upgrades = dice.shuffled(UPGRADES)
    return Position(robots, dict(PILES), floor.cubes, upgrades[:seats], upgrades[seats:], order=tuple(range(seats)))


def place(resolver: Resolver, seat: int, at: At) -> None:
    """R3."""
    if at not in resolver.floor.starts or at in resolver.occupants():
        raise IllegalAction(_("Choose a free start square."))
    resolver.change(seat, at=at, start=at)
    resolver.tell(Placed(seat, at, resolver.robots[seat].facing))
    resolver.update(turn=seat + 1)
    if seat + 1 == len(resolver.robots):
        open_shop(resolver)


def open_shop(resolver: Resolver) -> None:
    """R8."""
    shop, stock, size = resolver.shared.shop, resolver.shared.stock, len(resolver.robots)
    if len(shop) == size and resolver.shared.round > 1 and stock:
        shop = ()
    if fresh := stock[: size - len(shop)]:
        resolver.update(shop=shop + fresh, stock=stock[len(fresh) :])
        resolver.tell(Stocked(resolver.shared.shop))
    resolver.update(phase="upgrade")
    resolver.update_priority()
    _next_buyer(resolver, 0)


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


def buy(resolver: Resolver, seat: int, action: Buy) -> None:
    """R9."""
    robot, shop, upgrade = resolver.robots[seat], resolver.shared.shop, action.upgrade
    if action != Buy() and action not in purchases(shop, robot.energy, robot.upgrades):
        raise IllegalAction(why_not_buy(shop, robot.energy, upgrade))
    if upgrade is not None:
        kept = tuple(held for held in robot.upgrades if held != action.discard)
        resolver.change(seat, upgrades=(*kept, upgrade), energy=robot.energy - UPGRADES[upgrade].cost)
        resolver.update(shop=tuple(left for left in shop if left != upgrade))
        resolver.tell(Bought(seat, upgrade, action.discard))
    _next_buyer(resolver, resolver.shared.turn + 1)


def why_not_buy(shop: tuple[Upgrade, ...], energy: int, upgrade: Upgrade | None) -> str:
    if upgrade is None or upgrade not in shop:
        return _("That upgrade is not in the shop.")
    if (cost := UPGRADES[upgrade].cost) > energy:
        return _("{upgrade} costs {cost} energy, and you have {n}.", upgrade=upgrade_name(upgrade), cost=cost, n=energy)
    return _("Discard an upgrade only to make room for a fourth of its kind; then you must.")


def _next_buyer(resolver: Resolver, first: int) -> None:
    """Players who can afford nothing are skipped."""
    for turn, seat in enumerate(resolver.shared.order[first:], first):
        if purchases(resolver.shared.shop, resolver.robots[seat].energy, resolver.robots[seat].upgrades):
            resolver.update(turn=turn)
            return
    deal(resolver)
