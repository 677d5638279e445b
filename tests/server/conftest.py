import asyncio
import inspect
from itertools import count

import pytest

from auriga.server import tables


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run each `async def` test in a loop of its own."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(autouse=True)
def no_fault_is_logged(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture(autouse=True)
def seeds_repeat(monkeypatch):
    """Each table has another seed, and the same one in every run."""
    monkeypatch.setattr(tables, "fresh_seed", count(2**52).__next__)
