"""Every question but steering, as a decision."""

from dataclasses import replace

from auriga.core.i18n import N_, _
from auriga.games.karts.actions import SIDES, Block, Draw, Pass, Place, Push, Roll, Target
from auriga.games.karts.display.aiming import aiming, plays
from auriga.games.karts.display.decision import Answer, Decision
from auriga.games.karts.display.forecast import push_arrows, push_in_words
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.rules import placement, tasks
from auriga.games.karts.rules.cards import CARDS, blockers, title
from auriga.games.karts.state import KartsView, occupants
from auriga.scene import colours

_PARKING: dict[tasks.Placing, str] = {
    "bounce": N_("{name}, you bounce off: pick a side."),
    "shift": N_("{name}, you are boxed in: pick a way out."),
    "fall": N_("{name}, you fell: pick a cell to restart from."),
    "hit": N_("{name}, you are sent back: pick a cell to restart from."),
}


def decision(stage: Stage, view: KartsView, question: tasks.Question) -> Decision:
    match question:
        case tasks.Opening():
            return _opening(stage, view, question)
        case tasks.Closing():
            return _closing(stage, view, question)
        case tasks.Drawing():
            return _drawing(stage, view, question)
        case tasks.Ramming():
            return _ramming(stage, view, question)
        case tasks.Aiming():
            return aiming(stage, view, question)
        case tasks.Blocking():
            return _blocking(stage, view, question)
        case tasks.Pushing():
            return _pushing(stage, view, question)
    assert isinstance(question, tasks.Parking)
    return _parking(stage, question)


def _opening(stage: Stage, view: KartsView, question: tasks.Opening) -> Decision:
    name = stage.name(question.seat)
    if view.race.karts[question.seat].cell in stage.circuit.dead_ends:
        prompt, label = _("{name}, you are boxed in: your move is a shift sideways.", name=name), _("Shift sideways")
        detail = _("No step leads on from this cell, so there is nothing to roll for.")
    else:
        prompt, label = _("{name}, it is your turn: roll the dice.", name=name), _("Roll the dice")
        detail = _("You will drive exactly what you roll.")
    answers = list(plays(stage, view, view.card, moved=False)) if view.card else []
    if answers:
        detail = answers[0].why_not or _("Play your card now or after your move.") + " " + answers[0].outcome
    return Decision(prompt, detail, [Answer(Roll(), label, "enter"), *answers])


def _closing(stage: Stage, view: KartsView, question: tasks.Closing) -> Decision:
    assert view.card is not None
    first, *others = plays(stage, view, view.card, moved=True)
    if CARDS[view.card].effect == "mobility":
        answers = [replace(first, key="enter"), Answer(Pass(), _("Keep the card"), "n")]
    else:
        answers = [Answer(Pass(), _("Keep the card"), "enter"), first, *others]
    prompt = _("{name}, play your card, or keep it and end your turn.", name=stage.name(question.seat))
    return Decision(prompt, first.why_not or first.outcome or _("You can keep it for a later turn."), answers)


def _drawing(stage: Stage, view: KartsView, question: tasks.Drawing) -> Decision:
    if view.card is None:
        answers = [Answer(Draw(), _("Draw a card"), "enter"), Answer(Pass(), _("Drive on"), "n")]
    else:  # Somebody who presses Enter out of habit should lose nothing.
        answers = [Answer(Draw(), _("Swap my card"), "d"), Answer(Pass(), _("Keep the card"), "enter")]
    detail = _("You may hold one card only: to draw, you give up the one you have.")
    return Decision(_("{name}, a question square! Draw a card?", name=stage.name(question.seat)), detail, answers)


def _ramming(stage: Stage, view: KartsView, question: tasks.Ramming) -> Decision:
    victim, cell = stage.name(question.victim), view.race.karts[question.victim].cell
    prompt = _("{victim} is on your path, {name}.", name=stage.name(question.seat), victim=victim)
    hit = Answer(Target(question.victim), _("Hit {name}", name=victim), "enter")
    detail = _("A kart that you hit loses its card and is sent back to its checkpoint.")
    return Decision(prompt, detail, [hit, Answer(Pass(), _("Drive on"), "n")], [stage.ring(cell)], [cell])


def _blocking(stage: Stage, view: KartsView, question: tasks.Blocking) -> Decision:
    names = {"name": stage.name(question.seat), "attacker": stage.name(view.race.turn)}
    if question.card is None:
        prompt = _("{attacker} runs into you, {name}. Block?", **names)
        detail = _("If you block, you spend your card and stay put, and the other kart misses a turn.")
    else:
        prompt = _("{attacker} attacks you, {name}: {card}. Block?", card=title(question.card), **names)
        if CARDS[question.card].effect != "trap":
            detail = _("Unless you block, you lose your card and are sent back to your checkpoint.")
        elif question.card == "blackout":
            detail = _("Unless you block, you lose your card and miss a turn.")
        else:
            detail = _("Blocking spends your card. If you do not, you keep it and miss a turn.")
    can_block = view.card in blockers(question.card)
    why_not = "" if can_block else _("Your card does not block this (K31).")
    answers = [
        Answer(Block(), _("Block it"), "enter" if can_block else "b", why_not=why_not),
        Answer(Pass(), _("Take the hit"), "n" if can_block else "enter"),
    ]
    return Decision(prompt, why_not or detail, answers, in_sight=[view.race.karts[question.seat].cell])


def _pushing(stage: Stage, view: KartsView, question: tasks.Pushing) -> Decision:
    race, cell = view.race, view.race.karts[question.victim].cell
    taken = occupants(race.karts, race.lifted, question.seat)
    labels, keys = {"left": _("Push left"), "right": _("Push right")}, {"left": "a", "right": "d"}
    answers = [
        Answer(
            Push(side),
            f"{labels[side]} {stage.layout.arrow(cell, SIDES[side])}",
            keys[side],
            cells=[shoves[0].end] if shoves[0].end else [],
            outcome=push_in_words(stage, side, shoves),
            marks=list(push_arrows(stage, side, shoves)),
        )
        for side, shoves in placement.pushes(stage.circuit, taken, cell, 0).items()
    ]
    names = {"name": stage.name(question.seat), "victim": stage.name(question.victim)}
    lit = [stage.lit(end, colours.GOLD) for answer in answers for end in answer.cells]
    detail = _("Left and right are the driver's. A kart pushed off the track goes back to its checkpoint.")
    return Decision(_("{name}, which way do you push {victim}?", **names), detail, answers, lit, [cell])


def _parking(stage: Stage, question: tasks.Parking) -> Decision:
    answers = [
        Answer(
            Place(cell),
            _("Lane {lane}", lane=cell.lane),
            str(cell.lane),
            [cell],
            marks=[stage.ghost(question.seat, cell)],
        )
        for cell in question.cells
    ]
    prompt = _(_PARKING[question.why], name=stage.name(question.seat))
    lit = [stage.lit(cell, colours.GOLD, 0.6) for cell in question.cells]
    return Decision(prompt, _("Choose a lit cell. Lane 1 is the driver's left."), answers, lit, question.cells)
