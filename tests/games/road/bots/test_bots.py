from random import Random

import pytest

from auriga.core.bots import play_out
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, HoldFire, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.spaces import START_AREA, TILE_LENGTH, front_arc
from auriga.games.road.bots import sprint, win_model
from auriga.games.road.box import BOX
from auriga.games.road.events import Commanded, HazardTurned
from auriga.games.road.rules.components import COMMAND_DICE
from auriga.games.road.state import Turn
from tests.games.road.scenario import A, B, Scenario, aL, aM, aS, bL, bM, bS, cL, cM, cS

trying = pytest.mark.parametrize("kind", ["easy", "bot", "expert"])
clever = pytest.mark.parametrize("kind", ["bot", "expert"])


def choice(kind, race):
    return BOX.bots[kind](race.game, race.view, Random(0))


def driven(kind, race):
    """To the end of the moves in hand. A scenario refuses any step that would roll a die."""
    while race.seat_to_act == A and race.stage == "drive":
        race.do(choice(kind, race))
    return race


def with_no_command(pips, *positions, **more):
    return Scenario(*positions, dice=(pips, 1, 1), **more).player(A, commanded=True).die(pips)


def on_its_last_turn(dice, *positions, **more):
    """aM has had the first die, and the second is good for nothing but a command."""
    race = Scenario(*positions, dice=dice, **more).player(A, turns=2, driven=(aS, aL))
    return race.player(B, turns=2, dice=(1, 2)).die(dice[0])


@trying
def test_it_finds_the_one_gap_in_a_wall(kind):
    wall = {(7, y): "#" for y in (0, 1, 2, 3, 5)}
    assert driven(kind, with_no_command(5, ground=wall)).at(aM) == (8, 4)


@trying
def test_it_does_not_stop_under_a_chopper(kind):
    race = with_no_command(1, ground={(4, 2): "."}).player(B, chopper=(5, 2))
    assert driven(kind, race).at(aM) in ((4, 1), (4, 3))


@trying
def test_it_takes_the_bonus_unless_that_ends_on_the_rocks(kind):
    assert choice(kind, with_no_command(1).drive("F")) == Bonus(True)
    dead_end = dict.fromkeys(front_arc((5, 2)), "#")
    assert choice(kind, with_no_command(1, ground=dead_end).drive("F")) == Bonus(False)


@clever
def test_it_keeps_to_the_road_for_the_bonus(kind):
    assert driven(kind, with_no_command(3, ground={(5, 2): "."})).stage == "bonus"


@clever
def test_it_steers_its_last_damaged_car_round_a_hazard(kind):
    race = with_no_command(3, {aS: None, aL: None}, hazards={(5, 2): "clear"}, damage={aM: ("dent",)})
    assert driven(kind, race).told(HazardTurned) == []


@clever
def test_it_gives_the_die_that_wins_to_the_car_that_can(kind):
    race = Scenario({aM: (18, 2)}, dice=(1, 1, 1, 6), ground={(18, 2): "."}, final=True)
    assert choice(kind, race) == Assign(aM, 6)


@clever
def test_it_burns_nitro_to_reach_the_line(kind):
    race = on_its_last_turn((2, 3), {aM: (19, 2)}, ground={(19, 2): "."}, final=True)
    assert choice(kind, race) == Nitro(3)
    assert driven(kind, race.do(Nitro(3))).table.outcome.winner == A


@clever
def test_it_drifts_through_a_car_that_blocks_the_only_way(kind):
    race = on_its_last_turn((6, 4), {bL: (5, 2)}, ground={(4, 1): "#", (4, 3): "#"}, round=1)
    assert choice(kind, race) == Drift(4)


@clever
def test_it_repairs_an_inoperable_car(kind):
    race = on_its_last_turn((1, 6), {aL: None, aS: (20, 2)}, damage={aS: ("dent", "dent")}, round=1)
    assert choice(kind, race) == Repair(aS)


@clever
def test_it_calls_an_airstrike_on_a_rival_s_last_car(kind):
    strike = choice(kind, on_its_last_turn((1, 5), {bS: None, bM: None, bL: (20, 2)}, damage={bL: ("dent",)}))
    assert isinstance(strike, Airstrike)
    assert (20, 2) in front_arc(strike.at)


@trying
def test_it_shoots_a_rival_and_never_its_own_car(kind):
    def at_the_trigger(cars, **more):
        return with_no_command(1, cars, **more).drive("F").do(Bonus(False))

    assert choice(kind, at_the_trigger({aL: (6, 2), bL: (5, 1)})) == Shoot(bL)
    assert choice(kind, at_the_trigger({aL: (6, 2)})) == HoldFire()
    assert choice(kind, at_the_trigger({aL: (6, 2)}, final=True)) == HoldFire()


