"""The decision that a person has on the screen: their view, their draft, and any advice that they asked for."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.host.updates import AnyUpdate
from auriga.scene.display import AnyDisplay
from auriga.scene.extent import extent
from auriga.scene.gestures import Gesture, Hover
from auriga.scene.page import Page
from auriga.scene.shapes import Bounds, Scene


class OpenDecision:
    def __init__(self, display: AnyDisplay, update: AnyUpdate, previous_draft: Any) -> None:
        assert update.seat is not None
        assert update.decision is not None
        self.seat, self.number = update.seat, update.decision
        self.view, self.seconds_left = update.view, update.seconds_left
        self.draft = display.draft(update.view, previous_draft)
        self.asked_hint: Future[Action] | None = None
        self._display = display
        self._advice = ""
        self._page: Page | None = None
        self._plain: set[Bounds | None] = set()
        self._focus: tuple[Scene | None, Bounds | None] = None, None

    def refresh(self, update: AnyUpdate) -> None:
        """Somebody else has acted meanwhile. The draft stays."""
        self.view, self.seconds_left, self._page = update.view, update.seconds_left, None

    def page(self) -> Page:
        self._page = page = self._page or self._display.page(self.view, self.draft)
        if self.asked_hint is not None:
            return replace(page, detail=_("The expert is thinking…"), tone="accent")
        if not self._advice:
            return page
        is_told = page.detail.casefold().startswith(self._advice.casefold())
        advice = page.detail if is_told else "  ·  ".join(filter(None, (self._advice.removesuffix("."), page.detail)))
        return replace(page, detail=_("Hint: {advice}", advice=advice), tone="accent")

    def focus(self) -> Bounds | None:
        """Around what the page adds to the plain board, such as a template or lit squares."""
        scene, subject = self.page().scene, self.page().subject
        if subject:
            return subject
        if scene is not self._focus[0]:
            self._plain = self._plain or {extent(shape) for shape in self._display.scene(self.view).shapes}
            added = [found for shape in scene.shapes if (found := extent(shape)) not in self._plain and found]
            points = [point for each in added for point in each.corners]
            self._focus = scene, Bounds.around(points) if points else None
        return self._focus[1]

    def react(self, gesture: Gesture) -> Action | bool:
        """The action that a gesture settles on, or else whether it was of use."""
        result = self._display.react(self.view, self.draft, gesture)
        if result is None or isinstance(result, Action):
            return result or False
        if isinstance(gesture, Hover) and result == self.draft:
            return False
        self.draft, self._page = result, None
        if isinstance(gesture, Hover):
            return True
        self._advice = ""
        return self._display.automatic(self.view, self.draft) or True  # A standing answer answers now too.

    def take_hint(self) -> bool:
        """Show the advice that was asked for, if it has just come."""
        if self.asked_hint is None or not self.asked_hint.done():
            return False
        hint, self.asked_hint, self._page = self.asked_hint, None, None
        self.draft, self._advice = self._display.hint(self.view, self.draft, hint.result())
        return True
