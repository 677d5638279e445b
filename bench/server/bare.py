"""The least that an action can cost: a server with no game, tokens or JSON, which only stores and sends bytes."""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
import psutil
from aiohttp import web

from auriga.server.database import Database
from bench.server.scripts import SEATS, cpu_seconds, session
from bench.targets import figure

UPDATE = b"x" * 1700
"""As long as a chariot table's."""
LONGEST_SECONDS = 120


async def serve(folder: Path) -> None:
    database, sockets = Database(folder / "bare.sqlite"), []
    await database.write(("CREATE TABLE bare (step)", ()))

    async def listen(request: web.Request) -> web.WebSocketResponse:
        sockets.append(socket := web.WebSocketResponse(compress=False))
        await socket.prepare(request)
        await socket.receive()
        return socket

    async def act(_request: web.Request) -> web.Response:
        await database.write(("INSERT INTO bare VALUES (?)", [UPDATE]))
        for socket in sockets:
            await socket.send_bytes(UPDATE)
        return web.Response(body=UPDATE)

    application = web.Application()
    application.add_routes([web.get("/", listen), web.post("/", act)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.sleep(LONGEST_SECONDS)


async def rate(url: str, process: psutil.Process, actions: int) -> float:
    async with session() as client:
        sockets: list[aiohttp.ClientWebSocketResponse] = [await client.ws_connect(url) for _seat in range(SEATS)]
        before = cpu_seconds(process)
        for _action in range(actions):
            async with client.post(url) as reply:
                await reply.read()
            for socket in sockets:
                await socket.receive()
        return actions / (cpu_seconds(process) - before)


def main(actions: int) -> None:
    with (
        tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder,
        subprocess.Popen([sys.executable, "-m", __name__, folder], stdout=subprocess.PIPE) as server,
    ):
        try:
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/"
            found = asyncio.run(rate(url, psutil.Process(server.pid), actions))
        finally:
            server.kill()
    figure("actions a CPU-second of a server with no game, one at a time", found)


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1])))
