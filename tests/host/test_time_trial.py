"""Times, medals, and the records of a design."""

import json
from dataclasses import replace
from datetime import date

import pytest

from auriga.core.errors import BadFile
from auriga.core.files.folders import records_folder
from auriga.core.files.formats import Source
from auriga.core.game import Seat
from auriga.core.match import Match
from auriga.games.chariots.events import Moved
from auriga.geometry.path import Path
from auriga.host.time_trial.book import RecordBook
from auriga.host.time_trial.local import TimeTrial, rounds_behind
from auriga.host.time_trial.records import MOST_TIMES, read, time_of
from tests.contests import arena, driven, game_on, solo

DAY = date(2026, 4, 21)


def enter(run):
    book = RecordBook(run.game)
    book.change(lambda records: records.with_run(run, DAY))
    return book


def test_a_time_counts_the_last_move_as_far_as_the_line():
    run = driven(solo(), "bot")
    last = [event for event in run.events() if isinstance(event, Moved)][-1]
    path, share = Path.of(run.game.templates, last.start, last.move), time_of(run) - (run.state.round - 1)
    assert path.pose_at(share - 0.011).x < 0 <= path.pose_at(share).x
    assert time_of(Match(run.game, 0, run.steps[:-2])) is None


def test_the_best_run_is_the_ghost_and_only_so_many_times_are_kept():
    slow, quick = driven(solo("Luis"), "novice"), driven(solo(), "bot")
    records = enter(slow).records
    for run in (quick, *[slow] * MOST_TIMES):
        records = records.with_run(run, DAY)
    assert [time.name for time in records.times] == ["Ana", *["Luis"] * (MOST_TIMES - 1)]
    assert records.best is quick
    assert (rounds_behind(quick, 3, quick), rounds_behind(slow, quick.state.round - 1, quick) > 0) == (0, True)


def test_medals_follow_the_time_of_the_expert_who_drives_once():
    trial = TimeTrial(solo())
    trial.pacing.result()
    records = RecordBook(solo()).records
    pace = time_of(records.expert)
    assert [records.medal_for(pace * times) for times in (0.9, 1.2, 1.4, 1.6)] == ["gold", "silver", "bronze", None]
    assert replace(records, expert=None).medal_for(1) is None


def test_a_change_of_arena_or_rules_starts_new_records_and_the_old_ones_wait():
    enter(driven(solo()))
    longer = game_on(arena(length=1101), [Seat("Ana", "human")])
    assert RecordBook(longer).records.times == RecordBook(solo(whip_wear=0)).records.times == ()
    enter(driven(longer))
    assert [len(RecordBook(game).records.times) for game in (solo("Luis"), longer)] == [1, 1]
    assert sorted(path.name for path in records_folder().iterdir()) == [
        "chariots-sprint-1.json",
        "chariots-sprint.json",
    ]


def test_records_outlast_a_release_that_adds_an_option():
    enter(driven(solo()))
    data = json.loads((path := next(records_folder().iterdir())).read_text())
    del data["design"]["options"]["shunts"], data["best"]["options"]["shunts"]
    path.write_text(json.dumps(data))
    assert RecordBook(solo()).records.best is not None


def test_too_many_times_are_refused_with_the_limit():
    records = enter(driven(solo())).records
    with pytest.raises(BadFile, match="times: there are 11, and the limit is 10"):
        read(Source(replace(records, times=records.times * 11).encode().decode(), "a.json"))


def test_two_windows_both_get_their_times_in():
    books, run = [RecordBook(solo()), RecordBook(solo())], driven(solo())
    for book in books:
        book.change(lambda records: records.with_run(run, DAY))
    assert len(RecordBook(solo()).records.times) == 2


@pytest.mark.parametrize(
    ("change", "kept_as"),
    [
        (lambda text: text[:200], "chariots-sprint.json.1.damaged"),
        (lambda text: text.replace('"2026-04-21"', '"21/4/26"'), "chariots-sprint.json.1.damaged"),
        (lambda text: text.replace('"version": 1', '"version": 7', 1), "chariots-sprint.json"),
    ],
)
def test_records_that_cannot_be_read_are_reported_and_never_overwritten(change, kept_as):
    enter(run := driven(solo()))
    path = records_folder() / "chariots-sprint.json"
    path.write_text(text := change(path.read_text()))
    book = enter(run)
    assert path.name in book.take_troubles()
    assert (len(RecordBook(solo()).records.times), (records_folder() / kept_as).read_text()) == (1, text)
