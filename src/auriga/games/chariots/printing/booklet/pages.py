"""The booklet's sections, set on pages."""

from auriga.core.i18n import _
from auriga.games.chariots.printing.booklet import diagrams
from auriga.games.chariots.printing.booklet.fighting import attacks, collisions, damage
from auriga.games.chariots.printing.booklet.moving import moving
from auriga.games.chariots.printing.booklet.racing import a_round, factions, the_race
from auriga.games.chariots.rules.circus import Circus
from auriga.scene.printing import typesetting
from auriga.scene.printing.typesetting import heading
from auriga.scene.shapes import Bounds, Figure


def booklet(circus: Circus, players: int, room: Bounds) -> list[Figure]:
    """A page of rules, and a page on laying the templates; more if they need it."""
    width, rules, name = typesetting.column_width(room, 2), circus.rules, circus.arena.name
    title = typesetting.masthead(_("Rules of the race"), name, room.width)
    for has_room in (True, False):
        blocks = [
            heading(_("The race"), width),
            *[diagrams.picture(diagrams.field(circus, players), width, 26)] * has_room,
            *the_race(circus, players, width),
            *a_round(rules, width),
            heading(_("Bumps and crashes"), width),
            *[diagrams.picture(diagrams.bump(circus), width, 22)] * has_room,
            *collisions(circus, width),
            *attacks(circus, width),
            *damage(rules, width),
            *(factions(circus, width) if rules.factions else ()),
        ]
        if len(pages := typesetting.typeset(title, blocks, room, 2)) == 1:
            break
    title = typesetting.masthead(_("Making a move"), name, room.width)
    return [*pages, *typesetting.typeset(title, list(moving(circus, width)), room, 2)]
