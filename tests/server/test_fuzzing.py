"""Damaged requests and random gestures: each gets an answer, none a fault of the server's, and every table goes on."""

import json
import zlib
from random import Random

import aiohttp
import pytest

from auriga.games.registry import GAMES
from tests.servers import PATIENCE, game_of, random_action, served

ODD = [
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    2**53,
    10**30,
    -0.5,
    1e308,
    "",
    "x",
    "\x00",
    "\ud800",
    "é" * 300,
    [],
    [[]],
    {},
    [0, 0],
]
RAW = ["", "{", "[" * 5000, "null", '{"type":1}', "\xff", '{"token":"a","token":1}', "1e999", '"\\ud800"']
REQUESTS = {
    "seat/fallback": {"decision": 0, "action": {"type": "pass"}},
    "seat/undo": {},
    "seat/vacate": {"seat": 1},
    "seat/resume": {},
    "seat/rematch": {},
    "seat/take-over": {"actions": 1},
    "table/sit": {"name": "Ana", "seat": 0},
    "table/start": {},
}


def damaged(value, random):
    """A JSON value with one part changed, dropped or added."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(ODD)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if (luck := random.random()) < 0.1:
        del copy[key]
    elif luck < 0.15 and isinstance(copy, dict):
        copy[random.choice(["seed", "type", "\ud800"])] = random.choice(ODD)
    else:
        copy[key] = damaged(copy[key], random)
    return copy


async def post(api, path, token, text):
    headers = {"Authorization": f"Bearer {token}"}
    async with api.session.post(f"{api.url}/api/{path}", data=text.encode(), headers=headers) as reply:
        answer = await reply.json()
        assert reply.status < 300 or (reply.status < 500 and answer["error"]), (path, text, answer)


@pytest.mark.parametrize("name", GAMES)
async def test_damaged_actions_never_spoil_a_match(tmp_path, name):
    random = Random(name)
    async with served(tmp_path) as api:
        made = await api.table(name, ["human"] * 3)
        game, host = game_of(await api.call("GET", "/api/table", made["watch"])), api.in_memory(made).host
        while host.decisions and host.step < 50:
            own = await api.seat(token := made["tokens"][next(iter(host.decisions))])
            request = {"decision": own["decision"], "action": random_action(game, own, random)}
            for each in (*(damaged(request, random) for _time in range(4)), request):
                await post(api, "seat/actions", token, json.dumps(each))
            assert game.faults(host.journal.entries[-1].last.state) == []
        last = await api.seat(made["watch"])
    async with served(tmp_path) as api:
        assert await api.seat(made["watch"]) == last


async def test_damaged_requests_are_refused_in_words(tmp_path):
    random = Random(0)
    table = {"game": "karts", "seats": ["human", {"name": "Ana"}], "board": None, "rules": {"edition": "first"}}
    table |= {"decision_seconds": 9000, "lobby": False}
    async with served(tmp_path) as api:
        made, lobby = await api.table("karts"), await api.table("karts", ["human"] * 8, lobby=True)
        for text in (*RAW, *(json.dumps(damaged(table, random)) for _time in range(150))):
            await post(api, "tables", api.key, text)
        for path, body in REQUESTS.items():
            for text in (*RAW, *(json.dumps(damaged(body, random)) for _time in range(15))):
                await post(api, path, random.choice([made["tokens"][0], lobby["invitation"]]), text)
        assert (await api.seat(made["watch"]))["outcome"] is None


@pytest.mark.parametrize("path", ["/api/seat/updates", "/api/table/messages", "/api/screen"])
async def test_damaged_messages_close_a_socket_with_a_reason(tmp_path, path):
    random = Random(path)
    messages = [
        {"type": "act", "decision": 0, "action": {"type": "roll"}},
        {"type": "click", "target": None, "at": [0, 0]},
    ]
    async with served(tmp_path) as api:
        hello = {"token": (await api.table("karts"))["tokens"][0], "language": "es"}
        for text in (*RAW, *(json.dumps(damaged(random.choice([hello, *messages]), random)) for _time in range(25))):
            async with api.session.ws_connect(api.url + path) as socket:
                for each in (*random.choice([[], [json.dumps(hello)]]), text, "{"):
                    await socket.send_str(each)
                while (message := await socket.receive(PATIENCE)).type is not aiohttp.WSMsgType.CLOSE:
                    pass
                assert message.data in (4400, 4401)


@pytest.mark.parametrize("name", GAMES)
async def test_random_gestures_in_a_browsers_place(tmp_path, name):
    random = Random(name)
    async with served(tmp_path) as api:
        made = await api.table(name, hints=False)
        await api.server.tables.services.wait_until_warm(api.in_memory(made).host.game)
        pages = [Page(await api.listen(token, path="/api/screen")) for token in made["tokens"]]
        for page in pages:
            await page.send({"type": "visibility", "is_visible": False})
        for _gesture in range(200):
            page = pages[next(iter(api.in_memory(made).host.decisions), 0)]
            await page.send({"type": "ping"})
            await page.send(page.any_gesture(random))
        assert api.in_memory(made).host.step > 1


class Page:
    def __init__(self, socket):
        self.socket, self.sent, self.state = socket, 0, {"taken": 0, "question": 0}

    async def send(self, message):
        await self.socket.send_json({"question": self.state["question"], **message})
        self.sent += 1
        while self.state["taken"] < self.sent:
            data = (await self.socket.receive(PATIENCE)).data
            reply = json.loads(data if isinstance(data, str) else zlib.decompress(data))
            assert "error" not in reply
            self.state |= reply | reply.get("frame", {}) | reply.get("scene", {})

    def any_gesture(self, random):
        if self.state["dialog"]:
            return {"type": "key", "name": "escape"}
        sections = [self.state[name] for name in ("areas", "controls", "side")]
        names = [part.split('"')[0] for part in json.dumps(sections).split('"target": "')[1:]]
        target, other = (random.choice([*names, "unknown"]) for _each in range(2))
        at = [random.choice([0, 1e7, random.uniform(-900, 900)]) for _axis in range(2)]
        return random.choice(
            [
                *[{"type": "click", "target": target, "is_tap": random.random() < 0.3}] * 4,
                {"type": "click", "target": random.choice([None, target]), "at": at, "value": random.choice([1, "a"])},
                {"type": random.choice(["hover", "grab"]), "target": target, "at": at},
                {"type": random.choice(["drag", "release"]), "at": at},
                {"type": "drop", "source": target, "target": other},
                {"type": "wheel", "steps": random.uniform(-20, 20)},
                {"type": "key", "name": random.choice(["enter", "enter", "left", "1", "12", "²", "", "ctrl+z", "f3"])},
                {"type": "upload", "target": target, "name": "a", "data": ""},
                {
                    "type": "restore",
                    "decision": self.state["decision"] or 0,
                    "gestures": [{"type": "key", "name": "1"}],
                },
            ]
        )
