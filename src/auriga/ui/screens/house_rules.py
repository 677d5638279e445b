"""The house rules that have been chosen in the menu, and their controls."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from auriga.core.errors import BadInput
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.options import EDITION, Option, Setting, changed, settle
from auriga.games.box import Box
from auriga.scene.page import Button, Label, Stepper
from auriga.ui.frame import Dialog, Part, Title, do, stepped


class HouseRules:
    """What is set by hand comes first, then what the board's file sets, then `defaults`, and then the edition."""

    def __init__(self, box: Box, defaults: Mapping[str, Setting] | None = None) -> None:
        self._box, self._defaults = box, defaults or {}
        self._options = {option.key: option for option in box.rules.option_list}
        self.chosen: dict[str, Setting] = {}

    def on(self, board: object) -> dict[str, Setting]:
        """Every option's value. The board is None if it cannot be read."""
        given = {**self._defaults, **self._own_of(board), **self.chosen}
        return settle(self._box.rules.option_list, self._box.for_people(board, given))

    def give_way_to(self, board: object) -> None:
        """A board that has just been chosen is raced as it was designed."""
        own = self._own_of(board)
        self.chosen = {key: value for key, value in self.chosen.items() if key not in own}

    def recall(self, chosen: Mapping[str, Setting]) -> None:
        """Those that are still allowed."""
        for key, value in chosen.items():
            with suppress(KeyError, BadInput):
                self.chosen[key] = self._options[key].parse(value)

    def step(self, key: str, board: object, steps: int) -> None:
        now = self.on(board)[key]
        if key == EDITION:  # It is a whole set of rules, so show it as it is.
            self.chosen.clear()
        self.chosen[key] = stepped(self._options[key].settings(), now, steps)

    def dialog(self, board: object, step: Callable[[str, int], None], close: Button) -> Dialog:
        values, own = self.on(board), self._own_of(board)
        parts: list[Part] = [
            Stepper(_(option.label), option.shown(values[key]), do(step, key), _(option.help))
            for key, option in self._options.items()
            if option.in_menu
        ]
        if own:
            listed = " · ".join(_named(self._options[key], value) for key, value in own.items())
            parts.append(Label(_("The board's file sets these. {rules}", rules=listed), "accent"))
        reset = Button(_("Reset"), do(self._reset), "r", why_not="" if self.chosen else _("Nothing has been changed."))
        return Dialog(Title(_("House rules")), tuple(parts), (close, reset))

    def _own_of(self, board: object) -> Mapping[str, Setting]:
        return {} if board is None else self._box.rules.rules_of(board)

    def _reset(self) -> None:
        self.chosen.clear()


def in_words(rules: type[AnyGame], values: Mapping[str, Setting]) -> list[str]:
    """The edition, and what differs from it."""
    editions = [option for option in rules.option_list if option.key == EDITION]
    return [_named(option, values[option.key]) for option in (*editions, *changed(rules.option_list, values))]


def _named(option: Option, value: Setting) -> str:
    return f"{_(option.label)}: {option.shown(value)}"
