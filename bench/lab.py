"""The lab's targets for speed and memory. They are times on the clock, so run this on a quiet machine with two cores.

    python bench/lab.py [--quick]

Each figure comes from a whole `auriga` command in a process of its own. `--quick` runs a few races to show that the
script works, and judges nothing.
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

from auriga.cli.arena import TEST_RACES
from auriga.lab.workers import core_count

BATCH_SECONDS, SPEED_UP, GROWTH, TEST_SECONDS, FIT_SECONDS = 240, 1.7, 1.1, 60, 120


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


def batch(races: int, jobs: int) -> Run:
    return auriga("arena", "test", "standard", "--seats", 4, "--games", races, "--jobs", jobs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="a few races, with no verdicts")
    quick = parser.parse_args().quick
    few, many = (20, 40) if quick else (1000, 10_000)
    cut_short = ("--games", 10) if quick else ()
    verdicts = []

    def tell(what: str, target: str, result: str, met: bool) -> None:
        verdicts.append(met or quick)
        print(f"{what:<38}{target:<28}{result:<34}{'not judged' if quick else 'met' if met else 'MISSED'}", flush=True)

    print(f"{core_count()} cores\n{'':<38}{'target':<28}result")
    batch(1, 1)  # The first race on a machine compiles the bots.

    two = batch(few, 2)
    tell(f"{few:,} races, two cores", f"{BATCH_SECONDS} s", f"{two.seconds:.0f} s", two.seconds <= BATCH_SECONDS)

    one = batch(few, 1)
    if one.facts != two.facts:
        raise SystemExit("One core and two gave different results.")
    ratio = one.seconds / two.seconds
    tell(
        "two cores against one",
        f"{SPEED_UP} times",
        f"{ratio:.2f} times ({one.seconds:.0f} s on one)",
        ratio >= SPEED_UP,
    )

    test = auriga("arena", "test", "standard", *cut_short)
    whole = test.facts["games"] == TEST_RACES and test.seconds < TEST_SECONDS
    tell(
        "arena test", f"{TEST_RACES} races in {TEST_SECONDS} s", f"{test.facts['games']} in {test.seconds:.0f} s", whole
    )

    with tempfile.TemporaryDirectory() as folder:
        fit = auriga("arena", "fit", "--table", "180x90cm", "-o", Path(folder) / "fitted.toml", *cut_short)
    tell("arena fit", f"{FIT_SECONDS} s", f"{fit.seconds:.0f} s", fit.seconds < FIT_SECONDS)

    long = batch(many, 2)
    growth = long.megabytes / two.megabytes
    sizes = f"{growth:.2f} times ({two.megabytes:.0f} to {long.megabytes:.0f} MB)"
    tell(f"memory, {few:,} to {many:,} races", f"{GROWTH} times at most", sizes, growth <= GROWTH)
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
