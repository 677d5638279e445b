"""The chariot race's topics, geometry checks and sizes."""

from collections.abc import Iterator
from functools import partial

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.i18n import _
from auriga.core.values import put, replace
from auriga.geometry.arena.model import (
    DIRECTIONS,
    LEAST_SPINA,
    LEAST_TABLE,
    MOST_LAPS,
    MOST_STAGGER,
    MOST_TABLE,
    Arena,
    Direction,
    Start,
)
from auriga.geometry.survey.remedies import with_spina_length
from auriga.geometry.survey.survey import Survey
from auriga.geometry.templates import (
    LEAST_CHARIOT,
    LEAST_PIECE,
    MOST_ARM,
    MOST_CHARIOT,
    MOST_PIECE,
    MOST_SIZES,
    TemplateSet,
)
from auriga.lab.chariots.description import describe, design_file
from auriga.lab.chariots.factions import QUALITIES, Factions, deal
from auriga.lab.chariots.topics import Habits, Incidents, Starts, poses_passed, until_won
from auriga.lab.general import Contest
from auriga.lab.profile import Parameter, Profile

Set = tuple[Arena, TemplateSet]


def _table(key: str, arena: Arena, templates: TemplateSet, size: float) -> Set:
    if arena.table.outline:
        raise BadInput(_("--vary: this table is given by its outline, so it has no {key}.", key=f"table.{key}"))
    return replace(arena, table=replace(arena.table, **{key: size})), templates


def _spina(key: str, arena: Arena, templates: TemplateSet, value: float) -> Set:
    if not arena.spina.radius:
        raise BadInput(_("--vary: this spina is not made of sections, so it has no {key}.", key=f"spina.{key}"))
    if key == "length":
        return with_spina_length(arena, value), templates
    return replace(arena, spina=replace(arena.spina, **{key: value})), templates


def _stagger(arena: Arena, templates: TemplateSet, stagger: float) -> Set:
    """It takes the place of a grid that was placed by hand."""
    return replace(arena, start=Start(arena.start.line, stagger=stagger)), templates


def _direction(arena: Arena, templates: TemplateSet, direction: Direction) -> Set:
    if arena.start.places and direction != arena.direction:
        raise BadInput(_("--vary: this arena's places are given by hand, and they face one way."))
    return replace(arena, direction=direction), templates


def _chariot(key: str, arena: Arena, templates: TemplateSet, size: float) -> Set:
    chariot = templates.chariot
    horses = {"horses": chariot.horses * size / chariot.length} if key == "length" else {}
    return arena, replace(templates, chariot=replace(chariot, **horses, **{key: size}))


def _all_sizes(key: str, arena: Arena, templates: TemplateSet, first: float) -> Set:
    """Number 1 gets the size, and the others keep their proportion to it."""
    sizes = getattr(templates, key)
    return arena, replace(templates, **{key: tuple(size * first / sizes[0] for size in sizes)})


def _one_size(key: str, number: int, arena: Arena, templates: TemplateSet, size: float) -> Set:
    if number not in templates.sizes:
        raise BadInput(_("--vary: this template set has no size {number}.", number=number))
    return arena, replace(templates, **{key: put(getattr(templates, key), number - 1, size)})


def _arm(number: int, arena: Arena, templates: TemplateSet, angle: float) -> Set:
    return arena, replace(templates, key=replace(templates.key, arms=put(templates.key.arms, number - 1, angle)))


def _parameters() -> Iterator[tuple[str, Parameter]]:
    """Each has the key that it has in its file."""
    side, up_to_a_side = parsers.length(LEAST_TABLE, MOST_TABLE), parsers.length(0, MOST_TABLE)
    piece, radius = parsers.length(LEAST_PIECE, MOST_PIECE), parsers.length(LEAST_SPINA, MOST_TABLE)
    yield "laps", Parameter(parsers.whole(1, MOST_LAPS), lambda arena, set_, laps: (replace(arena, laps=laps), set_))
    for key, parse in (("length", side), ("width", side), ("corner_radius", up_to_a_side)):
        yield f"table.{key}", Parameter(parse, partial(_table, key))
    angle = parsers.angle(-360, 360)
    for key, parse in (("length", up_to_a_side), ("radius", radius), ("far_radius", radius), ("angle", angle)):
        yield f"spina.{key}", Parameter(parse, partial(_spina, key))
    yield "direction", Parameter(parsers.word(DIRECTIONS), _direction)
    yield "start.stagger", Parameter(parsers.length(-MOST_STAGGER, MOST_STAGGER), _stagger)
    for key in ("length", "width", "horses"):
        yield f"chariot.{key}", Parameter(parsers.length(LEAST_CHARIOT, MOST_CHARIOT), partial(_chariot, key))
    yield "templates.width", Parameter(piece, lambda arena, set_, size: (arena, replace(set_, width=size)))
    for key in ("straights", "curve_radii"):
        yield f"templates.{key}", Parameter(piece, partial(_all_sizes, key))
        yield from (
            (f"templates.{key}.{n}", Parameter(piece, partial(_one_size, key, n))) for n in range(1, MOST_SIZES + 1)
        )
    slide = parsers.length(0, MOST_PIECE)
    yield (
        "key.slide",
        Parameter(slide, lambda arena, set_, size: (arena, replace(set_, key=replace(set_.key, slide=size)))),
    )
    yield from ((f"key.arms.{n}", Parameter(parsers.angle(0, MOST_ARM), partial(_arm, n))) for n in (1, 2))


PROFILE = Profile(
    fields=("novice", "amateur", "veteran"),
    topics=(Starts, Contest, Factions, Incidents, Habits),
    headlines=(
        *Profile().headlines,
        *("incidents.crashes", "incidents.attacks", "decided_by_attack"),
        *(f"win_rate_by_quality.{quality}" for quality in QUALITIES),
    ),
    parameters=dict(_parameters()),
    survey=Survey,
    prepare=deal,
    until_won=until_won,
    trail=poses_passed,
    describe=describe,
    design_file=design_file,
)
