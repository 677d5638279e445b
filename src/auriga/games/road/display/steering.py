"""Driving: the spaces that the car can reach, and the way to the one that is pointed at."""

from collections.abc import Iterator, Sequence

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, ngettext
from auriga.games.road.actions import Bonus
from auriga.games.road.board.spaces import FACE_DOWN, ROAD, START_AREA, front_arc
from auriga.games.road.display import forecast, grid, stage, tokens
from auriga.games.road.display.decision import FATAL, RISKY, SAFE, Decision, hit_chances, lit, ring
from auriga.games.road.display.draft import Draft, offered_routes
from auriga.games.road.rules import queries, routes
from auriga.games.road.rules.routes import Route
from auriga.games.road.state import PublicTable
from auriga.scene import colours
from auriga.scene.draw import arrow, tag
from auriga.scene.extent import extent
from auriga.scene.gestures import is_by_touch
from auriga.scene.motion import between
from auriga.scene.page import Button
from auriga.scene.shapes import Area, Circle, Colour, Line, Polygon, Shape

_STEP_BUTTONS = ((1, N_("Bear left"), "up"), (0, N_("Straight on"), "right"), (2, N_("Bear right"), "down"))
"""Each with its place in the front arc."""


def drive(seats: Sequence[Seat], table: PublicTable, draft: Draft) -> Decision:
    turn, arc = table.turn, front_arc(table.place_of(table.turn.car))
    prompt = ngettext("Drive: {n} move left.", "Drive: {n} moves left.", turn.moves)
    if turn.stage == "command":
        prompt = ngettext(
            "Drive {n} move, or first drag another die to a command.",
            "Drive {n} moves, or first drag another die to a command.",
            turn.moves,
        )
    notes = [
        _("Choose a marked space; a first tap shows the way. Orange means a risk.")
        if is_by_touch()
        else _("Choose a marked space; pointing at it shows the way. Orange means a risk.")
    ]
    if turn.bonus:
        notes.append(_("Keep to the road for a bonus of +{n}.", n=table.road_die))
    if turn.drift:
        notes.append(_("You will drift through the first vehicle."))
    decision = Decision(prompt, " ".join(notes), shapes=[ring(table, turn.car)])
    _add_routes(decision, seats, table, draft)
    decision.shapes += tag(
        str(turn.moves), grid.shifted(stage.vehicle_point(table, turn.car), -14, 26), 15, colours.GOLD
    )
    if draft.fatal_step is not None:
        decision.detail, decision.tone = _("That step eliminates your car. Choose it again to take it."), "bad"
    if table.place_of(turn.car) == START_AREA:
        decision.buttons += [Button(_("Lane {n}", n=y + 1), ("step", (x, y))) for x, y in arc]
    else:
        decision.buttons += [Button(_(label), ("step", arc[place]), key) for place, label, key in _STEP_BUTTONS]
    return decision


def bonus(seats: Sequence[Seat], table: PublicTable, draft: Draft) -> Decision:
    car, at = table.turn.car, table.place_of(table.turn.car)
    decision = Decision(
        _("You kept to the road. Take the bonus of +{n}?", n=table.road_die),
        _("Choose a marked space to take it and drive there. You must use all of it, on any ground."),
        shapes=[ring(table, car)],
        buttons=[
            Button(_("Stay here"), Bonus(False), "x"),
            Button(_("Take +{n}", n=table.road_die), Bonus(True), "enter", primary=True),
        ],
    )
    if table.has_chopper(at):
        decision.detail, decision.tone = _("A chopper destroys whatever ends a turn under it."), "bad"
    elif sum(vehicle.at == at for vehicle in table.vehicles) > 1:
        decision.detail, decision.tone = _("If you stay here, you slam."), "accent"
    if not _add_routes(decision, seats, table, draft):
        decision.shapes += hit_chances(table, queries.targets(table, at))
    return decision


def _add_routes(decision: Decision, seats: Sequence[Seat], table: PublicTable, draft: Draft) -> bool:
    """Mark where the car can go. Says whether one of those spaces is pointed at, and so has its route shown."""
    offered = offered_routes(table)
    decision.mover = extent(ring(table, table.turn.car))
    for space, route in offered.items():
        if len(route.legs) == 1:
            decision.areas.append(Area(("space", space), grid.outline(space, table.rear)))
            decision.shapes += lit(table, space, _colour(table, route), space == draft.pointed)
        else:
            # The keyboard drives step by step, so its focus need not stop here.
            decision.areas.append(Area(("goal", space), grid.outline(space, table.rear), focusable=False))
            decision.shapes += _destination(table, route)
    if draft.pointed is None or (shown := offered.get(draft.pointed)) is None:
        return False
    decision.detail, decision.tone = forecast.forecast(seats, table, shown)
    if not routes.is_fatal(table, shown):
        decision.shapes += _way(table, shown)
    return True


def _colour(table: PublicTable, route: Route) -> Colour:
    if routes.is_fatal(table, route):
        return FATAL
    return RISKY if forecast.is_risky(table, route) else SAFE


def _destination(table: PublicTable, route: Route) -> list[Shape]:
    """An outline where the move would end, and a dot where it would go on."""
    space, colour = route.end.at, _colour(table, route)
    is_bare = queries.is_empty(table, space) or table.ground_at(space) is None
    if route.end.moves and is_bare:
        return [Circle(grid.centre(space, table.rear), 4, colour, colours.INK, 1.2)]
    points = grid.inset(space, table.rear, 0.8)
    return [Polygon(points, None, colours.faded(colours.INK, 0.6), 3.6), Polygon(points, None, colour, 1.8)]


def _way(table: PublicTable, route: Route) -> Iterator[Shape]:
    """The path, the car where it would arrive, and what it could shoot from there."""
    car, end = table.turn.car, route.end
    points = [stage.vehicle_point(table, car), *(grid.centre(space, table.rear) for space in route.path)]
    if len(route.legs) > 1:
        line = [between(points[0], points[1], 0.45), *points[1:-1], between(points[-2], points[-1], 0.62)]
        yield Line(tuple(line[:-1]), colours.INK, 7.5)
        yield from arrow(line, colours.WHITE, 4)
        for space, point in zip(route.path, points[1:], strict=True):
            if (table.ground_at(space) or ROAD) in FACE_DOWN:
                yield tokens.face_down().place(point, scale=33)
        if table.vehicle_at(end.at) is None:
            yield stage.model(table, car).place(points[-1], opacity=0.75)
    yield from hit_chances(table, forecast.targets_after(table, route))
