"""The public API is a promise: a change that fails a test here breaks somebody's script."""

import ast
import doctest
import inspect
import re
import subprocess
import sys
from functools import reduce
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import auriga
from auriga.games.registry import GAMES

PAGE = Path(__file__).parent.parent / "docs" / "api.md"
ORIGIN = "pose=Pose(x=0.0, y=0.0, heading=0.0)"
SIGNATURES = {
    "load_arena": "name_or_file='standard'",
    "load_templates": "name_or_file='urms'",
    "Pose": "x, y, heading",
    "Move": "template, size, side=None, slide=0.0, tilt=0.0, straighten=False, brake=0, extra=0.0",
    "Sweeper": "arena, templates",
    "Sweeper.on": "floor, templates",
    "Sweeper.row": "self, move",
    "Sweeper.sweep": "self, start, way, others=(), *, size=None, mode='sweep'",
    "Sweeper.sweep_batch": "self, starts, moves, others=(), *, size=None, mode='sweep'",
    "Sweeper.sweep_field": "self, field, movers, moves, *, size=None, mode='sweep'",
    "Swept": "end, stopped_by=None, other=None, contact=None, share=1.0",
    "SweptBatch": "ends, stops, contacts, shares",
    "alongside": "size, pose, others",
    "Level": "other, side, parts",
    "shapes.chariot": f"size, {ORIGIN}",
    "shapes.part": f"size, which, {ORIGIN}",
    "shapes.flank_zone": f"size, side, {ORIGIN}",
    "shapes.template": f"templates, kind, size, side='left', {ORIGIN}",
    "shapes.sections": f"templates, kind, size, side='left', {ORIGIN}",
    "shapes.laid_sections": "templates, start, move",
    "shapes.key": f"templates, {ORIGIN}, turned_over=False",
    "shapes.floor": "arena",
    "shapes.table": "arena",
    "shapes.spina": "arena",
    "shapes.spina_pieces": "arena",
    "shapes.finish_line": "arena",
    "new_match": "game, seats, *, board=None, templates=None, rules=None, layout=None, seed=0",
    "load_match": "path",
    "save_match": "match, path",
    "make_action": "game, type, /, **fields",
    "an_action": "choice, random",
    "shipped_bot": "game, kind",
    "play_bots": "match, bots=None",
    "plain": "value",
    "Match.act": "self, seat, action",
    "Match.view": "self, seat",
    "Match.events": "self",
    "Match.undo": "self",
    "Game.choices": "self, view",
    "Game.round": "self, state",
    "Game.standings": "self, state",
    "Game.narrate": "self, event",
    "Family.sample": "self, random",
    "Step": "round, seat, action, dice, events, state",
    "Outcome": "ended, winner, ranking",
}
OTHER_NAMES = {"Action", "Arena", "Bot", "Event", "TemplateSet", "View", "NOTHING", "EDGE", "SPINA", "OBSTACLE"}
ERRORS = {"AurigaError", "BadFile", "BadInput", "BotFault", "IllegalAction"}


def test_the_names_are_these_and_each_is_documented():
    assert set(auriga.__all__) == {name.partition(".")[0] for name in SIGNATURES} | OTHER_NAMES | ERRORS
    page = PAGE.read_text(encoding="utf-8")
    for name in auriga.__all__:
        assert getattr(auriga, name) is not None
        assert re.search(rf"`{name}\b", page), name
    assert (auriga.NOTHING, auriga.EDGE, auriga.SPINA, auriga.OBSTACLE) == (-1, -2, -3, -4)
    assert all(issubclass(getattr(auriga, name), auriga.AurigaError) for name in ERRORS)
    assert not hasattr(auriga, "Reference")


@pytest.mark.parametrize("name", SIGNATURES)
def test_signature(name):
    parameters = inspect.signature(reduce(getattr, name.split("."), auriga)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=inspect.Parameter.empty) for each in parameters])
    assert str(bare) == f"({SIGNATURES[name]})"


def test_a_type_checker_sees_every_name():
    block = next(node for node in ast.parse(inspect.getsource(auriga)).body if isinstance(node, ast.If))
    assert {alias.name for line in block.body for alias in line.names} == set(auriga.__all__)


