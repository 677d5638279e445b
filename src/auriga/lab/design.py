"""A design to test: a board with its templates, rules and bots, which may or may not be fit to race."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from auriga.core.errors import BadInput
from auriga.core.game import AnyGame, team_seats
from auriga.core.options import settle
from auriga.games.box import Box
from auriga.games.registry import open_box
from auriga.lab.profile import Profile, profile_for

if TYPE_CHECKING:
    from auriga.geometry.survey.survey import Survey

MIXED = "mixed"
"""The kind of every seat in a design that is raced by each of its game's fields in turn."""


@dataclass(frozen=True)
class Design:
    """Raises `BadInput` for a rule that the game does not have. What is wrong with the board is in `problems`."""

    box: Box
    board: Any
    """None if its file could not be read whole."""
    kinds: tuple[str, ...]
    rules: Mapping[str, object]
    templates: Any
    file_problems: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        settle(self.box.rules.option_list, self.rules)

    @classmethod
    def of(cls, game: AnyGame) -> "Design":
        return cls(
            open_box(game.name), game.board, tuple(seat.kind for seat in game.seats), game.options, game.templates
        )

    def mixed(self, players: int | None = None) -> "Design":
        return replace(self, kinds=(MIXED,) * (players or len(self.kinds)))

    @property
    def is_mixed(self) -> bool:
        return set(self.kinds) == {MIXED}

    @property
    def name(self) -> str:
        return str(getattr(self.board, "name", ""))

    @property
    def profile(self) -> Profile:
        return profile_for(self.box.rules.name)

    @cached_property
    def survey(self) -> "Survey | None":
        """The geometry checks, for a game that has them."""
        if self.profile.survey is None or self.board is None:
            return None
        return self.profile.survey(self.board, self.templates, len(self.kinds))

    @cached_property
    def game(self) -> AnyGame | None:
        """None if it cannot be raced."""
        return None if self.problems else self._set_up(self.kinds)

    @cached_property
    def fields(self) -> dict[str, AnyGame]:
        """The game with each field's bots in its seats, by the field's name."""
        if self.game is None:
            return {}
        if not self.is_mixed:
            return {",".join(dict.fromkeys(self.kinds)): self.game}
        return {level: self._set_up([level] * len(self.kinds)) for level in self.profile.fields}

    @property
    def problems(self) -> list[str]:
        """Why it cannot be raced, and then the nearest sizes that would do."""
        problems = list(self.file_problems)
        if self.survey is not None and not self.survey.raceable:
            failed = (check.text for check in self.survey.checks() if not check.passed)
            problems += [text for text in failed if not any(told.endswith(text) for told in self.file_problems)]
            problems += [remedy.text for remedy in self.survey.remedies()]
        if not problems:
            try:
                self._set_up(self.kinds)
            except BadInput as error:
                return str(error).splitlines()
        return problems

    def _set_up(self, kinds: Sequence[str]) -> AnyGame:
        return self.box.rules(self.board, team_seats(kinds), self.rules, self.templates)
