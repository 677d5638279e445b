"""The colours that all the games share."""

from functools import lru_cache
from typing import Literal

from auriga.scene.shapes import Colour

NIGHT = "#1d1815"
PANEL = "#29221d"
RAISED = "#3a3029"
EDGE = "#574838"
PARCHMENT = "#f4ead5"
MUTED = "#b5a58c"
GOLD = "#e5b54a"
INK = "#241a12"
WHITE = "#ffffff"
GOOD = "#7cc98f"
DANGER = "#f0735a"
SHADOW = "#00000040"

Tone = Literal["plain", "muted", "accent", "good", "bad"]
TONES: dict[Tone, Colour] = {"plain": PARCHMENT, "muted": MUTED, "accent": GOLD, "good": GOOD, "bad": DANGER}

TEAMS = ("#d5410b", "#0a64b4", "#00a878", "#fafafa", "#f0df3c", "#cc79b7", "#6cc5f5", "#2b2b30")
"""By seat. They differ in lightness as well as hue, and every piece also shows its seat's number."""


@lru_cache(maxsize=4096)
def rgba(colour: Colour) -> tuple[int, int, int, int]:
    """
    >>> rgba("#ff8000")
    (255, 128, 0, 255)
    """
    red, green, blue, alpha = bytes.fromhex(f"{colour[1:]}ff"[:8])
    return red, green, blue, alpha


def faded(colour: Colour, opacity: float) -> Colour:
    """
    >>> faded("#ff8000", 0.5)
    '#ff800080'
    """
    return f"{colour[:7]}{round(rgba(colour)[3] * min(max(opacity, 0), 1)):02x}"


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """The colour a share of the way from one to another."""
    pairs = zip(rgba(first), rgba(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().removesuffix("ff")


def darker(colour: Colour, share: float = 0.3) -> Colour:
    return mixed(colour, "#000000", share)


def lighter(colour: Colour, share: float = 0.3) -> Colour:
    return mixed(colour, WHITE, share)


def ink_on(colour: Colour) -> Colour:
    """The colour of text that can be read on this one."""
    red, green, blue, _alpha = rgba(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE
