"""Events played out one at a time. Each clip starts from the table as the events before it left it."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median

from auriga.core.i18n import _
from auriga.core.values import Event
from auriga.games.road import events
from auriga.games.road.board.spaces import along
from auriga.games.road.display import callouts, grid, models, scenery, sheets, stage, tokens
from auriga.games.road.display.grid import TILE, shifted
from auriga.games.road.display.staging import staging
from auriga.games.road.game import Road
from auriga.games.road.narration import narrate_step
from auriga.games.road.rules import words
from auriga.games.road.rules.components import SKIDS
from auriga.games.road.rules.intermediate import after_event
from auriga.games.road.state import PublicTable
from auriga.scene import colours
from auriga.scene.draw import die, tag
from auriga.scene.motion import between, eased, tumbling
from auriga.scene.page import Clip
from auriga.scene.shapes import Circle, Figure, Line, Point, Scene, Shape

Art = Callable[[float], Iterable[Shape]]


def clips(game: Road, table: PublicTable, happened: Sequence[Event]) -> list[Clip]:
    found: list[Clip] = []
    for event, line in zip(happened, narrate_step(game.seats, game.board, table, happened), strict=True):
        after = after_event(table, event)
        found += _Animation(game, table, after, event, line or game.narrate(event) or "").clips()
        table = after
    return found


class _Animation:
    """The clips of one event."""

    def __init__(self, game: Road, before: PublicTable, after: PublicTable, event: Event, caption: str) -> None:
        self._game, self._before, self._after, self._event = game, before, after, event
        self._caption = caption

    def _clip(self, seconds: float, art: Art, table: PublicTable | None = None, left_out: Collection[int] = ()) -> Clip:
        still = stage.scene(self._game.board, table or self._before, left_out)
        clip = self._framed(seconds, lambda t: still.under(art(t)), table or self._before)
        return replace(clip, focus=callouts.focus_of(art(1)))

    def _framed(self, seconds: float, frame: Callable[[float], Scene], table: PublicTable) -> Clip:
        return Clip(seconds, frame, self._caption, sheets.side(self._game.seats, table))

    def _point(self, number: int) -> Point:
        return stage.vehicle_point(self._before, number)

    def _notice(self, seconds: float, title: str, figure: Figure, number: int) -> Clip:
        at = self._point(number)
        return self._clip(seconds, lambda t: [*callouts.callout(title, [figure], at), _ripple(at, t)], self._after)

    def clips(self) -> Sequence[Clip]:
        clip = self._turn_clip() or self._chain_clip() or self._race_clip()
        return [staging(self._event).of(clip)] if clip else []

    def _turn_clip(self) -> Clip | None:
        table = self._before
        match self._event:
            case events.RoundBegan(number, _first, road_die):
                xs = [self._point(n)[0] for n, vehicle in enumerate(table.vehicles) if vehicle.at is not None]
                title, top = _("Round {number}", number=number), (median(xs or [0]), stage.FRAME.top)
                return self._clip(
                    0.9, lambda t: callouts.callout(title, [die(tumbling(road_die, t, 3), tokens.ROAD_DIE)], top)
                )
            case events.Assigned(car, pips, coasting):
                at, figure = self._point(car), die(1 if coasting else pips, colours.TEAMS[table.turn.seat])
                return self._clip(0.35, lambda t: [_ripple(at, t), figure.place(shifted(at, 0, 44 - 12 * t), scale=26)])
            case events.Commanded(seat, command, _pips, car) if command != "airstrike":
                return self._notice(0.7, _(words.COMMAND_NAMES[command]), tokens.command(command, seat), car)
            case events.BonusTaken(car, moves):
                at = self._point(car)
                return self._clip(0.3, lambda t: tag(f"+{moves}", shifted(at, 0, 28 + 14 * t), 18, colours.GOLD))
            case events.ChopperMoved():
                return self._flight(self._event)
            case events.Shot():
                return self._shot(self._event)
        return None

    def _chain_clip(self) -> Clip | None:
        table = self._before
        match self._event:
            case events.Moved():
                return self._move(self._event)
            case events.HazardTurned(number, _at, hazard):
                at, name = self._point(number), _(words.HAZARD_NAMES[hazard])

                def turned(t: float) -> Iterator[Shape]:
                    yield from callouts.callout(name, [tokens.hazard(hazard) if t > 0.2 else tokens.face_down()], at)
                    yield _blast(at, t * 2 - 1, 90) if hazard == "mine" and t > 0.5 else _ripple(at, t)

                return self._clip(0.9, turned, self._after)
            case events.Slammed(slam, space, _face, rerolled_by):
                at, size = grid.centre(space, table.rear), 60 if rerolled_by is None else 0
                return self._clip(1.2, lambda t: [_blast(at, t * 3, size), *callouts.slam(table, slam, t)], self._after)
            case events.Damaged(car, _at, _face, token):
                return self._notice(0.9, words.damage_name(token), tokens.damage(token), car)
            case events.Dazed(car, moves):
                at = self._point(car)
                return self._clip(0.8, lambda t: callouts.callout(_("Dazed"), [callouts.stunt(moves, t)], at))
            case events.ShrapnelFlew(start, direction, end):
                ends = grid.centre(start, table.rear), grid.centre(end, table.rear)

                def flying(t: float) -> Iterator[Shape]:
                    yield from callouts.callout(_("Shrapnel"), [callouts.direction(direction, t)], ends[0])
                    yield from _tracer(*ends, t * 2 - 1)

                return self._clip(1.1, flying)
        return None

    def _race_clip(self) -> Clip | None:
        table = self._before
        match self._event:
            case events.Disabled(car):
                at = self._point(car)
                return self._clip(0.7, lambda t: [_blast(at, t, 56)], self._after)
            case events.Eliminated(number, _at, _face, cause):
                at, figure = self._point(number), stage.model(table, number)
                size = 0 if cause in ("side", "behind", "front", "rolling") else 96

                def falling(t: float) -> list[Shape]:
                    return [figure.place(at, 200 * t, 1 - 0.9 * eased(t), 1 - t * t), _blast(at, t, size)]

                return self._clip(0.5 if cause == "rolling" else 0.9, falling, left_out=[number])
            case events.BoardRolled():
                return self._rolling()
            case events.FinishPlaced():
                line = (3 * TILE + grid.LENGTH, 0.0)
                return self._clip(
                    1.2,
                    lambda t: [*callouts.callout(_("The finish is in sight!"), [], line), _ripple(line, t)],
                    self._after,
                )
            case events.WentOut():
                return self._clip(1.0, lambda t: (), self._after)
            case events.Finished(car):
                at = self._point(car)
                return self._clip(1.2, lambda t: [_ripple(at, (t * 2 + n / 3) % 1) for n in range(3)])
        return None

    def _move(self, event: events.Moved) -> Clip:
        table, number, motion, way = self._before, event.vehicle, event.motion, event.direction
        start, end = self._point(number), stage.vehicle_point(self._after, number)
        is_rolled = motion in ("oil", "dazed", "blast_off")

        def dice(t: float) -> Iterable[Shape]:
            if motion == "slam" and table.slam:
                return callouts.slam(table, table.slam, 1)
            if way is None or motion == "slam":
                return ()
            if motion == "skid":
                token = next(token for token, direction in SKIDS.items() if direction == way)
                return callouts.callout(words.damage_name(token), [tokens.damage(token)], start)
            figures = [callouts.direction(way, t)]
            if motion == "blast_off":
                figures.append(
                    callouts.stunt(next(n for n in range(1, 5) if along(event.start, way, n) == event.to), t)
                )
            title = {"oil": _("Oil slick"), "dazed": _("Dazed"), "blast_off": _("Blast off")}[motion]
            return callouts.callout(title, figures, start)

        def art(t: float) -> Iterator[Shape]:
            share = t if motion == "drive" else eased(max(2 * t - 1, 0) if is_rolled else t)
            swing = math.sin(math.pi * share)
            steer = math.copysign(28, end[1] - start[1]) * (abs(end[1] - start[1]) > 20)
            angle = steer * swing if motion == "drive" else 35 * swing if motion in ("slam", "skid") else 360 * share
            yield from dice(t)
            scale = 1 + 0.9 * swing * (motion == "blast_off")
            yield from stage.vehicle_shapes(table, number, between(start, end, share), angle, scale)

        return self._clip(0.16 if motion == "drive" else 1.1 if is_rolled else 0.45, art, left_out=[number])

    def _flight(self, event: events.ChopperMoved) -> Clip:
        table, seat = self._before, event.seat
        away = (stage.FRAME.left - 40, stage.FRAME.top)
        start, end = (grid.centre(at, table.rear) if at else away for at in (table.players[seat].chopper, event.to))

        def art(t: float) -> list[Shape]:
            return [models.chopper(seat).place(between(start, end, eased(t)), scale=1 + 0.6 * math.sin(math.pi * t))]

        return self._clip(0.7 if event.to else 0.3, art, after_event(table, events.ChopperMoved(seat, None)))

    def _shot(self, event: events.Shot) -> Clip:
        start, target = grid.centre(event.start, self._before.rear), self._point(event.target)
        end = target if event.hit else shifted(between(start, target, 1.9), 10, 16)

        def art(t: float) -> Iterator[Shape]:
            title = _("Fire!") if t < 0.6 else _("Hit!") if event.hit else _("Miss")
            yield from callouts.callout(title, [callouts.shooting(event.die, t)], target)
            yield tokens.sights().place(target, scale=46)
            yield from _tracer(start, end, (t - 0.35) * 4)
            if event.hit and t > 0.6:
                yield _blast(target, (t - 0.6) / 0.4, 70)

        return self._clip(1.2, art)

    def _rolling(self) -> Clip:
        """The rear tile falls away as the new one is laid, and all slides back by a tile."""
        tiles, after = self._game.board, self._after
        old, *kept, new = (tiles.faces[face] for face in (self._before.tiles[0], *after.tiles))
        pieces = Figure(stage.on_the_highway(tiles, after))

        def frame(t: float) -> Scene:
            x, laid = TILE * (1 - eased(max(t - 0.2, 0) / 0.8)), eased(min(t * 4, 1))
            shapes = (
                scenery.tile(old).place((x - TILE, -60 * t * t), opacity=1 - eased(t)),
                *(scenery.tile(face).place((x + n * TILE, 0)) for n, face in enumerate(kept)),
                scenery.tile(new).place((x + 2 * TILE, 0), opacity=laid),
                pieces.place((x, 0)),
            )
            return Scene(stage.FRAME, shapes, background=scenery.CANYON)

        return self._framed(1.5, frame, after)


def _ripple(at: Point, t: float) -> Shape:
    return Circle(at, 20 + 16 * t, None, colours.faded(colours.GOLD, 1 - t), 3)


def _blast(at: Point, t: float, size: float) -> Shape:
    return models.blast().place(at, 40 * t, 1 + size * min(0.4 + t, 1), max(1 - t * t, 0) if size else 0)


def _tracer(start: Point, end: Point, t: float) -> Iterator[Shape]:
    if 0 < t < 1:
        yield Line((between(start, end, max(t - 0.45, 0)), between(start, end, t)), "#ffd873", 3.5)
