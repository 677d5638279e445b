import io
import wave

import numpy as np
import pytest

from auriga.games.registry import GAMES, open_box
from auriga.host.journal import updates_of
from auriga.scene.sound.cues import SOUNDS
from auriga.scene.sound.effects import wav
from auriga.ui.playback import Playback
from tests.conformance import random_match


@pytest.mark.parametrize("sound", SOUNDS)
def test_a_sound_is_heard_does_not_clip_and_ends_without_a_click(sound):
    with wave.open(io.BytesIO(wav(sound))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15
        assert 0.1 < len(samples) / file.getframerate() < 3.5
    assert 0.1 < abs(samples).max() < 0.8
    assert abs(samples[[0, -1]]).max() < 0.01


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_sounds_and_the_pace_neither_drops_nor_repeats_one(name):
    match = random_match(box := open_box(name), 0)
    heard = []
    for pace in (1, 4):
        playback, sounds = Playback(box.display(match.game), updates_of(match, None)[:80]), []
        while playback.lag:
            sounds += playback.advance(0.1, pace)
        heard.append(sorted(sounds))
    assert heard[0] == heard[1]
    assert len(set(heard[0])) >= 3
