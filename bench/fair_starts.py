"""Whether any grid place wins over 1.3 times its share, on each arena that the menu offers.

    python bench/fair_starts.py [ARENA ...] [--games 450] [--seed 100001] [--jobs N] [--quick]

The races are those of `auriga arena test`. No start was chosen on these seeds.
"""

import argparse

import targets

from auriga.games.registry import open_box
from auriga.lab.chariots.balance import FAIR, USUAL_FIELDS
from auriga.lab.design import Design
from auriga.lab.general import Outcomes
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race

BOX = open_box("chariots")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("arenas", nargs="*")
    parser.add_argument("--games", type=int, default=450, help="for each arena and number of players")
    parser.add_argument("--seed", type=int, default=100_001)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--quick", action="store_const", const=12, dest="games", help="far too few races to judge by")
    flags = parser.parse_args()

    with Pool(flags.jobs) as pool:
        for name in flags.arenas or BOX.rules.board_format.offered():
            arena = BOX.rules.board_format.load(name)
            design = Design(BOX, arena, (), BOX.for_people(arena), BOX.load_templates(None, arena))
            for players in USUAL_FIELDS:
                race([report := Report(design.mixed(players))], range(flags.seed, flags.seed + flags.games), pool)
                shares = [players * rate.value for rate in report.topic(Outcomes).wins]
                what = f"{arena.name}, {report.distinct} races: " + " ".join(f"{share:.2f}" for share in shares)
                targets.at_most(what, max(shares), FAIR, "shares")


if __name__ == "__main__":
    main()
