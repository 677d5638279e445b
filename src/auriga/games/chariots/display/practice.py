"""The practice table: put chariots anywhere, try any template, and see what it would cost."""

import math
from dataclasses import dataclass, field, replace
from functools import lru_cache

import shapely

from auriga.core.i18n import _, capitalised, listed
from auriga.core.options import BEST_EDITION, EDITION, settle
from auriga.core.values import put
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.display.aids import marks, wording
from auriga.games.chariots.display.aids.lane import lane_tilts
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.display.decisions import laid, laying
from auriga.games.chariots.display.decisions.decision import confirm_button
from auriga.games.chariots.display.decisions.laying import Hand, Rig
from auriga.games.chariots.display.stage import CLEAR, HARM, Stage
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.attacks import is_far_enough_up
from auriga.games.chariots.rules.factions import Limits
from auriga.games.chariots.rules.manoeuvres import TEMPLATE_SIDES, manoeuvre_of
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.level import alongside_within
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import TOUCH, Pose, normal
from auriga.geometry.sweep import Sweeper, Swept, pose_rows
from auriga.geometry.templates import TEMPLATES, Template, TemplateSet
from auriga.scene import colours
from auriga.scene.draw import arc
from auriga.scene.gestures import Click, Drag, Gesture, Grab
from auriga.scene.page import Block, Button, Heading, Label, Page, Row
from auriga.scene.shapes import Area, Circle, Line, Point, Shape
from auriga.scene.workbench import Workbench

_TURN_STEP = 15


@dataclass(frozen=True, slots=True)
class Trying:
    arena: Arena
    poses: tuple[Pose, ...]
    chosen: int = 0
    template: Template = "straight"
    size: int = 3
    hand: Hand = field(default=Hand(Drive()))
    held_at: Point = (0, 0)
    """Where on a chariot it was picked up."""

    @property
    def pose(self) -> Pose:
        return self.poses[self.chosen]

    @property
    def others(self) -> list[Pose | None]:
        return [None if number == self.chosen else pose for number, pose in enumerate(self.poses)]

    def placed(self, pose: Pose) -> "Trying":
        """With the chosen chariot moved. Its centre stays on the table, so that it cannot be lost."""
        x, y = shapely.shortest_line(floor_of(self.arena).table, shapely.Point(pose.centre)).coords[0]
        pose = Pose(x, y, normal(pose.heading))
        return replace(self, poses=put(self.poses, self.chosen, pose))


