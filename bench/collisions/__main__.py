"""The benchmark's command line."""

from importlib.util import find_spec
from pathlib import Path

import click

from auriga.core.errors import AurigaError
from auriga.core.files.disk import write_file
from bench.collisions.report import as_json, as_markdown
from bench.collisions.run import FULL, QUICK, load_contenders, run


@click.command(help="Time and judge ways to check collisions. Prints tables, and writes them with JSON and a chart.")
@click.option("--arena", default="standard", help="A shipped arena's name, or a file.")
@click.option("--templates", default="urms", help="A shipped template set's name, or a file.")
@click.option(
    "--contender",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Python file with more contenders, like bench/collisions/example.py. May repeat.",
)
@click.option("--moves", type=click.IntRange(1, 100_000), help=f"In each case; {FULL.moves} by default.")
@click.option("--seed", default=1, type=click.IntRange(0), help="The same seed gives the same cases.")
@click.option("--quick", is_flag=True, help="Only show that it all runs; the figures mean little.")
@click.option(
    "--out",
    default="bench/results/collisions",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for results.md, results.json and chart.png.",
)
def main(arena: str, templates: str, files: list[Path], moves: int | None, seed: int, quick: bool, out: Path) -> None:
    effort = QUICK if quick else FULL
    try:
        guests = [contender for path in files for contender in load_contenders(path)]
        findings = run(arena, templates, effort._replace(moves=moves or effort.moves), seed, guests, _say)
        click.echo(tables := as_markdown(findings))
        write_file(out / "results.md", tables)
        write_file(out / "results.json", as_json(findings))
    except AurigaError as error:
        raise click.UsageError(str(error)) from None
    if find_spec("matplotlib"):
        from bench.collisions.chart import draw

        draw(findings, out / "chart.png")
    else:
        _say("matplotlib is not installed, so there is no chart. `pip install -e .[bench]` adds it.")
    _say(f"Written to {out}")


def _say(text: str) -> None:
    click.echo(text, err=True)


if __name__ == "__main__":
    main(prog_name="python -m bench.collisions")
