"""What the clips of a race show, and when."""

from itertools import product

import pytest

from auriga.core.values import replace
from auriga.games.chariots import events
from auriga.games.chariots.actions import Attack, Defend, Drive, Faction, Plan
from auriga.games.chariots.display.clips import dice
from auriga.games.chariots.display.clips.effects import callout
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.chariots.display.dolphins import dolphins
from auriga.games.chariots.display.models.chariot import Condition, chariot_art
from auriga.games.chariots.rules.defence import dice_damage
from auriga.geometry.templates import USUAL_CHARIOT
from auriga.scene.shapes import Bounds, Placed
from tests.games.chariots.scenario import STANDARD, Scene, chariot, far
from tests.window import texts_in


def played(scene, action, *rolls):
    before, display = scene.game.view(scene.race, None), ChariotsDisplay(scene.game)
    scene.act(action, *rolls)
    return display.animate(before, scene.game.view(scene.race, None), scene.events)


def words(clip, moment=None):
    return [text.text for text in texts_in(clip.frame(clip.still if moment is None else moment).shapes) if text.text]


def figures(clip, moment):
    return {shape.figure for shape in clip.frame(moment).shapes if isinstance(shape, Placed)}


def sounds(clips):
    return {cue.sound for clip in clips for cue in clip.cues}


def is_close(clip):
    return clip.frame(clip.still).bounds.width < STANDARD.table.length / 2


def fight(**sheet):
    attacker = chariot(180, -200, faction=Faction(driver=1, chariot=1))
    return Scene(attacker, chariot(180, -150, **sheet), far(), phase="attack", factions=True)


def test_an_attack_is_seen_close_and_its_dice_land_before_the_sum_and_the_damage():
    scene = fight()
    (challenge,) = played(scene, Attack(1, "horses"))
    _dodge, roll, blow = played(scene, Defend("brake"), 6, 5, 1, 4, 2)
    assert all(clip.frame(1).bounds.holds((180, -150)) and is_close(clip) for clip in (challenge, roll, blow))
    assert challenge.holds
    assert "damage" not in words(roll, roll.caption_from - 0.01)
    assert roll.side is None
    assert " ".join(words(roll)).endswith("6 attack − 4 defence + 1 better driver + 1 heavier = 4 damage")
    assert "Horses −4" in words(blow)
    hurt = chariot_art(USUAL_CHARIOT, 1, Condition(horses=1), None)
    assert (hurt in figures(blow, 0), hurt in figures(blow, 1)) == (False, True)
    assert sounds([roll, blow]) == {"dice", "whip"}


def test_the_sum_that_is_spelt_out_is_the_damage_of_every_roll():
    rules, faces = fight().circus.rules, range(1, 7)
    blow = events.Attacked(0, 1, "car", "brake", (0, 0), (), (), None, 0, 0)
    for a, b, c, d, (better, edge) in product(faces, faces, faces, faces, ((None, 0), (0, 1), (1, -1))):
        damage = dice_damage((a, b, 1), (c, d), edge)
        roll = replace(blow, attack_dice=(a, b, 1), defence_dice=(c, d), better_driver=better, damage=damage)
        *terms, total = dice.sum_of_blow(rules, roll)
        assert sum(-term.value if term.sign == "−" else term.value for term in terms) == total.value
        assert max(total.value, 0) == damage


def test_a_wheel_s_own_die_is_not_given_away_by_the_blow_before_it():
    scene = fight(wheels=(10, 4))
    scene.act(Attack(1, "car"))
    _roll, blow, check, crack, wreck = played(scene, Defend("nothing"), 2, 9)
    assert ("Wheel −3" in words(blow), "d10" in blow.caption, blow.side) == (True, False, None)
    assert " ".join(words(check)).endswith("9 d10 > 1 left in the wheel → −1 it cracks")
    assert ("Cracked: −1" in words(crack), "Wrecked!" in words(wreck)) == (True, True)


