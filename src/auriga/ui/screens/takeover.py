"""Choosing who plays on from a point of a replay."""

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.host.connection import Branch
from auriga.scene.page import Button, Label, Row
from auriga.ui.frame import Dialog, Title, do
from auriga.ui.playback import Playback
from auriga.ui.screens.screen import Screen


class Takeover:
    def __init__(self, screen: Screen, game: AnyGame, playback: Playback, branch: Branch) -> None:
        self._screen, self._game, self._playback, self._branch = screen, game, playback, branch
        people = {number for number, seat in enumerate(game.seats) if seat.is_human}
        self._people = people or set(playback.current.to_act[:1])

    def dialog(self) -> Dialog:
        seats = tuple(
            Button(seat.name, do(self._toggle, number), str(number + 1), selected=number in self._people)
            for number, seat in enumerate(self._game.seats)
        )
        parts = (
            Label(_("Choose the seats that people play. Bots play the others.")),
            Row(seats),
            Label(
                _("It is a copy with a save of its own, and the race that you are watching stays as it is."), "muted"
            ),
        )
        why_not = "" if self._people else _("Choose a seat first.")
        start = Button(_("Take over"), do(self._start), "enter", why_not=why_not, primary=True)
        title = Title(_("Take over in round {number}", number=max(self._playback.current.round, 1)))
        return Dialog(title, parts, (self._screen.close_button(_("Cancel")), start), width=640)

    def _toggle(self, seat: int) -> None:
        self._people ^= {seat}

    def _start(self) -> None:
        self._screen.app.take_over(self._branch(self._playback.shown, self._people))
