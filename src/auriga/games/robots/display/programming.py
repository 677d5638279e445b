"""The page on which a player fills their registers."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from auriga.core.errors import IllegalAction
from auriga.core.i18n import N_, _
from auriga.core.values import Action, put, replace
from auriga.games.robots.actions import Program, PutBack, TimeUp, Use
from auriga.games.robots.display.draft import Draft
from auriga.games.robots.display.figures import card_face
from auriga.games.robots.display.ghost import ghost_of
from auriga.games.robots.display.stage import Stage
from auriga.games.robots.display.tiles import centre
from auriga.games.robots.rules.cards import CARDS, MOVES, REGISTERS, TURNS, Card, card_name, counted, repeats
from auriga.games.robots.rules.knowledge import own_deck
from auriga.games.robots.rules.programming import refuse_repeat_in_first, uses
from auriga.games.robots.rules.upgrades import upgrade_name, upgrade_rule
from auriga.games.robots.state import RobotsView
from auriga.scene import colours
from auriga.scene.draw import CARD, box, fitted, tag
from auriga.scene.gestures import Click, Drop, Gesture, Hover, Key, is_by_touch
from auriga.scene.page import Button, Page, Picture, Row
from auriga.scene.shapes import Area, Bounds, Circle, Scene, Shape, Text

TRAY_HEIGHT = 94
_PITCH = 67


def page(stage: Stage, view: RobotsView, draft: Draft) -> Page:
    program, floor = _cards(view, draft.slots), stage.game.floor
    ghost = ghost_of(floor, view, _cards(view, _previewed(view, draft)))
    goal = Circle(centre(floor.checkpoints[view.me.checkpoints]), 5.6, None, colours.WHITE, 0.7)
    detail, tone = ghost.summary()
    name = stage.name(view)
    if view.own.owed:
        prompt, detail = _("Choose three cards to put back on your deck."), _("The first that you choose goes on top.")
    elif None in program:
        prompt = _("{name}, program your robot: drag a card into each register.", name=name)
        if not ghost.stops and not ghost.unsure:
            number = view.me.checkpoints + 1
            detail = _(
                "Head for checkpoint {number}. A card that you pick goes into the first empty register.", number=number
            )
    elif "cache_memory" in view.me.upgrades:
        prompt = _("Pick any cards that you want to keep for the next round, then run your program.")
    else:
        prompt = _("Run your program, or change it.")
    # A tooltip would cover the ghost's summary, so a card that needs explaining takes the prompt's place.
    if draft.hover is not None and (card := view.own.hand[draft.hover]) not in (*MOVES, *TURNS):
        prompt = f"{card_name(card)}: {_(CARDS[card][1])}"
    return Page(
        stage.scene(view, active=view.seat).under([goal, *ghost.shapes(floor.course)]),
        prompt,
        detail,
        tone,
        (Picture(_tray(view, draft), TRAY_HEIGHT), Row(tuple(_buttons(view, draft)))),
        (Picture(_deck_and_discards(view), 24),),
    )


def react(view: RobotsView, draft: Draft, gesture: Gesture) -> Draft | Action | None:
    match gesture:
        case Hover(("hand", int(index))):
            return replace(draft, hover=index)
        case Hover():
            return replace(draft, hover=None)
        case Click(("hand", int(index))):
            return _picked(view, draft, index)
        case Key(name) if name in tuple("123456789") and int(name) <= len(view.own.hand):
            return _picked(view, draft, int(name) - 1)
        case Click(("register", int(slot))):
            return replace(draft, slots=put(draft.slots, slot, None))
        case Drop((str(kind), int(source)), target):
            return _dropped(view, draft, source if kind == "hand" else draft.slots[source], target)
        case Click("back"):
            filled = [slot for slot, index in enumerate(draft.slots) if index is not None]
            if draft.keep or not filled:
                return replace(draft, keep=draft.keep[:-1])
            return replace(draft, slots=put(draft.slots, filled[-1], None))
        case Click("clear"):
            return replace(draft, slots=(None,) * REGISTERS, keep=())
        case Click("confirm"):
            keep = tuple(view.own.hand[index] for index in draft.keep)
            return PutBack(keep) if view.own.owed else Program(tuple(filter(None, _cards(view, draft.slots))), keep)
        case Click(Use() as use):
            return use
    return None


def showing(view: RobotsView, draft: Draft, cards: Sequence[Card], keep: Sequence[Card]) -> Draft:
    """The draft of a program, or with no `cards` of those that are put back."""
    places: list[int] = []
    for card in (*cards, *keep):
        places.append(next(n for n, held in enumerate(view.own.hand) if held == card and n not in places))
    slots = tuple(places[: len(cards)]) or (None,) * REGISTERS
    return replace(draft, slots=slots, keep=tuple(places[len(cards) :]))


def placed_so_far(view: RobotsView, draft: Draft) -> TimeUp:
    """R12."""
    return TimeUp(_cards(view, draft.slots))


def use_label(use: Use) -> str:
    return upgrade_name(use.upgrade) + (f": {card_name(use.card)}" if use.card else "")


def _cards(view: RobotsView, slots: Sequence[int | None]) -> tuple[Card | None, ...]:
    return tuple(None if index is None else view.own.hand[index] for index in slots)


def _free_slot(draft: Draft, card: Card) -> int | None:
    return next((slot for slot in range(repeats(card), REGISTERS) if draft.slots[slot] is None), None)


def _previewed(view: RobotsView, draft: Draft) -> tuple[int | None, ...]:
    """The registers, with the card that is pointed at where a click would put it."""
    if draft.hover is None or draft.hover in draft.slots or view.own.owed:
        return draft.slots
    slot = _free_slot(draft, view.own.hand[draft.hover])
    return draft.slots if slot is None else put(draft.slots, slot, draft.hover)


def _picked(view: RobotsView, draft: Draft, index: int) -> Draft:
    draft = replace(draft, hover=None)
    if index in draft.slots or index in draft.keep:
        return _returned(draft, index)
    if view.own.owed:
        return replace(draft, keep=(*draft.keep, index)[-view.own.owed :])
    if (slot := _free_slot(draft, view.own.hand[index])) is not None:
        return replace(draft, slots=put(draft.slots, slot, index))
    if draft.slots[0] is None:
        refuse_repeat_in_first(view.own.hand[index])
    if "cache_memory" not in view.me.upgrades:
        raise IllegalAction(_("All five registers are full. Pick one to empty it."))
    return replace(draft, keep=(*draft.keep, index))


def _returned(draft: Draft, index: int) -> Draft:
    slots = tuple(None if held == index else held for held in draft.slots)
    return replace(draft, slots=slots, keep=tuple(held for held in draft.keep if held != index), hover=None)


def _dropped(view: RobotsView, draft: Draft, index: int | None, target: Hashable) -> Draft | None:
    """Onto a register it swaps with what is there; anywhere else it goes back to the hand."""
    if index is None or view.own.owed:
        return None
    match target:
        case ("register", int(slot)):
            slots = tuple(draft.slots[slot] if held == index else held for held in draft.slots)
            slots = put(slots, slot, index)
            refuse_repeat_in_first(_cards(view, slots)[0])
            return replace(_returned(draft, index), slots=slots)
    return _returned(draft, index)


def _buttons(view: RobotsView, draft: Draft) -> Iterator[Button]:
    untouched = _("No card is placed yet.") if draft.slots.count(None) == REGISTERS and not draft.keep else ""
    yield Button(_("Take back a card"), "back", "backspace", why_not=untouched)
    yield Button(_("Clear all"), "clear", "c", why_not=untouched)
    for use in () if view.own.owed else uses(view.me.upgrades, view.me.spent, view.own.hand):
        why_not = "" if untouched else _("Clear your registers first: it is used before any card is placed.")
        yield Button(use_label(use), use, tip=upgrade_rule(use.upgrade), why_not=why_not)
    if view.own.owed:
        why_not = "" if len(draft.keep) == view.own.owed else _("Choose three cards to put back on your deck.")
        yield Button(_("Put them back"), "confirm", "enter", why_not=why_not, primary=True)
    else:
        why_not = _("Put one card in each of the five registers.") if None in draft.slots else ""
        yield Button(_("Run program"), "confirm", "enter", why_not=why_not, primary=True)


def _deck_and_discards(view: RobotsView) -> Scene:
    """The sizes of one's deck and discards. Pointing at either lists it, which spares a player the counting."""
    shapes: list[Shape] = []
    areas = []
    stacks = {N_("Your deck: {n}"): own_deck(view), N_("Your discards: {n}"): view.own.discards}
    for place, (label, cards) in enumerate(stacks.items()):
        room, text = Bounds(0, -12, 135, 12).moved((141 * place, 0)), _(label, n=len(cards))
        shapes += [
            box(room, colours.RAISED, radius=5),
            fitted(text, room.centre, room.width - 8, 13, colours.PARCHMENT),
        ]
        areas.append(Area(("stack", place), room.corners, "\n".join(counted(cards)), focusable=False))
    return Scene(Bounds(0, -12, 276, 12), tuple(shapes), tuple(areas))


