"""Who is at a table, who is away and who is awaited, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from auriga.core.i18n import _
from auriga.host.online import OnlineConnection
from auriga.scene.page import Block, Label, Sheet


def is_away(table: OnlineConnection, seat: int) -> bool:
    return table.game.seats[seat].is_human and seat not in table.presence.present


def remarked(table: OnlineConnection, blocks: Iterable[Block], awaited: Sequence[int]) -> tuple[Block, ...]:
    """A side panel, with a remark on the sheet of each person."""
    return tuple(
        _with_remark(table, block, block.seat in awaited) if isinstance(block, Sheet) else block for block in blocks
    )


def _with_remark(table: OnlineConnection, sheet: Sheet, is_awaited: bool) -> Sheet:
    if sheet.seat in table.presence.stand_ins:
        return replace(sheet, remark=Label(_("bot plays"), "bad"))
    if sheet.seat == table.seat:
        return replace(sheet, remark=Label(_("you"), "good"))
    if is_away(table, sheet.seat):
        return replace(sheet, remark=Label(_("away"), "bad"))
    return replace(sheet, remark=Label(_("deciding"), "accent")) if is_awaited else sheet


def waiting_for(table: OnlineConnection, seats: Sequence[int]) -> str:
    names = [
        _("{name} (away)", name=table.game.seats[seat].name) if is_away(table, seat) else table.game.seats[seat].name
        for seat in seats
    ]
    return _("Waiting for {names}…", names=", ".join(names))


def cut_off(table: OnlineConnection) -> str:
    """What to say while there is no connection; empty if there is one."""
    trouble = table.channel.trouble
    return table.refusal or (trouble and _("Cut off: {reason}. Trying again…", reason=trouble))
