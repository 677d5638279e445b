"""A season at a table: each race is the rematch of the one before."""

import pytest

from tests.servers import served

RULES = {"most_rounds": 2}


async def test_a_season_goes_on_through_a_restart_and_then_begins_again(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table(seats=["human"] * 3, season=["minimus", "standard"], rules=RULES)
        first = await api.play(made)
    async with served(tmp_path) as api:

        async def onward():
            *tokens, watch = [
                (await api.post(each, "seat/rematch"))["token"] for each in (*made["tokens"], made["watch"])
            ]
            made.update(tokens=tokens, watch=watch)
            return await api.call("GET", "/api/table", watch), (await api.seat(watch))["view"]["race"]

        table, race = await onward()
        assert (table["board"]["name"], race["grid"]) == ("standard", first["outcome"]["ranking"][::-1])
        assert [each["faction"] for each in race["chariots"]] == [
            each["faction"] for each in first["view"]["race"]["chariots"]
        ]
        assert sorted(table["season"]["results"][0]["points"]) == [5, 7, 10]
        await api.play(made)
        table, race = await onward()
        assert (table["board"]["name"], table["season"]["results"], race["phase"]) == ("minimus", [], "faction")


async def test_a_rival_is_back_when_a_guest_gives_its_seat_up(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table(seats=["human", "novice"], season=["minimus"] * 2, lobby=True)
        rival = (await api.call("GET", "/api/table", made["watch"]))["seats"][1]
        guest = await api.post(made["invitation"], "table/sit", name="Luis", seat=1)
        await api.post(guest["token"], "seat/vacate")
        assert (await api.call("GET", "/api/table", made["watch"]))["seats"][1] == rival
        assert rival["kind"].startswith("novice/")


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"season": ["minimus"] * 9}, "2 to 8 races"),
        ({"season": ["minimus", "arenas/minimus.toml"]}, "not a shipped board"),
        ({"season": ["minimus"] * 2, "board": "standard"}, "not both"),
        ({"season": ["oval"] * 2, "game": "karts"}, "no seasons"),
    ],
)
async def test_a_season_that_cannot_be_is_refused(tmp_path, asked, words):
    async with served(tmp_path) as api:
        assert words in (await api.table(status=400, **asked))["error"]
