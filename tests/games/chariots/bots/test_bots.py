from itertools import islice
from random import Random

import pytest

from auriga.core.bots import act_for_bot, ask, play_out
from auriga.core.dice import Dice
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import replace, type_of
from auriga.games.chariots.actions import Attack, Defend, Drive, NameManoeuvre, Pass, Plan
from auriga.games.chariots.box import BOX
from auriga.games.chariots.game import Chariots
from auriga.geometry.arena.model import DIRECTIONS, Arena, Spina, Table
from auriga.geometry.templates import TEMPLATES_FORMAT, USUAL_CHARIOT, scaled_set
from bench.arenas import generated
from tests.games.chariots.scenario import CURVE, STANDARD, Scene, chariot, far
from tests.geometry.floors import HORSESHOE

ODD_ARENAS = [
    Arena("oval", 2, Table(1800, 900, 450), Spina(60, (900,))),
    Arena("narrow", 1, Table(1500, 340), Spina(20, (1000,))),
    Arena("round", 2, Table(1000, 1000, 500), Spina(100, ())),
    Arena("post", 3, Table(900, 900), Spina(5, ())),
    Arena("tall", 2, Table(700, 1500), Spina(40, (200,))),
    Arena("tight", 1, Table(1000, 700), Spina(50, (700,))),
]


def raced(game, seed=1):
    return play_out(Match(game, seed), [BOX.bots[seat.kind] for seat in game.seats])


def count(match, kind):
    return sum(type_of(event) == kind for event in match.events())


def choice(scene, kind="bot"):
    return BOX.bots[kind](scene.game, scene.view(), Random(0))


@pytest.mark.parametrize(
    ("kind", "arena", "most"),
    [
        ("easy", "standard", 36),
        ("bot", "minimus", 19),
        ("bot", "standard", 25),
        ("expert", "minimus", 18),
        ("expert", "standard", 24),
        ("expert", "maximus", 19),
    ],
)
def test_alone_a_bot_finishes_in_time_without_a_crash(kind, arena, most):
    match = raced(BOX.set_up([kind], arena))
    assert (match.outcome.ended, count(match, "crash")) == ("finish", 0)
    assert match.state.round <= most


@pytest.mark.parametrize("arena", ODD_ARENAS, ids=lambda arena: arena.name)
def test_bots_get_round_any_arena(arena):
    assert raced(Chariots(arena, team_seats(["bot", "bot"]))).outcome.ended == "finish"


@pytest.mark.parametrize("arena", [HORSESHOE, *islice(generated(), 3)], ids=lambda arena: arena.name)
def test_bots_drive_an_arena_that_they_have_never_seen(arena):
    match = raced(Chariots(replace(arena, laps=1), team_seats(["bot", "bot"])))
    assert (match.outcome.ended, count(match, "crash")) == ("finish", 0)
    sides = {step.action.side for step in match.steps if isinstance(step.action, Drive)}
    assert ("left" if arena.sense > 0 else "right") in sides


def test_a_bot_is_as_quick_clockwise():
    standard = BOX.set_up(["bot"]).board
    rounds = [raced(Chariots(replace(standard, direction=way), team_seats(["bot"]))).state.round for way in DIRECTIONS]
    assert abs(rounds[0] - rounds[1]) <= 1


def test_bots_drive_a_set_for_other_miniatures(tmp_path):
    (path := tmp_path / "small.toml").write_text("[chariot]\nlength = 36\nwidth = 24")
    match = raced(Chariots(ODD_ARENAS[0], team_seats(["bot"]), None, TEMPLATES_FORMAT.load(path)))
    assert (match.outcome.ended, count(match, "crash")) == ("finish", 0)


def test_a_full_field_races_cleanly_and_overtakes():
    matches = [raced(BOX.set_up(["bot"] * 8), seed) for seed in range(3)]
    assert {match.outcome.ended for match in matches} == {"finish"}
    assert sum(count(match, "bump") for match in matches) < sum(count(match, "move") for match in matches) / 10
    assert all(match.outcome.ranking != match.state.grid for match in matches)


def test_bots_keep_to_every_house_rule():
    options = {"factions": True, "tabletop": True, "key": "arms", "shunts": True, "wrecks": "stay", "attack_cost": 1}
    match = raced(BOX.set_up(["expert", "bot", "bot", "easy"], "minimus", options))
    assert match.outcome.ended == "finish"
    assert {sum(each.faction.qualities) for each in match.state.chariots} == {4}


