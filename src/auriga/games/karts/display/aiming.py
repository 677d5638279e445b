"""Playing a card: whom it could reach, and where a throw is to go."""

from collections.abc import Iterator
from dataclasses import replace

from auriga.core.i18n import _, ngettext
from auriga.games.karts.actions import Lob, Pass, Play, Throw
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.display.decision import Answer, Decision
from auriga.games.karts.display.stage import Stage
from auriga.games.karts.display.track_art import ORANGE
from auriga.games.karts.rules import aim, choices, tasks
from auriga.games.karts.rules.cards import CARDS, SPLITS, CardName, title
from auriga.games.karts.state import KartsView
from auriga.scene import colours, draw

_MOST_LONG_LABELS = 3
"""With more victims than this a button has only a name, so that all fit in one row."""


def plays(stage: Stage, view: KartsView, name: CardName, moved: bool) -> Iterator[Answer]:
    """Each way to play a card."""
    card, why_not = CARDS[name], choices.why_not_play(stage.circuit, view.race, name, moved)
    if card.splits:
        for key, split in zip("123", SPLITS, strict=True):
            label = _("Play: {split} dice", split=" + ".join(map(str, split)))
            yield _with_reach(stage, view, name, Answer(Play(split), label, key, why_not=why_not), split)
    else:
        answer = Answer(Play(), _("Play: {card}", card=title(name)), "c", why_not=why_not)
        yield answer if card.effect == "mobility" else _with_reach(stage, view, name, answer, card.rolls)


def aiming(stage: Stage, view: KartsView, question: tasks.Aiming) -> Decision:
    race, roll = view.race, sum(question.dice)
    shots = aim.shots(stage.circuit, race, question.card, roll)
    # Where two lines of fire cross, a click should go to the one that hits.
    answers = {a: _aimed(stage, view, a, shots[a]) for a in sorted(shots, key=lambda a: len(shots[a].victims))}
    victims = {seat for shot in shots.values() for seat in shot.victims} - {race.turn}
    reach = _reach(stage, view, question.card, roll)
    below = stage.tint(reach, colours.WHITE, 0.25)
    below += [stage.lit(shot.end, colours.TONES[answers[a].tone]) for a, shot in shots.items() if shot.victims]
    below += [stage.ring(race.karts[seat].cell) for seat in victims]
    if CARDS[question.card].delivery == "lob":
        detail, misses = _("Pick where it is to land. From a gold cell it hits a rival; from a red one, you."), []
    else:
        for seat, aimed in {shot.victims[0]: aimed for aimed, shot in shots.items() if shot.victims}.items():
            label = answers[aimed].label if len(victims) <= _MOST_LONG_LABELS else stage.name(seat)
            answers[aimed] = replace(answers[aimed], label=label, key=str(seat + 1))
        detail = _("Pick a ringed kart to hit it.") if victims else _("Nobody is within reach.")
        misses = [Answer(Pass(), _("Let it miss"), "n" if victims else "enter")]
    words = {"name": stage.name(question.seat), "card": title(question.card)}
    prompt = ngettext("{name}, aim: {card} reaches {n} cell.", "{name}, aim: {card} reaches {n} cells.", roll, **words)
    if view.to_come:
        prompt += " " + ngettext("{n} more throw follows.", "{n} more throws follow.", view.to_come)
    in_sight = {*reach, *(race.karts[seat].cell for seat in (race.turn, *victims))}
    return Decision(prompt, detail, [*answers.values(), *misses], below, in_sight)


def _with_reach(stage: Stage, view: KartsView, name: CardName, answer: Answer, throws: tuple[int, ...]) -> Answer:
    """An answer that plays a card, with whom the card could hit."""
    race, shading = view.race, []
    if throws:
        needs = aim.rolls_needed(stage.circuit, race, name, throws[0])
        words = (_("{name} (roll {roll} or more)", name=stage.name(seat), roll=roll) for seat, roll in needs.items())
        victims, outcome = tuple(needs), _("Within reach: {names}.", names=", ".join(words))
        shading = stage.tint(_reach(stage, view, name, 6 * throws[0]), colours.WHITE, 0.25)
    else:
        victims = aim.victims_without_roll(stage.circuit, race, name)
        outcome = _("Hits {names}.", names=stage.names(victims))
    marks = [stage.ring(race.karts[seat].cell) for seat in victims]
    return replace(answer, outcome=outcome if victims else _("Nobody is within reach."), marks=marks, shading=shading)


def _reach(stage: Stage, view: KartsView, name: CardName, roll: int) -> set[Cell]:
    origin = view.race.karts[view.race.turn].cell
    if CARDS[name].delivery == "steered":
        return {cell for cell, far in stage.circuit.distances(origin).items() if 0 < far <= roll}
    shots = aim.shots(stage.circuit, view.race, name, roll)
    return {cell for aimed, shot in shots.items() for cell in aim.flight(stage.circuit, origin, aimed, shot)[1:]}


def _aimed(stage: Stage, view: KartsView, aimed: aim.Aim, shot: aim.Shot) -> Answer:
    karts, seat = view.race.karts, view.race.turn
    flight = aim.flight(stage.circuit, karts[seat].cell, aimed, shot)
    shading = stage.tint(aim.blast(stage.circuit, shot.end), ORANGE, 0.55) if isinstance(aimed, Lob) else []
    marks = draw.arrow(map(stage.layout.centre, flight), colours.WHITE, 0.13)
    marks += [stage.ring(karts[victim].cell, colours.WHITE) for victim in shot.victims]
    rivals = stage.names(victim for victim in shot.victims if victim != seat)
    outcome = _("Hits {names}.", names=rivals) if rivals else _("Hits no rival.")
    label = _("Hit {name}", name=rivals) if rivals else outcome
    cells = flight[1:] if isinstance(aimed, Throw) else flight[-1:]
    answer = Answer(aimed, label, cells=cells, outcome=outcome, marks=marks, shading=shading)
    if seat in shot.victims:
        return replace(answer, outcome=outcome + " " + _("The blast catches you!"), tone="bad")
    return answer
