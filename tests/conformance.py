"""What every game must do. A test class inherits these tests, and gives them a `box` fixture."""

from functools import cache
from random import Random

import msgspec
import pytest

from auriga.core import record
from auriga.core.bots import act_for_bot, ask, play_out, random_bot
from auriga.core.choices import an_action
from auriga.core.dice import Dice
from auriga.core.errors import IllegalAction
from auriga.core.i18n import speaking
from auriga.core.match import Match
from auriga.core.verify import disagreement
from auriga.host.journal import updates_of
from auriga.host.updates import update_type
from auriga.scene.gestures import Click, Hover, Key
from auriga.scene.page import Mat, Picture, Row
from tests.secrecy import leaks


@cache
def random_match(box, seed):
    """A whole game of random play. The seed also picks the board, the seats and the options."""
    random, rules = Random(seed), box.rules
    boards = rules.board_format.shipped()
    count = (rules.seat_counts[-1], max(2, rules.seat_counts[0]), random.choice(rules.seat_counts))[seed % 3]
    options = {o.key: random.choice(o.settings()) for o in rules.option_list if o.in_menu and seed}
    game = box.set_up(["random"] * count, boards[seed % len(boards)], options)
    return play_out(Match(game, seed), [random_bot] * count)


def moments(match, most):
    """The match as it stood at some of its steps, the first few among them."""
    numbers = range(1, len(match.steps) + 1)
    chosen = {*numbers[:3], *Random(match.seed).sample(numbers, min(most, len(numbers)))}
    return [Match(match.game, match.seed, match.steps[:number]) for number in sorted(chosen)]


def leaves(data):
    """Each holder and key in nested data."""
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from leaves(data[key])


def reopened(match):
    return record.decode(record.Recorder(match).encode().decode(), "a.json", lambda name: type(match.game))


def gestures_on(page):
    """A click and a hover for everything that a page offers, and a few keys."""
    blocks = (*page.controls, *page.side)
    buttons = [b for block in blocks if isinstance(block, Row) for b in block.buttons if not b.why_not]
    buttons += [t.button for block in blocks if isinstance(block, Mat) for t in block.tiles if not t.button.why_not]
    scenes = [page.scene, *(block.scene for block in blocks if isinstance(block, Picture))]
    spots = [(b.target, None) for b in buttons] + [(a.target, a.centre) for s in scenes for a in s.areas]
    keys = [Key(name) for name in ("left", "up", "escape", "backspace")]
    return [kind(*spot) for spot in spots for kind in (Click, Hover)] + keys


class Conformance:
    @pytest.fixture(params=range(4))
    def match(self, box, request):
        return random_match(box, request.param)

    def test_random_play_ends_with_every_seat_ranked(self, match):
        outcome = match.outcome
        assert sorted(outcome.ranking) == list(range(len(match.game.seats)))
        assert outcome.winner in (None, outcome.ranking[0])
        assert sorted(match.game.starting_order(match.state)) == sorted(outcome.ranking)

    def test_no_state_is_impossible(self, match):
        game = match.game
        for step in match.steps:
            assert game.faults(step.state) == []
            assert bool(game.to_act(step.state)) == (game.outcome(step.state) is None)
            assert sorted(game.standings(step.state)) == list(range(len(game.seats)))
            assert all(isinstance(event, game.event_types) for event in step.events)

    def test_every_offered_choice_is_accepted(self, match):
        random, game = Random(0), match.game
        for moment in moments(match, 40):
            for seat in range(len(game.seats)):
                choices = game.choices(moment.view(seat))
                assert bool(choices) == (seat in moment.to_act)
                for choice in random.sample(list(choices), min(len(choices), 40)):
                    state, _events = game.step(moment.state, seat, an_action(choice, random), Dice(0))
                    assert game.faults(state) == []

    def test_an_action_from_another_moment_is_played_or_refused_cleanly(self, match):
        random, actions = Random(0), [step.action for step in match.steps[1:]]
        for moment in moments(match, 30):
            for seat in moment.to_act[:1]:
                for action in random.sample(actions, min(len(actions), 20)):
                    trial = Match(match.game, match.seed, moment.steps[-1:])
                    try:
                        trial.act(seat, action)
                    except IllegalAction:
                        assert trial.state is moment.state
                    assert match.game.faults(trial.state) == []

    def test_no_view_and_no_event_leaks_a_secret(self, box, match):
        assert leaks(box, match) == []

    def test_a_seats_updates_survive_a_round_trip_through_json(self, match):
        for seat in (None, 0, len(match.game.seats) - 1):
            for update in updates_of(match, seat):
                assert msgspec.json.decode(msgspec.json.encode(update), type=update_type(match.game)) == update

    def test_a_save_holds_every_step_and_verifies(self, match):
        again = reopened(match)
        assert again.steps == match.steps
        assert (again.game.board, again.game.options) == (match.game.board, match.game.options)
        assert disagreement(again) is None

    def test_resuming_at_any_step_changes_nothing(self, match):
        for moment in moments(match, 25):
            resumed = reopened(Match(match.game, match.seed, [match.steps[0]._replace(state=moment.state)]))
            resumed.steps[:0] = moment.steps[:-1]
            for expected in match.steps[len(moment.steps) :][:3]:
                seat = resumed.to_act[0]
                assert act_for_bot(resumed, seat, ask(random_bot, resumed, seat)) == expected

    def test_a_seed_repeats_with_every_bot(self, box):
        def opening(kind):
            match = Match(box.set_up([kind] * max(2, box.rules.seat_counts[0])), 7)
            while match.to_act and len(match.steps) < 16:
                seat = match.to_act[0]
                act_for_bot(match, seat, ask(box.bots[kind], match, seat))
            return match.steps

        for kind in box.bots:
            assert opening(kind) == opening(kind)

    @pytest.mark.parametrize("language", ["en", "es"])
    def test_the_log_has_words_for_what_happened(self, match, language):
        with speaking(language):
            events = [*match.events(), *(event for step in match.steps for event in step.seen_by(None))]
            lines = [line for event in events if (line := match.game.narrate(event))]
        assert lines
        assert not [line for line in lines if "{" in line]

    def test_every_step_can_be_drawn_and_animated(self, box, match):
        display = box.display(match.game)
        assert display.empty_scene().shapes
        assert display.guide()
        for moment in moments(match, 40):
            after = moment.view(0)
            assert display.scene(after).shapes
            assert display.side(after)
            before = match.game.view(moment.steps[-2:][0].state, 0)
            for clip in display.animate(before, after, moment.steps[-1].seen_by(0)):
                assert all(clip.frame(t).shapes for t in (0, 0.5, 1))

    def test_any_gesture_gives_a_page_or_an_action(self, box, match):
        display, random = box.display(match.game), Random(0)
        for moment in moments(match, 20):
            for seat in moment.to_act[:1]:
                view = moment.view(seat)
                draft, advice = display.hint(view, display.draft(view, None), ask(random_bot, moment, seat))
                assert advice
                for _turn in range(8):
                    page = display.page(view, draft)
                    assert page.prompt
                    try:
                        result = display.react(view, draft, random.choice(gestures_on(page)))
                        if isinstance(result, match.game.action_types):
                            match.game.step(moment.state, seat, result, Dice(0))
                        elif result is not None:
                            draft = result
                    except IllegalAction:
                        continue
