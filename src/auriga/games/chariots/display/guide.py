"""The rules in brief."""

from auriga.core.i18n import _
from auriga.geometry.arena.model import Arena
from auriga.scene.page import Block, Heading, Label


def guide(arena: Arena) -> tuple[Block, ...]:
    way = _("Drive anticlockwise round the spina.") if arena.sense > 0 else _("Drive clockwise round the spina.")
    return (
        Heading(_("The race")),
        Label(
            way
            + " "
            + _(
                "The first to complete the laps wins. Your speed, 1 to 6, is the "
                "number of the template that you must use. Orders and manoeuvres cost wear, which comes out of your "
                "harness points and never comes back."
            )
        ),
        Heading(_("Each round")),
        Label(
            _(
                "All plan in secret: a straight or a curve, and an order. Only on a straight can you speed up. Then "
                "the chariots move one by one, the leader first."
            )
        ),
        Label(
            _(
                "Drag the template along the key to slide it. Drag the gold handle, or turn the wheel, to tilt it. "
                "Click its last section to brake. Sliding a straight is free; tilting it, or sliding a curve, costs 1 "
                "wear; tilting a curve is a skid, which costs 5 wear and 2 speed."
            )
        ),
        Heading(_("Bumps and crashes")),
        Label(
            _(
                "Hitting a chariot stops you, and costs 1 wear and 1 speed. Hitting a wall or the spina damages a "
                "wheel by your speed, and drops you to speed 1. A wheel at 0 is a wreck."
            )
        ),
        Heading(_("Attacks")),
        Label(
            _(
                "End your move beside a rival, and you may attack its horses or its car. The rival takes one die of "
                "damage, or pays 2 wear and 1 speed to dodge and roll two dice against your three. Horses with 7 "
                "damage move one length less."
            )
        ),
    )
