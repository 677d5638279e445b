"""What online tables are known to get wrong. Secrets have `test_secrecy.py`."""

import asyncio
import json
import sqlite3
import sys
import time
from contextlib import closing, suppress
from random import Random

import aiohttp
import psutil
import pytest

from auriga.core.record import plain
from auriga.games.registry import GAMES
from tests.servers import (
    CURVE,
    STRAIGHT,
    ServerProcess,
    eventually,
    game_of,
    random_action,
    received,
    served,
    shipped_text,
)


def let_time_pass(api, seconds):
    api.server.tables.services.database._uptime_before += seconds
    for autoplay in api.server.tables.in_memory.values():
        autoplay.plan()


async def with_the_timer_running(api):
    """Robots, with seat 0's program in. Gives the table, and what seat 1 sees."""
    made = await api.table("robots")
    await api.play(made, lambda seat: seat["seconds_left"] is not None)
    return made, await api.seat(made["tokens"][1])


async def test_a_kill_at_any_point_loses_no_action_that_was_acknowledged(tmp_path):
    acknowledged, random = {}, Random(1)

    async def play(api, made, game):
        with suppress(aiohttp.ClientError):
            while to_act := (await api.seat(made["watch"]))["to_act"]:
                own = await api.seat(token := made["tokens"][to_act[0]])
                answer = await api.act(token, random_action(game, own, random), own["decision"])
                acknowledged[token, answer["step"]] = answer["view"]

    with ServerProcess(tmp_path) as server:
        async with server.script() as api:
            tables = [await api.table(game, ["human"] * 4) for game in ("karts", "robots", "road") * 2]
            games = [game_of(await api.call("GET", "/api/table", made["watch"])) for made in tables]
            for _kill in range(3):
                playing = asyncio.gather(*map(play, [api] * 6, tables, games))
                wanted = len(acknowledged) + random.randrange(20, 60)
                await eventually(lambda wanted=wanted: len(acknowledged) >= wanted)
                server.kill()
                await playing
                server.start()
            assert server.key == api.key
            for (token, step), view in acknowledged.items():
                async with await api.listen(token, step - 1) as socket:
                    assert (await received(socket))["view"] == view


@pytest.mark.parametrize("game", GAMES)
async def test_a_restart_keeps_every_step_and_undo(tmp_path, game):
    async def history(api):
        last = (await api.seat(made["watch"]))["step"]
        sockets = [await api.listen(token) for token in made["tokens"]]
        return [{**await received(socket), "seconds_left": 0} for socket in sockets for _step in range(last + 1)]

    async with served(tmp_path) as api:
        made = await api.table(game, ["human"] * 3)
        await api.play(made, lambda seat: seat["step"] >= 15)
        for token in made["tokens"]:
            await api.post(token, "seat/undo", None)
        before = await history(api)
    async with served(tmp_path) as api:
        assert await history(api) == before


async def test_a_restart_keeps_a_half_made_secret_phase(tmp_path):
    async with served(tmp_path) as api:
        first, second = (await api.table())["tokens"]
        await api.act(first, CURVE)
    async with served(tmp_path) as api:
        assert (await api.act(first, CURVE, 0))["step"] == 1
        assert (await api.seat(second))["view"]["race"]["chariots"][0]["plan"] is None
        assert (await api.act(second, STRAIGHT))["view"]["race"]["chariots"][0]["plan"]["template"] == "curve"


async def test_a_restart_keeps_a_clock_and_the_cards_placed_so_far(tmp_path):
    async with served(tmp_path) as api:
        made, seat = await with_the_timer_running(api)
        card = next(card for card in seat["view"]["own"]["hand"] if card.startswith(("move", "turn")))
        placed = {"type": "time_up", "cards": [None, card, None, None, None]}
        await api.post(made["tokens"][1], "seat/fallback", decision=seat["decision"], action=placed)
        let_time_pass(api, 12)
        left = (await api.seat(made["tokens"][1]))["seconds_left"]
        stopped = api.server.tables.services.database.uptime()
    async with served(tmp_path) as api:
        now = await api.seat(made["tokens"][1])
        used = api.server.tables.services.database.uptime() - stopped
        assert left <= 18
        assert now["seconds_left"] == pytest.approx(left - used, abs=1)
        let_time_pass(api, 18)
        await api.until(made["watch"], lambda now: now["step"] > seat["step"])
        assert plain(api.in_memory(made).host.match.steps[seat["actions"] + 1].action) == placed


