import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from auriga.scene import fonts

ARENA = "name = '{}'\n[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = [700]\n"


def test_the_type_faces_are_found_under_a_folder_whose_name_looks_like_a_pattern(tmp_path):
    site = tmp_path / "auriga [1]"
    for file in map(Path, fonts.FILES.values()):
        package = site / file.parents[1].name
        (package / "files").mkdir(parents=True, exist_ok=True)
        shutil.copy(file.parents[1] / "__init__.py", package)
        shutil.copy(file, package / "files")
    code = "from auriga.scene import fonts; print(*(fonts.face(font, 9).path for font in fonts.FILES), sep='\\n')"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), *sys.path])}
    found = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).splitlines()
    assert [Path(path).is_relative_to(site) for path in found] == [True] * 3


@pytest.mark.parametrize(
    ("name", "output", "letters"),
    [("Арена 競技場 Łódź", "set.pdf", "競 技 場"), ("Арена Łódź Αρένα", "set.pdf", None), ("競技場", "set.svg", None)],
)
def test_print_warns_of_the_letters_that_it_draws_as_boxes(auriga, tmp_path, name, output, letters):
    (tmp_path / "den.toml").write_text(ARENA.format(name), encoding="utf-8")
    status, _out, err = auriga("print", "--board", tmp_path / "den.toml", "-o", tmp_path / output)
    assert status == 0
    assert f"the type face has no {letters}," in err if letters else err == ""


def test_a_chart_warns_too(auriga, tmp_path):
    track = tmp_path / "track.toml"
    track.write_text('game = "karts"\nname = "ساحة"\npieces = [start, left, left, straight, left, left]', "utf-8")
    ran = auriga("arena", "sweep", track, "--vary", "laps=1", "--games", 1, "--chart", tmp_path / "chart.png")
    assert "the type face has no س ا ح ة," in ran.err
