"""Making Ctrl-C end the program wherever it lands.

Python cannot raise an exception out of a finaliser, or out of a callback from C, and numba's compiler runs many of
both. There it would print the `KeyboardInterrupt` and carry on, or fail later with some other error.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def reliable_ctrl_c() -> Iterator[None]:
    """Within this block a dropped `KeyboardInterrupt` is raised again, and so is one that became another error."""
    was_dropped = False

    def hook(dropped: "sys.UnraisableHookArgs") -> None:
        nonlocal was_dropped
        if isinstance(dropped.exc_value, KeyboardInterrupt):
            was_dropped = True
            sys.setprofile(_interrupt_next_call)
        elif os.environ.get("AURIGA_DEBUG"):  # The objects that Ctrl-C left half made fail in their finalisers.
            sys.__unraisablehook__(dropped)

    sys.unraisablehook = hook  # For good: those finalisers may run as late as when Python ends.
    try:
        yield
    except Exception as error:
        if was_dropped or _began_with_ctrl_c(error):
            raise KeyboardInterrupt from None
        raise
    finally:
        # Once a KeyboardInterrupt has passed through an `exec`, as numba's may, `python -m` ends by killing itself
        # with SIGINT instead of exiting with our status. Any later `exec` makes CPython forget it.
        exec("")


def _interrupt_next_call(frame: FrameType, event: str, _argument: object) -> None:
    """A profile function, which Python removes once it has raised. The hook itself cannot raise."""
    if event == "call" and frame.f_globals is not globals():
        raise KeyboardInterrupt


def _began_with_ctrl_c(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