async def test_a_clock_runs_out_while_its_table_is_not_in_memory(tmp_path):
    async with served(tmp_path, idle_seconds=0.05) as api:
        made = await api.table("road", decision_seconds=86400)
        tables = api.server.tables
        await eventually(lambda: not tables.in_memory)
        let_time_pass(api, 86400)
        await eventually(lambda: made["table"] in tables.in_memory and api.in_memory(made).host.step > 0)


async def test_a_resend_applies_once_and_an_old_screen_is_told(tmp_path):
    async with served(tmp_path) as api:
        first, _second = (await api.table())["tokens"]
        answers = await asyncio.gather(*(api.act(first, STRAIGHT, 0) for _time in range(3)))
        assert [answer["step"] for answer in answers] == [1, 1, 1]
        assert "moved on" in (await api.act(first, CURVE, 0, status=409))["error"]


async def test_plans_sent_at_the_same_instant_are_all_accepted(tmp_path):
    async with served(tmp_path) as api:
        tokens = (await api.table(seats=["human"] * 4))["tokens"]
        answers = await asyncio.gather(*(api.act(token, STRAIGHT, 0) for token in tokens))
        assert sorted(answer["step"] for answer in answers) == [1, 2, 3, 4]


async def test_a_refresh_never_locks_a_player_out(tmp_path):
    async with served(tmp_path, sockets_of_a_seat=2) as api:
        first, _second = (await api.table())["tokens"]
        sockets = []
        for _refresh in range(3):
            sockets.append(await api.listen(first))
            assert (await received(sockets[-1]))["step"] == 0
        assert "too many places" in (await received(sockets[0]))["error"]
        await api.act(first, STRAIGHT)
        assert [(await received(socket))["step"] for socket in sockets[1:]] == [1, 1]


async def test_a_dead_connection_stops_looking_live(tmp_path):
    async with served(tmp_path, heartbeat_seconds=0.3) as api:
        made = await api.table("road")
        deaf = await api.listen(made["tokens"][0], autoping=False)
        await received(deaf)
        assert api.in_memory(made).present == {0}
        await api.until(made["watch"], lambda table: table["present"] == [], "/api/table")


