"""K35: the cards, as a table."""

from dataclasses import dataclass
from typing import Literal

from auriga.core.i18n import N_, _
from auriga.games.karts.board.circuit import DIRECTIONS, Direction

CardName = Literal[
    "tacks", "triple_tacks", "fog_bank", "blackout", "grappling_hook",
    "puck", "triple_puck", "drone", "triple_drone", "leader_seeker", "flare_gun", "shockwave", "powder_keg",
    "slingshot", "turbo", "triple_turbo", "long_turbo", "battering_ram", "force_field",
]  # fmt: skip
Effect = Literal["trap", "projectile", "mobility"]
Delivery = Literal["shot", "steered", "lob", "in_front", "everyone", "leader", "around", "drive", "ram"]

SPLITS = ((3,), (2, 1), (1, 1, 1))
"""K34: the dice of each throw."""
BLAST = 2
"""How far a shockwave or a powder keg reaches."""

SHIELDS: frozenset[CardName] = frozenset(("tacks", "triple_tacks", "puck", "triple_puck", "drone", "triple_drone"))
INVINCIBLE: frozenset[CardName] = frozenset(("battering_ram", "force_field"))
_ANY = SHIELDS | INVINCIBLE

_EIGHT = tuple(DIRECTIONS)
_SIX = tuple(direction for direction, (along, _across) in DIRECTIONS.items() if along)
_FORWARD = tuple(direction for direction, (along, _across) in DIRECTIONS.items() if along > 0)
_IN_LANE: tuple[Direction, ...] = ("ahead", "behind")


@dataclass(frozen=True, slots=True)
class Card:
    count: int
    effect: Effect
    delivery: Delivery
    title: str
    """Marked with `N_`, like `rule`."""
    rule: str
    rolls: tuple[int, ...] = ()
    """The dice of each throw or move."""
    splits: bool = False
    directions: tuple[Direction, ...] = ()
    blocked_by: frozenset[CardName] = _ANY


# fmt: off
CARDS: dict[CardName, Card] = {
    "tacks": Card(
        5, "trap", "shot", N_("Tacks"),
        N_("Throw 2 dice ahead, behind or diagonally. The kart hit misses a turn."),
        rolls=(2,), directions=_SIX),
    "triple_tacks": Card(
        2, "trap", "shot", N_("Triple tacks"),
        N_("Split 3 dice into throws ahead, behind or diagonally. Each kart hit misses a turn."),
        splits=True, directions=_SIX),
    "fog_bank": Card(
        2, "trap", "in_front", N_("Fog bank"),
        N_("Every kart in front of you misses a turn. Nothing blocks it."),
        blocked_by=frozenset()),
    "blackout": Card(
        1, "trap", "everyone", N_("Blackout"),
        N_("Every rival misses a turn and loses its card. Shields do not block it."),
        blocked_by=INVINCIBLE),
    "grappling_hook": Card(
        2, "trap", "shot", N_("Grappling hook"),
        N_("Throw 2 dice forward, straight or diagonally. The kart hit misses a turn, and you move half the roll."),
        rolls=(2,), directions=_FORWARD),
    "puck": Card(
        5, "projectile", "shot", N_("Puck"),
        N_("Throw 2 dice ahead or behind. The kart hit is sent back."),
        rolls=(2,), directions=_IN_LANE),
    "triple_puck": Card(
        2, "projectile", "shot", N_("Triple puck"),
        N_("Split 3 dice into throws ahead or behind. Each kart hit is sent back."),
        splits=True, directions=_IN_LANE),
    "drone": Card(
        4, "projectile", "steered", N_("Drone"),
        N_("Roll 2 dice. Any one rival within that distance is sent back."),
        rolls=(2,)),
    "triple_drone": Card(
        2, "projectile", "steered", N_("Triple drone"),
        N_("Split 3 dice into throws. Each sends back any one rival within its distance."),
        splits=True),
    "leader_seeker": Card(
        1, "projectile", "leader", N_("Leader seeker"),
        N_("Sends back the leader, and all in front of you in its lane. Shields do not block it."),
        blocked_by=INVINCIBLE | {"shockwave"}),
    "flare_gun": Card(
        2, "projectile", "shot", N_("Flare gun"),
        N_("Three throws of 2 dice, in any of eight directions. Each kart hit is sent back."),
        rolls=(2, 2, 2), directions=_EIGHT),
    "shockwave": Card(
        2, "projectile", "around", N_("Shockwave"),
        N_("Blocks a leader seeker, or sends back all rivals within 2 cells, shield or no shield."),
        blocked_by=INVINCIBLE),
    "powder_keg": Card(
        2, "projectile", "lob", N_("Powder keg"),
        N_("Lob it up to 2 dice away. All within 2 cells are sent back, even you. Shields do not block it."),
        rolls=(2,), directions=_SIX, blocked_by=INVINCIBLE),
    "slingshot": Card(
        2, "projectile", "shot", N_("Slingshot"),
        N_("Split 3 dice into throws in any of eight directions. Each kart hit is sent back."),
        splits=True, directions=_EIGHT),
    "turbo": Card(
        6, "mobility", "drive", N_("Turbo"),
        N_("After your move, make one more with 2 dice."),
        rolls=(2,)),
    "triple_turbo": Card(
        3, "mobility", "drive", N_("Triple turbo"),
        N_("After your move, make one more with 3 dice."),
        rolls=(3,)),
    "long_turbo": Card(
        2, "mobility", "drive", N_("Long turbo"),
        N_("After your move, make three more with 2 dice each."),
        rolls=(2, 2, 2)),
    "battering_ram": Card(
        1, "mobility", "ram", N_("Battering ram"),
        N_("After your move, make three more with 2 dice each. Ignore oil, and send back karts on your path."),
        rolls=(2, 2, 2), blocked_by=INVINCIBLE),
    "force_field": Card(
        2, "mobility", "ram", N_("Force field"),
        N_("After your move, make three more with 2 dice each. Ignore oil, and send back karts on your path."),
        rolls=(2, 2, 2), blocked_by=INVINCIBLE),
}
# fmt: on

DECK = tuple(name for name, card in CARDS.items() for _copy in range(card.count))


def blockers(attack: CardName | None) -> frozenset[CardName]:
    """K16, K31: the cards that stop an attack, or a collision if there is no card behind it."""
    return _ANY if attack is None else CARDS[attack].blocked_by


def title(name: CardName) -> str:
    return _(CARDS[name].title)