def test_importing_the_package_imports_nothing_else():
    code = "import sys, auriga; print([name for name in sys.modules if name.startswith(('auriga.', 'numpy'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_manual_s_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (failed, tried > 30) == (0, True)


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_stepped_saved_and_played_on(game, tmp_path):
    match = auriga.new_match(game, ["random", "human", "random"], seed=3)
    auriga.play_bots(match)
    assert list(match.to_act) == [1]
    auriga.save_match(match, tmp_path / "save.json")
    resumed = auriga.load_match(tmp_path / "save.json")
    for each in (match, resumed):
        auriga.play_bots(each, {1: auriga.shipped_bot(each.game, "random")})
    assert match.outcome is not None
    assert resumed.steps == match.steps
    for step in match.steps[1:]:
        fields = auriga.plain(step.action)
        assert auriga.make_action(match.game, fields.pop("type"), **fields) == step.action


@pytest.mark.parametrize("game", GAMES)
def test_numpy_s_numbers_serve_as_seeds_and_seats(game, tmp_path):
    saves = []
    for number in (int, np.int64, np.uint8):
        match = auriga.new_match(game, ["human"] * 2, seed=number(5))
        seat = number(match.to_act[0])
        match.act(seat, auriga.an_action(match.game.choices(match.view(seat))[0], Random(0)))
        auriga.plain(match.view(seat))
        auriga.save_match(match, tmp_path / "save.json")
        saves.append((tmp_path / "save.json").read_bytes())
    assert len(set(saves)) == 1


def test_numpy_s_numbers_serve_in_rules_and_inside_an_action(tmp_path):
    match = auriga.new_match("chariots", ["human"], rules={"attack_cost": np.int32(2), "shunts": np.True_})
    match.act(0, auriga.make_action(match.game, "plan", template="straight", order="hold"))
    match.act(0, replace(auriga.make_action(match.game, "drive"), slide=np.float32(2.5)))
    auriga.save_match(match, tmp_path / "save.json")
    loaded = auriga.load_match(tmp_path / "save.json")
    assert (loaded.game.options["attack_cost"], loaded.game.options["shunts"]) == (2, True)
    assert loaded.steps[-1].action.slide == 2.5


@pytest.mark.parametrize("flag", [True, np.True_, False])
def test_a_bool_is_no_number(flag):
    match = auriga.new_match("chariots", ["human"] * 2)
    plan = match.game.choices(match.view(0))[0]
    for mistake in (
        lambda: match.act(flag, plan),
        lambda: match.view(flag),
        lambda: auriga.play_bots(match, {flag: print}),
        lambda: auriga.make_action(match.game, "drive", brake=flag),
        lambda: auriga.new_match("karts", ["bot"] * 2, seed=flag),
        lambda: auriga.new_match("karts", ["bot"] * 2, rules={"laps": flag}),
    ):
        with pytest.raises(auriga.BadInput):
            mistake()
    assert len(match.steps) == 1


@pytest.mark.parametrize(
    ("argument", "mistake"),
    [
        ("seed", lambda match: auriga.new_match("karts", ["bot"] * 2, seed=None)),
        ("rules", lambda match: auriga.new_match("karts", ["bot"] * 2, rules=["laps=2"])),
        ("match", lambda match: auriga.save_match("race.json", match)),
        ("path", lambda match: auriga.save_match(match, None)),
        ("path", lambda match: auriga.load_match(3)),
        ("game", lambda match: auriga.make_action("karts", "roll")),
        ("game", lambda match: auriga.shipped_bot(match, "easy")),
        ("match", lambda match: auriga.play_bots(match.game)),
        ("bots", lambda match: auriga.play_bots(match, [print])),
        ("seat", lambda match: match.view(0.5)),
        ("kind", lambda match: auriga.shipped_bot(match.game, None)),
        ("size", lambda match: auriga.shapes.chariot(auriga.load_templates())),
        ("pose", lambda match: auriga.shapes.key(auriga.load_templates(), pose=(0, 0, 0))),
        ("arena", lambda match: auriga.shapes.floor("standard")),
        ("size", lambda match: auriga.alongside(auriga.load_templates(), auriga.Pose(0, 0, 0), [])),
        ("others", lambda match: auriga.alongside(auriga.load_templates().chariot, auriga.Pose(0, 0, 0), None)),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(argument, mistake):
    with pytest.raises(auriga.BadInput, match=rf"^{argument}\b"):
        mistake(auriga.new_match("karts", ["human"] * 2))


def test_an_action_takes_numpy_s_numbers():
    game = auriga.new_match("chariots", ["human"]).game
    drive = auriga.make_action(game, "drive", slide=np.float64(2.5), brake=np.int64(1))
    assert (auriga.plain(drive)["slide"], auriga.plain(drive)["brake"]) == (2.5, 1)


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("driev", {}, "Did you mean 'drive'"),
        ("drive", {"slid": 1}, r"drive\(side, slide, .*unknown field `slid`"),
        ("drive", {"slide": "far"}, "slide"),
        ("drive", {"slide": object()}, "object"),
        ("plan", {}, "template"),
    ],
)
def test_a_faulty_action_is_refused(kind, fields, reason):
    with pytest.raises(auriga.BadInput, match=reason):
        auriga.make_action(auriga.new_match("chariots", ["human"]).game, kind, **fields)


