"""The screen for each kind of decision."""

from collections.abc import Iterator, Sequence

from auriga.core.game import Seat
from auriga.core.i18n import _, capitalised
from auriga.games.road.actions import HoldFire, Reroll, Shoot
from auriga.games.road.board.spaces import (
    neighbour,
)
from auriga.games.road.display import callouts, dashboards, grid, models, sheets, stage, steering
from auriga.games.road.display.decision import FATAL, SAFE, Decision, hit_chances, lit, percent, ring
from auriga.games.road.display.draft import DIE_KEYS, Draft
from auriga.games.road.game import Road
from auriga.games.road.rules import queries, words
from auriga.games.road.rules.components import HIT_CHANCE, TOP_CHANCE
from auriga.games.road.state import PublicTable, Slam
from auriga.scene import colours
from auriga.scene.draw import arrow
from auriga.scene.motion import between
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Bounds, Circle


def page(game: Road, table: PublicTable, seat: int, draft: Draft) -> Page:
    awaited = table.turn.stage
    if table.slam is not None:
        decision = _reroll(game.seats, table, table.slam, game.seats[seat].name)
    elif awaited == "assign":
        decision = _assign(table, draft, game.seats[seat].name)
    elif draft.command is not None:
        decision = _command(table, draft)
    elif awaited == "bonus":
        decision = steering.bonus(game.seats, table, draft)
    elif awaited in ("strafe", "shoot"):
        decision = _shoot(game.seats, table)
    else:
        decision = steering.drive(game.seats, table, draft)
    if draft.advised is not None:
        # Round a target it goes under the chance of a hit.
        layer = 0 if awaited in ("strafe", "shoot") else len(decision.shapes)
        decision.shapes.insert(layer, Circle(grid.centre(draft.advised, table.rear), 25, None, colours.GOOD, 4))
    scene = stage.scene(game.board, table).under(decision.shapes, [*_labels(game.seats, table), *decision.areas])
    buttons = Row(tuple(decision.buttons), decision.caption) if decision.buttons else None
    controls = tuple(each for each in (dashboards.tray(table, seat, draft), buttons) if each)
    side = sheets.side(game.seats, table)
    return Page(scene, decision.prompt, decision.detail, decision.tone, controls, side, mover=decision.mover)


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


def _assign(table: PublicTable, draft: Draft, name: str) -> Decision:
    seat = table.turn.seat
    if queries.cars_without_die(table, seat):
        prompt = _("{name}, give a die to a car: it gets that many moves.", name=name)
        detail = _("Drag the die to the car, or pick one and then the other. A command can follow.")
    else:
        prompt = _("{name}, all your running cars have had a die. Choose one to coast.", name=name)
        detail = _("It moves one space, whatever die you spend, and may shoot.")
    cars = queries.assignable_cars(table, seat)
    rings = [ring(table, car, colours.GOLD if draft.car in (None, car) else colours.MUTED) for car in cars]
    return Decision(prompt, detail, shapes=rings)


def _command(table: PublicTable, draft: Draft) -> Decision:
    assert draft.command is not None
    seat = table.turn.seat
    decision = Decision(_("Choose the die for this command."), _(words.COMMAND_RULES[draft.command]))
    decision.buttons.append(Button(_("Cancel"), "cancel", "escape"))
    if draft.command == "repair":
        decision.prompt = _("Choose the car to repair.")
        decision.shapes += [ring(table, car) for car in queries.damaged_cars(table, seat)]
    elif draft.command == "airstrike":
        decision.prompt = _(
            "Choose a space for your chopper. It spends your {die}.", die=table.players[seat].dice[draft.spent or 0]
        )
        for space in queries.empty_spaces(table):
            decision.areas.append(Area(("space", space), grid.outline(space, table.rear)))
            if queries.targets(table, space):
                decision.shapes += lit(table, space)
        if (aim := draft.pointed or draft.advised) and queries.is_empty(table, aim):
            decision.shapes.append(models.chopper(seat).place(grid.centre(aim, table.rear), opacity=0.85))
            decision.shapes += hit_chances(table, queries.targets(table, aim))
        if table.round == 1:
            decision.detail = _("It cannot shoot in round 1, but it destroys whatever ends a turn under it.")
    return decision


def _shoot(seats: Sequence[Seat], table: PublicTable) -> Decision:
    targets = queries.targets(table, queries.shot_origin(table))
    is_chopper = table.turn.stage == "strafe"
    prompt = _("Your chopper may shoot. Choose a target.") if is_chopper else _("You may shoot. Choose a target.")
    decision = Decision(prompt, _("The larger the car, the easier the hit. Two hits make a car inoperable."))
    decision.shapes += hit_chances(table, targets)
    for key, target in zip(DIE_KEYS, targets, strict=False):
        vehicle = table.vehicles[target]
        name = words.short_name(seats, target)
        label = _("Shoot {target} ({chance})", target=name, chance=percent(HIT_CHANCE[vehicle.size]))
        decision.buttons.append(Button(label, Shoot(target), key, capitalised(words.vehicle_name(seats, target))))
        if vehicle.seat is not None and not vehicle.operable and decision.tone == "muted":
            decision.detail = _("A hit does nothing to {target}, which is inoperable already.", target=name)
        elif vehicle.seat == table.turn.seat:
            decision.detail, decision.tone = _("Careful: {target} is your own car.", target=name), "accent"
    decision.buttons.append(Button(_("Hold fire"), HoldFire(), "x"))
    return decision


def _reroll(seats: Sequence[Seat], table: PublicTable, slam: Slam, name: str) -> Decision:
    start = table.place_of(slam.thrown)
    to = neighbour(start, slam.direction)
    is_fatal = queries.is_fatal_to_stop(table, to)
    names = {"vehicle": words.vehicle_name(seats, slam.thrown), "direction": _(words.DIRECTION_NAMES[slam.direction])}
    if is_fatal:
        detail = _("If you keep them, {vehicle} is thrown {direction} and eliminated.", **names)
    else:
        detail = _("If you keep them, {vehicle} is thrown {direction}.", **names)
    odds = _(
        "A new roll throws {target} {chance} of the time. Fatal directions: {n} of 6.",
        target=words.short_name(seats, slam.bottom),
        chance=percent(1 - TOP_CHANCE),
        n=queries.fatal_directions(table, start),
    )
    prompt = _("{name}, yours is the larger car in this slam. Keep the dice, or roll again?", name=name)
    decision = Decision(prompt, detail, "plain", caption=odds)
    colour, end = colours.DANGER if is_fatal else colours.GOLD, grid.centre(to, table.rear)
    decision.shapes += [*lit(table, to, FATAL if is_fatal else SAFE), ring(table, slam.thrown, colour)]
    decision.shapes += arrow((between(grid.centre(start, table.rear), end, 0.35), end), colours.WHITE, 4)
    decision.shapes += callouts.slam(table, slam, 1)
    decision.buttons += [
        Button(_("Roll again"), Reroll(True), "r"),
        Button(_("Keep"), Reroll(False), "enter", primary=True),
    ]
    return decision
