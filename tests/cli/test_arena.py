import json
import signal

import pytest
from PIL import Image

from auriga.cli.arena import shared
from auriga.geometry.arena.file import ARENA_FORMAT
from auriga.lab.report import Report

QUICK = ("--seats", "easy,easy", "--games", 2)


@pytest.fixture
def board(tmp_path):
    def write(sections="[700]", more=""):
        text = f"laps = 1\n[table]\nlength = 1400\nwidth = 700\n[spina]\nradius = 40\nsections = {sections}\n{more}"
        (tmp_path / "mine.toml").write_text(text)
        return tmp_path / "mine.toml"

    return write


def test_json_has_the_promised_keys_and_is_the_same_in_spanish(auriga, board):
    ran = auriga("arena", "test", board(), *QUICK, "--rule", "factions=on", "--json")
    facts = json.loads(ran.out)
    assert (ran.status, facts["raceable"], facts["problems"], facts["games"]) == (0, True, [], 2)
    assert facts["rounds"]["low"] <= facts["rounds"]["mean"] <= facts["rounds"]["high"]
    assert [list(place) for place in facts["win_rate_by_place"]] == [["rate", "low", "high"]] * 2
    assert (facts["geometry"]["fastest_curve"], len(facts["win_rate_by_faction"])) == (4, 19)
    assert auriga("arena", "test", board(), *QUICK, "--rule", "factions=on", "--json", "--lang", "es").out == ran.out


def test_the_checks_come_first_and_the_findings_last(auriga, board, tmp_path):
    status, out, _err = auriga("arena", "test", board(), *QUICK, "--report", tmp_path / "new" / "r.html")
    places = [out.index(words) for words in ("narrowest gap is 310", "Rounds a race", "curve 4", "Findings")]
    assert (status, places) == (0, sorted(places))
    assert "<h1>Chariots · mine</h1>" in (tmp_path / "new" / "r.html").read_text(encoding="utf-8")


def test_by_default_it_stops_when_time_is_up_and_says_so(auriga, board, monkeypatch):
    monkeypatch.setattr(shared, "TEST_SECONDS", 0)
    status, out, err = auriga("arena", "test", board(), "--seats", "easy", "--json")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert "after 1 of 200 races" in err
    assert json.loads(auriga("arena", "test", board(), *QUICK, "--json").out)["games"] == 2


@pytest.mark.parametrize(("sections", "reason"), [("[700, 700]", "line 7: spina.sections"), ("[1300]", "gap is 10 mm")])
def test_an_arena_that_cannot_be_raced_is_told_so_with_the_nearest_size(auriga, board, sections, reason):
    status, out, err = auriga("arena", "test", board(sections), "--json", "--lang", "es")
    facts = json.loads(out)
    assert (status, facts["raceable"], facts["games"], facts["win_rate_by_place"]) == (2, False, 0, [])
    assert reason in facts["problems"][0]
    assert "add up to 1200 mm" in facts["problems"][1]
    assert facts["geometry"]["nearest_sizes"][0] == {"spina.length": 1200}
    assert reason in err


def test_a_faulty_file_is_not_raced(auriga, board):
    status, out, err = auriga("arena", "test", board(more="raduis = 3"))
    assert (status, out.splitlines()[-1]) == (2, "It cannot be raced.")
    assert "Did you mean 'radius'?" in err


def test_another_game_gets_the_general_figures(auriga):
    facts = json.loads(auriga("arena", "test", "oval", "--game", "karts", *QUICK, "--json").out)
    assert (facts["game"], facts["geometry"], facts["events"]["finished"]["mean"]) == ("karts", None, 1)


@pytest.mark.parametrize(("name", "words"), [("r.txt", ".html"), ("mine.toml/r.html", "cannot be written")])
def test_a_report_that_cannot_be_written_is_refused_before_the_races(auriga, board, tmp_path, name, words):
    status, out, err = auriga("arena", "test", board(), "--report", tmp_path / name)
    assert (status, out) == (2, "")
    assert words in err


def test_a_sweep_gives_a_table_a_csv_file_and_a_chart(auriga, board, tmp_path):
    files = ("--csv", tmp_path / "s.csv", "--chart", tmp_path / "s.png")
    status, out, _err = auriga("arena", "sweep", board(), "--vary", "spina.radius=3cm,60,400", *QUICK, *files)
    assert status == 0
    assert "400: It cannot be raced." in out
    assert max(len(line) for line in out.splitlines() if "400:" not in line) <= 80
    assert [line.split(",")[0] for line in (tmp_path / "s.csv").read_text().splitlines()] == [
        "spina.radius",
        "30",
        "60",
        "400",
    ]
    assert Image.open(tmp_path / "s.png").width > 1000


def test_a_sweep_with_nothing_to_race_fails(auriga, board):
    assert auriga("arena", "sweep", board(), "--vary", "spina.radius=400").status == 2


def test_a_sweep_varies_another_games_rules(auriga):
    out = auriga("arena", "sweep", "oval", "--vary", "laps=1,3", *QUICK, "--json").out
    short, long = (variation["rounds"]["mean"] for variation in json.loads(out)["variations"])
    assert long > 2 * short


