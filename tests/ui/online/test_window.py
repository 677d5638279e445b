"""The real window at a server's table."""

import os
import socket
import subprocess
import sys
import time
from random import Random
from urllib.parse import urlsplit

import pytest

from auriga.core.bots import random_bot
from auriga.core.files.folders import saves_folder
from auriga.games.chariots.actions import Plan
from auriga.games.registry import load_match
from auriga.host import bookmarks
from auriga.host.links import Link
from auriga.server.window import embedded
from auriga.ui.frame import do
from auriga.ui.online.play import OnlinePlayScreen
from tests.servers import PATIENCE, STRAIGHT, ServerProcess, call

pytestmark = pytest.mark.window


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(embedded, "local_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr(embedded, "USUAL_PORT", 0)


def invited(player, game="1"):
    """Press Invite. Gives the invitation."""
    player.menu().lineup.rename(0, "Ana")
    player.key(game, "i", "enter")
    player.wait_until(lambda: player.reads("Invite your friends"))
    player.click("Copy the link")
    return Link.parse(player.app.clipboard.read())


def at_the_table(player):
    player.wait_until(lambda: isinstance(player.screen, OnlinePlayScreen))


def test_invite_says_that_it_opens_a_port_before_it_does(player, monkeypatch):
    monkeypatch.setattr(embedded, "local_addresses", lambda: ["192.168.1.5"])  # It is only shown.
    player.menu()
    player.click("Invite")
    assert player.reads("This opens a port of this computer to your local network, at 192.168.1.5")
    assert player.app.own_server is None


def test_a_friend_takes_a_seat_by_the_link_and_the_host_comes_back_another_day(player):
    link = invited(player)
    luis = call(link.server, "table/sit", link.token, name="Luis")["token"]
    player.wait_until(lambda: player.reads("Luis"))
    player.click("Start now")
    at_the_table(player)
    player.wait_for_turn()
    player.click(Plan("curve"))
    player.key("enter")
    player.wait_until(lambda: player.reads("Waiting for Luis (away)"))

    player.window.on_close()
    assert player.reads("your friends will be cut off")
    player.key("escape", "f10")
    player.click(f"Close port {urlsplit(link.server).port}")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(link.server).port))
    player.key("j")
    player.click("Open the port, and go back")
    at_the_table(player)
    call(link.server, "seat/actions", luis, decision=0, action=STRAIGHT)
    player.wait_until(lambda: player.reads("Ana plans curve"))


def test_a_pasted_link_takes_a_seat_and_play_goes_on_through_a_restart(player, tmp_path):
    with ServerProcess(tmp_path) as server:
        made = call(server.url, "tables", server.key, game="road", seats=["human", "random"], lobby=True)
        menu = player.menu()
        player.app.clipboard.write(f"Come and race! {made['links']['invitation']}\n")
        player.key("ctrl+v", "enter")
        player.wait_until(lambda: player.reads("Take a seat"))
        player.click(do(player.screen._rename))
        player.type("Eva")
        player.key("enter", "enter")
        player.wait_until(lambda: player.reads("Start now"))
        player.key("enter")
        at_the_table(player)
        assert bookmarks.load()[0].names[0] == "Eva"

        random = Random(0)
        player.wait_for_turn()
        server.kill()
        player.wait_until(lambda: player.reads("Cut off"))
        player.screen.play(player.turn, random_bot(player.screen.game, player.turn.view, random))
        server.start()
        while player.wait_for_turn():
            player.screen.play(player.turn, random_bot(player.screen.game, player.turn.view, random))
        assert not player.reads("Cut off")
        player.click("Save the game")
        player.wait_until(lambda: player.reads("Saved as"))
        assert load_match(next(saves_folder().iterdir())).outcome == player.screen.playback.current.outcome
        finished = player.screen
        player.click("Race again")
        player.wait_until(lambda: player.screen is not finished and isinstance(player.screen, OnlinePlayScreen))
        assert player.wait_for_turn()
        player.key("f10")
        assert player.screen is menu


def test_auriga_join_opens_the_window_at_a_seat(x_display, tmp_path):
    with ServerProcess(tmp_path) as server:
        made = call(server.url, "tables", server.key, game="karts", seats=["human"] * 2)
        command, deadline = (
            [sys.executable, "-m", "auriga", "join", made["links"]["seats"][1]],
            time.monotonic() + PATIENCE,
        )
        with subprocess.Popen(command, env={**os.environ, "DISPLAY": x_display, "AURIGA_SMOOTH": "0"}) as window:
            try:
                while not bookmarks.load():
                    assert window.poll() is None
                    assert time.monotonic() < deadline
                    time.sleep(0.1)
                assert call(server.url, "table", made["watch"], "GET")["present"] == [1]
            finally:
                window.kill()


def test_a_season_is_invited_to_and_its_standings_lead_to_the_next_race(player):
    menu = player.menu()
    player.click("Season")
    menu.form.rivals, menu.form.rules.chosen = 0, {"most_rounds": 1}
    player.key("i", "enter")
    at_the_table(player)
    first = player.screen
    while player.wait_for_turn():
        first.play(player.turn, random_bot(first.game, player.turn.view, Random(0)))
    player.click("Standings")
    assert player.reads("10 points")
    assert not player.reads("The next race is ready.")
    call(first.table.link.server, "seat/rematch", first.table.link.token)
    player.wait_until(lambda: first.table.presence.has_rematch)
    player.app.dismiss_notice()
    assert player.reads("The next race is ready."), "it outlasts the notice"
    player.click("Next race")
    player.wait_until(lambda: player.screen is not first and player.reads("Race 2 of 4"))
    player.wait_for_turn()
    assert player.turn.view.race.phase == "plan"


def test_a_link_that_opens_nothing_is_told(player):
    link = invited(player, "2")
    player.key("f10", "j", "enter")
    assert player.reads("That is not a link to a table")
    player.app.open_link(link._replace(token="x" * 24))
    player.wait_until(lambda: player.reads("This link opens no table here"))


def test_leaving_lets_a_bot_play_until_the_seat_is_taken_back(player):
    link = invited(player, "2")
    call(link.server, "table/sit", link.token, name="Luis")
    player.wait_until(lambda: player.reads("Luis"))
    player.key("enter")
    at_the_table(player)
    player.key("f3")
    player.click("Let a bot play for me")
    player.wait_until(lambda: player.reads("A bot is playing for you."))
    assert player.turn is None
    player.click("Take my seat back")
    player.wait_until(lambda: not player.reads("A bot is playing for you."))


def test_nobody_is_told_to_wait_for_a_seat_that_a_bot_has_taken(player):
    link = invited(player)
    _luis, eva = (call(link.server, "table/sit", link.token, name=name)["token"] for name in ("Luis", "Eva"))
    player.wait_until(lambda: player.reads("Eva"))
    player.click("Start now")
    at_the_table(player)
    call(link.server, "seat/vacate", eva)
    player.wait_for_turn()
    player.key("enter")
    player.wait_until(lambda: player.reads("bot plays") and player.reads("Waiting for Luis"))
    assert player.reads("Waiting for Luis (away)…")
