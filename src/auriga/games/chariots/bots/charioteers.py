"""`novice`, `amateur` and `veteran`: drivers who misjudge, each with a temper of its own."""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from auriga.core.bots import Level
from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import N_, _
from auriga.core.values import Action
from auriga.games.chariots.bots.style import Beam, Error, Resolution, Style
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import ChariotsView

LEAST_TRAIT, USUAL_TRAIT, MOST_TRAIT = 1, 3, 5

_WORDS = (
    (N_("wary"), N_("daring")),
    (N_("peaceable"), N_("fierce")),
    (N_("free with the whip"), N_("sparing with the whip")),
    (N_("short-sighted"), N_("sharp-eyed")),
)
"""For little and for much of each trait."""


@dataclass(frozen=True, slots=True)
class Temper:
    """Four traits, each from 1 to 5.

    >>> temper = Temper.parse("5314")
    >>> temper.daring, temper.code, temper.words()
    (5, '5314', 'daring, free with the whip')
    """

    daring: int = USUAL_TRAIT
    """The more of it, the smaller the margin that it leaves for its error."""
    aggression: int = USUAL_TRAIT
    thrift: int = USUAL_TRAIT
    """How much it values its harness."""
    eye: int = USUAL_TRAIT
    """The more of it, the smaller its error."""

    @classmethod
    def drawn(cls, random: Random) -> Self:
        return cls(*(LEAST_TRAIT + int(random.random() * MOST_TRAIT) for _trait in _WORDS))

    @classmethod
    def parse(cls, code: str) -> Self:
        if len(code) != len(_WORDS) or not all(str(LEAST_TRAIT) <= digit <= str(MOST_TRAIT) for digit in code):
            text = _("{code} is not a temper. Give four digits from 1 to 5: daring, aggression, thrift and eye.")
            raise BadInput(text.format(code=quoted(code)))
        return cls(*map(int, code))

    @property
    def code(self) -> str:
        return "".join(map(str, astuple(self)))

    def words(self, count: int = 2) -> str:
        """Its most marked traits, in the user's language."""
        leanings = zip((trait - USUAL_TRAIT for trait in astuple(self)), _WORDS, strict=True)
        marked = sorted(leanings, key=lambda each: -abs(each[0]))[:count]
        return ", ".join(_(words[leaning > 0]) for leaning, words in marked if leaning) or _("even-tempered")


def _style(beam: Beam, moves: Resolution, noise: float, error: Error, rival_beam: Beam | None = None) -> Style:
    quick, plans = Beam(2, 1, 1), Resolution(1, 1)
    return Style(beam, beam, quick, plans, moves, noise, 1.0, noise, rival_beam, error=error)


STYLES = {
    "novice": _style(Beam(3, 2, 1), Resolution(1, 1), 1.5, Error(0.15, 3.0)),
    "amateur": _style(Beam(4, 3, 1), Resolution(1, 2), 0.7, Error(0.1, 2.0)),
    "veteran": _style(Beam(5, 6, 3), Resolution(2, 2), 0.2, Error(0.05, 1.0), Beam(2, 1, 1)),
}
"""Each level's driving, before its temper. The errors are a guess at people: 9, 6 and 3 mm with the usual set."""


@dataclass(frozen=True)
class Charioteer(Level):
    """One driver. A seat whose kind is a bare level, such as `veteran`, has its temper drawn from the match's seed.

    >>> Charioteer("veteran", Temper(daring=5)).kind
    'veteran/5333'
    """

    level: str
    temper: Temper | None = None

    @property
    def kind(self) -> str:
        """The kind of seat that it plays, as `--seats` and a save have it."""
        return self.level if self.temper is None else f"{self.level}/{self.temper.code}"

    def drawn(self, random: Random) -> "Charioteer":
        return replace(self, temper=self.temper or Temper.drawn(random))

    def given(self, code: str) -> "Charioteer":
        return replace(self, temper=Temper.parse(code))

    @cached_property
    def style(self) -> Style:
        usual, temper = STYLES[self.level], self.temper or Temper()
        return replace(
            usual,
            aggression=0.4 * (temper.aggression - LEAST_TRAIT),
            error=Error(*(amount * 1.2 ** (USUAL_TRAIT - temper.eye) for amount in usual.error)),
            margin=1.2 * 1.2 ** (USUAL_TRAIT - temper.daring),
            thrift=1.15 ** (temper.thrift - USUAL_TRAIT),
        )

    def __call__(self, game: Chariots, view: ChariotsView, random: Random) -> Action:
        from auriga.games.chariots.bots.misjudging import decide  # It loads numba, which only a race should wait for.

        return decide(self.style, game.circus, view, random)


CHARIOTEERS = {level: Charioteer(level) for level in STYLES}
