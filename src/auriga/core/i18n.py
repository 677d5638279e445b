"""Translations. Each part of the package keeps its own gettext catalogue, such as `es.po`, beside its code."""

import locale
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

LANGUAGES = {"en": "English", "es": "Español"}

P = ParamSpec("P")
T = TypeVar("T")

_language = ContextVar("language", default="en")
"""It belongs to the caller: each thread and each asyncio task has its own."""


def language() -> str:
    """The caller's language."""
    return _language.get()


def set_language(code: str) -> None:
    """For the rest of the calling thread or task. A new thread uses English, unless it is given this context."""
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language within a `with` block."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def cached_by_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `functools.lru_cache`, for a function whose result holds translated text.

    >>> @cached_by_language(2)
    ... def heading(number):
    ...     return [_("Round {number}", number=number)]
    >>> heading(1) is heading(1)
    True
    >>> with speaking("es"):
    ...     heading(1)
    ['Ronda 1']
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: Callable[..., T] = lru_cache(size)(lambda _code, /, *args, **kwargs: function(*args, **kwargs))
        return wraps(function)(lambda *args, **kwargs: kept(language(), *args, **kwargs))

    return decorate


def system_language() -> str:
    """The first of the user's languages that we have, else English. `LANGUAGE` may list several, as in `ca:es`."""
    names = os.environ.get("LANGUAGE", "").split(":")
    names += [os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or _locale_name()]
    for name in names:
        code = re.split("[-_.@]", name.strip().lower())[0]
        code = "es" if code == "spanish" else code  # Windows names its locales in words: "Spanish_Spain".
        if code in LANGUAGES:
            return code
    return "en"


def _locale_name() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its `{names}`."""
    return _translate(message, message, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has more than one meaning."""
    return _translate(f"{context}\x04{message}", message, values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message about a number of things, which it may name as `{n}`.

    >>> ngettext("{n} lap", "{n} laps", 3)
    '3 laps'
    """
    form = int(count != 1)
    return _translate(f"{one}\x00{form}", (one, many)[form], {"n": count, **values})


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a message in a constant. Whoever shows it passes it through `_`."""
    return message


def capitalised(text: str) -> str:
    """A text with a capital to begin it. Unlike `str.capitalize`, it leaves the names in it alone.

    >>> capitalised("a wreck hits Red."), capitalised("¡el coche cruza la meta!")
    ('A wreck hits Red.', '¡El coche cruza la meta!')
    """
    first = 2 if text.startswith(("¡", "¿")) else 1
    return text[:first].upper() + text[first:]


def listed(items: Sequence[str]) -> str:
    """Names as a sentence lists them.

    >>> listed(["Red"]), listed(["Red", "Blue", "Green"])
    ('Red', 'Red, Blue and Green')
    """
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def localised(number: str) -> str:
    """A written number with the language's decimal sign. A float that fills in a message gets it automatically.

    >>> with speaking("es"):
    ...     localised("2.5"), _("Extra {extra:g} mm", extra=2.5)
    ('2,5', 'Extra de 2,5 mm')
    """
    return number.replace(".", ",") if language() == "es" else number


def _translate(key: str, english: str, values: dict[str, object]) -> str:
    text = english
    if (code := language()) != "en":
        text = _catalogue(code).get(key) or english
        values = {name: _Decimal(value) if isinstance(value, float) else value for name, value in values.items()}
    return text.format(**values) if values else text


class _Decimal(float):
    def __format__(self, spec: str) -> str:
        return localised(format(float(self), spec))


@cache
def _catalogue(code: str) -> dict[str, str]:
    import polib

    messages: dict[str, str] = {}
    for path in sorted(Path(__file__).parent.parent.rglob(f"{code}.po")):
        for entry in polib.pofile(str(path)):
            if entry.msgid_plural:
                messages |= {f"{entry.msgid}\x00{form}": text for form, text in entry.msgstr_plural.items()}
            else:
                messages[f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid] = entry.msgstr
    return messages
