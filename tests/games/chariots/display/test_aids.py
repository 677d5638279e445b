"""What a driver is shown before committing, with no window."""

import dataclasses
import re
from random import Random

import pytest

from auriga.core.bots import ask
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.chariots.actions import Attack, Defend, Drive, Faction, NameManoeuvre, PickFaction, Plan
from auriga.games.chariots.box import BOX
from auriga.games.chariots.display.aids import marks
from auriga.games.chariots.display.aids.outlook import Outlook, ordered
from auriga.games.chariots.display.decisions.trial import Trial
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.chariots.display.mat import order_art
from auriga.games.chariots.display.practice import Practice
from auriga.games.chariots.display.stage import Stage
from auriga.games.chariots.rules.preview import preview
from auriga.games.chariots.state import Race
from auriga.geometry.pose import Pose
from auriga.geometry.shapes import ORIGIN
from auriga.geometry.templates import USUAL_CHARIOT, scaled_set
from auriga.scene.draw import polar
from auriga.scene.gestures import Click, Drag, Grab, Release, Wheel
from auriga.scene.page import Label, Mat, Picture, Row
from tests.games.chariots.scenario import CURVE, STANDARD, STRAIGHT, URGED, Scene, chariot, far
from tests.geometry.floors import ELL
from tests.geometry.tables import URMS
from tests.window import texts_in

SLOWER_CURVE, WHIP = Plan("curve", "slow", -1), Plan("straight", "whip", 2)


class Seat:
    """The display of the seat that must act in a scene."""

    def __init__(self, *chariots, **setting):
        self.scene = Scene(*chariots, **setting)
        self.display, self.draft = ChariotsDisplay(self.scene.game), None
        self.open()

    def open(self):
        self.view = self.scene.view()
        self.draft = self.display.draft(self.view, self.draft)

    def do(self, *gestures):
        for gesture in gestures:
            self.draft = self.display.react(self.view, self.draft, gesture) or self.draft
        return self

    def swing(self, degrees):
        start = self.scene[0].pose
        nose = start.point(30)
        ends = polar(nose, 260, start.heading), polar(nose, 260, start.heading + degrees)
        return self.do(Grab("handle", ends[0]), Drag("handle", ends[1]), Release("handle", ends[1]))

    def hint(self, action):
        self.draft, advice = self.display.hint(self.view, self.draft, action)
        return advice

    @property
    def page(self):
        return self.display.page(self.view, self.draft)

    @property
    def notes(self):
        return {tile.button.target: tile.note and tile.note.text for tile in self.page.controls[0].tiles}

    @property
    def next_round(self):
        strips = (block for block in self.page.controls if isinstance(block, Picture))
        return [text.text for strip in strips for text in texts_in(strip.scene.shapes)]


@pytest.mark.parametrize(
    ("driver", "plan", "note"),
    [
        (chariot(620, -240), CURVE, "Clean"),
        (chariot(620, -240), WHIP, "+3 wear"),
        (chariot(620, -240, harness=3), WHIP, "Crash"),
        (chariot(-300, -300), SLOWER_CURVE, "Off course"),
        (chariot(725, -240, harness=0), STRAIGHT, "Dead end"),
        (chariot(-100, -240, 330, speed=6, laps=2), STRAIGHT, "Finish!"),
        (chariot(speed=6), WHIP, None),
    ],
)
def test_each_order_says_what_its_cheapest_clean_line_costs(driver, plan, note):
    assert Seat(driver, phase="plan").notes[plan] == note


def test_the_first_half_of_a_wide_turn_is_not_off_course():
    """Where the way round is a taut string, it has turned a long way by the time that the curve ends."""
    arena = BOX.set_up(["bot"], "standard-ii").board
    assert Seat(chariot(680, -155), phase="plan", arena=arena).notes[CURVE] == "Clean"
    assert Seat(chariot(-300, -300), phase="plan", arena=arena).notes[SLOWER_CURVE] == "Off course"


@pytest.mark.parametrize(
    ("board", "driver", "plan", "note"),
    [
        ("standard", chariot(-706, 3, 284, speed=4, harness=12), URGED, "+1 wear"),  # The free line is a dead end.
        ("standard-ii", chariot(750, -175, 45, speed=4), URGED, "+1 wear"),  # The free line is off course.
        ("standard", chariot(-104, -148, 44, speed=4, harness=6, laps=2), STRAIGHT, "Finish!"),
        ("standard", chariot(-104, -148, 44, speed=4, harness=6, laps=2), Plan("straight", "whip", 1), "Finish!"),
    ],
)
def test_an_order_is_judged_by_its_best_line(board, driver, plan, note):
    seat = Seat(driver, phase="plan", arena=BOX.set_up(["bot"], board).board)
    assert seat.notes[plan] == note
    seat.scene.act(plan)
    seat.open()
    assert "The dashed line" in seat.page.detail


