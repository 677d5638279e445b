"""The errors that a user may see. Each message names the cause and, where there is one, the fix."""

from collections.abc import Iterable
from difflib import get_close_matches

from auriga.core.i18n import _
from auriga.core.words import is_spanish_for


class AurigaError(Exception):
    """Something went wrong that the message explains in full; no traceback is needed."""


class BadInput(AurigaError):
    """A value that cannot be used: a flag, an option, a name, a line."""


class BadFile(BadInput):
    """A file that cannot be read, written or used."""


class NewerFile(BadFile):
    """A file from a later release. It is not damaged."""


class IllegalAction(AurigaError):
    """The rules do not allow this action now. Nothing has changed."""


class BotFault(AurigaError):
    """A bot raised an error, or chose an illegal action."""


class NoWindow(AurigaError):
    """There is no display, or no OpenGL."""


def quoted(value: object, most: int = 40) -> str:
    """A user's value, made short and safe to print inside a message.

    >>> quoted("a" * 50, most=5), quoted(True)
    ("'aaaaa…'", 'true')
    """
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if len(text) > most:
        text = text[:most] + "…"
    return repr(text) if isinstance(value, str) else text


def suggestion(word: str, known: Iterable[str]) -> str:
    """What to say after an unknown word: its English, or the nearest known one, or else all of them.

    >>> suggestion("raduis", ["radius", "sections"])
    "Did you mean 'radius'?"
    >>> suggestion("Vueltas", ["name", "laps"])
    "Did you mean 'laps'?"
    """
    names = list(known)
    english = [name for name in names if is_spanish_for(name, word[:100])]
    if near := english or get_close_matches(word.casefold()[:100], names, n=1):
        return _("Did you mean {name}?", name=quoted(near[0]))
    return _("Choose from: {names}.", names=", ".join(names)) if names else _("Remove it.")


def unknown(value: object, known: Iterable[str]) -> BadInput:
    """The error for a value that is none of those known."""
    return BadInput(_("{value} is not known. {hint}", value=quoted(value), hint=suggestion(str(value), known)))
