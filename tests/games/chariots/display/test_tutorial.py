"""The chariots' lessons, as a newcomer meets them."""

import pytest

from auriga.games.chariots.actions import Drive, Pass, Plan
from auriga.games.chariots.box import BOX
from auriga.scene.draw import polar
from auriga.ui.app import App
from auriga.ui.tutorial.lesson import LessonScreen
from tests.lessons import next_turn


def told(player, words):
    """Wait for the pupil's turn, and read the coach."""
    player.wait_until(lambda: player.turn is not None or player.screen.verdict is not None)
    player.settle()
    assert player.reads(words), player.texts()


def slide(player, by):
    held = player.turn.view.race.chariots[0].pose.moved(45)
    player.drag(list(held.centre), list(held.moved(0, by).centre))


def go_on(player, title):
    told(player, "Well done!")
    player.click("Next lesson")
    assert player.reads(title)
    player.click("Begin")


@pytest.mark.window
def test_the_tutorial_is_offered_at_first_launch_and_passed_by_doing_as_the_coach_says(player):
    player.menu()
    player.click("Teach me")
    assert player.reads("the bronze U")
    player.click("Begin")
    for way in (-35, 35):
        told(player, "Drag the template sideways")
        slide(player, way)
        told(player, "the way is clear")
        player.click("Drive")
        if way < 0:
            told(player, "begins with a plan")
            player.click("Confirm the plan")

    go_on(player, "2. The turn")
    for coaching, plan in (("too soon", Plan("straight")), ("Now turn", Plan("curve")), ("Now turn", Plan("curve"))):
        told(player, coaching)
        player.click(plan)
        player.click("Confirm the plan")
        told(player, "next round's lines")
        player.click("Drive")

    go_on(player, "3. The harness")
    for order in ("Whip +2", "Urge", "Hold"):
        told(player, f"Choose {order}" if order != "Hold" else "Confirm the plan.")
        player.click(order)
        player.click("Confirm the plan")
        if order == "Whip +2":
            told(player, "gold handle")
            player.drag("handle", list(polar(player.turn.view.race.chariots[0].pose.point(30), 260, 0.7)))
            assert player.reads("along the lane")
        told(player, "Press Drive")
        player.click("Drive")

    go_on(player, "4. The brake")
    told(player, "Press Brake")
    player.click("Brake 2")
    told(player, "a curve is open")
    player.click("Drive")
    told(player, "Now turn")
    player.click(Plan("curve"))
    player.click("Confirm the plan")
    told(player, "Press Drive")
    player.click("Drive")

    go_on(player, "5. Attack and defence")
    told(player, "to your left")
    slide(player, 30)
    told(player, "you can reach Blue")
    player.click("Drive")
    told(player, "Choose the horses")
    player.click("Blue's car")
    player.click("Attack")
    told(player, "Now you are attacked")
    player.click("Evade left")
    player.click("Roll the dice")
    told(player, "That was the last lesson")
    player.click("Go and race")
    assert not player.reads("Teach me")
    assert len(App().settings.lessons_passed) == 5


@pytest.mark.parametrize(
    ("number", "reason"),
    [(0, "You crashed"), (1, "You crashed"), (2, "You have run out"), (3, "You crashed"), (4, "You made no attack")],
)
def test_no_lesson_is_passed_by_only_confirming(number, reason):
    app = App()
    app.show(screen := LessonScreen(app, BOX, number, back=app.quit, is_retry=True))
    while decision := next_turn(screen):
        screen.play(decision, decision.draft.action)
    assert not screen.verdict.is_passed
    assert screen.verdict.text.startswith(reason)


@pytest.mark.parametrize("slid", [20, 30, 40])
def test_the_last_lesson_needs_an_attack_and_then_brings_one_wherever_the_pupil_stops(slid):
    def played(attacks):
        app = App()
        app.show(screen := LessonScreen(app, BOX, 4, back=app.quit, is_retry=True))
        screen.play(next_turn(screen), Drive(slide=slid))
        screen.play(decision := next_turn(screen), decision.draft.action if attacks else Pass())
        return next_turn(screen)

    assert played(attacks=True).view.race.phase == "defend"
    assert played(attacks=False) is None
