"""The booklet on laying the key and the templates."""

from collections.abc import Iterator

from auriga.core.i18n import _
from auriga.games.chariots.printing.booklet import diagrams
from auriga.games.chariots.printing.key import key_of
from auriga.games.chariots.rules.circus import Circus
from auriga.geometry.path import Move
from auriga.scene.printing import typesetting
from auriga.scene.printing.typesetting import Block, heading, sentences, step


def moving(circus: Circus, width: float) -> Iterator[Block]:
    """A12, in the hands. `tests/games/chariots/printing/test_key.py` follows these words."""
    rules, key, length = circus.rules, key_of(circus), circus.size.length
    gentle, steep = key.tilts[0], -key.tilts[1]

    def shown(move: Move, height: float) -> Block:
        return diagrams.picture(diagrams.move(circus, move), width, height)

    yield heading(_("The key"), width)
    yield diagrams.picture(diagrams.seated(circus), width, 34)
    yield step(
        1,
        _(
            "Hold the chariot still, and slip the key's base under the horses, until the nose is flush with the "
            "base's front edge and the chariot covers a seat from side to side."
        ),
        width,
    )
    yield step(
        2,
        _(
            "Hold the key, lift the chariot off, and lay the template as shown here. A curve laid from its other end "
            "bends the other way."
        ),
        width,
    )
    yield step(
        3,
        _("Drive along the template, and stand the chariot with its tail square against the far end, mark to mark."),
        width,
    )
    yield heading(_("Centred or slid"), width)
    yield shown(Move("straight", 2, slide=key.slide * 0.75), 44)
    yield sentences(
        width,
        _(
            "Use the middle seat. Put the template's end flat against the base, with its mark at 0 or slid up to "
            "{slide:g} mm either way, where it meets an arm.",
            slide=round(key.slide, 1),
        ),
    )
    yield heading(_("Braking"), width)
    yield shown(Move("straight", 3, brake=1), 42)
    yield sentences(
        width,
        _("Stand the chariot on the template, with its tail on the line where the sections that you leave off begin."),
    )
    yield heading(_("Tilted"), width)
    tilted = (Move("straight", 1, tilt=steep), Move("curve", 1, "left", tilt=steep))
    halves = [diagrams.picture(diagrams.move(circus, each), width / 2 - 1, 52) for each in tilted]
    yield typesetting.beside(halves, width / 2 + 1)._replace(keeps_next=True)
    yield sentences(
        width,
        _(
            "Use the seat beside the arm, {gentle:g}° or {steep:g}°. Push the template's end into the square corner "
            "at the foot of that arm. A straight then lies along the arm; a curve may lie over it. For the other "
            "side, use the key's mirror image.",
            gentle=gentle,
            steep=steep,
        ),
        _("No other angle is allowed.")
        if rules.key == "arms"
        else _(
            "For any smaller angle, swing the template back about its mark; the dial, centred there, reads the angle."
        ),
    )
    yield heading(_("Straightening"), width)
    yield shown(Move("straight", 2, tilt=steep, straighten=True), 44)
    yield sentences(
        width,
        _(
            "After a tilted straight, you may slip the dial under the chariot, so that the base covers its "
            "rectangle. Turn the chariot back by the tilt, keeping the marks of its nose and tail on the circle."
        ),
    )
    yield heading(_("Further, or less far"), width)
    yield shown(Move("straight", 1, extra=length * rules.urge_lengths), 34)
    yield sentences(
        width,
        _(
            "Lay the gauge on from the far end, and stand the tail {distance:g} mm along it.",
            distance=length * rules.urge_lengths,
        ),
        lead=_("Urging."),
    )
    if rules.lame_lengths:
        yield sentences(
            width,
            _(
                "They end {lost:g} mm short. Without an urge, that puts the chariot's centre on the dashed line, "
                "{back:g} mm before the end, facing along it.",
                lost=length * rules.lame_lengths,
                back=length * (rules.lame_lengths - 0.5),
            ),
            lead=_("Hurt horses."),
        )
