"""The rules that no worked example covers."""

from collections import Counter

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.commentary import transcript
from auriga.core.dice import Dice, LoadedDice
from auriga.core.errors import IllegalAction
from auriga.core.game import Outcome
from auriga.core.match import Match
from auriga.core.record import plain
from auriga.core.values import put, replace
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, HoldFire, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.spaces import DIRECTIONS, START_AREA, neighbour
from auriga.games.road.box import BOX
from auriga.games.road.events import Disabled, Eliminated, RoundBegan, ShrapnelFlew, Slammed
from auriga.games.road.rules import components, queries
from auriga.games.road.state import Turn
from tests.games.road.scenario import A, B, C, D, Scenario, aL, aM, aS, bL, bM, bS, cL, cM, cS

WRECK = 6
TWO_DENTS = ("dent", "dent")


class TestSettingUp:
    def test_t2_t19_t24_what_is_in_the_box(self):
        assert Counter(components.HAZARDS) == {"clear": 6, "mud": 6, "oil": 6, "mine": 4, "wreck": 4}
        assert Counter(token[:4] for token in components.DAMAGE_TOKENS) == {
            "dent": 3,
            "shra": 3,
            "skid": 6,
            "daze": 3,
            "blas": 5,
        }
        assert components.HIT_CHANCE == {"S": 2 / 6, "M": 3 / 6, "L": 4 / 6}
        assert (components.ROAD_DIE, components.STUNT_DIE, components.TOP_CHANCE) == (
            (1, 1, 1, 2, 2, 3),
            (1, 2, 2, 3, 3, 4),
            2 / 6,
        )

    def test_t4_neighbours(self):
        assert [neighbour((4, 2), way) for way in DIRECTIONS] == [(5, 2), (4, 1), (4, 3), (3, 2), (3, 1), (3, 3)]
        assert [neighbour((4, 3), way) for way in DIRECTIONS] == [(5, 3), (5, 2), (5, 4), (3, 3), (4, 2), (4, 4)]

    @pytest.mark.parametrize("start", [1, 2])
    @pytest.mark.parametrize(("seats", "hazards"), [(2, 6), (3, 4), (4, 2)])
    def test_t6_t7_the_start_face_has_hazards_by_the_number_of_players(self, start, seats, hazards):
        state, _events = BOX.set_up(["bot"] * seats, options={"start": start}).start(Dice(1))
        assert state.table.tiles[0] == start - 1
        assert sum(x < 8 for (x, _y), _hazard in state.secrets.hazards) == hazards
        assert [at for at, _hazard in state.secrets.hazards] == sorted(dict(state.secrets.hazards))

    def test_t6_every_other_face_comes_up(self):
        game = BOX.set_up(["bot"] * 2)
        assert {game.start(Dice(seed))[0].table.tiles[1] for seed in range(60)} == set(range(2, 10))

    def test_t8_the_first_step_is_to_any_lane_at_the_usual_cost(self):
        race = Scenario({aM: START_AREA}, ground={(0, 5): "~"}).player(A, commanded=True, dice=(1, 2, 3)).die(3)
        assert race.choices == [Drive((0, y)) for y in range(6)]
        assert race.do(Drive((0, 5))).table.turn.moves == 1

    def test_t8_nothing_returns_to_the_start_area_or_hits_it(self):
        race = Scenario({aM: START_AREA, bM: (0, 0), bS: START_AREA}).die(1).do(Drive((0, 0)), "bottom", "R")
        assert (race.at(bM), race.at(bS)) == (None, START_AREA)

    def test_t9_a_tie_for_lowest_makes_everyone_roll_again(self):
        tied, then = [1, 1, 1, 1, 1, 1, 1, 1, 6, 6, 6, 6], [5, 5, 5, 5, 5, 5, 5, 5, 4, 3, 2, 1]
        state, events = BOX.set_up(["bot"] * 3).start(LoadedDice(*[1] * 8, *tied, *then, *[1] * 30))
        assert events == [RoundBegan(1, C, 1, ((5, 5, 5, 5), (5, 5, 5, 5), (1, 2, 3, 4)))]
        assert state.table.turn == Turn(C)

    def test_no_view_holds_a_face_down_token_or_a_pile(self):
        match = Match(BOX.set_up(["bot"] * 4), 5)
        seen = str(plain([match.view(0), match.steps[0].events]))
        assert not [word for word in (*components.HAZARD_COUNTS, *components.DAMAGE_COUNTS, "pile") if word in seen]


