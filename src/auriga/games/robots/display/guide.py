"""The help screen."""

from collections.abc import Iterable

from auriga.core.i18n import _
from auriga.games.robots.board.course import BLUE, GREEN, Belt, Laser, Panel, Square
from auriga.games.robots.board.grid import RIGHT
from auriga.games.robots.display import course_art
from auriga.games.robots.game import Robots
from auriga.scene.gestures import is_by_touch
from auriga.scene.page import Block, Heading, Label, Legend

_LEGEND = (
    Square(checkpoint=1),
    Square(belt=Belt("E", BLUE)),
    Square(belt=Belt("E", GREEN)),
    Square(panel=Panel("E", (2, 4))),
    Square(gear=RIGHT),
    Square(walls=("E",)),
    Square(lasers=(Laser("E", 1),)),
    Square(energy=1),
    Square(pit=True),
    Square(token="E"),
    Square(start=1),
    Square(antenna="E"),
)


def guide(game: Robots) -> tuple[Block, ...]:
    each_round = _("Each round you may buy an upgrade. Then you draw nine cards and put five in your registers.")
    if game.is_timed:
        seconds = game.options["timer_seconds"]
        each_round += " " + _("Once one player is done, the others have {seconds} seconds.", seconds=seconds)
    return (
        Heading(_("The race")),
        Label(_("The first robot to end a register on every checkpoint, in order, wins.")),
        Label(each_round),
        Label(
            _(
                "In each register the robots run their cards, the nearest to the antenna first, and push whoever is "
                "in the way. Then come blue belts, green belts, panels, gears, lasers, energy and checkpoints."
            )
        ),
        Label(
            _(
                "Lasers put damage cards in your deck. Program one to get rid of it: your deck's top card runs "
                "instead. A robot that falls into a pit or off the edge takes 2 SPAM and loses the rest of its round."
            )
        ),
        Heading(_("The factory floor")),
        squares(_LEGEND),
        Heading(_("Programming")),
        Label(
            _("Tap a card, or drag it to a register. Tap a register to empty it. Hold a card to see what it does.")
            if is_by_touch()
            else _(
                "Drag a card to a register, click it, or press its number. Click a register to empty it. "
                "Backspace takes back the last card, and Enter runs the program."
            )
        ),
    )


def squares(kinds: Iterable[Square]) -> Legend:
    return Legend(tuple((course_art.sample(square), course_art.description(square)) for square in kinds), columns=2)
