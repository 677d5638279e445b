"""Impossible states, such as a lost card or two robots on a square. Used by tests and when a save is read."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from auriga.core.i18n import _
from auriga.core.values import Event, replace
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import DIRECTIONS
from auriga.games.robots.events import Reached
from auriga.games.robots.rules.cards import COPIES, HAND, PILES, REGISTERS, SPECIALS
from auriga.games.robots.rules.driving import SIDES
from auriga.games.robots.rules.programming import SWAPPED_CARDS
from auriga.games.robots.rules.resolver import NO, YES
from auriga.games.robots.rules.upgrades import MOST_OF_A_KIND, PERMANENT, TEMPORARY, of_its_kind
from auriga.games.robots.state import MOST_ROUNDS, Position, Question, State, Topic

_OPTIONS: dict[Topic, Collection[str]] = {
    "before_card": (NO, *TEMPORARY),
    "after_card": (NO, *TEMPORARY),
    "modular_chassis": PERMANENT,
    "pile": PILES,
    "routine": COPIES,
    "refresh": COPIES,
    "facing": DIRECTIONS,
    "boink": DIRECTIONS,
    "zoop": DIRECTIONS,
    "crab_legs": (NO, *SIDES),
    "side_arms": (NO, *SIDES),
}
"""What the answers to a question may be, if not just yes and no."""


def faults(state: State, floor: Floor, seats: int) -> list[str]:
    pause = state.pause
    positions = [(state.now, True), (pause.start, False)] if pause else [(state.now, False)]
    is_inconsistent = (state.now.phase == "activation") != (pause is not None)
    if pause is not None:
        is_inconsistent |= pause.start.phase != "activation" or pause.start.register >= REGISTERS
        is_inconsistent |= not _can_be_asked(pause.question, state.now, floor)
    if is_inconsistent or not all(_is_consistent(position, floor, seats) for position, _is_mid_register in positions):
        return [_("The round, the phase and the turn do not fit together.")]
    found = (
        fault
        for position, is_mid_register in positions
        for fault in (*_cards(position), *_places(position, floor, is_mid_register))
    )
    return list(dict.fromkeys(found))


def stopped_at_win(state: State, events: Sequence[Event]) -> tuple[State, Sequence[Event]]:
    """R5. The first release went on to count the checkpoints of rivals that came after the winner in priority."""
    now, kept = state.now, list(events)
    robots = list(now.robots)
    while now.winner is not None and kept and isinstance(late := kept[-1], Reached) and late.seat != now.winner:
        robots[late.seat] = replace(robots[late.seat], checkpoints=robots[late.seat].checkpoints - 1)
        kept.pop()
    return replace(state, now=replace(now, robots=tuple(robots))), kept


def _is_consistent(position: Position, floor: Floor, seats: int) -> bool:
    robots, finish = position.robots, len(floor.checkpoints)
    return (
        len(robots) == seats
        and sorted(position.order) == list(range(seats))
        and 0 <= position.turn <= seats
        and 0 <= position.register <= (REGISTERS if position.phase in ("activation", "over") else 0)
        and 1 <= position.round <= MOST_ROUNDS
        and (position.winner is None or position.phase == "over")
        and (position.phase != "programming" or not all(robot.ready for robot in robots))
        and all(len(robot.registers) == REGISTERS and 0 <= robot.ran <= REGISTERS for robot in robots)
        and all(robot.owed in (0, SWAPPED_CARDS * (position.phase == "programming")) for robot in robots)
        and all(robot.energy >= 0 and 0 <= robot.checkpoints <= finish for robot in robots)
        and [seat for seat, robot in enumerate(robots) if robot.checkpoints == finish]
        == ([] if position.winner is None else [position.winner])
    )


def _can_be_asked(question: Question, position: Position, floor: Floor) -> bool:
    topic, options, seats = question.topic, set(question.options), range(len(position.robots))
    known = _OPTIONS.get(topic, (NO, YES))
    return (
        position.register >= 1
        and question.seat in seats
        and question.other in (None, *seats)
        and len(options) > 1
        and options.issubset(known)
        and (NO in options) == (NO in known)
        # Robots are lifted off only while they reboot, and they may be owed damage then.
        and (topic in ("pile", "facing") or all(robot.at for robot in position.robots))
        and (topic == "pile" or position.robots[question.seat].at in floor.squares)
    )


def _cards(position: Position) -> Iterator[str]:
    owned = [Counter(robot.cards) for robot in position.robots]
    choosing = [robot for robot in position.robots if position.phase == "programming" and not robot.ready]
    if (
        any(cards[card] != copies for cards in owned for card, copies in COPIES.items())
        or any(sum(cards[card] for cards in owned) > 1 for card in SPECIALS)
        or any(position.piles.get(card) != size - sum(cards[card] for cards in owned) for card, size in PILES.items())
        or min(position.piles.values()) < 0
        or any(len(robot.hand) - robot.owed < HAND - SWAPPED_CARDS for robot in choosing)
    ):
        yield _("A programming or damage card is lost, or there is one too many.")
    held = [robot.upgrades for robot in position.robots]
    upgrades = position.shop + position.stock + sum(held, ())
    too_many = any(len(of_its_kind(upgrade, own)) > MOST_OF_A_KIND for own in held for upgrade in own)
    if too_many or len(set(upgrades)) < len(upgrades):
        yield _("There is an upgrade too many.")


def _places(position: Position, floor: Floor, is_mid_register: bool) -> Iterator[str]:
    """In the middle of a register a robot may be falling, or lifted off."""
    placed = position.robots[: position.turn] if position.phase == "setup" else position.robots
    squares = [robot.at for robot in position.robots if robot.at is not None]
    if len(set(squares)) < len(squares):
        yield _("Two robots are on one square.")
    if any(robot.start not in floor.starts or not (is_mid_register or robot.at in floor.safe) for robot in placed):
        yield _("A robot is where none can stand.")
