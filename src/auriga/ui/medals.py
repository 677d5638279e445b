"""The medals of a time trial, and of a season's podium."""

from functools import cache

from auriga.host.time_trial.records import Medal
from auriga.scene import colours
from auriga.scene.draw import star
from auriga.scene.shapes import Circle, Figure, Polygon

_METALS: dict[Medal, str] = {"gold": "#f0c04a", "silver": "#ccd2d9", "bronze": "#c9803f"}
_RIBBON = "#a8321c"


@cache
def medal_art(medal: Medal) -> Figure:
    """1 across."""
    metal, rim = _METALS[medal], colours.darker(_METALS[medal], 0.35)
    ribbons = (
        Polygon(((way * 0.36, 0.5), (way * 0.1, 0.5), (-way * 0.12, 0.1), (way * 0.12, 0.1)), colour)
        for way, colour in ((1, colours.darker(_RIBBON, 0.25)), (-1, _RIBBON))
    )
    disc = Circle((0, -0.13), 0.35, metal, rim, 0.04), Circle((0, -0.13), 0.27, None, rim, 0.015)
    return Figure([*ribbons, *disc, Polygon(star((0, -0.13), 0.2, 0.085), rim)])
