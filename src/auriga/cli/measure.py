"""`auriga measure`: geometry questions from standard input, answered one JSON line each."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

import click

from auriga.cli import flags
from auriga.cli.usage import Command
from auriga.core.errors import BadInput
from auriga.core.i18n import _, ngettext, speaking

if TYPE_CHECKING:
    from auriga.core.files.formats import Source
    from auriga.geometry.sweep import Sweeper
    from auriga.geometry.templates import TemplateSet

MOST_LETTERS = 1_000_000
"""In one line."""

_CHUNK = 1 << 16
_EXAMPLE = '{"from": [0, -200, 0], "others": [[180, -150, 0]], "move": {"template": "straight", "size": 2}}'


@click.command(
    "measure",
    cls=Command,
    help=_("Answer geometry questions, one JSON line each, from standard input."),
    epilog=_("A question looks like this:") + "\n\n\b\n" + _EXAMPLE,
)
@flags.templates
def command(templates: str | None) -> int:
    from auriga.geometry.templates import TEMPLATES_FORMAT

    answerer = _Answerer(flags.checked(TEMPLATES_FORMAT.reading(templates)))
    if sys.stdin is None:
        raise BadInput(_("There is no standard input to read questions from."))
    if sys.stdin.isatty():
        click.echo(_("A question looks like this:") + "\n" + _EXAMPLE, err=True)
    with speaking("en"):
        for lines in arrivals(cast(io.BufferedIOBase, sys.stdin.buffer)):
            sys.stdout.buffer.write(b"".join(answerer.answers(lines)))
            sys.stdout.buffer.flush()
    if answerer.bad_lines:
        message = ngettext(
            "Line {line} could not be answered; its answer says why.",
            "{n} lines could not be answered, the first of them line {line}; their answers say why.",
            answerer.bad_lines,
            line=answerer.first_bad_line,
        )
        click.echo(message, err=True)
    return 2 if answerer.bad_lines else 0


class _Answerer:
    """Answers lines, and keeps count of them."""

    def __init__(self, templates: "TemplateSet") -> None:
        self.templates = templates
        self.line = self.bad_lines = self.first_bad_line = 0

    def answers(self, lines: list[str]) -> Iterator[bytes]:
        """A line for each line that is not blank."""
        from msgspec.json import encode

        from auriga.geometry.questions import answer, read_question

        sweeper_for = cache(self._sweeper)  # Only for these lines: a script may rewrite an arena and ask again.
        for line in lines:
            self.line += 1
            where = f"line {self.line}"
            try:
                if len(line) > MOST_LETTERS:
                    raise BadInput(f"{where}: it is longer than the limit of {MOST_LETTERS} letters.")
                if line := line.strip().lstrip("\ufeff"):
                    question = read_question(
                        line if line.isascii() else _redecoded(line), where, self.templates.sizes[-1]
                    )
                    sweeper = sweeper_for(question.arena)
                    if isinstance(sweeper, str):
                        raise BadInput(f"{where}: arena: {sweeper}")
                    yield encode(answer(sweeper, question)) + b"\n"
            except BadInput as error:
                self.bad_lines, self.first_bad_line = self.bad_lines + 1, self.first_bad_line or self.line
                yield json.dumps({"error": str(error)}).encode() + b"\n"

    def _sweeper(self, arena: str) -> "Sweeper | str":
        """The sweeper for an arena, or what is wrong with the arena."""
        from auriga.core.files.disk import read_text
        from auriga.core.files.formats import Source
        from auriga.geometry.arena.file import ARENA_FORMAT

        try:
            path = ARENA_FORMAT.path(arena)
            return _sweeper_of(Source(read_text(path), str(path)), self.templates)
        except BadInput as error:
            return str(error).replace("\n", " ")


@lru_cache(maxsize=64)
def _sweeper_of(arena: "Source", templates: "TemplateSet") -> "Sweeper":
    from auriga.geometry.arena.file import ARENA_FORMAT
    from auriga.geometry.sweep import Sweeper

    return Sweeper(flags.checked(ARENA_FORMAT.read(arena)), templates)


def arrivals(stream: io.BufferedIOBase) -> Iterator[list[str]]:
    """The whole lines that have come in, each time that there are any, without waiting for more.

    So a dialogue is answered line by line, and a long stream in large batches. An overlong line is cut short.
    """
    chunk = stream.read1(_CHUNK)
    while 0 < len(chunk) < 2 and (more := stream.read1(_CHUNK)):
        chunk += more
    decoder, rest = io.IncrementalNewlineDecoder(_decoder(chunk[:2]), translate=True), ""
    while chunk:
        *lines, rest = (rest[: MOST_LETTERS + 1] + decoder.decode(chunk)).split("\n")
        if lines:
            yield lines
        chunk = stream.read1(_CHUNK)
    if rest := rest + decoder.decode(b"", final=True):
        yield rest.split("\n")


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    """UTF-8, or the UTF-16 that Windows PowerShell writes."""
    if start == codecs.BOM_UTF16_LE or start[1:] == b"\0":
        return codecs.getincrementaldecoder("utf-16-le")("replace")
    if start == codecs.BOM_UTF16_BE or start[:1] == b"\0":
        return codecs.getincrementaldecoder("utf-16-be")("replace")
    return codecs.getincrementaldecoder("utf-8")("surrogateescape")


def _redecoded(line: str) -> str:
    """A line that was not UTF-8, read again as Windows-1252."""
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    return line
