"""The two queues between a screen and a server's table. Whoever dialled moves what is in them."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

from auriga.core.background import in_background
from auriga.host.links import Link
from auriga.host.protocol import Message, Request


class Channel:
    """The screen's thread and the network's may both use it."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.requests: deque[Request] = deque()
        self.messages: deque[Message] = deque()
        self.trouble = ""
        """Why it is cut off, while it tries to connect again."""
        self.is_closed = False
        self.wake: Callable[[], object] = lambda: None
        """Tells the network's side that there is something to do."""

    def send(self, request: Request) -> None:
        self.requests.append(request)
        self.wake()

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        return in_background(work)

    def close(self) -> None:
        self.is_closed = True
        self.wake()
