"""The updates of all the people who share a screen, read up to the same step."""

from auriga.host.connection import Connection
from auriga.host.updates import AnyUpdate


class Streams:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._shown_seat = connection.seats[0] if len(connection.seats) == 1 else None
        """Whose updates are played out: with several people a spectator's, which all of them may see."""
        self._step = -1
        self.latest: dict[int | None, AnyUpdate] = {}

    @property
    def shared(self) -> AnyUpdate:
        """The latest update that all at the screen may see."""
        return self.latest[self._shown_seat]

    def read(self) -> list[AnyUpdate]:
        """The new updates that all at the screen may see."""
        updates = list(self._connection.updates(self._shown_seat, self._step))
        if updates:
            self._step, self.latest[self._shown_seat] = updates[-1].step, updates[-1]
            for seat in set(self._connection.seats) - {self._shown_seat}:
                self.latest[seat] = self._connection.updates(seat, self._step - 1)[0]
        return updates

    def awaited(self) -> list[int]:
        """The people at this screen who must act."""
        return [seat for seat in self.shared.to_act if seat in self._connection.seats]

    def undoer(self) -> int | None:
        """The person at this screen who may take an action back."""
        return next((seat for seat in self._connection.seats if self.latest[seat].can_undo), None)
