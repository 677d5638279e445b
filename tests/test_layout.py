"""The shape of the source tree. `lint-imports` holds the direction of its imports."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import auriga
from auriga.games.registry import GAMES

PACKAGE = Path(auriga.__file__).parent
MOST_MODULES = 20


def circle_in(package):
    """Modules that import each other, if any do. Imports in functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph(package, cache_dir=None)
    try:
        TopologicalSorter(
            {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
        ).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_in("auriga") == []


def test_a_circle_is_found_even_under_type_checking(tmp_path, monkeypatch):
    (package := tmp_path / "knot").mkdir()
    (package / "__init__.py").touch()
    (package / "one.py").write_text("from knot import two")
    (package / "two.py").write_text("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from knot import one")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("knot")) == {"knot.one", "knot.two"}


def test_no_folder_is_a_heap():
    sizes = {path.parent: len(list(path.parent.glob("*.py"))) - 1 for path in PACKAGE.rglob("__init__.py")}
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_laid_out_alike(name):
    folder = PACKAGE / "games" / name
    top = {"__init__", "game", "state", "actions", "events", "narration", "audit", "box"}
    assert {path.stem for path in folder.glob("*.py")} == top
    inner = {
        "rules": ["resolver"],
        "board": ["file"],
        "bots": ["levels"],
        "display": ["display", "animation", "stage", "guide"],
        "editor": ["editor", "page", "work"],
        "printing": ["pieces"],
    }
    assert {path.parent.name for path in folder.glob("*/__init__.py")} == set(inner)
    assert [
        f"{part}/{each}" for part in inner for each in inner[part] if not (folder / part / f"{each}.py").exists()
    ] == []
