"""Tables that were stored in each version of the database still open, and can be played on."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from auriga.core.errors import BadFile
from auriga.games.registry import GAMES
from auriga.host import bookmarks
from tests.servers import served

SAMPLE = Path(__file__).parents[1] / "samples/server/v1"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


def restore(folder, more=""):
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / "data/tables.sqlite")) as database:
        database.executescript((SAMPLE / "tables.sql").read_text(encoding="utf-8") + more)


@pytest.mark.parametrize("game", GAMES)
async def test_a_stored_table_goes_on(tmp_path, game):
    restore(tmp_path)
    made = EXPECTED[game]
    async with served(tmp_path) as api:
        now = await api.seat(made["watch"])
        assert (now["step"], now["to_act"]) == (made["step"], made["to_act"])
        assert (await api.play(made, lambda seat: seat["step"] > made["step"] + 3))["step"] == made["step"] + 4


async def test_a_stored_lobby_and_its_bookmark_still_lead_to_a_seat(tmp_path):
    restore(tmp_path)
    bookmarks.bookmarks_file().parent.mkdir()
    shutil.copy(SAMPLE / "bookmarks.json", bookmarks.bookmarks_file())
    async with served(tmp_path) as api:
        await api.post(EXPECTED["lobby"]["invitation"], "table/sit", name="Luis")
        about = await api.call("GET", "/api/table", bookmarks.load()[0].token)
    assert (about["seat"], about["free"], about["seats"][0]["name"]) == (0, [2], "Ana")


async def test_a_newer_database_is_refused(tmp_path):
    restore(tmp_path, "PRAGMA user_version = 99;")
    with pytest.raises(BadFile, match="newer Auriga"):
        async with served(tmp_path):
            pass
