"""How each chariot's race went, for the result: its gap, its lap times and its damage."""

from collections.abc import Sequence
from itertools import pairwise

from auriga.core.i18n import _, ngettext, pgettext
from auriga.games.chariots import events
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules.standings import laps_driven
from auriga.games.chariots.state import ChariotsView
from auriga.scene.display import Seen
from auriga.scene.page import Meter, Sheet

History = Sequence[Seen[ChariotsView]]


def summaries(game: Chariots, history: History) -> list[Sheet]:
    return [
        Sheet(seat, each.name, _gap(game, history, seat), _figures(history, seat), _lap_note(lap_times(history, seat)))
        for seat, each in enumerate(game.seats)
    ]


def lap_times(history: History, seat: int) -> list[int]:
    """In rounds. A lap that was undone by crossing the line backwards counts from when it was done again."""
    ends: list[int] = []
    for seen in history:
        laps = max(seen.view.race.chariots[seat].laps, 0)
        ends = ends[:laps] + [seen.round] * (laps - len(ends))
    return [end - start for start, end in pairwise([0, *ends])]


def _lap_note(times: Sequence[int]) -> str:
    return _("Rounds for each lap: {times}", times=" · ".join(map(str, times))) if times else ""


def _gap(game: Chariots, history: History, seat: int) -> str:
    race = history[-1].view.race
    if seat in race.wrecks:
        return _("wrecked in round {number}", number=_left_in(history, seat))
    if seat not in race.finishers:
        short = max(game.board.laps - laps_driven(game.circus.course, race.chariots[seat]), 0.01)
        return _("{laps:.2f} laps short", laps=short)
    if seat == race.finishers[0]:
        return ngettext("{n} round", "{n} rounds", _left_in(history, seat))
    behind = _left_in(history, seat) - _left_in(history, race.finishers[0])
    return ngettext("+{n} round", "+{n} rounds", behind) if behind else _("in the same round")


def _left_in(history: History, seat: int) -> int:
    """The round in which a chariot finished or was wrecked."""
    return next(seen.round for seen in history if not seen.view.race.chariots[seat].is_running)


def _figures(history: History, seat: int) -> tuple[Meter, ...]:
    happened = [event for seen in history for event in seen.events]
    blows = [event for event in happened if isinstance(event, events.Attacked) and event.seat == seat]
    first, last = (history[end].view.race.chariots[seat] for end in (0, -1))
    taken = last.horse_damage - first.horse_damage + sum(first.wheels) - sum(last.wheels)
    crashes = sum(isinstance(event, events.Crashed) and event.seat == seat for event in happened)
    return (
        Meter(_("Top speed"), max(seen.view.race.chariots[seat].speed for seen in history)),
        Meter(pgettext("chariot result", "Crashes"), crashes),
        Meter(pgettext("chariot result", "Attacks"), len(blows)),
        Meter(_("Damage done"), sum(blow.damage for blow in blows)),
        Meter(_("Damage taken"), taken),
    )
