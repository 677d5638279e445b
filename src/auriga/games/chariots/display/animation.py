"""An action's events, played out one after another."""

from collections.abc import Callable, Iterator, Sequence

from auriga.core.i18n import _
from auriga.core.values import Event
from auriga.games.chariots import events
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.display.decisions import laid
from auriga.games.chariots.display.sheets import sheets
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.state import Race
from auriga.geometry.path import Path
from auriga.geometry.pose import Pose
from auriga.scene import colours, draw
from auriga.scene.motion import between, eased, tumbling, turning
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Shape, Text

Overlay = Callable[[float], Sequence[Shape]]

_LENGTHS_A_SECOND = 13
_DUST = Figure([Circle((0, 0), 1, "#f6e7c4")])


class Animation:
    """It carries the race along from event to event, so that each clip starts where the last one ended."""

    def __init__(self, game: Chariots, stage: Stage, before: Race, after: Race) -> None:
        self._game, self._stage, self._race, self._after = game, stage, before, after
        self._caption = ""

    def clips(self, happened: Sequence[Event]) -> Iterator[Clip]:
        if any(isinstance(event, events.PlanShown) for event in happened):
            scene = self._stage.scene(self._stage.field(self._race))
            yield Clip(0.4, lambda t: scene, _("The plans are shown."), sheets(self._game, self._after))
        for event in happened:
            self._caption = self._game.narrate(event) or self._caption
            if clip := self._motion(event) or self._incident(event) or self._milestone(event):
                yield clip

    def _motion(self, event: Event) -> Clip | None:
        templates = self._stage.templates
        match event:
            case events.Moved():
                return self._drive(event)
            case events.Shunted(seat, start=start, end=end, leg=leg, share=share):
                path = Path.of(templates, start, leg)
                return self._carry(seat, 0.3, lambda t: path.pose_at(share * t * (2 - t)), end)
            case events.SetRight(seat, start, end) | events.Dodged(seat, start=start, end=end):
                return self._carry(seat, 0.45, lambda t: _glide(start, end, t), end)
            case events.Challenged(seat, target, start=start, end=end):
                aim = self._race.chariots[target].pose.point(sum(self._stage.size.span(event.part)) / 2)
                return self._carry(
                    seat, 0.7, lambda t: _glide(start, end, min(2 * t, 1)), end, over=self._lash(end, aim)
                )
        return None

    def _incident(self, event: Event) -> Clip | None:
        stage = self._stage
        match event:
            case events.Bumped(point=point) | events.Crashed(point=point):
                size = 2.6 if isinstance(event, events.Crashed) else 1.7
                return self._still(0.5, lambda t: stage.burst(point, size * min(0.3 + 4 * t, 1.2 - 0.5 * t)))
            case events.Attacked():
                return self._still(1.7, lambda t: self._duel(event, t))
            case events.HorsesHurt(seat, damage):
                return self._announce(seat, _("Horses −{damage}", damage=damage), colours.DANGER)
            case events.WheelDamaged(seat, damage=damage, die=die, cracked=cracked):
                rules = self._game.circus.rules
                words = _("Wheel −{damage}", damage=damage + cracked * rules.crack_damage)
                return self._announce(
                    seat, words if die is None else f"{words}  ·  d{rules.wheel_die}: {die}", colours.DANGER
                )
        return None

    def _milestone(self, event: Event) -> Clip | None:
        match event:
            case events.LapDone(seat, laps):
                return self._announce(seat, _("Lap {lap}", lap=laps + 1), colours.GOLD)
            case events.Finished(seat, place):
                return self._leave(seat, _("Place {place}!", place=place), colours.GOLD)
            case events.Wrecked(seat):
                return self._leave(seat, _("Wrecked!"), colours.DANGER)
        return None

    def _drive(self, moved: events.Moved) -> Clip:
        stage, size = self._stage, self._stage.size
        path = Path.of(stage.templates, moved.start, moved.move)

        def pose_at(t: float) -> Pose:
            # A chariot that hits something does not slow down for it.
            return path.pose_at(moved.share * (t * t if moved.stopped_by else eased(t)))

        def on_the_sand(t: float) -> list[Shape]:
            dust = [
                _DUST.place(pose_at(t - age).point(-size.length / 2, size.sideways(side * 10)), 0,
                            size.sideways(5 + 40 * age), 0.6 * (1 - age / 0.3) * min(4 * (1 - t), 1))
                for age, side in ((0.04, 1), (0.09, -1), (0.14, 1), (0.19, -1), (0.24, 1))
                if age < t
            ]  # fmt: skip
            return [laid.template(stage.templates, moved.start, moved.move, min(0.9, 4 * (1 - t))), *dust]

        seconds = 0.25 + path.length * moved.share / size.length / _LENGTHS_A_SECOND
        return self._carry(moved.seat, seconds, pose_at, moved.end, under=on_the_sand)

    def _carry(
        self,
        seat: int,
        seconds: float,
        pose_at: Callable[[float], Pose],
        end: Pose,
        under: Overlay = lambda t: (),
        over: Overlay = lambda t: (),
    ) -> Clip:
        stage, others = self._stage, self._stage.field(self._race, without=seat)
        is_wreck = self._race.chariots[seat].status == "wrecked"

        def mover(t: float) -> list[Shape]:
            gait = int(t * seconds * 18) if t < 1 else 0
            return [stage.wreck(pose_at(t))] if is_wreck else chariot_at(stage.size, seat, pose_at(t), gait=gait)

        self._race = self._race.with_chariot(seat, pose=end)
        return Clip(seconds, lambda t: stage.scene([*under(t), *others, *mover(t), *over(t)]), self._caption)

    def _still(self, seconds: float, over: Overlay) -> Clip:
        scene = self._stage.scene(self._stage.field(self._race))
        return Clip(seconds, lambda t: scene.under(over(t)), self._caption)

    def _announce(self, seat: int, words: str, colour: Colour) -> Clip:
        pose = self._race.chariots[seat].pose
        return self._still(0.8, lambda t: self._stage.tag(words, pose, colour, rise=t * (2 - t)))

    def _leave(self, seat: int, words: str, colour: Colour) -> Clip:
        stage, pose, gone = self._stage, self._race.chariots[seat].pose, self._after.chariots[seat]
        self._race = self._race.with_chariot(seat, status=gone.status, on_table=gone.on_table)
        return self._still(
            1, lambda t: [*chariot_at(stage.size, seat, pose, 1 - t * t), *stage.tag(words, pose, colour, t * (2 - t))]
        )

    def _lash(self, attacker: Pose, aim: Point) -> Overlay:
        size = self._stage.size
        hand = attacker.point(-size.horses / 2)

        def lash(t: float) -> list[Shape]:
            reach = min(max(3 * t - 1.2, 0), 1)
            whip = Line((hand, between(hand, aim, max(reach, 0.01))), colours.INK, size.sideways(3))
            return [whip, *(self._stage.burst(aim, 1.2) if reach == 1 else ())]

        return lash

    def _duel(self, blow: events.Attacked, t: float) -> list[Shape]:
        """The dice of both, on a tray in the half of the arena where the fight is not."""
        rolls = [(blow.seat, die) for die in sorted(blow.attack_dice, reverse=True)]
        rolls += [(blow.target, die) for die in sorted(blow.defence_dice, reverse=True)]
        across, bonus = max(9, 1.3 * len(rolls) + 2.5), f"+{self._game.circus.rules.driver_bonus}"
        unit = self._stage.bounds.width / max(26, across)
        x, middle = self._stage.bounds.centre
        y = middle + (-1 if blow.point[1] > middle else 1) * self._stage.bounds.height / 5
        tray = Bounds.centred((x, y), unit * across, unit * 3.3)
        drawn: list[Shape] = [draw.box(tray, colours.faded(colours.NIGHT, 0.92), colours.GOLD, unit / 25, unit / 3)]
        left = x - unit * (1.3 * (len(rolls) - 1) + 0.9 * bool(blow.defence_dice)) / 2
        for number, (seat, face) in enumerate(rolls):
            at = left + unit * (1.3 * number + 0.9 * (seat == blow.target)), y + unit * 0.55
            spin = max(1 - 3 * t, 0) * (200 + 70 * number)
            drawn.append(draw.die(tumbling(face, t), colours.TEAMS[seat]).place(at, spin, unit))
            if seat == blow.better_driver:
                drawn.append(Text(bonus, (at[0], at[1] + unit * 0.78), unit * 0.36, colours.GOLD, font="bold"))
        if t >= 0.4:
            words = _("Damage: {damage}", damage=blow.damage) if blow.damage else _("No harm done")
            colour = colours.DANGER if blow.damage else colours.GOOD
            drawn.append(Text(words, (x, y - unit * 0.85), unit * 0.62, colour, font="bold"))
        return drawn


def _glide(start: Pose, end: Pose, t: float) -> Pose:
    return Pose(*between(start.centre, end.centre, eased(t)), turning(start.heading, end.heading, eased(t)))
