"""What chariots do to each other and to the walls, and how they are driven."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product, takewhile
from typing import Literal, NamedTuple, get_args

from auriga.core.game import AnyGame
from auriga.core.i18n import N_, _
from auriga.core.match import Match
from auriga.core.values import replace, type_of
from auriga.games.chariots import events
from auriga.games.chariots.actions import Manoeuvre
from auriga.games.chariots.rules import words
from auriga.games.chariots.rules.planning import every_plan
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.templates import TEMPLATES
from auriga.lab.batch import Result
from auriga.lab.figures import Section, Stat, written
from auriga.lab.general import Outcomes
from auriga.lab.stats import Rate, Ratio
from auriga.lab.topic import Topic, round_ends
from auriga.lab.verdict.claims import Claim, Listing

SHORT, LONG = 15, 30
"""The rounds of a race that is of a sensible length."""
SELDOM, OFTEN = 0.1, 0.33
"""Shares of races decided by an attack."""
MANY_WRECKS = 0.2
RARELY_USED = 0.01

Blow = Literal["damage", "dodge"]

_INCIDENTS = {
    "bumps": ("bump", N_("Bumps")),
    "crashes": ("crash", N_("Crashes")),
    "attacks": ("attack", N_("Attacks")),
    "wrecks": ("wreck", N_("Wrecks")),
}


class Starts(Outcomes):
    """The first place on the grid is the inside one (A6), unless the places are given by hand."""

    def claims(self) -> Iterator[Claim]:
        yield from super().claims()
        rounds = self.score.rounds
        text = _("Races are long, at {rounds} rounds: try fewer laps or a shorter spina.", rounds=written(rounds.value))
        yield Claim(_("Rounds a race"), rounds, "above", LONG, text)
        text = _("Races are short, at {rounds} rounds.", rounds=written(rounds.value))
        yield Claim(_("Rounds a race"), rounds, "below", SHORT, text)

    def place_name(self, place: int) -> str:
        return _("Grid place 1 (inside)") if self._is_inside(place) else super().place_name(place)

    def unfair(self, place: int, rate: str, fair: str) -> str:
        if self._is_inside(place):
            return _("The inside place wins {rate}, where {fair} would be fair.", rate=rate, fair=fair)
        return super().unfair(place, rate, fair)

    def _is_inside(self, place: int) -> bool:
        return place == 1 and not self.game.board.start.places


def until_won(match: Match) -> Match:
    """A17: up to the end of the round in which the first chariot finished."""
    won_in = next((step.round for step in match.steps if step.state.finishers), match.state.round)
    *steps, last = (step for step in match.steps if step.round <= won_in)
    over = replace(last.state, round=won_in, phase="over", waiting=())
    return Match(match.game, match.seed, [*steps, last._replace(state=over)])


def poses_passed(match: Match) -> object:
    """Where the chariots stood, by grid place, each time that one moved. Who drove them makes no difference."""
    grid = match.state.grid
    return [
        poses for poses, _steps in groupby([step.state.chariots[seat].pose for seat in grid] for step in match.steps)
    ]


class IncidentCounts(NamedTuple):
    events: Counter[str]
    harness: float
    """What the chariots have left, on average."""
    decided: Blow | None


class Incidents(Topic[IncidentCounts]):
    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.incidents = {key: Ratio() for key in _INCIDENTS}
        self._harness = Ratio()
        self._decided, self._by_damage = Rate(), Rate()

    @staticmethod
    def note(match: Match) -> IncidentCounts:
        harness = [chariot.harness for chariot in match.state.chariots]
        return IncidentCounts(Counter(map(type_of, match.events())), sum(harness) / len(harness), deciding_blow(match))

    def add(self, note: IncidentCounts) -> None:
        for key, (kind, _label) in _INCIDENTS.items():
            self.incidents[key].add(note.events[kind])
        self._harness.add(note.harness)
        self._decided.add(note.decided is not None)
        self._by_damage.add(note.decided == "damage")

    def sections(self) -> Iterator[Section]:
        stats = (Stat.of(key, _(label), self.incidents[key]) for key, (_kind, label) in _INCIDENTS.items())
        yield Section("incidents", _("Incidents a race"), tuple(stats))
        harness = Stat.of("harness_left", _("Harness left per chariot"), self._harness)
        decided = Stat.of("decided_by_attack", _("Decided by an attack"), self._decided)
        by_damage = Stat.of("decided_by_damage", _("Decided by an attack's damage"), self._by_damage)
        yield Section("toll", _("Wear and attacks"), (harness, decided, by_damage), "flat")

    def claims(self) -> Iterator[Claim]:
        field, crashes, wrecks = len(self.game.seats), self.incidents["crashes"], self.incidents["wrecks"]
        text = _(
            "The walls are hard to avoid: each chariot crashes {count} times a race.",
            count=written(crashes.value / field),
        )
        yield Claim(_("Crashes"), crashes, "above", field, text)
        text = _("Wrecks are common: {rate} of chariots end as one.", rate=written(wrecks.value / field, "rate"))
        yield Claim(_("Wrecks"), wrecks, "above", MANY_WRECKS * field, text)
        text = _("Wear hardly matters: chariots end with {points} harness points.", points=written(self._harness.value))
        yield Claim(_("Harness left per chariot"), self._harness, "above", int(self.game.options["harness"]) / 2, text)
        if field > 1:
            rate = written(self._decided.value, "rate")
            text = _("Attacks decide {rate} of races. To tame them, raise the rule attack_cost.", rate=rate)
            yield Claim(_("Decided by an attack"), self._decided, "above", OFTEN, text)
            text = _("Attacks seldom decide a race: {rate}.", rate=rate)
            yield Claim(_("Decided by an attack"), self._decided, "below", SELDOM, text)


def deciding_blow(match: Match) -> Blow | None:
    """What an attack had done to the last rival to lead, when the winner took the lead from it for good.

    It is `damage` if the rival was lame (A22), or was wrecked by an attack in that round; and `dodge` if it had
    braked or evaded in that round or the one before. This is an estimate: the rival might have lost anyway,
    and a leader that beats off its pursuers is not counted.
    """
    winner = Result.of(match).winner
    leaders = [match.game.standings(state)[0] for state in round_ends(match)]
    last_led = max((number for number, leader in enumerate(leaders, 1) if leader != winner), default=0)
    if winner is None or not last_led:
        return None
    rival, dodged = leaders[last_led - 1], False
    for step in takewhile(lambda step: step.round <= last_led + 1, match.steps):
        for event in step.events:
            match event:
                case events.HorsesHurt(seat, lamed=True) | events.Wrecked(seat, by=int()) if seat == rival:
                    return "damage"
                case events.Dodged(seat) if seat == rival and step.round >= last_led:
                    dodged = True
    return "dodge" if dodged else None


class Habits(Topic[Counter[str]]):
    """The share of moves that use each template and manoeuvre, and of plans that give each order."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._rules = Rulebook.of(game.options, game.templates)
        self._shares = {
            key: Ratio() for names in (_templates(self._rules), _manoeuvres(), _orders(self._rules)) for key in names
        }
        self._of_plans = set(_orders(self._rules))

    @staticmethod
    def note(match: Match) -> Counter[str]:
        uses: Counter[str] = Counter()
        for event in match.events():
            if isinstance(event, events.Moved):
                uses.update(("moves", f"{event.move.template}_{event.move.size}", event.manoeuvre))
                uses["brake"] += event.move.brake > 0
            elif isinstance(event, events.PlanShown):
                uses.update(("plans", _order_key(event.plan.order, event.plan.change)))
        return uses

    def add(self, note: Counter[str]) -> None:
        for key, share in self._shares.items():
            share.add(note[key], per=note["plans" if key in self._of_plans else "moves"])

    def sections(self) -> Iterator[Section]:
        for key, title, names in (
            ("templates", _("Templates, of all moves"), _templates(self._rules)),
            ("manoeuvres", _("Manoeuvres, of all moves"), _manoeuvres()),
            ("orders", _("Orders, of all plans"), _orders(self._rules)),
        ):
            yield Section(key, title, tuple(Stat.of(k, name, self._shares[k], "rate") for k, name in names.items()))

    def claims(self) -> Iterator[Claim]:
        listing = Listing(
            _("Hardly used, each in under 1% of moves: {names}."),
            _("Used in under 1% of moves by some fields, but not by all: {names}."),
        )
        for key, name in (_templates(self._rules) | _manoeuvres()).items():
            yield Claim(name, self._shares[key], "below", RARELY_USED, listing)


def _templates(rules: Rulebook) -> dict[str, str]:
    return {
        f"{kind}_{size}": words.template_name(kind, size)
        for kind, size in product(TEMPLATES, range(1, rules.top_speed + 1))
    }


def _manoeuvres() -> dict[str, str]:
    return {each: words.manoeuvre_name(each) for each in get_args(Manoeuvre)} | {"brake": _("with braking")}


def _orders(rules: Rulebook) -> dict[str, str]:
    return {_order_key(plan.order, plan.change): words.order_name(plan) for plan in every_plan(rules)}


def _order_key(order: str, change: int) -> str:
    return f"{order}_{abs(change)}" if change else order
