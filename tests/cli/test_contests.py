"""Seasons and time trials from the command line."""

import json

import pytest

from auriga.cli import play
from auriga.ui.app import App
from tests.contests import arena


@pytest.fixture
def opened(monkeypatch):
    """The screens that the window would have opened at."""
    screens = []
    monkeypatch.setattr(play, "open_window", lambda first_screen: screens.append(first_screen(App())))
    return screens


def test_a_season_is_started_in_a_file_checked_and_resumed(auriga, opened, tmp_path):
    path = tmp_path / "cup.json"
    assert auriga("play", "chariots", "--season", f"minimus, {arena()}", "--save", path).status == 0
    opened[0].close()
    facts = json.loads(auriga("check", path, "--json").out)
    assert (facts["kind"], facts["boards"], len(facts["standings"])) == ("season", ["minimus", "sprint"], 4)
    auriga("play", path)
    season = opened[1].season.save.season
    assert (season, season.next_game().options["factions"]) == (opened[0].season.save.season, True)
    assert [seat.kind.partition("/")[:2] for seat in season.seats[1:]] == [("novice", "/")] * 3


def test_a_time_trial_is_started_on_a_file(auriga, opened):
    auriga("play", "chariots", "--time-trial", "--board", arena(), "--rule", "whip_wear=2")
    opened[0].trial.pacing.result()
    assert (opened[0].title(), opened[0].game.options["whip_wear"]) == ("Time trial  ·  sprint  ·  Round 1", 2)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chariots --season standard", "2 to 8 races, not 1"),
        ("chariots --season standard,maximus --board minimus", "--season does not go with --board"),
        ("chariots --season standard,maximus --seats human,my.bot:Bot", "never loads code"),
        ("chariots --time-trial --seats 2", "--time-trial does not go with --seats"),
        ("karts --time-trial", "karts has no time trials"),
        ("karts --season oval,grand", "karts has no seasons"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(auriga, opened, line, words):
    ran = auriga("play", *line.split())
    assert (ran.status, words in ran.err, opened) == (2, True, [])