class TestTurns:
    def test_t10_three_turns_each_and_the_road_die_passes_left_over_a_player_who_is_out(self):
        race = Scenario({bS: None, bM: None, bL: None}, seats=3, out=(B,), final=True, dice=(1, 1, 1, 1))
        race.player(C, dice=(1, 1, 1, 1))
        for car in (aS, cS, aM, cM, aL, cL):
            race.die(1, car).drive("FR" if race.at(car)[1] < 5 else "FL").decline()
        assert (race.table.round, race.table.first, race.seat_to_act) == (3, C, C)
        assert [len(player.dice) for player in race.table.players] == [4, 0, 4]

    def test_t13_one_car_may_coast_twice_and_shoot(self):
        race = Scenario({aS: None, aL: None, bL: (8, 2)}).die(1).drive("F").decline()
        for rival, die in ((bS, 1), (bM, 2)):
            race.die(die, rival).drive(" ".join("F" * die)).decline().die(die + 2).drive("F")
        assert (race.at(aM), race.choices) == ((7, 2), [Shoot(bL), HoldFire()])

    @pytest.mark.parametrize(
        ("action", "reason"),
        [
            (Assign(bS, 1), "not one of your cars"),
            (Assign(-1, 1), "not one of your cars"),
            (Assign(aS, 1), "inoperable"),
            (Assign(aL, 1), "eliminated"),
            (Assign(aM, 6), "no such unused die"),
            (Nitro(1), "First give a die"),
            (Drive((5, 2)), "First give a die"),
            (Reroll(True), "First give a die"),
        ],
    )
    def test_t12_refusals_say_why(self, action, reason):
        with pytest.raises(IllegalAction, match=reason):
            Scenario({aL: None}, damage={aS: TWO_DENTS}).do(action)

    @pytest.mark.parametrize(
        ("action", "reason"),
        [
            (Nitro(4), "1, 2 or 3"),
            (Nitro(1), "1, 2 or 3"),
            (Drift(2), "3, 4 or 5"),
            (Repair(aM), "None of your cars"),
            (Airstrike(5, (9, 2)), "unused dice"),
            *((Airstrike(2, at), "empty") for at in [(4, 2), (9, 1), (9, 3), (9, 4), (24, 2), (-1, 2), (3, 6)]),
            (Drive((3, 2)), "front arc"),
            (Bonus(True), "must drive"),
            (Shoot(bS), "must drive"),
        ],
    )
    def test_t14_t15_refusals_say_why(self, action, reason):
        race = Scenario(dice=(1, 2, 4, 6), hazards={(9, 1): "oil"}, ground={(9, 3): "#"}).player(B, chopper=(9, 4))
        with pytest.raises(IllegalAction, match=reason):
            race.die(1).do(action)

    def test_t14_one_command_a_round_and_none_after_a_step(self):
        with pytest.raises(IllegalAction, match="used your command"):
            Scenario().die(1).do(Nitro(2)).do(Drift(3))
        with pytest.raises(IllegalAction, match="before the car's first step"):
            Scenario().die(2).drive("F").do(Nitro(1))

    def test_t14_a_car_shifted_by_its_own_airstrike_moves_in_full_from_there(self):
        race = Scenario(ground={(4, 2): "."}).die(2).do(Airstrike(1, (3, 2))).shoot(aM, "M", "skid_fr").drive("F F")
        assert (race.at(aM), race.stage) == ((6, 3), "bonus")

    def test_t14_a_car_disabled_by_its_own_airstrike_neither_moves_nor_shoots(self):
        race = Scenario({bL: (5, 2)}, damage={aM: ("dent",)}).die(2).do(Airstrike(1, (3, 2))).shoot(aM, "M", "dent")
        assert (race.at(aM), race.seat_to_act) == ((4, 2), B)

    def test_t23_in_round_1_a_chopper_holds_its_fire_but_still_strikes_its_own_side(self):
        race = Scenario({bL: (6, 2)}, round=1).die(1).do(Airstrike(2, (5, 2)))
        assert race.stage == "drive"
        assert race.drive("F").decline().at(aM) is None

    def test_t23_a_chopper_blocks_nothing(self):
        race = Scenario().player(B, chopper=(5, 2)).die(2).drive("F F").decline()
        assert (race.at(aM), race.table.players[B].chopper) == ((6, 2), (5, 2))


