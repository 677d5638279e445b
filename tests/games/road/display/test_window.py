import pytest

from auriga.core.bots import ask
from auriga.core.match import Match
from auriga.games.registry import load_match
from auriga.games.road.actions import Airstrike, Assign, Bonus, Drift, Drive, Nitro, Repair, Reroll, Shoot
from auriga.games.road.board.file import TILES
from auriga.games.road.board.spaces import START_AREA, front_arc
from auriga.games.road.box import BOX
from auriga.games.road.display import grid
from auriga.games.road.rules import queries
from auriga.games.road.rules.routes import routes

pytestmark = pytest.mark.window
SEED = 3
"""Of a game in which `bot`, in the first seat, shoots and calls an airstrike."""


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
            if player.turn and player.turn.draft.fatal_step:
                player.click(("space", to))
        case Shoot(target):
            player.click(("vehicle", target))
        case _:
            player.click(action)


def by_keyboard(player, table, action):
    def die(pips):
        return str(1 + table.players[table.turn.seat].dice.index(pips))

    def until_played(*keys):
        """The window asks for no key that would make no difference."""
        turn = player.turn
        for key in keys:
            if player.turn is turn:
                player.key(key)

    match action:
        case Assign(car, pips):
            until_played(die(pips), "sml"[car % 3])
        case Nitro(pips) | Drift(pips):
            until_played(die(pips), "n" if isinstance(action, Nitro) else "d")
        case Airstrike(pips, at):
            player.key(die(pips), "a")
            by_arrows(player, at)
        case Repair(car):
            until_played("r", "sml"[car % 3])
        case Drive(to) if table.place_of(table.turn.car) == START_AREA:
            by_arrows(player, to)
        case Drive(to):
            until_played(*[("right", "up", "down")[front_arc(table.place_of(table.turn.car)).index(to)]] * 2)
        case Shoot(target):
            player.key(str(1 + queries.targets(table, queries.shot_origin(table)).index(target)))
        case Bonus(True) | Reroll(False):
            player.key("enter")
        case _:
            player.key("r" if isinstance(action, Reroll) else "x")


def by_arrows(player, space):
    for _press in range(40):
        if (focus := player.turn.draft.pointed) == space:
            player.key("enter")
            return
        (x, y), (to_x, to_y) = grid.centre(focus or space), grid.centre(space)
        player.key("up" if to_y > y else "down" if to_y < y else "right" if to_x > x else "left")
    pytest.fail(f"the arrows do not reach {space}")


@pytest.mark.parametrize("hands", [by_pointer, by_keyboard])
def test_a_whole_game(player, tmp_path, hands):
    match = Match(BOX.set_up(["human", "bot"], "interstate", {"edition": "second"}), SEED)
    player.play(match, tmp_path / "road.json")
    played = set()
    while player.wait_for_turn():
        action, number = ask(BOX.bots["bot"], match, 0), len(match.steps)
        hands(player, match.state.table, action)
        assert match.steps[number].action == action
        played.add(type(action))
    assert {Assign, Drive, Shoot, Airstrike} <= played
    assert player.reads("wins!")
    assert len(player.screenshot().getcolors(10**6)) > 100
    player.wait_until(lambda: load_match(tmp_path / "road.json").steps == match.steps)


def test_one_click_drives_a_whole_move_and_one_undo_takes_it_back(player):
    match = Match(BOX.set_up(["human"] * 2, "interstate"), 3)
    seat = match.to_act[0]
    match.act(seat, Assign(3 * seat, max(match.state.table.players[seat].dice)))
    before = match.state
    route = max((r for r in routes(before.table).values() if r.takes_bonus and not r.hazards), key=lambda r: r.end)
    player.play(match)
    player.wait_for_turn()
    player.hover(("goal", route.end.at))
    assert player.reads("Takes the road bonus. The move ends there.")
    player.click(("goal", route.end.at))
    player.wait_for_turn()
    assert [step.action for step in match.steps[2:]] == [leg.action for leg in route.legs]
    player.key("ctrl+z")
    player.wait_for_turn()
    assert match.state == before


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


def test_quick_arrows_lose_no_step(player):
    match = Match(BOX.set_up(["human"] * 2), 3)
    seat = match.to_act[0]
    match.act(seat, Assign(3 * seat, max(match.state.table.players[seat].dice)))
    match.act(seat, Drive((0, 2)))
    player.play(match)
    player.wait_for_turn()
    player.key("right", "right")
    assert [step.action for step in match.steps[-2:]] == [Drive((1, 2)), Drive((2, 2))]


def test_a_tile_is_painted_by_pointer_and_no_control_moves_when_that_makes_a_fault(player):
    def places():
        return {spot.target: spot.bounds for spot in player.surface.layout.spots()}

    screen = player.edit("wasteland", "road")
    player.click(("brush", "#"))
    before = places()
    player.drag(("space", (1, 3)), ("space", (5, 3)))
    assert screen.work.face.lanes[3] == "=#####?="
    assert player.reads("is a dead end")
    assert places() == before
    player.key("ctrl+z")
    assert screen.work.tiles == TILES.load()


def test_a_face_is_renamed_with_letters_that_are_otherwise_shortcuts(player):
    screen = player.edit("wasteland", "road")
    player.click("name")
    player.type(" pan 2")
    assert [face.name for face in screen.work.tiles.faces[2:4]] == ["Dry Ford pan 2", "The Narrows"]