@pytest.mark.parametrize(("board", "degrees"), [("angulus", 90), ("serpens", 45), ("ruinae", 90), ("standard-ii", 180)])
def test_a_race_goes_as_the_sheet_and_the_strip_say(board, degrees):
    usual = BOX.set_up(["bot"], board)
    game = type(usual)(usual.board, usual.seats, {"edition": "second"}, replace(URMS, curve_degrees=degrees))
    match, outlook, stage = Match(game, 1), Outlook(game.circus), Stage(game.board, game.templates)
    foretold = None
    while match.to_act and match.state.round < 15:
        prospects = outlook.prospects(match.state.chariots[0])
        assert foretold in (None, prospects)
        for each in (each for each in prospects if each.is_open):
            race = Race(1, "move", (ordered(game.circus.rules, match.state.chariots[0], each.plan),), (0,), (0,))
            forecast = Trial(game, stage, outlook, race, 0).forecast(each.line.drive)
            assert forecast.seen.run.result == ("finish" if each.line.finishes else "clear")
            assert not forecast.is_dead_end
        match.act(0, ask(BOX.bots["bot"], match, 0))
        drive = ask(BOX.bots["bot"], match, 0)
        foretold = Trial(game, stage, outlook, match.state, 0).following(drive) or None
        match.act(0, drive)
    assert foretold


def test_a_curve_s_icon_bends_as_its_line_does():
    def art(*pose):
        tiles = Seat(chariot(*pose, speed=2), phase="plan", arena=ELL).page.controls[0].tiles
        return next(tile.art for tile in tiles if tile.button.target == CURVE)

    rules = Scene(chariot()).circus.rules
    assert [art(1550, 250, 0), art(900, 600, 180)] == [order_art(rules, CURVE, 2, way) for way in (1, -1)]


def test_prices_come_from_the_rulebook():
    assert Seat(chariot(620, -240), phase="plan", line_wear=2, brake_wear=5).notes[WHIP] == "+7 wear"


def test_a_plan_reckons_with_a_wreck_that_stays_but_not_with_a_rival():
    rival, wreck = chariot(100, -200), chariot(100, -200, status="wrecked", wheels=(0, 5))
    assert "hits" not in Seat(chariot(), rival, phase="plan").page.detail
    assert "It hits another chariot." in Seat(chariot(), wreck, far(), phase="plan", wrecks="stay").page.detail


@pytest.mark.parametrize(
    ("board", "sizes", "options"),
    [
        ("standard", 6, {"factions": True}),
        ("serpens", 3, {"key": "arms", "urge_alone": True}),
        ("ruinae", 10, {"most_brake": 4, "line_wear": 3, "brake_wear": 1}),
    ],
)
def test_the_rules_agree_with_every_line_that_is_offered(board, sizes, options):
    usual, random = BOX.set_up(["bot"], board), Random(0)
    game = type(usual)(usual.board, usual.seats, options, scaled_set(USUAL_CHARIOT, sizes))
    match, outlook, costs = Match(game, 1), Outlook(game.circus), set()
    while match.state.round < 12 and match.to_act:
        if match.state.phase == "plan":
            driver = replace(match.state.chariots[0], harness=random.randrange(12), horse_damage=random.randrange(9))
            for plan, _speed, line, *_faults in outlook.prospects(driver):
                race = Race(1, "move", (ordered(game.circus.rules, driver, plan),), (0,), (0,))
                if line:
                    seen = preview(game.circus, race, 0, line.drive)
                    assert (seen.why_not, seen.run.cost) == (None, line.cost)
                    assert seen.run.result == "finish" or seen.run.swept.stopped_by is None
                    assert seen.run.swept.end.distance_to(line.end) < 1e-6
                costs.add(line and line.cost)
        match.act(0, ask(BOX.bots["easy"], match, 0))
    assert len(costs) > 2


def test_a_template_that_was_tried_while_planning_begins_the_move_so():
    seat = Seat(chariot(620, -240), phase="plan").do(Click(CURVE), Click("try"), Click(("slide", 1)))
    assert "slid 5 mm left. Wear: 1 of your 30" in seat.page.detail
    seat.scene.act(seat.display.react(seat.view, seat.draft, Click("confirm")))
    seat.open()
    assert seat.draft.action == Drive("left", slide=5)


