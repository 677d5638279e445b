"""What would come of a route, in words."""

from collections.abc import Iterator, Sequence

from auriga.core.game import Seat
from auriga.core.i18n import _, listed, ngettext
from auriga.games.road.board.spaces import IMPASSABLE, LANES, OIL, TILE_LENGTH, cost
from auriga.games.road.display import stage
from auriga.games.road.display.decision import percent
from auriga.games.road.rules import queries, routes, words
from auriga.games.road.rules.components import TOP_CHANCE
from auriga.games.road.rules.routes import Route
from auriga.games.road.state import PublicTable, cars_of
from auriga.scene.colours import Tone


def forecast(seats: Sequence[Seat], table: PublicTable, route: Route) -> tuple[str, Tone]:
    at = route.end.at
    if not 0 <= at[1] < LANES:
        return _("Over the edge: the car is eliminated."), "bad"
    if table.ground_at(at) == IMPASSABLE:
        return _("Impassable: the car is eliminated."), "bad"
    if routes.is_fatal(table, route):
        return _("A chopper destroys whatever ends a turn under it."), "bad"
    sentences = (*_on_the_way(seats, table, route), *_at_the_end(seats, table, route))
    return " ".join(sentences), "accent" if is_risky(table, route) else "plain"


def is_risky(table: PublicTable, route: Route) -> bool:
    """Whether it leaves something to chance, ends under a chopper, or rolls a car of the player's own off the board."""
    at = route.end.at
    loses_own_car = any(car in cars_of(table.turn.seat) for car in _left_behind(table, route))
    is_gamble = route.hazards > 0 or table.ground_at(at) == OIL or _slammed(table, route) is not None
    return is_gamble or loses_own_car or table.has_chopper(at)


def targets_after(table: PublicTable, route: Route) -> list[int]:
    """What the car could shoot at, if the route ends its move in a known place."""
    if route.end.moves or _slammed(table, route) is not None or table.ground_at(route.end.at) in (None, OIL):
        return []
    return queries.targets(table, route.end.at)


def _slammed(table: PublicTable, route: Route) -> int | None:
    return table.vehicle_at(route.end.at) if route.end.has_stopped else None


def _left_behind(table: PublicTable, route: Route) -> list[int]:
    """The cars that the route eliminates by rolling the board."""
    if route.end.at[0] < table.front:
        return []
    cars = (number for number, vehicle in enumerate(table.vehicles) if vehicle.seat is not None)
    return [car for car in cars if car != table.turn.car and queries.is_in_danger(table, car)]


def _on_the_way(seats: Sequence[Seat], table: PublicTable, route: Route) -> Iterator[str]:
    if route.hazards:
        chances = queries.hazard_odds(table).items()
        odds = ", ".join(f"{_(words.HAZARD_NAMES[kind])} {percent(chance)}" for kind, chance in chances if chance)
        yield ngettext("{n} hidden hazard: {odds}.", "{n} hidden hazards, each: {odds}.", route.hazards, odds=odds)
    if any(cost(table.ground_at(space) or "") > 1 for space in route.path):
        yield _("Mud takes 2 moves.")
    for space in route.path:
        if (other := table.vehicle_at(space)) is not None and other != _slammed(table, route):
            yield _("You drift through {target}.", target=words.vehicle_name(seats, other))
    if route.takes_bonus:
        yield _("Takes the road bonus.")
    elif table.turn.bonus and not route.end.bonus and _slammed(table, route) is None:
        yield _("Forfeits the road bonus.")


def _at_the_end(seats: Sequence[Seat], table: PublicTable, route: Route) -> Iterator[str]:
    end = route.end
    if end.at[0] >= table.front:
        yield _off_the_front(seats, table, route)
    elif (other := _slammed(table, route)) is not None:
        yield _(
            "You slam {target}, and stop. The dice throw your car {chance} of the time. Fatal directions: {n} of 6.",
            target=words.target_name(seats, other, table.turn.seat),
            chance=percent(TOP_CHANCE),
            n=queries.fatal_directions(table, end.at),
        )
    elif table.ground_at(end.at) == OIL:
        yield _("Oil slides the car one space. Fatal directions: {n} of 6.", n=queries.fatal_directions(table, end.at))
    elif end.moves:
        yield ngettext("{n} move is left after that.", "{n} moves are left after that.", end.moves)
    else:
        yield _("Your moves end there. You may then take the road bonus.") if end.bonus else _("The move ends there.")
        if end.at[0] < table.rear + TILE_LENGTH and stage.is_threatened(table, table.turn.car):
            yield _("That is on the rear tile, which may soon be removed.")
    if table.has_chopper(end.at):
        yield _("A chopper destroys whatever ends a turn under it.")


def _off_the_front(seats: Sequence[Seat], table: PublicTable, route: Route) -> str:
    if table.final:
        return _("The finish line: you win!")
    if lost := [words.short_name(seats, car) for car in _left_behind(table, route)]:
        return _("The board rolls, which eliminates {cars}.", cars=listed(lost))
    return _("The board rolls, and a new tile is laid.")
