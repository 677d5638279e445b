// The keyboard. The window's keys work here too; with the focus on the board or a tray, arrows choose among its areas.

import { board } from "./board.js";
import { byId } from "./dom.js";
import { inputs } from "./inputs.js";
import { dismissNotice } from "./notices.js";
import { surfaceOf } from "./pointer.js";
import { around, centreOf } from "./shapes.js";

/** @type {Record<string, Point>} */
const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.2, "=": 1.2, "-": 1 / 1.2, 0: 1e-3 };
/** @type {Record<string, number>} */
const PAGES = { pageup: -170, pagedown: 170 };
const FOR_THE_PAGE = ["enter", "escape", "space", "backspace", "delete", ...Object.keys(ARROWS)];
const PAN = 80;

/** @type {{surface: Surface, target: string} | null} */
let marked = null;
let pressedIn = 0;

/** @param {KeyboardEvent} event  Its name in `scene/gestures.py`. */
function nameOf({ key, ctrlKey, metaKey, altKey }) {
  const name = key === " " ? "space" : key.toLowerCase().replace("arrow", "");
  return (ctrlKey || metaKey) && !altKey ? `ctrl+${name}` : name;
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (typeof event.key !== "string" || (event.altKey && !event.ctrlKey)) return;
  const [name, focused] = [nameOf(event), document.activeElement];
  if (!event.repeat) pressedIn = inputs.question;
  inputs.forgetClick();
  if (pressedIn !== inputs.question) return event.preventDefault(); // It is held, and has had its answer.
  if (focused instanceof HTMLInputElement) {
    if (name !== "enter" && name !== "escape") return;
    focused.blur();
    if (name === "escape") return;
  } else if (focused instanceof HTMLButtonElement && (name === "enter" || name === "space")) {
    return;
  }
  dismissNotice();
  if (
    scrollPanel(name, event.shiftKey) ||
    moveView(name) ||
    chooseArea(name, event.shiftKey) ||
    sendKey(name, event.shiftKey)
  )
    event.preventDefault();
}

/** @type {(name: string, shift: boolean) => boolean} */
function scrollPanel(name, shift) {
  if (!(name in PAGES && byId("dialog").hidden)) return false;
  for (const id of shift ? ["log"] : ["side", "panel"]) byId(id).scrollBy({ top: PAGES[name] });
  return true;
}

/** @param {string} name */
function moveView(name) {
  const way = name.startsWith("ctrl+") && ARROWS[name.slice(5)];
  if (way) board.move(1, [0, 0], [-PAN * way[0], -PAN * way[1]]);
  else if (name in ZOOMS) board.move(ZOOMS[name], [0, 0], [0, 0]);
  return Boolean(way) || name in ZOOMS;
}

/** @type {(name: string, secondary: boolean) => boolean} */
function chooseArea(name, secondary) {
  const surface = document.activeElement?.matches(":focus-visible") ? surfaceOf(document.activeElement) : null;
  const areas = surface?.scene.areas.filter((area) => area.focusable) ?? [];
  const current = areas.find((area) => surface === marked?.surface && area.target === marked?.target);
  if (current && (name === "enter" || name === "space")) {
    inputs.send({ type: "click", target: current.target, secondary });
    return true;
  }
  if (!surface || areas.length === 0 || !(name in ARROWS)) return false;
  const next = current ? nearestThatWay(areas, current, ARROWS[name]) : areas[0];
  marked = { surface, target: next.target };
  surface.mark(next);
  inputs.sendNewest({ type: "hover", target: next.target, at: centreOf(around(next.points)) });
  return true;
}

/** @type {(areas: Area[], from: Area, way: Point) => Area} */
function nearestThatWay(areas, from, [across, up]) {
  const start = centreOf(around(from.points));
  let [nearest, least] = [from, Infinity];
  for (const area of areas) {
    const [x, y] = centreOf(around(area.points)).map((value, index) => value - start[index]);
    const ahead = x * across + y * up;
    const cost = ahead + 2.5 * Math.abs(x * up - y * across);
    if (ahead > 1e-6 && cost < least) [nearest, least] = [area, cost];
  }
  return nearest;
}

/** @type {(name: string, shift: boolean) => boolean} */
function sendKey(name, shift) {
  const isDialog = !byId("dialog").hidden;
  const button = byId(isDialog ? "dialog" : "page").querySelector(`button[data-key="${CSS.escape(name)}"]`);
  if (button instanceof HTMLButtonElement && (button.dataset.copy || button.dataset.accept)) {
    button.click();
  } else if (button || (isDialog ? name === "escape" : name.length === 1 || FOR_THE_PAGE.includes(name))) {
    inputs.send({ type: "key", name, shift });
  } else {
    return false;
  }
  return true;
}

export function listenToKeys() {
  addEventListener("keydown", press);
  addEventListener("focusout", () => {
    marked?.surface.mark(null);
    marked = null;
  });
  // Only Tab gives a surface the focus: after a click, the arrows must still slide the template.
  addEventListener("mousedown", (event) => {
    if (!surfaceOf(event.target)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
