"""A season's points, grid and factions, and its file."""

import json
from random import Random

import pytest

from auriga.core.bots import ask
from auriga.core.files.folders import saves_folder, seasons_folder
from auriga.core.game import Outcome, Seat, team_seats
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.core.verify import disagreement
from auriga.games.chariots.box import BOX
from auriga.games.registry import load_match
from auriga.host import saves
from auriga.host.season import file
from auriga.host.season.local import LocalSeason
from auriga.host.season.season import Result, with_rivals
from auriga.host.stored import source_of
from tests.contests import after_a_race, short_season


def act(connection, times):
    host = connection.host
    for _time in range(times):
        for seat, decision in list(host.decisions.items())[:1]:
            connection.act(seat, decision, ask(BOX.bots["easy"], host.match, seat))


def test_points_go_by_place_and_a_wreck_scores_none():
    season = short_season()
    match = Match(season.next_game(), 0)
    view = replace(match.view(None), race=replace(match.state, wrecks=(1,)))
    after = season.after(match.game, view, Outcome("finish", 2, (2, 0, 1)))
    assert [(each.seat, each.points) for each in after.table()] == [(2, 10), (0, 7), (1, 0)]
    assert Match(after.next_game(), 0).state.grid == (1, 0, 2)


def test_a_tie_goes_to_the_best_place_and_then_to_the_latest_race():
    def order(*results):
        return [each.seat for each in replace(short_season(), results=results).table()]

    assert order(Result((2, 1, 0), (5, 7, 10)), Result((0, 1, 2), (10, 8, 5))) == [0, 2, 1]


def test_everybody_keeps_a_faction_and_the_log_says_so():
    season = after_a_race(short_season())
    race = Match(season.next_game(), 5)
    assert race.state.phase == "plan"
    assert [each.faction.qualities for each in race.state.chariots] == [seat.kept for seat in season.seats]
    assert {sum(seat.kept) for seat in season.seats} == {4}
    assert [race.game.narrate(event).count(" keeps a faction") for event in race.events()] == [0, 1, 1, 1]


def test_a_faction_is_picked_again_only_where_the_rules_forbid_it():
    season = after_a_race(short_season(faction_points=2))
    season = replace(season, seats=(season.seats[0], replace(season.seats[1], kept=(2, 0, 0, 0)), season.seats[2]))
    race = Match(season.next_game(), 0).state
    assert (race.phase, race.waiting, race.chariots[1].faction.driver) == ("faction", (0, 2), 2)


def test_a_faction_outlasts_a_race_without_factions():
    season = after_a_race(short_season(factions=False))
    assert [seat.kept for seat in after_a_race(season).seats] == [seat.kept for seat in season.seats]


def test_no_rival_takes_the_name_of_a_person():
    seats = with_rivals(BOX.season, [Seat("SCORPUS", "human"), *team_seats(["veteran"] * 7)], Random(0))
    assert len({seat.name.lower() for seat in seats}) == len({seat.kind for seat in seats}) == 8


def test_every_action_is_on_disk_and_an_ended_race_becomes_a_save_that_verifies():
    season = LocalSeason.start(after_a_race(short_season()))
    connection = season.race()
    for _action in range(4):
        act(connection, 1)
        assert file.read(source_of(season.autosave.path)).race.steps == connection.host.match.steps
    act(connection, 500)
    uncounted = file.read(source_of(season.autosave.path))
    season.count_race()
    assert file.read(source_of(season.autosave.path)) == (uncounted.counted(), None)
    assert season.save.season.is_over
    assert disagreement(load_match(next(saves_folder().iterdir()))) is None


def test_a_second_window_plays_on_a_copy():
    first = LocalSeason.start(short_season())
    act(first.race(), 3)
    before = first.autosave.path.read_bytes()
    second = LocalSeason.resume(saves.listed()[0].content, first.autosave.path)
    act(second.race(), 3)
    assert first.autosave.path.read_bytes() == before
    assert len(file.read(source_of(second.autosave.path)).race.steps) == 7


@pytest.mark.parametrize(
    ("change", "words", "name"),
    [
        (lambda text: text[:-40], "cut off", "mine.json.1.damaged"),
        (lambda text: text.replace('"results"', '"resluts"'), "Did you mean 'results'?", "mine.json.1.damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "Update Auriga", "mine.json"),
    ],
)
def test_a_damaged_season_is_reported_and_set_aside_but_a_newer_one_stays(change, words, name):
    text, reports = change(b"".join(file.parts(short_season())).decode()), []
    seasons_folder().mkdir()
    (seasons_folder() / "mine.json").write_text(text)
    assert saves.latest_unfinished(saves.listed(), reports.append) is None
    assert words in reports[0]
    assert {path.name: path.read_text() for path in seasons_folder().iterdir()} == {name: text}


@pytest.mark.parametrize(
    ("key", "change", "words"),
    [
        ("calendar", lambda races: races * 5, "2 to 8 races, not 10"),
        ("results", lambda results: results * 3, "more results than races"),
        ("results", lambda results: [{"ranking": [0, 0, 1], "points": [1, 2, 3]}], "a place and points for each"),
        ("results", lambda results: [], "not those of the season's next race"),
        ("seats", lambda seats: [{**seat, "kind": "novice/9"} for seat in seats], "not a temper"),
    ],
)
def test_check_names_what_is_wrong_and_moves_nothing(auriga, key, change, words):
    season = LocalSeason.start(after_a_race(short_season()))
    season.race()
    data = json.loads((path := season.autosave.path).read_text())
    path.write_text(json.dumps(data | {key: change(data[key])}))
    for command in ("check", "play"):
        ran = auriga(command, path)
        assert (ran.status, words in ran.err, path.exists()) == (2, True, True)
