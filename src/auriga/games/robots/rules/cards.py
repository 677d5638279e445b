"""The programming, special and damage cards (R13, R25)."""

from collections import Counter
from typing import Literal

from auriga.core.i18n import N_, _
from auriga.games.robots.board.grid import ABOUT, LEFT, RIGHT

Card = Literal[
    "move_1", "move_2", "move_3", "back_up", "turn_left", "turn_right", "u_turn", "power_up", "again",
    "energy_routine", "repeat_routine", "speed_routine", "weasel_routine", "sandbox_routine", "spam_folder",
    "spam", "virus", "trojan_horse", "worm",
]  # fmt: skip

REGISTERS = 5
HAND = 9

COPIES: dict[Card, int] = {
    "move_1": 5,
    "move_2": 3,
    "move_3": 1,
    "back_up": 1,
    "turn_left": 3,
    "turn_right": 3,
    "u_turn": 1,
    "power_up": 1,
    "again": 2,
}
DECK = tuple(card for card, copies in COPIES.items() for _copy in range(copies))
PILES: dict[Card, int] = {"spam": 38, "virus": 18, "trojan_horse": 12, "worm": 6}

MOVES: dict[Card, int] = {"move_1": 1, "move_2": 2, "move_3": 3, "back_up": -1}
"""The steps forward of each card that moves."""
TURNS: dict[Card, int] = {"turn_left": LEFT, "turn_right": RIGHT, "u_turn": ABOUT}
ACTS_AS: dict[Card, Card] = {"speed_routine": "move_3", "energy_routine": "power_up", "repeat_routine": "again"}
CHOICES: dict[Card, tuple[Card, ...]] = {"sandbox_routine": (*MOVES, *TURNS), "weasel_routine": tuple(TURNS)}
"""The cards whose action is chosen as they run."""
SPECIALS: tuple[Card, ...] = (*ACTS_AS, *CHOICES, "spam_folder")

CARDS: dict[Card, tuple[str, str]] = {
    "move_1": (N_("Move 1"), N_("One step forward.")),
    "move_2": (N_("Move 2"), N_("Two steps forward.")),
    "move_3": (N_("Move 3"), N_("Three steps forward.")),
    "back_up": (N_("Back Up"), N_("One step back, without turning.")),
    "turn_left": (N_("Turn Left"), N_("A quarter turn to the left, on the spot.")),
    "turn_right": (N_("Turn Right"), N_("A quarter turn to the right, on the spot.")),
    "u_turn": (N_("U-Turn"), N_("A half turn, on the spot.")),
    "power_up": (N_("Power Up"), N_("Gain 1 energy.")),
    "again": (N_("Again"), N_("Repeat the register before. Not in register 1.")),
    "energy_routine": (N_("Energy Routine"), N_("Gain 1 energy.")),
    "repeat_routine": (N_("Repeat Routine"), N_("Repeat the register before. Not in register 1.")),
    "speed_routine": (N_("Speed Routine"), N_("Three steps forward.")),
    "weasel_routine": (N_("Weasel Routine"), N_("Any turn, chosen as it runs.")),
    "sandbox_routine": (N_("Sandbox Routine"), N_("Any move or turn, chosen as it runs.")),
    "spam_folder": (N_("SPAM Folder"), N_("Get rid of one SPAM from your discards.")),
    "spam": (N_("SPAM"), N_("Run it to get rid of it. The top card of your deck runs in its place.")),
    "virus": (N_("Virus"), N_("Robots within 6 squares take a Virus. The top card of your deck then runs.")),
    "trojan_horse": (N_("Trojan Horse"), N_("Take 2 SPAM. The top card of your deck then runs.")),
    "worm": (N_("Worm"), N_("Your robot reboots.")),
}
"""Each card's name and rule, in the order that a hand is sorted."""

_PLACES = {card: place for place, card in enumerate(CARDS)}


def card_name(card: Card) -> str:
    return _(CARDS[card][0])


def counted(cards: tuple[Card, ...]) -> list[str]:
    """
    >>> counted(("spam", "again", "spam"))
    ['Again', 'SPAM × 2']
    """
    return [card_name(card) + f" × {count}" * (count > 1) for card, count in Counter(in_order(cards)).items()]


def repeats(card: Card | None) -> bool:
    """Whether a card is one of those that R11 keeps out of register 1."""
    return card in ("again", "repeat_routine")


def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def without(cards: tuple[Card, ...], *taken: Card) -> tuple[Card, ...]:
    """Raises `ValueError` if a card is not there.

    >>> without(("spam", "again", "spam"), "spam")
    ('again', 'spam')
    """
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