@pytest.mark.parametrize(
    ("game", "seats", "more", "reason"),
    [
        ("chariot", ["bot"], {}, "Did you mean 'chariots'"),
        ("chariots", "bot,bot", {}, "as a list"),
        ("chariots", 4, {}, "as a list"),
        ("chariots", [print], {}, "as a list"),
        ("chariots", ["bot"] * 9, {}, "1 to 8 seats"),
        ("chariots", ["bot"], {"rules": {"shunt": True}}, "Did you mean 'shunts'"),
        ("chariots", ["bot"], {"seed": -1}, "out of range"),
    ],
)
def test_a_faulty_set_up_is_refused(game, seats, more, reason):
    with pytest.raises(auriga.BadInput, match=reason):
        auriga.new_match(game, seats, **more)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("method", "argument"), [("choices", "view"), ("round", "state"), ("standings", "state")])
def test_a_game_that_is_asked_about_the_wrong_thing_names_it(game, method, argument):
    match = auriga.new_match(game, ["human"] * 2)
    with pytest.raises(auriga.BadInput, match=rf"^{argument} must be of type"):
        getattr(match.game, method)(match)


def test_a_save_never_causes_an_import(tmp_path, monkeypatch):
    (tmp_path / "named_in_a_save.py").write_text("def bot(game, view, random): ...")
    monkeypatch.syspath_prepend(tmp_path)
    auriga.save_match(auriga.new_match("chariots", ["named_in_a_save:bot"]), tmp_path / "save.json")
    with pytest.raises(auriga.BadInput, match="pass that bot"):
        auriga.play_bots(auriga.load_match(tmp_path / "save.json"))
    assert "named_in_a_save" not in sys.modules


@pytest.mark.parametrize("bot", [lambda game, view, random: 1 / 0, lambda game, view, random: None])
def test_a_bot_that_fails_is_reported_by_name(bot):
    with pytest.raises(auriga.BotFault, match="mine:clumsy in seat 0"):
        auriga.play_bots(auriga.new_match("chariots", ["mine:clumsy"]), {0: bot})


def test_a_bot_for_a_seat_that_is_not_there_is_refused():
    with pytest.raises(auriga.BadInput, match=r"bots\[1\]"):
        auriga.play_bots(auriga.new_match("chariots", ["human"]), {1: print})


@pytest.mark.parametrize(
    "mistake",
    [
        lambda sweeper, pose: sweeper.sweep([0, -200, 0], auriga.Move("straight", 1)),
        lambda sweeper, pose: sweeper.sweep(pose, auriga.Move("straight", 1), [[1, 2]]),
        lambda sweeper, pose: auriga.alongside(sweeper.templates.chariot, pose, [(0, -150, 0)]),
        lambda sweeper, pose: auriga.shapes.template(sweeper.templates, "straight", 0),
        lambda sweeper, pose: auriga.shapes.sections(sweeper.templates, "bend", 2),
        lambda sweeper, pose: auriga.shapes.part(sweeper.templates.chariot, "wheel"),
        lambda sweeper, pose: auriga.shapes.flank_zone(sweeper.templates.chariot, "up"),
        lambda sweeper, pose: auriga.new_match("karts", ["bot"] * 2).view(5),
    ],
)
def test_a_wrong_argument_is_told_in_words(mistake):
    with pytest.raises(auriga.BadInput):
        mistake(auriga.Sweeper(auriga.load_arena(), auriga.load_templates()), auriga.Pose(0, -200, 0))
