"""An arena's file as a whole design: its `[rules]` are read against the game's options."""

from dataclasses import replace

from auriga.core.files.formats import Reading, Source
from auriga.games.chariots.rules.options import OPTIONS
from auriga.geometry.arena.file import ARENA_FORMAT, read_arena
from auriga.geometry.arena.model import Arena


def read_design(source: Source) -> Reading[Arena]:
    return read_arena(source, OPTIONS)


DESIGN_FORMAT = replace(ARENA_FORMAT, read=read_design)
