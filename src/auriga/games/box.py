"""Everything that comes with a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from auriga.core.bots import Bot, Level
from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.game import HUMAN, AnyGame, team_seats
from auriga.core.i18n import _
from auriga.core.options import BEST_EDITION, EDITION, settle
from auriga.games.contests import SeasonRules, TimeTrialRules
from auriga.games.lesson import AnyLesson
from auriga.scene.display import AnyDisplay
from auriga.scene.workbench import Editor, Workbench

_USUAL_PLAYERS = 4


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    rules: type[AnyGame]
    bots: Mapping[str, Bot]
    """`random`, `easy`, `bot` and `expert`, and any others."""
    display: Callable[[Any], AnyDisplay]
    editor: type[Editor[Any, Any]] | None = None
    practice: type[Workbench[Any, Any]] | None = None
    replay_keys: Callable[[Any], Mapping[str, object]] | None = None
    """More keys for a line of `auriga replay --json`, from the state after its action."""
    lessons: Sequence[AnyLesson] = ()
    """The tutorial, in order."""
    season: SeasonRules | None = None
    time_trial: TimeTrialRules | None = None
    first_rival: str = "bot"
    """The level that the menu seats until another is chosen: one that a newcomer can race with."""

    def set_up(
        self,
        kinds: Sequence[str],
        board: str | Path | None = None,
        options: Mapping[str, object] | None = None,
        templates: str | Path | None = None,
        layout: str | None = None,
    ) -> AnyGame:
        """The game on a shipped board or a file, with a seat for each kind of player."""
        value = self.rules.board_format.load(board, layout)
        return self.rules(value, team_seats(kinds), options, self.load_templates(templates, value))

    def for_people(self, board: Any, options: Mapping[str, object] | None = None) -> dict[str, object]:
        """The options for a game that people play, test or print: the best edition, unless another is asked for."""
        has_editions = any(option.key == EDITION for option in self.rules.option_list)
        best = {EDITION: BEST_EDITION} if has_editions else {}
        return {**best, **({} if board is None else self.rules.rules_of(board)), **(options or {})}

    def warnings(self, options: Mapping[str, object], templates: Any) -> list[str]:
        """What is odd about some options, on any board."""
        return self.rules.warnings_of(settle(self.rules.option_list, options), templates)

    def why_not_start(self, board: Any) -> list[str]:
        """What keeps a sound board from being played as its own file sets it up. Other seats or templates may do."""
        try:
            self.rules(board, team_seats(["bot"] * self.players(board)), self.for_people(board))
        except BadInput as error:
            return str(error).splitlines()
        return []

    def showpiece(self, board: Any, templates: Any = None) -> AnyGame:
        """The game on a board with the fewest seats, for when only the board is to be drawn."""
        return self.rules(board, team_seats(["bot"] * self.rules.seat_counts[0]), self.for_people(board), templates)

    def warm_up(self) -> None:
        """Compile or load what the game and its bots need, before any board has been chosen."""
        display = self.display(self.showpiece(self.rules.board_format.load()))
        display.warm_up()
        display.rehearse()

    def load_templates(self, name_or_file: str | Path | None, board: Any = None) -> Any:
        """The template set that is named, or else the board's own, or else the usual one; None if the game has none."""
        if self.rules.templates_format is not None:
            own = self.rules.templates_of(board) if name_or_file is None and board is not None else None
            return own or self.rules.templates_format.load(name_or_file)
        if name_or_file is not None:
            raise BadInput(_("{game} has no templates; leave out --templates.", game=self.rules.name))
        return None

    def players(self, board: Any = None) -> int:
        """The field that a board's file names, or else the usual one."""
        own = None if board is None else self.rules.players_of(board)
        return own or min(_USUAL_PLAYERS, self.rules.seat_counts[-1])

    def kind(self, text: str) -> str:
        """A kind of player as a user typed it: `human`, one of our bots, or `package.module:Name`."""
        if "/" in text and ":" not in text:
            return self._one_of_a_level(text).kind
        return text.strip() if ":" in text else parsers.word([HUMAN, *self.bots])(text)

    def bot(self, kind: str) -> Bot:
        """One of our bots, or the user's own. That one is imported: never pass a kind that a file gave."""
        return _import_bot(kind) if ":" in kind else self.shipped_bot(kind)

    def shipped_bot(self, kind: str) -> Bot:
        """One of our bots, or one player of a level, such as `veteran/5314`. Raises `BadInput` for any other kind."""
        return self._one_of_a_level(kind) if "/" in kind else self.bots[parsers.word(self.bots)(kind)]

    def bots_for(self, kinds: Iterable[str]) -> dict[str, Bot]:
        """All our bots, with those players of a level that are among some kinds."""
        bots = dict(self.bots)
        for kind in kinds:
            with suppress(BadInput):
                bots[kind] = self.shipped_bot(kind)
        return bots

    def _one_of_a_level(self, kind: str) -> Level:
        name, _slash, code = kind.partition("/")
        level = self.bots[parsers.word(self.bots)(name)]
        if not isinstance(level, Level):
            raise BadInput(_("{bot} has no tempers; leave out the / and what follows it.", bot=quoted(name.strip())))
        return level.given(code.strip())


def _import_bot(kind: str) -> Bot:
    module, _colon, name = kind.partition(":")
    try:
        found = getattr(import_module(module), name)
        bot: Bot = found() if isinstance(found, type) else found
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        raise BadInput(_("Bot {bot} cannot be loaded: {reason}", bot=quoted(kind, 200), reason=reason)) from error
    if not callable(bot):
        raise BadInput(_("Bot {bot} must be callable as bot(game, view, random).", bot=quoted(kind, 200)))
    return bot
