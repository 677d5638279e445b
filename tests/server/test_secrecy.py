"""No byte sent to a rival or a spectator depends on a secret: each game is played twice, with different ones."""

import zlib
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.errors import IllegalAction
from auriga.core.match import Match
from auriga.core.record import plain
from auriga.core.values import replace
from auriga.games.registry import GAMES, open_box
from auriga.host import online
from auriga.host.journal import Journal
from auriga.server import table as table_module
from auriga.server import tables, tokens
from auriga.server.database import Database
from tests.servers import PATIENCE, served

SEATS = 3


@cache
def twins(name, is_rival):
    """A step, the same step with other secrets, a seat with two actions to choose from, and who is kept in the dark."""
    box, random = open_box(name), Random(0)
    board = box.rules.board_format.load(box.rules.board_format.best_path())
    game = box.set_up(["human"] * SEATS, box.rules.board_format.best_path(), box.for_people(board))
    display, found = box.display(game), []
    for step in play_out(Match(game, 1), [random_bot] * SEATS).steps[:-1]:
        actor = game.to_act(step.state)[0]
        watcher = (actor + 1) % SEATS if is_rival else None
        pair = [
            each._replace(events=()) for each in (step, step._replace(state=game.disguise(step.state, watcher, random)))
        ]
        actions = [random_bot(game, game.view(each.state, actor), random) for each in pair]
        is_secret_choice = len(game.to_act(step.state)) > 1 and display.is_secret(game.view(step.state, actor))
        if not is_secret_choice:
            actions[1] = actions[0]
        if pair[0] != pair[1] and stays_hidden(game, pair, actor, actions):
            found.append((actions[0] != actions[1], pair, actor, actions, watcher))
            if found[-1][0] or len(found) > 60:
                break
    return max(found, key=lambda each: each[0])[1:]


def stays_hidden(game, pair, actor, actions):
    """Whether the actions roll no die and turn nothing up, which the rules would show to all."""
    try:
        steps = [Match(game, 1, [each]).act(actor, action) for each, action in zip(pair, actions, strict=True)]
    except IllegalAction:
        return False
    if actions[0] != actions[1] and any(actor in game.to_act(step.state) for step in steps):
        return False  # It is something done in the open before the secret choice, such as using an upgrade.
    return not any(step.dice or any(event.reveals for event in step.events) for step in steps)


async def overheard(folder, monkeypatch, name, is_rival, which):
    """Every byte that one seat, or a spectator, is sent on any route while a secret is made, undone and restored."""
    pair, actor, actions, watcher = twins(name, is_rival)
    fresh = iter(f"{number:024}" for number in range(9))
    monkeypatch.setattr(tokens, "fresh", lambda: next(fresh))
    monkeypatch.setattr(tables, "secrets", SimpleNamespace(token_hex=lambda _size: "table"))
    monkeypatch.setattr(table_module, "Match", lambda game, seed, _steps: Match(game, seed, [pair[which]]))
    monkeypatch.setattr(Database, "uptime", lambda _self: 0)
    monkeypatch.setattr(online, "time", SimpleNamespace(monotonic=lambda: 0))
    heard = []

    async def look(api):
        for method, path in (("GET", "seat"), ("GET", "table"), ("GET", "seat/save"), ("POST", "seat/undo")):
            async with api.session.request(method, f"{api.url}/api/{path}", headers=headers) as reply:
                heard.append((reply.status, await reply.read()))
        async with await api.listen(token, path="/api/screen") as screen:
            heard.append((await screen.receive(PATIENCE)).data)

    async def hear(socket, count):
        heard.extend([(await socket.receive(PATIENCE)).data for _message in range(count)])

    async with served(folder, "http://127.0.0.1") as api:
        made = await api.table(name, ["human"] * SEATS)
        await api.server.tables.services.wait_until_warm(api.in_memory(made).host.game)
        token, acting = made["watch"] if watcher is None else made["tokens"][watcher], made["tokens"][actor]
        headers = {"Authorization": f"Bearer {token}"}
        updates, messages = await api.listen(token), await api.listen(token, path="/api/table/messages")
        await hear(messages, 3)
        await api.post(acting, "seat/fallback", decision=0, action=plain(actions[which]))
        step = (await api.act(acting, plain(actions[which])))["step"]
        await hear(messages, 2)
        await look(api)
        if (await api.post(acting, "seat/undo", None))[0] == 200:
            await hear(messages, 2)
            step = (await api.act(acting, plain(actions[which])))["step"]
            await hear(messages, 2)
        await hear(updates, step + 1)
    async with served(folder, "http://127.0.0.1") as api:
        await hear(await api.listen(token), step + 1)
        await api.server.tables.services.wait_until_warm(api.in_memory(made).host.game)
        await look(api)
    return heard


async def both(folder, monkeypatch, name, is_rival):
    return [await overheard(folder / str(which), monkeypatch, name, is_rival, which) for which in (0, 1)]


@pytest.mark.parametrize("is_rival", [True, False], ids=["rival", "spectator"])
@pytest.mark.parametrize("name", GAMES)
async def test_the_wire_is_the_same_whatever_the_secrets_and_the_seed(tmp_path, monkeypatch, name, is_rival):
    first, second = await both(tmp_path, monkeypatch, name, is_rival)
    assert first == second
    actions = twins(name, is_rival)[2]
    assert (actions[0] != actions[1]) == (name in ("chariots", "robots")), "only these choose in secret"
    assert sum(isinstance(each, bytes) and len(each) > 3000 for each in first) == 2, "the browser's pages"


@pytest.mark.parametrize("name", GAMES)
async def test_a_server_that_let_a_checksum_of_the_state_out_would_be_caught(tmp_path, monkeypatch, name):
    honest = Journal.update

    def leaky(journal, seat, step):
        return replace(honest(journal, seat, step), round=zlib.crc32(repr(journal.entries[step].last.state).encode()))

    monkeypatch.setattr(Journal, "update", leaky)
    first, second = await both(tmp_path, monkeypatch, name, True)
    assert first != second