async def test_a_bot_stands_in_for_one_who_has_gone_until_they_are_back(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road")
        (seat,) = (await api.seat(made["watch"]))["to_act"]
        gone, waiting = made["tokens"][seat], await api.listen(made["tokens"][1 - seat])
        await received(waiting)
        let_time_pass(api, 86400)  # It has opened no socket, so it may be a script.
        assert api.server.tables.in_memory[made["table"]].due_at is None
        async with await api.listen(gone) as socket:
            await received(socket)
        await eventually(lambda: seat not in api.in_memory(made).present)
        let_time_pass(api, 120)
        assert (await received(waiting))["actor"] == seat
        assert api.in_memory(made).seating.stand_ins == (seat,)
        await received(await api.listen(gone))
        assert api.in_memory(made).seating.stand_ins == ()


async def test_a_bot_stands_in_when_time_is_up_and_an_action_takes_the_seat_back(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road", decision_seconds=3600)
        (seat,) = (await api.seat(made["watch"]))["to_act"]
        assert 3000 < (await api.seat(made["tokens"][seat]))["seconds_left"] <= 3600
        let_time_pass(api, 3600)
        await api.until(made["watch"], lambda now: now["to_act"] == [1 - seat])
        assert (await api.call("GET", "/api/table", made["watch"]))["stand_ins"] == [seat]
        await api.post(made["tokens"][1 - seat], "seat/vacate")
        assert api.server.tables.in_memory[made["table"]].due_at > 3000, "a table that all have left waits for them"
        await api.play(made, lambda now: now["seat"] == seat)
        await api.post(made["tokens"][seat], "seat/resume")
        assert (await api.call("GET", "/api/table", made["watch"]))["stand_ins"] == []


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
async def test_a_full_disk_refuses_the_action_and_says_so(tmp_path):
    with ServerProcess(tmp_path) as server:
        async with server.script() as api:
            made, process = await api.table("road"), psutil.Process(server.process.pid)
            game = game_of(await api.call("GET", "/api/table", made["watch"]))
            own = await api.seat(token := made["tokens"][(await api.seat(made["watch"]))["to_act"][0]])
            action = random_action(game, own, Random(0))
            before = process.rlimit(psutil.RLIMIT_FSIZE)
            process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "data/tables.sqlite-wal").stat().st_size, before[1]))
            assert "disk is full" in (await api.act(token, action, status=507))["error"]
            await api.table("road", status=507)
            assert await received(await api.listen(token)) == own == await api.seat(token)
            process.rlimit(psutil.RLIMIT_FSIZE, before)
            assert (await api.act(token, action))["step"] == 1


async def test_a_reader_that_reads_nothing_holds_nobody_up(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road", ["human"] * 4)
        stuck = await api.listen(made["watch"])
        await received(stuck)
        (guest,) = api.in_memory(made).listeners
        (native,) = api.server.gate.sockets
        native._writer._limit = 0
        native._writer.protocol.pause_writing()  # As its transport does once the buffers are full.
        end = await api.play(made, lambda seat: seat["step"] >= 40)
        assert guest.is_behind
        native._writer.protocol.resume_writing()
        assert [(await received(stuck))["step"] for _step in range(end["step"])] == list(range(1, end["step"] + 1))


async def test_a_browser_that_reads_nothing_is_dropped_and_counts_as_away(tmp_path):
    async with served(tmp_path, heartbeat_seconds=0.5) as api:
        made = await api.table("karts")
        stuck = await api.listen(made["tokens"][0], path="/api/screen")
        await stuck.receive()
        (native,) = api.server.gate.sockets
        native._writer._limit = 0
        native._writer.protocol.pause_writing()
        await stuck.send_json({"type": "ping"})
        await eventually(lambda: not api.in_memory(made).present and not api.server.gate.sockets)


async def test_a_thinking_bot_and_a_costly_board_hold_up_no_other_table(tmp_path):
    async with served(tmp_path, board_seconds=0.01) as api:
        thinking = asyncio.create_task(api.server.tables.services.bots.run(600, time.sleep, 600))
        assert "too long" in (await api.table("karts", board={"text": shipped_text("karts")}, status=400))["error"]
        await api.play(await api.table("road", ["human", "random"]), lambda seat: seat["step"] > 20)
        assert not thinking.done()
        thinking.cancel()
        await asyncio.wait([thinking])


async def test_a_race_goes_on_when_its_bot_takes_too_long(tmp_path, caplog):
    async with served(tmp_path, bot_seconds=0.001) as api:
        made = await api.table("road", ["expert", "expert"])
        await api.until(made["watch"], lambda now: now["step"] > 1)
    assert "TimeoutError" in caplog.text


async def test_a_damaged_table_harms_no_other(tmp_path, caplog):
    async with served(tmp_path) as api:
        damaged, whole = await api.table("road"), await api.table("road")
    with closing(sqlite3.connect(tmp_path / "data/tables.sqlite")) as database, database:
        database.execute("UPDATE steps SET step = ? WHERE table_id = ?", (json.dumps({}), damaged["table"]))
    async with served(tmp_path) as api:
        await api.seat(damaged["watch"], status=500)
        await api.seat(whole["watch"])
    caplog.records.clear()
