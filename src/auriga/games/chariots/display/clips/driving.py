"""A move, and the bump or crash that may end it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from auriga.core import values
from auriga.games.chariots import events
from auriga.games.chariots.display import traces
from auriga.games.chariots.display.clips import effects
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.games.chariots.display.decisions import laid
from auriga.geometry.path import Path
from auriga.geometry.pose import Pose
from auriga.scene.motion import between, eased, phase, slowing, turning
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Scene, Shape
from auriga.scene.sound.cues import Cue, repeated

_LENGTHS_A_SECOND, _IN_CLOSE_UP = 13, 8
_CLOSE_UP = 10
_CLOSING_SECONDS = 0.3


def drive(board: Storyboard, moved: events.Moved, finishes: bool) -> Clip:
    """The camera goes close for a crash or a finish, and stays with a person for their own move."""
    stage, size, seat = board.stage, board.size, moved.seat
    path, plan = Path.of(stage.templates, moved.start, moved.move), board.race.chariots[seat].plan
    lengths = min(max(path.length * moved.share / size.length, 0), 20)
    crashes = not finishes and moved.stopped_by not in (None, "chariot")
    if finishes:
        last_stretch = [path.pose_at(moved.share * max(1 - 3 / (lengths or 1), 0)).centre, moved.end.centre]
        board.close_in(stage.close_up(last_stretch, _CLOSE_UP), last_stretch)
    elif crashes or board.game.seats[seat].is_human:
        way = [path.pose_at(moved.share * step / 4).centre for step in range(5)]
        board.close_in(stage.close_up(way), way)
    seconds = 0.55 + lengths / _IN_CLOSE_UP if board.focus else 0.25 + lengths / _LENGTHS_A_SECOND
    is_whipped = plan is not None and plan.order in ("whip", "urge")

    def share_at(t: float) -> float:
        # A chariot that hits something does not slow down for it.
        return moved.share * (t * (1 + t) / 2 if moved.stopped_by and not finishes else eased(t))

    others, model = board.others(seat), board.model(seat)
    dust = effects.dust(size, lambda t: path.pose_at(share_at(t)), round(4 + 2 * lengths))
    ruts = traces.Ruts(stage.templates, moved)

    def drawing(t: float) -> Iterator[Shape]:
        pose = path.pose_at(share_at(t))
        yield laid.template(stage.templates, moved.start, moved.move, min(0.75, 2.5 * (1 - t)))
        yield from ruts.up_to(share_at(t))
        yield from (*others, *dust(t), *model(pose, effects.gait_at(t * seconds) if t < 1 else None))
        if is_whipped:
            yield from effects.whip(size, pose, pose.point(size.length * 0.4, size.width * 0.3), t * seconds / 0.35)

    cues = (*repeated("hooves", effects.STRIDE_SECONDS, seconds), *([Cue("whip")] if is_whipped else ()))
    clip = board.clip(seconds, drawing, cues=cues)
    if crashes:
        board.close_in_for_dice([moved.end.centre])
        clip = _closing_in(clip, board.view)
    board.change(seat, pose=moved.end)
    board.ground += ruts.up_to(moved.share)
    return clip


def _closing_in(clip: Clip, view: Bounds) -> Clip:
    """The whole run is seen, and the camera arrives at the wall with the chariot."""
    moment = 1 - _CLOSING_SECONDS / clip.seconds
    return replace(clip, frame=lambda t: clip.frame(t) if t < moment else values.replace(clip.frame(t), bounds=view))


def bump(board: Storyboard, event: events.Bumped) -> Clip:
    size, others = board.size, board.others(event.seat, event.other)
    jolted = [(board.model(seat), board.pose(seat), way) for seat, way in ((event.seat, 1), (event.other, -1))]

    def drawing(t: float) -> Iterator[Shape]:
        yield from (*effects.cloud(event.point, size.width, t), *others)
        for model, pose, way in jolted:
            yield from model(effects.shaken(pose, way * size.sideways(3), t))
        yield from effects.flash(event.point, size.width * 0.8, phase(t, 0, 0.7))

    return board.clip(0.5, drawing, cues=(Cue("bump"),), still=0.3)


def crash(board: Storyboard, event: events.Crashed) -> Clip:
    """The faster it was, the more flies. The camera shakes too."""
    size, seat, force = board.size, event.seat, min(max(event.speed, 1), 6) / 6
    others, model, pose, view = board.others(seat), board.model(seat), board.pose(seat), board.view
    recoil = -size.length * 0.14 * force

    def drawing(t: float) -> Iterator[Shape]:
        thrown = pose.moved(recoil * math.sin(math.pi * slowing(t)))
        yield from (*others, *model(effects.shaken(thrown, size.sideways(5), t)))
        yield from effects.cloud(event.point, size.length * (0.5 + 0.4 * force), t)
        yield from effects.flash(event.point, size.length * 0.6, phase(t, 0, 0.3))
        yield from effects.spray(effects.SPLINTERS, event.point, size.length * (0.7 + 0.6 * force), t, 18)

    clip = board.clip(0.9, drawing, cues=(Cue("crash"), Cue("gasp", 0.2)), still=0.2)

    def frame(t: float) -> Scene:
        shake = view.width / 110 * force * (1 - phase(t, 0, 0.4))
        return values.replace(clip.frame(t), bounds=view.moved((shake * math.sin(60 * t), shake * math.sin(83 * t))))

    return replace(clip, frame=frame)


def shunt(board: Storyboard, event: events.Shunted) -> Clip:
    path = Path.of(board.stage.templates, event.start, event.leg)
    return _carry(board, event.seat, 0.3, lambda t: path.pose_at(event.share * slowing(t)), event.end)


def step_aside(board: Storyboard, event: events.SetRight | events.Dodged) -> Clip:
    clip = _carry(board, event.seat, 0.45, lambda t: gliding(event.start, event.end, eased(t)), event.end)
    return replace(clip, cues=(Cue("hooves"),))


def gliding(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(*between(start.centre, end.centre, share), turning(start.heading, end.heading, share))


def _carry(board: Storyboard, seat: int, seconds: float, pose_at: Callable[[float], Pose], end: Pose) -> Clip:
    others, model, dust = board.others(seat), board.model(seat), effects.dust(board.size, pose_at, 4)
    board.change(seat, pose=end)
    return board.clip(
        seconds, lambda t: [*dust(t), *others, *model(pose_at(t), effects.gait_at(t * seconds) if t < 1 else None)]
    )
