"""Real Chromium, on a touch phone and at a desktop, against `auriga serve`."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median_high

import msgspec
import pytest

from auriga.core.verify import disagreement
from auriga.games.registry import load_match, open_box
from auriga.scene.shapes import Bounds
from tests.browsers import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TABLET, Visitor, chromium, found
from tests.servers import PATIENCE, ServerProcess, call, game_of, random_action

pytestmark = pytest.mark.browser

SPRINT = 'name = "sprint"\nlaps = 1\n[table]\nlength = 1100\nwidth = 760\n[spina]\nradius = 40\nsections = [160]\n'
MARKUP = "<img src=x>&"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(*arguments, **more):
        visitors.append(Visitor(browser, *arguments, **more))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.close()


def table_at(server, game, is_wanted, seats=2, tries=20):
    """A table, played at random until a seat's view is the one wanted. Gives that seat's token and link."""
    made = call(server.url, "tables", server.key, game=game, seats=["human"] * seats)
    rules, random = game_of(call(server.url, "table", made["watch"], "GET")), Random(0)
    while True:
        if not (to_act := call(server.url, "seat", made["watch"], "GET")["to_act"]):
            assert tries > 1, "no race came to that"
            return table_at(server, game, is_wanted, seats, tries - 1)
        own = call(server.url, "seat", token := made["tokens"][to_act[0]], "GET")
        if is_wanted(own["view"], rules):
            return token, made["links"]["seats"][to_act[0]]
        call(server.url, "seat/actions", token, decision=own["decision"], action=random_action(rules, own, random))


def at_their_turn(visit, device, link):
    guest = visit(device, link)
    guest.wait_until(lambda: guest.has_turn)
    guest.settle()
    assert guest.layout_faults() == []
    return guest


def place(area):
    return area["x"], area["y"]


def lay_the_template_by_hand(guest):
    """Slide it and tilt it, and see the page say so."""
    first = guest.text("#prompt p")
    for tip, words in (("", "slid|desliz"), ("tilt|inclin", "tilted|inclinad")):
        grips = [area for area in guest.areas() if area["grip"]]
        x, y = place(next(area for area in grips if re.search(tip, area["tip"])))
        guest.drag((x, y), (x + 3, y - 22))
        assert re.search(words, guest.text("#prompt p"))
    guest.press_key_of("r")
    assert guest.text("#prompt p") == first


def take_the_hint(guest):
    guest.press_key_of("h")
    guest.wait_until(lambda: re.match("Hint|Consejo", guest.text("#prompt p")))
    guest.press_key_of("enter")


def test_a_whole_chariot_race_between_a_phone_and_a_desktop_through_a_restart(visit, server, tmp_path):
    (tmp_path / "sprint.toml").write_text(SPRINT)
    desktop = visit(DESKTOP, f"{server.url}/#{server.key}")
    with desktop.page.expect_file_chooser() as chooser:
        desktop.press("Your own file…")
    chooser.value.set_files(tmp_path / "sprint.toml")
    desktop.wait_for("sprint")
    for _seat in range(2):
        desktop.press(desktop.page.locator("#side [data-step='-1']").first)
    desktop.page.locator("#side input").first.fill(MARKUP)
    desktop.press("Open the table")
    desktop.wait_for("Invite your friends")
    invitation = desktop.text("#controls .label")

    phone = visit(PHONE, invitation, "es-MX")
    phone.page.fill("input", "Inés")
    assert phone.layout_faults() == []
    phone.press("Toma asiento")
    phone.wait_until(lambda: phone.has_turn)
    assert phone.page.title().startswith("● Tu turno")
    assert phone.page.url not in (invitation, desktop.page.url)
    assert phone.reads(MARKUP)
    assert phone.page.locator("#page img").count() == 0

    phone.press_key_of("3")
    drafted = phone.text("#prompt p")
    desktop.wait_until(lambda: desktop.has_turn)
    desktop.press("Confirm the plan")
    desktop.wait_for("Waiting for Inés…")
    server.kill()
    phone.wait_for("Sin conexión")
    server.start()
    phone.wait_until(lambda: not phone.reads("Sin conexión") and phone.has_turn and phone.text("#prompt p") == drafted)
    desktop.wait_until(lambda: not desktop.reads("Cut off"))
    assert not desktop.has_turn
    take_the_hint(phone)

    by_hand = [phone, desktop]
    while not all(guest.page.is_visible("#dialog") for guest in (phone, desktop)):
        for guest in (phone, desktop):
            if not guest.has_turn:
                guest.skip_animation()
                continue
            if guest in by_hand and guest.page.locator("button[data-key=r]").count():
                by_hand.remove(guest)
                lay_the_template_by_hand(guest)
                assert guest.layout_faults() == []
            take_the_hint(guest)
    assert by_hand == []
    assert phone.layout_faults() == []

    with phone.page.expect_download() as download:
        phone.press("Guardar la partida")
    match = load_match(download.value.path())
    assert disagreement(match) is None
    assert [seat.name for seat in match.game.seats] == [MARKUP, "Inés"]
    assert match.game.seats[match.outcome.winner].name in desktop.text("#dialog h2")
    phone.press("Ver la repetición")
    phone.wait_until(lambda: phone.page.is_visible("#whole:not(.inwards)"))
    phone.press("Al final")
    phone.wait_until(lambda: not phone.page.is_visible("#whole:not(.inwards)"))  # It shows the whole board.
    assert phone.reads(f"de {len(match.steps) - 1}")
    phone.press("Resultado")
    desktop.press("Race again")
    phone.press("Ir a la revancha")
    for guest in (phone, desktop):
        guest.wait_until(lambda guest=guest: guest.has_turn)
        assert [url for url in guest.requests if not url.startswith(server.url)] == []


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_the_tutorial_begins_on_a_phone_and_a_template_is_tried_by_finger(visit, server, device):
    phone = visit(device, f"{server.url}/#{server.key}")
    phone.press("Teach me")
    phone.wait_for("the bronze U")
    assert phone.layout_faults() == []
    phone.press("Begin")
    for coaching, down, onward in (("Drag the template", 60, "Drive"), ("with a plan", -60, "Confirm the plan")):
        phone.wait_for(coaching)
        x, y = place(next(area for area in phone.areas() if "slide" in area["tip"]))
        phone.flick((x, y), (x, y + down))  # The tap that follows must not be lost.
        assert phone.layout_faults() == []
        phone.press(onward)
    phone.wait_for("the way is clear")
    assert phone.reads("slid 40 mm left")


def test_robots_cards_are_dragged_by_finger_and_survive_a_reload(visit, server):
    token, link = table_at(server, "robots", lambda view, _rules: view["phase"] == "programming")
    phone, hand = at_their_turn(visit, PHONE, link), call(server.url, "seat", token, "GET")["view"]["own"]["hand"]
    tray = [area for area in phone.areas() if not area["on_board"]]
    registers, cards = tray[:5], [(card, area) for card, area in zip(hand, tray[5:], strict=True) if card != "again"]
    assert len({area["y"] for area in tray}) > 1, "the tray wraps"
    for (_card, area), register in zip(cards[::-1], registers[::-1], strict=False):
        phone.drag(place(area), place(register))
    phone.page.reload()
    phone.wait_for("Run your program")
    phone.press_key_of("enter")
    program = call(server.url, "seat", token, "GET")["view"]["own"]["program"]
    assert program == [card for card, _area in cards[-5:]]


def test_a_held_card_is_explained_and_not_played(visit, server):
    def has_again(view, _rules):
        return view["phase"] == "programming" and "again" in view["own"]["hand"]

    token, link = table_at(server, "robots", has_again)
    phone, hand = at_their_turn(visit, PHONE, link), call(server.url, "seat", token, "GET")["view"]["own"]["hand"]
    asked, card = (
        phone.text("#prompt"),
        [area for area in phone.areas() if not area["on_board"]][5 + hand.index("again")],
    )

    def finger():
        yield [place(card)]
        phone.wait_for("Again: ")

    phone.fingers(finger())
    assert phone.text("#prompt") == asked
    assert phone.button("Clear all").get_attribute("aria-disabled")


def test_the_help_fits_a_phone(visit, server):
    phone = at_their_turn(visit, PHONE, table_at(server, "karts", lambda _view, _rules: True)[1])
    phone.press_key_of("f1")
    assert phone.reads("Tap a lit cell")
    assert phone.reads("Fog bank: ")
    assert phone.layout_faults() == []


def test_a_double_click_or_a_held_key_answers_one_decision(visit, server):
    token, link = table_at(server, "chariots", lambda _view, _rules: True, seats=1)
    desktop = at_their_turn(visit, DESKTOP, link)
    box = desktop.button("Confirm the plan").bounding_box()
    corner, now = {"x": box["x"] + box["width"] - 20, "y": box["y"] + 15, "button": "left"}, time.time()
    for moment in (now, now + 0.2):  # As the page sees it, the second click comes just as Drive is under the pointer.
        for kind in ("mousePressed", "mouseReleased"):
            event = {**corner, "type": kind, "timestamp": moment, "clickCount": 1}
            desktop.devtools.send("Input.dispatchMouseEvent", event)
        desktop.wait_for_reply()
        desktop.wait_for("drag the template")
    assert call(server.url, "seat", token, "GET")["step"] == 1
    for _repeat in range(2):
        desktop.page.keyboard.down("Enter")
        desktop.wait_for_reply()
        desktop.wait_for("Confirm the plan")
    assert call(server.url, "seat", token, "GET")["step"] == 2


def test_a_karts_square_is_shown_by_one_tap_and_chosen_by_the_next(visit, server):
    token, link = table_at(server, "karts", lambda view, _rules: view["question"]["type"] == "steering")
    phone, before = at_their_turn(visit, PHONE, link), call(server.url, "seat", token, "GET")["step"]
    view = phone.view()
    phone.fingers([(180 - apart, 200), (180 + apart, 200)] for apart in (40, 50, 60))
    assert phone.view()["scale"] == pytest.approx(1.5 * view["scale"])
    phone.press(phone.page.locator("#whole"))
    goal = next(area for area in phone.areas() if area["focusable"])
    phone.touch(*place(goal))
    assert phone.reads("Tap again")
    assert call(server.url, "seat", token, "GET")["step"] == before
    phone.touch(*place(goal))
    assert call(server.url, "seat", token, "GET")["step"] > before


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_the_lit_cells_of_a_long_roll_are_in_sight_and_can_be_tapped(visit, server, device):
    def is_long_roll(view, _rules):
        return view["question"]["type"] == "steering" and sum(view["question"]["dice"]) >= 9

    guest = at_their_turn(visit, device, table_at(server, "karts", is_long_roll)[1])
    room, goals = guest.page.locator("#board").bounding_box(), [area for area in guest.areas() if area["focusable"]]
    assert goals
    assert [each for each in goals if not 0 < each["x"] < room["width"]] == []
    assert [each for each in goals if not 0 < each["y"] - room["y"] < room["height"]] == []
    sides = """async (goals) => {
      const { sideOf } = await import("./static/shapes.js");
      return goals.map((goal) => sideOf(goal.points));
    }"""
    assert guest.view()["scale"] * median_high(guest.page.evaluate(sides, goals)) >= 26, "pixels in a cell"


def test_a_long_move_is_in_sight_from_end_to_end(visit, server):
    def is_long_move(view, rules):
        display, seen = open_box("karts").display(rules), msgspec.convert(view, rules.view_type)
        page = display.page(seen, display.draft(seen, None))
        goals = [point for area in page.scene.areas if area.target[0] == "goal" for point in area.points]
        span = goals and Bounds.around([*goals, *page.mover.corners])
        if span and span.height < 10 <= span.width < 12.5:
            wanted.extend(span.corners)
        return bool(wanted)

    wanted = []
    phone = at_their_turn(visit, PHONE, table_at(server, "karts", is_long_move)[1])
    room, view = phone.page.locator("#board").bounding_box(), phone.view()
    assert max(abs(x - view["x"]) for x, _y in wanted) * view["scale"] < room["width"] / 2 + 1
    assert max(abs(y - view["y"]) for _x, y in wanted) * view["scale"] < room["height"] / 2 + 1


@pytest.mark.parametrize("game", ["karts", "robots", "road"])
def test_some_turns_on_a_phone_on_its_side(visit, server, game):
    made = call(server.url, "tables", server.key, game=game, seats=["human", "easy"])
    phone, random, asked = visit(PHONE_ON_ITS_SIDE, made["links"]["seats"][0]), Random(0), set()
    while len(asked) < 5 and not phone.page.is_visible("#dialog"):
        if not phone.has_turn:
            phone.skip_animation()
            continue
        asked.add(call(server.url, "seat", made["tokens"][0], "GET")["decision"])
        assert phone.layout_faults() == []
        buttons = phone.page.locator("#controls button:not([aria-disabled])")
        primary, areas = buttons.and_(phone.page.locator(".primary")), [a for a in phone.areas() if a["focusable"]]
        if primary.count():
            phone.press(primary)
        elif areas and (random.random() < 0.8 or not buttons.count()):
            phone.touch(*place(random.choice(areas)))
        elif phone.has_turn:
            phone.press(buttons.first)
    assert phone.page.locator("#log p").count() > 3


def test_a_piece_glides_between_the_servers_frames(visit, server):
    between = visit(DESKTOP, server.url).page.evaluate("""async () => {
      const { Tween } = await import("./static/tween.js");
      const [board, still] = [["f", "board", 0, 0, 0, 1, 1], ["f", "car", 5, 5, 0, 1, 1]];
      const before = [board, still, ["f", "car", 0, 0, 350, 1, 1], ["f", "die", 0, 0, 0, 1, 1]];
      const after = [board, ["f", "car", 4, 2, 10, 1, 1], still, ["f", "die", 90, 0, 0, 1, 1]];
      return new Tween(before, after, [0, 0, 100, 50]).at(0.5).map((shape) => shape.slice(1, 5));
    }""")
    assert between == [["board", 0, 0, 0], ["car", 2, 1, 360], ["car", 5, 5, 0], ["die", 90, 0, 0]]


def test_a_phone_hears_a_replay_mutes_it_and_takes_over(visit, server):
    made = call(server.url, "tables", server.key, game="chariots", seats=["human"], rules={"most_rounds": 2})
    (token,), rules = made["tokens"], game_of(call(server.url, "table", made["watch"], "GET"))
    while not (own := call(server.url, "seat", token, "GET"))["outcome"]:
        call(server.url, "seat/actions", token, decision=own["decision"], action=random_action(rules, own, Random(0)))
    guest = visit(PHONE, made["links"]["seats"][0])
    guest.wait_for("laps short")
    guest.press("Watch the replay")
    guest.wait_until(lambda: any(url.endswith("hooves.wav") for url in guest.requests))
    guest.press("Mute")
    assert '"muted":true' in guest.page.evaluate("localStorage['auriga.settings']")
    guest.press("To the start")
    guest.press("Take over")
    guest.wait_for("a table of your own")
    guest.press("Take over")
    guest.wait_until(lambda: guest.has_turn)
    assert guest.reads("Round 1")
    assert call(server.url, "seat", token, "GET") == own


def test_the_tab_chimes_at_ones_turn_and_a_bad_link_is_told(visit, server):
    made = call(server.url, "tables", server.key, game="road", seats=["human"] * 2)
    (first,) = call(server.url, "seat", made["watch"], "GET")["to_act"]
    guest = visit(DESKTOP, made["links"]["seats"][1 - first])
    guest.wait_for("(away)")
    guest.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      const start = OscillatorNode.prototype.start;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
    }""")
    guest.press(guest.page.locator("#controls button", has_text="Let a bot play for"))
    guest.wait_until(lambda: guest.has_turn)
    assert guest.page.evaluate("window.notes") == 2
    guest.page.goto(f"{server.url}/#{'x' * 24}")
    guest.wait_for("This link opens no table here")


