from auriga.cli.play import first_menu
from auriga.games.registry import open_box
from auriga.ui.app import App
from auriga.ui.screens import menu


def test_the_window_s_menu_warms_the_chosen_game_up_once(monkeypatch):
    started = []
    monkeypatch.setattr(menu, "in_background", started.append)
    App().menu().tick(0.1)
    assert not started
    screen = first_menu(App())
    screen.tick(0.1)
    screen.tick(0.1)
    assert started == [open_box("chariots").warm_up]
