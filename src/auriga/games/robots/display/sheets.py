"""Beside the board: a sheet for each robot, in the order of the standings, and the damage piles."""

from collections import Counter

from auriga.core.i18n import _, cached_by_language
from auriga.games.robots.display import figures, tiles
from auriga.games.robots.game import Robots
from auriga.games.robots.rules.cards import CARDS, PILES, card_name, counted
from auriga.games.robots.rules.upgrades import upgrade_name, upgrade_rule
from auriga.games.robots.state import RobotsView
from auriga.scene import colours
from auriga.scene.draw import box, fitted
from auriga.scene.page import Block, Meter, Picture, Sheet
from auriga.scene.ranking import ranked
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape, Text


def side(game: Robots, view: RobotsView, active: int | None = None) -> tuple[Block, ...]:
    sheets = ranked(_sheet(game, view, seat, active) for seat in view.standings)
    return (*sheets, Picture(_piles(tuple(view.piles[card] for card in PILES)), 24))


def _sheet(game: Robots, view: RobotsView, seat: int, active: int | None) -> Sheet:
    robot, finish = view.robots[seat], len(game.floor.checkpoints)
    damage = Counter(card for card in robot.extras if card in PILES)
    tips = [f"{upgrade_name(upgrade)}: {upgrade_rule(upgrade)}" for upgrade in robot.upgrades]
    tips += counted(robot.extras)
    return Sheet(
        seat,
        game.seats[seat].name,
        _("to checkpoint {number}", number=robot.checkpoints + 1) if robot.checkpoints < finish else _("Winner"),
        (
            Meter(_("Checkpoints"), robot.checkpoints, finish),
            Meter(_("Energy"), robot.energy, 10, tiles.ENERGY),
            Meter(_("Damage"), damage.total(), 15, colours.DANGER),
        ),
        ", ".join(map(upgrade_name, robot.upgrades)),
        "\n".join(tips),
        active=seat == active,
    )


@cached_by_language(16)
def _piles(sizes: tuple[int, ...]) -> Scene:
    """How many cards each damage pile has left."""
    title = _("Damage piles")
    shapes: list[Shape] = [fitted(title, (0, 0), 84, 13, colours.MUTED, "left")]
    areas = []
    for place, (card, size) in enumerate(zip(PILES, sizes, strict=True)):
        x = 100 + 47 * place
        shapes += [
            box(Bounds.centred((x, 0), 20, 22), figures.card_colour(card), radius=3),
            figures.icon(card, colours.WHITE).place((x, 0), scale=1.6),
            Text(str(size), (x + 13, 0), 14, colours.PARCHMENT, "left", "bold"),
        ]
        tip = f"{card_name(card)}: {_(CARDS[card][1])}"
        areas.append(Area(("pile", card), Bounds(x - 10, -11, x + 32, 11).corners, tip, focusable=False))
    return Scene(Bounds(0, -12, 276, 12), (Figure(shapes).place(),), tuple(areas))
