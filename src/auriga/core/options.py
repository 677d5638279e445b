"""House rules. A game lists its options once; the command line, the menu and the save all read that list."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from auriga.core.errors import BadInput, quoted, suggestion
from auriga.core.files import parsers
from auriga.core.i18n import N_, _

Setting = bool | int | str

EDITION = "edition"
FIRST_EDITION, BEST_EDITION = "first", "second"
"""Scripts and old saves get the first, which never changes. Whatever is for people defaults to the best."""


@dataclass(frozen=True, slots=True)
class Option:
    """A switch if its default is a bool, a whole number if `values` is a range, else one of some keywords."""

    key: str
    default: Setting
    label: str
    """Marked with `N_`, like `help` and the labels in `values`."""
    help: str
    values: range | Mapping[str, str] | None = None
    """The numbers allowed, or each keyword with its label."""
    in_menu: bool = True
    """False for an amount that only a designer tunes."""
    editions: Mapping[str, Setting] = field(default_factory=dict)
    """Its default in each edition where that is not `default`, which is the first edition's."""
    needs: tuple[str, ...] = ()
    """The options without which it has no effect: each must be on, or above 0."""

    def default_in(self, edition: Setting) -> Setting:
        return self.editions.get(str(edition), self.default)

    def parse(self, value: object) -> Setting:
        if isinstance(self.values, range):
            return parsers.whole(self.values[0], self.values[-1])(value)
        return parsers.switch(value) if self.values is None else parsers.word(self.values)(value)

    def settings(self) -> Sequence[Setting]:
        """Every value that it can take."""
        return (False, True) if self.values is None else tuple(self.values)

    def shown(self, value: Setting) -> str:
        """A value in the user's language."""
        if isinstance(self.values, Mapping):
            return _(self.values[str(value)])
        return str(value) if self.values else _("on") if value else _("off")


def edition_option(**more: str) -> Option:
    """The option that every game lists first. A game may have `more` editions, each with a label marked with `N_`."""
    editions = {FIRST_EDITION: N_("first"), BEST_EDITION: N_("second"), **more}
    help = N_("A whole set of rules. The second edition mends some of the first one's rulings and lengths.")
    return Option(EDITION, FIRST_EDITION, N_("Edition"), help, editions)


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Setting]:
    """Every option's value: the one given, checked, or else its default in the edition given."""
    known = {option.key: option for option in options}
    settled: dict[str, Setting] = {}
    for key, value in given.items():
        if (option := known.get(parsers.folded(str(key)))) is None:
            raise BadInput(_("There is no rule {key}. {hint}", key=quoted(key), hint=suggestion(str(key), known)))
        try:
            settled[option.key] = option.parse(value)
        except BadInput as error:
            raise BadInput(_("Rule {key}: {reason}", key=option.key, reason=error)) from None
    edition = settled.get(EDITION, FIRST_EDITION)
    return {option.key: settled.get(option.key, option.default_in(edition)) for option in options}


def changed(options: Sequence[Option], settled: Mapping[str, Setting]) -> list[Option]:
    """The options that differ from their edition's defaults."""
    edition = settled.get(EDITION, FIRST_EDITION)
    return [each for each in options if each.key != EDITION and settled[each.key] != each.default_in(edition)]


def idle_options(options: Sequence[Option], settled: Mapping[str, Setting]) -> list[str]:
    """A warning for each option that was changed, but needs another that is off."""
    warnings = []
    for option in changed(options, settled):
        if needed := next((key for key in option.needs if not settled[key]), None):
            warnings.append(no_effect(option.key, f"{needed}={'off' if settled[needed] is False else 0}"))
    return warnings


def no_effect(key: str, setting: str) -> str:
    """
    >>> no_effect("harness_points", "factions=off")
    'Rule harness_points has no effect with factions=off.'
    """
    return _("Rule {key} has no effect with {setting}.", key=key, setting=setting)


def parse_rules(texts: Iterable[str]) -> dict[str, str]:
    """Split each `KEY=VALUE` of the command line.

    >>> parse_rules(["Shunts = on"])
    {'shunts': 'on'}
    """
    rules: dict[str, str] = {}
    for text in texts:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not (key and equals and value):
            raise BadInput(_("Write a rule as KEY=VALUE, not {text}.", text=quoted(text)))
        if rules.setdefault(parsers.folded(key), value) != value:
            raise BadInput(_("Rule {key} is given twice, with different values.", key=quoted(key)))
    return rules
