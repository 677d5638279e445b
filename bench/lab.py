"""The lab's targets for speed and memory. They are times on the clock, so run this on a quiet machine with two cores.

    python bench/lab.py [--quick] [--memory-bot easy]

Each figure comes from a whole `auriga` command in a process of its own. `--quick` runs a few races to show that the
script works, and judges nothing. Most of the time goes on the 10,000 races that measure memory.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import targets

from auriga.cli.arena.shared import TEST_RACES
from auriga.lab.workers import core_count


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The most that the command and its workers held at once."""
    facts: Any


def auriga(*arguments: object) -> Run:
    command = [sys.executable, "-m", "auriga", *map(str, arguments), "--json"]
    with tempfile.TemporaryFile() as output:
        began, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
        seconds = time.perf_counter() - began
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(seconds, peak / 1e6, json.load(output))


def batch(races: int, jobs: int, bot: str = "bot") -> Run:
    return auriga("arena", "test", "standard", "--seats", ",".join([bot] * 4), "--games", races, "--jobs", jobs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="a few races, with no verdicts")
    parser.add_argument("--memory-bot", default="bot", help="who drives the races that measure memory; easy is faster")
    flags = parser.parse_args()
    few, many = (20, 40) if flags.quick else (1000, 10_000)
    cut_short = ("--games", 10) if flags.quick else ()
    at_most, at_least = (unjudged, unjudged) if flags.quick else (targets.at_most, targets.at_least)

    targets.figure("cores", core_count())
    batch(1, 1)  # The first race on a machine compiles the bots.

    two = batch(few, 2)
    at_most(f"{few:,} four-bot races on two cores", two.seconds, 240, "s")
    one = batch(few, 1)
    if one.facts != two.facts:
        raise SystemExit("One core and two gave different results.")
    targets.figure(f"{few:,} four-bot races on one core", one.seconds, "s")
    at_least("two cores against one", one.seconds / two.seconds, 1.7, "times")

    test = auriga("arena", "test", *cut_short)
    at_most("arena test", test.seconds, 60, "s")
    at_least("races that it ran", test.facts["games"], TEST_RACES)
    with tempfile.TemporaryDirectory() as folder:
        fit = auriga("arena", "fit", "--table", "180x90cm", "-o", Path(folder) / "fitted.toml", *cut_short)
    at_most("arena fit", fit.seconds, 120, "s")

    short = two if flags.memory_bot == "bot" else batch(few, 2, flags.memory_bot)
    targets.figure(f"peak memory, {few:,} races of {flags.memory_bot}", short.megabytes, "MB")
    long = batch(many, 2, flags.memory_bot)
    targets.figure(f"peak memory, {many:,} races of {flags.memory_bot}", long.megabytes, "MB")
    at_most("growth in memory", long.megabytes / short.megabytes, 1.1, "times")


def unjudged(what: str, value: float, _target: float, unit: str = "") -> None:
    targets.figure(what, value, unit)


if __name__ == "__main__":
    main()
