"""The standings, as the side panel shows them: a sheet for each seat."""

from auriga.core.i18n import _, ngettext
from auriga.games.karts.game import Karts
from auriga.games.karts.rules import placement, words
from auriga.games.karts.state import KartsView, share_covered, standings
from auriga.scene import colours
from auriga.scene.page import Meter, Sheet
from auriga.scene.ranking import ranked

_MOST_FULL_SHEETS = 6
"""With more seats the sheets are one line each, so that all are in sight."""


def sheets(game: Karts, view: KartsView) -> list[Sheet]:
    """In the order of the standings."""
    order = standings(game.circuit, view.race.karts, view.race.order)
    return list(ranked(_sheet(game, view, seat, place) for place, seat in enumerate(order, 1)))


def _sheet(game: Karts, view: KartsView, seat: int, place: int) -> Sheet:
    kart, name = view.race.karts[seat], game.seats[seat].name
    lap = _("lap {lap}/{laps}", lap=kart.lap, laps=game.laps) if kart.lap else _("at the start")
    status = _("winner") if seat == view.race.winner else lap
    checkpoint, *_others = placement.restarts(game.circuit, (), kart, fell=False)
    tip = "\n".join(
        (
            _("Place {place} of {count}.", place=place, count=len(game.seats)),
            _("If it is sent back, it restarts from {line}.", line=words.restart_line(game.circuit, checkpoint)),
        )
    )
    active = view.question is not None and seat == view.question.seat
    if len(game.seats) > _MOST_FULL_SHEETS:
        card = _("has a card") if view.holding[seat] else ""
        owes = ngettext("misses {n} turn", "misses {n} turns", kart.owes) if kart.owes else ""
        return Sheet(seat, name, " · ".join(filter(None, (owes, card, status))), tip=tip, active=active)
    meters = (
        Meter(_("Distance, %"), int(100 * share_covered(game.circuit, game.laps, kart)), 100, colours.GOOD),
        Meter(_("Turns to miss"), kart.owes),
        Meter(_("Holds a card"), _("yes") if view.holding[seat] else _("no")),
    )
    return Sheet(seat, name, status, meters, tip=tip, active=active)
