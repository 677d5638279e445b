"""Printing a figure beside its target, alike in every benchmark."""

import sys


def at_most(what: str, value: float, most: float, unit: str = "") -> None:
    _show(what, value, f"at most {most:g}", unit, value <= most)


def at_least(what: str, value: float, least: float, unit: str = "") -> None:
    _show(what, value, f"at least {least:g}", unit, value >= least)


def figure(what: str, value: float, unit: str = "") -> None:
    """A figure with no target."""
    print(f"{what:66} {value:9.4g} {unit}", flush=True)


def _show(what: str, value: float, target: str, unit: str, is_met: bool) -> None:
    print(f"{what:66} {value:9.4g} {unit:8} {target:16} {'met' if is_met else 'MISSED'}", flush=True)


def peak_memory() -> float:
    """Of this process so far, in megabytes: all that was resident, shared libraries too."""
    import resource  # Windows has none.

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
