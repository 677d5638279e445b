"""A table keeps only its latest steps in memory, and nobody can tell."""

import asyncio
import json

import pytest

from auriga.core.verify import disagreement
from auriga.games.registry import GAMES, load_match
from auriga.server import table, tables
from tests.servers import CURVE, PATIENCE, STRAIGHT, eventually, received, served


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setattr(table, "STEPS_IN_MEMORY", 1)


async def heard(socket, count):
    return [{**await received(socket), "seconds_left": None} for _step in range(count)]


@pytest.mark.parametrize("game", GAMES)
async def test_a_latecomer_is_told_what_those_present_were(tmp_path, game):
    async with served(tmp_path) as api:
        made = await api.table(game, ["human"] * 3)
        token = made["tokens"][1]
        present = await api.listen(token)
        count = (await api.play(made, lambda seat: seat["step"] >= 60))["step"] + 1
        told = await heard(present, count)
        assert await heard(await api.listen(token), count) == told
        assert await heard(await api.listen(token, after=6), count - 7) == told[7:]
        assert len(api.in_memory(made).host.journal.entries) == 1
        await eventually(lambda: api.in_memory(made)._last_read() is None)


async def test_an_old_action_is_still_taken_back_and_its_resend_still_known(tmp_path):
    async with served(tmp_path) as api:
        first, second = (await api.table())["tokens"]
        start = await api.seat(first)
        for _time in range(3):
            await api.act(first, CURVE)
            assert (await api.post(first, "seat/undo"))["view"] == start["view"]
        assert (await api.act(first, CURVE, 0))["step"] == 6
        await api.act(first, STRAIGHT, 0, status=409)
        assert (await api.act(second, STRAIGHT, 0))["step"] == 7


async def test_the_save_is_whole(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road")
        ended = await api.play(made)
        (tmp_path / "save.json").write_text(json.dumps(await api.call("GET", "/api/seat/save", made["watch"])))
        assert await api.post(made["tokens"][ended["actor"]], "seat/undo", 409) == {"error": "The game is over."}
    match = load_match(tmp_path / "save.json")
    assert (len(match.steps) - 1, disagreement(match)) == (ended["actions"], None)


async def test_writes_wait_for_each_other_only_while_many_tables_are_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "BUSY_TABLES", 2)
    monkeypatch.setattr(tables, "_ROUNDS_SECONDS", 0.2)
    async with served(tmp_path) as api:
        database, tokens = api.server.tables.services.database, [(await api.table())["tokens"][0] for _ in range(2)]
        async with asyncio.timeout(PATIENCE):
            while not database.commit_delay:
                await asyncio.gather(*map(api.seat, tokens))
        assert [each["step"] for each in await asyncio.gather(*(api.act(token, CURVE) for token in tokens))] == [1, 1]
        await eventually(lambda: not database.commit_delay)
