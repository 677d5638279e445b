"""The help screen."""

from collections.abc import Iterable

from auriga.core.i18n import _
from auriga.games.karts.display import card_art, track_art
from auriga.games.karts.display.stage import TERRAIN_TIPS
from auriga.games.karts.rules.cards import CARDS, title
from auriga.scene import colours, draw
from auriga.scene.gestures import is_by_touch
from auriga.scene.page import Block, Heading, Label, Legend
from auriga.scene.shapes import Bounds, Colour, Figure


def guide() -> tuple[Block, ...]:
    turn = (
        _("Be first over the finish line after the last lap. Each turn, roll two dice and drive exactly that far."),
        _("Each step goes forward, straight or diagonally, and may pass through other karts."),
        _("Yellow lines divide a curve into bands. The inner one is shortest; you cannot change band in a curve."),
        _("A longer way may pass a question square or a boost strip, or keep you clear of oil and holes."),
        _("End on another kart and you push it aside. Pushed off the track, it goes back to its checkpoint."),
    )
    cards = (
        _("You hold one card at most, and may play one a turn. A kart that a card sends back also loses its own card."),
        _("A shield is spent out of turn to stop a throw or a collision. A kart that runs into one misses a turn."),
    )
    deck = [(_on(colours.PARCHMENT, card_art.icon(name)), f"{title(name)}: {card_art.rule(name)}") for name in CARDS]
    return (
        Heading(_("The race")),
        *map(Label, turn),
        Heading(_("Driving")),
        *map(Label, _controls()),
        Heading(_("On the track")),
        terrains(TERRAIN_TIPS),
        Heading(_("The cards")),
        *map(Label, cards),
        Legend(tuple(deck)),
    )


def _controls() -> tuple[str, ...]:
    lit = _("A lit cell is green if clear, violet with a card on the way, gold for a collision, red for oil or a fall.")
    if is_by_touch():
        return (
            _("Tap a lit cell to see the path, and tap it again to drive."),
            _("For another path, tap a dot to pass it, or steer with the buttons."),
            lit,
            _("Hold a card's button to see whom the card can reach."),
        )
    return (
        _("Point at a lit cell to see the path, and click it to drive. The arrow keys and Enter do the same."),
        _("For another path, press O or right-click the cell. Click a dot to pass it, or steer with A, W and D."),
        lit,
        _("Point at a card's button to see whom the card can reach."),
    )


def terrains(kinds: Iterable[str]) -> Legend:
    entries = [(_on(track_art.ASPHALT, track_art.terrain_art(each)), _(TERRAIN_TIPS[each])) for each in kinds]
    return Legend(tuple(entries), columns=2)


def _on(ground: Colour, art: Figure) -> Figure:
    return Figure([draw.box(Bounds.centred((0, 0), 1, 1), ground, radius=0.125), art.place(scale=0.825)])
