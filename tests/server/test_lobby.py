"""Taking seats by invitation, the rematch, and taking over."""

import asyncio

from tests.servers import received, served


async def lobby(api, seats):
    return (await api.table("road", seats, lobby=True))["invitation"]


async def sit(api, invitation, name, **more):
    return (await api.post(invitation, "table/sit", name=name, **more))["token"]


async def test_the_race_starts_when_the_last_seat_is_taken(tmp_path):
    async with served(tmp_path) as api:
        invitation = await lobby(api, ["human", "human"])
        ana = await sit(api, invitation, "Ana", seat=1)
        await api.seat(ana, status=409)
        await api.post(invitation, "table/sit", 409, name="Luis", seat=1)
        await api.post(invitation, "table/sit", 400, name="ANA")
        await api.post(ana, "table/sit", 403, name="Otra")
        luis = await sit(api, invitation, "Luis")
        assert [(await api.seat(token))["seat"] for token in (luis, ana, invitation)] == [0, 1, None]
        await api.post(invitation, "table/sit", 409, name="Late")


async def test_two_who_reach_for_one_seat_do_not_both_get_it(tmp_path):
    async with served(tmp_path) as api:
        invitation = await lobby(api, ["human"] * 3)
        tries = (api.post(invitation, "table/sit", None, name=name, seat=0) for name in ("Ana", "Luis"))
        assert sorted(status for status, _reply in await asyncio.gather(*tries)) == [200, 409]


async def test_the_first_person_may_start_early_and_bots_fill_up(tmp_path):
    async with served(tmp_path) as api:
        invitation = await lobby(api, ["human", "easy", "random"])
        ana, luis = await sit(api, invitation, "Ana"), await sit(api, invitation, "Luis")
        await api.post(luis, "table/start", 403)
        await api.post(ana, "table/start")
        seats = (await api.call("GET", "/api/table", ana))["seats"]
        assert [tuple(seat.values()) for seat in seats] == [("Ana", "human"), ("Luis", "human"), ("Green", "random")]


async def test_a_seat_that_is_freed_loses_its_token(tmp_path):
    async with served(tmp_path) as api:
        invitation = await lobby(api, ["human"] * 3)
        ana, luis = await sit(api, invitation, "Ana"), await sit(api, invitation, "Luis")
        socket = await api.listen(ana, path="/api/table/messages")
        await received(socket)
        await api.post(luis, "seat/vacate", 409, seat=0)
        assert (await api.post(ana, "seat/vacate", seat=1))["free"] == [1, 2]
        await api.call("GET", "/api/table", luis, status=401)
        assert (await api.post(ana, "seat/vacate"))["token"] == invitation


async def test_a_spectator_is_not_told_the_invitation(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road", lobby=True)
        assert (await received(await api.listen(made["watch"], path="/api/table/messages")))["invitation"] is None
        await api.post(made["watch"], "table/sit", 403, name="Ana")


async def test_everybody_meets_at_one_rematch(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road")
        await api.post(made["tokens"][0], "seat/rematch", 409)
        await api.play(made)
        await api.post(made["watch"], "seat/rematch", 403)
        tokens = [(await api.post(each, "seat/rematch"))["token"] for each in (*made["tokens"], made["watch"])]
        tables = [await api.call("GET", "/api/table", token) for token in tokens]
        assert [(each["seat"], each["step"]) for each in tables] == [(0, 0), (1, 0), (None, 0)]
        assert len({each["table"] for each in tables} - {made["table"]}) == 1
        assert api.in_memory(tables[0]).record.seed != api.in_memory(made).record.seed


async def test_a_seat_takes_over_at_a_copy_which_outlives_a_restart_and_replaces_its_last(tmp_path):
    async with served(tmp_path) as api:
        made = await api.table("road")
        own = made["tokens"][1]
        await api.post(own, "seat/take-over", 409, actions=0)
        ended = await api.play(made)
        await api.post(made["watch"], "seat/take-over", 403, actions=0)
        await api.post(own, "seat/take-over", 409, actions=ended["step"])
        steps = (await api.in_memory(made).history()).match.steps
        actions = next(number for number in range(5, len(steps)) if steps[number + 1].seat == 1)
        first, second = [(await api.post(own, "seat/take-over", actions=each))["token"] for each in (0, actions)]
        await api.seat(first, 401)
        assert await api.seat(made["watch"]) == ended
    async with served(tmp_path) as api:
        about = await api.call("GET", "/api/table", second)
        assert ([seat["kind"] for seat in about["seats"]], about["seat"]) == (["bot", "human"], 1)
        assert api.in_memory(about).host.match.steps == steps[: actions + 1]
        assert (await api.seat(second))["decision"] is not None