def _tray(view: RobotsView, draft: Draft) -> Scene:
    """The five registers, and the hand to their right."""
    hand, face = view.own.hand, partial(card_face, large_print=is_by_touch())
    shapes: list[Shape] = [box(Bounds(-37, -48, _PITCH * 4 + 37, 48), colours.NIGHT, colours.GOLD, 1, 7)]
    areas = []
    for slot, card in enumerate(_cards(view, draft.slots)):
        at = (slot * _PITCH, 0)
        room = Bounds.centred(at, CARD.width, CARD.height)
        if card is None:
            number = Text(str(slot + 1), at, 38, colours.EDGE, font="title")
            shapes += [box(room, colours.PANEL, colours.EDGE, 1.5, 5), number]
            areas.append(Area(("register", slot), room.corners, focusable=False))
        else:
            shapes += [
                face(card).place(at),
                *tag(str(slot + 1), (room.left + 10, room.top - 11), 13, colours.GOLD),
            ]
            areas.append(Area(("register", slot), room.corners, carry=face(card)))
    for index, card in enumerate(hand):
        at = ((REGISTERS + index) * _PITCH + 18, 0)
        room = Bounds.centred(at, CARD.width, CARD.height)
        placed = index in draft.slots
        shapes.append(box(room, None, colours.RAISED, 1.5, 5) if placed else face(card).place(at))
        if index in draft.keep:
            shapes.append(box(room, None, colours.GOLD, 4, 5))
            shapes += tag(_("deck {number}", number=draft.keep.index(index) + 1), (at[0], 0), 13, colours.GOLD)
        if index < 9 and not placed and not is_by_touch():
            shapes.append(Text(str(index + 1), (room.left + 8, room.top - 9), 10, colours.EDGE))
        if not placed:
            areas.append(Area(("hand", index), room.corners, carry=face(card)))
    return Scene(Bounds(-38, -49, (REGISTERS + len(hand) - 0.5) * _PITCH + 18, 49), tuple(shapes), tuple(areas))
