"""A season in words, and its table as sheets."""

from auriga.core.commentary import ordinal
from auriga.core.i18n import _, listed, ngettext
from auriga.host.season.season import POINTS, Season, Standing
from auriga.scene.page import Heading, Label, Sheet
from auriga.ui.screens.dialogs import kind_name


def stage(season: Season) -> str:
    if season.is_over:
        return _("{name} is the champion!", name=season.seats[season.table()[0].seat].name)
    race = _("Race {number} of {count}", number=len(season.results) + 1, count=len(season.calendar))
    return f"{race}: {season.next_game().board_name}"


def outlook(season: Season) -> str:
    """The next race's grid, or how the season was won."""
    first, *rest = table = season.table()
    if not season.results:
        return _("The first grid is drawn by lot. After that it is the standings in reverse, with the leader last.")
    if not season.is_over:
        names = [season.seats[standing.seat].name for standing in reversed(table)]
        return _("The grid is the standings in reverse: {names}.", names=listed(names))
    if not rest:
        return points(first.points)
    name, lead = season.seats[rest[0].seat].name, first.points - rest[0].points
    if not lead:
        return _("Level on points with {name}, and ahead on the tie-break.", name=name)
    return ngettext("By {n} point from {name}.", "By {n} points from {name}.", lead, name=name)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def scoring() -> Label:
    return Label(_("Points by place: {points}. A wreck scores none.", points=", ".join(map(str, POINTS))), "muted")


def about(season: Season) -> tuple[Heading | Label, ...]:
    """For somebody who is invited to it."""
    boards = [season.game(race).board_name for race in range(len(season.calendar))]
    return (
        Heading(_("Season")),
        Label(_("{count} races: {boards}.", count=len(boards), boards=listed(boards))),
        scoring(),
    )


def sheets(season: Season) -> tuple[Sheet, ...]:
    return tuple(_sheet(season, standing, place) for place, standing in enumerate(season.table(), 1))


def temper(season: Season, seat: int) -> str:
    """As much of a rival's as the races so far have shown; nothing for anybody else."""
    if not (code := season.seats[seat].kind.partition("/")[2]):
        return ""
    if not season.results:
        return _("Temper: race to find out.")
    return _("Temper: {traits}.", traits=season.rules.temper_in_words(code, len(season.results)))


def _sheet(season: Season, standing: Standing, place: int) -> Sheet:
    seat = season.seats[standing.seat]
    places = _("Places: {places}", places=", ".join(map(ordinal, standing.places))) if standing.places else ""
    kept = season.rules.kept_in_words(seat.kept) if seat.kept else ""
    gain = season.results[-1].points[standing.seat] if season.results else 0
    return Sheet(
        standing.seat,
        seat.name,
        points(standing.points),
        note="\n".join(filter(None, (places, temper(season, standing.seat), kept))),
        active=seat.is_human,
        remark=Label(f"+{gain}", "good") if gain else None,
        place=ordinal(place) if season.results else "–",
        aside="" if seat.is_human else kind_name(seat.kind),
    )
