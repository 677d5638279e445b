import pytest

from auriga.core.bots import play_out
from auriga.core.errors import IllegalAction
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.core.values import Action
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.file import TILES
from auriga.games.road.board.spaces import DIRECTIONS, neighbour
from auriga.games.road.box import BOX
from auriga.games.road.display import animation, grid, stage, tokens
from auriga.games.road.display.display import RoadDisplay
from auriga.games.road.display.draft import Draft
from auriga.games.road.events import Moved
from auriga.games.road.rules import words
from auriga.games.road.rules.intermediate import after_event
from auriga.scene.gestures import Click, Drop, Hover, Key
from auriga.scene.page import Row, Sheet
from auriga.scene.shapes import Area, Placed, Text
from tests.games.road.scenario import A, B, Scenario, aL, aM, aS, bL, bM, bS


def after(race, *gestures):
    """The draft or the action that some gestures lead to."""
    result = Draft()
    for gesture in gestures:
        assert not isinstance(result, Action)
        result = RoadDisplay(race.game).react(race.view, result, gesture) or result
    return result


def page(race, *gestures):
    return RoadDisplay(race.game).page(race.view, after(race, *gestures))


def places(scene, figure):
    return [shape.at for shape in scene.shapes if isinstance(shape, Placed) and shape.figure is figure]


def buttons(shown):
    return {button.label: button for block in shown.controls if isinstance(block, Row) for button in block.buttons}


@pytest.fixture(scope="module")
def match():
    return play_out(Match(BOX.set_up(["bot"] * 3, options={"hazards": "published"}), 4), [BOX.bots["easy"]] * 3)


def test_a_space_touches_its_six_neighbours_and_covers_none():
    for space in ((4, 2), (4, 3)):
        corners = set(grid.outline(space))
        for near in (neighbour(space, direction) for direction in DIRECTIONS):
            assert len(corners & set(grid.outline(near))) == 2
            assert not Area(None, grid.outline(space)).holds(grid.centre(near))


@pytest.mark.parametrize(
    "gestures",
    [
        [Drop(("die", 2), ("dashboard", aL))],
        [Drop(("die", 2), ("vehicle", aL))],
        [Click(("die", 2)), Click(("vehicle", aL))],
        [Click(("dashboard", aS)), Click(("dashboard", aL)), Click(("die", 2))],
        [Key("1"), Key("3"), Key("l")],
    ],
)
def test_every_way_of_giving_a_die_to_a_car(gestures):
    assert after(Scenario(), *gestures) == Assign(aL, 3)


def test_a_choice_that_makes_no_difference_is_not_asked_for():
    assert after(Scenario({aS: None, aL: None}), Key("4")) == Assign(aM, 4)
    assert after(Scenario(dice=(2, 5)).player(A, driven=(aS, aM, aL), turns=2), Key("m")) == Assign(aM, 2)


@pytest.mark.parametrize(
    ("gestures", "action"),
    [
        ([Drop(("die", 1), ("command", "nitro"))], Nitro(3)),
        ([Key("n"), Key("1")], Nitro(2)),
        ([Key("d")], Drift(3)),
        ([Key("a"), Key("d")], Drift(3)),
        ([Key("r"), Key("l")], Repair(aL)),
        ([Click(("command", "airstrike")), Click(("space", (9, 2)))], Airstrike(2, (9, 2))),
        ([Drop(("die", 2), ("command", "airstrike")), Click(("space", (9, 2)))], Airstrike(6, (9, 2))),
        ([Key("a"), Key("escape"), Click(("space", (5, 2)))], Drive((5, 2))),
    ],
)
def test_commands(gestures, action):
    assert after(Scenario(dice=(1, 2, 3, 6), damage={aS: ("dent",), aL: ("dent",)}).die(1), *gestures) == action


def test_a_drop_that_is_not_allowed_says_why():
    with pytest.raises(IllegalAction, match="First give a die to a car"):
        after(Scenario(), Drop(("die", 0), ("command", "nitro")))
    with pytest.raises(IllegalAction, match="not one of your cars"):
        after(Scenario(), Drop(("die", 0), ("vehicle", bS)))
    with pytest.raises(IllegalAction, match="1, 2 or 3"):
        after(Scenario().die(1), Drop(("die", 2), ("command", "nitro")))


