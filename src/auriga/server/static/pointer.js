// Fingers and the mouse on the board and on pictures. Hit tests, pan, zoom and a carried card need no server.

import { board } from "./board.js";
import { inputs } from "./inputs.js";
import { carry, dismissNotice, hideTip, showTip } from "./notices.js";
import { ScenePicture } from "./picture.js";
import { areaAt, clamped } from "./shapes.js";
import { word } from "./shared.js";

/** In pixels: how far beside an area a finger still hits it, and how far a press may move and be a click. */
const FINGER_REACH = 22;
const [FINGER_TOLERANCE, MOUSE_TOLERANCE] = [8, 4];
const TIP_MS = 450;
const WHEEL_STEP = 100;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} last
 * @property {Surface | null} surface
 * @property {Area | null} area
 * @property {Point | null} at
 * @property {boolean} [isPointing]  Whether a finger has rested so long that it counts as a pointer.
 * @property {"click" | "grip" | "carry" | "pan" | "spent"} mode
 */

/** @type {Press | null} */
let press = null;
/** @type {PointerEvent | null} The other finger of a pinch. */
let second = null;
/** @type {string | null} */
let pointed = null;
let [tipTimer, holdTimer] = [0, 0];
let lastTap = [0, 0];
/** The question in which the page had no use for the wheel, and what has been turned but not yet sent. */
const wheel = { unusedIn: -1, turned: 0, about: /** @type {Point} */ ([0, 0]), steps: 0 };

/**
 * @param {EventTarget | null} target
 * @returns {Surface | null}
 */
export function surfaceOf(target) {
  if (target === board.canvas) return board;
  const picture = target instanceof Element ? target.closest("scene-picture") : null;
  return picture instanceof ScenePicture && picture.rows.length > 0 ? picture : null;
}

/** Whether the press that has just ended only asked for a tip. */
export let wasLongPress = false;

/** @param {Message} message */
export function notePointerReply({ previewed, held, unused }) {
  if (held && press?.isPointing) wasLongPress = true;
  if (previewed) {
    showTip(word("tap_again"), lastTap[0], lastTap[1]);
    tipTimer = setTimeout(hideTip, 4 * TIP_MS);
  }
  if (unused) {
    wheel.unusedIn = inputs.question;
    board.move(1.2 ** wheel.steps, wheel.about, [0, 0]);
  }
}

/** @param {MouseEvent} event  What is under it, even while another element has captured the pointer. */
function under(event) {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  const surface = surfaceOf(element);
  const at = surface?.local(event.clientX, event.clientY) ?? null;
  const reach = "pointerType" in event && event.pointerType !== "mouse" ? FINGER_REACH : 0;
  const area = surface && at && areaAt(surface.scene, at, reach / surface.scale);
  const target = area?.target ?? element?.closest("button[data-target]:not([data-step])")?.getAttribute("data-target");
  const tip = area?.tip ?? element?.closest("[data-tip]")?.getAttribute("data-tip");
  return { surface, at, area, target: target ?? null, tip: tip ?? "" };
}

/** @param {PointerEvent} event */
function down(event) {
  if (press && event.pointerType === "touch" && !event.isPrimary) {
    if (press.surface !== board || event.target !== board.canvas || second) return;
    letGo(press);
    [second, press.mode] = [event, "pan"];
    return;
  }
  const { surface, at, area, target, tip } = under(event);
  const begun = /** @type {Press} */ ({ start: event, last: event, surface, at, area, mode: "click" });
  [press, second, wasLongPress] = [begun, null, false];
  dismissNotice();
  tipLater(event.pointerType === "mouse" || area?.grip ? "" : tip, event, () => (wasLongPress = true));
  board.camera.isHeld = surface === board;
  if (event.pointerType === "mouse" || surface === board || target === null) return;
  holdTimer = setTimeout(() => {
    begun.isPointing = begun.mode === "click";
    if (begun.isPointing) inputs.send({ type: "hover", target, at, is_held: true });
  }, TIP_MS);
}

/** @param {PointerEvent} event */
function move(event) {
  if (press === null) {
    if (event.pointerType === "mouse") hover(event);
  } else if (second && [second, press.last].some((finger) => finger.pointerId === event.pointerId)) {
    const before = [press.last, second];
    if (event.pointerId === second.pointerId) second = event;
    else press.last = event;
    pinch(before, [press.last, second]);
  } else if (event.pointerId === press.start.pointerId) {
    drag(press, event);
    press.last = event;
  }
}

/** @param {Event} event  Where a browser has it, it comes up to a frame before the `pointermove`. */
function moveEarly(event) {
  if (press?.mode === "grip" && event instanceof PointerEvent) move(event);
}

