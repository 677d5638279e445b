import math
from random import Random

import pytest

from auriga.core.bots import play_out, random_bot
from auriga.core.errors import IllegalAction
from auriga.core.match import Match
from auriga.core.values import replace
from auriga.games.robots.actions import Answer, Buy, Program, PutBack, TimeUp, Use
from auriga.games.robots.board.floor import Floor
from auriga.games.robots.board.grid import LEFT, RIGHT
from auriga.games.robots.box import BOX
from auriga.games.robots.display import course_art, priority_list, tiles
from auriga.games.robots.display.ghost import ghost_of
from auriga.games.robots.display.intermediate import advanced
from auriga.games.robots.rules.cards import counted
from auriga.scene.colours import DANGER
from auriga.scene.gestures import Click, Drop, Hover, Key
from auriga.scene.page import Row
from auriga.scene.shapes import Line, Polygon
from auriga.scene.writers.svg import svg
from tests.games.robots.scenario import A, B, course, hand, programming, robot

HAND = hand("move_1 move_2 move_3 turn_left turn_left turn_right turn_right again spam")
TURNING = hand("turn_left turn_right turn_left turn_right again")


class Seat:
    """A player at a display, with no window."""

    def __init__(self, match, seat=A, previous=None):
        self.display, self.view = BOX.display(match.game), match.view(seat)
        self.draft = self.display.draft(self.view, previous)

    def do(self, *gestures):
        for gesture in gestures:
            result = self.display.react(self.view, self.draft, gesture)
            if isinstance(result, type(self.draft)):
                self.draft = result
        return result

    @property
    def page(self):
        return self.display.page(self.view, self.draft)

    def button(self, label):
        rows = [block for block in (*self.page.controls, *self.page.side) if isinstance(block, Row)]
        return next(button for row in rows for button in row.buttons if button.label == label)

    def press(self, label):
        assert not self.button(label).why_not
        return self.do(Click(self.button(label).target))


def about_to_program(has="", signs=None):
    return programming(robot(2, 2, "E", has=has, hand=HAND), robot(2, 0, hand=HAND), signs=signs)


def test_cards_are_dragged_swapped_and_taken_back():
    seat = Seat(about_to_program())
    seat.do(Drop(("hand", 0), ("register", 2)), Drop(("hand", 1), ("register", 0)), Click(("hand", 2)))
    assert seat.draft.slots == (1, 2, 0, None, None)
    seat.do(Drop(("register", 0), ("register", 2)), Drop(("register", 1), None))
    assert seat.draft.slots == (0, None, 1, None, None)
    assert seat.button("Run program").why_not
    seat.do(Key("4"), Key("8"), Key("9"))
    assert seat.press("Run program") == Program(hand("move_1 turn_left move_2 again spam"))


def test_again_keeps_out_of_register_1():
    seat = Seat(about_to_program())
    seat.do(Key("8"), Key("1"))
    assert seat.draft.slots[:2] == (0, 7)
    with pytest.raises(IllegalAction, match="register 1"):
        seat.do(Drop(("register", 0), ("register", 1)))


def test_the_ghost_rides_belts_and_stops_at_damage():
    match = about_to_program(signs={(3, 2): ">", (4, 2): "v"})
    ghost = ghost_of(match.game.floor, match.view(A), hand("move_1 move_2 spam move_3 again"))
    assert (ghost.stops, ghost.facing, ghost.unsure) == ([(4, 2), (4, 4)], "S", True)
    assert [cause for _start, _end, cause in ghost.legs] == ["step", "green_belt", "step", "step"]


def test_pointing_at_a_card_warns_of_a_fall():
    seat = Seat(about_to_program(signs={(5, 2): "O"}))
    seat.do(Hover(("hand", 2)))
    assert ("You fall in register 1!" in seat.page.detail, seat.page.tone) == (True, "bad")


def test_the_ghost_tells_of_a_win():
    seat = Seat(programming(robot(9, 1, hand=HAND), robot(5, 5)))
    seat.do(Key("1"))
    assert seat.page.detail.startswith("You reach checkpoint 1. That wins the race!")


def test_pointing_at_a_damage_card_tells_its_rule():
    seat = Seat(about_to_program())
    seat.do(Hover(("hand", 8)))
    assert seat.page.prompt.startswith("SPAM: Run it to get rid of it.")


def test_a_fall_over_the_edge_is_marked_in_sight():
    seat = Seat(programming(robot(2, 0, hand=HAND), robot(5, 5)))
    seat.do(Key("1"))
    scene = seat.page.scene
    cross = [point for shape in scene.shapes if getattr(shape, "colour", "") == DANGER for point in shape.points]
    assert [scene.bounds.holds(point) for point in cross] == [True] * 4


def test_the_timer_plays_the_cards_placed_so_far():
    match = about_to_program()
    assert match.game.time_limit(match.view(A)) is None
    match.act(B, Program(TURNING))
    seat = Seat(match)
    seat.do(Drop(("hand", 1), ("register", 3)))
    assert match.game.time_limit(seat.view).seconds == 30
    assert seat.display.fallback(seat.view, seat.draft) == TimeUp((None, None, None, "move_2", None))


