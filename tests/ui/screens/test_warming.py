"""The first race on a computer, which is played while the compiler is still at work."""

import time
from concurrent.futures import Future
from threading import Event

import pytest

from auriga.cli.play import first_menu
from auriga.core.match import Match
from auriga.games.chariots.actions import Plan
from auriga.games.chariots.bots.levels import easy
from auriga.games.chariots.display.display import ChariotsDisplay
from auriga.games.registry import load_match, open_box
from auriga.host import warming
from auriga.host.local import LocalConnection
from auriga.ui.app import App
from auriga.ui.screens.play import PlayScreen
from tests.window import PATIENCE


@pytest.fixture
def begun(monkeypatch):
    """The work that has been begun in the background. None of it ever ends."""
    works = []
    monkeypatch.setattr(warming, "in_background", lambda work: works.append(work) or Future())
    return works


def race(**own_bots):
    match = Match(open_box("chariots").set_up(["human", "easy", "bot"]), 1)
    return PlayScreen(App(), LocalConnection(match, None, own_bots))


def tick_until(screen, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        screen.tick(0.25)
        time.sleep(0.001)


def first_round(screen, on_planned=lambda: None):
    """Who had acted when the person was asked, and the steps once all have planned."""
    steps = screen.connection.host.match.steps
    tick_until(screen, lambda: screen.decision)
    acted = [step.seat for step in steps[1:]]
    screen.play(screen.decision, Plan("straight"))
    on_planned()
    tick_until(screen, lambda: len(steps) > 3)
    return acted, [(step.seat, step.action) for step in steps[1:4]]


def test_the_window_s_menu_warms_the_chosen_game_up_once(begun):
    App().menu().tick(0.1)
    assert not begun
    screen = first_menu(App())
    screen.tick(0.1)
    screen.tick(0.1)
    assert begun == [open_box("chariots").warm_up]


def test_a_person_plans_before_bots_that_are_late_and_the_match_is_the_same(begun):
    acted, usual = first_round(race())
    assert acted == [1, 2]
    warming.begin("chariots")
    is_compiled = Event()
    screen = race(easy=lambda *asked: is_compiled.wait(PATIENCE) and easy(*asked))
    assert first_round(screen, is_compiled.set) == ([], usual)
    assert not screen.connection.bots_are_late


def test_a_plan_that_is_held_for_the_bots_is_saved_on_leaving(begun):
    warming.begin("chariots")
    connection = race().connection
    connection.act(0, connection.host.decisions[0], Plan("curve"))
    assert 0 in connection.host.decisions
    connection.close()
    assert [step.action for step in load_match(connection.autosave.path).steps[1:]] == [Plan("curve")]


def test_the_standings_are_not_asked_for_while_the_game_is_getting_ready(monkeypatch):
    monkeypatch.setattr(LocalConnection, "warm_up", lambda _connection, _work: Future())
    monkeypatch.setattr(ChariotsDisplay, "side", lambda *_arguments: pytest.fail("they may need the compiler"))
    assert race().frame().page.prompt == "Getting ready…"
