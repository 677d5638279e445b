"""The keyboard, turned into gestures. A key goes to an entry, a button, the page, and last moves the focus."""

from collections.abc import Hashable

from auriga.core.files.parsers import is_printable
from auriga.scene.gestures import Click, Hover, Key
from auriga.scene.page import Button, Entry
from auriga.ui import focus
from auriga.ui.frame import Slider
from auriga.ui.layout.arrange import DIALOG, LOG, SIDE
from auriga.ui.layout.layers import BOARD, Spot
from auriga.ui.surface import Surface

_ZOOMS = {"+": 1, "=": 1, "-": -1}
_PAGES = {"pageup": -170, "pagedown": 170}
_PAN = 80
_MOST_PASTED = 2000


class Keyboard:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._held_since: Hashable = None
        """The question that was being asked as the key that is held went down."""

    def key_down(self) -> None:
        self._held_since = self._surface.app.screen.question

    def key_up(self) -> None:
        self._held_since = None

    def paste(self) -> None:
        surface = self._surface
        text = "".join(filter(is_printable, " ".join(surface.app.clipboard.read()[:_MOST_PASTED].split())))
        spot = surface.layout.find(surface.focus)
        if spot and isinstance(spot.control, Entry):
            self._write(spot.target, spot.control, text)
        else:
            surface.app.screen.paste(text)
            surface.change()

    def type(self, letter: str, latin: str = "") -> None:
        """A letter, a digit, a sign or a space. In another alphabet, the `latin` letter of its key is the shortcut."""
        spot = self._surface.layout.find(self._surface.focus)
        if not (spot and isinstance(spot.control, Entry)):
            name = letter.lower() if letter.isascii() or not latin else latin
            self.press("space" if letter == " " else name, shift=letter.isupper())
        elif is_printable(letter):
            self._write(spot.target, spot.control, letter)

    def _write(self, target: Hashable, entry: Entry, text: str) -> None:
        """Add to an entry's text, or replace it if it is selected."""
        kept = "" if self._surface.is_text_selected else entry.text
        self._surface.is_text_selected = False
        self._surface.send(Click((target, (kept + text)[: entry.most_letters])))

    def press(self, name: str, shift: bool = False) -> None:
        """A key by its name, which starts with `ctrl+` if Ctrl or Command is held."""
        surface = self._surface
        if self._held_since not in (None, surface.app.screen.question):  # It repeats, and has had its answer.
            return
        surface.app.dismiss_notice()
        surface.needs_painting = True
        if name not in ("backspace", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x"):
            surface.end_typing(is_wanted=name != "escape")
        if name in focus.ARROWS and surface.app.screen.hurry():
            surface.change()
        focused = surface.layout.find(surface.focus)
        if self._move_view(name, shift) or (focused and self._press_focused(focused, name, shift)):
            return
        if name == "ctrl+v":
            self.paste()
        elif name == "tab":
            if stops := self._stops():
                self._go_to(focus.by_tab(stops, focused, shift))
        elif button := self._button(name):
            surface.click(button, button.bounds.centre, shift)
        elif not surface.send(Key(name, shift)):
            if name in focus.ARROWS:
                self._step(focused, name)
            elif name == "space" and focused:
                self._choose(focused, shift)
            elif name == "escape":
                surface.app.screen.escape()
                surface.change()

    def _move_view(self, name: str, shift: bool) -> bool:
        """Zoom, pan or scroll."""
        surface, camera = self._surface, self._surface.camera
        if name in _ZOOMS:
            camera.magnify(_ZOOMS[name])
        elif name == "0":
            camera.show_all()
        elif name.startswith("ctrl+") and (way := focus.ARROWS.get(name.removeprefix("ctrl+"))):
            camera.pan(-way[0] * _PAN, -way[1] * _PAN)
        elif name in _PAGES:
            camera.scroll(DIALOG if surface.layout.pane(DIALOG) else LOG if shift else SIDE, _PAGES[name])
        else:
            return False
        surface.change()
        return True

    def _press_focused(self, focused: Spot, name: str, shift: bool) -> bool:
        """What a key means to the thing that has the focus."""
        surface = self._surface
        match focused.control, name:
            case Entry(), "ctrl+a":
                surface.is_text_selected = True
            case Entry(text) as entry, "ctrl+c" | "ctrl+x" if surface.is_text_selected:
                surface.app.clipboard.write(text)
                if name == "ctrl+x":
                    self._write(focused.target, entry, "")
            case Entry() as entry, "backspace" | "delete" if surface.is_text_selected:
                self._write(focused.target, entry, "")
            case Entry(), "left" | "right" | "home" | "end" if surface.is_text_selected:
                surface.is_text_selected = False
            case Entry(text), "backspace":
                surface.send(Click((focused.target, text[:-1])))
            case Entry(autofocus=True), "enter":  # It is what the dialog asks for, so Enter answers the dialog.
                return False
            case (Entry(), "enter") | (_, "escape"):
                surface.focus = None
                surface.point_at(None)
                surface.send(Hover(None))
            case Slider(value, most), "left" | "right":
                surface.send(Click((focused.target, min(max(value + focus.ARROWS[name][0], 0), most))))
            case Button() | None, "enter":
                self._choose(focused, shift)
                return not self._was_chosen_already(focused)
            case _:
                return False
        return True

    def _choose(self, spot: Spot, secondary: bool) -> None:
        """Click what has the focus. If that enables the primary button, drop the focus, so that Enter presses it."""
        could_go_on = self._can_go_on()
        self._surface.click(spot, spot.bounds.centre, secondary)
        if self._can_go_on() and not could_go_on:
            self._surface.focus = None

    def _was_chosen_already(self, spot: Spot) -> bool:
        """Whether the click changed nothing, so that Enter should press the primary button instead."""
        now = self._surface.layout.find(spot.target)
        is_same = isinstance(spot.control, Button) and spot.control.selected and now and now.control == spot.control
        return bool(is_same) and self._can_go_on()

    def _can_go_on(self) -> bool:
        spot = self._button("enter")
        return spot is not None and isinstance(spot.control, Button) and not spot.control.why_not

    def _button(self, key: str) -> Spot | None:
        spots = self._surface.layout.spots()
        return next((spot for spot in spots if isinstance(spot.control, Button) and spot.control.key == key), None)

    def _stops(self) -> list[Spot]:
        return [spot for spot in self._surface.layout.spots() if spot.area.focusable]

    def _step(self, focused: Spot | None, arrow: str) -> None:
        stops = self._stops()
        if focused is not None:
            start, near = focused.bounds.centre, [spot for spot in stops if spot.layer.pane == focused.layer.pane]
            self._go_to(focus.by_arrow(near, start, arrow) or focus.by_arrow(stops, start, arrow))
        elif stops:
            self._go_to(focus.first_stop(stops, self._surface.last_focus))

    def _go_to(self, spot: Spot | None) -> None:
        if spot is None:
            return
        surface, bounds, clip = self._surface, spot.bounds, spot.layer.clip
        surface.focus, surface.last_focus, surface.is_text_selected = spot.target, bounds.centre, False
        surface.point_at(spot.target)
        if spot.layer.pane == BOARD:
            if not clip.holds(bounds.centre):
                surface.camera.pan(clip.centre[0] - bounds.centre[0], clip.centre[1] - bounds.centre[1])
        elif pane := surface.layout.pane(spot.layer.pane):
            room = pane.clip.grown(-2)
            surface.camera.scroll(pane.pane, max(room.bottom - bounds.bottom, 0) - max(bounds.top - room.top, 0))
        surface.send(Hover(spot.target, spot.local(bounds.centre)))
        surface.change()
