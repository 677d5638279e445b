"""A whole round of a replay as one clip, with every chariot moving at once."""

from collections.abc import Callable, Iterator, Sequence

from auriga.core.i18n import _
from auriga.core.values import Event
from auriga.games.chariots import events
from auriga.games.chariots.display import traces
from auriga.games.chariots.display.clips import effects
from auriga.games.chariots.display.clips.driving import gliding
from auriga.games.chariots.display.clips.storyboard import Drawing, Storyboard
from auriga.geometry.path import Path
from auriga.geometry.pose import Pose
from auriga.scene.motion import phase
from auriga.scene.page import Clip
from auriga.scene.shapes import Shape
from auriga.scene.sound.cues import Cue, repeated

_SECONDS = 0.9
_STEPS = 16


def whole_round(board: Storyboard, happened: Sequence[Event]) -> Iterator[Clip]:
    moves = {event.seat: event for event in happened if isinstance(event, events.Moved)}
    if not moves:
        return
    others, size = board.others(*moves), board.size
    wakes, runners = zip(*(_run(board, moved) for moved in moves.values()), strict=True)
    contacts = [event.point for event in happened if isinstance(event, events.Crashed | events.Bumped)]

    def drawing(t: float) -> Iterator[Shape]:
        yield from others
        for each in (*wakes, *runners):
            yield from each(t)
        for point in contacts:
            yield from effects.flash(point, size.length * 0.7, phase(t, 0.7, 1))

    cues = (*repeated("hooves", effects.STRIDE_SECONDS / 2, _SECONDS), *([Cue("bump", 0.7)] if contacts else ()))
    yield board.clip(_SECONDS, drawing, caption=_("Round {number}", number=board.race.round), cues=cues)


def _run(board: Storyboard, moved: events.Moved) -> tuple[Drawing, Drawing]:
    """A chariot's trail and dust, and the chariot."""
    pose_at, model, stays = _course(board, moved), board.model(moved.seat), board.after.chariots[moved.seat].on_table
    dust, way = effects.dust(board.size, pose_at, 5), [pose_at(step / _STEPS).centre for step in range(_STEPS + 1)]
    return (
        lambda t: [traces.trail(board.size, moved.seat, (*way[: int(t * _STEPS) + 1], pose_at(t).centre)), *dust(t)],
        lambda t: model(pose_at(t), effects.gait_at(t * _SECONDS), 1 if stays else 1 - phase(t, 0.8, 1)),
    )


def _course(board: Storyboard, moved: events.Moved) -> Callable[[float], Pose]:
    """Its move, and at the last whatever else shifted it in the round: a dodge, a shunt or being set right."""
    path, end = Path.of(board.stage.templates, moved.start, moved.move), board.after.chariots[moved.seat].pose
    start, driven = board.pose(moved.seat), 1 if end == moved.end else 0.75

    def pose_at(t: float) -> Pose:
        pose = path.pose_at(moved.share * phase(t, 0, driven))
        if t > driven:
            return gliding(pose, end, phase(t, driven, 1))
        return gliding(start, pose, phase(t, 0, 0.25)) if start != moved.start else pose

    return pose_at
