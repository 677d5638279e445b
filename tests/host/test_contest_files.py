"""The samples of a season and of records: whole, as editors save them, and damaged at random."""

import json
from datetime import date
from random import Random

import pytest

from auriga.core.bots import ask, random_bot
from auriga.core.errors import BadFile
from auriga.core.files.formats import Source
from auriga.core.match import Match
from auriga.host.season import file
from auriga.host.stored import source_of
from auriga.host.time_trial import records
from auriga.ui.season import standings
from auriga.ui.time_trial.result import result_dialog
from tests.conformance import leaves
from tests.test_samples import SAMPLES, holds

SEASON, RECORDS = SAMPLES / "v1" / "season.json", SAMPLES / "v1" / "records.json"
VALUES = [-1, 0, 1, 3, 99, 0.5, 1e30, 10**30, "", "x", "\x1b[2J", "novice/0", [], [[]], [7], {}, True, None]
TRIALS = 120


def use_season(source):
    save = file.read(source)
    standings.dialog(season := save.counted(), ())
    if not season.is_over:
        race = save.race or Match(season.next_game(), 0)
        race.act(seat := race.to_act[0], ask(random_bot, race, seat))


def use_records(source):
    found = records.read(source)
    for run in filter(None, (found.best, found.expert)):
        result_dialog(run, found, found.with_run(run, date.max), ())
        records.rules_of(run.game.name).ghost(run)(1.5)


def test_the_first_season_opens_whole():
    season, race = file.read(source_of(SEASON))
    stored = json.loads(SEASON.read_bytes())
    assert holds(json.loads(b"".join(file.parts(season))), stored | {"race": None})
    assert len(race.steps) == len(stored["race"]["steps"])


def test_the_first_records_open_whole():
    assert holds(json.loads(records.read(source_of(RECORDS)).encode()), json.loads(RECORDS.read_bytes()))


@pytest.mark.parametrize("sample", [SEASON, RECORDS], ids=lambda path: path.stem)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_reads_the_same(auriga, tmp_path, sample, encoding):
    text = json.dumps(json.loads(sample.read_bytes()), indent=2, ensure_ascii=False, sort_keys=True)
    (path := tmp_path / "edited.json").write_text(text, encoding, newline="\r\n")
    assert auriga("check", path, "--json") == auriga("check", sample, "--json")


@pytest.mark.parametrize(("sample", "use"), [(SEASON, use_season), (RECORDS, use_records)], ids=["season", "records"])
def test_a_damaged_file_is_refused_or_can_be_shown_and_played(sample, use):
    random, refused = Random(0), 0
    for _trial in range(TRIALS):
        data = json.loads(sample.read_bytes())
        part = data[key := random.choice(list(data))]
        holder, key = random.choice([(data, key), *(leaves(part) if isinstance(part, list | dict) else ())])
        if random.random() < 0.15:
            del holder[key]
        else:
            holder[key] = random.choice(VALUES)
        try:
            use(Source(json.dumps(data), "a.json"))
        except BadFile:
            refused += 1
    assert TRIALS / 2 < refused < TRIALS
