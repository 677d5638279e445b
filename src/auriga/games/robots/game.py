"""The programmed race, as the engine sees it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from auriga.core.arguments import checked
from auriga.core.choices import Choice
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, IllegalAction
from auriga.core.game import Game, Outcome, Seat, TimeLimit
from auriga.core.i18n import N_, _, ngettext
from auriga.core.options import Option, edition_option
from auriga.core.values import Action, Event, replace
from auriga.games.robots import audit
from auriga.games.robots.actions import ACTIONS, Answer, Buy, Place, Program, PutBack, TimeUp, Use
from auriga.games.robots.board.course import Course
from auriga.games.robots.board.file import COURSES
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.grid import distance
from auriga.games.robots.board.validity import find_faults
from auriga.games.robots.events import EVENTS, TELLING_EVENTS, Stocked
from auriga.games.robots.narration import Narrator, open_volley
from auriga.games.robots.rules import knowledge, programming, shop
from auriga.games.robots.rules.activation import activate, resume
from auriga.games.robots.rules.cards import REGISTERS
from auriga.games.robots.rules.resolver import Resolver
from auriga.games.robots.state import Robot, RobotsView, Secrets, State

_MOST_DEALS = 200


class Robots(Game[Course, State, RobotsView]):
    name = "robots"
    title = N_("Robots")
    blurb = N_("Program five moves ahead, and race across a factory of belts, pits and lasers.")
    seat_counts = range(2, 7)
    has_secrets = True
    option_list = (
        edition_option(),
        Option("timer", True, N_("Timer"), N_("The first person to finish programming starts a timer for the rest.")),
        Option(
            "bot_timer",
            False,
            N_("Timer against bots"),
            N_("Bots start the timer too. They program at once, so you are timed in every round."),
        ),
        Option("timer_seconds", 30, N_("Timer seconds"), N_("How long the timer runs."), range(10, 181, 10)),
    )
    board_format = COURSES
    state_type = State
    view_type = RobotsView
    action_types = ACTIONS
    event_types = EVENTS
    telling_events = TELLING_EVENTS

    def __init__(
        self, board: Course, seats: Sequence[Seat], options: Mapping[str, object] | None = None, templates: Any = None
    ) -> None:
        super().__init__(board, seats, options, templates)
        if faults := find_faults(board)[0]:
            raise BadInput("\n".join(f"{board.name}: {fault}" for fault in faults))
        self.floor = floor_of(board)
        # A map with a single start can still be drawn, which takes a game with the fewest seats.
        if len(seats) > self.seat_counts[0]:
            self._check_room()

    def _check_room(self) -> None:
        if (starts := len(self.floor.starts)) < len(self.seats):
            raise BadInput(
                ngettext(
                    "{course} has {n} start square, too few for {seats} seats.",
                    "{course} has {n} start squares, too few for {seats} seats.",
                    starts,
                    course=self.board.name,
                    seats=len(self.seats),
                )
            )

    def start(self, dice: Dice) -> tuple[State, Sequence[Event]]:
        self._check_room()
        position = shop.set_up(self.floor, len(self.seats), dice)
        return State(position), [Stocked(position.shop)]

    def to_act(self, state: State) -> tuple[int, ...]:
        now = state.now
        if state.pause is not None:
            return (state.pause.question.seat,)
        if now.phase == "programming":
            return tuple(seat for seat, robot in enumerate(now.robots) if not robot.ready)
        return () if now.phase == "over" else (now.order[now.turn],)

    def step(self, state: State, seat: int, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        if state.pause is not None:
            question = state.pause.question
            if not (
                isinstance(action, Answer) and action.topic == question.topic and action.option in question.options
            ):
                raise IllegalAction(_("Answer with one of: {options}.", options=", ".join(question.options)))
            return resume(self.floor, state.pause, action.option, dice)
        resolver = Resolver(self.floor, state.now, dice)
        match state.now.phase, action:
            case "setup", Place(at):
                shop.place(resolver, seat, at)
            case "upgrade", Buy() as purchase:
                shop.buy(resolver, seat, purchase)
            case "programming", Use() as use:
                programming.use(resolver, seat, use)
            case "programming", PutBack(cards):
                programming.put_back(resolver, seat, cards)
            case "programming", Program() as program:
                programming.program(resolver, seat, program, self._starts_timer(seat))
            case "programming", TimeUp() as partial:
                programming.time_up(resolver, seat, partial)
            case _:
                raise IllegalAction(_("That cannot be done in this phase of the round."))
        after, events = activate(self.floor, resolver.position(), dice)
        return after, resolver.events + events

    def _starts_timer(self, seat: int) -> bool:
        """R12: a bot starts it only if no person plays, or with the timer against bots."""
        is_bot_against_people = not self.seats[seat].is_human and any(other.is_human for other in self.seats)
        return bool(self.options["bot_timer" if is_bot_against_people else "timer"])

    @property
    def is_timed(self) -> bool:
        """Whether a person may find the timer running."""
        seats = range(len(self.seats))
        people = [seat for seat in seats if self.seats[seat].is_human]
        return any(self._starts_timer(other) for seat in people for other in seats if other != seat)

    def view(self, state: State, seat: int | None) -> RobotsView:
        now, question = state.now, state.pause.question if state.pause else None
        return RobotsView(
            seat=seat,
            round=now.round,
            phase=now.phase,
            register=now.register,
            order=now.order,
            standings=self.standings(state),
            waiting=self.to_act(state),
            robots=tuple(knowledge.public(robot, now.register) for robot in now.robots),
            piles=dict(now.piles),
            cubes=now.cubes,
            shop=now.shop,
            timer=now.timer,
            own=Secrets() if seat is None else knowledge.private(now.robots[seat], now.register),
            question=question if question and question.seat == seat else None,
        )

    @checked
    def choices(self, view: RobotsView) -> Sequence[Choice]:
        """`TimeUp` is not among them: the host plays it when the timer runs out."""
        if view.seat not in view.waiting:
            return ()
        if view.question is not None:
            return [Answer(view.question.topic, option) for option in view.question.options]
        me, hand = view.me, view.own.hand
        if view.phase == "setup":
            return [Place(at) for at in self.floor.starts if all(robot.at != at for robot in view.robots)]
        if view.phase == "upgrade":
            return [Buy(), *shop.purchases(view.shop, me.energy, me.upgrades)]
        if view.own.owed:
            return [programming.PutBacks(hand, view.own.owed)]
        programs = programming.Programs(hand, "cache_memory" in me.upgrades)
        return [programs, *programming.uses(me.upgrades, me.spent, hand)]

    def time_limit(self, view: RobotsView) -> TimeLimit | None:
        """R12."""
        if not view.timer:
            return None
        return TimeLimit(int(self.options["timer_seconds"]), view.round, TimeUp((None,) * REGISTERS))

    @checked
    def round(self, state: State) -> int:
        return state.now.round

    def outcome(self, state: State) -> Outcome | None:
        if state.now.phase != "over":
            return None
        return Outcome("limit" if state.now.winner is None else "finish", state.now.winner, self.standings(state))

    @checked
    def standings(self, state: State) -> tuple[int, ...]:
        """R5: by checkpoints, then distance to the next, then priority."""
        robots = state.now.robots
        return tuple(sorted(state.now.order, key=lambda seat: (-robots[seat].checkpoints, self._gap(robots[seat]))))

    def _gap(self, robot: Robot) -> int:
        at, coming = robot.at or robot.start, self.floor.checkpoints[robot.checkpoints :]
        return distance(at, coming[0]) if at and coming else 0

    def progress(self, state: State, seat: int) -> float:
        robot = state.now.robots[seat]
        if robot.start is None:
            return 0
        stops = (robot.start, *self.floor.checkpoints)
        legs = [distance(*leg) for leg in pairwise(stops)]
        left = self._gap(robot) + sum(legs[robot.checkpoints + 1 :])
        return max(0, 1 - left / max(1, sum(legs)))

    def starting_order(self, state: State) -> Sequence[int]:
        """By start square, as the course numbers them."""
        starts = [robot.start for robot in state.now.robots]
        taken = [starts.index(at) for at in self.floor.starts if at in starts]
        return taken + [seat for seat, start in enumerate(starts) if start is None]

    def narrate(self, event: Event) -> str | None:
        return " ".join(line for _place, line in Narrator(self.seats, self.floor).lines([event])) or None

    def narrate_step(self, before: RobotsView, events: Sequence[Event]) -> list[str]:
        return [line for _place, line in Narrator(self.seats, self.floor, before).lines(events)]

    def round_opens_at(self, before: RobotsView, events: Sequence[Event]) -> int:
        return next((place for place, event in enumerate(events) if isinstance(event, Stocked)), len(events))

    def unsettled_from(self, events: Sequence[Event], after: RobotsView) -> int:
        return open_volley(events) if after.phase == "activation" else len(events)

    def faults(self, state: State) -> list[str]:
        return audit.faults(state, self.floor, len(self.seats))

    def corrected(self, state: State, events: Sequence[Event]) -> tuple[State, Sequence[Event]]:
        return audit.stopped_at_win(state, events)

    def disguise(self, state: State, seat: int | None, random: Random) -> State:
        """A paused register is run again from a disguised start, so that it goes on as the disguise has it."""
        now, pause = state.now, state.pause
        if pause is None:
            return State(knowledge.disguised(now, seat, random))
        view = self.view(state, seat)
        # A deal that would have changed what was seen, through a reshuffle say, is thrown away.
        for _attempt in range(_MOST_DEALS):
            start = knowledge.disguised(pause.start, seat, random, played_to=now)
            twin, _events = activate(self.floor, start, Dice(0), pause)
            if twin.pause == replace(pause, start=start) and self.view(twin, seat) == view:
                return twin
        return State(knowledge.disguised(now, seat, random), pause)
