"""The rules, for people at a table, with this design's numbers. `docs/chariots.md` has them in full."""

from collections.abc import Iterator

from auriga.core.i18n import _, capitalised, ngettext
from auriga.games.chariots.actions import Faction
from auriga.games.chariots.printing import diagrams
from auriga.games.chariots.printing.key import key_of
from auriga.games.chariots.printing.paperwork import TEMPLATE_NAMES
from auriga.games.chariots.rules.circus import Circus
from auriga.games.chariots.rules.factions import limits
from auriga.games.chariots.rules.manoeuvres import MANOEUVRES, SLIDING, TILTING
from auriga.games.chariots.rules.planning import every_plan
from auriga.games.chariots.rules.rulebook import Cost, Rulebook
from auriga.games.chariots.rules.words import manoeuvre_name, order_name
from auriga.geometry.path import Move
from auriga.scene.printing import typesetting
from auriga.scene.printing.typesetting import Block, heading, paragraph, step, table
from auriga.scene.shapes import Align, Bounds, Figure

_ORDERS: tuple[tuple[float, Align], ...] = ((0.3, "left"), (0.5, "left"), (0.2, "centre"))
_MANOEUVRES: tuple[tuple[float, Align], ...] = ((0.42, "left"), (0.2, "left"), (0.19, "centre"), (0.19, "centre"))


def booklet(circus: Circus, players: int, room: Bounds) -> list[Figure]:
    """A page of rules, and a page on laying the templates; more if they need it."""
    width, rules, name = typesetting.column_width(room, 2), circus.rules, circus.arena.name
    title = typesetting.masthead(_("Rules of the race"), name, room.width)
    for has_room in (True, False):
        blocks = [
            heading(_("The race"), width),
            *[diagrams.picture(diagrams.field(circus, players), width, 26)] * has_room,
            *_the_race(circus, players, width),
            *_a_round(rules, width),
            heading(_("Bumps and crashes"), width),
            *[diagrams.picture(diagrams.bump(circus), width, 22)] * has_room,
            *_collisions(circus, width),
            *_attacks(circus, width),
            *_damage(rules, width),
            *(_factions(circus, width) if rules.factions else ()),
        ]
        if len(pages := typesetting.typeset(title, blocks, room, 2)) == 1:
            break
    title = typesetting.masthead(_("Making a move"), name, room.width)
    return [*pages, *typesetting.typeset(title, list(_moving(circus, width)), room, 2)]


def _the_race(circus: Circus, players: int, width: float) -> Iterator[Block]:
    rules = circus.rules
    yield _text(
        width,
        ngettext(
            "The first chariot to complete {n} lap wins.",
            "The first chariot to complete {n} laps wins.",
            circus.arena.laps,
        ),
        _(
            "A lap ends when your centre crosses the line forwards; crossing at the start does not count, and "
            "crossing backwards takes a lap off."
        ),
        _(
            "Finishers leave the table, and the round is played out. The last chariot still running also wins; after "
            "round {rounds}, nobody does.",
            rounds=rules.most_rounds,
        ),
    )
    yield _text(
        width,
        ngettext("This set is for {n} player.", "This set is for {n} players.", players),
        _("You need pencils, and dice: {dice}.", dice=_dice_needed(rules)),
        _(
            "Draw lots for the starting places. Each takes a chariot, a sheet and the tokens of one colour, and "
            "starts with speed {speed}, {harness} harness and {wheel} points in each wheel.",
            speed=rules.start_speed,
            harness=rules.harness,
            wheel=rules.wheel_points,
        ),
    )
    yield _text(
        width,
        _(
            "Costs are paid in wear, by crossing off harness. You may choose only what you can pay for. A length is "
            "a chariot's, {length:g} mm.",
            length=circus.size.length,
        ),
    )


def _dice_needed(rules: Rulebook) -> str:
    fighting = f"{max(rules.attack_dice + rules.defence_dice, rules.standing_dice)}d{rules.die_sides}"
    return f"{fighting} + 1d{rules.wheel_die}" if rules.crack_damage else fighting