def test_fit_writes_an_arena_for_the_table_and_says_why(auriga, tmp_path):
    owned = ("--sections", "2x12in", "--radius", "1in")
    (tmp_path / "den.toml").write_text("# mine")
    status, out, err = auriga("arena", "fit", "--table", "4x2ft", *owned, *QUICK, "-o", tmp_path / "den.toml")
    fitted = ARENA_FORMAT.load(tmp_path / "den.toml")
    assert (status, fitted.name, fitted.table.length, fitted.spina.radius) == (0, "den", 1219.2, 25.4)
    assert f"the best is: spina {fitted.spina.length:g} mm, radius 25.4 mm, {fitted.laps} laps." in out
    assert ((tmp_path / "den.toml.1.bak").read_text(), "den.toml.1.bak" in err) == ("# mine", True)


def test_one_file_carries_a_design_through_fit_balance_and_test(auriga, tmp_path):
    den = tmp_path / "den.toml"
    design = ("--players", 2, "--chariot", "80x40mm", "--rule", "whip_wear=2")
    assert (
        auriga(
            "arena",
            "fit",
            "--table",
            "140x90cm",
            "--sections",
            "40cm",
            "--radius",
            40,
            *design,
            "--games",
            1,
            "-o",
            den,
        ).status
        == 0
    )
    den.write_text("# Mine.\n" + den.read_text())
    balanced = json.loads(auriga("arena", "balance", den, "--games", 1, "-o", den, "--json").out)
    facts = json.loads(auriga("arena", "test", den, "--games", 1, "--json").out)
    assert facts["design"] == balanced["tests"][0]["design"]
    assert (facts["seats"], facts["options"]["whip_wear"]) == (["mixed"] * 2, 2)
    assert facts["design"]["templates"]["chariot"] == {"length": 80, "width": 40, "horses": 48}
    assert den.read_text().startswith("# Mine.")


def test_fit_takes_the_design_from_a_file_with_no_spina(auriga, tmp_path):
    (tmp_path / "a.toml").write_text("players = 1\n[table]\nlength = 1200\nwidth = 700\n[rules]\nwhip_wear = 2\n")
    owned = ("--sections", "40cm", "--radius", 40, "--seats", "easy", "--games", 1)
    assert auriga("arena", "fit", "--table", tmp_path / "a.toml", *owned, "-o", tmp_path / "b.toml").status == 0
    assert dict(ARENA_FORMAT.load(tmp_path / "b.toml").rules) == {"edition": "second", "whip_wear": 2}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("oval",), "only a chariot arena"),
        (("standard", "--players", 1), "no rival"),
        (("standard", "--players", 3, "--seats", 4), "disagree"),
    ],
)
def test_balance_refuses_what_it_cannot_balance(auriga, tmp_path, arguments, words):
    status, _out, err = auriga("arena", "balance", *arguments, "-o", tmp_path / "a.toml")
    assert (status, words in err, (tmp_path / "a.toml").exists()) == (2, True, False)


def test_fit_writes_nothing_for_a_table_that_is_too_small(auriga, tmp_path):
    status, _out, err = auriga("arena", "fit", "--table", "30x20cm", "--players", 6, "-o", tmp_path / "a.toml")
    assert (status, (tmp_path / "a.toml").exists()) == (2, False)
    assert "It would work" in err


def test_ctrl_c_reports_the_races_so_far_on_the_page_too(auriga, board, tmp_path, monkeypatch):
    whole = json.loads(auriga("arena", "test", board(), *QUICK, "--json").out)
    add = Report.add

    def add_and_interrupt(report, field, notes):
        add(report, field, notes)
        if report.races == 2:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Report, "add", add_and_interrupt)
    page = tmp_path / "r.html"
    status, out, err = auriga("arena", "test", board(), *QUICK, "--games", 50, "--jobs", 1, "--json", "--report", page)
    assert (status, json.loads(out)) == (130, whole | {"interrupted": True})
    assert "Interrupted after 2 races." in err
    assert "2 races, from seed 1" in page.read_text(encoding="utf-8")


DRAWING = '<svg viewBox="0 0 20 10"><rect width="20" height="10"/><path d="M5 4.5h10v1H5z"/>{}</svg>'


def test_import_writes_an_arena_that_can_be_raced(auriga, tmp_path):
    (tmp_path / "a.svg").write_text(DRAWING.format('<circle cx="9" cy="1" r=".3"/>'))
    status, out, _err = auriga("arena", "import", tmp_path / "a.svg", "--table", "6x4ft", "-o", tmp_path / "den.toml")
    assert (status, out) == (0, "A table of 1829 × 914 mm, with a spina and 1 obstacle.\n")
    assert json.loads(auriga("arena", "test", tmp_path / "den.toml", *QUICK, "--json").out)["board"] == "den"


@pytest.mark.parametrize(("more", "output"), [('<path d="M1 1l2 2V1L1 3z"/>', "den.toml"), ("", "a.svg")])
def test_an_import_that_is_refused_writes_nothing(auriga, tmp_path, more, output):
    (tmp_path / "a.svg").write_text(text := DRAWING.format(more))
    assert auriga("arena", "import", tmp_path / "a.svg", "--table", "2x1m", "-o", tmp_path / output).status == 2
    assert [path.read_text() for path in tmp_path.glob("*.*")] == [text]
