"""A lap, the finish, and the banners of the first three."""

from collections.abc import Iterator
from functools import cache

from auriga.core.commentary import ordinal, verdict
from auriga.core.game import Outcome
from auriga.core.i18n import _
from auriga.games.chariots import events
from auriga.games.chariots.display import dolphins
from auriga.games.chariots.display.art import at_pose
from auriga.games.chariots.display.clips import effects
from auriga.games.chariots.display.clips.storyboard import Storyboard
from auriga.games.chariots.display.models.chariot import Condition, chariot_art
from auriga.games.chariots.display.sheets import sheets
from auriga.geometry.templates import USUAL_CHARIOT
from auriga.scene import colours, draw
from auriga.scene.fonts import shortened
from auriga.scene.laurel import rays, wreath
from auriga.scene.motion import eased, phase, slowing
from auriga.scene.page import Clip
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Polygon, Shape, Text
from auriga.scene.sound.cues import Cue

_PURPLE = "#5b1f45"
_SHADE = Figure([draw.box(Bounds.centred((0, 0), 6, 6), "#2b0f22")])
_BANNERS = ((0, 1.0, "I"), (-1, 0.8, "II"), (1, 0.8, "III"))
"""By place: where each hangs, its size, and its numeral."""


def lap(board: Storyboard, event: events.LapDone) -> Clip:
    """The first to complete a lap brings a dolphin down."""
    arena, before = board.stage.arena, dolphins.laps_counted(board.stage.arena, board.race)
    board.change(event.seat, laps=event.laps)
    is_first = dolphins.laps_counted(arena, board.race) > before
    if is_first:
        board.draw_back()
    field, view, pose, size = board.others(), board.view, board.pose(event.seat), board.size
    words = _("Last lap!") if event.laps + 1 == arena.laps else _("Lap {lap}", lap=event.laps + 1)

    def drawing(t: float) -> Iterator[Shape]:
        yield from dolphins.dolphins(arena, before + is_first * phase(t, 0.15, 0.6))
        for at, length in dolphins.perches(arena)[before : before + is_first]:
            yield from effects.spray(effects.DROPS, at, length * 1.2, phase(t, 0.5, 1), 16)
        yield from (*field, *effects.callout(words, colours.GOLD, pose.centre, size.radius, view, t))

    cues = (Cue("bell", 0.5),) if is_first else ()
    return board.clip(1.3 if is_first else 0.6, drawing, has_dolphins=False, cues=cues, still=0.75)


def finish(board: Storyboard, event: events.Finished) -> Clip:
    """The winner is crowned, without the seat's number, which would read as a rank. The others get their place."""
    seat, size, view, pose = event.seat, board.size, board.view, board.pose(event.seat)
    others, model = board.others(seat), board.model(seat)
    board.change(seat, status="finished", on_table=False, laps=board.stage.arena.laps)
    side = sheets(board.game, board.after)
    if event.place > 1:
        place = ordinal(event.place)

        def placed(t: float) -> Iterator[Shape]:
            yield from (*others, *model(pose, opacity=1 - phase(t, 0.75, 1)), *effects.petals(view, t))
            yield from effects.callout(place, colours.GOLD, pose.centre, size.radius, view, t, 2)

        return board.clip(1.4, placed, side=side, cues=(Cue("cheer"),), still=0.5)
    ribbon, crown = _ribbon(_("{name} wins!", name=board.name(seat))), size.radius * 4.2
    condition = Condition.of(board.game.circus.rules, board.race.chariots[seat])
    board.view = view = Bounds.centred((pose.x, pose.y - crown * 0.15), crown * 3.6, crown * 1.8)
    board.focus = Bounds.centred(view.centre, crown * 1.9, crown * 1.6)

    def crowned(t: float) -> Iterator[Shape]:
        shown, lowered = min(phase(t, 0, 0.12), 1 - phase(t, 0.92, 1)), slowing(phase(t, 0.08, 0.3))
        yield from others
        yield _SHADE.place(view.centre, 0, view.width, 0.72 * shown)
        yield rays().place(pose.centre, 40 * t, view.width * slowing(phase(t, 0, 0.4)), shown)
        yield _disc().place(pose.centre, 0, crown, shown)
        yield at_pose(chariot_art(size, seat, condition, effects.gait_at(1.5 * t)), pose, 1 - phase(t, 0.92, 1))
        yield wreath().place(pose.centre, 0, crown * (2 - lowered), min(lowered, shown))
        yield from effects.petals(view, t)
        risen = slowing(phase(t, 0.22, 0.38))
        yield ribbon.place((pose.x, pose.y - crown * (0.95 - 0.25 * risen)), 0, crown / 56, min(risen, shown))

    return board.clip(3, crowned, side=side, cues=(Cue("fanfare"), Cue("cheer", 0.2)), still=0.6)