@trying
@pytest.mark.parametrize(("face", "again"), [("bottom", True), ("top", False)])
def test_a_defender_rerolls_its_own_fall_and_keeps_the_attacker_s(kind, face, again):
    race = Scenario({aM: (4, 0), bL: (5, 0)}).die(1).drive("F", face, "FL")
    assert choice(kind, race) == Reroll(again)


def test_only_the_expert_spares_a_car_whose_loss_would_hand_the_race_to_another():
    cars = {aS: (1, 1), aL: (1, 4), bS: (23, 2), cS: None, cM: None, cL: (6, 2)}
    race = with_no_command(1, cars, seats=3, damage={cL: ("dent",)}).drive("F").do(Bonus(False))
    assert (choice("bot", race), choice("expert", race)) == (Shoot(cL), HoldFire())


@pytest.mark.parametrize(("seats", "final"), [(2, False), (3, False), (3, True)])
def test_winning_chances_sum_to_one_and_follow_the_leading_car(seats, final):
    def chances(x, **more):
        table = Scenario({aM: (x, 2)}, seats=seats, final=final, **more).table
        return [win_model.chance(table, seat) for seat in range(seats)]

    assert sum(chances(19)) == pytest.approx(1)
    assert chances(22)[A] > chances(19)[A] > chances(19, damage={aM: ("dent",)})[A]


def played(kinds, games):
    return [play_out(Match(BOX.set_up(kinds), seed), [BOX.bots[kind] for kind in kinds]) for seed in range(games)]


def test_bot_leads_with_cars_of_every_size():
    race = Scenario(dict.fromkeys((aS, aM, aL), START_AREA), round=1)
    openings = {BOX.bots["bot"](race.game, race.view, Random(seed)) for seed in range(20)}
    assert openings == {Assign(car, 4) for car in (aS, aM, aL)}


def test_bot_shoots_the_rival_in_front_and_leaves_a_straggler_s_last_car():
    cars = {bS: (22, 2), bM: (12, 0), bL: (12, 5), cS: None, cM: None, cL: (2, 4)}
    strike = choice("bot", on_its_last_turn((1, 5), cars, seats=3))
    assert (22, 2) in front_arc(strike.at)


def test_the_expert_spares_nobody_when_the_length_is_fixed():
    cars = {aS: (1, 1), aL: (1, 4), bS: (23, 2), cS: None, cM: None, cL: (6, 2)}
    race = with_no_command(1, cars, seats=3, damage={cL: ("dent",)}, options={"length": 5})
    assert choice("expert", race.drive("F").do(Bonus(False))) == Shoot(cL)


def test_default_games_mostly_roll_the_board_twice():
    games = [BOX.set_up(["bot"] * (2 + seed % 3), "interstate", {"edition": "second"}) for seed in range(15)]
    matches = [play_out(Match(game, seed), [BOX.bots["bot"]] * 4) for seed, game in enumerate(games)]
    assert sum(match.state.table.rear >= 2 * TILE_LENGTH for match in matches) >= 13


def test_bot_beats_two_randoms():
    assert sum(match.outcome.winner == 0 for match in played(["bot", "random", "random"], 20)) >= 17


def test_in_play_bot_gives_every_command_and_easy_gives_none():
    events = [event for match in played(["easy", "bot", "bot", "bot"], 15) for event in match.events()]
    given = [event for event in events if isinstance(event, Commanded)]
    assert {event.command for event in given} == set(COMMAND_DICE)
    assert {event.seat for event in given} == {1, 2, 3}


def level_near_the_finish():
    return Scenario({aM: (21, 1), bM: (21, 4)}, final=True, options={"length": 3}).player(B, dice=(4, 4, 4, 4))


def test_in_the_sprint_whoever_moves_first_is_the_favourite():
    table = level_near_the_finish().player(A, dice=(4, 4, 4, 4)).table
    assert sprint.chance(table, A) + sprint.chance(table, B) == pytest.approx(1)
    assert sprint.chance(table, A) > 2 / 3 > 1 / 3 > sprint.chance(replace(table, turn=Turn(B)), A)


def test_in_the_sprint_poor_dice_lose_the_advantage():
    assert sprint.chance(level_near_the_finish().player(A, dice=(1, 1, 1), commanded=True).table, A) < 0.5
