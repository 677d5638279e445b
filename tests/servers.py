"""Servers on loopback, in the loop of a test or in a process that can be killed, and a script to talk to them."""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp
import msgspec

from auriga.core.bots import random_bot
from auriga.core.record import plain
from auriga.games.registry import open_box
from auriga.host.setup import Setup
from auriga.server.limits import Limits
from auriga.server.running import Config, serving

PATIENCE = 240
"""Seconds, for compiling on a very busy machine."""
STRAIGHT, CURVE = {"type": "plan", "template": "straight"}, {"type": "plan", "template": "curve"}


class Script:
    """Each call gives the reply's JSON, and fails unless the status is the one expected."""

    def __init__(self, session, url, key, server=None):
        self.session, self.url, self.key, self.server = session, url, key, server

    async def call(self, method, path, token=None, body=None, status=200, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= more.pop("headers", {})
        async with self.session.request(method, self.url + path, json=body, headers=headers, **more) as reply:
            answer = await reply.json()
            assert status is None or reply.status == status, (reply.status, answer)
            assert reply.status < 400 or set(answer) == {"error"}
            return answer if status else (reply.status, answer)

    async def table(self, game="chariots", seats=("human", "human"), status=201, **more):
        return await self.call("POST", "/api/tables", self.key, {"game": game, "seats": seats, **more}, status)

    async def seat(self, token, status=200):
        return await self.call("GET", "/api/seat", token, status=status)

    async def post(self, token, what, status=200, **body):
        return await self.call("POST", f"/api/{what}", token, body, status)

    async def act(self, token, action, decision=None, status=200):
        if decision is None:
            decision = (await self.seat(token))["decision"]
        return await self.post(token, "seat/actions", status, decision=decision, action=action)

    async def listen(self, token, after=-1, path="/api/seat/updates", **more):
        socket = await self.session.ws_connect(f"{self.url}{path}?after={after}", **more)
        await socket.send_json({"token": token})
        return socket

    async def until(self, token, condition, path="/api/seat"):
        deadline = time.monotonic() + PATIENCE
        while not condition(now := await self.call("GET", path, token)):
            assert time.monotonic() < deadline, now
            await asyncio.sleep(0.02)
        return now

    async def play(self, made, stop=lambda seat: False, seed=0):
        """Random actions for the people, to the end or until `stop` says so of a seat that must act."""
        about, random = await self.call("GET", "/api/table", made["watch"]), Random(seed)
        game, tokens = game_of(about), made["tokens"]
        while True:
            now = await self.until(made["watch"], lambda now: now["outcome"] or any(tokens[n] for n in now["to_act"]))
            if now["outcome"]:
                return now
            token = next(filter(None, (tokens[seat] for seat in now["to_act"])))
            if stop(own := await self.seat(token)):
                return own
            await self.act(token, random_action(game, own, random), own["decision"])

    def in_memory(self, made):
        return self.server.tables.in_memory[made["table"]].table


def game_of(about):
    return msgspec.json.decode(json.dumps({key: about[key] for key in Setup.__struct_fields__}), type=Setup).build()


def random_action(game, seat, random):
    return plain(random_bot(game, msgspec.convert(seat["view"], game.view_type), random))


async def received(socket):
    return await socket.receive_json(timeout=PATIENCE)


async def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.01)


@asynccontextmanager
async def served(folder, public_url=None, is_open=False, **limits):
    config = Config(folder / "data", port=0, public_url=public_url, is_open=is_open, limits=Limits(**limits))
    async with serving(config) as server, aiohttp.ClientSession() as session:
        yield Script(session, server.url, server.key, server)


class ServerProcess:
    """`auriga serve`, which comes back on the same port."""

    def __init__(self, folder, *flags):
        self._flags, self.port = ["--data", folder / "data", *flags], 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "auriga", "serve", "--json", "--port", str(self.port), *self._flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        first = json.loads(self.process.stdout.readline())
        self.url, self.key, self.port = first["url"], first["host_key"], int(first["url"].rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.kill()

    @asynccontextmanager
    async def script(self):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as session:
            yield Script(session, self.url, self.key)


def shipped_text(game):
    return open_box(game).rules.board_format.best_path().read_text(encoding="utf-8")


def call(url, route, token, method="POST", **body):
    """One request, from a test that has no loop."""
    data = json.dumps(body).encode() if method == "POST" else None
    request = Request(f"{url}/api/{route}", data, {"Authorization": f"Bearer {token}"}, method=method)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return json.load(reply)
