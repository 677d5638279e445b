"""Running `auriga` in the test's own process."""

from typing import NamedTuple

import pytest

from auriga.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def auriga(capsys, monkeypatch):
    monkeypatch.setenv("AURIGA_DEBUG", "1")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Ran(stop.value.code, *capsys.readouterr())

    return run
