"""Picking a path: the cells that light up, and the way to each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from auriga.core.errors import IllegalAction
from auriga.core.i18n import N_, _, ngettext
from auriga.games.karts.actions import Drive
from auriga.games.karts.board.pieces import SHIFTS, Cell
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.forecast import Forecast
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.rules import choices, tasks
from auriga.games.karts.rules.routes import Route, routes, walk, why_no_step
from auriga.games.karts.state import KartsView
from auriga.scene import colours, draw
from auriga.scene.gestures import Click, Gesture, Hover, Key, is_by_touch
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Bounds, Circle, Colour, Line, Shape

_STEPS = (("L", N_("Step left"), "a"), ("S", N_("Step straight"), "w"), ("R", N_("Step right"), "d"))


class Steering:
    def __init__(self, stage: Stage, view: KartsView, question: tasks.Steering, draft: Draft) -> None:
        self.stage, self.view, self.question, self.draft = stage, view, question, draft
        self.limits = stage.game.move_limits(view, question)
        self.forecast = Forecast(stage, view, question)
        self.steered, early_end = walk(self.limits, draft.first_steps)
        self.steps_left = 0 if early_end else question.points - len(draft.first_steps)

    @cached_property
    def ways(self) -> dict[Cell, list[Route]]:
        """The routes to each cell where the move can end, those with the most to gain first."""
        ways: dict[Cell, list[Route]] = {}
        offered = choices.open_routes(self.limits, self.view.race, self.draft.first_steps)
        for route in sorted(offered, key=lambda route: (-route.questions, -len(self.forecast.rammed(route)))):
            ways.setdefault(route.end, []).append(route)
        return ways

    @cached_property
    def lit(self) -> dict[Cell, Colour]:
        """The colour of each cell where the move can end."""
        return {cell: self.forecast.colour(best) for cell, (best, *_others) in self.ways.items()}

    @cached_property
    def waypoints(self) -> dict[Cell, str]:
        """The cells that the move can pass through, with the steps to each."""
        found: dict[Cell, str] = {}
        frontier = {self.steered[-1]: self.draft.first_steps}
        for _step in range(self.steps_left - 1):
            frontier = {
                cell: steps + letter
                for here, steps in frontier.items()
                for letter, cell in reversed(self.stage.circuit.steps[here].items())
                if not self.limits.early_end(here, cell)
            }
            found = frontier | found
        return {cell: steps for cell, steps in found.items() if cell not in self.ways}

    @cached_property
    def route(self) -> Route | None:
        goal = next(iter(self.ways)) if len(self.ways) == 1 else self.draft.goal
        return self.ways[goal][self.draft.variant % len(self.ways[goal])] if goal and goal in self.ways else None

    def page(self) -> Page:
        layout, route, name = self.stage.layout, self.route, self.stage.name(self.question.seat)
        areas = [Area(("via", cell), layout.outline(cell), focusable=False) for cell in self.waypoints]
        areas += [Area(("goal", cell), layout.outline(cell)) for cell in self.ways]
        in_sight = {cell for each in routes(self.limits) for cell in each.path}
        above = [*self.stage.frames(self.view, self.lit), *(self.forecast.marks(route) if route else ())]
        scene = self.stage.scene(self.view, self._marks(), above, in_sight).under((), areas)
        prompt = ngettext(
            "{name}, drive {n} cell: choose a lit cell.",
            "{name}, drive {n} cells: choose a lit cell.",
            self.question.points,
            name=name,
        )
        if self.view.to_come:
            prompt += " " + ngettext("{n} more move follows.", "{n} more moves follow.", self.view.to_come)
        kart = Bounds.around(layout.outline(self.steered[0]))
        page = Page(scene, prompt, _how_to_steer(), controls=(self._buttons(),), mover=kart)
        return replace(page, detail=self.forecast.words(route), tone=self.forecast.tone(route)) if route else page

    def react(self, gesture: Gesture) -> Draft | Drive | None:
        draft, route = self.draft, self.route
        match gesture:
            case Hover(("goal", Cell() as cell)):
                return draft if cell == draft.goal else replace(draft, goal=cell, variant=0)
            case Click(("goal", Cell() as cell), secondary=secondary) if cell in self.ways:
                variant = draft.variant if route and route.end == cell else 0
                if secondary:
                    return replace(draft, goal=cell, variant=variant + 1)
                return Drive(self.ways[cell][variant % len(self.ways[cell])].steps)
            case Click(("via", Cell() as cell)) if cell in self.waypoints:
                return replace(draft, first_steps=self.waypoints[cell], variant=0)
            case Click(("step", str(letter))):
                if why_not := self._why_no_step(letter):
                    raise IllegalAction(why_not)
                return replace(draft, first_steps=draft.first_steps + letter, variant=0)
            case Click("back"):
                return replace(draft, first_steps=draft.first_steps[:-1], variant=0)
            case Click("other"):
                return replace(draft, variant=draft.variant + 1)
            case Click("drive") if route:
                return Drive(route.steps)
            case Key("c") if self.view.card and self.view.race.played is None:
                raise IllegalAction(_("Finish your move first. You can play your card after it."))
        return None

    def showing(self, steps: str) -> Draft:
        """The draft that shows a path."""
        for goal, ways in self.ways.items():
            for variant, route in enumerate(ways):
                if route.steps == steps:
                    return replace(self.draft, goal=goal, variant=variant)
        return replace(self.draft, first_steps=steps)

    def _marks(self) -> Iterator[Shape]:
        layout = self.stage.layout
        yield from (Circle(layout.centre(cell), 0.1, "#ffffffb0") for cell in self.waypoints)
        yield from (self.stage.lit(cell, colour, 0.55) for cell, colour in self.lit.items())
        if self.route:
            trail = layout.trail(self.route.path)
            yield Line(tuple(trail[:-1]), colours.faded(colours.INK, 0.6), 0.26)
            yield from draw.arrow(trail, colours.WHITE, 0.14)
        if len(self.steered) > 1:
            yield Line(tuple(layout.trail(self.steered)), colours.GOLD, 0.2)
            yield Circle(layout.centre(self.steered[-1]), 0.22, colours.GOLD)

    def _why_no_step(self, letter: str) -> str:
        if not self.steps_left:
            return _("The path is complete.")
        here = self.steered[-1]
        return "" if letter in self.stage.circuit.steps[here] else why_no_step(self.stage.circuit, here, letter)

    def _step_button(self, letter: str, label: str, key: str) -> Button:
        arrow = self.stage.layout.arrow(self.steered[-1], SHIFTS[letter])
        return Button(f"{label} {arrow}", ("step", letter), key, why_not=self._why_no_step(letter))

    def _buttons(self) -> Row:
        route = self.route
        unpicked = "" if route else _("First tap a lit cell.") if is_by_touch() else _("First point at a lit cell.")
        lone = _("All paths to this cell have the same result.") if route and len(self.ways[route.end]) == 1 else ""
        tip = "" if is_by_touch() else _("Show another path to the same cell. A right click on the cell does so too.")
        return Row(
            (
                Button(_("Other path"), "other", "o", tip, unpicked or lone),
                *(self._step_button(letter, _(label), key) for letter, label, key in _STEPS),
                Button(
                    _("Step back"),
                    "back",
                    "s",
                    why_not="" if self.draft.first_steps else _("You have not steered a step yet."),
                ),
                Button(_("Drive there"), "drive", "enter", why_not=unpicked, primary=True),
            )
        )


def _how_to_steer() -> str:
    if is_by_touch():
        return _("Tap one to see the path. To go another way, first tap a dot, or steer step by step.")
    return _("Point at one to see the path. To go another way, first click a dot, or steer step by step.")
