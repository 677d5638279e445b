"""What the tracks for people were designed to do. `bench/karts_tracks.py` has the full figures."""

from collections import Counter

import pytest

from auriga.games.karts.board.pieces import LANES
from auriga.games.karts.box import BOX
from bench.karts_tracks import FEATURES, races, tally


def totals(track):
    return sum(map(tally, races(track, [BOX.bots["bot"]] * 4, range(10))), Counter())


def busiest_lane(total):
    return max(total["lane", lane] for lane in LANES) / total["moves"]


@pytest.mark.parametrize("track", ["parkland", "ravine", "serpentine"])
def test_no_lane_has_most_of_the_moves_and_every_feature_is_met(track):
    total = totals(track)
    assert busiest_lane(total) < 0.45
    assert [feature for feature in FEATURES if total[feature] < 5] == []


def test_the_same_measures_find_the_oval_wanting():
    total = totals("oval")
    assert (busiest_lane(total) > 0.7, total["skids"]) == (True, 0)
