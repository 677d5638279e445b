"""Events played out: dice, moves, jumps, pushes, shots and cards."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from auriga.core.i18n import _
from auriga.core.values import Event
from auriga.games.karts import events
from auriga.games.karts.board.pieces import HOLE, Cell
from auriga.games.karts.display import card_art, kart_art
from auriga.games.karts.display.kart_art import Sprite
from auriga.games.karts.display.layout import Pose
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.display.staging import STAGINGS
from auriga.games.karts.display.track_art import CYAN, ORANGE
from auriga.games.karts.rules import aim
from auriga.games.karts.rules.cards import CARDS, CardName
from auriga.games.karts.state import KartsView
from auriga.scene import colours, draw
from auriga.scene.motion import along, between, eased, turning
from auriga.scene.page import Clip
from auriga.scene.shapes import Circle, Colour, Line, Point, Polygon, Scene, Shape
from auriga.scene.staging import Staging

_STEP_SECONDS = 0.11

Motion = Callable[[float], dict[int, Sprite]]
Overlay = Callable[[float], Iterable[Shape]]


def clips(stage: Stage, before: KartsView, happened: Sequence[Event]) -> list[Clip]:
    animation = _Animation(stage, before)
    captions = (line.text for line in stage.game.narrator(before).lines(happened) for _event in range(line.events))
    return [clip for event, text in zip(happened, captions, strict=True) if (clip := animation.clip_of(event, text))]


class _Animation:
    """Keeps track of the karts from one event of an action to the next."""

    def __init__(self, stage: Stage, before: KartsView) -> None:
        self.stage, self.layout = stage, stage.layout
        self.sprites, self.cells = stage.sprites(before), stage.cells(before)
        self.dice = stage.dice_of(before)
        self.caption = ""

    def clip_of(self, event: Event, caption: str) -> Clip | None:
        self.caption = caption or self.caption
        clip = self._driving(event) or self._cards(event)
        return clip and STAGINGS.get(type(event), Staging()).of(clip)

    def _driving(self, event: Event) -> Clip | None:
        match event:
            case events.Rolled(seat, faces):
                near, self.dice = self.cells[seat], []
                return self._clip(0.65, above=lambda t: self.stage.dice(seat, near, faces, t))
            case events.Moved(seat, path):
                return self._drive(seat, path, _STEP_SECONDS)
            case events.Boosted(seat, path):
                return self._drive(seat, path, _STEP_SECONDS / 2, boosted=True)
            case events.Skidded(seat):
                return self._spin(seat, _("Oil!"), owes=1)
            case events.Pushed(seat, side, shoves):
                return self._push(seat, -90 if side == "right" else 90, shoves)
            case events.Jammed(seat):
                return self._say(seat, _("Jammed!"), colours.GOLD)
            case events.Fell(seat):
                sprite = self.sprites[seat]
                return self._clip(
                    0.6, lambda t: {seat: _spun(sprite, t)._replace(scale=1 - 0.7 * t, opacity=1 - 0.65 * t)}
                )
            case events.Placed(seat, cell, why):
                return self._carry(seat, cell, lifted=why in ("fall", "hit"))
            case events.SatOut(seat):
                clip = self._say(seat, _("Misses a turn"), colours.MUTED)
                self.sprites[seat] = self.sprites[seat]._replace(owes=max(self.sprites[seat].owes - 1, 0))
                return clip
            case events.BeganLap(seat, lap) if lap > 1:
                return self._say(seat, _("Last lap!") if lap == self.stage.game.laps else _("Lap {lap}", lap=lap))
            case events.Finished(seat, cell):
                at = self.layout.centre(cell)
                return self._clip(1.4, self._glide(seat, cell), lambda t: _confetti(at, t, self.stage.zoom))
        return None

    def _cards(self, event: Event) -> Clip | None:
        match event:
            case events.Drew(seat, seen):
                at = self._hand(seat, True)
                if seen is not None:  # Only its holder is watching.
                    return self._clip(1.3, above=lambda t: [self._shown_card(seen, at, 1 - t)])
                return self._clip(0.4, above=lambda t: [self._card_back(at, 1 - t)])
            case events.Discarded(seat):
                at = self._hand(seat, False)
                return self._clip(0.3, above=lambda t: [self._card_back(at, t)])
            case events.Played(seat, card):
                at = self._hand(seat, False)
                return self._clip(1.3, above=lambda t: [self._shown_card(card, at, t)])
            case events.Blocked(seat, card):
                at = self._hand(seat, False)
                return self._clip(
                    0.9, above=lambda t: [*_shield(at, card, t), *self.stage.label(_("Blocked!"), at, CYAN, 1)]
                )
            case events.Threw(_seat, card, path):
                points = [self.layout.centre(cell) for cell in path]
                return self._clip(0.25 + 0.05 * len(path), above=lambda t: _missile(card, points, t))
            case events.Blasted(card, cell):
                cells, at = aim.blast(self.stage.circuit, cell), self.layout.centre(cell)
                colour = ORANGE if card == "powder_keg" else CYAN
                return self._clip(
                    0.6, above=lambda t: [*self.stage.tint(cells, colour, 0.7 * (1 - t)), _burst(at, 2.6, t)]
                )
            case events.Missed(seat):
                return self._say(seat, _("Missed!"), colours.MUTED)
            case events.Hit(seat, card):
                is_trap = CARDS[card].effect == "trap"
                return self._spin(seat, _("Misses a turn") if is_trap else _("Sent back!"), owes=int(is_trap))
        return None

    def _clip(self, seconds: float, motion: Motion = lambda t: {}, above: Overlay = lambda t: ()) -> Clip:
        sprites, dice = dict(self.sprites), self.dice
        self.sprites |= motion(1)

        def frame(t: float) -> Scene:
            return self.stage.picture(sprites | motion(t), above=(*dice, *above(t)))

        return Clip(seconds, frame, self.caption)

    def _drive(self, seat: int, path: tuple[Cell, ...], step_seconds: float, boosted: bool = False) -> Clip:
        sprite, steps = self.sprites[seat], len(path) - 1
        # A kart is in the air over holes, and comes down on the last cell whatever that is.
        heights = [(0.55 * (self.stage.circuit.terrain[cell] == HOLE), 0.0) for cell in path[:-1]] + [(0, 0)]
        self.cells[seat] = path[-1]

        def motion(t: float) -> dict[int, Sprite]:
            return {seat: sprite._replace(pose=self.layout.driving(path, t), scale=1 + along(heights, t)[0])}

        def flames(t: float) -> list[Shape]:
            trail = kart_art.flames().place(*self.layout.driving(path, t), 1 - t**4)
            return [trail] if boosted else []

        return self._clip(0.1 + step_seconds * steps, motion, flames)

    def _push(self, seat: int, turn: float, shoves: Sequence[events.Shove]) -> Clip:
        sprites, at = dict(self.sprites), self.sprites[seat].pose.at
        ends = {}
        for victim, start, end in shoves:
            pose = sprites[victim].pose
            ends[victim] = (
                self.layout.pose(end) if end else pose._replace(at=draw.polar(pose.at, 1.1, pose.heading + turn))
            )
            self.cells[victim] = end or start

        def motion(t: float) -> dict[int, Sprite]:
            return {victim: _towards(sprites[victim], end, eased(t)) for victim, end in ends.items()}

        return self._clip(0.45, motion, lambda t: [_burst(at, 0.9, t)])

    def _glide(self, seat: int, cell: Cell, hop: float = 0) -> Motion:
        sprite, end = self.sprites[seat], self.layout.pose(cell)
        self.cells[seat] = cell
        return lambda t: {
            seat: _towards(sprite, end, eased(t))._replace(scale=1 + hop * math.sin(math.pi * t), opacity=1)
        }

    def _carry(self, seat: int, cell: Cell, lifted: bool) -> Clip:
        return self._clip(0.75 if lifted else 0.35, self._glide(seat, cell, hop=0.9 if lifted else 0.15))

    def _spin(self, seat: int, words: str, owes: int) -> Clip:
        sprite = self.sprites[seat]._replace(owes=self.sprites[seat].owes + owes)
        label = self.stage.label(words, sprite.pose.at, colours.DANGER)
        return self._clip(0.75, lambda t: {seat: _spun(sprite, t)}, lambda t: [_burst(sprite.pose.at, 1, t), *label])

    def _say(self, seat: int, words: str, colour: Colour = colours.PARCHMENT) -> Clip:
        at = self.sprites[seat].pose.at
        return self._clip(0.55, above=lambda t: self.stage.label(words, at, colour, rise=0.3 * t))

    def _hand(self, seat: int, has_card: bool) -> Point:
        self.sprites[seat] = self.sprites[seat]._replace(has_card=has_card)
        return self.sprites[seat].pose.at

    def _card_back(self, at: Point, height: float) -> Shape:
        return card_art.back().place((at[0], at[1] + 1.6 * height), 15 * height, 0.005 + 0.016 * height)

    def _shown_card(self, card: CardName, at: Point, t: float) -> Shape:
        """It flies from its kart to the middle of the board, where all can read it."""
        share, full = eased(min(t * 5, 1)), 9.5 * self.stage.zoom / draw.CARD.height
        centre = between(at, self.layout.bounds.centre, share)
        return card_art.face(card).place(centre, 20 * (1 - share), full * (0.05 + 0.95 * share), min((1 - t) * 10, 1))


def _towards(sprite: Sprite, end: Pose, t: float) -> Sprite:
    start = sprite.pose
    size = start.size + (end.size - start.size) * t
    return sprite._replace(pose=Pose(between(start.at, end.at, t), turning(start.heading, end.heading, t), size))


def _spun(sprite: Sprite, t: float) -> Sprite:
    return sprite._replace(pose=sprite.pose._replace(heading=sprite.pose.heading + 360 * eased(t)))


def _burst(at: Point, radius: float, t: float) -> Shape:
    size = radius * (0.4 + 0.6 * math.sqrt(t))
    return Polygon(draw.star(at, size, size / 2, 9), colours.faded("#ffe066", 0.9 - 1.4 * t))


def _shield(at: Point, card: CardName, t: float) -> Iterator[Shape]:
    yield Circle(at, 0.6 + 0.35 * eased(min(3 * t, 1)), colours.faded(CYAN, 0.35), CYAN, 0.1)
    yield Circle((at[0], at[1] + 1), 0.5, colours.PARCHMENT, CYAN, 0.06)
    yield card_art.icon(card).place((at[0], at[1] + 1), scale=0.75)


def _missile(card: CardName, points: Sequence[Point], t: float) -> Iterator[Shape]:
    at = along(points, t)
    size = 1 + (math.sin(math.pi * t) if CARDS[card].delivery == "lob" else 0)
    yield Line((*points[: int(t * (len(points) - 1)) + 1], at), colours.faded(colours.WHITE, 0.6), 0.1)
    yield Circle(at, 0.45 * size, colours.PARCHMENT)
    yield card_art.icon(card).place(at, 360 * t, 0.7 * size)


def _confetti(at: Point, t: float, zoom: float) -> Iterator[Shape]:
    for n in range(40):
        spot = draw.polar(at, zoom * (1.5 + n % 7 * 0.55) * math.sqrt(t), n * 137.5)
        yield Circle((spot[0], spot[1] - t * t), 0.13 * zoom, colours.faded(colours.TEAMS[n % 7], 3 * (1 - t)))
