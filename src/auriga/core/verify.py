"""Checking a recorded match against today's rules."""

import json
import math
from textwrap import shorten
from typing import Any, NamedTuple

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.match import Match, Step
from auriga.core.values import plain

TOLERANCE = 1e-3
"""How far a recorded pose may be from the rules' own, in millimetres or degrees: machines round differently."""
_MOST_SHOWN = 120


class Disagreement(NamedTuple):
    number: int
    text: str


def disagreement(match: Match) -> str | None:
    """Play every action again, and say where the rules first differ from the record, if they do."""
    found = first_disagreement(match)
    return found.text if found else None


def first_disagreement(match: Match) -> Disagreement | None:
    again = Match(match.game, match.seed)
    for number, recorded in enumerate(match.steps):
        state, events = match.game.corrected(recorded.state, recorded.events)
        recorded = recorded._replace(state=state, events=tuple(events))
        try:
            if recorded.seat is not None and recorded.action is not None:
                again.act(recorded.seat, recorded.action)
        except IllegalAction as error:
            return Disagreement(number, _("Action {number} is illegal. {reason}", number=number, reason=error))
        if found := _difference(_parts(recorded), _parts(again.steps[-1]), ""):
            key, stored, ruled = found
            text = _(
                "Action {number} (round {round}): the save has {key} = {stored}, but the rules give {ruled}.",
                number=number,
                round=recorded.round,
                key=key.lstrip("."),
                stored=shorten(json.dumps(stored), _MOST_SHOWN, placeholder="…"),
                ruled=shorten(json.dumps(ruled), _MOST_SHOWN, placeholder="…"),
            )
            return Disagreement(number, text)
        again.steps[-1] = recorded  # So that tiny differences do not add up.
    return None


def _parts(step: Step) -> Any:
    return plain(step._asdict())


def _difference(stored: Any, ruled: Any, key: str) -> tuple[str, Any, Any] | None:
    if stored == ruled:
        return None
    if isinstance(stored, dict) and isinstance(ruled, dict) and stored.keys() == ruled.keys():
        inner = (_difference(stored[name], ruled[name], f"{key}.{name}") for name in stored)
    elif isinstance(stored, list) and isinstance(ruled, list) and len(stored) == len(ruled):
        inner = (_difference(a, b, f"{key}[{n}]") for n, (a, b) in enumerate(zip(stored, ruled, strict=True)))
    elif isinstance(stored, int | float) and isinstance(ruled, int | float) and _close(stored, ruled):
        return None
    else:
        return key, stored, ruled
    return next(filter(None, inner), None)


def _close(stored: float, ruled: float) -> bool:
    low, high = sorted((stored, ruled))
    same_heading = 0 <= low <= TOLERANCE and 360 - TOLERANCE <= high < 360
    return math.isclose(low, high, abs_tol=TOLERANCE) or same_heading
