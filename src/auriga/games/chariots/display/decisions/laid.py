"""A template as it lies against the key: its picture, what can be grabbed, and its buttons."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.display.art import at_pose, key_art, template_art
from auriga.games.chariots.display.decisions.laying import FLIP, HANDLE, Rig
from auriga.geometry import shapes
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.geometry.templates import Side, Template, TemplateSet
from auriga.scene import colours
from auriga.scene.draw import arc, arrow
from auriga.scene.page import Button
from auriga.scene.shapes import Area, Circle, Figure, Point, Shape

_BRAKE_KEYS = {1: "b", 2: "n"}
_TILT_HANDLE = Figure(
    [
        Circle((0, 0), 1, colours.GOLD, colours.INK, 0.1),
        *arrow(arc((-1.3, 0), 1.4, 0, 33, 5), colours.INK, 0.17),
        *arrow(arc((-1.3, 0), 1.4, 0, -33, 5), colours.INK, 0.17),
    ]
)


def template(templates: TemplateSet, start: Pose, move: Move, opacity: float = 1) -> Shape:
    figure = template_art(templates, move.template, move.size, move.side or "left", move.brake)
    return at_pose(figure, shapes.template_pose(templates, start, move), opacity)


def under_chariots(rig: Rig, drive: Drive) -> Iterator[Shape]:
    """The key, turned so that the template leans on the nearer arm, and a faint curve for the other side."""
    first, second = rig.templates.key.arms
    needs_steeper = abs(drive.tilt) > rig.limits.arms[0]
    turned_over = bool(drive.tilt) and ((drive.tilt > 0) == needs_steeper) == (first < second)
    yield at_pose(key_art(rig.templates, turned_over), rig.nose)
    if (mirrored := _mirrored(rig, drive)) is not None:
        yield template(rig.templates, rig.start, mirrored, opacity=0.22)


def handle(rig: Rig, drive: Drive) -> Iterator[Shape]:
    if not rig.why_not_tilt:
        yield handle_at(handle_pose(rig, drive), _handle_radius(rig))


def handle_at(pose: Pose, radius: float) -> Shape:
    return _TILT_HANDLE.place(pose.centre, pose.heading, radius)


def handle_pose(rig: Rig, drive: Drive) -> Pose:
    """Beyond the end of the whole template, clear of the chariot that will stand there."""
    move, length = rig.move(replace(drive, brake=0)), rig.templates.chariot.length
    end = move.centre_line(rig.templates).end(shapes.template_pose(rig.templates, rig.start, move))
    return end.moved(length * 1.15 + max(rig.extra, 0) + _handle_radius(rig))


def areas(rig: Rig, drive: Drive) -> Iterator[Area]:
    if (mirrored := _mirrored(rig, drive)) is not None:
        for number, points in enumerate(_sections(rig, mirrored)):
            yield Area((FLIP, number), points, _("Bend the curve this way."), focusable=False)
    for number, points in enumerate(_sections(rig, rig.move(drive))):
        can_brake = rig.size - number <= rig.most_brake
        tip = _("Drag to slide. Press to brake here.") if can_brake else _("Drag to slide.")
        yield Area(("section", number), points, "" if rig.why_not_slide else tip, grip=True, focusable=False)
    if not rig.why_not_tilt:
        ring = arc(handle_pose(rig, drive).centre, _handle_radius(rig) * 1.4, 0, 330, 30)
        yield Area(HANDLE, ring, _("Drag to tilt."), grip=True, focusable=False)


def reach(rig: Rig, side: Side | None) -> list[Point]:
    """Points that bound all the ways in which the template may lie."""
    tilts = (0,) if rig.why_not_tilt else (0, rig.limits.tilt, -rig.limits.tilt)
    key = (rig.nose.point(0, way * (rig.templates.key.slide + rig.templates.width)) for way in (1, -1))
    return [rig.start.centre, *key, *(handle_pose(rig, Drive(side, tilt=tilt)).centre for tilt in tilts)]


def placement_buttons(rig: Rig, drive: Drive) -> list[Button]:
    tip = _("Left and right are the driver's.")
    buttons = [
        Button(_("Slide left"), ("slide", 1), "left", tip, rig.why_not_slide),
        Button(_("Slide right"), ("slide", -1), "right", tip, rig.why_not_slide),
        Button(_("Tilt left"), ("tilt", 1), "up", tip, rig.why_not_tilt),
        Button(_("Tilt right"), ("tilt", -1), "down", tip, rig.why_not_tilt),
    ]
    if rig.template == "curve":
        return [*buttons, Button(_("Flip"), (FLIP, -1), "f", _("Bend the curve the other way."), rig.why_not_flip)]
    why_not = "" if drive.tilt else _("Tilt the template first.")
    tip = _("End with the heading that you began with.")
    return [*buttons, Button(_("Straighten"), "straighten", "s", tip, why_not, selected=drive.straighten)]


def brake_buttons(rig: Rig, drive: Drive, why_not: Callable[[int], str | None], tip: str = "") -> list[Button]:
    return [
        Button(
            _("Brake {count}", count=count),
            ("brake", count),
            _BRAKE_KEYS.get(count, ""),
            tip,
            "" if count == drive.brake else why_not(count) or "",
            selected=count == drive.brake,
        )
        for count in range(1, rig.most_brake + 1)
    ]


def _handle_radius(rig: Rig) -> float:
    return rig.templates.chariot.sideways(13)


def _mirrored(rig: Rig, drive: Drive) -> Move | None:
    if drive.side is None or rig.why_not_flip:
        return None
    return rig.move(replace(drive, side="left" if drive.side == "right" else "right", brake=0))


def _sections(rig: Rig, move: Move) -> Iterator[tuple[Point, ...]]:
    pose = shapes.template_pose(rig.templates, rig.start, move)
    for points in _grips(rig.templates, move.template, move.size, move.side):
        yield tuple(pose.point(*point) for point in points)


@lru_cache(maxsize=32)
def _grips(templates: TemplateSet, kind: Template, size: int, side: Side | None) -> list[list[Point]]:
    """Each section in the template's own frame, wider than it is drawn, so that it is easy to catch."""
    line, steps = Move(kind, size, side).centre_line(templates), 1 if kind == "straight" else 3
    grips = []
    for number in range(size):
        poses = [line.part((number + step / steps) / size).end(shapes.ORIGIN) for step in range(steps + 1)]
        out = templates.width * 0.9
        grips.append([pose.point(0, out) for pose in poses] + [pose.point(0, -out) for pose in reversed(poses)])
    return grips
