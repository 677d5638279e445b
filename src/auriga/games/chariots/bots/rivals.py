"""A season's rivals, named after charioteers of Rome. Each has the same temper in every season."""

from auriga.core.i18n import _
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.bots.charioteers import STYLES, Temper
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules import words
from auriga.games.chariots.rules.factions import kept_faction
from auriga.games.chariots.state import ChariotsView
from auriga.games.contests import Rival, SeasonRules

RIVALS = (
    Rival("Scorpus", "5433"),
    Rival("Diocles", "3345"),
    Rival("Musclosus", "3523"),
    Rival("Crescens", "4313"),
    Rival("Fuscus", "1343"),
    Rival("Thallus", "3532"),
    Rival("Eutyches", "3134"),
    Rival("Polydus", "2353"),
)


def _kept(game: Chariots, view: ChariotsView, seat: int) -> tuple[int, ...]:
    """A race without factions leaves a seat's as it was."""
    return view.race.chariots[seat].faction.qualities if game.circus.rules.factions else game.seats[seat].kept


def _is_wrecked(view: ChariotsView, seat: int) -> bool:
    return seat in view.race.wrecks


def _faction_in_words(kept: tuple[int, ...]) -> str:
    return _("Faction: {faction}.", faction=words.faction_name(kept_faction(kept) or Faction()))


def _temper_in_words(code: str, races: int) -> str:
    return Temper.parse(code).words(min(races, 2))


SEASON = SeasonRules(RIVALS, tuple(STYLES), {"factions": True}, _kept, _is_wrecked, _faction_in_words, _temper_in_words)
