from auriga.games.library import identify_board
from auriga.ui.app import App
from auriga.ui.screens.editor import EditorScreen
from tests.games.saves import SAMPLES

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
