"""What a player is putting together, and their standing answers to questions about upgrades."""

from collections.abc import Hashable
from typing import Literal

from auriga.core.values import Value, replace
from auriga.games.robots.rules.cards import REGISTERS
from auriga.games.robots.rules.resolver import NO
from auriga.games.robots.rules.upgrades import UPGRADES, Upgrade
from auriga.games.robots.state import Question

Standing = Literal["ask", "always", "never"]

WINDOWS = ("before_card", "after_card")


class Draft(Value, frozen=True):
    slots: tuple[int | None, ...] = (None,) * REGISTERS
    """For each register, its card's place in the hand."""
    keep: tuple[int, ...] = ()
    """The cards that go on top of the deck, the top first."""
    chosen: Hashable = None
    """The start square, upgrade or answer that is selected."""
    hover: int | None = None
    """The card of the hand that is pointed at."""
    always: frozenset[Upgrade] = frozenset()
    never: frozenset[Upgrade] = frozenset()
    declined_round: int = 0
    """In this round the upgrades that come up in every register are not offered."""

    def standing(self, upgrade: Upgrade) -> Standing:
        return "always" if upgrade in self.always else "never" if upgrade in self.never else "ask"

    def with_standing(self, standing: Standing, *upgrades: Upgrade) -> "Draft":
        named = frozenset(upgrades)
        always = self.always | named if standing == "always" else self.always - named
        return replace(self, always=always, never=self.never | named if standing == "never" else self.never - named)


def offered_upgrades(question: Question) -> dict[Upgrade, list[str]]:
    """The upgrades that a question offers, each with the options that use it. None if it cannot be declined."""
    if NO not in question.options:
        return {}
    if question.topic in WINDOWS:
        return {upgrade: [upgrade] for upgrade in UPGRADES if upgrade in question.options}
    return {
        upgrade: [each for each in question.options if each != NO] for upgrade in UPGRADES if upgrade == question.topic
    }


def standing_answer(question: Question, draft: Draft, round_number: int) -> str | None:
    offered = offered_upgrades(question)
    for upgrade, options in offered.items():
        if upgrade in draft.always and len(options) == 1:
            return options[0]
    declined = draft.declined_round == round_number and is_asked_every_register(question)
    return NO if offered and (declined or draft.never.issuperset(offered)) else None


def is_asked_every_register(question: Question) -> bool:
    """Whether it comes up in every register, whatever happens."""
    return question.topic in (*WINDOWS, "manual_sort", "admin_privilege", "deflector_shield")
