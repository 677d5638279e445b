"""Whether the factions of the advanced game are a match for each other (A24)."""

from collections.abc import Iterator

from auriga.core.dice import generator
from auriga.core.game import AnyGame
from auriga.core.i18n import N_, _
from auriga.core.match import Match
from auriga.games.chariots.actions import Faction, PickFaction
from auriga.games.chariots.rules.factions import full_factions
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.rules.words import faction_name
from auriga.lab.batch import Result
from auriga.lab.figures import Section, Stat, written
from auriga.lab.stats import Rate
from auriga.lab.topic import Topic
from auriga.lab.verdict.claims import Claim

QUALITIES = Faction.__struct_fields__

Note = tuple[tuple[Faction, ...], int | None]


def deal(match: Match) -> None:
    """Give each seat a faction by lot. Left to choose, bots would tell us only of their favourites."""
    dealt = full_factions(Rulebook.of(match.game.options, match.game.templates))
    lot = generator(match.seed, 0, "factions")
    while match.state.phase == "faction":
        match.act(match.to_act[0], PickFaction(dealt[int(lot.random() * len(dealt))]))


class Factions(Topic[Note]):
    """Each chariot counts as a try. Two of one faction cannot both win, which only makes the intervals cautious."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        rules = Rulebook.of(game.options, game.templates)
        self._most = min(rules.most_quality, rules.faction_points)
        self._factions = {faction: Rate() for faction in full_factions(rules)}
        self._qualities = {quality: Rate() for quality in QUALITIES}
        """Of the chariots that have the most points in it."""
        self._applies = bool(game.options["factions"])

    @staticmethod
    def note(match: Match) -> Note:
        return tuple(chariot.faction for chariot in match.state.chariots), Result.of(match).winner

    def add(self, note: Note) -> None:
        factions, winner = note
        for seat, faction in enumerate(factions if self._applies and winner is not None else ()):
            self._factions.setdefault(faction, Rate()).add(seat == winner)  # People may leave points unspent.
            for quality, points in zip(QUALITIES, faction.qualities, strict=True):
                if points == self._most:
                    self._qualities[quality].add(seat == winner)

    def sections(self) -> Iterator[Section]:
        if not self._applies:
            return
        fair = 1 / len(self.game.seats)
        qualities = tuple(
            Stat.of(quality, _best_at(quality, self._most), rate).titled(
                _("Wins with {quality}", quality=_best_at(quality, self._most))
            )
            for quality, rate in self._qualities.items()
        )
        yield Section("win_rate_by_quality", _("Win rate by best quality"), qualities, fair=fair)
        ranked = sorted(self._factions.items(), key=lambda each: -each[1].value)
        factions = tuple(Stat.of("".join(map(str, each.qualities)), faction_name(each), rate) for each, rate in ranked)
        yield Section("win_rate_by_faction", _("Win rate by faction"), factions, fair=fair)

    def claims(self) -> Iterator[Claim]:
        if not self._applies or len(self.game.seats) == 1:
            return
        fair = 1 / len(self.game.seats)
        of_quality = N_("Factions with {name} win {rate}, where {fair} would be fair.")
        of_faction = N_("The faction of {name} wins {rate}, where {fair} would be fair.")
        for message, name, rate in (
            *((of_quality, _best_at(quality, self._most), rate) for quality, rate in self._qualities.items()),
            *((of_faction, faction_name(faction), rate) for faction, rate in self._factions.items()),
        ):
            text = _(message, name=name, rate=written(rate.value, "rate"), fair=written(fair, "rate"))
            yield Claim(_("Wins with {quality}", quality=name), rate, "either", fair, text)


def _best_at(quality: str, most: int) -> str:
    return faction_name(Faction(**{quality: most}))
