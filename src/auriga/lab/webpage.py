"""A report as one HTML file that needs nothing else: no script, no font and no picture from outside."""

import re
from collections.abc import Iterator
from html import escape

from auriga.core.i18n import _, language
from auriga.lab.figures import Section, chart
from auriga.lab.general import Places
from auriga.lab.report import Report
from auriga.lab.verdict.statement import statement
from auriga.scene import colours
from auriga.scene.heat import BANDS
from auriga.scene.shapes import Scene
from auriga.scene.writers.svg import svg

_STYLE = f"""
body {{ margin: 0 auto; padding: 24px; max-width: 1120px; background: {colours.NIGHT}; color: {colours.PARCHMENT};
  font: 17px/1.45 'Source Sans Pro', 'Source Sans 3', system-ui, sans-serif; print-color-adjust: exact }}
h1, h2 {{ font-family: 'Source Serif Pro', 'Source Serif 4', Georgia, serif; color: {colours.GOLD};
  margin: 1em 0 .3em }}
h1 {{ font-size: 40px; margin-top: 0; overflow-wrap: anywhere }}
p, ul {{ margin: .3em 0 }}
li {{ margin: .25em 0 }}
.muted, small, summary, th, dt {{ color: {colours.MUTED} }}
dl {{ display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; margin: .3em 0 }}
dd {{ margin: 0; overflow-wrap: anywhere }}
pre {{ white-space: pre-wrap }}
.checks {{ list-style: none; padding: 0 }}
.good {{ color: {colours.GOOD} }}
.bad {{ color: {colours.DANGER} }}
code {{ font-size: .9em; color: {colours.GOLD} }}
.tiles {{ display: grid; grid-template-columns: repeat(var(--across), 1fr); gap: 12px; margin: 20px 0 }}
.tile {{ display: flex; flex-direction: column }}
.tile b {{ margin-top: auto; font-size: 32px; line-height: 1.2 }}
.tile small {{ min-height: 1.45em }}
.tile, figure {{ background: {colours.PANEL}; border-radius: 8px; padding: 12px 16px; break-inside: avoid }}
figure {{ margin: 0 0 16px }}
figcaption {{ margin-bottom: 8px }}
figure > svg {{ display: block; width: 100%; height: auto; max-height: 85vh }}
.charts {{ columns: 2 440px; column-gap: 16px }}
.scale {{ float: right }}
.scale i {{ display: inline-block; width: 18px; height: 10px }}
.unseen {{ position: absolute; width: 0; height: 0; overflow: hidden }}
summary {{ cursor: pointer; font-size: 14px }}
table {{ width: 100%; border-collapse: collapse; font-size: 15px; font-variant-numeric: tabular-nums }}
th, td {{ padding: 2px 6px; text-align: right; border-bottom: 1px solid {colours.EDGE} }}
th:first-child, td:first-child {{ text-align: left }}
.sides td + td small {{ display: inline-block; width: 8.5em; margin-left: .4em; text-align: left }}
.sides th + th {{ padding-right: 5em }}
@media (max-width: 860px) {{
  body {{ padding: 16px 12px }}
  .tiles {{ grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)) }}
  .sides {{ font-size: 13px }}
  .sides td + td small {{ display: block; width: auto; margin: 0; text-align: right; white-space: nowrap }}
  .sides th, .sides th + th, .sides td {{ padding: 2px 3px }}
  .scale {{ float: none; display: block }}
  dl {{ grid-template-columns: 1fr }}
}}
"""


def webpage(report: Report) -> str:
    """The report must have been made `with_heat`."""
    title = escape(report.title())
    head = [
        f'<!DOCTYPE html>\n<html lang="{language()}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>",
    ]
    body = _results(report) if report.races else _geometry(report)
    return "\n".join([*head, *body, "</body>\n</html>\n"])


def _filled(markup: str, *texts: str) -> str:
    return markup.format(*map(escape, texts))


def _prose(text: str) -> str:
    """
    >>> _prose("Run `auriga arena review` <here>, or give --seats.")
    'Run <code>auriga arena review</code> &lt;here&gt;, or give <code>--seats</code>.'
    """
    return re.sub(r"`([^`]+)`|(?<!\S)(--[a-z]+)", r"<code>\1\2</code>", escape(text))


def _across(tiles: int) -> int:
    """How many to put in a row, so that the last row is as full as it can be.

    >>> _across(9), _across(8), _across(7), _across(6), _across(2)
    (3, 4, 4, 3, 3)
    """
    return min((5, 4, 3), key=lambda across: -tiles % across)


