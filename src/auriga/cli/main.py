"""The `auriga` command: it finds the language and the command, and lets no traceback out."""

import errno
import io
import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from itertools import pairwise
from typing import NoReturn

import click

from auriga.cli import usage
from auriga.cli.interrupts import reliable_ctrl_c
from auriga.core.errors import AurigaError
from auriga.core.files.disk import reason_for
from auriga.core.i18n import LANGUAGES, _, set_language, system_language

COMMANDS = ("play", "serve", "join", "simulate", "replay", "render", "check", "measure", "arena", "print")
"""Each is the `command` of the module of its name, which imports what it needs only when it runs."""

INTERNAL_FAULT = 70
CLOSED_PIPE = 141

_ON_WINDOWS = sys.platform == "win32"
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)


class _Auriga(usage.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"auriga.cli.{cmd_name}").command
        return command


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A terminal may not have every letter of a name.
    set_language(_language_in(arguments) or system_language())
    sys.exit(_run(arguments))


def _run(arguments: Sequence[str]) -> int:
    try:
        with reliable_ctrl_c():
            return _invoke(arguments)
    except click.UsageError as error:
        click.echo(usage.explained(error), err=True)
        return usage.BAD_INPUT
    except AurigaError as error:
        click.echo(usage.printable(str(error)), err=True)
        return usage.BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        click.echo(_("Interrupted."), err=True)
        return usage.INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            _drop_output()
            return CLOSED_PIPE
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            _drop_output()
            click.echo(_("The output cannot be written: {reason}.", reason=reason_for(error)), err=True)
            return usage.BAD_INPUT
        if os.environ.get("AURIGA_DEBUG"):
            raise
        message = _(
            "Auriga met a fault of its own, or a damaged file: {error}\n"
            "Every confirmed move is saved. To report it, run again with AURIGA_DEBUG=1 set.",
            error=f"{type(error).__name__}: {error}",
        )
        click.echo(usage.printable(message), err=True)
        return INTERNAL_FAULT


def _invoke(arguments: Sequence[str]) -> int:
    """Click's own `main` would end a closed pipe with 1, which here means a failed `--verify`."""
    root = _root()
    try:
        with root.make_context("auriga", list(arguments)) as context:
            return root.invoke(context) or 0
    except click.exceptions.Exit as done:
        return done.exit_code
    finally:
        if sys.stdout is not None:
            sys.stdout.flush()


def _is_closed_pipe(error: Exception) -> bool:
    """On Windows, writing to a closed pipe fails with EINVAL, as does much else."""
    if isinstance(error, BrokenPipeError):
        return True
    if _ON_WINDOWS and isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError, AttributeError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return False


def _drop_output() -> None:
    """Python would try once more to write it as it ends, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _root() -> click.Group:
    @click.group(
        cls=_Auriga,
        invoke_without_command=True,
        help=_("A Roman chariot race with no squares, and three more races. With no command, opens the window."),
    )
    @click.version_option(package_name="auriga", message="auriga %(version)s", help=_("Show the version."))
    @click.pass_context
    def root(context: click.Context) -> None:
        if context.invoked_subcommand is None:
            from auriga.cli.play import open_menu

            open_menu()

    return root


def _language_in(arguments: Sequence[str]) -> str | None:
    """`--lang` is read before anything else, so that help and mistakes in the other flags are shown in it."""
    words = [part.lower() for argument in arguments for part in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang" and value in LANGUAGES]
    return asked[-1] if asked else None
