"""Laying a template, with no window."""

import pytest

from auriga.core.errors import IllegalAction
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.chariots.actions import Drive, Faction, NameManoeuvre, PickFaction, Plan
from auriga.games.chariots.box import BOX
from auriga.geometry.pose import Pose
from auriga.scene.draw import polar
from auriga.scene.gestures import Click, Drag, Grab, Release, Wheel
from auriga.scene.page import Mat, Row

NOSE = (30, -200)


def buttons_of(page):
    on_mats = [tile.button for mat in page.controls if isinstance(mat, Mat) for tile in mat.tiles]
    return [*on_mats, *(button for row in page.controls if isinstance(row, Row) for button in row.buttons)]


class Hands:
    """A chariot at (0, −200) that is about to move."""

    def __init__(self, template="straight", rival=(-500, 200), named=None, options=None, **sheet):
        game = BOX.set_up(["human", "bot"], options=options)
        race = Match(game, 1).state.with_chariot(1, pose=Pose(*rival, 0))
        race = race.with_chariot(0, **{"pose": Pose(0, -200, 0), "speed": 3, "plan": Plan(template), **sheet})
        self.look_at(game, replace(race, phase="move", round=2, waiting=(0,), named=named))

    def look_at(self, game, race):
        self.display, self.view = BOX.display(game), game.view(race, 0)
        self.draft = self.display.draft(self.view, None)

    def do(self, *gestures):
        for gesture in gestures:
            self.draft = self.display.react(self.view, self.draft, gesture) or self.draft
        return self.draft.action

    def drag(self, target, start, end):
        return self.do(Grab(target, start), Drag(target, end), Release(target, end))

    def slide(self, by):
        return self.drag(("section", 0), (60, -205), (99, -205 + by))

    def tilt(self, by):
        return self.drag("handle", polar(NOSE, 260, 0), polar(NOSE, 150, by))

    @property
    def page(self):
        return self.display.page(self.view, self.draft)

    def button(self, label):
        return next(each for each in buttons_of(self.page) if each.label == label)


@pytest.mark.parametrize(("dragged", "slide"), [(25, 25), (-12.3, -12.3), (2.5, 0), (38, 40), (-300, -40)])
def test_a_slide_follows_the_pointer_and_snaps_to_the_middle_and_the_ends(dragged, slide):
    assert Hands().slide(dragged) == Drive(slide=slide)


@pytest.mark.parametrize(("swung", "tilt"), [(8, 8), (1, 0), (14, 15), (-16, -15), (22, 22), (80, 30)])
def test_a_tilt_follows_the_handle_and_snaps_to_the_arms(swung, tilt):
    assert Hands().tilt(swung) == Drive(tilt=tilt)


def test_with_arms_only_nothing_else_can_be_laid():
    hands = Hands(options={"key": "arms"})
    assert hands.tilt(21).tilt == 15
    assert [hands.do(Wheel(way)).tilt for way in (1, 1, -1, -1, -1)] == [30, 30, 15, 0, -15]


def test_sliding_undoes_a_tilt_since_the_rules_allow_only_one():
    hands = Hands()
    hands.do(Wheel(2), Click("straighten"))
    assert hands.slide(20) == Drive(slide=20)


def test_a_click_on_a_section_brakes_there_and_another_lets_go():
    hands = Hands()
    assert [hands.do(Click(("section", number))).brake for number in (2, 1, 1, 2, 0)] == [1, 2, 0, 1, 0]


def test_keys_step_and_shift_makes_the_steps_fine():
    assert Hands().do(Click(("slide", -1)), Click(("slide", -1), secondary=True)).slide == -6


@pytest.mark.parametrize(
    ("wheel", "warning"), [(5, "3 damage to the"), (4, "a 90% chance of being wrecked"), (3, "and are wrecked")]
)
def test_the_preview_warns_of_a_crash_that_could_end_the_race(wheel, warning):
    assert warning in Hands("curve", wheels=(wheel, wheel)).page.detail


def test_the_preview_tells_the_cost_and_what_will_happen():
    hands = Hands("curve")
    assert "You crash: 3 damage to the" in hands.page.detail
    hands = Hands(rival=(240, -150))
    assert hands.page.detail.endswith("keep line. Wear: 0. Next speed: 3. You could then attack Blue.")
    hands.tilt(15)
    assert "tilted 15° left: change line. Wear: 2. Next speed: 2. You bump into Blue." in hands.page.detail


def test_what_cannot_be_paid_for_is_greyed_out_with_the_reason():
    hands = Hands("curve", harness=2)
    assert "5" in hands.button("Tilt left").why_not
    assert "handle" not in [area.target for area in hands.page.scene.areas]
    hands.slide(20)
    assert hands.button("Brake 1").why_not
    hands.do(Click(("section", 2)))
    assert hands.button("Drive").why_not == hands.page.detail != ""


def test_by_eye_there_is_no_preview_and_the_named_manoeuvre_binds():
    hands = Hands("curve", named=NameManoeuvre("keep_line", "left"), options={"tabletop": True})
    assert "crash" not in hands.page.detail
    assert "ghost" not in [area.target for area in hands.page.scene.areas]
    assert hands.do(Click(("flip", 0)), Wheel(1)) == Drive("left")
    with pytest.raises(IllegalAction, match="You named another manoeuvre"):
        hands.slide(20)


def test_a_faction_never_takes_more_than_its_points():
    hands, game = Hands(), BOX.set_up(["human"], options={"factions": True})
    hands.look_at(game, Match(game, 1).state)
    clicks = [Click(("quality", name)) for name in ("driver", "driver", "horses", "harness", "chariot")]
    assert hands.do(*clicks) == PickFaction(Faction(driver=2, horses=1, harness=1))
    assert hands.button("Chariot 0").why_not