def _results(report: Report) -> Iterator[str]:
    sections = [section for section in report.sections() if not section.minor]
    yield _filled('<p class="muted">{} {}</p>', report.conditions(), _("Each range is a 95% interval."))
    tiles = [stat for section in sections if section.shape == "flat" for stat in section.stats]
    yield f'<div class="tiles" style="--across: {_across(len(tiles))}">'
    for stat in tiles:
        yield _filled('<div class="tile">{}<b>{}</b><small>{}</small></div>', stat.label, stat.value, stat.interval)
    yield "</div>"
    for heading, sentences in report.summary().items():
        yield _filled("<h2>{}</h2>\n<ul>", heading)
        yield from (f"<li>{_prose(sentence)}</li>" for sentence in sentences)
        yield "</ul>"
    yield from _comparison(report)
    yield from _design(report)
    yield from _geometry(report)
    yield from _heat_maps(report.topic(Places))
    yield _filled('<h2>{}</h2>\n<div class="charts">', _("In detail"))
    for section in sections:
        if section.shape != "flat" and section.shown:
            yield f"<figure>{svg(chart(section.title, section.shown, section.fair), section.title)}"
            yield from _table(section)
            yield "</figure>"
    yield "</div>"


def _comparison(report: Report) -> Iterator[str]:
    if rows := report.comparison():
        yield _filled('<h2>{}</h2>\n<figure><table class="sides"><tr><th></th>', _("Side by side"))
        yield "".join(_filled("<th>{}</th>", name) for name in report.columns()) + "</tr>"
        for title, stats in rows.items():
            cells = "".join(
                _filled("<td><b>{}</b> <small>{}</small></td>", each.value, each.interval) for each in stats
            )
            yield f"<tr><td>{escape(title)}</td>{cells}</tr>"
        yield "</table></figure>"


def _design(report: Report) -> Iterator[str]:
    game = report.design.game
    assert game is not None
    yield _filled("<h2>{}</h2>\n<dl>", _("The design"))
    yield from (_filled("<dt>{}</dt><dd>{}</dd>", part, text) for part, text in statement(game))
    yield "</dl>"
    if design_file := report.design.profile.design_file:
        yield _filled("<details><summary>{}</summary><pre>{}</pre></details>", _("As one file"), design_file(game))


def _geometry(report: Report) -> Iterator[str]:
    design = report.design
    lines = [(True, check.text) for check in design.survey.checks() if check.passed] if design.survey else []
    if lines := lines + [(False, problem) for problem in design.problems]:
        yield _filled('<h2>{}</h2>\n<ul class="checks">', _("Geometry"))
        for passed, text in lines:
            mark = '<span class="good">✓</span>' if passed else '<span class="bad">✗</span>'
            yield f"<li>{mark} {_prose(text)}</li>"
        yield "</ul>"


def _heat_maps(places: Places) -> Iterator[str]:
    if not places.maps:
        return
    board = places.board
    yield _filled("<h2>{}</h2>", _("Where it happens"))
    # The board's drawing is most of the file, so it is there once, and each map uses it.
    yield '<div class="unseen">' + _with_contents(svg(board), '<g id="board">', "</g>") + "</div>"
    swatches = "".join(f'<i style="background:{colour[:7]}"></i>' for _share, colour in BANDS)
    for key, heat in places.maps.items():
        title, count = _(places.titles[key]), places.count_in_words(key)
        if not heat.count:
            yield _filled("<figure><b>{}</b> <small>{}</small></figure>", title, count)
            continue
        layer = svg(Scene(board.bounds, heat.figure().shapes, background="#00000000"), title)
        yield _filled("<figure><figcaption><b>{}</b> <small>{}</small>", title, count)
        hottest = _("about {count} or more at one spot", count=round(heat.peak * BANDS[-1][0]))
        yield f'<small class="scale">0 {swatches} {escape(hottest)}</small></figcaption>'
        yield _with_contents(layer, '<use href="#board"/>', "") + "</figure>"


def _with_contents(drawing: str, before: str, after: str) -> str:
    """An `<svg>` element with more at the start and at the end of what it holds."""
    opening, contents = drawing.rstrip().removesuffix("</svg>").split("\n", 1)
    return f"{opening}\n{before}{contents}{after}</svg>"


def _table(section: Section) -> Iterator[str]:
    yield _filled("<details><summary>{}</summary><table>", _("The numbers"))
    yield _filled("<tr><th>{}</th><th></th><th>{}</th></tr>", section.title, _("95% interval"))
    for stat in section.shown:
        yield _filled("<tr><td>{}</td><td>{}</td><td>{}</td></tr>", stat.label, stat.value, stat.interval)
    yield "</table></details>"
