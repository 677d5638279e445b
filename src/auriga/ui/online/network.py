"""What the screens need of the network. `cli` gives the window one, so that `ui` never imports the server."""

from concurrent.futures import Future
from typing import Protocol

from auriga.host.channel import Channel
from auriga.host.links import Link
from auriga.host.setup import Setup, Terms


class Network(Protocol):
    @property
    def own_server(self) -> str | None:
        """The address of the server in this program, while its port is open."""

    def addresses(self) -> list[str]:
        """This computer's on its local networks, the likeliest first."""

    def dial(self, link: Link) -> Channel: ...

    def open_table(self, address: str, setup: Setup, terms: Terms) -> Future[Link]:
        """Open the port, unless it is open, and a lobby. The link is to the first person's seat."""

    def reopen(self, address: str, port: int | None, token: str) -> Future[Link]:
        """Open the port again, for a table of another day."""

    def close_port(self) -> None: ...

    def close(self) -> None: ...
