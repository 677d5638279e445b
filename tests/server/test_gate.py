"""Who is let in, and how much."""

import asyncio
import os
import stat

import aiohttp
import pytest

from auriga.core.errors import BadFile
from auriga.server.limits import Rate
from tests.servers import STRAIGHT, eventually, received, served

PUBLIC = "https://races.example/auriga"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "OWN"}, 200),
        ({"Origin": "https://races.example", "Host": "races.example"}, 200),
        ({"Host": "localhost:1"}, 200),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://other.example", "Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
    ],
)
async def test_only_our_own_origin_and_names_are_let_in(tmp_path, headers, status):
    async with served(tmp_path, PUBLIC) as api:
        made = await api.table("karts")
        assert made["links"]["watch"] == f"{PUBLIC}/#{made['watch']}"
        headers = {name: value.replace("OWN", api.url) for name, value in headers.items()}
        for prefix in ("", "/auriga"):
            await api.call("GET", f"{prefix}/api/seat", made["watch"], headers=headers, status=status)
        if status == 403:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await api.listen(made["watch"], headers=headers)


async def test_the_key_is_private_and_no_token_is_on_disk(tmp_path):
    async with served(tmp_path) as api:
        await api.call("POST", "/api/tables", None, {"game": "karts", "seats": ["human"] * 2}, 401)
        made, lobby = await api.table("karts"), await api.table("karts", lobby=True)
        guest = (await api.post(lobby["invitation"], "table/sit", name="Ana"))["token"]
        files = {path.name: path.read_bytes() for path in (tmp_path / "data").iterdir()}
    tokens = [*made["tokens"], made["watch"], lobby["invitation"], guest]
    assert made["table"].encode() in b"".join(files.values())
    assert [token for token in tokens if len(token) < 22 or token.encode() in b"".join(files.values())] == []
    assert [name for name, content in files.items() if api.key.encode() in content] == ["host-key"]
    if os.name == "posix":
        modes = {stat.S_IMODE((tmp_path / "data" / name).stat().st_mode) for name in ("host-key", "tables.sqlite")}
        assert modes == {0o600}


async def test_a_socket_needs_a_token_soon(tmp_path):
    async with served(tmp_path, hello_seconds=0.2) as api:
        wrong, silent = await api.listen("x" * 24), await api.session.ws_connect(f"{api.url}/api/seat/updates")
        for socket, code in ((wrong, 4401), (silent, 4400)):
            assert set(await received(socket)) == {"error"}
            assert (await socket.receive()).data == code
        await api.call("GET", "/api/seat/updates?after=x", status=400)


async def test_tables_sockets_spectators_and_sizes_have_limits(tmp_path):
    async with served(tmp_path, tables=1, sockets=3, spectators=1, board_bytes=1000, steps=2) as api:
        await api.table(board={"text": "#" * 1001}, status=413)
        made = await api.table()
        first = made["tokens"][0]
        await api.table(status=429)
        watching = await api.listen(made["watch"])
        await received(watching)
        async with await api.listen(made["watch"]) as another:
            assert "spectators" in (await received(another))["error"]
        await eventually(lambda: len(api.server.gate.sockets) == 1)
        seated = [await api.listen(first, after=9) for _socket in range(2)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await api.listen(first)
        await seated[0].send_str("x" * 20_000)
        assert (await seated[0].receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        for status in (200, 409):
            await api.act(first, STRAIGHT)
            await api.post(first, "seat/undo", status)


async def test_a_connection_past_the_limit_is_closed_at_once(tmp_path):
    async with served(tmp_path, connections=1) as api:
        await api.table("karts")
        reader, writer = await asyncio.open_connection("127.0.0.1", api.url.rpartition(":")[2])
        assert await reader.read() == b""
        writer.close()
        await api.table("karts")


async def test_a_busy_token_or_guesser_is_slowed_and_nobody_else(tmp_path):
    few = Rate(0.001, 3)
    async with served(tmp_path, is_open=True, requests=few, wrong_tokens=few, new_tables=few) as api:
        first, second = (await api.table("karts"))["tokens"]
        for refused in (False, False, False, True):
            await api.seat(first, 429 if refused else 200)
            await api.seat("x" * 24, 429 if refused else 401)
            await api.call(
                "POST", "/api/tables", None, {"game": "road", "seats": ["human"] * 2}, 429 if refused else 201
            )
        socket = await api.listen(second, after=9)
        for _message in range(3):
            await socket.send_json({})
        assert "too many" in (await received(socket))["error"]


async def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    async with served(tmp_path, idle_seconds=0.2) as api:
        idle, watched = await api.table("karts"), await api.table("karts")
        before, socket = await api.seat(idle["watch"]), await api.listen(watched["watch"])
        await received(socket)
        await eventually(lambda: list(api.server.tables.in_memory) == [watched["table"]])
        assert await api.seat(idle["watch"]) == before


async def test_two_servers_never_share_a_folder(tmp_path):
    async with served(tmp_path):
        with pytest.raises(BadFile, match="another server"):
            async with served(tmp_path):
                pass