def _a_round(rules: Rulebook, width: float) -> Iterator[Block]:
    """A7 to A9, A11."""
    yield heading(_("A round"), width)
    text = _(
        "Everyone lays a token face down: a straight or a curve, with an order. Show them together, pay, and change "
        "your speed, which stays from 1 to {top}.",
        top=rules.top_speed,
    )
    yield step(1, text, width, _("Plan."))
    orders: dict[tuple[str, int], list[str]] = {}
    for plan in every_plan(rules):
        orders.setdefault((order_name(plan), rules.order_wear(plan.order)), []).append(_(TEMPLATE_NAMES[plan.template]))
    rows = [(capitalised(name), ", ".join(kinds), str(wear)) for (name, wear), kinds in orders.items()]
    yield from table((_("Order"), _("Template"), _("Wear")), rows, _ORDERS, width)
    yield _text(width, _("Urging takes you further in this move alone. The whip and slowing change your speed."))
    choice = (
        _("Name your manoeuvre and a curve's side, and pay, before you lay anything.")
        if rules.tabletop
        else _("You may try the template before you choose a manoeuvre and a curve's side, and pay.")
    )
    text = _(
        "In the order of the race as the round began, the leader first, drive the template whose number is your "
        "speed. In a tie, the one nearer the spina leads."
    )
    yield step(2, f"{text} {choice}", width, _("Move."))
    yield from table((_("Manoeuvre"), _("Laid"), _("Wear"), _("Speed")), list(_manoeuvres(rules)), _MANOEUVRES, width)
    yield _text(
        width,
        _(
            "Braking goes with any manoeuvre, and may be decided once the template is down. The most sections that "
            "you can leave off are {straight} of a straight, and {curve} of a curve.",
            straight=rules.most_brake,
            curve=rules.most_curve_brake,
        ),
        _("If you urged, you may not tilt.") * rules.urge_alone,
    )
    yield step(
        3,
        _("When all have moved, take off the speed that each has lost this round, down to 1 at the least."),
        width,
        _("Slow down."),
    )


def _manoeuvres(rules: Rulebook) -> Iterator[tuple[str, ...]]:
    def cells(cost: Cost) -> tuple[str, str]:
        return str(cost.wear), f"−{cost.slowed}" if cost.slowed else ""

    for template, manoeuvres in MANOEUVRES.items():
        for each in manoeuvres:
            laid = (
                _("slid") if each == SLIDING[template] else _("tilted") if each == TILTING[template] else _("centred")
            )
            yield f"{_(TEMPLATE_NAMES[template])}: {manoeuvre_name(each)}", laid, *cells(rules.cost_of(each))
    yield _("Braking, each section"), "", *cells(rules.brake)


def _collisions(circus: Circus, width: float) -> Iterator[Block]:
    """A13 to A15."""
    rules, size = circus.rules, circus.size
    yield _text(
        width,
        _(
            "Your whole base travels along the template, and stops where it would first overlap a chariot or a wall. "
            "Touching stops nothing, and the template may lie over anything."
        ),
    )
    yield _text(
        width,
        _(
            "Stopped by a chariot, you lose {speed} speed, and {wear} harness as far as you have any.",
            speed=rules.bump_slowing,
            wear=rules.bump_wear,
        ),
        _(
            "Push the other chariot away, by {distance:.3g} mm for each point of your speed.",
            distance=size.lengthwise(rules.shunt_distance),
        )
        * rules.shunts,
        _(
            "If you went less than {distance:.3g} mm, you are set right, along the spina.",
            distance=size.lengthwise(rules.jam_distance),
        )
        * bool(rules.jam_distance),
        lead=_("Bump."),
    )
    yield _text(
        width,
        _(
            "Stopped by a wall, the wheel on that side (head on, the left) takes {damage} damage for each point of "
            "your speed. Your speed falls to {speed}, and you are set right, along that wall.",
            damage=rules.crash_damage,
            speed=rules.crash_speed,
        ),
        lead=_("Crash."),
    )
    yield _text(
        width,
        _(
            "Face the way of the race, on the nearest spot that is {distance:.3g} mm clear of everything and gains "
            "no ground.",
            distance=size.sideways(rules.righting_clearance),
        ),
        lead=_("Setting right."),
    )