def test_memory_swap_and_cache_memory_by_clicks():
    match = about_to_program("memory_swap cache_memory")
    seat = Seat(match)
    seat.do(Key("1"))
    assert seat.button("Memory Swap").why_not
    seat.do(*map(Key, "234596"))
    assert seat.press("Run program").keep == ("spam", "turn_right")
    seat.press("Clear all")
    assert seat.press("Memory Swap") == Use("memory_swap")
    match.act(A, Use("memory_swap"))
    seat = Seat(match)
    seat.do(*map(Key, "123"))
    assert seat.press("Put them back") == PutBack(seat.view.own.hand[:3])


def test_the_shop_asks_what_to_discard():
    racer = robot(2, 2, has="brakes firewall hover_unit", energy=3)
    seat = Seat(programming(racer, robot(5, 5), phase="upgrade", shop=("crab_legs", "scrambler")))
    with pytest.raises(IllegalAction, match="costs 5"):
        seat.do(Key("1"))
    seat.do(Click(("shelf", 1)))
    assert seat.press("Buy, discarding Firewall") == Buy("scrambler", "firewall")


def asked(has):
    match = about_to_program(has)
    for seat in (A, B):
        match.act(seat, Program(TURNING))
    return match


@pytest.mark.parametrize(("button", "option"), [("Always", "yes"), ("Never", "no")])
def test_a_standing_answer_is_kept_from_question_to_question(button, option):
    match = asked("pressor_beam")
    seat = Seat(match)
    assert seat.display.automatic(seat.view, seat.draft) is None
    seat.press(button)
    later = Seat(match, previous=seat.draft)
    assert later.display.automatic(later.view, later.draft) == Answer("pressor_beam", option)


def test_not_this_round_lasts_a_round_and_a_standing_answer_can_be_taken_back():
    seat = Seat(asked("boink"))
    seat.press("Not this round")
    assert seat.display.automatic(seat.view, seat.draft) == Answer("before_card", "no")
    assert seat.display.automatic(replace(seat.view, round=2), seat.draft) is None
    seat.press("Never")
    later = Seat(about_to_program("boink"), previous=seat.draft)
    later.press("Boink: never")
    assert later.button("Boink: ask")


@pytest.mark.parametrize(("signs", "automatic"), [({}, Answer("before_card", "no")), ({(3, 8): "O"}, None)])
def test_a_player_may_be_asked_only_if_an_upgrade_helps(signs, automatic):
    program = hand("move_3 move_2 turn_left move_2 move_2")
    match = programming(robot(2, 8, "E", has="boink recharge", hand=program), robot(2, 0, hand=HAND), signs=signs)
    match.act(B, Program(TURNING))
    match.act(A, Program(program))
    seat = Seat(match)
    assert seat.display.automatic(seat.view, seat.draft) is None
    seat.press("Ask only if it helps")
    assert seat.display.automatic(seat.view, seat.draft) == automatic


@pytest.mark.parametrize(
    ("upgrade", "cycle"),
    [
        ("brakes", "if_it_helps always never ask"),
        ("crab_legs", "if_it_helps never ask"),
        ("rail_gun", "always never ask"),
    ],
)
def test_the_button_beside_the_board_steps_through_the_answers_that_suit_an_upgrade(upgrade, cycle):
    seat = Seat(about_to_program(upgrade))
    assert [seat.do(Click(("standing", upgrade))).standing(upgrade) for _click in cycle.split()] == cycle.split()


def test_an_empty_pile_need_be_asked_about_only_once():
    hoarder = robot(5, 8, hand=HAND, discards=("spam",) * 36)
    match = programming(robot(2, 2, hand=HAND), hoarder, signs={(2, 2): "L>2"})
    for each in (A, B):
        match.act(each, Program(TURNING))
    seat = Seat(match)
    seat.press("Always take Virus")
    match.act(A, seat.display.automatic(seat.view, seat.draft))
    later = Seat(match, previous=seat.draft)
    assert later.display.automatic(later.view, later.draft) == Answer("pile", "virus")
    programmer = Seat(about_to_program(), previous=later.draft)
    programmer.press("Empty pile: take Virus")
    assert programmer.draft.pile is None


def test_clips_follow_the_order_of_r14():
    signs = {(2, 2): ">>", (3, 2): ">", (4, 2): "Pv1", (4, 3): "cw", (6, 3): "L<"}
    match = about_to_program(signs=signs)
    match.act(B, Program(TURNING))
    before = match.view(None)
    step = match.act(A, Program(TURNING))
    captions = [clip.caption for clip in BOX.display(match.game).animate(before, match.view(None), step.events)]
    words = ["Priority: Red, Blue", "Red runs", "Blue runs", "express belt", "A belt", "A panel", "A gear", "Lasers"]
    places = [next(place for place, caption in enumerate(captions) if word in caption) for word in words]
    assert places == sorted(places)


