"""Why a server refuses, and the HTTP status of each reason."""

from auriga.core.errors import AurigaError, IllegalAction
from auriga.host.journal import StaleDecision


class Refusal(AurigaError):
    status = 400


class WrongToken(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class NotNow(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Fault(Refusal):
    """The server's own, which it has logged."""

    status = 500


class NotStored(Refusal):
    status = 507


def status_of(error: AurigaError) -> int:
    if isinstance(error, Refusal):
        return error.status
    if isinstance(error, IllegalAction):
        return NotNow.status if isinstance(error, StaleDecision) else 422
    return Refusal.status
