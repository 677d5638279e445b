"""One action being played out: the position as it changes, the dice, the questions and the events."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from auriga.core.dice import Dice, draw
from auriga.core.values import Event, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import At, Direction
from auriga.games.robots.events import Cause, Charged, Damaged, Harm, Motion, Moved, Repaired, Used
from auriga.games.robots.rules.cards import PILES, Card
from auriga.games.robots.rules.upgrades import TEMPORARY, Upgrade
from auriga.games.robots.state import Position, Question, Topic

OptionT = TypeVar("OptionT", bound=str)

YES, NO = "yes", "no"
_TAKEN_BY_DEFAULT = ("corruption_wave", "rail_gun", "rear_laser")


class Unanswered(Exception):
    """The rules cannot go on until a player has chosen."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Resolver:
    """A mutable copy of a position, for one action. With no `answers`, every choice takes its default (R33)."""

    def __init__(self, floor: Floor, position: Position, dice: Dice, answers: Iterable[str] | None = None) -> None:
        self.floor, self.dice = floor, dice
        self.shared = position
        """The position without its robots and piles, which change too often to be copied each time."""
        self.robots = list(position.robots)
        self.piles = dict(position.piles)
        self.events: list[Event] = []
        self.answers: list[str] = []
        self.shielded: set[int] = set()
        self.reboots = [0] * len(self.robots)
        self._given = None if answers is None else iter(answers)

    def position(self) -> Position:
        return replace(self.shared, robots=tuple(self.robots), piles=dict(self.piles))

    def update(self, **changes: Any) -> None:
        self.shared = replace(self.shared, **changes)

    def change(self, seat: int, **changes: Any) -> None:
        self.robots[seat] = replace(self.robots[seat], **changes)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def ask(
        self,
        seat: int,
        topic: Topic,
        options: Sequence[OptionT],
        card: Card | None = None,
        other: int | None = None,
        direction: Direction | None = None,
    ) -> OptionT:
        """A player's choice. Raises `Unanswered` if it has not been made yet."""
        if len(options) == 1 or self._given is None:
            return options[0]
        answer = next(self._given, None)
        for option in options:
            if option == answer:
                self.answers.append(option)
                return option
        raise Unanswered(Question(seat, topic, tuple(options), card, other, direction))

    def offer(self, seat: int, upgrade: Any, price: int = 0, **about: Any) -> bool:
        """Ask about an optional upgrade, if the player has it and can pay; say whether they use it."""
        robot = self.robots[seat]
        if upgrade not in robot.upgrades or robot.energy < price:
            return False
        if self.ask(seat, upgrade, (YES, NO) if upgrade in _TAKEN_BY_DEFAULT else (NO, YES), **about) == NO:
            return False
        self.use(seat, upgrade)
        if price:
            self.charge(seat, -price)
        return True

    def has(self, seat: int, upgrade: Upgrade) -> bool:
        return upgrade in self.robots[seat].upgrades

    def use(self, seat: int, upgrade: Upgrade) -> None:
        """R9: a temporary upgrade leaves the game."""
        if upgrade in TEMPORARY:
            self.change(seat, upgrades=tuple(held for held in self.robots[seat].upgrades if held != upgrade))
        self.tell(Used(seat, upgrade))

    def at(self, seat: int) -> At:
        at = self.robots[seat].at
        assert at is not None
        return at

    def occupants(self) -> dict[At, int]:
        return {robot.at: seat for seat, robot in enumerate(self.robots) if robot.at is not None}

    def update_priority(self) -> None:
        """R6, R7."""
        self.update(order=tuple(seat for _at, seat in sorted(self.occupants().items(), key=self._priority)))

    def _priority(self, occupant: tuple[At, int]) -> tuple[int, int]:
        return self.floor.priority(occupant[0])

    def move(self, cause: Cause, motions: Sequence[Motion]) -> None:
        for motion in motions:
            self.robots[motion.seat] = replace(self.robots[motion.seat], at=motion.at, facing=motion.facing)
        if motions:
            self.tell(Moved(cause, tuple(motions)))

    def face(self, seat: int, facing: Direction) -> None:
        if facing != self.robots[seat].facing:
            self.move("turn", [Motion(seat, self.at(seat), facing)])

    def charge(self, seat: int, amount: int, cube: At | None = None) -> None:
        self.change(seat, energy=self.robots[seat].energy + amount)
        self.tell(Charged(seat, amount, cube))

    def draw(self, seat: int, count: int) -> tuple[Card, ...]:
        """R10: take cards off a deck, shuffling only when one is needed."""
        robot = self.robots[seat]
        cards, deck, discards = draw(robot.deck, robot.discards, count, self.dice)
        self.change(seat, deck=deck, discards=discards)
        return cards

    def discard(self, seat: int, cards: Iterable[Card]) -> None:
        self.change(seat, discards=(*self.robots[seat].discards, *cards))

    def damage(self, seat: int, owed: Iterable[Card], cause: Harm, spam_on_deck: bool = False) -> None:
        """R25, R26: take damage cards, from other piles if theirs are empty."""
        for card in owed:
            if not self.piles[card]:
                if not (others := [pile for pile in PILES if self.piles[pile]]):
                    return
                card = self.ask(seat, "pile", others, card=card)
            self.piles[card] -= 1
            if spam_on_deck and card == "spam":
                self.change(seat, deck=(card, *self.robots[seat].deck))
            else:
                self.discard(seat, [card])
            self.tell(Damaged(seat, card, cause, self.robots[seat].at))

    def repair(self, seat: int, card: Card) -> None:
        """Put back on its pile a damage card that has been taken from a robot."""
        self.piles[card] += 1
        self.tell(Repaired(seat, card))
