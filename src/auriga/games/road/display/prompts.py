"""The screen for each kind of decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from auriga.core.game import Seat
from auriga.core.i18n import N_, _, capitalised, ngettext
from auriga.games.road.actions import Bonus, HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import (
    DIRECTIONS,
    FACE_DOWN,
    IMPASSABLE,
    LANES,
    MUD,
    OFF_ROAD,
    OIL,
    START_AREA,
    Space,
    front_arc,
    neighbour,
)
from auriga.games.road.display import callouts, dashboards, grid, models, sheets, stage, tokens
from auriga.games.road.display.draft import DIE_KEYS, Draft, is_fatal_step
from auriga.games.road.display.grid import shifted
from auriga.games.road.game import Road
from auriga.games.road.rules import queries, words
from auriga.games.road.rules.components import HIT_CHANCE, TOP_CHANCE
from auriga.games.road.state import PublicTable, Slam
from auriga.scene import colours
from auriga.scene.colours import Tone
from auriga.scene.draw import arrow, tag
from auriga.scene.motion import between
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Bounds, Circle, Polygon, Shape

_LIGHT = "#a8ecff"
"""Of a lit space. Gold is hard to see on sand."""
_STEP_BUTTONS = ((1, N_("Bear left"), "up"), (0, N_("Straight on"), "right"), (2, N_("Bear right"), "down"))
"""Each with its place in the front arc."""


@dataclass(slots=True)
class _Prompt:
    """What one kind of decision adds to the screen."""

    question: str
    detail: str
    tone: Tone = "muted"
    shapes: list[Shape] = field(default_factory=list)
    areas: list[Area] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    caption: str = ""
    """Beside the buttons."""


def page(game: Road, table: PublicTable, seat: int, draft: Draft) -> Page:
    awaited = table.turn.stage
    if table.slam is not None:
        prompt = _reroll(game.seats, table, table.slam, game.seats[seat].name)
    elif awaited == "assign":
        prompt = _assign(table, draft, game.seats[seat].name)
    elif draft.command is not None:
        prompt = _command(table, draft)
    elif awaited == "bonus":
        prompt = _bonus(table)
    elif awaited in ("strafe", "shoot"):
        prompt = _shoot(game.seats, table)
    else:
        prompt = _drive(game.seats, table, draft)
    if draft.advised is not None:
        prompt.shapes.append(Circle(grid.centre(draft.advised, table.rear), 25, None, colours.GOOD, 4))
    scene = stage.scene(game.board, table).under(prompt.shapes, [*_labels(game.seats, table), *prompt.areas])
    controls = (
        dashboards.tray(table, seat, draft),
        *([Row(tuple(prompt.buttons), prompt.caption)] if prompt.buttons else ()),
    )
    return Page(scene, prompt.question, prompt.detail, prompt.tone, controls, sheets.side(game.seats, table))


def _labels(seats: Sequence[Seat], table: PublicTable) -> Iterator[Area]:
    """An area on each vehicle, to name it and to choose it."""
    shootable = queries.targets(table, queries.shot_origin(table)) if table.turn.stage in ("strafe", "shoot") else ()
    for number, vehicle in enumerate(table.vehicles):
        if vehicle.at is None:
            continue
        tip = [capitalised(words.vehicle_name(seats, number)), *map(words.damage_name, vehicle.damage)]
        if vehicle.seat is not None and queries.is_in_danger(table, number):
            tip.append(_("Lost if the board rolls"))
        place = Bounds.centred(stage.vehicle_point(table, number), grid.LENGTH, grid.LENGTH)
        yield Area(("vehicle", number), place.corners, " · ".join(tip), focusable=number in shootable)


def _ring(table: PublicTable, car: int, colour: str = colours.GOLD) -> Shape:
    return Circle(stage.vehicle_point(table, car), 24, None, colour, 2.5)


def _assign(table: PublicTable, draft: Draft, name: str) -> _Prompt:
    seat = table.turn.seat
    if queries.cars_without_die(table, seat):
        question = _("{name}, drag a die to a car: it gets that many moves.", name=name)
        detail = _("Or click a die and then a car; the keys are 1 to 4, and S, M and L. A command can follow.")
    else:
        question = _("{name}, all your running cars have had a die. Choose one to coast.", name=name)
        detail = _("It moves one space, whatever die you spend, and may shoot.")
    cars = queries.assignable_cars(table, seat)
    rings = [_ring(table, car, colours.GOLD if draft.car in (None, car) else colours.MUTED) for car in cars]
    return _Prompt(question, detail, shapes=rings)


def _command(table: PublicTable, draft: Draft) -> _Prompt:
    assert draft.command is not None
    seat = table.turn.seat
    prompt = _Prompt(_("Choose the die for this command."), _(words.COMMAND_RULES[draft.command]))
    prompt.buttons.append(Button(_("Cancel"), "cancel", "escape"))
    if draft.command == "repair":
        prompt.question = _("Choose the car to repair.")
        prompt.shapes += [_ring(table, car) for car in queries.damaged_cars(table, seat)]
    elif draft.command == "airstrike":
        prompt.question = _(
            "Choose a space for your chopper. It spends your {die}.", die=table.players[seat].dice[draft.spent or 0]
        )
        for space in queries.empty_spaces(table):
            prompt.areas.append(Area(("space", space), grid.outline(space, table.rear)))
            if queries.targets(table, space):
                prompt.shapes += _lit(table, space)
        if (aim := draft.pointed or draft.advised) and queries.is_empty(table, aim):
            prompt.shapes.append(models.chopper(seat).place(grid.centre(aim, table.rear), opacity=0.85))
            prompt.shapes += _odds(table, queries.targets(table, aim))
        if table.round == 1:
            prompt.detail = _("It cannot shoot in round 1, but it destroys whatever ends a turn under it.")
    return prompt


def _lit(table: PublicTable, space: Space, is_bad: bool = False, is_pointed: bool = False) -> list[Shape]:
    colour, points = colours.DANGER if is_bad else _LIGHT, grid.inset(space, table.rear)
    glow = colours.faded(colour, 0.6 if is_pointed else 0.3)
    return [Polygon(points, glow, colours.INK, 4.5), Polygon(points, None, colour, 2.5)]


def _drive(seats: Sequence[Seat], table: PublicTable, draft: Draft) -> _Prompt:
    turn, arc = table.turn, front_arc(table.place_of(table.turn.car))
    question = ngettext("Drive: {n} move left.", "Drive: {n} moves left.", turn.moves)
    if turn.stage == "command":
        question = ngettext(
            "Drive {n} move, or first drag another die to a command.",
            "Drive {n} moves, or first drag another die to a command.",
            turn.moves,
        )
    notes = [_("Click a lit space.")]
    if turn.bonus:
        notes.append(_("Keep to the road for a bonus of +{n}.", n=table.road_die))
    if turn.drift:
        notes.append(_("You will drift through the first vehicle."))
    prompt = _Prompt(question, " ".join(notes), shapes=[_ring(table, turn.car)])
    for space in arc:
        at, is_fatal = grid.centre(space, table.rear), is_fatal_step(table, space)
        note = _step_note(seats, table, space)
        prompt.shapes += _lit(table, space, is_fatal, space == draft.pointed)
        prompt.areas.append(Area(("space", space), grid.outline(space, table.rear)))
        if is_fatal:
            prompt.shapes.append(tokens.skull().place(at, scale=25))
        if space == draft.fatal_step:
            prompt.detail, prompt.tone = _("That step eliminates your car. Choose it again to take it."), "bad"
        elif space == draft.pointed and draft.fatal_step is None:
            prompt.detail, prompt.tone = note, "bad" if is_fatal else "plain"
    prompt.shapes += tag(str(turn.moves), shifted(stage.vehicle_point(table, turn.car), -14, 26), 15, colours.GOLD)
    if table.place_of(turn.car) == START_AREA:
        prompt.buttons += [Button(_("Lane {n}", n=y + 1), ("step", (x, y))) for x, y in arc]
    else:
        prompt.buttons += [Button(_(label), ("step", arc[place]), key) for place, label, key in _STEP_BUTTONS]
    return prompt


def _step_note(seats: Sequence[Seat], table: PublicTable, space: Space) -> str:
    """What would come of a step."""
    ground, other = table.ground_at(space), table.vehicle_at(space)
    if not 0 <= space[1] < LANES:
        return _("Over the edge: the car is eliminated.")
    if ground is None:
        return (
            _("The finish line: you win!")
            if table.final
            else _("The board rolls, and everything on the rear tile is eliminated.")
        )
    if table.has_chopper(space):
        return _("A chopper destroys whatever ends a turn under it.")
    if other is not None:
        name = words.vehicle_name(seats, other)
        return (
            _("Drift through {target}.", target=name)
            if table.turn.drift
            else _("Slam {target}, and stop.", target=name)
        )
    if ground in FACE_DOWN:
        odds = (
            f"{_(words.HAZARD_NAMES[kind])} {_percent(chance)}" for kind, chance in queries.hazard_odds(table).items()
        )
        return _("A hidden hazard: {odds}.", odds=", ".join(odds))
    return {
        IMPASSABLE: _("Impassable: the car is eliminated."),
        MUD: _("Mud takes 2 moves, and forfeits the road bonus."),
        OFF_ROAD: _("Off-road takes 1 move, and forfeits the road bonus."),
        OIL: _("Oil slides the car one space, in any direction."),
    }.get(ground, _("Road takes 1 move."))


def _bonus(table: PublicTable) -> _Prompt:
    turn = table.turn
    prompt = _Prompt(
        _("You kept to the road. Take the bonus of +{n}?", n=table.road_die),
        _("It is all or nothing, and these moves may leave the road."),
        shapes=[_ring(table, turn.car)],
        buttons=[
            Button(_("Stay here"), Bonus(False), "x"),
            Button(_("Take +{n}", n=table.road_die), Bonus(True), "enter", primary=True),
        ],
    )
    if table.has_chopper(table.place_of(turn.car)):
        prompt.detail, prompt.tone = _("A chopper destroys whatever ends a turn under it."), "bad"
    elif sum(vehicle.at == table.place_of(turn.car) for vehicle in table.vehicles) > 1:
        prompt.detail, prompt.tone = _("If you stay here, you slam."), "accent"
    prompt.shapes += _odds(table, queries.targets(table, table.place_of(turn.car)))
    return prompt


def _percent(chance: float) -> str:
    return f"{chance:.0%}"


def _odds(table: PublicTable, targets: Sequence[int]) -> Iterator[Shape]:
    for target in targets:
        yield tokens.sights().place(stage.vehicle_point(table, target), scale=46)
    for target in targets:
        chance = _percent(HIT_CHANCE[table.vehicles[target].size])
        yield from tag(chance, shifted(stage.vehicle_point(table, target), 8, 25), 12.5, colours.GOLD)


def _shoot(seats: Sequence[Seat], table: PublicTable) -> _Prompt:
    targets = queries.targets(table, queries.shot_origin(table))
    is_chopper = table.turn.stage == "strafe"
    question = _("Your chopper may shoot. Choose a target.") if is_chopper else _("You may shoot. Choose a target.")
    prompt = _Prompt(question, _("The larger the car, the easier the hit. Two hits make a car inoperable."))
    prompt.shapes += _odds(table, targets)
    for key, target in zip(DIE_KEYS, targets, strict=False):
        vehicle = table.vehicles[target]
        name = words.short_name(seats, target)
        label = _("Shoot {target} ({chance})", target=name, chance=_percent(HIT_CHANCE[vehicle.size]))
        prompt.buttons.append(Button(label, Shoot(target), key, capitalised(words.vehicle_name(seats, target))))
        if vehicle.seat is not None and not vehicle.operable and prompt.tone == "muted":
            prompt.detail = _("A hit does nothing to {target}, which is inoperable already.", target=name)
        elif vehicle.seat == table.turn.seat:
            prompt.detail, prompt.tone = _("Careful: {target} is your own car.", target=name), "accent"
    prompt.buttons.append(Button(_("Hold fire"), HoldFire(), "x"))
    return prompt


def _reroll(seats: Sequence[Seat], table: PublicTable, slam: Slam, name: str) -> _Prompt:
    start = table.place_of(slam.thrown)
    to = neighbour(start, slam.direction)

    def eliminates(space: Space) -> bool:
        return queries.is_fatal(table, space) or table.has_chopper(space)

    names = {"vehicle": words.vehicle_name(seats, slam.thrown), "direction": _(words.DIRECTION_NAMES[slam.direction])}
    if eliminates(to):
        detail = _("If you keep them, {vehicle} is thrown {direction} and eliminated.", **names)
    else:
        detail = _("If you keep them, {vehicle} is thrown {direction}.", **names)
    odds = _(
        "A new roll throws {target} {chance} of the time. Fatal directions: {n} of 6.",
        target=words.short_name(seats, slam.bottom),
        chance=_percent(1 - TOP_CHANCE),
        n=sum(eliminates(neighbour(start, direction)) for direction in DIRECTIONS),
    )
    question = _("{name}, yours is the larger car in this slam. Keep the dice, or roll again?", name=name)
    prompt = _Prompt(question, detail, "plain", caption=odds)
    colour, end = colours.DANGER if eliminates(to) else colours.GOLD, grid.centre(to, table.rear)
    prompt.shapes += [*_lit(table, to, eliminates(to)), _ring(table, slam.thrown, colour)]
    prompt.shapes += [tokens.skull().place(end, scale=25)] if eliminates(to) else []
    prompt.shapes += arrow((between(grid.centre(start, table.rear), end, 0.35), end), colours.WHITE, 4)
    prompt.shapes += callouts.slam(table, slam, 1)
    prompt.buttons += [
        Button(_("Roll again"), Reroll(True), "r"),
        Button(_("Keep"), Reroll(False), "enter", primary=True),
    ]
    return prompt
