"""A player's things, below the board: dice, dashboards and commands."""

from collections.abc import Iterator, Sequence

from auriga.core.i18n import _, cached_by_language, ngettext
from auriga.games.road.display import models, tokens
from auriga.games.road.display.draft import CAR_KEYS, COMMAND_KEYS, DIE_KEYS, Draft
from auriga.games.road.rules import choices, queries, words
from auriga.games.road.rules.components import COMMAND_DICE, Command
from auriga.games.road.state import PublicTable, Vehicle, cars_of
from auriga.scene import colours
from auriga.scene.draw import box, die, fitted, key_cap
from auriga.scene.gestures import is_by_touch
from auriga.scene.page import Picture
from auriga.scene.shapes import Area, Bounds, Figure, Point, Scene, Shape

TRAY = Bounds(0, 0, 950, 92)
PHONE_TRAY = Bounds(0, 0, 378, 148)
DASHBOARD = Bounds(0, 0, 122, 92)
COMMAND = Bounds(0, 0, 80, 92)

_Part = Iterator[Shape | Area]


def tray(table: PublicTable, seat: int, draft: Draft) -> Picture | None:
    """A player's dice, dashboards and commands. A die can be carried to a dashboard or to a command.

    A phone has room only for what can be chosen now, one tier below another.
    """
    if not is_by_touch():
        dice, cars = _dice(table, seat, draft, (0, 0)), _dashboards(table, seat, draft, (212, 0))
        return _picture(TRAY, dice, cars, _commands(table, seat, draft, (612, 0)))
    if (stage := _stage(table)) not in ("assign", "command"):
        return None
    if stage == "assign" or draft.command == "repair":
        below = _dashboards(table, seat, draft, (0, 0))
    else:
        below = _commands(table, seat, draft, (20, 0))
    left = (PHONE_TRAY.width - 50 * len(table.players[seat].dice)) / 2
    return _picture(PHONE_TRAY, _dice(table, seat, draft, (left, 70)), below)


def _stage(table: PublicTable) -> str | None:
    return table.turn.stage if table.slam is None else None


def _picture(bounds: Bounds, *parts: _Part) -> Picture:
    found = [each for part in parts for each in part]
    shapes = tuple(each for each in found if not isinstance(each, Area))
    areas = tuple(each for each in found if isinstance(each, Area))
    return Picture(Scene(bounds, shapes, areas, colours.PANEL), bounds.height)


def _key(key: str, is_open: bool) -> str:
    return key if is_open and not is_by_touch() else ""


def _dice(table: PublicTable, seat: int, draft: Draft, at: Point) -> _Part:
    is_live = _stage(table) in ("assign", "command")
    for index, pips in enumerate(table.players[seat].dice):
        place, figure = Bounds.centred((25 + 50 * index, 52), 42, 42).moved(at), die(pips, colours.TEAMS[seat])
        if index == draft.spent:
            yield box(place.grown(4), colours.GOLD, radius=11)
        yield figure.place(place.centre, scale=42, opacity=1 if is_live else 0.45)
        yield from key_cap(_key(DIE_KEYS[index], is_live), (place.centre[0], place.bottom - 16))
        if is_live:
            yield Area(("die", index), place.grown(3).corners, carry=Figure([figure.place(scale=42)]))


def _dashboards(table: PublicTable, seat: int, draft: Draft, at: Point) -> _Part:
    is_assigning = _stage(table) == "assign"
    for slot, car in enumerate(cars_of(seat)):
        place, status = DASHBOARD.moved((at[0] + 128 * slot, at[1])), _car_status(table, car)
        is_repairable = draft.command == "repair" and bool(table.vehicles[car].damage)
        is_open = not choices.why_not_assign(table, car) if is_assigning else is_repairable
        is_chosen = car == (draft.car if is_assigning else table.turn.car)
        board = dashboard(seat, table.vehicles[car], status, _key(CAR_KEYS[slot], is_open))
        yield board.place(place[:2], opacity=1 if is_open or is_chosen else 0.55)
        yield from _frame(place, is_open, is_chosen)
        tip = ", ".join(map(words.damage_name, table.vehicles[car].damage))
        yield Area(("dashboard", car), place.corners, tip, focusable=is_open)


