"""An attack, and the answer to it (A18 to A21)."""

from dataclasses import replace
from functools import cached_property

from auriga.core.i18n import _, capitalised
from auriga.core.values import Action
from auriga.games.chariots.actions import Attack, Defend, Pass
from auriga.games.chariots.display import tile_art
from auriga.games.chariots.display.aids.wording import it_costs
from auriga.games.chariots.display.decisions.decision import Decision, Draft, close_up_button, confirm_button
from auriga.games.chariots.display.mat import chariot_sheet
from auriga.games.chariots.display.stage import CLEAR, HARM, WARNING
from auriga.games.chariots.rules import explanations
from auriga.games.chariots.rules.attacks import Reach, reaches, wear_of
from auriga.games.chariots.rules.damage import nearer_wheel
from auriga.games.chariots.rules.defence import ANSWERS, STAND, damage_odds, dodge_end, why_not_answer
from auriga.games.chariots.rules.factions import full_harness
from auriga.games.chariots.rules.rulebook import Cost
from auriga.games.chariots.state import Duel
from auriga.geometry import shapes
from auriga.geometry.templates import SIDES
from auriga.scene import colours
from auriga.scene.draw import from_shapely, outline
from auriga.scene.gestures import Click, Gesture, Wheel
from auriga.scene.page import Button, Label, Mat, Page, Row, Tile
from auriga.scene.shapes import Area, Bounds, Shape

_CLOSE_UP = 10


def _mean(odds: dict[int, float]) -> float:
    return round(sum(damage * chance for damage, chance in odds.items()), 1)


class Attacking(Decision[Attack | Pass]):
    @cached_property
    def reaches(self) -> list[Reach]:
        return reaches(self.circus, self.race, self.seat)

    def first_action(self) -> Attack | Pass:
        """An attack is preselected only if it is free."""
        return next((reach.attack for reach in self.reaches if not wear_of(self.circus, reach.pivots[0])), Pass())

    def words(self, action: Attack | Pass) -> str:
        if isinstance(action, Pass):
            return _("attack nobody")
        name = self.game.seats[action.target].name
        return _("{name}'s horses", name=name) if action.part == "horses" else _("{name}'s car", name=name)

    def reason(self, action: Attack | Pass) -> str:
        if isinstance(action, Pass):
            return _("What an attack would do here is not worth the wear, or the heading that it leaves you with.")
        rules, rival = self.circus.rules, self.race.chariots[action.target]
        if action.part == "car":
            left = rival.wheel(nearer_wheel(rival.pose, self.chariot.pose.centre))
            aim = _("That wheel is at {left}, and at 0 the chariot is a wreck.", left=left)
        elif rules.is_lame(rival):
            aim = _(
                "They are lame already, but a dodge would cost the rival {cost}.",
                cost=explanations.cost_words(rules.dodge),
            )
        else:
            aim = _(
                "{left} more damage lames them for the rest of the race.", left=rules.laming_damage - rival.horse_damage
            )
        return f"{aim} {it_costs(Cost(wear_of(self.circus, action.pivot)))}"

    def react(self, draft: Draft[Attack | Pass], gesture: Gesture) -> Draft[Attack | Pass] | Action | None:
        match gesture:
            case Click(("pivot", int(way))) | Wheel(way) if (turned := self._pivoted(draft.action, way)) is not None:
                return replace(draft, action=turned, pointed=None)
            case Click(("part", Attack() as attack)):
                return super().react(draft, Click(attack))
        return super().react(draft, gesture)

    def page(self, draft: Draft[Attack | Pass]) -> Page:
        stage, size, shown = self.stage, self.stage.size, draft.shown
        pose = self.chariot.pose.turned(shown.pivot) if isinstance(shown, Attack) else self.chariot.pose
        zones = (shapes.widened_flank_zone(size, side, pose, self.circus.rules.zones.widths) for side in SIDES)
        under = [
            shape for zone in zones for shape in from_shapely(zone, colours.faded(HARM, 0.13), HARM, size.width / 60)
        ]
        over = stage.ghost(self.seat, pose, WARNING) if pose != self.chariot.pose else []
        areas, buttons = [], []
        for number, reach in enumerate(self.reaches, 1):
            part = shapes.part(size, reach.part, self.race.chariots[reach.target].pose)
            colour, strength = (HARM, 0.5) if _aims_at(shown, reach) else (colours.GOLD, 0.3)
            over += from_shapely(part, colours.faded(colour, strength), colour, size.sideways(2))
            label = capitalised(self.words(reach.attack))
            areas.append(Area(("part", reach.attack), outline(part.exterior), label, focusable=False))
            key = str(number) if number < 10 else ""
            buttons.append(Button(label, reach.attack, key, selected=_aims_at(draft.action, reach)))
        buttons.append(Button(_("Nobody"), Pass(), "n", selected=draft.action == Pass()))
        confirm = confirm_button(_("Drive on") if draft.action == Pass() else _("Attack"))
        page = self._page(
            self._scene(under, over, areas, stage.close_up([pose.centre], _CLOSE_UP) if draft.close_up else None),
            _("{name}, a rival is in reach: choose what to attack", name=self.name),
            self._detail(shown),
            Row(tuple(buttons)),
            Row((*self._pivot_buttons(draft.action), close_up_button(draft.close_up), confirm)),
        )
        return replace(page, subject=Bounds.around([pose.centre]).grown(1.5 * size.length))

    def _detail(self, action: Attack | Pass) -> str:
        if isinstance(action, Pass):
            return _("Choose a highlighted part of a rival to attack it, or drive on.")
        factions = self.chariot.faction, self.race.chariots[action.target].faction
        return _(
            "{target}. Pivot: {pivot:g}°. Wear: {wear}. Mean damage: {standing}, or {dodging} if the rival dodges.",
            target=capitalised(self.words(action)),
            pivot=action.pivot,
            wear=wear_of(self.circus, action.pivot),
            standing=_mean(damage_odds(self.circus.rules, *factions, dodges=False)),
            dodging=_mean(damage_odds(self.circus.rules, *factions, dodges=True)),
        )

    def _pivot_buttons(self, action: Attack | Pass) -> list[Button]:
        tip = explanations.pivot(self.circus.rules)
        why_not = _("Choose a target first.") if action == Pass() else _("You cannot turn further and still reach it.")
        return [
            Button(label, ("pivot", way), key, tip, "" if self._pivoted(action, way) else why_not)
            for label, way, key in ((_("Pivot left"), 1, "up"), (_("Pivot right"), -1, "down"))
        ]

    def _pivoted(self, action: Attack | Pass, way: float) -> Attack | None:
        """The same attack with the next pivot that way, if there is one."""
        if isinstance(action, Pass):
            return None
        pivots = [pivot for reach in self.reaches if _aims_at(action, reach) for pivot in reach.pivots]
        ahead = [pivot for pivot in pivots if (pivot - action.pivot) * way > 0]
        nearest = min(ahead, key=lambda pivot: abs(pivot - action.pivot), default=None)
        return None if nearest is None else Attack(action.target, action.part, nearest)


