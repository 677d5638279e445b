"""The cards: a picture for each, its face, and its rule in full."""

from collections.abc import Callable, Iterator
from functools import cache

from auriga.core.i18n import _, cached_by_language
from auriga.games.karts.display.track_art import CYAN, KERB, ORANGE, PAINT, VIOLET
from auriga.games.karts.rules.cards import CARDS, INVINCIBLE, SHIELDS, CardName, Effect, title
from auriga.scene import colours, draw
from auriga.scene.colours import INK
from auriga.scene.draw import arc, box, ellipse, fitted, polar, star
from auriga.scene.page import Picture
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Polygon, Scene, Shape

EFFECT_COLOURS: dict[Effect, str] = {"trap": "#6d45ab", "projectile": "#b8382b", "mobility": "#1d7f6b"}

_STEEL, _WOOD, _FLAME = "#8d97a5", "#96622f", "#ffd84d"
_PANEL = Bounds(0, 0, 275, 104)


def back() -> Figure:
    return draw.card_back(colours.darker(VIOLET, 0.35))


def rule(name: CardName) -> str:
    """What a card does, and what it blocks."""
    card = CARDS[name]
    sentences = (
        _(card.rule),
        _("Victims lose their card.") if card.effect == "projectile" else "",
        _("Or keep this as a shield.") if name in SHIELDS else "",
        _("Or keep this to block anything but fog.") if name in INVINCIBLE else "",
    )
    return " ".join(filter(None, sentences))


def panel(name: CardName, caption: str) -> Picture:
    """A card with its rule beside it, large enough to read in the side panel."""
    return Picture(Scene(_PANEL, (_panel(name, caption).place(),)), _PANEL.height)


@cached_by_language(64)
def face(name: CardName) -> Figure:
    return draw.card(title(name), rule(name), EFFECT_COLOURS[CARDS[name].effect], icon(name))


@cached_by_language(64)
def _panel(name: CardName, caption: str) -> Figure:
    colour = EFFECT_COLOURS[CARDS[name].effect]
    return Figure(
        [
            box(_PANEL.grown(-1), colours.PARCHMENT, colour, 2, radius=8),
            box(Bounds(4, 78, 271, 100), colour, radius=5),
            fitted(title(name), (11, 89), 170, 16, PAINT, "left", "bold"),
            fitted(caption, (264, 89), 78, 12, PAINT, "right"),
            icon(name).place((39, 40), scale=58),
            *draw.paragraph(rule(name), Bounds(76, 4, 269, 75), 14, INK, "left"),
        ]
    )


@cache
def icon(name: CardName) -> Figure:
    """1 across."""
    if name in _TRIPLES:
        return Figure(icon(_TRIPLES[name]).place(polar((0, -0.05), 0.3, 90 + 120 * n), scale=0.52) for n in range(3))
    return Figure(_ICONS[name]())


def _tacks() -> Iterator[Shape]:
    for angle in (90, 210, 330):
        centre = (0, -0.1)
        spike = (polar(centre, 0.57, angle), polar(centre, 0.15, angle + 90), polar(centre, 0.15, angle - 90))
        yield Polygon(spike, _STEEL, INK, 0.035)
    yield Circle((0, -0.1), 0.15, KERB, INK, 0.035)


def _fog_bank() -> Iterator[Shape]:
    for at, radius in (((-0.27, 0.08), 0.2), ((0, 0.2), 0.27), ((0.28, 0.08), 0.2)):
        yield Circle(at, radius, _STEEL)
    yield box(Bounds(-0.27, -0.12, 0.28, 0.1), _STEEL)
    for left, y in ((-0.48, -0.24), (-0.28, -0.39)):
        yield box(Bounds(left, y - 0.04, left + 0.76, y + 0.04), _STEEL, radius=0.04)


def _blackout() -> Iterator[Shape]:
    yield Circle((0, 0), 0.48, "#1a1d38")
    yield box(Bounds(-0.1, -0.33, 0.1, -0.08), _STEEL, radius=0.04)
    yield Circle((0, 0.09), 0.22, "#4a4f6e", _FLAME, 0.04)
    yield Line(((-0.31, -0.31), (0.31, 0.31)), KERB, 0.08)


def _grappling_hook() -> Iterator[Shape]:
    yield Line(((0, 0.3), (0, -0.42)), INK, 0.09)
    yield Line(arc((0, -0.08), 0.35, 185, 355), INK, 0.09)
    for side in (-1, 1):
        yield Polygon(((0.35 * side, 0.1), (0.48 * side, -0.15), (0.22 * side, -0.15)), _STEEL, INK, 0.03)
    yield Circle((0, 0.37), 0.1, None, _WOOD, 0.06)


def _puck() -> Iterator[Shape]:
    yield Polygon(ellipse((0, -0.12), 0.45, 0.22), INK)
    yield box(Bounds(-0.45, -0.12, 0.45, 0.1), INK)
    yield Polygon(ellipse((0, 0.1), 0.45, 0.22), "#4a4f5a", INK, 0.03)
    yield Polygon(ellipse((0, 0.1), 0.24, 0.11), ORANGE)


