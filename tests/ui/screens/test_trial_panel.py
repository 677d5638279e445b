from dataclasses import replace
from types import SimpleNamespace

import pytest

from auriga.games.registry import open_box
from auriga.scene.page import Label
from auriga.scene.shapes import Bounds, Circle, Figure, Scene
from auriga.ui.screens import trial_panel

HEAT = Figure([Circle((0, 0), 1, "#ff0000")])


@pytest.fixture
def races(monkeypatch):
    trial = SimpleNamespace(done=3, total=9, finished=False, findings=lambda: ["Close."], heat=lambda key: HEAT)
    monkeypatch.setattr(trial_panel, "Trial", lambda game: trial)
    return trial


def panel_and_page(name):
    box = open_box(name)
    game = box.set_up(["bot"] * 2)
    editor = box.editor(game.templates)
    return trial_panel.TrialPanel(box, game), editor.page(editor.start(game.board))


@pytest.mark.parametrize("name", ["chariots", "karts", "robots"])
def test_the_heat_lies_over_the_board_and_under_the_editors_marks(races, name):
    panel, page = panel_and_page(name)
    panel.make_way_for(page)
    scene = panel.over(page).scene
    assert scene.shapes == (page.scene.shapes[0], HEAT.place(), *page.scene.shapes[1:])
    assert scene.areas == page.scene.areas


def test_a_page_with_a_part_of_the_board_gives_way_to_the_whole_until_it_is_used(races):
    panel, page = panel_and_page("chariots")
    part = replace(page, scene=Scene(Bounds(0, 0, 100, 100), ()))
    shown = panel.over(part).scene
    assert (shown.bounds.width > 2000, shown.shapes[-1]) == (True, HEAT.place())
    panel.make_way_for(part)
    assert panel.over(part) is part


def test_it_tells_of_progress_and_then_of_an_empty_map(races):
    panel, _page = panel_and_page("chariots")

    def labels():
        return [part.text for part in panel.parts() if isinstance(part, Label)]

    assert (labels(), panel.has_news(), panel.has_news()) == (["Racing… 3 of 9", "Close."], True, False)
    races.finished, races.heat_count = True, lambda key: "None in these races."
    assert (labels(), panel.has_news()) == (["None in these races.", "Close."], True)
