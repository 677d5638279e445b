"""An arena's file as a whole design: its `[rules]` are read against the game's options."""

from dataclasses import replace

from auriga.core.files.formats import Reading, Source
from auriga.core.options import settle
from auriga.games.chariots.board.rule_checks import why_unplayable
from auriga.games.chariots.rules.options import OPTIONS
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.geometry.arena.file import ARENA_FORMAT, read_arena
from auriga.geometry.arena.model import Arena
from auriga.geometry.templates import TEMPLATES_FORMAT


def read_design(source: Source) -> Reading[Arena]:
    reading = read_arena(source, OPTIONS)
    if reading.problems or reading.value is None or not reading.value.rules:
        return reading
    templates = reading.value.templates or TEMPLATES_FORMAT.load()
    rules = Rulebook.of(settle(OPTIONS, dict(reading.value.rules)), templates)
    return replace(reading, problems=[f"{source.where}: {reason}" for reason in why_unplayable(rules, templates)])


DESIGN_FORMAT = replace(ARENA_FORMAT, read=read_design)