def test_a_die_dropped_on_the_road_does_not_drive():
    assert after(Scenario().die(1), Drop(("die", 0), ("space", (5, 2)))) == Draft(die=0)
    assert after(Scenario().die(1), Hover(("goal", (7, 2))), Drop(("die", 0), ("goal", (7, 2)))).legs == ()


def test_the_front_arc_is_offered_and_fatal_steps_are_marked():
    scene = page(Scenario({aM: (4, 0)}, ground={(5, 0): "#"}).die(2)).scene
    steps = {area.target[1] for area in scene.areas if area.target[0] == "space"}
    assert steps == {(5, 0), (4, -1), (4, 1)}
    assert places(scene, tokens.skull()) == [grid.centre((5, 0)), grid.centre((4, -1))]


@pytest.mark.parametrize(("start", "die", "is_marked"), [(".", 1, True), (".", 2, False), ("=", 1, False)])
def test_a_chopper_s_space_is_fatal_only_if_the_move_must_end_there(start, die, is_marked):
    scene = page(Scenario(ground={(4, 2): start}).player(B, chopper=(5, 2)).die(die)).scene
    assert bool(places(scene, tokens.skull())) == is_marked


def test_a_fatal_step_is_chosen_twice():
    race, step = Scenario({aM: (4, 0)}).die(2), Click(("step", (4, -1)))
    assert "Choose it again" in page(race, step).detail
    assert after(race, step, step) == Drive((4, -1))
    assert buttons(page(race))["Bear left"].target == step.target


def test_pointing_at_a_hazard_gives_its_odds():
    assert "Land mine 15%" in page(Scenario(hazards={(5, 2): "oil"}).die(2), Hover(("space", (5, 2)))).detail


def test_targets_show_their_odds():
    race = Scenario({bS: (5, 1), bL: (6, 2)}).die(1).drive("F").do(Bonus(False))
    shown = page(race)
    assert [shape.text for shape in shown.scene.shapes if isinstance(shape, Text)] == ["33%", "67%"]
    assert (
        after(race, Click(("vehicle", bL))) == after(race, Click(buttons(shown)["Shoot 2L (67%)"].target)) == Shoot(bL)
    )


def test_a_shot_that_can_do_nothing_says_so():
    race = Scenario({bL: (6, 2)}, damage={bL: ("dent", "dent")}).die(1).drive("F").do(Bonus(False))
    assert page(race).detail == "A hit does nothing to 2L, which is inoperable already."


def test_the_defender_sees_where_the_slam_would_throw_its_car():
    race = Scenario({aM: (4, 0), bL: (5, 0)}).die(1).drive("F", "bottom", "FL")
    shown = page(race)
    assert "Blue's large car is thrown forward and left and eliminated" in shown.detail
    assert shown.prompt.startswith("Blue, yours is the larger car")
    assert shown.controls[-1].caption == "A new roll throws 2L 67% of the time. Fatal directions: 2 of 6."
    assert after(race, Click(buttons(shown)["Roll again"].target)) == Reroll(True)
    assert after(race, Key("1"), Key("s"), Key("n")) == Draft()


@pytest.mark.parametrize(("final", "marked"), [(False, 1), (True, 0)])
def test_cars_that_a_rolling_would_eliminate_are_marked(final, marked):
    race = Scenario({aM: (7, 2), bM: (8, 2)}, final=final)
    assert len(places(stage.scene(race.game.board, race.table), tokens.warning())) == marked


def test_a_chain_is_played_one_event_at_a_time():
    race = Scenario({bM: (5, 2), 7: (6, 2)}, seats=3).die(1)
    before, race.events = race.table, []
    race.drive("F", "bottom", "F", "top", "FL")
    assert [clip.caption for clip in animation.clips(race.game, before, race.events)] == [
        "",
        "Red's medium car slams into Blue's medium car!",
        "Blue's medium car is thrown forward.",
        "Blue's medium car is thrown forward, and slams into Green's medium car.",
        "Blue's medium car is thrown forward and left, onto the road.",
    ]


