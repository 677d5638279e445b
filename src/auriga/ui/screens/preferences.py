"""The controls of the settings: sound, motion and pace."""

from auriga.core.i18n import _
from auriga.scene.page import Button, Label, Row, Stepper
from auriga.ui.frame import Dialog, Part, Title, do
from auriga.ui.screens.screen import Screen
from auriga.ui.settings import PACES

_VOLUME_STEP = 10


class Preferences:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._app = screen, screen.app

    def button(self) -> Button:
        return Button(_("Settings"), do(self._screen.open_dialog, self.dialog), "f4")

    def dialog(self) -> Dialog:
        about = Label(_("Reduced motion shows still pictures in turn, and the view cuts instead of gliding."), "muted")
        return Dialog(Title(_("Settings")), (*self.parts(), about), (self._screen.close_button(),))

    def parts(self) -> tuple[Part, ...]:
        settings = self._app.settings
        still = Button(_("Reduced motion"), do(self._toggle_motion), "r", selected=self._app.reduces_motion)
        percent = f"{settings.volume}%"
        return (
            Row(self._screen.language_buttons()),
            Stepper(_("Volume"), _("off") if settings.muted else percent, do(self._change_volume)),
            Row((self.mute_button(), self.pace_button(), still)),
        )

    def mute_button(self) -> Button:
        return Button(_("Mute"), do(self._toggle_mute), "m", selected=self._app.settings.muted)

    def pace_button(self) -> Button:
        pace = self._app.settings.pace
        label = _("Pace ×{times}", times="½" if pace < 1 else f"{pace:g}")
        return Button(label, do(self._change_pace), "f2", _("How fast moves are shown."))

    def _change_volume(self, steps: int) -> None:
        settings = self._app.settings
        settings.volume, settings.muted = min(max(settings.volume + _VOLUME_STEP * steps, 0), 100), False
        self._app.sound(["dice"])
        settings.store()

    def _toggle_mute(self) -> None:
        self._app.settings.muted = not self._app.settings.muted
        self._app.settings.store()

    def _toggle_motion(self) -> None:
        self._app.settings.reduced_motion = not self._app.reduces_motion
        self._app.settings.store()

    def _change_pace(self) -> None:
        settings = self._app.settings
        settings.pace = PACES[(PACES.index(settings.pace) + 1) % len(PACES)]
        settings.store()
