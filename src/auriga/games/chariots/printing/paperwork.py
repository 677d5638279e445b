"""The printed set's paperwork: chariot sheets, planning tokens and a card of costs."""

from collections.abc import Iterator

from auriga.core.game import TEAM_NAMES
from auriga.core.i18n import N_, _, capitalised
from auriga.games.chariots.actions import Faction, Plan
from auriga.games.chariots.rules.manoeuvres import MANOEUVRES
from auriga.games.chariots.rules.planning import every_plan
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.rules.words import manoeuvre_name, order_name, quality_name
from auriga.geometry.templates import Template
from auriga.scene import colours, draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.display import Piece
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Shape, Text

TOKEN = Bounds.centred((0, 0), 19.8, 19.8)
BOX = 6.0
"""The side of a box to cross off."""
TEMPLATE_NAMES: dict[Template, str] = {"straight": N_("Straight"), "curve": N_("Curve")}

_FAINT = "#8a8272"
_WIDTH, _FIRST_BOX, _PITCH, _BOXES_A_ROW = 92.0, 24.0, 6.6, 10


def chariot_sheet(rules: Rulebook, seat: int, laps: int) -> Piece:
    """A6. Boxes are crossed off; the pale ones are the harness that a faction may add (A24)."""
    colour, name = colours.TEAMS[seat], _(TEAM_NAMES[seat])
    most_points = min(rules.most_quality, rules.faction_points) * rules.factions
    art: list[Shape] = [
        draw.box(Bounds(2, -11, _WIDTH - 2, -2), colour, _FAINT, 0.2, radius=2),
        draw.badge(seat).place((8, -6.5), scale=7),
        Text(name, (14, -6.5), 6, colours.ink_on(colour), "left", "title"),
        _caption(_("Speed"), -17.5),
    ]
    pitch = min(_PITCH * _BOXES_A_ROW / rules.top_speed, 11)
    for speed in range(1, rules.top_speed + 1):
        at = (_FIRST_BOX + pitch * (speed - 0.5), -17.5)
        art += (Circle(at, pitch * 0.44, WHITE, INK, 0.3), Text(str(speed), at, pitch * 0.55, INK, font="title"))
    y = -27.5
    for caption, count, pale in (
        (_("Harness"), rules.harness, most_points * rules.harness_points),
        (_("Left wheel"), rules.wheel_points, 0),
        (_("Right wheel"), rules.wheel_points, 0),
        (_("Horses"), rules.laming_damage, 0),
        (_("Laps"), laps, 0),
    ):
        art += (_caption(caption, y), *_boxes(count, pale, y))
        y -= max(count + pale - 1, 0) // _BOXES_A_ROW * _PITCH + _PITCH + 1.2
    if most_points:
        art.append(Line(((3, y + 3.4), (_WIDTH - 3, y + 3.4)), _FAINT, 0.2))
    for points in range(1, most_points + 1):
        for column, quality in enumerate(Faction.__struct_fields__):
            x, label = 5.5 + 21.7 * column, quality_name(quality, points)
            art += (Circle((x, y), 2.3, WHITE, INK, 0.2), draw.fitted(label, (x + 3.2, y), 15.5, 3, INK, "left"))
        y -= 5.6
    return _card(_("Chariot sheet {number}", number=seat + 1), art, Bounds(0, y + 1.5, _WIDTH, 0))


def planning_tokens(rules: Rulebook, seat: int) -> Iterator[Piece]:
    """A7: one for each plan, with its wear. They are all cut alike, so a token that lies face down tells nothing."""
    colour = colours.TEAMS[seat]
    for plan in every_plan(rules):
        order, wear = order_name(plan), rules.order_wear(plan.order)
        art: list[Shape] = [
            draw.box(TOKEN.grown(-1.6), colours.lighter(colour, 0.88), colours.darker(colour, 0.12), 0.7, radius=1.6),
            *draw.arrow(_way(plan), INK, 1.1),
            draw.fitted(order, (0, -5.2), 14.5, 3.6, INK, font="bold"),
            draw.badge(seat).place((-5.4, 5.4), scale=3.8),
        ]
        if wear:
            art.append(draw.box(Bounds.centred((5.2, 5.2), 4, 4), colours.darker(colours.DANGER), radius=0.6))
            art.append(Text(str(wear), (5.2, 5.2), 3.2, WHITE, font="bold"))
        yield _card(f"{_(TEAM_NAMES[seat])}: {_(TEMPLATE_NAMES[plan.template])}, {order}", art, TOKEN)


def rules_card(rules: Rulebook) -> Piece:
    """What everything costs (A7, A8, A14, A19, A20)."""
    orders = {order_name(plan): Cost(rules.order_wear(plan.order)) for plan in every_plan(rules)}
    costs = [(name, cost) for name, cost in orders.items() if cost.wear]
    for template, manoeuvres in MANOEUVRES.items():
        named = _(TEMPLATE_NAMES[template])
        costs += ((f"{named}: {manoeuvre_name(each)}", rules.cost_of(each)) for each in manoeuvres[1:])
    for name, cost, applies in (
        (_("Braking, each section"), rules.brake, rules.most_brake or rules.most_curve_brake),
        (_("Bumping a chariot"), rules.bump, True),
        (_("Making an attack"), Cost(rules.attack_cost), rules.attack_cost),
        (_("Pivoting to attack"), Cost(rules.pivot_wear), rules.most_pivot),
        (_("Dodging an attack"), rules.dodge, True),
    ):
        costs += [(name, cost)] if applies else []
    art: list[Shape] = [Text(_("Costs"), (4, -6.5), 6, INK, "left", "title")]
    art += (Text(text, (x, -7), 3.2, INK, font="bold") for text, x in ((_("Wear"), 63), (_("Speed"), 81)))
    for row, (name, (wear, slowed)) in enumerate(costs):
        y = -14.5 - 5.4 * row
        if row % 2 == 0:
            art.append(draw.box(Bounds(2, y - 2.7, _WIDTH - 2, y + 2.7), colours.PARCHMENT))
        art.append(draw.fitted(capitalised(name), (4, y), 50, 3.6, INK, "left"))
        art += (Text(str(wear), (63, y), 3.6, INK), Text(f"−{slowed}" if slowed else "", (81, y), 3.6, INK))
    return _card(_("Costs"), art, Bounds(0, -14 - 5.4 * len(costs), _WIDTH, 0))


def _card(name: str, art: list[Shape], bounds: Bounds) -> Piece:
    return Piece(name, Figure(art), (draw.rounded(bounds, 2.5),))


def _caption(text: str, y: float) -> Text:
    return draw.fitted(text, (3.5, y), _FIRST_BOX - 4.5, 3.4, INK, "left", "bold")


def _boxes(count: int, pale: int, y: float) -> Iterator[Shape]:
    for number in range(count + pale):
        row, column = divmod(number, _BOXES_A_ROW)
        at = (_FIRST_BOX + _PITCH * (column + 0.5), y - _PITCH * row)
        yield draw.box(Bounds.centred(at, BOX, BOX), WHITE, INK if number < count else "#b9b2a4", 0.2, radius=0.6)
        yield Text(str(number + 1), at, 2.6, _FAINT)


def _way(plan: Plan) -> tuple[Point, ...]:
    return ((0, -2), (0, 6.5)) if plan.template == "straight" else (*draw.arc((-2, -2), 5, 0, 80, 10), (-4.4, 3.4))
