"""Trying a template (A8), for a move or a plan: how it may lie, what would come of that, and what it leaves open."""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

from auriga.core.i18n import _, capitalised
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Manoeuvre
from auriga.games.chariots.display.aids import marks, wording
from auriga.games.chariots.display.aids.lane import lane_tilts
from auriga.games.chariots.display.aids.outlook import CleanLine, Outlook, Prospect
from auriga.games.chariots.display.decisions import laid, laying
from auriga.games.chariots.display.decisions.laying import GHOST, Rig
from auriga.games.chariots.display.mat import next_orders
from auriga.games.chariots.display.stage import CLEAR, HARM, WARNING, Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.damage import chance_of_wreck
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.manoeuvres import (
    SLIDING,
    TEMPLATE_SIDES,
    TILTING,
    manoeuvre_of,
    move_of,
    plan_of,
    why_not_manoeuvre,
)
from auriga.games.chariots.rules.preview import Preview, preview
from auriga.games.chariots.state import Chariot, Race
from auriga.geometry.kernel.arrays import Floats
from auriga.geometry.path import Path
from auriga.geometry.pose import turn_between
from auriga.geometry.sweep import pose_rows
from auriga.geometry.templates import Side
from auriga.scene.colours import Tone
from auriga.scene.page import Button, Picture
from auriga.scene.shapes import Area, Bounds, Point, Shape

PHONE_SHARE = 0.7
"""How much of next round a small screen makes room for."""
_BEND = 30
"""Degrees. The way round turns by more at a bend than it leans on a straight."""
_COLOURS = {"clear": CLEAR, "finish": CLEAR, "bump": WARNING, "crash": HARM}
_TONES: dict[str, Tone] = {"clear": "plain", "finish": "good", "bump": "accent", "crash": "bad"}


class Drawing(NamedTuple):
    under: list[Shape]
    """Below the chariots."""
    over: list[Shape]
    areas: list[Area]


class Forecast(NamedTuple):
    seen: Preview
    way_out: CleanLine | None
    """The cheapest line that does better: it finishes, or avoids a knock, a dead end or going off course."""
    following: list[Prospect]
    """A glimpse of next round's orders, if it gets there with no crash. Rivals will have moved, and are left out."""
    is_astray: bool = False

    @property
    def is_dead_end(self) -> bool:
        return bool(self.following) and not any(each.line for each in self.following)

    @property
    def tone(self) -> Tone:
        return "bad" if self.is_dead_end else "accent" if self.is_astray else _TONES[self.seen.run.result]


def wrecks_of(race: Race) -> Floats:
    """The only chariots whose places next round are known."""
    return pose_rows([each.pose for each in race.chariots if each.on_table and not each.is_running])


