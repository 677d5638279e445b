"""`auriga serve`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from auriga.cli import flags
from auriga.cli.usage import Command, Parsed, printable
from auriga.core.errors import BadInput, quoted
from auriga.core.files import parsers
from auriga.core.i18n import _

if TYPE_CHECKING:
    from auriga.server.running import Config, Server

_SWITCH_SECONDS = 0.001
"""How long a busy thread may keep the interpreter from the loop. Python's own 5 ms would add up in every reply."""


def _public_url(value: object) -> str:
    from auriga.host.links import is_address

    url = str(value).strip().rstrip("/")
    if not is_address(url) or any(letter in url for letter in " {}"):
        raise BadInput(_("{value} is not an address such as https://example.org/auriga.", value=quoted(value, 100)))
    return url


@click.command("serve", cls=Command, help=_("Host tables, which people join from a browser or from the window."))
@click.option(
    "--host", metavar="ADDRESS", help=_("Listen on this address; by default on 127.0.0.1, for this computer alone.")
)
@click.option("--port", type=Parsed("n", parsers.whole(0, 65535)), help=_("By default 8077; 0 takes a free one."))
@click.option("--data", metavar="DIR", help=_("Keep the tables here; by default beside your saves."))
@click.option("--public-url", type=Parsed("url", _public_url), help=_("The address that guests use, behind a proxy."))
@click.option("--open", "is_open", is_flag=True, help=_("Let anybody set a table up, without the host's key."))
@flags.as_json
def command(
    host: str | None, port: int | None, data: str | None, public_url: str | None, is_open: bool, as_json: bool
) -> None:
    import asyncio
    import logging
    import sys

    from auriga.core.files.folders import data_folder
    from auriga.server.running import LOOPBACK, USUAL_PORT, Config

    logging.basicConfig(format="%(asctime)s %(message)s")
    sys.setswitchinterval(_SWITCH_SECONDS)
    folder = Path(data).expanduser() if data else data_folder() / "server"
    config = Config(folder, host or LOOPBACK, USUAL_PORT if port is None else port, public_url, is_open)
    asyncio.run(_serve(config, as_json))


async def _serve(config: "Config", as_json: bool) -> None:
    import asyncio
    import signal

    from auriga.server.garbage import collect_when_quiet
    from auriga.server.running import serving

    stop = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with serving(config) as server:
        click.echo(_as_json(config, server) if as_json else printable(_in_words(config, server)))
        server.tables.services.spawn(collect_when_quiet())
        await stop.wait()


def _as_json(config: "Config", server: "Server") -> str:
    public = {"public_url": config.public_url} if config.public_url else {}
    return json.dumps({"url": server.url, "host_key": server.key, **public})


def _in_words(config: "Config", server: "Server") -> str:
    from auriga.host.links import Link
    from auriga.server.addresses import local_addresses

    url = config.public_url or server.url
    if config.host == "0.0.0.0" and not config.public_url:  # The links that the host hands out begin as this one does.
        url = url.replace("127.0.0.1", local_addresses()[0])
    lines = [
        _("Set a table up at this link. It carries the host's key, so keep it to yourself:"),
        f"    {Link(url, server.key)}",
        _("The tables are kept in {folder}. Ctrl-C stops the server.", folder=config.data),
    ]
    if url.startswith(("http://127.", "http://localhost", "http://[::1]")):
        lines.append(_("Only this computer can reach it. For your local network, add --host 0.0.0.0."))
    return "\n".join(lines)
