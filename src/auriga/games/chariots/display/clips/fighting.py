"""An attack, its dice and its blow; and the damage that a blow or a crash does."""

import math
from collections.abc import Iterator

from auriga.core.i18n import _
from auriga.core.values import put
from auriga.games.chariots import events
from auriga.games.chariots.display.clips import dice, effects
from auriga.games.chariots.display.clips.driving import gliding
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.games.chariots.display.models.car import AXLE, TRACK
from auriga.games.chariots.display.models.chariot import wheel_art
from auriga.games.chariots.display.models.sketching import resized
from auriga.games.chariots.display.sheets import sheets
from auriga.games.chariots.display.stage import CLEAR, HARM
from auriga.geometry import shapes
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import SIDES, ChariotSize, Part, sign
from auriga.scene import colours
from auriga.scene.draw import from_shapely, polar
from auriga.scene.motion import between, eased, phase, slowing
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Figure, Shape
from auriga.scene.sound.cues import Cue

_HIT = 0.2
"""The moment at which a blow lands."""


def challenge(board: Storyboard, event: events.Challenged) -> Clip:
    """The picture holds while the defender thinks."""
    board.close_in_for_dice([board.pose(seat).centre for seat in (event.seat, event.target)])
    size, others, model = board.size, board.others(event.seat), board.model(event.seat)
    part = shapes.part(size, event.part, board.pose(event.target))
    mark = Figure(from_shapely(part, colours.faded(HARM, 0.2), HARM, size.sideways(1.6)))
    words, view, over = _("Attack!"), board.view, _over(board, event.seat, event.target)
    board.change(event.seat, pose=event.end)

    def drawing(t: float) -> Iterator[Shape]:
        yield from (*others, *model(gliding(event.start, event.end, eased(phase(t, 0.3, 0.8)))))
        yield mark.place(opacity=phase(t, 0.3, 0.6))
        yield from effects.callout(words, colours.TEAMS[event.seat], over, 0, view, 0.8 * phase(t, 0.3, 1))

    return board.clip(0.85, drawing, holds=True)


def roll(board: Storyboard, blow: events.Attacked) -> Iterator[Clip]:
    """The dice, and then the blow, unless the damage that follows is to show that."""
    rules, field = board.game.circus.rules, board.others()
    rank = dice.deciding_die(rules, blow)
    hands = [
        dice.Hand(board.name(seat), colours.TEAMS[seat], sorted(faces, reverse=True), rules.die_sides, rank)
        for seat, faces in ((blow.seat, blow.attack_dice), (blow.target, blow.defence_dice))
        if faces
    ]
    remark = _("The highest dice tie, so the next decide.") if rank else ""
    tray = dice.tray(_lay_tray(board, blow.seat, blow.target), hands, dice.sum_of_blow(rules, blow), remark)
    seconds = 2.1 if blow.defence_dice else 1.4
    yield board.clip(seconds, lambda t: [*field, *tray(t)], cues=(Cue("dice"),), caption_from=dice.LANDED, is_news=True)
    board.tray = list(tray(1))
    if not blow.damage:
        yield _strike(board, blow, _("No harm"))


def hurt_horses(board: Storyboard, blow: events.Attacked, event: events.HorsesHurt) -> Clip:
    words = _("Horses −{damage}", damage=event.damage)
    return _strike(board, blow, words, horse_damage=event.total)


def damage_wheel(
    board: Storyboard, blow: events.Attacked | None, event: events.WheelDamaged, told: str
) -> Iterator[Clip]:
    """The blow or the crash, and then the wheel's own die. `told` is the caption from before that is known."""
    seat, rules, side, caption = event.seat, board.game.circus.rules, SIDES.index(event.side), board.caption
    wheels = board.race.chariots[seat].wheels
    words, struck = _("Wheel −{damage}", damage=event.damage), put(wheels, side, max(wheels[side] - event.damage, 0))
    board.caption = caption if event.die is None else told
    if blow is None:
        board.change(seat, wheels=struck)
        yield _splinter(board, event, words)
    else:
        yield _strike(board, blow, words, is_last=event.die is None, wheels=struck)
    if event.die is None:
        return
    board.caption, field = caption, board.others()
    hand = dice.Hand(_("Does the wheel hold?"), colours.PARCHMENT, [event.die], rules.wheel_die)
    place = _lay_tray(board, seat, blow.seat if blow else seat)
    tray = dice.tray(place, [hand], dice.sum_of_wheel(rules, event, wheels[side]))
    yield board.clip(
        1.6,
        lambda t: [*field, *tray(t)],
        side=sheets(board.game, board.after),
        cues=(Cue("dice"),),
        caption_from=dice.LANDED,
        is_news=True,
    )
    board.change(seat, wheels=put(wheels, side, event.left))
    if event.cracked:
        board.tray = list(tray(1))
        yield _splinter(board, event, _("Cracked: −{damage}", damage=rules.crack_damage))