/** @param {PointerEvent} event */
function hover(event) {
  const { area, at, target, tip } = under(event);
  if (event.target instanceof HTMLCanvasElement) {
    event.target.style.cursor = area?.grip || area?.carry ? "grab" : area ? "pointer" : "";
  }
  if (tip !== document.getElementById("tip")?.textContent || target !== pointed) tipLater(tip, event);
  if (target !== pointed) inputs.sendNewest({ type: "hover", target, at });
  pointed = target;
}

/** @type {(tip: string, event: PointerEvent, then?: () => void) => void} */
function tipLater(tip, { clientX, clientY }, then = () => {}) {
  hideTip();
  clearTimeout(tipTimer);
  if (tip === "") return;
  tipTimer = setTimeout(() => {
    showTip(tip, clientX, clientY);
    then();
  }, TIP_MS);
}

/** @type {(held: Press, event: PointerEvent) => void} */
function drag(held, event) {
  const { start, surface, area } = held;
  if (held.mode === "click") {
    const tolerance = event.pointerType === "mouse" ? MOUSE_TOLERANCE : FINGER_TOLERANCE;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= tolerance) return;
    tipLater("", event);
    const taken = start.button === 0 ? area : null;
    held.mode = taken?.grip ? "grip" : taken?.carry ? "carry" : surface === board ? "pan" : "spent";
    if (held.mode === "grip") inputs.send({ type: "grab", target: area?.target, at: held.at });
  }
  if (held.mode === "grip" && surface) {
    if (event.clientX === held.last.clientX && event.clientY === held.last.clientY) return;
    const at = surface.local(event.clientX, event.clientY);
    inputs.sendNewest({ type: "drag", at, over: areaAt(surface.scene, at)?.target });
  } else if (held.mode === "carry") {
    carry(area?.carry ?? null, surface?.scale, event.clientX, event.clientY);
  } else if (held.mode === "pan") {
    board.move(1, [0, 0], [event.clientX - held.last.clientX, held.last.clientY - event.clientY]);
  }
}

/** @type {(before: PointerEvent[], after: PointerEvent[]) => void} */
function pinch(before, after) {
  const [from, to] = [before, after].map(([a, b]) => ({
    middle: board.fromMiddle((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2),
    span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
  }));
  board.move(to.span / from.span, from.middle, [to.middle[0] - from.middle[0], to.middle[1] - from.middle[1]]);
}

/** @param {PointerEvent} event */
function up(event) {
  if (press === null) return;
  if (second) {
    if (event.pointerId === press.start.pointerId) press.start = press.last = second; // The other finger pans on.
    second = null;
    return;
  }
  if (event.pointerId !== press.start.pointerId) return;
  const { surface, area, at, mode, start } = press;
  const isCancelled = event.type === "pointercancel";
  letGo(press);
  [press, board.camera.isHeld] = [null, false];
  board.repaint();
  if (isCancelled) return;
  if (mode === "carry") inputs.send({ type: "drop", source: area?.target, target: under(event).target });
  if (mode !== "click" || wasLongPress || !(area || surface === board) || inputs.endsDoubleClick(event)) return;
  const is_tap = event.pointerType === "touch" && surface === board;
  lastTap = [event.clientX, event.clientY];
  inputs.send({ type: "click", target: area?.target ?? null, at, secondary: start.button !== 0, is_tap });
}

/** @param {Press} held */
function letGo({ mode, surface, last, isPointing }) {
  clearTimeout(tipTimer);
  clearTimeout(holdTimer);
  if (isPointing) inputs.send({ type: "hover", target: null });
  carry(null);
  if (mode === "grip") inputs.send({ type: "release", at: surface?.local(last.clientX, last.clientY) });
}

/** @param {WheelEvent} event  It tilts a template, say; if the page has no use for it, it zooms. */
function turn(event) {
  event.preventDefault();
  const steps = clamped(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? WHEEL_STEP : 3), -5, 5);
  wheel.about = board.fromMiddle(event.clientX, event.clientY);
  if (event.ctrlKey || event.metaKey || wheel.unusedIn === inputs.question) {
    board.move(1.2 ** (event.ctrlKey && Math.abs(steps) < 0.5 ? 5 * steps : steps), wheel.about, [0, 0]);
    return;
  }
  wheel.turned += steps;
  if (Math.abs(wheel.turned) < 0.99) return;
  [wheel.steps, wheel.turned] = [Math.round(wheel.turned), 0];
  inputs.send({ type: "wheel", steps: wheel.steps, target: under(event).target });
}

/** @param {TouchEvent} event  Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it. */
function claimTouch(event) {
  const isOurs = event.target instanceof HTMLCanvasElement && getComputedStyle(event.target).touchAction === "none";
  if (isOurs && event.cancelable) event.preventDefault();
}

export function listenToPointer() {
  addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerrawupdate", moveEarly);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  addEventListener("touchmove", claimTouch, { passive: false });
  addEventListener("contextmenu", (event) => {
    if (surfaceOf(event.target) || wasLongPress) event.preventDefault();
  });
  board.canvas.addEventListener("wheel", turn, { passive: false });
}
