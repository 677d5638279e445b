"""What a screen and a server's table say to each other. `docs/reference/server.md` lists it."""

from typing import Annotated, Any

from msgspec import Meta

from auriga.core.values import Value, snake_case
from auriga.host.setup import Setup, Terms

MOST_NAME = 16


class Hello(Value, frozen=True):
    """The first message on a socket."""

    token: Annotated[str, Meta(max_length=200)]
    language: str = "en"
    """Of refusals."""


class _Tagged(Value, frozen=True, tag=snake_case):
    pass


class Act(_Tagged, frozen=True):
    decision: int | None
    action: Any
    is_chosen: bool = True


class SetFallback(_Tagged, frozen=True):
    decision: int
    action: Any


class Undo(_Tagged, frozen=True):
    pass


class AskHint(_Tagged, frozen=True):
    pass


class AskSave(_Tagged, frozen=True):
    pass


class Sit(_Tagged, frozen=True):
    """With an invitation: take a free seat, by default the first."""

    name: str
    seat: int | None = None


class Start(_Tagged, frozen=True):
    """Begin without those who have not come."""


class Vacate(_Tagged, frozen=True):
    """Leave one's own seat, or empty that of somebody who is away. In a lobby it is freed; later a bot stands in."""

    seat: int | None = None


class Resume(_Tagged, frozen=True):
    """Take one's seat back from the bot."""


class Rematch(_Tagged, frozen=True):
    """Go on to the same race with new dice, which is set up if nobody has asked yet."""


class TakeOver(_Tagged, frozen=True):
    """Once the game is over: play on against bots from after so many actions, at a copy of the table."""

    actions: Annotated[int, Meta(ge=0)]


Request = Act | SetFallback | Undo | AskHint | AskSave | Sit | Start | Vacate | Resume | Rematch | TakeOver


class Welcome(_Tagged, frozen=True):
    """What does not change during a race. In a lobby it is sent again as the seats change."""

    seat: int | None
    setup: Setup
    terms: Terms
    invitation: str | None
    """The token with which to take a free seat. A spectator is not told."""
    watch: str


class Steps(_Tagged, frozen=True):
    updates: list[Any]


class Presence(_Tagged, frozen=True):
    """Who is at the table. It comes after the steps that it follows."""

    step: int | None
    """None in a lobby."""
    free: tuple[int, ...]
    present: tuple[int, ...]
    stand_ins: tuple[int, ...]
    leader: int | None
    """Who may start the race early."""
    has_rematch: bool
    seconds_left: float | None = None


class Refused(_Tagged, frozen=True):
    error: str
    request: str = ""
    """The type of the request; empty if it is the connection that is refused, for good."""


class Hint(_Tagged, frozen=True):
    decision: int
    action: Any


class Save(_Tagged, frozen=True):
    text: str


class Moved(_Tagged, frozen=True):
    """Connect again with this token: a seat is taken or freed, or the rematch is ready."""

    token: str


Message = Welcome | Steps | Presence | Refused | Hint | Save | Moved


def type_of(request: Request | type[Request]) -> str:
    return str(request.__struct_config__.tag)
