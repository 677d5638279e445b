"""Times and medals, as blocks for a panel."""

from collections.abc import Iterator, Sequence

from auriga.core.game import HUMAN, Seat
from auriga.core.i18n import N_, _, localised
from auriga.host.time_trial.records import MEDALS, Medal, Records, Time, time_of
from auriga.scene import colours
from auriga.scene.draw import box, fitted
from auriga.scene.page import Block, Label, Picture
from auriga.scene.shapes import Bounds, Scene, Shape, Text
from auriga.ui.medals import medal_art

MEDAL_NAMES: dict[Medal, str] = {"gold": N_("Gold"), "silver": N_("Silver"), "bronze": N_("Bronze")}

_WIDTH = 366
_LINE = 26


def written(rounds: float) -> str:
    return localised(f"{rounds:.2f}")


def medals(records: Records, width: float = _WIDTH) -> list[Block]:
    """The time that each asks for. Those that have been won are green."""
    if records.expert is None:
        return [Label(_("The expert sets the medals' times during your first run."), "muted")]
    if (pace := time_of(records.expert)) is None:
        return [Label(_("The expert did not finish here, so there are no medals."), "muted")]
    shapes: list[Shape] = []
    for number, (medal, slowest) in enumerate(records.medal_times().items()):
        left, is_won = number * width / len(MEDALS), bool(records.times) and records.times[0].rounds <= slowest
        shapes += [
            medal_art(medal).place((left + 18, -20), scale=36),
            Text(_(MEDAL_NAMES[medal]), (left + 40, -11), 12.5, colours.MUTED, "left"),
            Text(written(slowest), (left + 40, -29), 16, colours.GOOD if is_won else colours.PARCHMENT, "left", "bold"),
        ]
    return [_picture(shapes, width, 40), Label(_("The expert took {time} rounds.", time=written(pace)), "muted")]


def best_times(records: Records, most: int, marked: Time | None = None) -> Block:
    if not records.times:
        return Label(_("There is no record yet for this board with these rules."), "muted")
    times = records.times[:most]
    return _picture(list(_lines(records, times, marked)), _WIDTH, _LINE * len(times))


def _lines(records: Records, times: Sequence[Time], marked: Time | None) -> Iterator[Shape]:
    for number, time in enumerate(times):
        line = Bounds(0, -_LINE * (number + 1) + 1, _WIDTH, -_LINE * number - 1)
        y = line.centre[1]
        yield box(line, colours.RAISED, colours.GOLD if time is marked else None, 1.5, 5)
        if medal := records.medal_for(time.rounds):
            yield medal_art(medal).place((15, y), scale=20)
        yield fitted(written(time.rounds), (82, y), 54, 15, colours.PARCHMENT, "right", "bold")
        yield fitted(Seat(time.name, HUMAN).name, (96, y), 180, 14.5, colours.PARCHMENT, "left")
        yield Text(str(time.date), (_WIDTH - 9, y), 12.5, colours.MUTED, "right")


def _picture(shapes: Sequence[Shape], width: float, height: float) -> Picture:
    return Picture(Scene(Bounds(0, -height, width, 0), tuple(shapes), background=colours.PANEL), height)