def _attacks(circus: Circus, width: float) -> Iterator[Block]:
    """A18 to A21."""
    rules, size = circus.rules, circus.size
    yield heading(_("Attacks"), width)
    yield diagrams.picture(diagrams.attack(circus), width, 28)
    yield _text(
        width,
        _(
            "From round {round}, straight after a move with no crash, you may attack once. Lay the flank zone along "
            "your side, and name a rival's horses or car that is in it: here, only the car. Its heading must be "
            "within {angle}° of yours.",
            round=rules.first_attack_round,
            angle=rules.level_angle,
        ),
        _("An attack costs {wear} wear.", wear=rules.attack_cost) * bool(rules.attack_cost),
        _(
            "For {wear} wear you may first pivot on the dial, by up to {angle}°, hitting nothing.",
            wear=rules.pivot_wear,
            angle=rules.most_pivot,
        )
        * bool(rules.most_pivot),
        _("Before any pivot, neither may be wholly ahead of the other.") * rules.attack_abreast,
    )
    yield _text(
        width,
        _(
            "For {wear} wear and {speed} speed, the defender goes {back:g} mm straight back or {aside:g} mm to "
            "either side, as far as there is room. You roll {attack}d{sides}, and the defender {defence}d{sides}. "
            "The damage is what your highest die beats theirs by; if they tie, compare the second highest.",
            wear=rules.dodge_wear,
            speed=rules.dodge_slowing,
            back=size.length * rules.dodge_lengths,
            aside=size.width * rules.evade_widths,
            attack=rules.attack_dice,
            defence=rules.defence_dice,
            sides=rules.die_sides,
        ),
        lead=_("If the defender dodges."),
    )
    yield _text(
        width,
        _(
            "You roll {dice}d{sides}, and the highest die is the damage.",
            dice=rules.standing_dice,
            sides=rules.die_sides,
        ),
        lead=_("If the defender does nothing."),
    )


def _damage(rules: Rulebook, width: float) -> Iterator[Block]:
    """A22, A23."""
    yield heading(_("Damage"), width)
    if rules.lame_lengths:
        text = _("With {damage} damage or more they are hurt, and every move is shorter.", damage=rules.laming_damage)
        yield _text(width, text, lead=_("Horses."))
    yield _text(
        width,
        _("An attack on the car hits the nearer wheel."),
        _(
            "After each blow to a wheel, roll 1d{sides}: if it shows more than the wheel has left, the wheel loses "
            "{damage} more.",
            sides=rules.wheel_die,
            damage=rules.crack_damage,
        )
        * bool(rules.crack_damage),
        _("A wheel at 0 wrecks the chariot, which stays where it is.")
        if rules.wrecks == "stay"
        else _("A wheel at 0 wrecks the chariot: take it off the table."),
        lead=_("Wheels."),
    )


def _factions(circus: Circus, width: float) -> Iterator[Block]:
    """A24."""
    rules, one = circus.rules, limits(circus, Faction(horses=1))
    yield heading(_("Factions"), width)
    yield _text(
        width,
        _(
            "Once the places are drawn, each in turn spends up to {points} points, with {most} at most on a quality.",
            points=rules.faction_points,
            most=rules.most_quality,
        ),
    )
    yield _text(
        width,
        _(
            "Use the key marked with your points, if there is one. Against a dodge, the better driver of the two "
            "adds {bonus} to each die.",
            bonus=rules.driver_bonus,
        ),
        lead=_("Driver."),
    )
    yield _text(
        width,
        _("Each point lets you go up to {extra:.3g} mm further on a straight.", extra=one.extra),
        lead=_("Horses."),
    )
    yield _text(
        width,
        _("An attacker with more points adds {damage} to any damage that it does.", damage=rules.chariot_damage),
        lead=_("Chariot."),
    )
    yield _text(
        width, _("Each point gives {points} more: the pale boxes.", points=rules.harness_points), lead=_("Harness.")
    )


