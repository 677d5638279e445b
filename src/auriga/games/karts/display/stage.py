"""One race's board with things on it: karts, dice, lit cells and labels."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property

from auriga.core.i18n import N_, _, cached_by_language, listed
from auriga.core.values import replace
from auriga.games.karts.board import pieces
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.display import kart_art, scenery, track_art
from auriga.games.karts.display.kart_art import Sprite
from auriga.games.karts.display.layout import TrackLayout
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import tasks
from auriga.games.karts.state import KartsView
from auriga.scene import colours, draw
from auriga.scene.fonts import text_width
from auriga.scene.motion import tumbling
from auriga.scene.shapes import Area, Circle, Colour, Placed, Point, Polygon, Scene, Shape

TERRAIN_TIPS = {
    pieces.QUESTION: N_("Question square: pass it or stop on it, and you may draw a card."),
    pieces.BOOST: N_("Boost: end a move on the strip, and you are carried to its end."),
    pieces.OIL: N_("Oil: you stop here and miss a turn."),
    pieces.ROCK: N_("Rock: go round it."),
    pieces.JUMP: N_("Ramp: keep your lane, and reach the landing line or fall."),
    pieces.HOLE: N_("Hole: end here, and you go back to your checkpoint."),
    pieces.LANDING: N_("Landing line: reach it, and you have cleared the hole."),
    pieces.VERGE: N_("Tyre wall: off the track. A kart pushed here goes back to its checkpoint."),
    pieces.CHECKPOINT: N_("Checkpoint: once you have crossed it, this is where you are sent back to."),
    pieces.FINISH: N_("Finish line: cross it after the last lap to win. It is a checkpoint too."),
}


class Stage:
    def __init__(self, game: Karts) -> None:
        self.game, self.circuit = game, game.circuit
        self.layout = TrackLayout(game.board)
        self.board = scenery.board(self.layout).place()
        self.zoom = max(1, self.layout.bounds.width / 34, self.layout.bounds.height / 20)
        """How much larger labels and dice are drawn, so that they can be read on a big track."""
        self.is_close_up = False

    @cached_property
    def close_up(self) -> "Stage":
        """The same board seen from near by, where nothing needs enlarging."""
        stage = copy(self)
        stage.zoom, stage.is_close_up = 1, True
        return stage

    @property
    def mark_size(self) -> float:
        """Rings round a kart grow less than labels do, or they would take in its neighbours."""
        return math.sqrt(self.zoom)

    def name(self, seat: int) -> str:
        return self.game.seats[seat].name

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def cells(self, view: KartsView) -> list[Cell]:
        """Where each kart is to be seen. A moving one is as far along its path as it has got."""
        race = view.race
        return [
            race.move.path[race.move.done] if race.move and seat == race.turn else kart.cell
            for seat, kart in enumerate(race.karts)
        ]

    def sprites(self, view: KartsView) -> dict[int, Sprite]:
        """Each kart, with the one whose turn it is last, so that it is drawn on top."""
        race, cells = view.race, self.cells(view)
        lifted = {lift.seat for lift in race.lifted}
        return {
            seat: Sprite(
                self.layout.pose(cells[seat]),
                opacity=0.35 if seat in lifted else 1,
                owes=race.karts[seat].owes,
                has_card=view.holding[seat],
            )
            for seat in sorted(race.order, key=lambda seat: seat == race.turn)
        }

    def picture(self, sprites: Mapping[int, Sprite], below: Iterable[Shape] = (), above: Iterable[Shape] = ()) -> Scene:
        karts = [
            shape for seat, sprite in _unstacked(sprites).items() for shape in kart_art.kart(seat, sprite, self.zoom)
        ]
        return Scene(self.layout.bounds, (self.board, *below, *karts, *above), background=track_art.GRASS)

    def scene(
        self, view: KartsView, below: Iterable[Shape] = (), above: Iterable[Shape] = (), in_sight: Collection[Cell] = ()
    ) -> Scene:
        """The race as it stands. A close-up shows only the dice and the cells that must be in sight, if any must."""
        sprites, question, dice = self.sprites(view), view.question, self.dice_of(view)
        halo = [kart_art.halo().place(sprites[question.seat].pose.at, scale=self.mark_size)] if question else []
        scene = self.picture(sprites, (*halo, *below), (*dice, *above)).under((), _terrain_tips(self))
        if not (self.is_close_up and in_sight):
            return scene
        points = (*map(self.layout.centre, in_sight), *(die.at for die in dice))
        return replace(scene, bounds=self.layout.close_up(points))

    def dice_of(self, view: KartsView) -> list[Placed]:
        if isinstance(question := view.question, tasks.Steering | tasks.Aiming):
            return list(self.dice(question.seat, view.race.karts[question.seat].cell, question.dice))
        return []

    def dice(self, seat: int, near: Cell, faces: Sequence[int], t: float = 1) -> Iterator[Placed]:
        """A seat's dice by the road. Before `t` is 1 they are still rolling."""
        size = 1.1 * self.zoom
        x, y = self.layout.roadside(near.piece, 1.25 * size * len(faces), 1.4 * size)
        bounce = max(1 - 2.2 * t, 0)
        for n, face in enumerate(faces):
            at = x + (n - (len(faces) - 1) / 2) * 1.25 * size, y + size * bounce * abs(math.sin(9 * t + n)) / 2
            die = draw.die(tumbling(face, t), colours.TEAMS[seat])
            yield die.place(at, bounce * (260 - 470 * (n % 2)), size)

    def lit(self, cell: Cell, colour: Colour, strength: float = 0.45) -> Polygon:
        return Polygon(self.layout.outline(cell, 0.07), colours.faded(colour, strength), colour, 0.07)

    def frames(self, view: KartsView, lit: Mapping[Cell, Colour]) -> list[Shape]:
        """To go over the karts: the edge of each lit cell that a kart is on, which would hide its colour."""
        covered = [cell for cell in self.cells(view) if cell in lit]
        return [Polygon(self.layout.outline(cell, 0.03), None, lit[cell], 0.12) for cell in covered]

    def tint(self, cells: Iterable[Cell], colour: Colour, strength: float = 0.3) -> list[Shape]:
        return [Polygon(self.layout.outline(cell), colours.faded(colour, strength)) for cell in cells]

    def ring(self, cell: Cell, colour: Colour = colours.DANGER) -> Circle:
        return Circle(self.layout.centre(cell), 0.66 * self.mark_size, None, colour, 0.13 * self.mark_size)

    def ghost(self, seat: int, cell: Cell) -> Placed:
        """A kart where it would be."""
        return kart_art.body(seat).place(*self.layout.pose(cell), opacity=0.75)

    def label(self, text: str, at: Point, colour: Colour = colours.PARCHMENT, rise: float = 0) -> list[Shape]:
        """A few words just above a point."""
        size = 0.58 * self.zoom
        width = text_width(text, size, "bold") + size
        return draw.tag(text, self.layout.in_sight((at[0], at[1] + 0.7 + size + rise), width, 1.5 * size), size, colour)


@cached_by_language(4)
def _terrain_tips(stage: Stage) -> tuple[Area, ...]:
    return tuple(
        Area(("terrain", cell), stage.layout.outline(cell), _(TERRAIN_TIPS[terrain]), focusable=False)
        for cell, terrain in stage.circuit.terrain.items()
        if terrain in TERRAIN_TIPS
    )


def _unstacked(sprites: Mapping[int, Sprite]) -> Mapping[int, Sprite]:
    """The karts, with the top one hopping over any that it passes or runs into, so that both can be seen."""
    if len(sprites) < 2:
        return sprites
    *below, (seat, sprite) = sprites.items()
    x, y = sprite.pose.at
    hop = max(1 - min(math.dist((x, y), other.pose.at) for _seat, other in below) / 0.7, 0)
    return {**sprites, seat: sprite._replace(pose=sprite.pose._replace(at=(x - 0.42 * hop, y + 0.48 * hop)))}