def _aims_at(action: Attack | Pass, reach: Reach) -> bool:
    return isinstance(action, Attack) and (action.target, action.part) == (reach.target, reach.part)


class Defending(Decision[Defend]):
    @property
    def duel(self) -> Duel:
        assert self.race.duel is not None
        return self.race.duel

    def first_action(self) -> Defend:
        return STAND

    def words(self, action: Defend) -> str:
        if action.answer == "evade":
            return _("evade left") if action.side == "left" else _("evade right")
        return _("brake") if action.answer == "brake" else _("take the blow")

    def reason(self, action: Defend) -> str:
        if action == STAND and self.why_not(ANSWERS[0]):
            return _("You have too little harness to dodge.")
        standing, dodging = _mean(self._odds(STAND)), _mean(self._odds(ANSWERS[0]))
        figures = {"standing": standing, "dodging": dodging, "cost": explanations.cost_words(self.circus.rules.dodge)}
        if action == STAND:
            return _("You can bear a mean damage of {standing}. Cutting it to {dodging} would cost {cost}.", **figures)
        return _("It cuts the mean damage from {standing} to {dodging}, for {cost}.", **figures)

    def why_not(self, action: Defend) -> str | None:
        return why_not_answer(self.circus.rules, self.chariot, action)

    def page(self, draft: Draft[Defend]) -> Page:
        stage, duel, pose, shown = self.stage, self.duel, self.chariot.pose, draft.shown
        struck = shapes.part(stage.size, duel.part, pose)
        over: list[Shape] = [*from_shapely(struck, colours.faded(HARM, 0.45), HARM, stage.size.sideways(2))]
        if shown != STAND:
            over += stage.ghost(self.seat, dodge_end(self.circus, self.race, self.seat, shown), CLEAR)
        names = {"name": self.name, "other": self.game.seats[duel.attacker].name}
        page = self._page(
            self._scene((), over, (), stage.close_up([pose.centre], _CLOSE_UP) if draft.close_up else None),
            _("{other} attacks your horses! {name}, how do you answer?", **names)
            if duel.part == "horses"
            else _("{other} attacks your car! {name}, how do you answer?", **names),
            self._detail(shown),
            self._mat(draft),
            Row((close_up_button(draft.close_up), confirm_button(_("Roll the dice")))),
        )
        return replace(page, subject=Bounds.around([pose.centre]).grown(2 * stage.size.length))

    def _mat(self, draft: Draft[Defend]) -> Mat:
        """Each answer with its price and its mean damage, so that they can be compared at a glance."""
        rules, tiles = self.circus.rules, []
        for number, answer in enumerate(ANSWERS, 1):
            label, why_not = capitalised(self.words(answer)), self.why_not(answer) or ""
            tiles.append(
                Tile(
                    Button(label, answer, str(number), why_not=why_not, selected=answer == draft.action),
                    tile_art.answer_art(self.seat, answer, self._cost(answer).wear),
                    Label(
                        _("Damage: about {mean}", mean=_mean(self._odds(answer))),
                        "bad" if answer == STAND else "accent",
                    ),
                )
            )
        full = full_harness(self.circus, self.chariot.faction)
        return Mat(chariot_sheet(rules, self.seat, self.chariot, full, 0, self._cost(draft.shown).wear), tuple(tiles))

    def _cost(self, answer: Defend) -> Cost:
        return Cost() if answer == STAND else self.circus.rules.dodge

    def _odds(self, answer: Defend) -> dict[int, float]:
        attacker = self.race.chariots[self.duel.attacker]
        return damage_odds(self.circus.rules, attacker.faction, self.chariot.faction, answer != STAND)

    def _detail(self, answer: Defend) -> str:
        cost, odds = self._cost(answer), self._odds(answer)
        return _(
            "{answer}. Wear: {wear}. Speed lost: {slowed}. Mean damage: {mean}. Chance of none: {percent}%.",
            answer=capitalised(self.words(answer)),
            wear=cost.wear,
            slowed=cost.slowed,
            mean=_mean(odds),
            percent=round(100 * odds.get(0, 0)),
        )