def _drone() -> Iterator[Shape]:
    for angle in (45, 135, 225, 315):
        rotor = polar((0, 0), 0.42, angle)
        yield Circle(rotor, 0.18, "#bfe6ee", INK, 0.035)
        yield Line(((0, 0), rotor), INK, 0.08)
    yield Circle((0, 0), 0.17, KERB, INK, 0.035)


def _leader_seeker() -> Iterator[Shape]:
    yield Circle((0, 0), 0.4, PAINT, KERB, 0.07)
    for angle in range(0, 360, 90):
        yield Line((polar((0, 0), 0.31, angle), polar((0, 0), 0.5, angle)), KERB, 0.07)
    crown = ((-0.2, -0.15), (-0.24, 0.15), (-0.1, 0.03), (0, 0.2), (0.1, 0.03), (0.24, 0.15), (0.2, -0.15))
    yield Polygon(crown, colours.GOLD, INK, 0.03)


def _flare_gun() -> Iterator[Shape]:
    yield Polygon(star((0.3, 0.2), 0.27, 0.12, 8), _FLAME, ORANGE, 0.03)
    yield Polygon(((-0.4, 0.1), (-0.17, 0.1), (-0.26, -0.4), (-0.5, -0.4)), _WOOD, INK, 0.03)
    yield box(Bounds(-0.44, 0.07, 0.16, 0.33), KERB, INK, 0.03, radius=0.05)
    yield Line(arc((-0.18, 0.05), 0.17, -100, 0), INK, 0.04)


def _shockwave() -> Iterator[Shape]:
    for radius, width in ((0.46, 0.04), (0.33, 0.07)):
        yield Circle((0, 0), radius, None, "#2586b8", width)
    yield Polygon(star((0, 0), 0.25, 0.12, 8), ORANGE)


def _powder_keg() -> Iterator[Shape]:
    yield Line(((0, 0.25), (0.05, 0.38), (0.24, 0.4)), INK, 0.04)
    yield Polygon(star((0.3, 0.38), 0.15, 0.06, 7), ORANGE)
    yield box(Bounds(-0.32, -0.48, 0.32, 0.28), _WOOD, INK, 0.035, radius=0.18)
    for y in (-0.28, 0.08):
        yield Line(((-0.33, y), (0.33, y)), INK, 0.07)


def _slingshot() -> Iterator[Shape]:
    yield Line(((0, -0.48), (0, -0.05)), _WOOD, 0.14)
    yield Line(((-0.32, 0.45), (-0.26, 0.12), (0, -0.08), (0.26, 0.12), (0.32, 0.45)), _WOOD, 0.12)
    yield Line(((-0.32, 0.4), (0, 0.2), (0.32, 0.4)), KERB, 0.05)
    yield Circle((0, 0.25), 0.1, _STEEL, INK, 0.03)


def _turbo() -> Iterator[Shape]:
    bolt = ((0.16, 0.5), (-0.32, -0.08), (-0.03, -0.08), (-0.16, -0.5), (0.32, 0.1), (0.03, 0.1))
    yield Polygon(bolt, _FLAME, INK, 0.04)


def _long_turbo() -> Iterator[Shape]:
    for x, colour in ((-0.5, KERB), (-0.2, ORANGE), (0.1, _FLAME)):
        points = ((0, 0.32), (0.18, 0.32), (0.42, 0), (0.18, -0.32), (0, -0.32), (0.22, 0))
        yield Polygon(tuple((x + across, up) for across, up in points), colour, INK, 0.03)


def _battering_ram() -> Iterator[Shape]:
    yield box(Bounds(-0.5, -0.08, 0.2, 0.2), _WOOD, INK, 0.03, radius=0.04)
    yield Polygon(((0.12, 0.28), (0.34, 0.28), (0.52, 0.06), (0.34, -0.16), (0.12, -0.16)), _STEEL, INK, 0.03)
    for x in (-0.33, -0.02):
        yield Circle((x, -0.17), 0.13, "#4a4f5a", INK, 0.04)


def _force_field() -> Iterator[Shape]:
    yield Circle((0, 0), 0.46, colours.lighter(CYAN, 0.55), "#2586b8", 0.05)
    yield Polygon(star((0, 0), 0.28, 0.28, 3), CYAN, "#2586b8", 0.04)
    yield Line(arc((0, 0), 0.36, 105, 165), colours.WHITE, 0.05)


_TRIPLES: dict[CardName, CardName] = {
    "triple_tacks": "tacks",
    "triple_puck": "puck",
    "triple_drone": "drone",
    "triple_turbo": "turbo",
}
_ICONS: dict[CardName, Callable[[], Iterator[Shape]]] = {
    "tacks": _tacks,
    "fog_bank": _fog_bank,
    "blackout": _blackout,
    "grappling_hook": _grappling_hook,
    "puck": _puck,
    "drone": _drone,
    "leader_seeker": _leader_seeker,
    "flare_gun": _flare_gun,
    "shockwave": _shockwave,
    "powder_keg": _powder_keg,
    "slingshot": _slingshot,
    "turbo": _turbo,
    "long_turbo": _long_turbo,
    "battering_ram": _battering_ram,
    "force_field": _force_field,
}
