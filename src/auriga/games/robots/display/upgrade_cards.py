"""The upgrade cards, each with the emblem of what it improves."""

from collections.abc import Sequence

from auriga.core.i18n import _, cached_by_language
from auriga.games.robots.display import tiles
from auriga.games.robots.display.figures import icon
from auriga.games.robots.rules.cards import Card
from auriga.games.robots.rules.upgrades import PERMANENT, ROUTINES, UPGRADES, Upgrade, upgrade_name, upgrade_rule
from auriga.scene import colours
from auriga.scene.draw import arc, arrow, box, fitted, paragraph, star
from auriga.scene.gestures import is_by_touch
from auriga.scene.shapes import Area, Bounds, Circle, Colour, Figure, Line, Polygon, Scene, Shape, Text

UPGRADE_CARD = Bounds.centred((0, 0), 150, 88)

_PITCH = 158
_CARD_ICONS: dict[Upgrade, Card] = {
    **ROUTINES,
    "blue_screen_of_death": "worm",
    "corruption_wave": "spam",
    "scrambler": "spam",
    "trojan_needler": "trojan_horse",
    "virus_module": "virus",
    "recharge": "power_up",
    "hack": "again",
    "brakes": "move_1",
    "hover_unit": "move_2",
    "teleporter": "move_3",
    "zoop": "u_turn",
    "boink": "sandbox_routine",
    "crab_legs": "sandbox_routine",
}
"""The upgrades that borrow a card's picture."""


def shelf(upgrades: Sequence[Upgrade], picked: Upgrade | None = None, energy: int | None = None) -> Scene:
    """Upgrade cards in a row. If there is `energy` to spend, they are numbered and can be clicked."""
    shapes: list[Shape] = []
    areas = []
    for index, upgrade in enumerate(upgrades):
        room = UPGRADE_CARD.moved((index * _PITCH, 0))
        if upgrade == picked:
            shapes.append(box(room.grown(3.5), colours.GOLD, radius=8))
        shapes.append(upgrade_face(upgrade).place(room.centre))
        if energy is not None:
            if not is_by_touch():
                shapes.append(Text(str(index + 1), (room.right - 9, room.bottom + 9), 11, colours.EDGE))
            areas.append(Area(("shelf", index), room.corners, upgrade_rule(upgrade)))
            if UPGRADES[upgrade].cost > energy:
                shapes.append(box(room, colours.faded(colours.NIGHT, 0.55), radius=5))
    return Scene(Bounds(-_PITCH / 2, -47, 5.5 * _PITCH, 47), tuple(shapes), tuple(areas))


@cached_by_language(64)
def upgrade_face(upgrade: Upgrade) -> Figure:
    """It fills `UPGRADE_CARD`."""
    colour, kind = ("#8a6410", _("permanent")) if upgrade in PERMANENT else ("#a13a2a", _("single use"))
    left, bottom, right, top = UPGRADE_CARD.grown(-3)
    name, middle = upgrade_name(upgrade), (left + 16, -6)
    rule = Bounds(left + 35, bottom + 10, right - 1, top - 22)
    return Figure(
        [
            box(UPGRADE_CARD, colours.PARCHMENT, colours.darker(colour), 1, 5),
            box(Bounds(left, top - 20, right, top), colour, radius=3),
            fitted(name, (left + 4, top - 10), 116, 13, colours.WHITE, "left", "bold"),
            box(Bounds.centred((right - 10, top - 10), 16, 16), tiles.ENERGY, colours.WHITE, 1, 3),
            Text(str(UPGRADES[upgrade].cost), (right - 10, top - 10), 14, colours.INK, font="bold"),
            Circle(middle, 15, tiles.RUBBER, colour, 1.5),
            _emblem(upgrade, colours.GOLD).place(middle, scale=1.9),
            *paragraph(upgrade_rule(upgrade), rule, 12, colours.INK, "left"),
            Text(kind, (rule.left, bottom + 5), 10.5, colour, "left", "bold"),
        ]
    )


def _emblem(upgrade: Upgrade, colour: Colour) -> Figure:
    """It is 10 across."""
    match upgrade:
        case "double_barrel_laser" | "mini_howitzer" | "rail_gun" | "rear_laser" | "pressor_beam" | "tractor_beam":
            ticks = Figure([Line(((2, 0), (5.4, 0)), colour, 0.9)])
            ring = [Circle((0, 0), 3.7, None, colour, 0.9), Circle((0, 0), 0.9, tiles.BEAM)]
            return Figure([*ring, *(ticks.place(angle=angle) for angle in tiles.ANGLES.values())])
        case "ramming_gear" | "side_arms" | "modular_chassis":
            return Figure([*arrow(((-5.4, 0), (0.8, 0)), colour, 1.4), Polygon(star((2.4, 0), 3.4, 1.5, 7), colour)])
        case "deflector_shield" | "firewall" | "reboot" | "spam_blocker":
            sides = arc((-2, 0.6), 6, 0, -70) + arc((2, 0.6), 6, 250, 180)
            return Figure([Polygon(((-4, 3.6), (0, 5), (4, 3.6), *sides), colour)])
        case "admin_privilege" | "manual_sort":
            return Figure([Polygon(star((0, 0), 5.6, 2.4), colour)])
        case "cache_memory" | "memory_stick" | "memory_swap" | "recompile" | "refresh" | "defrag_gizmo":
            card = Figure([box(Bounds(-2.4, 0.5, 2.4, 8), colour, tiles.RUBBER, 0.5, 0.8)])
            return Figure(card.place((0, -4), angle) for angle in (24, 0, -24))
    return icon(_CARD_ICONS[upgrade], colour)
