import sys

import pytest
from hypothesis import settings

from auriga.core.i18n import set_language
from auriga.games.registry import GAMES, open_box
from auriga.host import warming

pytest.register_assert_rewrite("tests.conformance", "tests.servers")
pytest_plugins = ["tests.commands", "tests.window"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Every test speaks English, and keeps out of the user's own saves and settings."""
    monkeypatch.setenv("AURIGA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)  # The commands replace it.
    monkeypatch.setattr(warming, "_begun", {})  # Or one test's bots could be late for the next.
    yield
    set_language("en")


@pytest.fixture
def dash(monkeypatch):
    """The box of the tiny example game, which is registered for one test."""
    monkeypatch.setitem(GAMES, "dash", "examples.dash.box")
    return open_box("dash")
