import tomllib

import pytest

from auriga.core.files.folders import boards_folder
from auriga.games.library import identify_board
from auriga.games.registry import GAMES, open_box
from auriga.scene.gestures import Click, Drop
from auriga.scene.page import Entry
from auriga.ui.app import App
from auriga.ui.keyboard import Keyboard
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.screens.menu import MenuScreen
from auriga.ui.surface import Surface
from tests.games.saves import SAMPLES

TRACK = """# Short,
# and round.
game = "karts"
name = "mine"
# Anticlockwise.
pieces = ["start", "left", "left", "oil", "left", "left"]
"""
ARENA = "[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = [700]\n"


def notice_on_opening(text, folder):
    (path := folder / "mine.toml").write_text(text, encoding="utf-8")
    app = App()
    app.show(EditorScreen(app, identify_board(str(path))))
    return app.notice


def test_a_sound_file_opens_without_a_word(tmp_path):
    assert notice_on_opening(ARENA, tmp_path) is None


def test_a_square_that_could_not_be_read_is_named_with_its_cell(tmp_path):
    course = (SAMPLES / "robots-course.toml").read_text(encoding="utf-8")
    assert "cell (3, 4): 'cww'" in notice_on_opening(course.replace(" ccw ", " cww "), tmp_path).text


def test_only_the_first_three_faults_are_told(tmp_path):
    notice = notice_on_opening(ARENA + "one = 1\ntwo = 2\nthree = 3\nfour = 4\n", tmp_path)
    assert [f"spina.{key}" in notice.text for key in ("one", "two", "three", "four")] == [True, True, True, False]


class Designer:
    """Somebody at the editor, with no window."""

    def __init__(self, board, game=None):
        self.app = App()
        self.editor = EditorScreen(self.app, identify_board(str(board), game))
        self.app.show(self.editor)
        self.surface = Surface(self.app)

    def press(self, *keys):
        for key in keys:
            Keyboard(self.surface).press(key)

    def click(self, target):
        self.surface.send(Click(target))

    def entries(self):
        """The name's and the description's. A game's own come after them."""
        return [spot.control for spot in self.surface.layout.spots() if isinstance(spot.control, Entry)][:2]

    def fill_in(self, name, description):
        for entry, text in zip(self.entries(), (name, description), strict=True):
            self.click((entry.target, text))

    def places_of_controls(self):
        return {spot.target: spot.bounds for spot in self.surface.layout.spots() if spot.control}


def own_track(folder):
    (path := folder / "mine.toml").write_text(TRACK, encoding="utf-8")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_shipped_board_has_a_name_of_its_own_and_no_description_and_the_menu_shows_it(game):
    boards = open_box(game).rules.board_format
    designer = Designer(boards.best_path())
    designer.press("ctrl+s", "f10")
    path = boards_folder(game) / f"{boards.best_path().stem}-2.toml"
    assert (boards.load(path).name, path.read_text(encoding="utf-8")[0] == "#") == (path.stem, False)
    assert (designer.app.screen.lineup.box.rules.name, designer.app.screen.lineup.path) == (game, path)


@pytest.mark.parametrize("game", GAMES)
def test_a_name_and_a_description_are_saved_and_come_back(game):
    description = 'Año #1: "fast", and ' + "very " * 30 + "long."
    designer = Designer(open_box(game).rules.board_format.best_path())
    designer.fill_in("Den", description)
    designer.press("ctrl+s")
    assert [entry.text for entry in Designer(boards_folder(game) / "den.toml").entries()] == ["Den", description]


def test_a_description_that_is_not_changed_keeps_its_lines_and_other_comments_outlive_one_that_is(tmp_path):
    designer = Designer(path := own_track(tmp_path))
    designer.press("ctrl+s")
    assert (designer.entries()[1].text, path.read_text()) == ("Short, and round.", TRACK)
    designer.fill_in("mine", "Tiny.")
    designer.press("f10")
    assert designer.app.screen.dialog().title.text == "Save your changes?"
    designer.press("enter")
    assert path.read_text() == TRACK.replace("# Short,\n# and round.", "# Tiny.")


def test_a_blank_board_asks_about_unsaved_work_and_goes_to_a_new_file(tmp_path):
    designer = Designer(path := own_track(tmp_path))
    designer.click(("lay", "oil"))
    designer.press("ctrl+n", "d", "ctrl+z", "ctrl+s")
    assert path.read_text() == TRACK
    saved = (boards_folder("karts") / "untitled.toml").read_text()
    assert tomllib.loads(saved) == {"game": "karts", "name": "untitled", "pieces": ["start"]}
    assert "#" not in saved


def test_an_editor_with_no_blank_board_offers_none(tmp_path, monkeypatch):
    monkeypatch.delattr(open_box("karts").editor, "blank")
    assert "New" not in [button.label for button in Designer(own_track(tmp_path)).editor.frame().tools]


@pytest.mark.parametrize("game", GAMES)
def test_controls_stay_still_when_faults_appear(game, monkeypatch):
    board = open_box(game).rules.board_format.best_path()
    sound = Designer(board).places_of_controls()
    monkeypatch.setattr(open_box(game).editor, "faults", lambda self, board: ["It is all wrong. " * 5] * 3)
    assert list(Designer(board).places_of_controls().values()) == list(sound.values())


def test_after_a_race_the_way_back_leads_to_the_unsaved_board(tmp_path):
    designer = Designer(own_track(tmp_path))
    designer.surface.send(Drop(("lay", "jump"), ("piece", 3)))
    designer.press("f6")
    assert designer.app.screen.game.board.pieces[3] == "jump"
    assert designer.app.screen.frame().tools[-1].label == "Editor"
    designer.press("f10")
    assert (designer.app.screen, designer.editor.work.track.pieces[3]) == (designer.editor, "jump")
    designer.press("f10", "d")
    assert isinstance(designer.app.screen, MenuScreen)


def test_closing_the_window_during_that_race_asks_about_the_unsaved_board(tmp_path):
    designer = Designer(path := own_track(tmp_path))
    designer.surface.send(Drop(("lay", "jump"), ("piece", 3)))
    designer.press("f6")
    designer.app.screen.leave(designer.app.quit)
    assert designer.app.is_running
    designer.press("enter")
    assert (designer.app.is_running, "jump" in path.read_text()) == (False, True)
