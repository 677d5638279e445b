"""What a player is putting together, and their standing answers to questions about upgrades."""

from collections.abc import Hashable
from typing import Literal

from auriga.core.values import Value, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.bots.answers import answer
from auriga.games.robots.rules.cards import REGISTERS, Card
from auriga.games.robots.rules.resolver import NO
from auriga.games.robots.rules.upgrades import UPGRADES, Upgrade
from auriga.games.robots.state import Question, RobotsView

Standing = Literal["ask", "if_it_helps", "always", "never"]

WINDOWS = ("before_card", "after_card")
FREQUENT = ("boink", "hack", "reboot", "refresh", "zoop", "brakes", "crab_legs", "deflector_shield", "manual_sort")
"""The upgrades that are asked about many times a round, and that a bot can judge."""


class Draft(Value, frozen=True):
    slots: tuple[int | None, ...] = (None,) * REGISTERS
    """For each register, its card's place in the hand."""
    keep: tuple[int, ...] = ()
    """The cards that go on top of the deck, the top first."""
    chosen: Hashable = None
    """The start square, upgrade or answer that is selected."""
    hover: int | None = None
    """The card of the hand that is pointed at."""
    standings: tuple[tuple[Upgrade, Standing], ...] = ()
    declined_round: int = 0
    """In this round the upgrades that come up in every register are not offered."""
    pile: Card | None = None
    """The damage card to take, without being asked, when another's pile is empty (R26)."""

    def standing_answers(self) -> "Draft":
        """What carries over to the next decision."""
        return Draft(standings=self.standings, declined_round=self.declined_round, pile=self.pile)

    def standing(self, upgrade: Upgrade) -> Standing:
        return dict(self.standings).get(upgrade, "ask")

    def with_standing(self, standing: Standing, *upgrades: Upgrade) -> "Draft":
        standings = dict(self.standings) | dict.fromkeys(upgrades, standing)
        return replace(self, standings=tuple(standings.items()))


def offered_upgrades(question: Question) -> dict[Upgrade, list[str]]:
    """The upgrades that a question offers, each with the options that use it. None if it cannot be declined."""
    if NO not in question.options:
        return {}
    if question.topic in WINDOWS:
        return {upgrade: [upgrade] for upgrade in UPGRADES if upgrade in question.options}
    return {
        upgrade: [each for each in question.options if each != NO] for upgrade in UPGRADES if upgrade == question.topic
    }


def standing_answer(floor: Floor, view: RobotsView, question: Question, draft: Draft) -> str | None:
    """None if the player must be asked."""
    if question.topic == "pile" and draft.pile in question.options:
        return draft.pile
    offered = offered_upgrades(question)
    for upgrade, options in offered.items():
        if draft.standing(upgrade) == "always" and len(options) == 1:
            return options[0]
    if draft.declined_round == view.round and is_asked_every_register(question):
        return NO
    if not offered or any(draft.standing(upgrade) in ("ask", "always") for upgrade in offered):
        return None
    wanted = [
        option for upgrade, options in offered.items() if draft.standing(upgrade) != "never" for option in options
    ]
    helps = wanted and answer(floor, view, replace(question, options=(NO, *wanted))) != NO
    return None if helps else NO


def is_asked_every_register(question: Question) -> bool:
    """Whether it comes up in every register, whatever happens."""
    return question.topic in (*WINDOWS, "manual_sort", "admin_privilege", "deflector_shield")