def test_the_events_of_a_step_lead_to_what_is_drawn_after_it():
    match = play_out(Match(BOX.set_up(["random"] * 5), 4), [random_bot] * 5)
    for before, step in Random(0).sample(list(zip(match.steps, match.steps[1:], strict=False)), 40):
        view, after = match.game.view(before.state, None), match.game.view(step.state, None)
        for event in step.events:
            view = advanced(view, event)
        assert [(r.at, r.facing, r.checkpoints, r.energy, set(r.upgrades)) for r in view.robots] == [
            (r.at, r.facing, r.checkpoints, r.energy, set(r.upgrades)) for r in after.robots
        ]
        assert (view.cubes, view.piles) == (after.cubes, after.piles)


def test_a_player_watches_their_own_program_run_and_nobody_else_sees_it_coming():
    match = about_to_program()
    match.act(B, Program(TURNING))
    views = {seat: match.view(seat) for seat in (A, B, None)}
    step = match.act(A, Program(TURNING))
    shown = {}
    for seat, view in views.items():
        for event in step.seen_by(seat)[:2]:
            view = advanced(view, event)
        shown[seat] = priority_list.slots(view.robots[A], view.own.program if seat == A else (None,) * 5)
        assert step.seen_by(seat)[0].cards == (TURNING if seat == A else (None,) * 5)
    assert shown[A] == TURNING
    assert shown[B] == shown[None] == ("turn_left", *["face_down"] * 4)


@pytest.mark.parametrize(("rival", "shown"), [("bot", True), ("human", False)])
def test_a_question_on_a_shared_screen_shows_no_card_to_come(rival, shown):
    pages = []
    for last in ("move_1", "move_2"):
        match = programming(robot(2, 2, has="boink", hand=HAND), robot(5, 5, hand=HAND), kinds=["human", rival])
        match.act(B, Program(TURNING))
        match.act(A, Program((*TURNING[:4], last)))
        page = Seat(match).page
        pages.append((page.detail, svg(page.scene)))
    assert [one != other for one, other in zip(*pages, strict=True)] == [shown, shown]


def test_a_player_can_count_their_deck():
    match = programming(robot(2, 2, hand=HAND, discards=hand("move_1 move_1 u_turn")), robot(5, 5))
    deck, discards = Seat(match).page.side[-1].scene.areas
    assert discards.tip == "Move 1 × 2\nU-Turn"
    assert deck.tip.splitlines() == counted(match.state.now.robots[A].deck)


def swerve(points):
    """`LEFT` or `RIGHT`, as a line bends in a picture whose y runs up."""
    (x1, y1), (x2, y2), (x3, y3) = points[0], points[len(points) // 2], points[-1]
    return LEFT if (x2 - x1) * (y3 - y2) > (y2 - y1) * (x3 - x2) else RIGHT


def arrows_on(signs, at, colour):
    """The shafts and the tips of the arrows that are drawn on a square."""
    floor = Floor(course(signs))
    placed = list(course_art.ground(floor.squares[at], tiles.centre(at), course_art.belt_turns(floor, at)))[-1]
    shapes = placed.figure.shapes
    shafts = [[placed.point(p) for p in s.points] for s in shapes if isinstance(s, Line) and s.colour == colour]
    return shafts, [placed.point(s.points[0]) for s in shapes if isinstance(s, Polygon) and s.fill == colour]


@pytest.mark.parametrize(("sign", "turn"), [("cw", RIGHT), ("ccw", LEFT)])
def test_a_gear_is_drawn_the_way_it_turns(sign, turn):
    shafts, tips = arrows_on({(5, 5): sign}, (5, 5), "#ffffff")
    assert [swerve([*shaft, tip]) for shaft, tip in zip(shafts, tips, strict=True)] == [turn, turn]


@pytest.mark.parametrize(
    ("feeder", "sign", "curve", "onward", "turn"),
    [
        ((4, 5), ">", "v", (5, 6), RIGHT),
        ((4, 5), ">", "^", (5, 4), LEFT),
        ((5, 4), "v", "<", (4, 5), RIGHT),
        ((5, 4), "v", ">", (6, 5), LEFT),
    ],
)
def test_a_curve_is_drawn_from_its_feeder_to_its_exit(feeder, sign, curve, onward, turn):
    (shaft,), (tip,) = arrows_on({feeder: sign, (5, 5): curve}, (5, 5), tiles.BELTS[1])
    assert swerve([*shaft, tip]) == turn
    assert math.dist(shaft[0], tiles.centre(feeder)) < 6
    assert math.dist(tip, tiles.centre(onward)) < 6


def test_the_printed_set_has_every_card():
    copies = {piece.name: piece.copies for piece in BOX.display(BOX.set_up(["bot"] * 6)).pieces()}
    assert (copies["Move 1"], copies["SPAM"], copies["Zoop"], copies["Energy"]) == (30, 38, 1, 48)
