"""The JSON routes, as a script uses them."""

import json

import pytest

from auriga.core import record
from auriga.core.verify import disagreement
from auriga.games.registry import GAMES, find_rules, open_box
from tests.servers import CURVE, STRAIGHT, received, served, shipped_text


async def test_a_table_gives_tokens_links_and_a_first_view(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("chariots", ["human", "easy", {"name": "Inés"}], board="Minimus", rules={"shunts": "on"})
        first, bot, third = made["tokens"]
        assert bot is None
        assert made["links"] == {
            "seats": [f"{api.url}/#{first}", None, f"{api.url}/#{third}"],
            "watch": f"{api.url}/#{made['watch']}",
        }
        seat, watcher = await api.seat(third), await api.seat(made["watch"])
        assert (seat["seat"], seat["decision"], seat["outcome"], seat["view"]["seat"]) == (2, 0, None, 2)
        assert (watcher["seat"], watcher["decision"]) == (None, None)
        about = await api.call("GET", "/api/table", first)
        assert (about["board"]["name"], about["seats"][2]["name"], about["options"]["shunts"]) == (
            "minimus",
            "Inés",
            True,
        )


@pytest.mark.parametrize("game", GAMES)
async def test_a_table_has_the_second_edition_and_the_best_board(tmp_path, game):
    async with served(tmp_path) as api:
        about = await api.call("GET", "/api/table", (await api.table(game))["watch"])
    kind = open_box(game).rules.board_format
    assert (about["options"]["edition"], about["board"]["name"]) == ("second", kind.load(kind.best_path()).name)


async def test_a_whole_race_with_a_bot_ends_in_a_save_that_verifies(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road", ["human", "random"])
        socket = await api.listen(made["watch"])
        await api.call("GET", "/api/seat/save", made["tokens"][0], status=403)
        end = await api.play(made)
        messages = [await received(socket) for _step in range(end["step"] + 1)]
        assert [message["step"] for message in messages] == list(range(end["step"] + 1))
        assert messages[-1] == end
        await api.post(made["tokens"][0], "seat/undo", 409)
        save = await api.call("GET", "/api/seat/save", made["watch"])
    match = record.decode(json.dumps(save), "save", find_rules)
    assert disagreement(match) is None
    assert record.plain(match.outcome) == end["outcome"]
    assert str(match.seed) not in json.dumps(messages)


async def test_seeds_have_53_bits(tmp_path, monkeypatch):
    monkeypatch.undo()
    async with served(tmp_path) as api:
        seeds = [api.in_memory(await api.table("karts")).record.seed for _table in range(20)]
    assert len(set(seeds)) == 20
    assert 2**51 < max(seeds) < 2**53


async def test_each_refusal_of_an_action_has_its_status(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table()
        first = made["tokens"][0]
        await api.act("x" * 24, STRAIGHT, 0, status=401)
        await api.act(api.key, STRAIGHT, 0, status=401)
        await api.act(made["watch"], STRAIGHT, 0, status=403)
        await api.act(first, {"type": "fly"}, 0, status=400)
        await api.post(first, "seat/actions", 400, action=STRAIGHT)
        assert "'decision'" in (await api.post(first, "seat/actions", 400, decisoin=0, action=STRAIGHT))["error"]
        await api.act(first, {"type": "plan", "template": "x" * 20_000}, 0, status=413)
        await api.act(first, {"type": "pass"}, 0, status=422)
        await api.act(first, STRAIGHT, 7, status=409)
        await api.call("GET", "/api/nothing", status=404)
        assert (await api.seat(first))["step"] == 0


async def test_undo_raises_the_numbers_and_stops_once_another_person_has_acted(tmp_path):
    async with served(tmp_path) as api:
        first, second, _third = (await api.table(seats=["human"] * 3))["tokens"]
        await api.post(first, "seat/undo", 409)
        await api.act(first, STRAIGHT)
        undone = await api.post(first, "seat/undo")
        assert (undone["step"], undone["decision"], undone["to_act"]) == (2, 2, [0, 1, 2])
        await api.act(first, CURVE)
        await api.act(second, CURVE)
        assert "another person" in (await api.post(first, "seat/undo", 409))["error"]


async def test_a_socket_goes_on_after_the_step_that_it_names(tmp_path):
    async with served(tmp_path) as api:
        first, second = (await api.table())["tokens"]
        await api.act(first, STRAIGHT)
        socket = await api.listen(second, after=1)
        answer = await api.act(second, CURVE)
        assert await received(socket) == answer
        assert [event["type"] for event in answer["events"]].count("plan") == 2


@pytest.mark.parametrize("game", GAMES)
async def test_a_board_comes_as_text(tmp_path, game):
    async with served(tmp_path) as api:
        text = "\ufeff" + shipped_text(game).replace("\n", "\r\n")
        own, shipped = await api.table(game, board={"text": text}), await api.table(game)
        boards = [(await api.call("GET", "/api/table", made["watch"]))["board"] for made in (own, shipped)]
        assert {**boards[0], "name": ""} == {**boards[1], "name": ""}
        assert "board" in (await api.table(game, board={"text": "[[["}, status=400))["error"]


async def test_a_request_never_names_a_file_or_a_module(tmp_path, monkeypatch):
    (tmp_path / "own.toml").write_text(shipped_text("karts"), encoding="utf-8")
    (tmp_path / "planted.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    async with served(tmp_path) as api:
        for path in ("own.toml", "own", str(tmp_path / "own.toml")):
            assert "not a shipped board" in (await api.table("karts", board=path, status=400))["error"]
        assert "not known" in (await api.table("karts", ["human", "planted:bot"], status=400))["error"]


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"game": "chess"}, "not known"),
        ({"seats": ["human"] * 9}, "not 9"),
        ({"seats": [{"name": "Azul"}, "human"]}, "same name"),
        ({"seats": [{"name": "a\x1b[2J"}, "human"]}, "can be printed"),
        ({"rules": {"shnts": True}}, "'shunts'"),
        ({"decision_seconds": 0}, "decision_seconds"),
        ({"seed": 1}, "'seed' is not known"),
    ],
)
async def test_a_bad_table_is_refused_with_the_cause(tmp_path, wrong, words):
    async with served(tmp_path) as api:
        assert words in (await api.table(**wrong, status=400))["error"]


async def test_a_hint_is_a_legal_action_unless_the_table_has_none(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road")
        token = made["tokens"][(await api.seat(made["watch"]))["to_act"][0]]
        await api.post(token, "seat/actions", **await api.post(token, "seat/hint"))
        await api.post((await api.table("road", hints=False))["tokens"][0], "seat/hint", 403)


async def test_the_key_lists_and_deletes_tables(tmp_path):
    async with served(tmp_path, is_open=True) as api:
        made = await api.call("POST", "/api/tables", None, {"game": "karts", "seats": ["human"] * 2}, 201)
        socket = await api.listen(made["watch"], after=0)
        await api.call("GET", "/api/tables", status=401)
        assert [each["table"] for each in (await api.call("GET", "/api/tables", api.key))["tables"]] == [made["table"]]
        await api.call("DELETE", f"/api/tables/{made['table']}", made["watch"], status=401)
        await api.call("DELETE", f"/api/tables/{made['table']}", api.key)
        assert "closed" in (await received(socket))["error"]
        await api.seat(made["watch"], status=401)
        await api.call("DELETE", f"/api/tables/{made['table']}", api.key, status=404)
