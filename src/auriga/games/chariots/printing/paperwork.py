"""The printed set's paperwork: chariot sheets, planning tokens and a card of costs."""

from collections.abc import Iterator

from auriga.core.game import TEAM_NAMES
from auriga.core.i18n import N_, _, capitalised
from auriga.games.chariots.actions import Faction, Plan
from auriga.games.chariots.rules.manoeuvres import MANOEUVRES
from auriga.games.chariots.rules.planning import every_plan
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.rules.words import faction_name, manoeuvre_name, order_name
from auriga.geometry.templates import Template
from auriga.scene import colours, draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.display import Piece
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Shape, Text

SHEET = Bounds(0, 0, 92, 82)
TOKEN = Bounds.centred((0, 0), 19.8, 19.8)

_FAINT = "#8a8272"
_BOX, _FIRST_BOX, _BOXES_A_ROW = 4.3, 25.0, 15
_TEMPLATES: dict[Template, str] = {"straight": N_("Straight"), "curve": N_("Curve")}


def chariot_sheet(rules: Rulebook, seat: int, laps: int) -> Piece:
    """A6. Boxes are crossed off; the pale ones are the harness that a faction may add (A24)."""
    colour, name = colours.TEAMS[seat], _(TEAM_NAMES[seat])
    extra = rules.most_quality * rules.harness_points
    art: list[Shape] = [
        draw.box(Bounds(2, 70, 90, 80), colour, _FAINT, 0.2, radius=2),
        draw.badge(seat).place((8, 75), scale=7.5),
        Text(name, (14, 75), 6, colours.ink_on(colour), "left", "title"),
        _caption(_("Speed"), 63),
    ]
    for speed in range(1, rules.top_speed + 1):
        at = (_FIRST_BOX + 10.9 * speed - 6.2, 63)
        art += (Circle(at, 4.7, WHITE, INK, 0.3), Text(str(speed), at, 6, INK, font="title"))
    y = 53.0
    for caption, count, pale in (
        (_("Harness"), rules.harness, extra),
        (_("Left wheel"), rules.wheel_points, 0),
        (_("Right wheel"), rules.wheel_points, 0),
        (_("Horse damage"), rules.laming_damage, 0),
        (_("Laps"), min(laps, _BOXES_A_ROW), 0),
    ):
        art += (_caption(caption, y), *_boxes(count, pale, y))
        y -= (count + pale - 1) // _BOXES_A_ROW * _BOX + 6.6
    art.append(Line(((3, 12.5), (89, 12.5)), _FAINT, 0.2))
    for column, quality in enumerate(Faction.__struct_fields__):
        for points in range(1, rules.most_quality + 1):
            x, y = 5.5 + 21.5 * column, 13.6 - 4.4 * points
            label = faction_name(Faction(**{quality: points}))
            art += (Circle((x, y), 1.6, WHITE, INK, 0.2), Text(label, (x + 2.8, y), 3, INK, "left"))
    return _card(_("Chariot sheet {number}", number=seat + 1), art, SHEET)


def planning_tokens(rules: Rulebook, seat: int) -> Iterator[Piece]:
    """A7: one for each plan. They are all cut alike, so a token that lies face down tells nothing."""
    colour = colours.TEAMS[seat]
    for plan in every_plan(rules):
        order, wear = order_name(plan), rules.order_wear(plan.order)
        art: list[Shape] = [
            draw.box(TOKEN.grown(-1.6), colours.lighter(colour, 0.88), colours.darker(colour, 0.12), 0.7, radius=1.6),
            *draw.arrow(_way(plan), INK, 1.1),
            draw.fitted(order, (0, -5.2), 14.5, 3.6, INK, font="bold"),
            draw.badge(seat).place((-5.4, 5.4), scale=3.8),
            *(Circle((6.2, 6.2 - 1.8 * point), 0.65, colours.darker(colours.DANGER)) for point in range(wear)),
        ]
        yield _card(f"{_(TEAM_NAMES[seat])}: {_(_TEMPLATES[plan.template])}, {order}", art, TOKEN)


def rules_card(rules: Rulebook) -> Piece:
    """What everything costs (A7, A8, A14, A20)."""
    costs: list[tuple[str, Cost]] = [
        (order_name(plan), Cost(rules.order_wear(plan.order))) for plan in every_plan(rules)[1:4]
    ]
    for template, manoeuvres in MANOEUVRES.items():
        costs += ((f"{_(_TEMPLATES[template])}: {manoeuvre_name(each)}", rules.cost_of(each)) for each in manoeuvres)
    costs += (
        (_("Braking, each section"), rules.brake),
        (_("Bumping a chariot"), rules.bump),
        (_("Dodging an attack"), rules.dodge),
    )
    art: list[Shape] = [Text(_("Costs"), (4, 76), 6, INK, "left", "title")]
    art += (Text(text, (x, 75.5), 3.2, INK, font="bold") for text, x in ((_("Wear"), 63), (_("Speed"), 81)))
    for row, (name, (wear, slowed)) in enumerate(costs):
        y = 68 - 6.2 * row
        if row % 2 == 0:
            art.append(draw.box(Bounds(2, y - 3.1, 90, y + 3.1), colours.PARCHMENT))
        art.append(draw.fitted(capitalised(name), (4, y), 50, 3.6, INK, "left"))
        art += (Text(str(wear), (63, y), 3.6, INK), Text(f"−{slowed}" if slowed else "", (81, y), 3.6, INK))
    return _card(_("Costs"), art, SHEET)


def _card(name: str, art: list[Shape], bounds: Bounds) -> Piece:
    return Piece(name, Figure(art), (draw.rounded(bounds, 2.5),))


def _caption(text: str, y: float) -> Text:
    return draw.fitted(text, (3.5, y), _FIRST_BOX - 5, 3.4, INK, "left", "bold")


def _boxes(count: int, pale: int, y: float) -> Iterator[Shape]:
    for number in range(count + pale):
        row, column = divmod(number, _BOXES_A_ROW)
        at = (_FIRST_BOX + _BOX * (column + 0.5), y - _BOX * row)
        yield draw.box(Bounds.centred(at, 3.8, 3.8), WHITE, INK if number < count else "#b9b2a4", 0.2, radius=0.5)
        yield Text(str(number + 1), at, 2, _FAINT)


def _way(plan: Plan) -> tuple[Point, ...]:
    return ((0, -2), (0, 6.5)) if plan.template == "straight" else (*draw.arc((-2, -2), 5, 0, 80, 10), (-4.4, 3.4))
