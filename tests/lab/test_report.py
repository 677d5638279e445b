import re
import time
from html.parser import HTMLParser
from statistics import mean
from xml.etree import ElementTree

import pytest

from auriga.core.bots import play_out
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.core.values import replace, type_of
from auriga.games.registry import GAMES, open_box
from auriga.lab.batch import bots_of
from auriga.lab.design import Design
from auriga.lab.pool import Pool
from auriga.lab.report import Report, race
from auriga.lab.trial import Trial
from auriga.lab.webpage import webpage
from tests.lab.designs import arena, design


def raced(subject, count, **limits):
    report = Report(subject, with_heat=True)
    with Pool(jobs=1) as pool:
        race([report], range(1, count + 1), pool, **limits)
    return report


def tags_of(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    return tags


def finish(trial):
    deadline = time.monotonic() + 300
    while not trial.finished:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return trial


def test_a_report_agrees_with_the_same_races_played_one_by_one():
    subject = design(kinds=["easy", "easy", "random"])
    matches = [play_out(Match(subject.game, seed), bots_of(subject.game)) for seed in range(1, 7)]
    facts = raced(subject, 6).as_json()
    assert facts["rounds"]["mean"] == pytest.approx(mean(match.state.round for match in matches))
    assert facts["win_rate_by_place"][0]["rate"] == pytest.approx(
        mean(match.outcome.winner == match.state.grid[0] for match in matches), abs=1e-6
    )
    crashes = mean(sum(type_of(event) == "crash" for event in match.events()) for match in matches)
    assert facts["incidents"]["crashes"]["mean"] == pytest.approx(crashes) != 0
    harness = mean(chariot.harness for match in matches for chariot in match.state.chariots)
    assert facts["harness_left"]["mean"] == pytest.approx(harness)


def test_the_fields_take_the_seeds_in_turn_and_are_pooled():
    facts = raced(design().mixed(), 4).as_json()
    assert facts["seats"] == ("mixed", "mixed")
    assert [(each["name"], each["games"]) for each in facts["fields"]] == [
        ("novice", 2),
        ("amateur", 1),
        ("veteran", 1),
    ]
    veterans = design(kinds=["veteran"] * 2).game
    assert facts["fields"][2]["rounds"]["mean"] == play_out(Match(veterans, 3), bots_of(veterans)).state.round
    wins = sum(field["games"] * field["win_rate_by_place"][0]["rate"] for field in facts["fields"])
    assert facts["win_rate_by_place"][0]["rate"] == wins / 4


def test_races_through_the_same_poses_count_once_whoever_drives():
    subject = design(kinds=["tests.lab.designs:habitual_bot"] * 2, attack_cost=5)
    assert len({Match(subject.game, seed).state.grid for seed in range(1, 7)}) == 2
    facts = raced(subject, 6).as_json()
    assert (facts["games"], facts["distinct_games"], facts["findings"]) == (6, 1, [])
    assert facts["win_rate_by_place"] == raced(subject, 1).as_json()["win_rate_by_place"]
    assert [text[:33] for text in facts["caveats"]] == [
        "This report speaks of these bots ",
        "5 races repeated an earlier one e",
        "So few races could miss any bias ",
    ]


def test_a_page_states_the_design_and_counts_what_its_maps_show():
    subject = design(kinds=["random"] * 2, whip_wear=2)
    match = play_out(Match(subject.game, 1), bots_of(subject.game))
    page = webpage(raced(subject, 1))
    assert f"<b>Crashes</b> <small>{sum(type_of(event) == 'crash' for event in match.events())} in 1 race<" in page
    assert all(words in page for words in ("1400 × 700 mm", "60 × 30 mm", "whip_wear=2", "whip_wear = 2"))


def test_a_page_sets_a_command_as_code():
    page = webpage(raced(design().mixed(2), 1))
    assert ("<code>auriga arena review</code>" in page, "`" in page) == (True, False)


def test_when_time_is_up_the_report_is_that_of_the_first_seeds():
    assert raced(design(), 50, seconds=0).as_json() == raced(design(), 1).as_json()


@pytest.mark.parametrize("name", GAMES)
def test_every_game_gets_a_page_that_stands_alone(name):
    report = raced(Design.of(open_box(name).set_up(["easy"] * 2)), 2)
    assert {"rounds", "finished", "lead_changes", "overtakes", "margin", "win_rate_by_place.2"} <= set(report.stats())
    with speaking("es"):
        page = webpage(report)
    tags = tags_of(page)
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _attributes in tags}
    assert {attributes["href"] for _tag, attributes in tags if "href" in attributes} == {"#board"}
    drawings = [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", page, re.DOTALL)]
    maps = [drawing for drawing in drawings if drawing.find("{*}use") is not None]
    assert maps
    assert all(drawing.findall("{*}path") for drawing in maps)
    assert len(drawings) - len(maps) >= 4
    assert 'lang="es"' in page


def test_a_name_stays_text_in_the_page():
    page = webpage(raced(design(replace(arena(), name="<script>x</script>&")), 1))
    assert "script" not in {tag for tag, _attributes in tags_of(page)}
    assert "&lt;script&gt;x&lt;/script&gt;&amp;" in page


def test_a_page_tells_why_an_arena_cannot_be_raced():
    assert "It would work with" in webpage(raced(design(arena(spina=1300)), 5))


def test_a_trial_races_in_the_background_and_gives_findings_and_heat():
    trial = Trial(design().game, races=3)
    assert (trial.finished, trial.findings(), trial.heat("lines").shapes) == (False, [], ())
    finish(trial)
    assert (trial.done, trial.total) == (3, 3)
    assert trial.findings()[0].startswith(f"3 races: {raced(design().mixed(), 3).stats()['rounds'].value} rounds")
    assert trial.heat("lines").shapes
    assert trial.heat_count("lines").endswith(" in 3 races")
    assert trial.heat("lines") is trial.heat("lines")


def test_a_trial_can_be_cancelled():
    trial = Trial(design().game, races=10**6)
    trial.cancel()
    assert finish(trial).done < 100


def test_a_trial_tells_of_its_failure(monkeypatch):
    monkeypatch.setattr("auriga.lab.trial.race", lambda *arguments: 1 / 0)
    (told,) = finish(Trial(design().game)).findings()
    assert told.startswith("The test failed: ZeroDivisionError")