class TestMoving:
    def test_t15_a_fatal_step_is_legal_and_gives_the_tokens_back(self):
        race = Scenario(ground={(5, 2): "#"}, damage={aM: ("dazed",)}).die(3).drive("F")
        assert (race.at(aM), race.seat_to_act, len(race.state.secrets.damage_pile)) == (None, B, 20)

    def test_t16_an_oil_slide_off_the_road_forfeits_the_bonus(self):
        race = Scenario(hazards={(5, 2): "oil"}, ground={(5, 3): "."}).die(1).drive("F", "FR")
        assert (race.at(aM), race.seat_to_act) == ((5, 3), B)

    def test_t17_an_oil_slide_into_mud_is_free(self):
        race = Scenario(hazards={(5, 2): "oil"}, ground={(6, 2): "~"}).die(3).drive("F", "F")
        assert race.table.turn.moves == 2

    def test_t18_a_drift_passes_through_the_first_vehicle_only(self):
        race = Scenario({bM: (5, 2), bS: (6, 2)}).die(4).do(Drift(3)).drive("F F", "top", "FL")
        assert [(slam.slam.top, slam.slam.bottom) for slam in race.told(Slammed)] == [(aM, bS)]

    @pytest.mark.parametrize(("hazard", "rolls", "end"), [("wreck", (), (6, 2)), ("oil", ("F",), (7, 2))])
    def test_t18_a_drift_passes_a_new_wreck_or_a_vehicle_that_oil_slides_it_into(self, hazard, rolls, end):
        race = Scenario({bM: (6, 2)} if rolls else {}, hazards={(5, 2): hazard}).die(2).do(Drift(3))
        race.drive("F", *rolls).drive("F")
        assert (race.at(aM), race.told(Slammed)) == (end, [])

    @pytest.mark.parametrize(("hazard", "rolls"), [("mine", ("dent",)), ("wreck", ("bottom", "F"))])
    def test_t19_as_published_mines_and_wrecks_leave_the_printed_terrain(self, hazard, rolls):
        race = Scenario(hazards={(5, 2): hazard}, ground={(5, 2): "!"}, options={"hazards": "published"})
        assert race.die(1).drive("F", *rolls).table.ground_at((5, 2)) == "."

    def test_t19_as_published_oil_acts_on_every_arrival(self):
        race = (
            Scenario(hazards={(5, 2): "oil"}, options={"hazards": "published"}).die(2).drive("F", "R").drive("F", "F")
        )
        assert (race.at(aM), race.table.ground_at((5, 2)), race.stage) == ((6, 2), "o", "bonus")
        assert not queries.is_empty(race.table, (5, 2))

    def test_t19_a_wreck_sets_off_a_mine_and_is_eliminated(self):
        race = Scenario(hazards={(5, 2): "wreck", (6, 2): "mine"}).die(1).drive("F", "bottom", "F").keep()
        assert race.told(Eliminated) == [Eliminated(WRECK, (6, 2), 0, "damage")]

    def test_the_odds_of_a_hazard_count_those_that_have_been_seen(self):
        race = Scenario(hazards={(5, 2): "mine"}).die(1).drive("F", "dent")
        assert queries.hazard_odds(race.table)["mine"] == 3 / 25


