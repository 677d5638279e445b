"""The grid games' guided first games, played as their coaches say, and otherwise."""

from random import Random

import pytest

from auriga.core.bots import ask, random_bot
from auriga.core.game import Outcome
from auriga.games.karts.actions import Roll
from auriga.games.lesson import PUPIL, Attempt
from auriga.games.registry import open_box
from auriga.games.road.actions import Bonus, Nitro, Shoot
from auriga.games.road.events import Shot
from auriga.games.robots.events import Damaged, Reached
from auriga.scene.gestures import Click, Drop, Hover
from auriga.ui.app import App
from auriga.ui.tutorial.lesson import LessonScreen
from tests.lessons import next_turn

GAMES = ("karts", "robots", "road")


class Pupil:
    def __init__(self, game):
        app = App()
        app.show(screen := LessonScreen(app, open_box(game), 0, back=app.quit))
        screen.close_dialog()
        self.screen = screen

    def told(self, words, *gestures):
        """Does as the coach says, having checked that it says so."""
        assert next_turn(self.screen)
        assert words in self.screen.frame().page.prompt
        for gesture in gestures:
            self.screen.handle(gesture)

    def card(self, name):
        turn = next_turn(self.screen)
        free = (n for n, card in enumerate(turn.view.own.hand) if card == name and n not in turn.draft.slots)
        return Click(("hand", next(free)))

    def seen(self, kind):
        return self.screen.connection.attempt().seen(kind)


def test_the_karts_coach_speaks_of_each_thing_as_it_comes_within_reach():
    pupil, lines = Pupil("karts"), []
    pupil.told("Roll the dice to begin", Click(Roll()))
    while turn := next_turn(pupil.screen):
        lines.append(pupil.screen.frame().page.prompt)
        pupil.screen.play(turn, pupil.screen.connection.hint(PUPIL).result())
    for words in ("lit cells", "inner band", "question square", "Play your card", "finish line"):
        assert any(words in line for line in lines), words


def test_the_robots_opening_reaches_the_first_checkpoint_and_the_laser():
    pupil = Pupil("robots")
    for words, card in (("Move 3", "move_3"), ("Turn Right", "turn_right"), ("Move 2", "move_2")):
        pupil.told(words, pupil.card(card))
    pupil.told("blue belt", pupil.card("move_1"))
    pupil.told("blue belt", pupil.card("turn_left"))
    pupil.told("run the program", Click("confirm"))
    pupil.told("shop")
    assert Reached(PUPIL, 1) in pupil.seen(Reached)
    assert [event.cause for event in pupil.seen(Damaged) if event.seat == PUPIL] == ["board_laser"]


def test_the_robots_coach_warns_of_a_fall():
    pupil = Pupil("robots")
    pupil.told("Move 3", pupil.card("turn_left"), pupil.card("move_2"))
    pupil.told("a fall")


def test_the_road_opening_ends_in_a_shot():
    pupil, behind_the_leader = Pupil("road"), ("goal", (17, 2))
    pupil.told("your 5", Drop(("die", 3), ("vehicle", 0)))
    pupil.told("Nitro")
    assert pupil.screen.connection.hint(PUPIL).result() == Nitro(2)
    pupil.told("Nitro", Drop(("die", 0), ("command", "nitro")))
    pupil.told("behind a rival", Hover(behind_the_leader), Click(behind_the_leader))
    pupil.told("stay here", Click(Bonus(False)))
    pupil.told("shoot", Click(Shoot(5)))
    assert [event.target for event in pupil.seen(Shot)] == [5]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_coach_and_the_rival_cope_with_a_pupil_who_does_anything(game, seed):
    box, random = open_box(game), Random(seed)
    (lesson,) = box.lessons
    match = lesson.set_up()
    display, advice = box.display(match.game), set()
    while match.to_act and len(match.steps) < 60:
        assert match.game.faults(match.state) == []
        if (seat := match.to_act[0]) == PUPIL:
            view = match.view(PUPIL)
            advice.add(lesson.coach(Attempt(match.game, view, list(match.events())), display.draft(view, None)))
            match.act(seat, random_bot(match.game, view, random))
        else:
            match.act(seat, ask(lesson.rival(), match, seat))
    assert len(advice - {""}) > 1


@pytest.mark.parametrize("game", GAMES)
def test_only_a_win_passes(game):
    (lesson,) = open_box(game).lessons
    match = lesson.set_up()
    outcomes = (None, Outcome("finish", 1, (1, 0)), Outcome("finish", PUPIL, (0, 1)))
    verdicts = [lesson.judge(Attempt(match.game, match.view(PUPIL), (), outcome)) for outcome in outcomes]
    assert verdicts == [None, (False, lesson.advice()), (True, lesson.learnt())]
