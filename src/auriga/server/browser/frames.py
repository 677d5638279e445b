"""Sending a browser only what has changed since its last frame."""

from dataclasses import fields
from itertools import takewhile
from operator import eq
from typing import Any

import msgspec

from auriga.scene.page import Label
from auriga.server.browser.describe import Control, Description
from auriga.server.browser.pictures import unsent
from auriga.ui.frame import Frame

_MOST_FIGURES = 3000
"""Then both ends forget them all, and begin again."""
_decode_parts = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_decode_list = msgspec.json.Decoder(list[msgspec.Raw]).decode


class Frames:
    """A frame's sections are its own fields and those of its page."""

    def __init__(self) -> None:
        self._shown: dict[str, tuple[object, Description]] = {}
        self._log: tuple[Label, ...] | None = None
        self._sent: dict[str, bytes] = {}
        self._sent_log: tuple[Label, ...] | None = None
        self._sent_figures: set[str] = set()
        self._sent_shapes: dict[bytes, int] = {}
        self._sent_areas = b""

    def show(self, frame: Frame) -> None:
        sections = {each.name: getattr(part, each.name) for part in (frame, frame.page) for each in fields(part)}
        del sections["page"]
        self._log = sections.pop("log")
        for name, value in sections.items():
            if name not in self._shown or self._shown[name][0] != value:
                self._shown[name] = value, Description.of(value)

    def controls(self) -> dict[str, Control]:
        """All that answers to the guest now, by its name on the wire."""
        dialog, in_dialog = self._shown["dialog"]
        if dialog is not None:
            return in_dialog.controls
        return {name: control for _value, each in self._shown.values() for name, control in each.controls.items()}

    def changes(self) -> dict[str, Any]:
        """The keys of a message that brings the browser up to the frame being shown."""
        message: dict[str, Any] = {}
        if len(self._sent_figures) > _MOST_FIGURES:
            message["forget"] = True
            self._sent, self._sent_figures, self._sent_shapes, self._sent_areas = {}, set(), {}, b""
        changed = {name: each for name, (_value, each) in self._shown.items() if each.json != self._sent.get(name)}
        self._sent |= {name: each.json for name, each in changed.items()}
        if figures := unsent([figure for each in changed.values() for figure in each.figures], self._sent_figures):
            message["figures"] = figures
        if (scene := changed.pop("scene", None)) is not None:
            message["scene"] = self._scene_changes(scene.json)
        if changed:
            message["frame"] = {name: msgspec.Raw(each.json) for name, each in changed.items()}
        if self._log != self._sent_log:
            message["log"] = self._log_changes()
        return message

    def _scene_changes(self, json: bytes) -> dict[str, Any]:
        """A shape that was in the last scene is given as its place in that, and areas only if they differ."""
        scene: dict[str, Any] = _decode_parts(json)
        shapes = [bytes(shape) for shape in _decode_list(scene["shapes"])]
        scene["shapes"] = [self._sent_shapes.get(shape, msgspec.Raw(shape)) for shape in shapes]
        self._sent_shapes = {shape: place for place, shape in enumerate(shapes)}
        before, self._sent_areas = self._sent_areas, bytes(scene["areas"])
        if before == self._sent_areas:
            del scene["areas"]
        return scene

    def _log_changes(self) -> dict[str, Any] | None:
        before, self._sent_log = self._sent_log or (), self._log
        if self._log is None:
            return None
        kept = sum(takewhile(bool, map(eq, before, self._log)))
        return {"keep": kept, "lines": [(line.text, line.tone) for line in self._log[kept:]]}
