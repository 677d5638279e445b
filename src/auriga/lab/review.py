"""The lab's report on games that were really played, beside the bots' races on the same design."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

import msgspec

from auriga.core.errors import BadInput
from auriga.core.game import AnyGame
from auriga.core.i18n import _, ngettext
from auriga.core.match import Match
from auriga.lab.design import MIXED, Design
from auriga.lab.figures import written
from auriga.lab.profile import profile_for
from auriga.lab.report import Notes, Report, topics_of
from auriga.lab.verdict.power import races_to_show
from auriga.lab.verdict.sample import Sample

PLAYTESTS = "playtests"
"""The name of a review's one field."""


@dataclass(slots=True)
class _Group:
    """The saves of one design."""

    game: AnyGame
    notes: dict[str, Notes] = field(default_factory=dict)
    """By the save's path."""
    lineups: set[tuple[str, ...]] = field(default_factory=set)


class Review(Report):
    """Of the design that most of some saves share. Raises `BadInput` if none is of a finished game.

    Race its `bots` before showing it.
    """

    def __init__(self, saves: Iterable[tuple[str, Match]], *, with_heat: bool = False) -> None:
        self.left_out: list[str] = []
        """For each save that does not count, its path and the reason."""
        group = self._most_played(saves, with_heat)
        kinds = next(iter(group.lineups)) if len(group.lineups) == 1 else (MIXED,) * len(group.game.seats)
        design = replace(Design.of(group.game), kinds=kinds)
        if design.game is None:
            raise BadInput("\n".join(design.problems))
        super().__init__(design, with_heat=with_heat)
        self.fields = {PLAYTESTS: Sample(design.game, design.profile.topics)}
        for notes in group.notes.values():
            self.add(PLAYTESTS, notes)
        self.first_seed = None
        self.bots = Report(design.mixed())

    @property
    def blatant_rate(self) -> float:
        """A win rate that any review worth reading would notice: twice a place's share, or 75% of two players' wins."""
        return min(2 / len(self.design.kinds), 0.75)

    @property
    def is_too_few(self) -> bool:
        return self.distinct < self._enough

    def caveats(self) -> Iterator[str]:
        if self.is_too_few:
            yield ngettext(
                "{n} race is too few to judge by: it takes about {enough} to notice a grid place that wins {rate}.",
                "{n} races are too few to judge by: it takes about {enough} to notice a grid place that wins {rate}.",
                self.distinct,
                enough=self._enough,
                rate=written(self.blatant_rate, "rate"),
            )
        yield from super().caveats()

    def scope(self) -> str:
        return _("These findings speak of those who played. If some always started in front, skill looks like bias.")

    def columns(self) -> Mapping[str, Sample]:
        return {_("Playtests"): self, _("Bots' races"): self.bots}

    def conditions(self) -> str:
        played = ngettext("{n} playtest, from its save.", "{n} playtests, from their saves.", self.races)
        return played + " " + _("Beside them, the bots: {races}", races=self.bots.conditions())

    def as_json(self) -> dict[str, object]:
        more = {"too_few": self.is_too_few, "bots": self.bots.as_json(), "interrupted": self.bots.interrupted}
        return super().as_json() | more | {"left_out": self.left_out}

    @property
    def _enough(self) -> int:
        return races_to_show(len(self.design.kinds), self.blatant_rate) if len(self.design.kinds) > 1 else 0

    def _most_played(self, saves: Iterable[tuple[str, Match]], with_heat: bool) -> _Group:
        groups: dict[bytes, _Group] = {}
        for path, match in saves:
            game = match.game
            if match.outcome is None:
                self.left_out.append(_("{path}: left out, since its game is not over.", path=path))
                continue
            design = msgspec.json.encode((game.name, game.board, game.templates, game.options, len(game.seats)))
            group = groups.setdefault(design, _Group(game))
            group.notes[path] = Notes.of(
                profile_for(game.name).until_won(match), topics_of(game.name, with_heat=with_heat)
            )
            group.lineups.add(tuple(seat.kind for seat in game.seats))
        if not groups:
            raise BadInput("\n".join([*self.left_out, _("There is no save of a finished game to review.")]))
        most, *others = sorted(groups.values(), key=lambda group: -len(group.notes))
        text = _("{path}: left out, since its board, rules or number of players differ from those of {first}.")
        self.left_out += (
            text.format(path=path, first=next(iter(most.notes))) for each in others for path in each.notes
        )
        return most
