"""Continue, and renaming and deleting saves, in the real window."""

import os

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.files.claims import claimed
from auriga.core.files.folders import saves_folder
from auriga.core.match import Match
from auriga.core.record import save

pytestmark = pytest.mark.window


@pytest.fixture
def unfinished(dash):
    """It is older than one that is finished."""
    save(match := Match(dash.set_up(["human", "easy"]), 1), path := saves_folder() / "old.json")
    os.utime(path, (1e9, 1e9))
    save(play_out(Match(match.game, 2), [random_bot] * 2), saves_folder() / "new.json")
    return match


def names():
    return sorted(path.stem for path in saves_folder().iterdir())


def test_continue_is_absent_at_first_and_passes_over_what_is_finished(player, request):
    player.menu()
    assert not player.reads("Continue")
    match = request.getfixturevalue("unfinished")
    player.key("p", "f10", "c")
    assert player.match.steps == match.steps


def test_a_save_is_renamed_but_never_over_another_or_out_of_its_folder(player, unfinished):
    player.menu()
    player.key("s")
    player.click("Rename")
    for name, words in (("old", "There is already a save"), ("../x", "Give a name"), ("La final", "La final")):
        player.key("ctrl+a")
        player.type(name)
        player.key("enter")
        assert player.reads(words)
    assert names() == ["La final", "old"]


def test_a_save_is_deleted_only_when_confirmed_and_not_in_use(player, unfinished):
    player.menu()
    player.key("s")
    player.click("Delete")
    player.key("enter", "escape")
    player.click("Delete")
    with claimed(saves_folder() / "new.json"):
        player.click("Delete")
    assert player.reads("open in another window")
    assert names() == ["new", "old"]
    player.click("Delete")
    assert names() == ["old"]