def _commands(table: PublicTable, seat: int, draft: Draft, at: Point) -> _Part:
    chosen_die = None if draft.die is None or _stage(table) != "command" else table.players[seat].dice[draft.die]
    for slot, command in enumerate(COMMAND_DICE):
        place = COMMAND.moved((at[0] + 86 * slot, at[1]))
        why_not = choices.why_not_command(table, command, chosen_die)
        card = command_card(seat, command, _key(COMMAND_KEYS[command], not why_not))
        yield card.place(place[:2], opacity=0.4 if why_not else 1)
        yield from _frame(place, not why_not, command == draft.command)
        tip = f"{_(words.COMMAND_RULES[command])} {why_not}".strip()
        yield Area(("command", command), place.corners, tip, focusable=not why_not)


def _frame(place: Bounds, is_open: bool, is_chosen: bool) -> Iterator[Shape]:
    if is_open or is_chosen:
        yield box(place.grown(-1), None, colours.GOLD if is_chosen else colours.MUTED, 2.5 if is_chosen else 1, 8)


def _car_status(table: PublicTable, car: int) -> str:
    vehicle = table.vehicles[car]
    if vehicle.at is None:
        return _("eliminated")
    if not vehicle.operable:
        return _("inoperable")
    if car == table.turn.car and table.turn.moves:
        return ngettext("{n} move left", "{n} moves left", table.turn.moves)
    if vehicle.seat is not None and car in table.players[vehicle.seat].driven:
        return (
            _("has had its die")
            if queries.cars_without_die(table, vehicle.seat) or table.turn.car >= 0
            else _("may coast")
        )
    return _("needs a die")


@cached_by_language(128)
def dashboard(seat: int, car: Vehicle, status: str, key: str) -> Figure:
    """A car, and a place for each of its damage tokens."""
    return Figure(
        [
            box(DASHBOARD, colours.RAISED, radius=8),
            fitted(_(words.SIZE_NAMES[car.size]), (53, 79), 92, 14, colours.PARCHMENT, font="bold"),
            *car_and_damage(seat, car, (32, 46), 1.2, [(76, 46), (103, 46)], 24),
            fitted(status, (61, 13), 112, 13, colours.MUTED if car.operable else colours.DANGER, font="bold"),
            *key_cap(key, (DASHBOARD.right - 12, DASHBOARD.top - 12)),
        ]
    )


def car_and_damage(
    seat: int, car: Vehicle, at: Point, scale: float, slots: Sequence[Point], size: float
) -> Iterator[Shape]:
    is_gone = car.at is None
    yield models.car(seat, car.size, car.operable or is_gone).place(at, scale=scale, opacity=0.25 if is_gone else 1)
    if is_gone:
        yield tokens.skull().place(at, scale=20 * scale)
        return
    for n, slot in enumerate(slots):
        if n < len(car.damage):
            yield tokens.damage(car.damage[n]).place(slot, scale=size)
        else:
            yield box(Bounds.centred(slot, size, size), colours.NIGHT, colours.EDGE, radius=size / 5)


@cached_by_language(64)
def command_card(seat: int, command: Command, key: str) -> Figure:
    dice = COMMAND_DICE[command]
    faces = [die(pips).place((40 + 19 * (n - (len(dice) - 1) / 2), 14), scale=16) for n, pips in enumerate(dice)]
    return Figure(
        [
            box(COMMAND, colours.RAISED, radius=8),
            tokens.command(command, seat).place((38, 64), scale=38),
            fitted(_(words.COMMAND_NAMES[command]), (40, 34), 74, 14, colours.PARCHMENT, font="bold"),
            *(faces if len(dice) <= 3 else [fitted(_("any die"), (40, 14), 74, 12.5, colours.MUTED, font="bold")]),
            *key_cap(key, (COMMAND.right - 12, COMMAND.top - 12)),
        ]
    )
