from collections import Counter

import pytest

from auriga.core.bots import play_out
from auriga.core.dice import Dice
from auriga.core.errors import BadInput, BotFault, IllegalAction
from auriga.core.i18n import system_language
from auriga.core.match import Match
from auriga.games.chariots.actions import Drive, Plan
from auriga.games.registry import open_box
from examples.dash.rules import Run


def test_an_action_out_of_turn_or_of_another_game_changes_nothing(dash):
    match = Match(dash.set_up(["human", "human"]), 1)
    for seat, action, reason in ((1, Run(1), "not this seat's turn"), (0, Drive(), "not an action of this game")):
        with pytest.raises(IllegalAction, match=reason):
            match.act(seat, action)
    assert len(match.steps) == 1


def test_undo_stops_at_dice(dash):
    match = Match(dash.set_up(["human", "human"]), 1)
    match.act(0, Run(1))
    with pytest.raises(IllegalAction, match="once dice are rolled"):
        match.undo()


def test_undo_takes_back_a_persons_action_and_the_bots_since_but_stops_at_a_secret_shown():
    match = Match(open_box("chariots").set_up(["human", "bot", "bot"]), 1)
    match.act(0, Plan("curve"))
    match.act(1, Plan("straight"))
    match.undo()
    assert len(match.steps) == 1
    for seat in (1, 2, 0):
        match.act(seat, Plan("straight"))
    assert not match.can_undo


def test_dice_are_fair_and_the_same_in_every_release():
    assert Dice(1, 0).rolls(6) == Dice(1, 0).rolls(6) != Dice(1, 1).rolls(6)
    assert Dice(1, 0).rolls(6) == (2, 5, 4, 5, 3, 4)
    counts = Counter(Dice(1, number).roll() for number in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize(
    ("bot", "reason"),
    [(lambda game, view, random: 1 / 0, "ZeroDivisionError"), (lambda game, view, random: Run(7), "is illegal. Roll")],
)
def test_a_bot_that_fails_is_reported_by_name(dash, bot, reason):
    match = Match(dash.set_up(["mine:Reckless", "bot"]), 1)
    with pytest.raises(BotFault, match=f"Bot mine:Reckless in seat 0 failed.*{reason}"):
        play_out(match, [bot, bot])


def test_a_bot_of_ones_own_is_imported_by_name(dash):
    assert dash.bot("auriga.core.bots:random_bot") is dash.bot("random")
    with pytest.raises(BadInput, match="'no_such_module:Bot' cannot be loaded"):
        dash.bot("no_such_module:Bot")


@pytest.mark.parametrize(("setting", "spoken"), [("es_MX.UTF-8", "es"), ("es:en", "es"), ("et_EE", "en"), ("C", "en")])
def test_the_language_is_the_systems(monkeypatch, setting, spoken):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language() == spoken
