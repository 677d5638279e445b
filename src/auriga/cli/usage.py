"""Click's commands with `--lang` added, and with their help and their error messages in the user's language."""

from typing import Any

import click

from auriga.core.errors import BadInput, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.i18n import LANGUAGES, _

BAD_INPUT, INTERRUPTED = 2, 130
"""Exit statuses; the second is for Ctrl-C."""
LANGUAGE_ASKED = "auriga.language"
"""The key in `Context.meta` of the language that `--lang` gave, if it did."""


class Parsed(click.ParamType):  # type: ignore[type-arg, unused-ignore]
    """A flag's value, read by one of `core.files.parsers`."""

    def __init__(self, name: str, parse: parsers.Parser[Any]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value)
        except BadInput as error:
            self.fail(str(error), param, ctx)


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, _("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(_("Options") if heading == "Options" else heading)


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    context_class = _Context

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.allow_extra_args = True  # So that `invoke` can refuse them in the user's language.
        self.add_help_option = False
        click.option(
            "--lang",
            type=Parsed("en|es", parsers.word(LANGUAGES)),
            expose_value=False,
            callback=_note_language,
            help=_("The language; by default the system's."),
        )(self)
        click.help_option("-h", "--help", help=_("Show this help."))(self)

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.args and not isinstance(self, click.Group):
            raise click.UsageError(_("{word} was not expected here.", word=quoted(ctx.args[0])), ctx)
        return super().invoke(ctx)


class Group(Command, click.Group):
    command_class = Command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Click's own would cut each command's help short."""
        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        with formatter.section(_("Commands")):
            formatter.write_dl([(name, command.help or "") for name, command in commands.items() if command])

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str | None, Any, list[str]]:
        if args[0] not in (names := self.list_commands(ctx)):
            hint = suggestion(args[0], names)
            raise click.UsageError(_("There is no command {name}. {hint}", name=quoted(args[0]), hint=hint), ctx)
        return super().resolve_command(ctx, args)


def explained(error: click.UsageError) -> str:
    """A mistake on the command line, and where to find help."""
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        return error.format_message()
    if isinstance(error, click.NoSuchOption):
        hint = suggestion(error.option_name, error.possibilities) if error.possibilities else ""
        reason = _("There is no flag {flag}. {hint}", flag=quoted(error.option_name), hint=hint)
    elif isinstance(error, click.MissingParameter) and error.param:
        reason = _("{name} is missing.", name=_name(error.param))
    elif isinstance(error, click.BadParameter) and error.param:
        reason = f"{_name(error.param)}: {error.message}"
    elif isinstance(error, click.BadOptionUsage):
        needs_value = "requires" in error.message
        reason = _("{flag} needs a value.") if needs_value else _("{flag} takes no value.")
        reason = reason.format(flag=error.option_name)
    else:
        reason = error.format_message()
    path = error.ctx.command_path if error.ctx else "auriga"
    return printable(reason.strip() + "\n" + _("For help, run: {command} --help", command=path))


def printable(text: str) -> str:
    """Text with its control characters replaced, so that it is safe in a terminal."""
    return "".join(c if c == "\n" or parsers.is_printable(c) else "?" for c in text)


def _name(parameter: click.Parameter) -> str:
    return parameter.opts[-1] if isinstance(parameter, click.Option) else parameter.human_readable_name


def _note_language(context: click.Context, _parameter: click.Parameter, code: str | None) -> None:
    if code is not None:
        context.meta[LANGUAGE_ASKED] = code
