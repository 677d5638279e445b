"""Each test has a process of its own, since pyglet chooses its audio driver once."""

import os
import subprocess
import sys
from ctypes.util import find_library

import numpy as np
import pytest

PLAY = """
import time
from auriga.view.speaker import SystemSpeaker
speaker = SystemSpeaker()
for gain in (1, 0.25):
    speaker.play("bump", gain)
    time.sleep(0.8)
"""


def play(folder, settings):
    """Through OpenAL Soft with these settings, and no other driver."""
    (folder / "openal.conf").write_text(f"[general]\nsample-type=int16\nchannels=mono\n{settings}")
    environment = os.environ | {
        "ALSOFT_CONF": str(folder / "openal.conf"),
        "PYGLET_AUDIO": "openal",
        "AURIGA_DEBUG": "0",
    }
    return subprocess.run([sys.executable, "-c", PLAY], env=environment, capture_output=True, text=True, check=False)


@pytest.mark.skipif(sys.platform != "linux" or not find_library("openal"), reason="OpenAL Soft records what is played")
def test_a_sound_reaches_the_device_at_its_volume(tmp_path):
    assert play(tmp_path, f"drivers=wave\n[wave]\nfile={tmp_path / 'out.wav'}\n").returncode == 0
    recorded = (tmp_path / "out.wav").read_bytes()
    samples = np.frombuffer(recorded[recorded.index(b"data") + 8 :], "<i2") / 2**15
    heard = np.flatnonzero(abs(samples) > 0.01)
    second = heard[np.diff(heard).argmax() + 1]
    loud, soft = abs(samples[:second]).max(), abs(samples[second:]).max()
    assert loud > 0.2
    assert soft / loud == pytest.approx(0.25, abs=0.03)


def test_having_no_device_is_no_error(tmp_path):
    ran = play(tmp_path, "drivers=wave\n")
    assert (ran.returncode, "Traceback" in ran.stderr) == (0, False)
