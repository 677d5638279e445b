"""Compiled scoring of first moves by whom they end beside (A18)."""

from auriga.games.chariots.rules.flanks import Flanks, is_level
from auriga.geometry.kernel.arrays import NOTHING, Floats, Records
from auriga.geometry.kernel.compiled import compiled


@compiled
def add_attack_values(flanks: Flanks, nodes: Records, rivals: Floats, parts: Floats) -> None:
    """Add to each node the best attack in its reach. A row of `parts` is a rival's row, a span and its value."""
    for node in nodes:
        best = 0.0
        for index in range(len(parts) if node.stop >= NOTHING else 0):
            rival, back, front, attack_value = int(parts[index, 0]), parts[index, 1], parts[index, 2], parts[index, 3]
            x, y, heading = rivals[rival, 0], rivals[rival, 1], rivals[rival, 2]
            if attack_value > best and is_level(flanks, node.x, node.y, node.heading, x, y, heading, back, front):
                best = attack_value
        node.bonus += best


@compiled
def add_threat(flanks: Flanks, nodes: Records, ends: Records, harm: float) -> None:
    """Take from each node the harm of an attack, times the chance (`bonus`) of the likeliest end level with it."""
    for node in nodes:
        chance = 0.0
        for end in ends:
            if end.bonus > chance and is_level(
                flanks, end.x, end.y, end.heading, node.x, node.y, node.heading, -flanks.sizes.long, flanks.sizes.long
            ):
                chance = end.bonus
        node.bonus -= harm * chance
