"""A browser's inputs, turned into gestures. It can press only what is on its screen."""

from collections.abc import Callable, Hashable, Mapping
from typing import Literal

from auriga.core.errors import IllegalAction
from auriga.core.files.parsers import is_printable
from auriga.scene import gestures
from auriga.scene.page import Button, Entry, Stepper
from auriga.scene.shapes import Area
from auriga.server.browser import inputs
from auriga.server.browser.describe import Control
from auriga.ui.frame import Slider

Result = Literal["used", "unused", "previewed", "held"]
Handle = Callable[[gestures.Gesture], bool]


class Gestures:
    def __init__(self) -> None:
        self._grabbed: Hashable = None
        self._previewed: Hashable = None

    def forget(self) -> None:
        """Something else is being asked."""
        self._grabbed = self._previewed = None

    def take(self, given: inputs.Gesture, controls: Mapping[str, Control], handle: Handle) -> Result:
        """Raises `IllegalAction`, with the reason, for a button that is greyed."""
        if (
            isinstance(given, inputs.Click)
            and given.is_tap
            and isinstance(area := controls.get(given.target or ""), Area)
        ):
            is_first_tap, self._previewed = area.target != self._previewed, area.target
            if is_first_tap and handle(gestures.Hover(area.target, given.at)):
                return "previewed"
        gesture = self._gesture(given, controls)
        if gesture is None or not handle(gesture):
            return "unused"
        return "held" if isinstance(given, inputs.Hover) and given.is_held else "used"

    def _gesture(self, given: inputs.Gesture, controls: Mapping[str, Control]) -> gestures.Gesture | None:
        def target(name: str | None) -> Hashable:
            return getattr(controls.get(name or ""), "target", None)

        match given:
            case inputs.Click(target=None):
                return gestures.Click(None, given.at, given.secondary)
            case inputs.Click(target=str(name)) if name in controls:
                return _click(controls[name], given)
            case inputs.Hover():
                return gestures.Hover(target(given.target), given.at)
            case inputs.Grab() if getattr(controls.get(given.target), "grip", False):
                self._grabbed = target(given.target)
                return gestures.Grab(self._grabbed, given.at)
            case inputs.Drag() if self._grabbed is not None:
                return gestures.Drag(self._grabbed, given.at, target(given.over))
            case inputs.Release() if self._grabbed is not None:
                grabbed, self._grabbed = self._grabbed, None
                return gestures.Release(grabbed, given.at)
            case inputs.Drop() if getattr(controls.get(given.source), "carry", None):
                return gestures.Drop(target(given.source), target(given.target))
            case inputs.Wheel():
                return gestures.Wheel(given.steps, target(given.target))
            case inputs.Key(name, shift) if name:
                keyed = (each for each in controls.values() if isinstance(each, Button) and each.key == name)
                button = next(keyed, None)
                return gestures.Key(name, shift) if button is None else _press(button, shift)
        return None


def _click(control: Control, given: inputs.Click) -> gestures.Click | None:
    match control, given.value:
        case Button() as button, None:
            return _press(button, given.secondary)
        case Area() as area, None:
            return gestures.Click(area.target, given.at or area.centre, given.secondary)
        case Stepper(), 1 | -1:
            return gestures.Click((control.target, given.value))
        case Slider(most=most), int(value):
            return gestures.Click((control.target, min(max(value, 0), most)))
        case Entry(most_letters=most), str(text):
            return gestures.Click((control.target, "".join(filter(is_printable, text))[:most]))
    return None


def _press(button: Button, secondary: bool) -> gestures.Click:
    if button.why_not:
        raise IllegalAction(button.why_not)
    return gestures.Click(button.target, None, secondary)
