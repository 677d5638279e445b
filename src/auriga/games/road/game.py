"""Road, as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from auriga.core.arguments import checked
from auriga.core.choices import Choice
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, IllegalAction
from auriga.core.files import parsers
from auriga.core.game import Game, Outcome, Seat
from auriga.core.i18n import N_
from auriga.core.options import BEST_EDITION, Option, edition_option
from auriga.core.values import Action, Event
from auriga.games.road import audit, narration
from auriga.games.road.actions import ACTIONS
from auriga.games.road.board.file import TILES
from auriga.games.road.board.tiles import START_FACES, TileSet, blockages
from auriga.games.road.events import EVENTS, TELLING_EVENTS, RoundBegan
from auriga.games.road.rules import choices, lines, queries, turns
from auriga.games.road.rules.components import RACE_LENGTHS
from auriga.games.road.rules.resolver import Resolver
from auriga.games.road.state import RoadView, Secrets, State


class Road(Game[TileSet, State, RoadView]):
    name = "road"
    title = N_("Road")
    blurb = N_("Armed cars slam and shoot their way along a highway that vanishes behind them.")
    seat_counts = range(2, 5)
    has_secrets = True
    option_list = (
        edition_option(),
        Option(
            "length",
            "published",
            N_("Length in tiles"),
            N_("As published, two players race over 5 tiles. With more, the finish appears when the first is out."),
            {"published": N_("as published"), **{str(tiles): str(tiles) for tiles in RACE_LENGTHS}},
            editions={BEST_EDITION: "5"},
        ),
        Option(
            "start",
            1,
            N_("Start face"),
            N_("Which side of the start tile is used."),
            range(1, START_FACES + 1),
        ),
        Option(
            "hazards",
            "once",
            N_("Hazards"),
            N_("As published, oil stays on the road for good, and mines and wrecks leave the ground as printed."),
            {"once": N_("act once"), "published": N_("as published")},
        ),
        Option(
            "choppers",
            "all",
            N_("Choppers"),
            N_("When the board rolls, all choppers go home. As published, only those on the rear tile do."),
            {"all": N_("all go home"), "published": N_("as published")},
        ),
    )
    board_format = TILES
    state_type = State
    view_type = RoadView
    action_types = ACTIONS
    event_types = EVENTS
    telling_events = TELLING_EVENTS

    def __init__(
        self, board: TileSet, seats: Sequence[Seat], options: Mapping[str, object] | None = None, templates: Any = None
    ) -> None:
        super().__init__(board, seats, options, templates)
        for face in board.faces:
            name = parsers.name(face.name)
            for remark in blockages(face):
                raise BadInput(f"{name}: {remark.text}")

    def start(self, dice: Dice) -> tuple[State, Sequence[Event]]:
        return turns.set_up(self.board, self.options, len(self.seats), dice).result()

    def to_act(self, state: State) -> Sequence[int]:
        seat = queries.seat_to_act(state.table)
        return () if seat is None else (seat,)

    def step(self, state: State, seat: int, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        if reason := choices.why_not(state.table, action):
            raise IllegalAction(reason)
        resolver = Resolver(self.board, self.options, state, dice)
        turns.act(resolver, action)
        return resolver.result()

    def view(self, state: State, seat: int | None) -> RoadView:
        return RoadView(seat, state.table)

    @checked
    def choices(self, view: RoadView) -> Sequence[Choice]:
        return (
            choices.choices(view.table)
            if view.seat is not None and view.seat == queries.seat_to_act(view.table)
            else ()
        )

    @checked
    def round(self, state: State) -> int:
        return state.table.round

    def outcome(self, state: State) -> Outcome | None:
        return state.table.outcome

    @checked
    def standings(self, state: State) -> Sequence[int]:
        return state.table.outcome.ranking if state.table.outcome else queries.standings(state.table)

    def progress(self, state: State, seat: int) -> float:
        return max(queries.reach(state.table, seat), 0) / queries.likely_finish(state.table)

    def starting_order(self, state: State) -> Sequence[int]:
        return [(state.table.opener + place) % len(self.seats) for place in range(len(self.seats))]

    def narrate(self, event: Event) -> str | None:
        return lines.event_line(self.seats, event)

    def narrate_step(self, before: RoadView, events: Sequence[Event]) -> list[str]:
        return narration.log_lines(self.seats, self.board, before.table, events)

    def round_opens_at(self, before: RoadView, events: Sequence[Event]) -> int:
        return next((place for place, event in enumerate(events) if isinstance(event, RoundBegan)), len(events))

    def faults(self, state: State) -> list[str]:
        return list(audit.faults(self.board, self.options, len(self.seats), state))

    def disguise(self, state: State, seat: int | None, random: Random) -> State:
        old, dice = state.secrets, Dice(random.randrange(2**32))
        hazards = dice.shuffled([*dict(old.hazards).values(), *old.hazard_pile, *old.unseen_discards])
        laid, piled = len(old.hazards), len(old.hazards) + len(old.hazard_pile)
        secrets = Secrets(
            hazards=tuple(zip(dict(old.hazards), hazards[:laid], strict=True)),
            hazard_pile=hazards[laid:piled],
            unseen_discards=hazards[piled:],
            damage_pile=dice.shuffled(old.damage_pile),
            tile_pile=tuple(dice.pick((face, self.board.flipped(face))) for face in dice.shuffled(old.tile_pile)),
        )
        return State(state.table, secrets)