class TestSlamsAndDamage:
    def test_t20_an_inoperable_car_rerolls_and_so_does_a_player_who_owns_both(self):
        assert Scenario({bL: (5, 2)}, damage={bL: TWO_DENTS}).die(1).drive("F", "top", "R").seat_to_act == B
        assert Scenario({aL: (5, 2)}).die(1).drive("F", "top", "R").stage == "reroll"

    def test_t20_a_player_who_is_out_never_rerolls(self):
        race = Scenario({bL: (5, 2), bS: None, bM: None}, damage={bL: TWO_DENTS}, seats=3, out=(B,), final=True)
        assert race.die(1).drive("F", "top", "R").at(aM) == (4, 2)

    def test_t22_a_car_that_its_own_move_disabled_does_not_shoot(self):
        race = Scenario({bL: (6, 2)}, hazards={(5, 2): "mine"}, damage={aM: ("dent",)}).die(1).drive("F", "dent")
        assert (race.seat_to_act, race.stage) == (B, "assign")

    def test_t24_shrapnel_ends_at_the_edge(self):
        race = Scenario({bL: (6, 2)}).die(1).drive("F").shoot(bL, "L", "shrapnel", "FL")
        assert race.told(ShrapnelFlew) == [ShrapnelFlew((6, 2), "FL", (7, -1), None)]

    def test_t24_a_slam_or_a_mine_ends_a_daze_but_oil_does_not(self):
        def dazed(*rolls, at=(), hazards=()):
            race = Scenario({bM: (6, 2), **dict(at)}, hazards=hazards, seats=3).die(1).drive("F")
            return race.shoot(bM, "M", "dazed", 2, "F", *rolls).at(bM)

        assert dazed("bottom", "F", at={cM: (7, 2)}) == (7, 2)
        assert dazed("dent", hazards={(7, 2): "mine"}) == (7, 2)
        assert dazed("F", "F", hazards={(7, 2): "oil"}) == (9, 2)

    def test_t24_with_the_pile_empty_damage_is_a_spare_dent_that_never_joins_it(self):
        tokens = iter(components.DAMAGE_TOKENS)
        counts = dict.fromkeys(range(12), 2) | {aM: 1, bM: 0, cL: 1}
        damage = {car: tuple(next(tokens) for _token in range(count)) for car, count in counts.items()}
        race = Scenario({bM: (6, 2)}, damage=damage, seats=4, out=(D,), final=True).player(B, dice=(1, 2, 3, 6))
        race.die(1).drive("F").shoot(bM, "M")
        assert race.table.vehicles[bM].damage == ("spare_dent",)
        race.die(1, bM).do(Repair(bM))
        assert (race.damage(bM), race.state.secrets.damage_pile) == (0, ())

    def test_t25_an_inoperable_car_takes_no_damage_and_halts_shrapnel(self):
        race = Scenario({bL: (6, 2), bM: (8, 2), bS: (9, 2)}, damage={bM: TWO_DENTS}).die(1).drive("F")
        race.shoot(bL, "L", "shrapnel", "F")
        assert [race.damage(car) for car in (bL, bM, bS)] == [1, 2, 0]

    def test_t25_a_car_turns_inoperable_only_after_its_second_token_has_acted(self):
        race = Scenario({bL: (6, 2), bS: None, bM: None, aS: (7, 2)}, damage={bL: ("dent",)}).die(1).drive("F")
        race.shoot(bL, "L", "skid_f", "top", "FR")
        assert (race.seat_to_act, race.stage, race.told(Disabled)) == (B, "reroll", [])
        assert race.keep().table.outcome == Outcome("last_running", A, (A, B))

    def test_t25_no_car_draws_a_third_token(self):
        race = Scenario({bL: (6, 2)}, damage={bL: ("dent",)}, hazards={(7, 2): "mine"}).die(1).drive("F")
        assert race.shoot(bL, "L", "skid_f").damage(bL) == 2


class TestTheRollingBoard:
    def test_t26_the_sides_are_tested_before_the_front(self):
        race = Scenario({aM: (23, 5)}).die(1).drive("FR")
        assert (race.at(aM), race.table.rear) == (None, 0)

    def test_t26_a_wreck_is_eliminated_at_the_front(self):
        race = Scenario({aM: (22, 2)}, hazards={(23, 2): "wreck"}).die(1).drive("F", "bottom", "F").keep()
        assert (race.at(WRECK), race.table.rear) == (None, 0)

    def test_t26_the_car_of_a_player_who_is_out_does_not_finish(self):
        at = {aM: (22, 2), bM: (23, 2), bS: None, bL: None}
        race = Scenario(at, damage={bM: TWO_DENTS}, seats=3, out=(B,), final=True).die(1).drive("F", "bottom", "F")
        assert (race.at(bM), race.table.outcome) == (None, None)

    def test_t26_a_forced_move_rolls_the_board(self):
        race = Scenario({aM: (22, 2), bM: (23, 2)}).die(1).drive("F", "bottom", "F")
        assert (race.at(bM), race.table.rear) == ((24, 2), 8)

    def test_t27_the_start_tile_leaves_with_its_area_and_its_hazards_are_discarded_unseen(self):
        race = Scenario({aM: (23, 2), bS: START_AREA}, hazards={(3, 3): "mine"}).die(1).drive("F")
        secrets = race.state.secrets
        assert (race.table.tiles, secrets.tile_pile, race.at(bS)) == ((2, 4, 6), (8,), None)
        assert (secrets.unseen_discards, race.table.turned_up) == (("mine",), ())
        assert [at for at, _hazard in secrets.hazards] == [(25, 0), (27, 0), (29, 0), (31, 0)]

    @pytest.mark.parametrize(("seats", "final"), [(2, True), (3, False)])
    def test_t27_t28_a_tile_is_flipped_under_the_pile_and_the_fifth_ends_a_duel(self, seats, final):
        race = Scenario({aM: (31, 2)}, rear=8, seats=seats).die(1).drive("F")
        assert (race.table.tiles, race.state.secrets.tile_pile, race.table.final) == ((4, 6, 8), (3,), final)

    def test_t7_an_empty_hazard_pile_is_remade_from_the_discards(self):
        race = Scenario({aM: (23, 2)}, turned_up=components.HAZARDS[1:])
        race.state = replace(race.state, secrets=replace(race.state.secrets, hazard_pile=components.HAZARDS[:1]))
        race.die(1).drive("F")
        assert (len(race.state.secrets.hazards), len(race.state.secrets.hazard_pile), race.table.turned_up) == (
            4,
            22,
            (),
        )

    def test_t27_as_published_only_choppers_on_the_rear_tile_go_home(self):
        race = Scenario({aM: (23, 2)}, options={"choppers": "published"})
        race.player(A, chopper=(7, 3)).player(B, chopper=(8, 3)).die(1).drive("F")
        assert [player.chopper for player in race.table.players] == [None, (8, 3)]

    def test_t28_when_a_rolling_puts_a_player_out_the_new_tile_is_final(self):
        race = Scenario({aM: (23, 2), bS: (1, 1), bM: (2, 2), bL: (3, 3)}, seats=3).die(1).drive("F")
        assert (race.table.out, race.table.final, race.table.front, race.table.outcome) == ((B,), True, 32, None)


