"""One guest's screens, from inputs to the next message. It runs on a thread, and never touches a table."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from auriga.core.errors import AurigaError
from auriga.core.i18n import _, set_language
from auriga.core.values import Action
from auriga.host.protocol import Message
from auriga.scene import gestures
from auriga.scene.page import Button
from auriga.server.browser import inputs
from auriga.server.browser.app import BrowserApp
from auriga.server.browser.frames import Frames
from auriga.server.browser.gestures import Gestures
from auriga.ui.decision import OpenDecision
from auriga.ui.focus import ARROWS
from auriga.ui.frame import Copy, Do, PickFile
from auriga.ui.screens.play import PlayScreen

_UNSEEN_HASTE = 10_000
_MOST_SETTLING = 4
_KEPT_SETTINGS = ("language", "pace", "name", "offers_tutorial", "lessons_passed", "volume", "muted", "reduced_motion")
"""By the browser, which gives them back in its `Hello`."""


class Viewer:
    def __init__(self, app: BrowserApp) -> None:
        self.app = app
        self.is_moving = False
        """Whether time alone has just changed the frame."""
        self._frames, self._gestures = Frames(), Gestures()
        self._is_stale = self._is_visible = True
        self._question: object = None
        self._questions = self._taken = 0
        self._asks_decision = self._lost_decision = False
        """Whether this question is a decision, and whether the last was one that closed without the guest's answer."""
        self._restoring: inputs.Restore | None = None
        self._sent: dict[str, object] = {}

    def advance(self, seconds: float, news: Sequence[Message], given: Sequence[inputs.Input]) -> None:
        """Time passes first, so that an animation which begins now is not cut short by a long wait before it."""
        app = self.app
        set_language(app.settings.language)
        channel = app.channel
        is_hasty = not self._is_visible and isinstance(app.screen, PlayScreen)
        self.is_moving = self._tick(seconds * (_UNSEEN_HASTE if is_hasty else 1))
        if news and channel is not None:
            channel.messages.extend(news)
            self._settle()
        for each, following in zip_longest(given, given[1:]):
            self._taken += 1
            if isinstance(each, inputs.Drag) and isinstance(following, inputs.Drag):
                continue
            try:
                self._take(each)
            except AurigaError as error:
                app.tell(str(error))
        self._restore()

    def message(self) -> dict[str, Any]:
        """What the browser has yet to be told; empty if nothing."""
        app, decision = self.app, self._decision()
        self._refresh()
        state: dict[str, object] = {
            "taken": self._taken,
            "question": self._questions,
            "decision": decision and decision.number,
            "settings": {key: getattr(app.settings, key) for key in _KEPT_SETTINGS},
        }
        message = self._frames.changes() | {key: now for key, now in state.items() if now != self._sent.get(key, ())}
        if "scene" in message and self.is_moving:
            message["is_moving"] = True
        if notice := app.notice:
            message["notice"] = {"text": notice.text, "tone": notice.tone, "seconds": notice.seconds_left}
            app.dismiss_notice()
        if not self._is_visible:
            app.extras.pop("sounds", None)
        self._sent, extras, app.extras = state, app.extras, {}
        return message | extras

    def _tick(self, seconds: float) -> bool:
        has_changed = self.app.tick(seconds)
        self._is_stale |= has_changed
        self._note_question(was_answered=False)
        return has_changed

    def _settle(self) -> None:
        """A screen that has just been opened gets its first tick before it is shown."""
        for _time in range(_MOST_SETTLING):
            screen = self.app.screen
            self._tick(0)
            if self.app.screen is screen:
                return

    def _note_question(self, was_answered: bool) -> None:
        if (question := self.app.screen.question) != self._question:
            self._question, self._lost_decision = question, self._asks_decision and not was_answered
            self._asks_decision = self._decision() is not None
            self._questions += 1
            self._gestures.forget()

    def _refresh(self) -> None:
        if self._is_stale:
            self._frames.show(self.app.screen.framed())
            self._is_stale = False

    def _decision(self) -> OpenDecision | None:
        screen = self.app.screen
        return screen.decision if isinstance(screen, PlayScreen) else None

    def _take(self, given: inputs.Input) -> None:
        match given:
            case inputs.Ping():
                pass
            case inputs.Visibility(is_visible):
                self._is_visible = is_visible
            case inputs.Motion(is_reduced):
                self.app.prefers_reduced_motion, self._is_stale = is_reduced, True
            case inputs.Restore():
                self._restoring = given
            case _ if given.question != self._questions:
                if self._lost_decision and isinstance(given, inputs.Click | inputs.Drop | inputs.Key):
                    self.app.tell(_("The game has moved on since that was chosen, so it was not played."))
            case inputs.Upload(target, name, data):
                self._refresh()
                button = self._frames.controls().get(target)
                if isinstance(button, Button) and isinstance(button.target, PickFile) and not button.why_not:
                    self._is_stale = True
                    button.target.take.method(*button.target.take.arguments, name, data)
            case _:
                self._take_gesture(given)

    def _take_gesture(self, given: inputs.Gesture) -> None:
        screen = self.app.screen
        if isinstance(given, inputs.Key) and given.name in ARROWS:
            self._is_stale |= screen.hurry()
        self._refresh()
        result = self._gestures.take(given, self._frames.controls(), screen.handle)
        if result == "unused" and isinstance(given, inputs.Key) and given.name == "escape":
            screen.escape()
            result = "used"
        if result in ("previewed", "held") or (result == "unused" and isinstance(given, inputs.Wheel)):
            self.app.extras[result] = True
        self._is_stale |= result != "unused"
        self._note_question(was_answered=True)

    def _restore(self) -> None:
        if self._restoring is None or (decision := self._decision()) is None:
            return
        restoring, self._restoring = self._restoring, None

        def redraft(gesture: gestures.Gesture) -> bool:
            if isinstance(getattr(gesture, "target", None), Do | Copy):
                return False
            self._is_stale = True
            result = decision.react(gesture)
            return not isinstance(result, Action) and result

        for given in restoring.gestures if restoring.decision == decision.number else ():
            self._refresh()
            with suppress(AurigaError):
                self._gestures.take(given, self._frames.controls(), redraft)
