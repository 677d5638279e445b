"""The season's table during one of its races, on this computer or at a server's table."""

from dataclasses import replace

from auriga.core.i18n import _
from auriga.host.season.season import Season
from auriga.scene.page import Button, Label, Picture, Sheet
from auriga.ui.frame import Bar, Columns, Dialog, Do, Frame, Part, Title
from auriga.ui.season import pictures, words


def dialog(season: Season, buttons: tuple[Button, ...]) -> Dialog:
    scene = pictures.picture(season)
    height = min(460 * scene.bounds.height / scene.bounds.width, 330)
    about: tuple[Part, ...] = Picture(scene, height), Label(words.outlook(season)), words.scoring()
    return Dialog(Title(words.stage(season)), (Columns((words.sheets(season), about), (1, 1)),), buttons, width=1000)


def added_to(frame: Frame, season: Season, show: Do) -> Frame:
    """A race's frame with a button for the table, and each rival's temper in the tip of its sheet."""
    race = _("Race {number} of {count}", number=len(season.results) + 1, count=len(season.calendar))
    button = Button(race, show, "f6", _("Show the season's standings."))
    side = tuple(
        replace(block, tip=f"{words.temper(season, block.seat)}\n{block.tip}".strip())
        if isinstance(block, Sheet)
        else block
        for block in frame.page.side
    )
    return replace(frame, page=replace(frame.page, side=side), beside=(*frame.beside, Bar((button,), 30)))
