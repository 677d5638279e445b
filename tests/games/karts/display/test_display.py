"""The pages, gestures and clips, with no window."""

import math
from itertools import combinations

import pytest
import shapely

from auriga.core.errors import IllegalAction
from auriga.core.i18n import speaking
from auriga.games.karts import events
from auriga.games.karts.actions import Block, Draw, Drive, Lob, Pass, Place, Play, Push, Target, Throw
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.display import card_art, kart_art
from auriga.games.karts.display.display import KartsDisplay
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.layout import TrackLayout, square
from auriga.games.karts.rules.cards import CARDS, title
from auriga.scene import colours
from auriga.scene.gestures import Click, Hover, Key
from auriga.scene.page import Picture, Sheet
from auriga.scene.shapes import Area, Placed, Polygon
from tests.games.karts.scenario import GRAND, A, B, Scenario, cell
from tests.window import texts_in


class Screen:
    """The page of the seat that is asked."""

    def __init__(self, scenario):
        self.display, self.view, self.draft = KartsDisplay(scenario.game), scenario.view, Draft()

    def send(self, *gestures):
        for gesture in gestures:
            result = self.display.react(self.view, self.draft, gesture)
            self.draft = result if isinstance(result, Draft) else self.draft
        return result

    @property
    def page(self):
        return self.display.page(self.view, self.draft)

    @property
    def lit(self):
        return {str(area.target[1]) for area in self.page.scene.areas if area.target[0] == "goal"}

    @property
    def buttons(self):
        return {button.label: button for row in self.page.controls for button in row.buttons}


def goal(text):
    return "goal", cell(text)


def side_texts(blocks):
    return [text.text for block in blocks if isinstance(block, Picture) for text in texts_in(block.scene.shapes)]


def test_each_cell_has_its_own_place_next_to_the_one_ahead():
    layout, circuit = TrackLayout(GRAND), Scenario("1.1.1").game.circuit
    areas = [Area(each, layout.outline(each)) for each in circuit.terrain]
    for each in list(circuit.terrain)[::3]:
        assert [area.target for area in areas if area.holds(layout.centre(each))] == [each]
        assert 0.7 < math.dist(layout.centre(each), layout.centre(circuit.ahead[each])) < 1.35


def test_the_cells_that_a_roll_reaches_light_up():
    assert Screen(Scenario("3.6.2").roll(4)).lit == {"5.2.1", "5.2.2", "4.4.2", "4.4.3"}


@pytest.mark.parametrize(
    ("karts", "roll", "end", "words"),
    [
        (["9.1.2"], 7, "9.3.2", "miss a turn"),
        (["2.1.3"], 3, "2.4.3", "falls short"),
        (["2.6.2"], 2, "3.6.2", "boost strip"),
        (["1.1.3"], 3, "1.4.3", "1 question square"),
        (["15.1.2", "15.3.4", "15.3.5"], 2, "15.3.4", "Pushes Blue and Green to the right. Green falls"),
        (["15.1.1", "15.3.3 puck"], 2, "15.3.3", "If Blue blocks"),
    ],
)
def test_pointing_at_a_cell_tells_what_will_happen_there(karts, roll, end, words):
    screen = Screen(Scenario(*karts).roll(roll))
    screen.send(Hover(goal(end)))
    assert words in screen.page.detail


@pytest.mark.parametrize(
    ("end", "risk"),
    [("10.3.1", "From there, a roll of 2 must end in oil or a hole."), ("10.3.2", "A clear run.")],
)
def test_pointing_at_a_cell_tells_which_next_rolls_are_unsafe_from_it(end, risk):
    screen = Screen(Scenario("10.1.1", "1.1.1", track=TRACKS.load("parkland")).roll(2))
    screen.send(Hover(goal(end)))
    assert screen.page.detail.endswith(risk)


@pytest.mark.parametrize("card", [name for name, card in CARDS.items() if not card.splits])
def test_c_plays_any_card_after_moving_and_n_keeps_it(card):
    screen = Screen(Scenario(f"14.6.3 {card}", "15.6.3").drive("SS"))
    keys = {button.key: button.target for button in screen.buttons.values()}
    assert [keys.get(key) or screen.send(Key(key)) for key in "cn"] == [Play(), Pass()]


def test_c_says_why_it_cannot_play_the_card_yet():
    with pytest.raises(IllegalAction, match="press 1, 2 or 3"):
        Screen(Scenario("14.6.3 slingshot", "15.6.3").drive("SS")).send(Key("c"))
    with pytest.raises(IllegalAction, match="Finish your move"):
        Screen(Scenario("14.6.3 turbo").roll(4)).send(Key("c"))


