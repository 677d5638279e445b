"""What a path will bring about, in words and marks, before it is driven."""

from collections.abc import Iterator

from auriga.core.i18n import N_, _, listed, ngettext
from auriga.games.karts.actions import Side
from auriga.games.karts.board.pieces import JUMP, OIL
from auriga.games.karts.display.stage import TERRAIN_TIPS, Stage
from auriga.games.karts.events import Shove
from auriga.games.karts.rules import placement, tasks
from auriga.games.karts.rules.routes import Route, unsafe_rolls
from auriga.games.karts.state import KartsView, occupants
from auriga.scene import colours, draw
from auriga.scene.colours import Tone
from auriga.scene.shapes import Colour, Shape

_CLEAR, _CARD = "#b9f6c4", "#d9b8ff"
_PUSHES: dict[Side, str] = {"left": N_("Pushes {names} to the left."), "right": N_("Pushes {names} to the right.")}


def push_in_words(stage: Stage, side: Side, shoves: tuple[Shove, ...]) -> str:
    words = _(_PUSHES[side], names=stage.names(shove.seat for shove in shoves))
    if placement.falls(stage.circuit, shoves[-1]):
        return words + " " + _("{name} falls off the road!", name=stage.name(shoves[-1].seat))
    return words


def push_arrows(stage: Stage, side: Side, shoves: tuple[Shove, ...]) -> Iterator[Shape]:
    for shove in shoves:
        at, heading, _size = stage.layout.pose(shove.start)
        end = stage.layout.centre(shove.end) if shove.end else draw.polar(at, 1, heading + (90, -90)[side == "right"])
        colour = colours.DANGER if placement.falls(stage.circuit, shove) else colours.GOLD
        yield from draw.arrow((at, end), colour, 0.14)


class Forecast:
    """For the routes of one move."""

    def __init__(self, stage: Stage, view: KartsView, question: tasks.Steering) -> None:
        self._stage, self._view, self._question = stage, view, question
        self._taken = occupants(view.race.karts, view.race.lifted, question.seat)

    def words(self, route: Route) -> str:
        outcome = " ".join((*self._on_the_way(route), *self._at_the_end(route), *self._collision(route)))
        return " ".join((outcome or _("A clear run."), *self._next_move(route)))

    def tone(self, route: Route) -> Tone:
        return "bad" if route.ending in ("oil", "hole") else "accent" if route.end in self._taken else "good"

    def colour(self, route: Route) -> Colour:
        """Of the lit cell where it ends."""
        if (tone := self.tone(route)) != "good":
            return colours.TONES[tone]
        return _CARD if route.questions else _CLEAR

    def marks(self, route: Route) -> Iterator[Shape]:
        stage = self._stage
        if route.end in self._taken:
            yield stage.ring(route.end, colours.GOLD)
        else:
            yield stage.ghost(self._question.seat, route.end)
        yield from (stage.ring(self._view.race.karts[seat].cell) for seat in self.rammed(route))
        for side, shoves in self._pushes(route).items():
            yield from push_arrows(stage, side, shoves)

    def rammed(self, route: Route) -> list[int]:
        """K39: the karts that an invincible move may hit."""
        entered = route.path[1 : -1 if route.ending == "flag" else None]
        return [self._taken[cell] for cell in entered if cell in self._taken and self._question.invincible]

    def _on_the_way(self, route: Route) -> Iterator[str]:
        if route.questions:
            yield ngettext("Passes {n} question square.", "Passes {n} question squares.", route.questions)
        if rammed := self.rammed(route):
            yield _("You may hit {names}.", names=self._stage.names(rammed))
        if len(route.path) > len(route.steps) + 1:
            yield _("The boost strip carries you to its end.")
        if route.crosses_finish:
            yield (
                _("Crosses the finish line, and you win!") if route.ending == "flag" else _("Crosses the finish line.")
            )

    def _at_the_end(self, route: Route) -> Iterator[str]:
        if route.ending == "oil":
            yield _(TERRAIN_TIPS[OIL])
        elif route.ending == "hole":
            yield _("The jump falls short: you go back to your checkpoint.")
        elif self._stage.circuit.terrain[route.end] == JUMP:
            yield _("You stop on the ramp, and must jump with your next move.")

    def _collision(self, route: Route) -> Iterator[str]:
        if route.end not in self._taken or route.ending == "flag":
            return
        victim, pushes = self._taken[route.end], self._pushes(route)
        name = self._stage.name(victim)
        if not pushes:
            yield _("A rock keeps {name} from being pushed, so you bounce off.", name=name)
            return
        if len(pushes) > 1:
            yield _("Pushes {name} to the side that you pick.", name=name)
        else:
            yield from (push_in_words(self._stage, side, shoves) for side, shoves in pushes.items())
        if self._view.holding[victim]:
            yield _("If {name} blocks, you bounce off and miss a turn.", name=name)

    def _next_move(self, route: Route) -> Iterator[str]:
        """The risk of stopping there. An invincible card's next move, if there is one, would not share it."""
        if route.ending in ("hole", "flag") or (self._question.invincible and self._view.to_come):
            return
        lap = self._view.race.karts[self._question.seat].lap + route.crosses_finish
        if rolls := unsafe_rolls(self._stage.circuit, route.end, last_lap=lap >= self._stage.game.laps):
            yield ngettext(
                "From there, a roll of {rolls} must end in oil or a hole.",
                "From there, rolls of {rolls} must end in oil or a hole.",
                len(rolls),
                rolls=listed([str(roll) for roll in rolls]),
            )

    def _pushes(self, route: Route) -> dict[Side, tuple[Shove, ...]]:
        if route.ending == "flag":
            return {}
        return placement.pushes(self._stage.circuit, self._taken, route.end, route.swerve)
