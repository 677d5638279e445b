"""Who sits where: a lobby's free seats, and the bots that stand in. Each function gives the seating after a change."""

from collections.abc import Iterable, Sequence

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.game import HUMAN, TEAM_NAMES, Seat
from auriga.core.i18n import LANGUAGES, _, speaking
from auriga.core.values import Value, put, replace
from auriga.host.bots import STAND_IN
from auriga.host.protocol import MOST_NAME
from auriga.server.refusals import NotNow


class Seating(Value, frozen=True):
    """All that changes about a table, beside its steps."""

    seats: tuple[Seat, ...]
    free: tuple[int, ...] = ()
    """In a lobby, the seats that a guest may take."""
    expected: tuple[int, ...] = ()
    """Those who have been here, and so can be away. Anybody else may be a script, which opens no socket."""
    stand_ins: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    """Of the stand-ins' seats, those that were only away: coming back takes them back."""
    rematch: str | None = None


def people(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.is_human)


def lobby(seats: Sequence[Seat]) -> Seating:
    """The people's seats are free. With only one of those, guests may take the bots' too."""
    free = people(seats)
    return Seating(tuple(seats), free if len(free) > 1 else (*free, *_without(range(len(seats)), *free)))


def leader(now: Seating) -> int | None:
    """The first person seated, who may start without the others."""
    return next(iter(_without(people(now.seats), *now.free)), None)


def seated(now: Seating, seat: int, name: str) -> Seating:
    """With no name, a guest is called after the team."""
    if seat not in now.free:
        raise NotNow(_("That seat is taken.") if now.free else _("Every seat is taken."))
    others = [each for number, each in enumerate(now.seats) if number != seat]
    guest = Seat(checked_name(name, others) if name.strip() else now.seats[seat].given_name, HUMAN)
    seats = put(now.seats, seat, guest)
    return replace(now, seats=seats, free=_without(now.free, seat), expected=_with(now.expected, seat))


def checked_name(name: str, others: Iterable[Seat]) -> str:
    """Raises `BadInput` if it cannot be shown, or is another's in any language."""
    try:
        name = parsers.name(name)
    except BadInput:
        name = ""
    if not 0 < len(name) <= MOST_NAME:
        raise BadInput(_("Give a name of 1 to {most} letters that can be printed.", most=MOST_NAME))
    for seat in others:
        for code in LANGUAGES:
            with speaking(code):
                is_same = parsers.folded(seat.name) == parsers.folded(name)
            if is_same:
                raise BadInput(_("Two players have the same name. Change one, so that the log can tell them apart."))
    return name


def freed(now: Seating, seat: int, as_opened: Seat) -> Seating:
    seats = put(now.seats, seat, Seat(TEAM_NAMES[seat], HUMAN) if as_opened.is_human else as_opened)
    return replace(now, seats=seats, free=_with(now.free, seat), expected=_without(now.expected, seat))


def started(now: Seating) -> Seating:
    """Bots take the seats that are still free."""
    seats = (
        replace(seat, kind=STAND_IN) if number in now.free and seat.is_human else seat
        for number, seat in enumerate(now.seats)
    )
    return replace(now, seats=tuple(seats), free=())


def arrived(now: Seating, seat: int) -> Seating:
    now = resumed(now, seat) if seat in now.away else now
    return replace(now, expected=_with(now.expected, seat))


def stood_in(now: Seating, seat: int, is_away: bool) -> Seating:
    away = _with(now.away, seat) if is_away else _without(now.away, seat)
    return replace(now, stand_ins=_with(now.stand_ins, seat), away=away)


def resumed(now: Seating, seat: int) -> Seating:
    if seat not in now.stand_ins:
        return now
    return replace(now, stand_ins=_without(now.stand_ins, seat), away=_without(now.away, seat))


def _with(seats: Iterable[int], seat: int) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat}))


def _without(seats: Iterable[int], *gone: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in gone)
