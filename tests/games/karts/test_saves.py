"""Files of the first release must open for ever, and an edited save must be refused in words."""

from collections import defaultdict
from random import Random

import pytest

from auriga.core.bots import play_out
from auriga.core.dice import Dice
from auriga.core.errors import BadFile
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.karts.board.file import TRACKS
from auriga.games.karts.box import BOX
from auriga.games.karts.rules import tasks
from auriga.games.registry import load_match
from tests.games.saves import SAMPLES, edited


def test_a_version_1_track_opens_whole():
    track = TRACKS.load(SAMPLES / "karts-track.toml")
    assert (track.name, len(track.pieces), track.pieces[2]) == ("quarry", 16, "gorge")
    assert track.known_pieces["gorge"].drawing == (".....", "LL.LL", "OO~OO", "JJ.JJ", "^...^", "^...^")


def test_a_version_1_save_opens_in_the_middle_of_a_move_and_plays_on():
    match = load_match(SAMPLES / "karts-save.json")
    assert match.game.board == TRACKS.load(SAMPLES / "karts-track.toml")
    assert (len(match.steps), match.game.laps, match.state.agenda[0]) == (199, 2, tasks.Drawing(1))
    assert [str(kart.cell) for kart in match.state.race.karts] == ["1.2.1", "0.5.1", "14.6.2", "7.6.2"]
    assert play_out(match, [BOX.bots["bot"]] * 4).outcome.ended == "finish"


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        (("race", "karts", 0, "cell"), [99, 1, 1], "does not have"),
        (("race", "karts", 0, "cell"), [7, 6, 2], "Two karts"),
        (("race", "karts", 0, "cell"), [3, 2, 3], "on a rock"),
        (("race", "karts", 0, "lap"), 7, "impossible"),
        (("race", "order"), [0, 1], "do not match"),
        (("race", "winner"), 1, "took the flag"),
        (("race", "winner"), 9, "took the flag"),
        (("race", "move"), None, "cannot go on"),
        (("agenda", 1), {"type": "strike", "victim": 9, "card": "puck"}, "cannot go on"),
        (("agenda", 2), {"type": "start_move", "dice": 10**9}, "cannot go on"),
        (("pile",), [], "one deck"),
    ],
)
def test_an_impossible_state_is_refused(tmp_path, keys, value, reason):
    path = edited(SAMPLES / "karts-save.json", keys, value, tmp_path)
    with pytest.raises(BadFile, match=reason):
        load_match(path)


def spliced(first, second, part):
    """One state with a part of another."""
    if part == "agenda":
        return replace(first, agenda=second.agenda)
    if part == "question":
        return replace(first, agenda=(second.agenda[0], *first.agenda[1:]))
    if part == "cards":
        return replace(first, hands=second.hands, pile=second.pile, discards=second.discards)
    return replace(first, race=replace(first.race, **{part: getattr(second.race, part)}))


@pytest.fixture(scope="module")
def crowded_race():
    """A game, and its states by the kind of question that they wait at."""
    game, states = BOX.set_up(["easy"] * 8, "quarry"), defaultdict(list)
    for step in play_out(Match(game, 1), [BOX.bots["easy"]] * 8).steps[:-1]:
        states[type(step.state.agenda[0])].append(step.state)
    return game, list(states.values())


@pytest.mark.parametrize("part", ["agenda", "question", "cards", "karts", "turn", "move", "lifted"])
def test_a_spliced_state_is_refused_or_else_plays_on(crowded_race, part):
    (game, states), random, accepted = crowded_race, Random(0), 0
    for number in range(300):
        state = spliced(*(random.choice(random.choice(states)) for _state in range(2)), part)
        if not game.faults(state):
            accepted += 1
            (seat,) = game.to_act(state)
            after, _events = game.step(state, seat, random.choice(game.choices(game.view(state, seat))), Dice(number))
            assert game.faults(after) == []
    assert 0 < accepted < 300