def wreck(board: Storyboard, event: events.Wrecked) -> Clip:
    """The car slews round and falls apart in its own dust, and a wheel rolls away."""
    seat, size, pose, view = event.seat, board.size, event.pose, board.view
    others, whole, stays = board.others(seat), board.model(seat), board.after.chariots[seat].on_table
    side = 1 if board.race.chariots[seat].wheel("left") == 0 else -1
    board.change(seat, status="wrecked", on_table=stays)
    broken, words = board.model(seat), _("Wrecked!")

    def drawing(t: float) -> Iterator[Shape]:
        left, rolled = 1 - phase(t, 0.85, 1), slowing(phase(t, 0.15, 0.85))
        yield from others
        if t < 0.25:
            yield from whole(effects.shaken(pose.turned(-side * 100 * t), size.sideways(5), 3 * t))
        else:
            yield from broken(pose, opacity=1 if stays else left)
        if rolled:
            at = polar(
                pose.point(-size.length / 3), size.length * 1.5 * rolled, pose.heading + side * (110 + 50 * rolled)
            )
            yield wheel_art(size).place(at, 900 * rolled, opacity=left)
        yield from effects.cloud(pose.centre, size.length, phase(t, 0.14, 0.65))
        yield from effects.spray(effects.SPLINTERS, pose.centre, size.length * 1.4, phase(t, 0.2, 1), 24)
        yield from effects.flash(pose.centre, size.length * 0.8, phase(t, 0.18, 0.38))
        yield from effects.callout(words, HARM, pose.centre, size.radius, view, phase(t, 0.3, 1), 1.7)

    cues = Cue("crack"), Cue("crash", 0.2), Cue("gasp", 0.3)
    return board.clip(1.8, drawing, side=sheets(board.game, board.after), cues=cues, still=0.8, is_news=True)


def _strike(board: Storyboard, blow: events.Attacked, words: str, is_last: bool = True, **damage: object) -> Clip:
    """The whip for the horses, and a hub against the car. The victim shows its damage from the moment of the hit."""
    size, view, tray = board.size, board.view, board.tray
    own, theirs, others = board.pose(blow.seat), board.pose(blow.target), board.others(blow.seat, blow.target)
    attacker, before = board.model(blow.seat), board.model(blow.target)
    board.change(blow.target, **damage)
    after, aim = board.model(blow.target), _aim(board, blow.part, theirs, own.centre)
    if not blow.damage:
        aim = between(own.centre, aim, 0.75)
    specks = effects.SPARKS if blow.part == "horses" else (*effects.SPLINTERS, *effects.SPARKS)
    over, colour = _over(board, blow.target, blow.seat), HARM if blow.damage else CLEAR
    ahead, aside = _lunge(size, own.local(aim)) if blow.part == "car" else (0, 0)
    veer = -math.copysign(7.5, aside) * (blow.part == "car")

    def drawing(t: float) -> Iterator[Shape]:
        since, lunge = phase(t, _HIT, 0.8), phase(t, 0, _HIT) ** 2 - eased(phase(t, _HIT, 0.6))
        yield from (*others, *attacker(own.moved(ahead * lunge, aside * lunge).turned(veer * lunge)))
        if blow.damage and since:
            yield from after(
                effects.shaken(theirs, size.sideways(4), since), effects.gait_at(t) if since < 0.7 else None
            )
            yield from effects.flash(aim, size.width * 0.55, phase(t, _HIT, 0.45))
            yield from effects.spray(specks, aim, size.length * 0.6, since, 10)
        else:
            yield from (*before(theirs), *effects.cloud(aim, size.width * 0.6, since))
        if blow.part == "horses":
            yield from effects.whip(size, own, aim, t / (2 * _HIT))
        yield from (*tray, *effects.callout(words, colour, over, 0, view, phase(t, _HIT, 1), 1.5))

    cue = Cue("whip") if blow.part == "horses" else Cue("crack" if blow.damage else "bump", _HIT)
    side = sheets(board.game, board.after) if is_last else None
    return board.clip(1.1, drawing, side=side, cues=(cue,), still=0.6, is_news=True)


def _lunge(size: ChariotSize, aim: Point) -> Point:
    """How far a chariot must go, ahead and aside, for its flank to reach a point: a rival may have dodged far off."""
    ahead, aside = aim
    gap = max(abs(aside) - size.width * 0.45, size.width * 0.15)
    return ahead - min(max(ahead, -size.length * 0.35), size.length * 0.1), math.copysign(gap, aside)


def _splinter(board: Storyboard, event: events.WheelDamaged, words: str) -> Clip:
    size, pose, view = board.size, board.pose(event.seat), board.view
    field, tray = board.others(), board.tray
    hub = pose.point(*resized((AXLE - 6, sign(event.side) * TRACK), size))

    def drawing(t: float) -> Iterator[Shape]:
        yield from (*field, *effects.spray(effects.SPLINTERS, hub, size.length * 0.6, t, 8), *tray)
        yield from effects.callout(words, HARM, pose.centre, size.radius * 0.7, view, t, 1.5)

    return board.clip(0.9, drawing, cues=(Cue("crack"),), still=0.6, is_news=True)


def _aim(board: Storyboard, part: Part, victim: Pose, attacker: Point) -> Point:
    """The middle of a part's nearer flank."""
    return victim.point(
        sum(board.size.span(part)) / 2, math.copysign(board.size.width * 0.4, victim.local(attacker)[1])
    )


def _over(board: Storyboard, seat: int, other: int) -> Point:
    """Where words about one of two chariots start from, so that they rise clear of both."""
    pose, rival = board.pose(seat), board.pose(other)
    if pose.y < rival.y - board.size.width / 2:
        return pose.x, pose.y - board.size.radius - board.view.width / 22
    return pose.x, pose.y + board.size.radius * 0.6


def _lay_tray(board: Storyboard, *seats: int) -> Bounds:
    """Its place in the view, on the side away from some chariots. A small screen is to keep both in sight."""
    view, fight = board.view, Bounds.around(board.pose(seat).centre for seat in seats)
    near = fight.centre
    width = view.width * 0.46
    height = width * dice.TRAY.height / dice.TRAY.width
    x = min(max(near[0], view.left + width * 0.55), view.right - width * 0.55)
    y = view.bottom + height * 0.56 if near[1] > view.centre[1] else view.top - height * 0.56
    place = Bounds.centred((x, y), width, height)
    board.focus = Bounds.around([*place.corners, *fight.grown(board.size.length).within(view).corners])
    return place
