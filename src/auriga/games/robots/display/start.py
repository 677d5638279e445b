"""The page on which a player takes a start square."""

from auriga.core.i18n import _
from auriga.core.values import Action, replace
from auriga.games.robots.actions import Place
from auriga.games.robots.display import figures, tiles
from auriga.games.robots.display.draft import Draft
from auriga.games.robots.display.stage import Stage
from auriga.games.robots.state import RobotsView
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Shape


def page(stage: Stage, view: RobotsView, draft: Draft) -> Page:
    assert view.seat is not None
    floor = stage.game.floor
    free = [choice for choice in stage.game.choices(view) if isinstance(choice, Place)]
    shapes: list[Shape] = [tiles.highlight().place(tiles.centre(place.at)) for place in free]
    if isinstance(draft.chosen, Place):
        shapes += figures.robot(view.seat, tiles.centre(draft.chosen.at), tiles.ANGLES[view.me.facing], opacity=0.65)
    areas = [Area(("start", place), tiles.outline(place.at), focusable=False) for place in free]
    numbers = {place: str(floor.squares[place.at].start) for place in free}
    buttons = [Button(_("Start {number}", number=n), place, n if len(n) == 1 else "") for place, n in numbers.items()]
    return Page(
        stage.scene(view, active=view.seat).under(shapes, areas),
        _("{name}, choose a start square for your robot.", name=stage.name(view)),
        _("The first robot to end a register on every checkpoint, in order, wins."),
        controls=(Row(tuple(buttons)),),
    )


def react(draft: Draft, gesture: Gesture) -> Draft | Action | None:
    match gesture:
        case Click(("start", Place() as place) | (Place() as place)):
            return place
        case Hover(("start", Place() as place) | (Place() as place)):
            return replace(draft, chosen=place)
    return None
