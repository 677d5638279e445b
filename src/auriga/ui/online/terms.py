"""Choosing a table's terms, and saying them in words."""

import math

from auriga.core.i18n import _, ngettext
from auriga.core.values import replace
from auriga.host.setup import Terms
from auriga.scene.page import Label, Stepper
from auriga.ui.frame import do, stepped

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_DECISION_SECONDS = (None, 30, _MINUTE, 2 * _MINUTE, 5 * _MINUTE, _HOUR, _DAY, 3 * _DAY)
_AWAY_SECONDS = (2 * _MINUTE, 10 * _MINUTE, _HOUR, None)


class TermsForm:
    def __init__(self) -> None:
        self.terms = Terms()

    def steppers(self) -> tuple[Stepper, ...]:
        terms = self.terms
        limit = _("no limit") if terms.decision_seconds is None else duration(terms.decision_seconds)
        away = _("as long as it takes") if terms.away_seconds is None else duration(terms.away_seconds)
        return (
            Stepper(_("Time to decide"), limit, do(self._step_limit), _("Then a bot stands in, until they are back.")),
            Stepper(
                _("Wait for the absent"),
                away,
                do(self._step_away),
                _("Then a bot stands in. For a game over several days, wait as long as it takes."),
            ),
            Stepper(_("Hints"), _("on") if terms.hints else _("off"), do(self._switch_hints)),
        )

    def _step_limit(self, steps: int) -> None:
        seconds = stepped(_DECISION_SECONDS, self.terms.decision_seconds, steps)
        is_slow_game = seconds is not None and seconds >= _HOUR
        self.terms = replace(self.terms, decision_seconds=seconds, **({"away_seconds": None} if is_slow_game else {}))

    def _step_away(self, steps: int) -> None:
        self.terms = replace(self.terms, away_seconds=stepped(_AWAY_SECONDS, self.terms.away_seconds, steps))

    def _switch_hints(self, _steps: int) -> None:
        self.terms = replace(self.terms, hints=not self.terms.hints)


def in_words(terms: Terms) -> Label:
    limit, away = terms.decision_seconds, terms.away_seconds
    sentences = (
        _("There is no time limit.") if limit is None else _("A decision may take {time}.", time=duration(limit)),
        _("The table waits for whoever is away.")
        if away is None
        else _("A bot stands in for whoever is away for {time}.", time=duration(away)),
        "" if terms.hints else _("This table plays without hints."),
    )
    return Label(" ".join(filter(None, sentences)), "muted")


def duration(seconds: float) -> str:
    """
    >>> [duration(seconds) for seconds in (29.2, 60, 100, 7000, 86400, 3 * 86400)]
    ['30 s', '1 min', '100 s', '117 min', '1 day', '3 days']
    """
    seconds = math.ceil(seconds)
    if seconds >= 2 * _DAY or seconds == _DAY:
        return ngettext("{n} day", "{n} days", round(seconds / _DAY))
    if seconds >= 2 * _HOUR or seconds == _HOUR:
        return _("{hours} h", hours=round(seconds / _HOUR))
    if seconds >= 2 * _MINUTE or seconds == _MINUTE:
        return _("{minutes} min", minutes=round(seconds / _MINUTE))
    return _("{seconds} s", seconds=seconds)
