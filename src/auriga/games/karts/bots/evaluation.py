"""Scoring a seat's options, in turns gained."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

from auriga.core.values import put, replace
from auriga.games.karts.actions import Play
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.bots.solo import odds_to_reach, solo_model_of
from auriga.games.karts.events import Shove
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import aim, placement
from auriga.games.karts.rules.cards import CARDS, DECK, SHIELDS, CardName
from auriga.games.karts.state import Kart, KartsView, Race

_WORTH: dict[CardName, tuple[float, float]] = {
    "tacks": (0, 0.6),
    "triple_tacks": (0, 0.9),
    "fog_bank": (0, 1.8),
    "blackout": (0, 3.2),
    "grappling_hook": (0.2, 0.4),
    "puck": (0, 0.9),
    "triple_puck": (0, 1.1),
    "drone": (0, 1.4),
    "triple_drone": (0, 2.0),
    "leader_seeker": (0, 2.4),
    "flare_gun": (0, 1.8),
    "shockwave": (0, 0.7),
    "powder_keg": (0, 1.6),
    "slingshot": (0, 1.4),
    "turbo": (1.0, 0),
    "triple_turbo": (1.5, 0),
    "long_turbo": (2.9, 0),
    "battering_ram": (3.0, 1.2),
    "force_field": (3.0, 1.2),
}
"""About what a card does in a race: the turns that it gains its holder, and those that it costs the rivals."""
_SHIELD_WORTH = 0.1
_RIVAL_CARD_WORTH = 0.5
_USUAL_SETBACK = 2
_UNBLOCKED = 0.6
"""How often a hit on a kart that holds a card gets through."""


@dataclass(frozen=True, slots=True)
class Style:
    """How much of the race a bot takes into account."""

    weighs_later_rolls: bool = False
    """Whether it weighs all its later rolls, and not just the distance left."""
    weighs_harm: bool = False
    """Whether it works out what a push or a projectile costs its victim. Else every hit counts alike."""
    threat_scale: float = 0
    """With 0 every rival matters alike. Else this is how many turns of a lead make a rival e times the threat."""
    patience: float = 1
    """The share of a card's usual worth that it expects to get by waiting."""
    plans_cards: bool = False
    """Whether it drives to where its card can hit, and spends the card before the next question square."""


@cache
def card_worth(card: CardName | None, rivals: int) -> float:
    """A card's usual worth, or the mean of the deck's."""
    if card is None:
        return sum(card_worth(each, rivals) for each in DECK) / len(DECK)
    own, harm = _WORTH[card]
    return own + harm / rivals + _SHIELD_WORTH * (card in SHIELDS)


class Evaluation:
    def __init__(self, game: Karts, view: KartsView, seat: int, style: Style) -> None:
        self.game, self.view, self.seat, self.style = game, view, seat, style
        self.circuit, self.race = game.circuit, view.race
        self.solo = solo_model_of(game.circuit, style.weighs_later_rolls)
        self.rivals = len(view.holding) - 1

    def turns(self, cell: Cell, lap: int) -> float:
        return self.solo.turns(cell, self.game.laps - lap)

    def setback(self, kart: Kart) -> float:
        """The turns that a kart loses if it is sent back."""
        if not self.style.weighs_harm:
            return _USUAL_SETBACK
        (cell, *_others) = placement.restarts(self.circuit, (), kart, fell=False)
        return self.turns(cell, kart.checkpoint.lap) - self.turns(kart.cell, kart.lap)

    @cached_property
    def weights(self) -> list[float]:
        """What it is worth that each kart loses a turn. The rivals' add up to 1."""
        if self.style.threat_scale:
            left = [self.turns(kart.cell, kart.lap) + kart.owes for kart in self.race.karts]
            best = min(turns for seat, turns in enumerate(left) if seat != self.seat)
            spread = self.style.threat_scale * math.sqrt(max(best, 1))
            threats = [math.exp(min(best - turns, 0) / spread) for turns in left]
        else:
            threats = [1.0] * (self.rivals + 1)
        total = sum(threats) - threats[self.seat]
        return [-1 if seat == self.seat else threat / total for seat, threat in enumerate(threats)]

    def worth_of_keeping(self, card: CardName, kart: Kart) -> float:
        """What it is worth to have this card still in hand on the next turn."""
        turns_left = self.turns(kart.cell, kart.lap)
        worth = card_worth(card, self.rivals) * self.style.patience * min(1, max(turns_left - 1, 0) / 3)
        if self.style.plans_cards and CARDS[card].effect != "mobility":
            return worth * min(1, 0.2 + self.solo.next_question[kart.cell] / 3)
        return worth

    def hit(self, race: Race, victim: int, card: CardName) -> float:
        """What it is worth that a card reaches a kart."""
        loss = 1 if CARDS[card].effect == "trap" else self.setback(race.karts[victim])
        if victim != self.seat and self.view.holding[victim] and CARDS[card].blocked_by:
            loss = loss * (_UNBLOCKED if CARDS[card].blocked_by >= SHIELDS else 1) + _RIVAL_CARD_WORTH / 2
        return loss * self.weights[victim]

    def shot(self, race: Race, shot: aim.Shot, card: CardName) -> float:
        tow = 0.5 if card == "grappling_hook" and shot.victims else 0
        return tow + sum(self.hit(race, victim, card) for victim in shot.victims)

    def push(self, shoves: tuple[Shove, ...]) -> float:
        worth = 0.0
        for shove in shoves:
            kart = self.race.karts[shove.seat]
            if shove.end is None or placement.falls(self.circuit, shove):
                loss = self.setback(kart)
            else:
                loss = self.turns(shove.end, kart.lap) - self.turns(kart.cell, kart.lap)
            worth += loss * self.weights[shove.seat]
        return worth

    def play(self, race: Race, name: CardName, play: Play) -> float:
        """What may be expected of playing a card now."""
        card = CARDS[name]
        if card.effect == "mobility":
            return card_worth(name, self.rivals)
        if not (throws := play.split or card.rolls):
            return sum(self.hit(race, victim, name) for victim in aim.victims_without_roll(self.circuit, race, name))
        shots = [shot for shot in aim.shots(self.circuit, race, name, 6 * throws[0]).values() if shot.victims]
        worths = {shot: self.shot(race, shot, name) for shot in shots}
        unhit = dict.fromkeys((shot.victims for shot in shots), 1.0)
        total = 0.0
        for dice in throws:
            # The roll comes before the aim: the best shot is taken if it is in reach, else the next best.
            covered = 0.0
            for shot in sorted(shots, key=lambda shot: -worths[shot] * unhit[shot.victims]):
                if worths[shot] > 0 and (chance := odds_to_reach(dice, shot.distance) - covered) > 0:
                    total += chance * worths[shot] * unhit[shot.victims]
                    unhit[shot.victims] *= 1 - chance
                    covered += chance
        return total

    def moved_to(self, cell: Cell, lap: int) -> Race:
        """The race with this seat's kart on another cell."""
        kart = replace(self.race.karts[self.seat], cell=cell, lap=lap)
        return replace(self.race, karts=put(self.race.karts, self.seat, kart))
