"""Each topic on races whose story is written out, so that the right figures are known."""

from collections import Counter
from types import SimpleNamespace

import pytest

from auriga.core.game import Outcome
from auriga.core.match import Match, Step
from auriga.core.values import type_of
from auriga.games.chariots import events
from auriga.games.chariots.actions import Faction, Plan
from auriga.games.chariots.rules.factions import full_factions
from auriga.games.registry import open_box
from auriga.geometry.path import Move
from auriga.geometry.pose import Pose
from auriga.lab.batch import Result
from auriga.lab.chariots.factions import Factions, deal
from auriga.lab.chariots.topics import Habits, Starts, deciding_blow
from auriga.lab.event_counts import EventCounts
from auriga.lab.general import Contest, Outcomes
from auriga.lab.verdict.claims import verdict
from tests.lab.designs import design

HERE = Pose(0, 0, 0)


def story(*rounds, happenings=None, ended="finish"):
    """A match whose state after each round is just each seat's progress."""

    def standings(state):
        return tuple(sorted(range(len(state)), key=lambda seat: -state[seat]))

    game = SimpleNamespace(
        seats=rounds[0],
        standings=standings,
        progress=lambda state, seat: state[seat],
        round=lambda state: len(rounds),
        outcome=lambda state: Outcome(ended, None if ended == "limit" else standings(state)[0], standings(state)),
    )
    steps = [Step(n, 0, None, (), (happenings or {}).get(n, ()), state) for n, state in enumerate(rounds, 1)]
    return Match(game, 1, [Step(1, None, None, (), (), (0,) * len(rounds[0])), *steps])


def figures(topic):
    return {
        (section.key, stat.key): stat.estimate and stat.estimate.value
        for section in topic.sections()
        for stat in section.stats
    }


def findings(topic):
    return verdict(list(topic.claims())).findings


def test_lead_changes_overtakes_and_margin():
    note = Contest.note(story((0.3, 0.2, 0.1), (0.4, 0.5, 0.3), (0.8, 0.6, 0.7), (1.0, 0.7, 0.875)))
    assert note == (2, 3, pytest.approx(0.5), False)


def test_a_race_with_no_finish_has_no_margin_and_no_halfway_verdict():
    assert Contest.note(story((0.1, 0.2), (0.2, 0.3), ended="limit")) == (0, 0, None, None)


def test_wins_count_for_the_grid_place_and_not_the_seat():
    outcomes = Outcomes(design().game)
    outcomes.add((Result(1, 20, (0, 1), 0, "finish"), (1, 0)))
    outcomes.add((Result(2, 30, (1, 0), 1, "last_running"), (0, 1)))
    outcomes.add((Result(3, 40, (1, 0), None, "limit"), (0, 1)))
    found = figures(outcomes)
    assert [found["win_rate_by_place", place] for place in "12"] == [0, 1]
    assert (found["race", "rounds"], found["race", "finished"]) == (30, pytest.approx(1 / 3))


