"""A prompt and its answers, as a page. Each answer can show what it would do."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from auriga.core.errors import IllegalAction
from auriga.core.i18n import _
from auriga.core.values import Action
from auriga.games.karts.actions import Pass, Play
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.state import KartsView
from auriga.scene.colours import Tone
from auriga.scene.gestures import Click, Gesture, Hover, Key
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Bounds, Shape

_ACTION_OF_KEY = {"c": Play, "n": Pass}
_SURROUNDINGS = 4
"""Cells."""


@dataclass(frozen=True, slots=True)
class Answer:
    action: Action
    label: str
    key: str = ""
    """It has a button if it has a key."""
    cells: Sequence[Cell] = ()
    """Where it can be clicked on the board. The keyboard stops at the last."""
    outcome: str = ""
    tone: Tone = "accent"
    """Of the outcome."""
    marks: Sequence[Shape] = ()
    shading: Sequence[Shape] = ()
    """Marks that go under the karts."""
    why_not: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    prompt: str
    detail: str
    answers: Sequence[Answer]
    below: Sequence[Shape] = ()
    """Marks on the road, whichever answer is pointed at."""
    in_sight: Collection[Cell] = ()
    """What a close-up must show."""

    def answer(self, target: object) -> Answer | None:
        action = target[0] if isinstance(target, tuple) else target
        return next((answer for answer in self.answers if answer.action == action), None)

    def page(self, stage: Stage, view: KartsView, draft: Draft) -> Page:
        pointed = self.answer(draft.pointed)
        areas = [
            Area((answer.action, cell), stage.layout.outline(cell), focusable=cell == answer.cells[-1])
            for answer in self.answers
            for cell in answer.cells
        ]
        buttons = tuple(
            Button(a.label, a.action, a.key, why_not=a.why_not, selected=a is pointed, primary=a.key == "enter")
            for a in sorted(self.answers, key=lambda answer: answer.key == "enter")
            if a.key
        )
        marks, shading = (pointed.marks, pointed.shading) if pointed else ((), ())
        scene = stage.scene(view, (*self.below, *shading), marks, self.in_sight).under((), areas)
        page = Page(scene, self.prompt, self.detail, controls=(Row(buttons),) if buttons else ())
        if view.question and not (self.below or marks or shading):
            kart = stage.layout.centre(stage.cells(view)[view.question.seat])
            page = replace(page, subject=Bounds.around([kart]).grown(_SURROUNDINGS))
        return replace(page, detail=pointed.outcome, tone=pointed.tone) if pointed and pointed.outcome else page

    def react(self, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        if isinstance(gesture, Key):
            return self._by_key(gesture.name)
        if not isinstance(gesture, Click | Hover):
            return None
        answer = self.answer(gesture.target)
        if isinstance(gesture, Hover):
            return replace(draft, pointed=answer.action if answer else None)
        return answer.action if answer else None

    def _by_key(self, key: str) -> Action | None:
        """C plays the card and N says no, also where their button is the one that shows Enter."""
        answers = [answer for answer in self.answers if type(answer.action) is _ACTION_OF_KEY.get(key)]
        if len(answers) > 1:
            raise IllegalAction(_("This card splits its dice: press 1, 2 or 3 to say how."))
        return answers[0].action if answers else None
