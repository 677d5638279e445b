"""A link to hand to somebody: as text to copy, and as a QR code."""

from functools import lru_cache
from itertools import groupby

from auriga.core.i18n import _
from auriga.host.links import Link
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.page import Button, Heading, Label, Row
from auriga.scene.shapes import Bounds, Figure, Scene, Shape
from auriga.ui.frame import Copy, Part

_QUIET_ZONE = 4
_OVERLAP = 0.03
"""Each row of dark squares reaches into the next, so that no pale line shows between them."""


def _link_parts(heading: str, advice: str, link: Link) -> tuple[Part, ...]:
    return Heading(heading), Label(str(link), "accent"), Label(advice, "muted"), Row((copy_button(link),))


def own_link(link: Link) -> tuple[Part, ...]:
    advice = _("It brings you back to your seat, on any device. Keep it to yourself.")
    return _link_parts(_("Your own link"), advice, link)


def watch_link(link: Link) -> tuple[Part, ...]:
    return _link_parts(_("For spectators"), _("Whoever opens it sees the race, and no secret."), link)


def copy_button(link: Link, key: str = "") -> Button:
    return Button(_("Copy the link"), Copy(str(link)), key)


@lru_cache(maxsize=8)
def qr_code(link: Link) -> Scene:
    import segno

    rows = segno.make_qr(str(link), error="m").matrix
    card = Bounds(0, 0, len(rows), len(rows)).grown(_QUIET_ZONE)
    shapes: list[Shape] = [box(card, colours.WHITE, radius=1.5)]
    for y, row in enumerate(reversed(rows)):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                shapes.append(box(Bounds(x, y - _OVERLAP, x + length, y + 1 + _OVERLAP), colours.INK))
            x += length
    return Scene(card.grown(2), (Figure(shapes).place(),))