def test_another_order_takes_a_fresh_template():
    seat = Seat(chariot(), phase="plan").swing(10).do(Click(("puck", WHIP)))
    assert (seat.draft.action, seat.draft.tried) == (WHIP, None)


@pytest.mark.parametrize("y", [-90, -360])
def test_the_pucks_lie_on_the_sand_beside_either_wall(y):
    pucks = [area for area in Seat(chariot(-300, y), phase="plan").page.scene.areas if area.target[0] == "puck"]
    assert len(pucks) >= 5
    assert all(-400 < corner[1] < -50 for area in pucks for corner in area.points)


def test_a_move_shows_what_it_leaves_open_and_warns_of_a_dead_end():
    seat = Seat(chariot(400, -240, speed=5, harness=4))
    assert seat.next_round[-3:] == ["4", "Slow −1", "Crash"]
    assert seat.do(Click(("brake", 2))).next_round[-3:] == ["2", "Slow −1", "Clean"]
    assert "every order crashes next round" in Seat(chariot(725, -240, harness=0)).page.detail


def test_a_preview_promises_nothing_that_a_die_or_a_shunt_may_undo():
    assert "3 damage to the left wheel! Its die may add 1." in Seat(chariot(900)).page.detail
    assert "die" not in Seat(chariot(900), crack_damage=0).page.detail
    field = chariot(heading=20), chariot(150, -160)
    assert ["attack" in Seat(*field, shunts=shunts).page.detail for shunts in (False, True)] == [True, False]


def test_a_line_that_finishes_is_drawn_only_as_far_as_it_goes():
    scene = Scene(chariot(-30, -200, 20, speed=4, laps=2, plan=CURVE))
    prospect = Outlook(scene.circus).prospect(scene[0])
    (drawn,) = marks.next_round(URMS, ORIGIN, [prospect], 4)
    ends = [shape.points[-1] for shape in drawn.figure.shapes]
    assert prospect.line.finishes
    assert max(scene[0].pose.point(*end)[1] for end in ends) < -STANDARD.spina.radius


def test_the_dashed_line_owns_up_to_its_faults():
    assert "clean, but off course" in Seat(chariot(-300, -300, speed=5, plan=CURVE)).page.detail


def test_a_knock_comes_with_the_way_to_avoid_it():
    assert "slid 20 mm right, for no wear" in Seat(chariot(), chariot(200, -187)).page.detail


@pytest.mark.parametrize(
    ("arena", "pose", "swung", "tilt"),
    [
        (STANDARD, (0, -200, 352.7), 8.4, 7.3),
        (STANDARD, (0, -200, 352.7), 11, 11),
        (ELL, (900, 200, 11.2), -10, -11.2),
    ],
)
def test_a_tilt_snaps_to_the_lane(arena, pose, swung, tilt):
    seat = Seat(chariot(*pose, speed=2), arena=arena).swing(swung)
    assert seat.draft.action.tilt == pytest.approx(tilt)
    assert ("along the lane" in seat.page.detail) == (swung != tilt)


def test_a_braked_curve_snaps_to_the_lane_by_its_own_tilt():
    seat = Seat(chariot(-300, -300, 280, speed=3, plan=CURVE))
    seat.draft = dataclasses.replace(seat.draft, action=Drive("left", tilt=-10))
    assert "along the lane" in seat.page.detail
    assert "along the lane" not in seat.do(Click(("brake", 1))).page.detail
    assert seat.swing(29).draft.action.tilt == pytest.approx(20)


def test_a_tilt_does_not_snap_to_a_tangent_of_the_spina_s_end():
    assert "along the lane" not in Seat(chariot(700, -100, 35, speed=4)).swing(10).page.detail


def test_steps_of_tilt_stop_at_the_lane_on_their_way():
    seat = Seat(chariot(heading=356))
    assert [seat.do(Wheel(1)).draft.action.tilt for _step in range(3)] == [2.5, 4, 6.5]


def test_by_eye_there_are_no_aids():
    plans = [Seat(chariot(x, -240), phase="plan", tabletop=True).do(Click("try"), Wheel(1)) for x in (0, 900)]
    assert {note for seat in plans for note in seat.notes.values()} == {None}
    assert plans[0].page.detail == plans[1].page.detail
    near = plans[0].page.scene.bounds
    assert near.width < STANDARD.table.length
    assert plans[0].do(Click(WHIP)).page.scene.bounds == near
    plans[0].do(Click("close-up"))
    assert len(plans[0].page.scene.shapes) == len(plans[0].display.scene(plans[0].view).shapes) + 1  # The halo.
    assert plans[0].hint(WHIP) == "straight 5, whip +2"

    seat = Seat(chariot(heading=352.7), phase="name", tabletop=True)
    seat.scene.act(NameManoeuvre("change_line"))
    seat.open()
    assert (seat.swing(8.4).draft.action.tilt, seat.next_round) == (8.4, [])


