"""Possible findings, and which of them the races support."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Literal, NamedTuple

from auriga.core.i18n import _
from auriga.lab.figures import written
from auriga.lab.stats import ALPHA, Rate, Ratio, significant

PLACES_ALPHA = ALPHA / 2
"""The grid places' part of the chance of a false finding. All the other claims share the rest."""


class Listing(NamedTuple):
    """Sentences with `{names}`, for claims that are told together."""

    found: str
    unsettled: str


@dataclass(frozen=True)
class Claim:
    """That a figure lies to one side of a threshold."""

    subject: str
    """The figure's name, which no other figure has."""
    tally: Rate | Ratio
    side: Literal["above", "below", "either"]
    threshold: float
    text: str | Listing
    """The finding."""
    place: int | None = None
    """The grid place, from 0, if the figure is its wins."""

    @property
    def key(self) -> tuple[str, str]:
        """The same for this claim in every field."""
        return self.subject, self.side

    @cached_property
    def p_value(self) -> float:
        tests = {"above": self.tally.p_value_above, "below": self.tally.p_value_below}
        return tests.get(self.side, self.tally.p_value_two_sided)(self.threshold)

    @property
    def lean(self) -> int | None:
        """1 if the figure is above the threshold, -1 if below and 0 if on it; None if no race gave it a value."""
        if self.tally.is_empty:
            return None
        return (self.tally.value > self.threshold) - (self.tally.value < self.threshold)

    def written(self, value: float) -> str:
        return written(value, "rate" if isinstance(self.tally, Rate) else "mean")


class Verdict(NamedTuple):
    findings: list[str]
    unsettled: list[str]
    favoured_places: list[int]
    """From 0."""


def verdict(pooled: Sequence[Claim], fields: Mapping[str, Sequence[Claim]] | None = None) -> Verdict:
    """Judge some claims, given the same ones for each field that was pooled.

    A finding is significant over the fields together, and points the same way in each. A claim is unsettled if it
    is significant, together or in one field, and a field does not point that way.
    """
    fields = fields or {}
    by_key = {name: {claim.key: claim for claim in claims} for name, claims in fields.items()}
    together = _supported(pooled)
    apart = _supported([claim for claims in fields.values() for claim in claims])
    found, disputed = list[Claim](), list[tuple[Claim, dict[str, Claim]]]()
    for claim in pooled:
        parts = {name: part for name, own in by_key.items() if (part := own.get(claim.key)) and part.lean is not None}
        is_agreed = len({part.lean for part in parts.values()}) <= 1
        if is_agreed and claim.key in together:
            found.append(claim)
        elif not is_agreed and claim.key in together | apart:
            disputed.append((claim, parts))
    findings = [claim.text for claim in found if isinstance(claim.text, str)]
    findings += (listing.found.format(names=names) for listing, names in _listed(found))
    unsettled = [_disagreement(claim, parts) for claim, parts in disputed if isinstance(claim.text, str)]
    unsettled += (listing.unsettled.format(names=names) for listing, names in _listed(each[0] for each in disputed))
    return Verdict(findings, unsettled, [claim.place for claim in found if claim.place is not None and claim.lean == 1])


def _supported(claims: Sequence[Claim]) -> set[tuple[str, str]]:
    """The keys of those that are significant. The grid places are tested apart, or the rest would blunt their test."""
    keys: set[tuple[str, str]] = set()
    for of_places, alpha in ((True, PLACES_ALPHA), (False, ALPHA - PLACES_ALPHA)):
        family = [claim for claim in claims if (claim.place is not None) == of_places]
        keys.update(claim.key for claim in compress(family, significant([each.p_value for each in family], alpha)))
    return keys


def _listed(claims: Iterable[Claim]) -> Iterator[tuple[Listing, str]]:
    names: dict[Listing, list[str]] = {}
    for claim in claims:
        if isinstance(claim.text, Listing):
            names.setdefault(claim.text, []).append(claim.subject)
    return ((listing, ", ".join(subjects)) for listing, subjects in names.items())


def _disagreement(claim: Claim, parts: Mapping[str, Claim]) -> str:
    return _(
        "{subject}: over or under {threshold}? It depends on who plays: {figures}.",
        subject=claim.subject,
        threshold=claim.written(claim.threshold),
        figures="; ".join(f"{name} {part.written(part.tally.value)}" for name, part in parts.items()),
    )