def test_enter_at_a_question_square_keeps_the_card_in_hand():
    assert Screen(Scenario("1.1.3 turbo").drive("SS")).buttons["Keep the card"].key == "enter"


def test_a_jam_is_foretold():
    screen = Screen(Scenario("5.2.4", "5.4.3").roll(2))
    screen.send(Click(("step", "S")), Hover(goal("5.4.3")))
    assert "you bounce off" in screen.page.detail


def test_a_click_drives_the_path_shown_and_another_can_be_chosen():
    screen, paths = Screen(Scenario("15.1.3", "15.3.3").roll(2)), set()
    screen.send(Hover(goal("15.3.3")), Hover(None))
    for other in (Click("other"), Click(goal("15.3.3"), secondary=True), Click("other")):
        paths.add(screen.send(other, Click(goal("15.3.3"))).steps)
    assert paths == {"SS", "LR", "RL"}


def test_a_path_can_be_steered_by_steps_and_through_dots():
    screen = Screen(Scenario("15.1.1").roll(3))
    assert "K13" in screen.buttons["Step left →"].why_not
    with pytest.raises(IllegalAction):
        screen.send(Click(("step", "L")))
    screen.send(Click(("via", cell("15.3.3"))))
    assert screen.lit == {"15.4.2", "15.4.3", "15.4.4"}
    assert screen.send(Click("back"), Click(("step", "L")), Click(("step", "R")), Click("drive")) == Drive("RLR")


def test_a_big_track_has_a_close_up_that_can_be_turned_off_for_good():
    screen = Screen(Scenario("15.1.1").roll(12))
    scene, whole = screen.page.scene, screen.display.empty_scene().bounds
    assert scene.bounds.height < whole.height
    assert all(scene.bounds.holds(area.centre) for area in scene.areas if area.target[0] == "goal")
    screen.draft = screen.display.draft(screen.view, screen.send(Click("close_up")))
    assert screen.page.scene.bounds == whole


def test_a_card_tells_its_reach_before_it_is_played():
    screen = Screen(Scenario("15.1.1 drone", "15.3.5", "3.1.1"))
    screen.send(Hover(Play()))
    assert screen.page.detail == "Within reach: Blue (roll 4 or more)."
    assert Screen(Scenario("15.1.1 puck", "15.2.1")).page.detail.endswith("Blue (roll 2 or more).")
    assert "K30" in Screen(Scenario("15.1.1 turbo")).buttons["Play: Turbo"].why_not


def test_aiming_shows_the_victims_and_a_click_on_one_throws():
    screen = Screen(Scenario("15.1.3 tacks", "15.3.5").play(4))
    target = screen.page.scene.area_at(TrackLayout(GRAND).centre(cell("15.3.5"))).target
    assert screen.send(Hover(target), Click(target)) == Throw("ahead_right")
    assert screen.page.detail == "Hits Blue."
    screen = Screen(Scenario("15.1.3 powder_keg", "15.5.1").play(6))
    screen.send(Hover((Lob("ahead", 2), cell("15.3.3"))))
    assert (screen.page.detail, screen.page.tone) == ("Hits Blue. The blast catches you!", "bad")


def test_the_prompt_counts_the_throws_and_moves_still_to_come():
    scenario = Scenario("15.1.3 triple_puck").do(Play((1, 1, 1)), 4)
    assert Screen(scenario).page.prompt.endswith("2 more throws follow.")
    assert Screen(scenario.do(Pass(), 4).do(Pass(), 4)).page.prompt.endswith("reaches 4 cells.")
    scenario = Scenario("14.1.3 long_turbo").drive("SS").play(2).do(Drive("SS"), 1, 1)
    assert Screen(scenario).page.prompt.endswith("1 more move follows.")


@pytest.mark.parametrize(
    ("start", "struck", "label"), [("1.4.2", "1.6.2", "Push left ↑"), ("15.1.2", "15.3.2", "Push left →")]
)
def test_the_drivers_left_is_also_shown_as_a_way_on_the_screen(start, struck, label):
    assert label in Screen(Scenario(start, struck).drive("SS")).buttons


