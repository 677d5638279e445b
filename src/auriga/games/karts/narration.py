"""Events in words, for the log. Events that belong together share a line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from auriga.core.i18n import N_, _, listed, ngettext
from auriga.core.values import Event
from auriga.games.karts import events
from auriga.games.karts.board.circuit import Circuit
from auriga.games.karts.board.pieces import HOLE, LANDING, ROWS, Cell
from auriga.games.karts.rules import tasks, words
from auriga.games.karts.rules.cards import CARDS, CardName, title
from auriga.games.karts.state import KartsView

_PUSHES = {"left": N_("{name} pushes {names} to the left."), "right": N_("{name} pushes {names} to the right.")}


class Line(NamedTuple):
    text: str
    """Empty for events that are not worth a line."""
    events: int = 1
    """How many events in a row it tells of."""


class Narrator:
    """For one action. Events do not say whose card it was, so without the view `before` no attacker is named."""

    def __init__(self, circuit: Circuit, names: Sequence[str], laps: int, before: KartsView | None) -> None:
        self._circuit, self._names, self._laps, self._before = circuit, names, laps, before

    def lines(self, happened: Sequence[Event]) -> Iterator[Line]:
        told = 0
        while told < len(happened):
            earlier, rest = happened[:told], happened[told:]
            line = self._of_turns(earlier, rest) or self._of_driving(rest) or self._of_cards(rest) or Line("")
            told += line.events
            yield line

    def _of_turns(self, earlier: Sequence[Event], rest: Sequence[Event]) -> Line | None:
        match rest[0]:
            case events.LinedUp(order):
                return Line(_("The dice set the grid: {names}.", names=self._listed(order)))
            case events.SatOut():
                return self._sitting_out(rest)
            case events.Rolled(seat, dice):
                total = f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else dice[0]
                if self._is_roll_for_range(earlier):
                    return Line(_("{name} rolls {total} for range.", name=self._names[seat], total=total))
                return Line(_("{name} rolls {total}.", name=self._names[seat], total=total))
            case events.BeganLap(seat, lap) if self._has_begun_already(seat, lap):
                return None
            case events.BeganLap(seat, lap) if lap == self._laps > 1:
                return Line(_("{name} begins the last lap!", name=self._names[seat]))
            case events.BeganLap(seat, lap) if lap > 1:
                return Line(_("{name} begins lap {lap} of {laps}.", name=self._names[seat], lap=lap, laps=self._laps))
        return None

    def _of_driving(self, rest: Sequence[Event]) -> Line | None:
        name = self._names[getattr(rest[0], "seat", 0)]
        match rest:
            case [events.Moved(), events.Skidded() | events.Finished() | events.Boosted(), *_others]:
                line = self._of_driving(rest[1:])
                return line and Line(line.text, line.events + 1)
            case [events.Moved(path=path, last=last), *_others]:
                return Line(self._move(name, path, last))
            case [events.Boosted(path=path), *_others]:
                return Line(self._boost(name, len(path) - 1))
            case [events.Skidded(), *_others]:
                return Line(_("{name} skids on the oil and will miss a turn.", name=name))
            case [events.Finished(), *_others]:
                return Line(_("{name} takes the chequered flag!", name=name))
            case [events.Pushed(side=side, shoves=shoves), *_others]:
                return Line(_(_PUSHES[side], name=name, names=self._listed([shove.seat for shove in shoves])))
            case [events.Jammed(victim=victim), *_others]:
                victim_name = self._names[victim]
                return Line(_("{name} cannot push {victim}: a rock is in the way.", name=name, victim=victim_name))
            case [events.Fell(cell=cell), *_others] if self._circuit.terrain[cell] == HOLE:
                return Line(_("{name} falls into the hole!", name=name))
            case [events.Fell(), *_others]:
                return Line(_("{name} falls off the road!", name=name))
            case [events.Placed(cell=cell, why="bounce"), *_others]:
                return Line(_("{name} bounces to {place}.", name=name, place=self._place(cell)))
            case [events.Placed(cell=cell, why="shift"), *_others]:
                return Line(_("{name} is boxed in, and ends up in {place}.", name=name, place=self._place(cell)))
            case [events.Placed(cell=cell), *_others]:
                return self._restarts(words.restart_line(self._circuit, cell), rest)
        return None

    def _of_cards(self, rest: Sequence[Event]) -> Line | None:
        """The log stays on a screen that may be shared, so it never names a card in hand."""
        name = self._names[getattr(rest[0], "seat", 0)]
        match rest:
            case [events.Discarded(), events.Drew(), *_others]:
                return Line(_("{name} swaps a card for a new one.", name=name), 2)
            case [events.Drew(), *_others]:
                return Line(_("{name} draws a card.", name=name))
            case [events.Discarded(), *_others]:
                return Line(_("{name} discards a card.", name=name))
            case [events.Reshuffled(), *_others]:
                return Line(_("The discards are shuffled into a new pile."))
            case [events.Played(card=card), *_others]:
                return Line(_("{name} plays {card}.", name=name, card=title(card)))
            case [events.Threw(card=card, path=path), events.Missed(), *_others]:
                return Line(self._throw(name, card, path) + " " + _("It hits nobody."), 2)
            case [events.Threw(card=card, path=path), *_others]:
                return Line(self._throw(name, card, path))
            case [events.Missed(), *_others]:
                return Line(_("{name} hits nobody.", name=name))
            case [events.Blocked(card=card), *_others]:
                return Line(self._block(name, card))
            case [events.Hit(card=card), *_others]:
                return self._hits(card, rest)
        return None

    def _has_begun_already(self, seat: int, lap: int) -> bool:
        """K28: a kart that is sent back to the finish line crosses it again."""
        return self._before is not None and self._before.race.karts[seat].checkpoint == (0, ROWS, lap - 1)

    def _is_roll_for_range(self, earlier: Sequence[Event]) -> bool:
        card = next((event.card for event in earlier if isinstance(event, events.Played)), None)
        if card is None and self._before and not isinstance(self._before.question, tasks.Opening):
            card = self._before.race.played
        return card is not None and CARDS[card].effect != "mobility"

    def _sitting_out(self, rest: Sequence[Event]) -> Line:
        seats: list[int] = []
        for event in rest:
            if not isinstance(event, events.SatOut) or event.seat in seats:
                break
            seats.append(event.seat)
        text = ngettext("{names} sits out a turn.", "{names} sit out a turn.", len(seats), names=self._listed(seats))
        return Line(text, len(seats))

    def _move(self, name: str, path: Sequence[Cell], is_last: bool) -> str:
        terrain = [self._circuit.terrain[cell] for cell in path]
        has_jumped = (HOLE, LANDING) in pairwise(terrain)
        if terrain[-1] == HOLE:
            return _("{name} jumps short.", name=name) if is_last else ""
        if not is_last:
            return _("{name} clears the jump.", name=name) if has_jumped else ""
        if has_jumped:
            return _("{name} clears the jump and drives to {place}.", name=name, place=self._place(path[-1]))
        return _("{name} drives to {place}.", name=name, place=self._place(path[-1]))

    def _boost(self, name: str, cells: int) -> str:
        return ngettext(
            "{name} drives onto a boost strip, and slides {n} cell to its end.",
            "{name} drives onto a boost strip, and slides {n} cells to its end.",
            cells,
            name=name,
        )

    def _restarts(self, line: str, rest: Sequence[Event]) -> Line:
        seats = []
        for event in rest:
            if not isinstance(event, events.Placed) or words.restart_line(self._circuit, event.cell) != line:
                break
            seats.append(event.seat)
        names = self._listed(seats)
        text = ngettext(
            "{names} restarts from {line}.", "{names} restart from {line}.", len(seats), names=names, line=line
        )
        return Line(text, len(seats))

    def _throw(self, name: str, card: CardName, path: Sequence[Cell]) -> str:
        origin, *flight = path
        facts = {"name": name, "place": self._place(path[-1])}
        if CARDS[card].delivery == "steered":
            return ngettext(
                "{name}'s throw flies {n} cell, to {place}.",
                "{name}'s throw flies {n} cells, to {place}.",
                len(flight),
                **facts,
            )
        directions = CARDS[card].directions
        rays = [self._circuit.ray(origin, direction, len(flight)) for direction in directions]
        return ngettext(
            "{name}'s throw flies {n} cell {direction}, to {place}.",
            "{name}'s throw flies {n} cells {direction}, to {place}.",
            len(flight),
            direction=_(words.DIRECTION_WORDS[directions[rays.index(flight)]]),
            **facts,
        )

    def _block(self, name: str, card: CardName) -> str:
        facts = {"name": name, "card": title(card)}
        if self._before is None or not isinstance(question := self._before.question, tasks.Blocking):
            return _("{name} blocks with {card}.", **facts)
        race = self._before.race
        is_run_into = race.move is not None and race.move.done == len(race.move.path) - 1  # K16, K39
        if question.card is None or is_run_into:
            attacker = self._names[race.turn]
            return _("{name} blocks with {card}, so {attacker} will miss a turn.", attacker=attacker, **facts)
        return _("{name} blocks {weapon} with {card}.", weapon=self._weapon(question.card), **facts)

    def _hits(self, card: CardName, rest: Sequence[Event]) -> Line:
        run = list(takewhile(lambda event: isinstance(event, events.Hit | events.Discarded), rest))
        victims = [event.seat for event in run if isinstance(event, events.Hit)]
        losers = [event.seat for event in run if isinstance(event, events.Discarded)]
        facts = {"names": self._listed(victims), "weapon": self._weapon(card)}
        if CARDS[card].effect == "trap":
            text = ngettext(
                "{names} is hit by {weapon} and will miss a turn.",
                "{names} are hit by {weapon} and will miss a turn.",
                len(victims),
                **facts,
            )
        else:
            text = ngettext(
                "{names} is hit by {weapon} and sent back!",
                "{names} are hit by {weapon} and sent back!",
                len(victims),
                **facts,
            )
        if losers:
            names = self._listed(losers)
            text += " " + ngettext("{names} loses a card.", "{names} lose their cards.", len(losers), names=names)
        return Line(text, len(run))

    def _weapon(self, card: CardName) -> str:
        if self._before is None:
            return title(card)
        return _("{name}'s {card}", name=self._names[self._before.race.turn], card=title(card))

    def _place(self, cell: Cell) -> str:
        return words.place(self._circuit, cell)

    def _listed(self, seats: Sequence[int]) -> str:
        return listed([self._names[seat] for seat in seats])
