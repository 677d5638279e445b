"""Opening a save for the commands that draw it or vouch for it. These checks take longer than opening it does."""

from itertools import pairwise

from auriga.core import record
from auriga.core.errors import BadFile, BadInput
from auriga.core.files.formats import Source
from auriga.core.match import Match
from auriga.core.soundness import blaming, damaged, out_of_sequence
from auriga.core.verify import disagreement
from auriga.games.registry import find_rules, open_box
from auriga.scene.display import AnyDisplay
from auriga.scene.dry_run import check_drawable


def display_of(match: Match, where: str) -> AnyDisplay:
    """The display for a match from a file. Raises `BadFile` unless it can draw every step."""
    try:
        with blaming("board"):
            display = open_box(match.game.name).display(match.game)
        check_drawable(match, display)
    except BadInput as error:
        raise BadFile(damaged(where, error)) from error
    return display


def vouched_for(source: Source) -> Match:
    """The match in a save that can be replayed, drawn, resumed and saved again. Raises `BadFile` for any other."""
    match = record.decode(source.text, source.where, find_rules, unedited=True)
    display_of(match, source.where)
    # A game with templates would first have to compile the sweep, so to play it again is left to `replay --verify`.
    try:
        with blaming("steps"):
            found = disagreement(match) if match.game.templates is None else _gap_in(match)
    except BadInput as error:
        found = str(error)
    if found:
        raise BadFile(damaged(source.where, found))
    return match


def _gap_in(match: Match) -> str | None:
    for number, (before, step) in enumerate(pairwise(match.steps), 1):
        assert step.seat is not None
        assert step.action is not None
        if not match.game.may_follow(before.state, step.seat, step.action, step.state):
            return str(out_of_sequence(number))
    return None
