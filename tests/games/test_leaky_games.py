"""The secrecy check, shown to fail: a small honest game passes it, and each leaky variant is caught."""

from dataclasses import replace as amended

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.core.values import Action, Event, Value, View, put, replace
from auriga.games.karts import events as karts_events
from auriga.games.registry import open_box
from auriga.games.robots import events as robots_events
from examples.dash.box import BOX as DASH
from examples.dash.display import DashDisplay
from examples.dash.rules import Dash
from tests.conformance import random_match
from tests.secrecy import leaks


class Cards(Value, frozen=True):
    turn: int
    pile: tuple[int, ...]
    hands: tuple[int, ...]


class CardsView(View, frozen=True):
    turn: int
    known: tuple[int, ...]


class Draw(Action, frozen=True):
    pass


class Drew(Event, frozen=True):
    seat: int
    card: int | None

    def seen_by(self, seat):
        return self if seat == self.seat else replace(self, card=None)


class DrewAloud(Event, frozen=True):
    seat: int
    card: int


class Honest(Dash):
    """In turn, each swaps their secret card for the top one of the pile."""

    has_secrets, action_types, drew = True, (Draw,), Drew

    def start(self, dice):
        cards = dice.shuffled(range(12))
        return Cards(0, cards[2:], cards[:2]), []

    def to_act(self, state):
        return [state.turn % 2] if state.turn < 8 else []

    def step(self, state, seat, action, dice):
        card, *rest = state.pile
        return Cards(state.turn + 1, tuple(rest), put(state.hands, seat, card)), [self.drew(seat, card)]

    def view(self, state, seat):
        return CardsView(seat, state.turn, () if seat is None else (state.hands[seat],))

    def choices(self, view):
        return [Draw()]

    def round(self, state):
        return 1

    def disguise(self, state, seat, random):
        others = [holder for holder in (0, 1) if holder != seat]
        unseen = [*state.pile, *(state.hands[holder] for holder in others)]
        random.shuffle(unseen)
        hands = tuple(unseen.pop() if holder in others else card for holder, card in enumerate(state.hands))
        return Cards(state.turn, tuple(unseen), hands)


class OpenHands(Honest):
    def view(self, state, seat):
        return CardsView(seat, state.turn, state.hands)


class DrawsAloud(Honest):
    drew = DrewAloud


class NoDisguise(OpenHands):
    def disguise(self, state, seat, random):
        return state


class DeniesItsSecrets(NoDisguise):
    has_secrets = False


@pytest.mark.parametrize(
    ("rules", "found"),
    [
        (Honest, []),
        (OpenHands, ["a view shows a secret"]),
        (DrawsAloud, ["the event drew_aloud shows a secret"]),
        (NoDisguise, ["disguise changes nothing"]),
        (DeniesItsSecrets, ["it hides something, but has_secrets is false"]),
    ],
)
def test_a_toy_game_is_caught_at_its_own_leak(rules, found):
    game = rules(Dash.board_format.load(), team_seats(["random"] * 2))
    match = play_out(Match(game, 1), [random_bot] * 2)
    assert leaks(amended(DASH, rules=rules, display=DashDisplay), match) == found


@pytest.mark.parametrize(
    ("name", "event", "word"),
    [("karts", karts_events.Drew, "drew"), ("robots", robots_events.Programmed, "programmed")],
)
def test_a_real_game_is_caught_if_an_event_stops_hiding_its_cards(name, event, word, monkeypatch):
    box = open_box(name)
    monkeypatch.setattr(event, "seen_by", lambda self, seat: self)
    assert f"the event {word} shows a secret" in leaks(box, random_match(box, 0))