def podium(board: Storyboard, outcome: Outcome) -> Clip:
    """A banner comes down for each of the first three that is no wreck, the winner's last."""
    board.draw_back()
    view, field = board.view, board.others()
    unit = min(view.width / 300, view.height / 150)
    placed = [seat for seat in outcome.ranking[:3] if board.after.chariots[seat].status != "wrecked"]
    banners = [
        (_banner(board, seat, numeral), column, scale)
        for seat, (column, scale, numeral) in zip(placed, _BANNERS, strict=False)
    ]
    x, top = view.centre[0], view.centre[1] + 64 * unit
    board.focus = Bounds.centred(view.centre, 200 * unit, 140 * unit)

    def drawing(t: float) -> Iterator[Shape]:
        yield from field
        yield _SHADE.place(view.centre, 0, max(view.width, view.height), 0.8 * phase(t, 0, 0.1))
        yield rays().place(view.centre, 30 * t, view.width, 0.6 * phase(t, 0.3, 0.45))
        for number, (banner, column, scale) in enumerate(banners):
            start = 0.11 * (len(banners) - 1 - number)
            if fallen := phase(t, start, start + 0.14):
                at = x + column * 68 * unit, top + unit * (40 * (1 - slowing(fallen)) - 60 * (1 - scale))
                yield banner.place(at, 0, unit * scale, eased(fallen))
        yield from effects.petals(view, phase(t, 0.2, 1))

    caption, side = verdict(board.game, outcome), sheets(board.game, board.after)
    return board.clip(
        3.2, drawing, caption=caption, side=side, cues=(Cue("cheer", 0.1), Cue("fanfare", 0.25)), still=0.7
    )


@cache
def _disc() -> Figure:
    return Figure([Circle((0, 0), 0.38, "#f0d9a6")])


def _ribbon(words: str) -> Figure:
    """100 long, about its middle."""
    tails = [
        Polygon(
            tuple((way * x, y) for x, y in ((38, 3), (52, 3), (47, -3.5), (52, -10), (38, -10))),
            colours.darker(_PURPLE),
        )
        for way in (1, -1)
    ]
    band = draw.box(Bounds.centred((0, 0), 84, 14), _PURPLE, colours.GOLD, 0.6)
    return Figure([*tails, band, draw.fitted(words, (0, 0), 78, 8.5, colours.GOLD, font="title")])


def _banner(board: Storyboard, seat: int, numeral: str) -> Figure:
    """It hangs from its origin, and bears the chariot as the race has left it."""
    team, condition = colours.TEAMS[seat], Condition.of(board.game.circus.rules, board.after.chariots[seat])
    ink = colours.ink_on(team)
    cloth = ((-31, 0), (31, 0), (31, -112), (0, -128), (-31, -112))
    border = ((-27.5, -5), (27.5, -5), (27.5, -110), (0, -124), (-27.5, -110))
    return Figure(
        [
            Polygon(tuple((x + 2, y - 3) for x, y in cloth), colours.SHADOW),
            Polygon(cloth, team, colours.darker(team, 0.5), 0.7),
            Polygon(border, None, colours.GOLD, 0.9),
            Line(((-36, 0), (36, 0)), colours.darker(colours.GOLD, 0.2), 3),
            *(Circle((end, 0), 2.8, colours.GOLD, colours.INK, 0.3) for end in (-36, 36)),
            Text(numeral, (0, -19), 20, ink, font="title"),
            Circle((0, -61), 23, "#f0d9a6", colours.GOLD, 1),
            *([wreath().place((0, -61), 0, 62)] if numeral == "I" else []),
            chariot_art(USUAL_CHARIOT, seat, condition, 0).place((0, -61), 90, 0.6),
            draw.fitted(shortened(board.name(seat), 50, 6.5, "bold"), (0, -102), 50, 11, ink, font="bold"),
        ]
    )
