"""The game's components: dice, tokens and commands (T1, T2, T14, T19, T24)."""

from typing import Literal

from auriga.games.road.board.spaces import Direction

Size = Literal["S", "M", "L"]
SlamFace = Literal["top", "bottom"]
ShotFace = Literal["L", "M", "S/M", "any"]
Hazard = Literal["clear", "mud", "oil", "mine", "wreck"]
Command = Literal["airstrike", "nitro", "drift", "repair"]
Damage = Literal[
    "dent", "spare_dent", "shrapnel", "dazed", "blast_off",
    "skid_f", "skid_fl", "skid_fr", "skid_r", "skid_rl", "skid_rr",
]  # fmt: skip

SIZES: tuple[Size, ...] = ("S", "M", "L")
CARS_EACH = len(SIZES)
DICE_EACH = 4
TURNS_EACH = 3
MOST_DAMAGE = 2
MOST_ROUNDS = 200
DUEL_TILES = 5
"""As published, a race of two players is this many tiles long (T28)."""
RACE_LENGTHS = range(3, 13)
"""The numbers of tiles that the option `length` allows (T28)."""

ROAD_DIE = (1, 1, 1, 2, 2, 3)
STUNT_DIE = (1, 2, 2, 3, 3, 4)
SHOOTING_DIE: tuple[ShotFace, ...] = ("L", "L", "L", "M", "S/M", "any")
SLAM_DIE: tuple[SlamFace, ...] = ("top", "top", "bottom", "bottom", "bottom", "bottom")

COMMAND_DICE: dict[Command, range] = {
    "airstrike": range(1, 7),
    "nitro": range(1, 4),
    "drift": range(3, 6),
    "repair": range(6, 7),
}
SKIDS: dict[Damage, Direction] = {
    "skid_f": "F",
    "skid_fl": "FL",
    "skid_fr": "FR",
    "skid_r": "R",
    "skid_rl": "RL",
    "skid_rr": "RR",
}
HAZARD_COUNTS: dict[Hazard, int] = {"clear": 6, "mud": 6, "oil": 6, "mine": 4, "wreck": 4}
DAMAGE_COUNTS: dict[Damage, int] = {"dent": 3, "shrapnel": 3, **dict.fromkeys(SKIDS, 1), "dazed": 3, "blast_off": 5}
HAZARDS = tuple(hazard for hazard, count in HAZARD_COUNTS.items() for _token in range(count))
DAMAGE_TOKENS = tuple(token for token, count in DAMAGE_COUNTS.items() for _token in range(count))


def hits(face: ShotFace, size: Size) -> bool:
    """T22: the shooting die hits if it shows the target's size."""
    return face == "any" or size in face


HIT_CHANCE = {size: sum(hits(face, size) for face in SHOOTING_DIE) / len(SHOOTING_DIE) for size in SIZES}
TOP_CHANCE = SLAM_DIE.count("top") / len(SLAM_DIE)
"""The chance that a slam throws the vehicle that arrived."""
