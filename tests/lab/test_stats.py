from random import Random

import pytest

from auriga.core.i18n import speaking
from auriga.lab.figures import Stat
from auriga.lab.stats import Rate, Ratio, significant


def ratio_of(amounts, pers=None):
    ratio = Ratio()
    for amount, per in zip(amounts, pers or [1] * len(amounts), strict=True):
        ratio.add(amount, per)
    return ratio


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_rate_has_wilsons_interval(hits, tries, low, high):
    assert Rate(hits, tries).estimate[1:] == pytest.approx((low, high), abs=1e-4)


def test_the_binomial_test_is_exact():
    assert Rate(9, 10).p_value_above(0.5) == pytest.approx(11 / 1024)
    assert Rate(1, 10).p_value_two_sided(0.5) == pytest.approx(22 / 1024)


@pytest.mark.parametrize(("races", "student"), [(2, 12.706), (3, 4.303), (10, 2.262), (30, 2.045), (1000, 1.962)])
def test_a_mean_has_students_interval(races, student):
    value, _low, high = ratio_of([races] + [0] * (races - 1)).estimate  # Its mean and standard error are both 1.
    assert (value, high - value) == pytest.approx((1, student), abs=1e-3)


def test_intervals_hold_the_truth_95_times_in_100_even_when_moves_in_a_race_go_together():
    random, held = Random(1), 0
    for _sample in range(1000):
        moves = [random.randint(60, 120) for _race in range(40)]
        _value, low, high = ratio_of([count * random.uniform(0, 0.6) for count in moves], moves).estimate
        held += low <= 0.3 <= high
    assert 930 <= held <= 970


def test_what_was_never_seen_may_still_be_rare():
    assert ratio_of([0] * 100).estimate == pytest.approx((0, 0, 0.0369), abs=1e-4)


def test_a_fair_grid_is_called_unfair_in_no_more_than_one_report_in_twenty():
    random, accused = Random(2), 0
    for _report in range(400):
        winners = [random.randrange(8) for _race in range(60)]
        accused += any(significant([Rate(winners.count(n), 60).p_value_two_sided(1 / 8) for n in range(8)]))
    assert 0 < accused <= 20


def test_a_figure_is_written_in_the_readers_language_and_is_never_below_zero():
    stat = Stat.of("crashes", "", ratio_of([0, 0, 0, 10]))
    assert stat.with_interval == "2.5 (0.0 to 10.5)"
    with speaking("es"):
        assert stat.value == "2,5"


def test_no_races_give_no_value_and_one_gives_no_interval():
    assert Stat.of("wins", "", Rate()).as_json() == {"rate": None, "low": None, "high": None}
    assert Stat.of("rounds", "", ratio_of([25])).with_interval == "25.0"
