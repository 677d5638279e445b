"""The chariot race as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from auriga.core.arguments import checked
from auriga.core.choices import Choice
from auriga.core.dice import Dice
from auriga.core.errors import BadInput
from auriga.core.game import Game, Outcome, Seat
from auriga.core.i18n import N_, _
from auriga.core.options import Setting
from auriga.core.values import Action, Event
from auriga.games.chariots import narration
from auriga.games.chariots.actions import ACTIONS, Drive
from auriga.games.chariots.audit import faults, may_follow
from auriga.games.chariots.board.design import DESIGN_FORMAT
from auriga.games.chariots.board.rule_checks import rule_warnings, why_unplayable
from auriga.games.chariots.events import EVENTS, LinedUp
from auriga.games.chariots.rules import planning, rounds, standings
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.chariots.rules.resolver import Resolver
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import ChariotsView, Race, seen_by
from auriga.geometry.arena.grid import grid_of
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.course import course_of
from auriga.geometry.survey.survey import why_not_race
from auriga.geometry.sweep import Sweeper
from auriga.geometry.templates import TEMPLATES_FORMAT, TemplateSet


class Chariots(Game[Arena, Race, ChariotsView]):
    name = "chariots"
    title = N_("Chariots")
    blurb = N_("A Roman chariot race with no squares: lay the templates, shave the spina and fight for the lead.")
    seat_counts = range(1, 9)
    has_secrets = True
    option_list = OPTIONS
    board_format = DESIGN_FORMAT
    templates_format = TEMPLATES_FORMAT
    state_type = Race
    view_type = ChariotsView
    action_types = ACTIONS
    event_types = EVENTS

    templates: TemplateSet

    def __init__(
        self,
        board: Arena,
        seats: Sequence[Seat],
        options: Mapping[str, object] | None = None,
        templates: TemplateSet | None = None,
    ) -> None:
        super().__init__(board, seats, options, templates)
        rules = Rulebook.of(self.options, self.templates)
        faulty_set = [f"{key}: {reason}" for key, reason in self.templates.faults().items()]
        if found := [
            *map(str, why_not_race(board, self.templates.chariot)),
            *faulty_set,
            *why_unplayable(rules, self.templates),
        ]:
            raise BadInput("\n".join(found))
        self._places = grid_of(board, self.templates.chariot).places
        if len(self._places) < len(seats):
            raise BadInput(_too_few_places(board, len(self._places), len(seats)))
        sweeper, course = Sweeper(board, self.templates), course_of(board, self.templates.chariot)
        people = frozenset(number for number, seat in enumerate(self.seats) if seat.is_human)
        self.circus = Circus(board, self.templates, rules, sweeper, course, people)

    @classmethod
    def rules_of(cls, board: Arena) -> Mapping[str, Setting]:
        return dict(board.rules)

    @classmethod
    def templates_of(cls, board: Arena) -> TemplateSet | None:
        return board.templates

    @classmethod
    def players_of(cls, board: Arena) -> int | None:
        return board.players

    @classmethod
    def warnings_of(cls, options: Mapping[str, Setting], templates: TemplateSet) -> list[str]:
        return rule_warnings(options, templates)

    def start(self, dice: Dice) -> tuple[Race, Sequence[Event]]:
        """A6. A season sets the grid of all its races but the first."""
        seats = tuple(range(len(self.seats)))
        given = {number: seat.grid_place for number, seat in enumerate(self.seats) if seat.grid_place is not None}
        order = tuple(sorted(given, key=given.__getitem__)) if len(given) == len(seats) else dice.shuffled(seats)
        chariots = tuple(self.circus.rules.new_chariot(self._places[order.index(seat)]) for seat in seats)
        if not self.circus.rules.factions:
            return Race(1, "plan", chariots, seats, order), [LinedUp(order)]
        resolver = Resolver(self.circus, Race(1, "faction", chariots, seats, order), dice)
        rounds.bring_factions(resolver, [seat.kept for seat in self.seats])
        return resolver.race, [LinedUp(order), *resolver.events]

    def to_act(self, state: Race) -> Sequence[int]:
        return state.to_act

    def step(self, state: Race, seat: int, action: Action, dice: Dice) -> tuple[Race, Sequence[Event]]:
        resolver = Resolver(self.circus, state, dice)
        rounds.play(resolver, seat, action)
        return resolver.race, resolver.events

    def view(self, state: Race, seat: int | None) -> ChariotsView:
        return seen_by(state, seat)

    @checked
    def choices(self, view: ChariotsView) -> Sequence[Choice]:
        if view.seat is None or view.seat not in view.race.to_act:
            return []
        return rounds.choices(self.circus, view.race, view.seat)

    @checked
    def round(self, state: Race) -> int:
        return state.round

    def outcome(self, state: Race) -> Outcome | None:
        return standings.outcome(self.circus.course, state)

    @checked
    def standings(self, state: Race) -> Sequence[int]:
        return standings.standings(self.circus.course, state)

    def progress(self, state: Race, seat: int) -> float:
        return standings.laps_driven(self.circus.course, state.chariots[seat]) / self.board.laps

    @property
    def final_actions(self) -> tuple[type[Action], ...]:
        """A8: by eye, a move that could be taken back would be a preview."""
        return (Drive,) if self.circus.rules.tabletop else ()

    def starting_order(self, state: Race) -> Sequence[int]:
        return state.grid

    def narrate(self, event: Event) -> str | None:
        names = [seat.name for seat in self.seats]
        return narration.carried_over(event, self.seats) or narration.narrate(self.circus.rules, event, names)

    def faults(self, state: Race) -> list[str]:
        return faults(self.circus, state, len(self.seats))

    def may_follow(self, before: Race, seat: int, action: Action, after: Race) -> bool:
        return may_follow(before, seat, action, after)

    def disguise(self, state: Race, seat: int | None, random: Random) -> Race:
        for other, chariot in enumerate(state.chariots):
            if state.phase == "plan" and other != seat and chariot.plan is not None:
                state = state.with_chariot(other, plan=random.choice(planning.plans(self.circus.rules, chariot)))
        return state


def _too_few_places(arena: Arena, room: int, count: int) -> str:
    text = _(
        "The starting grid of {arena} has room for {room} of the {count} chariots.",
        arena=arena.name,
        room=room,
        count=count,
    )
    if arena.start.places:
        return text + " " + _("Use fewer seats, or add to start.places.")
    if arena.is_stadium:
        return text + " " + _("Use fewer seats, a larger table or a thinner spina.")
    return text + " " + _("Use fewer seats, or move the line to a wider part of the lane.")
