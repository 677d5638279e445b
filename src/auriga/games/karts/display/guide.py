"""The help screen."""

from auriga.core.i18n import _
from auriga.games.karts.cards import CARDS, title
from auriga.games.karts.display import card_art, track_art
from auriga.games.karts.display.stage import TERRAIN_TIPS
from auriga.scene import colours, draw
from auriga.scene.page import Block, Heading, Label, Picture
from auriga.scene.shapes import Bounds, Figure, Scene, Shape

_ENTRY = Bounds(0, 0, 750, 40)


def guide() -> tuple[Block, ...]:
    turn = (
        _("Be first over the finish line after the last lap. Each turn, roll two dice and drive exactly that far."),
        _("Each step goes forward, straight or diagonally, and may pass through other karts."),
        _("Yellow lines part a curve into bands. The inner one is shortest; you cannot change band in a curve."),
        _("End on another kart and you push it aside. Pushed off the track, it goes back to its checkpoint."),
    )
    controls = (
        _("Point at a lit cell to see the path, and click it to drive. The arrow keys and Enter do the same."),
        _("For another path, press O or right-click the cell. Click a dot to pass it, or steer with A, W and D."),
        _("A lit cell is green if clear, violet with a card on the way, gold for a collision, red for a mishap."),
        _("Point at a card's button to see whom the card can reach."),
    )
    cards = (
        _("You hold one card at most, and may play one a turn. A kart that a card sends back also loses its own card."),
        _("A shield is spent out of turn to stop a throw or a collision. A kart that runs into one misses a turn."),
    )
    return (
        Heading(_("The race")),
        *map(Label, turn),
        Heading(_("Driving")),
        *map(Label, controls),
        Heading(_("On the track")),
        *(_entry(track_art.terrain_art(terrain), track_art.ASPHALT, _(tip)) for terrain, tip in TERRAIN_TIPS.items()),
        Heading(_("The cards")),
        *map(Label, cards),
        *(_entry(card_art.icon(name), colours.PARCHMENT, f"{title(name)}: {card_art.rule(name)}") for name in CARDS),
    )


def _entry(art: Figure, ground: str, text: str) -> Picture:
    lines = draw.paragraph(text, Bounds(52, 0, _ENTRY.right, 38), 14.5, colours.PARCHMENT, "left")
    middle = (lines[0].at[1] + lines[-1].at[1]) / 2
    shapes: tuple[Shape, ...] = (
        draw.box(Bounds(0, 0, 40, 40), ground, radius=5),
        art.place((20, 20), scale=33),
        Figure(lines).place((0, 20 - middle)),
    )
    return Picture(Scene(_ENTRY, (Figure(shapes).place(),)), _ENTRY.height)
