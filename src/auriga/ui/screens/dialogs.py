"""The dialogs that more than one screen shows."""

from auriga.core.game import HUMAN
from auriga.core.i18n import N_, _
from auriga.scene.display import AnyDisplay
from auriga.scene.gestures import is_by_touch
from auriga.scene.page import Button, Heading, Label
from auriga.ui.frame import Columns, Dialog, Part, Title

_KINDS = {
    HUMAN: N_("Person"),
    "random": N_("Random bot"),
    "easy": N_("Easy bot"),
    "bot": N_("Bot"),
    "expert": N_("Expert bot"),
    "novice": N_("Novice"),
    "amateur": N_("Amateur"),
    "veteran": N_("Veteran"),
}
_KEYS = (
    (N_("Tab, arrows"), N_("Move the focus; Enter chooses")),
    (N_("Wheel, + and −"), N_("Zoom; 0 shows the whole board")),
    (N_("Drag, Ctrl+arrows"), N_("Pan the board")),
    (N_("Page Up and Down"), N_("Scroll the panel; with Shift, the log")),
    (N_("Space"), N_("Skip the animation; P pauses it")),
    ("H", N_("Show what an expert would do")),
    ("Ctrl+Z", N_("Take back your last action")),
    ("F11", N_("Full screen")),
)
_TOUCHES = (
    (N_("Tap"), N_("Choose; on the board, a first tap may show what a second would do")),
    (N_("Long press"), N_("Read what a thing is")),
    (N_("Drag"), N_("Move a template, card or die, or else pan the board")),
    (N_("Pinch"), N_("Zoom")),
)


def kind_name(kind: str) -> str:
    """A kind of player in the user's language."""
    level = kind.partition("/")[0]
    return _(_KINDS[level]) if level in _KINDS else kind


def help_dialog(display: AnyDisplay, close: Button) -> Dialog:
    keys: list[Part] = [Heading(_("In every game"))]
    uses = _TOUCHES if is_by_touch() else _KEYS
    keys += [Columns(((Label(_(key), "accent"),), (Label(_(use)),)), (2, 3)) for key, use in uses]
    title = Title(_("How to play: {game}", game=_(display.game.title)))
    return Dialog(title, (Columns((display.guide(), tuple(keys)), (2, 1)),), (close,), width=1200)
