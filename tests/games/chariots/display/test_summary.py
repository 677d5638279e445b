from auriga.games.chariots.actions import Attack, Defend, Drive, Plan
from auriga.games.chariots.display.summary import lap_times, summaries
from auriga.scene.display import Seen
from tests.games.chariots.scenario import Scene, chariot, far


def history_of(scene, *moves):
    history = [Seen(1, [], scene.game.view(scene.race, None))]
    for move in moves:
        number = scene.race.round
        scene.act(*move if isinstance(move, tuple) else [move])
        history.append(Seen(number, scene.events, scene.game.view(scene.race, None)))
    return history


def test_the_gaps_are_in_rounds_for_finishers_and_in_laps_for_the_rest():
    field = (
        chariot(-100, laps=2),
        chariot(-300, -300, laps=2),
        chariot(480, 200, 180, laps=2),
        chariot(800, -100, speed=4, wheels=(4, 4)),
    )
    scene = Scene(*field, people=[1], race_on=True, round=24)
    history = history_of(scene, *[Drive()] * 4, *[Plan("straight")] * 2, Drive(), Drive())
    gaps = [sheet.status for sheet in summaries(scene.game, history)]
    assert gaps == ["24 rounds", "+1 round", "0.50 laps short", "wrecked in round 24"]


def test_damage_is_counted_for_both_sides():
    scene = Scene(chariot(180, -200), chariot(180, -150), phase="attack")
    sheets = summaries(scene.game, history_of(scene, Attack(1, "car"), (Defend("nothing"), 4, 9)))
    attacker, victim = ({meter.label: meter.value for meter in sheet.meters} for sheet in sheets)
    assert (attacker["Attacks"], attacker["Damage done"], attacker["Damage taken"]) == (1, 4, 0)
    assert (victim["Attacks"], victim["Damage taken"]) == (0, 5)


def test_a_lap_that_was_undone_counts_from_when_it_was_done_again():
    scene = Scene(chariot(), far())
    laps = {1: -1, 2: 0, 9: 1, 10: 0, 11: 1, 19: 2}
    history = [
        Seen(number, [], scene.game.view(scene.race.with_chariot(0, laps=done), None)) for number, done in laps.items()
    ]
    assert lap_times(history, 0) == [11, 8]
