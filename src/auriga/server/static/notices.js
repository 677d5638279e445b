// What floats over the page: a notice, a tip, and the card or die that is being carried.

import { byId } from "./dom.js";
import { cleared, paint } from "./paint.js";
import { clamped, extent, heightOf, widthOf } from "./shapes.js";

let noticeTimer = 0;

/**
 * @param {string} text
 * @param {Tone} tone
 * @param {number} seconds
 */
export function tell(text, tone = "bad", seconds = 3 + text.length / 20) {
  Object.assign(byId("notice"), { textContent: text, className: tone, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismissNotice, 1000 * seconds);
}

export function dismissNotice() {
  byId("notice").hidden = true;
}

/**
 * Above a point of the viewport, or below it if there is no room.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function showTip(text, x, y) {
  const tip = Object.assign(byId("tip"), { textContent: text, hidden: text === "" });
  const [width, height] = [tip.offsetWidth, tip.offsetHeight];
  const top = y - height - 30 > 0 ? y - height - 30 : y + 30;
  tip.style.translate = `${clamped(x - width / 2, 6, innerWidth - width - 6)}px ${top}px`;
}

export function hideTip() {
  byId("tip").hidden = true;
}

/**
 * @param {string | null} figure  Null puts it down.
 * @param {number} scale
 * @param {number} x
 * @param {number} y
 */
export function carry(figure, scale = 1, x = 0, y = 0) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("carried"));
  /** @type {Placed} */
  const shape = ["f", figure ?? "", 0, 0, 0, 1.15 * scale, 0.92];
  const bounds = extent(shape);
  if (bounds && canvas.hidden) {
    const [width, height] = [widthOf(bounds), heightOf(bounds)];
    [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
    const context = cleared(canvas, width, height);
    context.transform(1, 0, 0, -1, -bounds[0], bounds[3]);
    paint(context, [shape]);
  }
  canvas.hidden = bounds === null;
  if (bounds) canvas.style.translate = `${x + bounds[0]}px ${y - bounds[3]}px`;
}
