"""Laying a template against the key (A3, A8 to A10): what pointer and keys do to it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _, localised
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.rules.factions import Limits
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose, turn_between
from auriga.geometry.templates import Side, Template, TemplateSet
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Release, Wheel
from auriga.scene.shapes import Point

HANDLE, FLIP, GHOST = "handle", "flip", "ghost"

_SLIDE_STEPS, _TILT_STEPS = (5, 1), (2.5, 0.5)
"""By a button or key, and with Shift."""
_SLIDE_SNAP, _TILT_SNAP = 3, 1.5


@dataclass(frozen=True, slots=True)
class Rig:
    """The template in hand, where it is laid, and how far it may go."""

    templates: TemplateSet
    start: Pose
    template: Template
    size: int
    limits: Limits
    most_brake: int
    extra: float = 0
    """The most that may be added to the end of the move."""
    why_not_slide: str = ""
    why_not_tilt: str = ""
    why_not_flip: str = ""
    lane_tilts: Mapping[tuple[Side | None, int], Sequence[float]] = field(default_factory=dict)
    """For each side and number of sections braked, the tilts that leave the chariot along the lane."""

    @property
    def nose(self) -> Pose:
        return self.start.moved(self.templates.chariot.length / 2)

    def move(self, drive: Drive) -> Move:
        """The template as it lies, whatever the horses add to it or take off."""
        return Move(self.template, self.size, drive.side, drive.slide, drive.tilt, drive.straighten, drive.brake)

    def lane_stops(self, drive: Drive) -> Sequence[float]:
        return () if self.limits.arms_only else self.lane_tilts.get((drive.side, drive.brake), ())

    def is_along_lane(self, drive: Drive) -> bool:
        return drive.tilt in self.lane_stops(drive) and not drive.straighten


@dataclass(frozen=True, slots=True)
class Hand:
    drive: Drive
    grip: tuple[Point, Drive] | None = None
    """Where a drag began, and how the template lay then."""


def handled(rig: Rig, hand: Hand, gesture: Gesture) -> Hand | None:
    """Raises `IllegalAction` if the template may not be moved so."""
    match gesture:
        case Grab(("section", _) | "ghost" | "handle", at):
            return Hand(hand.drive, (at, hand.drive))
        case Drag(target, at) if hand.grip:
            drag = _tilted if target == HANDLE or rig.why_not_slide else _slid
            return Hand(drag(rig, *hand.grip, at), hand.grip)
        case Release() if hand.grip:
            return Hand(hand.drive)
        case Wheel(steps) if not rig.why_not_tilt:
            return Hand(_nudged_tilt(rig, hand.drive, steps * _TILT_STEPS[0]))
        case Click(target, secondary=fine) if (drive := _clicked(rig, hand.drive, target, fine)) is not None:
            return Hand(drive)
    return None


def _clicked(rig: Rig, drive: Drive, target: object, fine: bool) -> Drive | None:
    match target:
        case ("slide", int(way)):
            return _with_slide(rig, drive, drive.slide + way * rig.templates.chariot.sideways(_SLIDE_STEPS[fine]))
        case ("tilt", int(way)):
            return _nudged_tilt(rig, drive, way * _TILT_STEPS[fine])
        case ("section", int(number)):
            can_brake = 0 < rig.size - number <= rig.most_brake
            return _clicked(rig, drive, ("brake", rig.size - number if can_brake else 0), fine)
        case ("brake", int(sections)):
            return replace(drive, brake=0 if sections == drive.brake else sections)
        case ("flip", _) if drive.side and not rig.why_not_flip:
            return replace(drive, side="left" if drive.side == "right" else "right")
        case "straighten":
            return replace(drive, straighten=not drive.straighten)
        case "extra":
            step = rig.limits.extra / 4
            return replace(drive, extra=rig.limits.extra if drive.extra < step / 2 else max(drive.extra - step, 0))
        case "reset":
            return Drive(drive.side, extra=drive.extra)
    return None


def _slid(rig: Rig, start: Point, before: Drive, at: Point) -> Drive:
    slide = before.slide + rig.start.local(at)[1] - rig.start.local(start)[1]
    most = rig.limits.slide
    return _with_slide(rig, before, _snapped(slide, (-most, 0, most), rig.templates.chariot.sideways(_SLIDE_SNAP)))


def _tilted(rig: Rig, start: Point, before: Drive, at: Point) -> Drive:
    def bearing(point: Point, slide: float) -> float:
        ahead, left = rig.nose.local(point)
        return math.degrees(math.atan2(left - slide, ahead))

    tilt = before.tilt + turn_between(bearing(start, before.slide), bearing(at, 0))
    stops = [*rig.lane_stops(before), *_stops(rig)]
    return _with_tilt(rig, before, _snapped(tilt, stops, math.inf if rig.limits.arms_only else _TILT_SNAP))


def _nudged_tilt(rig: Rig, drive: Drive, step: float) -> Drive:
    if not rig.limits.arms_only:
        passed = [stop for stop in rig.lane_stops(drive) if step and 0 < (stop - drive.tilt) / step <= 1]
        return _with_tilt(rig, drive, _snapped(drive.tilt, passed, math.inf) if passed else round(drive.tilt + step, 1))
    ahead = [stop for stop in _stops(rig) if (stop - drive.tilt) * step > 0]
    return _with_tilt(rig, drive, _snapped(drive.tilt, ahead or [drive.tilt], math.inf))


def _stops(rig: Rig) -> list[float]:
    """The middle, and the arms either way."""
    return [0, *(way * arm for arm in rig.limits.arms for way in (1, -1))]


def _snapped(value: float, stops: Sequence[float], pull: float) -> float:
    nearest = min(stops, key=lambda stop: abs(stop - value))
    return nearest if abs(nearest - value) <= pull else round(value, 1)


def _with_slide(rig: Rig, drive: Drive, slide: float) -> Drive:
    if rig.why_not_slide:
        raise IllegalAction(rig.why_not_slide)
    return replace(drive, slide=_within(slide, rig.limits.slide), tilt=0.0, straighten=False)


def _with_tilt(rig: Rig, drive: Drive, tilt: float) -> Drive:
    if rig.why_not_tilt:
        raise IllegalAction(rig.why_not_tilt)
    tilt = _within(tilt, rig.limits.tilt)
    return replace(drive, slide=0.0, tilt=tilt, straighten=drive.straighten and bool(tilt))


def _within(value: float, most: float) -> float:
    return float(min(max(round(value, 6), -most), most)) or 0.0  # Never minus zero.


def described(drive: Drive, is_along_lane: bool = False) -> list[str]:
    """How a template lies, in a few words for each thing that was done to it."""
    slide, tilt = (localised(f"{round(abs(amount), 1):g}") for amount in (drive.slide, drive.tilt))
    parts = {
        _("slid {slide} mm left", slide=slide): drive.slide > 0,
        _("slid {slide} mm right", slide=slide): drive.slide < 0,
        _("tilted {tilt}° left", tilt=tilt): drive.tilt > 0,
        _("tilted {tilt}° right", tilt=tilt): drive.tilt < 0,
        _("along the lane"): is_along_lane,
        _("straightening"): drive.straighten,
        _("brake {count}", count=drive.brake): drive.brake > 0,
    }
    return [words for words, applies in parts.items() if applies]
