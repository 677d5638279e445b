"""Events played out one by one, in the order of R14."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from auriga.core.i18n import _
from auriga.core.values import Event
from auriga.games.robots import events
from auriga.games.robots.display import course_art, sheets, tiles
from auriga.games.robots.display.intermediate import advanced
from auriga.games.robots.display.stage import Placement, Stage, placement_of
from auriga.games.robots.display.staging import staging
from auriga.games.robots.display.tiles import ANGLES, centre
from auriga.games.robots.narration import Narrator
from auriga.games.robots.rules.cards import card_name
from auriga.games.robots.rules.upgrades import upgrade_name
from auriga.games.robots.state import RobotsView
from auriga.scene import colours
from auriga.scene.draw import polar, star, tag
from auriga.scene.motion import between, eased, turning
from auriga.scene.page import Clip
from auriga.scene.shapes import Circle, Colour, Polygon, Scene, Shape

Frame = Callable[[float], Scene]

_OWN = ("step", "turn", "teleport")


def clips(stage: Stage, view: RobotsView, happened: Sequence[Event]) -> Iterator[Clip]:
    active: int | None = None
    caption, place = "", 0
    lines = dict(Narrator(stage.game.seats, stage.game.floor, view).lines(happened))
    # Cards that one robot takes at once are shown at once.
    for _key, group in groupby(happened, lambda e: (e.seat, e.cause) if isinstance(e, events.Damaged) else id(e)):
        run = list(group)
        before, event = view, run[0]
        for each in run:
            view = advanced(view, each)
        active = _whose_turn(event, active)
        caption = lines.get(place, _("Lasers fire.") if isinstance(event, events.Fired) else caption)
        place += len(run)
        animation = _EventAnimation(stage, before, view, active)
        if shown := animation.motion(event) or animation.notice(run):
            heading = _("Register {number}", number=view.register) + "  ·  "
            plain = not view.register or isinstance(event, events.Revealed)
            clip = Clip(*shown, caption if plain else heading + caption, sheets.side(stage.game, view, active))
            yield staging(event).of(clip)


def _whose_turn(event: Event, active: int | None) -> int | None:
    match event:
        case events.Ran(seat) | events.TurnedUp(seat) | events.Bought(seat) | events.Reached(seat):
            return seat
        case events.Revealed() | events.Fired():
            return None
        case events.Moved(cause) if cause not in _OWN:
            return None
    return active


class _EventAnimation:
    """The seconds and the frames of one event."""

    def __init__(self, stage: Stage, before: RobotsView, after: RobotsView, active: int | None) -> None:
        self._stage, self._before, self._after, self._active = stage, before, after, active

    def motion(self, event: Event) -> tuple[float, Frame] | None:
        match event:
            case events.Moved(cause, motions):
                return 0.22 if cause in _OWN else 0.34, lambda t: self._moving([each.seat for each in motions], t)
            case events.Blocked(seat, direction):
                at, angle = placement_of(self._after.robots[seat])[:2]
                way = ANGLES[direction]
                return 0.3, lambda t: self._scene({seat: Placement(polar(at, 1.6 * math.sin(math.pi * t), way), angle)})
            case events.Fell(seat):
                at, angle = placement_of(self._before.robots[seat])[:2]
                return 0.6, lambda t: self._scene({seat: Placement(at, angle + 400 * t, 1 - 0.9 * t, 1 - t * t)})
            case events.Placed(seat) | events.Rebooted(seat):
                at, angle = placement_of(self._after.robots[seat])[:2]
                return 0.4, lambda t: self._scene({seat: Placement(at, angle, 2 - eased(t), t)})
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
                return 0.9, lambda t: self._celebrating(seat, number, t)
        return None

    def _scene(self, moving: dict[int, Placement] | None = None) -> Scene:
        return self._stage.scene(self._after, moving, self._active)

    def _moving(self, seats: list[int], t: float) -> Scene:
        share, moving = eased(t), {}
        for seat in seats:
            start, end = placement_of(self._before.robots[seat]), placement_of(self._after.robots[seat])
            moving[seat] = Placement(between(start.at, end.at, share), turning(start.angle, end.angle, share))
        return self._scene(moving)

    def _rising(self, seat: int, text: str, colour: Colour, seconds: float) -> tuple[float, Frame] | None:
        """A label that rises over a robot, unless that has been lifted off the course."""
        if (at := self._after.robots[seat].at) is None:
            return None
        x, y = centre(at)
        return seconds, lambda t: self._scene().under(tag(text, (x, min(y + 5 + 3 * t, -1)), 3.6, colour))

    def _celebrating(self, seat: int, number: int, t: float) -> Scene:
        at = placement_of(self._after.robots[seat]).at
        ring = Circle(at, 5 + 9 * t, None, colours.faded(colours.GOLD, 1 - t), 1.6)
        return self._scene().under([ring, tiles.checkpoint(number).place((at[0], at[1] + 8 * eased(t)), scale=0.8)])


def _shot(beam: events.Beam, t: float) -> Iterator[Shape]:
    angle, target = ANGLES[beam.direction], centre(beam.end)
    colour = tiles.BEAM if beam.seat is None else colours.lighter(colours.TEAMS[beam.seat], 0.2)
    start = centre(beam.start) if beam.seat is None else polar(centre(beam.start), 6.5, angle)
    yield from course_art.beam(start, between(start, target, min(1, 2.5 * t)), beam.direction, beam.beams, colour, 2.6)
    if t > 0.4:
        yield Polygon(star(polar(target, -2.5, angle), 1 + 4 * t, 1.2, 7), colours.faded("#fff3b0", 1.6 - 1.2 * t))
