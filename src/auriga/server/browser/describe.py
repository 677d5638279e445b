"""A frame as JSON. Any dataclass is written field by field, so a new field or block needs nothing here.

A block of a kind that `static/blocks.js` has no HTML for is laid out as the window would, and sent as a picture.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, get_args

import msgspec

from auriga.scene import colours
from auriga.scene.page import Button, Entry, Heading, Label, Legend, Mat, Picture, Row, Sheet, Stepper
from auriga.scene.shapes import Area, Bounds, Figure, Scene
from auriga.server.browser.pictures import as_list, digest, figures_in, flat, packed
from auriga.ui.frame import Bar, Columns, Copy, Do, Part, PickFile, Slider, Title
from auriga.ui.layout.buttons import key_name
from auriga.ui.layout.panels import stacked

HTML_KINDS = (Row, Bar, Heading, Title, Label, Sheet, Mat, Picture, Legend, Stepper, Entry, Slider, Columns)
_PICTURE_WIDTH = 340

Control = Button | Stepper | Entry | Slider | Area


@dataclass(slots=True)
class Description:
    """One section of a frame: its JSON, and what that names."""

    json: bytes = b""
    controls: dict[str, Control] = field(default_factory=dict)
    figures: list[Figure] = field(default_factory=list)

    @classmethod
    def of(cls, value: object) -> "Description":
        description = cls()
        description.json = msgspec.json.encode(description.plain(value))
        return description

    def plain(self, value: Any) -> Any:
        match value:
            case str() | int() | float() | None:
                return value
            case tuple() | list():
                return [self.plain(each) for each in value]
            case Figure():
                self.figures.append(value)
                return packed(value).name
            case Scene():
                return self._scene(value)
            case _ if isinstance(value, get_args(Part)) and not isinstance(value, HTML_KINDS):
                return self.plain(_as_picture(value))
            case _ if is_dataclass(value):
                return self._dataclass(value)
        return value

    def _dataclass(self, value: Any) -> dict[str, Any]:
        names = [each.name for each in fields(value)]
        plain = {name: self.plain(getattr(value, name)) for name in names if name != "target"}
        if "target" in names:
            plain["target"] = self._named(value)
        if isinstance(value, Button):
            plain["cap"] = key_name(value.key)
            plain["copy"] = value.target.text if isinstance(value.target, Copy) else None
            plain["accept"] = value.target.endings if isinstance(value.target, PickFile) else None
        return {"kind": type(value).__name__, **plain}

    def _scene(self, scene: Scene) -> dict[str, Any]:
        self.figures += figures_in(scene.shapes)
        areas = [
            {
                "target": self._named(area),
                "points": flat(area.points),
                "tip": area.tip,
                "grip": area.grip,
                "carry": self.plain(area.carry),
                "focusable": area.focusable,
            }
            for area in scene.areas
        ]
        shapes = [as_list(shape) for shape in scene.shapes]
        return {"bounds": [*map(float, scene.bounds)], "background": scene.background, "shapes": shapes, "areas": areas}

    def _named(self, control: Control) -> str:
        """The same in every run, so that gestures can be restored after a restart."""
        name = digest(f"{type(control).__name__} {_spelt(control.target)}".encode())
        while name in self.controls and self.controls[name].target != control.target:
            name += "+"
        self.controls[name] = control
        return name


def _spelt(target: Hashable) -> str:
    """Like `repr`, without the address of any object."""
    match target:
        case Do(method, arguments):
            return _spelt((method, *arguments))
        case tuple():
            return f"({' '.join(map(_spelt, target))})"
        case _ if callable(target):
            return getattr(target, "__qualname__", "")
    return repr(target).partition(" at 0x")[0]


def _as_picture(part: Part) -> Picture:
    panel = stacked([part], _PICTURE_WIDTH)
    shapes, areas = list(panel.shapes), [area for area, control in panel.areas if not getattr(control, "why_not", "")]
    for scene, room in panel.scenes:
        origin, scale = scene.bounds.fitted_into(room)
        shapes.append(Figure(scene.shapes).place(origin, scale=scale))
    bounds = Bounds(0, -panel.height, _PICTURE_WIDTH, 0)
    return Picture(Scene(bounds, tuple(shapes), tuple(areas), colours.PANEL), panel.height)