@contextmanager
def nginx(folder, port, upstream):
    """With the manual's own configuration."""
    program = found("nginx")
    files = ["-keyout", folder / "example.org.key", "-out", folder / "example.org.pem", "-subj", "/CN=127.0.0.1"]
    curve = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
    subprocess.run(["openssl", "req", "-x509", "-nodes", *curve, *files], check=True, capture_output=True)
    manual = (Path(__file__).parents[3] / "docs/online.md").read_text(encoding="utf-8")
    block = manual.split("```nginx")[1].split("```")[0]
    for old, new in (("443", f"127.0.0.1:{port}"), ("/etc/ssl", str(folder)), (":8077", f":{upstream}")):
        assert old in block
        block = block.replace(old, new)
    temporary = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {temporary} {block} }}"
    )
    with subprocess.Popen([program, "-e", folder / "error.log", "-c", folder / "nginx.conf"]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (folder / "pid").exists():
                assert process.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def test_behind_nginx_with_tls_under_a_path_prefix(visit, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    public = f"https://127.0.0.1:{port}/auriga"
    with ServerProcess(tmp_path, "--public-url", public, "--open") as server, nginx(tmp_path, port, server.port):
        host = visit(DESKTOP, public)
        host.press("Karts")
        host.press("Open the table")
        host.wait_for("Invite your friends")
        invitation = host.text("#controls .label")
        assert invitation.startswith(f"{public}/#")
        guest = visit(PHONE, invitation)
        guest.press("Take a seat")
        guest.wait_for("Invite your friends")
        guest.page.goto(invitation)
        guest.press("Back to my seat")
        guest.wait_for("Your own link")
        host.press("Start now")
        guest.wait_for("Round 1")
        tokens = [each.rpartition("#")[2] for each in (invitation, guest.page.url, host.page.url)]
    log = (tmp_path / "access.log").read_text()
    assert "/auriga/api/screen" in log
    assert [token for token in tokens if token in log] == []