def _moving(circus: Circus, width: float) -> Iterator[Block]:
    """A12, in the hands. `tests/games/chariots/printing/test_key.py` follows these words."""
    rules, key, length = circus.rules, key_of(circus), circus.size.length
    gentle, steep = key.tilts[0], -key.tilts[1]

    def shown(move: Move, height: float) -> Block:
        return diagrams.picture(diagrams.move(circus, move), width, height)

    yield heading(_("The key"), width)
    yield diagrams.picture(diagrams.seated(circus), width, 34)
    yield step(
        1,
        _(
            "Hold the chariot still, and slip the key's base under the horses, until the nose is flush with the "
            "base's front edge and the chariot covers a seat from side to side."
        ),
        width,
    )
    yield step(
        2,
        _(
            "Hold the key, lift the chariot off, and lay the template as shown here. A curve laid from its other end "
            "bends the other way."
        ),
        width,
    )
    yield step(
        3,
        _("Drive along the template, and stand the chariot with its tail square against the far end, mark to mark."),
        width,
    )
    yield heading(_("Centred or slid"), width)
    yield shown(Move("straight", 2, slide=key.slide * 0.75), 44)
    yield _text(
        width,
        _(
            "Use the middle seat. Put the template's end flat against the base, with its mark at 0 or slid up to "
            "{slide:g} mm either way, where it meets an arm.",
            slide=round(key.slide, 1),
        ),
    )
    yield heading(_("Braking"), width)
    yield shown(Move("straight", 3, brake=1), 42)
    yield _text(
        width,
        _("Stand the chariot on the template, with its tail on the line where the sections that you leave off begin."),
    )
    yield heading(_("Tilted"), width)
    tilted = (Move("straight", 1, tilt=steep), Move("curve", 1, "left", tilt=steep))
    halves = [diagrams.picture(diagrams.move(circus, each), width / 2 - 1, 52) for each in tilted]
    yield typesetting.beside(halves, width / 2 + 1)._replace(keeps_next=True)
    yield _text(
        width,
        _(
            "Use the seat beside the arm, {gentle:g}° or {steep:g}°. Push the template's end into the square corner "
            "at the foot of that arm. A straight then lies along the arm; a curve may lie over it. For the other "
            "side, use the key's mirror image.",
            gentle=gentle,
            steep=steep,
        ),
        _("No other angle is allowed.")
        if rules.key == "arms"
        else _(
            "For any smaller angle, swing the template back about its mark; the dial, centred there, reads the angle."
        ),
    )
    yield heading(_("Straightening"), width)
    yield shown(Move("straight", 2, tilt=steep, straighten=True), 44)
    yield _text(
        width,
        _(
            "After a tilted straight, you may slip the dial under the chariot, so that the base covers its "
            "rectangle. Turn the chariot back by the tilt, keeping the marks of its nose and tail on the circle."
        ),
    )
    yield heading(_("Further, or less far"), width)
    yield shown(Move("straight", 1, extra=length * rules.urge_lengths), 34)
    yield _text(
        width,
        _(
            "Lay the gauge on from the far end, and stand the tail {distance:g} mm along it.",
            distance=length * rules.urge_lengths,
        ),
        lead=_("Urging."),
    )
    if rules.lame_lengths:
        yield _text(
            width,
            _(
                "They end {lost:g} mm short. Without an urge, that puts the chariot's centre on the dashed line, "
                "{back:g} mm before the end, facing along it.",
                lost=length * rules.lame_lengths,
                back=length * (rules.lame_lengths - 0.5),
            ),
            lead=_("Hurt horses."),
        )


def _text(width: float, *sentences: str, lead: str = "") -> Block:
    """A paragraph of those sentences that are not empty."""
    return paragraph(" ".join(filter(None, sentences)), width, lead)
