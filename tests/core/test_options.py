import pytest

from auriga.core.errors import BadInput
from auriga.core.options import Option, edition_option, settle
from auriga.games.registry import GAMES, open_box

OPTIONS = (
    edition_option(),
    Option("laps", 3, "", "", range(1, 9), editions={"second": 5}),
    Option("mud", False, "", ""),
)


def test_an_edition_sets_the_defaults_and_a_single_option_overrides_it():
    assert settle(OPTIONS, {}) == {"edition": "first", "laps": 3, "mud": False}
    assert settle(OPTIONS, {"Edition": "Second"}) == {"edition": "second", "laps": 5, "mud": False}
    assert settle(OPTIONS, {"laps": "3", "edition": "second"})["laps"] == 3


def test_an_unknown_edition_is_refused_with_the_nearest():
    with pytest.raises(BadInput, match="Did you mean 'second'"):
        settle(OPTIONS, {"edition": "secnd"})


@pytest.mark.parametrize("name", GAMES)
def test_scripts_get_the_first_edition_and_people_the_second(name):
    box = open_box(name)
    game = box.set_up(["bot"] * 2)
    assert game.options["edition"] == "first"
    assert box.for_people(game.board)["edition"] == "second"
    assert box.for_people(game.board, {"edition": "first"})["edition"] == "first"
