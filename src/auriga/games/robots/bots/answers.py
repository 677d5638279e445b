"""A bot's answers to the questions of a register: it tries each option on the rest of its own program."""

from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import DIRECTIONS, Direction, beside, turned
from auriga.games.robots.bots.evaluation import ENERGY_WORTH, FALL_COST, Evaluation
from auriga.games.robots.bots.purchases import WORTH
from auriga.games.robots.bots.solo import Landing, Pose, SoloModel
from auriga.games.robots.rules.cards import CARDS, CHOICES, COPIES, MOVES, REGISTERS, Card, repeats
from auriga.games.robots.rules.driving import SIDES
from auriga.games.robots.rules.resolver import NO, YES
from auriga.games.robots.rules.upgrades import ANY_TIME
from auriga.games.robots.state import Question, RobotsView

SINGLE_USE_WORTH = 1.2
"""The cards that a temporary upgrade must save to be used up."""
_ALWAYS = ("rail_gun", "rear_laser", "corruption_wave", "blue_screen_of_death", "refresh_damage", "admin_privilege")


def answer(floor: Floor, view: RobotsView, question: Question, single_use_worth: float = SINGLE_USE_WORTH) -> str:
    topic, options = question.topic, question.options
    if topic in _ALWAYS:
        return YES
    if topic == "pile":
        return options[0]
    if topic == "modular_chassis":
        return max((upgrade for upgrade in WORTH if upgrade in options), key=WORTH.__getitem__)
    if topic == "side_arms":
        return options[-1]
    if topic in ("pressor_beam", "tractor_beam", "mini_howitzer"):
        assert question.other is not None
        assert question.direction is not None
        victim = view.robots[question.other]
        solo = Evaluation(floor, victim).solo
        harms = victim.at and sets_back(solo, victim.pose, victim.checkpoints, question.direction, view.register)
        return YES if harms else NO
    if topic in ("deflector_shield", "manual_sort"):
        aimed = any(robot.at and view.me.at in floor.line(robot.at, robot.facing)[:4] for robot in view.robots)
        return YES if aimed and (topic == "manual_sort" or view.me.energy > 3) else NO
    costs = _OwnMoves(floor, view, question, single_use_worth).costs()
    return min(options, key=lambda option: costs.get(option, float("inf")))


def sets_back(solo: SoloModel, victim: Pose, reached: int, shove: Direction, register: int) -> bool:
    """Any shove spoils a program under way. After the last register it must not help the victim on."""
    floor, (at, facing) = solo.floor, victim
    if (to := floor.ahead(at, shove)) is None:
        return False
    if to not in floor.safe:
        return True
    if floor.squares[to].checkpoint == reached + 1:
        return False
    return register < REGISTERS or solo.cost((to, facing), reached) > solo.cost(victim, reached)


class _OwnMoves:
    """The cost of each way that a robot may move itself now."""

    def __init__(self, floor: Floor, view: RobotsView, question: Question, single_use_worth: float) -> None:
        assert view.me.at is not None
        self._view, self._question, self._single_use_worth = view, question, single_use_worth
        self._evaluation = Evaluation(floor, view.me, view.cubes)
        self._solo = self._evaluation.solo
        self._pose: Pose = (view.me.at, view.me.facing)
        self._rest = view.own.program[view.register :]
        self._pending = view.me.ran < view.register
        """Its card is still to run."""

    def costs(self) -> dict[str, float]:
        at, facing = self._pose
        card, solo = self._question.card, self._solo
        match self._question.topic:
            case "facing":
                return {way: solo.cost((at, way), self._view.me.checkpoints) for way in DIRECTIONS}
            case "routine":
                return {
                    each: self._cost_after(solo.run(self._pose, each))
                    for each in CARDS
                    if each in self._question.options
                }
            case "refresh":
                return self._refreshes()
            case "boink":
                return self._boinks()
            case "zoop":
                return self._zoops()
            case "brakes":
                return {
                    NO: self._cost_after(solo.run(self._pose, "move_1")),
                    YES: self._cost_after(Landing(self._pose)),
                }
            case "crab_legs":
                ways: dict[str, tuple[Direction, ...]] = {NO: (facing,)}
                ways |= {side: (facing, turned(facing, turn), facing) for side, turn in SIDES.items()}
                return {option: self._cost_after(solo.walk(self._pose, steps)) for option, steps in ways.items()}
            case "teleporter" if card:
                jump = Landing((beside(at, facing, MOVES[card]), facing))
                return {
                    NO: self._cost_after(solo.run(self._pose, card)),
                    YES: self._cost_after(jump) + 2 * ENERGY_WORTH,
                }
        return self._window()

    def _window(self) -> dict[str, float]:
        me, card = self._view.me, self._question.card
        tries = {"boink": self._boinks, "zoop": self._zoops, "refresh": self._refreshes}
        costs = {name: min(attempt().values()) for name, attempt in tries.items() if name in self._question.options}
        costs["reboot"] = self._evaluation.fall_cost(self._pose[0], me.checkpoints) - FALL_COST
        if card is not None and not self._pending:
            costs["hack"] = min(
                self._cost_after(self._solo.run(self._pose, each)) for each in CHOICES.get(card, (card,))
            )
        carry_on = self._cost_in_turn(Landing(self._pose))
        costs = {option: cost + self._single_use_worth for option, cost in costs.items()}
        return costs | {NO: carry_on} | dict.fromkeys(ANY_TIME, carry_on - 1)

    def _boinks(self) -> dict[str, float]:
        return {way: self._cost_in_turn(self._solo.walk(self._pose, (way,))) for way in DIRECTIONS}

    def _zoops(self) -> dict[str, float]:
        return {way: self._cost_in_turn(Landing((self._pose[0], way))) for way in DIRECTIONS}

    def _refreshes(self) -> dict[str, float]:
        cards = (card for card in COPIES if card != "power_up" and not repeats(card))
        return {card: self._cost_after(self._solo.run(self._pose, card), card) for card in cards}

    def _cost_in_turn(self, landing: Landing) -> float:
        """The cost of a landing in window T, which may come before the card or after it."""
        view = self._view
        if landing.fell or not self._pending:
            return self._cost_after(landing)
        cards = (self._question.card, *self._rest)
        return self._evaluation.cards_cost(landing.pose, view.me.checkpoints, view.register, view.me.action, cards)

    def _cost_after(self, landing: Landing, action: Card | None = None) -> float:
        """The cost of a landing after which only the board's part of this register is left."""
        view = self._view
        final = self._solo.after_factory(landing, view.register)
        return self._evaluation.landing_cost(
            final, view.me.checkpoints, view.register, action or view.me.action, self._rest
        )
