"""The verdict on wins that are written out, or drawn at a known rate."""

from random import Random

import pytest

from auriga.lab.stats import Rate
from auriga.lab.verdict.claims import Claim, verdict
from auriga.lab.verdict.power import missable_rate


def claims(wins):
    rates = (Rate(count, sum(wins)) for count in wins)
    return [Claim(f"Place {n}", rate, "either", 1 / len(wins), f"{n} is unfair.", n) for n, rate in enumerate(rates)]


def judged(**fields):
    pooled = [sum(counts) for counts in zip(*fields.values(), strict=True)]
    return verdict(claims(pooled), {name: claims(wins) for name, wins in fields.items()})


def test_a_finding_needs_no_field_to_be_significant_alone():
    assert judged(weak=(60, 40)) == ([], [], [])
    assert judged(weak=(60, 40), strong=(60, 40)) == (["0 is unfair.", "1 is unfair."], [], [0])


@pytest.mark.parametrize("strong", [(45, 55), (10, 90)], ids=["significant together", "cancelling out"])
def test_what_the_fields_disagree_on_is_unsettled(strong):
    findings, unsettled, favoured = judged(weak=(90, 10), strong=strong)
    assert (findings, favoured) == ([], [])
    assert unsettled[0] == f"Place 0: over or under 50%? It depends on who plays: weak 90%; strong {strong[0]}%."


def test_fields_that_differ_only_by_luck_or_have_not_raced_unsettle_nothing():
    assert judged(weak=(55, 45), strong=(45, 55)) == ([], [], [])
    assert judged(weak=(90, 10), strong=(0, 0)).favoured_places == [0]


def reports(rate, count):
    random, weights = Random(1), [rate, *[(1 - rate) / 3] * 3]
    for _report in range(count):
        winners = {name: random.choices(range(4), weights, k=30) for name in ("a", "b", "c")}
        yield judged(**{name: [each.count(place) for place in range(4)] for name, each in winners.items()})


def test_a_bias_is_found_nine_times_in_ten_from_the_rate_that_could_be_missed():
    rate = missable_rate(4, (30, 30, 30))
    assert sum(0 in each.favoured_places for each in reports(rate, 300)) >= 270
    assert sum(0 in each.favoured_places for each in reports(rate - 0.06, 300)) < 270


def test_a_fair_grid_is_seldom_accused():
    assert sum(bool(each.findings) for each in reports(0.25, 400)) <= 20
