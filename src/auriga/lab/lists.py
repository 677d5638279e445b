"""Lists of values on the command line, where a comma may also be a decimal comma."""

import re

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import _

_MAYBE_DECIMAL = re.compile(r"(?:^|[,x×*])\s*\d+,\d+\s*[^\d\s,.x×*]", re.IGNORECASE)


def items(text: str) -> list[str]:
    """The items of a list, separated by commas; or by semicolons, which leaves commas free for decimals.

    >>> items("40, 6cm,8cm"), items("1,6 m; 2 m")
    (['40', '6cm', '8cm'], ['1,6 m', '2 m'])
    """
    if ";" not in text and _MAYBE_DECIMAL.search(text):
        raise BadInput(
            _(
                "{text} is ambiguous: a comma may separate two values or be a decimal comma. "
                "Give every value its unit, and write decimals with a point.",
                text=quoted(text),
            )
        )
    found = [item.strip() for item in text.split(";" if ";" in text else ",") if item.strip()]
    if not found:
        raise BadInput(_("give at least one value."))
    return found