def test_a_car_thrown_off_the_rear_corner_is_not_shown_going_back_to_the_start_area():
    table = after_event(Scenario({aM: (0, 0)}).table, Moved(aM, (0, 0), neighbour((0, 0), "RL"), None, "slam", "RL"))
    assert stage.vehicle_point(table, aM)[1] > grid.EDGE


def test_the_board_scrolls_by_one_tile_as_it_rolls():
    race = Scenario({aM: (23, 2)}, dice=(1, 2, 3, 4)).die(1)
    before, race.events = race.table, []
    rolling = animation.clips(race.game, before, race.drive("F").events)[0]
    assert [rolling.frame(t).shapes[1].at[0] for t in (0, 1)] == [grid.TILE, 0]


def test_the_events_alone_lead_to_the_picture_of_the_next_state(match):
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        table, true = before.state.table, step.state.table
        for event in step.events:
            table = after_event(table, event)
        assert (table.vehicles, table.ground, table.tiles, table.final) == (
            true.vehicles,
            true.ground,
            true.tiles,
            true.final,
        )
        assert [player.chopper for player in table.players] == [player.chopper for player in true.players]


def test_the_last_sheets_say_who_won(match):
    blocks = RoadDisplay(match.game).side(match.view(None))
    statuses = [block.status for block in blocks if isinstance(block, Sheet)]
    assert statuses.pop(match.outcome.winner) == "winner"
    assert set(statuses) <= {"still running", "out of the race"}


def test_every_clip_of_a_game_can_be_drawn(match):
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        for clip in animation.clips(match.game, before.state.table, step.events):
            assert all(clip.frame(t).bounds == stage.FRAME for t in (0, 0.4, 0.8, 1))


@pytest.mark.parametrize("tiles", TILES.shipped())
def test_the_shipped_faces_are_named_in_spanish_and_a_user_s_are_left_alone(tiles):
    with speaking("es"):
        assert all(words.face_name(face.name) != face.name for face in TILES.load(tiles).faces)
        assert words.face_name("Mud") == "Mud"


def test_heat_marks_fall_on_the_face_where_things_happened(match):
    display = RoadDisplay(match.game)
    marks = [mark for event in match.events() for mark in display.marks(event)]
    assert {key for key, _point in marks} == set(display.heat_maps)
    assert all(display.empty_scene().bounds.holds(point) for _key, point in marks)
    [(_key, point)] = display.marks(Moved(aM, (32, 2), (33, 2), 5, "drive", None))
    assert point == grid.shifted(grid.centre((1, 2)), *stage.sheet_origin(5))


def test_the_printed_set_is_whole_and_a_tile_fits_a_sheet():
    pieces = RoadDisplay(BOX.set_up(["bot"] * 4)).pieces()
    count = {name: sum(piece.copies for piece in pieces if piece.name == name) for name in {p.name for p in pieces}}
    assert [count[name] for name in ("Dashboard", "Chopper", "Oil slick", "Skid out", "Blast off")] == [12, 4, 6, 6, 5]
    assert max(piece.bounds.width for piece in pieces) < 190


@pytest.mark.parametrize(("hazards", "goal"), [({}, (8, 2)), ({(6, 2): "mine"}, (6, 2))])
def test_a_hint_shows_the_whole_way_up_to_a_hazard_and_one_click_drives_it(hazards, goal):
    rocks = {(x, y): "#" for x in range(3, 12) for y in (1, 3)}
    race = Scenario(ground=rocks, hazards=hazards).die(4)
    draft, _advice = RoadDisplay(race.game).hint(race.view, Draft(), Drive((5, 2)))
    assert draft.advised == goal
    legs = RoadDisplay(race.game).react(race.view, draft, Click(("goal", goal))).legs
    assert [leg.action for leg in legs] == [Drive((x, 2)) for x in range(5, goal[0] + 1)]
