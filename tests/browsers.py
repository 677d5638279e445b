"""A guest in real Chromium, on a touch phone or at a desktop. It can reach nothing but loopback."""

import json
import os
import shutil
import sys
import time
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import pytest

from start import BROWSERS
from tests.servers import PATIENCE

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 740, "height": 360}}
TABLET = {**PHONE, "viewport": {"width": 820, "height": 1180}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # The first are pages of Chromium's own, which cost more than ours. The rest, which would use the network, are
    # from Playwright's list, which this one replaces.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,"
    "AimEnabled,LensOverlay,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",
]

_AREAS = """async () => {
  const { board } = await import("./static/board.js");
  const { around, centreOf } = await import("./static/shapes.js");
  const found = (surface, pixel) => surface.scene.areas.map((area) => {
    const [x, y] = pixel(centreOf(around(area.points)));
    return { ...area, x, y, on_board: surface === board };
  });
  const room = board.canvas.getBoundingClientRect(), { view } = board.camera;
  return [
    ...found(board, ([x, y]) => [
      room.x + room.width / 2 + (x - view.x) * view.scale, room.y + room.height / 2 - (y - view.y) * view.scale,
    ]),
    ...[...document.querySelectorAll("#controls scene-picture")].flatMap((picture) => found(picture, ([x, y]) => {
      const row = picture.rows.find(({ left, right }) => left <= x && x <= right), at = picture.getBoundingClientRect();
      const { scale, scene } = picture;
      return [at.x + row.x + (x - row.left) * scale, at.y + row.y + (scene.bounds[3] - y) * scale];
    })),
  ];
}"""


def found(*names):
    """The path of a program that `start.py --test` sets up on Linux."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", str(Path(sys.executable).parent)])
    if path := next(filter(None, (shutil.which(name, path=folders) for name in names)), None):
        return path
    give_up = pytest.fail if sys.platform == "linux" else pytest.skip
    return give_up(f"{names[0]} not found: on Linux, `python start.py --test` installs what is needed")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = found(*BROWSERS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser:
        yield browser


class Visitor:
    def __init__(self, browser, device, link, locale="en-GB", pace=4, **more):
        self.context = browser.new_context(**device, locale=locale, ignore_https_errors=True, **more)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(f"localStorage['auriga.settings'] ??= {json.dumps(json.dumps({'pace': pace}))}")
        self.page, self.has_touch = self.context.new_page(), device.get("has_touch", False)
        self.devtools = self.context.new_cdp_session(self.page)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note_error)
        self.page.on("request", lambda request: self.requests.append(request.url))
        if link:
            self.page.goto(link)
            self.wait_until(lambda: self.page.is_visible("#page") or "…" not in self.text("#reason") != "")

    def _note_error(self, message):
        if message.type == "error" and "WebSocket" not in message.text:
            self.errors.append(message.text)

    def close(self):
        self.context.close()
        assert self.errors == []

    def text(self, selector="body"):
        return self.page.evaluate("(selector) => document.querySelector(selector)?.innerText ?? ''", selector)

    def reads(self, words):
        return words in self.text()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text()
            assert self.errors == []
            self.page.wait_for_timeout(50)

    def wait_for(self, words):
        self.wait_until(lambda: self.reads(words))

    def wait_for_reply(self):
        self.wait_until(lambda: not self.page.evaluate("document.body.hasAttribute('data-waiting')"))

    def settle(self):
        """Until the server has answered, and the view has stopped gliding."""
        is_busy = """async () => {
          await new Promise(requestAnimationFrame);
          return Boolean(document.querySelector("[data-waiting], [data-moving]"));
        }"""
        self.wait_until(lambda: not self.page.evaluate(is_busy))

    @property
    def has_turn(self):
        return self.page.title().startswith("●")

    def button(self, label):
        within = "#dialog" if self.page.is_visible("#dialog") else "#page"
        return (
            self.page.locator(within)
            .locator(f"button:has(span:text-is({json.dumps(label, ensure_ascii=False)}))")
            .first
        )

    def press(self, what):
        """A button by its label, or a locator. It is never taken for the second half of a double click."""
        button = self.button(what) if isinstance(what, str) else what
        button.wait_for(state="attached")
        if not button.is_visible():
            self.press(self.page.locator("#more-tools"))
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self.touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def skip_animation(self):
        if self.page.locator("#controls button[data-key=space]").count():
            self.page.keyboard.press("Space")
        self.page.wait_for_timeout(50)

    def press_key_of(self, key):
        self.press(self.page.locator(f"button[data-key='{key}']").last)

    def touch(self, x, y):
        self.page.evaluate("async () => (await import('./static/inputs.js')).inputs.forgetClick()")
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(x, y)
        self.wait_for_reply()

    def areas(self):
        """Those of the board and of the trays, each with the `x` and `y` of its middle on the screen."""
        self.settle()
        return self.page.evaluate(_AREAS)

    def fingers(self, moments):
        """Each moment is a list of the points that are touched."""
        for number, points in enumerate(chain(moments, [[]])):
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.settle()

    def flick(self, start, end):
        """A drag of 60 ms by the events' own clock, so that it is quick on a slow machine too."""
        began = time.time()
        for number, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            x, y = (a + (b - a) * number / 5 for a, b in zip(start, end, strict=True))
            touches = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            event = {"type": kind, "touchPoints": touches, "timestamp": began + number / 100}
            self.devtools.send("Input.dispatchTouchEvent", event)
        self.wait_for_reply()

    def drag(self, start, end):
        path = [tuple(a + (b - a) * share / 4 for a, b in zip(start, end, strict=True)) for share in range(5)]
        if self.has_touch:
            self.fingers([point] for point in path)
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()
        self.settle()

    def view(self):
        return self.page.evaluate("async () => (await import('./static/board.js')).board.camera.view")

    def layout_faults(self):
        """What sticks out of the screen, is too small for a thumb, or is the board and has no room."""
        return self.page.evaluate(
            """(least) => [...document.querySelectorAll("button, input, h2, p, .sheet, scene-picture, #board")]
            .filter((each) => {
              const { width, height, left, right } = each.getBoundingClientRect();
              if (each.id === "board") return Math.min(width, height) < 200;
              const isSmall = each.matches("button, input") && Math.min(width, height) < least;
              const isCut = each.matches("button, .sheet, scene-picture") && each.scrollWidth > each.clientWidth + 1;
              return width > 0 && (left < 0 || right > innerWidth + 0.5 || isSmall || isCut);
            }).map((each) => each.outerHTML.slice(0, 200))""",
            43.5 if self.has_touch else 30,
        )
