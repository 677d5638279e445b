"""The page for a question that comes up during a register."""

from collections.abc import Iterator

from auriga.core.i18n import N_, _
from auriga.core.values import Action, replace
from auriga.games.robots.actions import Answer
from auriga.games.robots.board.grid import DIRECTIONS, beside
from auriga.games.robots.display import tiles
from auriga.games.robots.display.draft import FREQUENT, WINDOWS, Draft, is_asked_every_register, offered_upgrades
from auriga.games.robots.display.programming import TRAY_HEIGHT
from auriga.games.robots.display.stage import Stage
from auriga.games.robots.display.upgrade_cards import shelf
from auriga.games.robots.rules.cards import CARDS, PILES, card_name
from auriga.games.robots.rules.resolver import NO, YES
from auriga.games.robots.rules.upgrades import UPGRADES, upgrade_name
from auriga.games.robots.state import Question, RobotsView
from auriga.scene import colours
from auriga.scene.draw import polar
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Block, Button, Page, Picture, Row
from auriga.scene.shapes import Area, Circle, Polygon, Scene, Shape

_QUESTIONS = {
    "before_card": N_("{name}, use an upgrade before your card runs?"),
    "after_card": N_("{name}, use an upgrade before your turn ends?"),
    "facing": N_("{name}, your robot has rebooted. Which way should it face?"),
    "pile": N_("{name}, the {card} pile is empty. Take which damage card instead?"),
    "routine": N_("{name}, what should {card} do?"),
    "refresh": N_("{name}, which card should run instead?"),
    "refresh_damage": N_("{name}, return the replaced {card} to its pile?"),
    "boink": N_("{name}, step which way?"),
    "zoop": N_("{name}, face which way?"),
    "modular_chassis": N_("{name}, which upgrade do you take from {other}?"),
}
_WORDS = {
    YES: (N_("Yes"), "y"),
    NO: (N_("No"), "n"),
    "left": (N_("To the left"), "left"),
    "right": (N_("To the right"), "right"),
    "N": (N_("North"), "up"),
    "E": (N_("East"), "right"),
    "S": (N_("South"), "down"),
    "W": (N_("West"), "left"),
}


def option_label(question: Question, option: str) -> str:
    if option in _WORDS:
        return _(_WORDS[option][0])
    if question.topic in (*WINDOWS, "modular_chassis"):
        return next(upgrade_name(upgrade) for upgrade in UPGRADES if upgrade == option)
    return next(card_name(card) for card in CARDS if card == option)


def page(stage: Stage, view: RobotsView, question: Question, draft: Draft) -> Page:
    named = question.options if question.topic in (*WINDOWS, "modular_chassis") else (question.topic,)
    cards = [upgrade for upgrade in UPGRADES if upgrade in named]
    chosen = draft.chosen or question.options[0]
    onward = Button(_("Go on"), ("go on", chosen), "enter", _("Give the highlighted answer."), primary=True)
    row = Row((*_answers(question, chosen), *_standing_buttons(question), onward))
    controls: tuple[Block, ...] = (Picture(shelf(cards), TRAY_HEIGHT), row) if cards else (row,)
    return Page(
        _with_markers(stage.scene(view, active=question.seat), view, question),
        _prompt(stage, question),
        _detail(stage, view, question),
        controls=controls,
    )


def react(view: RobotsView, question: Question, draft: Draft, gesture: Gesture) -> Draft | Action | None:
    match gesture:
        case Click(("option" | "way" | "go on", str(option))):
            return Answer(question.topic, option)
        case Click(("always take", card)) if card in PILES:
            return replace(draft, pile=card)
        case Click("if it helps"):
            return draft.with_standing(
                "if_it_helps", *(each for each in offered_upgrades(question) if each in FREQUENT)
            )
        case Click("always"):
            return draft.with_standing("always", *offered_upgrades(question))
        case Click("never"):
            return draft.with_standing("never", *offered_upgrades(question))
        case Click("not this round"):
            return replace(draft, declined_round=view.round)
    return None


def _prompt(stage: Stage, question: Question) -> str:
    seats = stage.game.seats
    names = {
        "name": seats[question.seat].name,
        "other": "" if question.other is None else seats[question.other].name,
        "card": card_name(question.card) if question.card else "",
    }
    if question.topic == "before_card" and question.card:
        return _("{name}, use an upgrade before your {card} runs?", **names)
    if question.topic in _QUESTIONS:
        return _(_QUESTIONS[question.topic], **names)
    upgrade = upgrade_name(next(iter(offered_upgrades(question))))
    if question.other is None:
        return _("{name}, use {upgrade}?", upgrade=upgrade, **names)
    return _("{name}, use {upgrade} on {other}?", upgrade=upgrade, **names)


def _detail(stage: Stage, view: RobotsView, question: Question) -> str:
    lines = [_("Register {number}", number=view.register) + "."]
    coming = view.own.program[view.register :]
    if any(coming) and stage.is_private:
        lines.append(_("Still to come: {cards}.", cards=", ".join(card_name(card) if card else "?" for card in coming)))
    if offered_upgrades(question):
        lines.append(_("You can change automatic answers while you program."))
    return " ".join(lines)


def _answers(question: Question, chosen: object) -> Iterator[Button]:
    ordered = sorted(question.options, key=lambda option: option == NO)
    for number, option in enumerate(ordered, 1):
        key = _WORDS[option][1] if option in _WORDS else str(number) if number <= 9 else ""
        rule = next((_(rule) for card, (_name, rule) in CARDS.items() if card == option), "")
        yield Button(option_label(question, option), ("option", option), key, rule, selected=option == chosen)


def _standing_buttons(question: Question) -> Iterator[Button]:
    if question.topic == "pile":
        mildest = next(card for card in PILES if card in question.options)
        label = _("Always take {card}", card=card_name(mildest))
        yield Button(label, ("always take", mildest), "a", _("Stop asking about this."))
    if not offered_upgrades(question):
        return
    if any(upgrade in FREQUENT for upgrade in offered_upgrades(question)):
        tip = _("From now on, ask only when it would clearly improve the rest of your program.")
        yield Button(_("Ask only if it helps"), "if it helps", "i", tip)
    if len(question.options) == 2 and question.topic not in WINDOWS:
        yield Button(_("Always"), "always", "a", _("Say yes whenever this comes up."))
    yield Button(_("Never"), "never", "v", _("Stop asking about this."))
    if is_asked_every_register(question):
        yield Button(_("Not this round"), "not this round", "r")


def _with_markers(scene: Scene, view: RobotsView, question: Question) -> Scene:
    """With a ring round the victim, or an arrow to click for each direction."""
    shapes: list[Shape] = []
    areas = []
    if question.other is not None and (victim := view.robots[question.other].at):
        shapes.append(Circle(tiles.centre(victim), 5.8, None, colours.DANGER, 0.9))
    if at := view.me.at:
        for way in (way for way in DIRECTIONS if way in question.options):
            middle, angle = polar(tiles.centre(at), 8, tiles.ANGLES[way]), tiles.ANGLES[way]
            corners = tuple(polar(middle, 3, angle + turn) for turn in (0, 120, 240))
            shapes.append(Polygon(corners, colours.GOLD, colours.INK, 0.35))
            areas.append(Area(("way", way), tiles.outline(beside(at, way)), _(_WORDS[way][0]), focusable=False))
    return scene.under(shapes, areas)
