"""Whatever is done to a value of a designer's file, it is refused in our own words, or it can be set up and drawn."""

import tomllib
from pathlib import Path
from random import Random

import pytest
import tomlkit

from auriga.core.errors import AurigaError
from auriga.core.game import team_seats
from auriga.core.match import Match
from auriga.games.library import identify_board
from tests.conformance import leaves

SAMPLES = Path(__file__).parent / "samples" / "v1"
DESIGN = """
players = 2
[rules]
whip_wear = 2
harness = 8
attack_abreast = true
edition = "second"
[chariot]
length = 70
width = 35
[templates]
straights = [60, 120, 180]
curve_radii = [60, 120, 180]
"""
VALUES = [-1, 0, 1e-300, 0.01, 3, 99, -450, 2000, 1e9, float("nan"), float("inf"), "", "x", "3 ft", [], [[]], {}, True]
TRIALS = 80


def sample(name):
    data = tomllib.loads((SAMPLES / name).read_text(encoding="utf-8"))
    return data | tomllib.loads(DESIGN) if name.startswith("arena") else data


@pytest.mark.parametrize("name", ["arena-outlined.toml", "karts-track.toml", "road-tiles.toml", "robots-faces.toml"])
def test_a_damaged_board_is_refused_or_can_be_set_up_and_drawn(name, tmp_path):
    random, path, refused = Random(0), tmp_path / name, 0
    for _trial in range(TRIALS):
        data = sample(name)
        holder, key = random.choice(list(leaves(data)))
        holder[key] = random.choice(VALUES)
        path.write_text(tomlkit.dumps(data), encoding="utf-8")
        try:
            found = identify_board(str(path))
            box, board = found.box, found.reading().checked()
            game = box.rules(
                board, team_seats(["human"] * 2), box.for_people(board, {}), box.load_templates(None, board)
            )
            match = Match(game, 0)
        except AurigaError:
            refused += 1
            continue
        assert box.display(game).scene(match.view(None)).shapes
    assert 0 < refused < TRIALS
