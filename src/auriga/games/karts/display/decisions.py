"""Every question but steering, as a prompt and its answers. Each answer can show what it would do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from auriga.core.i18n import N_, _, ngettext
from auriga.core.values import Action
from auriga.games.karts import tasks
from auriga.games.karts.actions import Block, Draw, Lob, Pass, Place, Play, Push, Roll, Target, Throw
from auriga.games.karts.cards import BLAST, CARDS, SPLITS, CardName, blockers, title
from auriga.games.karts.display.draft import Draft
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.display.steering import push_arrows, push_in_words
from auriga.games.karts.pieces import Cell
from auriga.games.karts.rules import aim, choices, room
from auriga.games.karts.state import SeatView, occupants
from auriga.scene import colours, draw
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Button, Page, Row
from auriga.scene.shapes import Area, Shape

_SPLIT_LABELS = (N_("One throw of 3 dice"), N_("2 dice, then 1"), N_("Three throws of 1 die"))
_PARKING: dict[tasks.Placing, str] = {
    "bounce": N_("{name}, you bounce off: pick a side."),
    "shift": N_("{name}, you are boxed in: pick a way out."),
    "fall": N_("{name}, you fell: pick a cell to restart from."),
    "hit": N_("{name}, you are sent back: pick a cell to restart from."),
}


@dataclass(frozen=True, slots=True)
class Answer:
    action: Action
    label: str
    key: str = ""
    """It has a button if it has a key."""
    cells: Sequence[Cell] = ()
    """Where it can be clicked on the board. The keyboard stops at the last."""
    outcome: str = ""
    marks: Sequence[Shape] = ()
    shading: Sequence[Shape] = ()
    """Marks that go under the karts."""
    why_not: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    prompt: str
    detail: str
    answers: Sequence[Answer]
    below: Sequence[Shape] = ()
    """Marks on the road, whichever answer is pointed at."""

    def answer(self, target: object) -> Answer | None:
        action = target[0] if isinstance(target, tuple) else target
        return next((answer for answer in self.answers if answer.action == action), None)

    def page(self, stage: Stage, view: SeatView, draft: Draft) -> Page:
        pointed = self.answer(draft.pointed)
        areas = [
            Area((answer.action, cell), stage.ground.outline(cell), focusable=cell == answer.cells[-1])
            for answer in self.answers
            for cell in answer.cells
        ]
        buttons = tuple(
            Button(a.label, a.action, a.key, why_not=a.why_not, selected=a is pointed, primary=a.key == "enter")
            for a in sorted(self.answers, key=lambda answer: answer.key == "enter")
            if a.key
        )
        marks, shading = (pointed.marks, pointed.shading) if pointed else ((), ())
        scene = stage.scene(view, (*self.below, *shading), marks).under((), areas)
        page = Page(scene, self.prompt, self.detail, controls=(Row(buttons),) if buttons else ())
        return replace(page, detail=pointed.outcome, tone="accent") if pointed and pointed.outcome else page

    def react(self, draft: Draft, gesture: Gesture) -> Draft | Action | None:
        if not isinstance(gesture, Click | Hover):
            return None
        answer = self.answer(gesture.target)
        if isinstance(gesture, Hover):
            return replace(draft, pointed=answer.action if answer else None)
        return answer.action if answer else None


def decision(stage: Stage, view: SeatView, question: tasks.Question) -> Decision:
    name = stage.name(question.seat)
    match question:
        case tasks.Opening() | tasks.Closing():
            return _turn(stage, view, name, moved=isinstance(question, tasks.Closing))
        case tasks.Drawing():
            swap = _("Swap my card") if view.card else _("Draw a card")
            answers = [Answer(Draw(), swap, "enter"), Answer(Pass(), _("Drive on"), "n")]
            detail = _("You may hold one card only: to draw, you give up the one you have.")
            return Decision(_("{name}, a question square! Draw a card?", name=name), detail, answers)
        case tasks.Ramming(victim=victim):
            prompt = _("{victim} is on your path, {name}.", name=name, victim=stage.name(victim))
            hit = Answer(Target(victim), _("Hit {name}", name=stage.name(victim)), "enter")
            detail = _("A kart that you hit loses its card and is sent back to its checkpoint.")
            ring = [stage.ring(view.race.karts[victim].cell)]
            return Decision(prompt, detail, [hit, Answer(Pass(), _("Drive on"), "n")], ring)
        case tasks.Aiming():
            return _aiming(stage, view, question)
        case tasks.Blocking():
            return _blocking(stage, view, question)
        case tasks.Pushing():
            return _pushing(stage, view, question)
    assert isinstance(question, tasks.Parking)
    lanes = [Answer(Place(c), _("Lane {lane}", lane=c.lane), str(c.lane), [c], marks=[stage.ring(c, colours.WHITE)])
             for c in question.cells]  # fmt: skip
    lit = [stage.lit(cell, colours.GOLD, 0.6) for cell in question.cells]
    return Decision(
        _(_PARKING[question.why], name=name), _("Click a lit cell. Lane 1 is the driver's left."), lanes, lit
    )


def _turn(stage: Stage, view: SeatView, name: str, moved: bool) -> Decision:
    plays = list(_plays(stage, view, view.card, moved)) if view.card else []
    if moved:
        detail = _("A card that you keep can be played on a later turn, and some can block.")
        if view.card and CARDS[view.card].effect == "mobility":
            answers = [replace(plays[0], key="enter"), Answer(Pass(), _("Keep the card"), "n")]
        else:
            answers = [Answer(Pass(), _("Keep the card"), "enter"), *plays]
        return Decision(_("{name}, play your card, or keep it and end your turn.", name=name), detail, answers)
    detail = _("You may play one card a turn, before or after your move.") if plays else ""
    if view.race.karts[view.race.turn].cell in stage.circuit.dead_ends:
        prompt, label = _("{name}, you are boxed in: your move is a shift sideways.", name=name), _("Shift sideways")
    else:
        prompt, label = _("{name}, it is your turn: roll the dice.", name=name), _("Roll the dice")
    return Decision(
        prompt, detail or _("You will drive exactly what you roll."), [Answer(Roll(), label, "enter"), *plays]
    )


def _plays(stage: Stage, view: SeatView, name: CardName, moved: bool) -> Iterator[Answer]:
    why_not = choices.why_not_play(stage.circuit, view.race, name, moved)
    if CARDS[name].splits:
        for key, split, label in zip("123", SPLITS, _SPLIT_LABELS, strict=True):
            yield _with_reach(stage, view, name, Answer(Play(split), _(label), key, why_not=why_not), split)
    else:
        answer = Answer(Play(), _("Play: {card}", card=title(name)), "c", why_not=why_not)
        yield answer if CARDS[name].effect == "mobility" else _with_reach(stage, view, name, answer, CARDS[name].rolls)


def _with_reach(stage: Stage, view: SeatView, name: CardName, answer: Answer, throws: tuple[int, ...]) -> Answer:
    """An answer that plays a card, with whom the card could hit."""
    race, shading = view.race, []
    if throws:
        shots = aim.shots(stage.circuit, race, name, 6 * throws[0])
        needs = {
            seat: shot.distance for shot in sorted(shots.values(), key=lambda s: -s.distance) for seat in shot.victims
        }
        needs.pop(race.turn, None)
        words = [_("{name} (roll {roll} or more)", name=stage.name(seat), roll=far) for seat, far in needs.items()]
        outcome = _("Within reach: {names}.", names=", ".join(reversed(words)))
        shading = stage.wash(reach(stage, view, name, 6 * throws[0]), colours.GOLD, 0.22)
        victims = tuple(needs)
    else:
        victims = aim.sure_victims(stage.circuit, race, name)
        outcome = _("Hits {names}.", names=stage.names(victims))
    marks = [stage.ring(race.karts[seat].cell) for seat in victims]
    return replace(answer, outcome=outcome if victims else _("Nobody is within reach."), marks=marks, shading=shading)


def reach(stage: Stage, view: SeatView, name: CardName, roll: int) -> set[Cell]:
    origin = view.race.karts[view.race.turn].cell
    if CARDS[name].delivery == "steered":
        return {cell for cell, far in stage.circuit.distances(origin).items() if 0 < far <= roll}
    shots = aim.shots(stage.circuit, view.race, name, roll)
    return {cell for aimed, shot in shots.items() for cell in aim.flight(stage.circuit, origin, aimed, shot)[1:]}


def _aiming(stage: Stage, view: SeatView, question: tasks.Aiming) -> Decision:
    race, roll = view.race, sum(question.dice)
    shots = aim.shots(stage.circuit, race, question.card, roll)
    # Where two lines of fire cross, a click should go to the one that hits.
    answers = [_aimed(stage, view, aimed, shots[aimed]) for aimed in sorted(shots, key=lambda a: len(shots[a].victims))]
    victims = {seat for shot in shots.values() for seat in shot.victims} - {race.turn}
    if CARDS[question.card].delivery == "lob":
        detail = _("Click where it is to land. The blast reaches 2 cells, and can catch you too.")
    else:
        buttoned = {shot.victims[0]: aimed for aimed, shot in shots.items() if shot.victims}
        keys: dict[Action, str] = {aimed: str(seat + 1) for seat, aimed in buttoned.items()}
        answers = [replace(answer, key=keys.get(answer.action, "")) for answer in answers]
        answers.append(Answer(Pass(), _("Let it miss"), "n" if victims else "enter"))
        detail = _("Click a ringed kart to hit it.") if victims else _("Nobody is within reach.")
    words = {"name": stage.name(question.seat), "card": title(question.card)}
    prompt = ngettext("{name}, aim: {card} reaches {n} cell.", "{name}, aim: {card} reaches {n} cells.", roll, **words)
    below = stage.wash(reach(stage, view, question.card, roll), colours.GOLD, 0.38)
    return Decision(prompt, detail, answers, [*below, *(stage.ring(race.karts[seat].cell) for seat in victims)])


def _aimed(stage: Stage, view: SeatView, aimed: aim.Aim, shot: aim.Shot) -> Answer:
    karts, seat = view.race.karts, view.race.turn
    flight = aim.flight(stage.circuit, karts[seat].cell, aimed, shot)
    shading = stage.wash(blast_cells(stage, shot.end), colours.DANGER, 0.6) if isinstance(aimed, Lob) else []
    marks = draw.arrow(map(stage.ground.centre, flight), colours.WHITE, 0.13)
    marks += [stage.ring(karts[victim].cell, colours.WHITE) for victim in shot.victims]
    outcome = _("Hits {names}.", names=stage.names(shot.victims)) if shot.victims else _("Hits nobody.")
    label = _("Hit {name}", name=stage.names(shot.victims)) if shot.victims else outcome
    cells = flight[1:] if isinstance(aimed, Throw) else flight[-1:]
    return Answer(aimed, label, "", cells, outcome, marks, shading)


def blast_cells(stage: Stage, centre: Cell) -> list[Cell]:
    return [cell for cell, far in stage.circuit.distances(centre).items() if far <= BLAST]


def _blocking(stage: Stage, view: SeatView, question: tasks.Blocking) -> Decision:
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
    return Decision(prompt, why_not or detail, answers)


def _pushing(stage: Stage, view: SeatView, question: tasks.Pushing) -> Decision:
    race = view.race
    taken = occupants(race.karts, race.lifted, question.seat)
    labels = {"left": (_("Push left"), "a"), "right": (_("Push right"), "d")}
    answers = [
        Answer(
            Push(side),
            *labels[side],
            cells=[shoves[0].end] if shoves[0].end else [],
            outcome=push_in_words(stage, side, shoves),
            marks=list(push_arrows(stage, side, shoves)),
        )
        for side, shoves in room.pushes(stage.circuit, taken, race.karts[question.victim].cell, 0).items()
    ]
    names = {"name": stage.name(question.seat), "victim": stage.name(question.victim)}
    lit = [stage.lit(cell, colours.GOLD) for answer in answers for cell in answer.cells]
    detail = _("Left and right are the driver's. A kart pushed off the track goes back to its checkpoint.")
    return Decision(_("{name}, which way do you push {victim}?", **names), detail, answers, lit)
