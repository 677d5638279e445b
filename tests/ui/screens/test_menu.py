"""What the menu remembers, and how it obeys a board's file."""

import json
import shutil

import pytest

from auriga.core.files.formats import Source
from auriga.core.values import replace
from auriga.games.chariots.box import BOX
from auriga.scene.gestures import Click
from auriga.ui.app import App
from auriga.ui.memory import memory_file
from auriga.ui.screens.lineup import Lineup
from tests.contests import arena
from tests.test_samples import SAMPLES, holds

DESIGN = "players = 5\n[rules]\nwhip_wear = 2\nshunts = false\n[chariot]\nlength = 50\nwidth = 25"


def launched():
    app = App()
    app.show(app.menu())
    return app


def choose(menu, label):
    buttons = [button for part in menu.frame().beside for button in getattr(part, "buttons", ())]
    menu.handle(Click(next(button.target for button in buttons if button.label == label)))


def test_names_and_set_ups_come_back_another_day():
    app = launched()
    menu = app.screen
    menu.choose_board("chariots", arena())
    menu.lineup.rename(0, "Begoña")
    menu.lineup.step_count(-1)
    menu.lineup.step_kind(1, 1)
    menu.step_option("shunts", 1)
    race = menu.form.setup()
    choose(menu, "Season")
    menu.form.step_races(1)
    app.close()
    menu = launched().screen
    assert len(menu.form.setup().season.calendar) == 5
    choose(menu, "Race")
    assert menu.form.setup() == race


def test_a_board_is_raced_as_its_file_says_until_that_is_changed_by_hand():
    menu = launched().screen
    menu.lineup.step_count(-1)
    menu.step_option("shunts", 1)
    menu.step_option("tabletop", 1)
    menu.choose_board("chariots", arena(more=DESIGN))
    game = menu.lineup.game()
    assert (len(game.seats), game.templates.chariot.length) == (5, 50)
    assert [game.options[key] for key in ("whip_wear", "shunts", "tabletop")] == [2, False, True]
    menu.step_option("shunts", 1)
    assert menu.lineup.game().options["shunts"]


def test_each_race_of_a_season_has_the_design_of_its_own_board():
    menu = launched().screen
    arena(more=DESIGN)
    choose(menu, "Season")
    menu.form.step_board(0, -1)
    season = menu.form.setup().season
    assert [season.game(race).templates.chariot.length for race in (0, 1)] == [50, 60]


def test_what_can_no_longer_be_had_is_forgotten():
    race = {"board": "/gone.toml", "count": 99, "kinds": ["os:system"], "rules": {"shunts": "maybe", "gone": 1}}
    season = {"boards": ["gone"], "people": 9, "rivals": -1, "level": "gone", "rules": {}}
    games = {"chariots": {"race": race, "season": season}, "karts": {"contest": "season"}, "gone": {}}
    fresh = launched().screen.form.setup()
    memory_file().parent.mkdir()
    memory_file().write_text(json.dumps({"format": "auriga-menu", "version": 1, "game": "gone", "games": games}))
    app = launched()
    assert (app.notice, app.screen.form.setup()) == (None, fresh)
    choose(app.screen, "Season")
    assert app.screen.frame().page.tone == "muted"


@pytest.mark.parametrize(
    ("text", "kept_as"), [("{", "menu.json.1.damaged"), ('{"format": "auriga-menu", "version": 2}', "menu.json")]
)
def test_a_memory_that_cannot_be_read_is_reported_and_kept(text, kept_as):
    memory_file().parent.mkdir()
    memory_file().write_text(text)
    app = launched()
    assert "menu.json" in app.notice.text
    app.screen.lineup.rename(0, "Ana")
    app.close()
    assert memory_file().with_name(kept_as).read_text() == text


def test_the_first_memory_opens_whole():
    memory_file().parent.mkdir()
    shutil.copy(sample := SAMPLES / "v1" / "menu.json", memory_file())
    app = launched()
    app.screen.lineup.rename(0, "Eva")
    app.close()
    assert holds(json.loads(memory_file().read_text().replace("Eva", "Ana")), json.loads(sample.read_bytes()))


def test_the_menu_offers_a_released_arena_s_balanced_twin_in_its_place():
    lineup, boards = Lineup(BOX), BOX.rules.board_format
    names = [path.stem for path in lineup.paths()]
    assert names[0] == lineup.path.stem == "standard-ii"
    assert boards.load().name == "standard"
    for released in ("minimus", "standard", "maximus"):
        original, twin = boards.load(released), lineup.board_or_none(lineup.path_named(released))
        assert (released in names, twin.name in names) == (False, True)
        assert twin.start != original.start
        assert replace(twin, name=released, start=original.start) == original


def test_a_guest_whose_upload_is_replaced_does_not_get_the_file_of_that_name():
    lineup, path = Lineup(BOX, has_own_boards=False), arena()
    lineup.uploads = {path: Source(path.read_text(), str(path))}
    assert lineup.board_or_none(path).name == "sprint"
    lineup.uploads = {}
    assert lineup.board_or_none(path) is None
