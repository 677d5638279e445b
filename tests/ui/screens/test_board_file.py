import pytest

from auriga.core.files.folders import boards_folder
from auriga.games.chariots.board.file import arena_text
from auriga.games.library import identify_board
from auriga.ui.screens.board_file import BoardFile

ARENA = "[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = [{section}]\n{more}"


def file_of(name):
    found = identify_board(str(name))
    return BoardFile(found, arena_text(found.reading().value))


@pytest.mark.parametrize("section", [700, 2000], ids=["sound", "too long"])
def test_a_users_own_file_is_saved_in_place_even_if_its_board_needs_mending(tmp_path, section):
    (path := tmp_path / "mine.toml").write_text(ARENA.format(section=section, more=""))
    assert file_of(path).write("mine", "new") == path
    assert path.read_text() == "new"


@pytest.mark.parametrize("section", [700, 2000], ids=["sound", "too long"])
def test_a_file_that_was_not_all_read_is_left_alone(tmp_path, section):
    (path := tmp_path / "mine.toml").write_text(text := ARENA.format(section=section, more="raduis = 3"))
    assert file_of(path).write("My Año", "new") == boards_folder("chariots") / "my-año.toml"
    assert path.read_text() == text


def test_a_shipped_board_goes_to_a_new_file_and_stays_there():
    file = file_of("standard")
    assert [file.write("standard", text).name for text in ("one", "two")] == ["standard-2.toml"] * 2
    assert file_of("standard").write("standard", "three").name == "standard-3.toml"