class TestTheEnd:
    def test_t29_an_inoperable_car_wins_if_its_owner_is_still_in(self):
        race = Scenario({aM: (38, 2), bM: (39, 2)}, rear=16, final=True, damage={bM: TWO_DENTS})
        assert race.die(1).drive("F", "bottom", "F").table.outcome.winner == B

    def test_t30_a_player_who_goes_out_loses_the_chopper_and_the_turn(self):
        race = Scenario({aS: None, aL: None}, ground={(5, 2): "#"}, seats=3).player(A, chopper=(9, 3)).die(4).drive("F")
        assert (race.table.players[A].chopper, race.seat_to_act) == (None, B)

    def test_t30_losses_to_choppers_fall_together_and_may_draw_the_game(self):
        race = Scenario({aS: None, aL: None, bS: None, bL: None, bM: (5, 2)})
        race.player(A, chopper=(6, 2)).die(1).do(Drift(3)).drive("F").player(B, chopper=(5, 2))
        race.do(Bonus(False), "bottom", "F").decline()
        assert (race.table.outcome.ended, race.table.outcome.winner) == ("none_running", None)

    def test_t30_the_game_is_called_after_200_rounds(self):
        race = Scenario(round=200, dice=(1, 2)).player(A, turns=2).player(B, turns=3, dice=(1,))
        assert race.die(1).drive("F").decline().table.outcome == Outcome("limit", None, (B, A))


@pytest.mark.parametrize("seed", range(24))
def test_no_token_is_lost_in_a_sample_of_games(seed):
    seats, rules = 2 + seed % 3, ("published",) * (seed % 2)
    game = BOX.set_up(["bot"] * seats, options={key: rule for key in ("hazards", "choppers") for rule in rules})
    match = play_out(Match(game, seed), [random_bot if seed < 12 else BOX.bots["easy"]] * seats)
    assert [fault for step in match.steps for fault in game.faults(step.state)] == []
    assert len(list(transcript(match))) > 20


def _damaged_states():
    state = Scenario({bL: (9, 2)}, hazards={(3, 3): "mine"}).state
    table, secrets = state.table, state.secrets
    for changes in ({"hazard_pile": secrets.hazard_pile[1:]}, {"damage_pile": ()}, {"tile_pile": ()}, {"hazards": ()}):
        yield replace(state, secrets=replace(secrets, **changes))
    stacked = tuple(replace(vehicle, at=(9, 2)) for vehicle in table.vehicles)
    for changes in ({"rear": 3}, {"out": (A,)}, {"road_die": 9}, {"vehicles": stacked}, {"turn": Turn(A, "drive", bS)}):
        yield replace(state, table=replace(table, **changes))
    players = put(table.players, A, replace(table.players[A], dice=(1, 2, 3)))
    yield replace(state, table=replace(table, players=players, turn=Turn(A, "shoot", aM)))  # With nothing to shoot at.


@pytest.mark.parametrize("state", list(_damaged_states()))
def test_an_impossible_state_is_noticed(state):
    assert len(Scenario().game.faults(state)) == 1
