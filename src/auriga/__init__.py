"""Auriga: a Roman chariot race with no squares, and three grid races on the same engine.

The names in `__all__` are the public API, which `docs/api.md` describes. All else is private. Each is imported when
it is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from auriga.api import load_arena, load_templates, make_action, new_match, play_bots, save_match, shipped_bot
    from auriga.core.bots import Bot
    from auriga.core.choices import Family, an_action
    from auriga.core.errors import AurigaError, BadFile, BadInput, BotFault, IllegalAction
    from auriga.core.game import Game, Outcome
    from auriga.core.match import Match, Step
    from auriga.core.record import plain
    from auriga.core.values import Action, Event, View
    from auriga.games.registry import load_match
    from auriga.geometry import shapes
    from auriga.geometry.arena.model import Arena
    from auriga.geometry.kernel.arrays import EDGE, NOTHING, OBSTACLE, SPINA
    from auriga.geometry.level import Level, alongside
    from auriga.geometry.path import Move
    from auriga.geometry.pose import Pose
    from auriga.geometry.sweep import Sweeper, Swept, SweptBatch
    from auriga.geometry.templates import TemplateSet

__all__ = [
    "EDGE",
    "NOTHING",
    "OBSTACLE",
    "SPINA",
    "Action",
    "Arena",
    "AurigaError",
    "BadFile",
    "BadInput",
    "Bot",
    "BotFault",
    "Event",
    "Family",
    "Game",
    "IllegalAction",
    "Level",
    "Match",
    "Move",
    "Outcome",
    "Pose",
    "Step",
    "Sweeper",
    "Swept",
    "SweptBatch",
    "TemplateSet",
    "View",
    "alongside",
    "an_action",
    "load_arena",
    "load_match",
    "load_templates",
    "make_action",
    "new_match",
    "plain",
    "play_bots",
    "save_match",
    "shapes",
    "shipped_bot",
]

_HOMES = {
    "api": ("load_arena", "load_templates", "make_action", "new_match", "play_bots", "save_match", "shipped_bot"),
    "core.bots": ("Bot",),
    "core.choices": ("Family", "an_action"),
    "core.errors": ("AurigaError", "BadFile", "BadInput", "BotFault", "IllegalAction"),
    "core.game": ("Game", "Outcome"),
    "core.match": ("Match", "Step"),
    "core.record": ("plain",),
    "core.values": ("Action", "Event", "View"),
    "games.registry": ("load_match",),
    "geometry.arena.model": ("Arena",),
    "geometry.level": ("Level", "alongside"),
    "geometry.path": ("Move",),
    "geometry.pose": ("Pose",),
    "geometry.kernel.arrays": ("EDGE", "NOTHING", "OBSTACLE", "SPINA"),
    "geometry.sweep": ("Sweeper", "Swept", "SweptBatch"),
    "geometry.templates": ("TemplateSet",),
}

if not TYPE_CHECKING:  # A type checker would take it to mean that any name at all exists.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'auriga' has no attribute {name!r}")
        if name == "shapes":
            value = import_module("auriga.geometry.shapes")
        else:
            home = next(home for home, names in _HOMES.items() if name in names)
            value = getattr(import_module(f"auriga.{home}"), name)
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return __all__
