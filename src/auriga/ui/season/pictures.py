"""A season's calendar as a sheet of cards, and its podium."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.core.commentary import ordinal
from auriga.games.registry import open_box
from auriga.host.season.season import Season
from auriga.scene import colours
from auriga.scene.draw import box, fitted, star
from auriga.scene.laurel import rays, wreath
from auriga.scene.shapes import Bounds, Figure, Line, Placed, Polygon, Scene, Shape, Text
from auriga.ui.medals import medal_art
from auriga.ui.season import words

_CARD = Bounds(0, -196, 320, 0)
_GAP = 12
_STEPS = ((0, 170), (-1, 120), (1, 84))
"""Of the podium, by place: which it is from the middle, and its height."""
_STEP_WIDTH = 210
_MARBLE = "#ddd3bf"


class Card(NamedTuple):
    name: str
    board: Scene | None
    """None if it cannot be read."""
    winner: tuple[int, str] | None = None
    """The seat and its name."""
    is_next: bool = False


def picture(season: Season) -> Scene:
    return podium(season) if season.is_over else calendar(_cards(season))


def calendar(cards: Sequence[Card]) -> Scene:
    columns = 2 if len(cards) <= 4 else 3
    rows, pitch = math.ceil(len(cards) / columns), (_CARD.width + _GAP, _CARD.height + _GAP)
    shapes: list[Shape] = []
    for number, card in enumerate(cards):
        row, column = divmod(number, columns)
        indent = (columns - min(len(cards) - row * columns, columns)) / 2
        shapes += _card(card, number + 1, _CARD.moved(((column + indent) * pitch[0], -row * pitch[1])))
    return Scene(Bounds(-_GAP, -rows * pitch[1], columns * pitch[0], _GAP), tuple(shapes))


def podium(season: Season) -> Scene:
    shapes: list[Shape] = [rays().place((0, _STEPS[0][1] + 127), scale=3 * _STEP_WIDTH, opacity=0.45)]
    for place, (standing, (column, height)) in enumerate(zip(season.table(), _STEPS, strict=False), 1):
        x, team, size = column * _STEP_WIDTH, colours.TEAMS[standing.seat], 150 if place == 1 else 76
        prize = wreath(team) if place == 1 else medal_art("silver" if place == 2 else "bronze")
        step = Bounds(x - _STEP_WIDTH / 2 + 3, 0, x + _STEP_WIDTH / 2 - 3, height)
        above = x, height + 52 + size / 2
        shapes += [
            box(step, colours.darker(_MARBLE, 0.07 * place), radius=3),
            box(step._replace(bottom=height - 12).grown(2), _MARBLE, radius=3),
            Line(((step.left, height - 18), (step.right, height - 18)), team, 6),
            Text(ordinal(place), (x, height - 44), 28, colours.INK, font="title"),
            Text(words.points(standing.points), (x, height - 70), 21, colours.INK),
            fitted(season.seats[standing.seat].name, (x, height + 26), step.width, 27, colours.PARCHMENT, font="title"),
            prize.place(above, scale=size),
        ]
        if place == 1:
            shapes.append(Polygon(star(above, 26, 11), colours.GOLD))
    return Scene(Bounds(-1.6 * _STEP_WIDTH, -24, 1.6 * _STEP_WIDTH, 392), tuple(shapes))


def _cards(season: Season) -> list[Card]:
    cards = []
    for number in range(len(season.calendar)):
        game, run = season.game(number), season.results[number : number + 1]
        winner = next(((seat := result.ranking[0], season.seats[seat].name) for result in run), None)
        board = open_box(game.name).display(game).thumbnail()
        cards.append(Card(game.board_name, board, winner, is_next=number == len(season.results)))
    return cards


def _card(card: Card, number: int, place: Bounds) -> Iterator[Shape]:
    edge = colours.GOLD if card.is_next else colours.EDGE
    yield box(place, colours.PANEL, edge, 2.5 if card.is_next else 1, 9)
    line, half = place.top - 19, place.width / 2
    yield fitted(f"{number}. {card.name}", (place.left + 12, line), half * 1.1, 22, colours.GOLD, "left", "title")
    if card.board is not None:
        origin, scale = card.board.bounds.fitted_into(place._replace(top=place.top - 28).grown(-8))
        frame = Placed(Figure(()), origin, scale=scale)
        for shape in card.board.shapes:  # Its figures stay the same ones, which the painter has prepared.
            yield (shape if isinstance(shape, Placed) else Figure([shape]).place()).inside(frame)
    if card.winner is not None:
        seat, name = card.winner
        yield wreath(colours.TEAMS[seat]).place((place.right - 22, line), scale=28)
        yield fitted(name, (place.right - 42, line), half - 74, 21, colours.PARCHMENT, "right", "bold")
