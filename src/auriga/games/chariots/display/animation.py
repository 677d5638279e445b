"""An action's events, played out one after another."""

from collections.abc import Iterator, Sequence

from auriga.core.values import Event
from auriga.games.chariots import events
from auriga.games.chariots.display.clips import ceremony, driving, fighting, plans
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.scene.page import Clip


def clips(board: Storyboard, happened: Sequence[Event]) -> Iterator[Clip]:
    """Of one action. Each starts where the last one ended."""
    shown = [event for event in happened if isinstance(event, events.PlanShown)]
    if len(shown) > 1:
        yield plans.reveal(board, shown)
    blow = next((event for event in happened if isinstance(event, events.Attacked)), None)
    if blow is not None:
        fighters = [race.chariots[seat] for race in (board.race, board.after) for seat in (blow.seat, blow.target)]
        board.close_in_for_dice([each.pose.centre for each in fighters])
    finishes = any(isinstance(event, events.Finished) for event in happened)
    for event in happened:
        told, board.caption = board.caption, board.game.narrate(event) or board.caption
        yield from _of_driving(board, event, finishes)
        yield from _of_fighting(board, event, blow, told)
    outcome = board.game.outcome(board.after)
    if outcome is not None and outcome.winner is not None and len(outcome.ranking) > 1:
        yield ceremony.podium(board, outcome)


def _of_driving(board: Storyboard, event: Event, finishes: bool) -> Iterator[Clip]:
    match event:
        case events.Moved():
            yield driving.drive(board, event, finishes)
        case events.Bumped():
            yield driving.bump(board, event)
        case events.Shunted():
            yield driving.shunt(board, event)
        case events.Crashed():
            yield driving.crash(board, event)
        case events.SetRight() | events.Dodged():
            yield driving.step_aside(board, event)
        case events.LapDone():
            yield ceremony.lap(board, event)
        case events.Finished():
            yield ceremony.finish(board, event)


def _of_fighting(board: Storyboard, event: Event, blow: events.Attacked | None, told: str) -> Iterator[Clip]:
    match event:
        case events.Challenged():
            yield fighting.challenge(board, event)
        case events.Attacked():
            yield from fighting.roll(board, event)
        case events.HorsesHurt() if blow is not None:
            yield fighting.hurt_horses(board, blow, event)
        case events.WheelDamaged():
            yield from fighting.damage_wheel(board, blow, event, told)
        case events.Wrecked():
            yield fighting.wreck(board, event)
