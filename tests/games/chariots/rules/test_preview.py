from auriga.core.bots import ask, random_bot
from auriga.core.match import Match
from auriga.games.chariots.actions import Drive
from auriga.games.chariots.box import BOX
from auriga.games.chariots.rules.attacks import reaches
from auriga.games.chariots.rules.preview import preview
from tests.games.chariots.scenario import Scene, chariot, near


def test_a_preview_foretells_every_move_of_a_careless_race():
    match, results = Match(BOX.set_up(["random"] * 8, "minimus"), 3), set()
    circus = match.game.circus
    while match.to_act:
        seat, before = match.to_act[0], match.state
        step = match.act(seat, action := ask(random_bot, match, seat))
        if isinstance(action, Drive) and (after := step.state.chariots[seat]).is_running:
            seen = preview(circus, before, seat, action)
            results.add(seen.run.result)
            assert (seen.why_not, seen.rest, seen.next_speed) == (None, after.pose, after.next_speed)
            assert seen.wear == before.chariots[seat].harness - after.harness
            assert seen.reaches == (reaches(circus, step.state, seat) if step.state.phase == "attack" else [])
            assert seen.wheel is None or after.wheel(seen.wheel) < before.chariots[seat].wheel(seen.wheel)
    assert results == {"clear", "bump", "crash"}


def test_a_drive_that_cannot_be_paid_for_is_still_shown_with_the_reason():
    scene = Scene(chariot(harness=0))
    seen = preview(scene.circus, scene.race, 0, Drive(tilt=15))
    assert (seen.rest.centre, seen.why_not) == (near(232.84, -145.65), "That takes 1 harness, and you have 0.")
