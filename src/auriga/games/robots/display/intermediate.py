"""The views in the middle of an action, worked out from its events for the animation."""

from typing import Any

from auriga.core.values import Event, put, replace
from auriga.games.robots import events
from auriga.games.robots.rules.cards import Card, without
from auriga.games.robots.rules.upgrades import TEMPORARY, UPGRADES, Upgrade
from auriga.games.robots.state import RobotsView


def advanced(view: RobotsView, event: Event) -> RobotsView:
    """A view, as far as it is drawn, after one more event."""
    match event:
        case events.Revealed(register, cards, order):
            pairs = zip(view.robots, cards, strict=True)
            robots = tuple(replace(robot, revealed=(*robot.revealed, card)) for robot, card in pairs)
            return replace(view, phase="activation", register=register, order=order, robots=robots)
        case events.Reordered(order):
            return replace(view, order=order)
        case events.Moved(_cause, motions):
            for motion in motions:
                view = _with(view, motion.seat, at=motion.at, facing=motion.facing)
        case events.Placed(seat, at, facing) | events.Rebooted(seat, at, facing):
            return _with(view, seat, at=at, facing=facing, rebooted=isinstance(event, events.Rebooted))
        case events.Fell(seat):
            return _with(view, seat, at=None)
        case events.Ran(seat, card) | events.TurnedUp(seat, card):
            return _with(view, seat, revealed=(*view.robots[seat].revealed[:-1], card))
        case events.Programmed(seat, cards=cards):
            return _with(_with_own_program(view, seat, cards), seat, ready=True)
        case events.Scrambled(seat):
            return _with_own_program(view, seat, put(view.own.program, view.register, None))
        case events.Reached(seat, number):
            return _with(view, seat, checkpoints=number)
    return _with_resources(view, event)


def _with_resources(view: RobotsView, event: Event) -> RobotsView:
    match event:
        case events.Charged(seat, amount, cube):
            taken = view.cubes.index(cube) if cube in view.cubes else len(view.cubes)
            view = replace(view, cubes=view.cubes[:taken] + view.cubes[taken + 1 :])
            return _with(view, seat, energy=view.robots[seat].energy + amount)
        case events.Damaged(seat, card):
            view = replace(view, piles=view.piles | {card: view.piles[card] - 1})
            return _with(view, seat, extras=(*view.robots[seat].extras, card))
        case events.Repaired(seat, card) if card in view.robots[seat].extras:
            view = replace(view, piles=view.piles | {card: view.piles[card] + 1})
            return _with(view, seat, extras=without(view.robots[seat].extras, card))
        case events.Used(seat, upgrade) if upgrade in TEMPORARY:
            return _with_upgrades(view, seat, upgrade)
        case events.Bought(seat, upgrade, discarded):
            view = _with(view, seat, energy=view.robots[seat].energy - UPGRADES[upgrade].cost)
            return _with_upgrades(view, seat, discarded, upgrade)
        case events.Swapped(seat, other, upgrade):
            return _with_upgrades(
                _with_upgrades(view, seat, "modular_chassis", upgrade), other, upgrade, "modular_chassis"
            )
    return view


def _with_upgrades(view: RobotsView, seat: int, lost: Upgrade | None, *gained: Upgrade) -> RobotsView:
    return _with(view, seat, upgrades=(*(held for held in view.robots[seat].upgrades if held != lost), *gained))


def _with_own_program(view: RobotsView, seat: int, program: tuple[Card | None, ...]) -> RobotsView:
    return replace(view, own=replace(view.own, program=program)) if seat == view.seat else view


def _with(view: RobotsView, seat: int, **changes: Any) -> RobotsView:
    return replace(view, robots=put(view.robots, seat, replace(view.robots[seat], **changes)))
