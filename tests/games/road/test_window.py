import pytest

from auriga.core.bots import ask
from auriga.core.match import Match
from auriga.games.registry import load_match
from auriga.games.road.actions import Airstrike, Assign, Drift, Drive, Nitro, Repair, Shoot
from auriga.games.road.box import BOX
from auriga.games.road.tile_file import TILES

pytestmark = pytest.mark.window


def by_pointer(player, table, action):
    def die(pips):
        return "die", table.players[table.turn.seat].dice.index(pips)

    match action:
        case Assign(car, pips):
            player.drag(die(pips), ("dashboard", car))
        case Nitro(pips) | Drift(pips):
            player.drag(die(pips), ("command", type(action).__name__.lower()))
        case Airstrike(pips, at):
            player.drag(die(pips), ("command", "airstrike"))
            player.click(("space", at))
        case Repair(car):
            player.drag(die(6), ("command", "repair"))
            if player.turn and player.turn.draft.command:
                player.click(("dashboard", car))
        case Drive(to):
            player.click(("space", to))
            if player.turn and player.turn.draft.doomed:
                player.click(("space", to))
        case Shoot(target):
            player.click(("vehicle", target))
        case _:
            player.click(action)


def test_a_whole_game_by_pointer(player, tmp_path):
    match = Match(BOX.set_up(["human", "bot"]), 3)
    player.play(match, tmp_path / "road.json")
    played = set()
    while player.wait_for_turn():
        action, number = ask(BOX.bots["bot"], match, 0), len(match.steps)
        by_pointer(player, match.state.table, action)
        assert match.steps[number].action == action
        played.add(type(action))
    assert {Assign, Drive, Shoot, Airstrike} <= played
    assert player.reads("wins!")
    assert len(player.screenshot().getcolors(10**6)) > 100
    player.wait_until(lambda: load_match(tmp_path / "road.json").steps == match.steps)


def test_a_turn_by_keyboard_and_its_undoing(player):
    match = next(
        m
        for seed in range(99)
        if 1 in (m := Match(BOX.set_up(["human"] * 2), seed)).state.table.players[m.to_act[0]].dice[:1]
    )
    player.play(match)

    def press(*keys):
        player.wait_for_turn()
        player.key(*keys)
        return match.steps[-1].action

    table = match.state.table
    seat = table.turn.seat
    assert press("4", "m") == Assign(3 * seat + 1, table.players[seat].dice[3])
    assert press("a", "escape", "n", "1") == Nitro(1)
    x, lane = press("down", "down", "enter").to
    assert (x, press("right")) == (0, Drive((1, lane)))
    assert press("ctrl+z") == Drive((0, lane))


def test_a_tile_is_painted_by_pointer(player):
    screen = player.edit(None, "road")
    player.click(("brush", "#"))
    player.drag(("space", (2, 3)), ("space", (3, 3)))
    assert screen.work.face.lanes[3] == "=?##!~?="
    assert player.reads("is a dead end")
    player.key("ctrl+z")
    assert screen.work.tiles == TILES.load()