class Trial:
    """`race` is as it stands when the seat is to move, or as it is supposed to."""

    def __init__(self, game: Chariots, stage: Stage, outlook: Outlook, race: Race, seat: int) -> None:
        self.game, self.stage, self.outlook, self.race, self.seat = game, stage, outlook, race, seat
        self.circus, self.chariot = game.circus, race.chariots[seat]
        self.plan, self.is_by_eye = plan_of(self.chariot), game.circus.rules.tabletop
        self.others, self._wrecks = pose_rows(race.poses(without=seat)), wrecks_of(race)
        self.forecast = lru_cache(maxsize=4)(self._forecast)
        self.with_next_round = lru_cache(maxsize=4)(self._with_next_round)
        self._best = lru_cache(maxsize=2)(lambda side: outlook.on_side(self.chariot, side, self.others, self._wrecks))
        self.following = lru_cache(maxsize=4)(self._following)

    @cached_property
    def rig(self) -> Rig:
        circus, chariot, named, template = self.circus, self.chariot, self.race.named, self.plan.template
        most = limits(circus, chariot.faction)

        def why_not(manoeuvre: Manoeuvre) -> str:
            if named and named.manoeuvre != manoeuvre:
                return _("You named another manoeuvre.")
            return why_not_manoeuvre(circus.rules, chariot, manoeuvre) or ""

        urge = circus.rules.urge_lengths * circus.size.length * (self.plan.order == "urge")
        moves = {
            (side, brake): move_of(circus.rules, circus.size, chariot, Drive(side, brake=brake))
            for side in TEMPLATE_SIDES[template]
            for brake in range(min(circus.rules.brake_limit(template), chariot.speed) + 1)
        }
        return Rig(
            circus.templates,
            chariot.pose,
            template,
            chariot.speed,
            most,
            circus.rules.brake_limit(template),
            urge + (template == "straight") * most.extra,
            why_not(SLIDING[template]),
            why_not(TILTING[template]),
            _("You named this side.") if named else "",
            {
                lie: lane_tilts(circus.arena, circus.templates, chariot.pose, move, most.tilt)
                for lie, move in moves.items()
                if not self.is_by_eye
            },
        )

    def centred(self, side: Side | None) -> Drive:
        return Drive(side, extra=self.rig.limits.extra if self.plan.template == "straight" else 0.0)

    def _forecast(self, drive: Drive) -> Forecast:
        seen = preview(self.circus, self.race, self.seat, drive)
        run = seen.run
        if run.result == "finish":
            return Forecast(seen, None, [])
        best = self._best(drive.side)
        following = (
            [] if seen.why_not or run.result == "crash" else self.outlook.glimpses(self._after(seen), self._wrecks)
        )
        forecast = Forecast(seen, best.line, following)
        if run.result != "clear":
            return forecast
        own = self.outlook.judged(self.chariot, CleanLine(drive, run.move, run.cost, seen.rest))
        if best.faults < own._replace(is_dead_end=forecast.is_dead_end).faults:
            return forecast._replace(is_astray=own.is_astray and not best.is_astray)
        return forecast._replace(way_out=None)

    def _after(self, seen: Preview) -> Chariot:
        sheet = {"speed": seen.next_speed, "harness": self.chariot.harness - seen.wear, "laps": seen.run.laps}
        return replace(self.chariot, pose=seen.rest, slowed=0, **sheet)

    def _following(self, drive: Drive, is_held: bool = False) -> list[Prospect]:
        """Next round's orders as the sheet will then show them. While the template is held, a glimpse must do."""
        forecast = self.forecast(drive)
        if is_held or not forecast.following:
            return forecast.following
        return self.outlook.prospects(self._after(forecast.seen), self._wrecks)

    def drawing(self, drive: Drive, is_held: bool) -> Drawing:
        rig, stage = self.rig, self.stage
        under, areas = list(laid.under_chariots(rig, drive)), list(laid.areas(rig, drive))
        over = [laid.template(rig.templates, rig.start, rig.move(drive))]
        if not self.is_by_eye:
            seen, way_out, *_rest = self.forecast(drive)
            swept, colour = seen.run.swept, _COLOURS[seen.run.result]
            if swept.stopped_by:
                under += stage.trail(seen.run.path, swept.share, colour)
            else:
                under.append(marks.clean_trail(rig.templates, rig.start, seen.run.move))
            under += marks.next_round(rig.templates, seen.rest, self.following(drive, is_held), seen.next_speed)
            if rig.is_along_lane(drive):
                under.append(marks.along_lane(stage.size, swept.end))
            if way_out:
                over.append(marks.way_out(rig.templates, rig.start, way_out))
            over += stage.ghost(self.seat, swept.end, colour)
            if seen.rest != swept.end:
                over.append(stage.outline(seen.rest, HARM, dashed=True))
            if swept.contact and seen.run.result != "finish":
                over += stage.burst(swept.contact)
            areas.insert(0, Area(GHOST, stage.footprint(swept.end), grip=True, focusable=False))
        return Drawing(under, [*over, *laid.handle(rig, drive)], areas)

    def subject(self, side: Side | None) -> Bounds:
        """All the ways in which the template may lie, as far as they are in the arena; and its handle as it begins."""
        rig, inside = self.rig, map(self._in_arena, laid.reach(self.rig, side))
        return Bounds.around([*inside, rig.start.centre, laid.handle_pose(rig, Drive(side)).centre])

    def _with_next_round(self, side: Side | None, share: float = 1) -> Bounds:
        """The subject, and a share of next round's curve: the centred template's, so that it stays still in a drag."""
        rig, subject = self.rig, self.subject(side)
        if self.is_by_eye:
            return subject
        end = Path.of(rig.templates, rig.start, rig.move(Drive(side))).pose_at(1)
        radius = rig.templates.curve_radii[rig.size - 1] * share
        turn = turn_between(end.heading, self.circus.course.onward(self._in_arena(end.point(radius))))
        way = math.copysign(1, turn) if _BEND < abs(turn) < 180 - _BEND else self.circus.arena.sense
        return Bounds.around([*subject.corners, self._in_arena(end.point(radius, radius * way))])

    def close_up(self, side: Side | None) -> Bounds:
        return self.stage.close_up(self.with_next_round(side).corners)

    def _in_arena(self, point: Point) -> Point:
        left, bottom, right, top = self.stage.bounds.grown(-self.stage.size.length)
        return min(max(point[0], left), right), min(max(point[1], bottom), top)

    def words(self, drive: Drive) -> str:
        template = words.template_name(self.plan.template, self.chariot.speed, drive.side)
        return ", ".join([template, *laying.described(drive, self.rig.is_along_lane(drive))])

    def outcome(self, drive: Drive) -> str:
        """The manoeuvre, its cost, and whatever can be foreseen."""
        manoeuvre = manoeuvre_of(self.plan.template, drive, self.race.named)
        how = f"{capitalised(self.words(drive))}: {words.manoeuvre_name(manoeuvre)}."
        if self.is_by_eye:
            wear, slowed = self.circus.rules.cost_of(manoeuvre, drive.brake)
            return how + " " + _("Wear: {wear}. Speed lost: {slowed}.", wear=wear, slowed=slowed)
        seen = self.forecast(drive).seen
        cost = _("Wear: {wear}. Next speed: {speed}.", wear=seen.wear, speed=seen.next_speed)
        return " ".join([how, *([] if seen.run.result == "finish" else [cost]), *self._consequences(drive)])

    def _consequences(self, drive: Drive) -> list[str]:
        forecast, seats = self.forecast(drive), self.game.seats
        seen, parts = forecast.seen, []
        if seen.run.result == "finish":
            return [_("You cross the finish line!")]
        if seen.run.swept.other is not None:
            parts.append(_("You bump into {name}.", name=seats[seen.run.swept.other].name))
        elif seen.wheel:
            parts.append(self._crash(seen.wheel))
        shunted = seen.run.swept.other if self.circus.rules.shunts else None
        if rivals := dict.fromkeys(seats[reach.target].name for reach in seen.reaches if reach.target != shunted):
            parts.append(_("You could then attack {names}.", names=", ".join(rivals)))
        return [*parts, *self.cautions(drive)]

    def _crash(self, wheel: Side) -> str:
        rules, points = self.circus.rules, self.chariot.wheel(wheel)
        damage = rules.crash_damage * self.chariot.speed
        chance = chance_of_wreck(rules, points, damage)
        if chance == 1:
            return _("You crash, and are wrecked!")
        if chance:
            return _("You crash, with a {chance}% chance of being wrecked!", chance=round(100 * chance))
        if not damage:
            return _("You crash.")
        if wheel == "left":
            blow = _("You crash: {damage} damage to the left wheel!", damage=damage)
        else:
            blow = _("You crash: {damage} damage to the right wheel!", damage=damage)
        may_crack = rules.crack_damage and points - damage < rules.wheel_die
        return f"{blow} " + _("Its die may add {more}.", more=rules.crack_damage) if may_crack else blow

    def cautions(self, drive: Drive) -> list[str]:
        """The warning of a dead end or of going off course, and the line that does better."""
        forecast = self.forecast(drive)
        parts = [_("From there, every order crashes next round!")] if forecast.is_dead_end else []
        if forecast.is_astray and not forecast.is_dead_end:
            parts.append(_("That leaves you off course."))
        if line := forecast.way_out:
            how = ", ".join(laying.described(line.drive)) or _("centred on the key")
            cost = explanations.cost_words(line.cost)
            if line.finishes:
                parts.append(_("The dashed line crosses the finish: {how}.", how=how))
            elif self._best(drive.side).is_dead_end:
                parts.append(_("The dashed line is clean, but a dead end: {how}, for {cost}.", how=how, cost=cost))
            elif self._best(drive.side).is_astray:
                parts.append(_("The dashed line is clean, but off course: {how}, for {cost}.", how=how, cost=cost))
            else:
                parts.append(_("The dashed line is clean: {how}, for {cost}.", how=how, cost=cost))
        return parts

    def next_orders(self, drive: Drive, is_held: bool) -> tuple[Picture, ...]:
        following, sense = [] if self.is_by_eye else self.following(drive, is_held), self.circus.arena.sense
        orders = tuple((each.plan, each.speed, marks.bend_of(each, sense), wording.verdict(each)) for each in following)
        return next_orders(self.circus.rules, orders)

    def more_buttons(self, drive: Drive) -> list[Button]:
        """Those that follow `laid.placement_buttons`."""
        rig, rules, manoeuvre = self.rig, self.circus.rules, manoeuvre_of(self.plan.template, drive, self.race.named)
        buttons = laid.brake_buttons(
            rig,
            drive,
            lambda count: why_not_manoeuvre(rules, self.chariot, manoeuvre, count),
            explanations.braking(rules),
        )
        if rig.template == "straight" and rig.limits.extra:
            label, tip = (
                _("Extra {extra:g} mm", extra=round(drive.extra, 1)),
                _("What your horses add. Press for less."),
            )
            buttons.append(Button(label, "extra", "x", tip, selected=drive.extra > 0))
        return [*buttons, Button(_("Reset"), "reset", "r", _("Put the template back in the middle of the key."))]
