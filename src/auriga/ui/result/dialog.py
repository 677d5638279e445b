"""The result: who came where, how each one's race went, and how the places changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from auriga.core.commentary import ordinal, verdict
from auriga.core.game import Outcome
from auriga.core.i18n import _
from auriga.scene import colours
from auriga.scene.display import AnyDisplay, Seen
from auriga.scene.laurel import wreath
from auriga.scene.page import Button, Heading, Label, Picture, Sheet
from auriga.ui.frame import Columns, Dialog, Part, Title
from auriga.ui.result.chart import Orders, places_chart
from auriga.ui.screens.dialogs import kind_name


def result_dialog(
    display: AnyDisplay, outcome: Outcome, history: Sequence[Seen[Any]], buttons: tuple[Button, ...]
) -> Dialog:
    game, summaries = display.game, {sheet.seat: sheet for sheet in display.summaries(history)}
    sheets = tuple(
        replace(
            summaries.get(seat) or Sheet(seat, game.seats[seat].name),
            place=ordinal(place),
            aside=kind_name(game.seats[seat].kind),
            has_badge=False,
            active=seat == outcome.winner,
            out=False,
        )
        for place, seat in enumerate(outcome.ranking, 1)
    )
    icon = None if outcome.winner is None else wreath(colours.TEAMS[outcome.winner])
    title, rounds = Title(verdict(game, outcome), 34, icon), history[-1].round
    summary = _("{game} on {board}, round {number}", game=_(game.title), board=game.board_name, number=rounds)
    if len(orders := orders_of(display, outcome, history)) < 2 or len(game.seats) < 2:
        return Dialog(title, (Label(summary, "muted"), *sheets), buttons, width=660)
    chart = places_chart(orders, [seat.name for seat in game.seats])
    story: tuple[Part, ...] = (Heading(_("Places")), Picture(chart, chart.bounds.height), Label(summary, "muted"))
    return Dialog(title, (Columns((sheets, story), (4, 3)),), buttons, width=1090)


def orders_of(display: AnyDisplay, outcome: Outcome, history: Sequence[Seen[Any]]) -> Orders:
    """The seats by place at the start and after each round, or nothing if the game does not say."""
    if not display.standings(history[0].view):
        return ()
    last_of_round = {0: history[0].view} | {max(seen.round, 0): seen.view for seen in history[1:]}
    views = [last_of_round[number] for number in sorted(last_of_round)]
    return (*(tuple(display.standings(view)) for view in views[:-1]), outcome.ranking)
