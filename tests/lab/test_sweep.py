import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from auriga.core.errors import BadInput
from auriga.core.i18n import speaking
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race
from auriga.lab.sweep import Sweep
from tests.geometry.floors import ELL
from tests.lab.designs import arena, design, head_start


def varied(wish):
    return Sweep(design(), [wish]).reports[-1].design


def raced(*reports):
    with Pool(jobs=1) as pool:
        race(reports, range(5, 7), pool)


@pytest.mark.parametrize(
    ("wish", "read", "value"),
    [
        ("laps=2", lambda d: d.board.laps, 2),
        ("Table.Length = 1,5 m; 1,6 m", lambda d: d.board.table.length, 1600),
        ("table.width=70cm,3ft", lambda d: d.board.table.width, 914.4),
        ("table.corner-radius=200", lambda d: d.board.table.corner_radius, 200),
        ("spina_radius=30,60", lambda d: d.board.spina.radius, 60),
        ("spina.length=500", lambda d: d.board.spina.sections, (500,)),
        ("spina.angle=-3", lambda d: d.board.spina.angle, -3),
        ("spina.far_radius=6cm", lambda d: d.board.spina.radii, (40, 60)),
        ("start.stagger=2cm", lambda d: d.board.start.stagger, 20),
        ("direction=clockwise", lambda d: d.board.sense, -1),
        ("spina.length=0", lambda d: d.board.spina.sections, ()),
        ("chariot.length=30", lambda d: (d.templates.chariot.length, d.templates.chariot.horses), (30, 18)),
        ("chariot.width=20", lambda d: d.templates.chariot.width, 20),
        ("templates.width=10", lambda d: d.templates.width, 10),
        ("templates.straights=50", lambda d: d.templates.straights, (50, 100, 150, 200, 250, 300)),
        ("templates.curve_radii.6=400", lambda d: d.templates.curve_radii[4:], (350, 400)),
        ("key.slide=25", lambda d: d.templates.key.slide, 25),
        ("key.arms.2=45°", lambda d: d.templates.key.arms, (15, 45)),
        ("shunts=off,on", lambda d: d.game.options["shunts"], True),
        ("key=arms", lambda d: d.game.options["key"], "arms"),
        ("seats=3", lambda d: d.kinds, ("easy",) * 3),
    ],
)
def test_any_size_or_rule_can_be_varied(wish, read, value):
    assert read(varied(wish)) == value


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        (["spina.raduis=40"], "Did you mean 'spina.radius'"),
        (["laps"], "KEY=V1,V2"),
        (["laps="], "at least one"),
        (["laps=0"], "--vary laps: '0' is out of range"),
        (["spina.radius=4,5cm,6cm"], "ambiguous"),
        (["laps=2", "LAPS=3"], "twice"),
        (["laps=1,2,3,4,5,6,7,8,9", "seats=1,2,3,4,5,6,7,8"], "72 variations"),
    ],
)
def test_a_wrong_wish_is_refused_with_the_reason(wishes, words):
    with pytest.raises(BadInput, match=words):
        Sweep(design(), wishes)


@given(
    st.sampled_from(["laps", "spina.radius", "chariot.width", "key.arms.1", "shunts", ""]),
    st.text("0159,;. cm-=é", max_size=12),
)
def test_only_bad_input_escapes(key, values):
    with suppress(BadInput):
        assert Sweep(design(), [f"{key}={values}"]).reports


def test_each_variation_races_the_same_seeds_as_it_would_alone():
    sweep, alone = Sweep(design(), ["laps=1,2", "shunts=off,on"]), Report(design(arena(laps=2), shunts=True))
    raced(*sweep.reports)
    raced(alone)
    assert sweep.labels() == ["1 · off", "1 · on", "2 · off", "2 · on"]
    assert sweep.as_json()["variations"][3] == {"values": {"laps": 2, "shunts": True}} | alone.as_json()


def test_a_sweep_of_the_advanced_game_compares_the_qualities():
    basic, advanced = Sweep(design(), ["horses_extra=10"]), Sweep(design(factions=True), ["horses_extra=10"])
    raced(*basic.reports, *advanced.reports)
    assert "Wins from grid place 1" in basic.headlines()
    added = advanced.headlines().keys() - basic.headlines().keys()
    assert added
    assert added <= {f"Wins with {quality} 2" for quality in ("driver", "horses", "chariot", "harness")}


def test_a_sweep_names_the_most_favoured_place():
    sweep = Sweep(design(head_start(1, 600)), ["laps=1"])
    raced(*sweep.reports)
    assert [stat.with_remark for stat in sweep.headlines()["Wins from the best grid place"]] == ["100%, place 2"]


def test_a_variation_that_cannot_be_raced_keeps_its_row():
    sweep = Sweep(design(), ["spina.length=1300,700"])
    raced(*sweep.reports)
    with speaking("es"):
        stuck, fine = csv.DictReader(io.StringIO(sweep.csv()))
    assert (stuck["raceable"], stuck["games"], stuck["rounds"]) == ("false", "0", "")
    assert stuck["problems"].startswith("The narrowest gap is 10 mm")
    assert float(fine["rounds.low"]) <= float(fine["rounds"]) == sweep.reports[1].stats()["rounds"].estimate.value
    assert [stat.label for stat in sweep.headlines()["Rounds a race"] if stat.estimate] == ["700"]
    assert sweep.chart().shapes


@pytest.mark.parametrize("key", ["table.width", "spina.radius", "spina.length"])
def test_a_shape_that_is_given_by_its_outline_has_no_size_to_vary(key):
    with pytest.raises(BadInput, match=f"so it has no {key}"):
        Sweep(design(ELL), [f"{key}=500"])
