"""A phone in real Chromium: the weight of a first page and of an animation, and the template's lag behind a finger."""

import asyncio
import math
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from auriga.games.registry import GAMES
from bench.server.scripts import cpu_seconds
from bench.targets import at_most, figure
from tests.browsers import PHONE, Visitor, chromium
from tests.servers import call

DELAY = 0.08
"""There and back."""

# Every movement of the finger counts, also one that is never sent: it waits until a later one is painted.
_STOPWATCH = """async () => {
  const { inputs } = await import("./static/inputs.js");
  const [moves, sent, send, note] = [[], [], inputs.socket.send, inputs.note];
  let [taken, shown] = [null, 0];
  window.lags = [];
  const first = "onpointerrawupdate" in window ? "pointerrawupdate" : "pointermove";
  addEventListener(first, (event) => moves.push(event.timeStamp), { capture: true });
  inputs.socket.send = function (input) {
    sent.push(input.type === "drag" ? moves.length : 0);
    send.call(this, input);
  };
  inputs.note = function (message, token) {
    taken ??= message.taken - 1;
    const upTo = Math.max(0, ...sent.slice(0, message.taken - taken));
    requestAnimationFrame(() => { while (shown < upTo) window.lags.push(performance.now() - moves[shown++]); });
    note.call(this, message, token);
  };
  inputs.send({ type: "ping" });
}"""


class Relay:
    """Passes bytes between the browser and the server, late, and counts those that go to the browser."""

    def __init__(self, port: int) -> None:
        self.upstream, self.delay, self.received = port, 0.0, 0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection("127.0.0.1", self.upstream)
        await asyncio.gather(self.pass_on(reader, requests, False), self.pass_on(answers, writer, True))

    async def pass_on(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, counts: bool) -> None:
        later = asyncio.get_running_loop().call_later
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                self.received += len(data) * counts
                later(self.delay / 2, writer.write, data)
        later(self.delay / 2, writer.close)


@contextmanager
def relayed(port: int) -> Iterator[tuple[Relay, str]]:
    relay, loop = Relay(port), asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay.serve, "127.0.0.1", 0), loop).result()
    yield relay, f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    loop.call_soon_threadsafe(listener.close)


def main(server, quick: bool) -> None:
    process = psutil.Process(server.process.pid)
    with chromium() as browser, relayed(server.port) as (relay, url):
        for game in GAMES:
            made = call(server.url, "tables", server.key, game=game, seats=["human", "easy", "easy", "easy"])
            before, phone = relay.received, Visitor(browser, PHONE, f"{url}/#{made['tokens'][0]}", pace=1)
            phone.wait_until(lambda phone=phone: phone.has_turn)
            at_most(f"{game}: a first page, with its fonts", (relay.received - before) / 1e3, 600, "kB")
            if game == "chariots":
                relay.delay = DELAY
                drag(phone, 3 if quick else 20, process)
                relay.delay = 0
            phone.close()
            animation(browser, server, relay, url, game, 3 if quick else 15)


def drag(phone: Visitor, seconds: float, process: psutil.Process) -> None:
    phone.press_key_of("enter")
    phone.wait_until(lambda: phone.has_turn)
    handle = [area for area in phone.areas() if area["grip"]][-1]
    phone.page.evaluate(_STOPWATCH)
    phone.settle()

    def finger() -> Iterator[list[tuple[float, float]]]:
        start = time.monotonic()
        while (now := time.monotonic() - start) < seconds:
            yield [(handle["x"] + 12 * math.sin(9 * now), handle["y"] + 30 * math.sin(4 * now))]

    before = cpu_seconds(process)
    phone.fingers(finger())
    lags = phone.page.evaluate("window.lags")
    third = len(lags) // 3
    at_most(f"    the template behind the finger, mean of {len(lags)} movements", statistics.fmean(lags), 130, "ms")
    figure("        95th percentile", statistics.quantiles(lags, n=20)[-1], "ms")
    figure("        in the first third of the drag", statistics.fmean(lags[:third]), "ms")
    figure("        in the last third", statistics.fmean(lags[-third:]), "ms")
    figure("        the server's share of a core meanwhile", 100 * (cpu_seconds(process) - before) / seconds, "%")


def animation(browser, server, relay: Relay, url: str, game: str, seconds: float) -> None:
    """The replay of a race of bots, which never stops moving."""
    process = psutil.Process(server.process.pid)
    watch = call(server.url, "tables", server.key, game=game, seats=["easy"] * 4)["watch"]
    deadline = time.monotonic() + 300
    while call(server.url, "seat", watch, "GET")["outcome"] is None and time.monotonic() < deadline:
        time.sleep(0.2)
    phone = Visitor(browser, PHONE, f"{url}/#{watch}", pace=1)
    phone.press("Watch the replay")
    received, before = relay.received, cpu_seconds(process)
    phone.page.wait_for_timeout(1000 * seconds)
    figure("    an animation, on the wire", (relay.received - received) / seconds / 1e3, "kB/s")
    figure("        the server's share of a core", 100 * (cpu_seconds(process) - before) / seconds, "%")
    phone.close()
