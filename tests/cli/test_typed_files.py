"""Every kind of file, as people type it, through the commands."""

import json
import re
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples" / "v1"
SPANISH = {
    "game": "juego", "name": "nombre", "laps": "vueltas", "table": "mesa", "length": "largo", "width": "ancho",
    "corner_radius": "radio de esquina", "spina": "espina", "radius": "radio", "sections": "tramos",
    "chariot": "cuadriga", "horses": "caballos", "templates": "plantillas", "straights": "rectas",
    "curve_radii": "radios de las curvas", "key": "llave", "slide": "deslizamiento", "arms": "brazos",
    "arm_length": "largo del brazo", "thickness": "grosor", "pieces": "piezas", "drawings": "dibujos",
    "start_direction": "Dirección de salida", "floor": "suelo", "boards": "tableros", "strict": "estricto",
    "start": "salida", "face": "cara", "map": "mapa",
}  # fmt: skip
ARENA = '[table]\nlength = "200 cm"\nwidth = "80 cm"\n[spina]\nradius = 50\nsections = [30, 30, "30 cm"]\n'


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_file_with_spanish_keys_reads_like_the_english_one(auriga, tmp_path, sample):
    english = sample.read_text(encoding="utf-8")
    spanish = re.sub(r"(?m)^(\[*)(\w+)(?=\]| =)", lambda key: key[1] + SPANISH.get(key[2], key[2]), english)
    assert "nombre =" in spanish
    (tmp_path / sample.name).write_text(spanish, encoding="utf-8")
    expected, found = (json.loads(auriga("check", path, "--json").out) for path in (sample, tmp_path / sample.name))
    assert len(found.pop("warnings")) == len(expected.pop("warnings"))
    assert found == expected


@pytest.mark.parametrize(
    ("arguments", "english"),
    [
        (["simulate", "cuadrigas"], "chariots"),
        (["simulate", "karts", "--rule", "vueltas=2"], "laps"),
        (["simulate", "karts", "--seats", "fácil,bot"], "easy"),
    ],
)
def test_a_spanish_keyword_is_refused_with_its_english(auriga, arguments, english):
    status, _out, err = auriga(*arguments)
    assert (status, f"Did you mean '{english}'?" in err) == (2, True)


def test_mixed_units_are_read_as_released_with_a_warning(auriga, tmp_path):
    (tmp_path / "den.toml").write_text(ARENA)
    facts = json.loads(auriga("check", tmp_path / "den.toml", "--json").out)
    assert (facts["ok"], facts["sections"], len(facts["warnings"])) == (True, [30, 30, 300], 1)
    assert "line 6: spina.sections: 30 has no unit" in facts["warnings"][0]


@pytest.mark.parametrize("command", ["render den.toml -o den.svg", "print --board den.toml -o set.svg"])
def test_a_command_shows_the_warnings_of_both_its_files(auriga, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("den.toml").write_text(ARENA)
    Path("set.toml").write_text("[key]\narms = [12,5]\n")
    status, _out, err = auriga(*command.split(), "--templates", "set.toml")
    assert (status, err.count("30 has no unit"), err.count("key.arms: 12,5 is read as two numbers")) == (0, 1, 1)
