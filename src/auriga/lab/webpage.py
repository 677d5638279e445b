"""A report as one HTML file that needs nothing else: no script, no font and no picture from outside."""

from collections.abc import Iterator
from html import escape

from auriga.core.i18n import _, language, ngettext
from auriga.lab.figures import Section, chart
from auriga.lab.general import Places
from auriga.lab.report import Report
from auriga.scene import colours
from auriga.scene.heat import BANDS
from auriga.scene.shapes import Scene
from auriga.scene.svg import svg

_STYLE = f"""
body {{ margin: 0 auto; padding: 24px; max-width: 1120px; background: {colours.NIGHT}; color: {colours.PARCHMENT};
  font: 17px/1.45 'Source Sans Pro', 'Source Sans 3', system-ui, sans-serif; print-color-adjust: exact }}
h1, h2 {{ font-family: 'Source Serif Pro', 'Source Serif 4', Georgia, serif; color: {colours.GOLD};
  margin: 1em 0 .3em }}
h1 {{ font-size: 40px; margin-top: 0; overflow-wrap: anywhere }}
p, ul {{ margin: .3em 0 }}
li {{ margin: .25em 0 }}
.muted, small, summary, th {{ color: {colours.MUTED} }}
.checks {{ list-style: none; padding: 0 }}
.good {{ color: {colours.GOOD} }}
.bad {{ color: {colours.DANGER} }}
.tiles {{ display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0 }}
.tile {{ flex: 1 1 200px }}
.tile b {{ display: block; font-size: 32px; line-height: 1.2 }}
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


def _results(report: Report) -> Iterator[str]:
    sections = [section for section in report.sections() if not section.minor]
    yield f'<p class="muted">{escape(report.conditions())} {escape(_("Each range is a 95% interval."))}</p>'
    yield '<div class="tiles">'
    for stat in (stat for section in sections if section.shape == "flat" for stat in section.stats):
        parts = map(escape, (stat.label, stat.value, stat.interval))
        yield '<div class="tile">{}<b>{}</b><small>{}</small></div>'.format(*parts)
    yield f"</div>\n<h2>{escape(_('Findings'))}</h2>\n<ul>"
    yield from (f"<li>{escape(finding)}</li>" for finding in report.conclusions())
    yield "</ul>"
    yield from _geometry(report)
    yield from _heat_maps(report.topic(Places))
    yield f'<h2>{escape(_("In detail"))}</h2>\n<div class="charts">'
    for section in sections:
        if section.shape != "flat" and section.shown:
            yield f"<figure>{svg(chart(section.title, section.shown, section.fair), section.title)}"
            yield from _table(section)
            yield "</figure>"
    yield "</div>"


def _geometry(report: Report) -> Iterator[str]:
    design = report.design
    lines = [(True, check.text) for check in design.survey.checks() if check.passed] if design.survey else []
    if lines := lines + [(False, problem) for problem in design.problems]:
        yield f'<h2>{escape(_("Geometry"))}</h2>\n<ul class="checks">'
        for passed, text in lines:
            mark = '<span class="good">✓</span>' if passed else '<span class="bad">✗</span>'
            yield f"<li>{mark} {escape(text)}</li>"
        yield "</ul>"


def _heat_maps(places: Places) -> Iterator[str]:
    if not places.maps:
        return
    board = places.board
    yield f"<h2>{escape(_('Where it happens'))}</h2>"
    # The board's drawing is most of the file, so it is there once, and each map uses it.
    yield '<div class="unseen">' + _with_contents(svg(board), '<g id="board">', "</g>") + "</div>"
    swatches = "".join(f'<i style="background:{colour[:7]}"></i>' for _share, colour in BANDS)
    scale = f'<small class="scale">{escape(_("seldom"))} {swatches} {escape(_("often"))}</small>'
    for key, heat in places.maps.items():
        title = _(places.titles[key])
        count = ngettext("{n} mark", "{n} marks", heat.count)
        layer = svg(Scene(board.bounds, heat.figure().shapes, background="#00000000"), title)
        yield f"<figure><figcaption><b>{escape(title)}</b> <small>{escape(count)}</small>{scale}</figcaption>"
        yield _with_contents(layer, '<use href="#board"/>', "") + "</figure>"


def _with_contents(drawing: str, before: str, after: str) -> str:
    """An `<svg>` element with more at the start and at the end of what it holds."""
    opening, contents = drawing.rstrip().removesuffix("</svg>").split("\n", 1)
    return f"{opening}\n{before}{contents}{after}</svg>"


def _table(section: Section) -> Iterator[str]:
    yield f"<details><summary>{escape(_('The numbers'))}</summary><table>"
    yield f"<tr><th>{escape(section.title)}</th><th></th><th>{escape(_('95% interval'))}</th></tr>"
    for stat in section.shown:
        yield "<tr><td>{}</td><td>{}</td><td>{}</td></tr>".format(*map(escape, (stat.label, stat.value, stat.interval)))
    yield "</table></details>"
