"""What sets the bots apart. Values are in spaces of progress for a player's leading car."""

from typing import NamedTuple


class Skill(NamedTuple):
    fights: bool = True
    """Weighs hazards, slams and shots as it drives, and gives commands."""
    plans: bool = False
    """Shares out the whole round's dice at once, and counts the hazards that have been seen."""
    car: float = 6
    """The worth of any operable car."""
    leading_car: float = 8
    """More for its player's leading car."""
    last_car: float = 25
    """More for its player's last."""
    threat: float = 0
    """More for a rival's leading car, for each space that it is past the rear tile."""
    aggression: float = 1
    """A rival's loss, as a share of the same loss to us."""
    first_damage: float = 0.3
    """As a share of losing the car: even a first token may throw it off the road."""
    following_pace: float = 0.45
    """A space of progress for a car that does not lead."""
    sprint: float = 1
    """A space of progress for the leading car once the finish is in sight."""
    rear_tile: float = 0.15
    """Ending a move on the rear tile, as a share of losing the car."""
    peril: float = 0.2
    """Ending it with deadly spaces all round, likewise."""
    outlook: float = 0
    """The part played by the ground ahead of where a move ends."""
    caution: float = 0
    """The chance that each rival close behind will come up and shoot."""
    patience: float = 1
    """What a command must gain while it could still be kept for a later turn."""


EASY = Skill(fights=False)
BOT = Skill()
EXPERT = Skill(plans=True, threat=0.7, sprint=2, outlook=0.6, caution=0.2)
