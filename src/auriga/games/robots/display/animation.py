"""Events played out one by one, in the order of R14."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from auriga.core.i18n import _
from auriga.core.values import Event, put, replace
from auriga.games.robots import events
from auriga.games.robots.cards import Card, card_name, without
from auriga.games.robots.display import board, tiles
from auriga.games.robots.display.stage import Stage, Stance, stance_of
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.state import RobotsView
from auriga.games.robots.upgrades import TEMPORARY, UPGRADES, Upgrade, upgrade_name
from auriga.scene import colours
from auriga.scene.draw import polar, star, tag
from auriga.scene.motion import between, eased, turning
from auriga.scene.page import Clip
from auriga.scene.shapes import Circle, Colour, Polygon, Scene, Shape

Frame = Callable[[float], Scene]

_OWN = ("step", "turn", "teleport")


def clips(stage: Stage, view: RobotsView, happened: Sequence[Event]) -> Iterator[Clip]:
    active: int | None = None
    caption = ""
    # Cards that one robot takes at once are shown at once.
    for _key, group in groupby(happened, lambda e: (e.seat, e.cause) if isinstance(e, events.Damaged) else id(e)):
        run = list(group)
        before, event = view, run[0]
        for each in run:
            view = advanced(view, each)
        active = _whose_turn(event, active)
        caption = _("Lasers fire.") if isinstance(event, events.Fired) else stage.game.narrate(event) or caption
        beat = _Beat(stage, before, view, active)
        if shown := beat.motion(event) or beat.notice(run):
            heading = _("Register {number}", number=view.register) + "  ·  "
            plain = not view.register or isinstance(event, events.Revealed)
            yield Clip(*shown, caption if plain else heading + caption, stage.side(view, active))


def _whose_turn(event: Event, active: int | None) -> int | None:
    match event:
        case events.Ran(seat) | events.TurnedUp(seat) | events.Bought(seat) | events.Reached(seat):
            return seat
        case events.Revealed() | events.Fired():
            return None
        case events.Moved(cause) if cause not in _OWN:
            return None
    return active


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
            return _with(_knowing(view, seat, cards), seat, ready=True)
        case events.Scrambled(seat):
            return _knowing(view, seat, put(view.own.program, view.register, None))
        case events.Reached(seat, number):
            return _with(view, seat, checkpoints=number)
    return _accounted(view, event)


def _accounted(view: RobotsView, event: Event) -> RobotsView:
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
            return _refitted(view, seat, upgrade)
        case events.Bought(seat, upgrade, discarded):
            view = _with(view, seat, energy=view.robots[seat].energy - UPGRADES[upgrade].cost)
            return _refitted(view, seat, discarded, upgrade)
        case events.Swapped(seat, other, upgrade):
            return _refitted(_refitted(view, seat, "modular_chassis", upgrade), other, upgrade, "modular_chassis")
    return view


def _refitted(view: RobotsView, seat: int, lost: Upgrade | None, *gained: Upgrade) -> RobotsView:
    return _with(view, seat, upgrades=(*(held for held in view.robots[seat].upgrades if held != lost), *gained))


def _knowing(view: RobotsView, seat: int, program: tuple[Card | None, ...]) -> RobotsView:
    return replace(view, own=replace(view.own, program=program)) if seat == view.seat else view


def _with(view: RobotsView, seat: int, **changes: Any) -> RobotsView:
    return replace(view, robots=put(view.robots, seat, replace(view.robots[seat], **changes)))


class _Beat:
    """The seconds and the frames of one event."""

    def __init__(self, stage: Stage, before: RobotsView, after: RobotsView, active: int | None) -> None:
        self._stage, self._before, self._after, self._active = stage, before, after, active

    def motion(self, event: Event) -> tuple[float, Frame] | None:
        match event:
            case events.Moved(cause, motions):
                return 0.22 if cause in _OWN else 0.34, lambda t: self._moving([each.seat for each in motions], t)
            case events.Blocked(seat, direction):
                at, angle = stance_of(self._after.robots[seat])[:2]
                way = ANGLES[direction]
                return 0.3, lambda t: self._scene({seat: Stance(polar(at, 1.6 * math.sin(math.pi * t), way), angle)})
            case events.Fell(seat):
                at, angle = stance_of(self._before.robots[seat])[:2]
                return 0.6, lambda t: self._scene({seat: Stance(at, angle + 400 * t, 1 - 0.9 * t, 1 - t * t)})
            case events.Placed(seat) | events.Rebooted(seat):
                at, angle = stance_of(self._after.robots[seat])[:2]
                return 0.4, lambda t: self._scene({seat: Stance(at, angle, 2 - eased(t), t)})
            case events.Fired(beams):
                return 0.5, lambda t: self._scene().under(shape for beam in beams for shape in _shot(beam, t))
            case events.Revealed() | events.Reordered():
                return 0.6, lambda t: self._scene()
            case events.Ran():
                return 0.15, lambda t: self._scene()
        return None

    def notice(self, run: list[Event]) -> tuple[float, Frame] | None:
        match run[0]:
            case events.Damaged(seat):
                names = [card_name(event.card) for event in run if isinstance(event, events.Damaged)]
                text = ", ".join(f"+{names.count(name)} {name}" for name in dict.fromkeys(names))
                return self._rising(seat, text, colours.DANGER, 0.45)
            case events.Charged(seat, amount):
                return self._rising(seat, _("{amount} energy", amount=format(amount, "+")), tiles.ENERGY, 0.4)
            case events.Used(seat, upgrade) | events.Bought(seat, upgrade) | events.Swapped(seat, upgrade=upgrade):
                return self._rising(seat, upgrade_name(upgrade), colours.GOLD, 0.6)
            case events.Repaired(seat, card):
                return self._rising(seat, f"−1 {card_name(card)}", colours.GOOD, 0.4)
            case events.TurnedUp(seat, card):
                return self._rising(seat, card_name(card), colours.PARCHMENT, 0.45)
            case events.Scrambled(seat):
                return self._rising(seat, upgrade_name("scrambler"), colours.DANGER, 0.45)
            case events.TimedOut(seat):
                return self._rising(seat, _("Time is up!"), colours.DANGER, 1)
            case events.Reached(seat, number):
                return 0.9, lambda t: self._cheering(seat, number, t)
        return None

    def _scene(self, moving: dict[int, Stance] | None = None) -> Scene:
        return self._stage.scene(self._after, moving, self._active)

    def _moving(self, seats: list[int], t: float) -> Scene:
        share, moving = eased(t), {}
        for seat in seats:
            start, end = stance_of(self._before.robots[seat]), stance_of(self._after.robots[seat])
            moving[seat] = Stance(between(start.at, end.at, share), turning(start.angle, end.angle, share))
        return self._scene(moving)

    def _rising(self, seat: int, text: str, colour: Colour, seconds: float) -> tuple[float, Frame] | None:
        """A label over a robot. One that is lifted off has none: the log tells."""
        if (at := self._after.robots[seat].at) is None:
            return None
        x, y = centre(at)
        return seconds, lambda t: self._scene().under(tag(text, (x, min(y + 5 + 3 * t, -1)), 3.6, colour))

    def _cheering(self, seat: int, number: int, t: float) -> Scene:
        at = stance_of(self._after.robots[seat]).at
        ring = Circle(at, 5 + 9 * t, None, colours.faded(colours.GOLD, 1 - t), 1.6)
        return self._scene().under([ring, tiles.checkpoint(number).place((at[0], at[1] + 8 * eased(t)), scale=0.8)])


def _shot(beam: events.Beam, t: float) -> Iterator[Shape]:
    angle, target = ANGLES[beam.direction], centre(beam.end)
    colour = tiles.BEAM if beam.seat is None else colours.lighter(colours.TEAMS[beam.seat], 0.2)
    start = centre(beam.start) if beam.seat is None else polar(centre(beam.start), 6.5, angle)
    yield from board.beam(start, between(start, target, min(1, 2.5 * t)), beam.direction, beam.beams, colour, 2.6)
    if t > 0.4:
        yield Polygon(star(polar(target, -2.5, angle), 1 + 4 * t, 1.2, 7), colours.faded("#fff3b0", 1.6 - 1.2 * t))
