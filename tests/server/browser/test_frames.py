"""Frames as data, and the files that draw them."""

import json
import re
from dataclasses import dataclass, replace

import msgspec

from auriga.scene import colours
from auriga.scene.draw import badge
from auriga.scene.page import Button, Label, Page, Row, Stepper
from auriga.scene.shapes import Bounds, Circle, Figure, Scene
from auriga.server.browser import describe
from auriga.server.browser.assets import STATIC, WORDS
from auriga.server.browser.frames import Frames
from auriga.ui.frame import Dialog, Frame, Title
from tests.servers import served

BOARD = Figure([Circle((0, 0), 5, colours.GOLD), badge(0).place()])


def frame(x=0, **more):
    scene = Scene(Bounds(0, 0, 9, 9), (BOARD.place(), badge(1).place((x, 0))))
    return Frame(Page(scene, "Go", controls=(Row((Button("Go", "go"),)),)), **more)


def sent(frames, shown):
    frames.show(shown)
    return json.loads(msgspec.json.encode(frames.changes()))


def test_only_what_has_changed_is_sent():
    frames = Frames()
    first = sent(frames, frame(log=(Label("a"), Label("b"))))
    assert len(first["figures"]) == 3
    assert sent(frames, frame(log=(Label("a"), Label("b")))) == {}
    moved = sent(frames, frame(2, log=(Label("a"), Label("c", "bad"))))
    assert set(moved) == {"scene", "log"}
    assert moved["scene"]["shapes"] == [0, ["f", first["scene"]["shapes"][1][1], 2, 0, 0, 1, 1]]
    assert moved["log"] == {"keep": 1, "lines": [["c", "bad"]]}


def test_nothing_behind_a_dialog_answers():
    frames = Frames()
    frames.show(replace(frame(), dialog=Dialog(Title("Sure?"), (), (Button("Yes", "yes"),))))
    assert [control.target for control in frames.controls().values()] == ["yes"]


def test_a_new_field_reaches_the_browser_unasked():
    @dataclass(frozen=True)
    class Noisy(Frame):
        sounds: tuple[str, ...] = ("hoof",)

    assert sent(Frames(), Noisy(frame().page))["frame"]["sounds"] == ["hoof"]


def test_a_block_with_no_html_is_sent_as_the_window_draws_it(monkeypatch):
    monkeypatch.setattr(describe, "HTML_KINDS", tuple(set(describe.HTML_KINDS) - {Stepper}))
    frames = Frames()
    (block,) = sent(frames, frame(below=(Stepper("Laps", "3", "laps"),)))["frame"]["below"]
    assert block["kind"] == "Picture"
    assert [frames.controls()[area["target"]].target for area in block["scene"]["areas"]] == [("laps", -1), ("laps", 1)]


def test_the_client_agrees_with_the_server_on_kinds_words_and_colours():
    kinds = re.findall(r"^  (\w+): \(", (STATIC / "blocks.js").read_text(encoding="utf-8"), re.MULTILINE)
    assert set(kinds) == {kind.__name__ for kind in describe.HTML_KINDS}
    code = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    assert set(re.findall(r'word\("(\w+)"\)', code)) <= set(WORDS) == {key for key in WORDS if f'"{key}"' in code}
    named = re.findall(r"--(\w+): (#\w+);", (STATIC / "layout.css").read_text(encoding="utf-8"))
    assert len(named) == 10
    assert named == [(name, getattr(colours, name.upper())) for name, _colour in named]


async def test_the_files_come_compressed_under_a_strict_policy(tmp_path):
    async with served(tmp_path) as api:
        async with api.session.get(f"{api.url}/") as page:
            assert page.headers["Content-Encoding"] == "gzip"
            policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert set(re.findall(r" ([^ ;]+)(?:;|$)", policy)) == {"'none'", "'self'"}
        async with api.session.get(f"{api.url}/", headers={"If-None-Match": page.headers["ETag"]}) as again:
            assert again.status == 304
        for name in ("..%2Fapi.py", "types.d.ts"):
            await api.call("GET", f"/static/{name}", status=404)
