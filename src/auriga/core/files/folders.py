"""Where a user's saves, boards and settings are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The platform's folder for our data, or `AURIGA_HOME` if that is set."""
    return Path(os.environ.get("AURIGA_HOME") or platformdirs.user_data_dir("auriga", appauthor=False))


def saves_folder() -> Path:
    return data_folder() / "saves"


def seasons_folder() -> Path:
    return data_folder() / "seasons"


def runs_folder() -> Path:
    """Where the saves of time trials are kept until they are finished."""
    return data_folder() / "runs"


def records_folder() -> Path:
    return data_folder() / "records"


def boards_folder(game: str) -> Path:
    """Where the editor keeps new boards, and the menu looks for them."""
    return data_folder() / "boards" / game


def settings_file() -> Path:
    folder = os.environ.get("AURIGA_HOME") or platformdirs.user_config_dir("auriga", appauthor=False)
    return Path(folder) / "settings.json"
