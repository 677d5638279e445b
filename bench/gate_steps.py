"""What moving the gates does for a start by itself, with no search of lines or staggers.

python -m bench.gate_steps ARENA ... [--quick]    about a minute for each, on one core
"""

from itertools import takewhile

import click

from auriga.games.chariots.box import BOX
from auriga.lab.chariots.balance import Balance
from auriga.lab.chariots.starts import with_gates_moved
from auriga.lab.design import Design
from auriga.lab.pool import Pool
from bench.targets import figure


@click.command(help=__doc__)
@click.argument("arenas", nargs=-1, required=True)
@click.option("--seed", default=200_001)
@click.option("--quick", is_flag=True)
def main(arenas: tuple[str, ...], seed: int, quick: bool) -> None:
    for name in arenas:
        arena = BOX.rules.board_format.load(name)
        templates = BOX.load_templates(None, arena)
        by_hand = with_gates_moved(arena, templates.chariot, ())  # Such a start gets the steps first.
        design = Design(BOX, by_hand, (), BOX.for_people(arena), templates).mixed(4)
        balance = Balance([design], seed, 10 if quick else 300)
        with Pool(jobs=1) as pool:
            balance.search(pool)
        steps = takewhile(lambda each: each["start"].get("places"), balance.as_json()["candidates"])
        for step, each in enumerate(steps):
            figure(
                f"{name}, step {step}: the best place, in {each['openings']} openings", max(each["shares"][0]), "shares"
            )


if __name__ == "__main__":
    main()