def test_the_camera_goes_close_for_a_crash_and_for_a_person_but_not_for_a_bot_s_plain_move():
    crash = played(Scene(chariot(800, speed=4), far()), Drive(), 1)
    assert all(map(is_close, crash))
    assert {"hooves", "crash", "dice"} <= sounds(crash)
    assert [is_close(*played(Scene(chariot(100), people=people), Drive())) for people in ([], [0])] == [False, True]


def test_a_chariot_is_in_view_all_the_way_to_its_crash():
    run, crash, *_damage = played(Scene(chariot(600, speed=6), far()), Drive(), 1)
    assert run.frame(0).bounds.holds((570, -200))
    assert run.frame(1).bounds == crash.frame(1).bounds


def test_a_blow_at_the_car_reaches_a_rival_that_has_swerved_away():
    scene = fight()
    scene.act(Attack(1, "car"))
    blow = played(scene, Defend("evade", "left"), 6, 5, 1, 4, 2, 1)[2]
    attacker = chariot_art(USUAL_CHARIOT, 0, Condition(), None)
    heights = [
        shape.at[1]
        for step in range(21)
        for shape in blow.frame(step / 20).shapes
        if getattr(shape, "figure", None) is attacker
    ]
    assert max(heights) == pytest.approx(scene[1].pose.y - USUAL_CHARIOT.width, abs=5)
    assert heights[-1] == -200


@pytest.mark.parametrize("top", [20, 40, 200])
def test_words_over_a_chariot_rise_as_far_as_the_view_allows_and_never_sink_onto_it(top):
    view = Bounds(-250, -200, 250, top)
    (plate,) = callout("Wheel −4", "#d02f1d", (0, 0), 0, view, 0.5, 1.5)
    assert 0 < plate.at[1] <= top - 15


def test_the_horses_gallop_and_leave_tracks():
    scene = Scene(chariot(100))
    (move,) = played(scene, Drive())
    gaits = {chariot_art(USUAL_CHARIOT, 0, Condition(), gait) for gait in range(6)}
    assert gaits <= set().union(*(figures(move, step / 40) for step in range(40)))
    left, right = ChariotsDisplay(scene.game).tracks(scene.events)
    assert {left, right} <= set(move.frame(1).shapes)
    assert left.points[-1][1] + right.points[-1][1] == pytest.approx(-400)


def test_the_plans_are_turned_over_together():
    scene = Scene(chariot(), far(), phase="plan").act(Plan("curve", "slow", -1))
    (reveal,) = played(scene, Plan("straight", "urge"))
    shown = [[order in words(reveal, step / 20) for order in ("slow −1", "urge")] for step in range(21)]
    assert {tuple(each) for each in shown} == {(False, False), (True, True)}
    assert reveal.side is None, "the sheets would give the plans away"


@pytest.mark.parametrize(("leader_s_laps", "dives"), [(0, True), (1, False)])
def test_a_dolphin_dives_when_the_leader_completes_a_lap(leader_s_laps, dives):
    _move, lap = played(Scene(chariot(-100), far(laps=leader_s_laps)), Drive())
    assert set(dolphins(STANDARD, 0 if dives else 1)) <= set(lap.frame(0).shapes)
    assert set(dolphins(STANDARD, 1)) <= set(lap.frame(1).shapes)
    assert ("bell" in sounds([lap])) == dives


def test_the_winner_is_crowned_and_the_race_ends_with_the_banners_of_the_first_three():
    scene = Scene(chariot(-100, laps=2), chariot(-100, -300, laps=2), far(), far(2))
    _move, crowning = played(scene, Drive())
    assert ("Red wins!" in words(crowning), sounds([crowning])) == (True, {"fanfare", "cheer"})
    assert "1" not in words(crowning)
    assert "2nd" in words(played(scene, Drive())[-1])
    podium = played(scene.act(Drive()), Drive())[-1]
    assert words(podium)[-6:] == ["I", "Red", "II", "Blue", "III", "Green"]