@pytest.mark.parametrize(
    ("chariots", "phase", "action", "reason"),
    [
        ([chariot(760, -240, harness=0)], "plan", SLOWER_CURVE, "Holding the curve would crash"),
        ([chariot(725, -240, harness=0)], "plan", CURVE, "Going straight on would lead to a crash next round."),
        ([chariot(-300, -240, speed=2)], "move", Drive(slide=5), "It gains no ground now"),
        ([chariot(speed=1)], "plan", WHIP, "You pay 3 wear once"),
        ([chariot(), chariot(200, -187)], "move", Drive(slide=-25), "you would bump into Blue. It costs no wear."),
        ([chariot(), chariot(240, -125)], "move", Drive(slide=25), "It brings Blue into reach."),
        ([chariot(400, -240, speed=5)], "move", Drive(brake=2), "free curve for next round. It costs 4 wear and 2"),
        ([chariot(), chariot(0, -155, horse_damage=5)], "attack", Attack(1, "horses"), "2 more damage lames them"),
    ],
)
def test_a_hint_says_why(chariots, phase, action, reason):
    seat = Seat(*chariots, phase=phase)
    assert reason in seat.hint(action) == seat.page.detail
    assert reason not in seat.do(Click("close-up")).page.detail


def test_the_answers_to_an_attack_and_a_hint_give_the_odds():
    seat = Seat(chariot(), chariot(0, -155), phase="attack")
    seat.scene.act(Attack(1, "car"))
    seat.open()
    (mat,) = (block for block in seat.page.controls if isinstance(block, Mat))
    assert [tile.note.text for tile in mat.tiles] == [*["Damage: about 1.3"] * 3, "Damage: about 3.5"]
    assert "from 3.5 to 1.3, for 2 wear and 1 speed" in seat.hint(Defend("brake"))


def test_unspent_faction_points_are_warned_of_once():
    seat = Seat(chariot(), phase="faction", round=1, factions=True).do(Click(("quality", "driver")), Click("confirm"))
    assert seat.page.detail.startswith("3 points are unspent")
    assert seat.display.react(seat.view, seat.draft, Click("confirm")) == PickFaction(Faction(driver=1))
    seat.do(*(Click(("quality", name)) for name in ("driver", "horses", "horses")))
    assert seat.display.react(seat.view, seat.draft, Click("confirm")) == PickFaction(Faction(2, 2))


def test_the_practice_table_gives_costs_by_the_arena_s_rules_and_no_coordinates():
    practice = Practice(URMS)
    work = practice.start(replace(STANDARD, rules=(("line_wear", 4),)))
    work = practice.react(dataclasses.replace(work, poses=(Pose(0, -200, 357.5),)), Wheel(1))
    assert practice.page(work).detail.endswith(
        "along the lane: change line. It costs 4 wear. "
        "It ends clear, 136 mm from the spina and 184 mm from the outer wall."
    )


@pytest.mark.parametrize(("rules", "can_attack"), [((), False), ((("flank_width", 60),), True)])
def test_the_practice_table_reaches_as_far_as_the_arena_s_rules(rules, can_attack):
    practice = Practice(URMS)
    work = practice.start(replace(STANDARD, rules=rules))
    work = dataclasses.replace(work, poses=(Pose(0, -200, 0), Pose(240, -275, 0)))
    assert ("could attack chariot 2" in practice.page(work).detail) == can_attack


@pytest.mark.parametrize("phase", ["faction", "plan", "move", "attack"])
def test_nothing_speaks_of_a_mouse_or_a_keyboard(phase):
    seat = Seat(chariot(), chariot(0, -155), phase=phase, factions=True)
    page, blocks = seat.page, (*seat.page.controls, *seat.display.guide())
    buttons = [button for block in blocks if isinstance(block, Row) for button in block.buttons]
    buttons += [tile.button for block in blocks if isinstance(block, Mat) for tile in block.tiles]
    tips = [each.tip for each in (*buttons, *page.scene.areas)]
    said = " ".join([page.prompt, page.detail, *tips, *(block.text for block in blocks if isinstance(block, Label))])
    assert re.findall("[Cc]lick|Shift|Enter|mouse|turn the wheel", said) == []
