"""The mouse, turned into gestures. Points are in the screen's units."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from auriga.scene.gestures import Click, Drag, Drop, Grab, Hover, Release, Wheel
from auriga.scene.page import Entry
from auriga.scene.shapes import Point
from auriga.ui.frame import Slider
from auriga.ui.layout.layers import BOARD, Layer, Spot
from auriga.ui.layout.panels import slider_value
from auriga.ui.surface import Surface

_CLICK_TOLERANCE = 4
"""A press that moves no further than this is a click."""
_SCROLL = 51
DOUBLE_CLICK_SECONDS = 0.45
_DOUBLE_CLICK_REACH = 8


@dataclass(slots=True)
class _Press:
    start: Point
    last: Point
    layer: Layer | None
    spot: Spot | None
    secondary: bool
    is_drag: bool = False

    @property
    def held(self) -> Spot | None:
        """The other buttons only pan, whatever is under them."""
        return None if self.secondary else self.spot


class Pointer:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._press: _Press | None = None
        self._last_click: tuple[Point, float, Hashable] | None = None
        """Where and when it was, and which question it answered."""
        self._turned = 0.0
        """A trackpad sends small parts of a step of the wheel, which add up here."""

    def move(self, point: Point) -> None:
        if self._press is not None:
            self._drag(self._press, point)
            return
        surface = self._surface
        spot, layer = surface.layout.spot_at(point), surface.layout.layer_at(point)
        surface.point_at(spot and spot.target)
        if spot is not None:
            surface.send(Hover(spot.target, spot.local(point)))
        else:
            surface.send(Hover(None, layer.local(point) if layer and layer.pane == BOARD else None))

    def press(self, point: Point, secondary: bool = False) -> None:
        surface = self._surface
        if self._press is not None:
            self.release(self._press.last)
        surface.app.dismiss_notice()
        surface.end_typing()
        spot = surface.layout.spot_at(point)
        self._press = _Press(point, point, surface.layout.layer_at(point), spot, secondary)
        surface.focus = spot.target if spot and isinstance(spot.control, Entry) else None
        surface.is_text_selected = False
        surface.needs_painting = True
        if spot and isinstance(spot.control, Slider):
            self._press.is_drag = True
            self._drag(self._press, point)

    def release(self, point: Point) -> None:
        surface, press, self._press = self._surface, self._press, None
        if press is None:
            return
        if not press.is_drag:
            if not self._ends_double_click(press.start):
                self._click(press)
        elif press.held and press.held.area.grip:
            surface.send(Release(press.held.target, press.held.layer.local(point)))
        elif press.held and surface.carried:
            onto = surface.layout.spot_at(point)
            surface.carried, surface.needs_painting = None, True
            surface.send(Drop(press.held.target, onto and onto.target))
        self.move(point)

    def wheel(self, point: Point, steps: float, only_zoom: bool = False) -> None:
        surface = self._surface
        layer, spot = surface.layout.layer_at(point), surface.layout.spot_at(point)
        if layer is None:
            return
        if layer.pane != BOARD:
            surface.camera.scroll(layer.pane, -steps * _SCROLL)
        elif only_zoom or (
            (steps := self._whole_steps(steps)) and not surface.send(Wheel(steps, spot and spot.target))
        ):
            surface.camera.magnify(steps, (point[0] - layer.clip.centre[0], point[1] - layer.clip.centre[1]))
        surface.change()

    def _whole_steps(self, steps: float) -> int:
        self._turned = steps + (self._turned if self._turned * steps > 0 else 0)
        whole = int(round(self._turned, 6))
        self._turned -= whole
        return whole

    def _ends_double_click(self, point: Point) -> bool:
        """Whether a click follows close on one that has already answered. It must not answer the next question too."""
        surface = self._surface
        question = surface.app.screen.question
        if self._last_click is not None:
            where, when, answered = self._last_click
            is_close = surface.seconds - when < DOUBLE_CLICK_SECONDS and math.dist(point, where) < _DOUBLE_CLICK_REACH
            if is_close and answered != question:
                return True
        self._last_click = point, surface.seconds, question
        return False

    def _click(self, press: _Press) -> None:
        if press.spot is None:
            if press.layer and press.layer.pane == BOARD:
                self._surface.send(Click(None, press.layer.local(press.start), press.secondary))
        elif not isinstance(press.spot.control, Entry) and self._surface.layout.find(press.spot.target):
            self._surface.click(press.spot, press.start, press.secondary)

    def _drag(self, press: _Press, point: Point) -> None:
        surface, held = self._surface, press.held
        if not press.is_drag:
            if math.dist(point, press.start) <= _CLICK_TOLERANCE or (
                held and held.control and held.bounds.holds(point)
            ):
                return
            press.is_drag = True
            surface.point_at(None)
            if held and held.area.grip:
                surface.send(Grab(held.target, held.layer.local(press.start)))
        if held and isinstance(held.control, Slider):
            surface.send(Click((held.target, slider_value(held.control, held.bounds, point[0]))))
        elif held and held.area.grip:
            over = held.layer.spot_at(point)
            surface.send(Drag(held.target, held.layer.local(point), over and over.target))
        elif held and held.area.carry:
            surface.carried, surface.needs_painting = (
                held.area.carry.place(point, scale=held.layer.scale, opacity=0.9),
                True,
            )
            over = surface.layout.spot_at(point)
            surface.point_at(over and over.target)
        elif press.layer and press.layer.pane == BOARD:
            surface.camera.pan(point[0] - press.last[0], point[1] - press.last[1])
            surface.change()
        press.last = point