@pytest.mark.parametrize(
    ("races", "said"), [(200, ["The inside place wins 40%, where 25% would be fair."]), (20, [])], ids=["many", "few"]
)
def test_a_finding_needs_a_sample_that_supports_it(races, said):
    starts = Starts(design(kinds=["easy"] * 4).game)
    for winner in (0, 0, 1, 2, 3) * (races // 5):
        starts.add((Result(1, 20, (winner, *({0, 1, 2, 3} - {winner})), winner, "finish"), (0, 1, 2, 3)))
    assert findings(starts) == said


def test_a_better_bot_that_always_starts_first_is_not_blamed_on_the_grid():
    outcomes = Outcomes(design(kinds=["bot", "easy"]).game)
    for _race in range(50):
        outcomes.add((Result(1, 20, (0, 1), 0, "finish"), (0, 1)))
    assert [text.split(" win")[0] for text in findings(outcomes)] == ["Seats played by bot", "Seats played by easy"]


def test_a_mean_finish_is_never_better_than_first_or_worse_than_last():
    outcomes = Outcomes(design().game)
    for ranking in ((0, 1), (1, 0), (0, 1)):
        outcomes.add((Result(1, 20, ranking, ranking[0], "finish"), (0, 1)))
    places = next(section for section in outcomes.sections() if section.key == "finish_by_place")
    assert places.stats[0].estimate == pytest.approx((4 / 3, 1, 2))


def happenings_in(game):
    topic = EventCounts(game)
    topic.add(Counter())
    return next(topic.sections())


@pytest.mark.parametrize("name", ["karts", "robots", "road"])
def test_readers_get_the_telling_events_by_name_and_json_gets_all(name):
    game = open_box(name).set_up(["easy"] * 2)
    section = happenings_in(game)
    names = {type_of(kind): label for kind, label in game.telling_events.items()}
    assert {stat.key: stat.label for stat in section.shown} == names
    assert len(section.as_json()["events"]) == len(game.event_types)


def test_a_new_game_shows_every_event_as_it_is_saved(dash):
    game = dash.set_up(["random"] * 2)
    assert [stat.label for stat in happenings_in(game).shown] == [type_of(each) for each in game.event_types]


def dodge(seat):
    return events.Dodged(seat, "brake", None, HERE, HERE, 2)


@pytest.mark.parametrize(
    ("happenings", "blow"),
    [
        ({}, None),
        ({4: [dodge(0)]}, "dodge"),
        ({3: [dodge(0)]}, "dodge"),
        ({2: [dodge(0)]}, None),
        ({5: [dodge(0)]}, None),
        ({4: [dodge(1)]}, None),
        ({3: [dodge(0)], 4: [events.Wrecked(0, HERE, 1)]}, "damage"),
        ({4: [events.Wrecked(0, HERE, None)]}, None),
        ({2: [events.HorsesHurt(0, 7, 7, True)]}, "damage"),
        ({2: [events.HorsesHurt(0, 3, 3, False)]}, None),
        ({5: [events.HorsesHurt(0, 7, 7, True)]}, None),
    ],
)
def test_an_attack_decides_only_if_it_hit_the_leader_before_it_lost_the_lead(happenings, blow):
    lost_in_round_4 = (0.2, 0.1), (0.4, 0.3), (0.6, 0.5), (0.7, 0.8), (0.9, 1.0)
    assert deciding_blow(story(*lost_in_round_4, happenings=happenings)) == blow


def test_templates_and_manoeuvres_are_shares_of_moves_and_orders_of_plans():
    def moved(move, manoeuvre):
        return events.Moved(0, HERE, HERE, move, 1, manoeuvre, 0, 0, None)

    driven = [moved(Move("straight", 3), "keep_line")] * 3 + [moved(Move("curve", 2, "left", brake=1), "skid")]
    planned = [events.PlanShown(0, plan, 3, 0) for plan in (Plan("curve"), Plan("straight", "whip", 2))]
    habits = Habits(design().game)
    habits.add(Habits.note(story((1,), happenings={1: driven + planned})))
    assert {key: share for (_section, key), share in figures(habits).items() if share} == {
        "straight_3": 0.75,
        "curve_2": 0.25,
        "keep_line": 0.75,
        "skid": 0.25,
        "brake": 0.25,
        "hold": 0.5,
        "whip_2": 0.5,
    }


def test_every_faction_that_spends_its_points_is_dealt():
    game, seen = design(kinds=["easy"] * 4, factions=True).game, set()
    for seed in range(40):
        deal(match := Match(game, seed))
        assert match.state.phase == "plan"
        seen |= {chariot.faction for chariot in match.state.chariots}
    assert seen == set(full_factions(game.circus.rules))
    assert len(seen) == 19


def test_win_rate_by_faction_and_by_quality():
    factions = Factions(design(factions=True).game)
    for winner in [0] * 45 + [1] * 5 + [None] * 7:
        factions.add(((Faction(driver=2, horses=2), Faction(horses=2, harness=2)), winner))
    found = figures(factions)
    assert [found["win_rate_by_faction", key] for key in ("2200", "0202", "1111")] == [0.9, 0.1, None]
    assert [found["win_rate_by_quality", key] for key in ("driver", "horses", "chariot")] == [0.9, 0.5, None]
    assert "The faction of driver 2, horses 2 wins 90%, where 50% would be fair." in findings(factions)
    assert not list(Factions(design().game).sections())
