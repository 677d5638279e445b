"""Dash, a foot race. In turn each runner rolls one, two or three dice and runs their sum, unless any shows a 1."""

from collections.abc import Sequence
from pathlib import Path

from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.files import parsers
from auriga.core.files.formats import Format, Reading, Source
from auriga.core.game import Game, Outcome
from auriga.core.i18n import N_, _
from auriga.core.values import Action, Event, Value, View, put


class Stadium(Value, frozen=True):
    name: str
    length: int


def read_stadium(source: Source) -> Reading[Stadium]:
    fields = source.fields()
    fields.need("game", parsers.word(["dash"]))
    name, length = fields.get("name", parsers.name, source.stem), fields.need("length", parsers.whole(5, 60))
    return Reading(Stadium(name, length) if length else None, {"length": length}, fields.finish())


class Race(Value, frozen=True):
    turn: int
    paces: tuple[int, ...]


class RaceView(View, frozen=True):
    race: Race


class Run(Action, frozen=True):
    dice: int


class Ran(Event, frozen=True):
    seat: int
    paces: int


RUNS = (Run(1), Run(2), Run(3))


class Dash(Game[Stadium, Race, RaceView]):
    name, title, blurb = "dash", N_("Dash"), N_("A foot race for those who push their luck.")
    seat_counts = range(2, 5)
    has_secrets = False
    board_format = Format(
        "stadium", Stadium, str(Path(__file__).parent), "stadium", read_stadium, lambda file: file.names_game("dash")
    )
    state_type, view_type, action_types, event_types = Race, RaceView, (Run,), (Ran,)

    def start(self, dice: Dice) -> tuple[Race, Sequence[Event]]:
        return Race(0, (0,) * len(self.seats)), []

    def to_act(self, state: Race) -> Sequence[int]:
        return [] if max(state.paces) >= self.board.length else [state.turn % len(self.seats)]

    def step(self, state: Race, seat: int, action: Action, dice: Dice) -> tuple[Race, Sequence[Event]]:
        if not isinstance(action, Run) or action not in RUNS:
            raise IllegalAction(_("Roll one, two or three dice."))
        faces = dice.rolls(action.dice)
        paces = 0 if 1 in faces else min(sum(faces), self.board.length - state.paces[seat])
        return Race(state.turn + 1, put(state.paces, seat, state.paces[seat] + paces)), [Ran(seat, paces)]

    def view(self, state: Race, seat: int | None) -> RaceView:
        return RaceView(seat, state)

    def choices(self, view: RaceView) -> Sequence[Action]:
        return RUNS if view.seat in self.to_act(view.race) else ()

    def round(self, state: Race) -> int:
        return (state.turn - (not self.to_act(state))) // len(self.seats) + 1

    def outcome(self, state: Race) -> Outcome | None:
        ranking = tuple(self.standings(state))
        return None if self.to_act(state) else Outcome("finish", ranking[0], ranking)

    def standings(self, state: Race) -> Sequence[int]:
        return sorted(range(len(self.seats)), key=lambda seat: -state.paces[seat])

    def progress(self, state: Race, seat: int) -> float:
        return state.paces[seat] / self.board.length

    def narrate(self, event: Event) -> str | None:
        assert isinstance(event, Ran)
        return _("{name} runs {paces}.", name=self.seats[event.seat].name, paces=event.paces)
