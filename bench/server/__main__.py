"""python -m bench.server [--quick] [cost] [bare] [load] [browser]    `browser` needs Chromium and Playwright"""

import asyncio
import sys
import tempfile
from pathlib import Path

from auriga.games.chariots.box import BOX
from bench.server import bare, browser, scripts
from tests.servers import ServerProcess

PARTS = {
    "cost": lambda server, quick: asyncio.run(scripts.cost(server, 10 if quick else 100)),
    "bare": lambda _server, quick: bare.main(500 if quick else 3000),
    "load": lambda server, quick: asyncio.run(scripts.load(server, *((50, 5) if quick else (500, 60)))),
    "browser": browser.main,
}

BOX.warm_up()  # Compiling would stall the scripts, and the server would drop their sockets.
for name in [name for name in PARTS if name in sys.argv] or PARTS:
    # Not in the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder, ServerProcess(Path(folder)) as server:
        PARTS[name](server, "--quick" in sys.argv)