class Practice(Workbench[Arena, Trying]):
    def start(self, board: Arena) -> Trying:
        if board.is_bare:
            inside = floor_of(board).polygon.point_on_surface()
            middle = Pose(inside.x, inside.y, 0)
        else:
            line = finish_line(board)
            middle = Pose(*line.point(line.length / 2), line.heading)
        size = self.templates.chariot
        rival = middle.moved(2.5 * size.length, 1.6 * size.width * board.sense)
        return Trying(board, (middle.moved(-2 * size.length), rival))

    def result(self, work: Trying) -> object:
        return work.poses

    def react(self, work: Trying, gesture: Gesture) -> Trying | None:
        match gesture:
            case Grab(("chariot", int(number)), at):
                pose = work.poses[number]
                return replace(work, chosen=number, held_at=(at[0] - pose.x, at[1] - pose.y))
            case Drag(("chariot", _), (x, y)):
                return work.placed(Pose(x - work.held_at[0], y - work.held_at[1], work.pose.heading))
            case Drag("tail", (x, y)):
                heading = round(math.degrees(math.atan2(work.pose.y - y, work.pose.x - x)))
                return work.placed(Pose(work.pose.x, work.pose.y, heading))
            case Click(target, secondary=fine) if changed := self._clicked(work, target, fine):
                return changed
        hand = laying.handled(self._rig(work), work.hand, gesture)
        return None if hand is None else replace(work, hand=hand)

    def _clicked(self, work: Trying, target: object, fine: bool) -> Trying | None:
        size = self.templates.chariot
        match target:
            case ("chariot", int(number)):
                return replace(work, chosen=number)
            case ("template", "straight" | "curve" as template):
                return replace(work, template=template, hand=Hand(Drive(TEMPLATE_SIDES[template][0])))
            case ("size", int(number)):
                return replace(work, size=number, hand=Hand(Drive(work.hand.drive.side)))
            case ("shift", int(forward), int(left)):
                step = size.sideways(2 if fine else 20)
                return work.placed(work.pose.moved(forward * step, left * step))
            case ("turn", int(way)):
                return work.placed(work.pose.turned(way * (1 if fine else _TURN_STEP)))
            case "add":
                added = replace(work, poses=(*work.poses, work.pose), chosen=len(work.poses))
                return added.placed(work.pose.moved(-1.5 * size.length))
            case "remove":
                return replace(work, poses=work.poses[: work.chosen] + work.poses[work.chosen + 1 :], chosen=0)
            case "confirm":
                return work.placed(self._swept(work).end)
        return None

    def page(self, work: Trying) -> Page:
        stage, rig, drive = Stage(work.arena, self.templates), self._rig(work), work.hand.drive
        is_free = Sweeper(work.arena, self.templates).clearance(work.pose, pose_rows(work.others)) >= -TOUCH
        under: list[Shape] = [stage.halo(work.pose), *laid.under_chariots(rig, drive)]
        over: list[Shape] = [laid.template(self.templates, work.pose, rig.move(drive))]
        detail = overlap = _("This chariot overlaps something. Drag it clear.")
        is_clear = False
        if is_free:
            swept = self._swept(work)
            is_clear = swept.contact is None
            colour = CLEAR if is_clear else HARM
            under += stage.trail(Path.of(self.templates, work.pose, rig.move(drive)), swept.share, colour)
            over += [
                *stage.ghost(work.chosen, swept.end, colour),
                *(stage.burst(swept.contact) if swept.contact else ()),
            ]
            if rig.is_along_lane(drive):
                under.append(marks.along_lane(stage.size, swept.end))
            detail = self._detail(work, swept)
        field = [shape for number, pose in enumerate(work.poses) for shape in chariot_at(stage.size, number, pose)]
        tail, radius = work.pose.point(-stage.size.length * 1.1), stage.size.sideways(11)
        under.append(Line((work.pose.centre, tail), colours.INK, radius / 5))
        over += [*laid.handle(rig, drive), Circle(tail, radius, colours.WHITE, colours.INK, radius / 6)]
        areas = [
            *laid.areas(rig, drive),
            Area(
                "tail", arc(tail, radius * 1.8, 0, 330, 30), _("Drag to turn the chariot."), grip=True, focusable=False
            ),
            *(Area(("chariot", number), stage.footprint(pose), grip=True) for number, pose in enumerate(work.poses)),
        ]
        return Page(
            stage.scene([*under, *field, *over], areas),
            _("Drag the chariots anywhere, and try any template"),
            detail,
            "plain" if is_clear else "bad",
            self._controls(work, "" if is_free else overlap),
            _chariot_controls(work),
        )

    def _controls(self, work: Trying, why_not: str) -> tuple[Block, ...]:
        rig, drive = self._rig(work), work.hand.drive
        labels = _("Straight"), _("Curve")
        kinds = (
            Button(label, ("template", kind), key, selected=kind == work.template)
            for label, kind, key in zip(labels, TEMPLATES, "tc", strict=True)
        )
        sizes = (
            Button(_("Size {size}", size=n), ("size", n), str(n % 10), selected=n == work.size)
            for n in self.templates.sizes
        )
        too_short = _("A template cannot lose more sections than it has.")
        tip = explanations.braking(_rules_of(work.arena, self.templates))
        brakes = laid.brake_buttons(rig, drive, lambda count: too_short if count > work.size else None, tip)
        last = (*brakes, Button(_("Reset"), "reset", "r"), confirm_button(_("Drive"), why_not))
        return Row((*kinds, *sizes)), Row(tuple(laid.placement_buttons(rig, drive))), Row(last)

    def _detail(self, work: Trying, swept: Swept) -> str:
        drive, end, rules = work.hand.drive, swept.end, _rules_of(work.arena, self.templates)
        how, manoeuvre = (
            laying.described(drive, self._rig(work).is_along_lane(drive)),
            manoeuvre_of(work.template, drive),
        )
        lie = ", ".join([words.template_name(work.template, work.size, drive.side), *how])
        parts = [
            f"{capitalised(lie)}: {words.manoeuvre_name(manoeuvre)}.",
            wording.it_costs(rules.cost_of(manoeuvre, drive.brake)),
        ]
        if swept.stopped_by is None:
            parts.append(self._whereabouts(work.arena, end))
        elif swept.stopped_by == "chariot":
            parts += [wording.hits("chariot"), _("A bump costs {cost}.", cost=explanations.cost_words(rules.bump))]
        else:
            damage = _("A wheel would take {damage} damage.", damage=rules.crash_damage * work.size)
            parts += [wording.hits(swept.stopped_by), damage]
        size = self.templates.chariot
        level = dict.fromkeys(each.other for each in alongside_within(rules.zones, size, end, work.others))
        if targets := [n for n in level if is_far_enough_up(rules, size, end, work.poses[n])]:
            numbers = listed([str(n + 1) for n in targets])
            parts.append(_("From there it could attack chariot {numbers}.", numbers=numbers))
        return " ".join(parts)

    def _whereabouts(self, arena: Arena, end: Pose) -> str:
        floor, chariot = floor_of(arena), shapely.Polygon(self.templates.chariot.corners(end))
        edge = round(floor.table.exterior.distance(chariot))
        if arena.is_bare:
            return _("It ends clear, {edge} mm from the outer wall.", edge=edge)
        spina = round(floor.spina.distance(chariot))
        return _("It ends clear, {spina} mm from the spina and {edge} mm from the outer wall.", spina=spina, edge=edge)

    def _rig(self, work: Trying) -> Rig:
        key, side, brake = self.templates.key, work.hand.drive.side, work.hand.drive.brake
        move = Move(work.template, work.size, side, brake=brake)
        return Rig(
            self.templates,
            work.pose,
            work.template,
            work.size,
            Limits(key.slide, tuple(sorted(key.arms)), False, 0),
            _rules_of(work.arena, self.templates).brake_limit(work.template),
            lane_tilts={(side, brake): lane_tilts(work.arena, self.templates, work.pose, move, max(key.arms))},
        )

    def _swept(self, work: Trying) -> Swept:
        return Sweeper(work.arena, self.templates).sweep(work.pose, self._rig(work).move(work.hand.drive), work.others)


@lru_cache(maxsize=4)
def _rules_of(arena: Arena, templates: TemplateSet) -> Rulebook:
    """Those that the menu would race by."""
    return Rulebook.of(settle(OPTIONS, {EDITION: BEST_EDITION, **dict(arena.rules)}), templates)


def _chariot_controls(work: Trying) -> tuple[Block, ...]:
    too_many = _("The table is full.") if len(work.poses) == len(colours.TEAMS) else ""
    too_few = _("One chariot must stay.") if len(work.poses) == 1 else ""
    return (
        Heading(_("Chariot {number}", number=work.chosen + 1)),
        Row((Button(_("Forward"), ("shift", 1, 0), "i"), Button(_("Back"), ("shift", -1, 0), "k"))),
        Row((Button(_("To the left"), ("shift", 0, 1), "j"), Button(_("To the right"), ("shift", 0, -1), "l"))),
        Row((Button(_("Turn left"), ("turn", 1), "u"), Button(_("Turn right"), ("turn", -1), "o"))),
        Label(_("Left and right are the driver's."), "muted"),
        Heading(_("The table")),
        Row((Button(_("Add one"), "add", "a", why_not=too_many), Button(_("Remove"), "remove", "x", why_not=too_few))),
    )
