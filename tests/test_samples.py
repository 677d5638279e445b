"""What users stored with a release opens, whole, in every later one. Never edit a sample: add a version beside it."""

import json
import shutil
from pathlib import Path

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.files.folders import settings_file
from auriga.core.record import VERSION, plain
from auriga.games.registry import GAMES, load_match
from auriga.ui.settings import Settings

SAMPLES = Path(__file__).parent / "samples"
VERSIONS = [SAMPLES / f"v{number}" for number in range(1, VERSION + 1)]


def holds(loaded, stored):
    """Whether all that was stored is there. A later release may know more keys."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], part) for key, part in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", GAMES)
def test_a_save_opens_whole_and_plays_on(folder, game):
    path = folder / f"{game}-save.json"
    stored, match = json.loads(path.read_bytes()), load_match(path)
    for key in ("seats", "options", "board", "templates"):
        assert holds(plain(getattr(match.game, key)), stored[key])
    assert holds(plain(match.state), stored["state"])
    for step, stored_step in zip(match.steps, stored["steps"], strict=True):
        del stored_step["changes"]
        assert holds(plain(step._asdict()), stored_step)
    assert match.to_act
    assert play_out(match, [random_bot] * len(match.game.seats)).outcome


def test_there_is_a_sound_sample_of_every_kind_of_file(auriga):
    files = [path for path in SAMPLES.glob("v*/*") if path.name not in ("settings.json", "menu.json")]
    verdicts = [json.loads(auriga("check", path, "--json").out) for path in files]
    assert [verdict["problems"] for verdict in verdicts] == [[]] * len(files)
    kinds = {"arena", "templates", "track", "course", "tiles", "save", "season", "records"}
    assert {verdict["kind"] for verdict in verdicts} == kinds


def test_the_first_settings_open():
    settings_file().parent.mkdir()
    shutil.copy(SAMPLES / "v1" / "settings.json", settings_file())
    assert Settings.load() == Settings(language="es", pace=2)
