"""Keeping Python's full garbage collections for quiet moments. With 500 tables, one stops the server for a second."""

import asyncio
import gc
import time

_YOUNG_THRESHOLDS = 300, 2
_NEVER = 2**30
_LOOK_SECONDS = 5
_QUIET_SHARE = 0.02
"""Of a core."""
_WORTH_IT = 50
"""Collections of the middle generation since the last full one."""
_LONGEST_WAIT = 3600


async def collect_when_quiet() -> None:
    """For a process that is a server and nothing else. It runs until it is cancelled."""
    usual = gc.get_threshold()
    gc.set_threshold(*_YOUNG_THRESHOLDS, _NEVER)
    try:
        collected_at = time.monotonic()
        while True:
            before = time.process_time()
            await asyncio.sleep(_LOOK_SECONDS)
            is_quiet = time.process_time() - before < _QUIET_SHARE * _LOOK_SECONDS
            if gc.get_count()[2] >= _WORTH_IT and (is_quiet or time.monotonic() - collected_at > _LONGEST_WAIT):
                gc.collect()
                collected_at = time.monotonic()
    finally:
        gc.set_threshold(*usual)