QUESTIONS = {
    "opening": lambda: Scenario("15.1.3 slingshot", "15.3.3"),
    "closing": lambda: Scenario("15.1.3 turbo").drive("SS"),
    "drawing": lambda: Scenario("1.1.3 puck").drive("SS"),
    "ramming": lambda: Scenario("14.5.3 force_field", "15.3.3").drive("SS").play(2).do(Drive("SS")),
    "steered": lambda: Scenario("15.1.1 drone", "15.3.5").play(4),
    "blocking": lambda: Scenario("15.1.3", "15.3.3 puck").drive("SS"),
    "pushing": lambda: Scenario("15.1.1", "15.3.1").drive("SS"),
    "parking": lambda: Scenario("2.1.3").drive("SSS"),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_has_a_button_with_a_key_and_can_be_hinted(question):
    screen = Screen(scenario := QUESTIONS[question]())
    buttons = screen.buttons.values()
    assert {screen.send(Click(button.target)) for button in buttons if button.target != "close_up"} == set(
        scenario.choices
    )
    assert len({button.key for button in buttons}) == len(buttons)
    for action in scenario.choices:
        draft, words = screen.display.hint(screen.view, Draft(), action)
        assert (draft.pointed, bool(words)) == (action, True)


def test_on_a_shared_screen_a_card_shows_only_behind_the_curtain():
    scenario = Scenario("15.1.3 turbo", "15.3.3 puck", kinds=["human", "human"])
    screen = Screen(scenario)
    assert screen.display.is_secret(screen.view)
    assert "Turbo" in side_texts(screen.page.side)
    screen = Screen(scenario.roll(3))
    assert not screen.display.is_secret(screen.view)
    assert side_texts(screen.page.side) == []


def test_a_lone_player_is_spared_questions_with_one_answer_but_a_shared_screen_is_not():
    for kinds, expected in ((["bot", "human"], Pass()), (["human", "human"], None)):
        screen = Screen(Scenario("15.1.3", "15.3.3 turbo", kinds=kinds).drive("SS"))
        assert screen.display.automatic(screen.view, Draft()) == expected
    screen = Screen(Scenario("1.1.3").drive("SS"))
    assert screen.display.automatic(screen.view, Draft()) == Draw()


@pytest.mark.parametrize(
    ("card", "rival", "expected"),
    [
        ("puck", "15.6.1", Pass()), ("puck", "15.6.3", None), ("triple_puck", "11.6.3", None),
        ("puck", "11.6.3", Pass()), ("shockwave", "15.6.3", Pass()), ("fog_bank", "15.6.1", None),
        ("leader_seeker", "15.1.1", Pass()), ("turbo", "15.6.1", None),
    ],
)  # fmt: skip
def test_a_lone_player_is_not_asked_again_about_a_card_that_can_hit_nobody(card, rival, expected):
    screen = Screen(Scenario(f"14.6.3 {card}", rival).drive("SS"))
    assert screen.display.automatic(screen.view, Draft()) == expected


def test_a_card_that_is_drawn_is_shown_to_its_holder_alone():
    scenario = Scenario("1.1.3", top="drone").drive("SS")
    before, seen = scenario.view, len(scenario.events)
    after = scenario.do(Draw()).view
    for seat, is_shown in ((A, True), (B, False), (None, False)):
        happened = [event.seen_by(seat) for event in scenario.events[seen:]]
        clip, *_others = KartsDisplay(scenario.game).animate(before, after, happened)
        assert ("Drone" in [text.text for text in texts_in(clip.frame(0.5).shapes)]) == is_shown


@pytest.mark.parametrize("question", ["ramming", "steered", "blocking", "pushing", "parking"])
def test_every_choice_about_cells_has_a_close_up_that_holds_them(question):
    screen = Screen(QUESTIONS[question]())
    scene = screen.page.scene
    assert scene.bounds.height < screen.display.empty_scene().bounds.height
    assert all(scene.bounds.holds(area.centre) for area in scene.areas if area.focusable)


def test_the_sheets_show_laps_and_missed_turns_in_race_order():
    screen = Screen(Scenario("15.1.3", "3.1.1").change(B, lap=2, owes=3))
    sheets = [block for block in screen.page.side if isinstance(block, Sheet)]
    assert [(s.seat, s.status, s.meters[1].value) for s in sheets] == [(B, "lap 2/3", 3), (A, "lap 1/3", 0)]
    assert [sheet.meters[0].value for sheet in sheets] == [37, 26]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_card_shows_its_own_rule(language):
    with speaking(language):
        for name in CARDS:
            for shapes in (card_art.face(name).shapes, card_art.panel(name, "").scene.shapes):
                words = " ".join(text.text for text in texts_in(shapes))
                assert title(name) in words
                assert card_art.rule(name) in words


def kart_in(scene, seat):
    return next(shape for shape in scene.shapes if isinstance(shape, Placed) and shape.figure is kart_art.body(seat))


@pytest.mark.parametrize(
    ("scenario", "action"),
    [
        (lambda: Scenario("3.6.2", "4.2.3").roll(2), Drive("SR")),
        (lambda: Scenario("2.6.2").roll(2), Drive("SS")),
        (lambda: Scenario("15.1.1 drone", "15.3.5").play(4), Target(B)),
        (lambda: Scenario("15.1.3", "15.3.4 puck").drive("SR"), Block()),
        (QUESTIONS["pushing"], Push("right")),
        (QUESTIONS["parking"], Place(cell("0.6.5"))),
    ],
)
def test_clips_take_the_karts_from_where_they_were_to_where_they_are(scenario, action):
    scenario = scenario()
    display, before, seen = KartsDisplay(scenario.game), scenario.view, len(scenario.events)
    after = scenario.do(action).view
    clips = display.animate(before, after, scenario.events[seen:])
    for frame, view in ((clips[0].frame(0), before), (clips[-1].frame(1), after)):
        for seat in (A, B):
            assert kart_in(frame, seat).at == pytest.approx(kart_in(display.scene(view), seat).at)


@pytest.mark.parametrize("pieces", [(2, 3, 4), (5, 6, 7)], ids=["a hairpin", "an S-bend"])
def test_karts_on_neighbouring_cells_never_overlap(pieces):
    stage = KartsDisplay(Scenario("1.1.1", "1.1.2", track=TRACKS.load("parkland")).game).stage
    outline = [point for shape in kart_art.body(A).shapes for point in shape.points]
    karts = [
        shapely.MultiPoint([stage.ghost(A, each).point(point) for point in outline]).convex_hull
        for each in stage.circuit.terrain
        if each.piece in pieces
    ]
    assert not any(one.intersects(other) for one, other in combinations(karts, 2))


def test_a_kart_on_a_big_track_is_no_larger_than_its_cell():
    scenario = Scenario("4.1.1", "1.1.1")
    display = KartsDisplay(scenario.game)
    assert display.stage.zoom > 1.2
    assert [kart_in(display.scene(scenario.view), seat).scale for seat in (A, B)] == [0.77, 1]


def test_a_lit_cell_shows_over_the_kart_that_is_on_it():
    screen = Screen(Scenario("3.5.1", "4.2.1").roll(3))
    shapes = screen.page.scene.shapes
    over_karts = shapes[shapes.index(kart_in(screen.page.scene, A)) :]
    (frame,) = (shape for shape in over_karts if isinstance(shape, Polygon))
    assert frame.stroke == colours.TONES["accent"]
    assert Area(None, frame.points).holds(kart_in(screen.page.scene, B).at)


def test_a_kart_does_not_hide_the_one_that_it_runs_into():
    scene = Screen(QUESTIONS["blocking"]()).page.scene
    assert math.dist(kart_in(scene, A).at, kart_in(scene, B).at) > 0.6


@pytest.mark.parametrize("name", TRACKS.shipped())
def test_dice_land_off_the_road_and_the_crowd(name):
    layout = TrackLayout(TRACKS.load(name))
    for number in range(len(layout.tiles)):
        spot = layout.roadside(number, 4, 1.6)
        assert layout.bounds.holds(spot)
        assert not any(square(tile).holds(spot) for tile in layout.tiles)
        assert not any(square(tile).grown(1).holds(spot) for tile in layout.with_stands)


def test_a_jumping_kart_is_in_the_air_over_the_hole():
    scenario = Scenario("2.1.3").roll(4)
    before = scenario.view
    clip, *_others = KartsDisplay(scenario.game).animate(before, scenario.do(Drive("SSSS")).view, scenario.events[1:])
    start, middle, end = (kart_in(clip.frame(t), A).scale for t in (0, 0.6, 1))
    assert start == end < middle


def test_the_printed_set_has_the_tiles_the_deck_and_the_marshals_sheet():
    pieces = {piece.name: piece for piece in KartsDisplay(Scenario("1.1.1").game).pieces()}
    assert sum(piece.copies for piece in pieces.values() if piece.bounds[2:] == (90, 90)) == len(GRAND.pieces)
    assert sum(pieces[title(name)].copies for name in CARDS) == 48
    assert pieces.keys() >= {"Marshal's sheet", "Plan of the track"}


def test_heat_maps_mark_where_things_happen():
    display = KartsDisplay(Scenario("1.1.1").game)
    assert list(display.marks(events.Skidded(A, cell("9.3.2")))) == [
        ("mishaps", TrackLayout(GRAND).centre(cell("9.3.2")))
    ]
