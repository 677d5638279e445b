"""Each chariot's sheet, in the order of the standings."""

from auriga.core.i18n import _, cached_by_language, pgettext
from auriga.games.chariots.game import Chariots
from auriga.games.chariots.rules import explanations, words
from auriga.games.chariots.rules.factions import full_harness
from auriga.games.chariots.rules.standings import current_lap, standings
from auriga.games.chariots.state import Chariot, Race
from auriga.scene import colours
from auriga.scene.page import Meter, Sheet
from auriga.scene.ranking import ranked


@cached_by_language(4)
def sheets(game: Chariots, race: Race) -> tuple[Sheet, ...]:
    return ranked(
        Sheet(
            seat,
            game.seats[seat].name,
            _status(game, race, seat),
            _meters(game, race.chariots[seat]),
            tip=_tip(game, race.chariots[seat], place),
            active=race.phase != "plan" and seat in race.to_act,
            out=race.chariots[seat].status == "wrecked",
        )
        for place, seat in enumerate(standings(game.circus.course, race), 1)
    )


def _status(game: Chariots, race: Race, seat: int) -> str:
    chariot = race.chariots[seat]
    if not chariot.is_running:
        return pgettext("chariot", "finished") if seat in race.finishers else pgettext("chariot", "wrecked")
    lap = _("lap {lap}/{laps}", lap=current_lap(game.board, chariot), laps=game.board.laps)
    if race.phase == "plan" or chariot.plan is None or seat not in race.waiting:
        return lap
    return f"{words.template_name(chariot.plan.template, chariot.speed)} · {lap}"


def _meters(game: Chariots, chariot: Chariot) -> tuple[Meter, ...]:
    def meter(label: str, left: int, most: int) -> Meter:
        return Meter(label, left, most, colours.GOOD if left > 0.4 * most else colours.DANGER)

    rules = game.circus.rules
    slowing = f"{chariot.speed}→{chariot.next_speed}" if chariot.next_speed < chariot.speed else None
    return (
        Meter(pgettext("chariot sheet", "Speed"), slowing or chariot.speed, rules.top_speed),
        meter(pgettext("chariot sheet", "Harness"), chariot.harness, full_harness(game.circus, chariot.faction)),
        meter(
            pgettext("chariot sheet", "Horses"), max(rules.laming_damage - chariot.horse_damage, 0), rules.laming_damage
        ),
        meter(pgettext("chariot sheet", "L wheel"), chariot.wheel("left"), rules.wheel_points),
        meter(pgettext("chariot sheet", "R wheel"), chariot.wheel("right"), rules.wheel_points),
    )


def _tip(game: Chariots, chariot: Chariot, place: int) -> str:
    lines = [_("Place {place} of {count}.", place=place, count=len(game.seats))]
    if game.circus.rules.factions:
        lines.append(_("Faction: {faction}.", faction=words.faction_name(chariot.faction)))
    horses = explanations.hurt_horses(game.circus.rules)
    lines.append(_("Harness pays for orders and manoeuvres. {horses} A wheel at 0 is a wreck.", horses=horses))
    return "\n".join(lines)