@pytest.mark.parametrize("kind", ["bot", "expert"])
def test_a_bot_slows_for_a_turn_that_it_cannot_take(kind):
    assert choice(Scene(chariot(450, speed=6), phase="plan"), kind).change < 0


@pytest.mark.parametrize("kind", ["easy", "bot", "expert"])
def test_a_bot_goes_round_a_chariot_in_its_way(kind):
    scene = Scene(chariot(-400), chariot(-250))
    assert scene.act(choice(scene, kind)).told == ["move"]


def test_a_bot_spends_its_last_harness_to_finish_but_not_before():
    last_straight = chariot(-310, speed=3, laps=2, harness=3)
    assert choice(Scene(last_straight, phase="plan")) == Plan("straight", "whip", 2)
    assert choice(Scene(replace(last_straight, laps=0, speed=4), phase="plan")).order != "whip"


def test_a_bot_attacks_the_part_that_is_about_to_give():
    assert choice(Scene(chariot(), chariot(0, -150, wheels=(10, 2)), phase="attack")) == Attack(1, "car")
    assert choice(Scene(chariot(), chariot(0, -150, horse_damage=5), phase="attack")) == Attack(1, "horses")


def test_a_bot_pays_nothing_to_attack_a_chariot_that_it_has_lapped():
    assert choice(Scene(chariot(100, laps=1), chariot(100, -150), phase="attack", attack_cost=1)) == Pass()


def test_a_bot_dodges_to_save_a_wheel_and_takes_a_blow_that_cannot_matter():
    def answer(part, **sheet):
        return choice(Scene(chariot(), chariot(0, -150, **sheet), far(), phase="attack").act(Attack(1, part)))

    assert answer("car", wheels=(10, 4)) != Defend("nothing")
    assert answer("horses", horse_damage=7) == Defend("nothing")


@pytest.mark.parametrize("manoeuvre", ["keep_line", "change_line", "skid"])
def test_the_expert_s_hint_keeps_to_whatever_the_player_named(manoeuvre):
    scene = Scene(chariot(600, plan=CURVE), phase="name", tabletop=True).act(NameManoeuvre(manoeuvre, "right"))
    drive = choice(scene, "expert")
    assert isinstance(drive, Drive)
    assert scene.game.step(scene.race, 0, drive, Dice(0))[1][0].manoeuvre == manoeuvre


def test_a_bot_that_has_named_a_tilt_and_must_pay_for_it_uses_it():
    def tilts(scene):
        return bool(choice(scene).tilt)

    def aslant(**options):
        return Scene(chariot(-500, -150, -8, harness=6), edition="designer", line_wear=6, **options)

    assert not tilts(aslant(tabletop=False))
    assert tilts(aslant(phase="name").act(NameManoeuvre("change_line")))


@pytest.mark.parametrize("edition", ["second", "designer"])
def test_every_level_finishes_a_race_of_each_later_edition(edition):
    match = raced(BOX.set_up(["easy", "bot", "novice", "amateur", "veteran"], "minimus", {"edition": edition}))
    assert match.outcome.ended == "finish"
    assert count(match, "bump") + count(match, "crash") < count(match, "move") / 8


@pytest.mark.parametrize(("sizes", "degrees"), [(3, 90), (10, 90), (4, 45), (8, 120), (6, 180)])
def test_a_bot_drives_any_number_of_sizes_and_any_angle_of_curve(sizes, degrees):
    templates = replace(scaled_set(USUAL_CHARIOT, sizes), curve_degrees=degrees)
    match = raced(Chariots(STANDARD, team_seats(["bot"]), {"edition": "second"}, templates))
    assert (match.outcome.ended, count(match, "crash")) == ("finish", 0)


def test_bots_do_not_repeat_their_openings():
    def opening(seed):
        match = Match(BOX.set_up(["bot"] * 4, "minimus"), seed)
        while match.state.round < 5:
            act_for_bot(match, seat := match.to_act[0], ask(BOX.bots["bot"], match, seat))
        return tuple(round(match.state.chariots[seat].pose.x / 60) for seat in match.state.grid)

    assert len(set(map(opening, range(20)))) >= 15
