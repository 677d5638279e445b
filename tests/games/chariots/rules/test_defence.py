import pytest

from auriga.games.chariots.actions import Attack, Defend, Drive, Faction
from auriga.games.chariots.rules.damage import chance_of_wreck
from auriga.games.chariots.rules.defence import damage_odds
from tests.games.chariots.scenario import Scene, chariot, far, near

PLAIN, DRIVER, HEAVY = Faction(), Faction(driver=1), Faction(chariot=1)
MISS = (1, 1, 1, 6, 6)


def attacked(part="horses", attacker=PLAIN, y=-150, others=(), options=None, **sheet):
    field = chariot(180, faction=attacker), chariot(180, y, **sheet), *others
    return Scene(*field, phase="attack", **options or {}).act(Attack(1, part))


@pytest.mark.parametrize(
    ("answer", "end"),
    [
        (Defend("brake"), (120, -150, 0)),
        (Defend("evade", "left"), (180, -120, 0)),
        (Defend("evade", "right"), (180, -170, 0)),
    ],
)
def test_a20_a_dodge_moves_at_once_stops_harmlessly_and_costs_2_wear_and_a_point_of_speed(answer, end):
    scene = attacked().act(answer, *MISS)
    assert scene.told == ["dodge", "attack"]
    assert (scene.at(1), scene[1].harness, scene[1].speed, scene[1].next_speed) == (near(*end), 28, 3, 2)


def test_a20_a_defender_that_has_yet_to_move_keeps_its_planned_speed():
    assert attacked().act(Defend("brake"), *MISS).act(Drive()).event("move").move.size == 3


def test_a20_doing_nothing_takes_1d6_and_is_all_that_is_left_without_harness():
    scene = attacked(harness=1)
    assert scene.choices() == [Defend("nothing")]
    assert "takes 2 harness" in scene.refusal(Defend("brake"))
    assert "left or right" in scene.refusal(Defend("evade"))
    scene.act(Defend("nothing"), 5)
    assert (scene[1].horse_damage, scene[1].harness, scene.at(1)) == (5, 1, near(180, -150, 0))


@pytest.mark.parametrize(
    ("attacker", "defender", "dice", "damage"),
    [
        (PLAIN, PLAIN, (2, 6, 1, 3, 4), 2),
        (PLAIN, PLAIN, (5, 4, 1, 1, 5), 3),
        (PLAIN, PLAIN, (5, 4, 4, 4, 5), 0),
        (PLAIN, PLAIN, (5, 5, 5, 1, 6), 0),
        (DRIVER, PLAIN, (5, 5, 5, 1, 6), 5),
        (DRIVER, DRIVER, (5, 5, 5, 1, 6), 0),
        (PLAIN, DRIVER, (2, 6, 1, 3, 4), 1),
        (HEAVY, PLAIN, (2, 6, 1, 3, 4), 3),
        (HEAVY, PLAIN, MISS, 0),
        (HEAVY, HEAVY, (2, 6, 1, 3, 4), 2),
        (PLAIN, HEAVY, (2, 6, 1, 3, 4), 2),
    ],
)
def test_a21_the_dice_are_rolled_even_if_the_defender_gets_out_of_reach(attacker, defender, dice, damage):
    scene = attacked(attacker=attacker, faction=defender).act(Defend("brake"), *dice)
    blow = scene.event("attack")
    assert (scene[1].horse_damage, blow.damage, blow.attack_dice + blow.defence_dice) == (damage, damage, dice)


def test_a20_a_heavier_attacker_adds_to_the_1d6_but_a_better_driver_does_not():
    assert attacked(attacker=HEAVY).act(Defend("nothing"), 6).event("horses").lamed
    assert attacked(attacker=DRIVER).act(Defend("nothing"), 6)[1].horse_damage == 6


@pytest.mark.parametrize(
    ("attacker", "defender", "counts"),
    [
        (PLAIN, PLAIN, [3029, 1895, 1392, 891, 446, 123, 0]),
        (DRIVER, PLAIN, [1433, 2176, 1719, 1234, 763, 360, 91]),
        (PLAIN, DRIVER, [4924, 1392, 891, 446, 123, 0, 0]),
    ],
)
def test_a21_worked_example_of_all_7776_rolls(attacker, defender, counts):
    odds = damage_odds(Scene(chariot()).circus.rules, attacker, defender, dodges=True)
    assert [round(odds.get(damage, 0) * 7776) for damage in range(7)] == counts


@pytest.mark.parametrize(("die", "left"), [(5, 3), (4, 4)])
def test_a23_worked_example_of_a_wheel_at_6_that_takes_2(die, left):
    assert attacked("car", wheels=(10, 6)).act(Defend("nothing"), 2, die)[1].wheels == (10, left)


@pytest.mark.parametrize("crack_damage", [1, 3])
@pytest.mark.parametrize("wheel", [3, 4, 5, 6])
def test_a23_the_chance_of_a_wreck_is_the_share_of_the_rolls_that_give_one(wheel, crack_damage):
    def scene():
        return attacked("car", options={"crack_damage": crack_damage}, wheels=(10, wheel))

    wrecks = sum(not scene().act(Defend("nothing"), 2, die)[1].is_running for die in range(1, 11))
    assert chance_of_wreck(scene().circus.rules, wheel, 2) == pytest.approx(wrecks / 10)


def test_a23_the_wheel_hit_is_the_one_that_was_nearer_the_attacker():
    assert attacked("car", y=-250).act(Defend("evade", "right"), 6, 1, 1, 4, 1, 1)[1].wheels == (8, 10)


def test_a23_the_d10_can_wreck_a_chariot_which_is_cleared_and_loses_its_move():
    scene = attacked("car", wheels=(10, 3), others=[far()]).act(Defend("nothing"), 2, 2)
    assert scene.told == ["attack", "wheel", "wreck"]
    assert (scene.event("wreck").by, scene.race.poses()[1], scene.race.to_act) == (0, None, (2,))


@pytest.mark.parametrize(("wrecks", "told"), [("clear", ["move"]), ("stay", ["move", "bump"])])
def test_a23_a_wreck_may_stay_as_an_obstacle(wrecks, told):
    scene = attacked("car", wheels=(10, 1), others=[chariot(0, -150)], options={"wrecks": wrecks})
    assert scene.act(Defend("nothing"), 1).act(Drive()).told == told
    assert Attack(1, "car") not in scene.choices()
